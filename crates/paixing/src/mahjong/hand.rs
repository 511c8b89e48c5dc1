//! A player's own tiles.

use std::fmt;

use derive_more::Debug;

use super::{Error, Face, Meld, MeldKind, RedFives, Suit, Tile, Tiles, meld::Melds};
use crate::serde_text::serde_as_text;

/// Concealed tiles, the red fives among them, and up to four melds, all of which fit one box. It
/// may have any number of tiles, since each question has its own rule for that.
///
/// ```
/// use paixing::mahjong::Hand;
///
/// let hand: Hand = "234r588m 34s # 555s 234p".parse()?;
/// assert_eq!(hand.concealed().to_string(), "234588m34s");
/// assert_eq!(hand.reds().to_string(), "0m");
/// assert_eq!(hand.to_string(), "234088m34s [555s] [234p]");
/// # Ok::<(), paixing::mahjong::Error>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, Debug)]
#[debug("{:?}", self.to_string())]
pub struct Hand {
    concealed: Tiles,
    reds: RedFives,
    melds: Melds,
}

impl Hand {
    /// The hand of these concealed tiles, in any order, and these melds.
    ///
    /// # Errors
    ///
    /// If there is a fifth copy of a tile, or a fifth meld.
    pub fn new(concealed: &[Face], melds: &[Meld]) -> Result<Hand, Error> {
        let hand = Hand {
            concealed: Tiles::from_tiles(concealed.iter().map(|face| face.tile()))?,
            reds: RedFives::among(concealed.iter().copied()),
            melds: Melds::NONE.plus(melds.iter().copied())?,
        };
        check_copies(&hand.concealed, hand.melds).map(|()| hand)
    }

    /// A hand with no meld. `reds` are among its tiles.
    #[inline]
    pub(super) const fn with_reds(concealed: Tiles, reds: RedFives) -> Hand {
        let melds = Melds::NONE;
        Hand {
            concealed,
            reds,
            melds,
        }
    }

    /// The tiles that are not melded, with red fives as fives.
    #[inline]
    pub const fn concealed(&self) -> &Tiles {
        &self.concealed
    }

    /// The red fives among the concealed tiles. Each meld has its own.
    #[inline]
    pub const fn reds(&self) -> RedFives {
        self.reds
    }

    /// The concealed tiles as they look, in the order in which they print.
    pub fn faces(&self) -> impl Iterator<Item = Face> + use<> {
        self.concealed.faces(self.reds)
    }

    /// The melds, in the order given.
    #[inline]
    pub fn melds(&self) -> impl Iterator<Item = Meld> + use<> {
        self.melds.iter()
    }

    /// Whether there is any meld.
    #[inline]
    pub fn has_melds(&self) -> bool {
        !self.melds.is_empty()
    }

    /// This hand with one more concealed tile.
    ///
    /// # Errors
    ///
    /// If it is a fifth copy.
    pub fn with(&self, face: Face) -> Result<Hand, Error> {
        let hand = Hand {
            concealed: self.concealed.with(face.tile())?,
            reds: (self.reds).plus(RedFives::in_suit(face.tile().suit(), face.is_red().into())),
            melds: self.melds,
        };
        check_copies(&hand.concealed, hand.melds).map(|()| hand)
    }

    /// Adds melds. It works in place, since moving a hand takes longer than the work.
    ///
    /// # Errors
    ///
    /// If there would be a fifth copy of a tile, or a fifth meld. The hand is then unchanged.
    #[inline]
    pub fn add_melds(&mut self, melds: &[Meld]) -> Result<(), Error> {
        let melds = self.melds.plus(melds.iter().copied())?;
        check_copies(&self.concealed, melds)?;
        self.melds = melds;
        Ok(())
    }

    /// Makes so many of the concealed `5m`, `5p` and `5s` red, if there are enough of each.
    #[inline]
    pub fn set_red_fives(&mut self, counts: [u8; 3]) -> Option<()> {
        let mut reds = RedFives::NONE;
        for (suit, count) in Suit::ALL.into_iter().zip(counts) {
            if count > self.concealed[Tile::new(suit, 5)?] {
                return None;
            }
            reds = reds.plus(RedFives::in_suit(suit, count));
        }
        self.reds = reds;
        Some(())
    }

    /// This hand less one concealed tile, if it has one that looks so.
    pub fn without(&self, face: Face) -> Option<Hand> {
        let mut faces = Vec::from_iter(self.faces());
        faces.remove(faces.iter().position(|&held| held == face)?);
        Hand::new(&faces, &Vec::from_iter(self.melds())).ok()
    }
}

/// Refuses concealed tiles and melds that do not fit one box together.
#[inline]
fn check_copies(concealed: &Tiles, melds: Melds) -> Result<(), Error> {
    let (mut counts, mut most) = (*concealed.counts(), 0);
    for meld in melds.iter() {
        let first = meld.first().index();
        let step = usize::from(meld.kind() == MeldKind::Chi);
        counts[first] += u8::from(meld.kind().size() == 4);
        for place in 0..3 {
            counts[first + step * place] += 1;
            most = most.max(counts[first + step * place]);
        }
    }
    if most > 4 {
        // Adding them up again is slower, but names the tile.
        melds.tiles()?.plus(concealed).map_err(Error::in_all)?;
    }
    Ok(())
}

/// A hand with no red five and no meld.
impl From<Tiles> for Hand {
    #[inline]
    fn from(concealed: Tiles) -> Hand {
        Hand::with_reds(concealed, RedFives::NONE)
    }
}

impl fmt::Display for Hand {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let melds = String::from_iter(self.melds().map(|meld| format!(" [{meld}]")));
        f.pad(format!("{}{melds}", self.concealed.mpsz(self.reds)).trim_start())
    }
}

serde_as_text!(Hand);
