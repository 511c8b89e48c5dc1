//! Makes a failing file as small as it will go.
//!
//! A smaller file replaces the present one whenever it fails too, in whatever way.

use std::time::Duration;

use paixing::named_enum;

use super::{
    judge::{Failed, Judge, Verdict},
    steps::steps,
};
use crate::case::Case;

/// Small steps are given up after this much of the program's time, or this many runs.
const MOST_TIME: Duration = Duration::from_secs(15);
const MOST_RUNS: usize = 5000;
/// A failure counts as repeatable if it comes this many times more, or once for a time-out.
const REPEATS: usize = 4;

named_enum! {
    /// What it takes for a program to fail.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
    pub enum Scope {
        /// One case, alone in a file.
        OneCase = "one-case",
        /// Several cases in a file: state is not reset, or together they are too much.
        SeveralCases = "several-cases",
        /// Chance: the same file has both failed and passed.
        Sometimes = "sometimes",
    }
}

pub struct Shrunk {
    pub failed: Failed,
    pub scope: Scope,
    /// Whether every step from it was tried, and passed.
    pub is_minimal: bool,
}

pub fn shrink<E>(judge: &mut Judge<E>, first: &Failed) -> Result<Shrunk, E> {
    judge.is_shrinking = true;
    // Every run that hangs costs the whole limit, so try a short one first. The result stands only
    // if it then fails at the full limit, which it will not if the program is merely slow.
    let (full, short) = (judge.time_limit, judge.time_limit / 8);
    if first.verdict == Verdict::TimeOut {
        let shrunk = Shrinker::new(judge, first).finish(short, full)?;
        if shrunk.scope != Scope::Sometimes {
            return Ok(shrunk);
        }
    }
    Shrinker::new(judge, first).finish(full, full)
}

struct Shrinker<'a, 'b, E> {
    judge: &'a mut Judge<'b, E>,
    failed: Failed,
}

impl<'a, 'b, E> Shrinker<'a, 'b, E> {
    fn new(judge: &'a mut Judge<'b, E>, first: &Failed) -> Self {
        let failed = first.clone();
        Shrinker { judge, failed }
    }

    fn finish(mut self, shrinking_limit: Duration, full_limit: Duration) -> Result<Shrunk, E> {
        self.judge.time_limit = shrinking_limit;
        self.halve()?;
        // Cases that are too slow only together would take long to thin out, and show nothing more.
        let is_slow_in_all = self.failed.verdict == Verdict::TimeOut && self.failed.cases.len() > 1;
        let is_minimal = !is_slow_in_all && self.take_steps()?;

        self.judge.time_limit = full_limit;
        let scope = match self.failed.cases.len() {
            _ if !self.repeats()? => Scope::Sometimes,
            1 => Scope::OneCase,
            _ => Scope::SeveralCases,
        };
        Ok(Shrunk {
            failed: self.failed,
            scope,
            is_minimal,
        })
    }

    /// Tests these cases, and makes them the present file if they fail. Returns whether they did.
    fn adopt(&mut self, cases: Vec<Case>) -> Result<bool, E> {
        let failed = self.judge.test(cases)?;
        Ok(failed.map(|failed| self.failed = failed).is_some())
    }

    /// Narrows the file to its suspect case or to a half, for as long as one of those fails. If both
    /// halves pass, no one case is to blame.
    fn halve(&mut self) -> Result<(), E> {
        'smaller: while let count @ 2.. = self.failed.cases.len() {
            let suspect = self.failed.suspect;
            for part in [suspect..suspect + 1, 0..count / 2, count / 2..count] {
                if self.adopt(self.failed.cases[part].to_vec())? {
                    continue 'smaller;
                }
            }
            break;
        }
        Ok(())
    }

    /// Tries each step in turn until every step from the present file passes, and returns whether it
    /// got that far. After adopting a step it goes on from the same place in the new list, since the
    /// steps before that place have only just been tried.
    fn take_steps(&mut self) -> Result<bool, E> {
        let deadline = self.judge.spent.saturating_add(MOST_TIME);
        let mut choices = steps(&self.failed.cases);
        let (mut at, mut passed) = (0, 0);
        for _ in 0..MOST_RUNS {
            if passed == choices.len() || self.judge.spent > deadline {
                break;
            }
            at %= choices.len();
            if self.adopt(choices[at].apply(&self.failed.cases))? {
                (choices, passed) = (steps(&self.failed.cases), 0);
            } else {
                (at, passed) = (at + 1, passed + 1);
            }
        }
        Ok(passed == choices.len())
    }

    /// Whether the present file fails again each time that it is run.
    fn repeats(&mut self) -> Result<bool, E> {
        for _ in 0..REPEATS {
            if !self.adopt(self.failed.cases.clone())? {
                return Ok(false);
            }
            if self.failed.verdict == Verdict::TimeOut {
                break;
            }
        }
        Ok(true)
    }
}
