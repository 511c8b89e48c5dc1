//! What the two vector readers share.
//!
//! Each gives a *mark*, a byte that is not zero, to one byte of every card or tile in the text, and
//! zero to all the others. Squeezing the zeros out then leaves a list of the cards or tiles.

use fearless_simd::{prelude::*, u8x16, u8x32};

/// The entry of `table` for each of `indices`. An index above 15 gives any value.
#[inline(always)]
pub fn look_up<S: Simd>(table: [u8; 16], indices: u8x32<S>) -> u8x32<S> {
    u8x32::block_splat(u8x16::simd_from(indices.simd, table)).swizzle_dyn_within_blocks(indices)
}

/// Halves 64 bytes by adding each two neighbours. No mark is lost unless both have one.
#[inline(always)]
pub fn add_pairs<S: Simd>(low: u8x32<S>, high: u8x32<S>) -> u8x32<S> {
    let [low, high] = [low.pairwise_widening_add(), high.pairwise_widening_add()];
    low.relaxed_narrow(high)
}

/// Moves the marks among `vectors` to the front, in order, and returns how many there are.
///
/// This is a loop of its own because the CPU overlaps the turns of two short loops far better than
/// those of one long one.
#[inline(always)]
pub fn squeeze<S: Simd>(simd: S, vectors: &mut [[u8; 32]]) -> usize {
    let mut found = 0;
    for at in 0..vectors.len() {
        let bytes = u8x32::simd_from(simd, vectors[at]);
        let is_mark = bytes.simd_ne(0);
        let place = &mut vectors.as_flattened_mut()[found..][..32];
        bytes.compress(is_mark).store_slice(place);
        found += is_mark.to_bitmask().count_ones() as usize;
    }
    found
}
