//! `doudizhu.advise`.

mod answer;
mod error;
mod sight;

use paixing::doudizhu::{
    Bids, Claim, Preset, Rules,
    player::{Goal, Player, Think},
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{
    RuleOptions,
    network::{goals, network},
    play::HAND,
};
use crate::{Argument, Error, Limits, Question, Watch};
pub use answer::{AdviceAnswer, AdviceRecord};
pub use error::AdviseError;
pub use sight::Sight;

/// Asks what to play when the other hands are hidden.
///
/// ```
/// # #[cfg(feature = "weights")] {
/// use paixing_api::{Question, TurnsText, doudizhu::{Advise, Sight}};
///
/// let played = TurnsText(["4", "6", "K", "A"].map(Into::into).into());
/// let sight = Sight { played, ..Sight::default() };
/// let answer = Advise { sight, ..Advise::default() }.ask("3456777899JAA22R")?;
/// assert_eq!(answer.best().to_string(), "2");
/// # }
/// # Ok::<(), paixing_api::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Advise {
    /// What has been seen of the game.
    #[serde(flatten)]
    pub sight: Sight,
    /// What to play for
    #[schemars(schema_with = "goals")]
    pub goal: Goal,
    /// The winning bid, by which the points are multiplied
    #[schemars(title = "N")]
    pub bid: u64,
    /// Search for about this many seconds; it sets an amount of work, so the answer is repeatable
    #[schemars(title = "S")]
    pub think: f64,
    /// The most positions to search, instead of or as well as think
    #[schemars(title = "N")]
    pub budget: Option<u64>,
    /// The seed of the deals that the search samples
    #[schemars(title = "N")]
    pub seed: u64,
    /// The rules.
    #[serde(flatten)]
    pub rules: RuleOptions,
}

impl Default for Advise {
    fn default() -> Advise {
        Advise {
            sight: Sight::default(),
            goal: Goal::Win,
            bid: 1,
            think: 0.0,
            budget: None,
            seed: 0,
            rules: RuleOptions::default(),
        }
    }
}

impl Question for Advise {
    const NAME: &str = "doudizhu.advise";
    const ABOUT: &str = "What to play when the other hands are hidden (learned, not exact)";
    const ARGUMENT: Argument = HAND;
    const POSITIONAL: &[&str] = &["played"];

    type Checked = (Advise, Rules, Think);
    type Answer = AdviceAnswer;
    type Record = AdviceRecord;
    type Brief = Claim;

    fn check(&self) -> Result<Self::Checked, Error> {
        if !(0.0..=Think::MOST_SECONDS).contains(&self.think) {
            return Err(Error::at("think")(AdviseError::BadThink(self.think)));
        }
        if !(1..=Bids::MOST.into()).contains(&self.bid) {
            return Err(Error::at("bid")(AdviseError::BadBid(self.bid)));
        }
        let budgeted = self
            .budget
            .map(|budget| budget as f64 / Think::POSITIONS_A_SECOND);
        let seconds = match budgeted {
            Some(seconds) if self.think > 0.0 => seconds.min(self.think),
            _ => budgeted.unwrap_or(self.think),
        };
        let think = Think {
            seconds,
            seed: self.seed,
        };
        Ok((self.clone(), self.rules.check(Preset::Standard)?, think))
    }

    fn answer(
        (options, rules, think): &Self::Checked,
        hand: &str,
        watch: &mut Watch,
    ) -> Result<AdviceAnswer, Error> {
        let (view, goal) = (options.sight.view(hand, *rules)?, options.goal);
        let network = network()?;
        let player = Player::new(&network).with_goal(goal);
        let advice = watch.search(Limits::NONE, |control| {
            player.advise(&view, *think, control)
        });
        Ok(AdviceAnswer {
            advice: advice.expect("the view is of the seat to move"),
            view,
            goal,
            bid: options.bid as u8,
        })
    }

    fn brief(options: &Self::Checked, hand: &str, watch: &mut Watch) -> Result<Claim, Error> {
        Ok(Advise::answer(options, hand, watch)?.best())
    }
}
