//! Follows the best play forward while it has detours left.
//!
//! A detour can make a tile useful after copies of it were drawn and thrown away. To count them as
//! still in the wall would overstate the chances, so each hand carries the wall to be expected
//! after the play that led to it.

use std::{array, mem};

use rustc_hash::FxHashMap;

use super::{
    flow::{Flow, Tally},
    graph::{Graph, Id, part},
    pace::Pace,
    plan::Halt,
};
use crate::mahjong::{KINDS, Tile, Tiles};

/// The chance of being at a node, and that chance times the copies of each kind to be expected
/// there. In this form the ways to one node simply add up.
#[derive(Clone, Copy)]
struct Share {
    chance: f64,
    wall: [f64; KINDS],
}

impl Share {
    const NONE: Share = Share {
        chance: 0.0,
        wall: [0.0; KINDS],
    };

    /// Adds a `weight` of another share, whose wall has lost some tiles to a draw.
    #[inline]
    fn add(&mut self, other: &Share, weight: f64, lost: impl Fn(usize) -> f64) {
        self.chance += weight * other.chance;
        self.wall =
            array::from_fn(|kind| self.wall[kind] + weight * (other.wall[kind] - lost(kind)));
    }
}

/// A node, and whether the hand has been ready. One that gave that up must not count twice.
type State = (Id, bool);

struct Follower<'a> {
    graph: &'a Graph,
    tally: &'a mut Tally,
    /// The hands that still have detours after the present draw.
    later: FxHashMap<State, Share>,
    /// The hands that have none, by whether they have been ready.
    flows: [Flow<'a, 2>; 2],
}

/// Tallies the best play from `start`.
pub fn follow(
    graph: &Graph,
    start: Id,
    unseen: &Tiles,
    tally: &mut Tally,
    pace: &mut Pace,
) -> Result<(), Halt> {
    let is_ready = graph.node(start).missing == 1;
    tally.ready[0] = f64::from(is_ready);
    let whole = Share {
        chance: 1.0,
        wall: unseen.counts().map(f64::from),
    };
    let mut now = FxHashMap::from_iter([((start, is_ready), whole)]);
    let mut follower = Follower {
        graph,
        tally,
        later: FxHashMap::default(),
        flows: [Flow::new(graph), Flow::new(graph)],
    };
    for draw in 0..graph.per_tile.len() {
        for (state, share) in now.drain() {
            pace.visit()?;
            follower.draw(state, &share, draw);
        }
        mem::swap(&mut now, &mut follower.later);
    }

    let ([mut never_ready, mut once_ready], tally) = (follower.flows, follower.tally);
    never_ready.drain(tally);
    let ready = tally.ready.clone();
    once_ready.drain(tally);
    tally.ready = ready;
    Ok(())
}

impl Follower<'_> {
    /// Divides a share among all that one draw can lead to.
    fn draw(&mut self, (id, was_ready): State, share: &Share, draw: usize) {
        let graph = self.graph;
        let tiles: f64 = share.wall.iter().sum();
        let mut unwanted = share.wall;
        for fork in part(&graph.forks, &graph.node(id).edges) {
            let Some(exchange) = graph.best_exchange(id, fork, draw) else {
                continue;
            };
            let copies = mem::take(&mut unwanted[fork.tile.index()]);
            if copies <= 0.0 {
                continue;
            }
            // The copy drawn was itself only expected to be there, like each of the others.
            let (weight, drawn) = (copies / tiles, copies / f64::from(fork.copies));
            let lost = |kind| {
                if kind == fork.tile.index() {
                    drawn
                } else {
                    0.0
                }
            };
            let (next, chance) = (graph.node(exchange.next), weight * share.chance);
            if next.detours > 0 {
                let is_ready = next.missing == 1;
                if is_ready && !was_ready {
                    self.tally.ready[draw + 1] += chance;
                }
                self.at((exchange.next, was_ready || is_ready))
                    .add(share, weight, lost);
            } else {
                // From here on no useful tile is thrown away, so one figure can stand for the wall.
                let left = |tile: Tile| share.wall[tile.index()] - lost(tile.index());
                let accepted: f64 = exchange.accepts.iter().map(left).sum();
                let among = f64::from(next.accepted) * (tiles - drawn);
                let per_tile = (accepted / among.max(f64::MIN_POSITIVE)).clamp(0.0, 1.0);
                let arrival = &mut self.flows[usize::from(was_ready)].at(exchange.next)[draw + 1];
                *arrival = [arrival[0] + chance, arrival[1] + chance * per_tile];
            }
        }

        // A draw that is thrown away is one tile fewer among the unwanted kinds.
        let copies: f64 = unwanted.iter().sum();
        if copies > 0.0 {
            let each = (share.chance / copies).min(1.0);
            self.at((id, was_ready))
                .add(share, copies / tiles, |kind| each * unwanted[kind]);
        }
    }

    fn at(&mut self, state: State) -> &mut Share {
        self.later.entry(state).or_insert(Share::NONE)
    }
}
