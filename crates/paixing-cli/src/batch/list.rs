//! Reads a line of a file that has no header: a bare argument, a JSON object or a comment.

use std::borrow::Cow;

use paixing_api::Argument;

use super::{
    cells::{DELIMITERS, Splitter},
    error::LineError,
};
use crate::notation;

pub enum Entry<'a> {
    Nothing,
    Json(Cow<'a, str>),
    Argument(Cow<'a, str>),
}

pub struct ListReader {
    argument: Argument,
    /// If the rows are numbered, the number of the line that would be row 0.
    row_zero: Option<u64>,
    splitter: Option<Splitter>,
}

/// What editors and spreadsheets leave at the ends of a line: white space and empty cells.
pub fn is_padding(c: char) -> bool {
    c.is_whitespace() || DELIMITERS.contains(&c) || c == '\u{FEFF}'
}

/// Whether `text` is a comment. `#N/A`, `#REF!` and `####` are what a spreadsheet puts in a cell
/// that failed, and in every language they have capitals only, or end in `!` or `?`.
pub fn is_comment(text: &str) -> bool {
    let rest = text.trim_start_matches('#');
    let word = rest.split(is_padding).next().unwrap_or_default();
    let is_prose = |c: char| c.is_alphabetic() && !c.is_uppercase();
    rest.len() < text.len()
        && (text == "#"
            || rest.starts_with([' ', '\u{A0}', '\u{3000}'])
            || word.contains(is_prose) && !word.ends_with(['!', '?']))
}

/// The number that `line` begins with, if more follows it, as in `2 34567` or `2. 34567`.
pub fn leading_number(line: &str) -> Option<u64> {
    let (first, _) = line.split_once(|c| is_padding(c) || matches!(c, '，' | '、' | '.'))?;
    first.trim_matches('"').parse().ok()
}

impl ListReader {
    pub fn new(argument: Argument, row_zero: Option<u64>) -> ListReader {
        ListReader {
            argument,
            row_zero,
            splitter: None,
        }
    }

    pub fn read<'a>(&mut self, number: u64, line: &'a str) -> Result<Entry<'a>, LineError> {
        let line = line.trim_matches(is_padding);
        if line.starts_with('{') {
            return Ok(Entry::Json(line.into()));
        }
        let line = self.before_comment(line);
        let no_header = |key| LineError::NoHeader {
            line: line.to_owned(),
            key,
        };
        let row = self.row_zero.and_then(|zero| number.checked_sub(zero));
        if row.is_some() && leading_number(line) == row {
            return Err(no_header(self.argument.key));
        }
        let text: Cow<str> = if line.contains(|c| c == '"' || DELIMITERS.contains(&c)) {
            let cells = self.cells(line)?;
            match &cells[..] {
                [cell] if !cell.starts_with('{') => self.before_comment(cell).to_owned().into(),
                [_, _, ..] if !notation::is_one_hand(self.argument.notation, &cells) => {
                    return Err(no_header(self.argument.key));
                }
                _ => cells.join(" ").into(),
            }
        } else {
            line.into()
        };
        match text.chars().next() {
            None => Ok(Entry::Nothing),
            Some('{') => Ok(Entry::Json(text)),
            Some('#') => Err(LineError::ErrorCell(text.into())),
            Some(_) => Ok(Entry::Argument(text)),
        }
    }

    /// `line` up to its comment. A `#` inside quotes is left for the cell that holds it.
    fn before_comment<'a>(&self, line: &'a str) -> &'a str {
        let starts_comment = |&at: &usize| {
            let after = line[at + 1..].split('#').next().unwrap_or_default();
            is_comment(&line[at..])
                && (at == 0 || !notation::continues_after_hash(self.argument.notation, after))
                && line[..at].matches('"').count().is_multiple_of(2)
        };
        let hashes = line.match_indices('#').map(|(at, _)| at);
        // Each look costs the length of the line, and no hand has more than a few.
        let end = hashes.take(8).find(starts_comment);
        line[..end.unwrap_or(line.len())].trim_end_matches(is_padding)
    }

    /// The cells that hold anything.
    fn cells(&mut self, line: &str) -> Result<Vec<String>, LineError> {
        let mut unquoted = line.split('"').step_by(2).flat_map(str::chars);
        let delimiter = unquoted.find(|c| DELIMITERS.contains(c)).unwrap_or(',');
        self.splitter.take_if(|old| old.delimiter != delimiter);
        let splitter = self
            .splitter
            .get_or_insert_with(|| Splitter::new(delimiter));
        let cells = splitter
            .split(line.as_bytes())
            .ok_or(LineError::OpenQuote)?;
        let text = |cell| {
            String::from_utf8_lossy(cell)
                .trim_matches(is_padding)
                .to_owned()
        };
        Ok(cells
            .iter()
            .map(text)
            .filter(|cell| !cell.is_empty())
            .collect())
    }
}
