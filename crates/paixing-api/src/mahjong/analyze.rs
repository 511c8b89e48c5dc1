//! `mahjong.analyze`.

use paixing::mahjong::{
    Position, TableState, Tile, Tiles,
    analysis::{
        self, Accepts, Analysis, Chances, Discard, Forms, Holding, Odds, Rate, Turn, Widening,
        analyze,
    },
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize, Serializer};

use super::{TableOptions, table};
use crate::{
    Argument, Error, Limits, Notation, Question, Watch,
    description::choices,
    record::{each, record},
};

/// Asks for the shanten, acceptance, discards and odds of a hand.
///
/// ```
/// use paixing_api::{Question, mahjong::Analyze};
///
/// assert_eq!(Analyze::default().ask("123456789m1111p")?.shanten, 1);
/// # Ok::<(), paixing_api::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Analyze {
    /// Give the chances of winning by self-draw, and of being ready, within this many draws
    #[schemars(title = "N")]
    pub draws: Option<u32>,
    /// Allow this many exchanges that do not lower the shanten, made for a better wait; 0 gives exact
    /// chances, and by default there are as many as are quick
    #[schemars(title = "K")]
    pub detours: Option<u32>,
    /// Which discards get chances
    #[schemars(title = "WHICH", schema_with = "rates")]
    pub rate: Rate,
    /// List the draws that widen the acceptance, in JSON too and for every discard
    pub widening: bool,
    /// What lies on the table.
    #[serde(flatten)]
    pub table: TableOptions,
    /// How long to work on the odds.
    #[serde(flatten)]
    pub limits: Limits,
}

choices! {
    fn rates {
        "auto" => "All where that is quick, and otherwise those that keep the shanten",
        "keep" => "Those that keep the shanten",
        "charge" => "All, but losing a step uses up one of the detours",
        "all" => "All",
    }
}

/// The options of [`Analyze`], parsed and checked.
#[derive(Clone, Copy, Debug)]
pub struct CheckedAnalyze {
    table: TableState,
    odds: Option<Odds>,
    limits: Limits,
    /// Not refused with the other options, since a batch's lines may each bring their draws.
    lacks_draws: bool,
    /// Whether the draws that widen the acceptance were asked for.
    pub widening: bool,
}

impl CheckedAnalyze {
    #[inline]
    fn position(&self, hand: &str) -> Result<Position, Error> {
        if self.lacks_draws {
            return Err(analysis::Error::DetoursWithoutDraws.into());
        }
        table::position(&self.table, hand)
    }
}

impl Question for Analyze {
    const NAME: &str = "mahjong.analyze";
    const ABOUT: &str = "Shanten, acceptance, discards and odds";
    const ARGUMENT: Argument = Argument {
        key: "hand",
        notation: Notation::Tiles,
        help: "The tiles in hand: 3k+1 before a draw, 3k+2 before a discard",
        is_required: true,
    };

    type Checked = CheckedAnalyze;
    type Answer = Analysis;
    type Record = AnalysisRecord;
    /// The shanten.
    type Brief = i8;

    fn check(&self) -> Result<CheckedAnalyze, Error> {
        Ok(CheckedAnalyze {
            table: self.table.check()?,
            odds: self.draws.map(|draws| Odds {
                draws,
                detours: self.detours,
                rate: self.rate,
            }),
            limits: self.limits.check()?,
            lacks_draws: self.draws.is_none() && self.detours > Some(0),
            widening: self.widening,
        })
    }

    fn answer(options: &CheckedAnalyze, hand: &str, watch: &mut Watch) -> Result<Analysis, Error> {
        let (position, dora) = (options.position(hand)?, options.table.dora());
        let analysis = watch.search(options.limits, |control| {
            analyze(&position, dora, options.odds, control)
        })?;
        Ok(if options.widening {
            analysis.with_widening()
        } else {
            analysis
        })
    }

    #[inline]
    fn brief(options: &CheckedAnalyze, hand: &str, _: &mut Watch) -> Result<i8, Error> {
        let position = options.position(hand)?;
        let hand = Holding::of(&position)?;
        if let Some(odds) = options.odds {
            odds.check(position.unseen())?;
        }
        Ok(hand.shanten())
    }
}

impl From<analysis::Error> for Error {
    /// Blames the option or argument to change.
    fn from(error: analysis::Error) -> Error {
        use analysis::Error::*;
        let key = match error {
            TooManyDraws { .. } | DetoursWithoutDraws | TooLarge { detours: 0, .. } => "draws",
            TooLarge { .. } => "detours",
            Stopped(paixing::control::Stopped::OutOfBudget) => "budget",
            Stopped(_) => "time_limit",
            _ => "hand",
        };
        Error::at(key)(error)
    }
}

/// Left out unless odds were asked for, and then `null` for a discard that is left unrated.
type Chance<T> = Option<Option<T>>;

/// Defines a record that has the chances and the widening draws of an `Outlook` among its fields.
macro_rules! outlook_record {
    (
        $(#[$meta:meta])* $name:ident $constructor:ident $arguments:tt { $($before:tt)* }
        outlook($chances:ident, $widening:expr) { $($after:tt)* }
    ) => {
        record! {
            $(#[$meta])*
            pub struct $name $constructor $arguments {
                $($before)*
                /// With draws, the chance of winning; null for a discard that is left unrated.
                #[serde(skip_serializing_if = "Option::is_none")]
                win: Chance<f64> = figure($chances, |rated| rated.win),
                /// The chance of having been ready by then, under the same play.
                #[serde(skip_serializing_if = "Option::is_none")]
                ready: Chance<f64> = figure($chances, |rated| rated.ready),
                /// The chance of winning within 1, 2, … draws.
                #[serde(skip_serializing_if = "Option::is_none")]
                win_by_draw: Chance<Vec<f64>> =
                    figure($chances, |rated| rated.win_by_draw.clone()),
                /// The chance of having been ready within 1, 2, … draws.
                #[serde(skip_serializing_if = "Option::is_none")]
                ready_by_draw: Chance<Vec<f64>> =
                    figure($chances, |rated| rated.ready_by_draw.clone()),
                /// With widening, the draws that widen the acceptance, widest first.
                #[serde(skip_serializing_if = "Option::is_none")]
                widening: Option<Vec<WideningRecord>> = $widening.map(each),
                $($after)*
            }
        }
    };
}

outlook_record! {
    /// The analysis of a hand. One of 3k+2 tiles has discards, and one of 3k+1 has a discard's figures.
    #[serde(rename = "Analysis")]
    AnalysisRecord from(analysis: Analysis) {
        let (odds, has_odds) = (analysis.odds, analysis.odds.is_some());
        let (discards, outlook) = match analysis.turn {
            Turn::Discard { discards } => (Some(Discards { discards, has_odds }), None),
            Turn::Draw(outlook) => (None, Some(outlook)),
        };
        let outlook = outlook.as_ref();
        let chances = odds.and(outlook).map(|own| own.chances.as_ref());

        /// One less than the tiles missing from the nearest winning hand: -1 has won, 0 is ready.
        shanten: i8 = analysis.shanten,
        /// One for each kind held, best first.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[schemars(with = "Option<Vec<DiscardRecord>>")]
        discards: Option<Discards> = discards,
        /// The kinds that lower the shanten, with their unseen copies.
        #[serde(skip_serializing_if = "Option::is_none")]
        accepts: Option<AcceptsRecord> = outlook.map(|own| AcceptsRecord(own.accepts)),
        /// The sum of those copies.
        #[serde(skip_serializing_if = "Option::is_none")]
        accepted: Option<u8> = outlook.map(|own| own.accepted),
    } outlook(chances, outlook.and_then(|own| own.widening.as_ref())) {
        /// The shanten for each form.
        forms: FormsRecord = analysis.forms.into(),
        /// The tiles in hand.
        #[schemars(with = "String")]
        hand: Tiles = analysis.hand,
        /// How many tiles are unseen.
        unseen: usize = analysis.unseen,
        /// The draws that the chances are for.
        #[serde(skip_serializing_if = "Option::is_none")]
        draws: Option<u32> = odds.map(|odds| odds.draws),
        /// The detours that were asked for, or else the most that any discard was given.
        #[serde(skip_serializing_if = "Option::is_none")]
        detours: Option<u32> = odds.map(|odds| odds.detours),
        /// Whether the chances are exact, as they are without detours. If not, they are estimates.
        #[serde(skip_serializing_if = "Option::is_none")]
        exact: Option<bool> = odds.map(|odds| odds.exact),
    }
}

outlook_record! {
    /// A discard, and the hand that it leaves.
    #[serde(rename = "Discard")]
    DiscardRecord new(discard: &Discard, has_odds: bool) {
        let chances = has_odds.then_some(discard.outlook.chances.as_ref());

        /// The tile thrown.
        #[schemars(with = "String")]
        tile: Tile = discard.tile,
        /// The shanten of the tiles left.
        shanten: i8 = discard.shanten,
        /// The kinds that lower it, with their unseen copies.
        accepts: AcceptsRecord = AcceptsRecord(discard.outlook.accepts),
        /// The sum of those copies.
        accepted: u8 = discard.outlook.accepted,
    } outlook(chances, discard.outlook.widening.as_ref()) {
        /// Whether it has the same chances, shanten and tiles accepted as the discard before it.
        tied: bool = discard.tied,
    }
}

/// One figure of some `chances`.
fn figure<T>(chances: Chance<&Chances>, pick: impl FnOnce(&Chances) -> T) -> Chance<T> {
    chances.map(|rated| rated.map(pick))
}

/// A discard's record is large, so each is made only as it is written.
#[derive(Clone, Debug)]
struct Discards {
    discards: Vec<Discard>,
    has_odds: bool,
}

impl Serialize for Discards {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let record = |discard| DiscardRecord::new(discard, self.has_odds);
        serializer.collect_seq(self.discards.iter().map(record))
    }
}

#[derive(Clone, Debug, JsonSchema)]
#[schemars(transparent, inline)]
struct AcceptsRecord(#[schemars(with = "std::collections::BTreeMap<String, u8>")] Accepts);

impl Serialize for AcceptsRecord {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(tile, copies)| (Key(tile), copies)))
    }
}

/// A tile as a key. An analysis has hundreds, and the name of a variant is quicker to write than a
/// string, which may need escapes.
struct Key(Tile);

impl Serialize for Key {
    #[inline(always)]
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_unit_variant("Tile", self.0.index() as u32, self.0.name())
    }
}

record! {
    /// The shanten for each form on its own.
    #[serde(rename = "Forms", rename_all = "kebab-case")]
    struct FormsRecord from(forms: Forms) {
        /// For sets and a pair.
        regular: i8 = forms.regular,
        /// For seven pairs, if 13 or 14 tiles are in hand.
        seven_pairs: Option<i8> = forms.seven_pairs,
        /// For thirteen orphans, likewise.
        thirteen_orphans: Option<i8> = forms.thirteen_orphans,
    }
}

record! {
    /// A draw that does not lower the shanten but, with the right discard, widens the acceptance.
    #[serde(rename = "Widening")]
    struct WideningRecord from(widening: &Widening) {
        /// The kind drawn.
        draw: &'static str = widening.draw.name(),
        /// Its unseen copies.
        copies: u8 = widening.copies,
        /// The discard that widens the most.
        discard: &'static str = widening.discard.name(),
        /// The unseen tiles that the hand then accepts.
        accepted: u8 = widening.accepted,
    }
}
