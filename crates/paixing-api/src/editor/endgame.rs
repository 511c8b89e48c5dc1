//! An endgame as it stands, which a page can show while the search is still running.

use paixing::doudizhu::{Cards, Position, Seat, Turn};
use schemars::JsonSchema;
use serde::Serialize;

use crate::{doudizhu::TurnRecord, record::each};

/// An endgame after the turns that were played.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Board {
    /// The cards that each seat has left.
    hands: Vec<String>,
    /// The first seat and its partner.
    ours: Vec<usize>,
    /// The seat to move, unless the game is over.
    turn: Option<usize>,
    /// The seat that has gone out.
    winner: Option<usize>,
    /// The turns taken so far.
    played: Vec<TurnRecord>,
}

/// A legal turn.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Choice {
    /// Its text among the turns played.
    name: String,
    /// The turn itself.
    turn: TurnRecord,
}

/// A position, and the turns that led there.
pub fn board((position, played): (Position, Vec<Turn>)) -> Board {
    let ours = position.seats().filter(|&seat| position.is_ours(seat));
    Board {
        hands: position.hands().iter().map(Cards::to_string).collect(),
        ours: ours.map(Seat::number).collect(),
        turn: position.mover().map(Seat::number),
        winner: position.winner().map(Seat::number),
        played: each(played),
    }
}

/// Every legal turn of the seat to move: the pass, then kind by kind.
pub fn choices(position: &Position) -> Vec<Choice> {
    let mut moves = position.legal_moves();
    let passes = usize::from(moves.last().is_some_and(|last| last.play().is_none()));
    moves.rotate_right(passes);
    let choice = |action| {
        let turn = Turn {
            seat: position.mover()?,
            action,
        }
        .into();
        Some(Choice {
            name: position.name(action).to_string(),
            turn,
        })
    };
    moves.into_iter().filter_map(choice).collect()
}
