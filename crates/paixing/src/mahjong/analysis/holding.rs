//! Shanten and acceptance of a hand, over all three forms.

use arrayvec::ArrayVec;

use super::{
    Acceptance, Error, Kinds, layout::goal, melded, outline::Outline, regular::Regular,
    special::Special,
};
use crate::mahjong::{KINDS, Players, Position, Tile, Tiles, packed::PackedCounts};

/// A hand of 3k+1 or 3k+2 tiles, at most 14, with what its melds take out of the game.
///
/// Nothing here allocates.
///
/// ```
/// use paixing::mahjong::{Players, analysis::Holding};
///
/// let hand = Holding::new(&"123456789m3477s".parse()?, Players::Four)?;
/// assert_eq!(hand.shanten(), 0);
/// assert_eq!(format!("{:?}", hand.acceptance().kinds), "{2s, 5s}");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Holding {
    pub(super) held: Tiles,
    pub(super) melded: Tiles,
    pub(crate) regular: Regular,
    /// `None` unless 13 or 14 tiles are in hand.
    pub(crate) special: Option<Special>,
    pub(super) has_melds: bool,
    size: u8,
}

/// The shanten for each form on its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Forms {
    /// Sets and a pair.
    pub regular: i8,
    /// `None` unless 13 or 14 tiles are in hand.
    pub seven_pairs: Option<i8>,
    /// `None` unless 13 or 14 tiles are in hand.
    pub thirteen_orphans: Option<i8>,
}

impl Holding {
    /// A hand whose melds, if it has any, are not known.
    ///
    /// # Errors
    ///
    /// If it has 3k tiles or more than 14, or a tile that the game is played without.
    #[inline(always)]
    pub fn new(held: &Tiles, players: Players) -> Result<Holding, Error> {
        Holding::from_counts(held.counts(), players)
    }

    /// The same from the copies of each kind: the fastest way in from an array.
    ///
    /// # Errors
    ///
    /// As for [`Holding::new`], and if any count is over four.
    #[inline(always)]
    pub fn from_counts(counts: &[u8; KINDS], players: Players) -> Result<Holding, Error> {
        let words = PackedCounts::new(counts);
        if words.has_fifth() || (players == Players::Three && counts[1..8] != [0; 7]) {
            return Err(fault(counts, players));
        }
        let size = words.sum();
        if size > 14 || size.is_multiple_of(3) {
            return Err(fault(counts, players));
        }
        Ok(Holding {
            held: Tiles(*counts),
            melded: Tiles::EMPTY,
            regular: Regular::new(words, goal(usize::from(size / 3), 1), players),
            special: if size >= 13 {
                Some(Special::new(words))
            } else {
                None
            },
            has_melds: false,
            size,
        })
    }

    /// The hand and melds of a position.
    ///
    /// # Errors
    ///
    /// [`Error::BadSize`] if the hand has 3k tiles.
    #[inline(always)]
    pub fn of(position: &Position) -> Result<Holding, Error> {
        let hand = Holding::new(position.held(), position.players())?;
        Ok(Holding {
            melded: *position.melded(),
            has_melds: position.melds().next().is_some(),
            ..hand
        })
    }

    /// Whether it has 3k+2 tiles, so that a discard comes before the next draw.
    #[inline]
    pub fn must_discard(&self) -> bool {
        self.size % 3 == 2
    }

    /// One less than the tiles missing from the nearest winning hand: -1 has won, 0 is ready.
    #[inline(always)]
    pub fn shanten(&self) -> i8 {
        let Forms {
            regular,
            seven_pairs,
            thirteen_orphans,
        } = self.forms();
        regular
            .min(seven_pairs.unwrap_or(regular))
            .min(thirteen_orphans.unwrap_or(regular))
    }

    /// The shanten for each form.
    #[inline(always)]
    pub fn forms(&self) -> Forms {
        Forms {
            regular: if self.has_melds {
                self.beside_melds().shanten
            } else {
                self.regular.shanten()
            },
            seven_pairs: self
                .special
                .map(|special| special.seven_pairs(self.game()).shanten),
            thirteen_orphans: self
                .special
                .map(|special| special.thirteen_orphans().shanten),
        }
    }

    /// The shanten, and the kinds that lower it.
    #[inline(always)]
    pub fn acceptance(&self) -> Acceptance {
        if self.has_melds {
            self.beside_melds()
        } else {
            self.outline().acceptance()
        }
    }

    /// Each kind that can be discarded, in tile order, with the acceptance of the tiles left.
    /// A hand of 3k+1 tiles has no discards.
    #[inline]
    pub fn discards(&self) -> ArrayVec<(Tile, Acceptance), 14> {
        let mut discards = ArrayVec::new();
        self.list_discards(&mut discards);
        discards
    }

    /// [`Holding::discards`] in place, which spares a copy of the list.
    pub(super) fn list_discards(&self, discards: &mut ArrayVec<(Tile, Acceptance), 14>) {
        let (outline, held) = (self.outline(), Kinds::with_at_least(1, &self.held));
        for tile in held.when(self.must_discard()).iter() {
            let after = if self.has_melds {
                self.without(tile).beside_melds()
            } else {
                outline.without(tile, self.held[tile]).acceptance()
            };
            discards.push((tile, after));
        }
    }

    /// Other tiles beside the same melds.
    pub(super) fn instead(&self, held: Tiles) -> Holding {
        let hand = Holding::new(&held, self.regular.players).expect("draws and discards alternate");
        Holding {
            melded: self.melded,
            has_melds: self.has_melds,
            ..hand
        }
    }

    /// The hand of 3k+1 tiles that discarding a held tile leaves.
    pub(super) fn without(&self, tile: Tile) -> Holding {
        self.instead(self.held.without(tile).expect("a discard is held"))
    }

    /// The hand of 3k+2 tiles that drawing an unseen tile makes.
    pub(super) fn with(&self, tile: Tile) -> Holding {
        self.instead(self.held.with(tile).expect("a draw is unseen"))
    }

    #[inline(always)]
    pub(super) fn outline(&self) -> Outline {
        Outline {
            regular: self.regular,
            special: self.special,
            fours: Kinds::with_at_least(4, &self.held),
            game: self.game(),
        }
    }

    /// The tables do not know that melded copies cannot be drawn. That matters only if one of their
    /// nearest winning hands has more of a kind than the melds leave. It has just when every further
    /// copy, up to the first that is melded, would bring the hand a step nearer.
    fn beside_melds(self) -> Acceptance {
        let by_tables = self.outline().acceptance();
        let needs_melded = |tile| {
            let copies = 5 - self.melded[tile] - self.held[tile];
            self.regular.with(tile, copies).shanten() == by_tables.shanten - copies as i8
        };
        let melded = Kinds::with_at_least(1, &self.melded);
        if (melded & by_tables.kinds).iter().any(needs_melded) {
            melded::acceptance(&self.regular, &self.held, &self.melded)
        } else {
            by_tables
        }
    }

    /// The kinds that the game is played with.
    #[inline]
    pub(crate) fn game(&self) -> Kinds {
        Kinds::ALL - Kinds(0b0_1111_1110).when(self.regular.players == Players::Three)
    }
}

/// Why these counts are not a hand.
#[cold]
fn fault(counts: &[u8; KINDS], players: Players) -> Error {
    let position = Tiles::from_counts(*counts)
        .and_then(|held| Position::new(held, &[], Tiles::EMPTY, players));
    position.map_or_else(Error::Tiles, |position| {
        Error::BadSize(position.held().len())
    })
}
