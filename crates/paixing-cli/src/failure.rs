//! How a run ends.

use std::io::{self, Write};

use derive_more::From;
use paixing::{Explain, Lang, tr};
use paixing_api::Error;

/// The exit statuses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Answered = 0,
    BadInput = 1,
    BadUsage = 2,
    Invalid = 3,
    FaultFound = 4,
    /// As shells report Ctrl-C.
    Interrupted = 130,
}

/// What stops a run early.
#[derive(Debug, From)]
pub enum Failure {
    /// Bad input on the command line.
    #[from]
    Refused(Error),
    /// Bad input on a line of a file.
    Line {
        file: String,
        line: u64,
        cause: Error,
    },
    /// A file that could not be read or written.
    File(String, io::Error),
    /// Standard output could not be written.
    Write(io::Error),
}

impl Failure {
    pub fn message(&self, lang: Lang) -> String {
        match self {
            Failure::Refused(cause) => format!("paixing: {}", cause.explain(lang)),
            Failure::Line { file, line, cause } => {
                format!("{file}:{line}: {}", cause.explain(lang))
            }
            Failure::File(file, cause) => format!("{file}: {cause}"),
            Failure::Write(cause) => {
                tr!(
                    lang,
                    "paixing: cannot write the output: {cause}",
                    "paixing: 无法写入输出：{cause}"
                )
            }
        }
    }

    /// Says what went wrong, unless the reader of our output has simply left.
    pub fn report(self, lang: Lang) -> Status {
        if matches!(&self, Failure::Write(cause) if cause.kind() == io::ErrorKind::BrokenPipe) {
            return Status::Answered;
        }
        let _ = writeln!(io::stderr(), "{}", self.message(lang));
        Status::BadInput
    }
}
