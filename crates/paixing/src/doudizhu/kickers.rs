//! The kickers that a body may carry. Generation, classification and the search all ask here.

use std::ops::ControlFlow;

use super::{Cards, Rank, Rules, Switch, play::Body, rank::Ranks};

/// Visits each legal set of kickers for `body` among `hand`, lowest first, and the empty set once
/// if it carries none. `hand` may still hold the body.
#[inline]
pub(crate) fn try_for_each<B>(
    body: Body,
    hand: Cards,
    rules: Rules,
    mut visit: impl FnMut(Cards) -> ControlFlow<B>,
) -> ControlFlow<B> {
    let pattern = body.kind.pattern();
    let wanted = pattern.kickers * body.links;
    if wanted == 0 {
        return visit(Cards::EMPTY);
    }
    let pool = hand.except(body.ranks());
    let is_pairs = pattern.kicker_width == 2;
    let supply = if is_pairs {
        pair_supply(pool, rules)
    } else {
        single_supply(pool, rules)
    };

    // One kicker is the usual case, and none of the bars below can apply to it.
    if wanted == 1 {
        return supply.at_least(1).try_for_each(|rank| {
            visit(if is_pairs {
                pairs_as_cards(rank.into())
            } else {
                rank.into()
            })
        });
    }
    let rocket_barred = !rules.allows(Switch::RocketKickers);
    let barred_triples = if rules.allows(Switch::AdjacentWings) {
        Ranks(0)
    } else {
        Ranks(body.ranks().0 << 4 | body.ranks().0 >> 4).and(Ranks::CHAINABLE)
    };
    choose(supply, wanted, Cards::EMPTY, &mut |chosen| {
        if is_pairs {
            visit(pairs_as_cards(chosen))
        } else if rocket_barred && chosen.contains(Cards::JOKERS)
            || !chosen.exactly(3).and(barred_triples).is_empty()
        {
            ControlFlow::Continue(())
        } else {
            visit(chosen)
        }
    })
}

/// How many single kickers each rank may give to one play.
#[inline]
fn single_supply(pool: Cards, rules: Rules) -> Cards {
    if !rules.allows(Switch::RepeatedKickers) {
        Cards(pool.at_least(1).0)
    } else if !rules.allows(Switch::BombWings) {
        pool.less(Cards(pool.at_least(4).0))
    } else {
        pool
    }
}

/// How many kicker pairs each rank may give to one play. The pair of jokers is counted under the
/// small joker.
#[inline]
pub(crate) fn pair_supply(pool: Cards, rules: Rules) -> Cards {
    let mut supply = pool.at_least(2).0;
    if rules.allows(Switch::BombPairs) {
        supply += pool.at_least(4).0;
    }
    if rules.allows(Switch::JokerPair) && pool.contains(Cards::JOKERS) {
        supply += Rank::SMALL_JOKER.bit();
    }
    Cards(supply)
}

/// The cards of some part of a [`pair_supply`].
#[inline]
pub(crate) fn pairs_as_cards(pairs: Cards) -> Cards {
    let jokers = u64::from(pairs.count(Rank::SMALL_JOKER)) * Cards::JOKERS.0;
    Cards(pairs.only(Ranks::SUITED).0 * 2 + jokers)
}

/// Visits `chosen` with each way to add `wanted` of `supply`. Settling the highest rank first
/// gives them in increasing order.
fn choose<B>(
    supply: Cards,
    wanted: u8,
    chosen: Cards,
    visit: &mut impl FnMut(Cards) -> ControlFlow<B>,
) -> ControlFlow<B> {
    if wanted == 1 {
        return supply
            .at_least(1)
            .try_for_each(|rank| visit(Cards(chosen.0 + rank.bit())));
    }
    let mut supply_below = 0;
    for rank in supply.at_least(1) {
        let fewest = wanted.saturating_sub(supply_below).max(1);
        for taken in fewest..wanted.min(supply.count(rank)) + 1 {
            let chosen = Cards(chosen.0 + rank.bit() * u64::from(taken));
            match wanted - taken {
                0 => visit(chosen)?,
                rest => choose(supply.only(Ranks::below(rank)), rest, chosen, visit)?,
            }
        }
        supply_below += supply.count(rank);
    }
    ControlFlow::Continue(())
}
