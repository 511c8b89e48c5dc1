//! Fits the weights of the correction, as a softmax over each decision's choices.

use std::thread;

use paixing::riichi::{
    advice::fitting::{self, Decision, GROUPS, Tuning, UNIT, weigh},
    rates::Term,
};

use super::positions;
use crate::{
    adam::{self, Schedule},
    corpus::{Split, games},
    factors::groups_of,
};

const STEPS: usize = 3000;
const BATCH: usize = 256;
/// One over the variance that is expected of a weight.
const PRIOR: f32 = 1.0;
/// The share of choices that are made for reasons beyond the model, such as the scores.
const STRAY: f32 = 0.002;

/// A decision, and the choice that the player made.
pub struct Sample {
    temperature: [(Term, f32); 2],
    /// Each choice's value in units of temperature, and its traits.
    choices: Vec<(f32, Vec<(Term, f32)>)>,
    made: usize,
}

impl Sample {
    pub fn new<T>(decision: Decision<T>, was_made: impl Fn(&T) -> bool) -> Option<Sample> {
        let made = decision
            .choices
            .iter()
            .position(|choice| was_made(&choice.0))?;
        let base = decision.choices[made].1.value;
        let choices = decision.choices.into_iter();
        Some(Sample {
            temperature: decision.temperature,
            choices: Vec::from_iter(
                choices.map(|(_, outlook, traits)| ((outlook.value - base) / UNIT, traits)),
            ),
            made,
        })
    }

    /// Drops the traits, so that only the temperature is left to fit.
    pub fn by_value_alone(mut self) -> Sample {
        self.choices.iter_mut().for_each(|choice| choice.1.clear());
        self
    }

    /// The chance of each choice, and one over the temperature.
    fn chances(&self, weights: &[f32]) -> (Vec<f32>, f32) {
        let sharpness = (-weigh(&self.temperature, weights)).exp();
        let logits =
            (self.choices.iter()).map(|(value, traits)| value * sharpness + weigh(traits, weights));
        let mut chances = Vec::from_iter(logits);
        let most = chances.iter().copied().fold(f32::MIN, f32::max);
        chances
            .iter_mut()
            .for_each(|logit| *logit = (*logit - most).exp());
        let total: f32 = chances.iter().sum();
        chances.iter_mut().for_each(|chance| *chance /= total);
        (chances, sharpness)
    }

    pub fn log_likelihood(&self, weights: &[f32]) -> f32 {
        (self.chances(weights).0[self.made] + STRAY).ln()
    }
}

impl adam::Sample for Sample {
    fn climb(&self, weights: &[f32], gradient: &mut [f32]) {
        let (chances, sharpness) = self.chances(weights);
        let explained = chances[self.made] / (chances[self.made] + STRAY);
        let mut by_temperature = 0.0;
        for (at, ((value, traits), chance)) in self.choices.iter().zip(&chances).enumerate() {
            let surprise = explained * (f32::from(at == self.made) - chance);
            by_temperature -= surprise * value * sharpness;
            (traits.iter()).for_each(|(term, amount)| gradient[term.index()] += surprise * amount);
        }
        (self.temperature.iter())
            .for_each(|(term, amount)| gradient[term.index()] += by_temperature * amount);
    }
}

/// No correction.
pub fn zeros() -> Vec<f32> {
    vec![0.0; groups_of(GROUPS).map(|(_, places, _)| places.len()).sum()]
}

/// The likeliest weights for some samples, by so many steps of Adam. Those that no sample has stay as
/// they are.
pub fn descend(weights: &mut [f32], samples: &[Sample], steps: usize) {
    let prior = PRIOR * BATCH as f32 / samples.len() as f32;
    let schedule = Schedule {
        steps,
        batch: BATCH,
        forgetting: 0.001,
    };
    let start = weights.to_vec();
    adam::climb(weights, samples, schedule, |weights, step| {
        for (at, weight) in weights.iter_mut().enumerate() {
            *weight += step(at, prior * (start[at] - *weight));
        }
    });
}

pub fn fit(count: usize, tuning: Tuning) -> Vec<f32> {
    let (games, mut weights) = (games(Split::Fit), zeros());
    let discards = samples(&positions::discards(&games, count, 1), |at, discard| {
        // Some come with as little as a book gives, so that the weights suit those too.
        let blind = discard.blind.as_ref().filter(|_| at % 8 == 0);
        let decision = fitting::discards(blind.unwrap_or(&discard.sight), &tuning);
        Sample::new(decision, |&choice| {
            choice == (discard.played, discard.declared)
        })
    });
    descend_and_tell("discards", &mut weights, &discards);

    // A call is judged by the discard that follows it, whose weights had to be fitted first.
    let tuning = Tuning {
        weights: &weights,
        ..tuning
    };
    let calls = samples(&positions::chances(&games, count / 5, 1), |_, chance| {
        Sample::new(fitting::calls(&chance.sight, &tuning)?, |(kind, tiles)| {
            chance.made(*kind, tiles)
        })
    });
    descend_and_tell("calls", &mut weights, &calls);
    weights
}

/// The sample of each position that has one, in order. It searches on four threads.
fn samples<T: Sync>(
    positions: &[T],
    sample: impl Fn(usize, &T) -> Option<Sample> + Sync,
) -> Vec<Sample> {
    let of = |some: &[T]| Vec::from_iter((0..).zip(some).filter_map(|(at, one)| sample(at, one)));
    thread::scope(|scope| {
        let parts = positions.chunks(positions.len().div_ceil(4));
        let threads = Vec::from_iter(parts.map(|part| scope.spawn(move || of(part))));
        let parts = threads.into_iter().map(|thread| thread.join());
        Vec::from_iter(parts.flat_map(|part| part.expect("no search panics")))
    })
}

fn descend_and_tell(name: &str, weights: &mut [f32], samples: &[Sample]) {
    descend(weights, samples, STEPS);
    let mean =
        |of: &dyn Fn(&Sample) -> f32| samples.iter().map(of).sum::<f32>() / samples.len() as f32;
    let is_first = |sample: &Sample| {
        let chances = sample.chances(weights).0;
        f32::from(chances.iter().all(|&chance| chance <= chances[sample.made]))
    };
    let likelihood = mean(&|sample| sample.log_likelihood(weights));
    let first = mean(&is_first);
    println!(
        "{} {name}: mean log-likelihood {likelihood:.4}, first in {:.1}%",
        samples.len(),
        100.0 * first
    );
}
