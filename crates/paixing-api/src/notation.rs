//! Cards and tiles in a request. They stay text until the question checks them, so that a fault is
//! explained in the user's language, but their types tell each interface what the text is.

use std::{borrow::Cow, fmt};

use derive_more::Deref;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{
    Deserialize, Deserializer, Serialize,
    de::{self, SeqAccess, Visitor, value::SeqAccessDeserializer},
};

/// What a text in a request is written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Notation {
    /// Dou Dizhu cards.
    Cards,
    /// Several hands of cards, as a list or with `/` between them.
    Hands,
    /// A Dou Dizhu play or pass.
    Turn,
    /// A list of those.
    Turns,
    /// Mahjong tiles.
    Tiles,
    /// A riichi player's discards in order, with its melds and marks.
    River,
    /// Mahjong melds.
    Melds,
    /// The whole text of a riichi log, or its lines as a list.
    Log,
    /// The wind of a seat or a round.
    Wind,
}

impl Notation {
    /// What joins a text that was given as a list.
    pub const fn joiner(self) -> &'static str {
        match self {
            Notation::Hands => " / ",
            Notation::Log => "\n",
            _ => " ",
        }
    }
}

macro_rules! texts {
    ($($(#[$doc:meta])* $name:ident($inner:ty), $notation:ident, $read:literal;)+) => {$(
        $(#[$doc])*
        #[derive(Clone, Debug, Deref, PartialEq, Eq, Serialize, Deserialize)]
        #[serde(transparent)]
        pub struct $name(#[serde(deserialize_with = $read)] pub $inner);

        impl JsonSchema for $name {
            fn schema_name() -> Cow<'static, str> {
                stringify!($name).into()
            }

            fn json_schema(_: &mut SchemaGenerator) -> Schema {
                json_schema!({ "type": ["string", "array"], "notation": Notation::$notation })
            }
        }
    )+};
}

texts! {
    /// Dou Dizhu cards, such as `33344BR`.
    #[derive(Default)]
    CardsText(String), Cards, "joined";
    /// A play such as `333+4`, or a pass. The empty text is a pass too.
    #[derive(Default)]
    TurnText(String), Turn, "joined";
    /// Plays and passes, in order.
    #[derive(Default)]
    TurnsText(Vec<String>), Turns, "list";
    /// Mahjong tiles, such as `123m55z`.
    #[derive(Default)]
    TilesText(String), Tiles, "joined";
    /// Discards in order, such as `19m 3z' riichi:5p`.
    #[derive(Default)]
    RiverText(String), River, "joined";
    /// Mahjong melds, such as `chi:123m pon:555z`.
    #[derive(Default)]
    MeldsText(String), Melds, "joined";
    /// A wind, such as `E` or `东`.
    WindText(String), Wind, "joined";
}

impl Default for WindText {
    fn default() -> WindText {
        WindText("E".into())
    }
}

impl TurnsText {
    /// Each turn. One text may hold several, with `/` between them.
    pub fn turns(&self) -> impl Iterator<Item = &str> {
        const SLASHES: [char; 2] = ['/', '／'];
        self.iter()
            .flat_map(|text| text.trim().trim_end_matches(SLASHES).split(SLASHES))
    }
}

fn joined<'de, D: Deserializer<'de>>(from: D) -> Result<String, D::Error> {
    Ok(Parts::deserialize(from)?.join(" "))
}

/// Deserialises an array of strings, or one string as an array of one.
pub(crate) fn list<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<String>, D::Error> {
    Ok(match Parts::deserialize(from)? {
        Parts::One(text) => vec![text],
        Parts::Several(texts) => texts,
    })
}

/// A string, or an array of strings.
pub(crate) enum Parts {
    One(String),
    Several(Vec<String>),
}

impl Parts {
    pub fn join(self, joiner: &str) -> String {
        match self {
            Parts::One(text) => text,
            Parts::Several(texts) => texts.join(joiner),
        }
    }
}

impl<'de> Deserialize<'de> for Parts {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Parts, D::Error> {
        from.deserialize_any(PartsVisitor)
    }
}

struct PartsVisitor;

impl<'de> Visitor<'de> for PartsVisitor {
    type Value = Parts;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a string or an array of strings")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Parts, E> {
        self.visit_string(text.into())
    }

    fn visit_string<E: de::Error>(self, text: String) -> Result<Parts, E> {
        Ok(Parts::One(text))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, items: A) -> Result<Parts, A::Error> {
        Vec::deserialize(SeqAccessDeserializer::new(items)).map(Parts::Several)
    }
}
