//! What cards cost when no chain touches them, under three cost lists at once.

use super::cost_lists::{Cost, LISTS};
use crate::doudizhu::{Cards, Kind, Rank, Rules, Switch};

/// A cost under each of the three lists in use. They are digits in base 2¹⁶, which may be negative,
/// so that one instruction adds them all.
#[derive(Clone, Copy)]
pub(super) struct Costs(i64);

impl Costs {
    /// Adding this makes every digit positive, with its top bit set unless it was negative.
    const BIAS: i64 = 0x8000_8000_8000;

    #[inline(always)]
    pub const fn new([first, second, third]: [Cost; 3]) -> Costs {
        Costs(first as i64 + ((second as i64) << 16) + ((third as i64) << 32))
    }

    /// The cost under one of the three lists.
    #[inline(always)]
    pub const fn under(self, list: usize) -> Cost {
        (((self.0 + Costs::BIAS) ^ Costs::BIAS) >> (16 * list)) as Cost
    }

    #[inline(always)]
    pub const fn times(self, count: u8) -> Costs {
        Costs(self.0 * count as i64)
    }

    #[inline(always)]
    pub const fn plus(self, other: Costs) -> Costs {
        Costs(self.0 + other.0)
    }

    #[inline(always)]
    pub const fn minus(self, other: Costs) -> Costs {
        Costs(self.0 - other.0)
    }

    #[inline(always)]
    pub const fn is_within(self, allowance: Costs) -> bool {
        (allowance.0 - self.0 + Costs::BIAS) & Costs::BIAS == Costs::BIAS
    }
}

/// Which of the first two lists suits `rules`. The other two serve all rules.
#[inline(always)]
pub(super) fn first_list(rules: Rules) -> usize {
    usize::from(!rules.allows_any(&[Kind::FourSingles, Kind::FourPairs]))
}

/// The costs of cards that are played without chains.
pub(super) struct CostTable {
    /// The cost of one play.
    pub play: Costs,
    /// Indexed by a byte of [`Cards`], which holds the counts of two ranks.
    pairs_of_ranks: [Costs; 128],
    /// Indexed by the top of [`Cards`], which holds the counts of the twos and the jokers.
    top: [Costs; 0x115],
}

impl CostTable {
    #[inline(always)]
    pub fn new(rules: Rules) -> &'static CostTable {
        CostTable::with_first(first_list(rules), rules)
    }

    #[inline(always)]
    pub fn with_first(first: usize, rules: Rules) -> &'static CostTable {
        static TABLES: [[CostTable; 2]; 2] = [
            [CostTable::work_out(0, false), CostTable::work_out(0, true)],
            [CostTable::work_out(1, false), CostTable::work_out(1, true)],
        ];
        &TABLES[first][usize::from(rules.allows(Switch::JokerPair))]
    }

    const fn work_out(first: usize, jokers_are_pair: bool) -> CostTable {
        const fn set(first: usize, count: usize) -> Costs {
            Costs::new([
                LISTS[first].sets[count],
                LISTS[2].sets[count],
                LISTS[3].sets[count],
            ])
        }
        // Both jokers cost as much as a pair if they can be carried as one. If not, they cost two
        // singles, except under the first list, where the rocket is cheaper and costs what a chain does.
        let mut jokers = [set(first, 0), set(first, 1), set(first, 2)];
        if !jokers_are_pair {
            let (rocket, singles) = (
                LISTS[first].play + LISTS[first].body,
                set(first, 1).times(2),
            );
            jokers[2] = Costs::new([rocket, singles.under(1), singles.under(2)]);
        }
        let mut costs = CostTable {
            play: Costs::new([LISTS[first].play, LISTS[2].play, LISTS[3].play]),
            pairs_of_ranks: [set(first, 0); _],
            top: [set(first, 0); _],
        };
        let mut at = 0;
        while at < 25 {
            let (low, high) = (at % 5, at / 5);
            costs.pairs_of_ranks[low + 16 * high] = set(first, low).plus(set(first, high));
            let (small, big) = (high % 2, high / 2 % 2);
            costs.top[low + 16 * small + 256 * big] = set(first, low).plus(jokers[small + big]);
            at += 1;
        }
        costs
    }

    /// The most that cards can cost if they go in so many plays. Under the first list, what falls
    /// short of a whole play is a count of bodies and takes no play.
    #[inline(always)]
    pub fn allowance(&self, plays: u8) -> Costs {
        let bodies = Costs::new([self.play.under(0) - 1, 0, 0]);
        self.play.times(plays).plus(bodies)
    }

    /// The fewest plays whose [allowance](Self::allowance) covers `costs`.
    #[inline(always)]
    pub fn in_plays(&self, costs: Costs) -> u8 {
        let rounded_up = |cost: Cost, play: Cost| (cost + play - 1) / play;
        let [first, second, third] = [0, 1, 2].map(|list| costs.under(list));
        (first / self.play.under(0))
            .max(rounded_up(second, LISTS[2].play))
            .max(rounded_up(third, LISTS[3].play))
            .max(0) as u8
    }

    /// The cost of a single or a pair.
    #[inline(always)]
    pub fn kicker(&self) -> Costs {
        self.pairs_of_ranks[1]
    }

    /// The cost of the twos and jokers in `hand`.
    #[inline(always)]
    pub fn top(&self, hand: Cards) -> Costs {
        self.top[(hand.0 >> (4 * Rank::TWO.0)) as usize]
    }

    /// The cost of the cards from `3` to `A` in `hand`.
    #[inline(always)]
    pub fn chainable(&self, hand: Cards) -> Costs {
        let byte = |at: u32| self.pairs_of_ranks[(hand.0 >> (8 * at)) as usize % 128];
        (1..6).fold(byte(0), |sum, at| sum.plus(byte(at)))
    }
}
