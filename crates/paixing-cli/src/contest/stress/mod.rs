//! `paixing contest stress`.

mod process_tree;
mod program;
mod show;

use std::{
    ffi::OsString,
    num::NonZero,
    path::{Path, PathBuf},
    time::Duration,
};

use clap::Args;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use paixing::Lang;
use paixing_api::contest::ReportRecord;
use paixing_contest::stress::{Finding, Plan, Report, Stress};

use super::{
    arguments::{ProblemArguments, RecipeArguments, fresh_seed},
    errors::{even_if_unread, refuse},
    folder::Folder,
    stack::LargeStack,
};
use crate::{
    failure::{Failure, Status},
    screen::print_json,
};
use program::{Program, Stop};

#[derive(Args)]
pub struct Arguments {
    #[command(flatten)]
    problem: ProblemArguments,
    /// The same seed tries the same files [default: a fresh one, named in the result]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    recipe: RecipeArguments,
    /// How many files to try [default: 200 for doudizhu, 40 for mahjong]
    #[arg(long, value_name = "N")]
    files: Option<NonZero<u32>>,
    /// Seconds that the program may take on one file [default: 2]
    #[arg(long, value_name = "S", value_parser = seconds)]
    time_limit: Option<Duration>,
    /// Run it in a scratch folder, where it reads NAME.in and writes NAME.out
    #[arg(long, value_name = "NAME", value_parser = file_stem)]
    file_io: Option<String>,
    /// Save a failure in this folder: the file (.in), its answers (.out) and the program's (.got)
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Print one JSON object on one line
    #[arg(long)]
    json: bool,
    /// The program and its arguments; no shell reads them
    #[arg(last = true, required = true, value_name = "PROGRAM")]
    command: Vec<OsString>,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let limit = (text.parse().ok()).and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    (limit.filter(|limit| !limit.is_zero())).ok_or("give seconds above 0, such as 2 or 0.5")
}

fn file_stem(text: &str) -> Result<String, &'static str> {
    let stem = text.strip_suffix(".in").unwrap_or(text);
    if Path::new(stem).file_name() != Some(stem.as_ref()) {
        return Err("give a name without a folder, such as landlords");
    }
    Ok(stem.into())
}

impl Arguments {
    pub fn run(self, lang: Lang) -> Result<Status, Failure> {
        let problem = self.problem.check()?;
        let plan = Plan {
            recipe: self.recipe.recipe(),
            files: self.files,
            time_limit: self.time_limit.unwrap_or(Plan::default().time_limit),
        };
        let seed = self.seed.unwrap_or_else(fresh_seed);
        let stress = Stress::new(problem, &plan, seed).map_err(refuse)?;
        let program = Program::new(&self.command, self.file_io.as_deref())?;
        let stack = LargeStack::raise();
        let report = match run_with_progress(&stress, &program, lang) {
            Ok(report) => report,
            Err(Stop::Interrupted) => return Ok(Status::Interrupted),
            Err(Stop::Failed(failure)) => return Err(failure),
        };
        drop(program);

        // The finding is shown even if it cannot be saved.
        let saving = match (&report.finding, &self.out) {
            (Some(finding), Some(path)) => save(finding, path),
            _ => Ok(Vec::new()),
        };
        let saved = saving.as_deref().unwrap_or_default();
        if self.json {
            even_if_unread(print_json(&ReportRecord::new(&report, saved)))?;
        } else {
            let conditions = show::Conditions {
                problem,
                time_limit: plan.time_limit,
                file_io: self.file_io.as_deref(),
                small_stack: stack.shortfall(),
                saved,
            };
            even_if_unread(conditions.show(&report, lang))?;
        }
        saving?;
        Ok(match report.finding {
            Some(_) => Status::FaultFound,
            None => Status::Answered,
        })
    }
}

/// Runs the test under a progress bar, which draws only if standard error is a terminal.
fn run_with_progress(stress: &Stress, program: &Program, lang: Lang) -> Result<Report, Stop> {
    let style = ProgressStyle::with_template("{spinner} {msg} {wide_bar} {pos}/{len}");
    let bar = ProgressBar::new(stress.files().into())
        .with_style(style.expect("the template is valid"))
        .with_finish(ProgressFinish::AndClear);
    stress.run(|trial| {
        bar.inc((!trial.is_shrinking).into());
        bar.set_message(if trial.is_shrinking {
            lang.pick("shrinking a failure", "正在缩小出错的数据")
        } else {
            lang.pick("testing", "正在对拍")
        });
        program.run(trial)
    })
}

/// Writes the files under the first number that is free, and returns their paths.
fn save(finding: &Finding, path: &Path) -> Result<Vec<String>, Failure> {
    const EXTENSIONS: [&str; 3] = ["in", "out", "got"];
    let folder = Folder::open(path)?;
    let mut number = 1;
    while folder.taken(number, &EXTENSIONS).is_some() {
        number += 1;
    }
    let mut draft = folder.draft(number, &EXTENSIONS)?;
    draft.write(&[finding.input.as_bytes(), &finding.answers, &finding.output])?;
    draft.finish()?;
    let name = |extension| folder.path(number, extension).display().to_string();
    Ok(EXTENSIONS.map(name).into())
}
