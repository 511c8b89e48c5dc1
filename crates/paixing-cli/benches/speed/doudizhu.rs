//! Dou Dizhu: the fewest plays, batches, and legal plays.

use std::{fs, hint::black_box};

use dou_dizhu::PlayKind;
use paixing::doudizhu::{
    Cards, Play, Rules, fewest_plays, fewest_plays_batch, for_each_play, hints, split,
};
use paixing_contest::Problem;
use rand::seq::IndexedRandom;

use crate::{
    contest::baseline_seconds,
    harness::{Bench, paixing, row, time, time_each, time_once},
};

const BASELINE: &str = "doudizhu.cpp";
const PEER: &str = "`dou_dizhu` crate";
const HANDS: usize = 200_000;

pub fn run(bench: &mut Bench) {
    let (dealt, theirs) = (deal(bench, 20, HANDS), baseline(bench, 20, HANDS));
    library(bench, &dealt, theirs);
    slowest_hand(bench);
    one_case(bench);
    batches(bench, &dealt, theirs);
    for size in [17, 20] {
        legal_plays(bench, size);
    }
}

fn deal(bench: &mut Bench, size: usize, count: usize) -> Vec<Cards> {
    (0..count).map(|_| bench.cards(size)).collect()
}

fn baseline(bench: &mut Bench, size: usize, count: usize) -> Option<f64> {
    baseline_seconds(
        bench,
        Problem::Doudizhu(Rules::CONTEST),
        Some(size),
        count as u64,
    )
}

fn library(bench: &mut Bench, hands: &[Cards], baseline: Option<f64>) {
    let mut answers = vec![0; hands.len()];
    for (rules, target) in [(Rules::CONTEST, 150.0), (Rules::STANDARD, 60.0)] {
        let ours = time(|| fewest_plays_batch(hands, black_box(rules), &mut answers));
        row(
            &format!("`fewest_plays`, `{rules}`, 20 cards"),
            ours / hands.len() as f64,
            BASELINE,
            baseline,
            Some(target),
        );
    }
    let (small, theirs) = (deal(bench, 17, HANDS), self::baseline(bench, 17, HANDS));
    let ours = time_each(&small, |&hand| {
        fewest_plays(hand, black_box(Rules::STANDARD))
    });
    row(
        "`fewest_plays`, `standard`, 17 cards",
        ours,
        BASELINE,
        theirs,
        Some(60.0),
    );
    let ours = time_each(&hands[..20_000], |&hand| {
        split(hand, black_box(Rules::STANDARD))
    });
    row(
        "`split`, `standard`, 20 cards",
        ours,
        BASELINE,
        baseline,
        None,
    );
}

fn slowest_hand(bench: &mut Bench) {
    let baseline = baseline(bench, 40, 200);
    let hands: Vec<Cards> = (30..=54).flat_map(|size| deal(bench, size, 400)).collect();
    for rules in [Rules::CONTEST, Rules::STANDARD] {
        let slowest = hands
            .iter()
            .map(|&hand| time_once(|| split(hand, rules)).0)
            .fold(0.0, f64::max);
        let work = format!("`split`, `{rules}`, slowest of 10,000 hands of 30 to 54");
        row(
            &work,
            slowest,
            "doudizhu.cpp, mean at 40",
            baseline,
            Some(1.0),
        );
    }
}

fn one_case(bench: &mut Bench) {
    let (idle, _) = bench.process(paixing("--version"), "");
    let file = fs::read_to_string("../../samples/doudizhu2.in").unwrap();
    for (work, arguments) in [
        (
            "`contest solve doudizhu`, one case",
            "contest solve doudizhu".into(),
        ),
        (
            "`doudizhu plays`, one hand",
            format!("doudizhu plays {}", bench.cards(20)),
        ),
    ] {
        let (ours, _) = bench.process(paixing(&arguments), &file);
        row(work, ours, "`paixing --version`", Some(idle), Some(0.5));
    }
}

fn batches(bench: &mut Bench, hands: &[Cards], baseline: Option<f64>) {
    for (command, count, target) in [
        ("split --batch", HANDS, Some(25.0)),
        ("split --batch --json", HANDS, Some(5.0)),
        ("plays --batch", 20_000, None),
    ] {
        let lines: String = hands[..count]
            .iter()
            .map(|hand| format!("{hand}\n"))
            .collect();
        let (ours, answers) =
            bench.process(paixing(&format!("doudizhu {command} --threads 1")), &lines);
        assert_eq!(answers.lines().count(), count);
        let work = format!("`doudizhu {command}`, a hand of 20");
        row(&work, ours / count as f64, BASELINE, baseline, target);
    }
}

fn legal_plays(bench: &mut Bench, size: usize) {
    use PlayKind::*;
    const KINDS: [PlayKind; 14] = [
        Solo,
        Pair,
        Trio,
        TrioWithSolo,
        TrioWithPair,
        Chain,
        PairsChain,
        Airplane,
        AirplaneWithSolos,
        AirplaneWithPairs,
        FourWithDualSolo,
        FourWithDualPair,
        Bomb,
        Rocket,
    ];
    let rules = black_box(Rules::STANDARD);
    let theirs = |cards: Cards| dou_dizhu::Hand::try_from(cards.counts()).unwrap();
    let visit = |play: Play| _ = black_box(play);

    let hands = deal(bench, size, 5000);
    let their_hands: Vec<_> = hands.iter().map(|&hand| theirs(hand)).collect();
    let leads = time_each(&their_hands, |hand| {
        KINDS
            .iter()
            .flat_map(|&kind| hand.plays(kind))
            .map(black_box)
            .count()
    });
    let ours = time_each(&hands, |&hand| for_each_play(hand, None, rules, visit));
    row(
        &format!("Legal leads, {size} cards"),
        ours,
        PEER,
        Some(leads),
        Some(50.0),
    );
    let ours = time_each(&hands, |&hand| hints(hand, None, rules));
    row(
        &format!("Leads with the plays left, {size} cards"),
        ours,
        "the same, leads alone",
        Some(leads),
        Some(2.0),
    );

    // The play to beat is one of another hand's leads.
    let mut cases = Vec::new();
    for (&hand, other) in hands.iter().zip(deal(bench, size, hands.len())) {
        let table = hints(other, None, rules)
            .choose(&mut bench.rng)
            .unwrap()
            .play;
        cases.extend(
            theirs(table.cards())
                .to_play()
                .map(|their_table| (hand, table, theirs(hand), their_table)),
        );
    }
    let replies = time_each(&cases, |(_, _, hand, table)| {
        let kinds = [table.kind(), Bomb, Rocket];
        let kinds = &kinds[usize::from(matches!(table.kind(), Bomb | Rocket))..];
        kinds
            .iter()
            .flat_map(|&kind| hand.plays(kind))
            .filter(|play| play > table)
            .map(black_box)
            .count()
    });
    let ours = time_each(&cases, |&(hand, table, ..)| {
        for_each_play(hand, Some(table), rules, visit)
    });
    row(
        &format!("Legal replies, {size} cards"),
        ours,
        PEER,
        Some(replies),
        Some(20.0),
    );
}
