//! A question's argument and options as data, from which the command's flags, the columns of a
//! sheet and the functions of Python and JavaScript are made.

use std::sync::{PoisonError, RwLock};

use schemars::{JsonSchema, generate::SchemaSettings};
use serde::Deserialize;
use serde_json::{Number, Value};

use crate::{Notation, Question};

/// What there is to know about asking a question.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Description {
    /// Its argument, then its options in the order of their struct.
    pub fields: Vec<Field>,
}

/// An argument or an option.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Field {
    /// Its key in a request.
    pub key: String,
    /// Its doc comment.
    pub help: String,
    /// What the help calls its value, if `schemars(title)` says.
    pub value_name: Option<String>,
    /// What it takes.
    pub kind: Kind,
    /// Its value when it is left out, which may be `null`.
    pub default: Value,
}

/// What a field takes.
#[derive(Clone, Debug, PartialEq)]
pub enum Kind {
    /// True or false.
    Flag,
    /// A whole number, 0 or more.
    Integer,
    /// Whole numbers, as a list or with commas between them.
    Integers,
    /// Several lists of those, as a list or with `/` between them.
    IntegerLists,
    /// Any number.
    Number,
    /// One of these values, each with its help.
    Choice(Vec<(Value, String)>),
    /// Any of these names, as a list or with commas between them.
    Names(Vec<String>),
    /// Cards or tiles.
    Text(Notation),
}

impl Description {
    /// The description of a question. It is worked out once.
    pub fn of<Q: Question>() -> &'static Description {
        static KNOWN: RwLock<Vec<(&str, &Description)>> = RwLock::new(Vec::new());
        let known = KNOWN.read().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, description)) = known.iter().find(|(name, _)| *name == Q::NAME) {
            return description;
        }
        drop(known);
        let mut description = Description::of_options::<Q>();
        let argument = Field {
            key: Q::ARGUMENT.key.to_owned(),
            help: Q::ARGUMENT.help.to_owned(),
            value_name: None,
            kind: Kind::Text(Q::ARGUMENT.notation),
            default: Value::Null,
        };
        description.fields.insert(0, argument);
        let description = &*Box::leak(Box::new(description));
        let mut known = KNOWN.write().unwrap_or_else(PoisonError::into_inner);
        known.push((Q::NAME, description));
        description
    }

    /// The description of a struct of options.
    ///
    /// # Panics
    ///
    /// If an option is of a type that no [`Kind`] stands for.
    pub fn of_options<T: JsonSchema>() -> Description {
        let settings = SchemaSettings::default().with(|settings| settings.inline_subschemas = true);
        let schema = settings
            .into_generator()
            .into_root_schema_for::<T>()
            .to_value();
        let options = schema["properties"].as_object().into_iter().flatten();
        let field = |(key, option): (&String, &Value)| Field {
            key: key.clone(),
            help: text(&option["description"]).replace('\n', " "),
            value_name: option["title"].as_str().map(Into::into),
            kind: Kind::of(option).unwrap_or_else(|| panic!("{key} has no kind: {option}")),
            default: option["default"].clone(),
        };
        Description {
            fields: options.map(field).collect(),
        }
    }

    /// The fields of a question: its argument, and the rest.
    ///
    /// # Panics
    ///
    /// If there are none.
    pub fn argument_and_options(&self) -> (&Field, &[Field]) {
        self.fields
            .split_first()
            .expect("a question has an argument")
    }

    /// The field with this key.
    pub fn field(&self, key: &str) -> Option<&Field> {
        self.fields.iter().find(|field| field.key == key)
    }
}

fn text(value: &Value) -> String {
    value.as_str().unwrap_or_default().to_owned()
}

impl Kind {
    fn of(schema: &Value) -> Option<Kind> {
        if let Ok(notation) = Notation::deserialize(&schema["notation"]) {
            return Some(Kind::Text(notation));
        }
        if let Ok(names) = Vec::deserialize(&schema["names"]) {
            return Some(Kind::Names(names));
        }
        if let Some(choices) = schema["oneOf"].as_array() {
            let choice = |one: &Value| (one["const"].clone(), text(&one["description"]));
            return Some(Kind::Choice(choices.iter().map(choice).collect()));
        }
        // An `Option` puts its type first, and then null.
        match schema["type"].as_str().or(schema["type"][0].as_str()) {
            Some("boolean") => Some(Kind::Flag),
            Some("integer") => Some(Kind::Integer),
            Some("number") => Some(Kind::Number),
            Some("array") => match Kind::of(&schema["items"])? {
                Kind::Integer => Some(Kind::Integers),
                Kind::Integers => Some(Kind::IntegerLists),
                _ => None,
            },
            _ => Kind::of(schema.get("anyOf")?.get(0)?),
        }
    }

    /// The value that a word of the command line, or a cell of a sheet, stands for. `None` if it
    /// is not of this kind.
    pub fn parse(&self, text: &str) -> Option<Value> {
        match self {
            Kind::Flag => match text.to_lowercase().as_str() {
                "true" | "1" => Some(true.into()),
                "false" | "0" => Some(false.into()),
                _ => None,
            },
            // A spreadsheet writes 3 as 3.0 in a column that has gaps.
            Kind::Integer => text
                .strip_suffix(".0")
                .unwrap_or(text)
                .parse::<u64>()
                .ok()
                .map(Into::into),
            Kind::Integers => {
                let inner = text
                    .trim()
                    .strip_prefix('[')
                    .and_then(|rest| rest.strip_suffix(']'));
                let is_gap = |sign: char| sign.is_whitespace() || ",，、;；".contains(sign);
                let words = inner
                    .unwrap_or(text)
                    .split(is_gap)
                    .filter(|word| !word.is_empty());
                words.map(|word| Kind::Integer.parse(word)).collect()
            }
            Kind::IntegerLists if text.starts_with('[') => {
                let lists = serde_json::from_str::<Vec<Vec<u64>>>(text);
                lists.ok().map(Into::into)
            }
            Kind::IntegerLists => text
                .split('/')
                .map(|list| Kind::Integers.parse(list))
                .collect(),
            // JSON has no infinity, so that stays text for the question to refuse.
            Kind::Number => {
                Some(Number::from_f64(text.parse().ok()?).map_or(text.into(), Value::Number))
            }
            Kind::Choice(choices) => {
                let value = Kind::Integer
                    .parse(text)
                    .unwrap_or_else(|| text.to_lowercase().into());
                choices
                    .iter()
                    .any(|(choice, _)| *choice == value)
                    .then_some(value)
            }
            _ if text.starts_with("[\"") => serde_json::from_str(text).ok(),
            Kind::Names(_) | Kind::Text(_) => Some(text.into()),
        }
    }
}

/// Defines a function for `schema_with`, for an option that takes one of some values, each with its
/// help.
macro_rules! choices {
    ($vis:vis fn $name:ident { $($value:expr => $help:literal,)+ }) => {
        $vis fn $name(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
            schemars::json_schema!({ "oneOf": [$({ "const": $value, "description": $help }),+] })
        }
    };
}
pub(crate) use choices;
