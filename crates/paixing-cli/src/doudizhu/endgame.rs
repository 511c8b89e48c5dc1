//! `paixing doudizhu endgame`.

mod follow;
mod report;

use std::num::NonZero;

use clap::{Arg, ArgAction, ArgMatches};
use paixing::doudizhu::endgame::Wanted;
use paixing_api::{
    Question,
    doudizhu::{Endgame, EndgameAnswer, Setup},
};

use crate::{failure::Failure, render::Render, screen::Screen, spinner};

impl Render for Endgame {
    const EXAMPLES: &str = "\
Examples:
  paixing ddz endgame 45569TKA2 4588TJKB
  paixing ddz endgame 3455KK 345522 --all --forbid four-singles,four-pairs
  paixing ddz endgame 47K2R 356 42B --landlord 2 --after 6
  paixing ddz endgame 45569TKA2 4588TJKB --play
  echo '9QQ / 339TTJA2' | paixing ddz endgame --batch --json";

    /// The verdict, without the diagnosis.
    fn render(_: &Setup, answer: EndgameAnswer, screen: &mut Screen) {
        let Some(verdict) = &answer.verdict else {
            return report::undecided(&answer.position, screen);
        };
        report::winner(&answer.position, verdict.wins, screen);
        report::winning_turns(&verdict.winning_turns, answer.lacks_plays(), screen);
        report::line(answer.position, &verdict.line, screen);
    }

    /// `wins`, `loses` or `undecided`; with `--all`, the winning plays, and `unfinished` if there
    /// may be more.
    fn write_line(answer: EndgameAnswer, out: &mut Vec<u8>) {
        let verdict = answer.verdict.as_ref();
        let verdict = verdict.map_or(
            "undecided",
            |verdict| if verdict.wins { "wins" } else { "loses" },
        );
        let mut words = vec![verdict.to_owned()];
        words.extend(answer.winning_plays().iter().map(ToString::to_string));
        words.extend(answer.lacks_plays().then(|| "unfinished".into()));
        out.extend(words.join(" ").bytes());
    }

    fn own_flags() -> Vec<Arg> {
        let play = Arg::new("play").long("play").action(ArgAction::SetTrue);
        let help = "Follow a game: type the other side's plays, and be told each reply";
        vec![play.help(help).conflicts_with_all(["batch", "json", "all"])]
    }

    fn show(self, hands: &str, flags: &ArgMatches, screen: &mut Screen) -> Result<(), Failure> {
        let setup = self.check()?;
        let (start, mut solver) = (setup.position(hands)?, setup.solver());
        if flags.get_flag("play") {
            return follow::run(&setup, start.0, solver, screen);
        }
        let answer = spinner::attend(screen.lang, |watch| {
            let mut answer = setup.solve(start, Wanted::OnePlay, &mut solver, watch);
            Endgame::render(&setup, answer.clone(), screen);
            // The verdict need not wait for the diagnosis.
            screen.flush()?;
            setup.diagnose(&mut answer, &mut solver, watch);
            Ok::<_, Failure>(answer)
        })?;
        report::ending(&answer, screen);
        Ok(())
    }

    /// A hard position is better served by all the memory and all the cores than by a share of
    /// them, so positions are solved one at a time unless threads are asked for. The cap is for the
    /// whole process.
    fn share(&mut self, threads: Option<NonZero<usize>>) -> Option<NonZero<usize>> {
        let Some(threads) = threads else {
            return Some(NonZero::<usize>::MIN);
        };
        self.memory = (self.memory / threads.get() as u64).max(self.memory.min(1));
        self.confine(NonZero::<usize>::MIN);
        Some(threads)
    }

    fn confine(&mut self, threads: NonZero<usize>) {
        self.cores = self.cores.or(Some(threads.get()));
    }
}
