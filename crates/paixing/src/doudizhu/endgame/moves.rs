//! The plays worth trying: every legal one that no other is sure to match.
//!
//! Both rules here rest on one fact. Take a loose set of rank `x` and lift it to a rank `y` that
//! its hand lacks. It can still join every play that it could, it beats more, and the other side
//! beats it less. So its side is no worse off, unless the partner holds a card in `x < rank <= y`
//! and might have wanted to overtake. Jokers held together are no such sets: they make the rocket,
//! and have their own rules as kickers.

use std::ops::ControlFlow;

use super::{
    node::Node,
    sets::{chained, higher_than, joker_pair},
    threats::Threats,
};
use crate::doudizhu::{
    Play, Rules,
    cards::Ranks,
    generate::{try_for_each_body, try_for_each_play_of},
};

/// The ranks `y` that have some `x` of `seeds` below them, and none of `walls` in `x < rank <= y`.
#[inline]
fn reach(seeds: Ranks, walls: Ranks) -> Ranks {
    // Adding a seed sends a carry up through the open ranks, as far as the next wall.
    let open = Ranks::ALL.except(walls).0 * 15;
    let seeds = seeds.0 << 4 & open;
    Ranks::ALL.and(Ranks(((open + seeds) ^ open | seeds) & open))
}

#[inline]
pub(super) fn for_each_worthwhile(
    node: &Node,
    threats: &Threats,
    rules: Rules,
    mut visit: impl FnMut(Play),
) {
    let hand = node.hand();
    let loose = Ranks::ALL.except(chained(hand));
    let partner = node.partner().at_least(1);
    let singles = hand.exactly(1).except(joker_pair(hand));
    let pairs = hand.exactly(2);
    // Lifting a triple next to a plane could bar it from that plane's wings.
    let triples = hand.exactly(3).and(loose);

    // Of two whole sets that allow the same replies, play the lower: that leaves the higher in hand.
    let playable = node
        .table
        .map_or(Ranks::ALL, |table| higher_than(table.lowest));
    let needless = |sets: Ranks, size| {
        let walls = Ranks(partner.0 | threats.sets(size).0);
        sets.and(reach(sets.and(loose).and(playable), walls))
    };
    let needless_bodies = [
        needless(singles, 1),
        needless(pairs, 2),
        needless(triples, 3),
        Ranks(0),
    ];

    // Kickers allow the same replies whatever they are, so never carry a whole set and keep a lower.
    let wastes = |play: Play, sets: Ranks| {
        let carried = sets
            .and(play.kickers().at_least(1))
            .except(hand.less(play.cards).at_least(1));
        let kept = sets.and(loose).except(play.cards.at_least(1));
        !carried.and(reach(kept, partner)).is_empty()
    };

    let _: ControlFlow<()> = try_for_each_body(hand, node.table, rules, |body| {
        let width = usize::from(body.kind.pattern().width);
        if body.links == 1 && needless_bodies[width - 1].has(body.lowest) {
            return ControlFlow::Continue(());
        }
        try_for_each_play_of(body, hand, rules, |play| {
            if !(body.kind.has_kickers() && (wastes(play, singles) || wastes(play, pairs))) {
                visit(play);
            }
            ControlFlow::Continue(())
        })
    });
}
