//! Finds the likeliest factors for some samples, by Adam on their logarithms.

use std::ops::Range;

use paixing::riichi::rates::GROUPS;
use rand::{SeedableRng, seq::IndexedRandom};
use rand_pcg::Pcg64;

const STEPS: usize = 4000;
const FIRST_STEP: f32 = 0.05;

/// One over the variance that is expected of a logarithm around its group's mean, and from one turn
/// to the next. These keep a factor that few samples bear on close to its fellows.
const WITHIN_GROUP: f32 = 2.0;
const BETWEEN_TURNS: f32 = 4.0;

/// A last index of this size is a turn.
const TURNS: usize = 18;

pub trait Sample {
    /// Adds the gradient of its log-likelihood by the logarithms of the factors.
    fn climb(&self, factors: &[f32], gradient: &mut [f32]);
}

/// Each group's name, its places in the table and the size of its last index.
pub fn groups() -> impl Iterator<Item = (&'static str, Range<usize>, usize)> {
    groups_of(GROUPS)
}

/// The same for any table.
pub fn groups_of(
    table: &'static [(&str, &[usize])],
) -> impl Iterator<Item = (&'static str, Range<usize>, usize)> {
    let mut end = 0;
    table.iter().map(move |&(name, sizes)| {
        let start = end;
        end += sizes.iter().product::<usize>();
        (name, start..end, *sizes.last().unwrap_or(&1))
    })
}

/// Fits the groups of factors that the samples use, drawing `batch` of them for each step. About
/// `repeats` samples tell of one and the same hand, and count as one against the prior.
pub fn fit(factors: &mut [f32], samples: &[impl Sample], batch: usize, repeats: f32) {
    let zeros = || vec![0.0f32; factors.len()];
    let (mut gradient, mut logs, mut mean, mut square) = (zeros(), zeros(), zeros(), zeros());
    (samples.iter()).for_each(|sample| sample.climb(factors, &mut gradient));
    let used = groups()
        .filter(|(_, places, _)| gradient[places.clone()].iter().any(|&slope| slope != 0.0));
    let used = Vec::from_iter(used);
    let prior = repeats * batch as f32 / samples.len() as f32;
    let mut rng = Pcg64::seed_from_u64(0);
    for step in 1..=STEPS {
        gradient.fill(0.0);
        for _ in 0..batch {
            let sample = samples.choose(&mut rng).expect("there are samples");
            sample.climb(factors, &mut gradient);
        }
        let size = FIRST_STEP * (1.0 - step as f32 / STEPS as f32).powi(2);
        let unbias = 1.0 - 0.99f32.powi(step as i32);
        for (_, places, last) in &used {
            let centre = logs[places.clone()].iter().sum::<f32>() / places.len() as f32;
            for at in places.clone() {
                let pull = if *last == TURNS {
                    let turn = (at - places.start) % TURNS;
                    let (before, after) = (
                        at - usize::from(turn > 0),
                        at + usize::from(turn + 1 < TURNS),
                    );
                    BETWEEN_TURNS * (logs[before] + logs[after] - 2.0 * logs[at])
                } else {
                    WITHIN_GROUP * (centre - logs[at])
                };
                // The slight pull towards 1 settles factors of which only the product matters.
                let slope = gradient[at] + prior * (pull - 0.05 * logs[at]);
                mean[at] += 0.1 * (slope - mean[at]);
                square[at] += 0.01 * (slope * slope - square[at]);
                logs[at] += size * mean[at] / ((square[at] / unbias).sqrt() + 1e-6);
                factors[at] = logs[at].exp();
            }
        }
    }
}
