//! The three kinds of observation, each with the gradient of its log-likelihood by the logarithms
//! of the factors.

use std::ops::Mul;

use paixing::{
    mahjong::{KINDS, Tile, analysis::Kinds},
    riichi::{
        danger::Clues,
        rates::{Product, Term},
    },
};

use crate::adam::Sample;

/// The most terms that a product can have.
const MOST_TERMS: usize = 23;

/// A product that lists its terms, by their places in the table.
#[derive(Clone, Copy)]
pub struct Terms {
    places: [u16; MOST_TERMS],
    len: u16,
}

impl Product for Terms {
    const ONE: Terms = Terms {
        places: [0; MOST_TERMS],
        len: 0,
    };

    fn of(term: Term) -> Terms {
        Terms {
            places: [term.index() as u16; MOST_TERMS],
            len: 1,
        }
    }
}

impl Mul for Terms {
    type Output = Terms;

    fn mul(mut self, other: Terms) -> Terms {
        other.places().iter().for_each(|&place| self.push(place));
        self
    }
}

impl Terms {
    fn push(&mut self, place: u16) {
        self.places[usize::from(self.len)] = place;
        self.len += 1;
    }

    pub fn places(&self) -> &[u16] {
        &self.places[..self.len.into()]
    }
}

pub fn product(places: &[u16], factors: &[f32]) -> f32 {
    places.iter().map(|&at| factors[usize::from(at)]).product()
}

fn add(places: &[u16], slope: f32, gradient: &mut [f32]) {
    (places.iter()).for_each(|&at| gradient[usize::from(at)] += slope);
}

/// Whether something happened that has these odds: logistic regression.
pub struct Happened(pub Terms, pub bool);

impl Sample for Happened {
    fn climb(&self, factors: &[f32], gradient: &mut [f32]) {
        let odds = product(self.0.places(), factors);
        add(
            self.0.places(),
            f32::from(self.1) - odds / (1.0 + odds),
            gradient,
        );
    }
}

/// An amount whose mean is the product times an exposure: Poisson regression.
pub struct Amount {
    pub terms: Terms,
    pub exposure: f32,
    pub amount: f32,
}

impl Sample for Amount {
    fn climb(&self, factors: &[f32], gradient: &mut [f32]) {
        let mean = self.exposure * product(self.terms.places(), factors);
        add(self.terms.places(), self.amount - mean, gradient);
    }
}

/// How many held tiles the one that was played counts as. Players choose it by clues that the model
/// lacks, and it is the tile whose danger a review reports.
const PLAYED: f32 = 4.0;

/// Which of the tiles in a hand would deal into one ready opponent.
pub struct Waits {
    /// Each shape's waits, the ways to hold it, and how many of `places` it has.
    shapes: Vec<(Kinds, f32, u16)>,
    places: Vec<u16>,
    /// Each tile with the terms of a ron on it, its weight, and whether it is one.
    tiles: Vec<(Tile, Terms, f32, bool)>,
}

impl Waits {
    pub fn new(clues: &Clues, held: Kinds, played: Tile, rons: Kinds) -> Waits {
        let (mut shapes, mut places, can_ron) = (Vec::new(), Vec::new(), clues.can_ron());
        clues.shapes(|waits, ways, terms: Terms| {
            shapes.push((waits, ways, terms.len));
            places.extend(terms.places());
        });
        shapes.shrink_to_fit();
        places.shrink_to_fit();
        // A player saw the discards that are kept from the model, so that choice would mislead it.
        let is_chosen = |tile| tile == played && !clues.is_unknown();
        let weight = |tile| if is_chosen(tile) { PLAYED } else { 1.0 };
        let tiles =
            (held.iter()).map(|tile| (tile, can_ron(tile), weight(tile), rons.contains(tile)));
        Waits {
            shapes,
            places,
            tiles: tiles.collect(),
        }
    }

    /// The chance of a ron on the first of its tiles.
    pub fn chance(&self, factors: &[f32]) -> f32 {
        let ((_, total, by_tile), (tile, terms, ..)) = (self.weigh(factors), self.tiles[0]);
        by_tile[tile.index()] / total * product(terms.places(), factors)
    }

    /// The weight of each shape, of all, and of those that wait on each kind.
    fn weigh(&self, factors: &[f32]) -> (Vec<f32>, f32, [f32; KINDS]) {
        let weights = self
            .shapes()
            .map(|(_, ways, places)| ways * product(places, factors));
        let (weights, mut by_tile) = (Vec::from_iter(weights), [0.0; KINDS]);
        for ((waits, ..), weight) in self.shapes().zip(&weights) {
            waits
                .iter()
                .for_each(|tile| by_tile[tile.index()] += weight);
        }
        let total = weights.iter().sum();
        (weights, total, by_tile)
    }

    fn shapes(&self) -> impl Iterator<Item = (Kinds, f32, &[u16])> {
        let mut rest = &self.places[..];
        self.shapes.iter().map(move |&(waits, ways, len)| {
            let places;
            (places, rest) = rest.split_at(len.into());
            (waits, ways, places)
        })
    }
}

impl Sample for Waits {
    fn climb(&self, factors: &[f32], gradient: &mut [f32]) {
        let (weights, total, by_tile) = self.weigh(factors);
        // The slopes by each tile's weight, and by the total.
        let (mut slopes, mut shared) = ([0.0; KINDS], 0.0);
        for &(tile, terms, count, is_ron) in &self.tiles {
            let weight = by_tile[tile.index()];
            if weight > 0.0 {
                let chance = (weight / total * product(terms.places(), factors)).min(0.9);
                let slope = count * (f32::from(is_ron) - chance) / (1.0 - chance);
                add(terms.places(), slope, gradient);
                slopes[tile.index()] = slope / weight;
                shared += slope / total;
            }
        }
        for ((waits, _, places), weight) in self.shapes().zip(weights) {
            let own: f32 = waits.iter().map(|tile| slopes[tile.index()]).sum();
            add(places, weight * (own - shared), gradient);
        }
    }
}
