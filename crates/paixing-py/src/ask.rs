//! Asks any question in the table, with Python's forms of its options.

use std::{borrow::Cow, fmt::Display, ops::ControlFlow};

use paixing::{
    doudizhu::{Cards, Claim},
    mahjong::Tiles,
};
use paixing_api::{
    Description, Field, Fields, Kind, Notation, Question, Watch,
    doudizhu::{RuleOptions, with_network},
    find, for_each_question,
};
use pyo3::{
    prelude::*,
    types::{PyList, PyString, PyTuple},
};
use serde_json::Value;

use crate::{
    answer::lazily,
    doudizhu::{network, rules::PyRules},
    error::{bad_option, refuse, wrong_type},
    input::{Argument, Given, Item, joined, strings},
    replay::source::Source,
    signals::Signals,
};

/// The arguments of [`ask`].
struct Request<'a, 'py> {
    argument: &'a Bound<'py, PyAny>,
    options: &'a Bound<'py, PyTuple>,
    progress: Option<Py<PyAny>>,
    weights: Argument<'a, 'py>,
}

type Answerer = for<'py> fn(Request<'_, 'py>) -> PyResult<Bound<'py, PyAny>>;

/// The record that answers a question. `options` has a value or None for each that it takes, in
/// order. A long search calls `progress` now and then.
#[pyfunction]
#[pyo3(signature = (question, argument, options, progress = None, weights = None))]
pub fn ask<'py>(
    question: &str,
    argument: &Bound<'py, PyAny>,
    options: &Bound<'py, PyTuple>,
    progress: Option<Py<PyAny>>,
    weights: Argument<'_, 'py>,
) -> PyResult<Bound<'py, PyAny>> {
    let answerers = const { &for_each_question!(answerer) };
    find(answerers, question).map_err(refuse)?(Request {
        argument,
        options,
        progress,
        weights,
    })
}

const fn answerer<Q: Question<Record: Send + Sync>>() -> Answerer {
    |request| {
        let py = request.argument.py();
        let argument = text(Q::ARGUMENT.notation, request.argument)?;
        let (_, options) = Description::of::<Q>().argument_and_options();
        let question: Q = (fields(options, request.options)?.to_options()).map_err(refuse)?;
        let network = request.weights.map(network::read).transpose()?;
        let (mut signals, mut raised, progress) = (None, Ok(()), request.progress);
        let mut report = |positions: u64| {
            let tell = |py: Python| {
                (progress.iter()).try_for_each(|tell| tell.call1(py, (positions,)).map(drop))
            };
            if raised.is_ok() {
                raised = signals.get_or_insert_with(Signals::default).check_and(tell);
            }
            if raised.is_ok() {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            }
        };
        let record = py.detach(|| {
            let answer = || Q::answer(&question.check()?, &argument, &mut Watch::new(&mut report));
            with_network(network, answer).map(Q::Record::from)
        });
        raised?;
        lazily(py, record.map_err(refuse)?)
    }
}

/// The options that are not at their defaults.
fn fields(options: &'static [Field], objects: &Bound<PyTuple>) -> PyResult<Fields<'static>> {
    let mut entries = Vec::new();
    for (option, object) in options.iter().zip(objects.iter_borrowed()) {
        if object.is_none() {
            continue;
        }
        if let Ok(rules) = object.cast_exact::<PyRules>()
            && option.key == "rules"
        {
            let RuleOptions {
                rules,
                allow,
                forbid,
            } = rules.get().0.into();
            entries.push(("rules", rules.map(|preset| preset.name()).into()));
            let changes = [("allow", allow), ("forbid", forbid)].into_iter();
            let changes = changes.filter(|(_, names)| !names.is_empty());
            entries.extend(changes.map(|(key, names)| (key, names.into())));
            continue;
        }
        let value = value(&option.key, &option.kind, &object)?;
        if value != option.default {
            entries.push((&option.key, value));
        }
    }
    Ok(Fields::from_iter(entries))
}

fn value(key: &'static str, kind: &Kind, object: &Bound<PyAny>) -> PyResult<Value> {
    let each = |kind| -> PyResult<Value> {
        let items = object.try_iter()?;
        items.map(|item| value(key, kind, &item?)).collect()
    };
    let number = || {
        let number: f64 = object.extract()?;
        let finite = serde_json::Number::from_f64(number).map(Value::Number);
        finite.ok_or_else(|| bad_option(key, number, "a finite number"))
    };
    Ok(match kind {
        Kind::Flag => object.is_truthy()?.into(),
        _ if object.is_instance_of::<PyString>() => object.extract::<String>()?.into(),
        Kind::Integer | Kind::Choice(_) => match object.extract::<u64>() {
            Ok(whole) => whole.into(),
            Err(_) => number()?,
        },
        Kind::Number => number()?,
        Kind::Integers => each(&Kind::Integer)?,
        Kind::IntegerLists => each(&Kind::Integers)?,
        Kind::Names(_) => strings(Some(object))?.into(),
        Kind::Text(Notation::Turns) => each(&Kind::Text(Notation::Turn))?,
        Kind::Text(notation) => text(*notation, object)?.into(),
    })
}

/// Something in any of its forms, as text. Text is passed on as it is, since it may have suits or
/// red fives.
fn text<'a>(notation: Notation, object: &'a Bound<PyAny>) -> PyResult<Cow<'a, str>> {
    if let Ok(text) = object.cast::<PyString>()
        && notation != Notation::Log
    {
        return text.to_str().map(Cow::Borrowed);
    }
    let each = |notation_of_each| {
        let one =
            |item: PyResult<Bound<PyAny>>| text(notation_of_each, &item?).map(Cow::into_owned);
        let texts: PyResult<Vec<_>> = object.try_iter()?.map(one).collect();
        PyResult::Ok(texts?.join(notation.joiner()))
    };
    Ok(Cow::Owned(match notation {
        Notation::Cards => written::<Cards>(object)?,
        Notation::Turn => written::<Claim>(object)?,
        Notation::Tiles => written::<Tiles>(object)?,
        Notation::Hands => each(Notation::Cards)?,
        Notation::Turns => each(Notation::Turn)?,
        Notation::Melds | Notation::River => strings(Some(object))?.join(" "),
        Notation::Log => Source::new(object)?.text_or_raise(object.py())?,
        Notation::Wind => return Err(wrong_type("str", object.get_type().name()?)),
    }))
}

/// The text of cards or tiles that are given in another form.
fn written<T: Item + Display>(object: &Bound<PyAny>) -> PyResult<String> {
    let is_list = object.is_instance_of::<PyList>() || object.is_instance_of::<PyTuple>();
    let is_name = |item: Bound<PyAny>| item.is_instance_of::<PyString>();
    if is_list && object.is_truthy()? && object.get_item(0).is_ok_and(is_name) {
        return joined(object);
    }
    let item = if object.is_none() {
        T::from_none()
    } else {
        Given::read_one(Some(object))
    };
    Ok(item?.to_string())
}
