//! How far a hand is from seven pairs and from thirteen orphans.

use super::{Acceptance, Kinds};
use crate::mahjong::{Tile, packed::PackedCounts};

/// Every 1, 9 and honour.
pub(super) const ORPHANS: Kinds = Kinds(0b1111111_100000001_100000001_100000001);

/// All that the two special forms see of a hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Special {
    pub held: Kinds,
    pub paired: Kinds,
    // These could be counted from the two sets, but plain x86-64 has no instruction for that.
    kinds: u8,
    pairs: u8,
    orphans: u8,
    orphan_pairs: u8,
}

impl Special {
    #[inline(always)]
    pub fn new(counts: PackedCounts) -> Special {
        let (held, paired) = (counts.at_least(1), counts.at_least(2));
        let [[kinds, pairs], [orphans, orphan_pairs]] =
            held.count_both(paired, const { PackedCounts::mask(ORPHANS.bits()) });
        Special {
            held: Kinds(held.bits()),
            paired: Kinds(paired.bits()),
            kinds,
            pairs,
            orphans,
            orphan_pairs,
        }
    }

    /// This hand less one of its `copies` of a tile.
    #[inline(always)]
    pub fn without(self, tile: Tile, copies: u8) -> Special {
        let (single, pair, orphan) = (copies == 1, copies == 2, ORPHANS.contains(tile));
        Special {
            held: self.held - Kinds::only(tile).when(single),
            paired: self.paired - Kinds::only(tile).when(pair),
            kinds: self.kinds - u8::from(single),
            pairs: self.pairs - u8::from(pair),
            orphans: self.orphans - u8::from(single & orphan),
            orphan_pairs: self.orphan_pairs - u8::from(pair & orphan),
        }
    }

    /// This hand with one more than its `copies` of a tile.
    #[inline(always)]
    pub fn with(self, tile: Tile, copies: u8) -> Special {
        let (single, pair, orphan) = (copies == 0, copies == 1, ORPHANS.contains(tile));
        Special {
            held: self.held | Kinds::only(tile),
            paired: self.paired | Kinds::only(tile).when(pair),
            kinds: self.kinds + u8::from(single),
            pairs: self.pairs + u8::from(pair),
            orphans: self.orphans + u8::from(single & orphan),
            orphan_pairs: self.orphan_pairs + u8::from(pair & orphan),
        }
    }

    /// The acceptance for both forms together.
    #[inline(always)]
    pub fn acceptance(self, game: Kinds) -> Acceptance {
        self.seven_pairs(game).or(self.thirteen_orphans())
    }

    /// `game` is the kinds that the game is played with.
    #[inline(always)]
    pub fn seven_pairs(self, game: Kinds) -> Acceptance {
        Acceptance {
            shanten: 13 - (self.kinds.min(7) + self.pairs) as i8,
            kinds: (self.held | game.when(self.kinds < 7)) - self.paired,
        }
    }

    #[inline(always)]
    pub fn thirteen_orphans(self) -> Acceptance {
        Acceptance {
            shanten: 13 - (self.orphans + self.orphan_pairs.min(1)) as i8,
            kinds: ORPHANS - self.held.when(self.orphan_pairs > 0),
        }
    }
}
