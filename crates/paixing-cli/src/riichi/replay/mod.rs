//! `riichi replay`, which takes files where the question takes their text.

mod report;
mod sources;

use std::{
    io::Write,
    num::NonZero,
    path::{Path, PathBuf},
    sync::Mutex,
};

use clap::{ArgMatches, Args, Command, FromArgMatches};
use paixing::{Explain, Lang};
use paixing_api::{
    Description, Error, Fields, Question,
    riichi::{Replay, ReplayRecord, Replayed},
    write_json,
};
use paixing_logs::Ending;
use serde_json::json;

use crate::{
    draft::save,
    failure::{Failure, Status},
    flags,
    parallel::{Step, spread},
    render::{OwnCommand, Render},
    screen::{Screen, print},
};
use sources::Source;

/// How many files are replayed between two writes. It bounds the output that is held in memory.
const FILES_AT_ONCE: usize = 256;

impl Render for Replay {
    const EXAMPLES: &str = "\
Examples:
  paixing riichi replay game.mjlog
  paixing riichi replay archive/ --json
  paixing riichi replay game.json --to mjai > game.jsonl
  paixing riichi replay archive/ --to mjai --out converted/

The format is told from the content. The exit status is 3 if a file differs from what the rules
give, and 1 if one cannot be read.";

    const OWN_COMMAND: Option<OwnCommand> = Some(OwnCommand { add_arguments, run });

    fn render(_: &Replay, replayed: Replayed, screen: &mut Screen) {
        report::rounds(&replayed, screen);
    }

    fn write_line(replayed: Replayed, out: &mut Vec<u8>) {
        write_json(out, &ReplayRecord::from(replayed));
    }
}

#[derive(Args)]
struct Arguments {
    /// Logs, gzipped or not; folders of them; tenhou.net/6 links; or - for standard input
    #[arg(
        value_name = "FILE",
        required_unless_present = "batch",
        conflicts_with = "batch"
    )]
    files: Vec<PathBuf>,
    /// Write each converted log to a file of its own in this folder; none is overwritten
    #[arg(long, value_name = "DIR", requires = "to")]
    out: Option<PathBuf>,
    /// Print one JSON object on one line for each file
    #[arg(long, help_heading = "Scripting")]
    json: bool,
    /// Replay the logs that LIST (standard input if none) names, one a line: a path, or a JSON object with "file" or "log"
    #[arg(long, value_name = "LIST", num_args = 0..=1, default_missing_value = "-", help_heading = "Scripting")]
    batch: Option<PathBuf>,
    /// The most threads
    #[arg(long, value_name = "N", help_heading = "Scripting")]
    threads: Option<NonZero<usize>>,
}

fn add_arguments(command: Command) -> Command {
    let (_, options) = Description::of::<Replay>().argument_and_options();
    let command = Arguments::augment_args(command.args(options.iter().map(flags::flag)));
    let usual = "The rule set; by default the one that each log states or implies";
    (command.mut_arg("rules", |rules| rules.help(usual))).after_help(Replay::EXAMPLES)
}

fn run(matches: &ArgMatches, lang: Lang) -> Result<Status, Failure> {
    let arguments = Arguments::from_arg_matches(matches).expect("they were parsed");
    let (_, options) = Description::of::<Replay>().argument_and_options();
    let question = Fields::from_iter(flags::given(options, matches)).to_options::<Replay>()?;
    let question = question.check()?;
    let mut sources: Box<dyn Iterator<Item = Source>> = match &arguments.batch {
        Some(list) => Box::new(sources::listed(list, &question)?),
        None => Box::new(sources::named(arguments.files.clone())),
    };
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
                && arguments.batch.is_none(),
        };
        let mut all = Output::new(lang);
        for output in job.run_all(chunk) {
            has_failed |= output.status == Status::BadInput;
            differs |= output.status == Status::Invalid;
            all.data.extend(output.data);
            all.screen.append(output.screen);
            all.messages += &output.messages;
        }
        print(&all.data)?;
        all.screen.flush()?;
        let _ = anstream::stderr().write_all(all.messages.as_bytes());
    }
    Ok(match (has_failed, differs) {
        (true, _) => Status::BadInput,
        (false, true) => Status::Invalid,
        (false, false) => Status::Answered,
    })
}

/// What one file comes to.
struct Output {
    status: Status,
    /// JSON or mjai.
    data: Vec<u8>,
    screen: Screen,
    /// For standard error.
    messages: String,
}

impl Output {
    fn new(lang: Lang) -> Output {
        Output {
            status: Status::Answered,
            data: Vec::new(),
            screen: Screen::new(lang),
            messages: String::new(),
        }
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
    /// The output of each source, in order.
    fn run_all(&self, sources: Vec<Source>) -> Vec<Output> {
        let mut outputs = Vec::from_iter(sources.iter().map(|_| Output::new(self.lang)));
        let waiting = Mutex::new(sources.into_iter().zip(&mut outputs));
        spread(self.arguments.threads, |(): &mut (), _| {
            let next = waiting.lock().expect("no thread panics with it").next();
            let Some((mut source, output)) = next else {
                return Step::Done;
            };
            if let Err(error) = self.run_one(&mut source, output) {
                self.refuse(&source.name, &error, output);
            }
            Step::Busy
        });
        outputs
    }

    fn run_one(&self, source: &mut Source, output: &mut Output) -> Result<(), Error> {
        let text = source.text()?;
        let mut replayed = source
            .options
            .as_ref()
            .unwrap_or(self.question)
            .ask(&text)?;
        replayed.file = Some(source.name.clone());
        let is_sound = replayed.replay.differences.is_empty();
        output.status = if is_sound {
            Status::Answered
        } else {
            Status::Invalid
        };
        if let Some(folder) = &self.arguments.out {
            let path = converted_path(folder, &source.place);
            if let Err(cause) = save(&path, &replayed.mjai.take().unwrap_or_default()) {
                output.status = Status::BadInput;
                let failure = Failure::File(report::inert(&path.to_string_lossy()), cause);
                output.messages = failure.message(self.lang) + "\n";
            }
        }
        if self.arguments.json {
            Replay::write_line(replayed, &mut output.data);
            output.data.push(b'\n');
        } else if let Some(mjai) = replayed.mjai.take() {
            output.data = mjai.into();
            if !is_sound || matches!(replayed.log.ending, Ending::CutOff(_)) {
                let mut aside = Screen::new(self.lang);
                report::summary(&replayed, &mut aside);
                output.messages = aside.into_text();
            }
        } else if self.is_alone {
            Replay::render(self.question, replayed, &mut output.screen);
        } else {
            report::summary(&replayed, &mut output.screen);
        }
        Ok(())
    }

    #[cold]
    fn refuse(&self, file: &str, cause: &Error, output: &mut Output) {
        let (error, code) = (cause.explain(self.lang), cause.code());
        output.status = Status::BadInput;
        output.messages = report::inert(&format!("{file}: {error}")) + "\n";
        if self.arguments.json {
            write_json(
                &mut output.data,
                &json!({ "file": file, "error": error, "code": code }),
            );
            output.data.push(b'\n');
        }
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
