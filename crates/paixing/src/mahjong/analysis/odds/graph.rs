//! The hands that play can reach, and the value of each after any number of draws.

use std::ops::Range;

use super::{super::Kinds, bytes};
use crate::mahjong::{KINDS, Tile};

/// A node's place in the graph.
pub type Id = u32;

/// The node of every winning hand.
pub const WON: Id = 0;

/// What being ready adds to a value: so little that it only decides where no win is possible.
const READY: f64 = 1e-40;

/// A hand of 3k+1 tiles, or several with the same future.
#[derive(Clone)]
pub struct Node {
    /// The tiles missing from the nearest winning hand.
    pub missing: u8,
    /// The detours left.
    pub detours: u8,
    /// The tiles in the wall that lower the shanten.
    pub accepted: u8,
    /// Its draws, or with detours left its forks.
    pub edges: Range<u32>,
}

/// Draws that a hand without detours keeps.
#[derive(Clone, Copy)]
pub struct Draw {
    pub copies: u8,
    /// How many different nodes the discards lead to.
    pub choices: u8,
    /// That node if there is only one, and otherwise where they are listed.
    pub next: u32,
}

/// A kind that a hand with detours left may keep.
#[derive(Clone)]
pub struct Fork {
    pub tile: Tile,
    pub copies: u8,
    /// Whether it lowers the shanten. If not, it can be thrown away at no cost.
    pub accepted: bool,
    pub exchanges: Range<u32>,
}

/// What keeping a fork's tile and making one discard leads to.
#[derive(Clone, Copy)]
pub struct Exchange {
    pub next: Id,
    /// The kinds that the new hand accepts.
    pub accepts: Kinds,
    /// Only the replay on real walls has a hand to take it from.
    #[cfg(test)]
    pub discard: Tile,
}

impl Exchange {
    #[cfg_attr(not(test), allow(unused_variables))]
    pub fn new(discard: Tile, (next, accepts): (Id, Kinds)) -> Exchange {
        Exchange {
            next,
            accepts,
            #[cfg(test)]
            discard,
        }
    }
}

pub struct Graph {
    /// One over the tiles in the wall at each draw.
    pub per_tile: Vec<f64>,
    pub nodes: Vec<Node>,
    pub draws: Vec<Draw>,
    pub choices: Vec<Id>,
    pub forks: Vec<Fork>,
    pub exchanges: Vec<Exchange>,
    /// For each node and draw, the chance of a win if the node is reached by that draw.
    values: Vec<f64>,
    /// The node of the hands without detours that wait on this many tiles, or `WON` if none yet.
    ready: [Id; 4 * KINDS],
}

impl Graph {
    pub fn new(unseen: usize, draws: usize) -> Graph {
        let mut graph = Graph {
            per_tile: (0..draws)
                .map(|drawn| 1.0 / (unseen - drawn) as f64)
                .collect(),
            nodes: Vec::with_capacity(64),
            draws: Vec::with_capacity(128),
            choices: Vec::new(),
            forks: Vec::new(),
            exchanges: Vec::new(),
            values: Vec::with_capacity(64 * draws),
            ready: [WON; 4 * KINDS],
        };
        graph.nodes.push(Node {
            missing: 0,
            detours: 0,
            accepted: 0,
            edges: 0..0,
        });
        graph.values.resize(draws, 1.0);
        graph
    }

    pub fn bytes(&self) -> usize {
        let edges =
            bytes(&self.draws) + bytes(&self.choices) + bytes(&self.forks) + bytes(&self.exchanges);
        bytes(&self.nodes) + bytes(&self.values) + edges
    }

    #[inline]
    pub fn node(&self, id: Id) -> &Node {
        &self.nodes[id as usize]
    }

    #[inline]
    pub fn values(&self, id: Id) -> &[f64] {
        row(&self.values, id, self.per_tile.len())
    }

    #[inline]
    pub fn choices<'a>(&'a self, draw: &'a Draw) -> &'a [Id] {
        match draw.choices {
            1 => std::slice::from_ref(&draw.next),
            choices => &self.choices[draw.next as usize..][..choices.into()],
        }
    }

    /// Draws that lead to the best of `choices`.
    #[inline]
    pub fn draw(&mut self, copies: u8, choices: &[Id]) -> Draw {
        let mut next = choices[0];
        if choices.len() > 1 {
            next = self.choices.len() as u32;
            self.choices.extend_from_slice(choices);
        }
        Draw {
            copies,
            choices: choices.len() as u8,
            next,
        }
    }

    /// The node of a ready hand without detours.
    #[inline]
    pub fn ready(&mut self, wait: u8) -> Id {
        if self.ready[usize::from(wait)] == WON {
            self.ready[usize::from(wait)] = self.add_direct(
                1,
                &[Draw {
                    copies: wait,
                    choices: 1,
                    next: WON,
                }],
            );
        }
        self.ready[usize::from(wait)]
    }

    /// Adds a hand without detours. This is the exact recurrence: a draw is one of the accepted
    /// tiles, all of which are still in the wall, or it changes nothing but the wall's size.
    pub fn add_direct(&mut self, missing: u8, draws: &[Draw]) -> Id {
        let (start, len) = (self.values.len(), self.per_tile.len());
        self.values.resize(start + len, 0.0);
        let (known, values) = self.values.split_at_mut(start);
        let mut accepted = 0;
        for draw in draws {
            accepted += draw.copies;
            let copies = f64::from(draw.copies);
            let mut add = |next: &[f64]| {
                for (sum, next) in values.iter_mut().zip(next) {
                    *sum += copies * next;
                }
            };
            if draw.choices == 1 {
                add(row(known, draw.next, len));
                continue;
            }
            let best = &mut [0.0; 4 * KINDS][..len];
            for &choice in &self.choices[draw.next as usize..][..draw.choices.into()] {
                for (best, &next) in best.iter_mut().zip(row(known, choice, len)) {
                    *best = if next > *best { next } else { *best };
                }
            }
            add(best);
        }

        // The wall runs short of accepted tiles only at draws that the hand cannot last until.
        let (copies, most) = (f64::from(accepted), 1.0 / f64::from(accepted.max(1)));
        let mut value = if missing == 1 { READY } else { 0.0 };
        for (slot, &per_tile) in values.iter_mut().zip(&self.per_tile).rev() {
            let per_tile = if per_tile < most { per_tile } else { most };
            let gain = std::mem::replace(slot, value);
            value = gain * per_tile + (1.0 - copies * per_tile) * value;
        }

        let first = self.draws.len() as u32;
        self.draws.extend_from_slice(draws);
        self.add(Node {
            missing,
            detours: 0,
            accepted,
            edges: first..self.draws.len() as u32,
        })
    }

    /// Adds a hand with detours left, whose wall has `tiles` before any is thrown away.
    pub fn add_forked(&mut self, missing: u8, detours: u8, tiles: usize, forks: &[Fork]) -> Id {
        let accepted: u8 = forks
            .iter()
            .filter(|fork| fork.accepted)
            .map(|fork| fork.copies)
            .sum();
        let others = (tiles - usize::from(accepted)).max(1) as f64;
        let (start, len) = (self.values.len(), self.per_tile.len());
        self.values.resize(start + len, 0.0);
        let mut value = if missing == 1 { READY } else { 0.0 };
        for draw in (0..len).rev() {
            self.values[start + draw] = value;
            // The draws thrown away so far were not accepted, so they have thinned only the others.
            let per_accepted = self.per_tile[draw].min(1.0 / f64::from(accepted));
            let per_other = (1.0 - f64::from(accepted) * per_accepted) / others;
            let gain = |fork: &Fork| {
                let (_, next) = self.best_exchange(fork, draw, value)?;
                let per_copy = if fork.accepted {
                    per_accepted
                } else {
                    per_other
                };
                Some(f64::from(fork.copies) * per_copy * (next - value))
            };
            value += forks.iter().filter_map(gain).sum::<f64>();
        }

        let first = self.forks.len() as u32;
        self.forks.extend_from_slice(forks);
        self.add(Node {
            missing,
            detours,
            accepted,
            edges: first..self.forks.len() as u32,
        })
    }

    /// The exchange to make if the fork's tile comes at this draw, and its value. `None` if it is
    /// better to throw the tile away, which has the value `staying`.
    #[inline]
    pub fn best_exchange(
        &self,
        fork: &Fork,
        draw: usize,
        staying: f64,
    ) -> Option<(&Exchange, f64)> {
        let mut best = (None, if fork.accepted { -1.0 } else { staying });
        for exchange in part(&self.exchanges, &fork.exchanges) {
            let value = self.values(exchange.next)[draw];
            if value > best.1 {
                best = (Some(exchange), value);
            }
        }
        Some((best.0?, best.1))
    }

    fn add(&mut self, node: Node) -> Id {
        self.nodes.push(node);
        self.nodes.len() as Id - 1
    }
}

#[inline]
pub fn part<'a, T>(items: &'a [T], range: &Range<u32>) -> &'a [T] {
    &items[range.start as usize..range.end as usize]
}

#[inline]
fn row(values: &[f64], id: Id, len: usize) -> &[f64] {
    &values[id as usize * len..][..len]
}
