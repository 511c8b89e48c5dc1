//! Text fields as the cards or tiles that they name, with the outcome of every tap worked out.

use std::collections::BTreeMap;

use paixing::question::Refusal;
use serde::Serialize;

use crate::reply::Message;

/// The fields of one page, and the keypad that adds to one of them.
#[derive(Serialize)]
pub struct Form {
    /// What each field holds; nothing if its text cannot be read.
    pub fields: BTreeMap<&'static str, Vec<Piece>>,
    pub refusals: Vec<Message>,
    pub keys: Vec<Key>,
}

/// A card, a tile or a meld in a field.
#[derive(Serialize)]
pub struct Piece {
    pub faces: Vec<String>,
    /// The field's text once this is taken out.
    pub without: String,
}

/// A key of the keypad.
#[derive(Serialize)]
pub struct Key {
    pub face: String,
    /// The copies that are in no field, unless the fields do not fit together.
    pub left: Option<u8>,
    /// The target field's text once this is tapped, if it may be.
    pub text: Option<String>,
}

impl Form {
    pub const fn new() -> Form {
        Form {
            fields: BTreeMap::new(),
            refusals: Vec::new(),
            keys: Vec::new(),
        }
    }

    /// Records a field's pieces, or why it has none, and hands back what was read.
    pub fn add<T>(
        &mut self,
        name: &'static str,
        read: Result<T, impl paixing::Explain + 'static>,
        pieces: impl Fn(&T) -> Vec<Piece>,
    ) -> Option<T> {
        let read = self.accept(read.map_err(Refusal::at(name)));
        self.fields
            .insert(name, read.as_ref().map(pieces).unwrap_or_default());
        read
    }

    /// The value, or `None` with the refusal recorded.
    pub fn accept<T>(&mut self, result: Result<T, Refusal>) -> Option<T> {
        result
            .map_err(|refusal| self.refusals.push(refusal.into()))
            .ok()
    }
}
