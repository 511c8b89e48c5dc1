//! Dou Dizhu (斗地主): cards, rules, legal plays, games, and the fewest plays that empty a hand.
//!
//! ```
//! use paixing::doudizhu::{Cards, Rules, fewest_plays, split};
//!
//! let hand: Cards = "33344456".parse()?;
//! assert_eq!(fewest_plays(hand, Rules::CONTEST), 2);
//! assert_eq!(split(hand, Rules::STANDARD)[0].kind().name(), "plane-singles");
//! # Ok::<(), paixing::doudizhu::Error>(())
//! ```

mod cards;
mod claim;
pub mod endgame;
mod error;
mod fewest;
mod foul;
mod game;
mod generate;
mod hints;
mod kickers;
mod kind;
mod notation;
mod play;
pub mod player;
mod rank;
mod readings;
mod referee;
mod rules;
mod split;
mod suits;

pub use cards::{Cards, TooManyCopies};
pub use claim::Claim;
pub use error::Error;
pub use fewest::{fewest_plays, fewest_plays_batch};
pub use foul::{Fault, Foul};
pub use game::{
    Bids, CardIds, CardPlay, Deal, Duplicate, Estimate, Game, GameError, Hidden, History, Phase,
    Position, Present, Role, Score, Seat, Spring, Turn, UnknownSeat, View, play_deal,
};
pub use generate::{for_each_play, try_for_each_play};
pub use hints::{Hint, hints, left_after};
pub use kind::{Kind, UnknownKind};
pub use notation::NotationError;
pub use play::{Move, Play};
pub use rank::Rank;
pub use readings::classify;
pub use referee::{Referee, Ruling, judge};
pub use rules::{Preset, Rule, Rules, RulesError, Switch};
pub use split::split;
pub use suits::{Suit, SuitedCard, SuitedCards};
