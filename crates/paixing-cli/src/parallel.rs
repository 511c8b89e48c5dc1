//! Spreads a job over cores, for the command and for Python alike.
//!
//! The calling thread starts alone, and others join only once the job has shown itself to be large.
//! None outlives the call, so a process may fork afterwards.

use std::{
    num::NonZero,
    sync::Mutex,
    thread,
    time::{Duration, Instant},
};

use paixing_api::CORES;

/// Starting a thread costs about a tenth of this.
const WORTH_SHARING: Duration = Duration::from_micros(500);

/// What a thread found after taking one piece of a job.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// More pieces are waiting.
    Busy,
    /// There may be more later, but none is waiting.
    Idle,
    /// Nothing is left for this thread.
    Done,
}

/// Calls `step` until it is done, on up to `threads` threads (by default, one a core). Each has an
/// `S` of its own, and is told whether it is the calling thread.
pub fn spread<S: Default>(
    threads: Option<NonZero<usize>>,
    step: impl Fn(&mut S, bool) -> Step + Sync,
) {
    let mut state = S::default();
    let mut busy = Duration::ZERO;
    while busy < WORTH_SHARING {
        let start = Instant::now();
        match step(&mut state, true) {
            Step::Busy => busy += start.elapsed(),
            Step::Idle => {}
            Step::Done => return,
        }
    }
    share(threads, state, step);
}

/// [`spread`] for a job whose pieces are all known beforehand. It gives their results in order.
pub(crate) fn map<T: Send, R: Send>(
    threads: Option<NonZero<usize>>,
    pieces: Vec<T>,
    work: impl Fn(T) -> R + Sync,
) -> Vec<R> {
    let mut results = Vec::from_iter(pieces.iter().map(|_| None));
    let waiting = Mutex::new(pieces.into_iter().zip(&mut results));
    spread(threads, |(): &mut (), _| {
        let next = waiting.lock().expect("no thread panics with it").next();
        let done = next.map(|(piece, result)| *result = Some(work(piece)));
        done.map_or(Step::Done, |()| Step::Busy)
    });
    drop(waiting);
    results.into_iter().flatten().collect()
}

/// [`spread`] for a job that is known to be large, so that the other threads join at once. `state`
/// is the calling thread's.
pub fn share<S: Default>(
    threads: Option<NonZero<usize>>,
    state: S,
    step: impl Fn(&mut S, bool) -> Step + Sync,
) {
    let finish = |mut state: S, is_caller| while step(&mut state, is_caller) != Step::Done {};
    // Threads beyond the cores would only take memory.
    let threads = threads.map_or(usize::MAX, NonZero::get);
    let threads = if threads == 1 {
        1
    } else {
        threads.min(CORES.get())
    };
    thread::scope(|scope| {
        for _ in 1..threads {
            // If the system refuses a thread, the others do its share.
            let _ = thread::Builder::new().spawn_scoped(scope, || finish(S::default(), false));
        }
        finish(state, true);
    });
}
