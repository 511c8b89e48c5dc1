//! The answer of `advise`, and its record.

use paixing::doudizhu::{
    Cards, Claim, Move, Play, Role, View,
    player::{Advice, Choice, Goal, Holding},
};
use schemars::JsonSchema;
use serde::Serialize;

use crate::{doudizhu::network::scale, record::rounded};

/// The advice, and what it was given for.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct AdviceAnswer {
    /// The moves, and what the others probably hold.
    pub advice: Advice,
    /// What the seat knows.
    pub view: View,
    /// What it plays for.
    pub goal: Goal,
    /// The winning bid.
    pub bid: u8,
}

impl AdviceAnswer {
    /// The best turn, as `played` takes it.
    pub fn best(&self) -> Claim {
        self.view.name(self.advice.choices[0].action)
    }

    /// The chance of winning after a choice, or the seat's expected points if those are the goal.
    pub fn figure(&self, choice: &Choice) -> f32 {
        choice.worth * scale(self.goal, &self.view, self.bid)
    }
}

/// What to play. Its chances and points are learned estimates, and only certain is proved.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[serde(rename = "Advice")]
#[schemars(extend("items" = "plays"))]
pub struct AdviceRecord {
    /// The best turn, as played takes it.
    advice: String,
    /// Every legal turn, best first.
    plays: Vec<RatedTurnRecord>,
    /// The cards of the other two seats together.
    #[schemars(with = "String")]
    unseen: Cards,
    /// Your role: landlord, after or before.
    #[schemars(with = "String")]
    role: Role,
    /// What the next seat probably holds, and then the previous seat.
    others: Vec<HoldingRecord>,
    /// How many deals the search played out.
    deals: usize,
}

/// A legal turn, and what it is worth.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[serde(rename = "RatedTurn")]
#[schemars(extend("extends" = "Play"))]
struct RatedTurnRecord {
    /// All its cards, or pass.
    cards: String,
    /// The kind of the play, or pass.
    kind: &'static str,
    /// Its cards less the kickers.
    #[schemars(with = "String")]
    body: Cards,
    /// If the goal is win, the chance that your side wins after it.
    #[serde(skip_serializing_if = "Option::is_none")]
    win: Option<f64>,
    /// If the goal is points, those that you can expect from the game after it.
    #[serde(skip_serializing_if = "Option::is_none")]
    points: Option<f64>,
    /// Whether it is proved to win, however the unseen cards lie and whatever the others play.
    certain: bool,
}

/// What another seat probably holds.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[serde(rename = "Holding")]
struct HoldingRecord {
    /// Its role.
    #[schemars(with = "String")]
    role: Role,
    /// How many cards it holds.
    holds: usize,
    /// The likeliest of its hands, which is seldom right in full while it has many cards.
    #[schemars(with = "String")]
    likeliest: Cards,
    /// For each rank from 3 to the big joker, how many it holds on average.
    expected: Vec<f64>,
    /// For each rank, the chance that it holds at least one.
    chances: Vec<f64>,
}

impl From<AdviceAnswer> for AdviceRecord {
    fn from(answer: AdviceAnswer) -> AdviceRecord {
        let (advice, view) = (&answer.advice, &answer.view);
        let turn = |choice: &Choice| {
            let (play, figure) = (choice.action.play(), rounded(answer.figure(choice)));
            RatedTurnRecord {
                cards: play.map_or_else(|| Move::Pass.to_string(), |play| play.to_string()),
                kind: play.map_or("pass", |play| play.kind().name()),
                body: play.map_or(Cards::EMPTY, Play::body),
                win: (answer.goal == Goal::Win).then_some(figure),
                points: (answer.goal == Goal::Points).then_some(figure),
                certain: choice.is_certain,
            }
        };
        let holding = |holding: &Holding| HoldingRecord {
            role: Role::of(holding.seat, view.landlord()),
            holds: view.holds(holding.seat),
            likeliest: holding.likeliest,
            expected: holding.expected().map(rounded).into(),
            chances: holding.counts.map(|counts| rounded(1.0 - counts[0])).into(),
        };
        AdviceRecord {
            advice: answer.best().to_string(),
            plays: advice.choices.iter().map(turn).collect(),
            unseen: view.unseen(),
            role: view.role(),
            others: advice.others.iter().map(holding).collect(),
            deals: advice.deals,
        }
    }
}
