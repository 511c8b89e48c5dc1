//! The options that say what lies on the table, which every Mahjong question has.

use paixing::mahjong::{Meld, Players, Position, TableError, TableState, Tiles};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Error, MeldsText, TilesText, description::choices};

/// What lies on the table, as text.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct TableOptions {
    /// Tiles that can no longer be drawn: all discards and other players' melds
    #[schemars(title = "TILES")]
    pub seen: TilesText,
    /// The dora themselves; a kind given twice doubles twice
    #[schemars(title = "TILES")]
    pub dora: TilesText,
    /// Dora indicators: each is a seen tile, and makes the next tile dora
    #[schemars(title = "TILES")]
    pub indicators: TilesText,
    /// Your own melds, such as "123m 555z 1111p"
    pub melds: MeldsText,
    /// How many play
    #[schemars(schema_with = "players")]
    pub players: Players,
}

choices! {
    pub(crate) fn players {
        3 => "Without 2m to 8m",
        4 => "All 136 tiles",
    }
}

impl TableOptions {
    /// Parses every option, and checks that they fit one box of tiles.
    pub(crate) fn check(&self) -> Result<TableState, Error> {
        let melds = Meld::parse_list(&self.melds).map_err(Error::at("melds"))?;
        let seen = Tiles::parse_seen(&self.seen).map_err(Error::at("seen"))?;
        let dora = self.dora.parse().map_err(Error::at("dora"))?;
        let indicators = self.indicators.parse().map_err(Error::at("indicators"))?;
        Ok(TableState::new(
            self.players,
            &melds,
            &seen,
            &dora,
            &indicators,
        )?)
    }
}

/// The position of a player who holds `hand`.
#[inline]
pub(crate) fn position(table: &TableState, hand: &str) -> Result<Position, Error> {
    Ok(table.position(&hand.parse().map_err(Error::at("hand"))?)?)
}

impl From<TableError> for Error {
    fn from(error: TableError) -> Error {
        Error::at(error.part.name())(error.error)
    }
}
