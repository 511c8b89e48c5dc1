//! The two problems, and how large their files may be.

use std::str::FromStr;

use paixing::{doudizhu::Rules, mahjong::KINDS};

use crate::OptionError;

/// One of the two contest problems. It parses from its name or short name, with the contest's rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Problem {
    /// NOIP 2015 斗地主: the fewest plays that empty each hand.
    Doudizhu(Rules),
    /// GXOI/GZOI 2019 宝牌一大堆: the best score still possible in each case.
    Mahjong,
}

impl Problem {
    /// Both problems, as the contests set them.
    pub const ALL: [Problem; 2] = [Problem::Doudizhu(Rules::CONTEST), Problem::Mahjong];

    /// Its name and its short name.
    pub const fn names(self) -> [&'static str; 2] {
        match self {
            Problem::Doudizhu(_) => ["doudizhu", "ddz"],
            Problem::Mahjong => ["mahjong", "mj"],
        }
    }

    /// The contest that set it, and its title there.
    pub const fn title(self) -> &'static str {
        match self {
            Problem::Doudizhu(_) => "NOIP 2015 斗地主",
            Problem::Mahjong => "GXOI/GZOI 2019 宝牌一大堆",
        }
    }

    /// The same problem under these Dou Dizhu rules.
    ///
    /// # Errors
    ///
    /// If the problem is Mahjong and the rules are any but the default, [`Rules::CONTEST`].
    pub fn with_rules(self, rules: Rules) -> Result<Problem, OptionError> {
        match self {
            Problem::Doudizhu(_) => Ok(Problem::Doudizhu(rules)),
            Problem::Mahjong if rules == Rules::CONTEST => Ok(self),
            Problem::Mahjong => Err(OptionError::RulesForMahjong),
        }
    }
}

impl FromStr for Problem {
    type Err = OptionError;

    fn from_str(text: &str) -> Result<Problem, OptionError> {
        let is_named = |problem: &Problem| problem.names().contains(&text);
        let problem = Problem::ALL.into_iter().find(is_named);
        problem.ok_or_else(|| OptionError::UnknownProblem { text: text.into() })
    }
}

/// How large a file may be.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Limits {
    /// As the contest promises: 100 hands of up to 15 cards, 10 hands of up to 23, or 2,500 Mahjong
    /// cases with up to 20 dora.
    #[default]
    Contest,
    /// As the format allows: any number of cases, 54 cards and 34 dora.
    Format,
}

impl Limits {
    /// The most cases in a file whose hands, if it has any, are of this many cards.
    pub(crate) const fn cases(self, problem: Problem, cards: usize) -> u64 {
        match (self, problem) {
            (Limits::Contest, Problem::Doudizhu(_)) if cards >= 16 => 10,
            (Limits::Contest, Problem::Doudizhu(_)) => 100,
            (Limits::Contest, Problem::Mahjong) => 2500,
            (Limits::Format, _) => u64::MAX,
        }
    }

    pub(crate) const fn cards(self) -> usize {
        match self {
            Limits::Contest => 23,
            Limits::Format => 54,
        }
    }

    pub(crate) const fn dora(self) -> usize {
        match self {
            Limits::Contest => 20,
            Limits::Format => KINDS,
        }
    }
}
