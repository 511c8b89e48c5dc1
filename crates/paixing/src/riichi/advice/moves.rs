//! Picks the draws, calls and discards that are worth searching from a hand.
//!
//! Leaving a move out can only lower a value: the figures are still those of a way of playing.

use arrayvec::ArrayVec;

use super::{aims::Aims, course::Course, held::Held, start::Start, tuning::Tuning};
use crate::{
    mahjong::{
        Face, KINDS, Players, Suit, Tile,
        analysis::{Acceptance, Kinds},
    },
    riichi::neighbours::runs_with,
};

/// How many discards are searched after a draw that leaves 1-shanten and 2-shanten.
const BREADTH: [usize; 2] = [3, 2];
/// A wait this wide seldom gains by a change.
pub const WIDE_WAIT: u8 = 6;
/// A han makes a hand look wider by this share.
const WIDTH_PER_HAN: f32 = 0.45;

pub struct Moves<'a> {
    pub start: &'a Start,
    pub course: &'a Course,
    pub aims: &'a Aims,
    pub tuning: &'a Tuning<'a>,
}

impl Moves<'_> {
    /// The discards to search from a hand that a draw has brought to `shanten`. Unless the
    /// search is broad, that is only one.
    pub fn after_step(&self, full: &Held, shanten: i8, detours: u8, is_broad: bool) -> Kinds {
        let spares = full.spares(shanten);
        if shanten == 0 && is_broad || spares.bits().is_power_of_two() {
            return spares;
        }
        // No nearest winning hand has a lone tile that is not accepted, so losing it costs nothing.
        let mut junk = spares - full.with_at_least(2) - full.neighbours();
        if !junk.is_empty() {
            junk = junk - full.acceptance().kinds;
        }
        let may_go = |&tile: &Tile| detours == 0 || self.start.dora[tile.index()] == 0;
        if let junk @ Kinds(1..) = junk.iter().filter(may_go).collect() {
            return best(1, junk, |tile| Some(self.merit(full, tile, 10.0, 0.0)));
        }
        let breadth = match shanten {
            1 | 2 if is_broad => BREADTH[shanten as usize - 1],
            _ => 1,
        };
        if spares.len() <= breadth {
            return spares;
        }
        best(breadth, spares, |tile| {
            let width = self.width(full, full.acceptance_without(tile));
            Some(self.merit(full, tile, width, 0.0))
        })
    }

    /// Each draw that is not accepted but may improve a hand, with the discards that then keep its
    /// shanten. The hand that is held now also tries changes that look no better.
    pub fn detours(
        &self,
        held: &Held,
        now: Acceptance,
        is_first: bool,
        is_thorough: bool,
    ) -> ArrayVec<(Face, u8, Kinds), { KINDS + 3 }> {
        let (shanten, kinds) = (now.shanten, held.with_at_least(1));
        let spares = held.spares(shanten);
        // By the kind drawn, the tiles in use that it can stand in for.
        let mut replaces = [Kinds::NONE; KINDS];
        let mut draws = Kinds::NONE;
        for tile in (kinds - spares).iter() {
            let others = held.acceptance_without(tile).kinds - now.kinds - Kinds::only(tile);
            others
                .iter()
                .for_each(|draw| replaces[draw.index()] |= Kinds::only(tile));
            draws |= others;
        }
        let near = held.neighbours() | kinds;
        if !spares.is_empty() {
            let builds_on_singles = !(now.kinds & (kinds - held.with_at_least(2))).is_empty();
            draws |= near | self.start.holding.game().when(builds_on_singles);
        }
        let plain_fives = kinds
            .iter()
            .filter(|&tile| tile.is_five() && !held.plainest(tile).is_red());
        let plain_fives = Kinds::from_iter(plain_fives);

        let (mut detours, width) = (ArrayVec::new(), self.width(held, now));
        for draw in ((draws | plain_fives) - now.kinds)
            .iter()
            .filter(|draw| held.left[draw.index()] > 0)
        {
            let widens =
                !spares.is_empty() && !(held.acceptance_with(draw).kinds - now.kinds).is_empty();
            let discards = replaces[draw.index()] | (spares - Kinds::only(draw)).when(widens);
            let is_lenient = is_first
                && shanten == 0
                && near.contains(draw)
                && (is_thorough || held.width(now.kinds) < WIDE_WAIT);
            // A slight improvement is not worth a search of its own far into the play.
            let (least, breadth) = match (is_first, shanten) {
                _ if is_lenient => (0.6, 2),
                _ if is_thorough => (1.02, 2),
                (true, ..=1) => (1.02, 2),
                (true, _) => (1.1, 1),
                (false, _) => (1.2, 1),
            };
            for (face, copies) in held.faces_left(self.start, draw) {
                let mut chosen =
                    Kinds::only(draw).when(face.is_red() && plain_fives.contains(draw));
                if !discards.is_empty() {
                    let full = held.draw(self.start, face);
                    let gain = self.aims.worth(&full, face);
                    chosen |= best(breadth, discards, |tile| {
                        let after = full.acceptance_without(tile);
                        let is_new =
                            !spares.contains(tile) || !(after.kinds - now.kinds).is_empty();
                        let merit = self.merit(&full, tile, self.width(&full, after), gain);
                        (is_new && merit > least * width).then_some(merit)
                    });
                }
                if !chosen.is_empty() {
                    detours.push((face, copies, chosen));
                }
            }
        }
        detours
    }

    /// How many unseen tiles are accepted. Those of a wait count as often as they win.
    #[inline]
    fn width(&self, held: &Held, accepted: Acceptance) -> f32 {
        if accepted.shanten > 0 {
            return held.width(accepted.kinds).into();
        }
        let can_ron = f32::from((accepted.kinds & held.thrown).is_empty());
        let chances = |tile: Tile| 1.0 + can_ron * self.course.ron[1][tile.index()];
        (accepted.kinds.iter())
            .map(|tile| f32::from(held.left[tile.index()]) * chances(tile))
            .sum()
    }

    /// How good it looks to discard `tile` and be left with this `width`, after a draw that is worth
    /// `gain` han. Of equals, the tile that could join the fewest runs goes first.
    #[inline]
    fn merit(&self, full: &Held, tile: Tile, width: f32, gain: f32) -> f32 {
        let han = gain - self.aims.worth(full, full.plainest(tile));
        let runs = match tile.suit() {
            Suit::Honours => 0,
            _ => tile.number().min(10 - tile.number()).min(3),
        };
        let safety = self.course.relief[tile.index()] / 4000.0 - 0.003 * f32::from(runs);
        width * (1.0 + WIDTH_PER_HAN * han + safety).max(0.1)
    }

    /// How often an accepted tile can be called, for each time that it is drawn.
    #[inline]
    pub fn call_rate(&self, held: &Held, tile: Tile, shanten: i8) -> f32 {
        let discarded = self.course.ron[0][tile.index()];
        if held.gains_by_melding([tile; 2], shanten) {
            return self.tuning.pon * discarded;
        }
        let can_chi = self.start.rules.players == Players::Four
            && runs_with(tile).any(|others| held.gains_by_melding(others, shanten));
        f32::from(can_chi) * self.tuning.chi * discarded
    }
}

/// The `count` kinds with the highest merit, of those that have one.
#[inline]
fn best(count: usize, kinds: Kinds, merit: impl Fn(Tile) -> Option<f32>) -> Kinds {
    let mut ranked = ArrayVec::<(f32, Tile), 14>::new();
    for tile in kinds.iter() {
        if let Some(merit) = merit(tile) {
            let place = ranked.iter().take_while(|other| other.0 >= merit).count();
            ranked.insert(place, (merit, tile));
        }
    }
    ranked.iter().take(count).map(|&(_, tile)| tile).collect()
}
