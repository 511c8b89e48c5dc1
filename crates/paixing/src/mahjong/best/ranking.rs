//! Reads the hands of one form off a chart, best first.
//!
//! Hands form a tree that branches on the copies of each kind in turn, so each hand is one leaf
//! however many ways it splits into sets. The chart gives the exact worth of the best leaf under
//! any branch. The next hand is therefore found by one walk down the best branch not yet taken,
//! noting the branches passed on the way.

use std::{cmp::Reverse, collections::BinaryHeap, mem};

use super::{chart::Chart, worth::Worth};
use crate::mahjong::{
    KINDS, Tile, Tiles,
    forms::{Need, Reading},
};

/// Orders branches: the worth of the best leaf, then three bits for the copies of each kind chosen
/// so far. Of two hands, the one with more of the first kind that differs is first in tile order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Rank(u128);

impl Rank {
    const WORTH_SHIFT: usize = 3 * KINDS;

    fn new(worth: Worth, choices: u128) -> Rank {
        Rank((worth as u128) << Self::WORTH_SHIFT | choices)
    }

    fn worth(self) -> Worth {
        (self.0 >> Self::WORTH_SHIFT) as Worth
    }

    fn choices(self) -> u128 {
        self.0 & ((1 << Self::WORTH_SHIFT) - 1)
    }

    fn shift(kind: usize) -> usize {
        3 * (KINDS - 1 - kind)
    }
}

/// The hands that share their copies of the first `kinds` kinds.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Branch {
    rank: Rank,
    kinds: u8,
    reading: Reading,
}

pub(super) struct Ranking<'a> {
    chart: &'a Chart<'a>,
    /// The best branch not yet taken. Keeping it apart spares a search for one hand the heap.
    next: Option<Branch>,
    others: BinaryHeap<Branch>,
    /// No branch below this holds a hand that is wanted.
    floor: Rank,
    wanted: usize,
    size: u8,
}

impl<'a> Ranking<'a> {
    /// The first `wanted` hands of `size` tiles that meet `need` and are worth `least` or more.
    pub fn new(chart: &'a Chart<'a>, need: Need, size: u8, least: Worth, wanted: usize) -> Self {
        let best = chart.best(need);
        Ranking {
            chart,
            next: (best >= least && wanted > 0).then(|| Branch {
                rank: Rank::new(best, 0),
                kinds: 0,
                reading: Reading::new(need),
            }),
            others: BinaryHeap::new(),
            floor: Rank::new(least, 0),
            wanted,
            size,
        }
    }

    /// The worth of the next hand.
    pub fn peek(&self) -> Option<Worth> {
        self.next.map(|branch| branch.rank.worth())
    }

    fn note(&mut self, branch: Branch) {
        if branch.rank < self.floor {
            return;
        }
        self.others.push(branch);
        // Each branch holds a hand, so only the best `wanted` of them can matter.
        if self.others.len() > 2 * self.wanted {
            let mut branches = mem::take(&mut self.others).into_vec();
            let last =
                branches.select_nth_unstable_by_key(self.wanted - 1, |branch| Reverse(branch.rank));
            self.floor = last.1.rank;
            branches.truncate(self.wanted);
            self.others = branches.into();
        }
    }
}

impl Iterator for Ranking<'_> {
    type Item = Tiles;

    fn next(&mut self) -> Option<Tiles> {
        let Branch {
            rank,
            kinds,
            mut reading,
        } = self.next?;
        self.wanted -= 1;
        let (kinds, mut path) = (usize::from(kinds), rank.choices());
        let mut hand = Tiles::EMPTY;
        let mut unread = path >> Rank::shift(kinds.saturating_sub(1));
        for copies in hand.0[..kinds].iter_mut().rev() {
            (*copies, unread) = (unread as u8 & 7, unread >> 3);
        }
        let mut left = self.size - hand.len() as u8;
        for &tile in &Tile::ALL[kinds..] {
            if left == 0 {
                break;
            }
            let readings = reading.after(tile);
            let mut worths = [0; 5];
            for copies in 0..5 {
                worths[copies] = self.chart.best_from(tile, copies, readings[copies]);
            }
            // The copies are the low bits, so that a tie goes to more of them.
            let [a, b, c, d, e] = [0, 1, 2, 3, 4].map(|copies| worths[copies] << 3 | copies as i32);
            let best = a.max(b).max(c.max(d).max(e));
            let (best, taken) = (best >> 3, best as u8 & 7);
            if self.wanted > 0 {
                let shift = Rank::shift(tile.index());
                for (copies, later) in (0..).zip(worths) {
                    let worth = i32::from(rank.worth()) - best + later;
                    if (copies != taken) & (worth >= self.floor.worth().into()) {
                        self.note(Branch {
                            rank: Rank::new(worth as Worth, path | u128::from(copies) << shift),
                            kinds: tile.index() as u8 + 1,
                            reading: readings[usize::from(copies)],
                        });
                    }
                }
                path |= u128::from(taken) << shift;
            }
            hand.0[tile.index()] = taken;
            left -= taken;
            reading = readings[usize::from(taken)];
        }
        self.next = self.others.pop().filter(|_| self.wanted > 0);
        Some(hand)
    }
}
