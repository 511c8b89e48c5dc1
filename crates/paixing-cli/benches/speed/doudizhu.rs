//! Dou Dizhu: contest files, the fewest plays, batches, and legal plays.

use std::{fmt::Write, hint::black_box};

use dou_dizhu::PlayKind;
use paixing::doudizhu::{
    Cards, Play, Rank, Rules, fewest_plays, fewest_plays_batch, for_each_play, hints, split,
};
use rand::{
    RngExt,
    seq::{IndexedRandom, SliceRandom},
};

use crate::{
    contest::reading_limit,
    harness::{Bench, paixing, row, time, time_each, time_once},
};

const BASELINE: &str = "the article's program";
const PEER: &str = "`dou_dizhu` crate";
const HANDS: usize = 200_000;
/// With so many hands in a contest file, starting the process is under a twentieth of our time.
const HANDS_IN_A_FILE: usize = 1_000_000;

pub fn run(bench: &mut Bench) {
    let [baseline, _, _, slow_baseline] = [
        (20, HANDS_IN_A_FILE, HANDS, 100.0),
        (23, HANDS_IN_A_FILE, HANDS, 200.0),
        (30, HANDS_IN_A_FILE / 2, 10_000, 1500.0),
        (40, HANDS, 200, 1500.0),
    ]
    .map(|(size, ours, theirs, target)| {
        let hands = deal(bench, size, ours);
        contest_file(bench, &hands, theirs, target)
    });
    let dealt = deal(bench, 20, HANDS);
    library(bench, &dealt, baseline);
    slowest_hand(bench, slow_baseline);
    one_case(bench);
    batches(bench, &dealt, baseline);
    for size in [17, 20] {
        legal_plays(bench, size);
    }
}

fn deal(bench: &mut Bench, size: usize, count: usize) -> Vec<Cards> {
    let mut deck: Vec<Rank> = Cards::DECK.iter().collect();
    let mut one = |_| {
        Cards::from_ranks(deck.partial_shuffle(&mut bench.rng, size).0.iter().copied()).unwrap()
    };
    (0..count).map(&mut one).collect()
}

/// A contest file, with each hand's cards in a random order.
fn file_of(bench: &mut Bench, hands: &[Cards]) -> String {
    let mut file = format!("{} {}\n", hands.len(), hands[0].len());
    for hand in hands {
        let numbers = |rank: Rank| match rank.index() {
            joker @ 13.. => (0, joker - 12..=joker - 12),
            index => ((index + 2) % 13 + 1, 1..=hand.count(rank).into()),
        };
        let held = Rank::all()
            .filter(|&rank| hand.count(rank) > 0)
            .map(numbers);
        let mut cards: Vec<_> = held
            .flat_map(|(rank, suits)| suits.map(move |suit| (rank, suit)))
            .collect();
        cards.shuffle(&mut bench.rng);
        cards
            .iter()
            .for_each(|(rank, suit)| writeln!(file, "{rank} {suit}").unwrap());
    }
    file
}

fn counts(hands: &[Cards], rules: Rules) -> String {
    hands
        .iter()
        .map(|&hand| format!("{}\n", fewest_plays(hand, rules)))
        .collect()
}

/// Returns the baseline's seconds a hand, which it takes over the first `baseline_hands`.
fn contest_file(
    bench: &mut Bench,
    hands: &[Cards],
    baseline_hands: usize,
    target: f64,
) -> Option<f64> {
    let file = file_of(bench, hands);
    let (ours, answers) = bench.process(paixing("contest solve doudizhu --threads 1"), &file);
    assert_eq!(answers, counts(hands, Rules::CONTEST));
    let start = file_of(bench, &hands[..baseline_hands]);
    let theirs = bench
        .baseline("doudizhu")
        .map(|program| bench.process(program, &start).0 / baseline_hands as f64);
    let work = format!("`contest solve doudizhu`, a hand of {}", hands[0].len());
    row(
        &work,
        ours / hands.len() as f64,
        BASELINE,
        theirs,
        Some(target),
    );
    reading_limit(&file, hands.len(), BASELINE, theirs);
    theirs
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
    let small = deal(bench, 17, HANDS);
    let file = file_of(bench, &small);
    let theirs = bench
        .baseline("doudizhu")
        .map(|program| bench.process(program, &file).0 / HANDS as f64);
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

fn slowest_hand(bench: &mut Bench, baseline: Option<f64>) {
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
            "the article's program, mean at 40",
            baseline,
            Some(1.0),
        );
    }
}

fn one_case(bench: &mut Bench) {
    let version = bench.process(paixing("--version"), "").0;
    let size = bench.rng.random_range(20..=23);
    let hand = deal(bench, size, 1);
    let file = file_of(bench, &hand);
    let ours = bench.process(paixing("contest solve doudizhu"), &file).0;
    row(
        "`contest solve doudizhu`, one case",
        ours,
        "`paixing --version`",
        Some(version),
        Some(0.5),
    );
    let ours = bench
        .process(paixing(&format!("doudizhu plays {}", hand[0])), "")
        .0;
    row(
        "`doudizhu plays`, one hand",
        ours,
        "`paixing --version`",
        Some(version),
        Some(0.5),
    );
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
        let (peer, theirs) = if target.is_some() {
            (BASELINE, baseline)
        } else {
            ("", None)
        };
        row(
            &format!("`doudizhu {command}`, a hand of 20"),
            ours / count as f64,
            peer,
            theirs,
            target,
        );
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
