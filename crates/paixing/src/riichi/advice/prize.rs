//! What a ready hand is paid on each of its waits, silent and in riichi.
//!
//! A `way` of winning is an index: 0 for a ron, and 1 for a tsumo.

use std::{array, iter, ops::Range};

use super::{
    course::Course,
    held::{Held, Key},
    start::Start,
};
use crate::{
    mahjong::{Face, KINDS, MeldKind, Tile, analysis::Kinds},
    riichi::{
        DoraCount, Limit, Payments, Riichi, Situation, Wait, Yaku, YakuSet, inventory::Inventory,
        masks::bit, payments::basic_points, score::best_reading,
    },
};

/// Counts of ura dora are told apart from 0 up to one less than this.
const URA: usize = 8;
/// The han from which a hand is worth no more.
const MOST_HAN: usize = 13;
/// The rows of the table of points: by tens of fu, with 25 fu in place of 10.
const FU_ROWS: usize = 12;

/// One way of winning on one wait, before riichi.
#[derive(Clone, Copy)]
pub struct Worth {
    pub yaku: YakuSet,
    /// With the dora, even if there is no yaku.
    pub han: u8,
    pub fu: u8,
    pub yakuman: u8,
    pub shape: Wait,
}

/// A tile that completes a ready hand.
#[derive(Clone, Copy)]
pub struct Winner {
    pub face: Face,
    pub copies: u8,
    pub dora: u8,
    /// By ron, and by tsumo.
    pub worth: [Worth; 2],
}

/// The tiles that win in one way.
#[derive(Clone, Copy, Default)]
pub struct Take {
    /// Their copies. For a ron, each counts as often as it is discarded.
    pub copies: f32,
    /// The sum of the points of those copies, without counters and sticks.
    pub points: f32,
}

/// What a ready hand can win. Each pair is by ron and by tsumo.
#[derive(Clone)]
pub struct Prize {
    pub key: Key,
    pub silent: [Take; 2],
    pub riichi: [Take; 2],
    /// What ippatsu adds to the sums of points.
    pub ippatsu: [f32; 2],
    /// The han of its riichi, or 0 if it may not declare.
    pub riichi_han: u8,
    /// Where its waits are in [`Prizes::winners`].
    pub winners: Range<usize>,
    /// The unseen copies of its waits.
    pub width: f32,
    pub is_furiten: bool,
}

pub struct Prizes<'a> {
    start: &'a Start,
    course: &'a Course,
    /// For ron and for tsumo.
    situations: [Situation; 2],
    /// The points by way of winning, fu and han, with room to read on past the last han.
    points: [[[f32; MOST_HAN + 1 + URA]; FU_ROWS]; 2],
    /// The indicator that makes each kind a dora.
    indicator_of: [Tile; KINDS],
    pub winners: Vec<Winner>,
}

impl<'a> Prizes<'a> {
    pub fn new(start: &'a Start, course: &'a Course) -> Prizes<'a> {
        let situation = |tsumo| Situation {
            tsumo,
            riichi: Riichi::None,
            ..start.situation
        };
        let mut prizes = Prizes {
            start,
            course,
            situations: [false, true].map(situation),
            points: [[[0.0; MOST_HAN + 1 + URA]; FU_ROWS]; 2],
            indicator_of: Tile::ALL,
            winners: Vec::with_capacity(256),
        };
        for way in 0..2 {
            let points =
                |han: usize, fu| paid(start, way, basic_points(han as u8, fu, &start.rules));
            let by_han: [f32; _] = array::from_fn(|han| points(han, 30));
            for (tens, row) in prizes.points[way].iter_mut().enumerate() {
                *row = by_han;
                // Fu matter only below 5 han.
                (1..5).for_each(|han| {
                    row[han] = points(han, if tens == 1 { 25 } else { 10 * tens as u8 })
                });
            }
        }
        for tile in start.holding.game().iter() {
            prizes.indicator_of[start.rules.players.dora_after(tile).index()] = tile;
        }
        prizes
    }

    /// The prize of a hand with these `waits`, whose riichi is worth `riichi_han`.
    pub fn of(&mut self, held: &Held, waits: Kinds, riichi_han: u8) -> Prize {
        let mut prize = self.nothing(held, riichi_han);
        prize.is_furiten = !(waits & held.thrown).is_empty();
        let by_copies = if riichi_han > 0 {
            self.indicators_by_copies(held)
        } else {
            [0; 5]
        };
        for tile in waits.iter().filter(|tile| held.left[tile.index()] > 0) {
            let dora = held.dora + self.start.dora[tile.index()];
            let ura = self.ura(held, tile, by_copies);
            let plain = self.worth(held, tile, dora);
            for (face, copies) in held.faces_left(self.start, tile) {
                let red = u8::from(face.is_red());
                let winner = Winner {
                    face,
                    copies,
                    dora: dora + red,
                    worth: plain.map(|worth| Worth {
                        han: worth.han + red,
                        ..worth
                    }),
                };
                self.add(&mut prize, &winner, copies.into(), &ura);
                self.winners.push(winner);
            }
        }
        prize.winners.end = self.winners.len();
        prize
    }

    /// The prize of the ready hand that a far one may expect: it keeps its dora, waits on `width`
    /// tiles, and has a yaku of 1 han half of the time.
    pub fn typical(&self, held: &Held, width: f32, riichi_han: u8) -> Prize {
        let mut prize = self.nothing(held, riichi_han);
        let (tile, is_closed) = (Tile::ALL[11], !self.start.is_open);
        let ura = self.ura(held, tile, self.indicators_by_copies(held));
        for (yaku, fu) in [(0, 40), (1, 30)] {
            let worth = [(yaku, fu), (yaku + u8::from(is_closed), 30)].map(|(han, fu)| Worth {
                yaku: Yaku::Tanyao.when(han > 0),
                han: han + held.dora,
                fu,
                yakuman: 0,
                shape: Wait::Ryanmen,
            });
            let winner = Winner {
                face: tile.into(),
                copies: 0,
                dora: held.dora,
                worth,
            };
            self.add(&mut prize, &winner, width / 2.0, &ura);
        }
        prize
    }

    fn nothing(&self, held: &Held, riichi_han: u8) -> Prize {
        Prize {
            key: held.key,
            silent: Default::default(),
            riichi: Default::default(),
            ippatsu: [0.0; 2],
            riichi_han,
            winners: self.winners.len()..self.winners.len(),
            width: 0.0,
            is_furiten: false,
        }
    }

    #[inline]
    fn add(&self, prize: &mut Prize, winner: &Winner, copies: f32, ura: &[f32; URA]) {
        prize.width += copies;
        for (way, worth) in winner.worth.iter().enumerate() {
            let [silent, riichi] =
                [false, true].map(|in_riichi| copies * self.rate(prize, winner, way, in_riichi));
            prize.silent[way].copies += silent;
            prize.silent[way].points += silent * self.points(worth, way, 0);
            if prize.riichi_han > 0 {
                let [plain, at_once] =
                    [0, 1].map(|han| self.with_ura(worth, way, prize.riichi_han + han, ura));
                prize.riichi[way].copies += riichi;
                prize.riichi[way].points += riichi * plain;
                prize.ippatsu[way] += riichi * (at_once - plain) * self.course.ippatsu;
            }
        }
    }

    /// How many chances of winning in this way each copy of a wait gives in a go-around.
    #[inline]
    pub fn rate(&self, prize: &Prize, winner: &Winner, way: usize, in_riichi: bool) -> f32 {
        let has_yaku = in_riichi || !winner.worth[way].yaku.is_empty();
        let ron = self.course.ron[usize::from(in_riichi)][winner.face.tile().index()];
        f32::from(has_yaku) * [ron * f32::from(!prize.is_furiten), 1.0][way]
    }

    /// The points of a win with `more` han, if it has a yaku then.
    #[inline]
    pub fn points(&self, worth: &Worth, way: usize, more: u8) -> f32 {
        match worth.yakuman {
            0 => self.row(worth, way, more)[0],
            times => paid(
                self.start,
                way,
                Limit::Yakuman.basic_points() * u32::from(times),
            ),
        }
    }

    #[inline]
    fn with_ura(&self, worth: &Worth, way: usize, more: u8, ura: &[f32; URA]) -> f32 {
        if worth.yakuman > 0 {
            return self.points(worth, way, 0);
        }
        let row = self.row(worth, way, more);
        let two = |at: usize| row[at] * ura[at] + row[at + URA / 2] * ura[at + URA / 2];
        (two(0) + two(2)) + (two(1) + two(3))
    }

    /// The points for `more` han and each number above.
    #[inline]
    fn row(&self, worth: &Worth, way: usize, more: u8) -> &[f32] {
        let tens = if worth.fu == 25 {
            1
        } else {
            usize::from(worth.fu / 10)
        };
        let han = usize::from(worth.han + more).min(MOST_HAN);
        &self.points[way][tens.min(FU_ROWS - 1)][han..han + URA]
    }

    fn worth(&self, held: &Held, tile: Tile, dora: u8) -> [Worth; 2] {
        let (concealed, mut melded) = (held.concealed.with(tile), self.start.melded);
        // A call leaves its set among the concealed tiles, but the hand is no longer pinfu.
        melded.count += u8::from(held.key.has_called());
        let mut hand = Inventory {
            concealed,
            melded,
            win: bit(tile),
            kinds: concealed.at_least[0] | melded.kinds(),
            open: self.start.is_open || held.key.has_called(),
            dora: DoraCount {
                dora,
                ..DoraCount::default()
            },
        };
        let read = |hand: &Inventory, way: usize| {
            best_reading(hand, &self.situations[way], &self.start.rules)
                .expect("a wait completes its hand")
        };
        let mut ron = read(&hand, 0);
        if hand.open && self.course.has_calls {
            // Most of the triplets that an open hand gains come by pon.
            let had = Kinds::with_at_least(3, self.start.hand.concealed());
            let gained = Kinds(ron.triplets & !hand.win) - had;
            for tile in gained.iter() {
                hand.concealed = hand.concealed.without(tile).without(tile).without(tile);
                hand.melded.add(MeldKind::Pon, tile);
            }
            if !gained.is_empty() {
                ron = read(&hand, 0);
            }
        }
        [ron, read(&hand, 1)].map(|reading| Worth {
            yaku: reading.yaku,
            han: reading.han.max(dora),
            fu: reading.fu,
            yakuman: reading.yakuman,
            shape: reading.wait,
        })
    }

    /// The unseen indicators, by how many dora each would make of a ready hand.
    #[inline]
    fn indicators_by_copies(&self, held: &Held) -> [u8; 5] {
        let mut by_copies = [0; 5];
        for tile in (held.with_at_least(1) | self.start.laid_kinds).iter() {
            by_copies[self.copies(held, tile)] +=
                held.left[self.indicator_of[tile.index()].index()];
        }
        by_copies[0] = held.width(Kinds::ALL) - by_copies.iter().sum::<u8>();
        by_copies
    }

    #[inline]
    fn copies(&self, held: &Held, tile: Tile) -> usize {
        usize::from(held.key.copies(tile) + self.start.laid[tile.index()]).min(4)
    }

    /// The chance of each number of ura dora, for a win on `tile`.
    #[inline]
    fn ura(&self, held: &Held, tile: Tile, by_copies: [u8; 5]) -> [f32; URA] {
        let mut one = [0.0; URA];
        iter::zip(&mut one, by_copies).for_each(|(one, count)| *one = count.into());
        let (copies, total) = (self.copies(held, tile), one.iter().sum::<f32>() - 1.0);
        if total < 1.0 {
            return array::from_fn(|dora| f32::from(dora == 0));
        }
        let moved = f32::from(held.left[self.indicator_of[tile.index()].index()]);
        one[copies] -= moved;
        one[copies + 1] += moved;
        // The winning tile is no indicator.
        one[self.copies(held, self.start.rules.players.dora_after(tile))] -= 1.0;
        one.iter_mut().for_each(|indicators| *indicators /= total);
        // A round has an indicator even if it is not given. Several count as independent.
        (1..self.start.situation.indicators.len()).fold(one, |some, _| {
            let mut more = [0.0; URA];
            for (a, b) in (0..URA).flat_map(|a| (0..5).map(move |b| (a, b))) {
                more[(a + b).min(URA - 1)] += some[a] * one[b];
            }
            more
        })
    }
}

/// What the winner is paid for these basic points.
#[inline]
fn paid(start: &Start, way: usize, basic_points: u32) -> f32 {
    let (is_dealer, players) = (start.situation.is_dealer(), start.rules.players);
    let payments = match way {
        0 => Payments::ron(basic_points, is_dealer, 0, players),
        _ => Payments::tsumo(basic_points, is_dealer, 0, players),
    };
    payments.total as f32
}
