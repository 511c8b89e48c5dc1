//! The WebAssembly half of the JavaScript package: JSON in, and JSON out.

mod deal;
mod json;
mod questions;

use std::ops::ControlFlow;

use paixing::doudizhu::Preset;
use paixing_api::{
    Error, Fields, Question, Watch,
    doudizhu::{Endgame, Plays, RuleOptions, load_network},
    editor::{self, Refusal},
    find,
};
use wasm_bindgen::prelude::wasm_bindgen;

pub use deal::{deal_cards, deal_tiles};
use json::to_json;
use questions::questions;

#[wasm_bindgen]
extern "C" {
    /// The caller's progress callback, which stops a search by returning false.
    #[wasm_bindgen(typescript_type = "{ proceed(positions: number): boolean }")]
    pub type Watcher;

    #[wasm_bindgen(method)]
    fn proceed(this: &Watcher, positions: f64) -> bool;
}

/// Whether this module has the question with this name.
#[wasm_bindgen]
pub fn has(name: &str) -> bool {
    find(&questions(), name).is_ok()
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
        find(&questions(), name)?(fields, &mut Watch::new(progress))
    })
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
        let (question, hands) = fields.into_question_loosely::<Endgame>()?;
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
            #[cfg(feature = "whole")]
            "computer" => {
                let mut fields = fields;
                let strength = fields.take("strength")?;
                let strength = strength.unwrap_or(paixing_api::doudizhu::Strength::Normal);
                to_json(&editor::computer(&fields.to_options()?, strength)?)
            }
            #[cfg(feature = "whole")]
            "follow" => to_json(&editor::follow(&fields.to_options()?)?),
            #[cfg(feature = "whole")]
            "rivers" => to_json(&editor::read_rivers(&fields.to_options()?)),
            _ => unreachable!("editor.ts makes no other call of this module"),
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
