//! Walks a block 64 bytes at a time, for the readers that work on masks with a bit for each byte.

use fearless_simd::{mask8x64, prelude::*, u8x64};

/// The 64 bytes from `start`, after the two before them, with spaces beyond the text.
#[inline(always)]
pub(super) fn window<'a>(text: &'a [u8], start: usize, padded: &'a mut [u8; 66]) -> &'a [u8; 66] {
    let whole = text
        .get(start.wrapping_sub(2)..)
        .and_then(<[u8]>::first_chunk);
    whole.unwrap_or_else(|| pad(text, start, padded))
}

#[cold]
fn pad<'a>(text: &[u8], start: usize, padded: &'a mut [u8; 66]) -> &'a [u8; 66] {
    *padded = std::array::from_fn(|at| *text.get((start + at).wrapping_sub(2)).unwrap_or(&b' '));
    padded
}

/// Which of these bytes are white space.
#[inline(always)]
pub(super) fn spaces<S: Simd>(bytes: u8x64<S>) -> mask8x64<S> {
    bytes.simd_eq(b' ') | (bytes - b'\t').simd_le(b'\r' - b'\t')
}

/// Where the tokens lie in one window after another.
#[derive(Default)]
pub(super) struct TokenMasks {
    /// The bytes that are not white space.
    pub solid: u64,
    /// The bytes that follow those.
    pub after_solid: u64,
    /// Not zero once a token has had a third byte. The readers know a token by its last two.
    pub too_long: u64,
}

impl TokenMasks {
    #[inline(always)]
    pub fn advance(&mut self, solid: u64) {
        self.after_solid = solid << 1 | self.solid >> 63;
        self.too_long |= solid & self.after_solid & (solid << 2 | self.solid >> 62);
        self.solid = solid;
    }

    /// The bytes that come just after a token.
    #[inline(always)]
    pub fn ends(&self) -> u64 {
        self.after_solid & !self.solid
    }
}
