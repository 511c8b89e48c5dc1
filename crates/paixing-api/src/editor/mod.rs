//! What a form needs in order to edit a position with taps, and with no game logic of its own.
//!
//! The form holds only text. These calls say what that text means, and what each tap would turn it
//! into. Only the computer's turn may search.

mod cards;
mod computer;
mod endgame;
mod follow;
mod form;
mod rivers;
mod rules;
mod tiles;

pub use cards::{CardFields, read_cards};
pub use computer::computer;
pub use endgame::{Board, Choice, board, choices};
pub use follow::{Follow, Followed, follow};
pub use form::{Form, Refusal};
pub use rivers::read_rivers;
pub use rules::{Toggle, toggles};
pub use tiles::{TileFields, read_tiles};
