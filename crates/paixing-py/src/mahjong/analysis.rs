//! Shanten, acceptance and discards, for whole batches.

use paixing::mahjong::{
    Hand, KINDS, Players, Position,
    analysis::{Acceptance, Holding},
};
use pyo3::{IntoPyObjectExt, prelude::*};

use super::{
    table::{read_melds, read_players},
    tiles::{Counts, Seen},
};
use crate::{
    answer::find_class,
    array::Output,
    batch::{Batch, Threads},
    error::{Misfit, refuse},
    input::{Argument, Given, Item},
    small_ints,
};

/// The shanten of a discard that cannot be made. It is the largest, so `argmin` passes over it.
const NOT_HELD: i8 = i8::MAX;

/// One less than the tiles missing from the nearest winning hand: -1 has won, 0 is ready.
///
/// A hand is 3k+1 or 3k+2 tiles, as text or 34 counts. A batch is a list of hands or an (N, 34)
/// array, and gives an (N,) int8 array. `melds` matter only where they hold a tile's last copies.
#[pyfunction]
#[pyo3(signature = (hand, *, melds = None, players = 4, threads = None))]
pub fn shanten<'py>(
    hand: &Bound<'py, PyAny>,
    melds: Argument,
    players: i64,
    threads: Option<isize>,
) -> PyResult<Bound<'py, PyAny>> {
    let (py, threads) = (hand.py(), Threads::new(threads)?);
    // Plain counts are the fast way, which text with melds in it does not fit.
    if melds.is_none() {
        let players = read_players(players)?;
        // One list of counts is solved where it is read, since each copy of it shows in the time.
        if let Some(numbers) = small_ints::read(hand, &mut [0; KINDS])
            && let Ok(counts) = numbers.try_into()
        {
            return of_counts(counts, players)?.into_bound_py_any(py);
        }
        if let Ok(hands) = Given::read(hand) {
            return for_each_hand(
                py,
                hands,
                threads,
                #[inline(always)]
                move |counts| of_counts(counts, players),
            );
        }
    }
    let table = read_table(melds, players)?;
    for_each_hand(py, Given::read(hand)?, threads, |hand: &Hand| {
        let position = table.with_hand(hand).map_err(refuse)?;
        Ok(Holding::of(&position).map_err(refuse)?.shanten())
    })
}

#[inline(always)]
fn of_counts(counts: &Counts, players: Players) -> PyResult<i8> {
    let hand = Holding::from_counts(counts, players).map_err(refuse)?;
    Ok(hand.shanten())
}

/// The position that `melds` and `players` make, with nothing yet held or seen.
fn read_table(melds: Argument, players: i64) -> PyResult<Position> {
    Position::empty(read_players(players)?)
        .melding(read_melds(melds)?)
        .map_err(refuse)
}

#[inline(always)]
fn for_each_hand<'py, T: Item>(
    py: Python<'py>,
    mut hands: Given<T>,
    threads: Threads,
    shanten: impl Fn(&T) -> PyResult<i8> + Sync,
) -> PyResult<Bound<'py, PyAny>> {
    if let Given::One(counts) = &hands {
        return shanten(counts)?.into_bound_py_any(py);
    }
    let batch = Batch::new(&mut [&mut hands], threads)?;
    let (hands, mut answer) = (hands.rows(), Output::zeros(py, &batch.shape)?);
    batch.fill(py, answer.cells().chunks_mut(batch.piece), |rows, cells| {
        for (counts, cell) in hands.get(rows)?.iter().zip(cells.iter_mut()) {
            *cell = shanten(counts)?;
        }
        Ok(())
    })?;
    Ok(answer.finish())
}

/// What each hand of 3k+1 tiles accepts, as `Acceptance` with (N,) arrays.
///
/// `seen` is one collection of tiles for all the hands, or one for each.
#[pyfunction]
#[pyo3(signature = (hands, seen = None, *, melds = None, players = 4, threads = None))]
pub fn acceptance_batch<'py>(
    hands: &Bound<'py, PyAny>,
    seen: Argument,
    melds: Argument,
    players: i64,
    threads: Option<isize>,
) -> PyResult<Bound<'py, PyAny>> {
    let table = read_table(melds, players)?;
    tabulate(hands, seen, table, threads, Stage::Draw)
}

/// What each hand of 3k+2 tiles accepts after each discard, as `Acceptance` with (N, 34) arrays.
///
/// A column is the kind discarded. Where none is held, the shanten is 127 and nothing is accepted.
/// `seen` is one collection of tiles for all the hands, or one for each.
#[pyfunction]
#[pyo3(signature = (hands, seen = None, *, melds = None, players = 4, threads = None))]
pub fn discards_batch<'py>(
    hands: &Bound<'py, PyAny>,
    seen: Argument,
    melds: Argument,
    players: i64,
    threads: Option<isize>,
) -> PyResult<Bound<'py, PyAny>> {
    let table = read_table(melds, players)?;
    tabulate(hands, seen, table, threads, Stage::Discard)
}

/// What the hands of a batch are to do next.
#[derive(Clone, Copy)]
enum Stage {
    Draw,
    Discard,
}

fn tabulate<'py>(
    hands: &Bound<'py, PyAny>,
    seen: Argument,
    table: Position,
    threads: Option<isize>,
    stage: Stage,
) -> PyResult<Bound<'py, PyAny>> {
    let py = hands.py();
    let mut hands = Given::<Hand>::read_unsettled(Some(hands))?;
    let mut seen = Given::read_unsettled(seen)?;
    let batch = Batch::new(&mut [&mut hands, &mut seen], Threads::new(threads)?)?;
    let (hands, seen) = (hands.rows(), seen.rows());
    let (shape, width) = match stage {
        Stage::Draw => (batch.shape.clone(), 1),
        Stage::Discard => (batch.widened(KINDS), KINDS),
    };
    let mut shanten = Output::<i8>::zeros(py, &shape)?;
    let mut accepted = Output::<i16>::zeros(py, &shape)?;
    let mut kinds = Output::<i64>::zeros(py, &shape)?;
    let cells = batch.piece * width;
    let outputs = (shanten.cells().chunks_mut(cells))
        .zip(accepted.cells().chunks_mut(cells))
        .zip(kinds.cells().chunks_mut(cells));

    batch.fill(py, outputs, |rows, ((shanten, accepted), kinds)| {
        shanten.fill(NOT_HELD);
        let (hands, seen) = (hands.get(rows.clone())?, seen.get(rows)?);
        for (row, (held, Seen(seen))) in hands.iter().zip(&*seen).enumerate() {
            let position = table.seeing(seen).and_then(|table| table.with_hand(held));
            let position = position.map_err(refuse)?;
            let hand = Holding::of(&position).map_err(refuse)?;
            let mut write = |column: usize, acceptance: Acceptance| {
                let cell = row * width + column;
                shanten[cell] = acceptance.shanten;
                accepted[cell] = acceptance.kinds.copies_in(position.unseen()).into();
                kinds[cell] = acceptance.kinds.bits() as i64;
            };
            match (stage, hand.must_discard()) {
                (Stage::Draw, false) => write(0, hand.acceptance()),
                (Stage::Discard, true) => {
                    (hand.discards().iter()).for_each(|&(tile, after)| write(tile.index(), after))
                }
                _ => return Err(refuse(Misfit::OtherStage(held.concealed().len()))),
            }
        }
        Ok(())
    })?;
    let columns = (shanten.finish(), accepted.finish(), kinds.finish());
    find_class(py, "Acceptance")?.call1(columns)
}
