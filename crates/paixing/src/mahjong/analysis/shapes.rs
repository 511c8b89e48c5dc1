//! Lists the finished shapes, suit by suit, that make up the winning hands near a hand.

use std::array;

use super::{
    Acceptance, Holding, Kinds,
    layout::{DIGIT, GOALS, Group, goal, is_part},
    regular::Class,
};

/// Sets, and perhaps the pair, within one suit.
#[derive(Clone, Copy, Default)]
pub(super) struct Shape {
    /// The copies of each number, in three bits each.
    pub counts: u32,
    /// How many of its tiles are not held.
    pub missing: u8,
    /// The kinds of those tiles.
    pub needs: Kinds,
}

/// Visits, with its suit and goal, every shape in a regular winning hand that has at most `limit`
/// tiles missing. Those of one suit and goal come together. Melds are respected. A shape may come
/// twice, and a few may be in no such hand.
pub(super) fn near(hand: &Holding, limit: u8, mut visit: impl FnMut(usize, usize, Shape)) {
    let regular = &hand.regular;
    for (suit, others) in regular.others().into_iter().enumerate() {
        let (group, place) = (regular.group(suit), regular.places[suit]);
        let ranks = array::from_fn(|rank| {
            let kind = regular.kind(suit, rank.min(group.kinds - 1));
            Rank {
                kind: kind as u8,
                shift: 3 * (kind - 9 * suit) as u8,
                held: hand.held.counts()[kind],
                most: 4 - hand.melded.counts()[kind],
            }
        });
        for goal in (0..GOALS).filter(|&goal| is_part(goal, regular.goal)) {
            let elsewhere = others.missing(regular.goal - goal);
            if elsewhere + Class::at(place).missing(goal) <= limit {
                let visit = |shape| visit(suit, goal, shape);
                let mut search = Search {
                    group,
                    ranks: &ranks,
                    limit: limit - elsewhere,
                    visit,
                };
                search.extend(Shape::default(), place, goal, 0, 0);
            }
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
            array::from_fn(|whole| {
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

const PAIR: usize = 0;
const TRIPLET: usize = 1;
const RUN: usize = 2;
/// For each of those: the goal that it meets, the ranks that it spans and its copies of each.
const BLOCKS: [(usize, usize, u8); 3] =
    [(goal(0, 1), 1, 2), (goal(1, 0), 1, 3), (goal(1, 0), 3, 1)];

/// One kind of a group.
struct Rank {
    kind: u8,
    /// Where a shape counts it.
    shift: u8,
    held: u8,
    /// The copies that are not melded.
    most: u8,
}

impl Rank {
    /// The copies in a shape, and the held ones that it leaves.
    #[inline]
    fn used_and_left(&self, shape: Shape) -> (u8, u8) {
        let used = (shape.counts >> self.shift & 7) as u8;
        (used, self.held.saturating_sub(used))
    }
}

struct Search<'a, F> {
    group: Group,
    ranks: &'a [Rank; 9],
    limit: u8,
    visit: F,
}

impl<F: FnMut(Shape)> Search<'_, F> {
    /// Adds blocks, in order from this `rank` and `block` on, until `goal` more is met. `unused` is
    /// the place of the held tiles that they could still use.
    fn extend(
        &mut self,
        shape: Shape,
        mut unused: usize,
        goal: usize,
        mut rank: usize,
        mut block: usize,
    ) {
        if goal == 0 {
            return (self.visit)(shape);
        }
        while rank < self.group.kinds && self.is_near(shape, unused, goal) {
            if block == PAIR && goal % 2 == 1 {
                self.try_block::<PAIR>(shape, unused, goal, rank);
            }
            if block <= TRIPLET && goal >= 2 {
                self.try_block::<TRIPLET>(shape, unused, goal, rank);
            }
            if goal >= 2 && self.group.has_runs && rank < 7 {
                self.try_block::<RUN>(shape, unused, goal, rank);
            }
            unused -= usize::from(self.ranks[rank].used_and_left(shape).1) * DIGIT[rank];
            (rank, block) = (rank + 1, PAIR);
        }
    }

    #[inline(always)]
    fn try_block<const BLOCK: usize>(
        &mut self,
        mut shape: Shape,
        mut unused: usize,
        goal: usize,
        first: usize,
    ) {
        let (meets, span, copies) = BLOCKS[BLOCK];
        let mut allowed = true;
        for (rank, digit) in self.ranks[first..][..span].iter().zip(&DIGIT[first..]) {
            let (used, left) = rank.used_and_left(shape);
            let from_hand = left.min(copies);
            shape.counts += u32::from(copies) << rank.shift;
            shape.missing += copies - from_hand;
            shape.needs |= Kinds(1 << rank.kind).when(from_hand < copies);
            unused -= usize::from(from_hand) * digit;
            allowed &= used + copies <= rank.most;
        }
        if allowed & self.is_near(shape, unused, goal - meets) {
            self.extend(shape, unused, goal - meets, first, BLOCK);
        }
    }

    /// The tables bound what the rest of the goal will cost, so few branches come to nothing.
    #[inline(always)]
    fn is_near(&self, shape: Shape, unused: usize, goal: usize) -> bool {
        shape.missing + Class::at(unused).missing(goal) <= self.limit
    }
}
