//! The greatest worth with which the kinds from some kind onwards can meet each need.
//!
//! It runs from the last kind to the first: the best for a need is the best, over the copies used
//! of this kind, of their weight plus the best for what they leave needed. It is written once over
//! a [`Row`], whose vector lanes are either one case's needs or one need of many cases.
//!
//! Everything here is inlined, so that it compiles to the caller's vector instructions.

use super::worth::Weights;
use crate::mahjong::{
    KINDS, Tile,
    forms::{ORPHANS_ROW, Runs, SEVEN_PAIRS_ROW},
};

/// The best worth for each number of sets still to start, without and with the pair.
pub(super) trait Row: Copy {
    type Weight: Copy;

    /// A row in which no need can be met.
    fn impossible(self) -> Self;
    /// The same needs, each by the better of two means.
    fn or(self, other: Self) -> Self;
    /// This row seen from one kind earlier, where tiles of this weight make `sets` more sets, and
    /// the pair if `pair`.
    fn before(self, weight: Self::Weight, sets: usize, pair: bool) -> Self;
}

/// Is shown the rows at each kind, from the last kind to the first.
pub(super) trait Record<R> {
    #[inline(always)]
    fn regular(&mut self, _rows: &[R; 9]) {}

    #[inline(always)]
    fn special(&mut self, _kind: usize, _number: usize, _row: R) {}
}

impl<R> Record<R> for () {}

/// Repeats a block with a constant set to each value. A loop would not be unrolled this far, and
/// only constants let the compiler drop the moves and the needs that cannot occur.
macro_rules! for_const {
    ($name:ident: $type:ident in [$($value:expr),*] $body:block) => {
        $({
            const $name: $type = $value;
            $body
        })*
    };
}

/// The row at the first kind. In `end`, the row after the last kind, only the empty need is met.
#[inline(always)]
pub(super) fn regular<R: Row>(
    weights: &[Weights<R::Weight>; KINDS],
    end: R,
    record: &mut impl Record<R>,
) -> R {
    let mut rows = [end.impossible(); 9];
    rows[0] = end;
    record.regular(&rows);
    for kind in (27..KINDS).rev() {
        rows = step::<R, false, false, false>(&rows, &weights[kind], record);
    }
    for one in [18, 9, 0] {
        rows = step::<R, true, false, false>(&rows, &weights[one + 8], record);
        rows = step::<R, true, true, false>(&rows, &weights[one + 7], record);
        for kind in (one + 2..one + 7).rev() {
            rows = step::<R, true, true, true>(&rows, &weights[kind], record);
        }
        rows = step::<R, false, true, true>(&rows, &weights[one + 1], record);
        rows = step::<R, false, false, true>(&rows, &weights[one], record);
    }
    rows[0]
}

/// The regular form's rows at a kind that can be the `LAST`, `MIDDLE` or `FIRST` tile of a run.
#[inline(always)]
fn step<R: Row, const LAST: bool, const MIDDLE: bool, const FIRST: bool>(
    next: &[R; 9],
    weights: &Weights<R::Weight>,
    record: &mut impl Record<R>,
) -> [R; 9] {
    let mut rows = [next[0].impossible(); 9];
    for_const!(ROW: usize in [0, 1, 2, 3, 4, 5, 6, 7, 8] {
        const RUNS: Runs = Runs { ending: ROW / 3, halfway: ROW % 3 };
        if const { (LAST || RUNS.ending == 0) && (MIDDLE || RUNS.halfway == 0) } {
            for_const!(COPIES: usize in [0, 1, 2, 3, 4] {
                for_const!(PAIR: bool in [false, true] {
                    const SPENT: Option<(Runs, usize)> = RUNS.spend(COPIES, PAIR);
                    if const { matches!(SPENT, Some((runs, _)) if FIRST || runs.halfway == 0) }
                        && let Some((runs, sets)) = SPENT
                    {
                        rows[ROW] = rows[ROW].or(next[runs.row()].before(weights[COPIES], sets, PAIR));
                    }
                });
            });
        }
    });
    record.regular(&rows);
    rows
}

/// As [`regular`], for seven pairs.
#[inline(always)]
pub(super) fn seven_pairs<R: Row>(
    weights: &[Weights<R::Weight>; KINDS],
    end: R,
    record: &mut impl Record<R>,
) -> R {
    let mut row = end;
    record.special(KINDS, SEVEN_PAIRS_ROW, row);
    for kind in (0..KINDS).rev() {
        row = row.or(row.before(weights[kind][2], 1, false));
        record.special(kind, SEVEN_PAIRS_ROW, row);
    }
    row
}

/// As [`regular`], for thirteen orphans.
#[inline(always)]
pub(super) fn thirteen_orphans<R: Row>(
    weights: &[Weights<R::Weight>; KINDS],
    end: R,
    record: &mut impl Record<R>,
) -> R {
    let mut row = end;
    record.special(KINDS, ORPHANS_ROW, row);
    for kind in (0..KINDS).rev() {
        if Tile::ALL[kind].is_orphan() {
            let weights = &weights[kind];
            row = row
                .before(weights[1], 0, false)
                .or(row.before(weights[2], 0, true));
        }
        record.special(kind, ORPHANS_ROW, row);
    }
    row
}
