//! A module as Python: a frozen dataclass for each record, and a typed function for each question.

use std::fmt::Display;

use paixing_api::{
    Description, Field, Kind, Notation,
    doudizhu::{PLAYER_QUESTIONS, RuleOptions},
};
use serde_json::Value;

use crate::model::{Function, Member, Module, Record, Type};

const IMPORTS: &str = "\
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any, Literal

from .._base import Record, adopt, seconds
from .._native import Rules, ask, lazy
from .._types import Hand, Log, Names, Weights
";

pub fn module(module: &Module) -> String {
    let mut text = format!("\n{IMPORTS}");
    for (home, name) in &module.imports {
        text += &format!("from .{home} import {name}\n");
    }
    text += &format!(
        "\n__all__: list[str] = [\n{}]\n",
        lines(module.names(), "\"")
    );
    text.extend(module.records.iter().map(|one| record(one, module)));
    text.extend(module.functions.iter().map(function));
    let (name, members) = (module.name, lines(module.names(), ""));
    text + &format!("\n\nadopt(\n    \"paixing.{name}\",\n{members})\n")
}

/// What a game's public module adds to its `__all__`. Type checkers follow only a literal list.
pub fn exports(module: &Module) -> String {
    let mut names = Vec::from_iter(module.names());
    names.sort_unstable();
    format!("__all__ += [\n{}]\n", lines(names, "\""))
}

/// The items of a list or a call, one to a line.
fn lines(items: impl IntoIterator<Item: Display>, quote: &str) -> String {
    let line = |item| format!("    {quote}{item}{quote},\n");
    items.into_iter().map(line).collect()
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

fn record(record: &Record, module: &Module) -> String {
    let (name, base) = (&record.name, record.extends.as_deref().unwrap_or("Record"));
    let docs = record
        .members
        .iter()
        .map(|member| (&*member.key, &*member.doc));
    let is_answer = module.functions.iter().any(|one| one.answer == *name);
    let lazy = if is_answer { "@lazy\n" } else { "" };
    let mut text =
        format!("\n\n{lazy}@dataclass(frozen=True, repr=False)\nclass {name}({base}):\n");
    text += &(docstring(&record.doc, docs) + "\n");

    let inherited = (module.records.iter())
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
    if let Some(key) = &record.items
        && let Some(items) = record.members.iter().find(|member| member.key == *key)
        && let Type::List(item) = &items.type_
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

/// The option of `Limits` that Python lifts with `None`. A question that has it reports progress.
const TIME_LIMIT: &str = "time_limit";

/// Whether it is the preset of Dou Dizhu's rules, for which Python also takes a `Rules`.
fn takes_rules(field: &Field) -> bool {
    field.kind == Description::of_options::<RuleOptions>().fields[0].kind
}

fn function(function: &Function) -> String {
    let (question, description) = (function.question, function.description);
    let (name, answer) = (function.name, &function.answer);
    let (argument, options) = description.argument_and_options();
    let (positional, keywords): (Vec<_>, Vec<_>) = options
        .iter()
        .partition(|option| function.positional.contains(&&*option.key));

    // The keywords that are Python's own: each one's name, type and help.
    let weights = PLAYER_QUESTIONS.contains(&question).then_some((
        "weights",
        "Weights",
        "A weights file's path or bytes, or a `Network`, to use in place of the built-in one",
    ));
    let progress = description.field(TIME_LIMIT).and(Some((
        "progress",
        "Callable[[int], object]",
        "Called about 20 times a second with the number of positions searched",
    )));
    let own = || weights.into_iter().chain(progress);

    let (key, default) = (&argument.key, function.default);
    let mut parameters = vec![format!("{key}: {}{default}", accepted(argument))];
    parameters.extend(positional.into_iter().map(parameter));
    parameters.extend((!keywords.is_empty()).then(|| "*".into()));
    parameters.extend(keywords.into_iter().map(parameter));
    parameters.extend(own().map(|(name, type_, _)| format!("{name}: {type_} | None = None")));
    let parameters = lines(parameters, "");

    let docs = (description.fields.iter()).map(|field| (&*field.key, &*field.help));
    let docs = docs.chain(own().map(|(name, _, help)| (name, help)));
    let mut body = docstring(function.about, docs);
    if options.iter().any(takes_rules) {
        body += "    if rules is not None or allow is not None or forbid is not None:\n";
        body += "        rules, allow, forbid = Rules(rules, allow, forbid), None, None\n";
    }
    let values = options.iter().map(|option| match &*option.key {
        TIME_LIMIT => format!("    seconds({TIME_LIMIT})"),
        key => format!("    {key}"),
    });
    let values = lines(values, "");
    let own = String::from_iter(own().map(|(name, ..)| format!(", {name}={name}")));
    format!(
        "

def {name}(
{parameters}) -> {answer}:
{body}    options = (
{values}    )
    answer: {answer} = ask(\"{question}\", {key}, options{own})
    return answer
"
    )
}

fn parameter(option: &Field) -> String {
    let (key, accepted) = (&option.key, accepted(option));
    match &option.default {
        Value::Bool(flag) => format!("{key}: bool = {}", if *flag { "True" } else { "False" }),
        seconds if key == TIME_LIMIT => format!("{key}: {accepted} | None = {seconds}"),
        value if value.is_number() || value.as_str().is_some_and(|text| !text.is_empty()) => {
            format!("{key}: {accepted} = {value}")
        }
        _ => format!("{key}: {accepted} | None = None"),
    }
}

fn accepted(field: &Field) -> String {
    match &field.kind {
        _ if takes_rules(field) => "str | Rules".into(),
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
        Kind::Text(Notation::Melds | Notation::River) => "str | Iterable[str]".into(),
        Kind::Text(Notation::Wind) => "str".into(),
        Kind::Text(Notation::Log) => "Log".into(),
        Kind::Text(_) => "Hand".into(),
    }
}
