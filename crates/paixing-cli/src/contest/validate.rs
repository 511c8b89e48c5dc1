//! `paixing contest validate`.

use std::{
    fs::File,
    io::{self, Read},
    path::{Path, PathBuf},
};

use clap::Args;
use paixing::Lang;
use paixing_api::contest::ValidationRecord;
use paixing_contest::{FileError, Limits, Summary, Validator};

use super::{
    arguments::ProblemArguments,
    errors::{at, even_if_unread, in_file},
};
use crate::{
    failure::{Failure, Status},
    screen::{GOOD, Screen, paint, print_json},
};

#[derive(Args)]
pub struct Arguments {
    #[command(flatten)]
    problem: ProblemArguments,
    /// The files, or - for standard input
    #[arg(value_name = "FILE", default_value = "-")]
    files: Vec<PathBuf>,
    /// Check the format alone: any number of cases, up to 54 cards or 34 dora
    #[arg(long)]
    no_limits: bool,
    /// Print one JSON object for each file
    #[arg(long)]
    json: bool,
}

impl Arguments {
    pub fn run(self, lang: Lang) -> Result<Status, Failure> {
        let problem = self.problem.check()?;
        let limits = if self.no_limits {
            Limits::Format
        } else {
            Limits::Contest
        };
        let mut status = Status::Answered;
        for path in &self.files {
            let validator = Validator::new(problem, limits);
            let (path, checked) = if path == Path::new("-") {
                (Path::new("<stdin>"), check(io::stdin(), validator))
            } else {
                let checked = File::open(path).and_then(|file| check(file, validator));
                (path.as_path(), checked)
            };
            let (file, checked) = (path.display().to_string(), checked.map_err(at(path))?);
            if self.json {
                let record = ValidationRecord::new(Some(&file), &checked, lang);
                even_if_unread(print_json(&record))?;
            }
            match checked {
                Ok(_) if self.json => {}
                Ok(summary) => even_if_unread(show(&file, summary, lang))?,
                Err(fault) => {
                    in_file(&file, fault).report(lang);
                    status = Status::Invalid;
                }
            }
        }
        Ok(status)
    }
}

/// The verdict on a file. Its bytes are not decoded as other input is, since a judge would hand a
/// byte-order mark on to the programs.
fn check(
    mut source: impl Read,
    mut validator: Validator,
) -> io::Result<Result<Summary, FileError>> {
    let mut buffer = vec![0; 64 << 10];
    loop {
        match source.read(&mut buffer) {
            Ok(0) => return Ok(validator.finish()),
            Ok(size) => match validator.feed(&buffer[..size]) {
                Ok(fed) => validator = fed,
                Err(fault) => return Ok(Err(fault)),
            },
            Err(cause) if cause.kind() == io::ErrorKind::Interrupted => {}
            Err(cause) => return Err(cause),
        }
    }
}

fn show(file: &str, Summary { cases, cards, .. }: Summary, lang: Lang) -> Result<(), Failure> {
    let valid = paint(GOOD, lang.pick("valid", "合法"));
    let cards = cards.map_or(String::new(), |cards| format!(", n = {cards}"));
    let mut screen = Screen::new(lang);
    screen.line(format!("{file}: {valid} (T = {cases}{cards})"));
    screen.flush()
}
