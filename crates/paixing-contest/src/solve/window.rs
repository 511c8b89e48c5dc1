//! Walks a text a window at a time, and finds its tokens as masks with a bit for each byte.

use fearless_simd::{prelude::*, u8x16, u8x64};

/// The `N` bytes of `text` from `start`, which may have wrapped below zero. A window that reaches
/// beyond either end of the text is built in `padded`, with line feeds there.
#[inline(always)]
pub fn window<'a, const N: usize>(
    text: &'a [u8],
    start: usize,
    padded: &'a mut [u8; N],
) -> &'a [u8; N] {
    let whole = text.get(start..).and_then(<[u8]>::first_chunk);
    whole.unwrap_or_else(|| pad(text, start, padded))
}

#[cold]
fn pad<'a, const N: usize>(text: &[u8], start: usize, padded: &'a mut [u8; N]) -> &'a [u8; N] {
    *padded = std::array::from_fn(|at| *text.get(start.wrapping_add(at)).unwrap_or(&b'\n'));
    padded
}

/// Where the tokens lie in 64 bytes of a text, and then in the next 64.
#[derive(Default)]
pub struct TokenMasks {
    /// The bytes that are not white space.
    pub in_token: u64,
    /// The bytes that come one after those, and two after.
    one_after: Shifted,
    two_after: Shifted,
    /// The bytes that come just after a `0`.
    after_zero: Shifted,
}

impl TokenMasks {
    /// Moves on to the next 64 bytes.
    #[inline(always)]
    pub fn advance<S: Simd>(&mut self, simd: S, bytes: u8x64<S>) {
        // No two kinds of white space have the same low four bits, so those say which it can be.
        let spaces = u8x16::simd_from(simd, *b" \0\0\0\0\0\0\0\0\t\n\x0B\x0C\r\0\0");
        let candidates = u8x64::block_splat(spaces).swizzle_dyn_within_blocks(bytes & 15);
        self.in_token = !bytes.simd_eq(candidates).to_bitmask();
        self.one_after.advance(self.in_token, 1);
        self.two_after.advance(self.in_token, 2);
        self.after_zero.advance(bytes.simd_eq(b'0').to_bitmask(), 1);
    }

    /// The byte after each token.
    #[inline(always)]
    pub fn ends(&self) -> u64 {
        self.one_after.mask & !self.in_token
    }

    /// The byte after each token that is `0`.
    #[inline(always)]
    pub fn ends_of_zeros(&self) -> u64 {
        self.after_zero.mask & !self.in_token & !self.two_after.mask
    }
}

/// A mask that has been moved some bytes later in the text.
#[derive(Default)]
struct Shifted {
    mask: u64,
    /// The bits that it moved into the next 64 bytes.
    carry: u64,
}

impl Shifted {
    #[inline(always)]
    fn advance(&mut self, mask: u64, distance: u32) {
        self.mask = mask << distance | self.carry;
        self.carry = mask >> (64 - distance);
    }
}
