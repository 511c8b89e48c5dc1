//! The steps from a file to a slightly simpler one, the largest first.
//!
//! Each leaves fewer cases, fewer cards or tiles, lower ranks, or the same things put in order, so
//! they cannot go on for ever. None leaves the limits that the file was within.

use std::ops::Range;

use paixing::{
    doudizhu::{Cards, Rank, Rules, split},
    mahjong::{Suit, Tile},
};

use crate::{
    case::{Card, CardLines, Case, TileLines, ranks_held},
    format::rank_at,
};

/// The cases themselves are simplified only once there are this few.
const FEW_CASES: usize = 4;

pub enum Step {
    Drop(Range<usize>),
    Replace(usize, Box<Case>),
}

pub fn steps(cases: &[Case]) -> Vec<Step> {
    let (mut steps, count) = (Vec::new(), cases.len());
    let mut size = count;
    while size > 1 {
        size /= 2;
        let starts = (0..count).step_by(size);
        steps.extend(starts.map(|start| Step::Drop(start..count.min(start + size))));
    }
    for (at, case) in cases.iter().enumerate().filter(|_| count <= FEW_CASES) {
        let mut simpler: Vec<Case> = Vec::new();
        let candidates = match case {
            Case::Doudizhu(lines, rules) => simpler_hands(lines, *rules),
            Case::Mahjong(lines) => simpler_mahjong_cases(lines),
        };
        for candidate in candidates {
            if candidate != *case && !simpler.contains(&candidate) {
                simpler.push(candidate);
            }
        }
        let replace = |case| Step::Replace(at, Box::new(case));
        steps.extend(simpler.into_iter().map(replace));
    }
    steps
}

impl Step {
    pub fn apply(&self, cases: &[Case]) -> Vec<Case> {
        let mut cases = cases.to_vec();
        match self {
            Step::Drop(range) => _ = cases.drain(range.clone()),
            Step::Replace(at, simpler) => {
                cases[*at] = Case::clone(simpler);
                // All the hands of a file have one size.
                for case in &mut cases {
                    if let (Case::Doudizhu(lines, _), Case::Doudizhu(model, _)) = (case, &**simpler)
                    {
                        lines.0.truncate(model.0.len());
                    }
                }
            }
        }
        cases
    }
}

/// Removing one card at a time gets stuck, since it breaks up the plays around the one that the
/// program gets wrong. So whole plays and whole ranks are removed too, and two ranks or two cards.
fn simpler_hands(lines: &CardLines, rules: Rules) -> Vec<Case> {
    let hand = lines.cards();
    let ranks: Vec<Rank> = ranks_held(hand.counts()).collect();
    let one_of = |chosen: &[Rank]| Cards::from_ranks(chosen.iter().copied());
    let all_of =
        |chosen: &[Rank]| Cards::from_ranks(hand.iter().filter(|rank| chosen.contains(rank)));
    let mut twos = Vec::new();
    for (at, &high) in ranks.iter().enumerate() {
        twos.extend(ranks[..at].iter().map(|&low| [low, high]));
    }

    let mut parts: Vec<Cards> = split(hand, rules).iter().map(|play| play.cards()).collect();
    parts.extend(ranks.iter().flat_map(|&rank| all_of(&[rank])));
    parts.extend(ranks.iter().flat_map(|&rank| one_of(&[rank])));
    parts.extend(twos.iter().flat_map(|two| all_of(two)));
    parts.extend(twos.iter().flat_map(|two| one_of(two)));
    parts.retain(|&part| part != hand);
    let mut simpler: Vec<_> = parts.into_iter().map(|part| without(lines, part)).collect();

    // Lowering all the ranks, or moving one down into a gap, leads most seeds to the same hand.
    let moved = |to: &dyn Fn(Rank) -> Rank| {
        let card = |card: &Card| match card.rank() {
            rank if rank <= Rank::TWO => card.with_rank(to(rank)),
            _ => *card,
        };
        CardLines(lines.0.iter().map(card).collect())
    };
    simpler.push(moved(&|rank| {
        rank_at((rank.index() - ranks[0].index()) as u8)
    }));
    for gap in Rank::all().filter(|&rank| hand.count(rank) == 0).take(2) {
        let above = ranks.iter().filter(|&&rank| rank > gap);
        simpler.extend(above.map(|&from| moved(&|rank| if rank == from { gap } else { rank })));
    }
    simpler.push(CardLines::in_order(hand.counts(), || 0));
    let case = |lines| Case::Doudizhu(lines, rules);
    simpler.into_iter().map(case).collect()
}

/// Removes the first cards of the ranks in `part`.
fn without(lines: &CardLines, part: Cards) -> CardLines {
    let (mut lines, mut to_remove) = (lines.clone(), part.counts());
    lines.0.retain(|card| {
        let left = &mut to_remove[card.rank().index()];
        let is_kept = *left == 0;
        *left = left.saturating_sub(1);
        is_kept
    });
    lines
}

/// Takes from the discards, or from the dora: all, a suit, a kind, or one tile.
fn simpler_mahjong_cases(lines: &TileLines) -> Vec<Case> {
    let mut simpler = Vec::new();
    let mut remove = |is_gone: &dyn Fn(Tile) -> bool| {
        let (mut fewer_seen, mut fewer_dora) = (lines.clone(), lines.clone());
        fewer_seen.seen.retain(|tile| !is_gone(*tile));
        fewer_dora.dora.retain(|tile| !is_gone(*tile));
        simpler.extend([fewer_seen, fewer_dora]);
    };
    remove(&|_| true);
    for suit in Suit::ALL {
        remove(&|tile| tile.suit() == suit);
    }
    for kind in Tile::ALL {
        remove(&|tile| tile == kind);
    }
    for kind in Tile::ALL {
        if let Some(at) = lines.seen.iter().position(|&tile| tile == kind) {
            let mut fewer = lines.clone();
            fewer.seen.remove(at);
            simpler.push(fewer);
        }
    }
    simpler.push(TileLines::in_order(&lines.counted()));
    simpler.into_iter().map(Case::Mahjong).collect()
}
