//! What to discard and whether to call, in points. `docs/algorithms/riichi-advice.md` explains how.
//!
//! ```
//! use paixing::{
//!     control::Control,
//!     riichi::{
//!         advice::{Terms, advise},
//!         sight::{Scene, Sight},
//!     },
//! };
//!
//! let sight = Sight::new(Scene {
//!     hand: "123789m2399p456s1z".parse()?,
//!     turn: Some(6),
//!     ..Scene::default()
//! })?;
//! let advice = advise(&sight, Terms::default(), Control::new()).expect("nothing stops it");
//! let best = &advice.discards[0];
//! assert_eq!((best.tile.name(), best.riichi), ("1z", true));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! `search` builds a `graph` of the `held` hands that the `moves` lead to from the `start`. Their
//! values come from the `prize` of each ready hand and the `course` of the round. `flow` follows the
//! best play for its chances and `reasons`. `rating` does that for each discard, and `ranking` adds
//! the fitted `correction` and the `calls`.

mod aims;
mod calls;
mod correction;
mod course;
mod fitted;
#[doc(hidden)]
pub mod fitting;
mod flow;
mod graph;
mod held;
mod lanes;
mod moves;
mod prize;
mod ranking;
mod rating;
mod reasons;
mod report;
mod roots;
mod search;
mod start;
mod terms;
mod tuning;

pub use ranking::advise;
pub use report::{Advice, Call, CallKind, Finish, Outlook, Row, Waiting};
pub use terms::Terms;
