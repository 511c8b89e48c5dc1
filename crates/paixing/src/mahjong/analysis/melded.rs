//! Shanten where the tables do not serve: they let a winning hand use all four copies of a kind,
//! but a meld takes some out of the game. The fit of a suit is then worked out rank by rank.

use std::array;

use super::{
    Acceptance, Kinds,
    layout::{Fit, GOALS, Group, goal, join, joined_at, size},
    regular::{Class, Regular, others},
};
use crate::mahjong::{Tile, Tiles};

/// The acceptance for the regular form of the tiles `held`, beside those that are `melded`.
#[cold]
pub(super) fn acceptance(regular: &Regular, held: &Tiles, melded: &Tiles) -> Acceptance {
    let fit_of = |regular: &Regular, held: &Tiles, suit| {
        let [held, melded] = [held, melded].map(|tiles| regular.by_rank(suit, tiles));
        fit(regular.group(suit), regular.places[suit], &held, &melded)
    };
    let fits = array::from_fn(|suit| fit_of(regular, held, suit));
    let others = others(fits, join);
    let fitted = |own: Fit, suit: usize| joined_at(regular.goal, own, others[suit]);
    let now = fitted(fits[0], 0);
    let helps = |&tile: &Tile| {
        let suit = tile.suit() as usize;
        let drawn = held.with(tile).expect("a copy is left");
        fitted(fit_of(&regular.with(tile, 1), &drawn, suit), suit) > now
    };
    let left = regular.players.tiles().less(held).less(melded);
    Acceptance {
        shanten: (size(regular.goal) - now) as i8 - 1,
        kinds: Kinds::with_at_least(1, &left)
            .iter()
            .filter(helps)
            .collect(),
    }
}

/// The fit of a group's `held` copies of each rank, which have this `place` in the table of classes.
#[inline]
pub(super) fn fit(group: Group, place: usize, held: &[u8; 9], melded: &[u8; 9]) -> Fit {
    if *melded == [0; 9] {
        Class::at(place).fit()
    } else {
        fit_by_ranks(group, held, melded)
    }
}

/// The most held tiles that the blocks begun so far can use, for each goal that they meet exactly.
type Best = [i8; 16];

/// Marks a goal that the blocks cannot meet. It stays negative when a whole hand is added to it.
const UNMET: i8 = -64;

fn fit_by_ranks(group: Group, held: &[u8; 9], melded: &[u8; 9]) -> Fit {
    // By the runs begun one rank ago and two ranks ago. Three equal runs are also three triplets,
    // so no more than two need begin at one rank.
    let most_runs = if group.has_runs { 2 } else { 0 };
    let mut best = [[[UNMET; 16]; 3]; 3];
    best[0][0][0] = 0;
    for rank in 0..group.kinds {
        let mut next = [[[UNMET; 16]; 3]; 3];
        for (last, earlier) in (0..=most_runs).flat_map(|a| (0..=most_runs).map(move |b| (a, b))) {
            for (runs, next) in next[..=most_runs].iter_mut().enumerate() {
                for (triplets, pairs) in [(0, 0), (0, 1), (1, 0)] {
                    let used = (runs + last + earlier + 3 * triplets + 2 * pairs) as u8;
                    if used + melded[rank] <= 4 {
                        let (adds, gain) = (goal(runs + triplets, pairs), used.min(held[rank]));
                        extend(&mut next[last], &best[last][earlier], adds, gain);
                    }
                }
            }
        }
        best = next;
    }
    // As in the tables, the other groups can supply what this one lacks for a larger goal.
    join(
        array::from_fn(|goal| best[0][0][goal].max(0) as u8),
        [0; GOALS],
    )
}

/// Raises `next` by the blocks of `before` with more that meet the goal `adds` and use `gain` tiles.
#[inline]
fn extend(next: &mut Best, before: &Best, adds: usize, gain: u8) {
    let mut shifted = [UNMET; 32];
    shifted[adds..][..16].copy_from_slice(before);
    for (whole, (next, before)) in (0u8..).zip(next.iter_mut().zip(shifted)) {
        let has_two_pairs = adds as u8 & !whole & 1 == 1;
        *next = (*next).max(if has_two_pairs {
            UNMET
        } else {
            before + gain as i8
        });
    }
}
