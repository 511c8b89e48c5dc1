//! Answers a file piece by piece, on every core, in order and in bounded memory.
//!
//! Each thread takes its turn to read and cut a piece, answers it alone, and takes its turn to
//! write. Answers go out as soon as they are known, so a caller may write one case and wait.

mod cut;
mod input;
mod lines;
mod meter;

use std::{
    io::{self, Write},
    num::NonZero,
    ops::ControlFlow,
    sync::{Condvar, Mutex, MutexGuard, PoisonError},
    time::{Duration, Instant},
};

pub use cut::Cut;
pub use input::Input;
pub use lines::{LineCutter, Lines};
use meter::Meter;

use crate::{
    failure::Failure,
    parallel::{Step, spread},
};

/// The fewest bytes to ask for, which is what a pipe holds. What a piece leaves is copied for the next,
/// so slow cases are not read far ahead.
const LEAST_READ: usize = 64 << 10;
/// The most bytes to read at once: few system calls, and still within a core's cache.
const READ_SIZE: usize = 256 << 10;
/// A read of this much shows that the input is not waiting for us.
const LARGE_READ: usize = 4 << 10;
/// A piece should take about this long, so that slow cases are shared out and shown promptly, and
/// the answers to quick ones stay in the cache.
const PIECE_TIME: Duration = Duration::from_micros(600);
/// Answers are written out when a thread holds this many bytes of them.
const MOST_HELD: usize = 1 << 20;

/// Answers are held no longer than about this, so that Ctrl-C loses none to speak of.
const LONGEST_HELD: Duration = Duration::from_millis(2);
/// Reading the clock after every quick case would cost a third of the time.
const CASES_BETWEEN_LOOKS: u32 = 16;

/// Answers all of `input`. The first failure stops it, and the answers before that are kept.
pub fn stream<C: Cut>(
    input: Input,
    cutter: C,
    threads: Option<NonZero<usize>>,
    answer: impl Fn(C::Piece, &[u8], &mut Sink) -> Result<(), Failure> + Sync,
) -> Result<(), Failure> {
    let output = Output {
        turn: Mutex::new(Turn {
            piece: 0,
            failure: None,
            meter: Meter::new(input.size),
        }),
        changed: Condvar::new(),
    };
    let feed = Mutex::new(Feed {
        input,
        cutter,
        uncut: Vec::new(),
        is_last: false,
        is_flowing: false,
        pieces: 0,
    });
    spread(threads, |worker: &mut Worker, _| {
        let mut feed = lock(&feed);
        let Some(taken) = feed.take(&mut worker.text, worker.wished).transpose() else {
            return Step::Done;
        };
        let (number, is_busy) = (feed.pieces, feed.is_flowing || !feed.uncut.is_empty());
        feed.pieces += 1;
        drop(feed);

        let start = Instant::now();
        let mut sink = Sink {
            answers: &mut worker.answers,
            messages: String::new(),
            output: &output,
            number,
            cases: 0,
            held_since: start,
        };
        let answered = taken.and_then(|(size, piece)| {
            answer(piece, &worker.text[..size], &mut sink).map(|()| size)
        });
        if let Ok(size) = answered {
            let pace = PIECE_TIME.div_duration_f64(start.elapsed()).min(8.0);
            worker.wished = ((size as f64 * pace) as usize).min(READ_SIZE);
        }
        if !sink.finish(answered) {
            Step::Done
        } else if is_busy {
            Step::Busy
        } else {
            Step::Idle
        }
    });
    lock(&output.turn).failure.take().map_or(Ok(()), Err)
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

#[derive(Default)]
struct Worker {
    text: Vec<u8>,
    answers: Vec<u8>,
    wished: usize,
}

struct Feed<C> {
    input: Input,
    cutter: C,
    /// Read, and in no piece yet.
    uncut: Vec<u8>,
    is_last: bool,
    is_flowing: bool,
    pieces: u64,
}

impl<C: Cut> Feed<C> {
    /// Leaves the next piece at the front of `text`. It reads only if no piece is at hand.
    fn take(
        &mut self,
        text: &mut Vec<u8>,
        wished: usize,
    ) -> Result<Option<(usize, C::Piece)>, Failure> {
        let mut filled = self.uncut.len();
        if text.len() < filled + READ_SIZE {
            // Fresh zeros cost nothing until they are touched, unlike those of `resize`.
            *text = vec![0; filled + 2 * READ_SIZE];
        }
        text[..filled].copy_from_slice(&self.uncut);
        self.uncut.clear();
        loop {
            if let Some((size, piece)) = self.cutter.cut(&mut text[..filled], self.is_last, wished)
            {
                self.uncut.extend_from_slice(&text[size..filled]);
                return Ok(Some((size, piece)));
            }
            if self.is_last {
                return Ok(None);
            }
            text.resize(text.len().max(filled + READ_SIZE), 0);
            let room = &mut text[filled..][..wished.clamp(LEAST_READ, READ_SIZE)];
            match self.input.reader.read(room) {
                Ok(size) => {
                    (self.is_last, self.is_flowing) = (size == 0, size >= LARGE_READ);
                    filled += size;
                }
                Err(cause) if cause.kind() == io::ErrorKind::Interrupted => {}
                Err(cause) => {
                    self.is_last = true;
                    return Err(Failure::File(self.input.name.clone(), cause));
                }
            }
        }
    }
}

struct Output {
    turn: Mutex<Turn>,
    changed: Condvar,
}

struct Turn {
    /// The piece whose answers come next.
    piece: u64,
    failure: Option<Failure>,
    meter: Meter,
}

/// Where one piece's answers go.
pub struct Sink<'a> {
    pub answers: &'a mut Vec<u8>,
    /// For standard error.
    pub messages: String,
    output: &'a Output,
    number: u64,
    cases: u32,
    held_since: Instant,
}

impl<'a> Sink<'a> {
    /// Ends a case, and writes out the answers so far if they are many or have waited long.
    /// Returns whether to go on.
    #[inline]
    pub fn relieve(&mut self) -> bool {
        self.cases = self.cases.wrapping_add(1);
        if self.answers.len() + self.messages.len() >= MOST_HELD {
            return self.write().failure.is_none();
        }
        let is_late = self.cases.is_multiple_of(CASES_BETWEEN_LOOKS)
            && self.held_since.elapsed() > LONGEST_HELD;
        !is_late || self.hurry().is_continue()
    }

    /// Writes out the answers so far, unless they would have to wait for an earlier piece. It breaks
    /// if the stream has failed, since no answer is wanted then.
    pub fn hurry(&mut self) -> ControlFlow<()> {
        self.held_since = Instant::now();
        let mut turn = lock(&self.output.turn);
        if turn.piece == self.number {
            drop(turn);
            turn = self.write();
        }
        turn.failure
            .as_ref()
            .map_or(ControlFlow::Continue(()), |_| ControlFlow::Break(()))
    }

    fn write(&mut self) -> MutexGuard<'a, Turn> {
        let is_early = |turn: &mut Turn| turn.piece != self.number && turn.failure.is_none();
        let waited = self
            .output
            .changed
            .wait_while(lock(&self.output.turn), is_early);
        let mut turn = waited.unwrap_or_else(PoisonError::into_inner);
        if turn.failure.is_none() {
            turn.failure = crate::screen::print(self.answers).err();
            if !self.messages.is_empty() {
                turn.meter
                    .aside(|| drop(io::stderr().write_all(self.messages.as_bytes())));
            }
        }
        self.answers.clear();
        self.messages.clear();
        turn
    }

    /// Ends the piece, given its size or its failure. Returns whether to go on.
    fn finish(mut self, answered: Result<usize, Failure>) -> bool {
        let mut turn = self.write();
        match answered {
            Ok(size) => turn.meter.advance(size),
            Err(failure) => _ = turn.failure.get_or_insert(failure),
        }
        turn.piece += 1;
        turn.failure.is_none()
    }
}

impl Drop for Sink<'_> {
    /// Wakes the next piece's thread. After a panic too, so that a bug cannot become a hang.
    fn drop(&mut self) {
        if std::thread::panicking() {
            lock(&self.output.turn).failure = Some(Failure::Write(io::ErrorKind::Other.into()));
        }
        self.output.changed.notify_all();
    }
}
