//! `riichi.replay`.

use paixing::riichi::Rules;
use paixing_logs::Log;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{ReplayRecord, Replayed, RuleOptions};
use crate::{Argument, Error, Notation, Question, Watch, description::choices};

/// Replays a log under the rules. They are the log's own, unless the options say otherwise.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Replay {
    /// Convert the log to this format
    #[schemars(title = "FORMAT", schema_with = "targets")]
    pub to: Option<Target>,
    /// The rules.
    #[serde(flatten)]
    pub rules: RuleOptions,
}

/// A format that a log can be converted to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Target {
    /// A JSON object for each event.
    Mjai,
}

choices! {
    fn targets {
        "mjai" => "A line of JSON for each event",
    }
}

impl RuleOptions {
    /// Reads a log, and amends its rules by these options.
    ///
    /// # Errors
    ///
    /// If the text is no log, or the options are bad.
    pub fn read_log(&self, text: &str) -> Result<Log, Error> {
        let mut log: Log = text.parse().map_err(Error::at("log"))?;
        log.rules = self.check(log.rules)?;
        Ok(log)
    }
}

impl Question for Replay {
    const NAME: &str = "riichi.replay";
    const ABOUT: &str = "Replay a log: every win and payment, and where the file differs";
    const ARGUMENT: Argument = Argument {
        key: "log",
        notation: Notation::Log,
        help: "A game as mjlog, tenhou.net/6 or mjai, which also says what rules it has",
        is_required: true,
    };

    type Checked = Replay;
    type Answer = Replayed;
    type Record = ReplayRecord;
    type Brief = Replayed;

    fn check(&self) -> Result<Replay, Error> {
        self.rules.check(Rules::default()).map(|_| self.clone())
    }

    fn answer(options: &Replay, text: &str, _: &mut Watch) -> Result<Replayed, Error> {
        let log = options.rules.read_log(text)?;
        let replay = log.replay();
        Ok(Replayed {
            file: None,
            mjai: options.to.map(|Target::Mjai| log.to_mjai(&replay)),
            log,
            replay,
        })
    }

    fn brief(options: &Replay, text: &str, watch: &mut Watch) -> Result<Replayed, Error> {
        Self::answer(options, text, watch)
    }
}
