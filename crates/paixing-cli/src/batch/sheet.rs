//! Reads CSV or TSV whose header names the JSON keys.

use std::{borrow::Cow, sync::Arc};

use memchr::memchr;
use paixing_api::{Description, Error, Field, Fields, MOST_REQUEST_BYTES, RequestError, decode};

use super::{
    cells::{Cells, DELIMITERS, Splitter},
    error::LineError,
    list::{is_comment, is_padding},
};
use crate::stream::Lines;

pub struct Header {
    /// The number of its line.
    line: u64,
    cells: Cells,
    delimiter: char,
    /// The field that each column names, or `None` for one to pass over.
    fields: Vec<Option<&'static Field>>,
}

impl Header {
    /// Reads `line` as a header, if one of its cells is a key of the question, in any case.
    pub fn read(number: u64, line: &[u8], question: &'static Description) -> Option<Header> {
        let with = |delimiter| {
            let cells = Splitter::new(delimiter).split(line)?;
            let field = |cell| {
                let name = String::from_utf8_lossy(cell).to_lowercase();
                question.field(&name.trim().replace(['-', ' '], "_"))
            };
            let fields: Vec<_> = cells.iter().map(field).collect();
            fields.iter().any(Option::is_some).then_some(Header {
                line: number,
                cells,
                delimiter,
                fields,
            })
        };
        let headers = DELIMITERS.into_iter().filter_map(with);
        headers.max_by_key(|header| header.fields.iter().flatten().count())
    }

    /// The request that a row below it makes.
    pub fn fields_of(&self, row: &Cells) -> Result<Fields<'static>, Error> {
        let mut given = Vec::with_capacity(self.fields.iter().flatten().count());
        for (field, cell) in self.fields.iter().zip(row.iter()) {
            let Some(field) = *field else { continue };
            match decode(cell)?.trim() {
                "" => {}
                cell if cell.starts_with('#') => {
                    return Err(Error::at(&field.key)(LineError::ErrorCell(cell.into())));
                }
                // A cell of the wrong kind stays text, for the question to refuse.
                cell => {
                    let value = field.kind.parse(cell).unwrap_or_else(|| cell.into());
                    given.push((Cow::from(&field.key), value));
                }
            }
        }
        Ok(given.into())
    }

    /// Whether its one column is `key`.
    pub fn is_only(&self, key: &str) -> bool {
        self.cells.width() == 1 && self.fields[0].is_some_and(|field| field.key == key)
    }
}

pub struct Row {
    /// The line on which it begins.
    pub number: u64,
    pub cells: Result<Cells, Error>,
}

/// Gathers the lines below a header into rows, since a quoted cell may have line breaks in it.
pub struct SheetReader {
    pub header: Arc<Header>,
    splitter: Splitter,
    /// The first line of the row that is still open.
    open_row: Option<u64>,
}

impl SheetReader {
    pub fn new(header: Arc<Header>) -> SheetReader {
        SheetReader {
            splitter: Splitter::new(header.delimiter),
            header,
            open_row: None,
        }
    }

    /// Whether a new reader would find the same rows in this piece, and leave none open.
    pub fn stands_alone(&self, piece: &[u8]) -> bool {
        self.open_row.is_none() && memchr(b'"', piece).is_none()
    }

    /// The rows that end in this piece.
    pub fn rows(&mut self, lines: &Lines, piece: &[u8]) -> impl Iterator<Item = Row> {
        let ((text, lines), header_line) = (lines.of(piece), self.header.line);
        let below = lines.filter(move |&(number, _)| number > header_line);
        below.filter_map(move |(number, range)| self.push(number, &text[range]))
    }

    /// Takes a line, and gives the row that it ends, unless that holds no case.
    fn push(&mut self, number: u64, line: &[u8]) -> Option<Row> {
        if self.open_row.is_none() && line.starts_with(b"#") {
            let text = String::from_utf8_lossy(line);
            let text = text.trim_end_matches(is_padding);
            if is_comment(text) && !text.contains(self.splitter.delimiter) {
                return None;
            }
        }
        let (number, columns) = (
            *self.open_row.get_or_insert(number),
            self.header.fields.len(),
        );
        let cells = match self.splitter.push(line) {
            _ if line.len() > MOST_REQUEST_BYTES => {
                self.splitter.abandon();
                Err(Error::new(RequestError::TooLong))
            }
            None if self.splitter.held() > MOST_REQUEST_BYTES => return self.finish(),
            None => return None,
            Some(cells) if cells.width() > columns => Err(Error::new(LineError::TooWide {
                cells: cells.width(),
                columns,
            })),
            Some(cells) => Ok(cells),
        };
        self.open_row = None;
        // Files that were joined end to end repeat their header.
        let is_no_case = |cells: &Cells| cells.width() == 0 || *cells == self.header.cells;
        (!cells.as_ref().is_ok_and(is_no_case)).then_some(Row { number, cells })
    }

    /// Refuses the row that is still open, if there is one.
    pub fn finish(&mut self) -> Option<Row> {
        self.splitter.abandon();
        self.open_row.take().map(|number| Row {
            number,
            cells: Err(Error::new(LineError::OpenQuote)),
        })
    }
}
