//! The search over chains.
//!
//! Any split is some chains, the wings of its planes, and a chainless rest. We try every set of
//! chains that the price bound cannot rule out, each once, and look the rest up.

use std::ops::ControlFlow;

use arrayvec::ArrayVec;

use super::{
    bound::{Bound, Halves},
    chainless::{Chainless, Owed},
    tariff::Quote,
};
use crate::doudizhu::{
    Cards, Kind, Rank, Rules, cards::Ranks, generate::Bodies, kickers, play::Body,
};

pub(super) const WINGED: [Kind; 2] = [Kind::PlaneSingles, Kind::PlanePairs];

/// Chains are taken by lowest rank, then in this order, then longest first.
const CHAINS: [Kind; 5] = [
    Kind::PlaneSingles,
    Kind::PlanePairs,
    Kind::Plane,
    Kind::PairChain,
    Kind::Straight,
];

/// A chain has five cards or more, so the deck holds ten at most.
pub(crate) type Chains = ArrayVec<Body, 10>;

/// Visits each set of chains, with the cards that it leaves, that the price bound cannot rule out
/// for emptying `hand` in `plays` plays. [`can_finish`] tells whether it really does.
#[inline]
pub(crate) fn try_for_each_chains(
    hand: Cards,
    rules: Rules,
    plays: u8,
    visit: impl FnMut(&[Body], Cards) -> ControlFlow<()>,
) -> ControlFlow<()> {
    let bound = Bound::new(rules, may_have_wings(hand, rules));
    let budget = Quote::PLAY.times(plays).minus(bound.tariff.top(hand));
    let mut search = Search {
        bound,
        rules,
        chains: Chains::new(),
        visit,
    };
    search.extend(Node {
        hand,
        plays,
        owed: Owed::default(),
        first: Rank(0),
        budget,
    })
}

/// The ranks that can be part of a plane.
#[inline]
pub(super) fn plane_ranks(hand: Cards) -> Ranks {
    let starts = hand.at_least(3).and(Ranks::CHAINABLE).run_starts(2);
    Ranks(starts.0 | starts.0 << 4)
}

#[inline]
pub(super) fn may_have_wings(hand: Cards, rules: Rules) -> bool {
    rules.allows_any(&WINGED) && !plane_ranks(hand).is_empty()
}

/// Whether `rest` can give wings to those of `chains` that need them, and then go in `plays`.
pub(crate) fn can_finish(table: Chainless, chains: &[Body], rest: Cards, plays: u8) -> bool {
    let owed = chains
        .iter()
        .fold(Owed::default(), |owed, &chain| owed.and(chain));
    if table.plays(rest, owed) > plays {
        return false;
    }
    let Some(at) = chains.iter().position(|chain| chain.kind.has_kickers()) else {
        return true;
    };
    let wings = kickers::try_for_each(chains[at], rest, table.rules, |wings| {
        match can_finish(table, &chains[at + 1..], rest.less(wings), plays) {
            true => ControlFlow::Break(()),
            false => ControlFlow::Continue(()),
        }
    });
    wings.is_break()
}

#[derive(Clone, Copy)]
struct Node {
    /// What the chains so far leave, wings included.
    hand: Cards,
    /// The plays that may still be made.
    plays: u8,
    owed: Owed,
    /// No further chain starts below this rank.
    first: Rank,
    /// What the ranks from `first` to `A` may cost.
    budget: Quote,
}

struct Search<V> {
    bound: Bound,
    rules: Rules,
    chains: Chains,
    visit: V,
}

impl<V: FnMut(&[Body], Cards) -> ControlFlow<()>> Search<V> {
    fn extend(&mut self, mut node: Node) -> ControlFlow<()> {
        let rules = self.rules;
        let owed_cards = usize::from(node.owed.singles + 2 * node.owed.pairs);
        if node.hand.len() > owed_cards + usize::from(node.plays) * usize::from(rules.most_cards())
        {
            return ControlFlow::Continue(());
        }
        let mut open = node
            .hand
            .only(Ranks::CHAINABLE)
            .except(Ranks::below(node.first));
        if self.bound.tariff.chainable(open).is_within(node.budget) {
            (self.visit)(&self.chains, node.hand)?;
        }
        if node.plays == 0 {
            return ControlFlow::Continue(());
        }

        let mut starts = [Ranks(0); CHAINS.len()];
        for (starts, kind) in starts.iter_mut().zip(CHAINS) {
            *starts = Bodies::new(open, kind, rules).starts();
        }
        for lowest in Ranks(starts.iter().fold(0, |all, starts| all | starts.0)) {
            // The ranks that we pass can join no chain now, which only raises the price.
            let passed = open.only(Ranks::below(lowest));
            node.budget = node.budget.minus(self.bound.tariff.chainable(passed));
            (node.first, open) = (lowest, open.less(passed));
            let halves = Halves::of(open);
            if !self.bound.affords(halves, node.budget) {
                break;
            }
            let mut kinds = (0..).zip(starts).fold(0_u32, |kinds, (at, starts)| {
                kinds | u32::from(starts.has(lowest)) << at
            });
            while kinds != 0 {
                let kind = CHAINS[kinds.trailing_zeros() as usize];
                kinds &= kinds - 1;
                let wings = self.bound.tariff.kicker().times(kind.pattern().kickers);
                for chain in Bodies::new(open, kind, rules).from(lowest).rev() {
                    let budget = node
                        .budget
                        .minus(Quote::PLAY)
                        .plus(wings.times(chain.links));
                    if self.bound.affords(halves.less(chain), budget)
                        && !self.is_out_of_order(chain)
                    {
                        self.take(chain, Node { budget, ..node })?;
                    }
                }
            }
        }
        ControlFlow::Continue(())
    }

    fn take(&mut self, chain: Body, node: Node) -> ControlFlow<()> {
        self.chains.push(chain);
        let hand = node.hand.less(chain.cards());
        let flow = self.extend(Node {
            hand,
            plays: node.plays - 1,
            owed: node.owed.and(chain),
            ..node
        });
        self.chains.pop();
        flow
    }

    /// Whether this set of chains was tried already, with the last two the other way round.
    fn is_out_of_order(&self, chain: Body) -> bool {
        let place = |body: Body| {
            (
                CHAINS.iter().position(|&kind| kind == body.kind),
                std::cmp::Reverse(body.links),
            )
        };
        self.chains
            .last()
            .is_some_and(|&last| last.lowest == chain.lowest && place(chain) < place(last))
    }
}
