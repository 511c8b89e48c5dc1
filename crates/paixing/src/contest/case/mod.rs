//! One case as a file has it. Suits and order are kept, since a faulty program may depend on them.

mod board;
mod deal;
mod word;

pub(super) use board::{Board, position, read_tile};
pub(super) use deal::{Card, Deal};

use crate::{
    doudizhu::{Rules, fewest_plays},
    mahjong::best_score,
    text::push_number,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Case {
    Doudizhu(Deal, Rules),
    Mahjong(Board),
}

impl Case {
    /// Appends the first line of a file that has `count` cases like this one.
    pub fn write_header(&self, count: u64, out: &mut Vec<u8>) {
        push_number(out, count);
        if let Case::Doudizhu(deal, _) = self {
            out.push(b' ');
            push_number(out, deal.0.len());
        }
        out.push(b'\n');
    }

    pub fn write(&self, out: &mut Vec<u8>) {
        match self {
            Case::Doudizhu(deal, _) => deal.write(out),
            Case::Mahjong(board) => board.write(out),
        }
    }

    pub fn answer(&self) -> u128 {
        match self {
            Case::Doudizhu(deal, rules) => fewest_plays(deal.cards(), *rules).into(),
            Case::Mahjong(board) => {
                let case = board.counted();
                best_score(&position(&case), &case.dora)
            }
        }
    }

    pub fn write_answer(&self, out: &mut Vec<u8>) {
        push_number(out, self.answer());
        out.push(b'\n');
    }
}
