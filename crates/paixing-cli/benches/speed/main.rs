//! Times every feature beside its peer or baseline, and prints a Markdown table.
//!
//! `cargo bench -- [--baselines DIR] [--release PATH] [GROUP…]`, where `DIR` holds `doudizhu.cpp` and
//! `mahjong.cpp`, and `PATH` is an older `paixing` command.

mod advice;
mod analysis;
mod contest;
mod doudizhu;
mod endgame;
mod harness;
mod logs;
mod mahjong;
mod player;
mod release;
mod riichi;
mod serve;

use std::path::PathBuf;

use clap::Parser;
use harness::Bench;

/// A name, a heading, and what prints the rows.
type Group = (&'static str, &'static str, fn(&mut Bench));

const GROUPS: [Group; 13] = [
    ("solve", "Contest files", contest::solve),
    ("doudizhu", "Dou Dizhu", doudizhu::run),
    ("mahjong", "Mahjong scores", mahjong::run),
    ("analysis", "Shanten and odds", analysis::run),
    ("riichi", "Riichi scores", riichi::run),
    ("advice", "Riichi advice", advice::run),
    ("endgame", "Endgames", endgame::run),
    ("deals", "Whole deals", endgame::full_deals),
    ("player", "The Dou Dizhu player", player::run),
    ("logs", "Riichi logs", logs::run),
    ("contest", "Contest tools", contest::run),
    ("serve", "Every question through `serve`", serve::run),
    ("release", "Beside an older release", release::run),
];

#[derive(Parser)]
struct Arguments {
    /// The folder of the two baseline programs' sources
    #[arg(long)]
    baselines: Option<PathBuf>,
    /// An older paixing command, for the group that compares with it
    #[arg(long, value_name = "PATH")]
    release: Option<PathBuf>,
    /// Seed of the inputs [default: a fresh one]
    #[arg(long)]
    seed: Option<u64>,
    /// The groups to run [default: all]
    #[arg(value_parser = GROUPS.map(|group| group.0))]
    groups: Vec<String>,
    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() {
    let arguments = Arguments::parse();
    if !arguments.bench {
        return;
    }
    let mut bench = Bench::new(arguments.baselines, arguments.release, arguments.seed);
    for (name, title, run) in GROUPS {
        if arguments.groups.is_empty() || arguments.groups.iter().any(|group| group == name) {
            harness::heading(title);
            run(&mut bench);
        }
    }
}
