//! The turn that last won for a hand facing a play, whatever the other hands were.
//!
//! It is likely to win again, and a side that keeps to its habits leads the search into positions
//! that it already knows. Only the order of turns depends on this, so hashes are enough.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use super::node::Node;
use crate::doudizhu::Play;

const PLACES: usize = 1 << 12;

/// A hand and the play that it faces, hashed.
#[derive(Clone, Copy)]
pub(super) struct Situation(u64);

impl Situation {
    #[inline]
    pub fn of(node: &Node) -> Situation {
        Situation(FxBuildHasher.hash_one((node.hand(), node.owner, node.table)))
    }

    #[inline]
    fn place(self) -> usize {
        self.0 as usize % PLACES
    }

    #[inline]
    fn mark(self, turn: Option<Play>) -> u16 {
        FxBuildHasher.hash_one((self.0, turn.map_or(0, |play| play.cards.0))) as u16
    }
}

pub(super) struct Habits(Box<[u16; PLACES]>);

impl Habits {
    pub fn new() -> Habits {
        Habits(Box::new([0; PLACES]))
    }

    #[inline]
    pub fn has(&self, situation: Situation, turn: Option<Play>) -> bool {
        self.0[situation.place()] == situation.mark(turn)
    }

    #[inline]
    pub fn learn(&mut self, situation: Situation, turn: Option<Play>) {
        self.0[situation.place()] = situation.mark(turn);
    }
}
