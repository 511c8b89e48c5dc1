//! How often a hand has to show a low single or pair before it is out.
//!
//! A single or a pair is *exposed* if it is played by itself and lies below some floor, where an
//! opponent can beat it. Chains and kickers are not exposed. A hand that needs `n` exposed plays
//! however it is split cannot go out with fewer, in whatever order it plays, and that is what a
//! race is counted in.

use rustc_hash::FxHashMap;

use super::sets::{chained, count_below, nibble};
use crate::doudizhu::{Cards, Kind, Rank, generate::Bodies, rank::Ranks};

/// The ranks below which singles and pairs are exposed. That for pairs is never the higher, so
/// splitting a pair does not hide it. Another hand holds a card at each, so none lies over the rocket.
#[derive(Clone, Copy)]
pub(super) struct Floors {
    pub singles: Rank,
    pub pairs: Rank,
}

impl Floors {
    /// No pair is exposed.
    #[inline]
    pub fn for_singles(singles: Rank) -> Floors {
        let pairs = Rank(0);
        Floors { singles, pairs }
    }
}

/// A lower bound on a hand's exposed plays, which holds under any rules. Each word has a nibble for
/// each floor.
#[derive(Clone, Copy)]
pub(super) struct Exposure {
    singles: u64,
    singles_and_pairs: u64,
}

impl Exposure {
    /// The bound if no straight or pair chain is played.
    #[inline]
    fn chainless(hand: Cards) -> Exposure {
        let mut singles = hand.exactly(1);
        let mut sets = Ranks(singles.0 | hand.exactly(2).0);
        // A triple carries one set off and a four two, and the lowest help at every floor.
        for _ in 0..hand.at_least(3).size() + hand.at_least(4).size() {
            singles.next();
            sets.next();
        }
        Exposure {
            singles: count_below(singles),
            singles_and_pairs: count_below(sets),
        }
    }

    fn min(self, other: Exposure) -> Exposure {
        let least = |first, second| {
            let at = |rank| nibble(first, rank).min(nibble(second, rank)) * Rank::bit(rank);
            Rank::all().map(at).sum()
        };
        Exposure {
            singles: least(self.singles, other.singles),
            singles_and_pairs: least(self.singles_and_pairs, other.singles_and_pairs),
        }
    }

    /// The hand cannot go out with fewer exposed plays than this.
    #[inline]
    pub fn under(self, floors: Floors) -> i8 {
        nibble(self.singles, floors.singles).max(nibble(self.singles_and_pairs, floors.pairs)) as i8
    }
}

/// The exposure of the hands with chains that have been met so far.
pub(super) struct ExposureCache {
    known: FxHashMap<Cards, Exposure>,
    most_hands: usize,
}

impl ExposureCache {
    pub fn new(bytes: usize) -> ExposureCache {
        ExposureCache {
            known: FxHashMap::default(),
            // The map grows by doubling, and the allocator may keep the blocks that it outgrew.
            most_hands: bytes / (4 * size_of::<(Cards, Exposure)>()),
        }
    }

    #[inline]
    pub fn of(&mut self, hand: Cards) -> Exposure {
        if self.known.len() > self.most_hands {
            self.known.clear();
        }
        self.find(hand)
    }

    #[inline]
    fn find(&mut self, hand: Cards) -> Exposure {
        if chained(hand).is_empty() {
            return Exposure::chainless(hand);
        }
        let known = self.known.get(&hand).copied();
        known.unwrap_or_else(|| self.add(hand))
    }

    #[inline(never)]
    fn add(&mut self, hand: Cards) -> Exposure {
        let mut least = Exposure::chainless(hand);
        for kind in [Kind::Straight, Kind::PairChain] {
            let bodies = Bodies::ignoring_rules(hand, kind);
            for body in bodies.starts().flat_map(|rank| bodies.starting_at(rank)) {
                least = least.min(self.find(hand.less(body.cards())));
            }
        }
        self.known.insert(hand, least);
        least
    }
}
