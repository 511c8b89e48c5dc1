//! The functions and records of each module, read from the questions' schemas.

use paixing_api::{Description, Question, contest, editor, for_each_question};
use schemars::{JsonSchema, SchemaGenerator, generate::SchemaSettings};
use serde_json::Value;

/// A game's questions, with the records that no earlier module has.
#[derive(Default)]
pub struct Module {
    pub name: &'static str,
    pub functions: Vec<Function>,
    /// Each comes after those that it holds.
    pub records: Vec<Record>,
    /// The earlier modules' records that these hold: the module's name, and the record's.
    pub imports: Vec<(&'static str, String)>,
}

impl Module {
    /// The names of its records, and then those of its functions.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        let functions = self.functions.iter().map(|function| function.name);
        (self.records.iter().map(|record| &*record.name)).chain(functions)
    }
}

pub struct Function {
    /// As in `doudizhu.split`.
    pub question: &'static str,
    pub name: &'static str,
    pub about: &'static str,
    pub description: &'static Description,
    /// What follows the argument in either language: nothing, or its default.
    pub default: &'static str,
    pub positional: &'static [&'static str],
    pub answer: String,
}

pub struct Record {
    pub name: String,
    pub doc: String,
    pub members: Vec<Member>,
    /// What `schemars(extend(…))` says: the record that this one `extends`, the member that is its
    /// `truth`, and the member that holds its `items`.
    pub extends: Option<String>,
    pub truth: Option<String>,
    pub items: Option<String>,
}

pub struct Member {
    pub key: String,
    pub doc: String,
    pub type_: Type,
    /// Whether the JSON may leave it out.
    pub is_optional: bool,
}

#[derive(PartialEq)]
pub enum Type {
    /// Any value of JSON.
    Any,
    Bool,
    Integer,
    /// One that may not fit a double.
    WideInteger,
    Number,
    Text,
    OneOf(Vec<Value>),
    List(Box<Type>),
    Map(Box<Type>),
    Nullable(Box<Type>),
    Record(String),
}

impl Type {
    fn of(schema: &Value) -> Type {
        let inner = |schema| Box::new(Type::of(schema));
        if schema == true {
            return Type::Any;
        }
        if let Some(path) = schema["$ref"].as_str() {
            return Type::Record(path.trim_start_matches("#/$defs/").to_owned());
        }
        if let Some(choices) = schema["oneOf"].as_array() {
            return Type::OneOf(choices.iter().map(|one| one["const"].clone()).collect());
        }
        if schema["anyOf"][1]["type"] == "null" {
            return Type::Nullable(inner(&schema["anyOf"][0]));
        }
        let plain = match schema["type"].as_str().or(schema["type"][0].as_str()) {
            Some("boolean") => Type::Bool,
            Some("integer") if schema["format"] == "uint128" => Type::WideInteger,
            Some("integer") => Type::Integer,
            Some("number") => Type::Number,
            Some("string") => Type::Text,
            Some("array") => Type::List(inner(&schema["items"])),
            Some("object") => Type::Map(inner(&schema["additionalProperties"])),
            _ => panic!("no type stands for {schema}"),
        };
        if schema["type"][1] == "null" {
            Type::Nullable(plain.into())
        } else {
            plain
        }
    }

    fn record(&self) -> Option<&str> {
        match self {
            Type::Record(name) => Some(name),
            Type::List(inner) | Type::Map(inner) | Type::Nullable(inner) => inner.record(),
            _ => None,
        }
    }
}

/// Adds a type to the generator's definitions, and gives its name.
type Definer = fn(&mut SchemaGenerator) -> String;

fn define<T: JsonSchema>(generator: &mut SchemaGenerator) -> String {
    let Type::Record(name) = Type::of(generator.subschema_for::<T>().as_value()) else {
        panic!("an answer is a struct");
    };
    assert_eq!(name, T::schema_name(), "two records have one name");
    name
}

fn function<Q: Question>() -> (Function, Definer) {
    let function = Function {
        question: Q::NAME,
        name: Q::NAME.split_once('.').expect("it is game.question").1,
        about: Q::ABOUT,
        description: Description::of::<Q>(),
        default: if Q::ARGUMENT.is_required {
            ""
        } else {
            " = \"\""
        },
        positional: Q::POSITIONAL,
        answer: Q::Record::schema_name().into(),
    };
    (function, define::<Q::Record>)
}

/// The records that no question gives, each with its module.
const OTHERS: [(&str, Definer); 7] = [
    ("contest", define::<contest::ValidationRecord>),
    ("contest", define::<contest::ReportRecord>),
    ("editor", define::<editor::Form>),
    ("editor", define::<editor::Toggle>),
    ("editor", define::<editor::Board>),
    ("editor", define::<editor::Choice>),
    ("editor", define::<editor::Followed>),
];

pub fn modules() -> Vec<Module> {
    let mut generator = SchemaSettings::default().for_serialize().into_generator();
    // A record may extend one that comes later, so all are defined before any is read.
    let questions = for_each_question!(function).map(|(question, (function, record))| {
        let (game, _) = question.split_once('.').expect("it is game.question");
        (game, record(&mut generator), Some(function))
    });
    let others = OTHERS.map(|(module, record)| (module, record(&mut generator), None));
    let modules = Vec::new();
    let mut model = Model { generator, modules };
    for (module, record, function) in questions.into_iter().chain(others) {
        model.add(module, &record).functions.extend(function);
    }
    model.modules
}

struct Model {
    generator: SchemaGenerator,
    modules: Vec<Module>,
}

impl Model {
    /// Adds a record to the module with this name, which is the last or a new one.
    fn add(&mut self, name: &'static str, record: &str) -> &mut Module {
        if self.modules.last().is_none_or(|last| last.name != name) {
            self.modules.push(Module {
                name,
                ..Module::default()
            });
        }
        self.add_record(record);
        self.current()
    }

    fn current(&mut self) -> &mut Module {
        self.modules.last_mut().expect("one was added")
    }

    fn add_record(&mut self, name: &str) {
        let has_it = |module: &&Module| module.records.iter().any(|record| record.name == name);
        if let Some(home) = self.modules.iter().find(has_it).map(|module| module.name) {
            let (module, import) = (self.current(), (home, name.to_owned()));
            if module.name != home && !module.imports.contains(&import) {
                module.imports.push(import);
            }
            return;
        }
        let record = Record::of(name, &self.generator.definitions()[name]);
        let held = record
            .members
            .iter()
            .filter_map(|member| member.type_.record());
        for other in record.extends.as_deref().into_iter().chain(held) {
            self.add_record(other);
        }
        self.current().records.push(record);
    }
}

impl Record {
    fn of(name: &str, schema: &Value) -> Record {
        let text = |value: &Value| value.as_str().map(|text| text.replace('\n', " "));
        let required = schema["required"].as_array().cloned().unwrap_or_default();
        let properties = schema["properties"].as_object().into_iter().flatten();
        let member = |(key, member): (&String, &Value)| Member {
            key: key.clone(),
            doc: text(&member["description"]).unwrap_or_default(),
            type_: Type::of(member),
            is_optional: !required.contains(&key.as_str().into()),
        };
        Record {
            name: name.to_owned(),
            doc: text(&schema["description"]).unwrap_or_default(),
            members: properties.map(member).collect(),
            extends: text(&schema["extends"]),
            truth: text(&schema["truth"]),
            items: text(&schema["items"]),
        }
    }
}
