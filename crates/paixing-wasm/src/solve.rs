//! The library's questions, by name.

use std::ops::ControlFlow;

use paixing::{
    doudizhu::{Plays, Split, endgame::Endgame},
    mahjong::{Best, analysis::Analyze},
    question::{JsonReader, Question, Refusal},
};
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

use crate::{endgame, reply::reply};

#[wasm_bindgen]
extern "C" {
    /// The page's hold on a long search. It has the clock, which the library lacks.
    #[wasm_bindgen(typescript_type = "{ proceed(visited: number): boolean }")]
    pub type Watcher;

    #[wasm_bindgen(method)]
    fn proceed(this: &Watcher, visited: f64) -> bool;
}

/// Answers a question, given as the JSON object that a line of the command's batch would hold.
#[wasm_bindgen]
pub fn solve(question: &str, json: &str, watcher: &Watcher) -> Result<String, JsError> {
    Ok(match question {
        "split" => reply(answer::<Split>(json, watcher)),
        "plays" => reply(answer::<Plays>(json, watcher)),
        "endgame" => reply(answer::<Endgame>(json, watcher)),
        "choices" => reply(endgame::choices(json)),
        "best" => reply(answer::<Best>(json, watcher)),
        "analyze" => reply(answer::<Analyze>(json, watcher)),
        _ => return Err(JsError::new("no such question")),
    })
}

/// A question's checked options, and its argument.
pub fn read<Q: Question>(json: &str) -> Result<(Q::Checked, String), Refusal> {
    let (options, argument) = JsonReader::new(&Q::default()).read(json)?;
    Ok((options.check()?, argument))
}

fn answer<Q: Question>(json: &str, watcher: &Watcher) -> Result<Q::Answer, Refusal> {
    let (options, argument) = read::<Q>(json)?;
    let mut progress = |visited| match watcher.proceed(visited as f64) {
        true => ControlFlow::Continue(()),
        false => ControlFlow::Break(()),
    };
    Q::answer(&options, &argument, &mut progress)
}
