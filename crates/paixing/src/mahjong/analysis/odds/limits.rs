//! Why a search ends early, and what keeps it within 512 MB. The forecasts refuse at once what
//! clearly cannot fit. The search also counts what it holds, in case they were too hopeful.

use derive_more::From;
use rustc_hash::FxHashMap;

use crate::control::Stopped;

/// The bytes that a search may count, which leaves the rest for the program and the allocator.
const MOST_BYTES: f64 = 440e6;

/// More targets than this would never fit with the hands on the way to them.
pub const MOST_TARGETS: usize = 1 << 21;

/// Why a search ended early.
#[derive(Debug, From)]
pub enum Halt {
    /// It outgrew its memory, or the positions that it allowed itself.
    TooLarge,
    /// The caller's control stopped it.
    #[from]
    Stopped(Stopped),
}

pub fn check_memory(bytes: f64) -> Result<(), Halt> {
    if bytes > MOST_BYTES {
        return Err(Halt::TooLarge);
    }
    Ok(())
}

/// The bytes that the first detour will take, for a hand with this many targets within reach and
/// tiles missing, when `share` of all the kinds can still be drawn. It is a rough rule, taken
/// from random hands.
pub fn forecast_first_detour(targets: usize, missing: u8, share: f64) -> f64 {
    16.0 * targets as f64 * (3.0 * share).powi(missing.into())
}

/// The bytes after `more` detours, from those taken so far. Each detour takes about a hundred times
/// as many as the last, but a small search may stop growing, and it is quick to find out.
pub fn forecast_more_detours(bytes: f64, more: u8) -> f64 {
    if bytes < 1e6 {
        bytes
    } else {
        bytes * 100f64.powi(more.into())
    }
}

/// The bytes of a hash table, with room for the moment when it grows and is there twice.
pub fn table_bytes<K, V>(table: &FxHashMap<K, V>) -> usize {
    2 * table.capacity() * size_of::<(K, V)>()
}
