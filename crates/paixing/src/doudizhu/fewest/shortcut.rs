//! When the cheapest choice of chains leaves enough kickers, its cost is the answer.
//!
//! Say a choice has `c` chains, and leaves `k` singles and pairs, `t` triples and `f` fours. Under
//! the first cost list it costs `p = c + k - f` plays, and it has `b = c + t + f` *bodies*. The
//! tables give the lowest `p`, which is a lower bound, and the lowest `b` that goes with it.
//!
//! The bodies have room for `t + 2f` kickers, so `p - b` kickers are left over and take a play each.
//! That makes `max(p, b)` plays, provided that each four finds two kickers alike:
//!
//! - If `b < p` it does, since of any three kickers two are alike.
//! - Otherwise the last two may be a single and a pair. A four then takes the single and one card of
//!   the pair, and a triple takes the other. So it is enough to have a triple, or no four.
//!
//! A split into just `p` plays breaks up no set, as that raises the cost, and has a play for each
//! body. So if `b > p` there is none.
//!
//! The rocket counts as a chain. A plane of `l` triples with wings lowers `p` by `l`. It is sure to
//! find `l` kickers alike among `2l - 1`, not counting cards of its own ranks, and the tables count
//! it as enough bodies to set those aside. That may be more than it needs, so in a hand that has
//! such a plane `b > p` proves nothing.

use std::ops::RangeInclusive;

use super::{
    bound::{PendingCost, WINGED, with_spare_kickers},
    cost_lists::{Cost, SPARE_KICKERS},
};
use crate::doudizhu::{Cards, Kind, Kind::*, Rules, generate::Bodies, play::Body};

/// A plane without wings is not among them, since its triples cost less apart.
const USUAL_KINDS: [Kind; 8] = [
    Pair,
    Triple,
    TripleSingle,
    TriplePair,
    Straight,
    PairChain,
    Bomb,
    Rocket,
];
const FOURS: [Kind; 2] = [FourSingles, FourPairs];

/// The cheapest choice of chains for a hand.
#[derive(Clone, Copy)]
pub(super) struct Cheapest(Cost);

impl Cheapest {
    #[inline(always)]
    pub fn new(cost: PendingCost) -> Cheapest {
        Cheapest(cost.get())
    }

    /// The cost of a hand's cheapest choice. There is none unless the argument above [`applies`].
    #[inline(always)]
    pub fn cost(hand: Cards, rules: Rules) -> Option<PendingCost> {
        // This covers nearly every call, and in a loop over hands it comes to one comparison.
        let is_usual = rules.allows_all(&USUAL_KINDS)
            & rules.allows_all(&FOURS)
            & (rules.allows_all(&WINGED) | !rules.allows_any(&WINGED));
        let most_cards = if is_usual { rules.most_cards() } else { 0 };
        if hand.len() <= most_cards.into() || applies(hand, rules) {
            Some(with_spare_kickers(hand, rules))
        } else {
            None
        }
    }

    /// Its cost in plays, which is below 0 for a hand of little but fours.
    #[inline(always)]
    pub fn plays(self) -> Cost {
        self.0.div_euclid(SPARE_KICKERS.play)
    }

    #[inline(always)]
    fn bodies(self) -> Cost {
        self.0.rem_euclid(SPARE_KICKERS.play)
    }

    /// If it has, the hand needs just [`Cheapest::plays`].
    #[inline(always)]
    pub fn has_a_spare_kicker(self) -> bool {
        self.bodies() < self.plays()
    }

    /// The fewest and the most plays that the hand may need.
    #[inline(always)]
    pub fn range(self, hand: Cards, rules: Rules) -> RangeInclusive<u8> {
        let (plays, bodies) = (self.plays(), self.bodies());
        let is_short = bodies > plays && !has_a_winged_plane(hand, rules);
        let least = (plays + Cost::from(is_short)).max(0) as u8;

        // A cheapest choice leaves a triple if the hand without it is cheaper by just its cost.
        let leaves_a_triple = || {
            hand.exactly(3).any(|rank| {
                let rest = hand.less(Body::set(Triple, rank).cards());
                with_spare_kickers(rest, rules).get() + SPARE_KICKERS.sets[3] == self.0
            })
        };
        let finds_kickers = (plays >= bodies || !has_a_winged_plane(hand, rules))
            && (hand.at_least(4).is_empty() || leaves_a_triple());
        least..=if finds_kickers {
            plays.max(bodies) as u8
        } else {
            u8::MAX
        }
    }
}

/// Whether the rules allow every play that the argument above may need for this hand.
#[inline(never)]
fn applies(hand: Cards, rules: Rules) -> bool {
    // The tables take a chain of any length as legal, so the hand must hold none too long.
    let fit = |width: u8, cards_a_link: u8| {
        hand.at_least(width).size() * cards_a_link <= rules.most_cards()
    };
    rules.allows_all(&USUAL_KINDS)
        && (rules.allows_all(&FOURS) || hand.at_least(4).is_empty())
        && (rules.allows_all(&WINGED) || !has_a_winged_plane(hand, rules))
        && (hand.len() <= rules.most_cards().into() || fit(2, 2) && fit(3, 5))
}

#[inline(always)]
fn has_a_winged_plane(hand: Cards, rules: Rules) -> bool {
    rules.allows_any(&WINGED) && !Bodies::ignoring_rules(hand, Plane).starts().is_empty()
}
