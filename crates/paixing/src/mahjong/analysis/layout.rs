//! How the shanten tables are laid out. The build script includes this file too.

/// A suit's counts are the digits of a number in base 5, the lowest rank first.
pub const DIGIT: [usize; 10] = [
    1, 5, 25, 125, 625, 3_125, 15_625, 78_125, 390_625, 1_953_125,
];

/// The length of the table of classes: room for every group, and for the place of any hand of a
/// suit with one more tile added.
pub const CLASSES_LEN: usize = DIGIT[9] + DIGIT[8];

/// Kinds that no set can link to the other kinds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Group {
    /// Where its hands start in the table of classes.
    pub start: usize,
    /// How many kinds it has.
    pub kinds: usize,
    /// Whether three kinds in a row make a set.
    pub has_runs: bool,
}

pub const SUIT: Group = Group {
    start: 0,
    kinds: 9,
    has_runs: true,
};
pub const HONOURS: Group = Group {
    start: DIGIT[9],
    kinds: 7,
    has_runs: false,
};
/// `1m` and `9m`, all that three players have of their suit.
pub const TERMINALS: Group = Group {
    start: DIGIT[9] + DIGIT[7],
    kinds: 2,
    has_runs: false,
};

/// A goal is a number of sets, with or without the pair.
pub const GOALS: usize = 10;

/// The goal of 0 to 4 sets and 0 or 1 pair, as a number. Goals add up as their numbers do.
pub const fn goal(sets: usize, pairs: usize) -> usize {
    2 * sets + pairs
}

/// Whether the goal `part` fits within `whole`. What is left is then `whole - part`.
pub const fn is_part(part: usize, whole: usize) -> bool {
    part <= whole && part % 2 <= whole % 2
}

/// How many tiles a goal takes.
pub const fn size(goal: usize) -> u8 {
    (goal / 2 * 3 + goal % 2 * 2) as u8
}

/// For each goal, how many of some tiles can go towards it.
pub type Fit = [u8; GOALS];

/// The fit of the tiles of two different groups together.
pub fn join(left: Fit, right: Fit) -> Fit {
    std::array::from_fn(|whole| joined_at(whole, left, right))
}

/// That fit for the one goal `whole`, which is shared between the groups in the best way.
pub fn joined_at(whole: usize, left: Fit, right: Fit) -> u8 {
    let parts = (0..GOALS).filter(|&part| is_part(part, whole));
    parts.fold(0, |most, part| most.max(left[part] + right[whole - part]))
}
