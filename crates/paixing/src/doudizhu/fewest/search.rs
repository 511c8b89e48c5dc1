//! The search over chains.
//!
//! Any split is some chains, the wings of its planes, and a chainless rest. We try every set of
//! chains that the cost bound cannot rule out, each once, and look the rest up.

use std::ops::ControlFlow;

use arrayvec::ArrayVec;

use super::{
    bound::{Bound, Halves},
    chainless::{Chainless, OwedKickers},
    cost_table::Costs,
};
use crate::doudizhu::{
    Cards, Kind, Rank, Rules, generate::Bodies, kickers, play::Body, rank::Ranks,
};

/// A chain has five cards or more, so the deck holds ten at most.
pub(crate) type Chains = ArrayVec<Body, 10>;

/// Visits each set of chains, with the cards that it leaves, that the cost bound cannot rule out
/// for emptying `hand` in `plays` plays. [`can_finish`] tells whether it really does.
#[inline]
pub(crate) fn try_for_each_chains(
    hand: Cards,
    rules: Rules,
    plays: u8,
    visit: impl FnMut(&[Body], Cards) -> ControlFlow<()>,
) -> ControlFlow<()> {
    let mut bound = Bound::new(rules);
    // The second and third cost lists only prune when kickers are short. With five cards a play or
    // fewer they seldom are, so those lists would not repay their lookups.
    bound.uses_all_lists = hand.len() > 5 * usize::from(plays);
    let allowance = bound.costs.allowance(plays).minus(bound.costs.top(hand));
    let mut search = Search {
        bound,
        rules,
        chains: Chains::new(),
        visit,
    };
    search.enter(Node {
        hand,
        open: hand.only(Ranks::CHAINABLE),
        plays,
        owed: OwedKickers::default(),
        allowance,
    })
}

/// Whether `rest` can give wings to those of `chains` that need them, and then go in `plays`.
pub(crate) fn can_finish(chainless: Chainless, chains: &[Body], rest: Cards, plays: u8) -> bool {
    let owed = chains
        .iter()
        .fold(OwedKickers::default(), |owed, &chain| owed.and(chain));
    if chainless.plays(rest, owed) > plays {
        return false;
    }
    let Some(at) = chains.iter().position(|chain| chain.kind.has_kickers()) else {
        return true;
    };
    let wings = kickers::try_for_each(chains[at], rest, chainless.rules, |wings| {
        if can_finish(chainless, &chains[at + 1..], rest.less(wings), plays) {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    });
    wings.is_break()
}

#[derive(Clone, Copy)]
struct Node {
    /// The cards that the chains so far leave. The planes' wings are still among them.
    hand: Cards,
    /// Those of them that may still join a chain.
    open: Cards,
    /// The plays that may still be made.
    plays: u8,
    owed: OwedKickers,
    /// The most that the open cards may cost, if the hand is to go in `plays`.
    allowance: Costs,
}

struct Search<V> {
    bound: Bound,
    rules: Rules,
    chains: Chains,
    visit: V,
}

impl<V: FnMut(&[Body], Cards) -> ControlFlow<()>> Search<V> {
    /// Visits the chains so far, then each way to add more.
    #[inline(always)]
    fn enter(&mut self, node: Node) -> ControlFlow<()> {
        if self
            .bound
            .costs
            .chainable(node.open)
            .is_within(node.allowance)
        {
            (self.visit)(&self.chains, node.hand)?;
        }
        let starts = |kind| Bodies::ignoring_rules(node.open, kind).starts().0;
        let starts = Ranks(starts(Kind::Plane) | starts(Kind::PairChain) | starts(Kind::Straight));
        if starts.is_empty() | (node.plays == 0) {
            ControlFlow::Continue(())
        } else {
            self.extend(node, starts)
        }
    }

    /// Tries each chain that begins at one of `starts` as the next.
    fn extend(&mut self, mut node: Node, starts: Ranks) -> ControlFlow<()> {
        let owed_cards = usize::from(node.owed.singles + 2 * node.owed.pairs);
        if node.hand.len()
            > owed_cards + usize::from(node.plays) * usize::from(self.rules.most_cards())
        {
            return ControlFlow::Continue(());
        }
        for (at, lowest) in starts.enumerate() {
            // Chains are taken from low to high, so the cards below `lowest` can join none now.
            // That only raises the cost, so once it is too high it is so for every later start too.
            // Below the first start no card could join one anyway.
            let passed = node.open.only(Ranks::below(lowest));
            node.allowance = node.allowance.minus(self.bound.costs.chainable(passed));
            node.open = node.open.less(passed);
            let halves = Halves::of(node.open);
            if at > 0 && !self.bound.affords(halves, node.allowance) {
                break;
            }
            if Bodies::ignoring_rules(node.open, Kind::Plane)
                .starts()
                .has(lowest)
            {
                for kind in [Kind::PlanePairs, Kind::PlaneSingles, Kind::Plane] {
                    self.try_chains(kind, lowest, node, halves)?;
                }
            }
            self.try_chains(Kind::PairChain, lowest, node, halves)?;
            self.try_chains(Kind::Straight, lowest, node, halves)?;
        }
        ControlFlow::Continue(())
    }

    #[inline(always)]
    fn try_chains(
        &mut self,
        kind: Kind,
        lowest: Rank,
        node: Node,
        halves: Halves,
    ) -> ControlFlow<()> {
        let wings = self.bound.costs.kicker().times(kind.pattern().kickers);
        for chain in Bodies::new(node.open, kind, self.rules)
            .starting_at(lowest)
            .rev()
        {
            let allowance = node
                .allowance
                .minus(self.bound.costs.play)
                .plus(wings.times(chain.links));
            if self.bound.affords(halves.less(chain), allowance) && self.is_in_order(chain) {
                self.chains.push(chain);
                self.enter(Node {
                    hand: node.hand.less(chain.cards()),
                    open: node.open.less(chain.cards()),
                    plays: node.plays - 1,
                    owed: node.owed.and(chain),
                    allowance,
                })?;
                self.chains.pop();
            }
        }
        ControlFlow::Continue(())
    }

    /// Chains go by lowest rank, then from wide to narrow and from long to short, so that no set
    /// of them is tried twice.
    #[inline(always)]
    fn is_in_order(&self, chain: Body) -> bool {
        self.chains.last().is_none_or(|last| {
            last.lowest < chain.lowest || (last.kind, last.links) >= (chain.kind, chain.links)
        })
    }
}
