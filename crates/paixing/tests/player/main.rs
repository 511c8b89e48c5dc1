//! The Dou Dizhu player: its inputs, its weights file, and its decisions.
#![cfg(feature = "weights")]

mod advice;
#[path = "../common/mod.rs"]
mod common;
mod decisions;
mod games;
mod vectors;
mod weights;

use paixing::doudizhu::{
    CardPlay, Cards, Deal, Game, Rules, Seat,
    player::{Network, Player},
};

fn cards(text: &str) -> Cards {
    text.parse().unwrap()
}

fn player() -> Player<'static> {
    Player::new(Network::built_in())
}

/// The game that the player has with itself on a seeded deal, as it stands before each turn.
fn self_play(seed: u64, rules: Rules) -> Vec<CardPlay> {
    let landlord = Seat::ALL[seed as usize % 3];
    let game = Game::without_bids(Deal::seeded(seed), landlord, rules).unwrap();
    let (mut play, mut stages) = (game.card_play().unwrap().clone(), Vec::new());
    while let Some(view) = play.mover_view() {
        stages.push(play.clone());
        play.try_play(player().choose(&view).unwrap()).unwrap();
    }
    stages
}
