//! Chooses Mahjong cases.

use std::array;

use arrayvec::ArrayVec;
use rand::RngExt;

use super::{Rng, shuffle};
use crate::{
    contest::case::{Board, position},
    mahjong::{Case, Dora, Form, KINDS, Players, Tile, Tiles, best_score},
};

/// How many times to look for a case in which a form wins narrowly, before making do.
const ATTEMPTS: usize = 16;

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

#[derive(Clone, Copy)]
struct Scored {
    case: Case,
    score: u128,
}

impl Scored {
    fn new(case: Case) -> Scored {
        let score = best_score(&position(&case), &case.dora);
        Scored { case, score }
    }
}

/// The form behind a score. Ways and dora bring only twos and threes, so the bonus shows.
fn winner(score: u128) -> Option<Form> {
    let divides = |form: &Form| score > 0 && score.is_multiple_of(form.bonus().into());
    Form::ALL.into_iter().rfind(divides)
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

    /// If `start` has a score that `holds`, discards its tiles in random order, and bisects for a
    /// discard after which that stops. With every tile gone the score is 0, which must not hold.
    fn turning_point(&mut self, start: Case, holds: impl Fn(u128) -> bool) -> Option<[Scored; 2]> {
        let mut before = Scored::new(start);
        if !holds(before.score) {
            return None;
        }
        let all = Players::Four.tiles();
        let mut after = Scored {
            case: Case { seen: all, ..start },
            score: 0,
        };
        let mut unseen: ArrayVec<Tile, { WALL.len() }> = all.less(&start.seen).iter().collect();
        let mut between = &mut unseen[..];
        while between.len() > 1 {
            let half = between.len() / 2;
            let mut seen = *before.case.seen.counts();
            for tile in shuffle(self.rng, between, half) {
                seen[tile.index()] += 1;
            }
            let seen = Tiles::from_counts(seen).expect("they were unseen");
            let middle = Scored::new(Case { seen, ..start });
            match holds(middle.score) {
                true => (before, between) = (middle, &mut between[half..]),
                false => (after, between) = (middle, &mut between[..half]),
            }
        }
        Some([before, after])
    }

    /// Looks for a case in which `form` wins, one discard away from a case in which it does not.
    fn narrow_win(&mut self, form: Form) -> Case {
        let wins = |score| winner(score) == Some(form);
        let mut case = Case::default();
        for _ in 0..ATTEMPTS {
            // Runs need neighbours, so missing kinds bring the other two forms nearer.
            let missing_in_eight = self.rng.random_range(0..4);
            case = self.case(0, |rng, tile| {
                4 * u8::from(rng.random_ratio(missing_in_eight, 8) & !tile.is_orphan())
            });
            let found = match form {
                // Discards hurt seven pairs least, so it is caught just as it takes the lead.
                Form::SevenPairs => (self.turning_point(case, |score| score > 0 && !wins(score)))
                    .map(|[_, after]| after)
                    .filter(|after| wins(after.score)),
                // The next winner scored no less before the discard, which bounds the margin.
                _ => (self.turning_point(case, wins))
                    .filter(|[before, after]| 3 * before.score <= 4 * after.score)
                    .map(|[before, _]| before),
            };
            if let Some(found) = found {
                return found.case;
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
        let start = self.case(0, |_, _| 0);
        let pair = self.turning_point(start, |score| score > 0);
        pair.expect("a full wall has winning hands")[self.rng.random_range(0..2)].case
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
