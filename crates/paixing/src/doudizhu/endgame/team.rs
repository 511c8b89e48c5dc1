//! Runs each search, alone at first and then on as many threads as the solver may use.
//!
//! Every thread searches from the root. They share their results, and keep out of each other's way
//! wherever several moves have to be refuted.

use std::{
    ops::ControlFlow,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
    thread,
};

use super::{
    caches::{Caches, Tables},
    search::{Halt, Search},
    work::BusyPositions,
};
use crate::{
    control::{Control, Stopped},
    doudizhu::Rules,
};

/// A search that is shorter than this, about 20 ms, runs alone and so finds the same play each time.
const POSITIONS_ALONE: u64 = 20_000;

pub(super) struct Team {
    pub threads: usize,
    bytes: usize,
    tables: Tables,
    /// The calling thread's.
    caches: Caches,
}

impl Team {
    pub fn new(rules: Rules, bytes: usize, threads: usize) -> Team {
        Team {
            threads,
            bytes,
            tables: Tables::new(bytes - bytes / 8),
            caches: Caches::new(rules, bytes / 16),
        }
    }

    /// Does `job` under `rules`. Other threads do it too, but the result is the calling thread's.
    pub fn run<T>(
        &mut self,
        rules: Rules,
        control: &mut Control,
        job: impl Fn(&mut Search) -> Result<T, Halt> + Sync,
    ) -> Result<T, Stopped> {
        if self.caches.rules() != rules {
            *self = Team::new(rules, self.bytes, self.threads);
        }
        let (tables, helpers) = (&self.tables, self.threads - 1);
        let mut search = Search::new(tables, &mut self.caches, control);
        if helpers > 0 {
            search.pause_at = search.control.visited() + POSITIONS_ALONE;
        }
        match job(&mut search) {
            Err(Halt::Paused) => {}
            result => return result.map_err(as_stop),
        }

        let (busy, is_done) = (BusyPositions::new(self.threads), AtomicBool::new(false));
        let help = || {
            let mut until_done = |_| {
                if is_done.load(Relaxed) {
                    ControlFlow::Break(())
                } else {
                    ControlFlow::Continue(())
                }
            };
            let mut control = Control::from(&mut until_done);
            let mut caches = Caches::new(rules, self.bytes / 16 / helpers);
            let mut search = Search::new(tables, &mut caches, &mut control);
            search.busy = Some(&busy);
            // What it finds is in the tables.
            let _ = job(&mut search);
        };
        let mut search = Search::new(tables, search.caches, search.control);
        search.busy = Some(&busy);
        thread::scope(|scope| {
            let _dismiss = SetOnDrop(&is_done);
            for _ in 0..helpers {
                // If the system refuses a thread, the others do its share.
                let _ = thread::Builder::new().spawn_scoped(scope, help);
            }
            job(&mut search).map_err(as_stop)
        })
    }
}

fn as_stop(halt: Halt) -> Stopped {
    match halt {
        Halt::Stopped(stopped) => stopped,
        Halt::Paused | Halt::Overtaken { .. } => unreachable!("the search goes on after these"),
    }
}

/// Stops the helpers even if the progress callback panics.
struct SetOnDrop<'a>(&'a AtomicBool);

impl Drop for SetOnDrop<'_> {
    fn drop(&mut self) {
        self.0.store(true, Relaxed);
    }
}
