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

use crate::corpus::Split;

#[derive(Subcommand)]
pub enum Task {
    /// Fit the rates of the search, starting from the present ones. Fit the weights again afterwards
    Rates {
        /// How many discards to fit them to
        #[arg(long, default_value_t = 6000)]
        discards: usize,
        /// Where to write the table
        #[arg(default_value = TABLE)]
        out: PathBuf,
    },
    /// Fit the weights of the correction, for the present rates
    Weights {
        /// How many discards to fit them to. A third as many calls are used
        #[arg(long, default_value_t = 120_000)]
        discards: usize,
        /// Where to write the table
        #[arg(default_value = TABLE)]
        out: PathBuf,
    },
    /// Compare the advice with the players of the checking games
    Agreement {
        /// How many discards to compare. A third as many calls are
        #[arg(long, default_value_t = 40_000)]
        discards: usize,
        /// Use the fitting games instead, as is fair while changing a model
        #[arg(long)]
        fitted: bool,
    },
}

const TABLE: &str = "crates/paixing/src/riichi/advice/fitted.rs";

impl Task {
    /// Whether it went well.
    pub fn run(self) -> bool {
        let write = |out, tuning: &Tuning| fs::write(out, source::of(tuning)).is_ok();
        match self {
            Task::Rates { discards, out } => write(out, &rates::fit(discards)),
            Task::Weights { discards, out } => {
                let weights = &weights::fit(discards);
                write(out, &Tuning { weights, ..FITTED })
            }
            Task::Agreement { discards, fitted } => {
                agreement::check(if fitted { Split::Fit } else { Split::Check }, discards)
            }
        }
    }
}
