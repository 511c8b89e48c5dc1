//! Slow, plain solvers that follow the definitions.

use std::collections::HashMap;

use paixing::mahjong::{Position, Tile, Tiles, analysis::Holding};

/// The shanten of `held` for sets and a pair, with at most `most` copies of each kind in a target.
pub fn regular_shanten(held: &Tiles, sets: usize, most: &Tiles) -> i8 {
    // By sets begun, pairs, and runs begun one and two kinds ago: the fewest tiles missing.
    let mut states = HashMap::from([((0, 0, 0, 0), 0)]);
    for tile in Tile::ALL {
        let mut next = HashMap::new();
        for ((begun, pairs, last, before), missing) in states {
            for runs in 0..=if tile.starts_run() { 4 } else { 0 } {
                for (triplet, pair) in [(0, 0), (1, 0), (0, 1)] {
                    let used: u8 = runs + last + before + 3 * triplet + 2 * pair;
                    let state = (begun + runs + triplet, pairs + pair, runs, last);
                    if used <= most[tile] && usize::from(state.0) <= sets && state.1 <= 1 {
                        let least = next.entry(state).or_insert(u8::MAX);
                        *least = (missing + used.saturating_sub(held[tile])).min(*least);
                    }
                }
            }
        }
        states = next;
    }
    states[&(sets as u8, 1, 0, 0)] as i8 - 1
}

/// The chance of a win under the best play, over every order of the whole wall. The player sees
/// each tile drawn, so with detours this can only beat a play that is settled beforehand.
#[derive(Default)]
pub struct BestPlay(HashMap<(Tiles, Tiles, u32, u32), f64>);

impl BestPlay {
    pub fn win(&mut self, position: &Position, draws: u32, detours: u32) -> f64 {
        let key = (*position.held(), *position.unseen(), draws, detours);
        let shanten = |position: &Position| Holding::of(position).unwrap().shanten();
        let before = shanten(position);
        if draws as i8 <= before {
            return 0.0;
        }
        if let Some(&known) = self.0.get(&key) {
            return known;
        }
        let mut sum = 0.0;
        for (tile, copies) in position.unseen().kinds() {
            let drawn = position
                .holding(&Tiles::from_tiles([tile]).unwrap())
                .unwrap();
            let lowered = shanten(&drawn) < before;
            let mut best: f64 = if shanten(&drawn) == -1 { 1.0 } else { 0.0 };
            for (discard, _) in drawn.held().kinds() {
                let after = drawn.discarding(discard).unwrap();
                let free = if lowered {
                    shanten(&after) < before
                } else {
                    discard == tile
                };
                if best < 1.0 && (free || detours > 0) {
                    best = best.max(self.win(&after, draws - 1, detours - u32::from(!free)));
                }
            }
            sum += f64::from(copies) * best;
        }
        let win = sum / position.unseen().len() as f64;
        self.0.insert(key, win);
        win
    }
}
