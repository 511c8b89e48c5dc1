//! One kind of tile.

use derive_more::{Debug, Display};

use crate::serde_text::serde_as_text;

/// How many kinds of tile there are.
pub const KINDS: usize = 34;

/// The three numbered suits and the honours, in tile order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Display)]
#[display("{}", self.letter())]
pub enum Suit {
    /// `m`, 万
    Characters,
    /// `p`, 筒
    Dots,
    /// `s`, 条
    Bamboo,
    /// `z`: east, south, west, north, white, green, red
    Honours,
}

impl Suit {
    /// Every suit, in tile order.
    pub const ALL: [Suit; 4] = [Suit::Characters, Suit::Dots, Suit::Bamboo, Suit::Honours];

    /// Its letter in mpsz notation.
    pub const fn letter(self) -> char {
        b"mpsz"[self as usize] as char
    }
}

serde_as_text!(Suit);

/// A kind of tile. They are numbered 0 to 33: `1m`-`9m`, `1p`-`9p`, `1s`-`9s`, `1z`-`7z`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug, Display)]
#[debug("{}", self.name())]
#[display("{}", self.name())]
pub struct Tile(u8);

impl Tile {
    /// Every kind, in order.
    pub const ALL: [Tile; KINDS] = {
        let mut all = [Tile(0); KINDS];
        let mut index = 0;
        while index < KINDS {
            all[index] = Tile(index as u8);
            index += 1;
        }
        all
    };

    /// The tile with this number in this suit, if there is one.
    pub const fn new(suit: Suit, number: u8) -> Option<Tile> {
        let index = 9 * suit as usize + number as usize;
        if number >= 1 && number <= 9 && index <= KINDS {
            Some(Tile(index as u8 - 1))
        } else {
            None
        }
    }

    /// Its place in tile order, 0 to 33.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// Its suit.
    #[inline]
    pub const fn suit(self) -> Suit {
        Suit::ALL[self.index() / 9]
    }

    /// Its number within the suit, from 1.
    #[inline]
    pub const fn number(self) -> u8 {
        self.0 % 9 + 1
    }

    /// Whether it is a 1, a 9 or an honour.
    #[inline]
    pub const fn is_orphan(self) -> bool {
        matches!(self.suit(), Suit::Honours) || matches!(self.number(), 1 | 9)
    }

    /// Whether it is the five of a numbered suit, and so may be red.
    #[inline]
    pub(crate) const fn is_five(self) -> bool {
        matches!(self.0, 4 | 13 | 22)
    }

    /// Whether it can be the lowest tile of a run.
    #[inline]
    pub const fn starts_run(self) -> bool {
        !matches!(self.suit(), Suit::Honours) && self.number() <= 7
    }

    /// Its name in mpsz notation, such as `5p`.
    #[inline]
    pub const fn name(self) -> &'static str {
        #[rustfmt::skip]
        const NAMES: [&str; KINDS] = [
            "1m", "2m", "3m", "4m", "5m", "6m", "7m", "8m", "9m",
            "1p", "2p", "3p", "4p", "5p", "6p", "7p", "8p", "9p",
            "1s", "2s", "3s", "4s", "5s", "6s", "7s", "8s", "9s",
            "1z", "2z", "3z", "4z", "5z", "6z", "7z",
        ];
        let name = NAMES[self.index()];
        // Once the compiler knows the length, it copies the name without a loop.
        assert!(name.len() == 2);
        name
    }
}

serde_as_text!(by_name Tile);
