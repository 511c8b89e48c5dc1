//! Reads and answers the cases of a Mahjong contest file.
//!
//! Reading costs as much as solving, so the vector reader goes first. Only if that gives up is the
//! text read token by token, which finds the fault and names it.

mod batch;
mod vector;

use std::mem;

use fearless_simd::{Level, dispatch};
use paixing::mahjong::{KINDS, Tile};

use super::tokens::{BlockError, tokens};
use crate::{Cause, Expected, format::tile_name};
use batch::Batch;
use vector::read_cases;

/// Appends the answer for each whole case in `text`, which begins at a case. If the file is cut
/// short, an unfinished case ends the text; it is checked for bad tokens, and gets no answer.
pub fn solve(text: &[u8], answers: &mut Vec<u8>) -> Result<(), BlockError> {
    let start = answers.len();
    if dispatch!(Level::new(), simd => read_cases(simd, text, Batch::new(answers))).is_some() {
        return Ok(());
    }
    answers.truncate(start);
    let mut batch = Batch::new(answers);
    let result = read_token_by_token(text, &mut batch);
    batch.flush();
    result
}

fn read_token_by_token(text: &[u8], batch: &mut Batch) -> Result<(), BlockError> {
    let (mut line, mut in_dora) = ([0; KINDS], false);
    for (offset, token) in tokens(text) {
        let is_named = |&tile: &Tile| tile_name(tile).as_bytes() == token;
        match Tile::ALL.into_iter().find(is_named) {
            Some(tile) if in_dora => line[tile.index()] = 1,
            Some(tile) if line[tile.index()] < 4 => line[tile.index()] += 1,
            Some(tile) => return Err(BlockError::new(offset, Cause::TooManyTiles { tile })),
            None if token == b"0" => {
                *batch.line() = mem::replace(&mut line, [0; KINDS]);
                batch.end_line();
                in_dora = !in_dora;
            }
            None => {
                let expected = Expected::Tile;
                let cause = Cause::about(token, |text| Cause::Unexpected { text, expected });
                return Err(BlockError::new(offset, cause));
            }
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Checks the vector reader against the plain one, and returns whether it took the text.
    fn is_read_alike(level: Level, text: &[u8]) -> bool {
        let (mut answers, mut expected) = (Vec::new(), Vec::new());
        if dispatch!(level, simd => read_cases(simd, text, Batch::new(&mut answers))).is_none() {
            return false;
        }
        let mut batch = Batch::new(&mut expected);
        let is_sound = read_token_by_token(text, &mut batch)
            .and(Ok(batch.flush()))
            .is_ok();
        assert!(is_sound && answers == expected, "{}", text.escape_ascii());
        true
    }

    #[test]
    fn the_vector_reader_takes_every_tile_with_any_white_space() {
        for gap in [" ", "\t", "\r\n", " \x0B\x0C\n"] {
            let case = |tile| [tile_name(tile), "0", tile_name(tile), "1p", "0", ""].join(gap);
            let text = Tile::ALL.map(case).concat();
            for level in [Level::baseline(), Level::new()] {
                assert!(is_read_alike(level, text.trim_end().as_bytes()), "{text:?}");
            }
        }
    }

    #[test]
    fn no_wrong_byte_slips_past_the_vector_reader() {
        let case = b"9m E S 1s 0\n5p Z 0\n";
        // Spaces move the case across the edges of the vectors.
        for spaces in [0, 25, 57] {
            let text = [&b" ".repeat(spaces)[..], case].concat();
            for at in spaces..text.len() {
                for byte in 0..=u8::MAX {
                    for replaced in [0, 1] {
                        let damaged = [&text[..at], &[byte], &text[at + replaced..]].concat();
                        is_read_alike(Level::new(), &damaged);
                    }
                }
            }
        }
    }
}
