//! The options that say how a hand was won.

use paixing::{
    mahjong::{self, Face},
    riichi::{Riichi, Situation},
};
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Serialize};

use super::rules::names;
use crate::{Error, TilesText, WindText, notation::list};

/// The names that `flags` takes.
const FLAGS: [&str; 8] = [
    "tsumo",
    "riichi",
    "double-riichi",
    "ippatsu",
    "chankan",
    "rinshan",
    "last",
    "first",
];

/// A [`Situation`], as text.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct SituationOptions {
    /// Your seat: E, S, W or N. East is the dealer
    #[schemars(title = "WIND")]
    pub seat: WindText,
    /// The wind of the round
    #[schemars(title = "WIND")]
    pub round: WindText,
    /// The dora indicators, each of which makes the next tile dora
    #[schemars(title = "TILES")]
    pub indicators: TilesText,
    /// The ura dora indicators, after riichi
    #[schemars(title = "TILES")]
    pub ura: TilesText,
    /// The norths that you have set aside, with three players
    #[schemars(title = "N")]
    pub norths: u8,
    /// You drew the winning tile; otherwise it is ron
    pub tsumo: bool,
    /// You declared riichi
    pub riichi: bool,
    /// You declared riichi with your first discard
    pub double_riichi: bool,
    /// You won within a turn of your riichi
    pub ippatsu: bool,
    /// You robbed a kan
    pub chankan: bool,
    /// You won on the replacement for a kan or a north
    pub rinshan: bool,
    /// You won on the last draw or the last discard
    pub last: bool,
    /// You won on your first turn, before any call
    pub first: bool,
    /// Any of those eight by name, as a table's column has them
    #[serde(deserialize_with = "list")]
    #[schemars(title = "NAME", schema_with = "flags")]
    pub flags: Vec<String>,
}

fn flags(_: &mut SchemaGenerator) -> Schema {
    json_schema!({ "names": FLAGS })
}

/// The text, or the empty one for the `-` that a table has in place of that.
#[inline]
pub fn or_none(text: &str) -> &str {
    if text == "-" { "" } else { text }
}

/// The one tile that the option with this key gives, if it gives any.
pub(super) fn tile_or_none(text: &str, key: &str) -> Result<Option<Face>, Error> {
    let text = Some(or_none(text)).filter(|text| !text.is_empty());
    text.map(str::parse).transpose().map_err(Error::at(key))
}

impl SituationOptions {
    /// Parses every option. Whether they fit together is for the scorer to say.
    pub(super) fn check(&self) -> Result<Situation, Error> {
        let flag = |name: &str| {
            let found = FLAGS
                .into_iter()
                .find(|flag| flag.eq_ignore_ascii_case(name));
            found.ok_or_else(|| {
                let (text, known) = (name.into(), &FLAGS[..]);
                Error::at("flags")(mahjong::Error::NotOneOf { text, known })
            })
        };
        let flags: Vec<_> = names(&self.flags).map(flag).collect::<Result<_, _>>()?;
        let has = |flag| flags.contains(&flag);
        Ok(Situation {
            seat: self.seat.parse().map_err(Error::at("seat"))?,
            round: self.round.parse().map_err(Error::at("round"))?,
            indicators: or_none(&self.indicators)
                .parse()
                .map_err(Error::at("indicators"))?,
            ura: or_none(&self.ura).parse().map_err(Error::at("ura"))?,
            norths: self.norths,
            riichi: Riichi::declared(
                self.riichi || has("riichi"),
                self.double_riichi || has("double-riichi"),
            ),
            tsumo: self.tsumo || has("tsumo"),
            ippatsu: self.ippatsu || has("ippatsu"),
            chankan: self.chankan || has("chankan"),
            rinshan: self.rinshan || has("rinshan"),
            last: self.last || has("last"),
            first: self.first || has("first"),
        })
    }
}
