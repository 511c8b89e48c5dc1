//! One case as a file has it. Suits and order are kept, since a faulty program may depend on them.

mod cards;
mod spelling;
mod tiles;

use paixing::{
    doudizhu::{Rules, fewest_plays},
    mahjong::best_score,
    text::push_number,
};

pub use cards::{Card, CardLines, ranks_held};
pub use spelling::{Spelling, write_spellings};
pub use tiles::{TileLines, position, read_tile};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Case {
    Doudizhu(CardLines, Rules),
    Mahjong(TileLines),
}

impl Case {
    /// Appends the first line of a file that has `count` cases like this one.
    pub fn write_header(&self, count: u64, out: &mut Vec<u8>) {
        push_number(out, count);
        if let Case::Doudizhu(lines, _) = self {
            out.push(b' ');
            push_number(out, lines.0.len());
        }
        out.push(b'\n');
    }

    pub fn write(&self, out: &mut Vec<u8>) {
        match self {
            Case::Doudizhu(lines, _) => lines.write(out),
            Case::Mahjong(lines) => lines.write(out),
        }
    }

    pub fn answer(&self) -> u128 {
        match self {
            Case::Doudizhu(lines, rules) => fewest_plays(lines.cards(), *rules).into(),
            Case::Mahjong(lines) => {
                let case = lines.counted();
                best_score(&position(&case), &case.dora)
            }
        }
    }

    pub fn write_answer(&self, out: &mut Vec<u8>) {
        push_number(out, self.answer());
        out.push(b'\n');
    }
}
