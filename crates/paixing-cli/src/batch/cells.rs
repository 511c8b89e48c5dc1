//! Splits lines into the cells of CSV or TSV.

use csv_core::{ReadRecordResult, Reader, ReaderBuilder};

/// What stands between cells: in TSV, in CSV, and in CSV where the comma is the decimal point.
pub const DELIMITERS: [char; 3] = ['\t', ',', ';'];

/// The cells of one row, without their quotes.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Cells {
    bytes: Vec<u8>,
    ends: Vec<usize>,
}

impl Cells {
    /// Each cell without its padding. It is bytes, since only the cells that we read need be UTF-8.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &[u8]> + ExactSizeIterator {
        let start = |at: usize| at.checked_sub(1).map_or(0, |before| self.ends[before]);
        (0..self.ends.len()).map(move |at| self.bytes[start(at)..self.ends[at]].trim_ascii())
    }

    /// How many cells there are, up to the last that holds anything.
    pub fn width(&self) -> usize {
        let last = self.iter().rposition(|cell| !cell.is_empty());
        last.map_or(0, |at| at + 1)
    }
}

pub struct Splitter {
    pub delimiter: char,
    reader: Reader,
    row: Cells,
}

impl Splitter {
    pub fn new(delimiter: char) -> Splitter {
        Splitter {
            delimiter,
            reader: ReaderBuilder::new().delimiter(delimiter as u8).build(),
            row: Cells::default(),
        }
    }

    /// Takes a line, and gives the row unless a quoted cell runs on into the next line.
    pub fn push(&mut self, line: &[u8]) -> Option<Cells> {
        let Cells { bytes, ends } = &mut self.row;
        let mut outcome = ReadRecordResult::InputEmpty;
        // The reader takes empty input for the end of the file.
        for input in [line, b"\n"].into_iter().filter(|input| !input.is_empty()) {
            let (size, count) = (bytes.len(), ends.len());
            bytes.resize(size + input.len() + 1, 0);
            ends.resize(count + input.len() + 1, 0);
            let (written, ended);
            (outcome, _, written, ended) =
                (self.reader).read_record(input, &mut bytes[size..], &mut ends[count..]);
            bytes.truncate(size + written);
            ends.truncate(count + ended);
        }
        let is_whole = outcome == ReadRecordResult::Record || bytes.is_empty() && ends.is_empty();
        is_whole.then(|| self.abandon())
    }

    /// The bytes of a row that is still open.
    pub fn held(&self) -> usize {
        self.row.bytes.len()
    }

    /// Gives what there is of the row, and starts a new one.
    pub fn abandon(&mut self) -> Cells {
        self.reader.reset();
        let row = self.row.clone();
        self.row.bytes.clear();
        self.row.ends.clear();
        row
    }

    /// The cells of a line by itself, unless it leaves a quote open.
    pub fn split(&mut self, line: &[u8]) -> Option<Cells> {
        self.push(line).or_else(|| {
            self.abandon();
            None
        })
    }
}
