//! The classes of the shanten tables, and those that only a suit with a meld can have.

use std::borrow::Cow;

use fearless_simd::{Level, dispatch, i8x16, prelude::*, u8x16};
use rustc_hash::FxHashMap;

use super::goals::{Goals, REGULAR, all};
use crate::mahjong::analysis::{
    layout::{Fit, GOALS, join},
    regular::{Class, others},
};

/// Names a fit. Up to 255 it is a class of the tables.
pub type ClassId = u16;

const FIRST_MELDED: ClassId = 256;

/// A number for each regular goal, padded to a vector so that all are worked on at once.
pub type PerGoal = [u8; 16];

/// A fit, and after it the same backwards. The padding lets a vector be read from any of its goals.
#[derive(Clone, Copy)]
pub struct Row([u8; 48]);

impl Row {
    const BACKWARDS: usize = 20;

    const fn new(fit: Fit) -> Row {
        let (mut row, mut goal) = ([0; 48], 0);
        while goal < GOALS {
            row[goal] = fit[goal];
            row[Row::BACKWARDS + GOALS - 1 - goal] = fit[goal];
            goal += 1;
        }
        Row(row)
    }

    /// The row of some tiles by their place in the table of classes.
    #[inline(always)]
    pub fn at(place: usize) -> &'static Row {
        &TABLE[usize::from(Class::at(place).0)]
    }

    #[inline(always)]
    pub fn fit(&self) -> PerGoal {
        self.read(0)
    }

    /// For each goal, the fit for what that leaves of the goal `whole`, which has the pair.
    #[inline(always)]
    pub fn fit_of_rest(&self, whole: usize) -> PerGoal {
        self.read(Row::BACKWARDS + GOALS - 1 - whole.min(GOALS - 1))
    }

    #[inline(always)]
    fn read(&self, first: usize) -> PerGoal {
        *self.0[first..].first_chunk().expect("a row is padded")
    }
}

static TABLE: [Row; FIRST_MELDED as usize] = {
    let (mut rows, mut class) = ([Row([0; 48]); FIRST_MELDED as usize], 0);
    while class < rows.len() {
        rows[class] = Row::new(Class(class as u8).fit());
        class += 1;
    }
    rows
};

pub struct Classes {
    rows: Cow<'static, [Row]>,
    melded: FxHashMap<Fit, ClassId>,
    joined: FxHashMap<[ClassId; 2], ClassId>,
}

impl Default for Classes {
    fn default() -> Classes {
        Classes {
            rows: Cow::Borrowed(&TABLE),
            melded: FxHashMap::default(),
            joined: FxHashMap::default(),
        }
    }
}

impl std::ops::Index<ClassId> for Classes {
    type Output = Row;

    #[inline(always)]
    fn index(&self, class: ClassId) -> &Row {
        &self.rows[usize::from(class)]
    }
}

impl Classes {
    /// The class of a fit that the tables may not have.
    pub fn of(&mut self, fit: Fit) -> ClassId {
        *self.melded.entry(fit).or_insert_with(|| {
            self.rows.to_mut().push(Row::new(fit));
            self.rows.len() as ClassId - 1
        })
    }

    #[inline(always)]
    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    /// For each of four suits, the class of the other three together.
    #[inline(always)]
    pub fn others(&mut self, [a, b, c, d]: [ClassId; 4]) -> [ClassId; 4] {
        if a | b | c | d >= FIRST_MELDED {
            return self.others_beside_melds([a, b, c, d]);
        }
        others([a, b, c, d], |left, right| {
            Class(left as u8).join(Class(right as u8)).0.into()
        })
    }

    #[cold]
    fn others_beside_melds(&mut self, classes: [ClassId; 4]) -> [ClassId; 4] {
        others(classes, |left, right| self.join(left, right))
    }

    fn join(&mut self, a: ClassId, b: ClassId) -> ClassId {
        if let Some(&known) = self.joined.get(&[a, b]) {
            return known;
        }
        let [left, right] = [a, b].map(|class| std::array::from_fn(|goal| self[class].0[goal]));
        let both = self.of(join(left, right));
        self.joined.insert([a, b], both);
        both
    }
}

// These few instructions are the same on every CPU, so they are inlined and nothing is detected.

/// The goals at which two numbers add up to at least a third.
#[inline(always)]
pub fn goals_reaching(left: PerGoal, right: PerGoal, wanted: PerGoal) -> Goals {
    dispatch!(Level::baseline(), simd => {
        let sum = u8x16::load_array(simd, left) + u8x16::load_array(simd, right);
        let wanted: i8x16<_> = u8x16::load_array(simd, wanted).bitcast();
        !wanted.simd_gt(sum.bitcast::<i8x16<_>>()).to_bitmask() as Goals & all(REGULAR)
    })
}

/// The highest sum of two numbers at any goal.
#[inline(always)]
pub fn highest_sum(left: PerGoal, right: PerGoal) -> u8 {
    dispatch!(Level::baseline(), simd => (u8x16::load_array(simd, left) + u8x16::load_array(simd, right)).reduce_max())
}
