//! Fits riichi's rates to real games, and checks them on others.
//!
//! The games are read from the folder in `PAIXING_SHARED`. docs/algorithms/danger.md has the
//! commands and results.

mod advice;
mod calibration;
mod corpus;
mod descent;
mod moments;
mod rates;
mod samples;

use std::{fs, path::PathBuf, process::ExitCode};

use clap::Parser;
use corpus::Split;

#[derive(Parser)]
enum Task {
    /// Fit the table of rates to the fitting games
    Rates {
        /// Where to write it
        #[arg(default_value = "crates/paixing/src/riichi/rates/fitted.rs")]
        out: PathBuf,
    },
    /// Compare what is foreseen with what happens in the checking games
    Calibration {
        /// Use the fitting games instead, as is fair while changing a model
        #[arg(long)]
        fitted: bool,
    },
    /// Fit the advice's own numbers, or compare the advice with players
    #[command(subcommand)]
    Advice(advice::Task),
}

fn main() -> ExitCode {
    match Task::parse() {
        Task::Advice(task) => {
            if !task.run() {
                return ExitCode::FAILURE;
            }
        }
        Task::Rates { out } => fs::write(out, rates::fit()).expect("the table can be written"),
        Task::Calibration { fitted } => {
            if !calibration::check(if fitted { Split::Fit } else { Split::Check }) {
                return ExitCode::FAILURE;
            }
        }
    }
    ExitCode::SUCCESS
}
