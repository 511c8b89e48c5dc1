//! Watches a search: the time limit, Ctrl-C, and progress on a terminal.

use std::{
    ops::ControlFlow,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
    time::{Duration, Instant},
};

use indicatif::{HumanCount, ProgressBar, ProgressFinish};
use paixing::{Lang, question::Progress, tr};

/// A shorter search shows no progress.
const PATIENCE: Duration = Duration::from_millis(300);
/// What shells report for a program that Ctrl-C ended.
const INTERRUPTED_STATUS: i32 = 130;

static IS_ATTENDED: AtomicBool = AtomicBool::new(false);
static IS_SEARCHING: AtomicBool = AtomicBool::new(false);
static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// From now on searches show progress, and Ctrl-C stops the search if there is one and otherwise
/// the program. A batch does without: it has its own progress bar, and Ctrl-C should end all of it.
pub fn attend() {
    IS_ATTENDED.store(true, Relaxed);
    // Without a handler Ctrl-C still ends the program, which is no reason to refuse an answer.
    let _ = ctrlc::set_handler(|| match IS_SEARCHING.load(Relaxed) {
        true => IS_INTERRUPTED.store(true, Relaxed),
        false => std::process::exit(INTERRUPTED_STATUS),
    });
}

/// One time limit, which may serve several searches.
pub struct Watch {
    start: Instant,
    limit: Duration,
    lang: Lang,
    spinner: Option<ProgressBar>,
}

impl Watch {
    pub fn new(limit: Duration, lang: Lang) -> Watch {
        IS_INTERRUPTED.store(false, Relaxed);
        IS_SEARCHING.store(true, Relaxed);
        Watch {
            start: Instant::now(),
            limit,
            lang,
            spinner: None,
        }
    }

    /// Runs a search, and takes its progress off the screen.
    pub fn over<T>(&mut self, search: impl FnOnce(Progress) -> T) -> T {
        let found = search(&mut |positions| self.tick(positions));
        self.spinner = None;
        found
    }

    /// The progress callback.
    pub fn tick(&mut self, positions: u64) -> ControlFlow<()> {
        let elapsed = self.start.elapsed();
        if elapsed >= self.limit || self.is_interrupted() {
            return ControlFlow::Break(());
        }
        if elapsed > PATIENCE && IS_ATTENDED.load(Relaxed) {
            let (seconds, limit) = (elapsed.as_secs(), self.limit.as_secs_f32());
            let positions = HumanCount(positions);
            // It draws only if standard error is a terminal.
            let spinner = || ProgressBar::new_spinner().with_finish(ProgressFinish::AndClear);
            self.spinner.get_or_insert_with(spinner).set_message(tr!(
                self.lang,
                "{positions} positions in {seconds} of {limit} s; Ctrl-C stops",
                "已搜索 {positions} 个局面，用时 {seconds}/{limit} 秒；按 Ctrl-C 停止"
            ));
        }
        ControlFlow::Continue(())
    }

    pub fn is_interrupted(&self) -> bool {
        IS_INTERRUPTED.load(Relaxed)
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        IS_SEARCHING.store(false, Relaxed);
    }
}
