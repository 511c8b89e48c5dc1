//! `doudizhu.classify`.

use paixing::doudizhu::{Foul, Move, Referee, Rule, Ruling};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{PlayRecord, RuleOptions};
use crate::{
    Argument, CardsText, Error, Notation, Question, TurnText, Watch,
    record::{each, record},
};

/// Asks the referee about a play.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Classify {
    /// The hand that it must come from
    pub hand: Option<CardsText>,
    /// The play that it must beat
    #[schemars(title = "PLAY")]
    pub after: TurnText,
    /// The rules.
    #[serde(flatten)]
    pub rules: RuleOptions,
}

impl Question for Classify {
    const NAME: &str = "doudizhu.classify";
    const ABOUT: &str = "What a play is, and whether it may be played";
    const ARGUMENT: Argument = Argument {
        key: "play",
        notation: Notation::Turn,
        help: "Cards, or KIND:CARDS to pick one reading of them",
        is_required: true,
    };

    type Checked = Referee;
    type Answer = Ruling;
    type Record = ClassificationRecord;
    type Brief = Result<Move, Foul>;

    fn check(&self) -> Result<Referee, Error> {
        let (referee, _) = self.rules.referee(&self.after)?;
        let Some(hand) = &self.hand else {
            return Ok(referee);
        };
        let hand = hand.parse().map_err(Error::at("hand"))?;
        referee.holding(hand).map_err(Error::at("hand"))
    }

    fn answer(referee: &Referee, play: &str, _: &mut Watch) -> Result<Ruling, Error> {
        Ok(referee.ruling(play.parse().map_err(Error::at("play"))?))
    }

    fn brief(referee: &Referee, play: &str, _: &mut Watch) -> Result<Self::Brief, Error> {
        Ok(referee.judge(play.parse().map_err(Error::at("play"))?))
    }
}

record! {
    /// What some cards are, and whether they may be played.
    #[serde(rename = "Classification")]
    #[schemars(extend("truth" = "legal"))]
    pub struct ClassificationRecord from(ruling: Ruling) {
        let foul = ruling.outcome.err();

        /// Whether they may be played.
        legal: bool = foul.is_none(),
        /// What they can be read as, beginning with the reading that is played.
        readings: Vec<PlayRecord> = each(ruling.readings),
        /// Why they may not be played, in English.
        #[serde(skip_serializing_if = "Option::is_none")]
        reason: Option<String> = foul.as_ref().map(Foul::to_string),
        /// The kinds and switches that would make them legal.
        #[serde(skip_serializing_if = "Vec::is_empty")]
        needs: Vec<&'static str> = foul.iter().flat_map(Foul::needs).map(Rule::name).collect(),
    }
}
