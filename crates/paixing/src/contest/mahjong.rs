//! Reads and answers the cases of a Mahjong contest file.
//!
//! Reading costs as much as solving, so [`read_quickly`] finds the tokens of 64 bytes at a time.
//! It only tells that something is amiss; [`read_with_care`] then goes token by token and says what.

use std::mem;

use fearless_simd::{Level, dispatch, prelude::*, u8x32, u8x64};

use super::{
    error::Fault,
    tokens::tokens,
    window::{TokenMasks, spaces, window},
};
use crate::{
    Explain, Lang,
    mahjong::{Case, KINDS, Tile, best_scores},
    text::push_number,
    tr,
};

/// Cases solved together: a whole number of vectors, and few enough to stay in the cache.
const BATCH: usize = 16;

/// How the file writes a tile.
pub(super) const fn token(tile: Tile) -> &'static str {
    match tile.index().checked_sub(27) {
        Some(honour) => ["E", "S", "W", "N", "B", "F", "Z"][honour],
        None => tile.name(),
    }
}

/// Appends the answer for each whole case in `text`, which begins at a case and has had full-width
/// characters folded. If the file is cut short an unfinished case ends it: a bad token there is a
/// fault, and otherwise the case is passed over.
pub(super) fn solve(text: &[u8], answers: &mut Vec<u8>) -> Result<(), Fault> {
    let start = answers.len();
    if dispatch!(Level::new(), simd => read_quickly(simd, text, Solver::new(answers))).is_some() {
        return Ok(());
    }
    answers.truncate(start);
    let mut solver = Solver::new(answers);
    let result = read_with_care(text, &mut solver);
    solver.flush();
    result
}

/// Answers lines a batch at a time. Its methods give `None` for a fifth copy of a discard.
struct Solver<'a> {
    /// The copies of each kind in each line: discards, then dora.
    lines: [[u8; KINDS]; 2 * BATCH],
    count: usize,
    cases: [Case; BATCH],
    answers: &'a mut Vec<u8>,
}

impl<'a> Solver<'a> {
    fn new(answers: &'a mut Vec<u8>) -> Self {
        Solver {
            lines: [[0; KINDS]; _],
            count: 0,
            cases: [Case::default(); _],
            answers,
        }
    }

    /// The line being read.
    #[inline(always)]
    fn line(&mut self) -> &mut [u8; KINDS] {
        &mut self.lines[self.count]
    }

    #[inline(always)]
    fn end_line(&mut self) -> Option<()> {
        self.count += 1;
        if self.count == self.lines.len() {
            self.flush()
        } else {
            Some(())
        }
    }

    fn flush(&mut self) -> Option<()> {
        let cases = &mut self.cases[..mem::take(&mut self.count) / 2];
        for (case, [seen, dora]) in cases.iter_mut().zip(self.lines.as_chunks().0) {
            case.seen.set_counts(seen)?;
            // A repeated dora counts once, as it does in the judges' programs.
            case.dora.set_once_each(dora);
        }
        let scores = &mut [0; BATCH][..cases.len()];
        best_scores(cases, scores);
        for &mut score in scores {
            match u64::try_from(score) {
                Ok(narrow) => push_number(self.answers, narrow),
                Err(_) => push_number(self.answers, score),
            }
            self.answers.push(b'\n');
        }
        Some(())
    }
}

fn read_with_care(text: &[u8], solver: &mut Solver) -> Result<(), Fault> {
    const WANTED: [&str; 2] = [
        "a tile (1m to 9m, 1p to 9p, 1s to 9s, E, S, W, N, Z, B or F) or the 0 that ends a line",
        "一张牌（1m 到 9m、1p 到 9p、1s 到 9s、E、S、W、N、Z、B、F）或行末的 0",
    ];
    let (mut line, mut in_dora) = ([0; KINDS], false);
    for (offset, word) in tokens(text) {
        match Tile::ALL
            .into_iter()
            .find(|&tile| token(tile).as_bytes() == word)
        {
            Some(tile) if in_dora => line[tile.index()] = 1,
            Some(tile) if line[tile.index()] < 4 => line[tile.index()] += 1,
            Some(tile) => return Err(Fault::new(offset, FifthCopy(tile))),
            None if word == b"0" => {
                *solver.line() = mem::replace(&mut line, [0; KINDS]);
                solver.end_line();
                in_dora = !in_dora;
            }
            None => return Err(Fault::unexpected(offset, word, WANTED)),
        }
    }
    Ok(())
}

#[derive(Debug)]
struct FifthCopy(Tile);

impl Explain for FifthCopy {
    fn explain(&self, lang: Lang) -> String {
        let tile = token(self.0);
        tr!(
            lang,
            "a fifth {tile} among the discards of one case; the game has four",
            "一组数据里打出了第五张 {tile}；每种牌只有四张"
        )
    }
}

/// Tokens are numbered by their kind, and then come these two.
const LINE_END: u8 = KINDS as u8;
const UNKNOWN: u8 = LINE_END + 1;

/// A token's last two bytes, or the space before it and its one byte.
const fn key(bytes: [u8; 2]) -> usize {
    u16::from_le_bytes(bytes) as usize
}

/// The number of the token with each [`key`].
static NUMBERS: [u8; key([0xFF; 2]) + 1] = {
    let mut numbers = [UNKNOWN; _];
    let spaces = b" \t\n\x0B\x0C\r";
    let mut at = 0;
    while at < KINDS * spaces.len() {
        let (kind, space) = (at % KINDS, spaces[at / KINDS]);
        let bytes = match *token(Tile::ALL[kind]).as_bytes() {
            [number, suit] => [number, suit],
            [honour, ..] => [space, honour],
            [] => unreachable!(),
        };
        numbers[key(bytes)] = kind as u8;
        numbers[key([space, b'0'])] = LINE_END;
        at += 1;
    }
    numbers
};

/// Counts tokens in one register, since counters in memory are twice as slow. Each number has four
/// bits, in the low halves of the 32 bytes and then in the high.
#[derive(Clone, Copy)]
#[repr(align(32))]
struct Tally([u8; 32]);

/// The tally of one token, by its number.
static MARKS: [Tally; 256] = {
    let mut marks = [Tally([0; 32]); 256];
    let mut number = 0;
    while number < UNKNOWN as usize {
        marks[number].0[number % 32] = 1 << (number / 32 * 4);
        number += 1;
    }
    marks
};

#[inline(always)]
fn read_quickly<S: Simd>(simd: S, text: &[u8], mut solver: Solver) -> Option<()> {
    // Running tallies after each token of the 64 bytes: a line's is the difference of two.
    let mut tallies = [u8x32::splat(simd, 0); 33];
    let (mut tally, mut before_line) = (tallies[0], tallies[0]);
    // Tokens found less those tallied. An unknown token or an overflow leaves some over.
    let mut untallied = 0;
    let mut masks = TokenMasks::default();
    let mut padded = [0; 66];
    for start in (0..text.len() + 1).step_by(64) {
        let window = window(text, start, &mut padded);
        masks.advance(!spaces(u8x64::from_slice(simd, &window[2..])).to_bitmask());

        // The bytes that come just after a token, and just after a line's last.
        let ends = masks.ends();
        let mut line_ends = ends
            & u8x64::from_slice(simd, &window[1..65])
                .simd_eq(b'0')
                .to_bitmask();
        let found = ends.count_ones() as usize;
        untallied += found;

        // Eight steps at a time are nearly always 24, a count that the CPU predicts. What the
        // steps after the last token add is dropped.
        tallies[0] = tally;
        let mut unread = ends;
        for eight in tallies[1..].as_chunks_mut::<8>().0 {
            for after_token in eight {
                let at = unread.trailing_zeros() as usize;
                let number = NUMBERS[key(*window[at..].first_chunk()?)];
                tally += u8x32::simd_from(simd, MARKS[usize::from(number)].0);
                *after_token = tally;
                unread &= unread.wrapping_sub(1);
            }
            if unread == 0 {
                break;
            }
        }
        tally = tallies[found];

        while line_ends != 0 {
            let after_line = tallies[(ends & (line_ends ^ (line_ends - 1))).count_ones() as usize];
            let line = after_line - mem::replace(&mut before_line, after_line);
            line_ends &= line_ends - 1;

            let (low, high) = (line & 15, line >> 4);
            untallied -= usize::from((low + high).reduce_sum());
            let counts = solver.line();
            counts[..32].copy_from_slice(low.as_slice());
            counts[32..].copy_from_slice(&high.as_slice()[..KINDS - 32]);
            solver.end_line()?;
        }
    }
    solver
        .flush()
        .filter(|()| masks.too_long == 0 && untallied == 0)
}
