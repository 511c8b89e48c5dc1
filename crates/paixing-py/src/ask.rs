//! Asks the library any question, in the JSON that the command's batches take and give.

use std::{
    ops::ControlFlow,
    time::{Duration, Instant},
};

use paixing::{
    doudizhu::{
        Classify, Plays, Split,
        endgame::{Endgame, Setup},
    },
    mahjong::{Best, Score, analysis::Analyze},
    question::{JsonReader, Question},
};
use pyo3::prelude::*;

use crate::{
    error::{bad_option, refuse},
    watch::Watch,
};

/// The JSON answer to a JSON request. A long search calls `progress` now and then.
#[pyfunction]
#[pyo3(signature = (question, request, progress = None))]
pub fn ask(
    py: Python,
    question: &str,
    request: &str,
    progress: Option<Py<PyAny>>,
) -> PyResult<String> {
    let progress = progress.as_ref();
    py.detach(|| match question {
        "split" => answer::<Split>(request, progress, no_limit),
        "plays" => answer::<Plays>(request, progress, no_limit),
        "classify" => answer::<Classify>(request, progress, no_limit),
        "endgame" => answer::<Endgame>(request, progress, Setup::time_limit),
        "best" => answer::<Best>(request, progress, no_limit),
        "score" => answer::<Score>(request, progress, no_limit),
        "analyze" => answer::<Analyze>(request, progress, no_limit),
        _ => Err(bad_option("question", question, "split, plays, …")),
    })
}

fn no_limit<Checked>(_: &Checked) -> Duration {
    Duration::MAX
}

fn answer<Q: Question>(
    request: &str,
    progress: Option<&Py<PyAny>>,
    time_limit: fn(&Q::Checked) -> Duration,
) -> PyResult<String> {
    let (question, argument) = JsonReader::new(&Q::default())
        .read(request)
        .map_err(refuse)?;
    let options = question.check().map_err(refuse)?;

    let (start, time_limit) = (Instant::now(), time_limit(&options));
    let (mut watch, mut raised) = (Watch::default(), Ok(()));
    let mut go_on = |positions: u64| {
        if raised.is_ok() {
            raised = watch.check_and(|py| {
                progress.map_or(Ok(()), |progress| {
                    progress.call1(py, (positions,)).map(drop)
                })
            });
        }
        match raised.is_ok() && start.elapsed() < time_limit {
            true => ControlFlow::Continue(()),
            false => ControlFlow::Break(()),
        }
    };
    let mut json = Vec::with_capacity(1024);
    let outcome = Q::answer_in_json(&options, &argument, &mut go_on, &mut json);
    raised?;
    outcome.map_err(refuse)?;
    Ok(String::from_utf8(json).expect("JSON is UTF-8"))
}
