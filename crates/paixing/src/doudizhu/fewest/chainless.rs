//! The fewest plays for cards that join no chain.
//!
//! Ranks no longer matter then, only how many singles, pairs, triples, fours and jokers there are.
//! Call those numbers a hand's *profile*. There are 7,140, and each is worked out the first time
//! that a search needs it.

use std::{
    ops::ControlFlow,
    sync::atomic::{AtomicU8, Ordering::Relaxed},
};

use once_cell::race::OnceBox;

use super::cost_table::CostTable;
use crate::doudizhu::{
    Cards, Kind, Play, Rank, Rule, Rules, Switch, generate::Bodies, kickers, play::Body,
    rank::Ranks,
};

/// The kinds of one rank with kickers, fours first.
pub(crate) const CARRIERS: [Kind; 4] = [
    Kind::FourSingles,
    Kind::FourPairs,
    Kind::TripleSingle,
    Kind::TriplePair,
];

/// The kinds and switches that the table depends on. Rule sets that agree on them share one.
const RELEVANT: [Rule; 12] = [
    Rule::Kind(Kind::Pair),
    Rule::Kind(Kind::Triple),
    Rule::Kind(Kind::TripleSingle),
    Rule::Kind(Kind::TriplePair),
    Rule::Kind(Kind::FourSingles),
    Rule::Kind(Kind::FourPairs),
    Rule::Kind(Kind::Bomb),
    Rule::Kind(Kind::Rocket),
    Rule::Switch(Switch::RepeatedKickers),
    Rule::Switch(Switch::RocketKickers),
    Rule::Switch(Switch::BombPairs),
    Rule::Switch(Switch::JokerPair),
];

/// The ways to give 13 ranks 0 to 4 cards each, in any order, times 0 to 2 jokers.
const PROFILES: usize = 2380 * 3;
/// Planes have at most twelve triples, so 0 to 12 kickers are owed.
const OWED: usize = 13;
/// More plays than any hand needs.
const IMPOSSIBLE: u8 = 100;

/// Each profile's answer plus one, or 0 until it is known. Threads that race store the same value,
/// and nothing locks, so a forked process can go on with the tables that it inherits.
type Page = [AtomicU8; PROFILES];
/// A page for each number of single kickers owed, and of pairs.
type Pages = [[OnceBox<Page>; OWED]; OWED];

static TABLES: [OnceBox<Pages>; 1 << RELEVANT.len()] = [const { OnceBox::new() }; _];

/// Kickers that winged planes have yet to take.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct OwedKickers {
    pub singles: u8,
    pub pairs: u8,
}

impl OwedKickers {
    #[inline]
    pub fn and(self, body: Body) -> OwedKickers {
        match body.kind {
            Kind::PlaneSingles => OwedKickers {
                singles: self.singles + body.links,
                ..self
            },
            Kind::PlanePairs => OwedKickers {
                pairs: self.pairs + body.links,
                ..self
            },
            _ => self,
        }
    }
}

/// The table for one rule set.
#[derive(Clone, Copy)]
pub(crate) struct Chainless {
    pub rules: Rules,
    pages: &'static Pages,
}

impl Chainless {
    #[inline]
    pub fn new(rules: Rules) -> Chainless {
        let key = RELEVANT
            .iter()
            .rfold(0, |key, &rule| key << 1 | usize::from(rules.allows(rule)));
        Chainless {
            rules,
            pages: TABLES[key].get_or_init(Box::default),
        }
    }

    /// The fewest chainless plays for `hand` once the `owed` kickers are gone. It is exact if none
    /// are owed. Otherwise it is a lower bound, since it lets planes take any cards.
    #[inline]
    pub fn plays(self, hand: Cards, owed: OwedKickers) -> u8 {
        let page = &self.pages[usize::from(owed.singles)][usize::from(owed.pairs)];
        let entry = &page.get_or_init(|| Box::new([const { AtomicU8::new(0) }; _]))[profile(hand)];
        entry.load(Relaxed).checked_sub(1).unwrap_or_else(|| {
            let plays = self.work_out(hand, owed);
            entry.store(plays + 1, Relaxed);
            plays
        })
    }

    #[cold]
    fn work_out(self, hand: Cards, owed: OwedKickers) -> u8 {
        let one_each = representatives(hand, 1);
        let fewest = if owed.pairs > 0 {
            let owed = OwedKickers {
                pairs: owed.pairs - 1,
                ..owed
            };
            let pairs = kickers::pair_supply(one_each, self.rules).at_least(1);
            let pairs = pairs.map(|rank| kickers::pairs_as_cards(Cards(rank.bit())));
            pairs.map(|pair| self.plays(hand.less(pair), owed)).min()
        } else if owed.singles > 0 {
            let owed = OwedKickers {
                singles: owed.singles - 1,
                ..owed
            };
            one_each
                .at_least(1)
                .map(|rank| self.plays(hand.less(Cards(rank.bit())), owed))
                .min()
        } else {
            Some(self.with_carriers(hand))
        };
        fewest.unwrap_or(IMPOSSIBLE)
    }

    /// The better of playing nothing with kickers, and of each first play that has them. It stops
    /// early on reaching the cost bound.
    fn with_carriers(self, hand: Cards) -> u8 {
        let costs = CostTable::new(self.rules);
        let floor = costs.in_plays(costs.chainable(hand).plus(costs.top(hand)));
        let mut fewest = count_plain(hand, self.rules);
        let _ = CARRIERS.into_iter().try_for_each(|kind| {
            Bodies::new(representatives(hand, 1), kind, self.rules)
                .starts()
                .try_for_each(|rank| {
                    let body = Body::set(kind, rank);
                    let pool = representatives(hand.except(body.ranks()), 2);
                    kickers::try_for_each(body, pool, self.rules, |kickers| {
                        if fewest <= floor {
                            return ControlFlow::Break(());
                        }
                        let rest = hand.less(body.with(kickers).cards());
                        fewest = fewest.min(1 + self.plays(rest, OwedKickers::default()));
                        ControlFlow::Continue(())
                    })
                })
        });
        fewest
    }
}

/// The jokers, and up to `each` ranks of each count. Ranks with the same count are alike here, so
/// trying the others would only give the same profiles again.
fn representatives(hand: Cards, each: usize) -> Cards {
    let ranks = (1..=4).flat_map(|count| hand.exactly(count).and(Ranks::SUITED).take(each));
    hand.only(Ranks(ranks.map(Rank::bit).sum::<u64>() | Cards::JOKERS.0))
}

/// The index of a hand's profile. The counts of ranks with at least 1, 2, 3 and 4 cards never rise,
/// so the combinatorial number system packs them without gaps.
#[inline]
fn profile(hand: Cards) -> usize {
    const CHOOSE: [[u16; 16]; 4] = {
        let mut table = [[0; 16]; 4];
        let mut n = 0;
        while n < 14 {
            table[0][n as usize] = n * (n + 1) * (n + 2) * (n + 3) / 24;
            table[1][n as usize] = n * (n + 1) * (n + 2) / 6;
            table[2][n as usize] = n * (n + 1) / 2;
            table[3][n as usize] = n;
            n += 1;
        }
        table
    };
    let suited = hand.only(Ranks::SUITED);
    let digit =
        |at: usize| usize::from(CHOOSE[at][usize::from(suited.at_least(at as u8 + 1).size())]);
    let jokers = hand.count(Rank::SMALL_JOKER) + hand.count(Rank::BIG_JOKER);
    (digit(0) + digit(1) + digit(2) + digit(3)) * 3 + usize::from(jokers)
}

/// Splits `hand` into the fewest plays with neither chains nor kickers, by taking the largest legal
/// sets first. It visits each kind with the ranks that are played as that kind.
#[inline(always)]
fn for_each_plain(mut hand: Cards, rules: Rules, mut visit: impl FnMut(Kind, Ranks)) {
    if hand.contains(Cards::JOKERS) && rules.allows(Kind::Rocket) {
        visit(Kind::Rocket, Ranks(Rank::SMALL_JOKER.bit()));
        hand = hand.less(Cards::JOKERS);
    }
    for kind in [Kind::Bomb, Kind::Triple, Kind::Pair, Kind::Single] {
        let width = kind.pattern().width;
        while rules.allows(kind) {
            let ranks = hand.at_least(width);
            visit(kind, ranks);
            hand = hand.less(Cards(ranks.0 * u64::from(width)));
            if hand.at_least(width).is_empty() {
                break;
            }
        }
    }
}

/// How many plays `hand` needs with neither chains nor kickers.
#[inline]
pub(crate) fn count_plain(hand: Cards, rules: Rules) -> u8 {
    if rules.allows_all(&[Kind::Pair, Kind::Triple, Kind::Bomb, Kind::Rocket]) {
        return hand.at_least(1).size() - u8::from(hand.contains(Cards::JOKERS));
    }
    let mut count = 0;
    for_each_plain(hand, rules, |_, ranks| count += ranks.size());
    count
}

/// Appends those plays.
#[inline]
pub(crate) fn push_plain(hand: Cards, rules: Rules, plays: &mut Vec<Play>) {
    for_each_plain(hand, rules, |kind, ranks| {
        for lowest in ranks {
            plays.push(Body::set(kind, lowest).with(Cards::EMPTY));
        }
    });
}
