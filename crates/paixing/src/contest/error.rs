//! What can be wrong with a contest file.

use crate::{
    Explain, Lang,
    lang::standard_error,
    question::Refusal,
    text::{MOST_LINE_BYTES, Undecodable, decode, quote},
    tr,
};

/// A fault in a contest file.
#[derive(Debug)]
pub struct FileError {
    /// Its line, from 1.
    pub line: u64,
    /// What is wrong there.
    pub cause: Refusal,
}

impl Explain for FileError {
    fn explain(&self, lang: Lang) -> String {
        let (line, cause) = (self.line, self.cause.explain(lang));
        tr!(lang, "line {line}: {cause}", "第 {line} 行：{cause}")
    }
}
standard_error!(FileError);

/// A fault at a byte of a block.
#[derive(Debug)]
pub(super) struct Fault {
    pub offset: usize,
    pub cause: Refusal,
}

impl Fault {
    pub fn new(offset: usize, cause: impl Explain + 'static) -> Fault {
        Fault {
            offset,
            cause: Refusal::new(cause),
        }
    }

    /// `token` stands where something else should, which `wanted` describes in English and Chinese.
    #[cold]
    pub fn unexpected(offset: usize, token: &[u8], wanted: [&'static str; 2]) -> Fault {
        match decode(token) {
            Ok(token) if token.contains('\0') => Fault::new(offset, Undecodable),
            Ok(token) => Fault::new(
                offset,
                Layout::Unexpected {
                    token: token.into(),
                    wanted,
                },
            ),
            Err(cause) => Fault { offset, cause },
        }
    }
}

/// A fault in how a file is laid out.
#[derive(Debug)]
pub(super) enum Layout {
    Unexpected {
        token: String,
        wanted: [&'static str; 2],
    },
    NoHeader,
    CutShort {
        found: u64,
        promised: u64,
    },
    LeftOver {
        token: String,
        promised: u64,
    },
    LongCase,
}

impl Explain for Layout {
    fn explain(&self, lang: Lang) -> String {
        match self {
            Layout::Unexpected { token, wanted } => {
                let fix = match token.contains([',', ';', '、']) {
                    true => lang.pick("; separate values with spaces", "；各项请用空格分隔"),
                    false => "",
                };
                let (token, wanted) = (quote(token), lang.pick(wanted[0], wanted[1]));
                tr!(
                    lang,
                    "found {token} where there should be {wanted}{fix}",
                    "此处应为{wanted}，却是 {token}{fix}"
                )
            }
            Layout::NoHeader => tr!(
                lang,
                "the file ends before its first line is complete",
                "文件在第一行写完之前就结束了"
            ),
            Layout::CutShort { found, promised } => tr!(
                lang,
                "the file is cut short: it ends after {found} of the {promised} cases that its first line promises",
                "文件不完整：第一行说有 {promised} 组数据，但只有 {found} 组是完整的"
            ),
            Layout::LeftOver { token, promised } => {
                let token = quote(token);
                tr!(
                    lang,
                    "{token} is left over after the last case; check the count, {promised}, on the first line",
                    "最后一组数据之后还有 {token}；请检查第一行的组数 {promised}"
                )
            }
            Layout::LongCase => {
                let limit = MOST_LINE_BYTES >> 20;
                tr!(
                    lang,
                    "a case is longer than {limit} MiB",
                    "一组数据超过了 {limit} MiB"
                )
            }
        }
    }
}
