//! Open-hand endgames (残局): who wins with best play, and how, for two seats or three.
//!
//! ```
//! use std::ops::ControlFlow;
//!
//! use paixing::doudizhu::endgame::{Position, Solver, Wanted};
//! use paixing::doudizhu::Rules;
//!
//! let hands = ["45569TKA2".parse()?, "4588TJKB".parse()?];
//! let position = Position::new(&hands, None, Rules::STANDARD)?;
//! let verdict = Solver::default()
//!     .solve(&position, Wanted::EveryPlay, &mut |_| ControlFlow::Continue(()))
//!     .expect("nothing stops it");
//! assert!(verdict.wins);
//! assert_eq!(position.name(verdict.winning_turns[0].play), "5");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod error;
mod habits;
mod key;
mod memo;
mod moves;
mod node;
mod outlook;
mod plans;
mod position;
mod question;
mod runout;
mod search;
mod sets;
mod solver;
mod threats;
mod turn;

pub use error::Error;
pub use position::Position;
pub use question::{Endgame, EndgameAnswer, Setup};
pub use solver::{Change, Solver, Verdict, Wanted, WhatIf};
pub use turn::{Seat, Turn};
