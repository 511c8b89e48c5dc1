//! Corrects the ratings of a sight's discards and calls, and puts them in order.

use super::{
    calls::{self, Open},
    correction::{Traits, call_traits, temperature, weigh},
    fitted::FITTED,
    rating::{Adviser, Rating, Ratings, Subject},
    report::{Advice, Call, CallKind, Outlook, Row},
    start::Start,
    terms::Terms,
    tuning::Tuning,
};
use crate::{
    control::{Control, Stopped},
    mahjong::{Position, analysis::Holding},
    riichi::{danger::Danger, sight::Sight},
};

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
    advise_with(sight, terms, &FITTED, &mut control.into())
}

/// The same with other numbers than the fitted ones.
///
/// # Errors
///
/// Those of [`advise`].
pub fn advise_with(
    sight: &Sight,
    terms: Terms,
    tuning: &Tuning,
    control: &mut Control,
) -> Result<Advice, Stopped> {
    let danger = Danger::new(sight);
    let adviser = Adviser {
        sight,
        danger: &danger,
        terms,
        tuning,
    };
    let own = adviser.judge(&calls::own(sight), control)?;
    let mut calls = Vec::new();
    let bare = |kind, value, outlook| Call {
        kind,
        tiles: Vec::new(),
        meld: None,
        value,
        discard: None,
        outlook,
    };
    calls.extend(calls::win(sight).map(|(kind, value)| bare(kind, value, None)));
    calls.extend(
        sight
            .offer
            .map(|_| bare(CallKind::Pass, own.best().value, Some(own.best().clone()))),
    );
    for open in calls::open(sight) {
        let (mut after, traits) = adviser.after(&open, own.best(), control)?;
        let correction = adviser.scale(true, own.stake) * weigh(&traits, tuning.weights);
        after.rows.truncate(1);
        for outlook in (after.rows.iter_mut().map(|row| &mut row.outlook)).chain(&mut after.outlook)
        {
            outlook.value += correction;
            outlook.correction += correction;
        }
        calls.push(Call {
            kind: open.kind,
            tiles: open.tiles,
            meld: open.meld,
            value: after.best().value,
            outlook: Some(after.best().clone()),
            discard: after.rows.pop(),
        });
    }
    calls.sort_by(|a, b| b.value.total_cmp(&a.value));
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
    fn scale(&self, is_call: bool, stake: f32) -> f32 {
        let logarithm = weigh(
            &temperature(self.sight, is_call, stake),
            self.tuning.weights,
        );
        f32::from(self.terms.opponents) * UNIT * logarithm.exp()
    }

    pub fn judge(&self, subject: &Subject, control: &mut Control) -> Result<Judged, Stopped> {
        let Ratings { all, stake } = self.rate(subject, control)?;
        let scale = self.scale(false, stake);
        let correction = |rating: &Rating| scale * weigh(&rating.traits, self.tuning.weights);
        let mut order = Vec::from_iter(all.into_iter().map(|rating| {
            (
                correction(&rating),
                rating.discard,
                rating.riichi,
                rating.outlook,
            )
        }));
        order.sort_by(|a, b| (b.3.value + b.0).total_cmp(&(a.3.value + a.0)));
        // Only differences are fitted, so the first choice keeps the value that the search gave it.
        let first = order.first().map_or(0.0, |first| first.0);
        let mut judged = Judged {
            rows: Vec::with_capacity(order.len()),
            outlook: None,
            stake,
        };
        for (correction, discard, riichi, mut outlook) in order {
            outlook.value += correction - first;
            outlook.correction += correction - first;
            let Some(tile) = discard else {
                judged.outlook = Some(outlook);
                continue;
            };
            match judged.rows.iter_mut().find(|row| row.tile == tile) {
                Some(better) => better.other = Some(outlook.value),
                None => judged.rows.push(Row {
                    tile,
                    riichi,
                    other: None,
                    danger: self.danger.deal_in(tile.tile()),
                    loss: f32::from(self.terms.opponents) * self.danger.loss(tile),
                    outlook,
                }),
            }
        }
        Ok(judged)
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

/// The temperature, in points, whose logarithm counts as 0.
pub const UNIT: f32 = 100.0;
