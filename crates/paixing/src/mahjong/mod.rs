//! Mahjong.

pub mod analysis;
mod error;
mod meld;
mod notation;
mod position;
mod table;
mod tile;
mod tiles;

pub use error::Error;
pub use meld::{Meld, MeldKind};
pub use position::{Dora, Players, Position};
pub use table::{CheckedTable, Table};
pub use tile::{KINDS, Suit, Tile};
pub use tiles::Tiles;
