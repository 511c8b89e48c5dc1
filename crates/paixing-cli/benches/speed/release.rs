//! The command beside an older release of itself, on the same lines.

use std::iter;

use paixing::mahjong::{Players, Tile, Tiles, analysis::Holding};
use rand::seq::SliceRandom;

use crate::harness::{Bench, paixing, row};

const ODDS: &str = "--draws 17 --detours 1 --rate all --json";

pub fn run(bench: &mut Bench) {
    if bench.release("--version").is_none() {
        return eprintln!("give --release to compare with an older paixing");
    }
    let cards = Vec::from_iter(iter::repeat_with(|| bench.cards(20)).take(200_000));
    let tiles = Vec::from_iter(iter::repeat_with(|| fourteen_tiles(bench)).take(200_000));
    // The rows that were quick already may lose a tenth, or a third if they write JSON.
    for (question, hands, target) in [
        ("doudizhu split", &cards[..], 0.91),
        ("doudizhu split --json", &cards, 0.75),
        ("doudizhu plays", &cards[..20_000], 2.0),
        ("doudizhu plays --json", &cards[..10_000], 0.75),
    ] {
        versus(bench, question, "a hand of 20", hands, target);
    }
    versus(bench, "mahjong analyze", "a hand", &tiles, 0.91);
    versus(
        bench,
        "mahjong analyze --json",
        "a hand",
        &tiles[..20_000],
        2.0,
    );

    let odds = format!("mahjong analyze {ODDS}");
    for (shanten, count) in [(1, 30), (2, 15), (3, 5)] {
        let is_at_shanten = |hand: &&Tiles| {
            let holding = Holding::from_counts(hand.counts(), Players::Four);
            holding.unwrap().shanten() == shanten
        };
        // An older release refuses some hands as too large.
        let is_answered = |hand: &&Tiles| {
            let mut command = bench.release(&format!("{odds} {hand}")).unwrap();
            command.output().unwrap().status.success()
        };
        let tried = tiles.iter().filter(is_at_shanten).take(count);
        let hands = Vec::from_iter(tried.filter(is_answered));
        versus(
            bench,
            &odds,
            &format!("mean at {shanten}-shanten"),
            &hands,
            5.0,
        );
    }
}

fn fourteen_tiles(bench: &mut Bench) -> Tiles {
    let mut wall = Tile::ALL.repeat(4);
    let (dealt, _) = wall.partial_shuffle(&mut bench.rng, 14);
    Tiles::from_tiles(dealt.iter().copied()).unwrap()
}

fn versus(bench: &Bench, question: &str, each: &str, hands: &[impl ToString], target: f64) {
    let arguments = format!("{question} --batch");
    let lines = String::from_iter(hands.iter().map(|hand| hand.to_string() + "\n"));
    let on_one_thread = format!("{arguments} --threads 1");
    let commands = [
        paixing(&on_one_thread),
        bench.release(&on_one_thread).unwrap(),
    ];
    let [ours, theirs] = commands.map(|command| {
        let (seconds, answers) = bench.process(command, &lines);
        assert_eq!(answers.lines().count(), hands.len());
        seconds / hands.len() as f64
    });
    let work = format!("`{arguments}`, {each}");
    row(&work, ours, "the release", Some(theirs), Some(target));
}
