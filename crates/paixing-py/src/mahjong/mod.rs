//! The Mahjong calls that take batches.

pub mod analysis;
pub mod best;
pub mod tiles;

use paixing::mahjong::{Meld, Players, Position, Tiles};
use pyo3::prelude::*;

use crate::{
    error::{bad_option, refuse},
    input::{Argument, strings},
};

#[inline]
fn read_players(players: i64) -> PyResult<Players> {
    let players = u8::try_from(players).map_err(|_| bad_option("players", players, "3, 4"))?;
    players.try_into().map_err(refuse)
}

/// The position that the arguments `melds` and `players` make, with nothing yet held or seen.
fn read_table(melds: Argument, players: i64) -> PyResult<Position> {
    let melds = match melds {
        Some(_) => Meld::parse_list(&strings(melds)?.join(" ")).map_err(refuse)?,
        None => Vec::new(),
    };
    Position::new(Tiles::EMPTY, &melds, Tiles::EMPTY, read_players(players)?).map_err(refuse)
}
