//! A player for games with hidden hands. Unlike the rest of the library it is learned, not exact.
//!
//! It is given a seat's [`View`](super::View) and nothing else, so it cannot see the other hands.
//!
//! ```
//! # #[cfg(feature = "weights")] {
//! use paixing::doudizhu::player::{Network, Player};
//! use paixing::doudizhu::{Rules, View};
//!
//! let turns = ["4", "6", "K", "A"].map(|turn| turn.parse().unwrap());
//! let view = View::from_turns("3456777899JAA22R".parse()?, turns, Rules::STANDARD)?;
//! let choices = Player::new(Network::built_in()).rank(&view);
//! assert_eq!(choices.len(), 3);
//! assert_eq!(choices[0].action.to_string(), "2");
//! # }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod beliefs;
mod bid;
mod dealer;
mod decide;
mod exp;
mod games;
mod inputs;
mod layer;
mod network;
mod policy;
mod proof;
mod search;
mod weights;
mod worth;

pub use beliefs::Holding;
pub use bid::{Bid, BidError};
pub use dealer::Variety;
pub use decide::{Advice, Choice, Player};
pub use games::{Games, Observation, Outcome, StepError};
pub use inputs::{
    CHOICE_WORDS, ChoiceWords, Goal, Inputs, OPEN_WORDS, OpenWords, Record, STATE_WORDS,
    StateWords, cards_word,
};
pub use network::{Network, Output, Reading};
pub use search::Think;
pub use weights::{Sizes, WeightsError};
