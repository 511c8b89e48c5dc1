//! What the commands that read logs share: their arguments, and how a file is reported.

mod sources;

use std::{io::Write, num::NonZero, path::PathBuf};

use clap::{ArgMatches, Args, Command};
use paixing::{Explain, Lang, tr};
use paixing_api::{Description, Error, Fields, Question, riichi::Replayed, write_json};
use paixing_logs::Ending;
use serde::Serialize;
use serde_json::json;
pub use sources::Source;

use crate::{
    failure::{Failure, Status},
    flags,
    screen::{Screen, print},
};

#[derive(Args)]
pub struct Files {
    /// Logs, gzipped or not; folders of them; tenhou.net/6 links; or - for standard input
    #[arg(
        value_name = "FILE",
        required_unless_present = "batch",
        conflicts_with = "batch"
    )]
    files: Vec<PathBuf>,
    /// Print one JSON object on one line for each file
    #[arg(long, help_heading = "Scripting")]
    pub json: bool,
    /// Take the logs that LIST (standard input if none) names, one a line: a path, or a JSON object with "file" or "log"
    #[arg(long, value_name = "LIST", num_args = 0..=1, default_missing_value = "-", help_heading = "Scripting")]
    pub batch: Option<PathBuf>,
    /// The most threads
    #[arg(long, value_name = "N", help_heading = "Scripting")]
    pub threads: Option<NonZero<usize>>,
}

impl Files {
    /// The logs that are named. A line of a list may have options in place of the question's.
    pub fn sources<Q: Question + Clone>(
        &self,
        question: &Q,
    ) -> Result<Box<dyn Iterator<Item = Source<Q>>>, Failure> {
        Ok(match &self.batch {
            Some(list) => Box::new(sources::listed(list, Fields::of(question))?),
            None => Box::new(sources::named(self.files.clone())),
        })
    }
}

/// Gives a command the options of its question, and the arguments `A`.
pub fn add_arguments<Q: Question, A: Args>(command: Command) -> Command {
    let (_, options) = Description::of::<Q>().argument_and_options();
    let command = A::augment_args(command.args(options.iter().map(flags::flag)));
    let usual = "The rule set; by default the one that each log states or implies";
    command.mut_arg("rules", |rules| rules.help(usual))
}

/// The question that those options make, checked.
pub fn question<Q: Question>(matches: &ArgMatches) -> Result<Q::Checked, Error> {
    let (_, options) = Description::of::<Q>().argument_and_options();
    (Fields::from_iter(flags::given(options, matches)).to_options::<Q>()?).check()
}

/// What one file comes to, or several.
pub struct Output {
    pub status: Status,
    /// JSON or mjai.
    pub data: Vec<u8>,
    pub screen: Screen,
    /// For standard error.
    pub messages: String,
}

impl Output {
    pub fn new(lang: Lang) -> Output {
        Output {
            status: Status::Answered,
            data: Vec::new(),
            screen: Screen::new(lang),
            messages: String::new(),
        }
    }

    #[cold]
    pub fn refuse(&mut self, file: &str, cause: &Error, as_json: bool) {
        let (error, code) = (cause.explain(self.screen.lang), cause.code());
        self.status = Status::BadInput;
        self.messages = inert(&format!("{file}: {error}")) + "\n";
        if as_json {
            self.push_json(&json!({ "file": file, "error": error, "code": code }));
        }
    }

    pub fn push_json(&mut self, record: &impl Serialize) {
        write_json(&mut self.data, record);
        self.data.push(b'\n');
    }

    pub fn print(mut self) -> Result<(), Failure> {
        print(&self.data)?;
        self.screen.flush()?;
        let _ = anstream::stderr().write_all(self.messages.as_bytes());
        Ok(())
    }
}

/// A name from outside, with nothing left in it that a terminal would obey.
pub fn inert(name: &str) -> String {
    let shown = |c: char| {
        if c.is_control() || paixing::text::is_invisible(c) {
            c.escape_unicode().to_string()
        } else {
            c.into()
        }
    };
    name.chars().map(shown).collect()
}

/// The file that a log came from, as it may be shown.
pub fn file_name(replayed: &Replayed) -> String {
    inert(replayed.file.as_deref().unwrap_or_default())
}

/// A line for each place where the file differs from what the rules give.
pub fn differences(replayed: &Replayed, screen: &mut Screen) {
    for difference in &replayed.replay.differences {
        screen.line(format!("  {}", difference.explain(screen.lang)));
    }
}

/// The clause that says where a file is cut off, if it is.
pub fn cut_off(replayed: &Replayed, lang: Lang) -> String {
    match (replayed.log.ending, replayed.replay.rounds.last()) {
        (Ending::CutOff(Some((standing, turn))), _) => {
            let round = standing.name(lang);
            tr!(
                lang,
                "; cut off in {round}, turn {turn}",
                "；在{round}第 {turn} 巡中断"
            )
        }
        (Ending::CutOff(None), Some(last)) => {
            let round = last.standing.name(lang);
            tr!(lang, "; cut off after {round}", "；在{round}之后中断")
        }
        _ => String::new(),
    }
}
