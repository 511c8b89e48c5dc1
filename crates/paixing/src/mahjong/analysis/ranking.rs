//! Puts discards in order, and breaks ties as a player would.

use std::cmp::Reverse;

use arrayvec::ArrayVec;

use super::{
    Acceptance, Chances, Holding,
    next_step::{NextStep, Sort},
    special::ORPHANS,
};
use crate::mahjong::{Dora, Position, Suit, Tile, Tiles};

/// Chances that differ by less than this part of their size differ only by rounding.
const ROUNDING: f64 = 1e-12;

/// The default odds make arbitrary choices between discards that accept as many tiles, which can set
/// mirror images apart by about this part of their chances. It is too little to choose a discard on.
const NOISE: f64 = 1e-3;

/// Up to this shanten, next-step acceptance breaks every tie that keeps the shanten. Further out it
/// takes several times as long as all the rest of an analysis, so it breaks only a tie for first.
const NEAR: i8 = 2;

/// A discard with what decides its place, packed so that the least number is the best discard.
///
/// From the highest byte down, it has how many discards have better chances, with the shanten; the
/// tiles not accepted; what the discard gives up; and its place among the discards in tile order.
#[derive(Clone, Copy)]
pub(super) struct Row(u32);

impl Row {
    /// Its place among the discards in tile order.
    pub fn at(self) -> usize {
        self.0.to_be_bytes()[3].into()
    }

    pub fn accepted(self) -> u8 {
        !self.0.to_be_bytes()[1]
    }

    /// Whether both have the same chances, shanten and tiles accepted.
    pub fn ties_with(self, other: Row) -> bool {
        self.0 >> 16 == other.0 >> 16
    }
}

/// Makes the chances of `discards` equal where they differ only by rounding, so that they can tie.
/// If the chances are `noisy`, it overlooks that noise too between otherwise equal discards.
pub(super) fn level(
    ratings: &mut [Option<Chances>],
    discards: &[(Tile, Acceptance)],
    unseen: &Tiles,
    noisy: bool,
) {
    let others = |at: usize| {
        (
            discards[at].1.shanten,
            discards[at].1.kinds.copies_in(unseen),
        )
    };
    let margin = |a, b| {
        if noisy && others(a) == others(b) {
            NOISE
        } else {
            ROUNDING
        }
    };
    // Mostly no two chances are close without being equal, and that is quick to see.
    let rated = || ratings.iter().flatten();
    let is_close = |a: f64, b: f64| a < b && b < a * (1.0 + NOISE);
    if !rated().any(|a| rated().any(|b| is_close(a.win, b.win) || is_close(a.ready, b.ready))) {
        return;
    }
    level_one(ratings, margin, |rated| {
        (&mut rated.win, &mut rated.win_by_draw)
    });
    level_one(ratings, margin, |rated| {
        (&mut rated.ready, &mut rated.ready_by_draw)
    });
}

/// Raises each rating's `figure` to the highest that is within the `margin` between the two.
fn level_one(
    ratings: &mut [Option<Chances>],
    margin: impl Fn(usize, usize) -> f64,
    figure: impl Fn(&mut Chances) -> (&mut f64, &mut Vec<f64>),
) {
    let rated = ratings.iter_mut().enumerate();
    let mut rated: ArrayVec<_, 14> =
        (rated.filter_map(|(at, rating)| Some((at, figure(rating.as_mut()?))))).collect();
    rated.sort_unstable_by_key(|(_, (chance, _))| Reverse(chance.to_bits()));
    for place in 1..rated.len() {
        let (higher, rest) = rated.split_at_mut(place);
        let (at, (chance, by_draw)) = &mut rest[0];
        let mut higher = higher.iter().map(|(other, (higher, _))| (*other, **higher));
        let is_close = |&(other, higher): &_| higher < **chance * (1.0 + margin(*at, other));
        if let Some((_, higher)) = higher.find(is_close) {
            **chance = higher;
            by_draw
                .last_mut()
                .into_iter()
                .for_each(|last| *last = higher);
        }
    }
}

/// The `discards` of the position's hand, best first. `ratings` has their chances, if any. Only
/// the first `ties` groups of equal discards are put in order by next-step acceptance.
pub(super) fn rank(
    position: &Position,
    hand: &Holding,
    dora: &Dora,
    discards: &[(Tile, Acceptance)],
    ratings: &[Option<Chances>],
    ties: usize,
) -> ArrayVec<Row, 14> {
    let chances = |at: usize| ratings.get(at).and_then(Option::as_ref);
    // The bits of chances are in the same order as the chances. An unrated discard comes last.
    let bits = |at| chances(at).map(|chances| [chances.win, chances.ready].map(f64::to_bits));
    let mut keys = [u32::MAX; 16];
    for (at, &(tile, after)) in discards.iter().enumerate() {
        let better = (0..ratings.len()).filter(|&other| bits(other) > bits(at));
        // Of a kind that is held both red and plain, the plain copy goes.
        let is_red = position.reds()[tile] == position.held()[tile];
        let depth = u8::from(tile.suit() != Suit::Honours) + u8::from(!ORPHANS.contains(tile));
        keys[at] = u32::from_be_bytes([
            (better.count() as u8) << 4 | after.shanten as u8,
            !after.kinds.copies_in(position.unseen()),
            (dora[tile] + u8::from(is_red)) << 2 | depth,
            at as u8,
        ]);
    }
    // Counting the keys below each one sorts them without a branch that could be mispredicted.
    let mut rows = ArrayVec::from([Row(0); 14]);
    for &key in &keys[..discards.len()] {
        let place: u32 = keys.iter().map(|&other| u32::from(other < key)).sum();
        rows[place as usize] = Row(key);
    }
    rows.truncate(discards.len());

    let shanten = (discards.iter()).fold(i8::MAX, |least, (_, after)| least.min(after.shanten));
    let groups = rows.chunk_by_mut(|a, b| a.ties_with(*b));
    for tie in groups.take(if shanten <= NEAR { ties } else { 1 }) {
        // A ready hand has no next step, and a chance of winning has weighed every step already.
        let has_next_step = shanten > 0 && discards[tie[0].at()].1.shanten == shanten;
        let is_weighed = chances(tie[0].at()).is_some_and(|chances| chances.win > 0.0);
        if tie.len() > 1 && has_next_step && !is_weighed {
            break_by_next_step(tie, hand, discards, position.unseen());
        }
    }
    rows
}

/// Works out the next-step acceptance once for each sort of discard, if there is more than one sort.
fn break_by_next_step(
    tie: &mut [Row],
    hand: &Holding,
    discards: &[(Tile, Acceptance)],
    unseen: &Tiles,
) {
    let shanten = discards[tie[0].at()].1.shanten;
    let sort = |row: &Row| Sort::of(discards[row.at()].0, hand, shanten, unseen);
    let sorts: ArrayVec<Sort, 14> = tie.iter().map(sort).collect();
    if sorts.iter().all(|&sort| sort == sorts[0]) {
        return;
    }
    let mut next_step = NextStep::new(hand, shanten, discards, unseen);
    let mut widths = [0; 14];
    for (row, sort) in tie.iter().zip(&sorts) {
        let (tile, after) = discards[row.at()];
        widths[row.at()] = match tie.iter().zip(&sorts).find(|(_, other)| *other == sort) {
            Some((first, _)) if first.at() != row.at() => widths[first.at()],
            _ => next_step.after(tile, after.kinds),
        };
    }
    tie.sort_unstable_by_key(|row| (Reverse(widths[row.at()]), row.0));
}
