//! Runs a batch on every core, with the GIL released.

use std::{collections::VecDeque, iter, num::NonZero, ops::Range, sync::Mutex};

use numpy::PyArray1;
use paixing_cli::parallel::{Step, share, spread};
use pyo3::prelude::*;

use crate::{
    array::Output,
    error::{bad_option, in_row},
    input::{Column, Given, Item, settle},
    signals::Signals,
};

/// The most threads that a caller allows; by default, one a core.
#[derive(Clone, Copy)]
pub struct Threads(Option<NonZero<usize>>);

impl Threads {
    pub const ONE: Threads = Threads(NonZero::new(1));

    #[inline]
    pub fn new(threads: Option<isize>) -> PyResult<Threads> {
        let check = |threads: isize| {
            let most = usize::try_from(threads).ok().and_then(NonZero::new);
            most.ok_or_else(|| bad_option("threads", threads, "None, 1, 2, …"))
        };
        threads.map(check).transpose().map(Threads)
    }

    /// Runs every job of a large batch. No signal stops it, so that none is left half done.
    pub fn run(self, py: Python, jobs: impl Iterator<Item = impl FnOnce() + Send>) {
        let waiting = Mutex::new(VecDeque::from_iter(jobs));
        py.detach(|| {
            share(self.0, (), |(), is_caller| {
                // Working from both ends keeps most jobs' data in the same core's cache from one
                // call to the next.
                let take = if is_caller {
                    VecDeque::pop_front
                } else {
                    VecDeque::pop_back
                };
                let next = take(&mut waiting.lock().unwrap());
                next.map(|job| job()).map_or(Step::Done, |()| Step::Busy)
            })
        });
    }

    /// What `work` makes of each piece, in order, or the failure of the first piece that fails.
    /// The outer error is a signal's.
    pub fn map<P, R: Send, E: Send>(
        self,
        py: Python,
        pieces: impl Iterator<Item = P> + Send,
        work: impl Fn(P) -> Result<R, E> + Sync,
    ) -> PyResult<Result<Vec<R>, E>> {
        // Pieces are handed out in order, so all those before a failure are still finished.
        let waiting = Mutex::new(Some(pieces.enumerate()));
        let (finished, signal) = (Mutex::new(Vec::new()), Mutex::new(Ok(())));
        let stop = || *waiting.lock().unwrap() = None;
        py.detach(|| {
            spread(self.0, |signals: &mut Signals, is_caller| {
                if is_caller && let Err(raised) = signals.check() {
                    *signal.lock().unwrap() = Err(raised);
                    stop();
                }
                let next = waiting.lock().unwrap().as_mut().and_then(Iterator::next);
                let Some((place, piece)) = next else {
                    return Step::Done;
                };
                let outcome = work(piece);
                if outcome.is_err() {
                    stop();
                }
                finished.lock().unwrap().push((place, outcome));
                Step::Busy
            })
        });
        signal.into_inner().unwrap()?;
        let mut finished = finished.into_inner().unwrap();
        finished.sort_unstable_by_key(|&(place, _)| place);
        Ok(finished.into_iter().map(|(_, outcome)| outcome).collect())
    }
}

/// The rows of a batch, and how they are cut into pieces.
pub struct Batch {
    /// The shape of its arguments, less their last axis. It is empty for a single hand.
    pub shape: Vec<usize>,
    /// The rows in each piece but the last.
    pub piece: usize,
    threads: Threads,
}

impl Batch {
    /// The batch that these arguments make. A single value serves for every row.
    #[inline]
    pub fn new(arguments: &mut [&mut dyn Column], threads: Threads) -> PyResult<Batch> {
        let shape = settle(arguments)?;
        // Enough pieces to share out, each within the cache and a whole number of vectors.
        let rows: usize = shape.iter().product();
        let piece = (rows / 32).clamp(64, 512).next_multiple_of(16);
        Ok(Batch {
            shape,
            piece,
            threads,
        })
    }

    /// The shape of an answer with this many numbers for each row.
    pub fn widened(&self, width: usize) -> Vec<usize> {
        [&self.shape[..], &[width]].concat()
    }

    /// Calls `work` with the rows of each piece and the next of `outputs`, which is its part of
    /// the answer. An error names the first row at fault.
    pub fn fill<O, R: Send>(
        &self,
        py: Python,
        outputs: impl Iterator<Item = O> + Send,
        work: impl Fn(Range<usize>, &mut O) -> PyResult<R> + Sync,
    ) -> PyResult<Vec<R>> {
        let (rows, piece) = (self.shape.iter().product(), self.piece);
        let ranges = (0..rows).step_by(piece).map(|at| at..rows.min(at + piece));
        let outcome = self
            .threads
            .map(py, ranges.zip(outputs), |(rows, mut output)| {
                work(rows.clone(), &mut output).map_err(|error| {
                    // Going over a failed piece row by row spares every fast loop a counter.
                    let singly = |row| Some((row, work(row..row + 1, &mut output).err()?));
                    rows.clone().find_map(singly).unwrap_or((rows.start, error))
                })
            });
        outcome?.map_err(|(row, error)| {
            if self.shape.is_empty() {
                error
            } else {
                in_row(py, error, row)
            }
        })
    }

    /// [`Batch::fill`] for an answer whose size is not known beforehand.
    pub fn collect<R: Send>(
        &self,
        py: Python,
        work: impl Fn(Range<usize>) -> PyResult<R> + Sync,
    ) -> PyResult<Vec<R>> {
        self.fill(py, iter::repeat(()), |rows, ()| work(rows))
    }
}

/// One item or a batch as an int8 array, with the small numbers that `row` gives for each.
pub fn encode<'py, T: Item, const WIDTH: usize>(
    items: &Bound<'py, PyAny>,
    threads: Option<isize>,
    row: impl Fn(T) -> [u8; WIDTH] + Sync,
) -> PyResult<Bound<'py, PyAny>> {
    let (py, mut items) = (items.py(), Given::read_unsettled(Some(items))?.or_batch());
    let (threads, row) = (Threads::new(threads)?, |item| {
        row(item).map(u8::cast_signed)
    });
    if let Given::One(item) = items {
        return Ok(PyArray1::from_slice(py, &row(item)).into_any());
    }
    let batch = Batch::new(&mut [&mut items], threads)?;
    let (items, mut answer) = (items.rows(), Output::zeros(py, &batch.widened(WIDTH))?);
    let outputs = answer.cells().as_chunks_mut().0.chunks_mut(batch.piece);
    batch.fill(py, outputs, |rows, answers| {
        for (&item, answer) in items.get(rows)?.iter().zip(answers.iter_mut()) {
            *answer = row(item);
        }
        Ok(())
    })?;
    Ok(answer.finish())
}
