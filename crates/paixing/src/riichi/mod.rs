//! Riichi: the points of a win, the play of a round and advice, under rules that are data.
//!
//! [`score()`] values a [`Hand`](crate::mahjong::Hand) in a [`Situation`] under some [`Rules`]. The
//! [`Score`] has its yaku, han, fu and [`Payments`], and a [`Breakdown`] says where the fu come
//! from. [`waits`] lists the tiles that would complete a hand, and [`wait_values`] scores each.
//!
//! [`round`] referees a whole round. A [`sight`] is what one seat can see of it, and [`danger`] and
//! [`advice`] go by that alone.
//!
//! ```
//! use paixing::riichi::{Riichi, Rules, Situation, Wind, score};
//!
//! let situation = Situation {
//!     seat: Wind::South,
//!     riichi: Riichi::Single,
//!     ..Situation::default()
//! };
//! let hand = "678m112233p23405s".parse()?;
//! let score = score(&hand, "4s".parse()?, &situation, &Rules::TENHOU)?;
//! assert_eq!((score.han(), score.fu(), score.points()), (4, 30, 7700));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod advice;
mod breakdown;
pub mod danger;
mod error;
mod fu;
mod impossible;
mod indicators;
mod inventory;
mod masks;
mod neighbours;
mod patterns;
mod payments;
#[doc(hidden)]
pub mod rates;
mod ready;
pub mod round;
mod rules;
mod score;
pub mod sight;
mod situation;
mod split;
mod switches;
mod wind;
mod yaku;

pub use breakdown::{Breakdown, FuItem, FuSource};
pub use error::Error;
pub use fu::Wait;
pub use impossible::Impossible;
pub use indicators::Indicators;
pub use inventory::DoraCount;
pub use payments::{Limit, Payments};
pub use ready::{WaitValue, include_winning_tile, wait_values};
pub use rules::{Liability, OpenKanDora, Rules, SeveralRon};
pub use score::{Score, score};
pub use situation::{Riichi, Situation};
pub use split::{is_complete, waits};
pub use switches::{Preset, Switch};
pub use wind::Wind;
pub use yaku::{Yaku, YakuSet};
