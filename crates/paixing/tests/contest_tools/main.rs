//! Generating, validating and stress-testing, without files or processes.

#[path = "../common/mod.rs"]
mod common;
mod generate;
mod stress;
mod validate;

use paixing::{
    contest::{self, Problem, Recipe, Style},
    doudizhu::Rules,
};

const DOUDIZHU: Problem = Problem::Doudizhu(Rules::CONTEST);
const STYLES: [Style; 2] = [Style::Random, Style::Hard];

fn recipe(style: Style, cases: u64) -> Recipe {
    Recipe {
        style: Some(style),
        cases: Some(cases),
        ..Recipe::default()
    }
}

fn solve(problem: Problem, file: &[u8]) -> String {
    let mut answers = Vec::new();
    contest::solve(problem, file, &mut answers).unwrap();
    String::from_utf8(answers).unwrap()
}
