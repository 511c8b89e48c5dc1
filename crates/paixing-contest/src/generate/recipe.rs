//! The size and style of the files to generate.

use std::str::FromStr;

use paixing::named_enum;

use super::{doudizhu, mahjong, random::Rng};
use crate::{Limits, OptionError, Problem, case::Case};

named_enum! {
    /// How cases are chosen. It parses from, and prints as, its name.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub enum Style {
        /// Dealt from a shuffled deck or wall.
        #[default]
        Random = "random",
        /// Built around what programs get wrong.
        Hard = "hard",
    }
}

impl FromStr for Style {
    type Err = OptionError;

    fn from_str(text: &str) -> Result<Style, OptionError> {
        let style = Style::ALL.into_iter().find(|style| style.name() == text);
        style.ok_or_else(|| OptionError::UnknownStyle { text: text.into() })
    }
}

/// What to generate. A size that is left out is the largest that the contest allows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Recipe {
    /// The cases in a file.
    pub cases: Option<u64>,
    /// The cards in a Dou Dizhu hand, from 1 to 54.
    pub cards: Option<usize>,
    /// The most dora in a Mahjong case, up to 34.
    pub dora: Option<usize>,
    /// How cases are chosen.
    pub style: Option<Style>,
}

/// A recipe for one problem, checked and with its defaults filled in.
#[derive(Clone, Copy, Debug)]
pub struct CheckedRecipe {
    pub problem: Problem,
    pub cases: u64,
    pub cards: usize,
    pub dora: usize,
    pub style: Style,
}

impl CheckedRecipe {
    pub fn new(problem: Problem, recipe: &Recipe) -> Result<CheckedRecipe, OptionError> {
        let cards = recipe.cards.unwrap_or(Limits::Contest.cards());
        let dora = recipe.dora.unwrap_or(Limits::Contest.dora());
        let cases = recipe
            .cases
            .unwrap_or(Limits::Contest.cases(problem, cards));
        let style = recipe.style.unwrap_or_default();
        match problem {
            Problem::Doudizhu(_) if recipe.dora.is_some() => Err(OptionError::DoraForDoudizhu),
            Problem::Mahjong if recipe.cards.is_some() => Err(OptionError::CardsForMahjong),
            _ if cases == 0 => Err(OptionError::NoCases),
            _ if cards == 0 || cards > Limits::Format.cards() => {
                Err(OptionError::BadCards { cards })
            }
            _ if dora > Limits::Format.dora() => Err(OptionError::TooManyDora { dora }),
            _ => Ok(CheckedRecipe {
                problem,
                cases,
                cards,
                dora,
                style,
            }),
        }
    }

    /// One random case.
    pub fn deal(&self, rng: &mut Rng) -> Case {
        match (self.problem, self.style) {
            (Problem::Doudizhu(rules), Style::Random) => {
                Case::Doudizhu(doudizhu::random(rng, self.cards), rules)
            }
            (Problem::Doudizhu(rules), Style::Hard) => {
                Case::Doudizhu(doudizhu::hard(rng, self.cards), rules)
            }
            (Problem::Mahjong, Style::Random) => Case::Mahjong(mahjong::random(rng, self.dora)),
            (Problem::Mahjong, Style::Hard) => Case::Mahjong(mahjong::hard(rng, self.dora)),
        }
    }
}
