//! A finished set: a run, a triplet or a kong.

use std::fmt;

use serde::{Serialize, Serializer};

use super::{Tile, Tiles};

/// The shape of a set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum MeldKind {
    /// Three consecutive tiles of one numbered suit.
    Run,
    /// Three of a kind.
    Triplet,
    /// Four of a kind.
    Kong,
}

/// A set that is laid on the table and can no longer change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Meld {
    kind: MeldKind,
    first: Tile,
}

impl Meld {
    /// The meld that starts at `first`, unless it is a run that would leave its suit.
    pub fn new(kind: MeldKind, first: Tile) -> Option<Meld> {
        (kind != MeldKind::Run || first.starts_run()).then_some(Meld { kind, first })
    }

    /// The meld made of exactly these tiles, if there is one.
    pub fn from_tiles(tiles: &Tiles) -> Option<Meld> {
        let (first, copies) = tiles.kinds().next()?;
        let kind = match copies {
            4 => MeldKind::Kong,
            3 => MeldKind::Triplet,
            _ => MeldKind::Run,
        };
        Meld::new(kind, first).filter(|meld| meld.tiles() == *tiles)
    }

    /// Its shape.
    pub fn kind(self) -> MeldKind {
        self.kind
    }

    /// Its lowest tile.
    pub fn first(self) -> Tile {
        self.first
    }

    /// Its three or four tiles.
    pub fn tiles(self) -> Tiles {
        let mut tiles = Tiles::EMPTY;
        let counts = &mut tiles.0[self.first.index()..];
        match self.kind {
            MeldKind::Run => counts[..3].fill(1),
            MeldKind::Triplet => counts[0] = 3,
            MeldKind::Kong => counts[0] = 4,
        }
        tiles
    }
}

impl fmt::Display for Meld {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.tiles().fmt(f)
    }
}

impl Serialize for Meld {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.tiles().serialize(serializer)
    }
}
