//! The rules and the fewest plays, written as plainly as possible on arrays of counts.

use std::collections::HashMap;

use paixing::doudizhu::{Kind, Rules, Switch};

pub type Counts = [u8; 15];

/// A kind, its body and all its cards.
pub type Reading = (Kind, Counts, Counts);

fn size(counts: &Counts) -> usize {
    counts.iter().map(|&count| usize::from(count)).sum()
}

/// Every part of `pool` with `cards` cards.
pub fn parts(pool: Counts, cards: usize) -> Vec<Counts> {
    let Some(rank) = pool
        .iter()
        .position(|&count| count > 0)
        .filter(|_| cards > 0)
    else {
        return if cards == 0 { vec![[0; 15]] } else { vec![] };
    };
    let mut rest = pool;
    rest[rank] = 0;
    let with = |taken: u8| {
        parts(rest, cards - usize::from(taken))
            .into_iter()
            .map(move |mut part| {
                part[rank] = taken;
                part
            })
    };
    (0..=pool[rank].min(cards as u8)).flat_map(with).collect()
}

fn are_singles(kickers: &Counts, low: usize, high: usize, rules: Rules) -> bool {
    let is_next_to_body = |rank: usize| rank < 12 && (rank + 1 == low || rank == high + 1);
    (kickers[13] + kickers[14] < 2 || rules.allows(Switch::RocketKickers))
        && kickers.iter().enumerate().all(|(rank, &count)| {
            (count < 2 || rules.allows(Switch::RepeatedKickers))
                && (count < 4 || rules.allows(Switch::BombWings))
                && (count != 3 || !is_next_to_body(rank) || rules.allows(Switch::AdjacentWings))
        })
}

fn are_pairs(kickers: &Counts, rules: Rules) -> bool {
    kickers[13] == kickers[14]
        && (kickers[13] == 0 || rules.allows(Switch::JokerPair))
        && kickers[..13]
            .iter()
            .all(|&n| n == 0 || n == 2 || n == 4 && rules.allows(Switch::BombPairs))
}

/// Every reading of every play in `hand`.
pub fn leads(hand: Counts, rules: Rules) -> Vec<Reading> {
    let mut found = Vec::new();
    for (low, high, width) in (0..15).flat_map(|low| {
        (low..15).flat_map(move |high| (1..=4).map(move |width| (low, high, width)))
    }) {
        if hand[low..=high].iter().any(|&count| count < width) {
            continue;
        }
        let (length, is_chain) = (high - low + 1, high < 12);
        // Each kind with its numbers of single kickers and kicker pairs.
        let kinds = match (width, length) {
            (1, 1) => vec![(Kind::Single, 0, 0)],
            (2, 1) => vec![(Kind::Pair, 0, 0)],
            (3, 1) => vec![
                (Kind::Triple, 0, 0),
                (Kind::TripleSingle, 1, 0),
                (Kind::TriplePair, 0, 1),
            ],
            (4, 1) => vec![
                (Kind::Bomb, 0, 0),
                (Kind::FourSingles, 2, 0),
                (Kind::FourPairs, 0, 2),
            ],
            (1, 2) if low == 13 => vec![(Kind::Rocket, 0, 0)],
            (1, 5..) if is_chain => vec![(Kind::Straight, 0, 0)],
            (2, 3..) if is_chain => vec![(Kind::PairChain, 0, 0)],
            (3, 2..) if is_chain => {
                vec![
                    (Kind::Plane, 0, 0),
                    (Kind::PlaneSingles, length, 0),
                    (Kind::PlanePairs, 0, length),
                ]
            }
            _ => vec![],
        };
        let (mut body, mut pool) = ([0; 15], hand);
        body[low..=high].fill(width);
        pool[low..=high].fill(0);
        for (kind, singles, pairs) in kinds {
            if !rules.allows(kind) || size(&body) + singles + 2 * pairs > rules.most_cards().into()
            {
                continue;
            }
            for kickers in parts(pool, singles + 2 * pairs) {
                if if pairs > 0 {
                    are_pairs(&kickers, rules)
                } else {
                    are_singles(&kickers, low, high, rules)
                } {
                    found.push((
                        kind,
                        body,
                        std::array::from_fn(|rank| body[rank] + kickers[rank]),
                    ));
                }
            }
        }
    }
    found
}

pub fn beats((kind, body, _): Reading, (table_kind, table_body, _): Reading) -> bool {
    let lowest = |body: Counts| body.iter().position(|&count| count > 0);
    match (kind, table_kind) {
        (_, Kind::Rocket) => false,
        (Kind::Rocket, _) => true,
        _ if kind == table_kind => {
            size(&body) == size(&table_body) && lowest(body) > lowest(table_body)
        }
        _ => kind == Kind::Bomb,
    }
}

/// Some play holds the lowest card, so try each of those.
pub fn fewest_plays(hand: Counts, rules: Rules) -> u8 {
    fn solve(hand: Counts, plays: &[Counts], known: &mut HashMap<Counts, u8>) -> u8 {
        let Some(lowest) = hand.iter().position(|&count| count > 0) else {
            return 0;
        };
        if let Some(&fewest) = known.get(&hand) {
            return fewest;
        }
        let held: Vec<_> = plays
            .iter()
            .copied()
            .filter(|play| (0..15).all(|rank| play[rank] <= hand[rank]))
            .collect();
        let after = |play: &Counts| {
            solve(
                std::array::from_fn(|rank| hand[rank] - play[rank]),
                &held,
                known,
            )
        };
        let fewest = 1 + held
            .iter()
            .filter(|play| play[lowest] > 0)
            .map(after)
            .min()
            .unwrap();
        known.insert(hand, fewest);
        fewest
    }
    let plays: Vec<_> = leads(hand, rules)
        .into_iter()
        .map(|reading| reading.2)
        .collect();
    solve(hand, &plays, &mut HashMap::new())
}
