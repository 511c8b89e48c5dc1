//! The Rust side of `speed.py`: times a plain loop over a count array that is read from a file.
//!
//! `batches WORK DTYPE FILE` prints the median CPU seconds and the sum of the answers.

use std::{env, fs, hint::black_box};

use bytemuck::{Pod, pod_read_unaligned};
use cpu_time::ProcessTime;
use paixing::{
    doudizhu::{Cards, Rules, fewest_plays},
    mahjong::{Case, Dora, KINDS, Players, Tiles, analysis::Holding, best_scores},
};

const RUNS: usize = 15;

fn main() {
    let [_, work, dtype, file] = &Vec::from_iter(env::args())[..] else {
        panic!("usage: batches WORK DTYPE FILE");
    };
    let bytes = fs::read(file).unwrap();
    match dtype.as_str() {
        "uint8" => run::<u8>(work, &bytes),
        "int64" => run::<i64>(work, &bytes),
        _ => panic!("unknown dtype {dtype}"),
    }
}

fn run<T: Pod + TryInto<u8>>(work: &str, bytes: &[u8]) {
    let cells: Vec<T> = Vec::from_iter(bytes.chunks(size_of::<T>()).map(pod_read_unaligned));
    match work {
        "fewest_plays" => time(cells.as_chunks().0, |rows| {
            let hand = |row| Cards::from_counts(narrow(row)).unwrap();
            Vec::from_iter((rows.iter()).map(|row| fewest_plays(hand(row), Rules::STANDARD)))
        }),
        "shanten" => time(cells.as_chunks().0, |rows| {
            let hand = |row| Holding::from_counts(&narrow(row), Players::Four).unwrap();
            Vec::from_iter(rows.iter().map(|row| hand(row).shanten()))
        }),
        "best_score" => time(cells.as_chunks::<KINDS>().0.as_chunks().0, scores),
        _ => panic!("unknown work {work}"),
    }
}

/// Each row is the seen tiles and then the dora.
fn scores<T: Pod + TryInto<u8>>(rows: &[[[T; KINDS]; 2]]) -> Vec<i64> {
    let mut answers = Vec::with_capacity(rows.len());
    for rows in rows.chunks(256) {
        let cases = Vec::from_iter(rows.iter().map(|[seen, dora]| Case {
            seen: Tiles::from_counts(narrow(seen)).unwrap(),
            dora: Dora::from_counts(narrow(dora)).unwrap(),
        }));
        let scores = &mut [0; 256][..cases.len()];
        best_scores(&cases, scores);
        answers.extend(scores.iter().map(|&score| i64::try_from(score).unwrap()));
    }
    answers
}

#[inline(always)]
fn narrow<T: Pod + TryInto<u8>, const WIDTH: usize>(row: &[T; WIDTH]) -> [u8; WIDTH] {
    row.map(|count| count.try_into().unwrap_or(u8::MAX))
}

fn time<Row, Answer: Into<i64>>(rows: &[Row], work: impl Fn(&[Row]) -> Vec<Answer>) {
    let mut seconds = [0.0; RUNS].map(|_| {
        let start = ProcessTime::now();
        black_box(work(black_box(rows)));
        start.elapsed().as_secs_f64()
    });
    seconds.sort_by(f64::total_cmp);
    let sum: i64 = work(rows).into_iter().map(Into::into).sum();
    println!("{} {sum}", seconds[RUNS / 2]);
}
