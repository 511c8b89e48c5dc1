//! The fewest plays and the legal plays, for whole batches.

use std::ops::Range;

use paixing::doudizhu::{
    self as library, Cards, Claim, Hint, Kind, Play, Referee, Rules, SuitedCards,
};
use pyo3::{IntoPyObjectExt, prelude::*};

use super::{action::table, cards::RANKS, rules};
use crate::{
    answer::find_class,
    array::{Output, join, offsets},
    batch::{Batch, Threads},
    error::refuse,
    input::{Argument, Given, Rows},
};

/// The names of the kinds of play, in the order that arrays number them.
#[pyfunction]
pub fn kind_names() -> [&'static str; Kind::ALL.len()] {
    Kind::ALL.map(Kind::name)
}

/// The fewest plays that empty a hand, exactly.
///
/// A hand is text, 15 counts, DouZero's integers or its 54-wide row. A batch is a list of hands,
/// or an (N, 15) or (N, 54) array, and gives an (N,) int8 array.
#[pyfunction]
#[pyo3(signature = (hand, rules = None, *, allow = None, forbid = None, threads = None))]
pub fn fewest_plays<'py>(
    hand: &Bound<'py, PyAny>,
    rules: Argument,
    allow: Argument,
    forbid: Argument,
    threads: Option<isize>,
) -> PyResult<Bound<'py, PyAny>> {
    let (rules, threads) = (rules::read(rules, allow, forbid)?, Threads::new(threads)?);
    match Given::read(hand)? {
        Given::One(cards) => library::fewest_plays(cards, rules).into_bound_py_any(hand.py()),
        hands => fewest_plays_of_batch(hand.py(), hands, rules, threads),
    }
}

#[inline(never)]
fn fewest_plays_of_batch<'py>(
    py: Python<'py>,
    mut hands: Given<Cards>,
    rules: Rules,
    threads: Threads,
) -> PyResult<Bound<'py, PyAny>> {
    let batch = Batch::new(&mut [&mut hands], threads)?;
    let (hands, mut answer) = (hands.rows(), Output::<i8>::zeros(py, &batch.shape)?);
    let outputs = bytemuck::cast_slice_mut(answer.cells()).chunks_mut(batch.piece);
    batch.fill(py, outputs, |rows, answers| {
        if let Rows::Array(matrix, RANKS) = &hands {
            // Packing each row as it is solved is quicker than a pass of its own.
            let bytes = matrix.bytes(rows)?;
            for (&counts, answer) in bytes.as_chunks().0.iter().zip(answers.iter_mut()) {
                *answer = library::fewest_plays(Cards::from_counts(counts).map_err(refuse)?, rules);
            }
        } else {
            let hands = hands.get(rows)?;
            library::fewest_plays_batch(&hands, rules, &mut answers[..hands.len()]);
        }
        Ok(())
    })?;
    Ok(answer.finish())
}

/// The fewest plays left after each of `actions`, as an int8 array in their order.
///
/// An action is a play from the hand in any form, or a pass ("pass", [], None or a row of zeros),
/// and may be repeated. With a batch of hands, each takes the action in its own row.
#[pyfunction]
#[pyo3(signature = (hand, actions, rules = None, *, allow = None, forbid = None, threads = None))]
pub fn left_after<'py>(
    hand: &Bound<'py, PyAny>,
    actions: &Bound<'py, PyAny>,
    rules: Argument,
    allow: Argument,
    forbid: Argument,
    threads: Option<isize>,
) -> PyResult<Bound<'py, PyAny>> {
    let (py, rules) = (hand.py(), rules::read(rules, allow, forbid)?);
    let mut hands = Given::<SuitedCards>::read(hand)?;
    let mut actions = Given::<Claim>::read_many(actions)?;
    let batch = Batch::new(&mut [&mut hands, &mut actions], Threads::new(threads)?)?;
    let (hands, actions) = (hands.rows(), actions.rows());
    let mut answer = Output::zeros(py, &batch.shape)?;
    batch.fill(py, answer.cells().chunks_mut(batch.piece), |rows, lefts| {
        let (hands, actions) = (hands.get(rows.clone())?, actions.get(rows)?);
        for ((&hand, &action), left) in hands.iter().zip(&*actions).zip(lefts.iter_mut()) {
            // Only the referee looks at suits, a kind or a body.
            if action != Claim::from(action.cards()) {
                let referee = Referee::new(rules).holding(hand).map_err(refuse)?;
                referee.judge(action).map_err(refuse)?;
            }
            *left = library::left_after(hand.cards(), action.cards(), rules).map_err(refuse)? as i8;
        }
        Ok(())
    })?;
    Ok(answer.finish())
}

/// The arguments `hands` and `after`: seats that are to move.
pub struct Turns<'py> {
    hands: Given<'py, Cards>,
    after: Given<'py, Claim>,
    pub batch: Batch,
}

impl<'py> Turns<'py> {
    pub fn read(
        hands: &Bound<'py, PyAny>,
        after: Argument<'_, 'py>,
        threads: Option<isize>,
    ) -> PyResult<Self> {
        let mut hands = Given::read_unsettled(Some(hands))?.or_batch();
        let mut after = Given::read_unsettled(after)?;
        let mut batch = Batch::new(&mut [&mut hands, &mut after], Threads::new(threads)?)?;
        // A large hand has thousands of plays, and Ctrl-C is seen only between pieces.
        batch.piece = batch.piece.min(32);
        Ok(Turns {
            hands,
            after,
            batch,
        })
    }

    /// A function from some rows to each one's hand and play to beat.
    pub fn reader(
        &self,
        rules: Rules,
    ) -> impl Fn(Range<usize>) -> PyResult<Vec<(Cards, Option<Play>)>> + Sync + '_ {
        let (hands, after) = (self.hands.rows(), self.after.rows());
        move |rows| {
            let (hands, after) = (hands.get(rows.clone())?, after.get(rows)?);
            let turn = |(&hand, &after)| Ok((hand, table(after, rules)?));
            hands.iter().zip(&*after).map(turn).collect()
        }
    }
}

/// The columns of `PlayArrays` for some hands.
#[derive(Default)]
struct PlayColumns {
    lengths: Vec<usize>,
    cards: Vec<[i8; RANKS]>,
    kind: Vec<i8>,
    rank: Vec<i8>,
    left: Vec<i8>,
}

impl PlayColumns {
    fn push(&mut self, hints: &[Hint]) {
        let plays = || hints.iter().map(|hint| hint.play);
        self.lengths.push(hints.len());
        (self.cards).extend(plays().map(|play| play.cards().counts().map(u8::cast_signed)));
        self.kind.extend(plays().map(|play| play.kind() as i8));
        self.rank
            .extend(plays().map(|play| play.rank().index() as i8));
        self.left.extend(hints.iter().map(|hint| hint.left as i8));
    }
}

/// Every legal play of every hand, with the fewest plays left after it, as `PlayArrays`.
///
/// `after` is the play to beat: one for all the hands, or one for each. After a pass, a hand leads.
#[pyfunction]
#[pyo3(signature = (hands, after = None, *, rules = None, allow = None, forbid = None, threads = None))]
pub fn plays_batch<'py>(
    hands: &Bound<'py, PyAny>,
    after: Argument<'_, 'py>,
    rules: Argument,
    allow: Argument,
    forbid: Argument,
    threads: Option<isize>,
) -> PyResult<Bound<'py, PyAny>> {
    let (py, rules) = (hands.py(), rules::read(rules, allow, forbid)?);
    let turns = Turns::read(hands, after, threads)?;
    let read = turns.reader(rules);
    let parts = turns.batch.collect(py, |rows| {
        let mut columns = PlayColumns::default();
        for (hand, table) in read(rows)? {
            columns.push(&library::hints(hand, table, rules));
        }
        Ok(columns)
    })?;
    let columns = (
        offsets(py, parts.iter().flat_map(|part| &part.lengths).copied()),
        join(py, &parts, &[RANKS], |part| part.cards.as_flattened())?,
        join(py, &parts, &[], |part| &part.kind)?,
        join(py, &parts, &[], |part| &part.rank)?,
        join(py, &parts, &[], |part| &part.left)?,
    );
    find_class(py, "PlayArrays")?.call1(columns)
}
