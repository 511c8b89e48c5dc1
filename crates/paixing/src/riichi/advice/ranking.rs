//! Corrects the ratings of a sight's discards and calls, and puts them in order.

use std::mem::take;

use super::{
    calls::{self, Open},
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
    let own = adviser.judge(&calls::own(sight), control)?;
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
            (
                rating.outlook.value,
                trust * (scale * weigh(&rating.traits, self.tuning.weights) - rating.surplus),
            )
        });
        let mut judged = Judged {
            rows: Vec::with_capacity(all.len()),
            outlook: None,
            stake,
            setting,
        };
        for (at, value) in rank(places, None) {
            let (rating, mut outlook) = (
                all[at].discard.map(|tile| (tile, all[at].riichi)),
                take(&mut all[at].outlook),
            );
            outlook.correct_to(value);
            let Some((tile, riichi)) = rating else {
                judged.outlook = Some(outlook);
                continue;
            };
            match judged.rows.iter_mut().find(|row| row.tile == tile) {
                Some(better) => better.other = Some(value),
                None => judged.rows.push(Row {
                    tile,
                    riichi,
                    other: None,
                    danger: self.danger.deal_in(tile.tile()),
                    loss: all[at].loss,
                    outlook,
                }),
            }
        }
        Ok(judged)
    }

    /// All that may be done beside a discard, the best first.
    fn calls(&self, own: &Judged, control: &mut Control) -> Result<Vec<Call>, Stopped> {
        let (mut calls, opens) = (Vec::new(), calls::open(self.sight));
        let bare = |kind, value, outlook| Call {
            kind,
            tiles: Vec::new(),
            meld: None,
            value,
            discard: None,
            outlook,
        };
        let (mut places, mut hands) = (vec![(own.best().value, 0.0)], Vec::new());
        for open in &opens {
            let (after, traits) = self.after(open, own.best(), control)?;
            let scale = self.scale(own.setting, true, own.stake);
            places.push((
                after.best().value,
                scale * weigh(&traits, self.tuning.weights),
            ));
            hands.push(after);
        }
        for (at, value) in rank(places.into_iter(), Some(0)) {
            let Some(at) = at.checked_sub(1) else {
                let pass = |_| bare(CallKind::Pass, value, Some(own.best().clone()));
                calls.extend(self.sight.offer.map(pass));
                continue;
            };
            let (open, mut outlook) = (&opens[at], hands[at].best().clone());
            outlook.correct_to(value);
            let discard = (hands[at].rows.first()).map(|row| Row {
                outlook: outlook.clone(),
                ..row.clone()
            });
            calls.push(Call {
                tiles: open.tiles.clone(),
                meld: open.meld,
                discard,
                ..bare(open.kind, value, Some(outlook))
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
        open: &Open,
        without: &Outlook,
        control: &mut Control,
    ) -> Result<(Judged, Traits), Stopped> {
        let after = self.judge(&open.leaves, control)?;
        let start = Start::new(self.sight, open.leaves.hand, open.leaves.norths);
        let traits = call_traits(
            self.sight,
            open.kind,
            open.tile,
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
    let mut order = Vec::from_iter(
        choices
            .enumerate()
            .map(|(at, (value, preference))| (at, value, value + preference)),
    );
    order.sort_by(|a, b| b.2.total_cmp(&a.2));
    let anchor = order
        .iter()
        .position(|choice| Some(choice.0) == anchor)
        .unwrap_or(0);
    let in_line = |other: (usize, f32, f32), score: f32| other.1 + LEAST_GAP * (score - other.2);
    for at in anchor + 1..order.len() {
        order[at].1 = order[at].1.min(in_line(order[at - 1], order[at].2));
    }
    for at in (0..anchor).rev() {
        order[at].1 = order[at].1.max(in_line(order[at + 1], order[at].2));
    }
    Vec::from_iter(order.into_iter().map(|(at, value, _)| (at, value)))
}
