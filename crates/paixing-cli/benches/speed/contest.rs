//! Reading, generating and validating contest files, and how soon `stress` catches the baseline program.

use std::{
    io::{Read, Seek, Write},
    process::Command,
    time::Instant,
};

use paixing_contest::{Limits, Problem, Recipe, Style, generate, validate};
use rand::RngExt;
use serde_json::Value;

use crate::harness::{Bench, paixing, row, time};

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
            row(&work, seconds / cases as f64, "", None, None);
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

/// Prints what it costs to read `file` from the system's cache and do nothing with it. No solver that
/// reads it can have a better ratio than this row.
pub fn reading_limit(file: &str, cases: usize, peer: &str, theirs: Option<f64>) {
    let (mut saved, mut buffer) = (tempfile::tempfile().unwrap(), vec![0; 256 << 10]);
    saved.write_all(file.as_bytes()).unwrap();
    let seconds = time(|| {
        saved.rewind().unwrap();
        while saved.read(&mut buffer).unwrap() > 0 {}
    });
    row(
        "The limit: only reading that file",
        seconds / cases as f64,
        peer,
        theirs,
        None,
    );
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
    row(&work, seconds / SEEDS as f64, "", None, None);
}
