//! How far a hand is from sets and a pair, read from the tables that the build script makes.
//!
//! A *goal* is a number of sets, with or without the pair. The *fit* of some tiles is how many of
//! them can go towards each goal, and a *class* is a byte that names a fit.
//!
//! The tables let a winning hand use all four tiles of any kind; `melded` answers when melds forbid it.

use std::array;

use super::{
    Acceptance, Kinds,
    layout::{
        CLASSES_LEN, DIGIT, Fit, GOALS, Group, HONOURS, SUIT, TERMINALS, goal, is_part, size,
    },
};
use crate::mahjong::{
    Players, Tile, Tiles,
    packed::{PackedCounts, at_least, gather},
};

macro_rules! table {
    ($name:literal) => {
        include_bytes!(concat!(env!("OUT_DIR"), "/shanten-", $name))
    };
}

static CLASSES: &[u8; CLASSES_LEN] = table!("classes");
static JOINED: &[u8; 256 * 256] = table!("joined");
static WHOLE_FITS: &[u8; GOALS / 2 * 256 * 256] = table!("whole-fits");
static FITS: &[u8; GOALS * 256] = table!("fits");

/// Names the fit of some tiles.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Class(pub u8);

impl Class {
    /// The class of the tiles of one group, given by their place in the table.
    #[inline]
    pub fn at(place: usize) -> Class {
        Class(CLASSES[place])
    }

    /// The class of the tiles of both, which must be of different groups.
    #[inline]
    pub fn join(self, other: Class) -> Class {
        Class(JOINED.as_chunks::<256>().0[usize::from(self.0)][usize::from(other.0)])
    }

    #[inline]
    pub const fn fit(self) -> Fit {
        FITS.as_chunks().0[self.0 as usize]
    }

    /// By the other class, how many tiles of both go towards `goal`, which must have the pair. That
    /// is a join and a fit in one look-up.
    #[inline]
    fn fits_with(self, goal: usize) -> &'static [u8; 256] {
        &WHOLE_FITS.as_chunks().0[goal / 2 * 256 + usize::from(self.0)]
    }

    /// How many more tiles `goal` takes.
    #[inline]
    fn missing(self, goal: usize) -> u8 {
        size(goal) - FITS[GOALS * usize::from(self.0) + goal]
    }
}

/// For each of four suits, the other three joined together.
#[inline(always)]
pub(super) fn others<T: Copy>([a, b, c, d]: [T; 4], mut join: impl FnMut(T, T) -> T) -> [T; 4] {
    let (ab, cd) = (join(a, b), join(c, d));
    [join(cd, b), join(cd, a), join(ab, d), join(ab, c)]
}

/// A hand as the places of its four suits in the table of classes, and the goal that wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Regular {
    pub places: [usize; 4],
    pub goal: usize,
    pub players: Players,
}

impl Regular {
    #[inline(always)]
    pub fn new(held: PackedCounts, goal: usize, players: Players) -> Regular {
        let characters = match (players, held.base_five(0)) {
            (Players::Four, place) => place,
            (Players::Three, place) => TERMINALS.start + place % 5 + place / DIGIT[8] * 5,
        };
        let honours = HONOURS.start + held.base_five(3);
        Regular {
            places: [characters, held.base_five(1), held.base_five(2), honours],
            goal,
            players,
        }
    }

    #[inline]
    pub fn group(&self, suit: usize) -> Group {
        match (suit, self.players) {
            (0, Players::Three) => TERMINALS,
            (3, _) => HONOURS,
            _ => SUIT,
        }
    }

    /// The index of the kind that has this rank in its group.
    #[inline]
    pub fn kind(&self, suit: usize, rank: usize) -> usize {
        9 * suit
            + if self.group(suit) == TERMINALS {
                8 * rank
            } else {
                rank
            }
    }

    /// The kinds of some ranks of a suit's group, which are given as one bit each.
    #[inline]
    pub fn kinds(&self, suit: usize, ranks: u32) -> Kinds {
        let ranks = u64::from(ranks);
        Kinds(if self.group(suit) == TERMINALS {
            ranks & 1 | ranks >> 1 << 8
        } else {
            ranks << (9 * suit)
        })
    }

    /// The copies that `tiles` has of each rank of a suit's group.
    #[inline]
    pub fn by_rank(&self, suit: usize, tiles: &Tiles) -> [u8; 9] {
        let counts = &tiles.counts()[9 * suit..];
        match self.group(suit) {
            TERMINALS => [counts[0], counts[8], 0, 0, 0, 0, 0, 0, 0],
            _ => array::from_fn(|rank| counts.get(rank).copied().unwrap_or(0)),
        }
    }

    /// A tile's suit, and what one copy adds to that suit's place.
    #[inline]
    fn digit(&self, tile: Tile) -> (usize, usize) {
        let (suit, rank) = (tile.index() / 9, tile.index() % 9);
        // With three players, `9m` is the second kind of its group.
        let is_second = self.players == Players::Three && tile.index() == 8;
        (suit, DIGIT[if is_second { 1 } else { rank }])
    }

    /// This hand with more copies of a tile, up to four in all.
    #[inline]
    pub fn with(mut self, tile: Tile, copies: u8) -> Regular {
        let (suit, digit) = self.digit(tile);
        // Unlike indexing, this keeps the places in registers.
        for (at, place) in self.places.iter_mut().enumerate() {
            *place += if at == suit {
                usize::from(copies) * digit
            } else {
                0
            };
        }
        self
    }

    /// This hand less a tile that it holds.
    #[inline]
    pub fn without(mut self, tile: Tile) -> Regular {
        let (suit, digit) = self.digit(tile);
        for (at, place) in self.places.iter_mut().enumerate() {
            *place -= if at == suit { digit } else { 0 };
        }
        self
    }

    /// Whether a winning hand with only `missing` tiles missing from those `held` could have this
    /// kind in a run. It tries each such run, and looks up what the rest of the hand would cost.
    pub fn could_run(&self, tile: Tile, held: &Tiles, missing: u8) -> bool {
        let (suit, index, run) = (tile.index() / 9, tile.index(), goal(1, 0));
        if !self.group(suit).has_runs || !is_part(run, self.goal) {
            return false;
        }
        let others = self.others()[suit];
        let neighbours = (index.max(9 * suit + 2) - 2)..=(index + 2).min(9 * suit + 8);
        Tile::ALL[neighbours].windows(3).any(|kinds| {
            let from_hand = kinds.iter().filter(|&&kind| held[kind] > 0);
            let rest = from_hand
                .clone()
                .fold(*self, |rest, &kind| rest.without(kind));
            let rest = Class::at(rest.places[suit]).join(others);
            3 - from_hand.count() as u8 + rest.missing(self.goal - run) <= missing
        })
    }

    #[inline(always)]
    fn classes(&self) -> [Class; 4] {
        let [a, b, c, d] = self.places;
        [Class::at(a), Class::at(b), Class::at(c), Class::at(d)]
    }

    /// For each suit, the class of the other three together.
    #[inline(always)]
    fn others(&self) -> [Class; 4] {
        others(self.classes(), Class::join)
    }

    #[inline(always)]
    pub fn shanten(&self) -> i8 {
        let [a, b, c, d] = self.classes();
        a.join(b).join(c.join(d)).missing(self.goal) as i8 - 1
    }

    /// Tries one more tile of each kind. A fifth copy carries into the next digit, so the caller
    /// must drop the kinds that it holds four of.
    #[inline(always)]
    pub fn acceptance(&self) -> Acceptance {
        let others = self.others();
        let characters = match self.players {
            Players::Four => self.gains::<9>(0, others[0]),
            Players::Three => self.kinds(0, self.gains::<2>(0, others[0]) as u32).0,
        };
        let (dots, bamboo) = (self.gains::<9>(1, others[1]), self.gains::<9>(2, others[2]));
        Acceptance {
            shanten: self.shanten(),
            kinds: Kinds(
                characters | dots << 9 | bamboo << 18 | self.gains::<7>(3, others[3]) << 27,
            ),
        }
    }

    /// The kinds among those `held` of which one copy can go at no cost in shanten.
    #[inline(always)]
    pub fn spares(&self, held: Kinds) -> Kinds {
        let fits = self.others().map(|others| others.fits_with(self.goal));
        let mut spares = Kinds::NONE;
        for tile in held.iter() {
            let (suit, digit) = self.digit(tile);
            let fit = |place: usize| fits[suit][usize::from(CLASSES[place])];
            let place = self.places[suit];
            spares |= Kinds::only(tile).when(fit(place - digit) == fit(place));
        }
        spares
    }

    /// The same tiles, with one set fewer to make.
    #[inline]
    pub fn less_a_set(mut self) -> Option<Regular> {
        self.goal = self.goal.checked_sub(goal(1, 0))?;
        Some(self)
    }

    /// A bit for each kind in a suit of which one more copy would go towards the goal. The first
    /// eight kinds are compared at once, as the bytes of a word.
    #[inline(always)]
    fn gains<const RANKS: usize>(&self, suit: usize, others: Class) -> u64 {
        let classes = &CLASSES[self.places[suit]..][..=DIGIT[RANKS - 1]];
        let fits = others.fits_with(self.goal);
        let fit = |added: usize| fits[usize::from(classes[added])];
        let mut eight = [0; 8];
        for (drawn, &digit) in eight.iter_mut().zip(&DIGIT[..RANKS]) {
            *drawn = fit(digit);
        }
        let ninth = RANKS == 9 && fit(DIGIT[8]) > fit(0);
        gather(at_least(u64::from_le_bytes(eight), fit(0) + 1)) | u64::from(ninth) << 8
    }
}
