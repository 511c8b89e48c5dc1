//! A set of kinds of tile.

use std::{fmt, iter, ops::Sub};

use derive_more::{BitAnd, BitOr, BitOrAssign};

use crate::mahjong::{KINDS, Tile, Tiles, packed::PackedCounts};

/// Some of the 34 kinds.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, BitAnd, BitOr, BitOrAssign)]
pub struct Kinds(pub(crate) u64);

impl Kinds {
    /// No kinds.
    pub const NONE: Kinds = Kinds(0);
    /// Every kind.
    pub const ALL: Kinds = Kinds((1 << KINDS) - 1);

    #[inline]
    pub(crate) const fn only(tile: Tile) -> Kinds {
        Kinds(1 << tile.index())
    }

    /// The kinds of which `tiles` has at least this many copies.
    #[inline]
    pub(crate) fn with_at_least(copies: u8, tiles: &Tiles) -> Kinds {
        Kinds(PackedCounts::new(tiles.counts()).at_least(copies).bits())
    }

    /// These kinds if `condition` holds, and otherwise none.
    #[inline]
    pub(crate) fn when(self, condition: bool) -> Kinds {
        Kinds(self.0 * u64::from(condition))
    }

    /// Bit `i` is set if the kind with index `i` is here.
    #[inline]
    pub const fn bits(self) -> u64 {
        self.0
    }

    /// Whether this kind is here.
    #[inline]
    pub const fn contains(self, tile: Tile) -> bool {
        self.0 >> tile.index() & 1 == 1
    }

    /// How many kinds there are.
    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether there are none.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The kinds, in order.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Tile> {
        let mut bits = self.0;
        iter::from_fn(move || {
            let tile = Tile::ALL.get(bits.trailing_zeros() as usize)?;
            bits &= bits - 1;
            Some(*tile)
        })
    }

    /// How many of `tiles` are of these kinds.
    #[inline]
    pub fn copies_in(self, tiles: &Tiles) -> u8 {
        PackedCounts::new(tiles.counts()).sum_of(self.0)
    }
}

impl FromIterator<Tile> for Kinds {
    fn from_iter<I: IntoIterator<Item = Tile>>(tiles: I) -> Kinds {
        (tiles.into_iter()).fold(Kinds::NONE, |kinds, tile| kinds | Kinds::only(tile))
    }
}

impl Sub for Kinds {
    type Output = Kinds;

    #[inline]
    fn sub(self, other: Kinds) -> Kinds {
        Kinds(self.0 & !other.0)
    }
}

impl fmt::Debug for Kinds {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
