//! What cards cost when no chain touches them, under three price lists at once.

use super::price_lists::{LISTS, PLAY, Price};
use crate::doudizhu::{Cards, Kind, Rank, Rules, Switch};

/// A price under each of the three lists in use. The spare lane lets it fill a vector register.
#[derive(Clone, Copy)]
pub(super) struct Quote(pub [Price; 4]);

impl Quote {
    /// The price of one play.
    pub const PLAY: Quote = Quote([PLAY, PLAY, PLAY, 0]);

    #[inline(always)]
    pub const fn times(self, count: u8) -> Quote {
        let ([a, b, c, d], count) = (self.0, count as Price);
        Quote([a * count, b * count, c * count, d * count])
    }

    #[inline(always)]
    pub const fn plus(self, other: Quote) -> Quote {
        let ([a, b, c, d], [w, x, y, z]) = (self.0, other.0);
        Quote([a + w, b + x, c + y, d + z])
    }

    #[inline(always)]
    pub const fn minus(self, other: Quote) -> Quote {
        let [a, b, c, d] = other.0;
        self.plus(Quote([-a, -b, -c, -d]))
    }

    /// The fewest plays that cards of this price need.
    #[inline(always)]
    pub fn in_plays(self) -> u8 {
        (self.0.into_iter().fold(0, Price::max) as u16).div_ceil(PLAY as u16) as u8
    }

    #[inline(always)]
    pub const fn is_within(self, budget: Quote) -> bool {
        let [a, b, c, _] = budget.minus(self).0;
        a | b | c >= 0
    }
}

/// Which of the first two lists suits `rules`. The other two serve all rules.
#[inline(always)]
pub(super) fn first_list(rules: Rules) -> usize {
    usize::from(!rules.allows_any(&[Kind::FourSingles, Kind::FourPairs]))
}

pub(super) struct Tariff {
    /// For each byte of a hand, which is two ranks.
    pairs_of_ranks: [Quote; 128],
    /// For the number of twos, plus eight for each joker.
    top: [Quote; 32],
}

impl Tariff {
    #[inline(always)]
    pub fn new(rules: Rules) -> &'static Tariff {
        static TARIFFS: [[Tariff; 2]; 2] = [
            [Tariff::work_out(0, false), Tariff::work_out(0, true)],
            [Tariff::work_out(1, false), Tariff::work_out(1, true)],
        ];
        &TARIFFS[first_list(rules)][usize::from(rules.allows(Switch::JokerPair))]
    }

    const fn work_out(first: usize, jokers_are_pair: bool) -> Tariff {
        const fn set(first: usize, count: usize) -> Quote {
            Quote([LISTS[first][count], LISTS[2][count], LISTS[3][count], 0])
        }
        // Both jokers cost a pair if they can be one. If not, two singles, but at most the rocket.
        let mut jokers = [set(first, 0), set(first, 1), set(first, 2)];
        if !jokers_are_pair {
            jokers[2] = set(first, 1).times(2);
            jokers[2].0[0] = PLAY;
        }
        let mut tariff = Tariff {
            pairs_of_ranks: [Quote::PLAY; _],
            top: [Quote::PLAY; _],
        };
        let mut at = 0;
        while at < 25 {
            let (low, high) = (at % 5, at / 5);
            tariff.pairs_of_ranks[low + 16 * high] = set(first, low).plus(set(first, high));
            tariff.top[low + 8 * (high % 3)] = set(first, low).plus(jokers[high % 3]);
            at += 1;
        }
        tariff
    }

    /// The price of a single or a pair.
    #[inline(always)]
    pub fn kicker(&self) -> Quote {
        self.pairs_of_ranks[1]
    }

    /// The price of the twos and jokers in `hand`.
    #[inline(always)]
    pub fn top(&self, hand: Cards) -> Quote {
        let jokers = hand.count(Rank::SMALL_JOKER) + hand.count(Rank::BIG_JOKER);
        self.top[usize::from(hand.count(Rank::TWO) + 8 * jokers) % 32]
    }

    /// The price of its other cards.
    #[inline(always)]
    pub fn chainable(&self, hand: Cards) -> Quote {
        let byte = |at: u32| self.pairs_of_ranks[(hand.0 >> (8 * at)) as usize % 128];
        (1..6).fold(byte(0), |sum, at| sum.plus(byte(at)))
    }
}
