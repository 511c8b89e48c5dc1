//! How the unseen cards probably lie between the other two seats.
//!
//! The network guesses how many cards of each rank the next seat holds, one rank at a time. Here
//! the guesses are made to fit what is certain: the size of that hand, and the kitty's cards.

use super::exp::exp;
use crate::doudizhu::{Cards, Rank, Seat, View, game::random::Random};

const RANKS: usize = 15;
/// A hand has 0 to 20 cards.
const SIZES: usize = 21;
/// No count that is possible is taken to be less likely than this, next to the likeliest.
const LEAST_WEIGHT: f64 = 1e-6;

/// For each rank, a weight for each count from 0 to 4.
type Weights = [[f64; 5]; RANKS];
/// For each rank and size, the weight of the hands of that size that have only that rank and
/// higher.
type Totals = [[f64; SIZES]; RANKS + 1];

/// A chance for each way in which the unseen cards can lie.
#[derive(Clone, Debug)]
pub(super) struct Beliefs {
    weights: Weights,
    totals: Totals,
    /// The next seat's cards.
    size: usize,
}

/// What another seat probably holds.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Holding {
    /// The seat.
    pub seat: Seat,
    /// The likeliest of its hands, which is seldom right in full while it has many cards.
    pub likeliest: Cards,
    /// For each rank from `3` up, the chances that it holds 0 to 4 cards of it.
    pub counts: [[f32; 5]; RANKS],
}

impl Holding {
    /// For each rank, how many cards of it the seat holds on average.
    pub fn expected(&self) -> [f32; RANKS] {
        (self.counts).map(|[_, one, two, three, four]| one + 2.0 * two + 3.0 * three + 4.0 * four)
    }
}

/// Adds up the hands rank by rank, from the highest down. With `max` for `add` it finds the
/// likeliest.
fn totals(weights: &Weights, add: impl Fn(f64, f64) -> f64) -> Totals {
    let mut totals = [[0.0; SIZES]; RANKS + 1];
    totals[RANKS][0] = 1.0;
    for rank in (0..RANKS).rev() {
        let (higher, row) = (totals[rank + 1], &mut totals[rank]);
        for (count, &weight) in weights[rank]
            .iter()
            .enumerate()
            .filter(|(_, weight)| **weight > 0.0)
        {
            for (total, rest) in row[count..].iter_mut().zip(higher) {
                *total = add(*total, weight * rest);
            }
        }
    }
    totals
}

impl Beliefs {
    pub fn new(view: &View, logits: [[f32; 5]; RANKS]) -> Beliefs {
        let (next, mut weights) = (view.seat().next(), [[0.0; 5]; RANKS]);
        let known = |seat, rank| u8::from(seat == view.landlord()) * view.kitty_left().count(rank);
        for (rank, (weights, logits)) in Rank::all().zip(weights.iter_mut().zip(logits)) {
            let most = view.unseen().count(rank) - known(next.next(), rank);
            let counts = usize::from(known(next, rank))..=usize::from(most);
            let top = logits[counts.clone()]
                .iter()
                .copied()
                .fold(f32::MIN, f32::max);
            counts.for_each(|count| {
                weights[count] = LEAST_WEIGHT.max(exp(logits[count] - top).into())
            });
        }
        Beliefs {
            totals: totals(&weights, |a, b| a + b),
            size: view.holds(next),
            weights,
        }
    }

    /// For each count of a rank, the weight of the hands of `size` cards from that rank up.
    fn shares(&self, totals: &Totals, rank: usize, size: usize) -> [f64; 5] {
        let rest = |count| {
            size.checked_sub(count)
                .map_or(0.0, |rest| totals[rank + 1][rest])
        };
        std::array::from_fn(|count| self.weights[rank][count] * rest(count))
    }

    /// The next seat's hand, where `pick` chooses each rank's count from their weights.
    fn hand(&self, totals: &Totals, mut pick: impl FnMut([f64; 5]) -> usize) -> Cards {
        Rank::all().fold(Cards::EMPTY, |hand, rank| {
            let count = pick(self.shares(totals, rank.index(), self.size - hand.len()));
            Cards(hand.0 + count as u64 * rank.bit())
        })
    }

    /// Draws a hand for the next seat.
    pub fn draw(&self, random: &mut Random) -> Cards {
        self.hand(&self.totals, |shares| {
            let (mut rest, mut picked) = (random.unit() * shares.iter().sum::<f64>(), 0);
            for count in (0..5).filter(|&count| shares[count] > 0.0) {
                (rest, picked) = (rest - shares[count], count);
                if rest < 0.0 {
                    break;
                }
            }
            picked
        })
    }

    /// The chance that [`Beliefs::draw`] gives this hand.
    pub fn chance(&self, next: Cards) -> f64 {
        let weight = |rank: Rank| self.weights[rank.index()][usize::from(next.count(rank))];
        Rank::all().map(weight).product::<f64>() / self.totals[0][self.size]
    }

    /// What the next seat and the previous one probably hold.
    pub fn holdings(&self, view: &View) -> [Holding; 2] {
        let likeliest = self.hand(&totals(&self.weights, f64::max), |shares| {
            (1..5).fold(0, |best, count| {
                if shares[count] > shares[best] {
                    count
                } else {
                    best
                }
            })
        });
        let mut holdings = [
            (view.seat().next(), likeliest),
            (view.seat().previous(), view.unseen().less(likeliest)),
        ]
        .map(|(seat, likeliest)| Holding {
            seat,
            likeliest,
            counts: [[0.0; 5]; RANKS],
        });
        // The weight of the lower ranks, by how many cards they leave for the rest.
        let mut lower = [0.0; SIZES];
        lower[self.size] = 1.0 / self.totals[0][self.size];
        for rank in Rank::all() {
            let (at, unseen) = (rank.index(), usize::from(view.unseen().count(rank)));
            let before = std::mem::take(&mut lower);
            for count in 0..=unseen {
                let mut chance = 0.0;
                for (left, before) in before[count..].iter().enumerate() {
                    let weight = before * self.weights[at][count];
                    lower[left] += weight;
                    chance += weight * self.totals[at + 1][left];
                }
                holdings[0].counts[at][count] = chance as f32;
                holdings[1].counts[at][unseen - count] = chance as f32;
            }
        }
        holdings
    }
}
