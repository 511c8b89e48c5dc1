//! The answer of `advise`, and its record.

use paixing::doudizhu::{
    Cards, Claim, Move, Play, Role, View,
    player::{Advice, Choice, Goal, Holding},
};

use crate::{
    doudizhu::network::scale,
    record::{record, rounded},
};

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

record! {
    /// What to play. Its chances and points are learned estimates, and only certain is proved.
    #[serde(rename = "Advice")]
    #[schemars(extend("items" = "plays"))]
    pub struct AdviceRecord from(answer: AdviceAnswer) {
        let (advice, view) = (&answer.advice, &answer.view);
        let turn = |choice| RatedTurnRecord::new(choice, answer.goal, answer.figure(choice));
        let holding = |holding| HoldingRecord::new(holding, view);

        /// The best turn, as played takes it.
        advice: String = answer.best().to_string(),
        /// Every legal turn, best first.
        plays: Vec<RatedTurnRecord> = advice.choices.iter().map(turn).collect(),
        /// The cards of the other two seats together.
        #[schemars(with = "String")]
        unseen: Cards = view.unseen(),
        /// Your role: landlord, after or before.
        #[schemars(with = "String")]
        role: Role = view.role(),
        /// What the next seat probably holds, and then the previous seat.
        others: Vec<HoldingRecord> = advice.others.iter().map(holding).collect(),
        /// How many deals the search played out.
        deals: usize = advice.deals,
    }
}

record! {
    /// A legal turn, and what it is worth.
    #[serde(rename = "RatedTurn")]
    #[schemars(extend("extends" = "Play"))]
    struct RatedTurnRecord new(choice: &Choice, goal: Goal, figure: f32) {
        let play = choice.action.play();

        /// All its cards, or pass.
        cards: String = play.map_or_else(|| Move::Pass.to_string(), |play| play.to_string()),
        /// The kind of the play, or pass.
        kind: &'static str = play.map_or("pass", |play| play.kind().name()),
        /// Its cards less the kickers.
        #[schemars(with = "String")]
        body: Cards = play.map_or(Cards::EMPTY, Play::body),
        /// If the goal is win, the chance that your side wins after it.
        #[serde(skip_serializing_if = "Option::is_none")]
        win: Option<f64> = (goal == Goal::Win).then(|| rounded(figure)),
        /// If the goal is points, those that you can expect from the game after it.
        #[serde(skip_serializing_if = "Option::is_none")]
        points: Option<f64> = (goal == Goal::Points).then(|| rounded(figure)),
        /// Whether it is proved to win, however the unseen cards lie and whatever the others play.
        certain: bool = choice.is_certain,
    }
}

record! {
    /// What another seat probably holds.
    #[serde(rename = "Holding")]
    struct HoldingRecord new(holding: &Holding, view: &View) {
        /// Its role.
        #[schemars(with = "String")]
        role: Role = Role::of(holding.seat, view.landlord()),
        /// How many cards it holds.
        holds: usize = view.holds(holding.seat),
        /// The likeliest of its hands, which is seldom right in full while it has many cards.
        #[schemars(with = "String")]
        likeliest: Cards = holding.likeliest,
        /// For each rank from 3 to the big joker, how many it holds on average.
        expected: Vec<f64> = holding.expected().map(rounded).into(),
        /// For each rank, the chance that it holds at least one.
        chances: Vec<f64> = holding.counts.map(|counts| rounded(1.0 - counts[0])).into(),
    }
}
