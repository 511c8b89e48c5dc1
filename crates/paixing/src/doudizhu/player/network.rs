//! The network: a trunk that reads the state once, and a head that reads each choice.

use std::{borrow::Cow, fmt};

use fearless_simd::{Level, Simd, dispatch};

use super::{
    inputs::{ChoiceWords, StateWords},
    layer::{TILE, Terms, Tile, dot},
    weights::{BELIEFS, Layers, MOST_UNITS, Sizes, WeightsError},
};

type Units = [Tile; MOST_UNITS / TILE];

/// A trained network. It gives the same outputs, bit for bit, on every platform.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Network {
    file: Cow<'static, [u8]>,
    sizes: Sizes,
}

/// What the network makes of one choice.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Output {
    /// The higher it is, the more the network wants to make the choice.
    pub logit: f32,
    /// The mover's expected result after it: from about -1 to 1 if the goal is to win, and in units
    /// of the present stake if it is points.
    pub value: f32,
}

/// What the trunk makes of a state, ready for the heads.
pub struct Reading<'a> {
    layers: Layers<'a>,
    level: Level,
    /// The trunk's output.
    terms: Terms,
    head_tiles: usize,
}

impl Network {
    /// The network that comes with the library. Nothing is read until it is used.
    #[cfg(feature = "weights")]
    pub fn built_in() -> &'static Network {
        #[repr(align(64))]
        struct Aligned<T: ?Sized>(T);
        static FILE: &Aligned<[u8]> = &Aligned(*include_bytes!("../../../weights/doudizhu.bin"));
        static NETWORK: Network = Network {
            file: Cow::Borrowed(&FILE.0),
            sizes: Sizes::stated(&FILE.0),
        };
        &NETWORK
    }

    /// The network in a weights file.
    ///
    /// # Errors
    ///
    /// If the file is damaged, or is not a weights file that this release reads.
    pub fn from_bytes(file: impl Into<Cow<'static, [u8]>>) -> Result<Network, WeightsError> {
        let file = file.into();
        let sizes = Sizes::checked(&file)?;
        Ok(Network { file, sizes })
    }

    /// Its weights file.
    pub fn as_bytes(&self) -> &[u8] {
        &self.file
    }

    /// Its sizes.
    pub fn sizes(&self) -> Sizes {
        self.sizes
    }

    /// Runs the trunk on a state.
    pub fn read(&self, state: &StateWords) -> Reading<'_> {
        self.read_at(Level::new(), state)
    }

    fn read_at(&self, level: Level, state: &StateWords) -> Reading<'_> {
        let mut reading = Reading {
            layers: Layers::of(&self.file, self.sizes).expect("the file has been checked"),
            level,
            terms: Terms::new(),
            head_tiles: self.sizes.head.div_ceil(TILE),
        };
        dispatch!(level, simd => reading.run_trunk(simd, state, self.sizes.width));
        reading
    }
}

fn relu(x: f32) -> f32 {
    if x > 0.0 { x } else { 0.0 }
}

impl Reading<'_> {
    #[inline(always)]
    fn run_trunk<S: Simd>(&mut self, simd: S, state: &StateWords, width: usize) {
        let (mut stream, mut inner): (Units, Units) = ([[0.0; _]; _], [[0.0; _]; _]);
        let tiles = width.div_ceil(TILE);
        let (stream, inner, terms) = (&mut stream[..tiles], &mut inner[..tiles], &mut self.terms);
        terms.set_bits(state, &self.layers.input);
        self.layers.input.apply(simd, terms, stream, |_, new| new);
        for [up, down] in self.layers.blocks() {
            terms.set_rounded(simd, stream, norm_gain(stream, width));
            up.apply(simd, terms, inner, |_, new| relu(new));
            terms.set_rounded(simd, inner, 1.0);
            down.apply(simd, terms, stream, |old, new| old + new);
        }
        terms.set_rounded(simd, stream, norm_gain(stream, width));
    }

    /// Calls `each` with the output for each choice in turn.
    pub fn for_each_output(
        &self,
        choices: impl IntoIterator<Item = ChoiceWords>,
        mut each: impl FnMut(Output),
    ) {
        // These are not generic, so that the vector code is compiled once, here.
        self.run_heads(&mut choices.into_iter(), &mut each);
    }

    fn run_heads(
        &self,
        choices: &mut dyn Iterator<Item = ChoiceWords>,
        each: &mut dyn FnMut(Output),
    ) {
        dispatch!(self.level, simd => self.run_heads_with(simd, choices, each));
    }

    #[inline(always)]
    fn run_heads_with<S: Simd>(
        &self,
        simd: S,
        choices: &mut dyn Iterator<Item = ChoiceWords>,
        each: &mut dyn FnMut(Output),
    ) {
        let (mut context, mut units): (Units, Units) = ([[0.0; _]; _], [[0.0; _]; _]);
        let context = &mut context[..self.head_tiles];
        let units = &mut units[..self.head_tiles];
        let (layers, terms) = (&self.layers, &mut Terms::new());
        layers
            .context
            .apply(simd, &self.terms, context, |_, new| new);
        for choice in choices {
            units.copy_from_slice(context);
            terms.set_bits(&choice, &layers.action);
            layers
                .action
                .apply(simd, terms, units, |old, new| relu(old + new));
            terms.set_rounded(simd, units, 1.0);
            layers.hidden.apply(simd, terms, units, |_, new| relu(new));
            let bias = |at: usize| f32::from_le_bytes(layers.output_biases[at]);
            each(Output {
                logit: dot(units, layers.logit, f32::from_le_bytes) + bias(0),
                value: dot(units, layers.value, f32::from_le_bytes) + bias(1),
            });
        }
    }

    /// For each rank, the logits of the next seat holding 0 to 4 cards of it. Those for more cards
    /// than are unseen mean nothing.
    pub fn belief_logits(&self) -> [[f32; 5]; 15] {
        let mut logits = [[0.0; TILE]; BELIEFS.div_ceil(TILE)];
        let belief = self.layers.belief;
        dispatch!(self.level, simd => belief.apply(simd, &self.terms, &mut logits, |_, new| new));
        std::array::from_fn(|rank| logits.as_flattened().as_chunks().0[rank])
    }
}

/// What `units` must be multiplied by to have a root mean square of one.
#[inline(always)]
fn norm_gain(units: &[Tile], width: usize) -> f32 {
    1.0 / (dot(units, units.as_flattened(), |unit| unit) / width as f32 + 1e-5).sqrt()
}

impl fmt::Debug for Network {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_tuple("Network").field(&self.sizes).finish()
    }
}

impl fmt::Debug for Reading<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Reading").finish_non_exhaustive()
    }
}

#[cfg(all(test, feature = "weights"))]
mod tests {
    use rand::{RngExt, SeedableRng};

    use super::*;

    #[test]
    fn the_baseline_gives_the_same_bits_as_the_widest_instructions() {
        let mut rng = rand_pcg::Pcg64::seed_from_u64(1);
        for _ in 0..200 {
            let mut word = |_| rng.random::<u64>() & rng.random::<u64>();
            let state = std::array::from_fn(&mut word);
            let choices: [ChoiceWords; 4] = std::array::from_fn(|_| std::array::from_fn(&mut word));
            let outputs = |level| {
                let (reading, mut outputs) = (Network::built_in().read_at(level, &state), vec![]);
                reading.for_each_output(choices, |output| outputs.push(output));
                (outputs, reading.belief_logits())
            };
            assert_eq!(outputs(Level::baseline()), outputs(Level::new()));
        }
    }
}
