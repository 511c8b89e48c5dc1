//! The Dou Dizhu questions.

mod advise;
mod bid;
mod classify;
mod endgame;
mod game;
mod network;
mod play;
mod plays;
mod review;
mod rules;
mod split;
mod strength;
mod weights_file;

pub use advise::{AdviceAnswer, AdviceRecord, Advise, AdviseError, Sight};
pub use bid::{Bid, BidRecord};
pub use classify::{ClassificationRecord, Classify};
pub use endgame::{Endgame, EndgameAnswer, EndgameError, EndgameRecord, Setup, split_hands};
pub use game::{Game, GameAnswer, GameOptions, GameOptionsError, GameRecord};
pub use network::{NoWeights, PLAYER_QUESTIONS, load_network, network, set_network, with_network};
pub use play::{PlayRecord, TurnRecord};
pub use plays::{Plays, PlaysRecord};
pub use review::{Review, ReviewAnswer, ReviewRecord, ReviewedTurn};
pub use rules::RuleOptions;
pub use split::{Split, SplitRecord};
pub use strength::Strength;
pub use weights_file::{WeightsFileError, read_network};
