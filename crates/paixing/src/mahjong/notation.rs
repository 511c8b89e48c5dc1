//! Reads tiles as people write them.

use std::str::FromStr;

use super::{Error, KINDS, Meld, Suit, Tile, Tiles};
use crate::text::quote;

impl FromStr for Tiles {
    type Err = Error;

    fn from_str(text: &str) -> Result<Tiles, Error> {
        let mut counts = [0u8; KINDS];
        let mut digits = Vec::new();
        for c in text.chars() {
            if let Some(digit) = c.to_digit(10) {
                digits.push(digit as u8);
            } else if let Some(suit) = Suit::ALL
                .into_iter()
                .find(|suit| suit.letter() == c && !digits.is_empty())
            {
                for digit in digits.drain(..) {
                    let tile = Tile::new(suit, digit).ok_or_else(|| Error::Unknown {
                        part: format!("{digit}{c}"),
                        text: text.into(),
                    })?;
                    counts[tile.index()] = counts[tile.index()].saturating_add(1);
                }
            } else if c != ' ' || !digits.is_empty() {
                return Err(Error::Unknown {
                    part: c.into(),
                    text: text.into(),
                });
            }
        }
        if !digits.is_empty() {
            return Err(Error::Unknown {
                part: quote(text),
                text: text.into(),
            });
        }
        Tiles::from_counts(counts)
    }
}

impl FromStr for Tile {
    type Err = Error;

    fn from_str(text: &str) -> Result<Tile, Error> {
        let tiles: Tiles = text.parse()?;
        let tile = tiles.iter().next().filter(|_| tiles.len() == 1);
        tile.ok_or_else(|| Error::NotOneTile(text.into()))
    }
}

impl FromStr for Meld {
    type Err = Error;

    fn from_str(text: &str) -> Result<Meld, Error> {
        Meld::from_tiles(&text.parse()?).ok_or_else(|| Error::NotAMeld(text.into()))
    }
}

impl Meld {
    /// Reads several melds, such as `123m 555z 1111p`.
    pub fn parse_list(text: &str) -> Result<Vec<Meld>, Error> {
        text.split_whitespace().map(str::parse).collect()
    }
}
