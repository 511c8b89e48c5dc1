//! The fewest plays that empty a hand.
//!
//! Each rank's cards are given a cost, which makes a lower bound that is read from tables
//! ([`bound`]). The same lookup tells whether the cheapest choice of chains leaves enough kickers,
//! and for most hands that settles the answer ([`shortcut`]). For the others, iterative deepening
//! starts from the bound: a search over chains ([`search`]) that ends in a table of hands without
//! chains ([`chainless`]).

mod bound;
pub(super) mod chainless;
#[allow(dead_code, reason = "part of it is for the build script")]
mod cost_lists;
mod cost_table;
pub(super) mod search;
mod shortcut;

use std::ops::{ControlFlow, RangeInclusive};

use super::{Cards, Rules};
use bound::Bound;
use chainless::Chainless;
use search::{can_finish, try_for_each_chains};
use shortcut::Cheapest;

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
#[inline(always)]
pub fn fewest_plays(hand: Cards, rules: Rules) -> u8 {
    settle(hand, rules, Cheapest::cost(hand, rules).map(Cheapest::new))
}

#[inline(always)]
fn settle(hand: Cards, rules: Rules, cheapest: Option<Cheapest>) -> u8 {
    match cheapest {
        Some(cheapest) if cheapest.has_a_spare_kicker() => cheapest.plays() as u8,
        cheapest => without_a_spare_kicker(hand, rules, cheapest),
    }
}

/// [`fewest_plays`] for each of `hands`.
///
/// # Panics
///
/// If the slices differ in length.
pub fn fewest_plays_batch(hands: &[Cards], rules: Rules, answers: &mut [u8]) {
    assert_eq!(hands.len(), answers.len(), "one answer a hand");
    // The tables are often out of the cache. In short loops of their own, the lookups for many hands
    // wait for memory together.
    const CHUNK: usize = 128;
    let (mut costs, mut cheapest) = ([None; CHUNK], [None; CHUNK]);
    for (hands, answers) in hands.chunks(CHUNK).zip(answers.chunks_mut(CHUNK)) {
        for (cost, &hand) in costs.iter_mut().zip(hands) {
            *cost = Cheapest::cost(hand, rules);
        }
        for (cheapest, cost) in cheapest.iter_mut().zip(&costs[..hands.len()]) {
            *cheapest = cost.map(Cheapest::new);
        }
        for ((answer, &hand), &cheapest) in answers.iter_mut().zip(hands).zip(&cheapest) {
            *answer = settle(hand, rules, cheapest);
        }
    }
}

/// The less usual cases, kept apart so that [`fewest_plays`] is small enough to inline.
#[inline(never)]
fn without_a_spare_kicker(hand: Cards, rules: Rules, cheapest: Option<Cheapest>) -> u8 {
    match cheapest.map_or(0..=u8::MAX, |cheapest| cheapest.range(hand, rules)) {
        known if known.start() == known.end() => *known.end(),
        known => deepen(hand, rules, known),
    }
}

/// Tries one more play at a time, from the lower bound up. The answer is `known` to be in a range.
fn deepen(hand: Cards, rules: Rules, known: RangeInclusive<u8>) -> u8 {
    let (least, most) = known.into_inner();
    let is_enough = |&plays: &u8| {
        let chainless = Chainless::new(rules);
        let search = try_for_each_chains(hand, rules, plays, |chains, rest| {
            if can_finish(chainless, chains, rest, plays - chains.len() as u8) {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        });
        search.is_break()
    };
    let least = least.max(Bound::new(rules).plays(hand));
    (least..most).find(is_enough).unwrap_or(most)
}

#[cfg(test)]
mod tests {
    use rand::{SeedableRng, seq::IndexedRandom};

    use super::*;
    use crate::doudizhu::{Kind, Rank, Switch};

    fn shortcut_agrees_with_the_search(hands: usize) {
        let mut rng = rand_pcg::Pcg64::seed_from_u64(1);
        let ranks: Vec<_> = Rank::all().collect();
        let rule_sets = [
            Rules::CONTEST,
            Rules::CONTEST.allow(Switch::JokerPair),
            Rules::CONTEST.allow(Kind::PlaneSingles),
            Rules::STANDARD,
            Rules::STANDARD.allow(Switch::JokerPair),
            Rules::OPENSPIEL,
        ];
        let mut settled = 0;
        for size in (6..=32).cycle().take(hands) {
            // Drawing whole sets makes the hands that are short of kickers.
            let mut counts = [0; 15];
            while counts.iter().sum::<u8>() < size {
                let rank = ranks.choose(&mut rng).unwrap();
                let count = [1, 1, 2, 2, 3, 3, 4].choose(&mut rng).unwrap();
                counts[rank.index()] = rank.copies().min(*count);
            }
            let hand = Cards::from_counts(counts).unwrap();
            for rules in rule_sets {
                if let Some(cheapest) = Cheapest::cost(hand, rules).map(Cheapest::new) {
                    let (plays, range) = (
                        deepen(hand, rules, 0..=u8::MAX),
                        cheapest.range(hand, rules),
                    );
                    assert!(range.contains(&plays), "{hand} {rules}");
                    assert_eq!(fewest_plays(hand, rules), plays, "{hand} {rules}");
                    settled += usize::from(range.len() == 1);
                }
            }
        }
        assert!(settled > hands);
    }

    #[test]
    fn the_shortcut_agrees_with_the_search() {
        shortcut_agrees_with_the_search(100_000);
    }

    #[test]
    #[ignore = "takes a minute"]
    fn the_shortcut_agrees_with_the_search_on_many_hands() {
        shortcut_agrees_with_the_search(20_000_000);
    }
}
