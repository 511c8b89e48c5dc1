//! Fits the endgame solver's guide and move ordering to the solver's own results.
//!
//! Each round solves fresh deals with the guide as it stands, measures the guide on the positions
//! that were decided, and then learns from them. So every figure is for deals that it has not seen.

mod model;
mod ordering;

use std::{fs, io, ops::Range, path::PathBuf};

use paixing::doudizhu::{
    Cards, Position, Rules, Seat,
    endgame::internals::{Sample, Trainee},
};
use rand::{
    RngExt, SeedableRng,
    seq::{IndexedRandom, SliceRandom},
};
use rand_pcg::Pcg64;

use model::Model;
use ordering::Ordering;

const ROUNDS: u64 = 40;
/// The positions that one deal may take, in the first round and in the last. Many short searches
/// teach more than a few long ones, but only long ones show what a long proof looks like.
const BUDGETS: [f32; 2] = [2000.0, 30_000.0];
/// The size of Adam's steps, in the first round and in the last.
const STEPS: [f32; 2] = [0.006, 0.000_3];
/// The size of the move ordering's steps, likewise.
const ORDERING_STEPS: [f32; 2] = [0.3, 0.02];
/// The move ordering learns from one deal in this many.
const ORDERING_EVERY: u64 = 5;
/// How often a sample is learned from, on average.
const REUSE: usize = 3;
/// The moves of each turn that are solved, the best first.
const MOVES_A_TURN: usize = 3;

#[derive(clap::Args)]
pub struct Options {
    /// Where to write the weights
    out: PathBuf,
}

pub fn fit(seeds: Range<u64>, options: &Options) -> io::Result<()> {
    let mut rng = Pcg64::seed_from_u64(seeds.start);
    let (mut model, mut ordering, mut samples) =
        (Model::new(&mut rng), Ordering::new(), Vec::new());
    println!("round  samples  winner guessed  in proofs over 100  error in log2 positions");
    for round in 0..ROUNDS {
        let between =
            |[first, last]: [f32; 2]| first + (last - first) * round as f32 / (ROUNDS - 1) as f32;
        let (weights, known) = (model.rounded(), samples.len());
        let budget = between(BUDGETS) as u64;
        for deal in 0..seeds.end.saturating_sub(seeds.start).div_ceil(ROUNDS) {
            let terms = ordering.rounded();
            let mut trainee = Trainee::new(&weights, &terms);
            let positions = game_from_the_end(&mut trainee, &mut rng);
            // Nearly all proofs are tiny, and it is the long ones whose order matters.
            let is_wanted = |positions| rng.random::<f32>() * 90.0 < (positions as f32).powf(0.8);
            samples.extend(trainee.solve(&positions, budget, is_wanted).1);
            // In the first rounds the guide is still noise.
            if round >= ROUNDS / 10 && deal % ORDERING_EVERY == 0 {
                ordering.learn(&mut rng, between(ORDERING_STEPS), |terms| {
                    Trainee::new(&weights, terms)
                        .solve(&positions, budget, |_| false)
                        .0
                });
            }
        }
        report(round, &model, &samples[known..]);
        // The earliest samples came from a poor guide, whose proofs were longer.
        let recent = &samples[known / 3..];
        let lessons = (0..REUSE * (samples.len() - known)).filter_map(|_| recent.choose(&mut rng));
        model.learn(lessons, between(STEPS));
    }
    println!("The move ordering: {:?}", ordering.rounded());
    let weights = model.rounded().into_iter().chain(ordering.rounded());
    fs::write(&options.out, Vec::from_iter(weights.map(i8::cast_unsigned)))
}

/// A random deal of two or three seats, which is most often nearly whole.
fn deal(rng: &mut Pcg64) -> Position {
    let mut deck = Vec::from_iter(Cards::DECK.iter());
    deck.shuffle(rng);
    let most = 20 - rng.random_range(0..7).min(rng.random_range(0..7));
    let fewer = |rng: &mut Pcg64| most - rng.random_range(0..3);
    let sizes = if rng.random_bool(0.3) {
        vec![fewer(rng), fewer(rng)]
    } else {
        vec![most, fewer(rng).min(17), fewer(rng).min(17)]
    };
    let hand = |size| Cards::from_ranks(deck.drain(..size)).expect("they are from one deck");
    let hands = Vec::from_iter(sizes.into_iter().map(hand));
    let position = Position::new(&hands, Some(Seat::FIRST), Rules::STANDARD).expect("it is a deal");
    let leader = if rng.random_bool(0.25) {
        Seat::ALL[rng.random_range(0..hands.len())]
    } else {
        Seat::FIRST
    };
    position.led_by(leader).expect("the seat is at the table")
}

/// Plays a deal by the guide's odds and a little noise. It gives the positions after the best few
/// moves of each turn, the last turn first, so that the easy ones are solved before the hard.
fn game_from_the_end(trainee: &mut Trainee, rng: &mut Pcg64) -> Vec<Position> {
    let (mut position, mut turns) = (deal(rng), Vec::new());
    loop {
        let sign = if position.mover() == Some(Seat::FIRST) {
            1.0
        } else {
            -1.0
        };
        let mut rated = Vec::new();
        for action in position.legal_moves() {
            let mut next = position;
            next.try_play(action).expect("it is legal");
            if next.winner().is_some() {
                return turns.into_iter().rev().flatten().collect();
            }
            rated.push((sign * trainee.odds(&next) + 2.0 * rng.random::<f32>(), next));
        }
        rated.sort_by(|first, second| second.0.total_cmp(&first.0));
        position = rated[0].1;
        turns.push(Vec::from_iter(
            rated.iter().take(MOVES_A_TURN).map(|&(_, next)| next),
        ));
    }
}

fn report(round: u64, model: &Model, samples: &[Sample]) {
    let (mut right, mut long, mut right_of_long, mut squares) = (0.0, 0.0, 0.0, 0.0);
    for sample in samples {
        let [chance_error, size_error] = model.errors(sample).map(f64::from);
        let (is_right, is_long) = (
            f64::from(chance_error.abs() < 0.5),
            f64::from(sample.positions > 100),
        );
        (right, long) = (right + is_right, long + is_long);
        (right_of_long, squares) = (
            right_of_long + is_right * is_long,
            squares + size_error * size_error,
        );
    }
    let count = samples.len() as f64;
    let (all, long, error) = (
        100.0 * right / count,
        100.0 * right_of_long / long,
        (squares / count).sqrt(),
    );
    println!(
        "{:5}  {count:7}  {all:13.1}%  {long:17.1}%  {error:23.2}",
        round + 1
    );
}
