//! A collection of tiles that one box could hold.

use std::{iter, ops::Index};

use arrayvec::ArrayString;
use derive_more::{Debug, Display};

use super::{Error, Face, KINDS, RedFives, Tile, packed::PackedCounts};
use crate::serde_text::serde_as_text;

/// Some tiles, at most four of a kind.
///
/// ```
/// use paixing::mahjong::Tiles;
///
/// let tiles: Tiles = "7z 321m".parse()?;
/// assert_eq!(tiles.to_string(), "123m7z");
/// assert!("11111m".parse::<Tiles>().is_err());
/// # Ok::<(), paixing::mahjong::Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug, Display)]
#[debug("{:?}", self.mpsz(RedFives::NONE))]
#[display("{}", self.mpsz(RedFives::NONE))]
// The alignment makes copies use whole vectors. A vector load of bytes that were stored in smaller
// pieces would stall.
#[repr(align(16))]
pub struct Tiles(pub(super) [u8; KINDS]);

impl Tiles {
    /// No tiles.
    pub const EMPTY: Tiles = Tiles([0; KINDS]);

    /// The tiles with this many copies of each kind.
    ///
    /// # Errors
    ///
    /// If a count is over four.
    #[inline(always)]
    pub fn from_counts(counts: [u8; KINDS]) -> Result<Tiles, Error> {
        if PackedCounts::new(&counts).has_fifth() {
            return Err(too_many_copies(counts));
        }
        Ok(Tiles(counts))
    }

    /// [`Tiles::from_counts`] in place, for a reader that cannot spare the copying.
    #[inline(always)]
    pub fn set_counts(&mut self, counts: &[u8; KINDS]) -> Option<()> {
        (!PackedCounts::new(counts).has_fifth()).then(|| self.0 = *counts)
    }

    /// These tiles, in any order.
    ///
    /// # Errors
    ///
    /// If that makes a fifth copy.
    pub fn from_tiles(tiles: impl IntoIterator<Item = Tile>) -> Result<Tiles, Error> {
        let mut counts = [0; KINDS];
        for tile in tiles {
            counts[tile.index()] += 1;
            if counts[tile.index()] > 4 {
                return Err(too_many_copies(counts));
            }
        }
        Ok(Tiles(counts))
    }

    /// The copies of each kind.
    #[inline]
    pub const fn counts(&self) -> &[u8; KINDS] {
        &self.0
    }

    /// How many tiles there are.
    #[inline]
    pub fn len(&self) -> usize {
        self.0.iter().sum::<u8>().into()
    }

    /// Whether there are none.
    #[inline]
    pub fn is_empty(&self) -> bool {
        PackedCounts::new(&self.0).is_empty()
    }

    /// Each kind that is present, in order, with its copies.
    #[inline]
    pub fn kinds(&self) -> impl Iterator<Item = (Tile, u8)> + use<> {
        // Walking the bits of a mask spares an unpredictable branch for each kind.
        let counts = self.0;
        let mut present = PackedCounts::new(&counts).at_least(1).bits();
        iter::from_fn(move || {
            let tile = *Tile::ALL.get(present.trailing_zeros() as usize)?;
            present &= present - 1;
            Some((tile, counts[tile.index()]))
        })
    }

    /// Every tile, in order.
    pub fn iter(&self) -> impl Iterator<Item = Tile> + use<> {
        self.kinds()
            .flat_map(|(tile, copies)| iter::repeat_n(tile, copies.into()))
    }

    /// These tiles and one more.
    ///
    /// # Errors
    ///
    /// If that makes a fifth copy.
    #[inline]
    pub fn with(mut self, tile: Tile) -> Result<Tiles, Error> {
        self.0[tile.index()] += 1;
        match self[tile] {
            ..=4 => Ok(self),
            _ => Err(too_many_copies(self.0)),
        }
    }

    /// These tiles less one, if it is among them.
    #[inline]
    pub fn without(mut self, tile: Tile) -> Option<Tiles> {
        self.0[tile.index()] = self[tile].checked_sub(1)?;
        Some(self)
    }

    /// Both collections together.
    ///
    /// # Errors
    ///
    /// If that makes a fifth copy.
    #[inline]
    pub fn plus(&self, other: &Tiles) -> Result<Tiles, Error> {
        Tiles::from_counts(std::array::from_fn(|kind| self.0[kind] + other.0[kind]))
    }

    /// The tiles that are here and not in `other`, copy for copy.
    #[inline]
    #[must_use]
    pub fn less(&self, other: &Tiles) -> Tiles {
        Tiles(std::array::from_fn(|kind| {
            self.0[kind].saturating_sub(other.0[kind])
        }))
    }

    /// Every tile, in order, with `reds` in place of the first fives.
    pub(super) fn faces(&self, reds: RedFives) -> impl Iterator<Item = Face> + use<> {
        self.kinds().flat_map(move |(tile, copies)| {
            let red = move |copy| Face::red(tile).filter(|_| copy < reds[tile]);
            (0..copies).map(move |copy| red(copy).unwrap_or(tile.into()))
        })
    }

    /// These tiles in mpsz notation, with `reds` in place of the first fives.
    #[inline(always)]
    pub(super) fn mpsz(&self, reds: RedFives) -> ArrayString<{ 4 * KINDS + 4 }> {
        // Batches print millions of hands, so nothing here branches on which tiles there are.
        let (mut text, mut end) = ([0; 4 * KINDS + 4], 0);
        for suit in Tile::ALL.chunks(9) {
            let start = end;
            for &tile in suit {
                text[end..end + 4].fill(b'0' + tile.number());
                if !reds.is_empty() {
                    text[end..end + usize::from(reds[tile])].fill(b'0');
                }
                end += usize::from(self[tile]);
            }
            text[end] = suit[0].suit().letter() as u8;
            end += usize::from(end > start);
        }
        let text = str::from_utf8(&text[..end]).expect("it is ASCII");
        ArrayString::from(text).expect("it is no longer than its buffer")
    }
}

#[cold]
fn too_many_copies(counts: [u8; KINDS]) -> Error {
    let kind = counts.iter().take_while(|&&count| count <= 4).count();
    Error::TooManyCopies {
        tile: Tile::ALL[kind],
        copies: counts[kind].into(),
        text: None,
    }
}

impl Default for Tiles {
    fn default() -> Self {
        Tiles::EMPTY
    }
}

/// The copies of one kind.
impl Index<Tile> for Tiles {
    type Output = u8;

    #[inline]
    fn index(&self, tile: Tile) -> &u8 {
        &self.0[tile.index()]
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for Tiles {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.mpsz(RedFives::NONE))
    }
}
serde_as_text!(deserialize Tiles);
