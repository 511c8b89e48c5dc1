//! The transposition table's key, which keeps of a position only what decides the game.
//!
//! A *set* is all the cards of one rank in a hand. Ranks matter only by how they compare and by the
//! chains that they form. So a *structure* lists each side's sets without their ranks, and a
//! *strength* says how each of the landlord's sets compares with the farmers'.
//!
//! In two positions of one structure, every play in one has its twin in the other. Say that the
//! second *dominates* the first if each of the landlord's sets is at least as strong there. The
//! landlord can then beat in the second whatever it could in the first, and the farmers can beat
//! nothing more. So a landlord's win in the first is a win in the second, and a loss in the second
//! is a loss in the first.

use super::{
    node::Node,
    sets::{chained, count_below, joker_pair, nibble},
};
use crate::doudizhu::{Cards, rank::Ranks};

/// A word for each seat, with a nibble for each of its sets. The three top nibbles hold the mover
/// and the table's owner, the table's kind, and its length.
///
/// Partners' sets stay in rank order and side by side, since each may need to beat the other. The
/// landlord never beats itself, so its sets outside chains are sorted by size first.
pub(super) type Structure = [u64; 3];

/// A byte for each of the landlord's sets, and a last one that is higher the fewer replies the
/// farmers have to the play on the table.
#[derive(Clone, Copy, Default)]
pub(super) struct Strength([u64; 2]);

impl Strength {
    /// The bit in a set's byte that says that it can follow the table. The five low bits count 2
    /// for each of the farmers' ranks that is lower than the set, and 1 if they hold its own rank.
    const BEATS_TABLE: u64 = 0x40;
    /// A spare bit above each of those two fields. Subtracting a larger field clears it.
    const GUARDS: u64 = 0xA0A0_A0A0_A0A0_A0A0;

    /// Whether it is at least as high as `other` in every field.
    #[inline]
    pub fn dominates(self, other: Strength) -> bool {
        let unborrowed = |at: usize| (self.0[at] | Strength::GUARDS) - other.0[at];
        unborrowed(0) & unborrowed(1) & Strength::GUARDS == Strength::GUARDS
    }
}

/// A whole position, as the transposition table stores it.
#[derive(Clone, Copy, Default)]
pub(super) struct Key {
    pub structure: Structure,
    pub strength: Strength,
}

/// Each set's nibble: its size, plus 8 if a chain may run on from it to the next rank. Jokers held
/// together are a rocket and have their own rules as kickers, so they get a size that no set has.
#[inline]
fn set_nibbles(hand: Cards, chained: Ranks) -> u64 {
    hand.0 | (chained.0 & chained.0 >> 4) << 3 | joker_pair(hand).0 << 2
}

impl Key {
    #[inline]
    pub fn of(node: &Node) -> Key {
        let [landlord, second, third] = node.hands;
        let farmers = Ranks(second.at_least(1).0 | third.at_least(1).0);
        let mut structure = [0; 3];
        let words = [
            set_nibbles(second, chained(second)),
            set_nibbles(third, chained(third)),
        ];
        for rank in farmers {
            structure[1] = structure[1] << 4 | nibble(words[0], rank);
            structure[2] = structure[2] << 4 | nibble(words[1], rank);
        }

        let replies = node.replies();
        let below = count_below(farmers);
        let up_to = below + farmers.0;
        let in_chains = chained(landlord);
        let word = set_nibbles(landlord, in_chains);
        let mut strength = 0_u128;
        let loose = |count| landlord.exactly(count).except(in_chains);
        for ranks in [in_chains, loose(1), loose(2), loose(3), loose(4)] {
            for rank in ranks {
                structure[0] = structure[0] << 4 | nibble(word, rank);
                let beats_table = nibble(replies[0].0, rank) * Strength::BEATS_TABLE;
                strength = strength << 8
                    | u128::from(nibble(up_to, rank) + nibble(below, rank) + beats_table);
            }
        }
        // The farmers' replies are always the highest of their sets that are large enough, so the
        // structure and their number say which they are.
        strength = strength << 8 | u128::from(15 - replies[1].size());

        let (kind, links) = node
            .table
            .map_or((0, 0), |body| (body.kind as u8, body.links));
        for (word, top) in structure
            .iter_mut()
            .zip([node.mover.0 << 2 | node.owner.0, kind, links])
        {
            *word |= u64::from(top) << 60;
        }
        Key {
            structure,
            strength: Strength([strength as u64, (strength >> 64) as u64]),
        }
    }
}
