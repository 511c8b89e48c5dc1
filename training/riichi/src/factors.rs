//! Finds the likeliest factors for some samples, by Adam on their logarithms.

use std::ops::Range;

use paixing::riichi::rates::GROUPS;

use crate::adam::{self, Sample, Schedule};

/// One over the variance that is expected of a logarithm around its group's mean, and from one turn
/// to the next. These keep a factor that few samples bear on close to its fellows.
const WITHIN_GROUP: f32 = 2.0;
const BETWEEN_TURNS: f32 = 4.0;

/// A last index of this size is a turn.
const TURNS: usize = 18;

/// For each group of a table: its name, its places, and the size of its last index.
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
    let [mut gradient, mut logs] = [(); 2].map(|()| vec![0.0; factors.len()]);
    (samples.iter()).for_each(|sample| sample.climb(factors, &mut gradient));
    let used = groups_of(GROUPS)
        .filter(|(_, places, _)| gradient[places.clone()].iter().any(|&slope| slope != 0.0));
    let used = Vec::from_iter(used);
    let prior = repeats * batch as f32 / samples.len() as f32;
    let schedule = Schedule {
        steps: 4000,
        batch,
        forgetting: 0.01,
    };
    adam::climb(factors, samples, schedule, |factors, step| {
        for (_, places, last) in &used {
            let centre = logs[places.clone()].iter().sum::<f32>() / places.len() as f32;
            for at in places.clone() {
                let pull = if *last == TURNS {
                    let turn = (at - places.start) % TURNS;
                    let before = at - usize::from(turn > 0);
                    let after = at + usize::from(turn + 1 < TURNS);
                    BETWEEN_TURNS * (logs[before] + logs[after] - 2.0 * logs[at])
                } else {
                    WITHIN_GROUP * (centre - logs[at])
                };
                // The slight pull towards 1 settles factors of which only the product matters.
                logs[at] += step(at, prior * (pull - 0.05 * logs[at]));
                factors[at] = logs[at].exp();
            }
        }
    });
}
