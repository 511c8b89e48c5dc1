//! What the opponents are likely to do in the go-arounds to come.

use super::{Clues, Stance, Threat, clues::band, threat::chance};
use crate::riichi::rates::{Product, terms::*};

/// One go-around, from one's discard to one's next draw, given that the round lasts until it starts.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Ahead {
    /// The chance that an opponent wins in it, other than on one's own discard.
    pub ends: f32,
    /// The points that one expects to pay in it for an opponent's tsumo.
    pub tsumo_loss: f32,
    /// The chance that the discard that starts it deals in, if that is any unseen tile.
    pub push: f32,
    /// The points that one expects to pay for that.
    pub push_loss: f32,
    /// The chance that each opponent is ready at its end, by side.
    pub ready: [f32; 3],
}

/// What is known now of one opponent that bears on later go-arounds. Its methods pick the terms of
/// those models, for so many go-arounds `ahead`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Prospects {
    stance: Stance,
    turn: usize,
    three: usize,
    /// How likely it is to be ready now, in bands.
    band: usize,
    is_table_threatened: bool,
}

impl Prospects {
    /// Those of an opponent that is ready now with this chance.
    pub fn new(clues: &Clues, ready: f32) -> Prospects {
        Prospects {
            stance: clues.stance,
            turn: clues.turn(),
            three: clues.has_three().into(),
            band: band(ready),
            is_table_threatened: clues.sight.is_threatened() || clues.sight.own.in_riichi(),
        }
    }

    /// The odds that it is ready by then, if it is not in riichi now.
    #[inline]
    pub fn ready_odds<P: Product>(&self, ahead: usize) -> P {
        let (open, distance) = (self.stance == Stance::Open, distance(ahead));
        P::of(LATER_READY.at([open.into(), self.turn + ahead]))
            * P::of(LATER_FROM.at([self.band, distance]))
            * P::of(LATER_TABLE.at([self.is_table_threatened.into(), self.three, distance]))
    }

    /// The odds that it is in riichi if it is ready by then, if it is silent now.
    #[inline]
    pub fn riichi_odds<P: Product>(&self, ahead: usize) -> P {
        P::of(LATER_RIICHI.at([self.three, distance(ahead)]))
            * P::of(LATER_RIICHI_PHASE.at([(self.turn + ahead) / 6]))
    }

    /// The chance that it wins in that go-around if it is ready: by tsumo, or else from a third seat.
    #[inline]
    pub fn wins<P: Product>(&self, ahead: usize, by_tsumo: bool, in_riichi: bool) -> P {
        P::of(WINS.at([
            by_tsumo.into(),
            in_riichi.into(),
            self.three,
            (self.turn + ahead) / 6,
        ]))
    }

    /// The chance that an unseen tile deals into a riichi of which nothing is known yet.
    #[inline]
    pub fn push<P: Product>(&self) -> P {
        P::of(PUSH.at([self.three]))
    }
}

/// The band of a number of go-arounds, from 1.
#[inline]
fn distance(ahead: usize) -> usize {
    [0, 0, 1, 2, 2, 3, 3, 3, 4][ahead.min(8)]
}

/// One opponent's figures, each without and with a riichi.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Forecast {
    prospects: Prospects,
    side: usize,
    ready_now: f32,
    push: [f32; 2],
    ron_cost: [f32; 2],
    tsumo_cost: [f32; 2],
}

impl Forecast {
    pub fn new(clues: &Clues, threat: &Threat) -> Forecast {
        let (sight, prospects) = (clues.sight, Prospects::new(clues, threat.ready));
        let copies = sight.unseen().counts().iter().zip(threat.waits);
        let push = copies
            .map(|(&copies, wait)| f32::from(copies) * wait)
            .sum::<f32>();
        let push = push / sight.unseen().len().max(1) as f32;
        let costs = [clues.stance, Stance::Riichi].map(|stance| 1000.0 * clues.cost::<f32>(stance));
        let counter = 100.0 * f32::from(sight.honba);
        let payers = f32::from(u8::from(sight.rules.players) - 1);
        Forecast {
            prospects,
            side: threat.side as usize,
            ready_now: threat.ready,
            push: [
                push,
                if clues.stance == Stance::Riichi {
                    push
                } else {
                    prospects.push()
                },
            ],
            ron_cost: costs.map(|cost| cost + payers * counter),
            tsumo_cost: costs.map(|cost| cost * clues.tsumo_share::<f32>() + counter),
        }
    }

    /// The chances that it is ready without and with a riichi, after so many go-arounds.
    #[inline]
    fn readiness(&self, ahead: usize) -> [f32; 2] {
        let ready = || chance(self.prospects.ready_odds(ahead));
        match self.prospects.stance {
            Stance::Riichi => [0.0, 1.0],
            _ if ahead == 0 => [self.ready_now, 0.0],
            Stance::Open => [ready(), 0.0],
            Stance::Silent => {
                let (ready, declared) = (ready(), chance(self.prospects.riichi_odds(ahead)));
                [ready * (1.0 - declared), ready * declared]
            }
        }
    }

    /// Adds this opponent to the go-around that is so many `ahead`.
    #[inline]
    pub fn add_to(&self, sum: &mut Ahead, ahead: usize) {
        let (mut ends, mut push) = (0.0, 0.0);
        for (at, ready) in self.readiness(ahead).into_iter().enumerate() {
            let wins = |by_tsumo| ready * self.prospects.wins::<f32>(ahead, by_tsumo, at == 1);
            ends += wins(false) + wins(true);
            push += ready * self.push[at];
            sum.tsumo_loss += wins(true) * self.tsumo_cost[at];
            sum.push_loss += ready * self.push[at] * self.ron_cost[at];
        }
        // Only one opponent can end the round, so those chances add up. Several may wait on one tile.
        sum.ends += ends;
        sum.push = sum.push + push - sum.push * push;
        let [silent, declared] = self.readiness(ahead + 1);
        sum.ready[self.side] = silent + declared;
    }
}
