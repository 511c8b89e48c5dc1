//! Follows the best play forward while it has detours left.
//!
//! A detour can make a tile useful after copies of it were drawn and thrown away. To count them as
//! still in the wall would overstate the chances, so each hand carries the wall to be expected given
//! the play that led to it.

use rustc_hash::FxHashMap;

use super::{
    flow::{Flow, Tally},
    graph::{Graph, Id, part},
    plan::Halt,
};
use crate::mahjong::{KINDS, Tiles};

/// The chance of being at a node, and the copies of each kind to be expected there times that chance.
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

    fn add(&mut self, other: &Share, weight: f64) {
        self.chance += weight * other.chance;
        (0..KINDS).for_each(|kind| self.wall[kind] += weight * other.wall[kind]);
    }
}

/// Tallies the play from `start`. `go_on` is asked once a draw.
pub fn follow(
    graph: &Graph,
    start: Id,
    unseen: &Tiles,
    tally: &mut Tally,
    mut go_on: impl FnMut() -> Result<(), Halt>,
) -> Result<(), Halt> {
    // Hands that gave up being ready are kept apart, so as not to count as getting ready twice.
    let mut flows = [Flow::<2>::new(graph), Flow::new(graph)];
    let is_ready = |id| graph.node(id).missing <= 1;
    tally.ready[0] = f64::from(is_ready(start));
    let mut now = FxHashMap::default();
    now.insert(
        (start, is_ready(start)),
        Share {
            chance: 1.0,
            wall: unseen.counts().map(f64::from),
        },
    );
    let mut later = FxHashMap::<(Id, bool), Share>::default();

    for draw in 0..graph.per_tile.len() {
        go_on()?;
        for ((id, was_ready), share) in now.drain() {
            let tiles: f64 = share.wall.iter().sum();

            let mut thrown = share.wall;
            for fork in part(&graph.forks, &graph.node(id).edges) {
                let Some(exchange) = graph.best_exchange(id, fork, draw) else {
                    continue;
                };
                let kind = fork.tile.index();
                let (next, copies) = (graph.node(exchange.next), std::mem::take(&mut thrown[kind]));
                if copies <= 0.0 {
                    continue;
                }
                let (weight, gone) = (copies / tiles, copies / f64::from(fork.copies));
                if next.detours > 0 {
                    let is_ready = is_ready(exchange.next);
                    if is_ready && !was_ready {
                        tally.ready[draw + 1] += weight * share.chance;
                    }
                    let there = later
                        .entry((exchange.next, was_ready || is_ready))
                        .or_insert(Share::NONE);
                    there.add(&share, weight);
                    there.wall[kind] -= weight * gone;
                } else {
                    let accepted = exchange
                        .accepts
                        .iter()
                        .map(|tile| share.wall[tile.index()])
                        .sum::<f64>()
                        - if exchange.accepts.contains(fork.tile) {
                            gone
                        } else {
                            0.0
                        };
                    let per_tile = accepted
                        / (f64::from(next.accepted) * (tiles - gone)).max(f64::MIN_POSITIVE);
                    let arrival = &mut flows[usize::from(was_ready)].at(exchange.next)[draw + 1];
                    arrival[0] += weight * share.chance;
                    arrival[1] += weight * share.chance * per_tile.clamp(0.0, 1.0);
                }
            }

            // A draw that was thrown away came from the kinds that would have been.
            let throwable: f64 = thrown.iter().sum();
            if throwable > 0.0 {
                let (weight, gone) = (throwable / tiles, (share.chance / throwable).min(1.0));
                let there = later.entry((id, was_ready)).or_insert(Share::NONE);
                there.chance += weight * share.chance;
                (0..KINDS).for_each(|kind| {
                    there.wall[kind] += weight * (share.wall[kind] - gone * thrown[kind])
                });
            }
        }
        std::mem::swap(&mut now, &mut later);
    }

    flows[0].drain(tally);
    let ready = tally.ready.clone();
    flows[1].drain(tally);
    tally.ready = ready;
    Ok(())
}
