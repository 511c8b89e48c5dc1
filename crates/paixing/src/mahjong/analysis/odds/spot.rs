//! A hand on the way to a win, with the wall that it leaves.

use super::super::Kinds;
use crate::mahjong::{KINDS, Tile, Tiles};

/// A hand's counts are the digits of a number in base 5, which takes 79 bits.
const DIGIT: [u128; KINDS] = {
    let mut digits = [1; KINDS];
    let mut kind = 1;
    while kind < KINDS {
        digits[kind] = 5 * digits[kind - 1];
        kind += 1;
    }
    digits
};

/// Names a node of the search. Two halves, because a `u128` would pad the table's entries.
pub type Key = (u64, u64);

/// A hand that draws and discards have made of the first one.
#[derive(Clone, Copy)]
pub struct Spot<'a> {
    pub held: Tiles,
    /// The unseen tiles, less the draws that were kept.
    pub wall: Tiles,
    first: &'a Tiles,
    number: u128,
    /// The kinds both drawn and discarded, whose copies in the wall do not follow from the hand.
    returned: Kinds,
}

impl<'a> Spot<'a> {
    pub fn new(held: &'a Tiles, unseen: &Tiles) -> Spot<'a> {
        let kinds = Kinds::with_at_least(1, held).iter();
        Spot {
            held: *held,
            wall: *unseen,
            first: held,
            number: kinds
                .map(|tile| u128::from(held[tile]) * DIGIT[tile.index()])
                .sum(),
            returned: Kinds::NONE,
        }
    }

    #[inline]
    pub fn drawing(mut self, tile: Tile) -> Self {
        self.returned |= Kinds::only(tile).when(self.held[tile] < self.first[tile]);
        self.held.0[tile.index()] += 1;
        self.wall.0[tile.index()] -= 1;
        self.number += DIGIT[tile.index()];
        self
    }

    #[inline]
    pub fn discarding(mut self, tile: Tile) -> Self {
        self.returned |= Kinds::only(tile).when(self.held[tile] > self.first[tile]);
        self.held.0[tile.index()] -= 1;
        self.number -= DIGIT[tile.index()];
        self
    }

    /// Hands have the same future if they differ only in `junk`, which none of their targets uses,
    /// and their walls agree on the kinds that those targets need.
    #[inline]
    pub fn key(&self, needed: Kinds, junk: Kinds, missing: u8, detours: u8) -> Key {
        let useful = junk
            .iter()
            .fold(self.number, |number, tile| number - DIGIT[tile.index()]);
        let rest =
            (self.returned & needed).bits() << 14 | u64::from(detours) << 4 | u64::from(missing);
        (useful as u64, (useful >> 64) as u64 | rest << 16)
    }
}
