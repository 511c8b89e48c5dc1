//! Corrects the ratings of a sight's discards and calls, and puts them in order.

use std::mem::take;

use super::{
    calls::{self, Candidate},
    correction::{Setting, Traits, call_traits, weigh},
    course::is_blind,
    fitted::FITTED,
    rating::{Adviser, Ratings, Subject},
    report::{Advice, Call, CallKind, Outlook, Row},
    start::Start,
    terms::Terms,
};
use crate::{
    control::{Control, Stopped},
    mahjong::{Position, analysis::Holding},
    riichi::{danger::Danger, sight::Sight},
};

/// The temperature, in points, whose logarithm counts as 0.
pub const UNIT: f32 = 100.0;
/// The values of two choices differ by at least this share of what sets their order.
const LEAST_GAP: f32 = 0.15;

/// A hand with no easy discard and no table around it is a problem with a best answer, which players
/// in a hurry often miss. What is fitted to them then counts this much.
const TRUST_IN_A_PROBLEM: f32 = 0.5;

/// The advice for what a seat can see.
///
/// A hand is never too far: what the control's budget does not cover is searched with fewer
/// detours, or estimated.
///
/// # Errors
///
/// If the control's callback stops it.
pub fn advise<'a>(
    sight: &Sight,
    terms: Terms,
    control: impl Into<Control<'a>>,
) -> Result<Advice, Stopped> {
    let (tuning, control) = (&FITTED, &mut control.into());
    let danger = Danger::new(sight);
    let adviser = Adviser {
        sight,
        danger: &danger,
        terms,
        tuning,
    };
    let own = adviser.judge(&calls::own_hand(sight), control)?;
    let calls = adviser.calls(&own, control)?;
    let position = Position::empty(sight.rules.players).with_hand(&sight.hand);
    let holding = position
        .ok()
        .and_then(|position| Holding::of(&position).ok());
    Ok(Advice {
        shanten: holding.expect("the sight has been checked").shanten(),
        discards: own.rows,
        outlook: own.outlook,
        calls,
        danger,
    })
}

/// A hand's discards in order, or else its outlook.
pub struct Judged {
    rows: Vec<Row>,
    outlook: Option<Outlook>,
    /// The most that any discard gains over a hand with no hope.
    pub stake: f32,
    pub setting: Setting,
}

impl Judged {
    pub fn best(&self) -> &Outlook {
        let first = self.rows.first().map(|row| &row.outlook);
        first
            .or(self.outlook.as_ref())
            .expect("some tile may be discarded")
    }
}

impl Adviser<'_> {
    /// The points that a weight of 1 stands for.
    fn scale(&self, setting: Setting, is_call: bool, stake: f32) -> f32 {
        let logarithm = weigh(&setting.temperature(is_call, stake), self.tuning.weights);
        f32::from(self.terms.opponents) * UNIT * logarithm.exp()
    }

    pub fn judge(&self, subject: &Subject, control: &mut Control) -> Result<Judged, Stopped> {
        let Ratings {
            mut all,
            stake,
            setting,
        } = self.rate(subject, control)?;
        let trust = if is_blind(self.sight) && setting.is_tight {
            TRUST_IN_A_PROBLEM
        } else {
            1.0
        };
        let scale = self.scale(setting, false, stake);
        let places = all.iter().map(|rating| {
            let preference = scale * weigh(&rating.traits, self.tuning.weights) - rating.surplus;
            (rating.outlook.value, trust * preference)
        });
        let mut judged = Judged {
            rows: Vec::with_capacity(all.len()),
            outlook: None,
            stake,
            setting,
        };
        for (at, value) in rank(places, None) {
            let rating = &mut all[at];
            let mut outlook = take(&mut rating.outlook);
            outlook.correct_to(value);
            let Some(tile) = rating.discard else {
                judged.outlook = Some(outlook);
                continue;
            };
            match judged.rows.iter_mut().find(|row| row.tile == tile) {
                Some(better) => better.other = Some(value),
                None => judged.rows.push(Row {
                    tile,
                    riichi: rating.riichi,
                    other: None,
                    danger: self.danger.deal_in(tile.tile()),
                    loss: rating.loss,
                    outlook,
                }),
            }
        }
        Ok(judged)
    }

    /// All that may be done beside a discard, the best first.
    fn calls(&self, own: &Judged, control: &mut Control) -> Result<Vec<Call>, Stopped> {
        let (mut calls, candidates) = (Vec::new(), calls::candidates(self.sight));
        let bare = |kind, value, outlook| Call {
            kind,
            tiles: Vec::new(),
            meld: None,
            value,
            discard: None,
            outlook,
        };
        let (mut places, mut hands) = (vec![(own.best().value, 0.0)], Vec::new());
        let scale = self.scale(own.setting, true, own.stake);
        for call in &candidates {
            let (after, traits) = self.after(call, own.best(), control)?;
            let preference = scale * weigh(&traits, self.tuning.weights);
            places.push((after.best().value, preference));
            hands.push(after);
        }
        for (at, value) in rank(places.into_iter(), Some(0)) {
            let Some(at) = at.checked_sub(1) else {
                let pass = |_| bare(CallKind::Pass, value, Some(own.best().clone()));
                calls.extend(self.sight.offer.map(pass));
                continue;
            };
            let (call, mut outlook) = (&candidates[at], hands[at].best().clone());
            outlook.correct_to(value);
            let discard = (hands[at].rows.first()).map(|row| Row {
                outlook: outlook.clone(),
                ..row.clone()
            });
            calls.push(Call {
                tiles: call.tiles.clone(),
                meld: call.meld,
                discard,
                ..bare(call.kind, value, Some(outlook))
            });
        }
        if let Some((kind, value)) = calls::win(self.sight) {
            let place = calls.partition_point(|call| call.value > value);
            calls.insert(place, bare(kind, value, None));
        }
        Ok(calls)
    }

    /// The hand after a call, and the call's traits beside the outlook `without` it.
    pub fn after(
        &self,
        call: &Candidate,
        without: &Outlook,
        control: &mut Control,
    ) -> Result<(Judged, Traits), Stopped> {
        let after = self.judge(&call.leaves, control)?;
        let start = Start::new(self.sight, call.leaves.hand, call.leaves.norths);
        let traits = call_traits(
            self.sight,
            call.kind,
            call.tile,
            &start,
            [after.best(), without],
        );
        Ok((after, traits))
    }
}

impl Outlook {
    fn correct_to(&mut self, value: f32) {
        self.correction += value - self.value;
        self.value = value;
    }
}

/// Orders some choices by the sum of each one's value and its fitted preference, and gives their
/// places with their values. The `anchor`, or else the first, keeps its value. So does any other,
/// unless the order would then not be that of the values.
fn rank(choices: impl Iterator<Item = (f32, f32)>, anchor: Option<usize>) -> Vec<(usize, f32)> {
    let scored = choices.map(|(value, preference)| (value, value + preference));
    let mut order = Vec::from_iter(scored.enumerate());
    order.sort_by(|(_, (_, a)), (_, (_, b))| b.total_cmp(a));
    let anchor = order.iter().position(|&(at, _)| Some(at) == anchor);
    let (anchor, count) = (anchor.unwrap_or(0), order.len());
    // Each value is held against that of its neighbour on the anchor's side.
    let mut bound = |at: usize, neighbour: usize, keep: fn(f32, f32) -> f32| {
        let ((_, (near_value, near_score)), (_, (value, score))) =
            (order[neighbour], &mut order[at]);
        *value = keep(*value, near_value + LEAST_GAP * (*score - near_score));
    };
    (anchor + 1..count).for_each(|at| bound(at, at - 1, f32::min));
    (0..anchor).rev().for_each(|at| bound(at, at + 1, f32::max));
    Vec::from_iter(order.into_iter().map(|(at, (value, _))| (at, value)))
}
