//! The cost lists behind the lower bound. The build script reads this file too.
//!
//! A list gives a cost to the cards that one rank holds, such that the cards of no chainless play
//! cost more than one play, and breaking a set up never makes it cheaper. Cards that cost `p` plays
//! then need `p` plays or more. A list is *tight* for a hand if that bound is the answer.

/// A cost, in the units of some list.
pub type Cost = i16;

#[derive(Clone, Copy)]
pub struct CostList {
    /// The cost of one play, which is large enough to keep the other costs whole.
    pub play: Cost,
    /// The cost of 0 to 4 cards of a rank. A single and a pair cost the same, the cost of a kicker.
    pub sets: [Cost; 5],
    /// What each chain, triple and four adds to the cost, in a list that counts them. They never
    /// add up to a whole play, so they only break ties and can be read back as the remainder.
    pub body: Cost,
}

/// Tight when kickers are plentiful: a triple rides free with one, and a four removes two. No rank
/// counts for more than two bodies, so a hand has fewer than 32.
pub const SPARE_KICKERS: CostList = CostList {
    play: 32,
    sets: [0, 32, 32, 1, 1 - 32],
    body: 1,
};

/// The lists that have tables, in the order of the tables.
pub const LISTS: [CostList; 4] = [
    SPARE_KICKERS,
    // The same, for rules under which a four carries nothing.
    plain(1, [0, 1, 1, 0, 1]),
    // Tight when triples outnumber kickers.
    plain(2, [0, 1, 1, 1, 0]),
    // Tight when sets must be broken up for kickers.
    plain(3, [0, 1, 1, 2, 1]),
];

const fn plain(play: Cost, sets: [Cost; 5]) -> CostList {
    let body = 0;
    CostList { play, sets, body }
}

/// The ranks in each half of `3` to `A`.
pub const HALF: u32 = 6;
/// The hands that one half can hold.
pub const HALF_HANDS: usize = 5_usize.pow(HALF);
