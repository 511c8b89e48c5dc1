//! The progress bar for long files.

use std::{
    io::{self, IsTerminal},
    time::{Duration, Instant},
};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// A shorter run shows no bar.
const PATIENCE: Duration = Duration::from_millis(300);

pub struct Meter {
    start: Instant,
    size: Option<u64>,
    done: u64,
    bar: Option<ProgressBar>,
}

impl Meter {
    pub fn new(size: Option<u64>) -> Meter {
        Meter {
            start: Instant::now(),
            size,
            done: 0,
            bar: None,
        }
    }

    /// Counts bytes of input as answered.
    pub fn advance(&mut self, bytes: usize) {
        self.done += bytes as u64;
        let bar = match &self.bar {
            Some(bar) => bar,
            None if self.start.elapsed() > PATIENCE => self.bar.insert(new_bar(self.size)),
            None => return,
        };
        bar.set_position(self.done);
    }

    /// Takes the bar off the screen while `write` puts a message there.
    pub fn aside(&self, write: impl FnOnce()) {
        match &self.bar {
            Some(bar) => bar.suspend(write),
            None => write(),
        }
    }
}

/// It draws only if standard error is a terminal.
fn new_bar(size: Option<u64>) -> ProgressBar {
    // Answers that scroll past on the terminal show progress themselves.
    if io::stdout().is_terminal() {
        return ProgressBar::hidden();
    }
    let (bar, template) = match size {
        Some(size) => (
            ProgressBar::new(size),
            "{wide_bar} {percent}% {bytes_per_sec} {eta}",
        ),
        None => (
            ProgressBar::no_length(),
            "{spinner} {bytes} {bytes_per_sec}",
        ),
    };
    let style = ProgressStyle::with_template(template).expect("the templates are valid");
    bar.with_style(style).with_finish(ProgressFinish::AndClear)
}
