//! What one seat did, and what it may do.

use super::seat::Seat;
use crate::doudizhu::{Cards, Move, Play, Rules, for_each_play};

/// A move, and the seat that makes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Turn {
    /// Who takes it.
    pub seat: Seat,
    /// The play or the pass.
    pub action: Move,
}

impl Turn {
    /// The play, unless it is a pass.
    pub const fn play(self) -> Option<Play> {
        self.action.play()
    }

    /// Whether it doubles the stake, as a bomb or the rocket does.
    pub fn doubles(self) -> bool {
        self.play()
            .is_some_and(|play| play.kind().is_bomb_or_rocket())
    }
}

/// Visits every legal move of a hand that is to beat `table`, or else to lead. The pass is last.
#[inline]
pub(in crate::doudizhu) fn for_each_move(
    hand: Cards,
    table: Option<Play>,
    rules: Rules,
    mut visit: impl FnMut(Move),
) {
    for_each_play(hand, table, rules, |play| visit(play.into()));
    if table.is_some() {
        visit(Move::Pass);
    }
}
