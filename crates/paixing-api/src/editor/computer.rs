//! The computer's side of a game that a page deals.

use paixing::doudizhu::player::{Goal, Player};

use crate::{
    Error,
    doudizhu::{GameOptions, Strength, network},
};

/// The bid or turn of the seat to move, as `bids` or `played` takes it, unless the game has ended.
/// It comes from what that seat can see, and is made for the most points.
///
/// # Errors
///
/// If the game cannot have gone so, or there is no network.
pub fn computer(options: &GameOptions, strength: Strength) -> Result<Option<String>, Error> {
    let (game, network) = (options.game("")?, network()?);
    let player = Player::new(&network);
    Ok(match game.mover_view() {
        Some(view) => (strength.choose(player.with_goal(Goal::Points), &view))
            .map(|action| view.name(action).to_string()),
        None => (game.mover())
            .and_then(|seat| player.bid(game.hand(seat), game.bids(), game.rules()).ok())
            .map(|bid| bid.bid.to_string()),
    })
}
