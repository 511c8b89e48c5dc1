//! Red fives, which are fives to every solver but which a player tells apart.

use std::{iter, ops::Index};

use derive_more::{Debug, Display};

use super::{Suit, Tile};
use crate::serde_text::serde_as_text;

/// A tile as it looks: a kind, and whether it is a red five. A red five prints as `0m`, `0p` or
/// `0s`, and sorts after the plain five.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug, Display)]
#[debug("{}", self.name())]
#[display("{}", self.name())]
pub struct Face {
    tile: Tile,
    red: bool,
}

impl Face {
    /// The red copy of `tile`, if it is the five of a numbered suit.
    pub const fn red(tile: Tile) -> Option<Face> {
        if tile.is_five() {
            Some(Face { tile, red: true })
        } else {
            None
        }
    }

    /// Its kind.
    pub const fn tile(self) -> Tile {
        self.tile
    }

    /// Whether it is a red five.
    pub const fn is_red(self) -> bool {
        self.red
    }

    /// Its name in mpsz notation, such as `5p` or `0p`.
    pub const fn name(self) -> &'static str {
        if self.red {
            ["0m", "0p", "0s"][self.tile.suit() as usize]
        } else {
            self.tile.name()
        }
    }
}

/// The plain copy.
impl From<Tile> for Face {
    fn from(tile: Tile) -> Face {
        Face { tile, red: false }
    }
}

/// How many of the fives among some tiles are red. Most games have one in each suit, but some have
/// more, so any of the four may be.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, Debug, Display)]
#[debug("{:?}", Vec::from_iter(self.iter()))]
#[display("{}", String::from_iter(self.iter().map(Face::name)))]
// A count for each suit, that of the honours always 0, makes one word to copy and to add.
#[repr(align(4))]
pub struct RedFives([u8; 4]);

impl RedFives {
    /// No red fives.
    pub const NONE: RedFives = RedFives([0; 4]);

    /// The red ones among `faces`, which have at most four of a kind.
    pub(super) fn among(faces: impl IntoIterator<Item = Face>) -> RedFives {
        let mut reds = RedFives::NONE;
        for face in faces.into_iter().filter(|face| face.red) {
            reds.0[face.tile.suit() as usize] += 1;
        }
        reds
    }

    /// This many of one suit. Honours have none.
    #[inline]
    pub(crate) fn in_suit(suit: Suit, copies: u8) -> RedFives {
        RedFives((u32::from(copies) << (8 * suit as u32)).to_le_bytes())
    }

    /// How many there are of `5m`, `5p` and `5s`.
    #[inline]
    pub const fn counts(self) -> [u8; 3] {
        [self.0[0], self.0[1], self.0[2]]
    }

    /// These and `other`, which are among the tiles of one box.
    #[inline]
    pub(crate) fn plus(self, other: RedFives) -> RedFives {
        RedFives((u32::from_ne_bytes(self.0) + u32::from_ne_bytes(other.0)).to_ne_bytes())
    }

    /// These, but with no more than `copies` of `tile`.
    #[inline]
    pub(super) fn at_most(mut self, tile: Tile, copies: u8) -> RedFives {
        if self[tile] > copies {
            self.0[tile.suit() as usize] = copies;
        }
        self
    }

    /// How many there are.
    pub fn len(self) -> usize {
        self.0.iter().sum::<u8>().into()
    }

    /// Whether there are none.
    #[inline]
    pub fn is_empty(self) -> bool {
        self == RedFives::NONE
    }

    /// Each of them, in tile order.
    pub fn iter(self) -> impl Iterator<Item = Face> {
        let fives = Suit::ALL.map(|suit| Tile::new(suit, 5).and_then(Face::red));
        let copies = iter::zip(fives.into_iter().flatten(), self.0);
        copies.flat_map(|(five, copies)| iter::repeat_n(five, copies.into()))
    }
}

/// The red copies of one kind, which is 0 for any tile but a five.
impl Index<Tile> for RedFives {
    type Output = u8;

    #[inline]
    fn index(&self, tile: Tile) -> &u8 {
        if tile.is_five() {
            &self.0[tile.suit() as usize]
        } else {
            &0
        }
    }
}

serde_as_text!(Face, RedFives);
