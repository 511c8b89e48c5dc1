//! What the notations and file formats share.

use crate::{Explain, Lang, question::Refusal, tr};

/// The longest batch line, or contest case, that is read.
pub const MOST_LINE_BYTES: usize = 1 << 20;

/// Bytes as text, or a refusal that says they are not UTF-8.
#[inline]
pub fn decode(bytes: &[u8]) -> Result<&str, Refusal> {
    str::from_utf8(bytes).map_err(|_| Refusal::new(Undecodable))
}

#[derive(Debug)]
pub(crate) struct Undecodable;

impl Explain for Undecodable {
    fn explain(&self, lang: Lang) -> String {
        tr!(
            lang,
            "these bytes are not UTF-8 text; save the file as UTF-8",
            "这些字节不是 UTF-8 文本；请把文件另存为 UTF-8"
        )
    }
}

/// Maps a full-width character to its ASCII twin, and any white space to a plain space.
pub(crate) fn fold(c: char) -> char {
    match c {
        '！'..='～' => char::from((c as u32 - 0xFEE0) as u8),
        _ if c.is_whitespace() => ' ',
        _ => c,
    }
}

/// Whether a folded character stands between cards or tiles.
pub(crate) fn is_separator(c: char) -> bool {
    matches!(c, ' ' | ',' | '、')
}

/// Whether a character shows nothing and means nothing: the selectors that ask for an emoji or
/// its text form, and the zero-width marks that come with pasted text.
pub(crate) fn is_invisible(c: char) -> bool {
    matches!(c, '\u{FE0E}' | '\u{FE0F}' | '\u{200B}' | '\u{FEFF}')
}

/// A user's text in quotes for a message: cut short, and with control characters escaped.
pub(crate) fn quote(text: &str) -> String {
    const MOST_CHARS: usize = 64;
    match text.char_indices().nth(MOST_CHARS) {
        Some((end, _)) => format!("{:?}…", &text[..end]),
        None => format!("{text:?}"),
    }
}

/// Appends a number in decimal.
#[inline]
pub(crate) fn push_number(out: &mut Vec<u8>, number: impl itoa::Integer) {
    out.extend_from_slice(itoa::Buffer::new().format(number).as_bytes());
}
