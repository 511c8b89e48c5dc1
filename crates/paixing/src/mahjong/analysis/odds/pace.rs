//! Calls the progress callback about once a millisecond.

use super::plan::Halt;
use crate::question::Progress;

const HANDS_BETWEEN_CALLS: u64 = 1024;

pub struct Pace<'a> {
    visited: u64,
    progress: Progress<'a>,
}

impl<'a> Pace<'a> {
    pub fn new(progress: Progress<'a>) -> Pace<'a> {
        Pace {
            visited: 0,
            progress,
        }
    }

    /// Counts a hand. Says whether the callback was due, which is a time for other checks too.
    #[inline]
    pub fn visit(&mut self) -> Result<bool, Halt> {
        self.visited += 1;
        let is_due = self.visited.is_multiple_of(HANDS_BETWEEN_CALLS);
        if is_due && (self.progress)(self.visited).is_break() {
            return Err(Halt::Stopped);
        }
        Ok(is_due)
    }
}
