//! The options that every Mahjong question shares.

use serde::{Deserialize, Deserializer, Serialize};

use super::{Dora, Meld, Players, Position, Tiles};
use crate::question::{Refusal, list};

/// What lies on the table, as text.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[serde(default)]
pub struct Table {
    /// Tiles that can no longer be drawn: all discards and other players' melds
    #[cfg_attr(
        feature = "clap",
        arg(
            long,
            value_name = "TILES",
            default_value = "",
            hide_default_value = true
        )
    )]
    #[serde(deserialize_with = "joined")]
    pub seen: String,
    /// The dora themselves; a kind given twice doubles twice
    #[cfg_attr(
        feature = "clap",
        arg(
            long,
            value_name = "TILES",
            default_value = "",
            hide_default_value = true
        )
    )]
    #[serde(deserialize_with = "joined")]
    pub dora: String,
    /// Dora indicators: each is a seen tile, and makes the next tile dora
    #[cfg_attr(
        feature = "clap",
        arg(
            long,
            value_name = "TILES",
            default_value = "",
            hide_default_value = true
        )
    )]
    #[serde(deserialize_with = "joined")]
    pub indicators: String,
    /// Your own melds, such as "123m 555z 1111p"
    #[cfg_attr(
        feature = "clap",
        arg(long, default_value = "", hide_default_value = true)
    )]
    #[serde(deserialize_with = "joined")]
    pub melds: String,
    /// How many play
    #[cfg_attr(feature = "clap", arg(long, value_enum, default_value_t))]
    pub players: Players,
}

fn joined<'de, D: Deserializer<'de>>(deserializer: D) -> Result<String, D::Error> {
    Ok(list(deserializer)?.join(" "))
}

impl Table {
    /// Parses every option and checks that they fit together.
    pub fn check(&self) -> Result<CheckedTable, Refusal> {
        let players = self.players;
        let melds = Meld::parse_list(&self.melds).map_err(Refusal::at("melds"))?;
        let position = Position::new(Tiles::EMPTY, &melds, Tiles::EMPTY, players)
            .map_err(Refusal::at("melds"))?;
        let position = (self.seen.parse())
            .and_then(|seen| position.seeing(&seen))
            .map_err(Refusal::at("seen"))?;

        let dora: Dora = self.dora.parse().map_err(Refusal::at("dora"))?;
        players.check(dora.tiles()).map_err(Refusal::at("dora"))?;
        (self.indicators.parse())
            .and_then(|indicators| {
                Ok(CheckedTable {
                    position: position.seeing(&indicators)?,
                    dora: dora.with_indicators(&indicators, players)?,
                })
            })
            .map_err(Refusal::at("indicators"))
    }
}

/// A [`Table`] that has been parsed and checked.
#[derive(Clone, Copy, Debug)]
pub struct CheckedTable {
    position: Position,
    dora: Dora,
}

impl CheckedTable {
    /// The position of a player who holds `hand`. A refusal blames the field `hand`.
    #[inline]
    pub fn position(&self, hand: &str) -> Result<Position, Refusal> {
        (hand.parse())
            .and_then(|held| self.position.holding(&held))
            .map_err(Refusal::at("hand"))
    }

    /// The position with nothing held.
    pub const fn empty_handed(&self) -> &Position {
        &self.position
    }

    /// The dora, with those that the indicators name.
    pub const fn dora(&self) -> &Dora {
        &self.dora
    }
}
