//! The chance that a discard deals in, and what that would cost. Every figure but a genbutsu's is
//! fitted to real games; `docs/algorithms/danger.md` explains how.
//!
//! ```
//! use paixing::riichi::{
//!     danger::{Danger, Safety},
//!     sight::{Scene, Side, Sight},
//! };
//!
//! let mut scene = Scene {
//!     hand: "34589m2267p1345s7z".parse()?,
//!     ..Scene::default()
//! };
//! scene.opponents[Side::Left as usize] = "19m 3z 2p riichi:4s".parse()?;
//! let danger = Danger::new(&Sight::new(scene)?);
//! let (left, suji, middle) = (&danger.threats()[2], "1s".parse()?, "6p".parse()?);
//! assert_eq!(left.deal_in("2p".parse()?), 0.0);
//! assert_eq!(left.safety(suji), Safety::Suji);
//! assert!(danger.deal_in(suji) < danger.deal_in(middle));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod ahead;
mod clues;
mod cost;
mod readiness;
mod safety;
mod table;
mod threat;
mod waits;

pub use ahead::Ahead;
pub use clues::Stance;
pub use safety::Safety;
pub use table::Danger;
pub use threat::Threat;

// These two are public only for the program in `training/riichi`.
#[doc(hidden)]
pub use {ahead::Prospects, clues::Clues};
