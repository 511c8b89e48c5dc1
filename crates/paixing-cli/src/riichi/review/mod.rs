//! `riichi review`, which takes files where the question takes their text.

mod page;
mod report;

use std::{num::NonZero, path::PathBuf};

use clap::{ArgMatches, Args, Command, FromArgMatches};
use indicatif::{ProgressBar, ProgressFinish};
use paixing::{Lang, explain};
use paixing_api::{
    Error, Watch,
    riichi::{
        Review,
        review::{ReviewRecord, Reviewed},
    },
};

use super::logs::{self, Files, Output, Source};
use crate::{
    ask::Ask,
    failure::{Failure, Status},
    parallel,
};

const EXAMPLES: &str = "\
Examples:
  paixing riichi review game.mjlog --seat 2
  paixing riichi review game.mjlog --seat 2 --html review.html
  paixing riichi review archive/ --json

The format is told from the content. Seat 0 is the first dealer, and riichi replay lists each seat's
name. The advice is told only what the seat could see.";

#[derive(Args)]
struct Arguments {
    /// List every decision, the worst first, and not only each seat's ten worst
    #[arg(long, conflicts_with = "json")]
    all: bool,
    /// Also write the review of one game as a page that needs no other file
    #[arg(long, value_name = "OUT")]
    html: Option<PathBuf>,
    #[command(flatten)]
    files: Files,
}

impl Ask for Review {
    fn add_arguments(command: Command) -> Command {
        logs::add_arguments::<Review, Arguments>(command).after_help(EXAMPLES)
    }

    fn run(matches: &ArgMatches, lang: Lang) -> Result<Status, Failure> {
        let Arguments { all, html, files } =
            Arguments::from_arg_matches(matches).expect("they were parsed");
        let question = logs::question::<Review>(matches)?;
        let mut sources = files.sources(&question)?.peekable();
        let (mut status, mut is_first) = (Status::Answered, true);
        while let Some(mut source) = sources.next() {
            // To look past a line of a list would wait for the next, which may depend on this answer.
            let is_alone =
                std::mem::take(&mut is_first) && files.batch.is_none() && sources.peek().is_none();
            if let Some(path) = &html {
                if !is_alone {
                    return Err(Error::at("html")(PageError::SeveralLogs).into());
                }
                if !page::may_write(path) {
                    return Err(Error::at("html")(PageError::OtherFile(path.clone())).into());
                }
            }
            let mut output = Output::new(lang);
            match review(&mut source, &question, files.threads) {
                Err(error) => output.refuse(&source.name, &error, files.json),
                Ok(reviewed) => {
                    if let Some(path) = &html {
                        let failure =
                            |cause| Failure::File(logs::inert(&path.to_string_lossy()), cause);
                        page::write(path, &reviewed, lang).map_err(failure)?;
                    }
                    if files.json {
                        output.messages = report::unfinished(&reviewed, lang);
                        output.push_json(&ReviewRecord::from(reviewed));
                    } else if is_alone || all {
                        report::game(&reviewed, all, &mut output.screen);
                    } else {
                        report::summary(&reviewed, &mut output.screen);
                    }
                }
            }
            if output.status != Status::Answered {
                status = output.status;
            }
            output.print()?;
        }
        Ok(status)
    }
}

/// Reviews one log, with its positions spread over the cores.
fn review(
    source: &mut Source<Review>,
    question: &Review,
    threads: Option<NonZero<usize>>,
) -> Result<Reviewed, Error> {
    let text = source.text()?;
    let (mut reviewed, positions) = source.options.as_ref().unwrap_or(question).begin(&text)?;
    reviewed.game.file = Some(source.name.clone());
    // It draws only if standard error is a terminal.
    let progress = ProgressBar::new(positions.len() as u64).with_finish(ProgressFinish::AndClear);
    let judged = parallel::map(threads, positions, |position| {
        let verdicts = Review::judge(&position, &mut Watch::default());
        progress.inc(1);
        verdicts
    });
    for verdicts in judged {
        reviewed.verdicts.extend(verdicts?);
    }
    Ok(reviewed)
}

/// Why no page is written.
#[derive(Debug)]
enum PageError {
    SeveralLogs,
    OtherFile(PathBuf),
}

explain! {
    PageError in lang;

    Self::SeveralLogs => "several-logs",
        "--html writes the page of one game; give it one file, or the links of one game",
        "--html 只能输出一场对局的页面；请只给一个文件，或同一场对局的链接";
    Self::OtherFile(path) => "not-a-page",
        "{name} is there already and is no page, so it is left as it is; give --html a name such as review.html",
        "{name} 已存在且不是网页，因此没有覆盖；请给 --html 一个如 review.html 的文件名",
        name = logs::inert(&path.to_string_lossy());
}
