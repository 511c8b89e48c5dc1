//! Text fields as the cards or tiles that they name, with the outcome of every tap worked out.

use std::collections::BTreeMap;

use paixing::{
    Explain, Lang,
    doudizhu::{self, Foul, Rule},
};
use schemars::JsonSchema;
use serde::Serialize;

use crate::{Error, doudizhu::EndgameError};

/// The fields of a position, and the keypad that adds to one of them.
#[derive(Clone, Debug, Default, Serialize, JsonSchema)]
pub struct Form {
    /// What each field holds; nothing if its text cannot be read.
    pub(super) fields: BTreeMap<String, Vec<Piece>>,
    /// What is wrong with the fields.
    pub(super) refusals: Vec<Refusal>,
    /// The keypad.
    pub(super) keys: Vec<Key>,
    /// The kinds of tile that are dora.
    pub(super) dora: Vec<&'static str>,
}

/// A card, a tile or a meld in a field.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub(super) struct Piece {
    /// The name of each card or tile in it.
    pub faces: Vec<String>,
    /// The field's text once this is taken out.
    pub without: String,
}

/// A key of the keypad.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub(super) struct Key {
    /// The name of its card or tile.
    pub face: String,
    /// The copies that are in no field, unless the fields do not fit together.
    pub left: Option<u8>,
    /// The target field's text once this is tapped, if it may be.
    pub text: Option<String>,
    /// The text of each other field that the tap changes.
    pub others: BTreeMap<&'static str, String>,
}

/// An error in both languages, so that a page can switch without asking again.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Refusal {
    /// The kind of fault, which later releases keep.
    code: &'static str,
    /// The key at fault, if one is.
    pub(super) field: Option<String>,
    /// The cause in English.
    en: String,
    /// The cause in Chinese.
    zh: String,
    /// For a Dou Dizhu play, the kinds and switches that would make it legal.
    needs: Vec<&'static str>,
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Refusal {
        Refusal {
            code: error.code(),
            field: error.field().map(Into::into),
            en: error.explain(Lang::En),
            zh: error.explain(Lang::Zh),
            needs: Vec::from_iter(
                foul(&error)
                    .into_iter()
                    .flat_map(Foul::needs)
                    .map(Rule::name),
            ),
        }
    }
}

fn foul(error: &Error) -> Option<&Foul> {
    let cause = match error.cause() {
        Some(EndgameError::InTurn { cause, .. }) => Some(cause),
        _ => error.cause(),
    };
    match cause {
        Some(doudizhu::Error::Foul(foul) | doudizhu::Error::IllegalMove { foul, .. }) => Some(foul),
        _ => error.cause(),
    }
}

impl Form {
    /// Records a field's pieces, or why it has none, and hands back what was read.
    pub(super) fn add<T>(
        &mut self,
        name: &str,
        read: Result<T, impl Explain + 'static>,
        pieces: impl Fn(&T) -> Vec<Piece>,
    ) -> Option<T> {
        let refuse = |cause| self.refusals.push(Error::at(name)(cause).into());
        let read = read.map_err(refuse).ok();
        self.fields
            .insert(name.into(), read.as_ref().map(pieces).unwrap_or_default());
        read
    }
}
