//! The readers, the replay and the writer, on small logs and on other people's real ones.

mod formats;
#[cfg(feature = "public-data")]
mod public;
mod replay;

use paixing::riichi::round::{Deal, Event};
use paixing_logs::{Decision, Log};

/// One made-up game of two rounds, with every kind of meld.
const MJLOG: &str = include_str!("../../../../samples/game.mjlog");
const TENHOU6: &str = include_str!("../../../../samples/game.json");

fn read(text: &str) -> Log {
    text.parse().unwrap()
}

/// The same game as mjai.
fn mjai() -> String {
    let log = read(MJLOG);
    log.to_mjai(&log.replay())
}

/// The play, without the order of the dealt tiles.
fn play(log: &Log) -> Vec<(Deal, Vec<Event>)> {
    let rounds = log
        .rounds
        .iter()
        .map(|round| (round.deal, round.events.clone()));
    let mut rounds = Vec::from_iter(rounds);
    for (deal, _) in &mut rounds {
        deal.hands.iter_mut().for_each(|hand| hand.sort());
    }
    rounds
}

/// What was done is among the choices, which do not tell equal tiles apart or know the ura dora.
fn assert_legal(decision: Decision) {
    let is_alike = |choice: &Event| match (*choice, decision.made) {
        (Event::Discard { tile, .. }, Some(Event::Discard { tile: made, .. })) => tile == made,
        (Event::Win { .. }, Some(Event::Win { .. })) | (_, None) => true,
        (choice, Some(made)) => choice == made,
    };
    assert!(decision.choices.iter().any(is_alike), "{decision:?}");
}
