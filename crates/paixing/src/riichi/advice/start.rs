//! The hand that a search starts from, with all that stays fixed as it draws and discards.

use crate::{
    mahjong::{
        Hand, KINDS, Tile, Tiles,
        analysis::{Holding, Kinds},
    },
    riichi::{
        Rules, Situation, Wind,
        inventory::Melded,
        masks::{DRAGONS, bit},
        sight::Sight,
    },
};

/// The hand that is held now, or that a call would leave.
pub struct Start {
    pub hand: Hand,
    pub holding: Holding,
    pub rules: Rules,
    pub situation: Situation,
    pub unseen: Tiles,
    pub unseen_reds: [u8; 3],
    /// The kinds that put a wait in furiten.
    pub river: Kinds,
    /// The han that one copy of each kind is worth as a dora.
    pub dora: [u8; KINDS],
    pub melded: Melded,
    /// The copies of each kind in the melds and among the norths set aside.
    pub laid: [u8; KINDS],
    pub laid_kinds: Kinds,
    /// The han that those are worth as dora.
    pub laid_dora: u8,
    /// The honours of which a triplet is a yaku.
    pub valued: Kinds,
    pub is_open: bool,
    pub can_riichi: bool,
}

impl Start {
    /// `hand` and `norths` are the sight's own, or those that a call leaves.
    pub fn new(sight: &Sight, hand: Hand, norths: u8) -> Start {
        let (players, dora) = (sight.rules.players, sight.dora());
        let (mut melded, mut laid, mut laid_dora) = (Melded::default(), [0; KINDS], norths);
        laid[Wind::North.tile().index()] = norths;
        for meld in hand.melds() {
            melded.add(meld.kind(), meld.first());
            meld.tiles().iter().for_each(|tile| laid[tile.index()] += 1);
            laid_dora += meld.reds().len() as u8;
        }
        let is_open = melded.count > melded.closed_kans;
        // A tile that goes by is furiten for good in riichi, and otherwise only until one's next discard.
        let offered = Kinds::from_iter(sight.offer.map(|offer| offer.tile.tile()));
        let passed = (sight.own.passed | offered).when(sight.own.in_riichi());
        Start {
            hand,
            holding: Holding::new(hand.concealed(), players).expect("the sight has been checked"),
            rules: sight.rules,
            situation: sight.situation(),
            unseen: *sight.unseen(),
            unseen_reds: sight.unseen_reds(),
            river: sight.own.discarded() | passed,
            dora,
            melded,
            laid,
            laid_kinds: Kinds(melded.kinds()) | Kinds::only(Wind::North.tile()).when(norths > 0),
            laid_dora: laid_dora + dora_among(&laid, &dora),
            valued: Kinds(DRAGONS | bit(sight.seat.tile()) | bit(sight.round.tile())),
            is_open,
            can_riichi: sight.can_riichi() && !is_open,
        }
    }

    /// The concealed copies of a kind.
    #[inline]
    pub fn held(&self, tile: Tile) -> u8 {
        self.hand.concealed()[tile]
    }

    /// The han that the concealed tiles are worth as dora, red fives apart.
    pub fn concealed_dora(&self) -> u8 {
        dora_among(self.hand.concealed().counts(), &self.dora)
    }
}

fn dora_among(copies: &[u8; KINDS], dora: &[u8; KINDS]) -> u8 {
    copies
        .iter()
        .zip(dora)
        .map(|(copies, han)| copies * han)
        .sum()
}
