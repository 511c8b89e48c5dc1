//! The steps from a file to a slightly simpler one, the largest first.
//!
//! Each leaves fewer cases, fewer cards or tiles, lower ranks, or the same things put in order, so
//! they cannot go on for ever. None leaves the limits that the file was within.

use std::ops::Range;

use crate::{
    contest::case::{Board, Card, Case, Deal},
    doudizhu::{Cards, Rank, Rules, split},
    mahjong::{Suit, Tile},
};

/// The cases themselves are simplified only once there are this few.
const FEW_CASES: usize = 4;

pub(super) enum Step {
    Drop(Range<usize>),
    Replace(usize, Box<Case>),
}

pub(super) fn steps(cases: &[Case]) -> Vec<Step> {
    let (mut steps, count) = (Vec::new(), cases.len());
    let mut size = count;
    while size > 1 {
        size /= 2;
        let starts = (0..count).step_by(size);
        steps.extend(starts.map(|start| Step::Drop(start..count.min(start + size))));
    }
    for (at, case) in cases.iter().enumerate().filter(|_| count <= FEW_CASES) {
        let mut simpler: Vec<Case> = Vec::new();
        let candidates: Vec<_> = match case {
            Case::Doudizhu(deal, rules) => {
                let deals = simpler_deals(deal, *rules).into_iter();
                deals.map(|deal| Case::Doudizhu(deal, *rules)).collect()
            }
            Case::Mahjong(board) => simpler_boards(board)
                .into_iter()
                .map(Case::Mahjong)
                .collect(),
        };
        for candidate in candidates {
            if candidate != *case && !simpler.contains(&candidate) {
                simpler.push(candidate);
            }
        }
        steps.extend(
            simpler
                .into_iter()
                .map(|case| Step::Replace(at, Box::new(case))),
        );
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
                    if let (Case::Doudizhu(deal, _), Case::Doudizhu(model, _)) = (case, &**simpler)
                    {
                        deal.0.truncate(model.0.len());
                    }
                }
            }
        }
        cases
    }
}

/// One card at a time gets stuck, since that breaks the plays around the one that matters. So whole
/// plays and whole ranks go too, and two ranks or two cards at once.
fn simpler_deals(deal: &Deal, rules: Rules) -> Vec<Deal> {
    let hand = deal.cards();
    let ranks: Vec<Rank> = hand.at_least(1).collect();
    let whole = |rank: Rank| u64::from(hand.count(rank)) * rank.bit();
    let twos = || (0..ranks.len()).flat_map(|at| ranks[..at].iter().map(move |&low| (low, at)));

    let mut parts: Vec<Cards> = split(hand, rules).iter().map(|play| play.cards()).collect();
    parts.extend(ranks.iter().map(|&rank| Cards(whole(rank))));
    parts.extend(ranks.iter().map(|rank| Cards(rank.bit())));
    parts.extend(twos().map(|(low, at)| Cards(whole(low) + whole(ranks[at]))));
    parts.extend(twos().map(|(low, at)| Cards(low.bit() + ranks[at].bit())));
    parts.retain(|&part| part != hand);
    let mut deals: Vec<_> = parts.into_iter().map(|part| without(deal, part)).collect();

    // The same fault then looks the same from most seeds: all the ranks go down, or one does.
    let moved = |to: &dyn Fn(Rank) -> Rank| {
        let card = |card: &Card| match card.rank() {
            rank if rank <= Rank::TWO => card.with_rank(to(rank)),
            _ => *card,
        };
        Deal(deal.0.iter().map(card).collect())
    };
    deals.push(moved(&|rank| Rank(rank.0 - ranks[0].0)));
    for gap in Rank::all().filter(|&rank| hand.count(rank) == 0).take(2) {
        let above = ranks.iter().filter(|&&rank| rank > gap);
        deals.extend(above.map(|&from| moved(&|rank| if rank == from { gap } else { rank })));
    }
    deals.push(Deal::in_order(hand, || 0));
    deals
}

fn without(deal: &Deal, mut part: Cards) -> Deal {
    let mut deal = deal.clone();
    deal.0.retain(|card| {
        let rest = part.checked_sub(Cards(card.rank().bit()));
        rest.map(|rest| part = rest).is_none()
    });
    deal
}

/// Takes from the discards, or from the dora: all, a suit, a kind, or one tile.
fn simpler_boards(board: &Board) -> Vec<Board> {
    let mut boards = Vec::new();
    let mut remove = |is_gone: &dyn Fn(Tile) -> bool| {
        let (mut fewer_seen, mut fewer_dora) = (board.clone(), board.clone());
        fewer_seen.seen.retain(|tile| !is_gone(*tile));
        fewer_dora.dora.retain(|tile| !is_gone(*tile));
        boards.extend([fewer_seen, fewer_dora]);
    };
    remove(&|_| true);
    for suit in Suit::ALL {
        remove(&|tile| tile.suit() == suit);
    }
    for kind in Tile::ALL {
        remove(&|tile| tile == kind);
    }
    for kind in Tile::ALL {
        if let Some(at) = board.seen.iter().position(|&tile| tile == kind) {
            let mut fewer = board.clone();
            fewer.seen.remove(at);
            boards.push(fewer);
        }
    }
    boards.push(Board::in_order(&board.counted()));
    boards
}
