//! Riichi logs, many at a time.

mod columns;
pub mod source;

use std::convert::Infallible;

use paixing::Explain;
use paixing_api::{
    Error, Question,
    riichi::{Replay, ReplayRecord},
};
use pyo3::{prelude::*, types::PyDict};

use crate::{
    answer::lazily,
    batch::Threads,
    error::{bad_option, lang, refuse},
    input::Argument,
    riichi::rules::rule_options,
};
use columns::{Columns, OTHER_ACTIONS};
use source::Source;

/// What `work` makes of each log's number and text, on every core. A bad log costs only itself.
fn each_log<R: Send>(
    logs: &Bound<PyAny>,
    threads: Option<isize>,
    work: impl Fn(usize, &str) -> Result<R, Error> + Sync,
) -> PyResult<Vec<Result<R, Error>>> {
    let (py, threads) = (logs.py(), Threads::new(threads)?);
    let sources: Vec<Source> = if Source::is_one(logs) {
        vec![Source::Text(Source::new(logs)?.text_or_raise(py)?)]
    } else {
        (logs.try_iter()?.map(|log| Source::new(&log?))).collect::<PyResult<_>>()?
    };
    let one = |(number, source): (usize, Source)| {
        Ok::<_, Infallible>(source.text().and_then(|text| work(number, &text)))
    };
    let Ok(outcomes) = threads.map(py, sources.into_iter().enumerate(), one)?;
    Ok(outcomes)
}

/// Replays many logs on every core. For each it gives what `replay` would, or the ValueError that
/// says why it cannot be read.
#[pyfunction]
#[pyo3(signature = (logs, *, rules = None, allow = None, forbid = None, threads = None))]
pub fn replay_batch<'py>(
    logs: &Bound<'py, PyAny>,
    rules: Option<&str>,
    allow: Argument,
    forbid: Argument,
    threads: Option<isize>,
) -> PyResult<Vec<Bound<'py, PyAny>>> {
    let (py, rules) = (logs.py(), rule_options(rules, allow, forbid)?);
    let question = Replay { to: None, rules };
    let replay = |_, text: &str| question.ask(text).map(ReplayRecord::from);
    let answer = |outcome: Result<_, Error>| match outcome {
        Ok(record) => lazily(py, record),
        Err(error) => Ok(refuse(error).into_value(py).into_bound(py).into_any()),
    };
    each_log(logs, threads, replay)?
        .into_iter()
        .map(answer)
        .collect()
}

/// The fields of `riichi.Decisions`.
#[pyfunction]
pub fn decision_arrays<'py>(
    logs: &Bound<'py, PyAny>,
    seat: Option<isize>,
    rules: Option<&str>,
    allow: Argument,
    forbid: Argument,
    threads: Option<isize>,
) -> PyResult<Bound<'py, PyDict>> {
    if let Some(seat) = seat.filter(|seat| !(0..4).contains(seat)) {
        return Err(bad_option("seat", seat, "None, 0, 1, 2, 3"));
    }
    let (py, rules) = (logs.py(), rule_options(rules, allow, forbid)?);
    let rows = |game, text: &str| {
        let mut columns = Columns::default();
        rules.read_log(text)?.decisions(|decision| {
            if seat.is_none_or(|seat| seat == decision.seat.index() as isize) {
                columns.push(game, &decision);
            }
        });
        Ok(columns)
    };
    let (mut parts, errors) = (Vec::new(), PyDict::new(py));
    for (game, outcome) in each_log(logs, threads, rows)?.into_iter().enumerate() {
        match outcome {
            Ok(columns) => parts.push(columns),
            Err(error) if Source::is_one(logs) => return Err(refuse(error)),
            Err(error) => errors.set_item(game, error.explain(lang()))?,
        }
    }
    let arrays = Columns::join(py, &parts)?;
    arrays.set_item("errors", errors)?;
    Ok(arrays)
}

/// The names of the actions that are no discard.
#[pyfunction]
pub fn action_names() -> &'static [&'static str] {
    &OTHER_ACTIONS
}
