//! How far a hand is from winning, and what brings it nearer.

use super::Kinds;

/// How far a hand is from winning, and what brings it nearer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Acceptance {
    /// One less than the tiles missing from the nearest winning hand: -1 has won, 0 is ready.
    pub shanten: i8,
    /// The kinds that a nearest winning hand still needs, whether or not any are left to draw.
    pub kinds: Kinds,
}

impl Acceptance {
    /// The nearer of two ways to win, or both if they are equally near.
    #[inline]
    pub(crate) fn or(self, other: Acceptance) -> Acceptance {
        let shanten = self.shanten.min(other.shanten);
        Acceptance {
            shanten,
            kinds: self.kinds.when(self.shanten == shanten)
                | other.kinds.when(other.shanten == shanten),
        }
    }
}
