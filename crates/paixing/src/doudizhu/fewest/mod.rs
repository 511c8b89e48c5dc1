//! The fewest plays that empty a hand.
//!
//! A price bound from tables ([`bound`]) is provably the answer for most hands of a real game. For
//! the others we deepen from it with a search over chains ([`search`]), which ends in a table of
//! chainless hands ([`chainless`]).

mod bound;
pub(super) mod chainless;
#[allow(dead_code, reason = "part of it is for the build script")]
mod price_lists;
pub(super) mod search;

use std::ops::ControlFlow;

use super::{Cards, Kind, Rules};
use bound::Bound;
use price_lists::Price;

/// The fewest plays that empty `hand`, exactly, for any hand under any rules.
///
/// ```
/// use paixing::doudizhu::{Rules, Switch, fewest_plays};
///
/// let hand = "333BR".parse()?;
/// assert_eq!(fewest_plays(hand, Rules::CONTEST), 2);
/// assert_eq!(fewest_plays(hand, Rules::CONTEST.allow(Switch::JokerPair)), 1);
/// # Ok::<(), paixing::doudizhu::Error>(())
/// ```
#[inline]
pub fn fewest_plays(hand: Cards, rules: Rules) -> u8 {
    with_spare_kickers(hand, rules).unwrap_or_else(|| deepen(hand, rules))
}

/// [`fewest_plays`] for each of `hands`.
///
/// # Panics
///
/// If the slices differ in length.
pub fn fewest_plays_batch(hands: &[Cards], rules: Rules, answers: &mut [u8]) {
    assert_eq!(hands.len(), answers.len(), "one answer a hand");
    for (hand, answer) in hands.iter().zip(answers) {
        *answer = fewest_plays(*hand, rules);
    }
}

/// The answer, if the hand is loose enough for the first price list to give it.
///
/// Say the cheapest choice is `c` chains, and leaves `k` singles and pairs, `t` triples and `f`
/// fours. Its price `p = c + k - f` is reached if each triple finds a kicker and each four finds
/// two alike. That fails only if `k < t + 2f`, or if `t = 0`, `k = 2f` and the singles are odd in
/// number. In both cases the hand's `5c + k + 3t + 4f` cards or more, with one for each pair,
/// exceed `4p + 2`. With bare fours, `p = c + k + f` fails only if `k < t`, with the same result.
/// The rocket is a play apart, and counts as four cards.
#[inline]
fn with_spare_kickers(hand: Cards, rules: Rules) -> Option<u8> {
    use Kind::*;
    const NEEDED: &[Kind] = &[
        Pair,
        TripleSingle,
        TriplePair,
        Straight,
        PairChain,
        Plane,
        Bomb,
        Rocket,
    ];
    let applies = rules.allows_all(NEEDED)
        & (rules.allows(FourSingles) == rules.allows(FourPairs))
        & (hand.len() <= rules.most_cards().into())
        & !search::may_have_wings(hand, rules);
    let price = Bound::new(rules, false).with_spare_kickers(hand);
    let size = hand.len() as Price + 2 * Price::from(hand.contains(Cards::JOKERS));
    (applies & (size <= 4 * price + 2)).then_some(price as u8)
}

#[inline(never)]
fn deepen(hand: Cards, rules: Rules) -> u8 {
    let mut plays = Bound::new(rules, search::may_have_wings(hand, rules)).plays(hand);
    while search::try_for_each_chains(hand, rules, plays, |_, _| ControlFlow::Break(()))
        .is_continue()
    {
        plays += 1;
    }
    plays
}
