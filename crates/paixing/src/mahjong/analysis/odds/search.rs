//! Builds the graph, depth first. Each step lowers the shanten or uses a detour, so it is shallow.

use arrayvec::ArrayVec;
use rustc_hash::FxHashMap;

use super::{
    super::{Holding, Kinds},
    Halt, MOST_BYTES,
    graph::{Draw, Exchange, Fork, Graph, Id, WON},
    spot::{Key, Spot},
    targets::{List, Target, Targets},
    waits::Waits,
};
use crate::{
    mahjong::{KINDS, Tile},
    question::Progress,
};

/// About a millisecond's work.
const NODES_BETWEEN_CHECKS: u64 = 1024;

pub struct Search<'a> {
    pub graph: Graph,
    pub targets: Targets,
    known: FxHashMap<Key, Id>,
    waits: Waits,
    hand: &'a Holding,
    visited: u64,
    progress: Progress<'a>,
}

impl<'a> Search<'a> {
    pub fn new(hand: &'a Holding, graph: Graph, progress: Progress<'a>) -> Search<'a> {
        Search {
            graph,
            targets: Targets::new(),
            known: FxHashMap::default(),
            waits: Waits::new(),
            hand,
            visited: 0,
            progress,
        }
    }

    /// The node of the hand that a discard leaves, with the kinds that it accepts. `list` has the
    /// targets before the discard, and `missing` counts from the nearest after it.
    pub fn after_discard(
        &mut self,
        spot: &Spot,
        list: &List,
        tile: Tile,
        missing: u8,
        detours: u8,
    ) -> Result<(Id, Kinds), Halt> {
        let spot = spot.discarding(tile);
        let list = self
            .targets
            .push_after::<false>(list, tile, spot.held[tile], missing + detours);
        let found = self.node(&spot, &list, missing, detours);
        self.targets.pop(list);
        found
    }

    /// The node of a hand of 3k+1 tiles, with the kinds that it accepts. `list` has its targets
    /// with up to `missing + detours` tiles missing: no others can be reached.
    pub fn node(
        &mut self,
        spot: &Spot,
        list: &List,
        missing: u8,
        detours: u8,
    ) -> Result<(Id, Kinds), Halt> {
        let (mut accepts, mut needed, mut junk) = (Kinds::NONE, Kinds::NONE, Kinds::ALL);
        for target in self.targets.get(list) {
            accepts |= target.needs.when(target.missing == missing);
            needed |= target.needs;
            junk = junk & target.spares;
        }
        if (missing, detours) == (1, 0) {
            return Ok((self.graph.ready(accepts.copies_in(&spot.wall)), accepts));
        }
        let key = spot.key(needed, junk.when(detours == 0), missing, detours);
        if let Some(&id) = self.known.get(&key) {
            return Ok((id, accepts));
        }
        self.check()?;
        let id = match (missing, detours) {
            (2, 0) => self.one_step_from_ready(spot, list),
            (_, 0) => self.direct(spot, list, missing, accepts)?,
            _ => self.forked(spot, list, missing, detours, accepts)?,
        };
        self.known.insert(key, id);
        Ok((id, accepts))
    }

    /// Without detours, each accepted draw is kept and any tile that a target spares can go.
    fn direct(
        &mut self,
        spot: &Spot,
        list: &List,
        missing: u8,
        accepts: Kinds,
    ) -> Result<Id, Halt> {
        let mut draws = ArrayVec::<Draw, KINDS>::new();
        for tile in accepts.iter().filter(|&tile| spot.wall[tile] > 0) {
            let drawn = spot.drawing(tile);
            let list = self
                .targets
                .push_after::<true>(list, tile, drawn.held[tile], missing - 1);
            let (mut spares, mut junk) = (Kinds::NONE, Kinds::ALL);
            for target in self.targets.get(&list) {
                spares |= target.spares;
                junk = junk & target.spares;
            }
            let mut choices = ArrayVec::<Id, 14>::new();
            // One tile of junk is as good as another.
            for discard in (spares - junk).iter().chain(junk.iter().take(1)) {
                let (next, _) = self.after_discard(&drawn, &list, discard, missing - 1, 0)?;
                if !choices.contains(&next) {
                    choices.push(next);
                }
            }
            self.targets.pop(list);
            draws.push(self.graph.draw(spot.wall[tile], &choices));
        }
        Ok(self.graph.add_direct(missing, &draws))
    }

    /// Most hands are of this sort. The best discard is the one that leaves the widest wait, so
    /// only the widths matter.
    fn one_step_from_ready(&mut self, spot: &Spot, list: &List) -> Id {
        let mut draws = ArrayVec::<Draw, KINDS>::new();
        for (tile, wait) in self.waits.widest(self.targets.get(list), &spot.wall) {
            let (copies, next) = (spot.wall[tile], self.graph.ready(wait.copies));
            match draws.iter_mut().find(|draw| draw.next == next) {
                Some(draw) => draw.copies += copies,
                None => draws.push(Draw {
                    copies,
                    choices: 1,
                    next,
                }),
            }
        }
        self.graph.add_direct(2, &draws)
    }

    /// With detours left, any draw that some target needs may be kept.
    fn forked(
        &mut self,
        spot: &Spot,
        list: &List,
        missing: u8,
        detours: u8,
        accepts: Kinds,
    ) -> Result<Id, Halt> {
        let accepted = accepts.copies_in(&spot.wall);
        let steps_back = is_thin(missing, accepted);
        let further = match steps_back {
            true => {
                let hand = self.hand.instead(spot.held);
                Some(
                    self.targets
                        .push_near(&hand, missing + detours + 1)
                        .ok_or(Halt::TooLarge)?,
                )
            }
            false => None,
        };
        let list = further.as_ref().unwrap_or(list);

        let mut forks = ArrayVec::<Fork, KINDS>::new();
        let mut fork = |graph: &mut Graph, tile, exchanges: &[Exchange]| {
            let first = graph.exchanges.len() as u32;
            graph.exchanges.extend_from_slice(exchanges);
            forks.push(Fork {
                tile,
                copies: spot.wall[tile],
                accepted: accepts.contains(tile),
                exchanges: first..graph.exchanges.len() as u32,
            });
        };
        let mut tiles = Kinds::with_at_least(1, &spot.wall);
        if missing == 1 {
            for tile in (tiles & accepts).iter() {
                fork(
                    &mut self.graph,
                    tile,
                    &[Exchange::new(tile, (WON, Kinds::NONE))],
                );
            }
            tiles = tiles - accepts;
        }
        if (missing, detours, steps_back) == (1, 1, false) {
            for (tile, wait) in self.waits.widest(self.targets.get(list), &spot.wall) {
                if tiles.contains(tile) && wait.copies > accepted {
                    let next = (self.graph.ready(wait.copies), wait.kinds);
                    fork(&mut self.graph, tile, &[Exchange::new(wait.discard, next)]);
                }
            }
        } else {
            // For each draw, the tiles spared by the targets that it brings nearer.
            let mut discards = [Kinds::NONE; KINDS];
            for target in self.targets.get(list) {
                for tile in target.needs.iter() {
                    discards[tile.index()] |= target.spares;
                }
            }
            for tile in tiles
                .iter()
                .filter(|tile| !discards[tile.index()].is_empty())
            {
                let drawn = spot.drawing(tile);
                let limit = missing + detours - u8::from(!steps_back);
                let list = self
                    .targets
                    .push_after::<true>(list, tile, drawn.held[tile], limit);
                let (least, holding) = nearest(self.targets.get(&list));
                let mut exchanges = ArrayVec::<Exchange, 14>::new();
                for discard in discards[tile.index()].iter() {
                    let after = least + u8::from(!holding.contains(discard));
                    if after <= missing || steps_back {
                        let detours = detours - u8::from(after >= missing);
                        let next = self.after_discard(&drawn, &list, discard, after, detours)?;
                        exchanges.push(Exchange::new(discard, next));
                    }
                }
                self.targets.pop(list);
                fork(&mut self.graph, tile, &exchanges);
            }
        }
        if let Some(list) = further {
            self.targets.pop_near(list);
        }
        Ok(self
            .graph
            .add_forked(missing, detours, spot.wall.len(), &forks))
    }

    /// Counts a new node, and now and then looks at the memory and asks whether to go on.
    #[inline]
    fn check(&mut self) -> Result<(), Halt> {
        self.visited += 1;
        if !self.visited.is_multiple_of(NODES_BETWEEN_CHECKS) {
            return Ok(());
        }
        let known = self.known.capacity() * size_of::<(Key, Id)>();
        if self.graph.bytes() + self.targets.bytes() + 2 * known > MOST_BYTES {
            return Err(Halt::TooLarge);
        }
        (self.progress)(self.visited)
            .continue_value()
            .ok_or(Halt::Stopped)
    }
}

fn is_thin(missing: u8, accepted: u8) -> bool {
    missing <= 2 && accepted <= 2
}

/// The fewest tiles missing from any target, and the discards that keep it so.
fn nearest(targets: &[Target]) -> (u8, Kinds) {
    let least = targets
        .iter()
        .fold(u8::MAX, |least, target| least.min(target.missing));
    let spares = targets
        .iter()
        .map(|target| target.spares.when(target.missing == least));
    (least, spares.fold(Kinds::NONE, |all, spares| all | spares))
}
