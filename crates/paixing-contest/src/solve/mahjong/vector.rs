//! Reads Mahjong cases 64 bytes at a time. It notices a fault, but cannot say what it is.
//!
//! The last byte of each tile's name, and each `0`, is marked with the number of a counter. Here is
//! one line, with `_` for a space and `/` for a line feed:
//!
//! ```text
//! text     1 m _ E _ 2 m _ 0 /
//! marks    . 1 . 28. . 2 . 35.
//! ```
//!
//! The text is sound if it has as many marks as tokens, and the names that are marked take up all
//! the bytes that are not white space.
//!
//! All the counters fit one vector, a *tally*, so counting a tile is one addition. The running tally
//! is never reset: a line's counts are the tally after its `0` less the tally after the `0` before.

use std::mem;

use fearless_simd::{prelude::*, u8x32, u8x64};
use paixing::mahjong::{KINDS, Tile};

use super::batch::Batch;
use crate::{
    format::tile_name,
    solve::{
        marks::{add_pairs, look_up, squeeze},
        window::{TokenMasks, window},
    },
};

/// A tile's mark is its index plus one, and this is the mark of a `0`.
const LINE_END: u8 = KINDS as u8 + 1;
/// Marks are stored times this, so that eight times a mark is the offset of a vector in
/// [`INCREMENTS`]. The CPU multiplies an index by eight for free.
const SCALE: u8 = 4;

/// Counters of four bits: the first 32 in the low halves of the bytes, and the rest in the high
/// halves. They stay in a register, since counters in memory are twice as slow.
type Tally<S> = u8x32<S>;

/// Answers the cases that make up `text`, or gives `None` if it has anything else.
#[inline(always)]
pub fn read_cases<S: Simd>(simd: S, text: &[u8], mut batch: Batch) -> Option<()> {
    let marks = read_marks(simd, text)?;
    let mut uncounted = marks.len();
    let mut tallies = [Tally::splat(simd, 0); 64];
    let (mut tally, mut before_line) = (tallies[0], tallies[0]);
    let mut padded = [0; 64];
    for start in (0..marks.len()).step_by(64) {
        // Any padding is counted after the last line, where it does no harm.
        let marks = window(&marks, start, &mut padded);
        for (after, &mark) in tallies.iter_mut().zip(marks) {
            tally += Tally::from_slice(simd, &INCREMENTS.0[8 * usize::from(mark)..][..32]);
            *after = tally;
        }
        let mut line_ends = u8x64::from_slice(simd, marks)
            .simd_eq(SCALE * LINE_END)
            .to_bitmask();
        while line_ends != 0 {
            let after_line = tallies[line_ends.trailing_zeros() as usize];
            let line = after_line - mem::replace(&mut before_line, after_line);
            uncounted -= unpack(line, batch.line());
            batch.end_line()?;
            line_ends &= line_ends - 1;
        }
    }
    batch.flush()?;
    // A counter that passed 15 has wrapped round, which leaves the counts short.
    (uncounted == 0).then_some(())
}

/// The mark of each token, if all are tiles or `0`.
#[inline(always)]
fn read_marks<S: Simd>(simd: S, text: &[u8]) -> Option<Vec<u8>> {
    // The last token ends one byte beyond the text.
    let mut vectors = vec![[0; 32]; text.len() / 64 + 1];
    let (mut masks, mut padded) = (TokenMasks::default(), [0; 65]);
    let (mut tokens, mut token_bytes, mut suited) = (0, 0, 0);
    for (at, vector) in vectors.iter_mut().enumerate() {
        let window = window(text, (64 * at).wrapping_sub(1), &mut padded);
        // Given one load of 64 bytes, the compiler would make the loads in `marks` from its bytes,
        // one at a time.
        let halves = [1, 33].map(|at| u8x32::from_slice(simd, &window[at..][..32]));
        masks.advance(simd, halves[0].combine(halves[1]));
        tokens += masks.ends().count_ones() as usize;
        token_bytes += masks.in_token.count_ones() as usize;
        let (low, high) = (marks(simd, window), marks(simd, &window[32..]));
        suited += low.1 + high.1;
        let marks = add_pairs(low.0, high.0);
        *vector = (marks << SCALE.ilog2()).into();
    }
    let found = squeeze(simd, &mut vectors);
    let mut marks = vectors.into_flattened();
    marks.truncate(found);
    (found == tokens && token_bytes == found + suited).then_some(marks)
}

/// The mark or 0 of each of the 32 bytes after the first, and how many are of suited tiles.
#[inline(always)]
fn marks<S: Simd>(simd: S, text: &[u8]) -> (u8x32<S>, usize) {
    let zero = u8x32::splat(simd, 0);
    let letters = u8x32::from_slice(simd, &text[1..33]);
    let excess = letters.saturating_sub(u8x32::splat(simd, BELOW_SUITS));
    let slots = (letters ^ excess) & 15;
    let is_suit = excess.simd_ne(0);
    let numbers = is_suit.select(u8x32::from_slice(simd, &text[..32]) - b'1', zero);

    // Each of these is zero where that part of the name is right.
    let bad_letter = letters ^ look_up(SLOTS.letters, slots);
    let bad_number = numbers.saturating_sub(u8x32::splat(simd, 8));
    let is_name = (bad_letter | bad_number).simd_eq(0);
    let marks = is_name.select(look_up(SLOTS.first_marks, slots) + numbers, zero);
    (
        marks,
        (is_name & is_suit).to_bitmask().count_ones() as usize,
    )
}

/// Writes a line's count of each kind of tile, and returns how many tokens it counted, its 0 too.
#[inline(always)]
fn unpack<S: Simd>(line: Tally<S>, counts: &mut [u8; KINDS]) -> usize {
    let (low, high) = (line & 15, line >> 4);
    counts[..32].copy_from_slice(low.as_slice());
    counts[32..].copy_from_slice(&high.as_slice()[..KINDS - 32]);
    (low + high).reduce_sum().into()
}

/// Only the letters of the suits come after this one. It is the one such letter with which the
/// eleven bytes that can end a token all get different slots.
const BELOW_SUITS: u8 = b'g';

/// For each of sixteen slots, the byte that ends a token there, and the lowest mark that goes with it.
struct Slots {
    letters: [u8; 16],
    first_marks: [u8; 16],
}

const SLOTS: Slots = {
    let (mut letters, mut first_marks, mut mark) = ([0; 16], [0; 16], LINE_END);
    while mark > 0 {
        let letter = match mark {
            LINE_END => b'0',
            _ => *tile_name(Tile::ALL[mark as usize - 1])
                .as_bytes()
                .last()
                .unwrap(),
        };
        let slot = (letter ^ letter.saturating_sub(BELOW_SUITS)) as usize & 15;
        assert!(letters[slot] == 0 || letters[slot] == letter);
        (letters[slot], first_marks[slot]) = (letter, mark);
        mark -= 1;
    }
    Slots {
        letters,
        first_marks,
    }
};

/// It is long enough for any `u8` to be a stored mark, which spares a bounds check.
#[repr(align(32))]
struct Increments([u8; 8 * 256 + 32]);

/// For each mark, the tally that is 1 at its counter.
static INCREMENTS: Increments = {
    let (mut increments, mut counter) = ([0; _], 0);
    while counter < LINE_END as usize {
        increments[32 * (counter + 1) + counter % 32] = 1 << (counter / 32 * 4);
        counter += 1;
    }
    Increments(increments)
};
