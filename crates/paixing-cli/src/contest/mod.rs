//! `paixing contest`.

mod solve;

use clap::{Args, Subcommand, ValueEnum};
use paixing::{
    Explain, Lang,
    contest::Problem,
    doudizhu::{Preset, RuleOptions, Rules},
    question::Refusal,
    tr,
};

use crate::failure::{Failure, Status};

/// Contest files: solve, validate, generate, and stress-test a program
#[derive(Subcommand)]
#[command(after_help = "\
Examples:
  paixing contest solve doudizhu landlords.in")]
pub enum Command {
    /// Answer a contest file, one line a case
    #[command(after_help = "\
Examples:
  paixing contest solve doudizhu landlords.in
  paixing contest solve doudizhu --allow joker-pair < landlords.in > landlords.out
  paixing contest solve mahjong doraippai.in")]
    Solve(solve::Arguments),
}

impl Command {
    pub fn run(self, _lang: Lang) -> Result<Status, Failure> {
        match self {
            Command::Solve(arguments) => arguments.run(),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Game {
    /// NOIP 2015 斗地主
    #[value(alias = "ddz")]
    Doudizhu,
    /// GXOI/GZOI 2019 宝牌一大堆
    #[value(alias = "mj")]
    Mahjong,
}

/// The arguments that name a problem.
#[derive(Args)]
#[command(about = None, long_about = None)]
struct ProblemArguments {
    /// The problem
    game: Game,
    #[command(flatten)]
    rules: RuleOptions,
}

impl ProblemArguments {
    fn check(&self) -> Result<Problem, Refusal> {
        match (self.game, self.rules.check(Preset::Contest)?) {
            (Game::Doudizhu, rules) => Ok(Problem::Doudizhu(rules)),
            (Game::Mahjong, Rules::CONTEST) => Ok(Problem::Mahjong),
            (Game::Mahjong, _) => Err(Refusal::new(RulesForMahjong)),
        }
    }
}

#[derive(Debug)]
struct RulesForMahjong;

impl Explain for RulesForMahjong {
    fn explain(&self, lang: Lang) -> String {
        tr!(
            lang,
            "--rules, --allow and --forbid are for doudizhu only",
            "--rules、--allow 和 --forbid 只用于斗地主"
        )
    }
}
