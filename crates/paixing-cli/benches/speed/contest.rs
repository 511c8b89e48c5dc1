//! Solving, generating and validating contest files, and how soon `stress` catches the baseline program.

use std::{
    io::{Read, Seek, Write},
    process::Command,
    time::Instant,
};

use paixing_contest::{Generator, Limits, Problem, Recipe, Style, generate, validate};
use rand::RngExt;
use serde_json::Value;

use crate::harness::{Bench, lone_row, paixing, row, time};

/// The time for `stress` is the mean over this many seeds.
const SEEDS: usize = 20;

pub fn run(bench: &mut Bench) {
    let sizes = [("Dou Dizhu", 200_000), ("Mahjong", 50_000)];
    for (problem, (title, cases)) in Problem::ALL.into_iter().zip(sizes) {
        let [game, _] = problem.names();
        let seed: u64 = bench.rng.random();
        let measure = |work: String, arguments: String, input: &str| {
            let (seconds, output) = bench.process(paixing(&arguments), input);
            let work = format!("{title} {work}, whole process, a case");
            lone_row(&work, seconds / cases as f64);
            output
        };
        let [_, file] = [Style::Hard, Style::Random].map(|style| {
            let arguments =
                format!("contest generate {game} --seed {seed} --cases {cases} --style {style}");
            let file = measure(format!("`generate`, {style}"), arguments, "");
            let recipe = Recipe {
                cases: Some(cases),
                style: Some(style),
                ..Recipe::default()
            };
            assert!(file == generate(problem, &recipe, seed).unwrap());
            assert!(validate(problem, file.as_bytes(), Limits::Format).is_ok());
            file
        });
        let verdict = measure(
            "`validate`".into(),
            format!("contest validate {game} --no-limits"),
            &file,
        );
        assert!(verdict.contains(&format!("valid (T = {cases}")));
    }
    for rules in ["", " --allow joker-pair"] {
        if let Some(baseline) = bench.baseline("doudizhu") {
            catch(bench, &baseline, rules);
        }
    }
}

/// A random contest file, and its answers. `cards` is for Dou Dizhu alone.
fn random_file(
    bench: &mut Bench,
    problem: Problem,
    cards: Option<usize>,
    cases: u64,
) -> [String; 2] {
    let recipe = Recipe {
        cases: Some(cases),
        cards,
        ..Recipe::default()
    };
    let mut generator = Generator::new(problem, &recipe, bench.rng.random()).unwrap();
    let (mut file, mut answers) = (Vec::new(), Vec::new());
    while generator.write(&mut file, Some(&mut answers)) {}
    [file, answers].map(|bytes| String::from_utf8(bytes).unwrap())
}

/// The baseline program's seconds for a case, over a file of so many.
pub fn baseline_seconds(
    bench: &mut Bench,
    problem: Problem,
    cards: Option<usize>,
    cases: u64,
) -> Option<f64> {
    let program = bench.baseline(problem.names()[0])?;
    let [file, answers] = random_file(bench, problem, cards, cases);
    let (seconds, output) = bench.process(program, &file);
    // The Dou Dizhu baseline gets some hands wrong.
    assert!(problem != Problem::Mahjong || output == answers);
    Some(seconds / cases as f64)
}

/// `contest solve` beside the baselines, and under each row what it costs to read the same file from
/// the system's cache and do nothing with it. No solver that reads it can have a better ratio.
pub fn solve(bench: &mut Bench) {
    let [doudizhu, mahjong] = Problem::ALL;
    // Our files are so large that starting the process is under a twentieth of the time.
    for (problem, cards, [cases, their_cases], target) in [
        (doudizhu, Some(20), [1_000_000, 200_000], 100.0),
        (doudizhu, Some(23), [1_000_000, 100_000], 200.0),
        (doudizhu, Some(30), [500_000, 10_000], 1500.0),
        (doudizhu, Some(40), [200_000, 200], 1500.0),
        (mahjong, None, [200_000, 10_000], 250.0),
    ] {
        let ([game, _], [file, answers]) =
            (problem.names(), random_file(bench, problem, cards, cases));
        let theirs = baseline_seconds(bench, problem, cards, their_cases);
        let (ours, output) =
            bench.process(paixing(&format!("contest solve {game} --threads 1")), &file);
        assert!(output == answers);

        let (mut saved, mut buffer) = (tempfile::tempfile().unwrap(), vec![0; 256 << 10]);
        saved.write_all(file.as_bytes()).unwrap();
        let reading = time(|| {
            saved.rewind().unwrap();
            while saved.read(&mut buffer).unwrap() > 0 {}
        });
        let case = cards.map_or("a case".into(), |cards| format!("a hand of {cards}"));
        let (work, peer) = (
            format!("`contest solve {game}`, {case}"),
            format!("{game}.cpp"),
        );
        row(&work, ours / cases as f64, &peer, theirs, Some(target));
        let limit = "The limit: only reading that file";
        row(limit, reading / cases as f64, &peer, theirs, None);
    }
}

/// Much of this is waiting for processes, which CPU time would leave out.
fn catch(bench: &mut Bench, baseline: &Command, rules: &str) {
    let mut seconds = 0.0;
    for _ in 0..SEEDS {
        let seed: u64 = bench.rng.random();
        let mut stress = paixing(&format!(
            "contest stress doudizhu{rules} --json --seed {seed} --"
        ));
        let start = Instant::now();
        let output = stress.arg(baseline.get_program()).output().unwrap();
        seconds += start.elapsed().as_secs_f64();
        let report: Value = serde_json::from_slice(&output.stdout).unwrap();
        assert!(report["hand"].as_str().unwrap().len() <= 8);
    }
    let work = format!("`stress{rules}` finds and shrinks a failure of doudizhu.cpp, wall clock");
    lone_row(&work, seconds / SEEDS as f64);
}
