//! Which exchanges a hand with detours left tries. An *exchange* keeps a draw and discards another
//! tile.

use std::{array, iter};

use arrayvec::ArrayVec;

use super::{
    breadth::Breadth,
    hands::{Hands, Nearest},
    ranks,
    suits::{Hand, SuitId},
};

/// Whether a hand accepts so few tiles that losing a step may pay. The search for that is many times
/// larger, so the bar is higher for the hands that play only sometimes reaches than for a start.
pub fn is_thin(missing: u8, accepted: u8, is_start: bool) -> bool {
    if is_start {
        missing <= 3 && accepted <= 8 * missing
    } else {
        missing <= 2 && accepted <= 2
    }
}

/// A hand of 3k+1 tiles with detours left, and what its exchanges depend on.
pub struct Stand {
    pub hand: Hand,
    pub nearest: Nearest,
    pub detours: u8,
    /// The tiles in the wall that lower its shanten.
    pub accepted: u8,
    pub breadth: Breadth,
    /// Whether it tries the exchanges that lose a step.
    pub steps_back: bool,
}

/// The hand of 3k+2 tiles that a draw makes of a stand.
pub struct Drawn<'a> {
    pub stand: &'a Stand,
    pub hand: Hand,
    pub nearest: Nearest,
}

/// A discard after a draw that is kept, and what it leaves.
#[derive(Clone, Copy)]
pub struct Exchange {
    pub suit: usize,
    pub rank: usize,
    pub hand: Hand,
    pub nearest: Nearest,
    pub detours: u8,
}

impl Stand {
    #[inline(always)]
    pub fn drawing(&self, hands: &mut Hands, suit: usize, rank: usize) -> Drawn<'_> {
        let hand = replacing(self.hand, suit, hands.suits.drawing(self.hand[suit], rank));
        Drawn {
            stand: self,
            hand,
            nearest: hands.nearest(hand),
        }
    }
}

impl Drawn<'_> {
    #[inline]
    pub fn is_accepted(&self) -> bool {
        self.nearest.missing < self.stand.nearest.missing
    }

    /// The suit and rank of each discard to try. Those that keep the shanten come first.
    #[inline(always)]
    pub fn discards(&self, hands: &Hands) -> impl Iterator<Item = (usize, usize)> + use<> {
        let stand = self.stand;
        let may_set_back =
            stand.breadth != Breadth::Greedy && (self.is_accepted() || stand.steps_back);
        let (mut keeping, mut held) = (0, 0);
        for at in 0..4 {
            let suit = &hands.suits[self.hand[at]];
            let spared = ranks::with_any(&suit.spares, self.nearest.live[at]);
            keeping |= u64::from(spared) << (16 * at);
            held |= u64::from(suit.held_ranks) << (16 * at);
        }
        let mut both =
            u128::from((held & !keeping) * u64::from(may_set_back)) << 64 | u128::from(keeping);
        iter::from_fn(move || {
            let first = (both != 0).then(|| both.trailing_zeros() as usize)?;
            both &= both - 1;
            Some((first / 16 % 4, first % 16))
        })
    }

    /// What a discard leaves.
    #[inline(always)]
    pub fn exchange(&self, hands: &mut Hands, (suit, rank): (usize, usize)) -> Exchange {
        let stand = self.stand;
        let hand = replacing(
            self.hand,
            suit,
            hands.suits.discarding(self.hand[suit], rank),
        );
        let nearest = hands.nearest(hand);
        let detours = stand.detours - u8::from(nearest.missing >= stand.nearest.missing);
        Exchange {
            suit,
            rank,
            hand,
            nearest,
            detours,
        }
    }

    /// The discard that keeps the shanten and leaves the most tiles accepted, and how many. Of
    /// equals it is the tile that is the least use to a later detour. `most` is a bound on them all.
    pub fn widest(&self, hands: &mut Hands, most: u8) -> ([u8; 2], u8) {
        let by_promise = |(suit, rank): (usize, usize)| {
            let promise = hands.suits[self.hand[suit]].promise(rank);
            u32::from_be_bytes([0, promise, suit as u8, rank as u8])
        };
        let mut discards: ArrayVec<u32, 14> = self.discards(hands).map(by_promise).collect();
        discards.sort_unstable();
        let mut widest = None;
        for [.., suit, rank] in discards.iter().map(|discard| discard.to_be_bytes()) {
            let left = self.exchange(hands, (suit.into(), rank.into()));
            let width = hands.accepted(left.hand, &left.nearest);
            if widest.is_none_or(|(_, widest)| width > widest) {
                widest = Some(([suit, rank], width));
            }
            if width == most {
                break;
            }
        }
        widest.expect("a hand that has not won spares a tile")
    }
}

/// A hand with one suit changed. Unlike indexing, this keeps the hand in registers.
#[inline(always)]
fn replacing(hand: Hand, suit: usize, changed: SuitId) -> Hand {
    array::from_fn(|at| if at == suit { changed } else { hand[at] })
}
