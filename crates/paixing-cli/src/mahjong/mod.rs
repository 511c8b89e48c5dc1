//! `paixing mahjong`.

mod analyze;
mod targets;

use clap::Subcommand;
use paixing::{
    Lang,
    mahjong::{Best, Score, analysis::Analyze},
};

use crate::{
    ask::Ask,
    failure::{Failure, Status},
};

/// Mahjong (麻将): best hands, scores, shanten, discards and odds
#[derive(Subcommand)]
#[command(after_help = "\
Examples:
  paixing mj best --seen 1111m99p --dora 3m4p --top 3
  paixing mj analyze 456678m23357p556s --draws 10")]
pub enum Command {
    /// The best winning hands still possible
    Best(Ask<Best>),
    /// The score of one winning hand, factor by factor
    Score(Ask<Score>),
    /// Shanten, acceptance, discards and odds
    Analyze(Ask<Analyze>),
}

impl Command {
    pub fn run(self, lang: Lang) -> Result<Status, Failure> {
        match self {
            Command::Best(ask) => ask.run(lang),
            Command::Score(ask) => ask.run(lang),
            Command::Analyze(ask) => ask.run(lang),
        }
    }
}
