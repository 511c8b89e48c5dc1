//! Mahjong's best score and best hands, beside the baseline program.

use paixing::mahjong::{
    Case, Dora, Position, Tile, Tiles, best_hand, best_hands, best_score, best_scores,
};
use paixing_contest::Problem;
use rand::{RngExt, seq::SliceRandom};
use serde_json::Value;

use crate::{
    contest,
    harness::{Bench, paixing, row, time, time_each},
};

const CASES: usize = 25_000;
const BASELINE: &str = "mahjong.cpp";

/// A contest case, and thirteen of its unseen tiles to hold.
struct Deal {
    case: Case,
    position: Position,
    holding: Position,
}

/// The baseline's seconds for a case, by which the times of other machines are scaled.
pub fn baseline_seconds(bench: &mut Bench) -> Option<f64> {
    contest::baseline_seconds(bench, Problem::Mahjong, None, 10_000)
}

pub fn run(bench: &mut Bench) {
    let theirs = baseline_seconds(bench);
    let versus = |work, ours, target| row(work, ours, BASELINE, theirs, target);

    let deals = Vec::from_iter((0..CASES).map(|_| deal(bench)));
    let scores: Vec<_> = deals
        .iter()
        .map(|deal| best_score(&deal.position, &deal.case.dora))
        .collect();
    let cases: Vec<_> = deals.iter().map(|deal| deal.case).collect();
    let mut batch = vec![0; CASES];
    let ours = time(|| best_scores(&cases, &mut batch)) / CASES as f64;
    assert!(batch == scores);
    versus("Mahjong best score, library, in a batch", ours, Some(300.0));

    let ours = time_each(&deals, |deal| best_score(&deal.position, &deal.case.dora));
    versus("Mahjong best score, library, one case", ours, None);

    let with_hand = |deal: &Deal| best_hand(&deal.position, &deal.case.dora);
    assert!(
        deals
            .iter()
            .map(|deal| with_hand(deal).map_or(0, |hand| hand.score))
            .eq(scores.iter().copied())
    );
    versus(
        "Mahjong best score, library, one case with its hand",
        time_each(&deals, with_hand),
        Some(30.0),
    );

    let targets = |deal: &Deal| best_hands(&deal.holding, &deal.case.dora, 10);
    for deal in &deals {
        let best = targets(deal).first().map_or(0, |hand| hand.score);
        assert_eq!(best, best_score(&deal.holding, &deal.case.dora));
    }
    versus(
        "Mahjong top 10 targets from 13 tiles, library",
        time_each(&deals, targets),
        None,
    );

    versus(
        "`mahjong best --batch --top 10 --json`, a case",
        top_ten(bench, &cases, &scores),
        Some(2.0),
    );

    let many = || best_hands(&Position::default(), &Dora::NONE, 10_000);
    assert_eq!(many().len(), 10_000);
    versus(
        "Mahjong top 10,000 with nothing seen, library, a hand",
        time(many) / 10_000.0,
        None,
    );

    start_up(bench);
}

/// Shuffles 0 to 122 seen tiles and 0 to 20 dora, as the contest does.
fn deal(bench: &mut Bench) -> Deal {
    let (mut wall, mut kinds) = (Tile::ALL.repeat(4), Tile::ALL);
    wall.shuffle(&mut bench.rng);
    kinds.shuffle(&mut bench.rng);
    let seen = &wall[..bench.rng.random_range(0..=122)];
    let dora = &kinds[..bench.rng.random_range(0..=20)];
    let [seen, dora, held] =
        [seen, dora, &wall[123..]].map(|tiles| Tiles::from_tiles(tiles.iter().copied()).unwrap());
    let position = Position::default().seeing(&seen).unwrap();
    Deal {
        case: Case {
            seen,
            dora: dora.into(),
        },
        position,
        holding: position.holding(&held).unwrap(),
    }
}

/// Seconds a case for the ten best hands, from JSON lines to JSON lines.
fn top_ten(bench: &Bench, cases: &[Case], scores: &[u128]) -> f64 {
    let cases = &cases[..CASES / 5];
    let line = |case: &Case| {
        format!(
            "{{\"seen\":\"{}\",\"dora\":\"{}\"}}\n",
            case.seen,
            case.dora.tiles()
        )
    };
    let command = paixing("mahjong best --batch - --top 10 --json --threads 1");
    let (seconds, output) = bench.process(command, &cases.iter().map(line).collect::<String>());
    let best = output.lines().map(|line| {
        let answer: Value = serde_json::from_str(line).unwrap();
        u128::from(answer["hands"][0]["score"].as_u64().unwrap_or(0))
    });
    assert!(best.eq(scores[..cases.len()].iter().copied()));
    seconds / cases.len() as f64
}

/// A run of one case may take twice as long as one that does nothing.
fn start_up(bench: &Bench) {
    let (idle, _) = bench.process(paixing("--version"), "");
    for (work, arguments) in [
        (
            "Mahjong contest file of one case, whole process",
            "contest solve mahjong",
        ),
        ("`mahjong best`, whole process", "mahjong best"),
    ] {
        let (ours, output) = bench.process(paixing(arguments), "1\n0\n0\n");
        assert!(output.contains("1308622848"));
        row(work, ours, "`paixing --version`", Some(idle), Some(0.5));
    }
}
