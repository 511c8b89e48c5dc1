//! One seat's part of a round.

use arrayvec::ArrayVec;

use super::{Seat, concealed::Concealed};
use crate::{
    mahjong::{Face, Hand, Meld, MeldKind, Tile, analysis::Kinds},
    riichi::{Riichi, Yaku, waits},
};

/// More than a seat can discard, even if all sixteen calls bring its turn round early.
const MOST_DISCARDS: usize = 48;

/// A tile that a seat has discarded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Discard {
    /// The tile.
    pub tile: Face,
    /// Whether it had just been drawn (tsumogiri).
    pub is_drawn: bool,
    /// Whether it declared riichi.
    pub is_riichi: bool,
    /// Whether another seat has taken it for a meld.
    pub is_called: bool,
}

/// A tile from the hand, with no riichi, that nobody has called.
impl From<Face> for Discard {
    fn from(tile: Face) -> Discard {
        Discard {
            tile,
            is_drawn: false,
            is_riichi: false,
            is_called: false,
        }
    }
}

/// One seat's tiles and declarations.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    pub(super) concealed: Concealed,
    pub(super) melds: ArrayVec<Meld, 4>,
    pub(super) river: ArrayVec<Discard, MOST_DISCARDS>,
    pub(super) riichi: Riichi,
    pub(super) has_ippatsu: bool,
    pub(super) norths: u8,
    /// The kinds that have gone by since its last discard, or since its riichi. Waits are costly,
    /// so they are set against these only when somebody asks.
    pub(super) passed: Kinds,
    /// The seat that fed the last meld of a yakuman, and that yakuman.
    pub(super) liable: Option<(Seat, Yaku)>,
}

impl Player {
    pub(super) const fn new() -> Player {
        Player {
            concealed: Concealed::EMPTY,
            melds: ArrayVec::new_const(),
            river: ArrayVec::new_const(),
            riichi: Riichi::None,
            has_ippatsu: false,
            norths: 0,
            passed: Kinds::NONE,
            liable: None,
        }
    }

    /// Its concealed tiles and melds, unless some tile is hidden from us.
    pub fn hand(&self) -> Option<Hand> {
        self.concealed.tiles()?;
        Hand::new(&self.concealed.faces(), &self.melds).ok()
    }

    /// Its melds, in the order made.
    pub fn melds(&self) -> &[Meld] {
        &self.melds
    }

    /// Its discards in order, with those that were called.
    pub fn river(&self) -> &[Discard] {
        &self.river
    }

    /// Whether it has declared riichi.
    pub fn riichi(&self) -> Riichi {
        self.riichi
    }

    /// Whether it is in riichi of either kind.
    #[inline]
    pub fn in_riichi(&self) -> bool {
        self.riichi != Riichi::None
    }

    /// Whether a win would now have ippatsu.
    pub fn has_ippatsu(&self) -> bool {
        self.has_ippatsu
    }

    /// How many norths it has set aside.
    pub fn norths(&self) -> u8 {
        self.norths
    }

    /// The kinds on which it cannot now call ron, whatever it holds (genbutsu): its own discards,
    /// and what has gone by since its last discard or since its riichi.
    pub fn safe_tiles(&self) -> Kinds {
        let discards = self.river.iter().map(|discard| discard.tile.tile());
        self.passed | discards.collect()
    }

    /// The kinds that would complete its hand, unless some tile is hidden. There are none while it
    /// has a tile to discard.
    pub fn waits(&self) -> Option<Kinds> {
        Some(waits(&self.concealed.tiles()?).collect())
    }

    /// Whether it is known to wait on a tile that it has discarded or let pass.
    pub fn is_furiten(&self) -> bool {
        (self.waits()).is_some_and(|waits| !(waits & self.safe_tiles()).is_empty())
    }

    pub(super) fn is_closed(&self) -> bool {
        self.melds.iter().all(|meld| !meld.kind().is_open())
    }

    pub(super) fn kans(&self) -> usize {
        let is_kan = |meld: &&Meld| meld.kind().size() == 4;
        self.melds.iter().filter(is_kan).count()
    }

    /// Where its pon of this kind is among its melds.
    pub(super) fn pon_of(&self, tile: Tile) -> Option<usize> {
        let is_it = |meld: &Meld| meld.kind() == MeldKind::Pon && meld.first() == tile;
        self.melds.iter().position(is_it)
    }

    pub(super) fn has_nagashi(&self) -> bool {
        let counts = |discard: &Discard| discard.tile.tile().is_orphan() && !discard.is_called;
        self.river.iter().all(counts)
    }
}
