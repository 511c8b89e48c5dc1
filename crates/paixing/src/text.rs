//! What the notations and file formats share.

/// Maps a full-width or half-width character to its usual twin, and any white space to a plain
/// space.
pub fn fold(c: char) -> char {
    match c {
        '！'..='～' => char::from((c as u32 - 0xFEE0) as u8),
        '､' => '、',
        '｡' => '。',
        _ if c.is_whitespace() => ' ',
        _ => c,
    }
}

/// Whether a folded character stands between cards or tiles.
pub(crate) fn is_separator(c: char) -> bool {
    matches!(c, ' ' | ',' | ';' | '、')
}

/// Whether a character shows nothing and means nothing, like the marks that come with pasted text.
/// These are Unicode's default ignorable code points.
pub fn is_invisible(c: char) -> bool {
    matches!(
        c,
        '\u{AD}' // soft hyphen
        | '\u{200B}'..='\u{200D}' | '\u{34F}' | '\u{FEFF}' // zero-width spaces and joiners
        | '\u{200E}' | '\u{200F}' | '\u{61C}' | '\u{202A}'..='\u{202E}' // direction marks
        | '\u{2060}'..='\u{206F}' // word joiner, invisible operators and direction isolates
        | '\u{FE00}'..='\u{FE0F}' | '\u{180B}'..='\u{180F}' // variation selectors
        | '\u{E0000}'..='\u{E0FFF}' // tags and more variation selectors
        | '\u{115F}' | '\u{1160}' | '\u{3164}' | '\u{FFA0}' | '\u{17B4}' | '\u{17B5}' // fillers
        | '\u{FFF0}'..='\u{FFF8}' | '\u{1BCA0}'..='\u{1BCA3}' | '\u{1D173}'..='\u{1D17A}' // layout
    )
}

/// A user's text in quotes for a message: cut short, and with control characters escaped.
pub fn quote(text: &str) -> String {
    const MOST_CHARS: usize = 64;
    match text.char_indices().nth(MOST_CHARS) {
        Some((end, _)) => format!("{:?}…", &text[..end]),
        None => format!("{text:?}"),
    }
}

/// Appends a number in decimal.
#[inline]
pub fn push_number(out: &mut Vec<u8>, number: impl itoa::Integer + TryInto<u8>) {
    match number.try_into() {
        // Most answers are one digit, and copying a text of unknown length is a call.
        Ok(digit @ 0..10) => out.push(b'0' + digit),
        _ => out.extend_from_slice(itoa::Buffer::new().format(number).as_bytes()),
    }
}
