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
    chart: &'a Chart,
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
    pub fn new(chart: &'a Chart, need: Need, size: u8, least: Worth, wanted: usize) -> Self {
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
        for kind in 0..kinds {
            hand.0[kind] = (path >> Rank::shift(kind)) as u8 & 7;
        }
        let mut left = self.size - hand.len() as u8;
        for &tile in &Tile::ALL[kinds..] {
            if left == 0 {
                break;
            }
            let worths = self.chart.choices(reading, tile);
            // The copies are the low bits, so that a tie goes to more of them.
            let best = (0..5).fold(i32::MIN, |best, copies| {
                best.max(i32::from(worths[copies]) << 3 | copies as i32)
            });
            let (best, taken) = ((best >> 3) as Worth, best as u8 & 7);
            if self.wanted > 0 {
                let earlier = rank.worth() - best;
                for (copies, later) in (0..).zip(worths) {
                    if (copies != taken) & (later >= 0) & (earlier + later >= self.floor.worth()) {
                        let rank = Rank::new(
                            earlier + later,
                            path | u128::from(copies) << Rank::shift(tile.index()),
                        );
                        if rank >= self.floor {
                            self.note(Branch {
                                rank,
                                kinds: tile.index() as u8 + 1,
                                reading: reading.after(tile, copies),
                            });
                        }
                    }
                }
                path |= u128::from(taken) << Rank::shift(tile.index());
            }
            hand.0[tile.index()] = taken;
            left -= taken;
            reading = reading.after(tile, taken);
        }
        self.next = self.others.pop().filter(|_| self.wanted > 0);
        Some(hand)
    }
}
