//! Limits on a search: a budget in positions, and a callback that hears of its progress.
//!
//! A search that a budget stops does the same work on every run and on every machine. The library
//! reads no clock, so a time limit is a callback that looks at one.

use std::ops::ControlFlow;

use derive_more::Debug;

/// How much work passes between two calls of the progress callback, in nanoseconds as the
/// searches guess them.
const REPORT_INTERVAL: u64 = 1_000_000;

/// Hears how many positions a search has visited, and stops it by breaking.
pub type Progress<'a> = &'a mut dyn FnMut(u64) -> ControlFlow<()>;

/// What may stop a search. By default nothing does.
///
/// Wherever a solver takes a `Control`, it also takes a progress callback by itself.
///
/// ```
/// use std::{ops::ControlFlow, time::Instant};
///
/// use paixing::control::Control;
///
/// let start = Instant::now();
/// let mut within_a_second = |_positions| {
///     if start.elapsed().as_secs() < 1 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
/// };
/// let control = Control::new().with_budget(1_000_000).with_progress(&mut within_a_second);
/// ```
#[derive(Debug)]
pub struct Control<'a> {
    budget: u64,
    #[debug(skip)]
    progress: Option<Progress<'a>>,
    visited: u64,
    #[debug(skip)]
    unreported_work: u64,
}

/// Why a search ended before it had finished.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Stopped {
    /// It had visited as many positions as its budget allows.
    OutOfBudget,
    /// The progress callback broke.
    Interrupted,
}

impl<'a> Control<'a> {
    /// No limits.
    pub const fn new() -> Control<'a> {
        Control {
            budget: u64::MAX,
            progress: None,
            visited: 0,
            unreported_work: 0,
        }
    }

    /// Lets the search visit this many positions at most.
    #[must_use]
    pub fn with_budget(self, positions: u64) -> Control<'a> {
        Control {
            budget: positions,
            ..self
        }
    }

    /// Calls `progress` about once a millisecond.
    #[must_use]
    pub fn with_progress(self, progress: Progress<'a>) -> Control<'a> {
        Control {
            progress: Some(progress),
            ..self
        }
    }

    /// The positions counted so far.
    #[inline]
    pub(crate) const fn visited(&self) -> u64 {
        self.visited
    }

    /// Counts a position, unless the budget is spent.
    #[inline]
    pub(crate) fn visit(&mut self) -> Result<(), Stopped> {
        if self.visited >= self.budget {
            return Err(Stopped::OutOfBudget);
        }
        self.visited += 1;
        Ok(())
    }

    /// Counts work that should take about this long, and calls the progress callback once a
    /// millisecond's worth has been done. It returns whether that time had come, so that a search
    /// can make its own slow checks then too.
    #[inline]
    pub(crate) fn work(&mut self, nanoseconds: u64) -> Result<bool, Stopped> {
        self.unreported_work += nanoseconds;
        if self.unreported_work < REPORT_INTERVAL {
            return Ok(false);
        }
        self.unreported_work = 0;
        match self.progress.as_mut().map(|report| report(self.visited)) {
            Some(ControlFlow::Break(())) => Err(Stopped::Interrupted),
            _ => Ok(true),
        }
    }
}

impl Default for Control<'_> {
    fn default() -> Self {
        Control::new()
    }
}

impl<'a, F: FnMut(u64) -> ControlFlow<()>> From<&'a mut F> for Control<'a> {
    fn from(progress: &'a mut F) -> Control<'a> {
        Control::new().with_progress(progress)
    }
}

impl<'a, 'b> From<&'a mut (dyn FnMut(u64) -> ControlFlow<()> + 'b)> for Control<'a> {
    fn from(progress: &'a mut (dyn FnMut(u64) -> ControlFlow<()> + 'b)) -> Control<'a> {
        Control::new().with_progress(progress)
    }
}
