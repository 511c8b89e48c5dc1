//! The danger from all the opponents together.

use arrayvec::ArrayVec;

use super::{Ahead, Clues, Threat, ahead::Forecast};
use crate::{
    mahjong::{Face, Tile},
    riichi::sight::{Shown, Sight},
};

/// How dangerous each tile is to discard, and how the opponents are likely to go on.
#[derive(Clone, Debug, PartialEq)]
pub struct Danger {
    threats: ArrayVec<Threat, 3>,
    forecasts: ArrayVec<Forecast, 3>,
}

impl Danger {
    /// The danger that a seat can see. An opponent of which nothing is given is taken to be a usual
    /// one for the turn, with no riichi.
    pub fn new(sight: &Sight) -> Danger {
        let (mut threats, mut forecasts) = (ArrayVec::new(), ArrayVec::new());
        // Opponents of which nothing at all is given have the same waits, which are slow to weigh.
        let mut of_blank = None;
        for clues in Clues::all(sight) {
            let waits = if clues.is_unknown() && *clues.shown == Shown::default() {
                *of_blank.get_or_insert_with(|| Threat::waits_of(&clues))
            } else {
                Threat::waits_of(&clues)
            };
            let threat = Threat::new(&clues, waits);
            forecasts.push(Forecast::new(&clues, &threat));
            threats.push(threat);
        }
        Danger { threats, forecasts }
    }

    /// Each opponent, in the order of play.
    pub fn threats(&self) -> &[Threat] {
        &self.threats
    }

    /// The chance that somebody calls ron on this tile now.
    #[inline]
    pub fn deal_in(&self, tile: Tile) -> f32 {
        let chances = self.threats.iter().map(|threat| threat.deal_in(tile));
        chances.fold(0.0, |any, one| any + one - any * one)
    }

    /// The points that one expects to pay for discarding this tile now.
    #[inline]
    pub fn loss(&self, face: Face) -> f32 {
        self.threats.iter().map(|threat| threat.loss(face)).sum()
    }

    /// The opponent to whom this tile is likely to lose the most, or else the likeliest to be ready.
    pub fn worst(&self, face: Face) -> &Threat {
        let key = |threat: &Threat| (threat.loss(face), threat.ready);
        let is_worse = |one: &Threat, other: &Threat| key(one) > key(other);
        let threats = self.threats.iter();
        let worst = threats.reduce(|worst, next| if is_worse(next, worst) { next } else { worst });
        worst.expect("a game has opponents")
    }

    /// The go-around that is so many ahead. Number 0 starts with the discard to be made now.
    #[inline]
    pub fn ahead(&self, go_arounds: usize) -> Ahead {
        let mut sum = Ahead::default();
        (self.forecasts.iter()).for_each(|forecast| forecast.add_to(&mut sum, go_arounds));
        sum
    }
}
