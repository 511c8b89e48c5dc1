//! Reads and answers the cases of a Mahjong contest file.
//!
//! Reading costs as much as solving, so [`read_quickly`] finds the tokens of 64 bytes at a time.
//! It only tells that something is amiss; [`read_with_care`] then goes token by token and says what.

use arrayvec::ArrayVec;
use fearless_simd::{Level, dispatch, prelude::*, u8x64};

use super::{error::Fault, tokens::tokens};
use crate::{
    Explain, Lang,
    mahjong::{Case, Dora, KINDS, Tile, Tiles, best_scores},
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
    let mut solver = Solver {
        cases: ArrayVec::new(),
        answers,
    };
    let mut result = Ok(());
    if dispatch!(Level::new(), simd => read_quickly(simd, text, &mut solver)).is_none() {
        solver.cases.clear();
        solver.answers.truncate(start);
        result = read_with_care(text, &mut solver);
    }
    solver.flush();
    result
}

struct Solver<'a> {
    cases: ArrayVec<Case, BATCH>,
    answers: &'a mut Vec<u8>,
}

impl Solver<'_> {
    /// A repeated dora counts once, as it does in the judges' programs.
    #[inline(always)]
    fn push(&mut self, seen: Tiles, dora: &[u8; KINDS]) {
        let mut once = *dora;
        once.iter_mut().for_each(|times| *times = (*times).min(1));
        let dora = Dora::from_counts(once).expect("once is not too often");
        self.cases.push(Case { seen, dora });
        if self.cases.is_full() {
            self.flush();
        }
    }

    fn flush(&mut self) {
        let scores = &mut [0; BATCH][..self.cases.len()];
        best_scores(&self.cases, scores);
        self.cases.clear();
        for &mut score in scores {
            match u64::try_from(score) {
                Ok(narrow) => push_number(self.answers, narrow),
                Err(_) => push_number(self.answers, score),
            }
            self.answers.push(b'\n');
        }
    }
}

fn read_with_care(text: &[u8], solver: &mut Solver) -> Result<(), Fault> {
    const WANTED: [&str; 2] = [
        "a tile (1m to 9m, 1p to 9p, 1s to 9s, E, S, W, N, Z, B or F) or the 0 that ends a line",
        "一张牌（1m 到 9m、1p 到 9p、1s 到 9s、E、S、W、N、Z、B、F）或行末的 0",
    ];
    let (mut seen, mut dora, mut in_dora) = (Tiles::EMPTY, [0; KINDS], false);
    for (offset, word) in tokens(text) {
        match Tile::ALL
            .into_iter()
            .find(|&tile| token(tile).as_bytes() == word)
        {
            Some(tile) if in_dora => dora[tile.index()] = 1,
            Some(tile) => {
                seen = seen
                    .with(tile)
                    .map_err(|_| Fault::new(offset, FifthCopy(tile)))?
            }
            None if word != b"0" => return Err(Fault::unexpected(offset, word, WANTED)),
            None if in_dora => {
                solver.push(seen, &dora);
                (seen, dora, in_dora) = (Tiles::EMPTY, [0; KINDS], false);
            }
            None => in_dora = true,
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

/// The counters of one line of the file: one for each kind, and one for tokens that are no tile.
const LINE: usize = 64;
const NOT_A_TILE: u8 = KINDS as u8;

/// An ASCII token's last two bytes, or the space before it and its one byte.
const fn key(bytes: [u8; 2]) -> usize {
    (u16::from_le_bytes(bytes) & 0x7F7F) as usize
}

/// The counter of each [`key`]. That of `0` lies in the next line, which it thereby opens.
static COUNTERS: [u8; key([0xFF; 2]) + 1] = {
    let mut counters = [NOT_A_TILE; _];
    let spaces = b" \t\n\x0B\x0C\r";
    let mut at = 0;
    while at < KINDS * spaces.len() {
        let (kind, space) = (at % KINDS, spaces[at / KINDS]);
        let bytes = match *token(Tile::ALL[kind]).as_bytes() {
            [number, suit] => [number, suit],
            [honour, ..] => [space, honour],
            [] => unreachable!(),
        };
        counters[key(bytes)] = kind as u8;
        counters[key([space, b'0'])] = LINE as u8 + NOT_A_TILE;
        at += 1;
    }
    counters
};

#[inline(always)]
fn read_quickly<S: Simd>(simd: S, text: &[u8], solver: &mut Solver) -> Option<()> {
    /// Room for a batch of cases and the 32 lines that 64 more bytes can hold.
    const RING: usize = 128 * LINE;

    let mut ring = [0_u8; RING];
    // Where the line being read starts, and the first that is not yet solved, before wrapping.
    let (mut line, mut solved) = (0_usize, 0_usize);
    // Tokens found less those accounted for. A bad token or a counter that wraps leaves some over.
    let mut unexplained = 0_usize;
    let (mut solid_before, mut faults) = (0_u64, 0);
    let mut padded = [0; 66];
    for start in (0..=text.len()).step_by(64) {
        let window = window(text, start, &mut padded);
        let bytes = u8x64::from_slice(simd, &window[2..]);
        let solid = !(bytes.simd_eq(b' ') | (bytes - b'\t').simd_le(b'\r' - b'\t')).to_bitmask();
        let after_solid = solid << 1 | solid_before >> 63;
        let third_bytes = solid & after_solid & (solid << 2 | solid_before >> 62);
        faults |= third_bytes | bytes.simd_gt(0x7F).to_bitmask();
        solid_before = solid;

        let mut ends = after_solid & !solid;
        unexplained += ends.count_ones() as usize;
        while ends != 0 {
            let at = ends.trailing_zeros() as usize;
            let place = usize::from(COUNTERS[key([window[at], window[at + 1]])]);
            let counter = &mut ring[line.wrapping_add(place) % RING];
            *counter = counter.wrapping_add(1);
            line = line.wrapping_add(place & LINE);
            ends &= ends - 1;
        }

        let is_last = start + 64 > text.len();
        if line.wrapping_sub(solved) >= 2 * LINE * BATCH || is_last {
            while line.wrapping_sub(solved) >= 2 * LINE {
                let case = &mut ring[solved % RING..][..2 * LINE];
                let (seen, dora) = (case.first_chunk()?, case[LINE..].first_chunk()?);
                let tiles = |counts: &[u8; KINDS]| {
                    counts.iter().map(|&count| u32::from(count)).sum::<u32>()
                };
                unexplained -= (tiles(seen) + tiles(dora)) as usize + 2;
                solver.push(Tiles::from_counts(*seen).ok()?, dora);
                case.fill(0);
                solved = solved.wrapping_add(2 * LINE);
            }
        }
    }
    (faults == 0 && unexplained == 0).then_some(())
}

/// The 64 bytes from `start`, after the two before them, with spaces beyond the text.
#[inline(always)]
fn window<'a>(text: &'a [u8], start: usize, padded: &'a mut [u8; 66]) -> &'a [u8; 66] {
    let whole = text
        .get(start.wrapping_sub(2)..)
        .and_then(<[u8]>::first_chunk);
    whole.unwrap_or_else(|| {
        *padded =
            std::array::from_fn(|at| *text.get((start + at).wrapping_sub(2)).unwrap_or(&b' '));
        padded
    })
}
