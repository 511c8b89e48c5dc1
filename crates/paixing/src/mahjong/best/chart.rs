//! The recurrence for one position, with a row's needs in the lanes of one vector.

use fearless_simd::{Level, Simd, dispatch, i16x16, prelude::*};

use super::{
    recurrence::{self, Record, Row},
    worth::{IMPOSSIBLE, Weights, Worth, weights},
};
use crate::mahjong::{
    Dora, Form, KINDS, Position, Tile,
    forms::{NEEDS_IN_ROW, Need, ORPHANS_ROW, ROWS, Reading, SEVEN_PAIRS_ROW},
};

/// The best worth for every need at one kind.
type Column = [[Worth; NEEDS_IN_ROW]; ROWS];

const EMPTY_NEED_MET: [Worth; NEEDS_IN_ROW] = {
    let mut row = [IMPOSSIBLE; NEEDS_IN_ROW];
    row[0] = 0;
    row
};

/// The best worth for every need at every kind, from which hands can be read off.
#[repr(C, align(32))]
pub(super) struct Chart {
    columns: [Column; KINDS + 1],
    weights: [Weights; KINDS],
}

impl Chart {
    /// Lends the chart of a position, which is too large to return cheaply.
    #[inline]
    pub fn with<T>(position: &Position, dora: &Dora, reader: impl FnOnce(&Chart) -> T) -> T {
        let mut chart = Chart {
            columns: [[[IMPOSSIBLE; NEEDS_IN_ROW]; ROWS]; KINDS + 1],
            weights: weights_of(position, dora),
        };
        chart.fill();
        reader(&chart)
    }

    fn fill(&mut self) {
        for row in [0, SEVEN_PAIRS_ROW, ORPHANS_ROW] {
            self.columns[KINDS][row] = EMPTY_NEED_MET;
        }
        dispatch!(Level::new(), simd => solve(simd, &self.weights, &mut self.columns));
    }

    /// The worth of the best whole hand that meets a need.
    pub fn best(&self, need: Need) -> Worth {
        self.columns[0].as_flattened()[need.index()]
    }

    /// For each number of copies of `tile`, the best worth of them and the later kinds together.
    #[inline]
    pub fn choices(&self, reading: Reading, tile: Tile) -> [Worth; 5] {
        let later = self.columns[tile.index() + 1].as_flattened();
        let choices = reading.choices(tile);
        std::array::from_fn(|copies| {
            let best = choices.iter().fold(IMPOSSIBLE, |best, needs| {
                best.max(later[needs[copies].index()])
            });
            best.saturating_add(self.weights[tile.index()][copies])
        })
    }
}

/// The worth of the best hand of each form, without the cost of keeping a chart.
pub(super) fn best_worths(position: &Position, dora: &Dora) -> [Worth; 3] {
    let weights = weights_of(position, dora);
    let rows = dispatch!(Level::new(), simd => solve(simd, &weights, &mut ()));
    let melds = position.meld_count();
    Form::ALL.map(|form| match form.need(melds) {
        Need::NEVER => IMPOSSIBLE,
        need => rows[form as usize][need.index() % NEEDS_IN_ROW],
    })
}

#[inline]
fn weights_of(position: &Position, dora: &Dora) -> [Weights; KINDS] {
    Tile::ALL.map(|tile| weights(position.held()[tile], position.unseen()[tile], dora[tile]))
}

#[inline(always)]
fn solve<S: Simd>(
    simd: S,
    weights: &[Weights; KINDS],
    record: &mut impl Record<i16x16<S>>,
) -> [[Worth; NEEDS_IN_ROW]; 3] {
    let end = i16x16::simd_from(simd, EMPTY_NEED_MET);
    [
        recurrence::regular(weights, end, record).into(),
        recurrence::seven_pairs(weights, end, record).into(),
        recurrence::thirteen_orphans(weights, end, record).into(),
    ]
}

/// One more set moves a worth up one lane within its half; the pair moves it to the upper half.
impl<S: Simd> Row for i16x16<S> {
    type Weight = Worth;

    #[inline(always)]
    fn impossible(self) -> Self {
        Self::splat(self.simd, IMPOSSIBLE)
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        self.max(other)
    }

    #[inline(always)]
    fn before(self, weight: Worth, sets: usize, pair: bool) -> Self {
        let padding = self.impossible();
        let row = if pair { padding.slide::<8>(self) } else { self };
        let row = match sets {
            0 => row,
            1 => padding.slide_within_blocks::<7>(row),
            _ => padding.slide_within_blocks::<6>(row),
        };
        row.saturating_add(Self::splat(self.simd, weight))
    }
}

impl<S: Simd> Record<i16x16<S>> for [Column; KINDS + 1] {
    #[inline(always)]
    fn record(&mut self, kind: usize, number: usize, row: i16x16<S>) {
        self[kind][number] = row.into();
    }
}
