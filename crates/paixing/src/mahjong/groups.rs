//! Lays a winning hand out in its sets and pairs.

use arrayvec::ArrayVec;
use serde::Serialize;

use super::{Form, Meld, MeldKind, Tile, Tiles};

/// The shape of a [`Group`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum GroupKind {
    /// Three consecutive tiles of one numbered suit.
    Run,
    /// Three of a kind.
    Triplet,
    /// Four of a kind.
    Kong,
    /// Two of a kind.
    Pair,
    /// One of the thirteen orphans.
    Single,
}

/// A set, a pair or a lone orphan in a winning hand.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Group {
    /// Its shape.
    pub kind: GroupKind,
    /// Its tiles, in order.
    pub tiles: ArrayVec<Tile, 4>,
    /// Whether it is one of the player's melds.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub melded: bool,
}

impl Group {
    fn new(kind: GroupKind, first: Tile) -> Group {
        let tiles = match kind {
            GroupKind::Run => Tile::ALL[first.index()..][..3].iter().copied().collect(),
            GroupKind::Kong => [first; 4].into(),
            GroupKind::Triplet => [first; 3].into_iter().collect(),
            GroupKind::Pair => [first; 2].into_iter().collect(),
            GroupKind::Single => [first].into_iter().collect(),
        };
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
            MeldKind::Run => GroupKind::Run,
            MeldKind::Triplet => GroupKind::Triplet,
            MeldKind::Kong => GroupKind::Kong,
        };
        Group {
            melded: true,
            ..Group::new(kind, meld.first())
        }
    }
}

pub(super) type Groups = ArrayVec<Group, 13>;

/// The pairs and singles of a hand that is known to fit one of the two special forms.
pub(super) fn of_special(tiles: &Tiles) -> Groups {
    let kind = |copies| {
        if copies == 2 {
            GroupKind::Pair
        } else {
            GroupKind::Single
        }
    };
    tiles
        .kinds()
        .map(|(tile, copies)| Group::new(kind(copies), tile))
        .collect()
}

/// Splits tiles into `sets` sets, in tile order, and then a pair. Each tile beyond three a set
/// makes one of the sets a kong.
pub(super) fn of_regular(tiles: &Tiles, sets: usize) -> Option<Groups> {
    let kongs = tiles
        .len()
        .checked_sub(3 * sets + 2)
        .filter(|&kongs| kongs <= sets)?;
    let mut groups = Groups::new();
    take_groups(*tiles, 0, kongs, true, &mut groups).then(|| {
        groups.sort_by_key(|group| (group.kind == GroupKind::Pair, group.tiles[0]));
        groups
    })
}

/// The form of a hand beside this many melds, with the larger bonus if it has two, and its groups.
pub(super) fn of_any(tiles: &Tiles, melds: usize) -> Option<(Form, Groups)> {
    match [Form::ThirteenOrphans, Form::SevenPairs]
        .into_iter()
        .find(|form| melds == 0 && form.fits(tiles))
    {
        Some(form) => Some((form, of_special(tiles))),
        None => Some((Form::Regular, of_regular(tiles, 4 - melds)?)),
    }
}

/// Tries each group that the lowest tile could start. There is none below the kind `from`.
fn take_groups(tiles: Tiles, from: usize, kongs: usize, pair: bool, groups: &mut Groups) -> bool {
    let Some(&first) = Tile::ALL[from..].iter().find(|&&tile| tiles[tile] > 0) else {
        return kongs == 0 && !pair;
    };
    let shapes = [
        (GroupKind::Kong, kongs > 0 && tiles[first] == 4),
        (GroupKind::Triplet, tiles[first] >= 3),
        (GroupKind::Run, first.starts_run()),
        (GroupKind::Pair, pair && tiles[first] >= 2),
    ];
    shapes
        .into_iter()
        .filter(|&(_, possible)| possible)
        .any(|(kind, _)| {
            let group = Group::new(kind, first);
            let Some(rest) = group.tiles.iter().copied().try_fold(tiles, Tiles::without) else {
                return false;
            };
            let kongs = kongs - usize::from(kind == GroupKind::Kong);
            let fits = take_groups(
                rest,
                first.index(),
                kongs,
                pair && kind != GroupKind::Pair,
                groups,
            );
            groups.extend(fits.then_some(group));
            fits
        })
}
