//! The recurrence for one position, with a row's needs in the lanes of one vector.

use arrayvec::ArrayVec;
use fearless_simd::{Level, Simd, dispatch, i16x16, prelude::*};

use super::{
    recurrence::{self, Record, Row},
    worth::{IMPOSSIBLE, Weights, Worth, weights},
};
use crate::mahjong::{
    Dora, Form, KINDS, Position, Tile,
    forms::{NEEDS_IN_ROW, Need, ROWS, Reading},
};

/// The best worth for every need at one kind.
#[repr(align(32))]
struct Column([[Worth; NEEDS_IN_ROW]; ROWS]);

/// A column for the end of the tiles, and then one for each kind, from the last to the first.
type Columns = ArrayVec<Column, { KINDS + 1 }>;

/// The best worth for every need at every kind, from which hands can be read off.
pub(super) struct Chart<'a> {
    columns: &'a [Column; KINDS + 1],
    weights: &'a [Weights; KINDS],
}

impl Chart<'_> {
    /// Lends the chart of a position, which is too large to return cheaply.
    #[inline]
    pub fn with<T>(position: &Position, dora: &Dora, reader: impl FnOnce(&Chart) -> T) -> T {
        let (weights, mut columns) = (&weights_of(position, dora), Columns::new());
        fill(weights, &mut columns);
        let columns = columns.first_chunk().expect("every column is filled");
        reader(&Chart { columns, weights })
    }

    /// The worth of the best whole hand that meets a need.
    pub fn best(&self, need: Need) -> Worth {
        self.at(0, need)
    }

    /// The best worth of some copies of `tile` and the later kinds, given the reading `after` them.
    /// It is wide because a scalar sum that saturates is slow.
    #[inline]
    pub fn best_from(&self, tile: Tile, copies: usize, after: Reading) -> i32 {
        let [a, b, c, d] = after.needs().map(|need| self.at(tile.index() + 1, need));
        i32::from(a.max(b).max(c.max(d))) + i32::from(self.weights[tile.index()][copies])
    }

    #[inline]
    fn at(&self, kind: usize, need: Need) -> Worth {
        self.columns[KINDS - kind].0.as_flattened()[need.index()]
    }
}

fn fill(weights: &[Weights; KINDS], columns: &mut Columns) {
    dispatch!(Level::new(), simd => solve(simd, weights, columns));
}

/// The worth of the best hand of each form, without the cost of keeping a chart.
pub(super) fn best_worths(level: Level, position: &Position, dora: &Dora) -> [Worth; 3] {
    let weights = weights_of(position, dora);
    let rows = dispatch!(level, simd => solve(simd, &weights, &mut ()));
    let melds = position.meld_count();
    Form::ALL.map(|form| match form.need(melds) {
        Need::NEVER => IMPOSSIBLE,
        need => rows[form as usize][need.index() % NEEDS_IN_ROW],
    })
}

#[inline]
fn weights_of(position: &Position, dora: &Dora) -> [Weights; KINDS] {
    let mut all = [[0; 5]; KINDS];
    let (held, unseen) = (position.held().counts(), position.unseen().counts());
    for kind in 0..KINDS {
        all[kind] = weights(held[kind], unseen[kind], dora.counts()[kind]);
    }
    all
}

#[inline(always)]
fn solve<S: Simd>(
    simd: S,
    weights: &[Weights; KINDS],
    record: &mut impl Record<i16x16<S>>,
) -> [[Worth; NEEDS_IN_ROW]; 3] {
    let mut end = i16x16::splat(simd, IMPOSSIBLE);
    end[0] = 0;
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

/// The regular form comes first and makes the columns, which spares clearing them.
impl<S: Simd> Record<i16x16<S>> for Columns {
    #[inline(always)]
    fn regular(&mut self, rows: &[i16x16<S>; 9]) {
        let mut column = [rows[0].impossible().into(); ROWS];
        for (place, &row) in column.iter_mut().zip(rows) {
            *place = row.into();
        }
        self.push(Column(column));
    }

    #[inline(always)]
    fn special(&mut self, kind: usize, number: usize, row: i16x16<S>) {
        self[KINDS - kind].0[number] = row.into();
    }
}
