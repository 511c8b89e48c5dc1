//! Chooses Mahjong cases.

use std::array;

use rand::RngExt;

use super::{Rng, shuffle};
use crate::{
    contest::case::{Board, best},
    mahjong::{Case, Dora, Form, Hand, KINDS, Tile, Tiles},
};

/// How many times to look for a case in which a form wins narrowly, before making do.
const ATTEMPTS: usize = 12;

const WALL: [Tile; 4 * KINDS] = {
    let mut wall = [Tile::ALL[0]; 4 * KINDS];
    let mut at = 0;
    while at < wall.len() {
        wall[at] = Tile::ALL[at / 4];
        at += 1;
    }
    wall
};

/// Any number of discards that leaves fourteen tiles, and any number of dora.
pub(super) fn random(rng: &mut Rng, most_dora: usize) -> Board {
    let mut board = Board {
        seen: WALL.into(),
        dora: Tile::ALL.into(),
    };
    let seen = rng.random_range(0..=WALL.len() - 14);
    let dora = rng.random_range(0..=most_dora);
    shuffle(rng, &mut board.seen, seen);
    shuffle(rng, &mut board.dora, dora);
    board.seen.truncate(seen);
    board.dora.truncate(dora);
    board
}

pub(super) fn hard(rng: &mut Rng, most_dora: usize) -> Board {
    let mut maker = Maker { rng, most_dora };
    let case = match maker.rng.random_range(0..8) {
        form @ 0..3 => maker.narrow_win(Form::ALL[form]),
        3 => maker.large_score(),
        4 => maker.last_hand(),
        _ => maker.look_alike(),
    };
    let mut board = Board::in_order(&case);
    for line in [&mut board.seen[..], &mut board.dora[..]] {
        shuffle(rng, line, line.len());
    }
    board
}

struct Maker<'a> {
    rng: &'a mut Rng,
    most_dora: usize,
}

impl Maker<'_> {
    /// A case with at least `least_dora` dora if the limit allows, and these discards of each kind.
    fn case(&mut self, least_dora: usize, mut seen: impl FnMut(&mut Rng, Tile) -> u8) -> Case {
        let (mut kinds, mut dora) = (Tile::ALL, [0; KINDS]);
        let count = (self.rng).random_range(least_dora.min(self.most_dora)..=self.most_dora);
        for tile in shuffle(self.rng, &mut kinds, count) {
            dora[tile.index()] = 1;
        }
        let seen = array::from_fn(|kind| seen(self.rng, Tile::ALL[kind]));
        Case {
            seen: Tiles::from_counts(seen).expect("no more than four are discarded"),
            dora: Dora::from_counts(dora).expect("each is dora once"),
        }
    }

    /// The case with one tile of its best hand discarded.
    fn spoil(&mut self, case: &Case, hand: &Hand) -> Case {
        let tile = hand.tiles.iter().nth(self.rng.random_range(0..14));
        let seen = case.seen.with(tile.expect("a hand has fourteen tiles"));
        Case {
            seen: seen.expect("the hand's tiles are unseen"),
            ..*case
        }
    }

    /// Starts where `form` is likely to win, and spoils its hands until another form takes over.
    /// One step earlier, that form scored at least as much, which bounds the margin there.
    fn narrow_win(&mut self, form: Form) -> Case {
        let mut case = Case::default();
        for _ in 0..ATTEMPTS {
            // Runs need neighbours, so missing kinds favour the other two forms.
            let missing_in_eight =
                self.rng.random_range(0..4) + if form == Form::SevenPairs { 3 } else { 0 };
            case = self.case(0, |rng, tile| {
                let is_spared = tile.is_orphan() && form != Form::SevenPairs;
                match !is_spared && rng.random_ratio(missing_in_eight, 8) {
                    true => 4,
                    false => rng.random_range(0..5) / 2,
                }
            });
            let mut winner = best(&case);
            while let Some(hand) = winner.filter(|hand| hand.form == form) {
                let spoilt = self.spoil(&case, &hand);
                winner = best(&spoilt);
                match winner {
                    Some(rival) if rival.form == form => case = spoilt,
                    Some(rival) if 3 * hand.score <= 4 * rival.score => return case,
                    _ => {}
                }
            }
        }
        case
    }

    /// Many dora and few discards, for scores past 32 bits.
    fn large_score(&mut self) -> Case {
        let (kept_in_sixteen, most) = (self.rng.random_range(10..=16), self.most_dora);
        self.case(most * 3 / 4, |rng, _| {
            match rng.random_ratio(kept_in_sixteen, 16) {
                true => 0,
                false => rng.random_range(1..=4),
            }
        })
    }

    /// One discard before no winning hand is left, or one after.
    fn last_hand(&mut self) -> Case {
        let mut case = self.case(0, |rng, _| rng.random_range(2..=5).min(4));
        let mut before = case;
        while let Some(hand) = best(&case) {
            (before, case) = (case, self.spoil(&case, &hand));
        }
        if self.rng.random() { before } else { case }
    }

    /// Little is left but one hand, which may only seem to win: its runs may cross suits or use
    /// honours, and its seven pairs may repeat. Runs may also be doubled, and sets be kongs.
    fn look_alike(&mut self) -> Case {
        let rng = &mut *self.rng;
        let mut wanted = [0_u8; KINDS];
        let mut first = rng.random_range(0..KINDS);
        let (sets, pairs) = if rng.random_ratio(1, 5) {
            (0, 7)
        } else {
            (4, 1)
        };
        for group in 0..sets + pairs {
            first = match rng.random_range(0..6) {
                0 => first,
                1 => 9 * rng.random_range(0..3) + rng.random_range(7..9),
                _ => rng.random_range(0..KINDS),
            };
            let copies: &[u8] = match rng.random_range(0..6) {
                _ if group >= sets => &[2],
                0 => &[3],
                1 => &[4],
                _ => &[1, 1, 1],
            };
            for (step, copies) in copies.iter().enumerate() {
                wanted[(first + step) % KINDS] += copies;
            }
        }
        let extras_in_eight = rng.random_range(0..4);
        self.case(0, |rng, tile| {
            let extra = u8::from(rng.random_ratio(extras_in_eight, 8)) * rng.random_range(1..=3);
            4_u8.saturating_sub(wanted[tile.index()] + extra)
        })
    }
}
