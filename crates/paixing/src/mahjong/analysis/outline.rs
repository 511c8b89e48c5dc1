//! The little that the tables need to know of a hand, which is quick to change by a tile.

use super::{Acceptance, Kinds, regular::Regular, special::Special};
use crate::mahjong::Tile;

/// A hand as the three forms see it, if it has no melds.
#[derive(Clone, Copy)]
pub(super) struct Outline {
    pub regular: Regular,
    /// `None` if neither seven pairs nor thirteen orphans is to count.
    pub special: Option<Special>,
    /// The kinds of which it has all four copies.
    pub fours: Kinds,
    /// The kinds that the game is played with.
    pub game: Kinds,
}

impl Outline {
    /// This hand with one more than its `copies` of a tile.
    #[inline(always)]
    pub fn with(self, tile: Tile, copies: u8) -> Outline {
        Outline {
            regular: self.regular.with(tile, 1),
            special: self.special.map(|special| special.with(tile, copies)),
            fours: self.fours | Kinds::only(tile).when(copies == 3),
            ..self
        }
    }

    /// This hand less one of its `copies` of a tile.
    #[inline(always)]
    pub fn without(self, tile: Tile, copies: u8) -> Outline {
        Outline {
            regular: self.regular.without(tile),
            special: self.special.map(|special| special.without(tile, copies)),
            fours: self.fours - Kinds::only(tile),
            ..self
        }
    }

    /// This hand without the special forms, unless one of them has this shanten.
    #[inline(always)]
    pub fn with_forms_at(self, shanten: i8) -> Outline {
        let special =
            (self.special).filter(|special| special.acceptance(self.game).shanten == shanten);
        Outline { special, ..self }
    }

    #[inline(always)]
    pub fn shanten(self) -> i8 {
        let special =
            (self.special).map_or(i8::MAX, |special| special.acceptance(self.game).shanten);
        self.regular.shanten().min(special)
    }

    #[inline(always)]
    pub fn acceptance(self) -> Acceptance {
        let mut acceptance = self.regular.acceptance();
        acceptance.kinds = acceptance.kinds - self.fours;
        match self.special {
            Some(special) => acceptance.or(special.acceptance(self.game)),
            None => acceptance,
        }
    }
}
