//! Keeps count of tiles: those in a hand, and those that have not yet been seen.

use std::iter;

use arrayvec::ArrayVec;

use super::Foul;
use crate::{
    mahjong::{Face, KINDS, Tile, Tiles},
    riichi::Rules,
};

/// Copies of each kind, red ones included, and then the red ones of each suit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Copies {
    kinds: [u8; KINDS],
    reds: [u8; 4],
}

impl Copies {
    #[inline]
    fn remove(&mut self, face: Face) {
        self.kinds[face.tile().index()] -= 1;
        if face.is_red() {
            self.reds[face.tile().suit() as usize] -= 1;
        }
    }
}

/// The tiles of the game that have not been seen in any hand or on the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Unseen(Copies);

impl Unseen {
    pub fn all(rules: &Rules) -> Unseen {
        let [characters, dots, bamboo] = rules.red_fives;
        Unseen(Copies {
            kinds: *rules.players.tiles().counts(),
            reds: [characters, dots, bamboo, 0],
        })
    }

    #[inline]
    pub fn check(&self, face: Face) -> Result<(), Foul> {
        let tile = face.tile();
        let has_red = || self.0.reds[tile.suit() as usize] > 0;
        if self.0.kinds[tile.index()] > 0 && (!face.is_red() || has_red()) {
            Ok(())
        } else {
            Err(Foul::NoCopyLeft(face))
        }
    }

    #[inline]
    pub fn see(&mut self, face: Face) -> Result<(), Foul> {
        self.check(face).map(|()| self.0.remove(face))
    }
}

/// A hand's concealed tiles, some or all of which may be hidden from us.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Concealed {
    known: Copies,
    hidden: u8,
}

impl Concealed {
    pub const EMPTY: Concealed = Concealed {
        known: Copies {
            kinds: [0; KINDS],
            reds: [0; 4],
        },
        hidden: 0,
    };

    /// Adds a tile that has been counted as seen, or a hidden one.
    #[inline]
    pub fn add(&mut self, tile: Option<Face>) {
        let Some(face) = tile else {
            self.hidden += 1;
            return;
        };
        self.known.kinds[face.tile().index()] += 1;
        if face.is_red() {
            self.known.reds[face.tile().suit() as usize] += 1;
        }
    }

    /// How many of the known tiles look so.
    #[inline]
    pub fn copies(&self, face: Face) -> u8 {
        let tile = face.tile();
        let reds = self.known.reds[tile.suit() as usize] * u8::from(tile.is_five());
        if face.is_red() {
            reds
        } else {
            self.known.kinds[tile.index()] - reds
        }
    }

    /// Takes a tile out. If it is not among the known ones it must be a hidden one, now seen.
    #[inline]
    pub fn give(&mut self, face: Face, unseen: &mut Unseen) -> Result<(), Foul> {
        if self.copies(face) > 0 {
            self.known.remove(face);
        } else if self.hidden > 0 {
            unseen.see(face)?;
            self.hidden -= 1;
        } else {
            return Err(Foul::NotHeld(face));
        }
        Ok(())
    }

    /// What is left once these tiles have been given.
    pub fn without(mut self, faces: &[Face], mut unseen: Unseen) -> Result<Concealed, Foul> {
        (faces.iter()).try_for_each(|&face| self.give(face, &mut unseen))?;
        Ok(self)
    }

    /// The tiles, if none is hidden.
    #[inline]
    pub fn tiles(&self) -> Option<Tiles> {
        Tiles::from_counts(self.known.kinds)
            .ok()
            .filter(|_| self.hidden == 0)
    }

    /// The known tiles as they look, in order.
    pub fn faces(&self) -> ArrayVec<Face, 14> {
        let mut faces = ArrayVec::new();
        let kinds = Tiles::from_counts(self.known.kinds).unwrap_or_default();
        for (tile, _) in kinds.kinds() {
            for face in looks(tile) {
                faces.extend(iter::repeat_n(face, self.copies(face).into()));
            }
        }
        faces
    }
}

/// The plain copy of a kind, and the red one if it is a five.
pub(super) fn looks(tile: Tile) -> impl Iterator<Item = Face> + Clone {
    iter::once(tile.into()).chain(Face::red(tile))
}
