//! Follows the best play forward through the hands without detours, to see when it gets ready and
//! when it wins.
//!
//! Think of probability as flowing through the graph. It arrives at a node after some draw, stays
//! while the draws miss, and leaves when one is accepted, for the node that the best discard makes.
//! Every move lowers the shanten, so the nodes can be emptied in turn from the furthest.

use super::graph::{Graph, Id, WON, max, min};

/// For each number of draws from 0, the chance that a hand first gets ready at that draw, and the
/// chance that it wins at it.
pub struct Tally {
    pub ready: Vec<f64>,
    pub won: Vec<f64>,
}

/// Some probability on its way through the graph.
pub trait Mass: Copy + Default {
    fn chance(self) -> f64;

    /// Adds another mass, so many `times` over.
    fn add(&mut self, other: Self, times: f64);

    /// The chance that the next draw is one given copy of an accepted kind. It would be `per_tile`
    /// if all the copies were sure to be in the wall.
    fn per_copy(self, per_tile: f64) -> f64;

    /// A mass with this `chance`, just after a draw at which a copy had the chance `per_copy`.
    fn after_draw(chance: f64, per_copy: f64) -> Self;
}

/// A play without detours never throws away a tile that it later wants, so the chance is all.
impl Mass for f64 {
    #[inline]
    fn chance(self) -> f64 {
        self
    }

    #[inline]
    fn add(&mut self, other: f64, times: f64) {
        *self += times * other;
    }

    #[inline]
    fn per_copy(self, per_tile: f64) -> f64 {
        per_tile
    }

    #[inline]
    fn after_draw(chance: f64, _: f64) -> f64 {
        chance
    }
}

/// After a detour, some copies of the accepted kinds may have been drawn and thrown away already.
#[derive(Clone, Copy, Default)]
pub struct Thinned {
    chance: f64,
    /// The chance of a given copy coming next, times `chance`, so that adding masses averages it.
    weighted_per_copy: f64,
}

impl Thinned {
    #[inline]
    pub fn new(chance: f64, per_copy: f64) -> Thinned {
        Thinned {
            chance,
            weighted_per_copy: chance * per_copy,
        }
    }
}

impl Mass for Thinned {
    #[inline]
    fn chance(self) -> f64 {
        self.chance
    }

    #[inline]
    fn add(&mut self, other: Thinned, times: f64) {
        self.chance += times * other.chance;
        self.weighted_per_copy += times * other.weighted_per_copy;
    }

    #[inline]
    fn per_copy(self, _: f64) -> f64 {
        self.weighted_per_copy / max(self.chance, f64::MIN_POSITIVE)
    }

    /// A copy that was one tile in w is, once another tile is drawn, one in w - 1.
    #[inline]
    fn after_draw(chance: f64, per_copy: f64) -> Thinned {
        Thinned::new(chance, per_copy / max(1.0 - per_copy, per_copy))
    }
}

/// The mass that has arrived at each node after each number of draws, and is yet to be played out.
#[derive(Default)]
pub struct Flow<M> {
    /// For each node, where its row of arrivals ends, or 0 if it has none.
    row_ends: Vec<u32>,
    arrivals: Vec<M>,
    /// The nodes that have arrivals, each after its tiles missing.
    reached: Vec<(u8, Id)>,
    /// For the node being emptied and each draw, the mass that leaves by one given accepted copy.
    leaving: Vec<M>,
}

impl<M: Mass> Flow<M> {
    pub fn bytes(&self) -> usize {
        size_of_val(&*self.row_ends) + size_of_val(&*self.arrivals) + size_of_val(&*self.reached)
    }

    /// Makes room for the nodes that the graph has now.
    pub fn fit(&mut self, graph: &Graph) {
        self.row_ends.resize(graph.nodes.len(), 0);
        self.leaving.resize(graph.draws_allowed(), M::default());
        // Most plays of a near hand reach only a few nodes, and then this is the one allocation.
        self.arrivals.reserve(7 * (graph.draws_allowed() + 1));
        self.reached.reserve(16);
    }

    /// The arrivals at a node after 0, 1, … draws.
    #[inline]
    pub fn arrivals(&mut self, graph: &Graph, id: Id) -> &mut [M] {
        let (end, len) = (&mut self.row_ends[id as usize], graph.draws_allowed() + 1);
        if *end == 0 {
            self.arrivals
                .resize(self.arrivals.len() + len, M::default());
            *end = self.arrivals.len() as u32;
            self.reached.push((graph.node(id).missing, id));
        }
        &mut self.arrivals[*end as usize - len..][..len]
    }

    /// Plays out every arrival, which leaves the flow empty. Adds the wins to the tally, and if
    /// `counts_ready` the arrivals at a ready hand too.
    pub fn drain(&mut self, graph: &Graph, tally: &mut Tally, counts_ready: bool) {
        let mut leaving = std::mem::take(&mut self.leaving);
        let furthest = (self.reached.iter()).fold(0, |most, &(missing, _)| most.max(missing));
        for level in (0..=furthest).rev() {
            for at in 0..self.reached.len() {
                let (missing, id) = self.reached[at];
                if missing != level {
                    continue;
                }
                let arrivals = self.arrivals(graph, id);
                if id == WON {
                    add_chances(&mut tally.won, arrivals);
                } else if missing == 1 && counts_ready {
                    add_chances(&mut tally.ready, arrivals);
                }
                if graph.node(id).accepted > 0 {
                    wait(graph, id, arrivals, &mut leaving);
                    self.pass_on(graph, id, &leaving);
                }
                self.row_ends[id as usize] = 0;
            }
        }
        self.reached.clear();
        self.arrivals.clear();
        self.leaving = leaving;
    }

    /// Sends what leaves a node by each accepted draw to where the best discard leads.
    #[inline]
    fn pass_on(&mut self, graph: &Graph, id: Id, leaving: &[M]) {
        for draw in graph.edges(id) {
            let copies = f64::from(draw.copies);
            if !graph.node(draw.next).is_choice {
                let arrivals = &mut self.arrivals(graph, draw.next)[1..];
                for (arrival, &mass) in arrivals.iter_mut().zip(leaving) {
                    arrival.add(mass, copies);
                }
                continue;
            }
            // Which discard is best depends on how many draws are left.
            for (turn, &mass) in leaving.iter().enumerate() {
                if mass.chance() > 0.0 {
                    let next = graph.best_choice(draw.next, turn);
                    self.arrivals(graph, next)[turn + 1].add(mass, copies);
                }
            }
        }
    }
}

/// Finds, for each draw, the mass that leaves a node by one given accepted copy. The rest stays.
#[inline]
fn wait<M: Mass>(graph: &Graph, id: Id, arrivals: &[M], leaving: &mut [M]) {
    let accepted = f64::from(graph.node(id).accepted);
    // Once only accepted tiles are left in the wall, the hand is sure to draw one.
    let most_per_copy = 1.0 / accepted;
    let mut here = M::default();
    for ((leaving, &arrival), &per_tile) in leaving.iter_mut().zip(arrivals).zip(&graph.per_tile) {
        here.add(arrival, 1.0);
        let per_copy = min(here.per_copy(per_tile), most_per_copy);
        *leaving = M::after_draw(here.chance() * per_copy, per_copy);
        here = M::after_draw(here.chance() * (1.0 - accepted * per_copy), per_copy);
    }
}

#[inline]
fn add_chances<M: Mass>(sums: &mut [f64], arrivals: &[M]) {
    for (sum, arrival) in sums.iter_mut().zip(arrivals) {
        *sum += arrival.chance();
    }
}
