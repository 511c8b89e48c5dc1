//! The guide: a tiny network that guesses who wins a position, and how long the proof will take.
//!
//! It only decides what is searched first, so no verdict depends on it. It adds one row of weights
//! for each fact of the position (`features`), and passes the sum through a hidden layer that is
//! chosen by the situation. All of it is in integers, so every machine makes the same guesses.
//! `training/doudizhu` fits the weights to the search's own results.

use fearless_simd::{Level, Simd, dispatch, i8x32, i16x16, i32x8, prelude::*};

use super::{
    features::{FACTS, SITUATIONS, for_each_fact},
    node::Node,
    ordering::TERMS,
    plans::Plan,
};
use crate::doudizhu::Rules;

/// The numbers in a fact's row.
pub const WIDTH: usize = 32;
/// The units of the hidden layer.
pub const HIDDEN: usize = 16;
/// A weight or an output of 1.
pub const ONE: i32 = 32;
/// The rows of a situation's head: one for each input, the biases, the weights of each output, and
/// the outputs' biases.
pub const HEAD_ROWS: usize = WIDTH + 1 + 3 + 1;
/// How many weights the network has: each fact's row, and then each situation's head.
pub const WEIGHTS: usize = FACTS * WIDTH + SITUATIONS * HEAD_ROWS * HIDDEN;

/// The network's weights, and then the move ordering's.
const BUILT_IN: &[u8; WEIGHTS + TERMS] = include_bytes!("../../../weights/endgame.bin");

/// Logarithms to base 2, times [`ONE`].
#[derive(Clone, Copy)]
pub(super) struct Guess {
    /// The odds on the landlord.
    pub odds: i32,
    /// The positions that the proof takes if the farmers win, and if the landlord does.
    pub positions: [i32; 2],
}

#[derive(Clone, Copy)]
pub(super) struct Guide<'a> {
    /// The weights of the move ordering.
    pub terms: &'a [i8; TERMS],
    level: Level,
    rows: &'a [[i8; WIDTH]],
    heads: &'a [[[i8; HIDDEN]; HEAD_ROWS]],
}

impl<'a> Guide<'a> {
    pub fn built_in() -> Guide<'static> {
        let weights: &[i8] = bytemuck::cast_slice(BUILT_IN);
        let (weights, terms) = weights.split_last_chunk().expect("the type has its length");
        Guide::new(weights, terms)
    }

    pub fn new(weights: &'a [i8], terms: &'a [i8; TERMS]) -> Guide<'a> {
        let (rows, heads) = weights.split_at(FACTS * WIDTH);
        Guide {
            terms,
            level: Level::new(),
            rows: rows.as_chunks().0,
            heads: heads.as_chunks().0.as_chunks().0,
        }
    }

    /// `plans` has the best plan of each hand.
    #[inline]
    pub fn guess(&self, node: &Node, plans: &[Plan; 3], rules: Rules) -> Guess {
        dispatch!(self.level, simd => self.run(simd, node, plans, rules))
    }

    #[inline(always)]
    fn run<S: Simd>(&self, simd: S, node: &Node, plans: &[Plan; 3], rules: Rules) -> Guess {
        let zero = i16x16::splat(simd, 0);
        let (mut low, mut high) = (zero, zero);
        let situation = for_each_fact(
            node,
            plans,
            rules,
            #[inline(always)]
            |fact| {
                let row = i8x32::from_slice(simd, &self.rows[fact]).widen();
                (low, high) = (low + row.0, high + row.1);
            },
        );
        let sums: [i16; WIDTH] = low.max(zero).combine(high.max(zero)).into();

        // Each step multiplies two of the sums by their rows, and adds the products.
        let [layer @ .., biases, odds, farmers, landlord, output_biases] = &self.heads[situation];
        let (mut low, mut high) = (i32x8::splat(simd, 0), i32x8::splat(simd, 0));
        for (&pair, rows) in sums.as_chunks().0.iter().zip(layer.as_chunks::<2>().0) {
            let pair: i16x16<S> = i32x8::splat(simd, bytemuck::cast::<[i16; 2], _>(pair)).bitcast();
            let (first, second) = i8x32::from_slice(simd, rows.as_flattened()).widen();
            low += first.zip_low(second).pairwise_dot_product(pair);
            high += first.zip_high(second).pairwise_dot_product(pair);
        }
        let mut hidden: [i32; HIDDEN] = low.combine(high).into();
        for (unit, &bias) in hidden.iter_mut().zip(biases) {
            *unit = (*unit / ONE + i32::from(bias)).max(0);
        }
        let output = |at: usize, weights: &[i8; HIDDEN]| {
            let terms = hidden.iter().zip(weights);
            let sum: i32 = terms
                .map(|(&unit, &weight)| unit.wrapping_mul(weight.into()))
                .fold(0, i32::wrapping_add);
            sum / ONE + i32::from(output_biases[at])
        };
        Guess {
            odds: output(0, odds),
            positions: [output(1, farmers), output(2, landlord)],
        }
    }
}
