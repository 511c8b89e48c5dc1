//! A module as Python: a frozen dataclass for each record, and a typed function for each question.

use paixing_api::{Field, Kind, Notation, doudizhu::PLAYER_QUESTIONS};
use serde_json::Value;

use crate::model::{Function, Member, Module, Record, Type};

const IMPORTS: &str = "\
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any, Literal

from .._base import Record, adopt
from .._native import Rules, ask, with_weights
from .._types import Hand, Log, Names, Weights
";

pub fn module(module: &Module) -> String {
    let mut text = format!("\n{IMPORTS}");
    for (home, name) in &module.imports {
        text += &format!("from .{home} import {name}\n");
    }
    let records = module.records.iter().map(|record| &*record.name);
    let names: Vec<_> = records
        .chain(module.functions.iter().map(|function| function.name))
        .collect();
    let list = |quote: &str| {
        let line = |name| format!("    {quote}{name}{quote},\n");
        String::from_iter(names.iter().map(line))
    };
    text += &format!("\n__all__: list[str] = [\n{}]\n", list("\""));
    for one in &module.records {
        text += &record(one, &module.records);
    }
    text.extend(module.functions.iter().map(function));
    text + &format!(
        "\n\nadopt(\n    \"paixing.{}\",\n{})\n",
        module.name,
        list("")
    )
}

/// A summary, and a paragraph for each of some names.
fn docstring<'a>(summary: &str, names: impl Iterator<Item = (&'a str, &'a str)>) -> String {
    let wrap = |text: &str, hanging| {
        let options = textwrap::Options::new(100).initial_indent("    ");
        textwrap::fill(text, options.subsequent_indent(hanging)) + "\n"
    };
    let names = names.map(|(name, doc)| wrap(&format!("{}: {doc}", attribute(name)), "        "));
    let summary = wrap(&format!("\"\"\"{}.", summary.trim_end_matches('.')), "    ");
    format!("{summary}\n{}    \"\"\"\n", String::from_iter(names))
}

fn attribute(key: &str) -> String {
    key.replace('-', "_")
}

fn record(record: &Record, all: &[Record]) -> String {
    let (name, base) = (&record.name, record.extends.as_deref().unwrap_or("Record"));
    let docs = record
        .members
        .iter()
        .map(|member| (&*member.key, &*member.doc));
    let mut text = format!("\n\n@dataclass(frozen=True, repr=False)\nclass {name}({base}):\n");
    text += &(docstring(&record.doc, docs) + "\n");

    let inherited = all
        .iter()
        .filter(|other| other.name == base)
        .flat_map(|base| &base.members);
    let is_own = |member: &&Member| inherited.clone().all(|other| other.key != member.key);
    let mut own: Vec<_> = record.members.iter().filter(is_own).collect();
    // A dataclass has its defaults last.
    own.sort_by_key(|member| member.is_optional);
    text.extend(own.into_iter().map(member));

    if let Some(truth) = &record.truth {
        text += &format!("\n    def __bool__(self) -> bool:\n        return self.{truth}\n");
    }
    let items = record
        .members
        .iter()
        .find(|member| Some(&member.key) == record.items.as_ref());
    if let Some(Member {
        key,
        type_: Type::List(item),
        ..
    }) = items
    {
        let item = annotation(item);
        text += &format!(
            "
    def __iter__(self) -> Iterator[{item}]:
        return iter(self.{key})

    def __len__(self) -> int:
        return len(self.{key})

    def __getitem__(self, place: int) -> {item}:
        return self.{key}[place]
"
        );
    }
    text
}

fn member(member: &Member) -> String {
    let key = &member.key;
    let name = attribute(&member.key);
    let type_ = annotation(&member.type_);
    match member.type_ {
        _ if name != *key => {
            format!("    {name}: {type_} = field(metadata={{\"key\": \"{key}\"}})\n")
        }
        _ if !member.is_optional => format!("    {name}: {type_}\n"),
        Type::Bool => format!("    {name}: bool = False\n"),
        Type::Nullable(_) => format!("    {name}: {type_} = None\n"),
        _ => format!("    {name}: {type_} | None = None\n"),
    }
}

fn annotation(type_: &Type) -> String {
    match type_ {
        Type::Any => "Any".into(),
        Type::Bool => "bool".into(),
        Type::Integer | Type::WideInteger => "int".into(),
        Type::Number => "float".into(),
        Type::Text => "str".into(),
        Type::OneOf(values) => literal(values.iter()),
        Type::List(inner) => format!("list[{}]", annotation(inner)),
        Type::Map(inner) => format!("dict[str, {}]", annotation(inner)),
        Type::Nullable(inner) => format!("{} | None", annotation(inner)),
        Type::Record(name) => name.clone(),
    }
}

fn literal<'a>(values: impl Iterator<Item = &'a Value>) -> String {
    format!(
        "Literal[{}]",
        Vec::from_iter(values.map(Value::to_string)).join(", ")
    )
}

fn function(function: &Function) -> String {
    let (question, description) = (function.question, function.description);
    let (name, answer) = (function.name, &function.answer);
    let (argument, options) = description.argument_and_options();
    let (positional, keywords): (Vec<_>, Vec<_>) = options
        .iter()
        .partition(|option| function.positional.contains(&&*option.key));
    let searches = description.field("time_limit").is_some();
    let has_weights = PLAYER_QUESTIONS.contains(&question);

    let default = if function.argument.is_required {
        ""
    } else {
        " = \"\""
    };
    let parameter = |option| parameter(option, question);
    let type_ = accepted(argument, question);
    let mut parameters = vec![format!("{}: {type_}{default}", argument.key)];
    parameters.extend(positional.into_iter().map(parameter));
    parameters.extend((!keywords.is_empty()).then(|| "*".into()));
    parameters.extend(keywords.into_iter().map(parameter));
    parameters.extend(has_weights.then(|| "weights: Weights | None = None".into()));
    parameters.extend(searches.then(|| "progress: Callable[[int], object] | None = None".into()));
    let parameters = String::from_iter(parameters.iter().map(|one| format!("    {one},\n")));

    let progress = (
        "progress",
        "Called about 20 times a second with the number of positions searched",
    );
    let weights = (
        "weights",
        "A weights file's path or bytes, or a `Network`, to use in place of the built-in one",
    );
    let docs = description
        .fields
        .iter()
        .map(|field| (&*field.key, &*field.help));
    let docs = docs.chain(has_weights.then_some(weights));
    let docstring = docstring(function.about, docs.chain(searches.then_some(progress)));
    let entry = |Field { key, .. }: &Field| format!("        \"{key}\": {key},\n");
    let entries = String::from_iter(description.fields.iter().map(entry));
    let progress = if searches { ", progress" } else { "" };
    let mut call = format!("ask(\"{question}\", request{progress})");
    if has_weights {
        call = format!("with_weights(weights, lambda: {call})");
    }
    format!(
        "

def {name}(
{parameters}) -> {answer}:
{docstring}    request = {{
{entries}    }}
    answer: {answer} = {call}
    return answer
"
    )
}

fn parameter(option: &Field, question: &str) -> String {
    let (key, accepted) = (&option.key, accepted(option, question));
    match &option.default {
        Value::Bool(flag) => format!("{key}: bool = {}", if *flag { "True" } else { "False" }),
        // `None` lifts the limit.
        seconds if key == "time_limit" => format!("{key}: {accepted} | None = {seconds}"),
        value if value.is_number() || value.as_str().is_some_and(|text| !text.is_empty()) => {
            format!("{key}: {accepted} = {value}")
        }
        _ => format!("{key}: {accepted} | None = None"),
    }
}

fn accepted(field: &Field, question: &str) -> String {
    match &field.kind {
        _ if field.key == "rules" && question.starts_with("doudizhu.") => "str | Rules".into(),
        Kind::Flag => "bool".into(),
        Kind::Choice(choices) if choices[0].0.is_string() => {
            literal(choices.iter().map(|(value, _)| value))
        }
        Kind::Integer | Kind::Choice(_) => "int".into(),
        Kind::Integers => "Iterable[int]".into(),
        Kind::IntegerLists => "Iterable[Iterable[int]]".into(),
        Kind::Number => "float".into(),
        Kind::Names(_) => "Names".into(),
        Kind::Text(Notation::Hands | Notation::Turns) => "str | Iterable[Hand]".into(),
        Kind::Text(Notation::River) => "str | Iterable[str]".into(),
        Kind::Text(Notation::Wind) => "str".into(),
        Kind::Text(Notation::Log) => "Log".into(),
        Kind::Text(_) => "Hand".into(),
    }
}
