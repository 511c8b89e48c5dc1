//! The lower bound on the fewest plays: the lowest cost of a hand over every choice of chains.
//!
//! The tables assume that every chain is legal. Forbidding plays only makes hands harder, so the
//! bound holds under any rules.

use super::{
    cost_lists::{Cost, HALF_HANDS, LISTS},
    cost_table::{CostTable, Costs, first_list},
};
use crate::doudizhu::{Cards, Kind, Rank, Rules, play::Body, rank::Ranks};

pub(super) const WINGED: [Kind; 2] = [Kind::PlaneSingles, Kind::PlanePairs];

/// What `build/costs.rs` worked out for one cost list.
struct HalvesTable {
    /// The class of each hand of `3` to `8`, and then the cost of each on its own, in two bytes
    /// apiece. Hands of one class gain the same from joining any hand of the other half.
    low: &'static [u8; 4 * HALF_HANDS],
    /// The same for `9` to `A`.
    high: &'static [u8; 4 * HALF_HANDS],
    /// For each pair of classes, what chains that cross from `8` to `9` save.
    savings: &'static [u8],
    high_classes: usize,
}

/// A table for each cost list: first for rules without wings on planes, then for those with.
static TABLES: [[HalvesTable; LISTS.len()]; 2] = include!(concat!(env!("OUT_DIR"), "/costs.rs"));

/// A cost that lacks its last lookup, which is the one that is likeliest to miss the cache.
#[derive(Clone, Copy)]
pub(super) struct PendingCost {
    apart: Cost,
    saving: &'static u8,
}

impl PendingCost {
    #[inline(always)]
    pub fn get(self) -> Cost {
        self.apart - Cost::from(*self.saving)
    }
}

impl HalvesTable {
    #[inline(always)]
    fn cheapest(&self, halves: Halves) -> PendingCost {
        let entry = |half: &[u8; 4 * HALF_HANDS], hand: u16| {
            let (classes, costs) = half.as_chunks().0.split_at(HALF_HANDS);
            let class = u16::from_le_bytes(classes[usize::from(hand)]);
            (
                usize::from(class),
                Cost::from_le_bytes(costs[usize::from(hand)]),
            )
        };
        let (low_class, low) = entry(self.low, halves.0 as u16);
        let (high_class, high) = entry(self.high, (halves.0 >> 24) as u16);
        PendingCost {
            apart: low + high,
            saving: &self.savings[low_class * self.high_classes + high_class],
        }
    }
}

/// The lowest cost of `hand` under [`SPARE_KICKERS`](super::cost_lists::SPARE_KICKERS).
#[inline(always)]
pub(super) fn with_spare_kickers(hand: Cards, rules: Rules) -> PendingCost {
    let table = &TABLES[usize::from(rules.allows_any(&WINGED))][0];
    let mut cost = table.cheapest(Halves::of(hand));
    cost.apart += CostTable::with_first(0, rules).top(hand).under(0);
    cost
}

/// The counts of `3` to `8` as a number in base five, and 24 bits above it those of `9` to `A`.
/// Nothing reads the bits above that.
#[derive(Clone, Copy)]
pub(super) struct Halves(u64);

impl Halves {
    #[inline(always)]
    pub const fn of(hand: Cards) -> Halves {
        // The counts are digits in base 16. Each step corrects the weight of some of them, first
        // within every three ranks and then within every six.
        let every_third = 0x00F_00F_00F_00F;
        let threes = hand.0
            - (hand.0 >> 4 & every_third) * (16 - 5)
            - (hand.0 >> 8 & every_third) * (256 - 25);
        Halves(threes - (threes >> 12 & 0x000FFF_000FFF) * (4096 - 125))
    }

    /// These cards less a chain among them.
    #[inline(always)]
    pub fn less(self, chain: Body) -> Halves {
        /// For each rank, one card of every lower rank.
        const BELOW: [u64; 16] = {
            let mut below = [0; 16];
            let mut rank = 0;
            while rank < 16 {
                below[rank] = Halves::of(Cards(Ranks::below(Rank(rank as u8)).0)).0;
                rank += 1;
            }
            below
        };
        let below = |rank: u8| BELOW[usize::from(rank % 16)];
        let links = below(chain.lowest.0 + chain.links) - below(chain.lowest.0);
        Halves(self.0 - links * u64::from(chain.kind.pattern().width))
    }
}

/// The three cost lists that suit some rules.
#[derive(Clone, Copy)]
pub(super) struct Bound {
    tables: [&'static HalvesTable; 3],
    pub costs: &'static CostTable,
    /// Whether [`Bound::affords`] asks all three lists, or only the first.
    pub uses_all_lists: bool,
}

impl Bound {
    #[inline(always)]
    pub fn new(rules: Rules) -> Bound {
        let tables = &TABLES[usize::from(rules.allows_any(&WINGED))];
        let costs = CostTable::new(rules);
        Bound {
            tables: [&tables[first_list(rules)], &tables[2], &tables[3]],
            costs,
            uses_all_lists: true,
        }
    }

    /// Whether these cards might be played for `allowance`.
    #[inline(always)]
    pub fn affords(&self, cards: Halves, allowance: Costs) -> bool {
        let fits = |list: usize| self.tables[list].cheapest(cards).get() <= allowance.under(list);
        fits(0) && (!self.uses_all_lists || fits(1) & fits(2))
    }

    /// The bound from all three lists, in plays.
    #[inline(always)]
    pub fn plays(&self, hand: Cards) -> u8 {
        let cheapest = |list: usize| self.tables[list].cheapest(Halves::of(hand)).get();
        let chainable = Costs::new([cheapest(0), cheapest(1), cheapest(2)]);
        self.costs.in_plays(chainable.plus(self.costs.top(hand)))
    }
}
