//! The limits that a request puts on its search. This is the one place that reads a clock.

use std::{num::NonZero, ops::ControlFlow, sync::LazyLock, thread};

use derive_more::Debug;
use paixing::{
    control::{Control, Progress},
    explain,
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use web_time::Instant;

use crate::Error;

/// The machine's cores. Asking the system reads several files, which takes as long as starting a
/// thread.
pub static CORES: LazyLock<NonZero<usize>> =
    LazyLock::new(|| thread::available_parallelism().unwrap_or(NonZero::<usize>::MIN));

/// The options of every question that may search for long.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Limits {
    /// The most seconds to search for
    #[schemars(title = "S")]
    pub time_limit: f64,
    /// The most positions to search; unlike a time limit, it stops every run at the same place
    #[schemars(title = "N")]
    pub budget: Option<u64>,
}

impl Default for Limits {
    fn default() -> Limits {
        Limits {
            time_limit: 60.0,
            budget: None,
        }
    }
}

impl Limits {
    /// For a search whose answer must not depend on the speed of the machine.
    pub(crate) const NONE: Limits = Limits {
        time_limit: f64::INFINITY,
        budget: None,
    };

    /// Refuses a time limit that is negative or no finite number.
    pub(crate) fn check(self) -> Result<Limits, Error> {
        if (0.0..f64::INFINITY).contains(&self.time_limit) {
            Ok(self)
        } else {
            Err(Error::at("time_limit")(LimitsError::BadTimeLimit(
                self.time_limit,
            )))
        }
    }

    /// What is left for a further search, once an earlier one has visited this many positions.
    /// Nothing is left after a search that was stopped, which gives `None`.
    #[must_use]
    pub fn after(self, positions: Option<u64>) -> Limits {
        let budget = positions.map_or(Some(0), |positions| {
            self.budget.map(|budget| budget.saturating_sub(positions))
        });
        Limits { budget, ..self }
    }
}

/// The clock of one answer, and the caller's progress callback if there is one.
#[derive(Default, Debug)]
pub struct Watch<'a> {
    #[debug(skip)]
    progress: Option<Progress<'a>>,
    /// When the first search began. Most answers need no search, and never read the clock.
    start: Option<Instant>,
}

impl<'a> Watch<'a> {
    /// Has searches call `progress` about once a millisecond. It stops them by breaking.
    pub fn new(progress: Progress<'a>) -> Watch<'a> {
        Watch {
            progress: Some(progress),
            start: None,
        }
    }

    /// Runs a search within `limits`. The searches of one answer share its time.
    pub fn search<T>(&mut self, limits: Limits, search: impl FnOnce(Control) -> T) -> T {
        let start = *self.start.get_or_insert_with(Instant::now);
        let mut progress = |positions| {
            self.report(positions)?;
            if start.elapsed().as_secs_f64() < limits.time_limit {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            }
        };
        let control = Control::new().with_budget(limits.budget.unwrap_or(u64::MAX));
        search(control.with_progress(&mut progress))
    }

    /// Calls the progress callback, which tells the caller that this answer is a slow one.
    pub(crate) fn report(&mut self, positions: u64) -> ControlFlow<()> {
        (self.progress.as_mut()).map_or(ControlFlow::Continue(()), |progress| progress(positions))
    }
}

/// A limit that makes no sense.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum LimitsError {
    /// These seconds are negative, or no finite number.
    BadTimeLimit(f64),
    /// The memory cap is nothing.
    NoMemory,
    /// The search is given no core.
    NoCores,
}

explain! {
    LimitsError in lang;

    Self::BadTimeLimit(seconds) => "bad-time-limit",
        "the time limit cannot be {seconds}; give a number of seconds, 0 or more",
        "时限不能是 {seconds}；请给出不小于 0 的秒数";
    Self::NoMemory => "bad-memory",
        "the memory cap cannot be 0; give a number of megabytes",
        "内存上限不能是 0；请给出 MB 数";
    Self::NoCores => "bad-cores",
        "the number of cores cannot be 0; give 1 or more",
        "核数不能是 0；请给出不小于 1 的数";
}
