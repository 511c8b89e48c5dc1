//! The matches that measure the Dou Dizhu player, and the fits of its numbers and of the endgame
//! solver's guide.
//!
//! Every trial is repeatable from its seeds. docs/algorithms/player.md has the commands and
//! results.

mod bidding;
mod calibration;
mod games;
mod guide;
mod positions;
mod search;

use std::{io, path::PathBuf, process};

use clap::{Parser, Subcommand};
use paixing_api::doudizhu::{read_network, set_network};

#[derive(Parser)]
struct Arguments {
    #[command(subcommand)]
    trial: Trial,
    /// The seed of the first deal
    #[arg(long, global = true, default_value_t = 0)]
    first: u64,
    /// How many deals to play
    #[arg(long, global = true, default_value_t = 1000)]
    deals: u64,
    /// Use the network in this weights file, and not the built-in one
    #[arg(long, global = true, value_name = "FILE")]
    weights: Option<PathBuf>,
}

#[derive(Subcommand)]
enum Trial {
    /// Write the inputs of positions from self-play, for export.py
    Positions,
    /// Fit the correction of the chances to self-play, for export.py
    FitCalibration,
    /// Compare the stated chances with the results of self-play
    Calibration,
    /// Fit the thresholds of the bids, and find the best rival that counts high cards
    FitBids,
    /// Match the bids against that rival
    BidMatch,
    /// Match the search against the network by itself
    SearchMatch(search::Options),
    /// Fit the endgame solver's guide
    FitGuide(guide::Options),
}

fn main() -> io::Result<()> {
    let Arguments {
        trial,
        first,
        deals,
        weights,
    } = Arguments::parse();
    if let Some(path) = weights {
        set_network(read_network(&path).unwrap_or_else(|cause| {
            eprintln!("trials: {cause}");
            process::exit(1)
        }));
    }
    let seeds = first..first + deals;
    match trial {
        Trial::Positions => positions::write(seeds, io::stdout().lock())?,
        Trial::FitCalibration => calibration::fit(seeds),
        Trial::Calibration => calibration::check(seeds),
        Trial::FitBids => bidding::fit(seeds),
        Trial::BidMatch => bidding::play_match(seeds),
        Trial::SearchMatch(options) => search::play_match(seeds, &options),
        Trial::FitGuide(options) => guide::fit(seeds, &options)?,
    }
    Ok(())
}
