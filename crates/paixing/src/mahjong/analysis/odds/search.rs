//! Builds the graph, depth first. Each step lowers the shanten or uses a detour, so it is shallow.

use arrayvec::ArrayVec;
use rustc_hash::FxHashMap;

use super::{
    graph::{Draw, Graph, Id},
    memory,
    pace::Pace,
    plan::Halt,
    spot::{Key, Reach, Spot},
    targets::{List, Targets},
    waits::Waits,
};
use crate::mahjong::{
    KINDS, Tile,
    analysis::{Holding, Kinds},
};

pub struct Search<'a, 'p> {
    pub hand: &'a Holding,
    pub graph: Graph,
    pub targets: Targets,
    pub waits: Waits,
    /// Whether a detour may lose a step.
    pub steps_back: bool,
    known: FxHashMap<Key, Id>,
    pace: &'a mut Pace<'p>,
}

impl<'a, 'p> Search<'a, 'p> {
    pub fn new(hand: &'a Holding, graph: Graph, steps_back: bool, pace: &'a mut Pace<'p>) -> Self {
        Search {
            hand,
            graph,
            targets: Targets::new(),
            waits: Waits::new(),
            steps_back,
            known: FxHashMap::default(),
            pace,
        }
    }

    /// The node of a hand to be rated: that at `spot`, or what a discard leaves of it.
    pub fn start(
        &mut self,
        spot: &Spot,
        list: &List,
        discard: Option<Tile>,
        reach: Reach,
    ) -> Result<Id, Halt> {
        let spot = discard.map_or(*spot, |tile| spot.discarding(tile));
        let list = match discard {
            Some(tile) => {
                self.targets
                    .push_after::<false>(list, tile, spot.held[tile], reach.limit())
            }
            None => self.targets.push_within(list, reach.limit()),
        };
        let id = self.add(&spot, &list, reach, true);
        self.targets.pop(list);
        id
    }

    /// The node of the hand that a discard leaves, and the kinds that it accepts. `list` has the
    /// targets before the discard, and `reach` is that after it.
    #[inline]
    pub fn after_discard(
        &mut self,
        spot: &Spot,
        list: &List,
        tile: Tile,
        reach: Reach,
    ) -> Result<(Id, Kinds), Halt> {
        // The node is usually known, so its key is found without making its list.
        let (mut accepts, mut needed, mut used, mut only_pairs) =
            (Kinds::NONE, Kinds::NONE, Kinds::NONE, true);
        for target in self.targets.get(list) {
            let loses = !target.spares.contains(tile);
            let (missing, needs) = (
                target.missing + u8::from(loses),
                target.needs | Kinds::only(tile).when(loses),
            );
            let in_reach = missing <= reach.limit();
            accepts |= needs.when(missing == reach.missing);
            needed |= needs.when(in_reach);
            used |= (Kinds::ALL - target.spares).when(in_reach);
            only_pairs &= target.is_pairs | !in_reach;
        }
        let is_single = |kind| spot.held[kind] - u8::from(kind == tile) == 1;
        let key = match (reach.missing, reach.detours) {
            (1, 0) => return Ok((self.graph.ready(accepts.copies_in(&spot.wall)), accepts)),
            (_, 0) if only_pairs && needed.iter().all(is_single) => {
                spot.key_for_pairs(needed, reach.missing)
            }
            (_, 0) => spot.key_without_detours(tile, needed, Kinds::ALL - used, reach.missing),
            (_, detours) => spot.key_with_detours(tile, needed, detours),
        };
        if let Some(&id) = self.known.get(&key) {
            return Ok((id, accepts));
        }

        if self.pace.visit()? {
            memory::check(self.bytes())?;
        }
        let spot = spot.discarding(tile);
        let list = self
            .targets
            .push_after::<false>(list, tile, spot.held[tile], reach.limit());
        let id = self.add(&spot, &list, reach, false)?;
        self.targets.pop(list);
        self.known.insert(key, id);
        Ok((id, accepts))
    }

    /// Adds the node of a hand of 3k+1 tiles. `list` has just the targets within its reach.
    fn add(&mut self, spot: &Spot, list: &List, reach: Reach, is_start: bool) -> Result<Id, Halt> {
        let accepts = || self.targets.accepts(list, reach.missing);
        match (reach.missing, reach.detours) {
            (1, 0) => Ok(self.graph.ready(accepts().copies_in(&spot.wall))),
            (2, 0) => Ok(self.one_step_from_ready(spot, list)),
            (missing, 0) => self.direct(spot, list, missing, accepts()),
            _ => self.forked(spot, list, reach, accepts(), is_start),
        }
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
                let (next, _) = self.after_discard(
                    &drawn,
                    &list,
                    discard,
                    Reach {
                        missing: missing - 1,
                        detours: 0,
                    },
                )?;
                if !choices.contains(&next) {
                    choices.push(next);
                }
            }
            self.targets.pop(list);
            draws.push(self.graph.draw(spot.wall[tile], &choices));
        }
        Ok(self.graph.direct(missing, &mut draws))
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
        self.graph.direct(2, &mut draws)
    }

    /// Frees all else.
    pub fn into_graph(self) -> Graph {
        self.graph
    }

    pub fn bytes(&self) -> f64 {
        (self.graph.bytes() + self.targets.bytes() + memory::table_bytes(&self.known)) as f64
    }
}
