//! Arithmetic on the counts of the 34 kinds, eight to a machine word.
//!
//! The compiler would otherwise test and add the counts one by one.

use super::KINDS;

/// A 1 in each byte.
const ONES: u64 = u64::MAX / 255;

/// The 34 counts as the bytes of five words. Every method but [`has_fifth`](Self::has_fifth) needs
/// counts of at most four.
#[derive(Clone, Copy)]
pub(crate) struct PackedCounts([u64; 5]);

impl PackedCounts {
    #[inline(always)]
    pub fn new(counts: &[u8; KINDS]) -> Self {
        let word = |at: usize| u64::from_le_bytes(counts.as_chunks().0[at]);
        let last = u16::from_le_bytes([counts[32], counts[33]]);
        PackedCounts([word(0), word(1), word(2), word(3), last.into()])
    }

    /// A mask that keeps the counts of some kinds, which are given as one bit each.
    pub const fn mask(kinds: u64) -> Self {
        let (mut words, mut kind) = ([0; 5], 0);
        while kind < KINDS {
            words[kind / 8] |= ((kinds >> kind & 1) * 0xFF) << (8 * (kind % 8));
            kind += 1;
        }
        PackedCounts(words)
    }

    /// Whether any count is over four.
    #[inline(always)]
    pub fn has_fifth(self) -> bool {
        // A count over 4 has its high bit set already, or once 123 is added.
        let over = self.map(|_, word| word | word.wrapping_add(123 * ONES));
        over.union() & ONES << 7 != 0
    }

    /// Whether every count is 0.
    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.union() == 0
    }

    /// The sum of the counts.
    #[inline(always)]
    pub fn sum(self) -> u8 {
        // The product adds all eight bytes into the highest.
        let [a, b, c, d, e] = self.0;
        ((a + b + c + d + e).wrapping_mul(ONES) >> 56) as u8
    }

    /// The sum of the counts of some kinds, which are given as one bit each.
    #[inline(always)]
    pub fn sum_of(self, kinds: u64) -> u8 {
        (self.map(|at, word| only_bytes(word, kinds.to_le_bytes()[at]))).sum()
    }

    /// A flag for each kind: 1 if it has at least this many copies, and otherwise 0.
    #[inline(always)]
    pub fn at_least(self, copies: u8) -> Self {
        self.map(|_, word| at_least(word, copies))
    }

    /// Turns flags into a set of kinds, with bit `i` for kind `i`.
    #[inline(always)]
    pub fn bits(self) -> u64 {
        self.map(|at, word| gather(word) << (8 * at)).union()
    }

    /// Counts the flags that are set in `self` and in `other`, first among all kinds and then among
    /// those that `mask` keeps. Each may have at most 15 set, which lets the two share the bytes,
    /// four bits each, so that one sum counts both.
    #[inline(always)]
    pub fn count_both(self, other: Self, mask: Self) -> [[u8; 2]; 2] {
        let both = self.map(|at, word| word | other.0[at] << 4);
        let (all, among) = (both.sum(), both.map(|at, word| word & mask.0[at]).sum());
        [[all & 15, all >> 4], [among & 15, among >> 4]]
    }

    /// A suit's counts as the digits of a number in base 5, with its lowest tile's the least
    /// significant.
    #[inline(always)]
    pub fn base_five(self, suit: usize) -> usize {
        let from_first =
            (u128::from(self.0[suit + 1]) << 64 | u128::from(self.0[suit])) >> (8 * suit);
        // Each product adds up neighbours: into twos, then fours, then all eight.
        let twos = (from_first as u64).wrapping_mul((1 << 8) + 5) >> 8 & 0x00FF_00FF_00FF_00FF;
        let fours = twos.wrapping_mul((1 << 16) + 25) >> 16 & 0x0000_FFFF_0000_FFFF;
        let eight = fours.wrapping_mul((1 << 32) + 625) >> 32;
        eight as usize + usize::from((from_first >> 64) as u8) * 5usize.pow(8)
    }

    #[inline(always)]
    fn map(self, f: impl Fn(usize, u64) -> u64) -> Self {
        let [a, b, c, d, e] = self.0;
        PackedCounts([f(0, a), f(1, b), f(2, c), f(3, d), f(4, e)])
    }

    #[inline(always)]
    fn union(self) -> u64 {
        let [a, b, c, d, e] = self.0;
        a | b | c | d | e
    }
}

/// For any eight kinds, the mask that keeps their counts.
static MASKS: [u64; 256] = {
    let (mut masks, mut eight) = ([0; 256], 0);
    while eight < 256 {
        masks[eight] = PackedCounts::mask(eight as u64).0[0];
        eight += 1;
    }
    masks
};

/// Keeps some of eight bytes, which are given as one bit each, and clears the others.
#[inline(always)]
pub(super) fn only_bytes(bytes: u64, which: u8) -> u64 {
    bytes & MASKS[usize::from(which)]
}

/// The sum of those bytes.
#[inline(always)]
pub(super) fn sum_of_bytes(bytes: u64, which: u8) -> u8 {
    PackedCounts([only_bytes(bytes, which), 0, 0, 0, 0]).sum()
}

/// A 1 in each byte that is at least `least`, and a 0 in the others. All must be under 128.
#[inline(always)]
pub(super) fn at_least(bytes: u64, least: u8) -> u64 {
    (bytes + ONES * u64::from(128 - least)) >> 7 & ONES
}

/// Eight bytes that are 0 or 1 as eight bits. The product lines them up in its highest byte.
#[inline(always)]
pub(super) fn gather(bytes: u64) -> u64 {
    bytes.wrapping_mul(0x0102_0408_1020_4080) >> 56
}
