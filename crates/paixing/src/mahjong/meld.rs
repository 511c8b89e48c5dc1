//! The sets that a player has laid on the table.

use std::fmt;

use derive_more::Debug;

use super::{Error, Face, RedFives, Tile, Tiles};
use crate::{named_enum, serde_text::serde_as_text};

named_enum! {
    /// The call that made a meld.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
    pub enum MeldKind {
        /// A run, `chi:123m`.
        Chi = "chi",
        /// A triplet, `pon:555z`.
        Pon = "pon",
        /// A kong with a tile from another player, `kan:1111p`.
        OpenKan = "kan",
        /// A kong of one's own four tiles, `ankan:9999s`, which leaves the hand closed.
        ClosedKan = "ankan",
    }
}

impl MeldKind {
    /// How many tiles it has.
    pub const fn size(self) -> usize {
        match self {
            MeldKind::Chi | MeldKind::Pon => 3,
            MeldKind::OpenKan | MeldKind::ClosedKan => 4,
        }
    }

    /// Whether it takes a tile from another player.
    pub const fn is_open(self) -> bool {
        !matches!(self, MeldKind::ClosedKan)
    }
}

/// A set that is laid on the table and can no longer change. An open one prints as its tiles, such
/// as `406m`, and a closed kong as `ankan:9999s`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Meld {
    first: Tile,
    kind: MeldKind,
    /// How many of its fives are red.
    reds: u8,
}

impl Meld {
    /// The meld that starts at `first`, with no red five, unless it is a run that would leave its
    /// suit.
    pub fn new(kind: MeldKind, first: Tile) -> Option<Meld> {
        let reds = 0;
        (kind != MeldKind::Chi || first.starts_run()).then_some(Meld { first, kind, reds })
    }

    /// The open meld made of exactly these tiles, if there is one.
    pub fn from_tiles(tiles: &Tiles) -> Option<Meld> {
        let (first, copies) = tiles.kinds().next()?;
        let kind = match copies {
            4 => MeldKind::OpenKan,
            3 => MeldKind::Pon,
            _ => MeldKind::Chi,
        };
        Meld::new(kind, first).filter(|meld| meld.tiles() == *tiles)
    }

    /// The open meld made of exactly these faces, in any order, if there is one.
    pub fn from_faces(faces: &[Face]) -> Option<Meld> {
        let tiles = Tiles::from_tiles(faces.iter().map(|face| face.tile())).ok()?;
        let reds = faces.iter().filter(|face| face.is_red()).count() as u8;
        Meld::from_tiles(&tiles).map(|meld| Meld { reds, ..meld })
    }

    /// The same tiles as a meld of this kind, if they can be one.
    pub fn with_kind(self, kind: MeldKind) -> Option<Meld> {
        let both_kongs = self.kind.size() == 4 && kind.size() == 4;
        (self.kind == kind || both_kongs).then_some(Meld { kind, ..self })
    }

    /// The same meld with this many of its fives red, if it has so many.
    #[inline]
    pub fn with_red_fives(self, reds: u8) -> Option<Meld> {
        let fives = match self.kind {
            MeldKind::Chi => usize::from((3..=5).contains(&self.first.number())),
            kind => kind.size() * usize::from(self.first.is_five()),
        };
        (usize::from(reds) <= fives).then_some(Meld { reds, ..self })
    }

    /// The call that made it.
    pub const fn kind(self) -> MeldKind {
        self.kind
    }

    /// Its lowest tile.
    pub const fn first(self) -> Tile {
        self.first
    }

    /// Its three or four tiles.
    pub fn tiles(self) -> Tiles {
        let mut tiles = Tiles::EMPTY;
        let counts = &mut tiles.0[self.first.index()..];
        match self.kind {
            MeldKind::Chi => counts[..3].fill(1),
            kind => counts[0] = kind.size() as u8,
        }
        tiles
    }

    /// The red fives among its tiles.
    #[inline]
    pub fn reds(self) -> RedFives {
        RedFives::in_suit(self.first.suit(), self.reds)
    }

    /// Its tiles as they look, in the order in which they print.
    pub fn faces(self) -> impl Iterator<Item = Face> {
        self.tiles().faces(self.reds())
    }

    /// Its text with the name of its call, such as `chi:406m`.
    pub fn labelled(self) -> String {
        format!("{}:{}", self.kind, self.tiles().mpsz(self.reds()))
    }
}

impl fmt::Display for Meld {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.kind.is_open() {
            f.pad(&self.tiles().mpsz(self.reds()))
        } else {
            f.pad(&self.labelled())
        }
    }
}

serde_as_text!(MeldKind, Meld);

/// Up to four melds, in the order given from the low end of one word, which is quick to copy and
/// to count. Each has 16 bits: a 1, then its reds, its kind and its first tile, in 3, 2 and 6 bits.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, Debug)]
#[debug("{:?}", Vec::from_iter(self.iter()))]
pub(super) struct Melds(u64);

impl Melds {
    pub const NONE: Melds = Melds(0);

    /// These melds and then `more`.
    #[inline]
    pub fn plus(mut self, more: impl IntoIterator<Item = Meld>) -> Result<Melds, Error> {
        let mut count = self.len();
        for Meld { first, kind, reds } in more {
            let bits = 1 << 11 | u64::from(reds) << 8 | (kind as u64) << 6 | first.index() as u64;
            self.0 |= bits.unbounded_shl(16 * count.min(4) as u32);
            count += 1;
        }
        if count > 4 {
            return Err(Error::TooManyMelds(count));
        }
        Ok(self)
    }

    #[inline]
    pub fn len(self) -> usize {
        4 - self.0.leading_zeros() as usize / 16
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self == Melds::NONE
    }

    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Meld> {
        (0..self.len()).map(move |at| {
            let bits = usize::from((self.0 >> (16 * at)) as u16);
            Meld {
                first: Tile::ALL[bits & 63],
                kind: MeldKind::ALL[bits >> 6 & 3],
                reds: (bits >> 8 & 7) as u8,
            }
        })
    }

    /// All their tiles, if one box can hold them.
    pub fn tiles(self) -> Result<Tiles, Error> {
        (self.iter()).try_fold(Tiles::EMPTY, |all, meld| all.plus(&meld.tiles()))
    }
}
