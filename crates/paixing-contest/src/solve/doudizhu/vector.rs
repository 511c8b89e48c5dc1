//! Reads Dou Dizhu hands that have one card a line, 128 bytes at a time.
//!
//! Every byte is tested for being the space in the middle of a card's line, by looking at the three
//! bytes before it and the two after. Here are three cards, with `_` for a space and `/` for a line
//! feed:
//!
//! ```text
//! text       7 _ 4 / 1 0 _ 1 / 0 _ 2 /
//! marks      . 8 . . . . 11. . . 1 . .    the rank's number plus one, at each such space
//! ```
//!
//! A line has four bytes or more, so every four marks are added into one without loss, and the
//! zeros are then squeezed out. That leaves a byte for each card, and a hand is the sum of its
//! cards' [`Rank::bit`]s.
//!
//! Nothing here looks at the bytes between the cards. The cutter has counted the tokens, so if the
//! cards account for them all, those bytes are white space.

use std::array;

use fearless_simd::{prelude::*, u8x32, u64x4};
use paixing::doudizhu::{Cards, Rank};

use crate::{
    format::rank_of,
    solve::{
        marks::{add_pairs, look_up, squeeze},
        tokens::tokens,
        window::window,
    },
};

/// The bytes that give one vector of cards.
const STEP: usize = 4 * 32;
/// How far a card's line reaches on each side of its space, counting the white space around it.
const BEFORE: usize = 3;
const AFTER: usize = 2;

/// The `count` hands of `size` cards in `text`, which has just enough tokens for them. There are
/// none if it has a fault or is laid out in another way.
#[inline(always)]
pub fn read_hands<S: Simd>(simd: S, text: &[u8], count: usize, size: usize) -> Option<Vec<Cards>> {
    // Every suit must be followed by what follows the first: LF, CR or a space.
    let (offset, first_suit) = tokens(text).nth(1)?;
    let ending = *text.get(offset + first_suit.len()).unwrap_or(&b'\n');

    // The spare vector lets the last hand be read four cards at a time.
    let mut vectors = vec![[0; 32]; text.len().div_ceil(STEP) + 1];
    let mut padded = [0; BEFORE + STEP + AFTER];
    for (vector, start) in vectors.iter_mut().zip((0..text.len()).step_by(STEP)) {
        let window = window(text, start.wrapping_sub(BEFORE), &mut padded);
        let low = add_pairs(
            marks(simd, window, ending),
            marks(simd, &window[32..], ending),
        );
        let high = add_pairs(
            marks(simd, &window[64..], ending),
            marks(simd, &window[96..], ending),
        );
        *vector = look_up(PLACES, add_pairs(low, high).min(u8x32::splat(simd, 15))).into();
    }
    if squeeze(simd, &mut vectors) != count * size {
        return None;
    }
    let cards = vectors.as_flattened();

    // The last four cards that are added may reach into the next hand. Those add 0 and not 1.
    let (one, fours) = (u64x4::splat(simd, 1), (size - 1) / 4);
    let last_ones = u64x4::simd_from(simd, array::from_fn(|at| u64::from(4 * fours + at < size)));
    let mut hands = Vec::with_capacity(count);
    for at in 0..count {
        let (last, others) = cards[at * size..][..4 * fours + 4]
            .as_chunks()
            .0
            .split_last()?;
        let mut sums = last_ones << widened(simd, last);
        for four in others {
            sums += one << widened(simd, four);
        }
        hands.push(hand_from_sum(sums.reduce_sum(), size)?);
    }
    Some(hands)
}

/// The hand of `size` cards whose bits add up to `sum`, if one deck holds it. Both jokers are added
/// as the small one, so a second of them, whatever its suit, is moved up to be the big one.
#[inline(always)]
pub fn hand_from_sum(sum: u64, size: usize) -> Option<Cards> {
    let second_joker = sum >> 1 & Rank::SMALL_JOKER.bit();
    // The big joker's bit is 16 times the small one's, so adding 15 of those exchanges them.
    let moved = sum.wrapping_add(second_joker * 15);
    Cards::from_sum(moved, size).filter(|_| sum < Rank::BIG_JOKER.bit())
}

/// For each of the 32 bytes that follow the first [`BEFORE`], its mark or 0. The numbers 14 to 19
/// get marks too.
#[inline(always)]
fn marks<S: Simd>(simd: S, text: &[u8], ending: u8) -> u8x32<S> {
    let before_tens = u8x32::from_slice(simd, &text[..32]);
    let tens = u8x32::from_slice(simd, &text[1..33]);
    let units = u8x32::from_slice(simd, &text[2..34]) - b'0';
    let space = u8x32::from_slice(simd, &text[3..35]);
    let suit = u8x32::from_slice(simd, &text[4..36]) - b'1';
    let after_suit = u8x32::from_slice(simd, &text[5..37]);

    // This turns a line feed into 0, and a `1` into 10.
    let number = tens.saturating_sub(u8x32::splat(simd, b'1' - 10)) + units;
    // Each of these is zero where that part of the line is right.
    let bad_start = (tens ^ b'\n').min((tens ^ b'1') | (before_tens ^ b'\n'));
    let bad_units = units.saturating_sub(u8x32::splat(simd, 9));
    let bad_suit = suit.saturating_sub(look_up(LAST_SUITS, number));
    let bad_gaps = (space ^ b' ') | (after_suit ^ ending);
    let is_card = (bad_start | bad_units | bad_suit | bad_gaps).simd_eq(0);
    is_card.select(number + 1, u8x32::splat(simd, 0))
}

/// The places of four cards' bits. The mask drops the flag of [`PLACES`].
#[inline(always)]
fn widened<S: Simd>(simd: S, &[a, b, c, d]: &[u8; 4]) -> u64x4<S> {
    u64x4::simd_from(simd, [a.into(), b.into(), c.into(), d.into()]) & 63
}

/// For each rank's number, its last suit counted from 0.
const LAST_SUITS: [u8; 16] = [1, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3];

/// For each mark, the place of its rank's bit, with a flag of 64 so that only no mark gives zero. A
/// number that is no rank gets a place above all the ranks', which [`hand_from_sum`] refuses.
const PLACES: [u8; 16] = {
    let (mut places, mut number) = ([64 + 60; 16], 0);
    places[0] = 0;
    while number < 14 {
        places[number + 1] = 64 + rank_of(number as u8).bit().ilog2() as u8;
        number += 1;
    }
    places
};
