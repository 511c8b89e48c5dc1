//! Follows the best play forward through the hands without detours, to see when it gets ready and
//! when it wins.

use super::graph::{Graph, Id, WON, part};

/// Every tile of the game.
const MOST_DRAWS: usize = 136;
/// Copying zeros is quicker than asking the allocator for them, which shows on a near hand.
static NEVER: [f64; 2 * MOST_DRAWS] = [0.0; _];

/// For each draw, the chance that a hand first gets ready at that draw, and that it wins at it.
/// Draw 0 is the start.
pub struct Tally {
    pub ready: Vec<f64>,
    pub won: Vec<f64>,
}

impl Tally {
    pub fn new(graph: &Graph) -> Tally {
        let never = &NEVER[..=graph.per_tile.len()];
        Tally {
            ready: never.to_vec(),
            won: never.to_vec(),
        }
    }
}

/// The chance of arriving at each node at each draw.
///
/// With `N` = 1 a hand's accepted tiles are all in the wall. After a detour some may have been
/// drawn and thrown away already, so with `N` = 2 an arrival also carries its chance times that of
/// a given accepted tile being the next draw.
pub struct Flow<'a, const N: usize> {
    graph: &'a Graph,
    /// Where each node's arrivals start, or 0 if it has none.
    places: Vec<u32>,
    arrivals: Vec<[f64; N]>,
    /// The nodes that have arrivals, each with its tiles missing.
    waiting: Vec<(u8, Id)>,
    /// Room to work in.
    leaving: Vec<[f64; N]>,
}

impl<'a, const N: usize> Flow<'a, N> {
    pub fn new(graph: &'a Graph) -> Self {
        let mut arrivals = Vec::with_capacity(7 * (graph.per_tile.len() + 1));
        arrivals.push([0.0; N]);
        Flow {
            graph,
            places: vec![0; graph.nodes.len()],
            arrivals,
            waiting: Vec::with_capacity(16),
            leaving: NEVER.as_chunks().0[..graph.per_tile.len()].to_vec(),
        }
    }

    /// The arrivals at a node after each number of draws.
    #[inline]
    pub fn at(&mut self, id: Id) -> &mut [[f64; N]] {
        let (place, len) = (&mut self.places[id as usize], self.graph.per_tile.len() + 1);
        if *place == 0 {
            *place = self.arrivals.len() as u32;
            self.arrivals.resize(self.arrivals.len() + len, [0.0; N]);
            self.waiting.push((self.graph.node(id).missing, id));
        }
        &mut self.arrivals[*place as usize..][..len]
    }

    /// Plays out every arrival, which leaves the flow empty.
    pub fn drain(&mut self, tally: &mut Tally) {
        let mut leaving = std::mem::take(&mut self.leaving);
        let furthest = self
            .waiting
            .iter()
            .fold(0, |most, &(missing, _)| most.max(missing));
        for level in (0..=furthest).rev() {
            // A node feeds only those one step nearer, so these have had all their arrivals.
            for at in 0..self.waiting.len() {
                let (missing, id) = self.waiting[at];
                if missing != level {
                    continue;
                }
                if missing <= 1 {
                    let sums = if id == WON {
                        &mut tally.won
                    } else {
                        &mut tally.ready
                    };
                    sums.iter_mut()
                        .zip(&*self.at(id))
                        .for_each(|(sum, arrival)| *sum += arrival[0]);
                }
                if self.graph.node(id).accepted > 0 {
                    self.wait(id, &mut leaving);
                    self.pass_on(id, &leaving);
                }
                self.places[id as usize] = 0;
            }
        }
        self.waiting.clear();
        self.arrivals.truncate(1);
        self.leaving = leaving;
    }

    /// Finds, for each draw, the chance of leaving a node by one given accepted tile.
    #[inline]
    fn wait(&mut self, id: Id, leaving: &mut [[f64; N]]) {
        let graph = self.graph;
        let accepted = f64::from(graph.node(id).accepted);
        let most = 1.0 / accepted;
        let mut here = [0.0; N];
        for ((leaving, arrival), &per_tile) in
            leaving.iter_mut().zip(&*self.at(id)).zip(&graph.per_tile)
        {
            let chance = here[0] + arrival[0];
            let per_tile = match N {
                1 => per_tile,
                _ => (here[N - 1] + arrival[N - 1]) / chance.max(f64::MIN_POSITIVE),
            };
            let per_tile = if per_tile < most { per_tile } else { most };
            // One tile among w is, after another tile is drawn, one among w - 1.
            let factor = |lane| {
                if lane == 0 {
                    1.0
                } else {
                    per_tile / (1.0 - per_tile).max(per_tile)
                }
            };
            *leaving = std::array::from_fn(|lane| chance * per_tile * factor(lane));
            here = std::array::from_fn(|lane| chance * (1.0 - accepted * per_tile) * factor(lane));
        }
    }

    /// Sends what leaves a node to where the best discard leads.
    #[inline]
    fn pass_on(&mut self, id: Id, leaving: &[[f64; N]]) {
        let graph = self.graph;
        for draw in part(&graph.draws, &graph.node(id).edges) {
            let copies = f64::from(draw.copies);
            let add = |arrival: &mut [f64; N], leaving: &[f64; N]| {
                (0..N).for_each(|lane| arrival[lane] += copies * leaving[lane]);
            };
            if let &[next] = graph.choices(draw) {
                self.at(next)[1..]
                    .iter_mut()
                    .zip(leaving)
                    .for_each(|(arrival, leaving)| add(arrival, leaving));
                continue;
            }
            for (at, leaving) in leaving
                .iter()
                .enumerate()
                .filter(|(_, leaving)| leaving[0] > 0.0)
            {
                let mut best = (WON, -1.0);
                for &next in graph.choices(draw) {
                    let value = graph.values(next)[at];
                    if value > best.1 {
                        best = (next, value);
                    }
                }
                add(&mut self.at(best.0)[at + 1], leaving);
            }
        }
    }
}
