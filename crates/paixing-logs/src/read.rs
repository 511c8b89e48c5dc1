//! Tells a log's format from its text.

use std::str::FromStr;

use crate::{Ending, Error, Log, MOST_BYTES, MOST_EVENTS, mjai, mjlog, tenhou6};

/// Reads a log in any of the formats.
impl FromStr for Log {
    type Err = Error;

    fn from_str(text: &str) -> Result<Log, Error> {
        if text.len() > MOST_BYTES {
            return Err(Error::TooLarge);
        }
        let text = unfenced(text.trim_start_matches('\u{FEFF}'));
        let start = text.trim_start();
        let mut log = if start.starts_with('<') && text.contains("<mjloggm") {
            mjlog::read(text)?
        } else if !start.starts_with('{') && text.contains(tenhou6::LINK_MARK) {
            tenhou6::read_links(text)?
        } else if start.starts_with('{') && has_list(text, "\"log\"") {
            tenhou6::read(text)?
        } else if start.starts_with(['{', '[']) && text.contains("\"type\"") {
            mjai::read(text)?
        } else if text.contains("?log=") || text.contains("?paipu=") {
            return Err(Error::OnlyAddress);
        } else {
            return Err(Error::UnknownFormat);
        };
        if log.rounds.is_empty() && !matches!(log.ending, Ending::CutOff(Some(_))) {
            return Err(Error::NoRound);
        }
        if (log.rounds.iter()).any(|round| round.events.len() > MOST_EVENTS) {
            return Err(Error::RoundTooLong);
        }
        log.names.truncate(log.players() as usize);
        Ok(log)
    }
}

/// Whether JSON, which may be cut off, has a list of lists under this quoted key.
fn has_list(json: &str, key: &str) -> bool {
    json.match_indices(key).any(|(at, _)| {
        let rest = json[at + key.len()..].chars();
        let marks = rest.filter(|mark| !mark.is_whitespace());
        marks.take(3).eq(":[[".chars())
    })
}

/// The text without the code fence that a chat or a forum puts around it. Its lines keep their
/// numbers.
fn unfenced(text: &str) -> &str {
    text.trim().strip_prefix("```").map_or(text, |fenced| {
        (fenced.trim_start_matches(char::is_alphanumeric)).trim_end_matches('`')
    })
}
