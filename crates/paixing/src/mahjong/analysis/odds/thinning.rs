//! Follows the best play forward from a node, draw by draw, to find its chances.
//!
//! A detour can make a tile useful after copies of it were drawn and thrown away. To count them as
//! still in the wall would overstate the chances, so while a hand has detours left it carries the
//! wall to be expected after the play that led to it. After that it is handed to a flow.

use std::mem;

use fearless_simd::{Level, dispatch};

use super::{
    detours::Search,
    flow::{Flow, Mass, Tally, Thinned},
    graph::{Graph, WON, max, min},
    limits::Halt,
    route::{Next, Route},
    terms::Chances,
};
use crate::mahjong::{KINDS, Tile, Tiles};

/// About how long it takes to follow one hand through one draw.
const NANOSECONDS_A_DRAW: u64 = 300;

/// The part of all games that is at one stop.
#[derive(Clone, Copy)]
struct Share {
    stop: u32,
    /// Whether the hand is or has been ready. One that gave that up must not be counted twice.
    was_ready: bool,
    chance: f64,
    /// The copies of each kind to be expected in the wall, times `chance`. In this form the ways to
    /// one stop simply add up.
    wall: [f64; KINDS],
}

/// Room to follow plays in, which is kept from one to the next.
#[derive(Default)]
pub struct Follower {
    /// For the plays that have no detours from the start.
    whole: Flow<f64>,
    /// For the hands that have used their detours, by whether they had been ready before.
    thinned: [Flow<Thinned>; 2],
    /// The hands that still have detours, before the present draw and after it.
    now: Vec<Share>,
    later: Vec<Share>,
    /// For each stop, by `was_ready`, where in `later` it was last put. That may be out of date.
    places: Vec<[u32; 2]>,
}

impl Follower {
    /// The chances of the best play from `start`.
    pub fn chances(
        &mut self,
        search: &mut Search,
        route: &mut Route,
        start: Next,
        unseen: &Tiles,
    ) -> Result<Chances, Halt> {
        // Copying zeros is quicker than asking the allocator for them, which shows on a near hand.
        static ZEROS: [f64; 4 * KINDS + 1] = [0.0; _];
        let graph = &search.direct.graph;
        let zeros = &ZEROS[..=graph.draws_allowed()];
        let mut tally = Tally {
            ready: zeros.to_vec(),
            won: zeros.to_vec(),
        };
        match start {
            Next::Direct(node) => {
                self.whole.fit(graph);
                self.whole.arrivals(graph, node)[0] = 1.0;
                self.whole.drain(graph, &mut tally, true);
            }
            Next::Stop(stop) => self.follow_detours(search, route, stop, unseen, &mut tally)?,
        }
        let ((win, win_by_draw), (ready, ready_by_draw)) = (add_up(tally.won), add_up(tally.ready));
        Ok(Chances {
            win,
            ready,
            win_by_draw,
            ready_by_draw,
        })
    }

    fn follow_detours(
        &mut self,
        search: &mut Search,
        route: &mut Route,
        start: u32,
        unseen: &Tiles,
        tally: &mut Tally,
    ) -> Result<(), Halt> {
        let is_ready = route.stops[start as usize].missing == 1;
        tally.ready[0] = f64::from(is_ready);
        let mut now = mem::take(&mut self.now);
        now.reserve(16);
        self.later.reserve(16);
        now.push(Share {
            stop: start,
            was_ready: is_ready,
            chance: 1.0,
            wall: unseen.counts().map(f64::from),
        });
        let draws = search.direct.graph.draws_allowed();
        for turn in 0..draws {
            // A hand that has too few draws left even to get ready adds nothing to the tally.
            let has_time = |route: &Route, share: &Share| {
                usize::from(route.stops[share.stop as usize].missing) <= draws - turn + 1
            };
            for share in &now {
                search.direct.meter.work(NANOSECONDS_A_DRAW)?;
                if has_time(route, share) {
                    route.lay_out(search, share.stop)?;
                }
            }
            let graph = &search.direct.graph;
            self.places.resize(route.stops.len(), [0; 2]);
            self.thinned.iter_mut().for_each(|flow| flow.fit(graph));
            dispatch!(Level::new(), _ => for share in now.iter().filter(|share| has_time(route, share)) {
                self.draw(graph, route, share, turn, tally);
            });
            let shares =
                size_of_val(&*now) + size_of_val(&*self.later) + size_of_val(&*self.places);
            let flows: usize = self.thinned.iter().map(Flow::bytes).sum();
            let bytes = &mut search.direct.meter.play_bytes;
            *bytes = (*bytes).max(route.bytes() + shares + flows);
            mem::swap(&mut now, &mut self.later);
            self.later.clear();
        }
        now.clear();
        self.now = now;
        let [never_ready, once_ready] = &mut self.thinned;
        never_ready.drain(&search.direct.graph, tally, true);
        once_ready.drain(&search.direct.graph, tally, false);
        Ok(())
    }

    /// Divides a share among all that the draw at this `turn` can lead to.
    #[inline(always)]
    fn draw(
        &mut self,
        graph: &Graph,
        route: &Route,
        share: &Share,
        turn: usize,
        tally: &mut Tally,
    ) {
        let tiles = sum(&share.wall);
        let (mut unwanted, per_tile) = (share.wall, 1.0 / tiles);
        for leg in route.legs(share.stop) {
            if !leg.turns.contains(&(turn as u8)) {
                continue;
            }
            let copies = mem::take(&mut unwanted[leg.draw.index()]);
            if copies <= 0.0 {
                continue;
            }
            // The copy drawn was itself only expected to be there, like each of the others.
            let (weight, drawn) = (copies * per_tile, copies / f64::from(leg.copies));
            let chance = weight * share.chance;
            match leg.next {
                Next::Direct(WON) => tally.won[turn + 1] += chance,
                Next::Stop(stop) => {
                    let is_ready = route.stops[stop as usize].missing == 1;
                    if is_ready && !share.was_ready {
                        tally.ready[turn + 1] += chance;
                    }
                    let later = self.later(stop, share.was_ready || is_ready);
                    later.chance += chance;
                    for (later, now) in later.wall.iter_mut().zip(&share.wall) {
                        *later += weight * now;
                    }
                    later.wall[leg.draw.index()] -= weight * drawn;
                }
                // From here on no useful tile is thrown away, so one figure can stand for the wall.
                Next::Direct(node) => {
                    let left = |tile: Tile| {
                        share.wall[tile.index()] - if tile == leg.draw { drawn } else { 0.0 }
                    };
                    let accepted: f64 = leg.accepts.iter().map(left).sum();
                    let among = f64::from(graph.node(node).accepted) * (tiles - drawn);
                    let per_copy = (accepted / max(among, f64::MIN_POSITIVE)).clamp(0.0, 1.0);
                    let flow = &mut self.thinned[usize::from(share.was_ready)];
                    flow.arrivals(graph, node)[turn + 1].add(Thinned::new(chance, per_copy), 1.0);
                }
            }
        }

        // A draw that is thrown away leaves the hand as it is, with one unwanted tile fewer to come.
        let copies = sum(&unwanted);
        if copies > 0.0 {
            let (weight, lost) = (copies / tiles, min(share.chance / copies, 1.0));
            let later = self.later(share.stop, share.was_ready);
            later.chance += weight * share.chance;
            for (later, (now, unwanted)) in
                later.wall.iter_mut().zip(share.wall.iter().zip(&unwanted))
            {
                *later += weight * (now - lost * unwanted);
            }
        }
    }

    /// The share that is at a stop after the present draw.
    #[inline]
    fn later(&mut self, stop: u32, was_ready: bool) -> &mut Share {
        let place = &mut self.places[stop as usize][usize::from(was_ready)];
        let found = self.later.get(*place as usize);
        if found.is_none_or(|share| (share.stop, share.was_ready) != (stop, was_ready)) {
            *place = self.later.len() as u32;
            self.later.push(Share {
                stop,
                was_ready,
                chance: 0.0,
                wall: [0.0; KINDS],
            });
        }
        &mut self.later[*place as usize]
    }
}

/// Adds up a wall in several columns, since one long chain of additions is slow.
#[inline]
fn sum(wall: &[f64; KINDS]) -> f64 {
    let (rows, rest) = wall.as_chunks::<4>();
    let mut columns = [rest[0], rest[1], 0.0, 0.0];
    for row in rows {
        (columns.iter_mut().zip(row)).for_each(|(column, copies)| *column += copies);
    }
    columns.iter().sum()
}

/// From the chances at draws 0, 1, …, the chance in all and the chances within 1, 2, … draws.
fn add_up(mut chances: Vec<f64>) -> (f64, Vec<f64>) {
    let mut sum = 0.0;
    for chance in &mut chances {
        sum += chance.max(0.0);
        // Rounding off the last ten bits makes most equal chances compare equal, and certainty be 1.
        *chance = f64::from_bits((sum.to_bits() + 0x200) & !0x3FF).min(1.0);
    }
    let in_all = chances[chances.len() - 1];
    chances.remove(0);
    (in_all, chances)
}
