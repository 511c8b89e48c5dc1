//! Reads and answers the hands of a Dou Dizhu contest file.
//!
//! Reading costs more than solving, so the vector reader goes first. Only if that gives up is the
//! text read token by token, which takes any layout, and finds and names any fault.

mod vector;

use fearless_simd::{Level, dispatch};
use paixing::doudizhu::{Cards, Rules, fewest_plays_batch};

use super::tokens::{BlockError, number, tokens};
use crate::{
    Cause, Quantity,
    case::{Spelling, write_spellings},
    format::rank_of,
};
use vector::{hand_from_sum, read_hands};

/// The line for each number of plays.
static ANSWERS: [Spelling; Cards::DECK.len() + 1] = {
    let (mut answers, mut plays) = ([Spelling::new(b""); _], 0);
    while plays < answers.len() {
        let line = [b'0' + plays as u8 / 10, b'0' + plays as u8 % 10, b'\n'];
        answers[plays] = Spelling::new(line.split_at((plays < 10) as usize).1);
        plays += 1;
    }
    answers
};

/// Appends the answer for each whole hand of `size` cards in `text`. A `count` says that the text
/// has the tokens of just so many hands.
pub fn solve(
    text: &[u8],
    count: Option<usize>,
    size: usize,
    rules: Rules,
    answers: &mut Vec<u8>,
) -> Result<(), BlockError> {
    let (mut hands, mut result) = (Vec::new(), Ok(()));
    match count
        .and_then(|count| dispatch!(Level::new(), simd => read_hands(simd, text, count, size)))
    {
        Some(all) => hands = all,
        None => result = read_token_by_token(text, size, &mut hands),
    }
    let mut plays = vec![0; hands.len()];
    fewest_plays_batch(&hands, rules, &mut plays);
    write_spellings(
        plays.iter().map(|&plays| ANSWERS[usize::from(plays)]),
        answers,
    );
    result
}

fn read_token_by_token(text: &[u8], size: usize, hands: &mut Vec<Cards>) -> Result<(), BlockError> {
    let mut tokens = tokens(text);
    let (mut sum, mut held) = (0, 0);
    while let Some(rank) = tokens.next() {
        let value = number(rank, Quantity::Rank, 0..=13)? as u8;
        let Some(suit) = tokens.next() else { break };
        match value {
            0 => number(suit, Quantity::JokerSuit, 1..=2)?,
            _ => number(suit, Quantity::Suit, 1..=4)?,
        };
        (sum, held) = (sum + rank_of(value).bit(), held + 1);
        let too_many = || BlockError::new(rank.0, Cause::TooManyCards { number: value });
        let so_far = hand_from_sum(sum, held).ok_or_else(too_many)?;
        if held == size {
            hands.push(so_far);
            (sum, held) = (0, 0);
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Checks the vector reader against the plain one, and returns whether it took the text.
    fn is_read_alike(level: Level, text: &[u8], size: usize) -> bool {
        let count = tokens(text).count();
        if !count.is_multiple_of(2 * size) {
            return false;
        }
        let Some(hands) = dispatch!(level, simd => read_hands(simd, text, count / 2 / size, size))
        else {
            return false;
        };
        let mut expected = Vec::new();
        let is_sound = read_token_by_token(text, size, &mut expected).is_ok();
        assert!(is_sound && hands == expected, "{}", text.escape_ascii());
        true
    }

    #[test]
    fn the_vector_reader_takes_hands_of_any_size_with_the_usual_line_endings() {
        for ending in ["\n", "\r\n", " \n", "\n\n"] {
            for size in 1..=54 {
                let line = |at: usize| {
                    format!(
                        "{} {}{ending}",
                        (at * 7 % 54 / 4 + 1) % 14,
                        at * 7 % 54 % 4 + 1
                    )
                };
                let text: String = (0..5 * size).map(line).collect();
                for level in [Level::baseline(), Level::new()] {
                    assert!(is_read_alike(level, text.as_bytes(), size), "{text:?}");
                }
            }
        }
    }

    #[test]
    fn no_wrong_byte_slips_past_the_vector_reader() {
        let hands = b"13 4\n0 2\n3 3\n10 1\n0 1\n1 2\n";
        // Blank lines move the hands across the edges of the vectors.
        for blank_lines in [0, 21, 117] {
            let text = [&b"\n".repeat(blank_lines)[..], hands].concat();
            for at in blank_lines..text.len() {
                for byte in 0..=u8::MAX {
                    for replaced in [0, 1] {
                        let damaged = [&text[..at], &[byte], &text[at + replaced..]].concat();
                        is_read_alike(Level::new(), &damaged, 3);
                    }
                }
            }
        }
        for copies in [5, 16, 17, 20] {
            assert!(!is_read_alike(
                Level::new(),
                &b"7 1\n".repeat(copies),
                copies
            ));
        }
    }
}
