//! The odds that an opponent who has not declared riichi is ready.

use super::{Clues, clues::is_suji};
use crate::{
    mahjong::Suit,
    riichi::{
        neighbours::{from_edge, is_middle},
        rates::{Product, terms::*},
        round::Discard,
    },
};

/// How many of the latest discards show whether it pushes, or lets its flush's suit go.
const LATEST: usize = 3;

impl Clues<'_> {
    /// The odds that it is ready, if it is not in riichi.
    pub fn ready_odds<P: Product>(&self) -> P {
        let (river, melds, turn) = (&self.shown.river, self.shown.melds.len(), self.turn());
        let (open, phase) = (usize::from(self.is_open()), turn / 6);
        let row = if self.is_unknown() { 2 } else { open };
        let mut odds = P::of(READY.at([row, turn]))
            * P::when(self.has_three(), READY_WITH_THREE.at([row, phase]))
            * P::when(melds > 0, READY_MELDS.at([melds.saturating_sub(1), phase]));
        let Some(last) = self.last_change().filter(|_| !self.is_unknown()) else {
            return odds;
        };
        let (marks, tile) = (self.has_marks(), river[last].tile.tile());
        let place = if tile.suit() == Suit::Honours {
            0
        } else {
            1 + from_edge(tile)
        };
        let from_hand = river.iter().filter(|discard| !discard.is_drawn);
        let middles = from_hand.filter(|discard| is_middle(discard.tile.tile()));
        let has_let_dora_go = river.iter().any(|discard| self.dora_in(discard.tile) > 0);
        odds = odds
            * P::when(marks, READY_STREAK.at([open, river.len() - 1 - last]))
            * P::of(READY_LAST.at([marks.into(), open, place]))
            * P::of(READY_MIDDLES.at([marks.into(), open, middles.count()]))
            * P::when(has_let_dora_go, READY_DORA.at([open]));
        let latest = &river[river.len().saturating_sub(LATEST)..];
        if let Some((suit, is_plain)) = self.flush {
            let spills = latest
                .iter()
                .any(|discard| discard.tile.tile().suit() == suit);
            odds = odds * P::of(READY_FLUSH.at([is_plain.into(), spills.into()]));
        }
        odds * self.against_riichi()
    }

    /// The factors for how it has met the first riichi of another seat's, if there is one.
    fn against_riichi<P: Product>(&self) -> P {
        let (sight, river, open) = (self.sight, &self.shown.river, self.is_open().into());
        let others = sight.opponents().map(|(_, wind, shown)| (wind, shown));
        let declared = (others.chain([(sight.seat, &sight.own)])).filter_map(|(wind, shown)| {
            Some((shown.riichi_at()? + usize::from(self.wind < wind), shown))
        });
        let Some((first, riichi)) = declared.min_by_key(|&(first, _)| first) else {
            return P::ONE;
        };
        let since = river
            .get(first.max(river.len().saturating_sub(LATEST))..)
            .unwrap_or_default();
        let Some(last) = since.last() else {
            return P::ONE;
        };
        let safe = riichi.discarded();
        let is_risky = |discard: &&Discard| {
            let tile = discard.tile.tile();
            !safe.contains(tile) && !is_suji(tile, safe)
        };
        let folds = !last.is_drawn && safe.contains(last.tile.tile());
        P::of(READY_PUSHES.at([open, since.iter().filter(is_risky).count()]))
            * P::when(folds, READY_FOLDS.at([open]))
    }
}
