//! A review as JSON, Python and JavaScript have it.

use schemars::JsonSchema;
use serde::Serialize;

use super::answer::{ReviewAnswer, ReviewedTurn};
use crate::{
    doudizhu::play::TurnRecord,
    record::{each, rounded},
};

/// A game, turn by turn.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[serde(rename = "GameReview")]
pub struct ReviewRecord {
    /// The turns, or those of the one seat that was asked for.
    turns: Vec<ReviewedTurnRecord>,
    /// Whether the landlord wins the deal with open hands and best play, if that was decided.
    landlord_wins: Option<bool>,
    /// The number of the last turn at which the open-hand result is proved to have changed.
    turning_point: Option<usize>,
    /// Whether the open-hand result is known at every turn. If not, the earliest are undecided.
    complete: bool,
}

/// One turn. Best, worth and cost are learned estimates, from what the seat could see. The results
/// with open hands are exact.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[serde(rename = "ReviewedTurn")]
struct ReviewedTurnRecord {
    /// Its place in the game, counting from 1.
    number: usize,
    /// What was done, and by whom.
    played: TurnRecord,
    /// What the network would have done.
    best: String,
    /// The mover's chance of winning after this turn, or its expected points if that is the goal.
    worth: f64,
    /// How much less that is than after the best turn.
    cost: f64,
    /// Whether the landlord wins after it with open hands and best play, if that was decided.
    landlord_wins: Option<bool>,
    /// Whether it is proved to have turned an open-hand win for the mover's side into a loss.
    changed: bool,
    /// If so, a turn that would have kept the win.
    winning: Option<String>,
}

impl From<ReviewAnswer> for ReviewRecord {
    fn from(answer: ReviewAnswer) -> ReviewRecord {
        ReviewRecord {
            turns: each(answer.listed().copied()),
            landlord_wins: answer.landlord_wins_at_start,
            turning_point: answer.turning_point().map(|turn| turn.number),
            complete: answer.is_complete(),
        }
    }
}

impl From<ReviewedTurn> for ReviewedTurnRecord {
    fn from(turn: ReviewedTurn) -> ReviewedTurnRecord {
        ReviewedTurnRecord {
            number: turn.number,
            played: turn.turn.into(),
            best: turn.best.to_string(),
            worth: rounded(turn.worth),
            cost: rounded(turn.cost),
            landlord_wins: turn.landlord_wins,
            changed: turn.changed,
            winning: turn.winning.map(|claim| claim.to_string()),
        }
    }
}
