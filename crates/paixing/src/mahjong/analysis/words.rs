//! Arithmetic on a hand's counts, eight at a time.

use super::{Kinds, layout::DIGIT};
use crate::mahjong::KINDS;

const EACH_BYTE: u64 = 0x0101_0101_0101_0101;

/// The 34 counts as the bytes of five words.
#[derive(Clone, Copy)]
pub(super) struct Words([u64; 5]);

impl Words {
    #[inline(always)]
    pub fn new(counts: &[u8; KINDS]) -> Words {
        let (eights, _) = counts.as_chunks();
        let word = |at: usize| u64::from_le_bytes(eights[at]);
        let last = u16::from_le_bytes([counts[32], counts[33]]);
        Words([word(0), word(1), word(2), word(3), last.into()])
    }

    /// Whether any count is over four. The other methods take it that none is.
    #[inline(always)]
    pub fn has_fifth(self) -> bool {
        let over = |word: u64| word | word.wrapping_add(123 * EACH_BYTE);
        let [a, b, c, d, e] = self.0;
        (over(a) | over(b) | over(c) | over(d) | over(e)) & EACH_BYTE << 7 != 0
    }

    #[inline(always)]
    pub fn sum(self) -> u8 {
        let [a, b, c, d, e] = self.0;
        ((a + b + c + d + e).wrapping_mul(EACH_BYTE) >> 56) as u8
    }

    /// A 1 for each kind with at least this many copies, and a 0 for the others.
    #[inline(always)]
    pub fn at_least(self, copies: u8) -> Words {
        self.map(|_, word| at_least(word, copies))
    }

    /// Of two rows of 0 or 1 with under 16 ones each: the ones in each, in all and among `kinds`.
    #[inline(always)]
    pub fn count_both(self, other: Words, kinds: Words) -> [[u8; 2]; 2] {
        // The rows share the bytes, half each, and so are added up at once.
        let both = self.map(|at, word| word | other.0[at] << 4);
        let (all, among) = (both.sum(), both.map(|at, word| word & kinds.0[at]).sum());
        [[all & 15, all >> 4], [among & 15, among >> 4]]
    }

    /// Every bit set in the bytes of these kinds.
    pub const fn mask(kinds: Kinds) -> Words {
        let (mut words, mut kind) = ([0; 5], 0);
        while kind < KINDS {
            words[kind / 8] |= ((kinds.bits() >> kind & 1) * 0xFF) << (8 * (kind % 8));
            kind += 1;
        }
        Words(words)
    }

    /// Of counts that are 0 or 1, the kinds with 1.
    #[inline(always)]
    pub fn kinds(self) -> Kinds {
        let eights = self.map(|at, word| gather(word) << (8 * at));
        let [a, b, c, d, e] = eights.0;
        Kinds(a | b | c | d | e)
    }

    #[inline(always)]
    fn map(self, f: impl Fn(usize, u64) -> u64) -> Words {
        let [a, b, c, d, e] = self.0;
        Words([f(0, a), f(1, b), f(2, c), f(3, d), f(4, e)])
    }

    /// A suit's counts as the digits of a number in base 5.
    #[inline(always)]
    pub fn base_five(self, suit: usize) -> usize {
        let from_first =
            (u128::from(self.0[suit + 1]) << 64 | u128::from(self.0[suit])) >> (8 * suit);
        // Each product adds up neighbours: into twos, then fours, then all eight.
        let twos = (from_first as u64).wrapping_mul((1 << 8) + 5) >> 8 & 0x00FF_00FF_00FF_00FF;
        let fours = twos.wrapping_mul((1 << 16) + 25) >> 16 & 0x0000_FFFF_0000_FFFF;
        let eight = fours.wrapping_mul((1 << 32) + 625) >> 32;
        eight as usize + usize::from((from_first >> 64) as u8) * DIGIT[8]
    }
}

/// A 1 in each byte that is at least `least`, and a 0 in the others. All must be under 128.
#[inline(always)]
pub(super) fn at_least(bytes: u64, least: u8) -> u64 {
    (bytes + EACH_BYTE * u64::from(128 - least)) >> 7 & EACH_BYTE
}

/// Eight bytes that are 0 or 1 as eight bits. The product lines them up in its highest byte.
#[inline(always)]
pub(super) fn gather(bytes: u64) -> u64 {
    bytes.wrapping_mul(0x0102_0408_1020_4080) >> 56
}
