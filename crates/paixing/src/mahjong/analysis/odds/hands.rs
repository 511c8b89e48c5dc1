//! Whole hands: how near each is to winning, and how its nearest winning hands are split among the
//! suits. A *split* gives each suit a goal.

use std::array;

use super::{
    classes::{ClassId, PerGoal, goals_reaching, highest_sum},
    goals::{self, Goals, ORPHANS, ORPHANS_PAIRED, PAIRS, REGULAR, all},
    suits::{Census, Hand, Suits},
};
use crate::mahjong::analysis::{
    Holding,
    layout::{is_part, size},
};

/// Some goals for each suit. A split has one each.
pub type Split = [Goals; 4];

/// What the nearest winning hands of a hand have in common.
#[derive(Clone, Copy)]
pub struct Nearest {
    /// The tiles missing from each.
    pub missing: u8,
    /// For each suit, the goals that any of them give it. Those are its *live* goals.
    pub live: Split,
}

/// The suits that a search's hands are made of, and what makes them win.
pub struct Hands {
    pub suits: Suits,
    /// The regular goal of the whole hand.
    goal: usize,
    /// All ones for each goal that is a part of it.
    parts: PerGoal,
    has_special_forms: bool,
}

impl Hands {
    #[inline]
    pub fn new(hand: &Holding) -> Hands {
        Hands {
            suits: Suits::default(),
            goal: hand.regular.goal,
            parts: array::from_fn(|goal| u8::MAX * u8::from(goal <= hand.regular.goal)),
            has_special_forms: hand.special.is_some(),
        }
    }

    /// How many tiles of the wall a hand accepts.
    #[inline]
    pub fn accepted(&self, hand: Hand, nearest: &Nearest) -> u8 {
        (0..4)
            .map(|suit| self.suits[hand[suit]].accepted(nearest.live[suit]))
            .sum()
    }

    #[inline(always)]
    pub fn nearest(&mut self, hand: Hand) -> Nearest {
        self.within(0, hand)
    }

    /// The same, but the winning hands that lack up to `slack` more tiles make their goals live too.
    /// With slack, some goals of the special forms may be live without cause.
    #[inline(always)]
    pub fn within(&mut self, slack: u8, hand: Hand) -> Nearest {
        let suits = &mut self.suits;
        let (a, b) = (suits.summary(hand[0]), suits.summary(hand[1]));
        let (c, d) = (suits.summary(hand[2]), suits.summary(hand[3]));
        let others = suits.classes.others([a.class, b.class, c.class, d.class]);
        let rows = suits.classes.rows();
        let fits = |own: ClassId, others: ClassId| {
            (
                rows[usize::from(own)].fit(),
                rows[usize::from(others)].fit_of_rest(self.goal),
            )
        };
        let fits = [
            fits(a.class, others[0]),
            fits(b.class, others[1]),
            fits(c.class, others[2]),
            fits(d.class, others[3]),
        ];
        let own = array::from_fn(|goal| fits[0].0[goal] & self.parts[goal]);
        let to_regular = size(self.goal) - highest_sum(own, fits[0].1);
        let census = a.census + b.census + c.census + d.census;
        let (to_pairs, to_orphans) = if self.has_special_forms {
            (
                14 - census.kinds.min(7) - census.pairs,
                14 - census.orphans - census.orphan_pairs.min(1),
            )
        } else {
            (u8::MAX, u8::MAX)
        };
        let missing = to_regular.min(to_pairs).min(to_orphans);

        let least_fit = [size(self.goal).saturating_sub(missing + slack); 16];
        let mut live = [0; 4];
        for (live, (own, rest)) in live.iter_mut().zip(fits) {
            *live = goals_reaching(own, rest, least_fit) & all(0..self.goal + 1);
        }
        if to_pairs.min(to_orphans) <= missing + slack {
            for (live, own) in live.iter_mut().zip([a, b, c, d]) {
                let (pairs, orphans) = match slack {
                    0 => (
                        live_pairs(own.census, census),
                        live_orphans(own.census, census),
                    ),
                    _ => (all(PAIRS), all(ORPHANS)),
                };
                *live |= pairs * u32::from(to_pairs <= missing + slack);
                *live |= orphans * u32::from(to_orphans <= missing + slack);
            }
        }
        Nearest { missing, live }
    }

    /// Adds to a list the splits of a hand's `nearest` winning hands.
    pub fn list_splits(&self, hand: Hand, nearest: &Nearest, splits: &mut Vec<Split>) {
        for (form, whole) in [(REGULAR, self.goal), (ORPHANS, 1), (PAIRS, 7)] {
            let parts = |suit: usize, whole: usize| {
                let live = (nearest.live[suit] & all(form.clone())) >> form.start;
                let is_pairs = form == PAIRS;
                goals::each(live)
                    .filter(move |&part| is_part(part, whole) || is_pairs && part <= whole)
            };
            for a in parts(0, whole) {
                for b in parts(1, whole - a) {
                    for c in parts(2, whole - a - b) {
                        let goals = [a, b, c, whole - a - b - c].map(|part| form.start + part);
                        let missing =
                            (0..4).map(|suit| self.suits[hand[suit]].missing(goals[suit]));
                        if nearest.live[3] >> goals[3] & 1 == 1
                            && missing.sum::<u8>() == nearest.missing
                        {
                            splits.push(array::from_fn(|suit| 1 << goals[suit]));
                        }
                    }
                }
            }
        }
    }
}

/// The numbers of pairs that a suit can have in the nearest hands of seven pairs. Those keep every
/// pair that is held, and take in a new kind only once they have paired every single.
#[inline]
fn live_pairs(own: Census, hand: Census) -> Goals {
    let (pairs_elsewhere, kinds_elsewhere) = (hand.pairs - own.pairs, hand.kinds - own.kinds);
    let (fewest, most) = if hand.kinds >= 7 {
        (
            own.pairs.max(7u8.saturating_sub(kinds_elsewhere)),
            own.kinds.min(7 - pairs_elsewhere),
        )
    } else {
        (own.kinds, 7 - kinds_elsewhere)
    };
    all(fewest.into()..usize::from(most) + 1) << PAIRS.start
}

/// Whether a suit can have the pair in the nearest hands of thirteen orphans, and can be without it.
#[inline]
fn live_orphans(own: Census, hand: Census) -> Goals {
    let is_open = hand.orphan_pairs == 0;
    let with = is_open || own.orphan_pairs > 0;
    let without = is_open || hand.orphan_pairs > own.orphan_pairs;
    (ORPHANS_PAIRED * u32::from(with)) | u32::from(without) << ORPHANS.start
}
