//! Collects the lines of Mahjong cases, and answers them a batch at a time.

use std::mem;

use paixing::mahjong::{Case, KINDS, best_scores};

/// Cases solved together: a whole number of vectors, and few enough to stay in the cache.
const CASES: usize = 16;

/// Lines that wait to be answered. Its methods give `None` if a tile is discarded five times.
pub struct Batch<'a> {
    /// The copies of each kind in each line: a case's discards, then its dora.
    lines: [[u8; KINDS]; 2 * CASES],
    /// How many of those are finished.
    count: usize,
    cases: [Case; CASES],
    answers: &'a mut Vec<u8>,
}

impl<'a> Batch<'a> {
    pub fn new(answers: &'a mut Vec<u8>) -> Self {
        Batch {
            lines: [[0; KINDS]; _],
            count: 0,
            cases: [Case::default(); _],
            answers,
        }
    }

    /// The line being read.
    #[inline(always)]
    pub fn line(&mut self) -> &mut [u8; KINDS] {
        &mut self.lines[self.count]
    }

    #[inline(always)]
    pub fn end_line(&mut self) -> Option<()> {
        self.count += 1;
        if self.count == self.lines.len() {
            self.flush()
        } else {
            Some(())
        }
    }

    /// Answers the whole cases so far.
    #[inline(always)]
    pub fn flush(&mut self) -> Option<()> {
        let cases = &mut self.cases[..mem::take(&mut self.count) / 2];
        for (case, [seen, dora]) in cases.iter_mut().zip(self.lines.as_chunks().0) {
            case.seen.set_counts(seen)?;
            // A repeated dora counts once, as it does in the judges' programs.
            case.dora.set_once_each(dora);
        }
        let scores = &mut [0; CASES][..cases.len()];
        best_scores(cases, scores);
        for &mut score in scores {
            push_line(self.answers, score as u64);
        }
        Some(())
    }
}

/// Appends a score and a line feed. No tile is dora twice, so a score has 14 digits at most.
///
/// Scores differ widely in length, so `itoa` and the copy after it would mispredict their branches.
#[inline(always)]
fn push_line(out: &mut Vec<u8>, score: u64) {
    // The first digit is in the lowest byte, so leading zeros are the integer's trailing zeros.
    let digits = u128::from(eight_digits(score % 100_000_000)) << 64
        | u128::from(eight_digits(score / 100_000_000));
    let zeros = (digits | 1 << 120).trailing_zeros() / 8;
    let line = (digits | u128::from_le_bytes([b'0'; 16])) >> 8 | u128::from(b'\n') << 120;
    let end = out.len() + 17 - zeros as usize;
    out.extend_from_slice(&(line >> (8 * (zeros - 1))).to_le_bytes());
    out.truncate(end);
}

/// The digits of a number below 10⁸, a byte each. It is halved into groups of four digits, of two
/// and of one. Each step divides every group at once, by multiplying and shifting.
#[inline(always)]
fn eight_digits(number: u64) -> u64 {
    let fours = (number / 10_000) | (number % 10_000) << 32;
    let hundreds = (fours * 10_486) >> 20 & 0x7F_0000_007F;
    let twos = hundreds | (fours - 100 * hundreds) << 16;
    let tens = (twos * 103) >> 10 & 0xF_000F_000F_000F;
    tens | (twos - 10 * tens) << 8
}

#[cfg(test)]
mod tests {
    #[test]
    fn scores_print_as_the_standard_library_prints_them() {
        for group in 0..10_000 {
            for score in [1, 10_000, 100_000_000, 100_010_001, 99_999_999_999].map(|by| group * by)
            {
                let mut line = b"1".to_vec();
                super::push_line(&mut line, score);
                assert_eq!(line, format!("1{score}\n").as_bytes());
            }
        }
    }
}
