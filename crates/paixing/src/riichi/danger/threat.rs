//! The danger from one opponent.

use super::{Clues, Safety, Stance};
use crate::{
    mahjong::{Face, KINDS, Players, Tile, Tiles, analysis::Kinds},
    riichi::{Payments, Wind, sight::Side},
};

/// One opponent: how likely it is to be ready, on what, and for how much.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Threat {
    /// Where it sits.
    pub side: Side,
    /// Its wind.
    pub wind: Wind,
    /// How it stands.
    pub stance: Stance,
    /// The chance that it is ready.
    pub ready: f32,
    /// The mean payment for dealing in now with a tile that is no dora, counters included.
    pub cost: f32,
    /// The same with a dora or a red five.
    cost_of_dora: f32,
    /// For each kind, the chance of a ron if it is ready.
    pub(super) waits: [f32; KINDS],
    dora: [u8; KINDS],
    safe: Kinds,
    unseen: Tiles,
    held: Tiles,
    players: Players,
    has_four_melds: bool,
}

impl Threat {
    /// `waits` are those of [`Threat::waits_of`], which opponents that look alike share.
    pub(super) fn new(clues: &Clues, waits: [f32; KINDS]) -> Threat {
        let sight = clues.sight;
        let cost = 1000.0 * clues.cost::<f32>(clues.stance) * clues.cost_at_once::<f32>();
        let counters = Payments::ron(0, false, sight.honba, sight.rules.players).total as f32;
        let has_four_melds = clues.shown.melds.len() == 4;
        let ready = match clues.stance {
            Stance::Riichi => 1.0,
            // Four melds leave one tile, which is always a wait.
            _ if has_four_melds => 1.0,
            _ => chance(clues.ready_odds()),
        };
        let chosen: f32 = clues.when_chosen(ready);
        Threat {
            side: clues.side,
            wind: clues.wind,
            stance: clues.stance,
            ready,
            cost: cost + counters,
            cost_of_dora: cost * clues.cost_of_dora::<f32>() + counters,
            waits: waits.map(|wait| (wait * chosen).min(1.0)),
            dora: clues.dora,
            safe: clues.shown.safe_tiles(),
            unseen: *sight.unseen(),
            held: *sight.hand.concealed(),
            players: sight.rules.players,
            has_four_melds,
        }
    }

    /// For each kind, the chance of a ron if the opponent is ready.
    pub(super) fn waits_of(clues: &Clues) -> [f32; KINDS] {
        let (mut weights, mut total) = ([0.0; KINDS], f32::MIN_POSITIVE);
        clues.shapes(|waits, ways, factors: f32| {
            total += ways * factors;
            waits
                .iter()
                .for_each(|tile| weights[tile.index()] += ways * factors);
        });
        let can_ron = clues.can_ron::<f32>();
        Tile::ALL.map(|tile| weights[tile.index()] / total * can_ron(tile))
    }

    /// The chance that it calls ron on this tile now.
    #[inline]
    pub fn deal_in(&self, tile: Tile) -> f32 {
        self.ready * self.waits[tile.index()]
    }

    /// The mean payment if it does.
    #[inline]
    pub fn cost_of(&self, face: Face) -> f32 {
        if face.is_red() || self.dora[face.tile().index()] > 0 {
            self.cost_of_dora
        } else {
            self.cost
        }
    }

    /// The points that one expects to pay it for discarding this tile now.
    #[inline]
    pub(super) fn loss(&self, face: Face) -> f32 {
        self.deal_in(face.tile()) * self.cost_of(face)
    }

    /// What its discards and the visible tiles rule out for this tile.
    pub fn safety(&self, tile: Tile) -> Safety {
        match Safety::of(tile, self.safe, &self.unseen, &self.held, self.players) {
            Safety::Genbutsu => Safety::Genbutsu,
            // Suji and kabe say nothing of the single wait that four melds leave.
            _ if self.has_four_melds && self.unseen[tile] == 0 => Safety::AllSeen,
            _ if self.has_four_melds => Safety::SingleWaitOnly,
            safety => safety,
        }
    }
}

/// The chance that has these odds.
#[inline]
pub(super) fn chance(odds: f32) -> f32 {
    odds / (1.0 + odds)
}
