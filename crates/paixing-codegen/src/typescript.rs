//! A module as TypeScript: an interface for each record, and a typed function for each question.

use paixing_api::{Field, Kind};
use serde_json::Value;

use crate::model::{Function, Member, Module, Record, Type};

pub fn module(module: &Module) -> String {
    let mut text = String::from("\n");
    if !module.functions.is_empty() {
        text += "import { ask, type Caller } from \"../ask.js\";\n";
    }
    for (home, name) in &module.imports {
        text += &format!("import type {{ {name} }} from \"./{home}.js\";\n");
    }
    text.extend(module.records.iter().map(record));
    text.extend(module.functions.iter().map(function));
    text
}

fn comment(doc: &str, indent: &str) -> String {
    format!("{indent}/** {}. */\n", doc.trim_end_matches('.'))
}

fn record(record: &Record) -> String {
    let (name, doc) = (&record.name, comment(&record.doc, ""));
    let members = String::from_iter(record.members.iter().map(member));
    format!("\n{doc}export interface {name} {{\n{members}}}\n")
}

fn member(member: &Member) -> String {
    let (key, doc) = (&member.key, comment(&member.doc, "  "));
    let quote = if key.contains('-') { "\"" } else { "" };
    let mark = if member.is_optional { "?" } else { "" };
    let type_ = annotation(&member.type_);
    format!("{doc}  {quote}{key}{quote}{mark}: {type_};\n")
}

fn annotation(type_: &Type) -> String {
    match type_ {
        Type::Any => "unknown".into(),
        Type::Bool => "boolean".into(),
        Type::Integer | Type::Number => "number".into(),
        Type::WideInteger => "bigint".into(),
        Type::Text => "string".into(),
        Type::OneOf(values) => union(values.iter()),
        Type::List(inner) => format!("Array<{}>", annotation(inner)),
        Type::Map(inner) => format!("Record<string, {}>", annotation(inner)),
        Type::Nullable(inner) => format!("{} | null", annotation(inner)),
        Type::Record(name) => name.clone(),
    }
}

fn union<'a>(values: impl Iterator<Item = &'a Value>) -> String {
    Vec::from_iter(values.map(Value::to_string)).join(" | ")
}

fn function(function: &Function) -> String {
    let Function {
        question,
        name,
        description,
        default,
        answer,
        ..
    } = function;
    let (argument, options) = description.argument_and_options();
    let option = |field: &Field| {
        let (key, doc) = (&field.key, comment(&field.help, "  "));
        format!("{doc}  {key}?: {} | null;\n", accepted(field))
    };
    let members = String::from_iter(options.iter().map(option));
    let options = format!("{}{}Options", name[..1].to_uppercase(), &name[1..]);
    let (key, type_) = (&argument.key, accepted(argument));
    let about = comment(function.about, "");
    format!(
        "
/** The options of {{@link {name}}}. */
export interface {options} extends Caller {{
{members}}}

{about}export function {name}({key}: {type_}{default}, options: {options} = {{}}): {answer} {{
  return ask(\"{question}\", {{ ...options, {key} }});
}}
"
    )
}

fn accepted(field: &Field) -> String {
    match &field.kind {
        Kind::Flag => "boolean".into(),
        Kind::Integer | Kind::Number => "number".into(),
        Kind::Integers => "readonly number[]".into(),
        Kind::IntegerLists => "ReadonlyArray<readonly number[]>".into(),
        Kind::Choice(choices) => union(choices.iter().map(|(value, _)| value)),
        Kind::Names(_) | Kind::Text(_) => "string | readonly string[]".into(),
    }
}
