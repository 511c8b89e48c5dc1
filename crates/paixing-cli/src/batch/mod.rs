//! `--batch`: one answer for each line of a list, or each row of a sheet, for any question.

mod cells;
mod error;
mod layout;
mod list;
mod sheet;

use std::{
    num::NonZero,
    path::Path,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
};

use paixing::{Explain, Lang, text::push_number, tr};
use paixing_api::{Description, Error, Fields, MOST_REQUEST_BYTES, Watch, decode, write_json};
use serde::Serialize;
use serde_json::json;

use crate::{
    failure::{Failure, Status},
    render::Render,
    stream::{Input, Sink, stream},
};
use layout::{BatchCutter, Cases, Piece};
use list::{Entry, ListReader};
use sheet::{Header, Row, SheetReader};

/// How the answers are printed.
#[derive(Clone, Copy)]
pub struct Format {
    pub is_json: bool,
    pub is_numbered: bool,
    pub lang: Lang,
}

/// Answers every case in a file, with `defaults` for what a case leaves out.
pub fn run<Q: Render>(
    defaults: &Q,
    path: &Path,
    format: Format,
    threads: Option<NonZero<usize>>,
) -> Result<Status, Failure> {
    let (options, input) = (defaults.check()?, Input::open(path)?);
    let batch = Batch::<Q> {
        options,
        defaults: Fields::of(defaults),
        file: input.name.clone(),
        format,
        has_failed: AtomicBool::new(false),
    };
    let cutter = BatchCutter::new(Q::ARGUMENT, Description::of::<Q>());
    stream(input, cutter, threads, |piece, text, sink| {
        batch.answer_piece(piece, text, sink);
        Ok(())
    })?;
    Ok(if batch.has_failed.into_inner() {
        Status::BadInput
    } else {
        Status::Answered
    })
}

#[derive(Serialize)]
struct Numbered<R> {
    #[serde(flatten)]
    record: R,
    line: u64,
}

struct Batch<Q: Render> {
    options: Q::Checked,
    defaults: Fields<'static>,
    file: String,
    format: Format,
    has_failed: AtomicBool,
}

impl<Q: Render> Batch<Q> {
    fn answer_piece(&self, Piece { titles, cases }: Piece, text: &[u8], sink: &mut Sink) {
        for number in titles {
            let file = &self.file;
            sink.messages += &tr!(
                self.format.lang,
                "{file}:{number}: passed over, since it is above the header\n",
                "{file}:{number}: 在表头之上，已跳过\n"
            );
        }
        match cases {
            Cases::Rows(header, rows) => self.answer_rows(&header, rows.into_iter(), sink),
            Cases::RowLines(header, lines) => {
                let mut reader = SheetReader::new(header.clone());
                self.answer_rows(&header, reader.rows(&lines, text), sink);
            }
            Cases::List {
                lines,
                header_line,
                row_zero,
            } => {
                let (text, lines) = lines.of(text);
                let mut list = ListReader::new(Q::ARGUMENT, row_zero);
                // Most files are bare hands, and one look at the piece spares each line several.
                let is_bare =
                    |byte: &u8| byte.is_ascii_alphanumeric() | matches!(byte, b'\n' | b'\r');
                let is_all_bare = text.len() <= MOST_REQUEST_BYTES
                    && text.iter().fold(true, |all, byte| all & is_bare(byte));
                let bare = str::from_utf8(text).ok().filter(|_| is_all_bare);
                for (number, range) in lines {
                    let outcome = match bare {
                        _ if range.is_empty() || number <= header_line => continue,
                        Some(bare) => self.answer(number, &self.options, &bare[range], sink),
                        None => self.answer_line(number, &text[range], &mut list, sink),
                    };
                    if !self.settle(number, outcome, sink) {
                        return;
                    }
                }
            }
        }
    }

    fn answer_line(
        &self,
        number: u64,
        line: &[u8],
        list: &mut ListReader,
        sink: &mut Sink,
    ) -> Result<(), Error> {
        match list.read(number, decode(line)?).map_err(Error::new)? {
            Entry::Nothing => Ok(()),
            Entry::Argument(argument) => self.answer(number, &self.options, &argument, sink),
            Entry::Json(json) => self.answer_fields(number, Fields::from_json(&json)?, sink),
        }
    }

    fn answer_rows(&self, header: &Header, rows: impl Iterator<Item = Row>, sink: &mut Sink) {
        for Row { number, cells } in rows {
            let fields = cells.and_then(|cells| header.fields_of(&cells));
            let outcome = fields.and_then(|fields| self.answer_fields(number, fields, sink));
            if !self.settle(number, outcome, sink) {
                return;
            }
        }
    }

    fn answer_fields(&self, number: u64, fields: Fields, sink: &mut Sink) -> Result<(), Error> {
        if let Some(argument) = fields.only(Q::ARGUMENT.key) {
            return self.answer(number, &self.options, argument, sink);
        }
        let (question, argument) = fields.or(&self.defaults).into_question::<Q>()?;
        self.answer(number, &question.check()?, &argument, sink)
    }

    #[inline(always)]
    fn answer(
        &self,
        number: u64,
        options: &Q::Checked,
        argument: &str,
        sink: &mut Sink,
    ) -> Result<(), Error> {
        // A case that reports its progress is slow, and earlier answers go ahead of it.
        let progress = &mut |_| sink.hurry();
        let watch = &mut Watch::new(progress);
        if self.format.is_json {
            let record = Q::Record::from(Q::answer(options, argument, watch)?);
            if self.format.is_numbered {
                let line = number;
                write_json(sink.answers, &Numbered { record, line });
            } else {
                write_json(sink.answers, &record);
            }
        } else {
            let brief = Q::brief(options, argument, watch)?;
            self.write_number(number, sink.answers);
            Q::write_line(brief, sink.answers);
        }
        sink.answers.push(b'\n');
        Ok(())
    }

    #[inline]
    fn write_number(&self, number: u64, out: &mut Vec<u8>) {
        if self.format.is_numbered {
            push_number(out, number);
            out.push(b'\t');
        }
    }

    /// Reports a case that was refused. Returns whether to go on.
    #[inline]
    fn settle(&self, number: u64, outcome: Result<(), Error>, sink: &mut Sink) -> bool {
        if let Err(cause) = outcome {
            self.refuse(number, cause, sink);
        }
        sink.relieve()
    }

    #[cold]
    fn refuse(&self, line: u64, cause: Error, sink: &mut Sink) {
        self.has_failed.store(true, Relaxed);
        let lang = self.format.lang;
        if self.format.is_json {
            let (error, code, field) = (cause.explain(lang), cause.code(), cause.field());
            write_json(
                sink.answers,
                &json!({ "error": error, "line": line, "code": code, "field": field }),
            );
        } else {
            self.write_number(line, sink.answers);
            sink.answers.extend_from_slice(b"error");
        }
        sink.answers.push(b'\n');
        let file = self.file.clone();
        sink.messages += &Failure::Line { file, line, cause }.message(lang);
        sink.messages.push('\n');
    }
}
