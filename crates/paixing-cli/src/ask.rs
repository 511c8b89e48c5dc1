//! Turns any question into a command, with `--json` and `--batch`.

use std::{num::NonZero, path::PathBuf};

use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches};
use paixing::Lang;
use paixing_api::{Description, Question, doudizhu::PLAYER_QUESTIONS};

use crate::{
    batch::{self, Format},
    failure::{Failure, Status},
    flags,
    render::Render,
    screen::{Screen, print_json},
    spinner, weights,
    words::{self, BARE, ESCAPED},
};

/// A question as a subcommand of its game. One that has renderers is this already; one whose argument
/// is the content of a file has a command of its own, which takes the files.
pub trait Ask: Question {
    fn add_arguments(command: Command) -> Command;
    fn run(matches: &ArgMatches, lang: Lang) -> Result<Status, Failure>;
}

#[derive(Args)]
#[command(next_help_heading = "Scripting")]
struct Scripting {
    /// Print one JSON object on one line
    #[arg(long)]
    json: bool,
    /// Answer each line of FILE (standard input if none): a bare argument, a JSON object, or a row of CSV under a header
    #[arg(long, value_name = "FILE", num_args = 0..=1, default_missing_value = "-")]
    batch: Option<PathBuf>,
    /// Give each answer of a batch the number of its line in FILE
    #[arg(long, requires = "batch")]
    numbered: bool,
    /// The most threads
    #[arg(long, value_name = "N")]
    threads: Option<NonZero<usize>>,
}

impl<Q: Render> Ask for Q {
    fn add_arguments(command: Command) -> Command {
        let (argument, options) = Description::of::<Q>().argument_and_options();
        let words = |id| {
            Arg::new(id)
                .action(ArgAction::Append)
                .num_args(1..)
                .conflicts_with("batch")
        };
        let mut bare = words(BARE)
            .value_name(flags::value_name(argument))
            .help(&argument.help);
        if Q::ARGUMENT.is_required {
            bare = bare.required_unless_present_any(["batch", ESCAPED]);
        }
        let command = command.args([bare, words(ESCAPED).last(true).hide(true)]);
        let command = command
            .args(options.iter().map(flags::flag))
            .args(PLAYER_QUESTIONS.contains(&Q::NAME).then(weights::flag))
            .args(Q::own_flags());
        Scripting::augment_args(command).after_help(Q::EXAMPLES)
    }

    fn run(matches: &ArgMatches, lang: Lang) -> Result<Status, Failure> {
        let scripting = Scripting::from_arg_matches(matches).expect("they were parsed");
        let (mut question, argument) = words::question::<Q>(matches)?;
        if let Some(path) = &scripting.batch {
            let format = Format {
                is_json: scripting.json,
                is_numbered: scripting.numbered,
                lang,
            };
            let threads = question.share(scripting.threads);
            return batch::run(&question, path, format, threads);
        }
        if let Some(threads) = scripting.threads {
            question.confine(threads);
        }
        if scripting.json {
            let options = question.check()?;
            let answer = spinner::attend(lang, |watch| Q::answer(&options, &argument, watch))?;
            print_json(&Q::Record::from(answer))?;
        } else {
            let mut screen = Screen::new(lang);
            question.show(&argument, matches, &mut screen)?;
            screen.flush()?;
        }
        Ok(Status::Answered)
    }
}
