//! Finds in one pass, 64 bytes at a time, all that the cutter needs to know about a text.

use fearless_simd::{Level, dispatch, prelude::*, u8x64};

use super::{
    tokens::is_space,
    window::{TokenMasks, window},
};
use crate::Problem;

pub struct Survey {
    /// The bytes that hold whole tokens. The last token may go on in text that has yet to come.
    pub size: usize,
    pub newlines: u64,
    pub is_ascii: bool,
    /// A bit for the byte after each token that counts towards a case: in Dou Dizhu every token,
    /// and in Mahjong each `0`.
    ends: Vec<u64>,
    count: usize,
}

impl Survey {
    /// `text` runs to the end of the file if `is_last`.
    pub fn of(problem: Problem, text: &[u8], is_last: bool) -> Survey {
        let is_unfinished = |&&byte: &&u8| !is_last && !is_space(byte);
        let unfinished = text.iter().rev().take_while(is_unfinished).count();
        let (whole, rest) = text.split_at(text.len() - unfinished);
        let mut survey = dispatch!(Level::new(), simd => match problem {
            Problem::Doudizhu(_) => Survey::with(simd, whole, TokenMasks::ends),
            Problem::Mahjong => Survey::with(simd, whole, TokenMasks::ends_of_zeros),
        });
        survey.is_ascii &= rest.is_ascii();
        survey
    }

    #[inline(always)]
    fn with<S: Simd>(simd: S, text: &[u8], ends_that_count: impl Fn(&TokenMasks) -> u64) -> Survey {
        let (mut masks, mut all_bits) = (TokenMasks::default(), u8x64::splat(simd, 0));
        let (mut count, mut newlines) = (0, 0);
        // The last token may end one byte beyond the text, so a padded window always follows.
        let (chunks, rest) = text.as_chunks::<64>();
        let last = [*window(rest, 0, &mut [0; 64])];
        let mut ends = vec![0; chunks.len() + 1];
        for (chunks, first) in [(chunks, 0), (&last, chunks.len())] {
            for (chunk, ends) in chunks.iter().zip(&mut ends[first..]) {
                let bytes = u8x64::from_slice(simd, chunk);
                masks.advance(simd, bytes);
                *ends = ends_that_count(&masks);
                count += ends.count_ones() as usize;
                newlines += u64::from(bytes.simd_eq(b'\n').to_bitmask().count_ones());
                all_bits |= bytes;
            }
        }
        let padding = 64 - rest.len() as u64;
        Survey {
            size: text.len(),
            newlines: newlines - padding,
            is_ascii: all_bits.as_slice().is_ascii(),
            ends,
            count,
        }
    }

    /// How many whole cases, up to `wanted`, begin the text, and where they end.
    pub fn whole_cases(&self, tokens_a_case: usize, wanted: u64) -> (u64, usize) {
        let cases = wanted.min((self.count / tokens_a_case) as u64);
        // Step back from the end of the text over the tokens that belong to no whole case.
        let mut spare = self.count - cases as usize * tokens_a_case;
        for (at, mut ends) in self.ends.iter().copied().enumerate().rev() {
            while let Some(last) = ends.checked_ilog2() {
                if spare == 0 {
                    return (cases, 64 * at + last as usize);
                }
                (spare, ends) = (spare - 1, ends ^ 1 << last);
            }
        }
        (0, 0)
    }
}
