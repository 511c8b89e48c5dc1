//! Lists the finished shapes, suit by suit, that make up the winning hands near a hand.

use super::{
    Acceptance, Holding, Kinds,
    layout::{DIGIT, GOALS, Group, goal, is_part},
    regular::{Class, Regular},
};

/// Sets, and perhaps the pair, within one suit.
#[derive(Clone, Copy)]
pub(super) struct Shape {
    /// The copies of each number, in three bits each.
    pub counts: u32,
    /// How many of its tiles are not held.
    pub missing: u8,
    /// The kinds of those tiles.
    pub needs: Kinds,
}

/// Visits, with its suit and goal, every shape in a regular winning hand that has at most `limit`
/// tiles missing. Melds are respected. A shape may come twice, and a few may be in no such hand.
pub(super) fn near(hand: &Holding, limit: u8, mut visit: impl FnMut(usize, usize, Shape)) {
    let regular = &hand.regular;
    for (suit, others) in regular.others().into_iter().enumerate() {
        for goal in (0..GOALS).filter(|&goal| is_part(goal, regular.goal)) {
            let Some(limit) = limit.checked_sub(others.missing(regular.goal - goal)) else {
                continue;
            };
            let mut search = Search {
                hand,
                regular,
                suit,
                group: regular.group(suit),
                limit,
                visit: |shape| visit(suit, goal, shape),
            };
            let nothing = Shape {
                counts: 0,
                missing: 0,
                needs: Kinds::NONE,
            };
            search.extend(nothing, regular.places[suit], goal, 0, 0);
        }
    }
}

/// The acceptance for the regular form, where a meld holds tiles that the tables would count on.
#[cold]
pub(super) fn acceptance(hand: &Holding) -> Acceptance {
    const TOO_FAR: Acceptance = Acceptance {
        shanten: 20,
        kinds: Kinds::NONE,
    };
    let regular = &hand.regular;
    let mut limit = regular.shanten() + 1;
    loop {
        // Within this loop `shanten` holds the tiles missing, which add up across suits.
        let mut nearest = [[TOO_FAR; GOALS]; 4];
        near(hand, limit as u8, |suit, goal, shape| {
            let found = Acceptance {
                shanten: shape.missing as i8,
                kinds: shape.needs,
            };
            nearest[suit][goal] = nearest[suit][goal].or(found);
        });
        let join = |left: [Acceptance; GOALS], right: [Acceptance; GOALS]| {
            std::array::from_fn(|whole| {
                let parts = (0..GOALS).filter(|&part| is_part(part, whole));
                let both = parts.map(|part| Acceptance {
                    shanten: left[part].shanten + right[whole - part].shanten,
                    kinds: left[part].kinds | right[whole - part].kinds,
                });
                both.fold(TOO_FAR, Acceptance::or)
            })
        };
        let [a, b, c, d] = nearest;
        let whole = join(join(a, b), join(c, d))[regular.goal];
        if whole.shanten <= limit {
            return Acceptance {
                shanten: limit - 1,
                ..whole
            };
        }
        limit += 1;
    }
}

/// The pair, the triplet and the run that start at a rank: the goal met, the ranks spanned and the
/// copies of each.
const BLOCKS: [(usize, usize, u8); 3] =
    [(goal(0, 1), 1, 2), (goal(1, 0), 1, 3), (goal(1, 0), 3, 1)];

struct Search<'a, F> {
    hand: &'a Holding,
    regular: &'a Regular,
    suit: usize,
    group: Group,
    limit: u8,
    visit: F,
}

impl<F: FnMut(Shape)> Search<'_, F> {
    /// Adds blocks, in order from this `rank` and `block` on, until `goal` more is met. `unused` is
    /// the place of the held tiles that they could still use, whose class bounds what is missing.
    fn extend(
        &mut self,
        shape: Shape,
        mut unused: usize,
        goal: usize,
        rank: usize,
        mut block: usize,
    ) {
        if goal == 0 {
            return (self.visit)(shape);
        }
        for (rank, digit) in (rank..).zip(&DIGIT[rank..self.group.kinds]) {
            if shape.missing + Class::at(unused).missing(goal) > self.limit {
                return;
            }
            let starts_run = self.group.has_runs && rank < 7;
            let blocks = &BLOCKS[block..2 + usize::from(starts_run)];
            for (block, &(meets, span, copies)) in (block..).zip(blocks) {
                if is_part(meets, goal)
                    && let Some((shape, unused)) = (rank..rank + span)
                        .try_fold((shape, unused), |so_far, rank| {
                            self.add(so_far, rank, copies)
                        })
                {
                    self.extend(shape, unused, goal - meets, rank, block);
                }
            }
            block = 0;
            let (kind, used) = self.used(shape, rank);
            unused -= usize::from(self.hand.held.counts()[kind].saturating_sub(used)) * digit;
        }
    }

    /// The kind at this rank, and how many copies the shape has.
    #[inline]
    fn used(&self, shape: Shape, rank: usize) -> (usize, u8) {
        let kind = self.regular.kind(self.suit, rank);
        (
            kind,
            (shape.counts >> (3 * (kind - 9 * self.suit)) & 7) as u8,
        )
    }

    #[inline]
    fn add(
        &self,
        (shape, unused): (Shape, usize),
        rank: usize,
        copies: u8,
    ) -> Option<(Shape, usize)> {
        let (kind, used) = self.used(shape, rank);
        let from_hand = self.hand.held.counts()[kind]
            .saturating_sub(used)
            .min(copies);
        let shape = Shape {
            counts: shape.counts + (u32::from(copies) << (3 * (kind - 9 * self.suit))),
            missing: shape.missing + copies - from_hand,
            needs: shape.needs | Kinds(1 << kind).when(from_hand < copies),
        };
        let allowed = used + copies + self.hand.melded.counts()[kind] <= 4;
        (allowed && shape.missing <= self.limit)
            .then(|| (shape, unused - usize::from(from_hand) * DIGIT[rank]))
    }
}
