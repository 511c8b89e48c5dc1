//! What an opponent's win is likely to cost, in thousands of points and without counters.

use super::{Clues, Stance};
use crate::riichi::{
    Wind,
    rates::{Product, terms::*},
};

impl Clues<'_> {
    /// The mean of a ron on a tile that is no dora, if it wins from this stance.
    pub fn cost<P: Product>(&self, stance: Stance) -> P {
        let (sight, shown, in_riichi) = (self.sight, self.shown, stance == Stance::Riichi);
        let row = if in_riichi {
            stance as usize
        } else {
            self.stance_or_unknown()
        };
        let melded = shown.melds.iter().flat_map(|meld| meld.faces());
        let dora = melded.map(|face| self.dora_in(face)).sum::<usize>() + usize::from(shown.norths);
        let unseen =
            (self.dora.iter().zip(sight.unseen().counts())).map(|(times, copies)| times * copies);
        // A round always has an indicator. If it was not given, most of its dora are taken as unseen.
        let untold = 3 * u8::from(sight.indicators.is_empty());
        let unseen = unseen.chain(sight.unseen_reds()).sum::<u8>() + untold;
        let han = self.melded_han();
        P::of(COST.at([row, self.has_three().into()]))
            * P::when(self.wind == Wind::East, COST_DEALER.at([]))
            * P::of(COST_SHOWN.at([self.is_open().into(), dora]))
            * P::of(COST_UNSEEN.at([usize::from(unseen) / 2]))
            * P::of(
                COST_INDICATORS.at([in_riichi.into(), sight.indicators.len().saturating_sub(1)]),
            )
            * (self.flush).map_or(P::ONE, |(_, is_plain)| {
                P::of(COST_FLUSH.at([is_plain.into()]))
            })
            * P::when(han > 0, COST_HONOURS.at([han.saturating_sub(1)]))
            * P::when(self.has_only_triplets(), COST_TRIPLETS.at([]))
    }

    /// The factor for a win before its next discard, which may have ippatsu.
    pub fn cost_at_once<P: Product>(&self) -> P {
        let has_just_declared = self.shown.river.last().is_some_and(|last| last.is_riichi);
        P::when(has_just_declared, COST_IPPATSU.at([]))
    }

    /// The factor for a ron on a dora or a red five.
    pub fn cost_of_dora<P: Product>(&self) -> P {
        P::of(COST_TILE.at([self.is_open().into()]))
    }

    /// The factor that gives one's own payment for its tsumo.
    pub fn tsumo_share<P: Product>(&self) -> P {
        let dealer = [self.wind, self.sight.seat]
            .iter()
            .position(|&wind| wind == Wind::East);
        P::of(TSUMO_SHARE.at([
            self.has_three().into(),
            self.is_open().into(),
            dealer.unwrap_or(2),
        ]))
    }
}
