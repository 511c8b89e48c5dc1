//! The moves of a hand that has detours left.

use arrayvec::ArrayVec;

use super::{
    graph::{Exchange, Fork, Graph, Id, WON},
    plan::Halt,
    search::Search,
    spot::{Reach, Spot},
    targets::{List, Target},
};
use crate::mahjong::{KINDS, Tile, analysis::Kinds};

/// The forks of one hand, as they are found.
struct Forks<'a> {
    spot: &'a Spot<'a>,
    accepts: Kinds,
    found: ArrayVec<Fork, KINDS>,
}

impl Forks<'_> {
    /// Adds a draw with its discards, each with the node that it leads to and what that accepts.
    fn add(&mut self, graph: &mut Graph, tile: Tile, discards: &[(Tile, Id, Kinds)]) {
        let first = graph.exchanges.len() as u32;
        let exchange = |&(_discard, next, accepts)| Exchange {
            next,
            accepts,
            #[cfg(test)]
            discard: _discard,
        };
        graph.exchanges.extend(discards.iter().map(exchange));
        self.found.push(Fork {
            tile,
            copies: self.spot.wall[tile],
            accepted: self.accepts.contains(tile),
            exchanges: first..graph.exchanges.len() as u32,
        });
    }
}

impl Search<'_, '_> {
    /// Adds the node of a hand with detours left. `is_start` if it is one of those being rated.
    pub fn forked(
        &mut self,
        spot: &Spot,
        list: &List,
        reach: Reach,
        accepts: Kinds,
        is_start: bool,
    ) -> Result<Id, Halt> {
        let accepted = accepts.copies_in(&spot.wall);
        let mut forks = Forks {
            spot,
            accepts,
            found: ArrayVec::new(),
        };
        let mut draws = Kinds::with_at_least(1, &spot.wall);
        if reach.missing == 1 {
            for tile in (draws & accepts).iter() {
                forks.add(&mut self.graph, tile, &[(tile, WON, Kinds::NONE)]);
            }
            draws = draws - accepts;
        }

        if self.steps_back && is_thin(reach.missing, accepted, is_start) {
            let (hand, limit) = (self.hand.instead(spot.held), reach.limit() + 1);
            let further = self.targets.push_near(&hand, limit).ok_or(Halt::TooLarge)?;
            self.try_draws(&mut forks, &further, draws, reach, reach.missing + 1)?;
            self.targets.pop_near(further);
        } else if (reach.missing, reach.detours) == (1, 1) {
            for (tile, wait) in self.waits.widest(self.targets.get(list), &spot.wall) {
                if draws.contains(tile) && wait.copies > accepted {
                    let next = self.graph.ready(wait.copies);
                    forks.add(&mut self.graph, tile, &[(wait.discard, next, wait.kinds)]);
                }
            }
        } else {
            self.try_draws(&mut forks, list, draws, reach, reach.missing)?;
        }
        Ok(self.graph.add_forked(reach, spot.wall.len(), &forks.found))
    }

    /// Searches the exchanges that leave at most `most_missing` tiles missing and bring some target
    /// nearer. To swap one useless tile for another is no better wait.
    fn try_draws(
        &mut self,
        forks: &mut Forks,
        list: &List,
        draws: Kinds,
        reach: Reach,
        most_missing: u8,
    ) -> Result<(), Halt> {
        // For each draw, the tiles spared by the targets that it brings nearer.
        let mut discards = [Kinds::NONE; KINDS];
        for target in self.targets.get(list) {
            target
                .needs
                .iter()
                .for_each(|tile| discards[tile.index()] |= target.spares);
        }
        for tile in draws
            .iter()
            .filter(|tile| !discards[tile.index()].is_empty())
        {
            let drawn = forks.spot.drawing(tile);
            let limit = most_missing + reach.detours - 1;
            let list = self
                .targets
                .push_after::<true>(list, tile, drawn.held[tile], limit);
            let (least, holding) = nearest(self.targets.get(&list));
            let mut found = ArrayVec::<_, 14>::new();
            for discard in discards[tile.index()].iter() {
                let missing = least + u8::from(!holding.contains(discard));
                if missing <= most_missing {
                    let detours = reach.detours - u8::from(missing >= reach.missing);
                    let (next, accepts) =
                        self.after_discard(&drawn, &list, discard, Reach { missing, detours })?;
                    found.push((discard, next, accepts));
                }
            }
            self.targets.pop(list);
            if !found.is_empty() {
                forks.add(&mut self.graph, tile, &found);
            }
        }
        Ok(())
    }
}

/// Whether a hand accepts so few tiles that losing a step may pay. The search for that is many times
/// larger, so the bar is higher for the hands that play only sometimes reaches.
fn is_thin(missing: u8, accepted: u8, is_start: bool) -> bool {
    match is_start {
        true => missing <= 3 && accepted <= 8 * missing,
        false => missing <= 2 && accepted <= 2,
    }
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
