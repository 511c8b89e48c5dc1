//! The sets, pairs and singles that a winning hand is made of.

use std::str::FromStr;

use arrayvec::ArrayVec;

use super::{Error, Meld, MeldKind, Tile};
use crate::{named_enum, serde_text::serde_as_text};

named_enum! {
    /// What a [`Group`] is.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
    pub enum GroupKind {
        /// Three consecutive tiles of one numbered suit.
        Run = "run",
        /// Three of a kind.
        Triplet = "triplet",
        /// Four of a kind.
        Kong = "kong",
        /// Two of a kind.
        Pair = "pair",
        /// One of the thirteen orphans.
        Single = "single",
    }
}

impl GroupKind {
    /// How many tiles it has, and how far apart they are in tile order.
    const fn size_and_step(self) -> (usize, usize) {
        match self {
            GroupKind::Run => (3, 1),
            GroupKind::Triplet => (3, 0),
            GroupKind::Kong => (4, 0),
            GroupKind::Pair => (2, 0),
            GroupKind::Single => (1, 0),
        }
    }
}

impl FromStr for GroupKind {
    type Err = Error;

    fn from_str(text: &str) -> Result<GroupKind, Error> {
        let kind = GroupKind::ALL.into_iter().find(|kind| kind.name() == text);
        kind.ok_or_else(|| Error::not_one_of(text, GroupKind::NAMES))
    }
}

serde_as_text!(by_name GroupKind);

/// A set, a pair or a lone orphan in a winning hand.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Group {
    /// What it is.
    pub kind: GroupKind,
    /// Its tiles, in order.
    pub tiles: ArrayVec<Tile, 4>,
    /// Whether it is one of the player's melds.
    pub melded: bool,
}

impl Group {
    #[inline]
    pub(super) fn new(kind: GroupKind, first: Tile) -> Group {
        let (size, step) = kind.size_and_step();
        let mut tiles =
            ArrayVec::from([0, 1, 2, 2].map(|place| Tile::ALL[first.index() + place * step]));
        tiles.truncate(size);
        Group {
            kind,
            tiles,
            melded: false,
        }
    }
}

impl From<Meld> for Group {
    fn from(meld: Meld) -> Group {
        let kind = match meld.kind() {
            MeldKind::Chi => GroupKind::Run,
            MeldKind::Pon => GroupKind::Triplet,
            MeldKind::OpenKan | MeldKind::ClosedKan => GroupKind::Kong,
        };
        Group {
            melded: true,
            ..Group::new(kind, meld.first())
        }
    }
}
