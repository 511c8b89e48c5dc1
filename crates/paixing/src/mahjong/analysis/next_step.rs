//! Next-step acceptance: how wide a hand will be once it has drawn a tile that it accepts.

use std::cmp::Reverse;

use arrayvec::ArrayVec;

use super::{Acceptance, Holding, Kinds, outline::Outline};
use crate::mahjong::{KINDS, Tile, Tiles};

/// Discards of one sort that keep the shanten have the same next-step acceptance.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Sort {
    /// A kind that no nearest winning hand has in a run, such as an honour. One is as good as another
    /// with as many copies held, melded and unseen.
    Runless([u8; 3]),
    Other(Tile),
}

impl Sort {
    pub fn of(tile: Tile, hand: &Holding, shanten: i8, unseen: &Tiles) -> Sort {
        let orphans = (hand.special).map(|special| special.thirteen_orphans().shanten);
        if (orphans == Some(shanten) && !tile.is_orphan())
            || hand.regular.could_run(tile, &hand.held, shanten as u8 + 1)
        {
            return Sort::Other(tile);
        }
        Sort::Runless([hand.held[tile], hand.melded[tile], unseen[tile]])
    }
}

/// Weighs the discards that keep the shanten of a hand that is not yet ready.
pub(super) struct NextStep<'a> {
    hand: &'a Holding,
    unseen: &'a Tiles,
    /// Those discards with the kinds that each leaves accepted and their copies, widest first.
    keeping: ArrayVec<(Tile, Kinds, u8), 14>,
    shanten: i8,
    /// For each draw, the two discards that were first tried with it, and the tiles then accepted.
    /// Two tied discards are often each other's best sequel, and then leave the same hand.
    tried: [(Kinds, u8); KINDS],
}

impl<'a> NextStep<'a> {
    pub fn new(
        hand: &'a Holding,
        shanten: i8,
        discards: &[(Tile, Acceptance)],
        unseen: &'a Tiles,
    ) -> Self {
        let keeping = (discards.iter()).filter(|(_, after)| after.shanten == shanten);
        let mut keeping: ArrayVec<_, 14> = keeping
            .map(|&(tile, after)| (tile, after.kinds, after.kinds.copies_in(unseen)))
            .collect();
        keeping.sort_unstable_by_key(|&(_, _, copies)| Reverse(copies));
        NextStep {
            hand,
            unseen,
            keeping,
            shanten,
            tried: [(Kinds::NONE, 0); KINDS],
        }
    }

    /// For each unseen tile that the hand `accepts` after this discard, the most tiles that it can
    /// accept after drawing that and discarding again, all added up.
    pub fn after(&mut self, discard: Tile, accepts: Kinds) -> u32 {
        let held = self.hand.held.without(discard).expect("a discard is held");
        let left = (self.hand.outline()).without(discard, self.hand.held[discard]);
        // A form that is not among the nearest now cannot be so after an accepted draw.
        let left = left.with_forms_at(self.shanten);
        let mut sum = 0;
        for draw in (accepts & Kinds::with_at_least(1, self.unseen)).iter() {
            let drawn = left.with(draw, held[draw]);
            let widest = self.widest(&held, discard, accepts, draw, drawn);
            sum += u32::from(self.unseen[draw]) * u32::from(widest);
        }
        sum
    }

    /// The most tiles that a hand can accept after drawing one that it `accepts` and discarding
    /// again. It is `held` after the `first` discard, and `drawn` after the draw.
    ///
    /// A winning hand that is then among the nearest is so now, and spares the second discard. So
    /// that discard keeps the shanten now too, and what it leaves accepted now is an upper bound,
    /// which rules out most discards without trying them.
    #[inline(always)]
    fn widest(
        &mut self,
        held: &Tiles,
        first: Tile,
        accepts: Kinds,
        draw: Tile,
        drawn: Outline,
    ) -> u8 {
        let copies = |kinds: Kinds| kinds.copies_in(self.unseen) - u8::from(kinds.contains(draw));
        let (mut needed, mut widest) = (None, 0);
        for &(second, accepts_now, copies_now) in &self.keeping {
            if copies_now <= widest {
                break;
            }
            // The tighter bound costs an acceptance, so it is found only when the looser one fails.
            // It leaves out the melds, which can hide the nearest winning hands.
            let mut tighter = || *needed.get_or_insert_with(|| drawn.acceptance().kinds);
            let has_melds = self.hand.has_melds;
            if !(accepts_now.contains(draw) && held[second] > 0)
                || copies(accepts_now & accepts) <= widest
                || (widest > 0 && !has_melds && copies(accepts_now & tighter()) <= widest)
            {
                continue;
            }
            let (both, tried) = (
                Kinds::only(first) | Kinds::only(second),
                &mut self.tried[draw.index()],
            );
            if tried.0 == both {
                widest = widest.max(tried.1);
                continue;
            }
            let after = if has_melds {
                self.hand
                    .instead(*held)
                    .with(draw)
                    .without(second)
                    .acceptance()
            } else {
                let copies = held[second] + u8::from(second == draw);
                drawn.without(second, copies).acceptance()
            };
            let width = copies(after.kinds) * u8::from(after.shanten < self.shanten);
            if widest == 0 {
                *tried = (both, width);
            }
            widest = widest.max(width);
        }
        widest
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng, seq::SliceRandom};
    use rand_pcg::Pcg64;

    use super::*;
    use crate::mahjong::Position;

    /// Tries every accepted draw with every discard.
    fn in_full(position: &Position, now: Acceptance) -> u32 {
        let widest = |tile| {
            let drawn = position.holding(&Tiles::EMPTY.with(tile).unwrap()).unwrap();
            let discards = Holding::of(&drawn).unwrap().discards().into_iter();
            let nearer = discards.filter(|(_, after)| after.shanten < now.shanten);
            nearer
                .map(|(_, after)| after.kinds.copies_in(drawn.unseen()))
                .max()
        };
        let draws = position
            .unseen()
            .iter()
            .filter(|&tile| now.kinds.contains(tile));
        draws.filter_map(widest).map(u32::from).sum()
    }

    /// Few tiles are unseen, so that the bounds are often tight, and the melds are in the way.
    #[test]
    fn the_bounds_rule_out_no_widest_discard() {
        let rng = &mut Pcg64::seed_from_u64(2019);
        let melds = ["", "[333m]", "[3333m]", "[2222m] [5555m]", "[4444m] [777m]"];
        for melds in melds.iter().cycle().take(1000) {
            let melded = Position::default().with_hand(&format!("7z {melds}").parse().unwrap());
            let position = melded.unwrap();
            let is_near = |tile: &Tile| tile.index() < 12 || tile.index() > 31;
            let mut tiles = Vec::from_iter(position.unseen().iter().filter(is_near));
            tiles.shuffle(rng);
            let (held, rest) = tiles.split_at(7);
            let [held, seen] = [held, &rest[..rng.random_range(0..rest.len())]]
                .map(|tiles| Tiles::from_tiles(tiles.iter().copied()).unwrap());
            let position = position.holding(&held).unwrap().seeing(&seen).unwrap();
            let hand = Holding::of(&position).unwrap();
            let (shanten, discards) = (hand.shanten(), hand.discards());
            let mut next_step = NextStep::new(&hand, shanten, &discards, position.unseen());
            for &(tile, after) in &discards {
                if after.shanten == shanten && shanten > 0 {
                    let expected = in_full(&position.discarding(tile).unwrap(), after);
                    assert_eq!(
                        next_step.after(tile, after.kinds),
                        expected,
                        "{position:?} less {tile}"
                    );
                }
            }
        }
    }
}
