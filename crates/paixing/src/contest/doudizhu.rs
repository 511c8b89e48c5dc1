//! Reads and answers the hands of a Dou Dizhu contest file.
//!
//! Reading costs more than solving, so [`read_quickly`] takes 64 bytes at a time. It only tells
//! that something is amiss; [`read_with_care`] then goes token by token and says what.

use fearless_simd::{Level, dispatch, prelude::*, u8x64};

use super::{
    error::Fault,
    tokens::{number, tokens},
    window::{TokenMasks, spaces, window},
};
use crate::{
    Explain, Lang,
    doudizhu::{Cards, Rank, Rules, fewest_plays_batch},
    text::push_number,
    tr,
};

/// The rank that a number from 0 to 13 stands for. Either joker is read as the small one.
pub(super) const fn rank(number: u8) -> Rank {
    match number {
        0 => Rank::SMALL_JOKER,
        _ => Rank((number + 10) % 13),
    }
}

/// Appends the answer for each whole hand of `size` cards in `text`.
pub(super) fn solve(
    text: &[u8],
    size: usize,
    rules: Rules,
    answers: &mut Vec<u8>,
) -> Result<(), Fault> {
    let mut hands = Vec::with_capacity(text.len() / (4 * size) + 1);
    let mut result = Ok(());
    if dispatch!(Level::new(), simd => read_quickly(simd, text, size, &mut hands)).is_none() {
        hands.clear();
        result = read_with_care(text, size, &mut hands);
    }
    let mut counts = vec![0; hands.len()];
    fewest_plays_batch(&hands, rules, &mut counts);
    for count in counts {
        match count {
            plays @ ..10 => answers.extend_from_slice(&[b'0' + plays, b'\n']),
            plays => {
                push_number(answers, plays);
                answers.push(b'\n');
            }
        }
    }
    result
}

/// The hand whose [`rank`] bits add up to `sum`. A second joker, whatever its suit, is the big one.
#[inline(always)]
fn hand(sum: u64, size: usize) -> Option<Cards> {
    let second_joker = sum >> 1 & Rank::SMALL_JOKER.bit();
    let moved = sum.wrapping_add(second_joker * 15);
    Cards::from_sum(moved, size).filter(|_| sum < Rank::BIG_JOKER.bit())
}

fn read_with_care(text: &[u8], size: usize, hands: &mut Vec<Cards>) -> Result<(), Fault> {
    let mut tokens = tokens(text);
    let (mut sum, mut held) = (0, 0);
    while let Some(first) = tokens.next() {
        let value = number(first, 0..=13, ["a rank, 0 to 13", "点数（0 到 13）"])? as u8;
        let Some(suit) = tokens.next() else { break };
        match value {
            0 => number(
                suit,
                1..=2,
                ["a joker's suit, 1 or 2", "王的花色（1 或 2）"],
            )?,
            _ => number(suit, 1..=4, ["a suit, 1 to 4", "花色（1 到 4）"])?,
        };
        (sum, held) = (sum + rank(value).bit(), held + 1);
        let so_far = hand(sum, held).ok_or_else(|| Fault::new(first.0, OneTooMany(value)))?;
        if held == size {
            hands.push(so_far);
            (sum, held) = (0, 0);
        }
    }
    Ok(())
}

#[derive(Debug)]
struct OneTooMany(u8);

impl Explain for OneTooMany {
    fn explain(&self, lang: Lang) -> String {
        match self.0 {
            0 => tr!(
                lang,
                "a third joker in one hand; the deck has two",
                "一手牌里出现了第三张王；一副牌只有两张"
            ),
            value => tr!(
                lang,
                "a fifth card of rank {value} in one hand; the deck has four",
                "一手牌里出现了第五张点数为 {value} 的牌；一副牌只有四张"
            ),
        }
    }
}

/// Keeps enough of a token's last two bytes to tell digits and white space apart.
const fn key(before: u8, last: u8) -> usize {
    (u16::from_le_bytes([before, last]) & 0x0F1F) as usize
}

/// The [`rank`] bit of each [`key`], or 0, which leaves a hand's sum short.
static RANK_BITS: [u64; key(0xFF, 0xFF) + 1] = {
    let mut bits = [0; _];
    let mut number = 0;
    while number < 14 {
        let befores: &[u8] = if number < 10 { b" \t\n\r" } else { b"1" };
        let mut at = 0;
        while at < befores.len() {
            bits[key(befores[at], b'0' + number % 10)] = rank(number).bit();
            at += 1;
        }
        number += 1;
    }
    bits
};

/// What 64 bytes are, as masks with a bit for each.
#[derive(Clone, Copy, Default)]
struct Classes {
    spaces: u64,
    digits: u64,
    zeros: u64,
    up_to_two: u64,
    up_to_four: u64,
}

impl Classes {
    #[inline(always)]
    fn of<S: Simd>(bytes: u8x64<S>) -> Classes {
        let values = bytes - b'0';
        Classes {
            spaces: spaces(bytes).to_bitmask(),
            digits: values.simd_le(9).to_bitmask(),
            zeros: values.simd_eq(0).to_bitmask(),
            up_to_two: values.simd_le(2).to_bitmask(),
            up_to_four: values.simd_le(4).to_bitmask(),
        }
    }
}

/// Finds the ranks in one window after another.
#[derive(Default)]
struct Scanner {
    masks: TokenMasks,
    /// All ones if the last window ended between the start of a rank and the start of its suit.
    in_rank: u64,
    /// Whether that rank is a joker's.
    in_joker: bool,
    /// Not zero once anything is amiss.
    faults: u64,
}

impl Scanner {
    /// The bytes that come just after a rank.
    #[inline(always)]
    fn rank_ends(&mut self, classes: Classes) -> u64 {
        self.masks.advance(!classes.spaces);
        let TokenMasks {
            solid, after_solid, ..
        } = self.masks;
        let Classes { digits, zeros, .. } = classes;
        let starts = solid & !after_solid;

        // Ranks and suits alternate, so the parity of the tokens begun so far tells them apart.
        let mut in_rank = starts;
        for shift in [1, 2, 4, 8, 16, 32] {
            in_rank ^= in_rank << shift;
        }
        in_rank ^= self.in_rank;
        let suits = digits & !in_rank;
        // A carry runs from a joker's 0 to the first byte of its suit.
        let jokers = (starts & in_rank & zeros) + u64::from(self.in_joker);
        let (carried, in_joker) = in_rank.overflowing_add(jokers);

        self.faults |= solid & !digits
            | suits & (after_solid | zeros | !classes.up_to_four | carried & !classes.up_to_two);
        (self.in_rank, self.in_joker) = ((in_rank as i64 >> 63) as u64, in_joker);
        self.masks.ends() & in_rank
    }
}

#[inline(always)]
fn read_quickly<S: Simd>(simd: S, text: &[u8], size: usize, hands: &mut Vec<Cards>) -> Option<()> {
    /// A card takes four bytes or more, so 64 hold this many at most.
    const CARDS_A_STEP: usize = 16;
    const STEPS: usize = 32;

    let mut scanner = Scanner::default();
    // Running sums of the cards' bits: a hand is the difference of two.
    let mut sums = [0_u64; 54 + STEPS * CARDS_A_STEP];
    let mut count = 0;
    let (mut classes, mut rank_ends, mut padded) =
        ([Classes::default(); STEPS], [0; STEPS], [0; 66]);
    for round in (0..text.len()).step_by(64 * STEPS) {
        let starts = (round..text.len().min(round + 64 * STEPS)).step_by(64);
        // Three short loops overlap their steps far better than one long one, in which each load
        // may have to wait for the stores before it, whose places depend on the masks.
        for (classes, start) in classes.iter_mut().zip(starts.clone()) {
            *classes = Classes::of(u8x64::from_slice(
                simd,
                &window(text, start, &mut padded)[2..],
            ));
        }
        for (ends, classes) in rank_ends.iter_mut().zip(&classes[..starts.len()]) {
            *ends = scanner.rank_ends(*classes);
        }
        for (mut ends, start) in rank_ends.iter().copied().zip(starts) {
            let window = window(text, start, &mut padded);
            let found = ends.count_ones() as usize;
            // A fixed number of steps has no branch to mispredict. The extra sums are overwritten.
            let mut sum = sums[count];
            for slot in &mut sums[count + 1..][..CARDS_A_STEP] {
                let at = ends.trailing_zeros() as usize;
                sum = sum.wrapping_add(RANK_BITS[key(window[at], window[at + 1])]);
                *slot = sum;
                ends &= ends.wrapping_sub(1);
            }
            count += found;
        }
        let mut used = 0;
        while used + size <= count {
            hands.push(hand(sums[used + size].wrapping_sub(sums[used]), size)?);
            used += size;
        }
        sums.copy_within(used..=count, 0);
        count -= used;
    }
    (scanner.faults | scanner.masks.too_long == 0 && count == 0 && scanner.in_rank == 0)
        .then_some(())
}
