//! A short way through `riichi.score`, for programs that ask about one win at a time.
//!
//! Scoring takes a small part of the time that it takes to read twenty keywords in the general way
//! and to work out the reasons for a score. So plain arguments are read directly, and the reasons
//! wait until something beyond the four numbers is wanted.

use paixing_api::{
    Question, Watch,
    riichi::{Brief, Score, ScoreAnswer, ScoreRecord},
};
use pyo3::{
    prelude::*,
    types::{PyBool, PyDict, PyInt, PyString, PyTuple},
};

use serde::Serialize;

use crate::answer::lazily_after;

/// Wraps the generated `riichi.score`, and leaves to it every call that is unusual or refused.
#[pyclass(frozen, dict, module = "paixing._native")]
pub struct QuickScore(Py<PyAny>);

#[pymethods]
impl QuickScore {
    #[new]
    fn new(general: Py<PyAny>) -> QuickScore {
        QuickScore(general)
    }

    #[pyo3(signature = (*args, **kwargs))]
    fn __call__<'py>(
        &self,
        args: &Bound<'py, PyTuple>,
        kwargs: Option<&Bound<'py, PyDict>>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let Some((head, answer)) = plain_win(args, kwargs) else {
            return self.0.bind(args.py()).call(args, kwargs);
        };
        lazily_after(args.py(), &head, move || ScoreRecord::from(answer.clone()))
    }

    /// It is pickled by name, as a function is.
    fn __reduce__(&self) -> &'static str {
        "score"
    }
}

/// The fields that a [`ScoreRecord`] begins with.
#[derive(Serialize)]
#[serde(rename = "RiichiScore")]
struct Head {
    han: Option<u8>,
    fu: Option<u8>,
    yakuman: u8,
    points: u32,
}

/// The answer, if the arguments are all strings, bools and ints that make a win.
fn plain_win(args: &Bound<PyTuple>, kwargs: Option<&Bound<PyDict>>) -> Option<(Head, ScoreAnswer)> {
    let (mut question, mut hand) = (Score::default(), None);
    for (place, value) in args.iter().enumerate() {
        match place {
            0 => hand = Some(value),
            1 => set_option(&mut question, "win", &value)?,
            _ => return None,
        }
    }
    for (key, value) in kwargs.into_iter().flatten() {
        match text(&key)? {
            "hand" if args.is_empty() => hand = Some(value),
            "win" if args.len() > 1 => return None,
            key => set_option(&mut question, key, &value)?,
        }
    }
    let options = question.check().ok()?;
    let brief = Score::brief(&options, text(&hand?)?, &mut Watch::default()).ok()?;
    let Brief::Won(win) = &brief else {
        return None;
    };
    let head = Head {
        han: Some(win.score.han()).filter(|&han| han > 0),
        fu: Some(win.score.fu()).filter(|&fu| fu > 0),
        yakuman: win.score.yakuman(),
        points: win.score.points(),
    };
    Some((head, ScoreAnswer { options, brief }))
}

#[inline]
fn text<'a>(value: &'a Bound<PyAny>) -> Option<&'a str> {
    value.cast_exact::<PyString>().ok()?.to_str().ok()
}

fn set_option(question: &mut Score, key: &str, value: &Bound<PyAny>) -> Option<()> {
    let flag = || Some(value.cast_exact::<PyBool>().ok()?.is_true());
    let number = || value.cast_exact::<PyInt>().ok()?.extract::<u8>().ok();
    let copy_to = |option: &mut String| {
        if !value.is_none() {
            text(value)?.clone_into(option);
        }
        Some(())
    };
    let names = || Some(vec![text(value)?.to_owned()]);
    let situation = &mut question.situation;
    match key {
        "win" => copy_to(&mut question.win.0)?,
        "melds" => copy_to(&mut question.melds.0)?,
        "seat" => copy_to(&mut situation.seat.0)?,
        "round" => copy_to(&mut situation.round.0)?,
        "indicators" => copy_to(&mut situation.indicators.0)?,
        "ura" => copy_to(&mut situation.ura.0)?,
        "norths" => situation.norths = number()?,
        "tsumo" => situation.tsumo = flag()?,
        "riichi" => situation.riichi = flag()?,
        "double_riichi" => situation.double_riichi = flag()?,
        "ippatsu" => situation.ippatsu = flag()?,
        "chankan" => situation.chankan = flag()?,
        "rinshan" => situation.rinshan = flag()?,
        "last" => situation.last = flag()?,
        "first" => situation.first = flag()?,
        "flags" => situation.flags = names()?,
        "players" => question.players = number()?.try_into().ok()?,
        "honba" => question.honba = number()?,
        "sticks" => question.sticks = number()?,
        "rules" => question.rules.rules = Some(text(value)?.parse().ok()?),
        "allow" => question.rules.allow = names()?,
        "forbid" => question.rules.forbid = names()?,
        _ => return None,
    }
    Some(())
}
