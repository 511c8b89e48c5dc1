//! Climbs a log-likelihood by Adam, on batches of samples that are drawn at random.

use rand::{SeedableRng, seq::IndexedRandom};
use rand_pcg::Pcg64;

/// The size of the first step. The later ones fall to 0.
const FIRST_STEP: f32 = 0.05;

pub trait Sample {
    /// Adds the gradient of its log-likelihood under these numbers.
    fn climb(&self, numbers: &[f32], gradient: &mut [f32]);
}

#[derive(Clone, Copy)]
pub struct Schedule {
    pub steps: usize,
    /// How many samples each step draws.
    pub batch: usize,
    /// The share that the newest step has in the mean of the squared slopes.
    pub forgetting: f32,
}

/// Calls `update` once a step. It is given the `numbers` to change, and a function that takes the
/// place of one and the slope of its prior, and says how far that one is to move.
pub fn climb(
    numbers: &mut [f32],
    samples: &[impl Sample],
    schedule: Schedule,
    mut update: impl FnMut(&mut [f32], &mut dyn FnMut(usize, f32) -> f32),
) {
    let [mut gradient, mut mean, mut square] = [(); 3].map(|()| vec![0.0; numbers.len()]);
    let mut rng = Pcg64::seed_from_u64(0);
    for step in 1..=schedule.steps {
        gradient.fill(0.0);
        for _ in 0..schedule.batch {
            let sample = samples.choose(&mut rng).expect("there are samples");
            sample.climb(numbers, &mut gradient);
        }
        let size = FIRST_STEP * (1.0 - step as f32 / schedule.steps as f32).powi(2);
        let unbias = 1.0 - (1.0 - schedule.forgetting).powi(step as i32);
        update(numbers, &mut |at, prior| {
            let slope = gradient[at] + prior;
            mean[at] += 0.1 * (slope - mean[at]);
            square[at] += schedule.forgetting * (slope * slope - square[at]);
            size * mean[at] / ((square[at] / unbias).sqrt() + 1e-6)
        });
    }
}
