//! Chooses Dou Dizhu hands.
//!
//! A shuffled deck seldom gives several big sets at once, or chains that compete for cards, and
//! that is where programs go wrong. A hard hand is piled up from such parts.

use rand::{RngExt, seq::IndexedRandom};

use super::{Rng, shuffle};
use crate::{
    contest::case::{Card, Deal},
    doudizhu::{Cards, Kind, Rank},
};

pub(super) fn random(rng: &mut Rng, size: usize) -> Deal {
    let mut deck = Deal(Card::DECK.into());
    shuffle(rng, &mut deck.0, size);
    deck.0.truncate(size);
    deck
}

pub(super) fn hard(rng: &mut Rng, size: usize) -> Deal {
    let mut pile = Pile {
        cards: Cards::EMPTY,
        room: size as u8,
    };
    // Both jokers in a third of the hands: they are two kickers, and not a pair.
    let jokers = rng.random_range(0..6_u8);
    pile.add(Rank::SMALL_JOKER, u8::from(jokers <= 2));
    pile.add(Rank::BIG_JOKER, u8::from((1..=3).contains(&jokers)));

    // Only sets, only chains, or some of each.
    let chains_in_four = *[0, 0, 1, 2, 4].choose(rng).expect("there are choices");
    let centre = rng.random_range(0..13);
    while pile.room > 0 {
        if rng.random_ratio(chains_in_four, 4) {
            pile.add_chain(rng, centre);
        }
        if chains_in_four < 4 || rng.random_ratio(1, 3) {
            pile.add_set(rng);
        }
    }
    let mut deal = Deal::in_order(pile.cards, || rng.random_range(0..4));
    shuffle(rng, &mut deal.0, size);
    deal
}

/// A hand under construction.
struct Pile {
    cards: Cards,
    room: u8,
}

impl Pile {
    /// Adds as many of these copies as the hand and the deck have room for.
    fn add(&mut self, rank: Rank, copies: u8) {
        let copies = copies
            .min(self.room)
            .min(rank.copies() - self.cards.count(rank));
        self.cards.0 += u64::from(copies) * rank.bit();
        self.room -= copies;
    }

    /// Mostly fours and triples. With too few kickers to go round, some must be split.
    fn add_set(&mut self, rng: &mut Rng) {
        let copies = [1, 1, 2, 2, 3, 3, 3, 4, 4, 4][rng.random_range(0..10)];
        // The jokers have had their turn, unless nothing else is left.
        let ranks = if self.cards.len() < 52 { 13 } else { 15 };
        self.add(Rank(rng.random_range(0..ranks)), copies);
    }

    /// A chain near `centre`, so that it overlaps the others. Some only look like chains: they are
    /// a link short, or run on through the 2 to the jokers or back round to the 3.
    fn add_chain(&mut self, rng: &mut Rng, centre: u8) {
        let kinds = [Kind::Straight, Kind::Straight, Kind::PairChain, Kind::Plane];
        let pattern = kinds[rng.random_range(0..kinds.len())].pattern();
        let links = match rng.random_range(0..8) {
            0 => pattern.links - 1,
            1 => rng.random_range(pattern.links..=12),
            extra => pattern.links + extra % 3,
        };
        let ranks = if rng.random_ratio(1, 4) { 15 } else { 13 };
        let lowest = centre + ranks - rng.random_range(0..=links);
        for link in 0..links {
            self.add(Rank((lowest + link) % ranks), pattern.width);
        }
    }
}
