//! Fits the advice's own numbers to what players chose and how they fared, and checks the advice.
//!
//! docs/algorithms/riichi-advice.md has the commands and results.

mod agreement;
mod positions;
mod rates;
mod source;
mod weights;

use std::{fs, path::PathBuf};

use clap::Subcommand;
use paixing::riichi::advice::fitting::{FITTED, Tuning};

use crate::corpus::Games;

#[derive(Subcommand)]
pub enum Task {
    /// Fit the rates of the search, starting from the present ones, and then the weights of the correction
    Fit {
        /// How many discards to fit the rates to. With 0 they stay as they are
        #[arg(long, default_value_t = 2500)]
        rates: usize,
        /// How many to fit the weights to. A fifth as many calls are used
        #[arg(long, default_value_t = 50_000)]
        weights: usize,
        /// Where to write the table
        #[arg(default_value = "crates/paixing/src/riichi/advice/fitted.rs")]
        out: PathBuf,
    },
    /// Compare the advice with the players of the checking games
    Agreement {
        /// How many discards to compare. A fifth as many calls are
        #[arg(long, default_value_t = 20_000)]
        discards: usize,
        #[command(flatten)]
        games: Games,
    },
}

impl Task {
    /// Whether it went well.
    pub fn run(self) -> bool {
        match self {
            Task::Fit {
                rates,
                weights,
                out,
            } => {
                let tuning = if rates > 0 { rates::fit(rates) } else { FITTED };
                let weights = &weights::fit(weights, tuning);
                fs::write(out, source::of(&Tuning { weights, ..tuning }))
                    .expect("the table can be written");
                true
            }
            Task::Agreement { discards, games } => agreement::check(games.split(), discards),
        }
    }
}
