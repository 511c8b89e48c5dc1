//! What of a position decides the game: its shape, and how the loner's ranks stand against the rest.
//!
//! Ranks matter only by how they compare and by the chains that they form. So a *shape* lists each
//! side's sets without their ranks, and a *standing* says how each of the loner's compares with
//! the other side's. Between two positions of one shape, every play in one has its twin in the
//! other. If the loner stands at least as high everywhere in the second, the loner can beat there
//! whatever it could in the first, and the others nothing more. A win for the loner then carries
//! up to the second, and a loss carries down to the first.

use super::{
    node::{LONER, Node},
    sets::{chained, joker_pair},
};
use crate::doudizhu::{Cards, Rank, cards::Ranks};

/// A nibble for each set of each seat, under a top nibble about the turn and the table.
///
/// Partners' sets stay in rank order and side by side, since each may need to beat the other. The
/// loner never beats itself, so its sets outside chains are sorted by size first.
pub(super) type Shape = [u64; 3];

/// A byte for each of the loner's sets, and a last one for the replies that the others have.
#[derive(Clone, Copy, Default)]
pub(super) struct Standing([u64; 2]);

impl Standing {
    /// In a set's byte, that it can beat the table. The five low bits count what it is above.
    const BEATS_TABLE: u64 = 0x40;
    /// A bit above each of those two fields, to catch borrows.
    const GUARDS: u64 = 0xA0A0_A0A0_A0A0_A0A0;

    /// Whether it is at least as high as `other` in every field.
    #[inline]
    pub fn covers(self, other: Standing) -> bool {
        let unborrowed = |at: usize| (self.0[at] | Standing::GUARDS) - other.0[at];
        unborrowed(0) & unborrowed(1) & Standing::GUARDS == Standing::GUARDS
    }
}

/// A whole position, in the form in which it is remembered.
#[derive(Clone, Copy, Default)]
pub(super) struct Key {
    pub shape: Shape,
    pub standing: Standing,
}

/// Each set's nibble: its size, plus 8 if a chain may run on from it to the next rank. Jokers held
/// together are a rocket and have their own rules as kickers, so they get a size that no set has.
#[inline]
fn marked(hand: Cards, chained: Ranks) -> u64 {
    hand.0 | (chained.0 & chained.0 >> 4) << 3 | joker_pair(hand).0 << 2
}

#[inline]
fn nibble(word: u64, rank: Rank) -> u64 {
    word >> (4 * rank.0) & 15
}

impl Key {
    #[inline]
    pub fn of(node: &Node) -> Key {
        let [loner, second, third] = node.hands;
        let theirs = Ranks(second.at_least(1).0 | third.at_least(1).0);
        let mut shape = [0; 3];
        let words = [
            marked(second, chained(second)),
            marked(third, chained(third)),
        ];
        for rank in theirs {
            shape[1] = shape[1] << 4 | nibble(words[0], rank);
            shape[2] = shape[2] << 4 | nibble(words[1], rank);
        }

        let replies = node.replies();
        // For each rank, how many of theirs it is above or level with, and how many above.
        let reached = theirs.0.wrapping_mul(Ranks::ALL.0);
        let passed = reached << 4;
        let in_chains = chained(loner);
        let word = marked(loner, in_chains);
        let mut standing = 0_u128;
        let loose = |count| loner.exactly(count).except(in_chains);
        for ranks in [in_chains, loose(1), loose(2), loose(3), loose(4)] {
            for rank in ranks {
                shape[LONER] = shape[LONER] << 4 | nibble(word, rank);
                let beats_table = nibble(replies[0].0, rank) * Standing::BEATS_TABLE;
                standing = standing << 8
                    | u128::from(nibble(reached, rank) + nibble(passed, rank) + beats_table);
            }
        }
        // Their replies are always their highest sets that are large enough, so a count names them.
        standing = standing << 8 | u128::from(15 - replies[1].size());

        let (kind, links) = node
            .table
            .map_or((0, 0), |body| (body.kind as u8, body.links));
        for (word, top) in shape
            .iter_mut()
            .zip([node.mover << 2 | node.owner, kind, links])
        {
            *word |= u64::from(top) << 60;
        }
        Key {
            shape,
            standing: Standing([standing as u64, (standing >> 64) as u64]),
        }
    }
}
