//! Asks any question in the table, with Python's forms of its options.

use std::{fmt::Display, ops::ControlFlow};

use paixing::{
    doudizhu::{Cards, Preset},
    mahjong::Tiles,
};
use paixing_api::{
    Description, Fields, Kind, Notation, Question, Watch, doudizhu::RuleOptions, find,
    for_each_question,
};
use pyo3::{
    prelude::*,
    types::{PyDict, PyList, PyString, PyTuple},
};
use serde_json::Value;

use crate::{
    answer::to_python,
    doudizhu::{action::Action, rules},
    error::{bad_option, refuse, wrong_type},
    input::{Given, Item, joined, strings},
    replay::source::Source,
    signals::Signals,
};

type Answerer = for<'py> fn(&Bound<'py, PyDict>, Option<Py<PyAny>>) -> PyResult<Bound<'py, PyAny>>;

/// The record that answers a request. A long search calls `progress` now and then.
#[pyfunction]
#[pyo3(signature = (question, request, progress = None))]
pub fn ask<'py>(
    question: &str,
    request: &Bound<'py, PyDict>,
    progress: Option<Py<PyAny>>,
) -> PyResult<Bound<'py, PyAny>> {
    find(&for_each_question!(answerer), question).map_err(refuse)?(request, progress)
}

fn answerer<Q: Question>() -> Answerer {
    |request, progress| {
        let fields = fields::<Q>(request)?;
        let (mut signals, mut raised) = (None, Ok(()));
        let mut report = |positions: u64| {
            let tell = |py: Python| {
                progress
                    .iter()
                    .try_for_each(|tell| tell.call1(py, (positions,)).map(drop))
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
        let py = request.py();
        let answer = py.detach(|| fields.answer::<Q>(&mut Watch::new(&mut report)));
        raised?;
        to_python(py, &Q::Record::from(answer.map_err(refuse)?))
    }
}

fn fields<Q: Question>(request: &Bound<PyDict>) -> PyResult<Fields<'static>> {
    let (description, has_rules_object) =
        (Description::of::<Q>(), Q::NAME.starts_with("doudizhu."));
    let (mut entries, mut rule_arguments) = (Vec::new(), [None, None, None]);
    // The generated functions list every field, in order.
    for (field, (_, object)) in description.fields.iter().zip(request) {
        let key = field.key.as_str();
        if key == "time_limit" {
            let seconds: Option<f64> = object.extract()?;
            let seconds = seconds.filter(|&seconds| seconds != f64::INFINITY);
            entries.push((key, number(key, seconds.unwrap_or(f64::MAX))?));
        } else if object.is_none() && field.key != description.fields[0].key {
            continue;
        } else if has_rules_object
            && let Some(at) = RULE_KEYS.iter().position(|other| *other == key)
        {
            rule_arguments[at] = Some(object);
        } else {
            entries.push((key, value(key, &field.kind, &object)?));
        }
    }
    // A `Rules` object stands for all three keys.
    if let [preset, allow, forbid] = rule_arguments.each_ref().map(Option::as_ref)
        && preset.or(allow).or(forbid).is_some()
    {
        let options = RuleOptions::from(rules::read(preset, allow, forbid)?);
        let preset = options.rules.map(Preset::name);
        let values = [preset.into(), options.allow.into(), options.forbid.into()];
        entries.extend(RULE_KEYS.into_iter().zip(values));
    }
    Ok(Fields::from_iter(entries))
}

const RULE_KEYS: [&str; 3] = ["rules", "allow", "forbid"];

fn value(key: &'static str, kind: &Kind, object: &Bound<PyAny>) -> PyResult<Value> {
    if let Ok(text) = object.cast::<PyString>()
        && !matches!(kind, Kind::Flag | Kind::Text(Notation::Log))
    {
        return Ok(text.to_str()?.into());
    }
    Ok(match kind {
        Kind::Flag => object.is_truthy()?.into(),
        Kind::Integer | Kind::Choice(_) => match object.extract::<u64>() {
            Ok(whole) => whole.into(),
            Err(_) => number(key, object.extract()?)?,
        },
        Kind::Integers => each(key, &Kind::Integer, object)?,
        Kind::IntegerLists => each(key, &Kind::Integers, object)?,
        Kind::Number => number(key, object.extract()?)?,
        Kind::Names(_) | Kind::Text(Notation::Melds | Notation::River) => {
            strings(Some(object))?.into()
        }
        Kind::Text(Notation::Cards) => text::<Cards>(object)?,
        Kind::Text(Notation::Turn) => text::<Action>(object)?,
        Kind::Text(Notation::Tiles) => text::<Tiles>(object)?,
        Kind::Text(Notation::Wind) => return Err(wrong_type("str", object.get_type().name()?)),
        Kind::Text(Notation::Log) => Source::new(object)?.text_or_raise(object.py())?.into(),
        Kind::Text(Notation::Hands) => each(key, &Kind::Text(Notation::Cards), object)?,
        Kind::Text(Notation::Turns) => each(key, &Kind::Text(Notation::Turn), object)?,
    })
}

fn each(key: &'static str, kind: &Kind, items: &Bound<PyAny>) -> PyResult<Value> {
    items
        .try_iter()?
        .map(|item| value(key, kind, &item?))
        .collect()
}

fn number(key: &'static str, number: f64) -> PyResult<Value> {
    let finite = serde_json::Number::from_f64(number).map(Value::Number);
    finite.ok_or_else(|| bad_option(key, number, "a finite number"))
}

/// Cards or tiles in any form. Text is passed on as it is, since it may have suits or red fives.
fn text<T: Item + Display>(object: &Bound<PyAny>) -> PyResult<Value> {
    if let Ok(text) = object.cast::<PyString>() {
        return Ok(text.to_str()?.into());
    }
    let is_list = object.is_instance_of::<PyList>() || object.is_instance_of::<PyTuple>();
    let is_name = |item: Bound<PyAny>| item.is_instance_of::<PyString>();
    if is_list && object.get_item(0).is_ok_and(is_name) {
        return Ok(joined(object)?.into());
    }
    let item = if object.is_none() {
        T::from_none()
    } else {
        Given::read_one(Some(object))
    };
    Ok(item?.to_string().into())
}
