//! The widest wait that each draw can give, found in one pass over the targets.

use super::targets::Target;
use crate::mahjong::{KINDS, Tile, Tiles, analysis::Kinds};

/// What a hand is ready for after a draw and a discard.
#[derive(Clone, Copy)]
pub struct Wait {
    pub discard: Tile,
    pub kinds: Kinds,
    pub copies: u8,
}

/// Room to add waits up in. Each is one number, so that the greatest is the widest: its copies, then
/// the discard, then its kinds.
pub struct Waits {
    /// By discard, then by draw. All 0 between calls.
    sums: Vec<[u64; KINDS]>,
    widest: [u64; KINDS],
}

const DISCARD: u32 = 40;
const COPIES: u32 = 48;

impl Waits {
    pub fn new() -> Waits {
        Waits {
            sums: vec![[0; KINDS]; KINDS],
            widest: [0; KINDS],
        }
    }

    /// Each kind in the wall that a target with two tiles missing needs, with its widest wait.
    /// Such a target spares one tile: draw either of the two, discard that, and wait on the other.
    #[inline]
    pub fn widest<'a>(
        &'a mut self,
        targets: &[Target],
        wall: &'a Tiles,
    ) -> impl Iterator<Item = (Tile, Wait)> + use<'a> {
        let two_away = || {
            targets
                .iter()
                .filter(|target| target.missing == 2)
                .map(|target| {
                    let needs = target.needs.bits();
                    let discard = target.spares.bits().trailing_zeros() as usize;
                    (
                        discard,
                        needs.trailing_zeros() as usize,
                        needs.ilog2() as usize,
                    )
                })
        };
        self.widest = [0; KINDS];
        let mut draws = Kinds::NONE;
        for (discard, a, b) in two_away() {
            for (draw, wait) in [(a, b), (b, a)] {
                let sum = &mut self.sums[discard][draw];
                let copies = wall.counts()[wait].saturating_sub(u8::from(a == b));
                let is_new = !*sum >> wait & 1;
                *sum += (is_new * u64::from(copies)) << COPIES;
                *sum |= (discard as u64) << DISCARD | 1 << wait;
                self.widest[draw] = self.widest[draw].max(*sum);
                draws |= Kinds(u64::from(wall.counts()[draw] > 0) << draw);
            }
        }
        for (discard, a, b) in two_away() {
            self.sums[discard][a] = 0;
            self.sums[discard][b] = 0;
        }
        draws.iter().map(|tile| {
            let widest = self.widest[tile.index()];
            let wait = Wait {
                discard: Tile::ALL[usize::from((widest >> DISCARD) as u8)],
                kinds: Kinds(widest) & Kinds::ALL,
                copies: (widest >> COPIES) as u8,
            };
            (tile, wait)
        })
    }
}
