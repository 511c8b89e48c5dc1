//! The questions as every interface asks them: their options, their records and their errors.

mod advise;
mod analyze;
mod endgame;
mod games;
mod json;
mod replies;
mod riichi;
mod scores;

use paixing::{Explain, Lang};
use paixing_api::{Error, Fields, Question, Watch};
use serde_json::Value;

/// The JSON answer to a request.
fn ask<Q: Question>(request: Value) -> Result<Value, Error> {
    let answer = Fields::from_json(&request.to_string())?.answer::<Q>(&mut Watch::default())?;
    let record = Q::Record::from(answer);
    json::assert_same_json(&record);
    Ok(serde_json::to_value(record).unwrap())
}

/// Checks that a request is refused, in both languages, with this field blamed and these words said.
#[track_caller]
fn assert_refused<Q: Question>(request: Value, field: &str, words: &str) {
    let refusal = ask::<Q>(request).unwrap_err();
    assert_eq!(refusal.field(), Some(field), "{refusal}");
    assert!(refusal.to_string().contains(words), "{refusal}");
    assert!(!refusal.explain(Lang::Zh).is_ascii());
}
