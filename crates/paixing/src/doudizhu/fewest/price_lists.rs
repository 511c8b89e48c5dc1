//! The price lists behind the lower bound. The build script reads this file too.
//!
//! A list prices the cards that one rank holds, such that no chainless play is worth more than one
//! play and breaking a set up never makes it cheaper. Cards worth `p` then need `p` plays or more.

/// A number of plays, in sixths to keep it whole.
pub type Price = i16;

/// The price of one play.
pub const PLAY: Price = 6;

/// The price of 0 to 4 cards of a rank. A single and a pair cost the same, the price of a kicker.
pub type Prices = [Price; 5];

/// Tight when kickers are plentiful: a triple rides free with one, and a four removes two.
pub const SPARE_KICKERS: Prices = [0, 6, 6, 0, -6];
/// The same, for rules under which a four carries nothing.
pub const SPARE_KICKERS_BARE_FOURS: Prices = [0, 6, 6, 0, 6];
/// Tight when triples outnumber kickers.
pub const FEW_KICKERS: Prices = [0, 3, 3, 3, 0];
/// Tight when sets must be broken up for kickers.
pub const NO_KICKERS: Prices = [0, 2, 2, 4, 2];

/// The lists that have tables, in the order of the tables.
pub const LISTS: [Prices; 4] = [
    SPARE_KICKERS,
    SPARE_KICKERS_BARE_FOURS,
    FEW_KICKERS,
    NO_KICKERS,
];

/// The ranks in each half of `3` to `A`.
pub const HALF: u32 = 6;
/// The hands that one half can hold.
pub const HALF_HANDS: usize = 5_usize.pow(HALF);
/// A half's entry is its class, above this many bits for its price.
pub const PRICE_BITS: u32 = 7;
/// What is added to a stored price to keep it positive.
pub const PRICE_BIAS: Price = 64;
