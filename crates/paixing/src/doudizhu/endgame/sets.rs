//! Sets of ranks that several parts of the search ask for.

use crate::doudizhu::{Cards, Kind, Rank, Rules, rank::Ranks};

/// The largest hand of a real deal.
pub(super) const DEALT_CARDS: usize = 20;

#[inline]
pub(super) fn nibble(word: u64, rank: Rank) -> u64 {
    word >> (4 * rank.0) & 15
}

/// In each rank's nibble, how many of `ranks` are lower. The multiplication makes running totals.
#[inline]
pub(super) fn count_below(ranks: Ranks) -> u64 {
    ranks.0.wrapping_mul(Ranks::ALL.0) << 4 & (Ranks::ALL.0 * 15)
}

/// In each rank's nibble, how many of `ranks` are higher.
#[inline]
pub(super) fn count_above(ranks: Ranks) -> u64 {
    Ranks::ALL.0 * u64::from(ranks.size()) - count_below(ranks) - ranks.0
}

#[inline]
pub(super) fn higher_than(rank: Rank) -> Ranks {
    Ranks::ALL.except(Ranks(2 * rank.bit() - 1))
}

/// The ranks below the highest of `ranks`.
#[inline]
pub(super) fn below_highest(ranks: Ranks) -> Ranks {
    Ranks::ALL.and(Ranks((1 << (ranks.0 | 1).ilog2()) - 1))
}

/// A card for each pair that `hand` could play.
#[inline]
pub(super) fn pairs_in(hand: Cards) -> Cards {
    Cards(hand.at_least(2).0 + hand.at_least(4).0)
}

/// The jokers' ranks, if `hand` holds both.
#[inline]
pub(super) fn joker_pair(hand: Cards) -> Ranks {
    Ranks(Cards::JOKERS.0 * u64::from(hand.contains(Cards::JOKERS)))
}

/// The ranks of the bombs in `hand`, with the small joker's for the rocket.
#[inline]
pub(super) fn bombs(hand: Cards, rules: Rules) -> Ranks {
    let fours = u64::from(rules.allows(Kind::Bomb)) * hand.at_least(4).0;
    let has_rocket = rules.allows(Kind::Rocket) & hand.contains(Cards::JOKERS);
    Ranks(fours | (u64::from(has_rocket) * Rank::SMALL_JOKER.bit()))
}

/// The ranks that are a link of some chain in `hand`, whatever the rules. The others are *loose*:
/// no chain will ever use them, so they matter only by how they compare.
#[inline]
pub(super) fn chained(hand: Cards) -> Ranks {
    let links = |kind: Kind| {
        let pattern = kind.pattern();
        let usable = hand.at_least(pattern.width).and(Ranks::CHAINABLE);
        let starts = usable.run_starts(pattern.links).0;
        (0..pattern.links).fold(0, |links, step| links | starts << (4 * step))
    };
    Ranks(links(Kind::Straight) | links(Kind::PairChain) | links(Kind::Plane))
}
