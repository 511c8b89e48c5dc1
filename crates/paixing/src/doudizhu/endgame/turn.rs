//! Seats, and what one of them does.

use std::fmt;

use serde::{Serialize, Serializer, ser::SerializeStruct};

use crate::doudizhu::Play;

/// A place at the table. It prints and serialises as its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Seat(pub(super) u8);

impl Seat {
    /// The seat that moves first, for whose side every verdict is given.
    pub const FIRST: Seat = Seat(0);

    /// Its number, counting from 1.
    pub const fn number(self) -> usize {
        self.index() + 1
    }

    /// The place of its hand in a list of hands.
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.number().fmt(f)
    }
}

impl Serialize for Seat {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.number().serialize(serializer)
    }
}

/// One seat's play or pass.
///
/// It serialises as a play with its `seat`. A pass has `pass` for its kind and cards, and no body.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Turn {
    /// Who takes it.
    pub seat: Seat,
    /// The play, or `None` for a pass.
    pub play: Option<Play>,
}

/// How a pass is written.
pub(super) const PASS: &str = "pass";

impl Serialize for Turn {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_struct("Turn", 4)?;
        object.serialize_field("seat", &self.seat)?;
        if let Some(play) = self.play {
            object.serialize_field("kind", &play.kind())?;
            object.serialize_field("cards", &play.cards())?;
            object.serialize_field("body", &play.body())?;
        } else {
            object.serialize_field("kind", PASS)?;
            object.serialize_field("cards", PASS)?;
            object.serialize_field("body", "")?;
        }
        object.end()
    }
}
