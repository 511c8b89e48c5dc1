//! Plans: a few good ways to take the chains out of a hand.
//!
//! The move ordering and the guide judge a hand by them, and the proofs try to win with them. A
//! missing plan only leaves more to the search, so no verdict depends on which ones a hand gets.

use std::ops::{ControlFlow, Range};

use arrayvec::ArrayVec;
use rustc_hash::FxHashMap;

use super::sets::chained;
use crate::doudizhu::{
    Cards, Kind, Rules,
    generate::{Bodies, try_for_each_play_of},
    play::Body,
    rank::Ranks,
};

const CHAINS: [Kind; 5] = [
    Kind::Straight,
    Kind::PairChain,
    Kind::Plane,
    Kind::PlaneSingles,
    Kind::PlanePairs,
];
const MOST_CHAINS: usize = 3;
const PLANS_A_HAND: usize = 4;
/// Few hands of a real deal have more plans than this to choose from.
const MOST_CANDIDATES: usize = 200;

/// Some legal chains from a hand, and the cards that they and their wings leave.
#[derive(Clone)]
pub(super) struct Plan {
    pub chains: ArrayVec<Body, MOST_CHAINS>,
    pub rest: Cards,
}

impl Plan {
    #[inline]
    pub fn chainless(rest: Cards) -> Plan {
        Plan {
            chains: ArrayVec::new(),
            rest,
        }
    }

    /// An estimate of its plays, for comparing plans of one hand. A bomb that is kept counts as two
    /// plays saved. Twos and jokers are left out, since every plan has the same ones.
    fn length(&self) -> usize {
        let rest = self.rest.only(Ranks::CHAINABLE);
        let (small, large) = (rest.at_least(1).except(rest.at_least(3)), rest.at_least(3));
        let lacks_bomb = rest.at_least(4).is_empty();
        self.chains.len()
            + usize::from(small.size().max(large.size()))
            + 2 * usize::from(lacks_bomb)
    }

    /// How far its singles and pairs lie below the top, in all.
    fn lowness(&self) -> u8 {
        let small = self.rest.at_least(1).except(self.rest.at_least(3));
        small.map(|rank| 15 - rank.0).sum()
    }

    /// Finds this plan, and those that add chains of these kinds to it in one fixed order.
    fn extend(self, kinds: &[Kind], rules: Rules, found: &mut Vec<Plan>) {
        found.push(self.clone());
        if self.chains.is_full() || found.len() > MOST_CANDIDATES || chained(self.rest).is_empty() {
            return;
        }
        let last = self.chains.last().map(|last| (last.kind, last.lowest));
        for (at, &kind) in kinds.iter().enumerate() {
            let bodies = Bodies::new(self.rest, kind, rules);
            let starts = bodies
                .starts()
                .filter(|&lowest| last <= Some((kind, lowest)));
            // Wings are the lowest that break no set.
            let wings = self
                .rest
                .only(self.rest.exactly(kind.pattern().kicker_width.max(1)));
            for body in starts.flat_map(|lowest| bodies.starting_at(lowest)) {
                if let ControlFlow::Break(play) =
                    try_for_each_play_of(body, wings, rules, ControlFlow::Break)
                {
                    let mut longer = self.clone();
                    longer.chains.push(body);
                    longer.rest = self.rest.less(play.cards);
                    longer.extend(&kinds[at..], rules, found);
                }
            }
        }
    }
}

/// The plans of the hands met so far, under one set of rules.
pub(super) struct PlanCache {
    rules: Rules,
    ranges: FxHashMap<Cards, Range<u32>>,
    plans: Vec<Plan>,
    most_plans: usize,
}

impl PlanCache {
    pub fn new(rules: Rules, bytes: usize) -> PlanCache {
        // The vector and the map grow by doubling. Each may be half empty, and the allocator may
        // keep the smaller blocks that it has outgrown, so a plan may take four times its size.
        let bytes_a_plan = 4 * (size_of::<Plan>() + size_of::<(Cards, Range<u32>)>());
        PlanCache {
            rules,
            ranges: FxHashMap::default(),
            plans: Vec::new(),
            most_plans: bytes.min(u32::MAX as usize) / bytes_a_plan,
        }
    }

    #[inline]
    pub fn rules(&self) -> Rules {
        self.rules
    }

    #[inline]
    pub fn best(&mut self, hand: Cards) -> Plan {
        self.with(hand, |plans| plans[0].clone())
    }

    /// Hands the plans of `hand`, of which there is at least one, to `take`.
    #[inline]
    pub fn with<T>(&mut self, hand: Cards, take: impl FnOnce(&[Plan]) -> T) -> T {
        if chained(hand).is_empty() {
            return take(&[Plan::chainless(hand)]);
        }
        let range = match self.ranges.get(&hand) {
            Some(range) => range.clone(),
            None => self.add(hand),
        };
        take(&self.plans[range.start as usize..range.end as usize])
    }

    #[inline(never)]
    fn add(&mut self, hand: Cards) -> Range<u32> {
        if self.plans.len() > self.most_plans {
            self.ranges.clear();
            self.plans.clear();
        }
        let mut found = Vec::with_capacity(16);
        Plan::chainless(hand).extend(&CHAINS, self.rules, &mut found);
        found.sort_by_cached_key(|plan| (plan.length(), plan.lowness()));
        let shortest = found[0].length();
        let good = found
            .into_iter()
            .take_while(|plan| plan.length() <= shortest + 1);
        let start = self.plans.len() as u32;
        self.plans.extend(good.take(PLANS_A_HAND));
        let range = start..self.plans.len() as u32;
        self.ranges.insert(hand, range.clone());
        range
    }
}
