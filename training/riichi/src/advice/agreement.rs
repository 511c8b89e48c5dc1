//! Compares the advice with what players did, and its chances with what happened.

use std::collections::BTreeMap;

use paixing::{
    control::Control,
    mahjong::Players,
    riichi::{
        advice::{Advice, CallKind, Terms, advise},
        sight::Sight,
    },
};

use super::positions::{self, Discard};
use crate::corpus::{Split, games};

const NEAR: &str = "Same discard: up to 2-shanten, nobody in riichi";
const ANY: &str = "Same discard: any shanten, nobody in riichi";
const THREATENED: &str = "Same discard: against a riichi";
const IN_WAIT: &str = "In the wait of a riichi: the advice";

/// The least and the most that these shares may be.
const TARGETS: [(&str, f64, f64); 4] = [
    (NEAR, 0.66, 1.0),
    (ANY, 0.6, 1.0),
    (THREATENED, 0.5, 1.0),
    (IN_WAIT, 0.0, 0.025),
];

/// For each name and each game, the sum of some figures and their number.
#[derive(Default)]
struct Tally(BTreeMap<String, BTreeMap<usize, (f64, f64)>>);

impl Tally {
    fn add(&mut self, name: &str, game: usize, figure: impl Into<f64>) {
        let games = self.0.entry(name.into()).or_default();
        let (sum, count) = games.entry(game).or_default();
        (*sum, *count) = (*sum + figure.into(), *count + 1.0);
    }

    /// The mean, half its 95% interval, and the number of figures. Those of one game are alike, so
    /// the interval takes the games as the independent samples.
    fn mean(&self, name: &str) -> (f64, f64, f64) {
        let games = self.0[name].values();
        let (sum, count) = games
            .clone()
            .fold((0.0, 0.0), |all, game| (all.0 + game.0, all.1 + game.1));
        let spread: f64 = games
            .map(|game| (game.0 - game.1 * sum / count).powi(2))
            .sum();
        (sum / count, 1.96 * spread.sqrt() / count, count)
    }
}

fn ask(sight: &Sight) -> Advice {
    let mut terms = Terms::default();
    terms.reasons = false;
    advise(sight, terms, Control::new()).expect("nothing stops it")
}

/// Prints the figures, and says whether they meet their targets.
pub fn check(split: Split, count: usize) -> bool {
    let (games, mut tally) = (games(split), Tally::default());
    for discard in positions::discards(&games, count, 3) {
        add_discard(&mut tally, &discard);
    }
    for chance in positions::chances(&games, count / 5, 3) {
        let advice = ask(&chance.sight);
        let (kind, tiles) =
            (advice.best_call()).map_or((CallKind::Pass, &[][..]), |call| (call.kind, &call.tiles));
        let mut add = |name, holds: bool| tally.add(name, chance.game, holds);
        add("Calls: the same choice", chance.made(kind, tiles));
        add("Calls: made by the advice", kind != CallKind::Pass);
        add("Calls: made by the player", chance.kind != CallKind::Pass);
    }
    println!("| Figure | Share | 95% interval | Cases |\n|---|--:|--:|--:|");
    for name in tally.0.keys() {
        let (mean, half, count) = tally.mean(name);
        println!(
            "| {name} | {:.1}% | ±{:.1} | {count} |",
            100.0 * mean,
            100.0 * half
        );
    }
    (TARGETS.iter()).all(|&(name, least, most)| (least..=most).contains(&tally.mean(name).0))
}

fn add_discard(tally: &mut Tally, discard: &Discard) {
    let (sight, advice) = (&discard.sight, ask(&discard.sight));
    let (first, shanten) = (&advice.discards[0], advice.shanten.clamp(0, 4));
    let is_same = first.tile == discard.played;
    let mut add = |name: &str, figure: f32| tally.add(name, discard.game, figure);
    if is_same && first.other.is_some() {
        add(
            "Riichi or not: the same choice",
            (first.riichi == discard.declared).into(),
        );
    }
    if sight.is_threatened() {
        add(THREATENED, is_same.into());
        add(
            IN_WAIT,
            discard.riichi_waits.contains(first.tile.tile()).into(),
        );
        add(
            "In the wait of a riichi: the player",
            discard.riichi_waits.contains(discard.played.tile()).into(),
        );
        return;
    }
    add(ANY, is_same.into());
    add(&format!("Same discard: {shanten}-shanten"), is_same.into());
    if shanten <= 2 {
        add(NEAR, is_same.into());
        if sight.rules.players == Players::Three {
            add(&format!("{NEAR}, three players"), is_same.into());
        } else if let Some(blind) = discard.blind.as_ref().filter(|_| !sight.hand.has_melds()) {
            add(
                &format!("{NEAR}, closed, not told the seen tiles"),
                (ask(blind).discards[0].tile == discard.played).into(),
            );
        }
    }
    if let Some(played) = advice
        .discards
        .iter()
        .find(|row| row.tile == discard.played)
    {
        add(
            &format!("Wins from {shanten}-shanten: foreseen"),
            played.outlook.win,
        );
        add(
            &format!("Wins from {shanten}-shanten: real"),
            discard.won.into(),
        );
    }
}
