//! `doudizhu.split`.

use paixing::doudizhu::{Play, Preset, Rules, fewest_plays, split};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{PlayRecord, RuleOptions, play::HAND};
use crate::{
    Argument, Error, Question, Watch,
    record::{each, record},
};

/// Asks for the fewest plays that empty a hand.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Split {
    /// The rules.
    #[serde(flatten)]
    pub rules: RuleOptions,
}

impl Question for Split {
    const NAME: &str = "doudizhu.split";
    const ABOUT: &str = "The fewest plays that empty a hand, and the plays";
    const ARGUMENT: Argument = HAND;
    const POSITIONAL: &[&str] = &["rules"];

    type Checked = Rules;
    type Answer = Vec<Play>;
    type Record = SplitRecord;
    type Brief = u8;

    fn check(&self) -> Result<Rules, Error> {
        self.rules.check(Preset::Standard)
    }

    fn answer(rules: &Rules, hand: &str, _: &mut Watch) -> Result<Vec<Play>, Error> {
        Ok(split(hand.parse().map_err(Error::at("hand"))?, *rules))
    }

    #[inline]
    fn brief(rules: &Rules, hand: &str, _: &mut Watch) -> Result<u8, Error> {
        let hand = hand.parse().map_err(Error::at("hand"))?;
        Ok(fewest_plays(hand, *rules))
    }
}

record! {
    /// The fewest plays that empty a hand.
    #[serde(rename = "Split")]
    pub struct SplitRecord from(plays: Vec<Play>) {
        /// How many plays it takes.
        count: usize = plays.len(),
        /// The plays: chains first, then sets from large to small, then bombs.
        plays: Vec<PlayRecord> = each(plays),
    }
}
