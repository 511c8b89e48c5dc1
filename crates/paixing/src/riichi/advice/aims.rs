//! The yaku that a hand is within reach of, as a rough worth in han for each tile.
//!
//! These only pick the moves that are worth searching, and describe a discard. The points of a
//! hand always come from the scorer.

use std::array;

use super::{held::Held, start::Start};
use crate::{
    mahjong::{Face, KINDS, Tile, analysis::Kinds},
    riichi::masks::{HONOURS, ONES, ORPHANS, SUIT},
};

/// A yaku in reach: the kinds that bear on it, and how near it is, from 0 to 1.
#[derive(Clone, Copy, Default)]
pub struct Aim {
    pub kinds: Kinds,
    pub nearness: f32,
}

impl Aim {
    /// Its nearness if this kind bears on it, and otherwise 0.
    pub fn of(&self, tile: Tile) -> f32 {
        self.nearness * f32::from(self.kinds.contains(tile))
    }
}

pub struct Aims {
    /// All simples, with the kinds that spoil it.
    pub simples: Aim,
    /// A flush, likewise.
    pub flush: Aim,
    /// An outside hand, likewise.
    pub outside: Aim,
    /// The nearest mixed triple run, with the kinds that it needs.
    pub triple_run: Aim,
    /// The nearest pure straight, likewise.
    pub straight: Aim,
    /// Whether the hand is open, and has no triplet that is a yaku.
    pub needs_yaku: bool,
    /// The worth of the first, second, third and fourth copy of each kind.
    worth: [[f32; 4]; KINDS],
}

impl Aims {
    pub fn new(start: &Start) -> Aims {
        let copies = Tile::ALL.map(|tile| start.held(tile) + start.laid[tile.index()]);
        let (held, melded) = (start.hand.concealed(), start.melded.kinds());
        let present = Kinds::with_at_least(1, held).bits() | melded;
        let spoiled_by = |kinds: u64, by_count: &[f32]| {
            let nearness = by_count.get(usize::from(Kinds(kinds).copies_in(held)));
            Aim {
                kinds: Kinds(kinds),
                nearness: nearness.filter(|_| kinds & melded == 0).map_or(0.0, |&n| n),
            }
        };
        let made_of = |kinds: u64| Aim {
            kinds: Kinds(kinds),
            nearness: match (kinds & present).count_ones() {
                ..6 => 0.0,
                count => [0.15, 0.35, 0.6, 1.0][count as usize - 6],
            },
        };
        let nearest = |a: Aim, b: Aim| if b.nearness > a.nearness { b } else { a };
        let suits = [0, 9, 18].map(|shift| SUIT << shift);
        let off_suit = |suit: u64| (ONES * SUIT) ^ suit;
        let flushes =
            suits.map(|suit| spoiled_by(off_suit(suit), &[1.0, 1.0, 0.7, 0.5, 0.3, 0.15]));
        let triple_runs = (0..7).map(|rank| made_of((ONES * 0b111) << rank));
        let triplets = start.melded.triplets | Kinds::with_at_least(3, held).bits();
        let mut aims = Aims {
            simples: spoiled_by(ORPHANS, &[1.0, 1.0, 0.6, 0.3, 0.1]),
            flush: flushes.into_iter().fold(Aim::default(), nearest),
            outside: spoiled_by(ONES * 0b11_1000, &[1.0, 0.6, 0.2]),
            triple_run: triple_runs.fold(Aim::default(), nearest),
            straight: suits.map(made_of).into_iter().fold(Aim::default(), nearest),
            needs_yaku: start.is_open && triplets & start.valued.bits() == 0,
            worth: [[0.0; 4]; KINDS],
        };
        let urgency = if aims.needs_yaku { 2.5 } else { 1.0 };
        aims.worth = Tile::ALL.map(|tile| {
            let spoils =
                aims.simples.of(tile) + 2.0 * aims.flush.of(tile) + 0.3 * aims.outside.of(tile);
            let completes = 2.0 * aims.triple_run.of(tile).max(aims.straight.of(tile));
            let is_new = copies[tile.index()] == start.held(tile);
            let valued = f32::from(start.valued.contains(tile));
            let by_copy = [completes * f32::from(is_new), 0.5 * valued, valued, 0.0];
            let dora = f32::from(start.dora[tile.index()]);
            array::from_fn(|copy| dora + urgency * (by_copy[copy] - spoils))
        });
        aims
    }

    /// The worth of the last copy of a face that is held.
    #[inline]
    pub fn worth(&self, held: &Held, face: Face) -> f32 {
        let copy = usize::from(held.key.copies(face.tile())) - 1;
        self.worth[face.tile().index()][copy & 3] + f32::from(face.is_red())
    }

    /// Whether a closed hand that calls this tile could well have a yaku, and be worth the call.
    #[inline]
    pub fn may_open(&self, start: &Start, held: &Held, tile: Tile) -> bool {
        let kinds = held.with_at_least(1) | Kinds::only(tile);
        let lacks_only_one = |aim: Aim| {
            let spoilers = (kinds & aim.kinds).bits();
            aim.nearness > 0.0
                && !aim.kinds.contains(tile)
                && spoilers & spoilers.wrapping_sub(1) == 0
        };
        let triplets = held.with_at_least(3) | Kinds(1 << tile.index() & HONOURS);
        !(triplets & start.valued).is_empty()
            || lacks_only_one(self.simples) && start.rules.open_tanyao && held.dora >= 2
            || lacks_only_one(self.flush)
    }
}
