//! Output for people: aligned, and coloured on a terminal.

use std::{
    fmt::Display,
    io::{self, Write},
};

use anstyle::{AnsiColor, Style};
use paixing::Lang;
use paixing_api::write_json;
use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use crate::failure::Failure;

/// The answer itself.
pub const STRONG: Style = Style::new().bold();
/// Headings and asides.
pub const FAINT: Style = Style::new().dimmed();
/// A win, or a legal play.
pub const GOOD: Style = AnsiColor::Green.on_default().bold();
/// A loss, or a foul.
pub const BAD: Style = AnsiColor::Red.on_default().bold();
/// Bombs and dora.
pub const SPECIAL: Style = AnsiColor::Yellow.on_default().bold();

/// Text in a style. The codes are taken out again wherever they would not show as colour.
pub fn paint(style: Style, text: impl Display) -> String {
    let text = text.to_string();
    // Codes around nothing would keep the spaces at the end of a line from being trimmed.
    if text.is_empty() {
        return text;
    }
    format!("{style}{text}{style:#}")
}

/// A heading or an aside.
pub fn faint(text: impl Display) -> String {
    paint(FAINT, text)
}

/// The ending of an English noun for so many things.
pub fn plural(count: u64) -> &'static str {
    if count == 1 { "" } else { "s" }
}

/// Which side of its column a cell keeps to.
#[derive(Clone, Copy)]
pub enum Align {
    Left,
    Right,
}

/// Lines on their way to standard output.
pub struct Screen {
    pub lang: Lang,
    text: String,
}

impl Screen {
    pub fn new(lang: Lang) -> Screen {
        Screen {
            lang,
            text: String::new(),
        }
    }

    pub fn line(&mut self, line: impl AsRef<str>) {
        self.text += line.as_ref().trim_end();
        self.text.push('\n');
    }

    /// Indented rows, in columns as wide as their widest cells.
    pub fn table<const N: usize>(
        &mut self,
        align: [Align; N],
        rows: impl IntoIterator<Item = [String; N]>,
    ) {
        let width = |cell: &String| {
            anstream::adapter::strip_str(cell)
                .map(str::width)
                .sum::<usize>()
        };
        let rows: Vec<_> = rows.into_iter().collect();
        let widest = |column: usize| rows.iter().map(|row| width(&row[column])).max();
        let widths: [usize; N] = std::array::from_fn(|column| widest(column).unwrap_or(0));
        for row in &rows {
            let cells = (0..N).filter(|&column| widths[column] > 0).map(|column| {
                let cell = &row[column];
                let padding = " ".repeat(widths[column] - width(cell));
                match align[column] {
                    Align::Left => format!("  {cell}{padding}"),
                    Align::Right => format!("  {padding}{cell}"),
                }
            });
            self.line(cells.collect::<String>());
        }
    }

    /// A [`Screen::table`] under a faint heading.
    pub fn headed_table<const N: usize>(
        &mut self,
        align: [Align; N],
        heading: [&str; N],
        rows: impl IntoIterator<Item = [String; N]>,
    ) {
        let heading = heading.map(faint);
        self.table(align, [heading].into_iter().chain(rows));
    }

    /// Adds the lines of another screen.
    pub fn append(&mut self, other: Screen) {
        self.text += &other.text;
    }

    /// The lines so far, for some other place than standard output.
    pub fn into_text(self) -> String {
        self.text
    }

    /// Prints the lines so far.
    pub fn flush(&mut self) -> Result<(), Failure> {
        let text = std::mem::take(&mut self.text);
        write_now(anstream::stdout().lock(), text.as_bytes())
    }
}

/// Writes to standard output as it is.
pub fn print(bytes: &[u8]) -> Result<(), Failure> {
    write_now(io::stdout().lock(), bytes)
}

/// Writes a record to standard output as a line of JSON.
pub fn print_json(record: &impl Serialize) -> Result<(), Failure> {
    let mut line = Vec::new();
    write_json(&mut line, record);
    line.push(b'\n');
    print(&line)
}

/// Flushes too, so that a failure is seen.
fn write_now(mut stdout: impl Write, bytes: &[u8]) -> Result<(), Failure> {
    stdout
        .write_all(bytes)
        .and_then(|()| stdout.flush())
        .map_err(Failure::Write)
}
