//! The bindings behind the web page: JSON in, JSON out.
//!
//! The page holds only text. What that text means, what each tap would turn it into, and every
//! answer come from here. Only [`solve`] can take long, so the page calls it in a worker and the
//! rest directly.

mod cards;
mod deal;
mod endgame;
mod form;
mod reply;
mod rules;
mod solve;
mod tiles;

pub use cards::read_cards;
pub use deal::{deal_cards, deal_tiles};
pub use endgame::read_board;
pub use rules::{check_plays, presets, read_rules};
pub use solve::{Watcher, solve};
pub use tiles::read_tiles;
