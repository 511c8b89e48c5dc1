//! `mahjong.score`.

use arrayvec::ArrayVec;
use paixing::mahjong::{
    BestHand, Factors, Form, Group, GroupKind, ScoredHand, TableState, Tile, Tiles,
};
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::TableOptions;
use crate::{
    Argument, Error, Notation, Question, Watch,
    record::{each, record},
};

/// Asks for the score of one winning hand, drawn from the unseen tiles.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Score {
    /// What lies on the table.
    #[serde(flatten)]
    pub table: TableOptions,
}

impl Question for Score {
    const NAME: &str = "mahjong.score";
    const ABOUT: &str = "The contest's score of one winning hand, factor by factor; for real points see riichi score";
    const ARGUMENT: Argument = Argument {
        key: "hand",
        notation: Notation::Tiles,
        help: "A winning hand: 14 tiles with its melds, and one more for each kong",
        is_required: true,
    };

    type Checked = TableState;
    type Answer = ScoredHand;
    type Record = ScoreRecord;
    type Brief = u128;

    fn check(&self) -> Result<TableState, Error> {
        self.table.check()
    }

    fn answer(table: &TableState, hand: &str, _: &mut Watch) -> Result<ScoredHand, Error> {
        Ok(table.score(&hand.parse().map_err(Error::at("hand"))?)?)
    }

    fn brief(table: &TableState, hand: &str, watch: &mut Watch) -> Result<u128, Error> {
        Ok(Score::answer(table, hand, watch)?.score)
    }
}

record! {
    /// A winning hand.
    #[serde(rename = "WinningHand")]
    pub struct WinningHandRecord from(hand: BestHand) {
        /// The contest's measure of it, which is not riichi points.
        score: u128 = hand.score,
        /// Its form; seven pairs if it is regular too.
        #[schemars(schema_with = "forms")]
        form: Form = hand.form,
        /// Its tiles, without the melds.
        #[schemars(with = "String")]
        tiles: Tiles = hand.tiles,
    }
}

pub(super) fn forms(_: &mut SchemaGenerator) -> Schema {
    json_schema!({ "oneOf": Form::ALL.map(|form| json!({ "const": form, "description": "" })) })
}

/// Defines a record with the fields of the [`ScoredHand`] given to `of`, then some of its own.
macro_rules! scored_record {
    ($(#[$meta:meta])* $name:ident from $arguments:tt of($hand:expr) { $($own:tt)* }) => {
        record! {
            $(#[$meta])*
            pub struct $name from $arguments {
                let hand = $hand;

                /// The contest's measure of it, which is not riichi points: ways × 2^dora × bonus.
                score: u128 = hand.score,
                /// Its form; seven pairs if it is regular too.
                #[schemars(schema_with = "super::score::forms")]
                form: paixing::mahjong::Form = hand.form,
                /// Its tiles, without the melds.
                #[schemars(with = "String")]
                tiles: Tiles = hand.tiles,
                /// The ways to take the tiles that it needs from the unseen ones.
                ways: u32 = hand.ways,
                /// How many times dora double it, in the melds too.
                dora: u32 = hand.dora,
                /// The bonus of its form.
                bonus: u8 = hand.bonus,
                /// Its sets and then its pair, or its pairs and singles, and last the melds.
                sets: Vec<super::score::GroupRecord> = each(hand.sets),
                /// What each of its kinds brings to the score.
                factors: super::score::FactorsRecord = hand.factors.into(),
                $($own)*
            }
        }
    };
}
pub(super) use scored_record;

scored_record! {
    /// A winning hand with the reasons for its score.
    #[serde(rename = "Score")]
    #[schemars(extend("extends" = "WinningHand"))]
    ScoreRecord from(hand: ScoredHand) of(hand) {}
}

record! {
    /// A set, a pair or a lone orphan in a winning hand.
    #[serde(rename = "Group")]
    pub(super) struct GroupRecord from(group: Group) {
        /// One of run, triplet, kong, pair and single.
        #[schemars(with = "String")]
        kind: GroupKind = group.kind,
        /// Its tiles, in order.
        #[schemars(with = "Vec<String>")]
        tiles: ArrayVec<Tile, 4> = group.tiles,
        /// Whether it is one of the player's melds.
        #[serde(skip_serializing_if = "std::ops::Not::not")]
        melded: bool = group.melded,
    }
}

record! {
    /// What each kind of a hand and its melds brings to the score, as lists of one length.
    #[serde(rename = "Factors")]
    pub(super) struct FactorsRecord from(factors: Factors) {
        /// The kinds, in tile order.
        #[schemars(with = "Vec<String>")]
        tiles: ArrayVec<Tile, 14> = factors.tiles,
        /// The copies that can still be drawn.
        unseen: ArrayVec<u8, 14> = factors.unseen,
        /// The copies that the hand needs and the player does not have.
        needed: ArrayVec<u8, 14> = factors.needed,
        /// C(unseen, needed).
        ways: ArrayVec<u8, 14> = factors.ways,
        /// How many times the copies in the hand and the melds double the score.
        dora: ArrayVec<u8, 14> = factors.dora,
    }
}
