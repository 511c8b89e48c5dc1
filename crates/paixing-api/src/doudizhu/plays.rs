//! `doudizhu.plays`.

use paixing::doudizhu::{Cards, Hint, Kind, Referee, SuitedCards, hints};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{RuleOptions, play::HAND};
use crate::{
    Argument, Error, Question, TurnText, Watch,
    record::{each, record},
};

/// A hand of more cards than this, which no real game has, may take a good part of a second.
const QUICK_CARDS: usize = 25;

/// Asks for the legal plays of a hand.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Plays {
    /// The play to beat; without one, you lead
    #[schemars(title = "PLAY")]
    pub after: TurnText,
    /// The rules.
    #[serde(flatten)]
    pub rules: RuleOptions,
}

impl Question for Plays {
    const NAME: &str = "doudizhu.plays";
    const ABOUT: &str = "The legal plays, each with the fewest plays left after it";
    const ARGUMENT: Argument = HAND;
    const POSITIONAL: &[&str] = &["after"];

    type Checked = Referee;
    type Answer = Vec<Hint>;
    type Record = PlaysRecord;
    type Brief = Vec<Hint>;

    fn check(&self) -> Result<Referee, Error> {
        Ok(self.rules.referee(&self.after)?.0)
    }

    fn answer(referee: &Referee, hand: &str, watch: &mut Watch) -> Result<Vec<Hint>, Error> {
        let hand: SuitedCards = hand.parse().map_err(Error::at("hand"))?;
        referee.holding(hand).map_err(Error::at("hand"))?;
        if hand.cards().len() > QUICK_CARDS {
            let _ = watch.report(0);
        }
        Ok(hints(hand.cards(), referee.table(), referee.rules()))
    }

    fn brief(referee: &Referee, hand: &str, watch: &mut Watch) -> Result<Vec<Hint>, Error> {
        Plays::answer(referee, hand, watch)
    }
}

record! {
    /// The legal plays of a hand.
    #[serde(rename = "Plays")]
    #[schemars(extend("items" = "plays"))]
    pub struct PlaysRecord from(hints: Vec<Hint>) {
        /// The plays, best first and without the pass.
        plays: Vec<HintRecord> = each(hints),
    }
}

record! {
    /// A legal play, and what it leaves.
    #[serde(rename = "Hint")]
    #[schemars(extend("extends" = "Play"))]
    struct HintRecord from(hint: Hint) {
        /// Its kind.
        #[schemars(with = "String")]
        kind: Kind = hint.play.kind(),
        /// All its cards.
        #[schemars(with = "String")]
        cards: Cards = hint.play.cards(),
        /// Its cards less the kickers.
        #[schemars(with = "String")]
        body: Cards = hint.play.body(),
        /// The fewest plays that empty the rest of the hand.
        left: u8 = hint.left,
    }
}
