//! What the trials share: the network on trial, and playing a deal out.

use std::sync::{Arc, LazyLock};

use paixing::doudizhu::{
    GameError, Move, Rules, Score, Seat, View, play_deal,
    player::{Goal, Network, Player},
};

/// The network of `--weights`, or else the built-in one.
pub static NETWORK: LazyLock<Arc<Network>> =
    LazyLock::new(|| paixing_api::doudizhu::network().expect("one is built in"));

pub fn player(goal: Goal) -> Player<'static> {
    Player::new(&NETWORK).with_goal(goal)
}

/// [`play_deal`] under the standard rules, for players that make only legal moves.
pub fn play(seed: u64, landlord: Seat, mut choose: impl FnMut(&View) -> Option<Move>) -> Score {
    let choose = |view: &View| Ok::<_, GameError>(choose(view).expect("it is to move").into());
    play_deal(seed, landlord, Rules::STANDARD, choose).expect("the moves are legal")
}
