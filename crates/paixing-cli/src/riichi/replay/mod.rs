//! `riichi replay`, which takes files where the question takes their text.

mod report;

use std::path::{Path, PathBuf};

use clap::{ArgMatches, Args, Command, FromArgMatches};
use paixing::Lang;
use paixing_api::{
    Error, Question,
    riichi::{Replay, ReplayRecord},
};
use paixing_logs::Ending;

use super::logs::{self, Files, Output, Source, inert};
use crate::{
    ask::Ask,
    draft::save,
    failure::{Failure, Status},
    parallel,
    screen::Screen,
};

/// How many files are replayed between two writes. It bounds the output that is held in memory.
const FILES_AT_ONCE: usize = 256;

const EXAMPLES: &str = "\
Examples:
  paixing riichi replay game.mjlog
  paixing riichi replay archive/ --json
  paixing riichi replay game.json --to mjai > game.jsonl
  paixing riichi replay archive/ --to mjai --out converted/

The format is told from the content. The exit status is 3 if a file differs from what the rules
give, and 1 if one cannot be read.";

#[derive(Args)]
struct Arguments {
    /// Write each converted log to a file of its own in this folder; none is overwritten
    #[arg(long, value_name = "DIR", requires = "to")]
    out: Option<PathBuf>,
    #[command(flatten)]
    files: Files,
}

impl Ask for Replay {
    fn add_arguments(command: Command) -> Command {
        logs::add_arguments::<Replay, Arguments>(command).after_help(EXAMPLES)
    }

    fn run(matches: &ArgMatches, lang: Lang) -> Result<Status, Failure> {
        let arguments = Arguments::from_arg_matches(matches).expect("they were parsed");
        let question = logs::question::<Replay>(matches)?;
        let mut sources = arguments.files.sources(&question)?;
        let (mut is_first, mut has_failed, mut differs) = (true, false, false);
        loop {
            let chunk = Vec::from_iter(sources.by_ref().take(FILES_AT_ONCE));
            if chunk.is_empty() {
                break;
            }
            let job = Job {
                question: &question,
                arguments: &arguments,
                lang,
                is_alone: std::mem::take(&mut is_first)
                    && chunk.len() == 1
                    && arguments.files.batch.is_none(),
            };
            let mut all = Output::new(lang);
            for output in parallel::map(arguments.files.threads, chunk, |source| job.run(source)) {
                has_failed |= output.status == Status::BadInput;
                differs |= output.status == Status::Invalid;
                all.data.extend(output.data);
                all.screen.append(output.screen);
                all.messages += &output.messages;
            }
            all.print()?;
        }
        Ok(match (has_failed, differs) {
            (true, _) => Status::BadInput,
            (false, true) => Status::Invalid,
            (false, false) => Status::Answered,
        })
    }
}

struct Job<'a> {
    question: &'a Replay,
    arguments: &'a Arguments,
    lang: Lang,
    /// Whether there is just one log, which is then shown round by round.
    is_alone: bool,
}

impl Job<'_> {
    fn run(&self, mut source: Source<Replay>) -> Output {
        let mut output = Output::new(self.lang);
        if let Err(error) = self.replay(&mut source, &mut output) {
            output.refuse(&source.name, &error, self.arguments.files.json);
        }
        output
    }

    fn replay(&self, source: &mut Source<Replay>, output: &mut Output) -> Result<(), Error> {
        let (text, question) = (source.text()?, source.options.as_ref());
        let mut replayed = question.unwrap_or(self.question).ask(&text)?;
        replayed.file = Some(source.name.clone());
        let is_sound = replayed.replay.differences.is_empty();
        if !is_sound {
            output.status = Status::Invalid;
        }
        if let Some(folder) = &self.arguments.out {
            let path = converted_path(folder, &source.place);
            if let Err(cause) = save(&path, &replayed.mjai.take().unwrap_or_default()) {
                output.status = Status::BadInput;
                let failure = Failure::File(inert(&path.to_string_lossy()), cause);
                output.messages = failure.message(self.lang) + "\n";
            }
        }
        if self.arguments.files.json {
            output.push_json(&ReplayRecord::from(replayed));
        } else if let Some(mjai) = replayed.mjai.take() {
            output.data = mjai.into();
            if !is_sound || matches!(replayed.log.ending, Ending::CutOff(_)) {
                let mut aside = Screen::new(self.lang);
                report::summary(&replayed, &mut aside);
                output.messages = aside.into_text();
            }
        } else if self.is_alone {
            report::rounds(&replayed, &mut output.screen);
        } else {
            report::summary(&replayed, &mut output.screen);
        }
        Ok(())
    }
}

/// `2024/a.mjlog` and `2024/a.json.gz` both become `2024/a.jsonl` in the folder.
fn converted_path(folder: &Path, place: &Path) -> PathBuf {
    let mut path = folder.join(place);
    if path.extension().is_some_and(|extension| extension == "gz") {
        path.set_extension("");
    }
    path.with_extension("jsonl")
}
