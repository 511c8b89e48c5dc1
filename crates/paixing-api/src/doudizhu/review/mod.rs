//! `doudizhu.review`.

mod answer;
mod open_hands;
mod record;

use paixing::doudizhu::{
    self, Preset, Seat, Turn, View,
    player::{Goal, Player},
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{
    game::options::{self, GameOptions, GameOptionsError},
    network::{goals, network, scale},
};
use crate::{Argument, Error, Limits, Question, Watch};
pub use answer::{ReviewAnswer, ReviewedTurn};
pub use record::ReviewRecord;

/// Asks what each turn of a game cost, and where the game was won or lost.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Review {
    /// The deal, the bids and the turns.
    #[serde(flatten)]
    pub game: GameOptions,
    /// List only this seat's turns
    #[schemars(title = "SEAT")]
    pub seat: Option<usize>,
    /// What the cost of a turn is measured in
    #[schemars(schema_with = "goals")]
    pub goal: Goal,
    /// The most seconds to solve the open hands for
    #[schemars(title = "S")]
    pub time_limit: f64,
    /// The most positions to search; unlike a time limit, it stops every run at the same place
    #[schemars(title = "N")]
    pub budget: Option<u64>,
}

impl Default for Review {
    fn default() -> Review {
        Review {
            game: GameOptions::default(),
            seat: None,
            goal: Goal::Win,
            // The first turns of a whole deal often stay undecided, so the limit is usually reached.
            time_limit: 10.0,
            budget: None,
        }
    }
}

impl Review {
    fn limits(&self) -> Limits {
        let Review {
            time_limit, budget, ..
        } = *self;
        Limits { time_limit, budget }
    }
}

impl Question for Review {
    const NAME: &str = "doudizhu.review";
    const ABOUT: &str = "What each turn of a game cost, and where the open-hand result changed";
    const ARGUMENT: Argument = options::HANDS;

    type Checked = (Review, Option<Seat>);
    type Answer = ReviewAnswer;
    type Record = ReviewRecord;
    type Brief = ReviewAnswer;

    fn check(&self) -> Result<Self::Checked, Error> {
        self.game.rules.check(Preset::Standard)?;
        self.limits().check()?;
        Ok((self.clone(), options::seat(self.seat, "seat")?))
    }

    fn answer(
        (review, seat): &Self::Checked,
        hands: &str,
        watch: &mut Watch,
    ) -> Result<ReviewAnswer, Error> {
        let game = review.game.game(hands)?;
        let Some(landlord) = game.landlord().filter(|_| !game.turns().is_empty()) else {
            return Err(Error::at("played")(GameOptionsError::NoTurns));
        };
        let network = network()?;
        let player = Player::new(&network).with_goal(review.goal);
        let bid = game.bid().expect("there is a landlord");
        let mut replay = doudizhu::Game::without_bids(*game.deal(), landlord, game.rules())
            .expect("the game began so");
        let position = |game: &doudizhu::Game| *game.card_play().expect("it has begun").position();
        let (mut turns, mut positions) = (Vec::new(), vec![position(&replay)]);
        for (number, &turn) in (1..).zip(game.turns()) {
            let view = replay.view(turn.seat).expect("it has begun");
            turns.push(rate(player, review.goal, &view, bid, number, turn));
            replay.try_play(turn.action).expect("it was legal before");
            positions.push(position(&replay));
        }
        let landlord_wins_at_start =
            open_hands::solve(&positions, &mut turns, review.limits(), watch);
        Ok(ReviewAnswer {
            game,
            goal: review.goal,
            seat: *seat,
            landlord_wins_at_start,
            turns,
        })
    }

    fn brief(
        options: &Self::Checked,
        hands: &str,
        watch: &mut Watch,
    ) -> Result<ReviewAnswer, Error> {
        Review::answer(options, hands, watch)
    }
}

/// The network's opinion of a turn, from what its seat could see.
fn rate(
    player: Player,
    goal: Goal,
    view: &View,
    bid: u8,
    number: usize,
    turn: Turn,
) -> ReviewedTurn {
    let choices = player.rank(view);
    let played = choices.iter().find(|choice| choice.action == turn.action);
    let (best, played) = (choices[0], *played.expect("the turn is legal"));
    let scale = scale(goal, view, bid);
    let wins_now = goal == Goal::Win && turn.action.cards() == view.hand();
    let (best, worth, cost) = if wins_now {
        (turn.action, 1.0, 0.0)
    } else {
        (best.action, played.worth, best.worth - played.worth)
    };
    ReviewedTurn {
        number,
        turn,
        best: view.name(best),
        worth: scale * worth,
        cost: scale * cost,
        landlord_wins: None,
        changed: false,
        winning: None,
    }
}
