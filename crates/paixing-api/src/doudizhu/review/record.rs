//! A review as JSON, Python and JavaScript have it.

use super::answer::{ReviewAnswer, ReviewedTurn};
use crate::{
    doudizhu::play::TurnRecord,
    record::{each, record, rounded},
};

record! {
    /// A game, turn by turn.
    #[serde(rename = "GameReview")]
    pub struct ReviewRecord from(answer: ReviewAnswer) {
        /// The turns, or those of the one seat that was asked for.
        turns: Vec<ReviewedTurnRecord> = each(answer.listed()),
        /// Whether the landlord wins the deal with open hands and best play, if that was decided.
        landlord_wins: Option<bool> = answer.landlord_wins_at_start,
        /// The number of the last turn at which the open-hand result is proved to have changed.
        turning_point: Option<usize> = answer.turning_point().map(|turn| turn.number),
        /// Whether the open-hand result is known at every turn. If not, the earliest are undecided.
        complete: bool = answer.is_complete(),
    }
}

record! {
    /// One turn. Best, worth and cost are learned estimates, from what the seat could see. The results
    /// with open hands are exact.
    #[serde(rename = "ReviewedTurn")]
    struct ReviewedTurnRecord from(turn: &ReviewedTurn) {
        /// Its place in the game, counting from 1.
        number: usize = turn.number,
        /// What was done, and by whom.
        played: TurnRecord = turn.turn.into(),
        /// What the network would have done.
        best: String = turn.best.to_string(),
        /// The mover's chance of winning after this turn, or its expected points if that is the goal.
        worth: f64 = rounded(turn.worth),
        /// How much less that is than after the best turn.
        cost: f64 = rounded(turn.cost),
        /// Whether the landlord wins after it with open hands and best play, if that was decided.
        landlord_wins: Option<bool> = turn.landlord_wins,
        /// Whether it is proved to have turned an open-hand win for the mover's side into a loss.
        changed: bool = turn.changed,
        /// If so, a turn that would have kept the win.
        winning: Option<String> = turn.winning.map(|claim| claim.to_string()),
    }
}
