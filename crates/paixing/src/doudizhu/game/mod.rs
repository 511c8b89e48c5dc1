//! A game in progress: the deal, the bids, the seats and their hands, the play on the table and the
//! score, and what one seat can see of it all.

mod bids;
mod card_play;
mod deal;
mod duplicate;
mod error;
mod foreign;
mod history;
mod ids;
mod position;
mod present;
pub(super) mod random;
mod role;
mod score;
mod seat;
pub(super) mod state;
pub(super) mod turn;
mod view;
mod whole;

pub use bids::Bids;
pub use card_play::CardPlay;
pub use deal::Deal;
pub use duplicate::{Duplicate, Estimate, play_deal};
pub use error::GameError;
pub use history::History;
pub use ids::CardIds;
pub use position::Position;
pub use present::{Hidden, Present};
pub use role::Role;
pub use score::{Score, Spring};
pub use seat::{Seat, UnknownSeat};
pub use turn::Turn;
pub use view::View;
pub use whole::{Game, Phase};
