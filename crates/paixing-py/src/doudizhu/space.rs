//! Legal actions in a framework's own numbering.

use numpy::PyArray1;
use paixing::doudizhu::{Cards, Claim, Play, Rules, fewest_plays, for_each_play};
use pyo3::{prelude::*, types::PyTuple};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::{
    action::table,
    plays::Turns,
    rules::{self, PyRules},
};
use crate::{
    answer::find_class,
    array::{Output, join, offsets},
    batch::{Batch, Threads},
    input::{Argument, Given, Item},
};

/// There is nearly always one, and holding it in place spares a cache miss for each play.
type Ids = SmallVec<[u32; 2]>;

/// An entry of a framework's list. `None` holds the place of any other id, as OpenSpiel's bids do.
impl Item for Option<Claim> {
    const WIDTHS: &[usize] = Claim::WIDTHS;

    fn from_text(text: &str) -> PyResult<Self> {
        if text.starts_with("Bid ") {
            Ok(None)
        } else {
            Claim::from_text(text).map(Some)
        }
    }

    fn from_row(row: &[u8]) -> PyResult<Self> {
        Claim::from_row(row).map(Some)
    }

    fn from_vector(numbers: &[u8]) -> PyResult<Self> {
        Claim::from_vector(numbers).map(Some)
    }

    fn from_none() -> PyResult<Self> {
        Ok(None)
    }
}

/// A framework's numbering of actions: the id of each is its place in `actions`.
///
/// An entry is a play in any form, a pass ("pass" or []), or None for an id that is neither, such
/// as a bid. Legal plays that the list lacks are left out of every answer.
#[pyclass(module = "paixing.doudizhu", frozen, eq)]
#[derive(PartialEq)]
pub struct ActionSpace {
    actions: Vec<Option<Claim>>,
    rules: Rules,
    /// The ids that stand for each reading.
    ids: FxHashMap<Play, Ids>,
    passes: Ids,
}

#[pymethods]
impl ActionSpace {
    #[new]
    #[pyo3(signature = (actions, rules = None, *, allow = None, forbid = None))]
    fn new(
        actions: &Bound<PyAny>,
        rules: Argument,
        allow: Argument,
        forbid: Argument,
    ) -> PyResult<Self> {
        let (py, rules) = (actions.py(), rules::read(rules, allow, forbid)?);
        // An entry that is no play means that the preset is the wrong one. One that the caller
        // has forbidden on top of it is just never legal.
        let lenient = rules.forbidden().fold(rules, Rules::allow);
        let mut given = Given::<Option<Claim>>::read_many(actions)?;
        let batch = Batch::new(&mut [&mut given], Threads::new(None)?)?;
        let given = given.rows();
        let parts = batch.collect(py, |rows| {
            let read = |&action: &Option<Claim>| {
                let play = action.map(|action| table(action, lenient)).transpose()?;
                let readings = play.flatten().and(action).map(|one| one.readings(lenient));
                Ok((action, readings.unwrap_or_default()))
            };
            (given.get(rows)?.iter().map(read)).collect::<PyResult<Vec<_>>>()
        })?;
        Ok(ActionSpace::index(parts.into_iter().flatten(), rules))
    }

    /// The list, as text.
    #[getter]
    fn actions(&self) -> Vec<Option<String>> {
        let text = |action: &Option<Claim>| action.map(|action| action.to_string());
        self.actions.iter().map(text).collect()
    }

    /// The rules.
    #[getter]
    fn rules(&self) -> PyRules {
        PyRules(self.rules)
    }

    /// The ids of one hand's legal actions, from low to high, as an int64 array.
    ///
    /// With a play to beat in `after`, the pass is among them.
    #[pyo3(signature = (hand, after = None))]
    fn legal_ids<'py>(
        &self,
        hand: &Bound<'py, PyAny>,
        after: Argument,
    ) -> PyResult<Bound<'py, PyArray1<i64>>> {
        let cards = Given::read_one(Some(hand))?;
        let table = table(Given::read_one(after)?, self.rules)?;
        let mut ids = Vec::with_capacity(128);
        self.for_each_legal(cards, table, |id, _| ids.push(i64::from(id)));
        ids.sort_unstable();
        ids.dedup();
        Ok(PyArray1::from_slice(hand.py(), &ids))
    }

    /// A bool for each id that says whether it is legal. A batch gives a row for each hand.
    #[pyo3(signature = (hands, after = None, *, threads = None))]
    fn mask<'py>(
        &self,
        hands: &Bound<'py, PyAny>,
        after: Argument<'_, 'py>,
        threads: Option<isize>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let (py, turns) = (hands.py(), Turns::read(hands, after, threads)?);
        let (batch, read) = (&turns.batch, turns.reader(self.rules));
        let mut answer = Output::zeros(py, &batch.widened(self.actions.len()))?;
        let width = self.actions.len().max(1);
        let outputs = answer.cells().chunks_mut(batch.piece * width);
        batch.fill(py, outputs, |rows, masks| {
            for ((hand, table), mask) in read(rows)?.into_iter().zip(masks.chunks_mut(width)) {
                self.for_each_legal(hand, table, |id, _| mask[id as usize] = true);
            }
            Ok(())
        })?;
        Ok(answer.finish())
    }

    /// The legal ids of every hand, with the fewest plays left after each, as `ActionArrays`.
    #[pyo3(signature = (hands, after = None, *, threads = None))]
    fn legal_batch<'py>(
        &self,
        hands: &Bound<'py, PyAny>,
        after: Argument<'_, 'py>,
        threads: Option<isize>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let (py, turns) = (hands.py(), Turns::read(hands, after, threads)?);
        let read = turns.reader(self.rules);
        let parts = turns.batch.collect(py, |rows| {
            let (mut columns, mut legal) = (ActionColumns::default(), Vec::new());
            for (hand, table) in read(rows)? {
                self.for_each_legal(hand, table, |id, cards| {
                    let rest = hand.checked_sub(cards).expect("a legal play is held");
                    legal.push((i64::from(id), fewest_plays(rest, self.rules) as i8));
                });
                legal.sort_unstable_by_key(|&(id, _)| id);
                legal.dedup();
                columns.lengths.push(legal.len());
                columns.ids_and_left.extend(legal.drain(..));
            }
            Ok(columns)
        })?;
        let columns = (
            offsets(py, parts.iter().flat_map(|part| &part.lengths).copied()),
            join(py, &parts, &[], |part| &part.ids_and_left.0)?,
            join(py, &parts, &[], |part| &part.ids_and_left.1)?,
        );
        find_class(py, "ActionArrays")?.call1(columns)
    }

    fn __len__(&self) -> usize {
        self.actions.len()
    }

    fn __getnewargs__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        (self.actions(), self.rules()).into_pyobject(py)
    }

    fn __repr__(&self) -> String {
        let (size, rules) = (self.actions.len(), self.rules().__repr__());
        format!("ActionSpace(<{size} actions>, {rules})")
    }
}

/// The columns of `ActionArrays` for some hands.
#[derive(Default)]
struct ActionColumns {
    lengths: Vec<usize>,
    ids_and_left: (Vec<i64>, Vec<i8>),
}

impl ActionSpace {
    /// Takes each entry with its readings.
    fn index(entries: impl Iterator<Item = (Option<Claim>, Vec<Play>)>, rules: Rules) -> Self {
        let (mut actions, mut passes) = (Vec::new(), Ids::new());
        let [mut ids, mut named]: [FxHashMap<Play, Ids>; 2] = Default::default();
        for (id, (action, readings)) in (0..).zip(entries) {
            actions.push(action);
            passes.extend(action.is_some_and(Claim::is_pass).then_some(id));
            let map = if action.is_some_and(Claim::is_bare) {
                &mut ids
            } else {
                &mut named
            };
            for play in readings {
                map.entry(play).or_default().push(id);
            }
        }
        // Bare cards stand for those of their readings that have no entry of their own.
        ids.extend(named);
        ActionSpace {
            actions,
            rules,
            ids,
            passes,
        }
    }

    /// Visits each legal id with its cards, once for each reading that it stands for.
    #[inline]
    fn for_each_legal(&self, hand: Cards, table: Option<Play>, mut visit: impl FnMut(u32, Cards)) {
        if table.is_some() {
            self.passes.iter().for_each(|&id| visit(id, Cards::EMPTY));
        }
        for_each_play(hand, table, self.rules, |play| {
            for &id in self.ids.get(&play).into_iter().flatten() {
                visit(id, play.cards());
            }
        });
    }
}
