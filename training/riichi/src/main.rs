//! Fits riichi's rates to real games, and checks them on others.
//!
//! The games are read from the folder in `PAIXING_SHARED`. docs/algorithms/danger.md has the
//! commands and results.

mod adam;
mod advice;
mod calibration;
mod corpus;
mod factors;
mod moments;
mod rates;
mod samples;

use std::{fs, path::PathBuf, process::ExitCode};

use clap::Parser;
use corpus::Games;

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
        #[command(flatten)]
        games: Games,
    },
    /// Fit the advice's own numbers, or compare the advice with players
    #[command(subcommand)]
    Advice(advice::Task),
}

fn main() -> ExitCode {
    let went_well = match Task::parse() {
        Task::Rates { out } => {
            fs::write(out, rates::fit()).expect("the table can be written");
            true
        }
        Task::Calibration { games } => calibration::check(games.split()),
        Task::Advice(task) => task.run(),
    };
    ExitCode::from(u8::from(!went_well))
}
