//! `best` and `score` for people.

use paixing::{
    mahjong::{Best, Score},
    question::Question,
};

use crate::{ask::Show, failure::Failure, screen::Screen};

impl Show for Best {
    const HELP: &str = "The tiles held, if any";
    const EXAMPLES: &str = "";

    fn show(options: &Self::Checked, hand: &str, screen: &mut Screen) -> Result<(), Failure> {
        let answer = Self::answer(options, hand, &mut Self::watch(options, screen.lang))?;
        screen.line(format!("{answer:?}"));
        Ok(())
    }
}

impl Show for Score {
    const HELP: &str = "A winning hand";
    const EXAMPLES: &str = "";

    fn show(options: &Self::Checked, hand: &str, screen: &mut Screen) -> Result<(), Failure> {
        let answer = Self::answer(options, hand, &mut Self::watch(options, screen.lang))?;
        screen.line(format!("{answer:?}"));
        Ok(())
    }
}
