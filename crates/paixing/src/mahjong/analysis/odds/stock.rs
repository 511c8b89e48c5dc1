//! Where the copies of one suit are: held, in the wall or melded.

use std::{
    array,
    hash::{Hash, Hasher},
};

use super::{
    goals::each,
    ranks::{self, Ranks},
};
use crate::mahjong::{
    analysis::layout::{Group, HONOURS, SUIT, TERMINALS},
    packed::only_bytes,
};

const GROUPS: [Group; 3] = [SUIT, HONOURS, TERMINALS];

/// What a copy adds to its rank's byte of a [`Stock`], by where the copy is.
const HELD: u8 = 1;
const IN_WALL: u8 = 5;
const MELDED: u8 = 25;

/// Where the copies of one suit are. It has a byte for each rank, and then one for the group.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Stock([u8; 10]);

/// Three numbers are quicker to hash than ten bytes. In fewer, the high ranks would not reach all
/// the bits of the hash.
impl Hash for Stock {
    #[inline]
    fn hash<H: Hasher>(&self, state: &mut H) {
        [0, 32, 64]
            .into_iter()
            .for_each(|shift| state.write_u32((self.number() >> shift) as u32));
    }
}

impl Stock {
    pub fn new(group: Group, [held, wall, melded]: [[u8; 9]; 3]) -> Stock {
        let group = GROUPS.iter().take_while(|&&other| other != group).count();
        Stock(array::from_fn(|rank| match rank {
            9 => group as u8,
            _ => HELD * held[rank] + IN_WALL * wall[rank] + MELDED * melded[rank],
        }))
    }

    #[inline]
    pub fn group(&self) -> Group {
        GROUPS[usize::from(self.0[9])]
    }

    #[inline]
    pub fn held(&self) -> [u8; 9] {
        self.copies(HELD)
    }

    #[inline]
    pub fn wall(&self) -> [u8; 9] {
        self.copies(IN_WALL)
    }

    pub fn melded(&self) -> [u8; 9] {
        self.copies(MELDED)
    }

    #[inline]
    pub fn has_melds(&self) -> bool {
        let [ranks @ .., _] = self.0;
        ranks::with_at_least(MELDED, &ranks) != 0
    }

    #[inline(always)]
    fn copies(&self, unit: u8) -> [u8; 9] {
        let bytes = self.number().to_le_bytes().map(|byte| byte / unit % 5);
        *bytes
            .first_chunk()
            .expect("a number has more bytes than a suit has ranks")
    }

    /// Its bytes as one number. To change a single byte and then read them all would stall.
    #[inline(always)]
    fn number(self) -> u128 {
        let [first @ .., ninth, group] = self.0;
        u128::from(u16::from_le_bytes([ninth, group])) << 64 | u128::from(u64::from_le_bytes(first))
    }

    #[inline(always)]
    fn from_number(number: u128) -> Stock {
        Stock(
            *number
                .to_le_bytes()
                .first_chunk()
                .expect("a number has more bytes than a stock"),
        )
    }

    /// This stock without the copies that some ranks have in its `wall`.
    #[inline]
    pub fn less_in_wall(self, ranks: Ranks, &[ref eight @ .., ninth]: &[u8; 9]) -> Stock {
        let eight = only_bytes(u64::from_le_bytes(*eight), ranks as u8) * u64::from(IN_WALL);
        let ninth = ninth * (ranks >> 8) as u8 * IN_WALL;
        Stock::from_number(self.number() - (u128::from(ninth) << 64 | u128::from(eight)))
    }

    #[inline]
    pub fn drawing(self, rank: usize) -> Stock {
        Stock::from_number(self.number() - (u128::from(IN_WALL - HELD) << (8 * rank)))
    }

    #[inline]
    pub fn discarding(self, rank: usize) -> Stock {
        Stock::from_number(self.number() - (u128::from(HELD) << (8 * rank)))
    }

    /// Given some ranks, the ranks that stand for them in another order of the same stock.
    /// Honours that are alike stand for each other.
    #[inline]
    pub fn ranks_in(&self, other: &Stock, ranks: Ranks) -> Ranks {
        if self.group().has_runs {
            return if self == other {
                ranks
            } else {
                ranks.reverse_bits() >> (32 - 9)
            };
        }
        let alike = |rank: usize| {
            (0..self.group().kinds).fold(0, |alike, at| {
                alike | u32::from(other.0[at] == self.0[rank]) << at
            })
        };
        each(ranks).fold(0, |all, rank| all | alike(rank))
    }

    /// This stock in the order in which the search keeps it. A suit plays just as its mirror image
    /// does, and honours in any order, so one order stands for them all.
    #[inline]
    pub fn ordered(mut self) -> Stock {
        let group = self.group();
        if group.has_runs {
            // A suit with runs is the first group, so its tenth byte is 0 either way round.
            let number = self.number();
            return Stock::from_number(number.max(number.swap_bytes() >> (8 * (16 - 9))));
        }
        self.0[..group.kinds].sort_unstable();
        self
    }
}
