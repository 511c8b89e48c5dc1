//! Splits a contest file at white space.

use std::ops::RangeInclusive;

use super::error::Fault;

#[inline(always)]
pub(super) fn is_space(byte: u8) -> bool {
    (byte == b' ') | (b'\t'..=b'\r').contains(&byte)
}

/// Each token of `text`, after its offset.
pub(super) fn tokens(text: &[u8]) -> impl Iterator<Item = (usize, &[u8])> {
    let mut end = 0;
    std::iter::from_fn(move || {
        let start = end + text[end..].iter().position(|&byte| !is_space(byte))?;
        end = start
            + text[start..]
                .iter()
                .take_while(|&&byte| !is_space(byte))
                .count();
        Some((start, &text[start..end]))
    })
}

/// A token as a number in `range`, which `wanted` describes.
pub(super) fn number(
    (offset, token): (usize, &[u8]),
    range: RangeInclusive<u64>,
    wanted: [&'static str; 2],
) -> Result<u64, Fault> {
    let value = str::from_utf8(token)
        .ok()
        .and_then(|token| token.parse().ok());
    value
        .filter(|value| range.contains(value))
        .ok_or_else(|| Fault::unexpected(offset, token, wanted))
}
