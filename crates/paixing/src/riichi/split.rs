//! Splits concealed tiles into sets and a pair, on bit masks and without allocating.

use super::masks::{HONOURS, ONES, ORPHANS, RUN_STARTS, SUIT, bit, each, first_tile, lowest};
use crate::mahjong::{Tile, Tiles, packed::PackedCounts};

/// Concealed tiles, as the kinds that have at least one copy, two, three and four.
#[derive(Clone, Copy)]
pub(super) struct Concealed {
    pub at_least: [u64; 4],
    pub size: u8,
    /// The sum of the tiles' indices, and that of their suits. Only their remainders by three count.
    sums: [u8; 2],
}

/// One way to read concealed tiles as sets and a pair. Each field is a set of kinds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Split {
    pub pair: u64,
    pub triplets: u64,
    /// The lowest tile of each run.
    pub runs: u64,
    /// How many pairs of equal runs there are.
    pub double_runs: u8,
}

/// The kinds whose index leaves 0, 1 and 2 when divided by three.
const BY_INDEX: [u64; 3] = [0x2_4924_9249, 0x9249_2492, 0x1_2492_4924];
/// The kinds whose suit's index does.
const BY_SUIT: [u64; 3] = [SUIT | HONOURS, SUIT << 9, SUIT << 18];

impl Concealed {
    #[inline(always)]
    pub fn new(tiles: &Tiles) -> Concealed {
        let counts = PackedCounts::new(tiles.counts());
        let sum = |classes: [u64; 3]| counts.sum_of(classes[1]) + 2 * counts.sum_of(classes[2]);
        let at_least = |copies| counts.at_least(copies).bits();
        Concealed {
            at_least: [at_least(1), at_least(2), at_least(3), at_least(4)],
            size: counts.sum(),
            sums: [sum(BY_INDEX), sum(BY_SUIT)],
        }
    }

    /// These tiles and one more, of which there are fewer than four.
    #[inline]
    pub fn with(self, tile: Tile) -> Concealed {
        let ([one, two, three, four], kind) = (self.at_least, bit(tile));
        let index = tile.index() as u8;
        Concealed {
            at_least: [
                one | kind,
                two | one & kind,
                three | two & kind,
                four | three & kind,
            ],
            size: self.size + 1,
            sums: [self.sums[0] + index % 3, self.sums[1] + index / 9],
        }
    }

    /// These tiles less one that is among them.
    #[inline]
    pub fn without(self, tile: Tile) -> Concealed {
        let ([one, two, three, four], others) = (self.at_least, !bit(tile));
        let index = tile.index() as u8;
        Concealed {
            at_least: [
                one & (others | two),
                two & (others | three),
                three & (others | four),
                four & others,
            ],
            size: self.size - 1,
            // Adding a number twice leaves the remainder that subtracting it would.
            sums: [
                (self.sums[0] + 2 * index) % 3,
                (self.sums[1] + 2 * (index / 9)) % 3,
            ],
        }
    }

    #[inline(always)]
    pub fn is_seven_pairs(&self) -> bool {
        let [one, two, three, _] = self.at_least;
        (self.size == 14) & (one == two) & (three == 0)
    }

    #[inline(always)]
    pub fn is_thirteen_orphans(&self) -> bool {
        (self.size == 14) & (self.at_least[0] == ORPHANS)
    }

    /// The kinds that could be the pair. The indices of a set's tiles add up to a multiple of
    /// three, and so do their suits, so the sums fix the pair's remainders. One kind is usually left.
    #[inline(always)]
    pub fn pairs(&self) -> u64 {
        let [index, suit] = self.sums.map(|sum| 2 * usize::from(sum) % 3);
        self.at_least[1] & BY_INDEX[index] & BY_SUIT[suit]
    }

    /// The split with this pair that has the most triplets, if there is any with it. The size must
    /// be that of a pair and some sets.
    #[inline(always)]
    pub fn split(&self, pair: u64) -> Option<Split> {
        let [one, two, three, four] = self.at_least;
        let [mut one, mut two, mut three, mut four] = [
            one & (!pair | three),
            two & (!pair | four),
            three & !pair,
            four & !pair,
        ];
        let mut split = Split {
            pair,
            ..Split::default()
        };
        let mut missing = 0;
        // The lowest tile left starts a triplet if it can, and otherwise must start a run. Four
        // rounds without a branch are quicker than a loop that stops when the tiles run out.
        for _ in 0..4 {
            let first = lowest(one);
            let triplet = first & three;
            let start = first ^ triplet;
            let run = start * 0b111;
            missing |= run & !one | start & !RUN_STARTS;
            split.double_runs += u8::from(split.runs & start != 0);
            split.triplets |= triplet;
            split.runs |= start;
            one &= (!run | two) & (!triplet | four);
            two &= (!run | three) & !triplet;
            three &= (!run | four) & !triplet;
            four &= !run & !triplet;
        }
        (missing == 0).then_some(split)
    }

    #[inline]
    fn is_complete(&self) -> bool {
        let is_regular = || each(self.pairs()).any(|pair| self.split(pair).is_some());
        matches!(self.size, 2 | 5 | 8 | 11 | 14)
            && (is_regular() || self.is_seven_pairs() || self.is_thirteen_orphans())
    }
}

impl Split {
    /// The other splits with the same pair: three triplets in a row are also three equal runs.
    #[inline(always)]
    pub fn with_runs_for_triplets(self) -> impl Iterator<Item = Split> {
        let triplets = self.triplets;
        each(triplets & triplets >> 1 & triplets >> 2 & RUN_STARTS).map(move |start| Split {
            pair: self.pair,
            triplets: triplets ^ (start * 0b111),
            runs: self.runs | start,
            double_runs: 1 + u8::from(self.runs == start),
        })
    }
}

/// Whether concealed tiles make a winning shape, with melds for the sets that they lack. The hand
/// may still have no yaku.
pub fn is_complete(concealed: &Tiles) -> bool {
    Concealed::new(concealed).is_complete()
}

/// The tiles that would complete these concealed tiles, in order. A tile of which they have all
/// four is no wait, but one whose copies are in the player's melds is, as it is on Tenhou.
///
/// ```
/// let waits = paixing::riichi::waits(&"3456m".parse()?);
/// assert!(waits.map(|tile| tile.name()).eq(["3m", "6m"]));
/// # Ok::<(), paixing::mahjong::Error>(())
/// ```
pub fn waits(concealed: &Tiles) -> impl Iterator<Item = Tile> + use<> {
    let concealed = Concealed::new(concealed);
    let [held, .., all_four] = concealed.at_least;
    let orphans = if held & !ORPHANS == 0 { ORPHANS } else { 0 };
    let near = held | (held << 1 | held >> 1) & (ONES * SUIT) | orphans;
    (each(near & !all_four).map(first_tile)).filter(move |&tile| concealed.with(tile).is_complete())
}
