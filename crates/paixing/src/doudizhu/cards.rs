//! Sets of cards that fit one deck.

use std::fmt;

use arrayvec::ArrayString;
use derive_more::Debug;

use super::rank::{LETTERS, Rank, Ranks};
use crate::{Lang, explain, tr};

/// Any cards from one deck, suits ignored. It parses from, and prints as, text like `33344BR`.
///
/// Sets are ordered by their highest cards.
// Each rank's count has a nibble of its own, so taking a play from a hand is one subtraction.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Debug)]
#[debug("Cards({self})")]
pub struct Cards(pub(crate) u64);

impl Cards {
    /// No cards.
    pub const EMPTY: Cards = Cards(0);
    /// All 54.
    pub const DECK: Cards = Cards(0x114_4444_4444_4444);
    /// Both jokers.
    pub const JOKERS: Cards = Cards(0x110_0000_0000_0000);

    /// The top bit of each nibble. Counts never reach it, so it can catch carries and borrows.
    const GUARDS: u64 = Ranks::ALL.0 * 8;

    /// The cards with these counts, from `3` to the big joker.
    ///
    /// # Errors
    ///
    /// If one deck does not hold them all.
    #[inline]
    pub fn from_counts(counts: [u8; 15]) -> Result<Cards, TooManyCopies> {
        let mut bytes = [0; 16];
        bytes[..15].copy_from_slice(&counts);
        let wide = u128::from_le_bytes(bytes);
        let pack = |half: u64| {
            let pairs = (half | half >> 4) & 0x00FF_00FF_00FF_00FF;
            let fours = (pairs | pairs >> 8) & 0x0000_FFFF_0000_FFFF;
            (fours | fours >> 16) & 0xFFFF_FFFF
        };
        let cards = Cards(pack(wide as u64) | pack((wide >> 64) as u64) << 32);
        if wide & u128::from_le_bytes([0xF8; 16]) == 0 && Cards::DECK.contains(cards) {
            Ok(cards)
        } else {
            Err(TooManyCopies::among(counts.map(usize::from)))
        }
    }

    /// The cards of which these are the ranks.
    ///
    /// # Errors
    ///
    /// If one deck does not hold them all.
    pub fn from_ranks(ranks: impl IntoIterator<Item = Rank>) -> Result<Cards, TooManyCopies> {
        let mut counts = [0_u8; 15];
        for rank in ranks {
            counts[rank.index()] = counts[rank.index()].saturating_add(1);
        }
        Cards::from_counts(counts)
    }

    /// The sum of `size` [`Rank::bit`]s as cards, if they fit a deck.
    #[inline]
    pub fn from_sum(sum: u64, size: usize) -> Option<Cards> {
        let cards = Cards(sum);
        // A nibble that overflowed into the next leaves the total short.
        (sum & !(Ranks::ALL.0 * 7) == 0 && Cards::DECK.contains(cards) && cards.len() == size)
            .then_some(cards)
    }

    /// How many there are of each rank, from `3` to the big joker.
    #[inline]
    pub fn counts(self) -> [u8; 15] {
        std::array::from_fn(|index| self.count(Rank(index as u8)))
    }

    /// How many there are of one rank.
    #[inline]
    pub const fn count(self, rank: Rank) -> u8 {
        (self.0 >> (4 * rank.0)) as u8 & 15
    }

    /// How many cards there are.
    #[inline]
    pub const fn len(self) -> usize {
        let bytes = (self.0 + (self.0 >> 4)) & 0x0F0F_0F0F_0F0F_0F0F;
        (bytes.wrapping_mul(0x0101_0101_0101_0101) >> 56) as usize
    }

    /// Whether there are none.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Each card's rank, from low to high.
    #[inline]
    pub fn iter(mut self) -> impl Iterator<Item = Rank> + Clone {
        std::iter::from_fn(move || {
            let lowest = self.at_least(1).next()?;
            self.0 -= lowest.bit();
            Some(lowest)
        })
    }

    /// Whether all of `other` is here.
    #[inline]
    pub const fn contains(self, other: Cards) -> bool {
        ((self.0 | Cards::GUARDS) - other.0) & Cards::GUARDS == Cards::GUARDS
    }

    /// These cards less `other`, if all of it is here.
    #[inline]
    pub fn checked_sub(self, other: Cards) -> Option<Cards> {
        self.contains(other).then(|| self.less(other))
    }

    /// These cards and `other`.
    ///
    /// # Errors
    ///
    /// If one deck does not hold them all.
    #[inline]
    pub fn checked_add(self, other: Cards) -> Result<Cards, TooManyCopies> {
        if Cards::DECK.less(self).contains(other) {
            return Ok(Cards(self.0 + other.0));
        }
        let (ours, theirs) = (self.counts(), other.counts());
        Err(TooManyCopies::among(std::array::from_fn(|at| {
            (ours[at] + theirs[at]).into()
        })))
    }

    /// Those of these cards that `other` lacks.
    #[must_use]
    pub fn missing_from(self, other: Cards) -> Cards {
        let short = |rank| u64::from(self.count(rank).saturating_sub(other.count(rank)));
        Cards(Rank::all().map(|rank| short(rank) * rank.bit()).sum())
    }

    /// [`Cards::checked_sub`] for cards known to be here.
    #[inline]
    pub(crate) const fn less(self, other: Cards) -> Cards {
        debug_assert!(self.contains(other));
        Cards(self.0 - other.0)
    }

    /// The ranks with at least `count` cards, for a count from 1 to 4.
    #[inline]
    pub(crate) const fn at_least(self, count: u8) -> Ranks {
        Ranks((self.0 + Ranks::ALL.0 * (8 - count as u64)) >> 3 & Ranks::ALL.0)
    }

    /// The ranks with just `count` cards, for a count from 1 to 4.
    #[inline]
    pub(crate) const fn exactly(self, count: u8) -> Ranks {
        self.at_least(count).except(self.at_least(count + 1))
    }

    #[inline]
    pub(crate) const fn only(self, ranks: Ranks) -> Cards {
        Cards(self.0 & (ranks.0 * 15))
    }

    #[inline]
    pub(crate) const fn except(self, ranks: Ranks) -> Cards {
        Cards(self.0 & !(ranks.0 * 15))
    }

    /// Appends their letters, as they print. It is several times as fast as formatting.
    #[inline]
    pub fn push_letters(self, out: &mut Vec<u8>) {
        for rank in self.at_least(1) {
            // Four letters copy faster than one to four.
            out.extend([LETTERS[rank.index()]; 4]);
            out.truncate(out.len() - 4 + usize::from(self.count(rank)));
        }
    }

    /// Their letters. Batches print millions of plays, and most are a stretch of a fixed text.
    #[inline(always)]
    fn with_text<T>(self, take: impl FnOnce(&str) -> T) -> T {
        const RUNS: [&str; 4] = [
            "3456789TJQKA2BR",
            "33445566778899TTJJQQKKAA22",
            "333444555666777888999TTTJJJQQQKKKAAA222",
            "3333444455556666777788889999TTTTJJJJQQQQKKKKAAAA2222BBBBRRRR",
        ];
        if let Some(lowest) = self.at_least(1).next() {
            let (copies, ranks) = (self.count(lowest), self.at_least(1).size());
            if Ranks::run(lowest, ranks).0 * u64::from(copies) == self.0 {
                let (copies, start) = (usize::from(copies), lowest.index());
                return take(
                    &RUNS[copies - 1][copies * start..copies * (start + usize::from(ranks))],
                );
            }
        }
        let mut text = ArrayString::<{ 54 + 3 }>::new();
        for rank in self.at_least(1) {
            // Four letters copy faster than one to four.
            text.push_str(&RUNS[3][4 * rank.index()..][..4]);
            text.truncate(text.len() - 4 + usize::from(self.count(rank)));
        }
        take(&text)
    }
}

/// One card.
impl From<Rank> for Cards {
    #[inline]
    fn from(rank: Rank) -> Cards {
        Cards(rank.bit())
    }
}

impl fmt::Display for Cards {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.with_text(|text| f.pad(text))
    }
}

// Batches serialise millions of these, and going through `Display` is slower.
#[cfg(feature = "serde")]
impl serde::Serialize for Cards {
    #[inline(always)]
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.with_text(|text| serializer.serialize_str(text))
    }
}

/// More cards of a rank than the deck has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct TooManyCopies {
    /// The lowest such rank.
    pub rank: Rank,
    /// How many were given.
    pub count: usize,
}

impl TooManyCopies {
    /// The error for counts of which one is too high.
    #[cold]
    pub(super) fn among(counts: [usize; 15]) -> TooManyCopies {
        let is_over = |rank: &Rank| counts[rank.index()] > rank.copies().into();
        let rank = Rank::all().find(is_over).expect("a count is too high");
        TooManyCopies {
            rank,
            count: counts[rank.index()],
        }
    }

    /// The message, with `place` to say where the cards were found.
    pub(super) fn explain_in(self, place: &str, lang: Lang) -> String {
        let in_words = |number: usize| {
            let words = [
                "one", "two", "three", "four", "five", "six", "seven", "eight",
            ];
            words
                .get(number - 1)
                .map_or(number.to_string(), |&word| word.to_owned())
        };
        let TooManyCopies { rank, count } = self;
        let name = match rank {
            Rank::SMALL_JOKER => tr!(lang, "small joker", "小王"),
            Rank::BIG_JOKER => tr!(lang, "big joker", "大王"),
            _ => tr!(lang, "{rank}", " {rank}"),
        };
        let copies = rank.copies();
        match lang {
            Lang::En => {
                let (count, copies) = (in_words(count), in_words(copies.into()));
                format!("{count} {name}s{place}; the deck has {copies}")
            }
            Lang::Zh => format!("{place}有 {count} 张{name}；一副牌只有 {copies} 张"),
        }
    }
}

explain! {
    TooManyCopies in lang;

    error => "too-many-copies", error.explain_in("", lang);
}
