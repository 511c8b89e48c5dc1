//! Makes flags of the options that paixing-api describes, and reads them back.

use clap::{
    Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches,
    builder::{PossibleValue, PossibleValuesParser, TypedValueParser},
};
use paixing::Lang;
use paixing_api::{Description, Field, Fields, Kind, Notation, doudizhu::RuleOptions};
use serde_json::Value;

pub fn lang() -> impl TypedValueParser<Value = Lang> {
    let names = [("en", "English"), ("zh", "Simplified Chinese (简体中文)")];
    let names =
        PossibleValuesParser::new(names.map(|(name, help)| PossibleValue::new(name).help(help)));
    names.map(|name| if name == "zh" { Lang::Zh } else { Lang::En })
}

/// What the help calls the value of a field.
pub fn value_name(field: &Field) -> String {
    let by_key = || field.key.to_uppercase();
    field.value_name.clone().unwrap_or_else(by_key)
}

/// Whether the flag may be given several times, to make a list.
fn is_repeated(field: &Field) -> bool {
    matches!(
        field.kind,
        Kind::Names(_) | Kind::IntegerLists | Kind::Text(Notation::Turns)
    )
}

/// The flag for an option. Its values are parsed to JSON, and a bad one is bad usage.
pub fn flag(field: &Field) -> Arg {
    let help = match &field.default {
        Value::String(name) if !name.is_empty() => format!("{} [default: {name}]", field.help),
        Value::Number(number) => format!(
            "{} [default: {}]",
            field.help,
            number.as_f64().unwrap_or_default()
        ),
        _ => field.help.clone(),
    };
    let flag = Arg::new(&field.key)
        .long(field.key.replace('_', "-"))
        .help(help);
    let action = if is_repeated(field) {
        ArgAction::Append
    } else {
        ArgAction::Set
    };
    let valued = flag.clone().action(action).value_name(value_name(field));
    let kind = match &field.kind {
        // The flag is given once for each list.
        Kind::IntegerLists => Kind::Integers,
        kind => kind.clone(),
    };
    let parse = move |text: &str| {
        let wanted = match kind {
            Kind::Integer => "a whole number, 0 or more",
            Kind::Integers => "whole numbers, 0 or more, with commas between them",
            _ => "a number",
        };
        kind.parse(text).ok_or(format!("it takes {wanted}"))
    };
    match &field.kind {
        Kind::Flag => flag.action(ArgAction::SetTrue),
        Kind::Integer | Kind::Integers | Kind::IntegerLists | Kind::Number => {
            valued.allow_negative_numbers(true).value_parser(parse)
        }
        Kind::Choice(choices) => {
            let choice = |(value, help): &(Value, String)| {
                PossibleValue::new(value.as_str().map_or(value.to_string(), Into::into)).help(help)
            };
            let names = PossibleValuesParser::new(choices.iter().map(choice));
            valued.value_parser(names.try_map(move |name| parse(&name)))
        }
        Kind::Names(names) => {
            let names = PossibleValuesParser::new(names).map(Value::from);
            valued.value_delimiter(',').value_parser(names)
        }
        Kind::Text(_) => {
            valued.value_parser(clap::builder::StringValueParser::new().map(Value::from))
        }
    }
}

/// The keys and values of those `options` that were given.
pub fn given<'a>(options: &'a [Field], matches: &ArgMatches) -> Vec<(&'a str, Value)> {
    let entry = |field: &'a Field| {
        let key = field.key.as_str();
        let value = if field.kind == Kind::Flag {
            matches.get_flag(key).then_some(Value::Bool(true))?
        } else if is_repeated(field) {
            matches.get_many::<Value>(key)?.cloned().collect()
        } else {
            matches.get_one::<Value>(key)?.clone()
        };
        Some((key, value))
    };
    options.iter().filter_map(entry).collect()
}

/// The flags that set the rules, for a command that is not a question.
pub struct RuleFlags(pub RuleOptions);

impl Args for RuleFlags {
    fn augment_args(command: Command) -> Command {
        let options = Description::of_options::<RuleOptions>().fields;
        command.args(options.iter().map(flag))
    }

    fn augment_args_for_update(command: Command) -> Command {
        RuleFlags::augment_args(command)
    }
}

impl FromArgMatches for RuleFlags {
    fn from_arg_matches(matches: &ArgMatches) -> Result<RuleFlags, clap::Error> {
        let options = Description::of_options::<RuleOptions>().fields;
        let read = Fields::from_iter(given(&options, matches)).to_options();
        Ok(RuleFlags(read.expect("the parser has checked each value")))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        RuleFlags::from_arg_matches(matches).map(|flags| *self = flags)
    }
}
