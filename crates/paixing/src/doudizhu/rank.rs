//! Ranks, and sets of them.

use derive_more::{Debug, Display};

/// The letter that each rank prints as.
pub(super) const LETTERS: &[u8; 15] = b"3456789TJQKA2BR";

/// A card's rank, from `3` (index 0) through `2` (12) to the small and big jokers (13, 14).
///
/// It parses from any spelling of one card, and prints as its letter.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug, Display)]
#[debug("Rank({self})")]
#[display("{}", char::from(LETTERS[self.index()]))]
pub struct Rank(pub(crate) u8);

impl Rank {
    /// Written `T`.
    pub const TEN: Rank = Rank(7);
    /// Written `J`.
    pub const JACK: Rank = Rank(8);
    /// Written `Q`.
    pub const QUEEN: Rank = Rank(9);
    /// Written `A`.
    pub const ACE: Rank = Rank(11);
    /// The highest rank but for the jokers.
    pub const TWO: Rank = Rank(12);
    /// Written `B`.
    pub const SMALL_JOKER: Rank = Rank(13);
    /// Written `R`.
    pub const BIG_JOKER: Rank = Rank(14);

    /// Every rank, from low to high.
    pub fn all() -> impl DoubleEndedIterator<Item = Rank> + ExactSizeIterator + Clone {
        (0..15).map(Rank)
    }

    /// The rank with this place in a vector of counts.
    #[inline]
    pub const fn from_index(index: usize) -> Option<Rank> {
        if index < 15 {
            Some(Rank(index as u8))
        } else {
            None
        }
    }

    /// The rank's place in a vector of counts.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// Whether it is one of the two jokers, which have no suit.
    #[inline]
    pub const fn is_joker(self) -> bool {
        self.0 > Rank::TWO.0
    }

    /// How many cards of this rank the deck has.
    #[inline]
    pub const fn copies(self) -> u8 {
        if self.is_joker() { 1 } else { 4 }
    }

    /// One card of this rank, in a word that has a nibble for each rank. A fast reader adds these
    /// up for [`Cards::from_sum`](super::Cards::from_sum).
    #[inline]
    pub const fn bit(self) -> u64 {
        1 << (4 * self.0)
    }
}

/// A set of ranks, as the sum of their [`Rank::bit`]s. The same word is thus one card of each.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Ranks(pub u64);

impl Ranks {
    pub const ALL: Ranks = Ranks(0x111_1111_1111_1111);
    /// `3` to `2`.
    pub const SUITED: Ranks = Ranks::below(Rank::SMALL_JOKER);
    /// `3` to `A`.
    pub const CHAINABLE: Ranks = Ranks::below(Rank::TWO);

    #[inline]
    pub const fn below(rank: Rank) -> Ranks {
        Ranks(Ranks::ALL.0 & (rank.bit() - 1))
    }

    #[inline]
    pub const fn run(lowest: Rank, length: u8) -> Ranks {
        Ranks(Ranks::below(Rank(length)).0 << (4 * lowest.0))
    }

    #[inline]
    pub const fn and(self, other: Ranks) -> Ranks {
        Ranks(self.0 & other.0)
    }

    #[inline]
    pub const fn except(self, other: Ranks) -> Ranks {
        Ranks(self.0 & !other.0)
    }

    #[inline]
    pub const fn has(self, rank: Rank) -> bool {
        self.0 & rank.bit() != 0
    }

    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// How many members there are. The multiplication sums the nibbles into the top one, which is
    /// quicker than `count_ones` in a build that may not assume the `popcnt` instruction.
    #[inline]
    pub const fn size(self) -> u8 {
        (self.0.wrapping_mul(0x1111_1111_1111_1111) >> 60) as u8
    }

    /// The members that begin a run of at least `length` members.
    #[inline]
    pub fn run_starts(self, length: u8) -> Ranks {
        Ranks((1..length).fold(self.0, |starts, step| starts & self.0 >> (4 * step)))
    }

    /// How many consecutive members there are from `lowest` up.
    #[inline]
    pub const fn run_length(self, lowest: Rank) -> u8 {
        (!((self.0 * 15) >> (4 * lowest.0))).trailing_zeros() as u8 / 4
    }
}

/// From low to high.
impl Iterator for Ranks {
    type Item = Rank;

    #[inline]
    fn next(&mut self) -> Option<Rank> {
        (self.0 != 0).then(|| {
            let lowest = self.0.trailing_zeros() / 4;
            self.0 &= self.0 - 1;
            Rank(lowest as u8)
        })
    }
}
