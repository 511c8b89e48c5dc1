//! Looks for a file that a program gets wrong, and shrinks it.
//!
//! The caller runs the program. This module chooses the files, judges what comes back, and says
//! what the failure shows.
//!
//! ```
//! use paixing_contest::{Problem, solve, stress::{Plan, Run, Stress, Verdict}};
//!
//! // A program that prints at most nine digits.
//! let stress = Stress::new(Problem::Mahjong, &Plan::default(), 1)?;
//! let report = stress.run(|trial| {
//!     let mut output = Vec::new();
//!     solve(Problem::Mahjong, trial.input, &mut output).map(|()| output.truncate(9))?;
//!     Ok::<_, Box<dyn std::error::Error>>(Run { output, ..Run::default() })
//! })?;
//! assert_eq!(report.finding.unwrap().verdict, Verdict::WrongAnswer);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod finding;
mod judge;
mod shrink;
mod steps;

use std::{num::NonZero, time::Duration};

use rand::SeedableRng;

use crate::{
    Limits, OptionError, Problem, Recipe, Style,
    generate::{CheckedRecipe, Rng},
};
use judge::Judge;

pub use finding::{FailingCase, Finding, Proof, RuleChange, Subject};
pub use judge::{Ending, Run, Trial, Verdict};
pub use shrink::Scope;

/// A file is held in memory, so that it can be shrunk.
const MOST_CASES: u64 = 1_000_000;

/// How hard to try.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Plan {
    /// The largest file. With no style, three files in four are hard.
    pub recipe: Recipe,
    /// How many files: by default 200 in Dou Dizhu and 40 in Mahjong.
    pub files: Option<NonZero<u32>>,
    /// How long one file may take: by default two seconds.
    pub time_limit: Duration,
}

impl Default for Plan {
    fn default() -> Plan {
        Plan {
            recipe: Recipe::default(),
            files: None,
            time_limit: Duration::from_secs(2),
        }
    }
}

/// A stress test that is ready to run.
#[derive(Clone, Copy, Debug)]
pub struct Stress {
    asked: Recipe,
    largest: CheckedRecipe,
    files: u32,
    time_limit: Duration,
    seed: u64,
}

/// What a stress test did and found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report {
    /// The seed that repeats it.
    pub seed: u64,
    /// The files that were tried, up to the first that failed.
    pub files: u32,
    /// The cases in them.
    pub cases: u64,
    /// The failure, if there was one.
    pub finding: Option<Finding>,
}

impl Stress {
    /// Checks the plan.
    ///
    /// # Errors
    ///
    /// If the recipe cannot be generated, or has more than a million cases.
    pub fn new(problem: Problem, plan: &Plan, seed: u64) -> Result<Stress, OptionError> {
        let largest = CheckedRecipe::new(problem, &plan.recipe)?;
        if largest.cases > MOST_CASES {
            let (cases, most) = (largest.cases, MOST_CASES);
            return Err(OptionError::TooManyCases { cases, most });
        }
        let usual_files = if problem == Problem::Mahjong { 40 } else { 200 };
        Ok(Stress {
            asked: plan.recipe,
            largest,
            files: plan.files.map_or(usual_files, NonZero::get),
            time_limit: plan.time_limit,
            seed,
        })
    }

    /// How many files it tries if none fails.
    pub fn files(&self) -> u32 {
        self.files
    }

    /// Runs `program` on each file, and shrinks the first that fails.
    ///
    /// # Errors
    ///
    /// The first error from `program`, which ends the test.
    pub fn run<E>(&self, mut program: impl FnMut(Trial) -> Result<Run, E>) -> Result<Report, E> {
        let mut judge = Judge::new(&mut program, self.time_limit);
        let mut rng = Rng::seed_from_u64(self.seed);
        let mut report = Report {
            seed: self.seed,
            files: 0,
            cases: 0,
            finding: None,
        };
        while report.files < self.files && report.finding.is_none() {
            report.files += 1;
            let recipe = self.recipe(report.files);
            report.cases += recipe.cases;
            let cases = (0..recipe.cases).map(|_| recipe.deal(&mut rng)).collect();
            if let Some(first) = judge.test(cases)? {
                let shrunk = shrink::shrink(&mut judge, &first)?;
                report.finding = Some(Finding::new(shrunk));
            }
        }
        Ok(report)
    }

    /// The recipe of a file, counting from 1. Sizes grow through the first three quarters of the
    /// files: the cards in a hand steadily, and the number of Mahjong cases by doubling.
    fn recipe(&self, file: u32) -> CheckedRecipe {
        let part_of = |whole: u64| {
            let part = (4 * u64::from(file) * whole).div_ceil(3 * u64::from(self.files));
            part.min(whole)
        };
        let mut recipe = self.largest;
        if self.asked.style.is_none() && !file.is_multiple_of(4) {
            recipe.style = Style::Hard;
        }
        match recipe.problem {
            Problem::Doudizhu(_) => {
                recipe.cards = part_of(recipe.cards as u64) as usize;
                let most = Limits::Contest.cases(recipe.problem, recipe.cards);
                recipe.cases = self.asked.cases.unwrap_or(most);
            }
            Problem::Mahjong => {
                let doublings = u64::from(recipe.cases.ilog2());
                recipe.cases >>= doublings - part_of(doublings);
            }
        }
        recipe
    }
}
