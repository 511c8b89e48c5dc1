//! Mahjong: tiles and their notations, the winning forms, and the contest's score.
//!
//! Text becomes [`Tiles`], and those a checked [`Position`]. [`best_score`], [`best_hand`] and
//! [`best_hands`] find the best winning hands from there, [`best_scores`] answers many cases at
//! once, and [`score()`] explains one hand. [`analysis`] has shanten, acceptance and odds.

pub mod analysis;
mod best;
mod error;
mod forms;
mod groups;
mod meld;
mod notation;
mod position;
mod questions;
mod score;
mod table;
mod tile;
mod tiles;

pub use best::{Case, Hand, best_hand, best_hands, best_score, best_scores};
pub use error::Error;
pub use forms::{Form, count_winning_hands};
pub use groups::{Group, GroupKind};
pub use meld::{Meld, MeldKind};
pub use position::{Dora, Players, Position};
pub use questions::{Best, Score, Target, Targets};
pub use score::{Factors, ScoredHand, score};
pub use table::{CheckedTable, Table};
pub use tile::{KINDS, Suit, Tile};
pub use tiles::Tiles;
