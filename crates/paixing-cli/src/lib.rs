//! The `paixing` command: arguments, streams, and tables for people.

mod ask;
mod batch;
mod contest;
mod doudizhu;
mod draft;
mod failure;
mod flags;
mod mahjong;
mod notation;
pub mod parallel;
mod render;
mod riichi;
mod screen;
mod serve;
mod spinner;
mod stream;
mod weights;
mod words;

use std::ffi::OsString;

use clap::{ArgMatches, Command, CommandFactory, FromArgMatches, Parser, Subcommand};
use clap_complete::Shell;
use paixing::Lang;
use paixing_api::{find, for_each_question};

use ask::Ask;
pub use contest::LargeStack;
use failure::{Failure, Status};
use screen::print;

/// An exact and very fast hand solver for Dou Dizhu and Mahjong
#[derive(Parser)]
#[command(
    name = "paixing",
    bin_name = "paixing",
    version,
    after_help = "\
Examples:
  paixing doudizhu split 33344456789TJJ2BR
  paixing mahjong analyze 456678m23357p556s
  paixing riichi score 678m112233p23405s --win 4s --riichi
  paixing contest solve doudizhu landlords.in"
)]
struct Arguments {
    #[command(subcommand)]
    tool: Tool,
    /// The language of output for people, and of messages
    #[arg(long, global = true, default_value = "en", value_parser = flags::lang(), display_order = 100)]
    lang: Lang,
}

/// The commands that are not questions.
#[derive(Subcommand)]
enum Tool {
    #[command(subcommand)]
    Contest(Box<contest::Command>),
    Serve(serve::Arguments),
    /// Print a completion script for a shell
    #[command(after_help = "\
Examples:
  source <(paixing completions bash)
  paixing completions fish > ~/.config/fish/completions/paixing.fish")]
    Completions {
        shell: Shell,
    },
}

fn command() -> Command {
    let games = [doudizhu::command(), mahjong::command(), riichi::command()]
        .into_iter()
        .enumerate();
    let games = games.map(|(place, game)| {
        let game = game.display_order(place).subcommand_required(true);
        game.arg_required_else_help(true).defer(add_questions)
    });
    let tools = Arguments::command().mut_subcommands(|tool| tool.display_order(99));
    tools.subcommands(games)
}

fn add_questions(game: Command) -> Command {
    fn subcommand<Q: Ask>() -> fn(&'static str) -> Command {
        |name| Command::new(name).about(Q::ABOUT).defer(Q::add_arguments)
    }
    let prefix = format!("{}.", game.get_name());
    let questions = for_each_question!(subcommand).into_iter();
    let own = questions.filter_map(|(name, command)| name.strip_prefix(&prefix).map(command));
    let game = game.subcommands(own);
    match game.get_name() {
        doudizhu::NAME => doudizhu::Tool::augment_subcommands(game),
        _ => game,
    }
}

/// Runs the command, given its name and arguments, and returns its exit status.
pub fn run(arguments: impl IntoIterator<Item = OsString>) -> u8 {
    let matches = command().try_get_matches_from(arguments);
    let lang = matches.iter().find_map(|matches| matches.get_one("lang"));
    let lang = lang.copied().unwrap_or_default();
    let outcome = match matches {
        Ok(matches) => dispatch(&matches, lang),
        Err(help) if !help.use_stderr() => help
            .print()
            .map(|()| Status::Answered)
            .map_err(Failure::Write),
        Err(usage) => {
            let _ = usage.print();
            Ok(Status::BadUsage)
        }
    };
    outcome.unwrap_or_else(|failure| failure.report(lang)) as u8
}

fn dispatch(matches: &ArgMatches, lang: Lang) -> Result<Status, Failure> {
    fn runner<Q: Ask>() -> fn(&ArgMatches, Lang) -> Result<Status, Failure> {
        Q::run
    }
    weights::load(matches)?;
    if let Some((game, matches)) = matches.subcommand()
        && let Some((name, matches)) = matches.subcommand()
        && let Ok(run) = find(&for_each_question!(runner), &format!("{game}.{name}"))
    {
        return run(matches, lang);
    }
    if let Some((doudizhu::NAME, matches)) = matches.subcommand() {
        let tool = doudizhu::Tool::from_arg_matches(matches);
        return tool.expect("what is no question is a tool").run(lang);
    }
    match Tool::from_arg_matches(matches).expect("what is no question is a tool") {
        Tool::Contest(command) => command.run(lang),
        Tool::Serve(arguments) => arguments.run(lang),
        Tool::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut command(), "paixing", &mut script);
            print(&script).map(|()| Status::Answered)
        }
    }
}
