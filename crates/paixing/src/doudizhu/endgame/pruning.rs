//! Dominance pruning: a play is left out if another is sure to do at least as well.
//!
//! A *set* is all the cards of one rank in a hand, and it is *loose* if no chain can use it.
//!
//! Both rules here rest on one fact. Take a loose set of rank `x` and lift it to a higher rank `y`.
//! It can still join every play that it could, it beats more, and the other side beats it
//! less. So its side is no worse off, unless the partner holds a card in `x < rank <= y`
//! and might have wanted to overtake. Jokers held together are no such sets: they make the rocket,
//! and have their own rules as kickers.

use std::ops::ControlFlow;

use super::{
    node::Node,
    sets::{chained, higher_than, joker_pair},
    threats::Threats,
};
use crate::doudizhu::{
    Play, Rules, Switch,
    generate::{try_for_each_body, try_for_each_play_of},
    rank::Ranks,
};

/// The ranks `y` that have some `x` of `seeds` below them, and none of `walls` in `x < rank <= y`.
#[inline]
fn reach(seeds: Ranks, walls: Ranks) -> Ranks {
    // Adding a seed sends a carry up through the open ranks, as far as the next wall.
    let open = Ranks::ALL.except(walls).0 * 15;
    let seeds = seeds.0 << 4 & open;
    Ranks::ALL.and(Ranks(((open + seeds) ^ open | seeds) & open))
}

/// Visits the mover's legal plays, less those that are dominated.
#[inline]
pub(super) fn for_each_undominated(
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
    // Only loose triples are compared: some rules bar a triple next to a plane from its wings, so
    // being higher could harm it.
    let triples = hand.exactly(3).and(loose);

    // A set that is lifted onto cards of its new rank must still be able to be a kicker beside
    // them. The rules may bar two kickers of one rank, or three as the wings of a plane.
    let can_join = rules.allows(Switch::RepeatedKickers) && hand.at_least(3).size() <= 3;
    let larger =
        |size: u8| hand.at_least(size + 1).except(hand.at_least(4)).0 * u64::from(can_join);
    // The ranks that could spare a single or a pair, if a lower one took its place.
    let spare = [Ranks(singles.0 | larger(1)), Ranks(pairs.0 | larger(2))];

    // Of two plays that allow the same replies, make the lower: that leaves the higher in hand.
    let playable = node
        .table
        .map_or(Ranks::ALL, |table| higher_than(table.lowest));
    let dominated = |sets: Ranks, spare: Ranks, size| {
        let walls = Ranks(partner.0 | threats.sets(size).0);
        spare.and(reach(sets.and(loose).and(playable), walls))
    };
    let dominated_bodies = [
        dominated(singles, spare[0], 1),
        dominated(pairs, spare[1], 2),
        dominated(triples, triples, 3),
        Ranks(0),
    ];

    // Kickers allow the same replies whatever they are, so never carry cards and keep a lower set.
    let wastes = |play: Play, sets: Ranks, spare: Ranks, size| {
        let carried = spare.and(play.kickers().at_least(size));
        let kept = sets.and(loose).except(play.cards.at_least(1));
        !carried.and(reach(kept, partner)).is_empty()
    };

    let _: ControlFlow<()> = try_for_each_body(hand, node.table, rules, |body| {
        let width = usize::from(body.kind.pattern().width);
        if body.links == 1 && dominated_bodies[width - 1].has(body.lowest) {
            return ControlFlow::Continue(());
        }
        try_for_each_play_of(body, hand, rules, |play| {
            let is_wasteful = match body.kind.pattern().kicker_width {
                0 => false,
                1 => wastes(play, singles, spare[0], 1) || wastes(play, pairs, spare[1], 2),
                _ => wastes(play, pairs, spare[1], 2),
            };
            if !is_wasteful {
                visit(play);
            }
            ControlFlow::Continue(())
        })
    });
}
