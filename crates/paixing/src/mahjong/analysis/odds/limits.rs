//! Why a search ends early, and what keeps it within its memory. A forecast refuses at once what
//! clearly cannot fit. The search also counts what it holds, in case the forecast was too hopeful.

use derive_more::From;
use rustc_hash::FxHashMap;

use super::breadth::Breadth;
use crate::control::{Control, Stopped};

/// The bytes that a search may count, which leaves the rest of 512 MB for the program and the
/// allocator.
const MOST_BYTES: usize = 440_000_000;

/// A way to search a second detour.
pub struct Way {
    pub breadth: Breadth,
    /// About how many bytes it takes for each position that the first detour took.
    pub bytes_a_position: u64,
    /// The bytes that it may count.
    pub most_bytes: usize,
}

/// The ways, widest first. The first that should fit is used. All but the last keep within 256 MB.
pub const SECOND_DETOUR: &[Way] = &[
    Way {
        breadth: Breadth::Full,
        bytes_a_position: 10_000,
        most_bytes: 190_000_000,
    },
    Way {
        breadth: Breadth::Screened,
        bytes_a_position: 5500,
        most_bytes: 190_000_000,
    },
    Way {
        breadth: Breadth::Greedy,
        bytes_a_position: 1000,
        most_bytes: MOST_BYTES,
    },
];

/// About how many bytes each position takes.
const BYTES_A_POSITION: f64 = 350.0;

/// Each detour multiplies the positions by 25 to 100. The forecast errs on the hopeful side.
const GROWTH: f64 = 20.0;

/// A search with fewer positions may stop growing, and it is quick to find out.
const TOO_FEW_TO_TELL: u64 = 3000;

/// The entries that a table starts with once it is first used, which spares a small search most of
/// its allocations.
pub const ROOM: usize = 224;

/// Why a search ended early.
#[derive(Debug, From)]
pub enum Halt {
    /// It outgrew its memory, or the positions that it allowed itself.
    TooLarge,
    /// The caller's control stopped it.
    #[from]
    Stopped(Stopped),
}

/// Counts a search's work and memory against their limits.
pub struct Meter<'a, 'c> {
    pub control: &'a mut Control<'c>,
    /// The search is too large once the control has counted more positions than this.
    pub most_positions: u64,
    pub most_bytes: usize,
    /// The bytes that the hands without detours take, those with, and the play that is followed,
    /// as they were last counted.
    pub direct_bytes: usize,
    pub detour_bytes: usize,
    pub play_bytes: usize,
}

impl<'a, 'c> Meter<'a, 'c> {
    pub fn new(control: &'a mut Control<'c>) -> Self {
        Meter {
            control,
            most_positions: u64::MAX,
            most_bytes: MOST_BYTES,
            direct_bytes: 0,
            detour_bytes: 0,
            play_bytes: 0,
        }
    }

    /// Counts a new hand that takes about this long to search, and checks every limit. It returns
    /// whether it is time to count the bytes again.
    #[inline]
    pub fn visit(&mut self, nanoseconds: u64) -> Result<bool, Halt> {
        self.control.visit()?;
        if self.control.visited() > self.most_positions {
            return Err(Halt::TooLarge);
        }
        self.work(nanoseconds)
    }

    /// The same for work that is not a new hand.
    #[inline]
    pub fn work(&mut self, nanoseconds: u64) -> Result<bool, Halt> {
        if self.direct_bytes + self.detour_bytes + self.play_bytes > self.most_bytes {
            return Err(Halt::TooLarge);
        }
        Ok(self.control.work(nanoseconds)?)
    }
}

/// Refuses `more` detours that clearly cannot fit, when so many positions have been searched.
pub fn forecast(positions: u64, more: u8) -> Result<(), Halt> {
    let bytes = positions as f64 * BYTES_A_POSITION * GROWTH.powi(more.into());
    if more > 0 && positions > TOO_FEW_TO_TELL && bytes > MOST_BYTES as f64 {
        return Err(Halt::TooLarge);
    }
    Ok(())
}

/// The bytes of a hash table, with room for the moment when it grows and is there twice.
pub fn table_bytes<K, V>(table: &FxHashMap<K, V>) -> usize {
    2 * table.capacity() * size_of::<(K, V)>()
}
