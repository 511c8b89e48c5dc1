//! Tells from a file's first lines whether it is a list or a sheet, and cuts it accordingly.

use std::{mem, sync::Arc};

use paixing_api::{Argument, Description};

use super::{
    list::{is_comment, is_padding, leading_number},
    sheet::{Header, Row, SheetReader},
};
use crate::{
    notation,
    stream::{Cut, LineCutter, Lines},
};

/// How far down a header is looked for, since a title may stand above it.
const MOST_TITLE_LINES: usize = 20;

pub struct BatchCutter {
    lines: LineCutter,
    argument: Argument,
    question: &'static Description,
    layout: Option<Layout>,
    /// The lines up to this one are the header and what stands above it.
    header_line: u64,
    titles: Vec<u64>,
}

enum Layout {
    List { row_zero: Option<u64> },
    Sheet(Box<SheetReader>),
}

pub struct Piece {
    /// The lines above the header that were passed over.
    pub titles: Vec<u64>,
    pub cases: Cases,
}

pub enum Cases {
    /// Those of `lines` that follow `header_line`. If they are numbered, `row_zero` is the line
    /// that would have the number 0.
    List {
        lines: Lines,
        header_line: u64,
        row_zero: Option<u64>,
    },
    /// The rows of a sheet, which the cutter had to read to see where they end.
    Rows(Arc<Header>, Vec<Row>),
    /// Lines of a sheet that are a row each. Reading them is left to the thread that answers them.
    RowLines(Arc<Header>, Lines),
}

impl BatchCutter {
    pub fn new(argument: Argument, question: &'static Description) -> BatchCutter {
        BatchCutter {
            lines: LineCutter::default(),
            argument,
            question,
            layout: None,
            header_line: 0,
            titles: Vec::new(),
        }
    }

    /// The layout, once a line has come that is neither blank nor a comment. Only the lines that
    /// are at hand are looked at, because a caller may be waiting for the first answer.
    fn survey(&mut self, text: &[u8], is_last: bool) -> Option<Layout> {
        let lines = self
            .lines
            .peek(text, is_last)
            .filter_map(|(number, bytes)| {
                let line = String::from_utf8_lossy(bytes);
                let line = line.trim_matches(is_padding).to_owned();
                (!line.is_empty() && !is_comment(&line)).then_some((number, bytes, line))
            });
        let lines: Vec<_> = lines.take(MOST_TITLE_LINES).collect();
        let is_case =
            |line: &str| line.starts_with('{') || notation::reads(self.argument.notation, line);
        let mut above_cases = lines.iter().take_while(|(.., line)| !is_case(line));
        let mut titles = Vec::new();
        let header = above_cases.find_map(|(number, bytes, _)| {
            titles.push(*number);
            Header::read(*number, bytes, self.question)
        });
        if let Some(header) = header {
            self.header_line = titles.pop()?;
            self.titles = titles;
            if !header.is_only(self.argument.key) {
                return Some(Layout::Sheet(Box::new(SheetReader::new(header.into()))));
            }
        }
        // No hand begins with a lone 0 or 1, but the first of some numbered rows does.
        let row_zero = lines.iter().find_map(|(number, _, line)| {
            leading_number(line)
                .filter(|&row| row <= 1)
                .map(|row| number - row)
        });
        (!lines.is_empty()).then_some(Layout::List { row_zero })
    }
}

impl Cut for BatchCutter {
    type Piece = Piece;

    fn cut(&mut self, text: &mut [u8], is_last: bool, wished: usize) -> Option<(usize, Piece)> {
        if self.layout.is_none() {
            self.layout = self.survey(text, is_last);
        }
        // Until the layout is known every line at hand is blank or a comment, so take them all.
        let wished = if self.layout.is_none() {
            text.len()
        } else {
            wished
        };
        let (cut, header_line) = (self.lines.cut(text, is_last, wished), self.header_line);
        let (size, cases) = match (&mut self.layout, cut) {
            (Some(Layout::Sheet(reader)), Some((size, lines))) => {
                let (header, piece) = (reader.header.clone(), &text[..size]);
                if reader.stands_alone(piece) {
                    (size, Cases::RowLines(header, lines))
                } else {
                    (
                        size,
                        Cases::Rows(header, reader.rows(&lines, piece).collect()),
                    )
                }
            }
            (Some(Layout::Sheet(reader)), None) if is_last => (
                0,
                Cases::Rows(reader.header.clone(), vec![reader.finish()?]),
            ),
            (layout, cut) => {
                let (size, lines) = cut?;
                let row_zero = match layout {
                    Some(Layout::List { row_zero }) => *row_zero,
                    _ => None,
                };
                let cases = Cases::List {
                    lines,
                    header_line,
                    row_zero,
                };
                (size, cases)
            }
        };
        let titles = mem::take(&mut self.titles);
        Some((size, Piece { titles, cases }))
    }
}
