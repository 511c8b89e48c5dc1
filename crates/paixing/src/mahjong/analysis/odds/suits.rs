//! The search's hands, one suit at a time. A draw or a discard changes only one suit, and far fewer
//! suits occur than hands, so all that depends on one suit is worked out once and kept.

use std::array;

use rustc_hash::FxHashMap;

use super::{
    classes::{ClassId, Classes, PerGoal, Row, goals_reaching},
    goals::{
        Goals, ORPHANS, ORPHANS_PAIRED, PAIRS, REGULAR, WITH_PAIR, all, each, more_pairs_than,
    },
    limits::{ROOM, table_bytes},
    ranks::{self, ALL_RANKS, Ranks},
    stock::Stock,
};
use crate::mahjong::analysis::{
    layout::{DIGIT, Group, goal, size},
    melded,
    regular::Class,
};

/// A suit's place in [`Suits`].
pub type SuitId = u32;

/// A whole hand, with the wall that it leaves.
pub type Hand = [SuitId; 4];

/// All that seven pairs and thirteen orphans see of a suit, or of a hand.
#[derive(Clone, Copy, Default)]
#[repr(C, align(4))]
pub struct Census {
    pub kinds: u8,
    pub pairs: u8,
    pub orphans: u8,
    pub orphan_pairs: u8,
}

impl Census {
    /// The goals of seven pairs and of thirteen orphans that the first, second, third or fourth copy
    /// of an orphan goes towards. It is one of those `counted` here, or with 0 a new one.
    #[inline]
    fn changes(self, counted: u8) -> [[Goals; 2]; 4] {
        let more_than = |count: u8| more_pairs_than(count.saturating_sub(counted));
        let second = ORPHANS_PAIRED * u32::from(self.orphan_pairs == counted);
        [
            [more_than(self.kinds), all(ORPHANS)],
            [more_than(self.pairs), second],
            [0; 2],
            [0; 2],
        ]
    }
}

impl std::ops::Add for Census {
    type Output = Census;

    /// Adds all four counts at once, as the bytes of a word.
    #[inline(always)]
    fn add(self, other: Census) -> Census {
        let word =
            |one: Census| u32::from_le_bytes([one.kinds, one.pairs, one.orphans, one.orphan_pairs]);
        let [kinds, pairs, orphans, orphan_pairs] = (word(self) + word(other)).to_le_bytes();
        Census {
            kinds,
            pairs,
            orphans,
            orphan_pairs,
        }
    }
}

/// All of a suit that bears on the shanten of its hand.
#[derive(Clone, Copy)]
pub struct Summary {
    pub class: ClassId,
    pub census: Census,
}

/// One suit of a hand, with the copies of it that are in the wall.
pub struct Suit {
    pub stock: Stock,
    pub held: [u8; 9],
    pub wall: [u8; 9],
    pub held_ranks: Ranks,
    /// How many tiles are held.
    pub size: u8,
    /// Its place in the table of classes.
    place: u32,
    fit: PerGoal,
    census: Census,
    /// For each rank, the goals that drawing it brings nearer.
    pub needs: [Goals; 9],
    /// For each held rank, the goals that discarding it leaves as near.
    pub spares: [Goals; 9],
    /// What drawing each rank makes of it, and what discarding it does, once that is known.
    after: [[SuitId; 9]; 2],
}

const UNKNOWN: SuitId = SuitId::MAX;

impl Suit {
    #[inline]
    pub fn group(&self) -> Group {
        self.stock.group()
    }

    /// How many more tiles the goal with this number takes.
    #[inline]
    pub fn missing(&self, goal: usize) -> u8 {
        let census = self.census;
        if goal < REGULAR.end {
            size(goal) - self.fit[goal]
        } else if goal < ORPHANS.end {
            let group = self.group();
            let orphans = if group.has_runs { 2 } else { group.kinds as u8 };
            orphans - census.orphans + u8::from(goal > ORPHANS.start && census.orphan_pairs == 0)
        } else {
            let pairs = (goal - PAIRS.start) as u8;
            pairs.saturating_sub(census.pairs) + pairs.saturating_sub(census.kinds)
        }
    }

    /// How many tiles of the wall bring one of these goals nearer.
    #[inline]
    pub fn accepted(&self, goals: Goals) -> u8 {
        ranks::copies_of(ranks::with_any(&self.needs, goals), &self.wall)
    }

    /// A rough measure of how much a held tile of this rank could add to a block: the copies that
    /// could share one with it, where a held copy counts as much as four in the wall.
    #[inline]
    pub fn promise(&self, rank: usize) -> u8 {
        let weight = |other: usize| {
            self.held
                .get(other)
                .map_or(0, |held| 4 * held + self.wall[other])
        };
        let at = |distance| weight(rank.wrapping_sub(distance)) + weight(rank + distance);
        3 * weight(rank) + (2 * at(1) + at(2)) * u8::from(self.group().has_runs)
    }

    /// Its stock without the copies in the wall that bring none of these goals nearer.
    #[inline]
    pub fn stock_for(&self, goals: Goals) -> Stock {
        let unneeded = ranks::with_any(&self.needs, goals) ^ ALL_RANKS;
        self.stock.less_in_wall(unneeded, &self.wall)
    }

    /// For each rank, the goals for which a nearest part of a winning hand may use a copy that is
    /// drawn, whether or not that brings the goal nearer.
    pub fn would_use(&self) -> [Goals; 9] {
        array::from_fn(|rank| {
            let mut held = self.held;
            held[rank] += 1;
            if self.wall[rank] == 0 {
                0
            } else {
                self.needs[rank] | self.goals_using(held, self.place as usize + DIGIT[rank], rank)
            }
        })
    }

    /// The goals that could be met as nearly as now, from the tiles `held`, with all of one rank.
    #[inline]
    fn goals_using(&self, held: [u8; 9], place: usize, rank: usize) -> Goals {
        // One single can stand in for another as the start of one of seven pairs, and one pair of
        // orphans for another. Any other tile that those forms use cannot be spared.
        let special = match held[rank] {
            1 => more_pairs_than(self.census.pairs),
            2 => ORPHANS_PAIRED * (orphans(self.group()) >> rank & 1),
            _ => 0,
        };
        special | regular_goals_using(self.group().has_runs, &held, place, rank, self.fit)
    }
}

/// The ranks of a group that are orphans.
#[inline]
fn orphans(group: Group) -> Ranks {
    if group.has_runs { 0x101 } else { ALL_RANKS }
}

/// The place of some tiles of a group in the table of classes.
#[inline]
fn place(group: Group, held: &[u8; 9]) -> usize {
    (held.iter().zip(DIGIT)).fold(group.start, |place, (&copies, digit)| {
        place + usize::from(copies) * digit
    })
}

/// The goals that blocks with every `held` copy of a rank could meet with as many tiles as `wanted`
/// has for each. It tries each block with that rank, and looks up the tiles that it leaves.
fn regular_goals_using(
    has_runs: bool,
    held: &[u8; 9],
    place: usize,
    rank: usize,
    wanted: PerGoal,
) -> Goals {
    let less = |meets: usize| (u128::from_le_bytes(wanted) >> (8 * meets)).to_le_bytes();
    let (less_pair, less_set) = (less(goal(0, 1)), less(goal(1, 0)));
    let copies = held[rank];
    let mut goals = 0;
    // Blocks that have more than a pair or a triplet of one rank have it in a run too.
    if copies <= 3 {
        let left = Row::at(place - usize::from(copies) * DIGIT[rank]).fit();
        goals |= goals_reaching(left, [copies; 16], less_set) << goal(1, 0);
        let with_pair = goals_reaching(left, [copies; 16], less_pair) << goal(0, 1);
        goals |= (with_pair & WITH_PAIR) * u32::from(copies <= 2);
    }
    if !has_runs {
        return goals & all(REGULAR);
    }
    for first in rank.saturating_sub(2)..rank.min(6) + 1 {
        let (mut left, mut place, mut taken) = (*held, place, 0);
        for at in first..first + 3 {
            place -= usize::from(held[at].min(1)) * DIGIT[at];
            taken += held[at].min(1);
        }
        let mut with_run = goals_reaching(Row::at(place).fit(), [taken; 16], less_set);
        if copies > 1 && with_run << goal(1, 0) & !goals & all(REGULAR) != 0 {
            (left[first..first + 3].iter_mut()).for_each(|left| *left = left.saturating_sub(1));
            let wanted = less_set.map(|tiles| tiles.saturating_sub(taken));
            with_run &= regular_goals_using(true, &left, place, rank, wanted);
        }
        goals |= with_run << goal(1, 0);
    }
    goals & all(REGULAR)
}

/// Every suit that a search has met.
#[derive(Default)]
pub struct Suits {
    pub classes: Classes,
    all: Vec<Suit>,
    /// These are kept apart, since they are read the most and so few bytes stay in the cache.
    summaries: Vec<Summary>,
    known: FxHashMap<Stock, SuitId>,
    /// The classes that melds keep out of the tables, by the tiles held and melded.
    melded_fits: FxHashMap<Stock, ClassId>,
}

impl std::ops::Index<SuitId> for Suits {
    type Output = Suit;

    #[inline]
    fn index(&self, id: SuitId) -> &Suit {
        &self.all[id as usize]
    }
}

impl Suits {
    pub fn bytes(&self) -> usize {
        size_of_val(&*self.all) + table_bytes(&self.known) + table_bytes(&self.melded_fits)
    }

    #[inline]
    pub fn summary(&self, id: SuitId) -> Summary {
        self.summaries[id as usize]
    }

    /// The suit with this stock. Its ranks may be in another order.
    #[inline(never)]
    pub fn find(&mut self, stock: Stock) -> SuitId {
        let stock = stock.ordered();
        if self.all.is_empty() {
            self.all.reserve(ROOM);
            self.summaries.reserve(ROOM);
            self.known.reserve(ROOM);
        }
        let new = self.all.len() as SuitId;
        let id = *self.known.entry(stock).or_insert(new);
        if id == new {
            self.add(stock);
        }
        id
    }

    #[inline(always)]
    pub fn drawing(&mut self, id: SuitId, rank: usize) -> SuitId {
        self.after(id, 0, rank, Stock::drawing)
    }

    #[inline(always)]
    pub fn discarding(&mut self, id: SuitId, rank: usize) -> SuitId {
        self.after(id, 1, rank, Stock::discarding)
    }

    #[inline(always)]
    fn after(
        &mut self,
        id: SuitId,
        way: usize,
        rank: usize,
        change: impl Fn(Stock, usize) -> Stock,
    ) -> SuitId {
        if self[id].after[way][rank] == UNKNOWN {
            self.all[id as usize].after[way][rank] = self.find(change(self[id].stock, rank));
        }
        self[id].after[way][rank]
    }

    /// A suit less one tile of *junk*: a copy that no nearest way to meet any of these goals uses.
    /// Now and then junk is overlooked, which costs only time.
    #[inline]
    pub fn less_junk(&mut self, id: SuitId, goals: Goals) -> Option<SuitId> {
        let mut spared = each(ranks::with_all(&self[id].spares, goals));
        spared.find_map(|rank| self.less_junk_at(id, rank, goals))
    }

    /// The same for one rank. An unused copy is not junk if the next copy could be discarded to some
    /// effect, because the unused one would have to go first.
    fn less_junk_at(&mut self, id: SuitId, rank: usize, goals: Goals) -> Option<SuitId> {
        let suit = &self[id];
        if suit.goals_using(suit.held, suit.place as usize, rank) & goals != 0 {
            return None;
        }
        let (is_last, stock) = (suit.held[rank] == 1, suit.stock.discarding(rank));
        let less = self.discarding(id, rank);
        if is_last {
            return Some(less);
        }
        let rank = stock.ranks_in(&self[less].stock, 1 << rank).ilog2() as usize;
        let sparing = self[less].spares[rank] & goals;
        (sparing == 0 || sparing == goals && self.less_junk_at(less, rank, goals).is_some())
            .then_some(less)
    }

    /// The class of a suit that has a meld, were it to hold other tiles.
    #[cold]
    fn class_beside_melds(&mut self, stock: Stock, held: [u8; 9]) -> ClassId {
        let (group, melded) = (stock.group(), stock.melded());
        let class = self
            .melded_fits
            .entry(Stock::new(group, [held, [0; 9], melded]));
        *class.or_insert_with(|| {
            self.classes
                .of(melded::fit(group, place(group, &held), &held, &melded))
        })
    }

    fn add(&mut self, stock: Stock) {
        let (group, held, wall) = (stock.group(), stock.held(), stock.wall());
        let (place, has_melds) = (place(group, &held), stock.has_melds());
        let class = if has_melds {
            self.class_beside_melds(stock, held)
        } else {
            Class::at(place).0.into()
        };
        let fit = self.classes[class].fit();
        let mut fit_with = |rank: usize, more: i8| {
            if !has_melds {
                return Row::at(
                    place.wrapping_add_signed(isize::from(more) * DIGIT[rank] as isize),
                )
                .fit();
            }
            let mut held = held;
            held[rank] = held[rank].wrapping_add_signed(more);
            let class = self.class_beside_melds(stock, held);
            self.classes[class].fit()
        };
        let falls = |from, to| goals_reaching(to, [0; 16], from) ^ all(REGULAR);

        let [held_ranks, paired] = [1, 2].map(|least| ranks::with_at_least(least, &held));
        let count = |ranks| ranks::copies_of(ranks, &[1; 9]);
        let census = Census {
            kinds: count(held_ranks),
            pairs: count(paired),
            orphans: count(held_ranks & orphans(group)),
            orphan_pairs: count(paired & orphans(group)),
        };
        let (mut needs, mut spares) = ([0; 9], [0; 9]);
        let special = |changed: [Goals; 2], rank: usize| {
            changed[0] | (changed[1] * (orphans(group) >> rank & 1))
        };
        let by_draw = census.changes(0);
        for rank in each(ranks::with_at_least(1, &wall)) {
            needs[rank] =
                falls(fit_with(rank, 1), fit) | special(by_draw[usize::from(held[rank])], rank);
        }
        let by_discard = census.changes(1);
        for rank in each(held_ranks) {
            spares[rank] = !(falls(fit, fit_with(rank, -1))
                | special(by_discard[usize::from(held[rank] - 1)], rank));
        }
        self.summaries.push(Summary { class, census });
        self.all.push(Suit {
            stock,
            held,
            wall,
            held_ranks,
            size: ranks::copies_of(ALL_RANKS, &held),
            place: place as u32,
            fit,
            census,
            needs,
            spares,
            after: [[UNKNOWN; 9]; 2],
        });
    }
}
