//! Cuts a contest file into blocks of whole cases, without parsing them.
//!
//! Counting tokens is enough to find where a case ends, and can be done 64 bytes at a time. A Dou
//! Dizhu hand ends after two tokens for each card, and a Mahjong case after two tokens that are `0`.

use paixing::text::{fold, is_invisible};

use super::{
    doudizhu, mahjong,
    survey::Survey,
    tokens::{BlockError, is_space, number, tokens},
};
use crate::{Cause, FileError, Problem, Quantity};

/// The longest case that is read.
const MOST_CASE_BYTES: usize = 1 << 20;

/// Hands of no cards take no text, so the size of the text cannot limit a block of them. This does.
const MOST_EMPTY_HANDS: u64 = 1 << 16;

#[derive(Clone, Copy, Debug)]
struct Header {
    cases: u64,
    /// Cards in a hand, in Dou Dizhu.
    cards: usize,
}

/// Cuts a contest file, as it arrives, into [`Block`]s that can be solved in any order and on any
/// thread. Its memory does not grow with the file.
#[derive(Clone, Debug)]
pub struct Cutter {
    problem: Problem,
    header: Option<Header>,
    cases_cut: u64,
    line: u64,
    is_finished: bool,
}

/// A stretch of a file: whole cases, and perhaps a fault that follows them.
#[derive(Clone, Debug)]
pub struct Block {
    problem: Problem,
    cards: usize,
    cases: u64,
    /// Where the cases begin in the block's text, which is after the header if it has that.
    start: usize,
    size: usize,
    /// The line of the file on which its text begins.
    line: u64,
    fault: Option<BlockError>,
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
        let mut survey = Survey::of(self.problem, text, is_last);
        if !survey.is_ascii {
            make_plain(text);
            survey = Survey::of(self.problem, text, is_last);
        }
        let mut block = Block {
            problem: self.problem,
            cards: 0,
            cases: 0,
            start: 0,
            size: 0,
            line: self.line,
            fault: None,
        };
        block.fault = self
            .fill(&mut block, &text[..survey.size], &survey, is_last)
            .err();
        if block.size == 0 && block.cases == 0 && block.fault.is_none() {
            if text.len() <= MOST_CASE_BYTES {
                return None;
            }
            let most_bytes = MOST_CASE_BYTES;
            block.fault = Some(BlockError::new(0, Cause::LongCase { most_bytes }));
            block.size = if self.header.is_some() { text.len() } else { 0 };
        }
        self.is_finished = block.fault.is_some();
        self.line += survey.newlines - newlines(&text[block.size..]);
        Some(block)
    }

    /// Gives `block` the header or the whole cases at the front of `text`. An error follows them.
    fn fill(
        &mut self,
        block: &mut Block,
        text: &[u8],
        survey: &Survey,
        is_last: bool,
    ) -> Result<(), BlockError> {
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
                None if is_last => return Err(BlockError::new(block.size, Cause::NoHeader)),
                None => {}
            }
            return Ok(());
        };

        let wanted = header.cases - self.cases_cut;
        let (cases, end) = match self.problem {
            Problem::Doudizhu(_) if header.cards == 0 => (wanted.min(MOST_EMPTY_HANDS), 0),
            Problem::Doudizhu(_) => survey.whole_cases(2 * header.cards, wanted),
            Problem::Mahjong => survey.whole_cases(2, wanted),
        };
        self.cases_cut += cases;
        (block.cards, block.cases, block.size) = (header.cards, cases, skip_space(end));

        let promised = header.cases;
        if cases == wanted {
            if let Some((offset, token)) = tokens(&text[end..]).next() {
                let text = String::from_utf8_lossy(token).into_owned();
                let cause = Cause::LeftOver { text, promised };
                return Err(BlockError::new(end + offset, cause));
            }
        } else if is_last && cases == 0 {
            // The unfinished case is read too, since a bad token in it is the likelier cause.
            block.size = text.len();
            let (last, found) = (text.trim_ascii_end().len(), self.cases_cut);
            return Err(BlockError::new(last, Cause::CutShort { found, promised }));
        }
        Ok(())
    }
}

impl Block {
    /// How many bytes it took from the front of the text.
    pub fn size(&self) -> usize {
        self.size
    }

    /// Appends its answers, given the bytes that it took.
    ///
    /// # Errors
    ///
    /// The first fault in it. The answers before that are kept.
    ///
    /// # Panics
    ///
    /// If `text` is shorter than [`Block::size`].
    pub fn solve(self, text: &[u8], answers: &mut Vec<u8>) -> Result<(), FileError> {
        let cases = &text[self.start..self.size];
        let solved = match self.problem {
            Problem::Doudizhu(_) if self.cards == 0 => {
                answers.extend(b"0\n".repeat(self.cases as usize));
                Ok(())
            }
            Problem::Doudizhu(rules) => {
                let count = self.fault.is_none().then_some(self.cases as usize);
                doudizhu::solve(cases, count, self.cards, rules, answers)
            }
            Problem::Mahjong => mahjong::solve(cases, answers),
        };
        match solved.err().or(self.fault) {
            None => Ok(()),
            Some(BlockError { offset, cause }) => Err(FileError {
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
fn read_header(problem: Problem, text: &[u8]) -> Result<Option<(Header, usize)>, BlockError> {
    let mut tokens = tokens(text);
    let Some(mut last) = tokens.next() else {
        return Ok(None);
    };
    let (cases, mut cards) = (number(last, Quantity::Cases, 0..=u64::MAX)?, 0);
    if problem != Problem::Mahjong {
        let Some(size) = tokens.next() else {
            return Ok(None);
        };
        (cards, last) = (number(size, Quantity::Cards, 0..=54)? as usize, size);
    }
    let (offset, token) = last;
    Ok(Some((Header { cases, cards }, offset + token.len())))
}

/// Rewrites full-width characters as ASCII and drops invisible ones, in place. That never lengthens
/// the text, and spaces in front make up the difference.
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
