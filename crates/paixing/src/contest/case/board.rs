//! A Mahjong case's discards and dora, in the order of a file.

use arrayvec::ArrayVec;

use super::word::{Word, write_words};
use crate::{
    contest::mahjong::token,
    mahjong::{Case, KINDS, Position, Tile, Tiles},
};

/// Each tile as the contest spells it, and a space.
static WORDS: [Word; KINDS] = {
    let mut words = [Word::new(b""); KINDS];
    let mut kind = 0;
    while kind < KINDS {
        words[kind] = Word::new(token(Tile::ALL[kind]).as_bytes()).spaced();
        kind += 1;
    }
    words
};

/// Keeps enough of a word's first two bytes to tell the tiles apart.
const fn key(bytes: [u8; 8]) -> usize {
    (bytes[0] as usize & 127) << 3 | bytes[1] as usize & 7
}

/// The tile whose exact spelling, and a space, begin `text`, and the size of both.
#[inline]
pub(in crate::contest) fn read_tile(text: &[u8]) -> Option<(Tile, usize)> {
    static GUESSES: [Tile; 1024] = {
        let mut guesses = [Tile::ALL[0]; 1024];
        let mut kind = 0;
        while kind < KINDS {
            guesses[key(WORDS[kind].bytes)] = Tile::ALL[kind];
            kind += 1;
        }
        guesses
    };
    let bytes = Word::peek(text);
    let (tile, size) = (GUESSES[key(bytes)], 2 + usize::from(bytes[1] != b' '));
    WORDS[tile.index()].begins(bytes).then_some((tile, size))
}

/// Discards, at most four of a kind, and distinct dora.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::contest) struct Board {
    pub seen: ArrayVec<Tile, { 4 * KINDS }>,
    pub dora: ArrayVec<Tile, KINDS>,
}

impl Board {
    /// This case in tile order.
    pub fn in_order(case: &Case) -> Board {
        Board {
            seen: case.seen.iter().collect(),
            dora: case.dora.tiles().iter().collect(),
        }
    }

    pub fn counted(&self) -> Case {
        let count = |tiles: &[Tile]| {
            let mut counts = [0; KINDS];
            tiles.iter().for_each(|tile| counts[tile.index()] += 1);
            Tiles::from_counts(counts).expect("a board has no fifth tile")
        };
        Case {
            seen: count(&self.seen),
            dora: count(&self.dora).into(),
        }
    }

    pub fn write(&self, out: &mut Vec<u8>) {
        for line in [&self.seen[..], &self.dora[..]] {
            write_words(line.iter().map(|tile| WORDS[tile.index()]), out);
            out.extend_from_slice(b"0\n");
        }
    }
}

/// A case as the solvers for one position take it.
pub(in crate::contest) fn position(case: &Case) -> Position {
    let position = Position::default().seeing(&case.seen);
    position.expect("any tiles can be seen")
}
