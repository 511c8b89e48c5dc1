//! The contest's score, and the count of winning hands.

use paixing::{
    mahjong::{self as library, Case, Dora, Form, Hand, Players, TableState, Tiles},
    tr,
};
use pyo3::{IntoPyObjectExt, exceptions::PyOverflowError, prelude::*};

use super::{
    table::{read_melds, read_players},
    tiles::Seen,
};
use crate::{
    array::Output,
    batch::{Batch, Threads},
    error::{lang, refuse},
    input::{Argument, Given, strings},
};

/// The best score among the nearest winning hands still possible, or 0 if none is left.
///
/// It is the contest's measure of a target, not riichi points. Each of `seen`, `dora`, `hand` and
/// `indicators` is text, 34 counts, or a batch: a list of those, or an (N, 34) array. A batch
/// gives an (N,) int64 array, and raises OverflowError for a score that does not fit.
#[pyfunction]
#[pyo3(signature = (
    seen = None, dora = None, *, hand = None, indicators = None, melds = None, players = 4, threads = None
))]
#[expect(clippy::too_many_arguments, reason = "they are keywords in Python")]
pub fn best_score<'py>(
    py: Python<'py>,
    seen: Argument,
    dora: Argument,
    hand: Argument,
    indicators: Argument,
    melds: Argument,
    players: i64,
    threads: Option<isize>,
) -> PyResult<Bound<'py, PyAny>> {
    let melds = read_melds(melds)?;
    let players = read_players(players)?;
    let threads = Threads::new(threads)?;
    let is_contest =
        hand.is_none() && indicators.is_none() && melds.is_empty() && players == Players::Four;
    let score_at = |Seen(seen): &Seen, dora: &Dora, hand: &Hand, indicators: &Tiles| {
        let table = TableState::new(players, &melds, seen, dora, indicators).map_err(refuse)?;
        PyResult::Ok(library::best_score(
            &table.position(hand).map_err(refuse)?,
            table.dora(),
        ))
    };
    let (mut seen, mut dora) = (Given::read_unsettled(seen)?, Given::read_unsettled(dora)?);
    let mut hand = Given::read_unsettled(hand)?;
    let mut indicators = Given::read_unsettled(indicators)?;
    let batch = Batch::new(
        &mut [&mut seen, &mut dora, &mut hand, &mut indicators],
        threads,
    )?;
    if let (Given::One(seen), Given::One(dora), Given::One(hand), Given::One(indicators)) =
        (&seen, &dora, &hand, &indicators)
    {
        let score = score_at(seen, dora, hand, indicators)?;
        return match u64::try_from(score) {
            // Python makes a small number in one step, and a wide one in several.
            Ok(small) => small.into_bound_py_any(py),
            Err(_) => score.into_bound_py_any(py),
        };
    }

    let (seen, dora, hand, indicators) = (seen.rows(), dora.rows(), hand.rows(), indicators.rows());
    let mut answer = Output::zeros(py, &batch.shape)?;
    batch.fill(py, answer.cells().chunks_mut(batch.piece), |rows, cells| {
        let (seen, dora) = (seen.get(rows.clone())?, dora.get(rows.clone())?);
        let mut scores = vec![0; rows.len()];
        if is_contest {
            let cases = (seen.iter().zip(&*dora)).map(|(&Seen(seen), &dora)| Case { seen, dora });
            library::best_scores(&Vec::from_iter(cases), &mut scores);
        } else {
            let (hand, indicators) = (hand.get(rows.clone())?, indicators.get(rows)?);
            for (at, score) in scores.iter_mut().enumerate() {
                *score = score_at(&seen[at], &dora[at], &hand[at], &indicators[at])?;
            }
        }
        for (cell, score) in cells.iter_mut().zip(scores) {
            *cell = i64::try_from(score).map_err(|_| overflow(score))?;
        }
        Ok(())
    })?;
    Ok(answer.finish())
}

#[cold]
fn overflow(score: u128) -> PyErr {
    PyOverflowError::new_err(tr!(
        lang(),
        "the score {score} does not fit in int64; ask for that case alone to get a Python int",
        "分数 {score} 超出了 int64 的范围；请单独计算这一组，以得到 Python 整数"
    ))
}

/// How many distinct 14-tile hands win, among those within `tiles` (by default, the whole game).
///
/// `forms` names some of "regular", "seven-pairs" and "thirteen-orphans"; by default, all count.
#[pyfunction]
#[pyo3(signature = (tiles = None, *, forms = None, players = 4))]
pub fn count_winning_hands(tiles: Argument, forms: Argument, players: i64) -> PyResult<u64> {
    let players = read_players(players)?;
    let tiles = tiles.map_or(Ok(players.tiles()), |tiles| Given::read_one(Some(tiles)))?;
    players.check(&tiles).map_err(refuse)?;
    let forms = match forms {
        Some(_) => (strings(forms)?
            .iter()
            .map(|name| name.parse().map_err(refuse)))
        .collect::<PyResult<_>>()?,
        None => Form::ALL.to_vec(),
    };
    Ok(library::count_winning_hands(&tiles, &forms))
}
