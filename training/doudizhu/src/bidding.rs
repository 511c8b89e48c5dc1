//! Fits the thresholds of the bids, and matches them against bidding by a count of high cards.
//!
//! The card play does not depend on the bids, so a deal is played just once for each landlord. That
//! tells what any round of bids on it would score.

use std::{array, ops::Range};

use paixing::doudizhu::{Bids, Cards, Deal, Estimate, Rank, Rules, Seat, player::Goal};

use crate::games::{play, player};

/// For each place in the round and each highest bid before it, the least value to bid 1, 2 and 3.
type Thresholds = [[[f32; 3]; 3]; 3];

/// Thresholds are sought among this many values, this far apart, with 0 in the middle.
const STEPS: usize = 301;
const STEP: f32 = 0.02;
const ROUNDS: usize = 20;

/// The usual ways to count: the points for an ace, a 2, the small joker, the big joker and a bomb.
const COUNTS: [[u8; 5]; 6] = [
    [0, 1, 1, 1, 0],
    [1, 1, 1, 1, 0],
    [0, 2, 3, 4, 0],
    [1, 2, 3, 4, 0],
    [0, 2, 3, 4, 6],
    [1, 2, 3, 4, 4],
];
/// The best rival that `fit` found.
const RIVAL: Counter = Counter::new(5, [5, 7, 8]);

/// The thresholds are fitted at tables with each of these, and with their own kind. Fitted to their
/// own kind alone, they bid on weak hands to block a seat whose strength only they could infer.
const FIELD: [Counter; 7] = [
    Counter::new(0, [2, 3, 4]),
    Counter::new(2, [7, 7, 7]),
    Counter::new(2, [4, 6, 8]),
    Counter::new(3, [9, 9, 9]),
    Counter::new(3, [6, 7, 9]),
    Counter::new(4, [5, 7, 9]),
    Counter::new(5, [7, 8, 10]),
];

/// A bidder that counts high cards.
#[derive(Clone, Copy, Debug)]
struct Counter {
    points: [u8; 5],
    /// The least count for which to bid 1, 2 and 3.
    least: [u8; 3],
}

impl Counter {
    const fn new(count: usize, least: [u8; 3]) -> Counter {
        Counter {
            points: COUNTS[count],
            least,
        }
    }

    fn bid(self, hand: Cards, bids: Bids) -> u8 {
        let tops = [Rank::ACE, Rank::TWO, Rank::SMALL_JOKER, Rank::BIG_JOKER];
        let bombs = hand
            .counts()
            .into_iter()
            .filter(|&count| count == 4)
            .count() as u8;
        let counts = tops.map(|rank| hand.count(rank)).into_iter().chain([bombs]);
        let count: u8 = counts
            .zip(self.points)
            .map(|(count, each)| count * each)
            .sum();
        highest_bid(bids, |at| count >= self.least[at])
    }
}

/// The highest legal bid that is allowed, where `allows` counts the bids from 0 for a bid of 1.
fn highest_bid(bids: Bids, allows: impl Fn(usize) -> bool) -> u8 {
    let allowed = bids
        .legal()
        .filter(|&bid| bid > 0 && allows(usize::from(bid) - 1));
    allowed.max().unwrap_or(0)
}

fn by_value(thresholds: &Thresholds, value: f32, bids: Bids) -> u8 {
    let least = thresholds[bids.as_slice().len()][usize::from(bids.highest())];
    highest_bid(bids, |at| value >= least[at])
}

/// A deal's hands, and what each seat scores as the landlord for a bid of 1.
struct Played {
    hands: [Cards; 3],
    points: [f64; 3],
}

impl Played {
    fn new(seed: u64) -> Played {
        let score = |seat| play(seed, seat, |view| player(Goal::Points).choose(view));
        Played {
            hands: Seat::ALL.map(|seat| Deal::seeded(seed).hand(seat).cards()),
            points: Seat::ALL.map(|seat| score(seat).points(seat).into()),
        }
    }

    /// What `seat` scores if it bids as `one` does, the others as `two` do, and `first` begins.
    fn score(
        &self,
        seat: usize,
        first: usize,
        one: impl Fn(usize, Bids) -> u8,
        two: impl Fn(usize, Bids) -> u8,
    ) -> f64 {
        let mut bids = Bids::default();
        while !bids.is_over() {
            let bidder = (first + bids.as_slice().len()) % 3;
            let bid = if bidder == seat {
                one(bidder, bids)
            } else {
                two(bidder, bids)
            };
            bids.try_bid(bid.into()).expect("the bid is legal");
        }
        bids.leader().map_or(0.0, |place| {
            let landlord = (first + place) % 3;
            let share = if landlord == seat { 1.0 } else { -0.5 };
            share * f64::from(bids.highest()) * self.points[landlord]
        })
    }

    /// The mean score of one seat that bids as `ours` does against two that bid as `theirs` does,
    /// and that of one of theirs against two of ours, over every place in the round.
    fn duplicate(
        &self,
        ours: impl Fn(usize, Bids) -> u8,
        theirs: impl Fn(usize, Bids) -> u8,
    ) -> [f64; 2] {
        let mean = |score: &dyn Fn(usize) -> f64| (0..3).map(score).sum::<f64>() / 3.0;
        [
            mean(&|seat| self.score(seat, 0, &ours, &theirs)),
            mean(&|seat| self.score(seat, 0, &theirs, &ours)),
        ]
    }
}

/// The best that one threshold could be against the field, with the others as they are.
fn best_reply(
    deals: &[(Played, [f32; 3])],
    thresholds: &Thresholds,
    [place, highest, at]: [usize; 3],
) -> f32 {
    let mut gains = [0.0; STEPS];
    let [always, never] = [f32::MIN, f32::MAX].map(|least| {
        let mut changed = *thresholds;
        changed[place][highest][at] = least;
        changed
    });
    for (number, (deal, values)) in deals.iter().enumerate() {
        for (first, table) in
            (0..3).flat_map(|first| [0, 3, 6].map(|step| (first, number + first + step)))
        {
            let seat = (first + place) % 3;
            let by = |thresholds| move |seat: usize, bids| by_value(thresholds, values[seat], bids);
            let others = |seat: usize, bids| match FIELD.get(table % (FIELD.len() + 2)) {
                Some(counter) => counter.bid(deal.hands[seat], bids),
                None => by(thresholds)(seat, bids),
            };
            let score = |own| deal.score(seat, first, by(own), others);
            let step = (values[seat] / STEP + (STEPS / 2) as f32) as usize;
            gains[step.min(STEPS - 1)] += score(&always) - score(&never);
        }
    }
    let total = |step: &usize| gains[*step..].iter().sum::<f64>();
    let best = (0..STEPS).max_by(|a, b| total(a).total_cmp(&total(b)));
    (best.unwrap_or(0) as f32 - (STEPS / 2) as f32) * STEP
}

/// Fits the thresholds, and then finds the count of high cards that does best against them.
pub fn fit(seeds: Range<u64>) {
    let with_values = |deal: Played| {
        let value = |hand| player(Goal::Points).landlord_worth(hand, Rules::STANDARD);
        let values = deal.hands.map(|hand| value(hand).expect("it is 17 cards"));
        (deal, values)
    };
    let deals = Vec::from_iter(seeds.map(Played::new).map(with_values));
    let mut thresholds = [[[-0.2, 0.0, 0.2]; 3]; 3];
    for round in 0..ROUNDS {
        thresholds = array::from_fn(|place| {
            array::from_fn(|highest| {
                array::from_fn(|at| {
                    let old = thresholds[place][highest][at];
                    if at < highest || (place == 0 && highest > 0) {
                        return 0.0;
                    }
                    let best = best_reply(&deals, &thresholds, [place, highest, at]);
                    // Whole steps would go round in circles.
                    old + (best - old) / (1.5 + round as f32 / 4.0)
                })
            })
        });
    }
    println!("Thresholds: {thresholds:.2?}");

    let lead = |rival: &Counter| {
        let leads = deals.iter().map(|(deal, values)| {
            let ours = |seat: usize, bids| by_value(&thresholds, values[seat], bids);
            let [ours, theirs] =
                deal.duplicate(ours, |seat, bids| rival.bid(deal.hands[seat], bids));
            (ours - theirs) / 2.0
        });
        leads.sum::<f64>() / deals.len() as f64
    };
    for points in COUNTS {
        let triples =
            (0..14).flat_map(|a| (a..15).flat_map(move |b| (b..16).map(move |c| [a, b, c])));
        let rivals = triples.map(|least| Counter { points, least });
        let leads = rivals.map(|rival| (lead(&rival), rival));
        let (lead, rival) = leads
            .min_by(|a, b| a.0.total_cmp(&b.0))
            .expect("there are some");
        println!("They lead {rival:?} by {lead:.3} points a deal.");
    }
}

pub fn play_match(seeds: Range<u64>) {
    let [mut alone, mut rival_alone, mut lead] = <[Vec<f64>; 3]>::default();
    for deal in seeds.map(Played::new) {
        let ours = |seat: usize, bids| {
            let bid = player(Goal::Points).bid(deal.hands[seat], bids, Rules::STANDARD);
            bid.expect("the round is not over").bid
        };
        let [ours, theirs] = deal.duplicate(ours, |seat, bids| RIVAL.bid(deal.hands[seat], bids));
        alone.push(ours);
        rival_alone.push(theirs);
        lead.push((ours - theirs) / 2.0);
    }
    let [alone, rival_alone, lead] = [alone, rival_alone, lead].map(Estimate::from_iter);
    println!("One of ours against two of {RIVAL:?} scores {alone} points a deal.");
    println!("One of those against two of ours scores {rival_alone}, so we lead by {lead}.");
}
