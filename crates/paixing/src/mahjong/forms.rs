//! The three winning forms, as one automaton that reads a hand kind by kind.
//!
//! Its state is a [`Need`]: what the tiles not yet read must supply. Some hands split into sets in
//! several ways, so a [`Reading`] follows all the ways at once, and a hand has only one reading.

use std::mem;

use rustc_hash::FxHashMap;
use serde::Serialize;

use super::{KINDS, Tile, Tiles};

/// A way to win.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Form {
    /// Four sets and a pair.
    Regular,
    /// Seven pairs of different kinds.
    SevenPairs,
    /// Every 1, 9 and honour, one of them twice.
    ThirteenOrphans,
}

impl Form {
    /// Every form, from the smallest bonus to the largest.
    pub const ALL: [Form; 3] = [Form::Regular, Form::SevenPairs, Form::ThirteenOrphans];

    /// What it multiplies a score by.
    pub const fn bonus(self) -> u8 {
        match self {
            Form::Regular => 1,
            Form::SevenPairs => 7,
            Form::ThirteenOrphans => 13,
        }
    }

    /// Whether 14 tiles win in this form.
    pub fn fits(self, tiles: &Tiles) -> bool {
        let mut reading = Reading::new(self.need(0));
        Tile::ALL.into_iter().all(|tile| {
            reading = reading.after(tile)[usize::from(tiles[tile])];
            reading != Reading::DEAD
        }) && reading.is_complete()
    }

    /// What a hand must supply beside this many melds.
    pub(super) const fn need(self, melds: usize) -> Need {
        match self {
            Form::Regular => Need::new(0, 4 - melds, true),
            _ if melds > 0 => Need::NEVER,
            Form::SevenPairs => Need::new(SEVEN_PAIRS_ROW, 7, false),
            Form::ThirteenOrphans => Need::new(ORPHANS_ROW, 0, true),
        }
    }
}

/// How many distinct 14-tile hands within `tiles` win in at least one of `forms`.
///
/// ```
/// use paixing::mahjong::{Form, Players, count_winning_hands};
///
/// let all = Players::Four.tiles();
/// assert_eq!(count_winning_hands(&all, &[Form::Regular]), 11_498_658);
/// assert_eq!(count_winning_hands(&all, &Form::ALL), 16_873_619);
/// ```
pub fn count_winning_hands(tiles: &Tiles, forms: &[Form]) -> u64 {
    let start = Form::ALL.map(|form| match forms.contains(&form) {
        true => Reading::new(form.need(0)),
        false => Reading::DEAD,
    });
    let mut hands = FxHashMap::from_iter([(start, 1)]);
    for tile in Tile::ALL {
        for (readings, count) in mem::take(&mut hands) {
            for copies in 0..=usize::from(tiles[tile]) {
                let next = readings.map(|reading| reading.after(tile)[copies]);
                if next != [Reading::DEAD; 3] {
                    *hands.entry(next).or_default() += count;
                }
            }
        }
    }
    hands.retain(|readings, _| readings.iter().any(|reading| reading.is_complete()));
    hands.values().sum()
}

/// The runs that are under way on reaching a kind. Three equal runs are also three triplets, so
/// neither number need pass two.
#[derive(Clone, Copy)]
pub(super) struct Runs {
    /// Those whose last tile is this kind.
    pub ending: usize,
    /// Those whose middle tile is this kind.
    pub halfway: usize,
}

impl Runs {
    pub const fn row(self) -> usize {
        3 * self.ending + self.halfway
    }

    /// Spends `copies` of a kind on these runs, then on the pair if asked, and the rest on new
    /// sets. Gives the runs under way at the next kind, and the number of new sets.
    pub const fn spend(self, copies: usize, pair: bool) -> Option<(Runs, usize)> {
        let Some(spare) = copies.checked_sub(self.ending + self.halfway + 2 * pair as usize) else {
            return None;
        };
        let (triplets, runs) = (spare / 3, spare % 3);
        Some((
            Runs {
                ending: self.halfway,
                halfway: runs,
            },
            triplets + runs,
        ))
    }
}

/// Needs come in rows: one for each [`Runs`] of the regular form, then one for each other form.
pub(super) const ROWS: usize = 11;
pub(super) const SEVEN_PAIRS_ROW: usize = 9;
pub(super) const ORPHANS_ROW: usize = 10;
/// Within a row: 0 to 7 sets still to start, without the pair and then with it.
pub(super) const NEEDS_IN_ROW: usize = 16;

/// What the rest of a hand must supply. The seven pairs count as sets.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Need(u8);

impl Need {
    /// The greatest need, and one that no tiles meet.
    pub const NEVER: Need = Need::new(ORPHANS_ROW, 7, true);

    const fn new(row: usize, sets: usize, pair: bool) -> Need {
        Need((NEEDS_IN_ROW * row + 8 * pair as usize + sets) as u8)
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    const fn row(self) -> usize {
        self.index() / NEEDS_IN_ROW
    }

    const fn sets(self) -> usize {
        self.index() % 8
    }

    const fn pair(self) -> bool {
        self.0 & 8 != 0
    }

    /// The definition of the forms: what is still needed after `copies` of `tile`, two of which
    /// are the pair if `as_pair`.
    const fn after(self, tile: Tile, copies: usize, as_pair: bool) -> Need {
        let (row, sets, pair) = (self.row(), self.sets(), self.pair() && !as_pair);
        match row {
            _ if as_pair && !self.pair() => Need::NEVER,
            SEVEN_PAIRS_ROW => match copies {
                0 => self,
                2 if sets > 0 => Need::new(row, sets - 1, pair),
                _ => Need::NEVER,
            },
            ORPHANS_ROW => match (tile.is_orphan(), copies, as_pair) {
                (false, 0, false) | (true, 1, false) | (true, 2, true) if sets == 0 => {
                    Need::new(row, 0, pair)
                }
                _ => Need::NEVER,
            },
            _ => match (Runs {
                ending: row / 3,
                halfway: row % 3,
            })
            .spend(copies, as_pair)
            {
                Some((runs, new)) if new <= sets && (runs.halfway == 0 || tile.starts_run()) => {
                    Need::new(runs.row(), sets - new, pair)
                }
                _ => Need::NEVER,
            },
        }
    }
}

/// Everything that the tiles read so far may leave needed, in one form.
///
/// There are at most four needs. Until the pair is placed there is no choice, which makes one.
/// After it, the tiles read and those owed to runs under way make whole sets and a pair, so the
/// number of runs that are halfway (0, 1 or 2) settles the rest. Each of the four has its own
/// byte, which is zero for [`Need::NEVER`], so the union of two readings is their bitwise or.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Reading(u32);

impl Reading {
    const DEAD: Reading = Reading(0);

    /// The reading with this one need.
    pub const fn new(need: Need) -> Reading {
        let byte = if need.pair() { 3 } else { need.row() % 3 };
        Reading(((need.0 ^ Need::NEVER.0) as u32) << (8 * byte))
    }

    #[inline]
    pub fn needs(self) -> [Need; 4] {
        let bytes = (self.0 ^ u32::from_le_bytes([Need::NEVER.0; 4])).to_le_bytes();
        bytes.map(Need)
    }

    /// The reading after each number of copies of `tile`.
    #[inline(always)]
    pub fn after(self, tile: Tile) -> [Reading; 5] {
        /// [`Need::after`] at one kind, by need and copies, with and without the pair.
        type Steps = [[Reading; 5]; ROWS * NEEDS_IN_ROW];

        const fn steps_at(kind: usize) -> Steps {
            let mut steps = [[Reading::DEAD; 5]; ROWS * NEEDS_IN_ROW];
            let mut at = 0;
            while at < steps.len() * 10 {
                let (need, copies, as_pair) = (at / 10, at % 5, at % 10 >= 5);
                let next = Need(need as u8).after(Tile::ALL[kind], copies, as_pair);
                steps[need][copies].0 |= Reading::new(next).0;
                at += 1;
            }
            steps
        }
        // The forms ask two things of a kind, so 8m, 9m, 2m and 1m stand for all of them.
        static STEPS: [[Steps; 2]; 2] = [[steps_at(7), steps_at(8)], [steps_at(1), steps_at(0)]];
        static STEPS_BY_KIND: [&Steps; KINDS] = {
            let mut all = [&STEPS[0][0]; KINDS];
            let mut kind = 0;
            while kind < KINDS {
                let tile = Tile::ALL[kind];
                all[kind] = &STEPS[tile.starts_run() as usize][tile.is_orphan() as usize];
                kind += 1;
            }
            all
        };

        let mut after = [Reading::DEAD; 5];
        for need in self.needs() {
            for (union, one) in after
                .iter_mut()
                .zip(&STEPS_BY_KIND[tile.index()][need.index()])
            {
                union.0 |= one.0;
            }
        }
        after
    }

    /// Whether the hand wins, once every kind is read. No run is under way after the honours.
    fn is_complete(self) -> bool {
        self.needs()
            .iter()
            .any(|need| need.sets() == 0 && !need.pair())
    }
}
