//! `mahjong.best`.

use paixing::{
    explain,
    mahjong::{ScoredHand, TableState, Tiles, best_hands, best_score, score},
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize, Serializer};

use super::{TableOptions, score::scored_record, table::position};
use crate::{
    Argument, Error, Notation, Question, Watch,
    record::{each, record},
};

/// Asks for the best winning hands still possible.
///
/// ```
/// use paixing_api::{Question, mahjong::Best};
///
/// let answer = Best { top: 5, ..Best::default() }.ask("123456789m1134p")?;
/// assert_eq!(answer.targets[0].draw.to_string(), "2p");
/// # Ok::<(), paixing_api::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Best {
    /// How many hands to list, from 1 to 10000
    #[schemars(title = "K")]
    pub top: usize,
    /// What lies on the table.
    #[serde(flatten)]
    pub table: TableOptions,
}

impl Best {
    /// The most hands that can be asked for.
    pub const MOST_HANDS: usize = 10_000;
}

impl Default for Best {
    fn default() -> Best {
        let table = TableOptions::default();
        Best { top: 1, table }
    }
}

/// The best of the nearest winning hands.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BestAnswer {
    /// The tiles in hand.
    pub held: Tiles,
    /// The hands, with the highest score first and ties in tile order.
    pub targets: Vec<Target>,
}

/// A winning hand, and the way to it from the tiles held.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Target {
    /// The hand and its score.
    pub hand: ScoredHand,
    /// The tiles to draw.
    pub draw: Tiles,
    /// The held tiles that it does not use.
    pub discard: Tiles,
}

impl BestAnswer {
    /// How many tiles each of the hands lacks, unless no winning hand is left.
    pub fn missing(&self) -> Option<usize> {
        self.targets.first().map(|target| target.draw.len())
    }
}

impl Question for Best {
    const NAME: &str = "mahjong.best";
    const ABOUT: &str = "The best winning hands still possible";
    const ARGUMENT: Argument = Argument {
        key: "hand",
        notation: Notation::Tiles,
        help: "The tiles held, if any, such as 123m456p11z or 123万东东",
        is_required: false,
    };
    const POSITIONAL: &[&str] = &["top"];

    type Checked = (TableState, usize);
    type Answer = BestAnswer;
    type Record = BestRecord;
    /// The best score, which is 0 if no winning hand is left, and those that follow it.
    type Brief = (u128, Vec<u128>);

    fn check(&self) -> Result<Self::Checked, Error> {
        if !(1..=Best::MOST_HANDS).contains(&self.top) {
            return Err(Error::at("top")(BadTop(self.top)));
        }
        Ok((self.table.check()?, self.top))
    }

    fn answer(
        (table, top): &Self::Checked,
        hand: &str,
        _: &mut Watch,
    ) -> Result<BestAnswer, Error> {
        let position = position(table, hand)?;
        let held = *position.held();
        let targets = best_hands(&position, table.dora(), *top)
            .into_iter()
            .map(|hand| Target {
                hand: score(&hand.tiles, &position, table.dora()).expect("a ranked hand wins"),
                draw: hand.tiles.less(&held),
                discard: held.less(&hand.tiles),
            });
        let targets = targets.collect();
        Ok(BestAnswer { held, targets })
    }

    fn brief(
        (table, top): &Self::Checked,
        hand: &str,
        _: &mut Watch,
    ) -> Result<Self::Brief, Error> {
        let position = position(table, hand)?;
        if *top == 1 {
            return Ok((best_score(&position, table.dora()), Vec::new()));
        }
        let mut scores = best_hands(&position, table.dora(), *top)
            .into_iter()
            .map(|hand| hand.score);
        Ok((scores.next().unwrap_or(0), scores.collect()))
    }
}

record! {
    /// The best of the nearest winning hands that the unseen tiles can still supply.
    #[serde(rename = "Best")]
    pub struct BestRecord from(answer: BestAnswer) {
        /// How many tiles each of the hands lacks, unless no winning hand is left.
        missing: Option<usize> = answer.missing(),
        /// The hands, with the highest score first and ties in tile order.
        hands: Vec<TargetRecord> = each(answer.targets),
    }
}

scored_record! {
    /// A winning hand, and the way to it from the tiles held.
    #[serde(rename = "Target")]
    #[schemars(extend("extends" = "Score"))]
    TargetRecord from(target: Target) of(target.hand) {
        /// The tiles to draw.
        #[serde(serialize_with = "one_by_one")]
        #[schemars(with = "Vec<String>")]
        draw: Tiles = target.draw,
        /// The held tiles that it does not use.
        #[serde(serialize_with = "one_by_one")]
        #[schemars(with = "Vec<String>")]
        discard: Tiles = target.discard,
    }
}

fn one_by_one<S: Serializer>(tiles: &Tiles, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(tiles.iter())
}

/// A number of hands that cannot be asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BadTop(pub usize);

explain! {
    BadTop in lang;

    Self(top) => "bad-top",
        "top is {top}; it must be from 1 to {most}",
        "top 为 {top}；应在 1 到 {most} 之间",
        most = Best::MOST_HANDS;
}
