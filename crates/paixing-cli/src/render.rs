//! What a question needs in order to be a command: its renderers.

use std::num::NonZero;

use clap::{Arg, ArgMatches};
use paixing_api::Question;

use crate::{failure::Failure, screen::Screen, spinner};

pub trait Render: Question {
    /// The end of the help.
    const EXAMPLES: &str;

    /// Shows an answer to people.
    fn render(options: &Self::Checked, answer: Self::Answer, screen: &mut Screen);

    /// Appends a plain line of a batch, without its newline.
    fn write_line(brief: Self::Brief, out: &mut Vec<u8>);

    /// Flags that only [`Render::show`] looks at.
    fn own_flags() -> Vec<Arg> {
        Vec::new()
    }

    /// Answers for people, who may be shown more than a script would get unasked.
    fn show(self, argument: &str, _flags: &ArgMatches, screen: &mut Screen) -> Result<(), Failure> {
        answer_and_render(&self, argument, screen)
    }

    /// Fits the options to a batch with these `--threads`, and gives the threads to use. `None` is
    /// one a core.
    fn share(&mut self, threads: Option<NonZero<usize>>) -> Option<NonZero<usize>> {
        threads
    }

    /// Keeps one answer to this many threads, unless its own options say otherwise.
    fn confine(&mut self, _threads: NonZero<usize>) {}
}

pub fn answer_and_render<Q: Render>(
    question: &Q,
    argument: &str,
    screen: &mut Screen,
) -> Result<(), Failure> {
    let options = question.check()?;
    let answer = spinner::attend(screen.lang, |watch| Q::answer(&options, argument, watch))?;
    Q::render(&options, answer, screen);
    Ok(())
}
