//! The WebAssembly half of the JavaScript package: JSON in, and JSON out.

mod deal;

use std::{io, ops::ControlFlow};

use paixing::doudizhu::Preset;
use paixing_api::{
    Error, Fields, Question, Watch,
    doudizhu::{Endgame, Plays, RuleOptions, load_network},
    editor::{self, Refusal},
    find, for_each_question,
};
use serde::Serialize;
use serde_json::{Serializer, ser::Formatter};
use wasm_bindgen::prelude::wasm_bindgen;

pub use deal::{deal_cards, deal_tiles};

#[wasm_bindgen]
extern "C" {
    /// The caller's hold on a long search.
    #[wasm_bindgen(typescript_type = "{ proceed(positions: number): boolean }")]
    pub type Watcher;

    #[wasm_bindgen(method)]
    fn proceed(this: &Watcher, positions: f64) -> bool;
}

/// Answers the question with this name.
#[wasm_bindgen]
pub fn ask(name: &str, request: &str, watcher: &Watcher) -> String {
    let progress = &mut |positions| {
        if watcher.proceed(positions as f64) {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        }
    };
    reply(request, |fields| {
        find(&for_each_question!(answerer), name)?(fields, &mut Watch::new(progress))
    })
}

fn answerer<Q: Question>() -> fn(Fields, &mut Watch) -> Result<String, Error> {
    |fields, watch| Ok(to_json(&Q::Record::from(fields.answer::<Q>(watch)?)))
}

/// Loads the Dou Dizhu player's weights file. The reply's answer is null.
#[wasm_bindgen]
pub fn load_weights(file: Vec<u8>) -> String {
    reply("{}", |_| {
        Ok(to_json(&load_network(file).map_err(Error::new)?))
    })
}

/// Makes the call of [`editor`] with this name.
#[wasm_bindgen]
pub fn edit(name: &str, request: &str) -> String {
    let endgame = |fields: Fields| {
        let (question, hands) = fields.into_question::<Endgame>()?;
        question.check()?.position(&hands)
    };
    reply(request, |fields| {
        Ok(match name {
            "cards" => to_json(&editor::read_cards(&fields.to_options()?)),
            "tiles" => to_json(&editor::read_tiles(&fields.to_options()?)),
            "presets" => to_json(&Preset::ALL),
            "toggles" => to_json(&editor::toggles(
                fields
                    .to_options::<RuleOptions>()?
                    .check(Preset::Standard)?,
            )),
            "table" => to_json(&fields.to_options::<Plays>()?.check().map(drop)?),
            "board" => to_json(&editor::board(endgame(fields)?)),
            "choices" => to_json(&editor::choices(&endgame(fields)?.0)),
            _ => unreachable!("editor.ts makes no other call"),
        })
    })
}

/// `{"answer":…}` or `{"refusal":…}`.
fn reply(request: &str, answer: impl FnOnce(Fields) -> Result<String, Error>) -> String {
    match Fields::from_json(request).and_then(answer) {
        Ok(answer) => format!(r#"{{"answer":{answer}}}"#),
        Err(error) => format!(r#"{{"refusal":{}}}"#, to_json(&Refusal::from(error))),
    }
}

/// JSON in which a wide number is `{"bigint":"…"}`, since `JSON.parse` would round it to 53 bits.
fn to_json(value: &impl Serialize) -> String {
    struct WideNumbers;

    impl Formatter for WideNumbers {
        fn write_u128<W: io::Write + ?Sized>(&mut self, out: &mut W, n: u128) -> io::Result<()> {
            write!(out, r#"{{"bigint":"{n}"}}"#)
        }
    }

    let mut json = Vec::new();
    let mut serializer = Serializer::with_formatter(&mut json, WideNumbers);
    value
        .serialize(&mut serializer)
        .expect("records are plain data");
    String::from_utf8(json).expect("JSON is UTF-8")
}
