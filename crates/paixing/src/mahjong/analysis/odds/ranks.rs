//! Sets of the ranks of one suit, and quick ways to find them.

use fearless_simd::{Level, dispatch, prelude::*, u32x4};

use super::goals::Goals;
use crate::mahjong::packed::{at_least, gather, sum_of_bytes};

/// A set of ranks, with a bit for each.
pub type Ranks = u32;

pub const ALL_RANKS: Ranks = 0x1FF;

/// The ranks whose goals include any of these.
#[inline(always)]
pub fn with_any(by_rank: &[Goals; 9], goals: Goals) -> Ranks {
    with_just(by_rank, goals, 0) ^ ALL_RANKS
}

/// The ranks whose goals include all of these.
#[inline(always)]
pub fn with_all(by_rank: &[Goals; 9], goals: Goals) -> Ranks {
    with_just(by_rank, goals, goals)
}

/// The ranks that have just the `wanted` goals `among` some. These few instructions are the same on
/// every CPU, so they are inlined and nothing is detected.
#[inline(always)]
fn with_just(by_rank: &[Goals; 9], among: Goals, wanted: Goals) -> Ranks {
    let eight = dispatch!(Level::baseline(), simd => {
        let (low, high) = (u32x4::from_slice(simd, &by_rank[..4]), u32x4::from_slice(simd, &by_rank[4..8]));
        (low & among).simd_eq(wanted).to_bitmask() | (high & among).simd_eq(wanted).to_bitmask() << 4
    });
    eight as Ranks | Ranks::from(by_rank[8] & among == wanted) << 8
}

/// The ranks that have at `least` so many copies.
#[inline(always)]
pub fn with_at_least(least: u8, &[ref eight @ .., ninth]: &[u8; 9]) -> Ranks {
    gather(at_least(u64::from_le_bytes(*eight), least)) as Ranks | Ranks::from(ninth >= least) << 8
}

/// The copies of some ranks, in all.
#[inline(always)]
pub fn copies_of(ranks: Ranks, &[ref eight @ .., ninth]: &[u8; 9]) -> u8 {
    sum_of_bytes(u64::from_le_bytes(*eight), ranks as u8) + ninth * (ranks >> 8) as u8
}
