//! Fits the weights of the move ordering, by simultaneous perturbation: a game is solved with all of
//! them nudged at random, and again with the opposite nudges, and they step towards the cheaper side.

use paixing::doudizhu::endgame::internals::{TERMS, Term, Term::*};
use rand::{Rng, RngExt};

const NUDGE: f32 = 12.0;
/// It is added to both costs, so that the ratio of two tiny ones counts for little.
const FEW_POSITIONS: f32 = 200.0;
/// Rough values to start from. A weight of 32 makes a move look twice as dear.
const FIRST_GUESS: [(Term, i8); TERMS] = [
    (WeakSingle, 30),
    (WeakPair, 0),
    (SetOverSingle, 20),
    (SetOverPair, 30),
    (UncoveredSingle, 20),
    (StrongCard, 0),
    (TopCard, -20),
    (Triple, 60),
    (WeakTriple, 60),
    (Bomb, -100),
    (Rocket, 0),
    (Chain, 40),
    (WeakChain, 50),
    (StrongLead, -70),
    (SingleLead, 90),
    (CardLed, -20),
    (RankLed, 30),
    (SetOverLead, 20),
    (BombReply, -60),
    (StrongReply, -70),
    (CoveredReply, -40),
    (ReplyBeforeLandlord, -40),
    (PassToPartner, -70),
    (PassToOpponent, 40),
    (CardOfThatOpponent, 20),
    (KillerMove, -80),
];

pub struct Ordering([f32; TERMS]);

impl Ordering {
    pub fn new() -> Ordering {
        let mut weights = [0.0; TERMS];
        for (term, weight) in FIRST_GUESS {
            weights[term as usize] = weight.into();
        }
        Ordering(weights)
    }

    /// The weights as the solver holds them.
    pub fn rounded(&self) -> [i8; TERMS] {
        self.0.map(|weight| weight.round() as i8)
    }

    /// Takes a step of this size. With the weights that it is given, `solve` solves the same positions
    /// in turn for as long as it can, and gives the running total of their costs.
    pub fn learn(
        &mut self,
        rng: &mut impl Rng,
        size: f32,
        solve: impl Fn(&[i8; TERMS]) -> Vec<u64>,
    ) {
        let signs = self.0.map(|_| if rng.random() { 1.0 } else { -1.0 });
        let moved = |by: f32| Ordering(std::array::from_fn(|at| self.0[at] + by * signs[at]));
        let [with, against] = [NUDGE, -NUDGE].map(|by| solve(&moved(by).rounded()));
        if let Some((with, against)) = with.into_iter().zip(against).next_back() {
            let ratio = (against as f32 + FEW_POSITIONS) / (with as f32 + FEW_POSITIONS);
            *self = moved(size * ratio.ln());
        }
    }
}
