//! Games of three and of four.

use std::str::FromStr;

use derive_more::Display;

use super::{Error, KINDS, Suit, Tile, Tiles};

/// How many play. A game of three has no `2m` to `8m`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Display)]
#[display("{}", u8::from(*self))]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(try_from = "u8", into = "u8")
)]
pub enum Players {
    /// Without 2m to 8m
    Three = 3,
    /// All 136 tiles
    #[default]
    Four = 4,
}

impl Players {
    /// Every tile that the game is played with.
    #[inline]
    pub fn tiles(self) -> Tiles {
        let mut all = Tiles([4; KINDS]);
        if self == Players::Three {
            all.0[1..8].fill(0);
        }
        all
    }

    /// Refuses tiles that the game is played without.
    ///
    /// # Errors
    ///
    /// If there is one of `2m` to `8m` in a game of three.
    #[inline]
    pub fn check(self, tiles: &Tiles) -> Result<(), Error> {
        if self == Players::Three
            && let Some((tile, _)) = tiles.less(&self.tiles()).kinds().next()
        {
            return Err(Error::NotWithThreePlayers(tile));
        }
        Ok(())
    }

    /// The dora that an indicator names: the next tile in its suit, among the winds or among the
    /// dragons.
    #[inline]
    pub fn dora_after(self, indicator: Tile) -> Tile {
        /// For three players and for four, since branches on a random tile are slow.
        static DORA: [[Tile; KINDS]; 2] = {
            let mut next = Tile::ALL;
            let mut at = 0;
            while at < KINDS {
                let (suit, number) = (next[at].suit(), next[at].number());
                let number = match (suit, number) {
                    (Suit::Honours, 4) | (_, 9) => 1,
                    (Suit::Honours, 7) => 5,
                    _ => number + 1,
                };
                next[at] = Tile::new(suit, number).expect("the number wraps within the suit");
                at += 1;
            }
            let mut with_three = next;
            with_three[0] = Tile::ALL[8];
            [with_three, next]
        };
        DORA[self as usize - 3][indicator.index()]
    }
}

impl TryFrom<u8> for Players {
    type Error = Error;

    fn try_from(players: u8) -> Result<Self, Error> {
        match players {
            3 => Ok(Players::Three),
            4 => Ok(Players::Four),
            _ => Err(Error::BadPlayers(players)),
        }
    }
}

impl From<Players> for u8 {
    fn from(players: Players) -> u8 {
        players as u8
    }
}

impl FromStr for Players {
    type Err = Error;

    fn from_str(text: &str) -> Result<Players, Error> {
        let number: u8 = (text.trim().parse()).map_err(|_| Error::not_one_of(text, &["3", "4"]))?;
        number.try_into()
    }
}
