//! Open-hand endgames (残局): who wins with best play, and how, for two seats or three.
//!
//! ```
//! use paixing::control::Control;
//! use paixing::doudizhu::endgame::{Position, Solver, Wanted};
//! use paixing::doudizhu::Rules;
//!
//! let hands = ["45569TKA2".parse()?, "4588TJKB".parse()?];
//! let position = Position::new(&hands, None, Rules::STANDARD)?;
//! let verdict = Solver::default()
//!     .solve(&position, Wanted::EveryPlay, Control::new().with_budget(100_000))
//!     .expect("the budget is enough");
//! assert!(verdict.wins && verdict.complete);
//! assert_eq!(verdict.winning_turns[0].action.to_string(), "5");
//! # Ok::<(), paixing::doudizhu::Error>(())
//! ```

mod best_first;
mod caches;
mod exposure;
mod features;
mod guide;
#[doc(hidden)]
pub mod internals;
mod key;
mod killers;
mod node;
mod ordering;
mod plans;
mod pruning;
mod race;
mod runout;
mod search;
mod sets;
mod slack;
mod solver;
mod team;
mod threats;
mod transpositions;
mod work;

#[doc(no_inline)]
pub use super::Position;
pub use solver::{Change, Solver, Verdict, Wanted, WhatIf};
