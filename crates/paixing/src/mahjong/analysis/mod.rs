//! Shanten, acceptance, discards and odds.
//!
//! [`Holding`] gives the bare figures without allocating. [`analyze`] gives all there is to say about
//! a position, with the chances of winning if [`Odds`] are asked for.

mod acceptance;
mod error;
mod holding;
mod kinds;
mod layout;
mod melded;
mod next_step;
mod odds;
mod outline;
mod ranking;
mod regular;
mod report;
mod special;
mod widening;

pub use acceptance::Acceptance;
pub use error::Error;
pub use holding::{Forms, Holding};
pub use kinds::Kinds;
pub use odds::{Basis, Chances, Odds, Rate};
pub(crate) use regular::Regular;
pub use report::{Accepts, Analysis, Discard, Outlook, Turn, analyze};
pub(crate) use special::Special;
pub use widening::Widening;
