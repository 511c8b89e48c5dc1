//! The hands that play can reach, and the value of each after any number of draws.
//!
//! A node is added after all those that it leads to, and is valued at once from their values.

use std::{hash::BuildHasher, mem, ops::Range};

use arrayvec::ArrayVec;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::limits::table_bytes;
use crate::mahjong::KINDS;

/// A node's place in the graph.
pub type Id = u32;

/// The node of every winning hand.
pub const WON: Id = 0;

/// What being ready adds to a value: so little that it only decides where no win is possible.
const READY: f64 = 1e-40;

/// The most tiles that a hand can wait on: three copies of each of the thirteen orphans.
const WIDEST_WAIT: usize = 39;

/// Below this many nodes, looking for one to share takes longer than adding another.
const WORTH_SHARING: usize = 256;

/// A hand, or several with the same future.
pub struct Node {
    /// The tiles missing from the nearest winning hand.
    pub missing: u8,
    /// The tiles in the wall that lower the shanten.
    pub accepted: u8,
    /// Whether it is a hand of 3k+2 tiles whose best discard depends on the draws left. Its edges
    /// then lead to what each such discard leaves.
    pub is_choice: bool,
    /// Where its edges are listed. A hand with detours left has only values.
    edges: Range<u32>,
}

/// An edge: the copies in the wall that lead to a node. A discard has none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Draw {
    pub next: Id,
    pub copies: u8,
}

impl Draw {
    #[inline]
    pub fn to(next: Id, copies: u8) -> Draw {
        Draw { next, copies }
    }
}

pub type Edges = ArrayVec<Draw, KINDS>;

pub struct Graph {
    /// For each draw, the chance that it is one given tile of the wall.
    pub per_tile: Vec<f64>,
    pub nodes: Vec<Node>,
    edges: Vec<Draw>,
    /// For each node and draw, the chance of a win for a hand that is at the node after that draw.
    values: Vec<f64>,
    /// The node of the hands without detours that wait on this many tiles, or `WON` if none yet.
    ready: [Id; WIDEST_WAIT + 1],
    /// Nodes by the hash of their edges.
    alike: FxHashMap<u32, Id>,
}

impl Graph {
    pub fn new(unseen: usize, draws: usize) -> Graph {
        let mut graph = Graph {
            per_tile: Vec::from_iter((0..draws).map(|drawn| 1.0 / (unseen - drawn) as f64)),
            // Each starts at no more than a kilobyte, the size that allocators serve fastest.
            nodes: Vec::with_capacity(64),
            edges: Vec::with_capacity(128),
            values: Vec::with_capacity(7 * draws),
            ready: [WON; WIDEST_WAIT + 1],
            alike: FxHashMap::default(),
        };
        graph.values.resize(draws, 1.0);
        graph.add(0, 0, false, &[]);
        graph
    }

    /// Makes room for so many more nodes.
    pub fn reserve(&mut self, nodes: usize) {
        self.nodes.reserve(nodes);
        self.edges.reserve(4 * nodes);
        self.values.reserve(nodes * self.draws_allowed());
    }

    pub fn bytes(&self) -> usize {
        let lists = size_of_val(&*self.nodes) + size_of_val(&*self.edges);
        lists + size_of_val(&*self.values) + table_bytes(&self.alike)
    }

    /// How many tiles the player may draw.
    #[inline]
    pub fn draws_allowed(&self) -> usize {
        self.per_tile.len()
    }

    #[inline]
    pub fn node(&self, id: Id) -> &Node {
        &self.nodes[id as usize]
    }

    #[inline]
    pub fn edges(&self, id: Id) -> &[Draw] {
        let edges = &self.node(id).edges;
        &self.edges[edges.start as usize..edges.end as usize]
    }

    #[inline]
    pub fn values(&self, id: Id) -> &[f64] {
        row(&self.values, id, self.draws_allowed())
    }

    /// Where the best discard leads from a choice, after the draw at this `turn`.
    #[inline]
    pub fn best_choice(&self, choice: Id, turn: usize) -> Id {
        let best = self.values(choice)[turn];
        let mut discards = self.edges(choice).iter().map(|discard| discard.next);
        let found = discards.find(|&next| self.values(next)[turn] == best);
        found.expect("a choice has the value of one of its discards")
    }

    /// The node of a ready hand without detours.
    #[inline]
    pub fn ready(&mut self, wait: u8) -> Id {
        if self.ready[usize::from(wait)] == WON {
            self.ready[usize::from(wait)] = self.add_direct(1, &[Draw::to(WON, wait)]);
        }
        self.ready[usize::from(wait)]
    }

    /// The node of a hand that makes the best of these discards, of which there is at least one.
    /// Mostly one is the best at every draw, and then its own node serves.
    #[inline]
    pub fn best_of(&mut self, discards: &[Draw]) -> Id {
        let mut contenders = Edges::new();
        'discards: for &discard in discards {
            let mut at = 0;
            while let Some(&other) = contenders.get(at) {
                if discard == other || self.never_beats(discard.next, other.next) {
                    continue 'discards;
                } else if self.never_beats(other.next, discard.next) {
                    contenders.swap_remove(at);
                } else {
                    at += 1;
                }
            }
            contenders.push(discard);
        }
        if let [only] = contenders[..] {
            return only.next;
        }
        contenders.sort_unstable_by_key(|discard| discard.next);
        self.shared(0, &contenders, Graph::add_choice)
    }

    /// Whether a node's value is at no draw above another's.
    #[inline]
    fn never_beats(&self, id: Id, other: Id) -> bool {
        let both = self.values(id).iter().zip(self.values(other));
        !both.fold(false, |beats, (value, other)| beats | (value > other))
    }

    /// The node of a hand without detours that keeps these draws.
    #[inline]
    pub fn direct(&mut self, missing: u8, draws: &mut Edges) -> Id {
        merge(draws);
        self.shared(missing, draws, Graph::add_direct)
    }

    /// In a large graph many hands have the same edges as an earlier one, and share its node.
    #[inline]
    fn shared(
        &mut self,
        missing: u8,
        edges: &[Draw],
        add: fn(&mut Graph, u8, &[Draw]) -> Id,
    ) -> Id {
        if self.nodes.len() < WORTH_SHARING {
            return add(self, missing, edges);
        }
        let hash = edges.iter().fold(0, |hash: u64, edge| {
            FxBuildHasher.hash_one(hash ^ (u64::from(edge.next) << 8 | u64::from(edge.copies)))
        }) as u32;
        if let Some(&id) = self.alike.get(&hash)
            && self.node(id).missing == missing
            && self.edges(id) == edges
        {
            return id;
        }
        let id = add(self, missing, edges);
        self.alike.insert(hash, id);
        id
    }

    fn add_choice(&mut self, missing: u8, discards: &[Draw]) -> Id {
        let (known, best) = new_row(&mut self.values, self.per_tile.len());
        for discard in discards {
            let values = row(known, discard.next, best.len());
            for (best, &value) in best.iter_mut().zip(values) {
                *best = max(value, *best);
            }
        }
        self.add(missing, 0, true, discards)
    }

    /// Adds a hand without detours. This is the exact recurrence: a draw is one of the accepted
    /// tiles, all of which are still in the wall, or it changes nothing but the wall's size.
    fn add_direct(&mut self, missing: u8, draws: &[Draw]) -> Id {
        let (known, values) = new_row(&mut self.values, self.per_tile.len());
        let accepted = add_up(values, known, draws);
        // At a late draw the wall may have fewer tiles than the hand accepts. The hand is sure to
        // have moved on by then, so that value is never used, and capping the chance keeps it finite.
        let (copies, most) = (f64::from(accepted), 1.0 / f64::from(accepted.max(1)));
        let mut value = if missing == 1 { READY } else { 0.0 };
        for (slot, &per_tile) in values.iter_mut().zip(&self.per_tile).rev() {
            let per_tile = min(per_tile, most);
            let gain = mem::replace(slot, value);
            value = gain * per_tile + (1.0 - copies * per_tile) * value;
        }
        self.add(missing, accepted, false, draws)
    }

    /// Adds a hand with detours left, whose wall has `tiles` before any is thrown away. It must
    /// keep the `accepted` draws, and may keep the `others` or throw them away.
    pub fn add_with_detours(
        &mut self,
        missing: u8,
        tiles: u8,
        accepted: &[Draw],
        others: &[Draw],
    ) -> Id {
        let len = self.per_tile.len();
        let (known, values) = new_row(&mut self.values, len);
        let accepted = add_up(values, known, accepted);
        let (copies, most) = (f64::from(accepted), 1.0 / f64::from(accepted.max(1)));
        let per_rest = 1.0 / f64::from((tiles - accepted).max(1));
        let others = others
            .iter()
            .map(|draw| (f64::from(draw.copies), row(known, draw.next, len)));
        let others: ArrayVec<_, KINDS> = others.collect();

        let mut value = if missing == 1 { READY } else { 0.0 };
        for (turn, (slot, &per_tile)) in values.iter_mut().zip(&self.per_tile).enumerate().rev() {
            let forced = mem::replace(slot, value) - copies * value;
            let gain = |&(copies, kept): &(f64, &[f64])| copies * (max(kept[turn], value) - value);
            let chosen: f64 = others.iter().map(gain).sum();
            // The draws thrown away so far were not accepted, so they thinned only the other tiles.
            let per_accepted = min(per_tile, most);
            value += forced * per_accepted + chosen * ((1.0 - copies * per_accepted) * per_rest);
        }
        drop(others);
        self.add(missing, accepted, false, &[])
    }

    /// Adds the node whose values were added last.
    #[inline]
    fn add(&mut self, missing: u8, accepted: u8, is_choice: bool, edges: &[Draw]) -> Id {
        let first = self.edges.len() as u32;
        self.edges.extend_from_slice(edges);
        self.nodes.push(Node {
            missing,
            accepted,
            is_choice,
            edges: first..self.edges.len() as u32,
        });
        self.nodes.len() as Id - 1
    }
}

/// The greater of two chances. [`f64::max`] is slower, since it has to allow for NaN.
#[inline(always)]
pub fn max(a: f64, b: f64) -> f64 {
    if a > b { a } else { b }
}

/// The same for the lesser.
#[inline(always)]
pub fn min(a: f64, b: f64) -> f64 {
    if a < b { a } else { b }
}

/// Puts draws in order of their nodes, with one for each node.
#[inline]
fn merge(draws: &mut Edges) {
    // The lists are short, and a sort that branches on each comparison is slower for them.
    let mut sorted = [0; KINDS];
    for (len, draw) in draws.iter().enumerate() {
        let mut greatest = u64::from(draw.next) << 8 | u64::from(draw.copies);
        for word in &mut sorted[..len] {
            (*word, greatest) = (greatest.min(*word), greatest.max(*word));
        }
        sorted[len] = greatest;
    }
    let (mut len, mut last) = (0, Draw::to(Id::MAX, 0));
    for &word in &sorted[..draws.len()] {
        let next = (word >> 8) as Id;
        let is_new = next != last.next;
        last = Draw::to(next, word as u8 + last.copies * u8::from(!is_new));
        len += usize::from(is_new);
        draws[len - 1] = last;
    }
    draws.truncate(len);
}

/// Adds a row of zeros to the values, and gives the earlier rows and that one.
#[inline]
fn new_row(values: &mut Vec<f64>, len: usize) -> (&[f64], &mut [f64]) {
    let start = values.len();
    values.resize(start + len, 0.0);
    let (known, row) = values.split_at_mut(start);
    (known, row)
}

/// Adds to `sums` the values that each copy of these draws leads to, and counts the copies.
#[inline]
fn add_up(sums: &mut [f64], known: &[f64], draws: &[Draw]) -> u8 {
    for draw in draws {
        let (copies, next) = (f64::from(draw.copies), row(known, draw.next, sums.len()));
        (sums.iter_mut().zip(next)).for_each(|(sum, next)| *sum += copies * next);
    }
    draws.iter().map(|draw| draw.copies).sum()
}

#[inline]
fn row(values: &[f64], id: Id, len: usize) -> &[f64] {
    &values[id as usize * len..][..len]
}

#[cfg(test)]
mod tests {
    use super::*;

    /// So many lists of edges are sure to have some hashes in common.
    #[test]
    fn only_hands_with_the_same_edges_and_shanten_share_a_node() {
        let mut graph = Graph::new(100, 1);
        for at in 0..400_000 {
            let earlier = FxBuildHasher.hash_one(at) as Id % (at + 1);
            let draws = [Draw::to(earlier, 1), Draw::to(at, 2)];
            for missing in [2, 3, 2] {
                let mut edges = Edges::from_iter(draws);
                let id = graph.direct(missing, &mut edges);
                assert_eq!(
                    (graph.node(id).missing, graph.edges(id)),
                    (missing, &edges[..])
                );
            }
        }
    }
}
