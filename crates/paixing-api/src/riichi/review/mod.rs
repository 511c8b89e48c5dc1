//! `riichi.review`.
//!
//! `moves` finds each position in a log, `verdict` sets the move made there beside the advice, and
//! `reason` says why they differ.

mod answer;
mod moves;
mod question;
mod reason;
mod record;
mod table;
mod verdict;

pub use answer::{Fate, Reviewed, RoundSummary, Tally};
pub use moves::{Move, Position};
pub use question::Review;
pub use reason::{Reason, percent};
pub use record::ReviewRecord;
pub use table::Place;
pub use verdict::{Choice, Risk, Verdict, Weighed};
