//! Picks, among the shortest splits of a hand, the one that a player would.

use std::{cmp::Reverse, ops::ControlFlow};

use super::{
    Cards, Kind, Play, Rank, Rules,
    fewest::{
        chainless::{CARRIERS, Chainless, OwedKickers, count_plain, push_plain},
        search::{Chains, can_finish, try_for_each_chains},
    },
    fewest_plays,
    generate::Bodies,
    kickers,
    play::Body,
    rank::Ranks,
};

/// The fewest plays that empty `hand`: chains first, then sets from large to small, then bombs and
/// the rocket, each from low to high.
///
/// Among equally short splits it takes, in this order:
///
/// 1. the most bombs, the rocket among them, and the highest;
/// 2. the chains that break up the fewest sets, then that hold the most cards, then the lowest;
/// 3. for each plane, four and triple from low to high, kickers that break up no set, and the lowest.
///
/// ```
/// use paixing::doudizhu::{Rules, split};
///
/// let plays = split("3345678999K".parse()?, Rules::STANDARD);
/// assert_eq!(format!("{plays:?}"), "[straight:45678, triple-pair:999+33, single:K]");
/// # Ok::<(), paixing::doudizhu::Error>(())
/// ```
pub fn split(hand: Cards, rules: Rules) -> Vec<Play> {
    let count = fewest_plays(hand, rules);
    let mut split = Splitter {
        chainless: Chainless::new(rules),
        rest: hand,
        left: count,
        plays: Vec::with_capacity(count.into()),
    };
    let bombs = split.keep_bombs();
    split.take_chains();
    split.give_kickers();
    push_plain(split.rest, rules, &mut split.plays);
    if !bombs.is_empty() {
        push_plain(bombs, rules, &mut split.plays);
    }
    split
        .plays
        .sort_by_key(|play| (reading_order(play.kind()), play.rank()));
    split.plays
}

fn reading_order(kind: Kind) -> u8 {
    match kind {
        Kind::Straight => 0,
        Kind::PairChain => 1,
        Kind::Plane | Kind::PlaneSingles | Kind::PlanePairs => 2,
        Kind::FourSingles | Kind::FourPairs => 3,
        Kind::Triple | Kind::TripleSingle | Kind::TriplePair => 4,
        Kind::Pair => 5,
        Kind::Single => 6,
        Kind::Bomb | Kind::Rocket => 7,
    }
}

/// How many of the sets in `hand` lose some but not all of their cards when `rest` is left.
fn broken_sets(hand: Cards, rest: Cards) -> u8 {
    let rocket = hand.contains(Cards::JOKERS)
        & (rest.count(Rank::SMALL_JOKER) != rest.count(Rank::BIG_JOKER));
    hand.less(rest).at_least(1).and(rest.at_least(1)).size() + u8::from(rocket)
}

/// The most bombs on `ranks` that `hand` can keep and still go in `plays`, and their cards. A bomb
/// that cannot be kept alone cannot be kept with others, so few sets are tried.
fn most_bombs(hand: Cards, ranks: Ranks, plays: u8, rules: Rules) -> (u8, Cards) {
    let mut best = (0, Cards::EMPTY);
    for kind in [Kind::Bomb, Kind::Rocket] {
        for lowest in Bodies::new(hand, kind, rules).starts().and(ranks) {
            let bomb = Body::set(kind, lowest).cards();
            let rest = hand.less(bomb);
            if fewest_plays(rest, rules) < plays {
                let (count, cards) = most_bombs(rest, Ranks::below(lowest), plays - 1, rules);
                best = best.max((count + 1, Cards(cards.0 + bomb.0)));
            }
        }
    }
    best
}

struct Splitter {
    chainless: Chainless,
    /// The cards not yet in a play, which go in just `left` plays.
    rest: Cards,
    left: u8,
    plays: Vec<Play>,
}

impl Splitter {
    /// Sets aside as many bombs as a shortest split can keep, and returns their cards.
    fn keep_bombs(&mut self) -> Cards {
        let rules = self.chainless.rules;
        if self.rest.at_least(4).is_empty() & !self.rest.contains(Cards::JOKERS) {
            return Cards::EMPTY;
        }
        let (count, bombs) = most_bombs(self.rest, Ranks::ALL, self.left, rules);
        self.rest = self.rest.less(bombs);
        self.left -= count;
        bombs
    }

    /// Takes the best chains that a shortest split can have, with their wings.
    fn take_chains(&mut self) {
        let hand = self.rest;
        let mut best = ((u8::MAX, Reverse(0)), Chains::new(), hand);
        let _ = try_for_each_chains(hand, self.chainless.rules, self.left, |chains, rest| {
            let penalty = (broken_sets(hand, rest), Reverse(hand.less(rest).len()));
            if penalty < best.0
                && can_finish(self.chainless, chains, rest, self.left - chains.len() as u8)
            {
                best = (penalty, chains.iter().copied().collect(), rest);
            }
            ControlFlow::Continue(())
        });
        let (_, chains, rest) = best;
        self.rest = rest;
        self.left -= chains.len() as u8;
        for (at, &chain) in chains.iter().enumerate() {
            let fits = |rest| can_finish(self.chainless, &chains[at + 1..], rest, self.left);
            let mut wings = BestKickers::NONE;
            if chain.kind.has_kickers() {
                wings.improve(chain, self.rest, self.rest, self.chainless.rules, fits);
            }
            let play = wings.play.unwrap_or(chain.with(Cards::EMPTY));
            self.rest = self.rest.less(play.kickers());
            self.plays.push(play);
        }
    }

    /// Makes plays with kickers for as long as going without them would take longer.
    fn give_kickers(&mut self) {
        while count_plain(self.rest, self.chainless.rules) > self.left {
            let [four_singles, four_pairs, triple_single, triple_pair] = CARRIERS;
            let play = (self.triple_with_spare_kickers())
                .or_else(|| self.best_carrier([four_singles, four_pairs]))
                .or_else(|| self.best_carrier([triple_single, triple_pair]))
                .expect("the table found a play with kickers");
            self.rest = self.rest.less(play.cards());
            self.left -= 1;
            self.plays.push(play);
        }
    }

    /// With no four or rocket left, and a single or a pair for every triple, any of those will do.
    /// So the lowest triple takes the lowest, as [`Splitter::best_carrier`] would find more slowly.
    #[inline(always)]
    fn triple_with_spare_kickers(&self) -> Option<Play> {
        let kinds = [Kind::Pair, Kind::TripleSingle, Kind::TriplePair];
        let mut triples = self.rest.at_least(3);
        let mut kickers = self.rest.at_least(1).except(triples);
        let applies = self.chainless.rules.allows_all(&kinds)
            & self.rest.at_least(4).is_empty()
            & !self.rest.contains(Cards::JOKERS)
            & (kickers.size() >= triples.size());
        if !applies {
            return None;
        }
        let kicker = self.rest.only(Ranks(kickers.next()?.bit()));
        Some(Body::set(kinds[kicker.len()], triples.next()?).with(kicker))
    }

    /// The play of these kinds with the best kickers, on the lowest rank that has a play that
    /// leaves the split as short.
    #[inline(always)]
    fn best_carrier(&self, kinds: [Kind; 2]) -> Option<Play> {
        let fits = |rest| self.chainless.plays(rest, OwedKickers::default()) < self.left;
        for rank in self.rest.at_least(kinds[0].pattern().width) {
            let mut best = BestKickers::NONE;
            // Kickers from a set larger than they are must break it up, so such sets are left out
            // of the first try. Usually that finds kickers that break nothing, and is much quicker.
            for spares_sets in [true, false] {
                for kind in kinds
                    .into_iter()
                    .filter(|&kind| self.chainless.rules.allows(kind))
                {
                    let (body, pattern) = (Body::set(kind, rank), kind.pattern());
                    let rest = self.rest.less(body.cards());
                    let large = rest.at_least(pattern.kickers * pattern.kicker_width + 1);
                    let pool = if spares_sets {
                        rest.except(large)
                    } else {
                        rest
                    };
                    best.improve(body, pool, rest, self.chainless.rules, fits);
                }
                if best.penalty.0 == 0 {
                    break;
                }
            }
            if best.play.is_some() {
                return best.play;
            }
        }
        None
    }
}

/// The best kickers so far.
struct BestKickers {
    /// How many sets they break up, then the kickers themselves. Less is better.
    penalty: (u8, Cards),
    play: Option<Play>,
}

impl BestKickers {
    const NONE: BestKickers = BestKickers {
        penalty: (u8::MAX, Cards::EMPTY),
        play: None,
    };

    /// Tries `body` with each set of kickers from `pool`, a part of `hand`. Kickers are kept if
    /// they are the best so far and `fits` accepts the cards that they leave of `hand`.
    #[inline(always)]
    fn improve(
        &mut self,
        body: Body,
        pool: Cards,
        hand: Cards,
        rules: Rules,
        fits: impl Fn(Cards) -> bool,
    ) {
        let _ = kickers::try_for_each(body, pool, rules, |kickers| {
            let penalty = (broken_sets(hand, hand.less(kickers)), kickers);
            if penalty < self.penalty && fits(hand.less(kickers)) {
                *self = BestKickers {
                    penalty,
                    play: Some(body.with(kickers)),
                };
            }
            // Kickers are visited from low to high, so once the best ones break up no set and are
            // no higher than these, none that follow can be better.
            if self.penalty <= (0, kickers) {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        });
    }
}
