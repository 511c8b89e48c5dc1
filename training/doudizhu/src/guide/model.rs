//! The guide's network in floats, with its gradient. The weights lie in the order of the file.

use paixing::doudizhu::endgame::internals::{
    FACTS, HEAD_ROWS, HIDDEN, ONE, SITUATIONS, Sample, WEIGHTS, WIDTH,
};
use rand::{Rng, RngExt};

const BATCH: usize = 1024;
/// What an error in the size of a proof counts for, beside one in the chance.
const SIZE_WEIGHT: f32 = 0.04;
/// It pulls the weights of rare facts to zero, which also makes the file compress well.
const DECAY: f32 = 0.01;
const HEADS: usize = FACTS * WIDTH;
/// The rows of a head that follow its hidden layer's weights.
const BIASES: usize = WIDTH;
const OUTPUTS: usize = WIDTH + 1;
const OUTPUT_BIASES: usize = WIDTH + 4;

type Head = [[f32; HIDDEN]; HEAD_ROWS];

pub struct Model {
    weights: Vec<f32>,
    /// Adam's running means of the slopes, and of their squares.
    means: Vec<f32>,
    squares: Vec<f32>,
}

/// What the network made of one sample.
struct Pass {
    sums: [f32; WIDTH],
    hidden: [f32; HIDDEN],
    /// The output for the odds and the one for the winner's proof, each with its error.
    errors: [(usize, f32); 2],
}

impl Model {
    pub fn new(rng: &mut impl Rng) -> Model {
        let mut weights = vec![0.0; HEADS - SITUATIONS * WIDTH];
        // The situations start alike, so that they learn to read the facts in the same way.
        for count in [WIDTH, HEAD_ROWS * HIDDEN] {
            let random = Vec::from_iter((0..count).map(|_| rng.random_range(-0.3..0.3)));
            weights.extend(random.repeat(SITUATIONS));
        }
        Model {
            weights,
            means: vec![0.0; WEIGHTS],
            squares: vec![1.0; WEIGHTS],
        }
    }

    /// The weights as the solver holds them.
    pub fn rounded(&self) -> Vec<i8> {
        Vec::from_iter(
            self.weights
                .iter()
                .map(|weight| (weight * ONE as f32).round() as i8),
        )
    }

    /// The errors in the landlord's chance, and in the logarithm of the proof's size.
    pub fn errors(&self, sample: &Sample) -> [f32; 2] {
        self.pass(sample).errors.map(|(_, error)| error)
    }

    /// Takes a step of about this size for each batch of `samples`.
    pub fn learn<'a>(&mut self, samples: impl Iterator<Item = &'a Sample>, size: f32) {
        let (mut slopes, largest) = (vec![0.0; WEIGHTS], f32::from(i8::MAX) / ONE as f32);
        for (count, sample) in (1..).zip(samples) {
            self.add_slopes(sample, &mut slopes);
            if count % BATCH > 0 {
                continue;
            }
            let moments = self.means.iter_mut().zip(&mut self.squares);
            for ((weight, slope), (mean, square)) in
                self.weights.iter_mut().zip(&mut slopes).zip(moments)
            {
                // The tiny terms keep the means from becoming subnormal, which is slow.
                let slope = std::mem::take(slope) + DECAY * *weight + 1e-9;
                *mean += 0.1 * (slope - *mean);
                *square += 0.01 * (slope * slope + 1e-3 - *square);
                *weight = (*weight - size * *mean / square.sqrt()).clamp(-largest, largest);
            }
        }
    }

    fn head(&self, sample: &Sample) -> &Head {
        &self.weights[HEADS..].as_chunks().0.as_chunks().0[usize::from(sample.situation)]
    }

    fn pass(&self, sample: &Sample) -> Pass {
        let (rows, head) = (self.weights.as_chunks().0, self.head(sample));
        let mut sums = [0.0; WIDTH];
        for &fact in &sample.facts {
            add(&mut sums, 1.0, &rows[usize::from(fact)]);
        }
        let sums = sums.map(|sum| sum.max(0.0));
        let mut hidden = head[BIASES];
        for (&sum, weights) in sums.iter().zip(head) {
            add(&mut hidden, sum, weights);
        }
        let hidden = hidden.map(|unit| unit.max(0.0));
        let output = |at: usize| dot(&hidden, &head[OUTPUTS + at]) + head[OUTPUT_BIASES][at];
        let (chance, winner) = (
            1.0 / (1.0 + (-output(0)).exp2()),
            1 + usize::from(sample.landlord_wins),
        );
        let errors = [
            (0, chance - f32::from(sample.landlord_wins)),
            (winner, output(winner) - (sample.positions as f32).log2()),
        ];
        Pass {
            sums,
            hidden,
            errors,
        }
    }

    fn add_slopes(&self, sample: &Sample, slopes: &mut [f32]) {
        let (
            Pass {
                sums,
                hidden,
                errors,
            },
            head,
        ) = (self.pass(sample), self.head(sample));
        let (row_slopes, head_slopes) = slopes.split_at_mut(HEADS);
        let head_slopes: &mut Head =
            &mut head_slopes.as_chunks_mut().0.as_chunks_mut().0[usize::from(sample.situation)];
        let mut by_hidden = [0.0; HIDDEN];
        for ((at, error), weight) in errors.into_iter().zip([1.0, SIZE_WEIGHT]) {
            head_slopes[OUTPUT_BIASES][at] += weight * error;
            add(&mut head_slopes[OUTPUTS + at], weight * error, &hidden);
            add(&mut by_hidden, weight * error, &head[OUTPUTS + at]);
        }
        let by_hidden = std::array::from_fn(|at| by_hidden[at] * f32::from(hidden[at] > 0.0));
        add(&mut head_slopes[BIASES], 1.0, &by_hidden);
        let mut by_sums = [0.0; WIDTH];
        for at in 0..WIDTH {
            add(&mut head_slopes[at], sums[at], &by_hidden);
            by_sums[at] = dot(&by_hidden, &head[at]) * f32::from(sums[at] > 0.0);
        }
        for &fact in &sample.facts {
            add(
                &mut row_slopes.as_chunks_mut().0[usize::from(fact)],
                1.0,
                &by_sums,
            );
        }
    }
}

fn add<const N: usize>(sums: &mut [f32; N], factor: f32, terms: &[f32; N]) {
    for (sum, term) in sums.iter_mut().zip(terms) {
        *sum += factor * term;
    }
}

/// It adds in four lanes, which the compiler can turn into vector instructions.
fn dot(left: &[f32; HIDDEN], right: &[f32; HIDDEN]) -> f32 {
    let mut lanes = [0.0; 4];
    for at in 0..HIDDEN {
        lanes[at % 4] += left[at] * right[at];
    }
    lanes.iter().sum()
}
