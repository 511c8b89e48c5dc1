//! The lower bound on the fewest plays: the cheapest price of a hand over every choice of chains.
//!
//! The tables assume that every chain is legal. Forbidding plays only makes hands harder, so the
//! bound holds under any rules.

use super::price_lists::{HALF_HANDS, LISTS, PLAY, PRICE_BIAS, PRICE_BITS, Price, Prices};
use crate::doudizhu::{Cards, Kind, Rank, Rules, Switch, cards::Ranks};

/// One price list, with what `build/prices.rs` worked out for it.
struct Table {
    prices: Prices,
    /// For each hand of `3` to `8`, its class and its price on its own.
    low: &'static [u8; 2 * HALF_HANDS],
    /// The same for `9` to `A`.
    high: &'static [u8; 2 * HALF_HANDS],
    /// For each pair of classes, what chains that cross from `8` to `9` save.
    savings: &'static [u8],
    high_classes: usize,
}

/// Without wings on planes, then with them.
static TABLES: [[Table; LISTS.len()]; 2] = include!(concat!(env!("OUT_DIR"), "/prices.rs"));

impl Table {
    #[inline]
    fn cheapest(&self, halves: [usize; 2]) -> Price {
        let entry = |half: &[u8; 2 * HALF_HANDS], hand: usize| {
            let entry = u16::from_le_bytes(half.as_chunks().0[hand]);
            (
                usize::from(entry >> PRICE_BITS),
                (entry % (1 << PRICE_BITS)) as Price - PRICE_BIAS,
            )
        };
        let (low, high) = (entry(self.low, halves[0]), entry(self.high, halves[1]));
        low.1 + high.1 - Price::from(self.savings[low.0 * self.high_classes + high.0])
    }
}

/// The counts of `3` to `8`, and of `9` to `A`, as numbers in base five.
#[inline]
fn halves(hand: Cards) -> [usize; 2] {
    const EVEN_RANKS: u64 = 0x0F0F_0F0F_0F0F;
    let pairs = (hand.0 & EVEN_RANKS) + (hand.0 >> 4 & EVEN_RANKS) * 5;
    [pairs, pairs >> 24].map(|half| {
        (half & 0xFF) as usize
            + (half >> 8 & 0xFF) as usize * 25
            + (half >> 16 & 0xFF) as usize * 625
    })
}

/// A price under each of the three lists in use.
pub(super) type Quote = [Price; 3];

/// The three price lists that suit some rules.
#[derive(Clone, Copy)]
pub(super) struct Bound {
    tables: [&'static Table; 3],
    jokers_are_pair: bool,
}

impl Bound {
    #[inline]
    pub fn new(rules: Rules, has_wings: bool) -> Bound {
        let [spare, spare_bare_fours, few, none] = &TABLES[usize::from(has_wings)];
        let fours_carry = rules.allows_any(&[Kind::FourSingles, Kind::FourPairs]);
        Bound {
            tables: [
                if fours_carry { spare } else { spare_bare_fours },
                few,
                none,
            ],
            jokers_are_pair: rules.allows(Switch::JokerPair),
        }
    }

    /// The price of the twos and jokers, which join no chain.
    #[inline]
    fn top_price(&self, table: &Table, hand: Cards) -> Price {
        let kicker = table.prices[1];
        let jokers = Price::from(hand.count(Rank::SMALL_JOKER) + hand.count(Rank::BIG_JOKER));
        let together = if self.jokers_are_pair { kicker } else { PLAY };
        table.prices[usize::from(hand.count(Rank::TWO))] + (jokers * kicker).min(together)
    }

    /// The bound from the first list alone, in plays. Its prices are all whole plays.
    #[inline]
    pub fn with_spare_kickers(&self, hand: Cards) -> Price {
        let table = self.tables[0];
        (table.cheapest(halves(hand)) + self.top_price(table, hand)) / PLAY
    }

    /// What `hand` costs if no chain touches it.
    #[inline]
    pub fn without_chains(&self, hand: Cards) -> Quote {
        let chainable = hand.only(Ranks::CHAINABLE);
        let at_least = [1, 2, 3, 4].map(|count| Price::from(chainable.at_least(count).size()));
        self.tables.map(|table| {
            let step = |at: usize| at_least[at] * (table.prices[at + 1] - table.prices[at]);
            step(0) + step(1) + step(2) + step(3) + self.top_price(table, hand)
        })
    }

    /// What `count` cards of one rank cost if no chain touches them.
    #[inline]
    pub fn of_set(&self, count: u8) -> Quote {
        self.tables.map(|table| table.prices[usize::from(count)])
    }

    /// Whether the cards from `3` to `A` in `hand` might be played for `budget`.
    #[inline]
    pub fn affords(&self, hand: Cards, budget: Quote) -> bool {
        let halves = halves(hand);
        (0..3).all(|list| self.tables[list].cheapest(halves) <= budget[list])
    }

    /// The bound from all three lists, in plays.
    #[inline]
    pub fn plays(&self, hand: Cards) -> u8 {
        let halves = halves(hand);
        in_plays(
            self.tables
                .map(|table| table.cheapest(halves) + self.top_price(table, hand)),
        )
    }
}

/// The fewest plays that cards of this price need.
#[inline]
pub(super) fn in_plays(quote: Quote) -> u8 {
    (quote[0].max(quote[1]).max(quote[2]).max(0) as u32).div_ceil(PLAY as u32) as u8
}
