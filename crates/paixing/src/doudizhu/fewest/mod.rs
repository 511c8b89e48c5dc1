//! The fewest plays that empty a hand.
//!
//! A price bound from tables ([`bound`]) is provably the answer for most hands of a real game
//! ([`shortcut`]). For
//! the others we deepen from it with a search over chains ([`search`]), which ends in a table of
//! chainless hands ([`chainless`]).

mod bound;
pub(super) mod chainless;
#[allow(dead_code, reason = "part of it is for the build script")]
mod price_lists;
pub(super) mod search;
mod shortcut;
mod tariff;

use std::ops::ControlFlow;

use super::{Cards, Rules};
use bound::Bound;
use chainless::Chainless;
use search::{can_finish, try_for_each_chains};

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
    shortcut::plays(hand, rules).unwrap_or_else(|| deepen(hand, rules))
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

#[inline(never)]
fn deepen(hand: Cards, rules: Rules) -> u8 {
    let mut plays = Bound::new(rules).plays(hand);
    let table = Chainless::new(rules);
    while try_for_each_chains(hand, rules, plays, |chains, rest| {
        match can_finish(table, chains, rest, plays - chains.len() as u8) {
            true => ControlFlow::Break(()),
            false => ControlFlow::Continue(()),
        }
    })
    .is_continue()
    {
        plays += 1;
    }
    plays
}
