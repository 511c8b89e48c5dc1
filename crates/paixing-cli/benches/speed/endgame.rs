//! Dou Dizhu endgames: large two-seat deals beside a public solver, and three-seat deals.

use std::{num::NonZero, time::Instant};

use paixing::doudizhu::{
    Cards, Position, Rules, Seat,
    endgame::{Solver, Wanted},
};
use paixing_api::{Limits, Watch};
use paixing_contest::Problem;
use rand::seq::SliceRandom;

use crate::{
    contest,
    harness::{Bench, lone_row, paixing, row, time_once},
};

const PEER: &str = "the fastest public solver, scaled";
/// Its seconds were taken where the baseline needs this long for 200,000 hands of 20 cards.
const BASELINE_SECONDS_THERE: f64 = 0.8;
/// The limits in seconds were set where it needs this long.
const BASELINE_SECONDS_FOR_LIMITS: f64 = 0.54;
/// The fresh deals are this many times the table's, size for size.
const FRESH_ROUNDS: usize = 25;
const WHOLE_DEALS: usize = 100;
const ONE_CORE: NonZero<usize> = NonZero::<usize>::MIN;

pub fn run(bench: &mut Bench) {
    let baseline = baseline_seconds(bench);
    let path = concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/../../vectors/doudizhu-deals.tsv"
    );
    let table = std::fs::read_to_string(path).unwrap();
    let deals: Vec<Vec<_>> = table
        .lines()
        .skip(1)
        .map(|line| line.split('\t').collect())
        .collect();
    let peer_there: f64 = deals
        .iter()
        .map(|deal| deal[2].parse::<f64>().unwrap())
        .sum();
    let peer = baseline.map(|here| peer_there * here / BASELINE_SECONDS_THERE);

    let lines: String = deals
        .iter()
        .map(|deal| deal[0].replace(' ', "/") + "\n")
        .collect();
    let (ours, verdicts) = bench.process(paixing("doudizhu endgame --batch --threads 1"), &lines);
    if let Some(release) = bench.release("doudizhu endgame --batch") {
        let theirs = Some(bench.process(release, &lines).0);
        row(
            "`doudizhu endgame`, 20 deals of 13 to 17 cards each",
            ours,
            "the release",
            theirs,
            Some(0.91),
        );
    }
    assert_eq!(verdicts.lines().count(), deals.len());
    for (deal, verdict) in deals.iter().zip(verdicts.lines()) {
        // The peer gave up on some.
        assert!(verdict == deal[1] || deal[1] == "-" && verdict != "undecided");
    }
    row(
        "`doudizhu endgame`, 20 deals of 13 to 17 cards each",
        ours,
        PEER,
        peer,
        Some(500.0),
    );

    let sizes = deals.iter().map(|deal| deal[0].find(' ').unwrap());
    let sizes = sizes.cycle().take(deals.len() * FRESH_ROUNDS);
    let fresh: f64 = sizes.map(|size| decide_fresh(bench, &[size; 2])).sum();
    let work = "Endgames, 20 fresh deals of those sizes, mean";
    row(
        work,
        fresh / FRESH_ROUNDS as f64,
        "the same, on its 20",
        peer,
        Some(500.0),
    );

    let mut seconds: Vec<_> = (0..200).map(|_| decide_fresh(bench, &[10; 3])).collect();
    let work = "Endgames, three seats of 10 cards, median";
    row(
        work,
        median(&mut seconds),
        "the article's program, 200,000 hands",
        baseline,
        Some(1.0),
    );
    let mean = seconds.iter().sum::<f64>() / seconds.len() as f64;
    lone_row("Endgames, three seats of 10 cards, mean", mean);
}

/// The largest deals of two seats and of three, against limits that are scaled to this machine.
pub fn full_deals(bench: &mut Bench) {
    let scale = baseline_seconds(bench).map_or(1.0, |here| here / BASELINE_SECONDS_FOR_LIMITS);
    let against =
        |work: &str, ours, limit: f64| row(work, ours, "the limit", Some(limit * scale), Some(1.0));

    let mut seconds = Vec::from_iter((0..200).map(|_| decide_fresh(bench, &[20; 2])));
    lone_row("Two seats of 20 cards, median", median(&mut seconds));
    against("Two seats of 20 cards, the worst of 200", seconds[199], 0.5);

    let (limit, deals) = (
        10.0 * scale,
        (0..WHOLE_DEALS).map(|_| deal(bench, &[20, 17, 17])),
    );
    let timed = Vec::from_iter(deals.map(|deal| {
        (
            deal,
            decide(&deal, ONE_CORE, limit).unwrap_or(f64::INFINITY),
        )
    }));
    let mut seconds = Vec::from_iter(timed.iter().map(|&(_, seconds)| seconds));
    let decided = seconds.iter().filter(|seconds| seconds.is_finite()).count();
    against(
        "Deals of 20, 17 and 17 cards, median",
        median(&mut seconds),
        0.3,
    );
    let work =
        format!("The same, 90th percentile; {decided} of {WHOLE_DEALS} decided within the limit");
    against(&work, seconds[WHOLE_DEALS * 9 / 10 - 1], 10.0);

    let long = Vec::from_iter(
        timed
            .iter()
            .filter(|(_, seconds)| (0.2..5.0).contains(seconds)),
    );
    let start = Instant::now();
    for (deal, _) in &long {
        decide(deal, ONE_CORE.saturating_add(1), f64::INFINITY);
    }
    let on_two = start.elapsed().as_secs_f64();
    let on_one = long.iter().map(|(_, seconds)| seconds).sum();
    let work = format!(
        "The {} that took 0.2 to 5 s, on two cores, wall clock",
        long.len()
    );
    row(&work, on_two, "one core", Some(on_one), Some(1.6));
}

/// The baseline's seconds for 200,000 hands of 20 cards.
fn baseline_seconds(bench: &mut Bench) -> Option<f64> {
    let (problem, hands) = (Problem::Doudizhu(Rules::CONTEST), 200_000);
    Some(contest::baseline_seconds(bench, problem, Some(20), hands)? * hands as f64)
}

/// A random deal. The first seat leads, and is the landlord of three.
fn deal(bench: &mut Bench, sizes: &[usize]) -> Position {
    let mut deck = Vec::from_iter(Cards::DECK.iter());
    deck.shuffle(&mut bench.rng);
    let hands = Vec::from_iter(
        sizes
            .iter()
            .map(|&size| Cards::from_ranks(deck.drain(..size)).unwrap()),
    );
    Position::new(&hands, Some(Seat::FIRST), Rules::STANDARD).unwrap()
}

fn decide_fresh(bench: &mut Bench, sizes: &[usize]) -> f64 {
    decide(&deal(bench, sizes), ONE_CORE, f64::INFINITY).unwrap()
}

/// CPU seconds for a new solver to find the verdict and a line, unless the limit passes first.
fn decide(deal: &Position, cores: NonZero<usize>, time_limit: f64) -> Option<f64> {
    let (mut position, limits) = (
        *deal,
        Limits {
            time_limit,
            budget: None,
        },
    );
    let solve = |control: paixing::control::Control| {
        Solver::default()
            .with_threads(cores)
            .solve(deal, Wanted::OnePlay, control)
    };
    let (seconds, verdict) = time_once(|| Watch::default().search(limits, solve));
    let verdict = verdict.filter(|verdict| verdict.complete)?;
    for turn in verdict.line {
        position.try_play(turn.action).unwrap();
    }
    assert_eq!(position.is_ours(position.winner().unwrap()), verdict.wins);
    Some(seconds)
}

fn median(seconds: &mut [f64]) -> f64 {
    seconds.sort_by(f64::total_cmp);
    seconds[seconds.len() / 2]
}
