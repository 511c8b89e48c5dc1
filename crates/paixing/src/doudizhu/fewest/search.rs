//! The search over chains.
//!
//! Any split is some chains, the wings of its planes, and a chainless rest. We try every set of
//! chains that the price bound cannot rule out, each once, and look the rest up.

use std::ops::ControlFlow;

use arrayvec::ArrayVec;

use super::{
    bound::{Bound, Quote},
    chainless::{Chainless, Owed},
    price_lists::{PLAY, Price},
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

/// Visits each set of chains, with the cards that it leaves, that empties `hand` in at most `plays`
/// plays in all.
#[inline]
pub(crate) fn try_for_each_chains(
    hand: Cards,
    rules: Rules,
    plays: u8,
    visit: impl FnMut(&Chains, Cards) -> ControlFlow<()>,
) -> ControlFlow<()> {
    let bound = Bound::new(rules, may_have_wings(hand, rules));
    let top = bound.without_chains(hand.except(Ranks::CHAINABLE));
    let budget = top.map(|price| Price::from(plays) * PLAY - price);
    let table = Chainless::new(rules);
    let mut search = Search {
        bound,
        table,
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

#[inline]
pub(super) fn may_have_wings(hand: Cards, rules: Rules) -> bool {
    rules.allows_any(&WINGED)
        && !hand
            .at_least(3)
            .and(Ranks::CHAINABLE)
            .run_starts(2)
            .is_empty()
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
    table: Chainless,
    chains: Chains,
    visit: V,
}

impl<V: FnMut(&Chains, Cards) -> ControlFlow<()>> Search<V> {
    fn extend(&mut self, mut node: Node) -> ControlFlow<()> {
        let rules = self.table.rules;
        let owed_cards = usize::from(node.owed.singles + 2 * node.owed.pairs);
        if node.hand.len() > owed_cards + usize::from(node.plays) * usize::from(rules.most_cards())
        {
            return ControlFlow::Continue(());
        }
        let mut open = node
            .hand
            .only(Ranks::CHAINABLE)
            .except(Ranks::below(node.first));
        let whole = self.bound.without_chains(open);
        if (0..3).all(|list| whole[list] <= node.budget[list])
            && can_finish(self.table, &self.chains, node.hand, node.plays)
        {
            (self.visit)(&self.chains, node.hand)?;
        }
        if node.plays == 0 {
            return ControlFlow::Continue(());
        }

        let bodies = CHAINS.map(|kind| Bodies::new(open, kind, rules));
        let starts = bodies.map(Bodies::starts);
        for lowest in Ranks(starts.iter().fold(0, |all, starts| all | starts.0)) {
            if lowest > node.first {
                // The ranks that we pass can join no chain now, which only raises the price.
                for rank in open.at_least(1).and(Ranks::below(lowest)) {
                    let price = self.bound.of_set(open.count(rank));
                    node.budget = std::array::from_fn(|list| node.budget[list] - price[list]);
                }
                (node.first, open) = (lowest, open.except(Ranks::below(lowest)));
                if !self.bound.affords(open, node.budget) {
                    break;
                }
            }
            for (bodies, starts) in bodies.iter().zip(starts) {
                if starts.has(lowest) {
                    for chain in bodies.from(lowest).rev() {
                        self.take(chain, open, node)?;
                    }
                }
            }
        }
        ControlFlow::Continue(())
    }

    #[inline]
    fn take(&mut self, chain: Body, open: Cards, node: Node) -> ControlFlow<()> {
        let wings = Price::from(chain.kind.pattern().kickers * chain.links);
        let kicker = self.bound.of_set(1);
        let budget = std::array::from_fn(|list| node.budget[list] - PLAY + wings * kicker[list]);
        if !self.bound.affords(open.less(chain.cards()), budget) || self.is_out_of_order(chain) {
            return ControlFlow::Continue(());
        }
        self.chains.push(chain);
        let hand = node.hand.less(chain.cards());
        let flow = self.extend(Node {
            hand,
            plays: node.plays - 1,
            owed: node.owed.and(chain),
            budget,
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
