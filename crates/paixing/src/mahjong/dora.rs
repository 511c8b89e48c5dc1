//! The dora.

use std::{ops::Index, str::FromStr};

use derive_more::{Display, From};

use super::{Error, KINDS, Players, Tile, Tiles};
use crate::serde_text::serde_as_text;

/// The kinds that double a score. A kind may be dora up to four times, and each doubles again.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Display, From)]
pub struct Dora(Tiles);

impl Dora {
    /// No dora.
    pub const NONE: Dora = Dora(Tiles::EMPTY);

    /// Each kind as dora this many times.
    ///
    /// # Errors
    ///
    /// If a kind would be dora more than four times.
    #[inline]
    pub fn from_counts(counts: [u8; KINDS]) -> Result<Dora, Error> {
        Tiles::from_counts(counts).map(Dora).map_err(Error::of_dora)
    }

    /// Makes these the dora: once for each kind whose count is not 0.
    #[inline(always)]
    pub fn set_once_each(&mut self, counts: &[u8; KINDS]) {
        for (times, &count) in self.0.0.iter_mut().zip(counts) {
            *times = count.min(1);
        }
    }

    /// These dora and those that the indicators name.
    ///
    /// # Errors
    ///
    /// If a kind would be dora more than four times.
    pub fn with_indicators(self, indicators: &Tiles, players: Players) -> Result<Dora, Error> {
        let mut counts = *self.counts();
        for (indicator, copies) in indicators.kinds() {
            counts[players.dora_after(indicator).index()] += copies;
        }
        Dora::from_counts(counts)
    }

    /// How many times each kind is dora.
    #[inline]
    pub const fn counts(&self) -> &[u8; KINDS] {
        self.0.counts()
    }

    /// How many times they double the score of a hand with these tiles.
    #[inline]
    pub fn count_in(&self, tiles: &Tiles) -> u32 {
        let kinds = self.counts().iter().zip(tiles.counts());
        kinds
            .map(|(&times, &copies)| u32::from(times * copies))
            .sum()
    }

    /// Each dora, as many times as it counts.
    pub const fn tiles(&self) -> &Tiles {
        &self.0
    }
}

impl FromStr for Dora {
    type Err = Error;

    fn from_str(text: &str) -> Result<Dora, Error> {
        text.parse().map(Dora).map_err(Error::of_dora)
    }
}

/// How many times one kind is dora.
impl Index<Tile> for Dora {
    type Output = u8;

    #[inline]
    fn index(&self, tile: Tile) -> &u8 {
        &self.0[tile]
    }
}

serde_as_text!(Dora);
