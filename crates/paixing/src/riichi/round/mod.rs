//! The state of a round, which typed events advance and which refuses what the rules forbid.
//!
//! A [`Round`] starts from a [`Deal`]. [`Round::apply`] plays an [`Event`] or names the [`Foul`],
//! [`Round::choices`] lists what a seat may do, and [`Round::outcome`] says who pays what. Tiles may
//! be hidden, as they are in one seat's view, and are then checked as far as they are known.
//!
//! ```
//! use paixing::{
//!     mahjong::Players,
//!     riichi::{Rules, round::*},
//! };
//!
//! let deal = Deal {
//!     players: Players::Four,
//!     standing: Standing::first([25_000; 4]),
//!     indicator: "3s".parse()?,
//!     hands: [[None; 13]; 4],
//! };
//! let (mut round, seat) = (Round::new(&deal, Rules::TENHOU)?, Seat::ALL[0]);
//! round.apply(Event::Draw { seat, tile: None })?;
//! assert_eq!(round.apply(Event::Draw { seat, tile: None }), Err(Foul::OutOfTurn));
//! assert_eq!(round.wall(), 69);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod choices;
mod concealed;
mod deal;
mod event;
mod foul;
mod outcome;
mod play;
mod player;
mod referee;
mod seat;
mod state;

pub use deal::{Deal, Standing};
pub use event::{Call, DrawKind, Event};
pub use foul::Foul;
pub(super) use outcome::NOTEN_SHARE;
pub use outcome::Outcome;
pub use player::{Discard, Player};
pub use seat::{Scores, Seat, add_scores};
pub(super) use state::full_wall;
pub use state::{Round, STICK, Value, Win};
