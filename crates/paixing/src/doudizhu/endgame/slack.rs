//! How many openings the other side can give a waiting seat, and still not be out.
//!
//! An *opening* is an exposed play (see `exposure`) that reaches the waiting seat's turn. Each
//! opponent makes at most one exposed play for each opening, with one exception. When the landlord
//! waits, the first farmer can lead a low card and have the second *shield* it with a higher one.

use super::{
    exposure::{Exposure, Floors},
    node::Node,
    sets::{below_highest, bombs, chained, higher_than, pairs_in},
};
use crate::doudizhu::{Cards, Kind, Rules, Seat, generate::Bodies, rank::Ranks};

/// The openings after which no opponent of `waiter` can be out, if `waiter` answers each of them
/// and passes all else. `exposures` are those of [`Node::opponents_of`].
#[inline]
pub(super) fn openings(
    node: &Node,
    waiter: Seat,
    exposures: [Exposure; 2],
    floors: Floors,
    rules: Rules,
) -> i8 {
    let [first, second] = exposures.map(|exposure| exposure.under(floors) - 1);
    if node.opponents_of(waiter)[1].is_empty() {
        first
    } else if first < 0 || second <= 0 {
        first.min(second)
    } else {
        second.min(first - shielded(node, floors, rules))
    }
}

/// The most by which the first farmer's exposed plays can outnumber the openings.
///
/// Each shield takes a card from the second farmer. It also leaves the second farmer on the table,
/// so the first plays no more until it has overtaken its partner, or until an opening has gone by
/// in which it had no part.
fn shielded(node: &Node, floors: Floors, rules: Rules) -> i8 {
    let [_, first, second] = node.hands;
    let low = Ranks::below(floors.singles);
    let mut shields = second.except(low).len() as u8 + bombs(second, rules).size();
    if floors.pairs.0 > 0 {
        let between = low.except(Ranks::below(floors.pairs));
        shields += second.at_least(2).and(between).size();
    }

    let is_shut_out = node.mover == Seat::THIRD;
    (shields as i8).min(overtakes(first, second, floors, rules) as i8 - i8::from(is_shut_out))
}

/// An upper bound on how often `first` can beat a play of `second` that is not exposed.
fn overtakes(first: Cards, second: Cards, floors: Floors, rules: Rules) -> u8 {
    let triples = |hand: Cards| Cards(hand.at_least(3).0);
    let beats = |ours: Cards, theirs: Cards| {
        let high_enough = theirs.at_least(1).next().map_or(Ranks(0), higher_than);
        let low_enough = below_highest(ours.at_least(1));
        ours.only(high_enough)
            .len()
            .min(theirs.only(low_enough).len())
    };
    let sets = beats(first, second.except(Ranks::below(floors.singles)))
        + beats(
            pairs_in(first),
            pairs_in(second).except(Ranks::below(floors.pairs)),
        )
        + beats(triples(first), triples(second));

    let has_higher_chain = [Kind::Straight, Kind::PairChain].into_iter().any(|kind| {
        let starts = |hand| Bodies::ignoring_rules(hand, kind).starts();
        !starts(second).and(below_highest(starts(first))).is_empty()
    });
    let shortest_chain = usize::from(Kind::Straight.pattern().links);
    let chains = usize::from(has_higher_chain) * first.only(chained(first)).len() / shortest_chain;
    (sets + chains) as u8 + bombs(first, rules).size()
}
