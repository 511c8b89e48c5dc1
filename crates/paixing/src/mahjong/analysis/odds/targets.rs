//! The winning hands near a hand, and how a draw or a discard moves it among them.
//!
//! Once they are listed, the search needs no shanten tables: a hand's shanten and acceptance are
//! those of the nearest targets in its list.

use std::{array, ops::Range};

use super::super::{
    Holding, Kinds,
    layout::{GOALS, is_part},
    shapes::{self, Shape},
    special::{ORPHANS, Special},
};
use crate::mahjong::{Tile, Tiles};

/// A winning hand: for each suit, the copies of each number in three bits.
#[derive(Clone, Copy, Default)]
struct Counts([u32; 4]);

impl Counts {
    #[inline]
    fn of(&self, tile: Tile) -> u8 {
        (self.0[tile.index() / 9 % 4] >> (tile.index() % 9 * 3) & 7) as u8
    }

    fn with(mut self, tile: Tile, copies: u32) -> Counts {
        self.0[tile.index() / 9] += copies << (tile.index() % 9 * 3);
        self
    }
}

/// A winning hand, as seen from the hand that is held.
#[derive(Clone, Copy, Default)]
pub struct Target {
    /// The kinds that it has more of than are held.
    pub needs: Kinds,
    /// The kinds that it has fewer of.
    pub spares: Kinds,
    /// How many of its tiles are not held.
    pub missing: u8,
    /// Where its counts are.
    id: u32,
}

/// Where in the stack a list of targets is.
pub type List = Range<usize>;

/// A stack of lists, one for each hand on the way to the one being searched.
pub struct Targets {
    counts: Vec<Counts>,
    stack: Vec<Target>,
}

/// More targets than this would never fit in memory with the hands on the way to them.
const MOST_TARGETS: usize = 1 << 21;

impl Targets {
    pub fn new() -> Targets {
        Targets {
            counts: Vec::with_capacity(64),
            stack: Vec::with_capacity(256),
        }
    }

    pub fn bytes(&self) -> usize {
        super::bytes(&self.counts) + super::bytes(&self.stack)
    }

    #[inline]
    pub fn get(&self, list: &List) -> &[Target] {
        &self.stack[list.clone()]
    }

    /// Drops the top list.
    #[inline]
    pub fn pop(&mut self, list: List) {
        self.stack.truncate(list.start);
    }

    /// Drops the top list, which `push_near` made, and the winning hands that it found.
    pub fn pop_near(&mut self, list: List) {
        self.counts.truncate(self.counts.len() - list.len());
        self.pop(list);
    }

    /// Lists the targets that have at most `limit` tiles missing once a tile is drawn or discarded,
    /// which leaves `held` copies of it in the hand.
    #[inline]
    pub fn push_after<const DRAWN: bool>(
        &mut self,
        list: &List,
        tile: Tile,
        held: u8,
        limit: u8,
    ) -> List {
        let start = self.stack.len();
        self.stack.extend_from_within(list.clone());
        let copy = &mut self.stack[start..];
        let mut kept = 0;
        for at in 0..copy.len() {
            let mut target = copy[at];
            match DRAWN {
                true => target.missing -= u8::from(target.needs.contains(tile)),
                false => target.missing += u8::from(!target.spares.contains(tile)),
            }
            copy[kept] = target;
            kept += usize::from(target.missing <= limit);
        }
        let kind = Kinds::only(tile);
        for target in &mut copy[..kept] {
            let wanted = self.counts[target.id as usize].of(tile);
            target.needs = (target.needs - kind) | kind.when(wanted > held);
            target.spares = (target.spares - kind) | kind.when(wanted < held);
        }
        self.stack.truncate(start + kept);
        start..start + kept
    }

    /// Lists every winning hand that has at most `limit` tiles missing from `hand`, a few of them
    /// twice. `None` if they are too many.
    pub fn push_near(&mut self, hand: &Holding, limit: u8) -> Option<List> {
        let start = self.stack.len();
        let parts = Parts::near(hand, limit);
        let goal = hand.regular.goal;
        self.push_regular(&parts, 0, goal, limit, Counts::default(), Target::default())?;
        if let Some(special) = hand.special {
            if special.seven_pairs(hand.game()).shanten < limit as i8 {
                let Special { held, paired, .. } = special;
                let by_cost = [paired, held - paired, hand.game() - held];
                let kinds: Vec<Tile> = by_cost.into_iter().flat_map(Kinds::iter).collect();
                self.push_pairs(&hand.held, &kinds, 7, limit, Counts::default())?;
            }
            if special.thirteen_orphans().shanten < limit as i8 {
                let each = ORPHANS
                    .iter()
                    .fold(Counts::default(), |counts, tile| counts.with(tile, 1));
                for pair in ORPHANS.iter() {
                    self.push_if_near(&hand.held, each.with(pair, 1), ORPHANS, limit)?;
                }
            }
        }
        Some(start..self.stack.len())
    }

    /// Completes a target with a shape from each suit from this one on.
    fn push_regular(
        &mut self,
        parts: &Parts,
        suit: usize,
        goal: usize,
        limit: u8,
        mut counts: Counts,
        so_far: Target,
    ) -> Option<()> {
        for part in (0..GOALS).filter(|&part| is_part(part, goal)) {
            let later = parts.least_from[suit + 1][goal - part];
            for &(shape, spares) in parts.of(suit, part) {
                let missing = so_far.missing + shape.missing;
                if missing + later > limit {
                    break;
                }
                counts.0[suit] = shape.counts;
                let target = Target {
                    needs: so_far.needs | shape.needs,
                    spares: so_far.spares | spares,
                    missing,
                    id: 0,
                };
                match suit {
                    3 => self.push(counts, target)?,
                    _ => self.push_regular(parts, suit + 1, goal - part, limit, counts, target)?,
                }
            }
        }
        Some(())
    }

    /// Completes seven pairs from `kinds`, which are in order of the copies that they lack.
    fn push_pairs(
        &mut self,
        held: &Tiles,
        kinds: &[Tile],
        pairs: usize,
        limit: u8,
        counts: Counts,
    ) -> Option<()> {
        let lacks = |&tile: &Tile| 2u8.saturating_sub(held[tile]);
        if pairs == 0 {
            return self.push_if_near(held, counts, Kinds::ALL, u8::MAX);
        }
        for (at, cheapest) in kinds.windows(pairs).enumerate() {
            if cheapest.iter().map(lacks).sum::<u8>() > limit {
                break;
            }
            let tile = kinds[at];
            self.push_pairs(
                held,
                &kinds[at + 1..],
                pairs - 1,
                limit - lacks(&tile),
                counts.with(tile, 2),
            )?;
        }
        Some(())
    }

    /// Adds a target made only of `kinds`, unless more than `limit` tiles are missing.
    fn push_if_near(
        &mut self,
        held: &Tiles,
        counts: Counts,
        kinds: Kinds,
        limit: u8,
    ) -> Option<()> {
        let mut target = Target {
            spares: Kinds::with_at_least(1, held) - kinds,
            ..Target::default()
        };
        for tile in kinds.iter() {
            target.missing += counts.of(tile).saturating_sub(held[tile]);
            target.needs |= Kinds::only(tile).when(counts.of(tile) > held[tile]);
            target.spares |= Kinds::only(tile).when(counts.of(tile) < held[tile]);
        }
        if target.missing <= limit {
            self.push(counts, target)?;
        }
        Some(())
    }

    #[inline]
    fn push(&mut self, counts: Counts, target: Target) -> Option<()> {
        self.stack.push(Target {
            id: self.counts.len() as u32,
            ..target
        });
        self.counts.push(counts);
        (self.counts.len() < MOST_TARGETS).then_some(())
    }
}

/// The shapes that each suit can give to a nearby regular hand.
struct Parts {
    /// Each shape with the held kinds that it has fewer of.
    shapes: Vec<(Shape, Kinds)>,
    /// Where the shapes for a suit and a goal are, nearest first.
    places: [[Range<u32>; GOALS]; 4],
    /// The fewest tiles missing if the suits from this one on are to meet a goal.
    least_from: [[u8; GOALS]; 5],
}

impl Parts {
    fn near(hand: &Holding, limit: u8) -> Parts {
        const TOO_FAR: u8 = 100;
        let mut parts = Parts {
            shapes: Vec::with_capacity(32),
            places: Default::default(),
            least_from: [[TOO_FAR; GOALS]; 5],
        };
        let held = Kinds::with_at_least(1, &hand.held);
        shapes::near(hand, limit, |suit, goal, shape| {
            let mut spares = Kinds::NONE;
            for tile in (held & Kinds(0x1FF << (9 * suit))).iter() {
                let used = shape.counts >> (3 * (tile.index() - 9 * suit)) & 7;
                spares |= Kinds::only(tile).when((used as u8) < hand.held[tile]);
            }
            let (place, at) = (&mut parts.places[suit][goal], parts.shapes.len() as u32);
            *place = if place.end == 0 { at } else { place.start }..at + 1;
            parts.shapes.push((shape, spares));
        });

        parts.least_from[4] = array::from_fn(|goal| if goal == 0 { 0 } else { TOO_FAR });
        for suit in (0..4).rev() {
            for (part, place) in parts.places[suit]
                .iter()
                .enumerate()
                .filter(|(_, place)| place.end > 0)
            {
                let shapes = &mut parts.shapes[place.start as usize..place.end as usize];
                shapes.sort_unstable_by_key(|(shape, _)| shape.missing);
                for goal in (0..GOALS).filter(|&goal| is_part(part, goal)) {
                    let missing = shapes[0].0.missing + parts.least_from[suit + 1][goal - part];
                    parts.least_from[suit][goal] = parts.least_from[suit][goal].min(missing);
                }
            }
        }
        parts
    }

    #[inline]
    fn of(&self, suit: usize, goal: usize) -> &[(Shape, Kinds)] {
        let place = &self.places[suit][goal];
        &self.shapes[place.start as usize..place.end as usize]
    }
}
