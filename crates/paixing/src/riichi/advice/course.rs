//! What each go-around to come is expected to bring, whatever the hand.
//!
//! Go-around `t` is one's discard, the opponents' turns, and one's next draw. Number 0 begins with
//! the discard that is to be advised, and the last ends with the wall in place of a draw.

use std::array;

use arrayvec::ArrayVec;

use super::{
    lanes::{LANES, Lanes, NEVER, lanes, larger},
    start::Start,
    terms::Terms,
    tuning::Tuning,
};
use crate::{
    mahjong::{Face, KINDS, Tile},
    riichi::{
        Payments,
        danger::{Ahead, Danger},
        rates,
        round::{NOTEN_SHARE, STICK},
        sight::{Side, Sight},
    },
};

/// How a hand is played.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stance {
    /// It is not ready, so it minds new threats and often gives up to them.
    Building,
    /// It is ready, and may still change or fold.
    Silent,
    /// It discards whatever it draws.
    Riichi,
}

/// What the opponents do to a hand of one stance.
#[derive(Clone, Copy)]
pub struct Risks {
    /// The chance that the discard passes. Number 0 is left to the caller, who knows the tile.
    pub safe: Lanes,
    /// The points that the discard is expected to lose.
    pub cost: Lanes,
    /// The chance that the hand is still being played after the opponents' turns.
    pub stay: Lanes,
    /// The chance that the round goes on, but the hand is given up to a new threat.
    pub quits: Lanes,
    /// The points expected from the cases other than staying.
    pub toll: Lanes,
    /// What the hand is paid when the wall runs out.
    pub at_draw: f32,
}

pub struct Course {
    /// How many draws are to come, which is the number of the last go-around.
    pub draws: usize,
    /// The chance of drawing one given unseen tile.
    pub draw: Lanes,
    /// The same for the opponents' discarding it, before the rate of its kind.
    pub discarded: Lanes,
    /// By kind, how often a copy is discarded for each time that one draws it: when silent, and
    /// when in riichi.
    pub ron: [[f32; KINDS]; 2],
    risks: [Risks; 3],
    /// The value of folding from the next discard on.
    pub fold: Lanes,
    /// What discarding each kind costs less than the mean unseen tile does.
    pub relief: [f32; KINDS],
    /// The share of the draws that are safer than the mean, their mean relief, and the others'.
    pub draws_by_safety: (f32, f32, f32),
    /// Whether later calls are searched.
    pub has_calls: bool,
    /// What a win takes for the counters and the sticks that are on the table.
    pub bonus: f32,
    /// What a riichi costs, unless it wins.
    pub stick: f32,
    /// The chance that the first go-around of a riichi has no call.
    pub ippatsu: f32,
    /// What folding meets in each go-around: the chance of going on, and the points expected.
    passive: [(f32, f32); LANES],
    /// The loss of each held tile, the least first.
    losses: ArrayVec<(f32, Face), 14>,
    fold_use: f32,
    /// The chance of dealing in and the loss of every tile alike, unless the tile matters.
    even_risk: Option<(f32, f32)>,
}

impl Course {
    /// `lead` is how many opponents draw before one does.
    pub fn new(
        sight: &Sight,
        danger: &Danger,
        start: &Start,
        lead: u8,
        terms: Terms,
        tuning: &Tuning,
    ) -> Course {
        let (players, wall) = (u8::from(sight.rules.players), sight.wall());
        let draws = usize::from((wall + players - 1 - lead) / players).min(LANES - 1);
        let unseen = start.unseen.len() as f32;
        // The share of the opponents who play in each go-around.
        let share: Lanes = lanes(|t| {
            let before = if t == 0 {
                0
            } else {
                usize::from(lead) + 1 + (t - 1) * usize::from(players)
            };
            let most = if t == 0 { lead } else { players - 1 };
            usize::from(wall).saturating_sub(before).min(most.into()) as f32
                / f32::from(players - 1)
        });
        let one_tile = |t: usize| 1.0 / (unseen - t as f32).max(1.0);
        let ron = |in_riichi| {
            Tile::ALL.map(|tile| {
                f32::from(terms.ron) * rates::ron::<f32>(sight.rules.players, tile, in_riichi)
            })
        };
        let calm = Risks {
            safe: [1.0; LANES],
            cost: [0.0; LANES],
            stay: [1.0; LANES],
            quits: [0.0; LANES],
            toll: [0.0; LANES],
            at_draw: 0.0,
        };
        let mut course = Course {
            draws,
            draw: lanes(|t| f32::from(t < draws) * one_tile(t)),
            discarded: lanes(|t| share[t] * one_tile(t)),
            ron: [ron(false), ron(true)],
            risks: [calm; 3],
            fold: [NEVER; LANES],
            relief: [0.0; KINDS],
            draws_by_safety: (1.0, 0.0, 0.0),
            has_calls: terms.ron,
            bonus: bonus(sight),
            stick: f32::from(!terms.free_riichi) * STICK as f32,
            ippatsu: f32::from(!terms.free_riichi),
            passive: [(1.0, 0.0); LANES],
            losses: ArrayVec::new(),
            fold_use: tuning.fold_use,
            even_risk: Some((0.0, 0.0)),
        };
        if terms.opponents {
            course.add_opponents(sight, danger, start, &share, tuning);
        }
        course
    }

    fn add_opponents(
        &mut self,
        sight: &Sight,
        danger: &Danger,
        start: &Start,
        share: &Lanes,
        tuning: &Tuning,
    ) {
        let is_threatened = (danger.threats().iter()).any(|threat| threat.ready == 1.0);
        let heed = if is_threatened { 1.0 } else { tuning.heed };
        let (chance_now, loss_now) = self.weigh_tiles(danger, start, heed);
        // With nothing given of the opponents, the question is how to build the hand.
        self.even_risk = is_blind(sight).then_some((chance_now, loss_now));
        if self.even_risk.is_some() {
            (self.relief, self.draws_by_safety) = ([0.0; KINDS], (1.0, 0.0, 0.0));
        }
        let aheads = ArrayVec::<Ahead, LANES>::from_iter((0..=self.draws).map(|t| danger.ahead(t)));
        let at_draw = |share: f32| {
            let sides = Side::all(start.rules.players);
            let ready = sides.map(|side| {
                let [now, then] = [0, self.draws].map(|t| aheads[t].ready[side as usize]);
                met(then, now, share)
            });
            payments_at_draw(&ArrayVec::<_, 3>::from_iter(ready))
        };
        let ([noten, ready], deters) = (at_draw(1.0), tuning.riichi_deters);
        let stances = [
            (heed, tuning.care_building, 1.0, noten),
            (1.0, tuning.care_silent, 1.0, ready),
            (1.0, deters, deters, at_draw(deters)[1]),
        ];
        for (risks, (heed, care, deters, at_draw)) in self.risks.iter_mut().zip(stances) {
            for (t, ahead) in aheads.iter().enumerate() {
                risks.safe[t] = 1.0 - met(ahead.push, heed * chance_now, care);
                risks.cost[t] = met(ahead.push_loss, heed * loss_now, care);
                risks.stay[t] = 1.0 - share[t] * met(ahead.ends, aheads[0].ends, deters);
                risks.toll[t] = -share[t] * met(ahead.tsumo_loss, aheads[0].tsumo_loss, deters);
            }
            (risks.safe[0], risks.cost[0], risks.at_draw) = (1.0, 0.0, at_draw);
        }
        let building = self.risks[Stance::Building as usize];
        for t in 0..=self.draws {
            let from_new_threats = (building.cost[t] - heed * loss_now).max(0.0);
            self.passive[t] = (building.stay[t], building.toll[t] - from_new_threats);
        }
        for t in 0..self.draws {
            self.fold[t] = self.fold_from(t + 1, &self.losses);
            // As many hands get ready as make up for those that win, and add to the rest.
            let [now, next] = [t, t + 1].map(|t| aheads[t].ready.iter().sum::<f32>());
            let new_threats = (next - now).max(0.0) + (aheads[t].ends - aheads[0].ends).max(0.0);
            let building = &mut self.risks[Stance::Building as usize];
            building.quits[t] =
                building.stay[t] * (tuning.give_up * new_threats * share[t]).min(1.0);
            building.stay[t] -= building.quits[t];
            building.toll[t] += building.quits[t] * self.fold[t];
        }
        for (t, ahead) in aheads.iter().enumerate() {
            // On average half of the opponents' wins come before a given discard of theirs.
            self.discarded[t] *= 1.0 - ahead.ends * share[t] / 2.0;
        }
        self.ippatsu *= tuning.ippatsu;
    }

    /// Notes how safe each tile is now, and gives the chance of dealing in and the loss of the mean
    /// unseen tile.
    fn weigh_tiles(&mut self, danger: &Danger, start: &Start, heed: f32) -> (f32, f32) {
        let losses = Tile::ALL.map(|tile| danger.loss(tile.into()));
        let unseen = start.unseen.len().max(1) as f32;
        let shares = start
            .unseen
            .counts()
            .map(|copies| f32::from(copies) / unseen);
        let mean = |of: &dyn Fn(Tile) -> f32| -> f32 {
            Tile::ALL
                .iter()
                .map(|&tile| shares[tile.index()] * of(tile))
                .sum()
        };
        let loss = mean(&|tile| losses[tile.index()]);
        let relief = losses.map(|own| heed * (loss - own));
        let safer = mean(&|tile| f32::from(relief[tile.index()] > 0.0)).clamp(0.01, 0.99);
        let gained = mean(&|tile| relief[tile.index()].max(0.0));
        self.relief = relief;
        self.draws_by_safety = (safer, gained / safer, -gained / (1.0 - safer));
        // Once one copy has passed, so will the others.
        let each =
            |face: Face| heed * losses[face.tile().index()] / f32::from(start.held(face.tile()));
        self.losses
            .extend(start.hand.faces().map(|face| (each(face), face)));
        self.losses.sort_unstable_by(|a, b| a.0.total_cmp(&b.0));
        (mean(&|tile| danger.deal_in(tile)), loss)
    }

    /// The value of folding from go-around `first` on. Draws and the others' discards bring new
    /// safe tiles, so only some of the turns use up one of the held tiles with these `losses`.
    fn fold_from(&self, first: usize, losses: &[(f32, Face)]) -> f32 {
        let at_draw = self.risks[Stance::Building as usize].at_draw;
        (first..=self.draws).rfold(at_draw, |later, t| {
            let used = ((t - first) as f32 * self.fold_use) as usize;
            let loss = losses
                .get(used)
                .or(losses.last())
                .map_or(0.0, |held| held.0);
            let (stay, toll) = self.passive[t];
            toll - self.fold_use * loss + stay * later
        })
    }

    /// How much the value of folding changes once this held tile has been discarded and has passed.
    pub fn fold_change(&self, face: Face) -> f32 {
        if self.even_risk.is_some() || self.draws == 0 {
            return 0.0;
        }
        let is_same = |held: &&(f32, Face)| held.1.tile() == face.tile();
        let copies = self
            .losses
            .iter()
            .filter(is_same)
            .skip(1)
            .map(|_| (0.0, face));
        let others = self.losses.iter().filter(|held| !is_same(held)).copied();
        self.fold_from(1, &ArrayVec::<_, 14>::from_iter(copies.chain(others))) - self.fold[0]
    }

    /// The chance that a discard deals in now, and the points that it is expected to lose.
    pub fn risk_of(&self, face: Face, danger: &Danger) -> (f32, f32) {
        (self.even_risk).unwrap_or_else(|| (danger.deal_in(face.tile()), danger.loss(face)))
    }

    /// The value of a hand that has no hope, once the first discard has passed.
    pub fn hopeless(&self) -> f32 {
        let (stay, toll) = self.passive[0];
        let at_draw = self.risks(Stance::Building).at_draw;
        let may_fold = self.fold[0] != NEVER;
        toll + stay * if may_fold { self.fold[0] } else { at_draw }
    }

    #[inline]
    pub fn risks(&self, stance: Stance) -> &Risks {
        &self.risks[stance as usize]
    }

    /// The value of a draw that does not help, in go-around `t`, for a hand that is worth `kept`
    /// if it discards a mean tile and plays on. It folds when that is better.
    #[inline]
    pub fn miss(&self, t: usize, kept: f32) -> f32 {
        let (safer, relief, burden) = self.draws_by_safety;
        safer * larger(kept + relief, self.fold[t])
            + (1.0 - safer) * larger(kept + burden, self.fold[t])
    }

    /// The share of those draws after which it plays on.
    #[inline]
    pub fn plays_on(&self, t: usize, kept: f32) -> f32 {
        let (safer, relief, burden) = self.draws_by_safety;
        let is_worth = |relief: f32| f32::from(kept + relief > self.fold[t]);
        safer * is_worth(relief) + (1.0 - safer) * is_worth(burden)
    }
}

/// Whether nothing is given of any opponent.
pub fn is_blind(sight: &Sight) -> bool {
    (sight.opponents.iter()).all(|shown| shown.river.is_empty() && shown.melds.is_empty())
}

/// How much a hand meets of a risk that will have grown to `then`: all that there is of it `now`,
/// and a `share` of the growth.
fn met(then: f32, now: f32, share: f32) -> f32 {
    then.min(now) + share * (then - now).max(0.0)
}

/// What a win takes for the counters and the sticks on the table.
pub fn bonus(sight: &Sight) -> f32 {
    let counters = Payments::ron(0, false, sight.honba, sight.rules.players).total;
    counters as f32 + f32::from(sight.sticks) * STICK as f32
}

/// What one is paid at a draw when not ready and when ready, given each opponent's chance of being
/// ready.
fn payments_at_draw(ready: &[f32]) -> [f32; 2] {
    let mut by_count = [1.0, 0.0, 0.0, 0.0];
    for chance in ready {
        let fewer = |count: usize| count.checked_sub(1).map_or(0.0, |count| by_count[count]);
        by_count = array::from_fn(|count| by_count[count] * (1.0 - chance) + fewer(count) * chance);
    }
    let (opponents, pool) = (ready.len(), NOTEN_SHARE as f32 * ready.len() as f32);
    let paid = (1..=opponents).map(|count| by_count[count] * pool / (opponents + 1 - count) as f32);
    let taken = (0..opponents).map(|count| by_count[count] * pool / (count + 1) as f32);
    [-paid.sum::<f32>(), taken.sum()]
}
