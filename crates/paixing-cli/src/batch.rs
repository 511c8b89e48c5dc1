//! `--batch`: one case a line, for any question.

use std::{
    borrow::Cow,
    num::NonZero,
    ops::Range,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
};

use memchr::{memchr, memchr2, memchr2_iter, memrchr2};
use paixing::{
    Explain, Lang,
    question::{JsonReader, Refusal},
    text::{MOST_LINE_BYTES, decode},
    tr,
};

use crate::{
    ask::{Show, write_json},
    failure::{Failure, Status},
    stream::{Cut, Input, Sink, stream},
};

/// Answers every line of `input`, with `defaults` for what a line leaves out.
pub fn run<Q: Show>(
    defaults: &Q,
    options: Q::Checked,
    input: Input,
    is_json: bool,
    threads: Option<NonZero<usize>>,
    lang: Lang,
) -> Result<Status, Failure> {
    let batch = Batch {
        options,
        reader: JsonReader::new(defaults),
        file: input.name.clone(),
        is_json,
        lang,
        has_failed: AtomicBool::new(false),
    };
    stream(input, Lines::default(), threads, |piece, text, sink| {
        batch.answer_piece(piece, text, sink);
        Ok(())
    })?;
    Ok(if batch.has_failed.into_inner() {
        Status::BadInput
    } else {
        Status::Answered
    })
}

/// Cuts at line ends: LF, CRLF or, as old spreadsheets write, CR alone.
#[derive(Default)]
struct Lines {
    lines_cut: u64,
    /// The last piece ended in CR, so an LF now is part of that line end.
    follows_cr: bool,
    /// The line was refused as too long, and its rest is being dropped.
    is_dropping: bool,
}

/// Whole lines from `start` on, of which the first has this number.
struct Piece {
    start: usize,
    line: u64,
}

/// Where each line of `text` lies, without its end.
fn lines(text: &[u8]) -> impl Iterator<Item = Range<usize>> {
    let mut start = 0;
    let ends =
        memchr2_iter(b'\n', b'\r', text).chain((!text.ends_with(b"\n")).then_some(text.len()));
    ends.filter_map(move |end| {
        let line = (start <= end && start < text.len()).then_some(start..end)?;
        start = end
            + if text[end..].starts_with(b"\r\n") {
                2
            } else {
                1
            };
        Some(line)
    })
}

impl Cut for Lines {
    type Piece = Piece;

    fn cut(&mut self, text: &mut [u8], is_last: bool, wished: usize) -> Option<(usize, Piece)> {
        let first = *text.first()?;
        let line_end = |from: usize| memchr2(b'\n', b'\r', &text[from..]).map(|at| from + at + 1);
        let was_dropping = self.is_dropping;
        let whole_lines = match was_dropping {
            true => line_end(0),
            false => line_end(wished.min(text.len()))
                .or_else(|| memrchr2(b'\n', b'\r', text).map(|at| at + 1)),
        };
        self.is_dropping = whole_lines.is_none() && (was_dropping || text.len() > MOST_LINE_BYTES);
        let size = whole_lines.or((is_last || self.is_dropping).then_some(text.len()))?;
        let size = size + usize::from(text[size - 1..].starts_with(b"\r\n"));
        let start = if was_dropping {
            size
        } else {
            usize::from(self.follows_cr && first == b'\n')
        };
        let piece = Piece {
            start,
            line: self.lines_cut + 1,
        };
        self.follows_cr = text[size - 1] == b'\r';
        self.lines_cut += match &text[start..size] {
            text if text.ends_with(b"\n") && memchr(b'\r', text).is_none() => {
                memchr::memchr_iter(b'\n', text).count()
            }
            text => lines(text).count(),
        } as u64;
        Some((size, piece))
    }
}

#[derive(Debug)]
struct LongLine;

impl Explain for LongLine {
    fn explain(&self, lang: Lang) -> String {
        let limit = MOST_LINE_BYTES >> 20;
        tr!(
            lang,
            "the line is longer than {limit} MiB; put one case on each line",
            "这一行超过了 {limit} MiB；每行只写一题"
        )
    }
}

/// A line without what editors and spreadsheets add: white space, empty cells and quotes.
fn unwrapped(line: &str) -> Cow<'_, str> {
    let is_padding = |c: char| c.is_whitespace() || matches!(c, ',' | ';' | '\u{FEFF}');
    let line = line.trim_matches(is_padding);
    match line
        .strip_prefix('"')
        .and_then(|line| line.strip_suffix('"'))
    {
        Some(cell) if cell.starts_with('{') => cell.replace("\"\"", "\"").into(),
        Some(cells) => cells
            .replace("\",\"", ",")
            .trim_matches(is_padding)
            .to_owned()
            .into(),
        None => line.into(),
    }
}

struct Batch<Q: Show> {
    options: Q::Checked,
    reader: JsonReader<Q>,
    file: String,
    is_json: bool,
    lang: Lang,
    has_failed: AtomicBool,
}

impl<Q: Show> Batch<Q> {
    fn answer_piece(&self, piece: Piece, text: &[u8], sink: &mut Sink) {
        let text = &text[piece.start..];
        // Most files are bare hands, and one look at the piece spares each line several.
        let is_bare = |byte: &u8| byte.is_ascii_alphanumeric() | matches!(byte, b'\n' | b'\r');
        let is_all_bare = text.len() <= MOST_LINE_BYTES
            && text.iter().fold(true, |all, byte| all & is_bare(byte));
        let bare = str::from_utf8(text).ok().filter(|_| is_all_bare);
        for (range, line) in lines(text).zip(piece.line..) {
            let answered = sink.answers.len();
            let outcome = match bare {
                Some(_) if range.is_empty() => Ok(()),
                Some(bare) => self.answer(&self.options, &bare[range], sink.answers),
                None => self.answer_line(&text[range], sink.answers),
            };
            if let Err(cause) = outcome {
                sink.answers.truncate(answered);
                self.refuse(line, cause, sink);
            }
            if !sink.relieve() {
                return;
            }
        }
    }

    #[inline]
    fn answer_line(&self, line: &[u8], out: &mut Vec<u8>) -> Result<(), Refusal> {
        if line.len() > MOST_LINE_BYTES {
            return Err(Refusal::new(LongLine));
        }
        let line = unwrapped(decode(line)?);
        if line.starts_with('{') {
            let (question, argument) = self.reader.read(&line)?;
            return self.answer(&question.check()?, &argument, out);
        }
        match &line[..memchr(b'#', line.as_bytes()).unwrap_or(line.len())] {
            "" => Ok(()),
            argument => self.answer(&self.options, argument, out),
        }
    }

    #[inline]
    fn answer(
        &self,
        options: &Q::Checked,
        argument: &str,
        out: &mut Vec<u8>,
    ) -> Result<(), Refusal> {
        let watch = &mut Q::watch(options, self.lang);
        if self.is_json {
            Q::answer_in_json(options, argument, watch, out)?;
        } else {
            Q::answer_briefly(options, argument, watch, out)?;
        }
        out.push(b'\n');
        Ok(())
    }

    #[cold]
    fn refuse(&self, line: u64, cause: Refusal, sink: &mut Sink) {
        self.has_failed.store(true, Relaxed);
        if self.is_json {
            write_json(
                sink.answers,
                &serde_json::json!({ "error": cause.explain(self.lang), "line": line }),
            );
        } else {
            sink.answers.extend_from_slice(b"error\n");
        }
        sink.messages += &Failure::Line {
            file: self.file.clone(),
            line,
            cause,
        }
        .explain(self.lang);
        sink.messages.push('\n');
    }
}
