//! A hand on the way to a win, with the wall that it leaves, and which such hands are alike.

use crate::mahjong::{Tile, Tiles, analysis::Kinds};

const HONOURS: Kinds = Kinds(0x7F << 27);

/// The counts of the numbered suits are the digits of a number in base 5, which takes 63 bits.
const DIGIT: [u64; 34] = {
    let mut digits = [0; 34];
    let mut kind = 0;
    while kind < 27 {
        digits[kind] = 5u64.pow(kind as u32);
        kind += 1;
    }
    digits
};

/// Names the hands that have the same future. Its top two bits tell the three sorts of key apart.
pub type Key = (u64, u64);

/// How far a hand is from its targets, and how far it may stray.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Reach {
    /// The tiles missing from the nearest winning hand.
    pub missing: u8,
    /// The detours left.
    pub detours: u8,
}

impl Reach {
    /// The most tiles missing from a target that it can get to without losing a step.
    #[inline]
    pub fn limit(self) -> u8 {
        self.missing + self.detours
    }
}

/// A hand that draws and discards have made of the first one.
#[derive(Clone, Copy)]
pub struct Spot<'a> {
    pub held: Tiles,
    /// The unseen tiles, less the draws that were kept.
    pub wall: Tiles,
    first: &'a Tiles,
    suits: u64,
    /// The kinds both drawn and discarded, whose copies in the wall do not follow from the hand.
    /// Without detours that can only be the discard being rated, once.
    returned: Kinds,
}

impl<'a> Spot<'a> {
    pub fn new(held: &'a Tiles, unseen: &Tiles) -> Spot<'a> {
        let digits = held.counts().iter().zip(DIGIT);
        Spot {
            held: *held,
            wall: *unseen,
            first: held,
            suits: digits.map(|(&count, digit)| u64::from(count) * digit).sum(),
            returned: Kinds::NONE,
        }
    }

    #[inline]
    pub fn drawing(mut self, tile: Tile) -> Self {
        self.returned |= Kinds::only(tile).when(self.held[tile] < self.first[tile]);
        self.held.0[tile.index()] += 1;
        self.wall.0[tile.index()] -= 1;
        self.suits += DIGIT[tile.index()];
        self
    }

    #[inline]
    pub fn discarding(mut self, tile: Tile) -> Self {
        self.returned = self.returned_after(tile);
        self.held.0[tile.index()] -= 1;
        self.suits -= DIGIT[tile.index()];
        self
    }

    #[inline]
    fn returned_after(&self, discard: Tile) -> Kinds {
        self.returned | Kinds::only(discard).when(self.held[discard] > self.first[discard])
    }

    /// The key of the hand with detours that `discard` leaves. Only the `needed` kinds of its wall
    /// matter.
    #[inline]
    pub fn key_with_detours(&self, discard: Tile, needed: Kinds, detours: u8) -> Key {
        let held = |tile| u64::from(self.held[tile] - u8::from(tile == discard));
        let honours = HONOURS
            .iter()
            .fold(0, |number, tile| 5 * number + held(tile));
        let returned = (self.returned_after(discard) & needed).bits();
        (
            self.suits - DIGIT[discard.index()],
            1 << 63 | u64::from(detours) << 51 | honours << 34 | returned,
        )
    }

    /// The key of the hand without detours that `discard` leaves. It leaves out the `junk`, which
    /// none of the targets uses, and does not tell one honour from another that is as plentiful.
    #[inline]
    pub fn key_without_detours(
        &self,
        discard: Tile,
        needed: Kinds,
        junk: Kinds,
        missing: u8,
    ) -> Key {
        /// By copies held, and then in the wall: what such an honour adds to a row of 3-bit counts.
        const TALLY: [[u64; 5]; 5] = {
            let place = [
                [13, 0, 1, 2, 3],
                [4, 5, 6, 7, 13],
                [8, 9, 10, 13, 13],
                [11; 5],
                [12; 5],
            ];
            let mut tally = [[0; 5]; 5];
            let mut at = 0;
            while at < 25 {
                tally[at / 5][at % 5] = 1 << (3 * place[at / 5][at % 5]);
                at += 1;
            }
            tally
        };
        let gone = junk | Kinds::only(discard);
        let suits = (gone - HONOURS)
            .iter()
            .fold(self.suits, |number, tile| number - DIGIT[tile.index()]);
        let tally = |&tile: &Tile| {
            let held = self.held[tile] - u8::from(gone.contains(tile));
            TALLY[usize::from(held)][usize::from(self.wall[tile] * u8::from(needed.contains(tile)))]
        };
        let honours: u64 = Tile::ALL[27..].iter().map(tally).sum();
        let returned = ((self.returned_after(discard) & needed) - HONOURS).bits();
        let ends = u64::from(returned.trailing_zeros() << 7 | returned.leading_zeros());
        (suits, u64::from(missing) << 56 | ends << 42 | honours)
    }

    /// The key of a hand that can only pair up some of its `singles`. One single is then as good as
    /// another with as many copies in the wall.
    #[inline]
    pub fn key_for_pairs(&self, singles: Kinds, missing: u8) -> Key {
        let by_copies = singles.iter().map(|tile| 1 << (8 * self.wall[tile]));
        (by_copies.sum(), 1 << 62 | u64::from(missing))
    }
}
