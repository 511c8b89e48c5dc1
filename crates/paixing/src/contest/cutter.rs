//! Cuts a contest file into blocks of whole cases, without parsing them.
//!
//! A case ends after a fixed number of marks: every number is one in Dou Dizhu, and every `0` in
//! Mahjong. Marks can be counted many bytes at a time.

use fearless_simd::{Level, dispatch, prelude::*, u8x64};

use super::{
    FileError, Problem, doudizhu,
    error::{Fault, Layout},
    mahjong,
    tokens::{is_space, number, tokens},
    window::{spaces, window},
};
use crate::text::{MOST_LINE_BYTES, fold, is_invisible};

/// Empty hands take no text, so their blocks need another limit.
const MOST_EMPTY_HANDS: u64 = 1 << 16;

#[derive(Clone, Copy, Debug)]
struct Header {
    cases: u64,
    /// Cards in a hand, in Dou Dizhu.
    cards: usize,
}

/// Reads a contest file piece by piece, in memory that does not grow with it.
#[derive(Debug)]
pub struct Cutter {
    problem: Problem,
    header: Option<Header>,
    cases_cut: u64,
    line: u64,
    is_finished: bool,
}

/// A stretch of a file: whole cases, and perhaps a fault that follows them.
#[derive(Debug)]
pub struct Block {
    problem: Problem,
    cards: usize,
    cases: u64,
    /// Where the cases lie.
    start: usize,
    size: usize,
    line: u64,
    fault: Option<Fault>,
}

impl Cutter {
    /// A cutter at the start of a file.
    pub fn new(problem: Problem) -> Cutter {
        Cutter {
            problem,
            header: None,
            cases_cut: 0,
            line: 1,
            is_finished: false,
        }
    }

    /// Cuts a block from the front of `text`, which is all that has been read and not yet cut, and
    /// runs to the end of the file if `is_last`. With no block, it needs more text or has finished.
    ///
    /// Full-width characters in `text` are rewritten as plain ones.
    pub fn cut(&mut self, text: &mut [u8], is_last: bool) -> Option<Block> {
        if self.is_finished {
            return None;
        }
        if !text.is_ascii() {
            make_plain(text);
        }
        // The last token may go on in text that has yet to come.
        let unsure = text
            .iter()
            .rev()
            .take_while(|&&byte| !is_last && !is_space(byte))
            .count();
        let sure = &text[..text.len() - unsure];

        let mut block = Block {
            problem: self.problem,
            cards: 0,
            cases: 0,
            start: 0,
            size: 0,
            line: self.line,
            fault: None,
        };
        block.fault = self.fill(&mut block, sure, is_last).err();
        if block.size == 0 && block.cases == 0 && block.fault.is_none() {
            if text.len() <= MOST_LINE_BYTES {
                return None;
            }
            block.fault = Some(Fault::new(0, Layout::LongCase));
            block.size = if self.header.is_some() { text.len() } else { 0 };
        }
        self.is_finished = block.fault.is_some();
        self.line += newlines(&text[..block.size]);
        Some(block)
    }

    fn fill(&mut self, block: &mut Block, text: &[u8], is_last: bool) -> Result<(), Fault> {
        let skip_space = |from: usize| {
            from + text[from..]
                .iter()
                .take_while(|&&byte| is_space(byte))
                .count()
        };
        let Some(header) = self.header else {
            block.size = skip_space(0);
            block.start = block.size;
            match read_header(self.problem, text)? {
                Some((header, end)) => {
                    (self.header, block.start, block.size) = (Some(header), end, end)
                }
                None if is_last => return Err(Fault::new(block.size, Layout::NoHeader)),
                None => {}
            }
            return Ok(());
        };

        let wanted = header.cases - self.cases_cut;
        let (cases, end) = match self.problem {
            Problem::Doudizhu(_) if header.cards == 0 => (wanted.min(MOST_EMPTY_HANDS), 0),
            Problem::Doudizhu(_) => whole_cases::<false>(text, 2 * header.cards, wanted),
            Problem::Mahjong => whole_cases::<true>(text, 2, wanted),
        };
        self.cases_cut += cases;
        (block.cards, block.cases, block.size) = (header.cards, cases, skip_space(end));

        let promised = header.cases;
        if cases == wanted {
            if let Some((offset, token)) = tokens(&text[end..]).next() {
                let token = String::from_utf8_lossy(token).into_owned();
                return Err(Fault::new(
                    end + offset,
                    Layout::LeftOver { token, promised },
                ));
            }
        } else if is_last && cases == 0 {
            // The unfinished case is read too, since a bad token in it is the likelier cause.
            block.size = text.len();
            let last = text.trim_ascii_end().len();
            return Err(Fault::new(
                last,
                Layout::CutShort {
                    found: self.cases_cut,
                    promised,
                },
            ));
        }
        Ok(())
    }
}

impl Block {
    /// How many bytes it took from the front of the text.
    pub fn size(&self) -> usize {
        self.size
    }

    /// Appends its answers, given the bytes that it took. On an error, those before it are kept.
    pub fn solve(self, text: &[u8], answers: &mut Vec<u8>) -> Result<(), FileError> {
        let cases = &text[self.start..self.size];
        let solved = match self.problem {
            Problem::Doudizhu(_) if self.cards == 0 => {
                answers.extend(b"0\n".repeat(self.cases as usize));
                Ok(())
            }
            Problem::Doudizhu(rules) => doudizhu::solve(cases, self.cards, rules, answers),
            Problem::Mahjong => mahjong::solve(cases, answers),
        };
        match solved.err().or(self.fault) {
            None => Ok(()),
            Some(Fault { offset, cause }) => Err(FileError {
                line: self.line + newlines(&text[..offset.min(self.size)]),
                cause,
            }),
        }
    }
}

fn newlines(text: &[u8]) -> u64 {
    memchr::memchr_iter(b'\n', text).count() as u64
}

/// The header and where it ends, once all of it is there.
fn read_header(problem: Problem, text: &[u8]) -> Result<Option<(Header, usize)>, Fault> {
    let mut tokens = tokens(text);
    let Some(mut last) = tokens.next() else {
        return Ok(None);
    };
    let cases = number(last, 0..=u64::MAX, ["the number of cases", "数据组数"])?;
    let mut cards = 0;
    if problem != Problem::Mahjong {
        let Some(size) = tokens.next() else {
            return Ok(None);
        };
        cards = number(
            size,
            0..=54,
            ["the cards in a hand, 0 to 54", "每手牌的张数（0 到 54）"],
        )?;
        last = size;
    }
    Ok(Some((
        Header {
            cases,
            cards: cards as usize,
        },
        last.0 + last.1.len(),
    )))
}

/// How many whole cases, up to `wanted`, begin `text`, and where they end.
fn whole_cases<const ONLY_ZEROS: bool>(
    text: &[u8],
    marks_a_case: usize,
    wanted: u64,
) -> (u64, usize) {
    dispatch!(Level::new(), simd => {
        let starts = (0..text.len() + 1).step_by(64);
        let (mut marks, mut padded) = (0, [0; 66]);
        for start in starts.clone() {
            marks += mark_ends::<_, ONLY_ZEROS>(simd, text, start, &mut padded).count_ones() as usize;
        }
        let cases = wanted.min((marks / marks_a_case) as u64);
        // Step back over the marks that belong to no whole case.
        let mut spare = marks - cases as usize * marks_a_case;
        for start in starts.rev() {
            let mut ends = mark_ends::<_, ONLY_ZEROS>(simd, text, start, &mut padded);
            while let Some(last) = ends.checked_ilog2() {
                if spare == 0 {
                    return (cases, start + last as usize);
                }
                (spare, ends) = (spare - 1, ends ^ 1 << last);
            }
        }
        (0, 0)
    })
}

/// Which of the 64 bytes from `start` come just after a mark.
#[inline(always)]
fn mark_ends<S: Simd, const ONLY_ZEROS: bool>(
    simd: S,
    text: &[u8],
    start: usize,
    padded: &mut [u8; 66],
) -> u64 {
    let window = window(text, start, padded);
    let before = u8x64::from_slice(simd, &window[..64]);
    let last = u8x64::from_slice(simd, &window[1..65]);
    let after = u8x64::from_slice(simd, &window[2..]);
    let is_mark = if ONLY_ZEROS {
        spaces(before) & last.simd_eq(b'0')
    } else {
        !spaces(last)
    };
    (is_mark & spaces(after)).to_bitmask()
}

/// Folds `text` in place. That never lengthens it, and spaces in front make up the difference.
#[cold]
fn make_plain(text: &mut [u8]) {
    let mut plain = Vec::with_capacity(text.len());
    for chunk in text.utf8_chunks() {
        let visible = chunk.valid().chars().filter(|&c| !is_invisible(c));
        plain.extend(
            visible
                .map(|c| if c.is_ascii() { c } else { fold(c) })
                .collect::<String>()
                .bytes(),
        );
        plain.extend(chunk.invalid());
    }
    let (padding, rest) = text.split_at_mut(text.len() - plain.len());
    padding.fill(b' ');
    rest.copy_from_slice(&plain);
}
