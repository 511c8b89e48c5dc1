//! What one suit can give to a winning hand of any form.
//!
//! A suit's *goal* is its share of the winning hand. For the regular form that is some sets, with or
//! without the pair. For thirteen orphans it is the suit's orphans, again with or without the pair,
//! and for seven pairs it is some pairs. The goals of all three forms are numbered together.

use std::ops::Range;

use crate::mahjong::analysis::layout::GOALS;

/// A set of goals, with a bit for each.
pub type Goals = u32;

/// The numbers of each form's goals.
pub const REGULAR: Range<usize> = 0..GOALS;
pub const ORPHANS: Range<usize> = 10..12;
pub const PAIRS: Range<usize> = 12..20;

/// The regular goals that have the pair.
pub const WITH_PAIR: Goals = 0b10_1010_1010;

/// The goal of thirteen orphans that has the pair.
pub const ORPHANS_PAIRED: Goals = 1 << (ORPHANS.start + 1);

/// The set of the goals with these numbers.
#[inline]
pub const fn all(numbers: Range<usize>) -> Goals {
    (1 << numbers.end) - (1 << numbers.start)
}

/// The goals of seven pairs that have more than this many pairs.
#[inline]
pub fn more_pairs_than(pairs: u8) -> Goals {
    all(PAIRS) & !all(0..PAIRS.start + usize::from(pairs) + 1)
}

/// The number of each member of a set of goals, or of ranks.
#[inline]
pub fn each(mut set: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let first = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(first)
    })
}

/// The blocks that all of a suit's goals have in common, as the number of a regular goal and a
/// number of pairs. Counting from there lets `45p` pass for `123m45m`.
#[derive(Clone, Copy)]
pub struct Base {
    regular: u32,
    pairs: u32,
}

impl Base {
    #[inline]
    pub fn of(goals: Goals) -> Base {
        let (regular, pairs) = (goals & all(REGULAR), goals >> PAIRS.start);
        let may_lack_pair = regular & !WITH_PAIR != 0;
        Base {
            regular: (regular.trailing_zeros() % 32) & !u32::from(may_lack_pair),
            pairs: pairs.trailing_zeros() % 32,
        }
    }

    /// These goals, less the common blocks.
    #[inline]
    pub fn taken_from(self, goals: Goals) -> Goals {
        (goals & all(REGULAR)) >> self.regular
            | goals & all(ORPHANS)
            | (goals & all(PAIRS)) >> self.pairs
    }

    /// Both numbers in one byte. The bytes of a hand's four suits add up without a carry.
    #[inline]
    pub fn packed(self) -> u8 {
        (self.pairs << 4 | self.regular) as u8
    }
}
