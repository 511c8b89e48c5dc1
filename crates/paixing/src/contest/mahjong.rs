//! Reads and answers the cases of a Mahjong contest file.

use super::{error::Fault, tokens::tokens};
use crate::{
    mahjong::{Dora, KINDS, Players, Position, Tiles, best_score},
    text::push_number,
};

/// Appends the answer for each whole case in `text`, which begins at a case and has had full-width
/// characters folded. If the file is cut short an unfinished case ends it: a bad token there is a
/// fault, and otherwise the case is passed over.
pub(super) fn solve(text: &[u8], answers: &mut Vec<u8>) -> Result<(), Fault> {
    let (mut lines, mut line) = ([[0; KINDS]; 2], 0);
    for (offset, token) in tokens(text) {
        let fault = |cause| Fault::new(offset, cause);
        if token != b"0" {
            let tiles = str::from_utf8(token)
                .ok()
                .and_then(|token| token.parse::<Tiles>().ok());
            let tile = tiles
                .filter(|tiles| tiles.len() == 1)
                .and_then(|tiles| tiles.iter().next());
            let kind = tile
                .ok_or_else(|| Fault::unexpected(offset, token, ["a tile or 0", "一张牌或 0"]))?
                .index();
            lines[line][kind] = if line == 0 { lines[0][kind] + 1 } else { 1 };
            Tiles::from_counts(lines[0]).map_err(fault)?;
        } else if line == 0 {
            line = 1;
        } else {
            let seen = Tiles::from_counts(lines[0]).map_err(fault)?;
            let position =
                Position::new(Tiles::default(), &[], seen, Players::Four).map_err(fault)?;
            push_number(
                answers,
                best_score(&position, &Dora::from_counts(lines[1]).map_err(fault)?),
            );
            answers.push(b'\n');
            (lines, line) = ([[0; KINDS]; 2], 0);
        }
    }
    Ok(())
}
