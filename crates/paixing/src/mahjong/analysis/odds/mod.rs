//! The chance of winning by self-draw.
//!
//! `targets` lists the winning hands within reach, `search` builds the `graph` of hands on the way
//! to them and values each, which settles the play; `thinning` and `flow` then follow that play
//! forward, draw by draw. `plan` runs these in turn.

mod detours;
mod flow;
mod graph;
mod memory;
mod pace;
mod parts;
mod plan;
#[cfg(test)]
mod replay;
mod search;
mod spot;
mod targets;
mod thinning;
mod waits;

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use self::{
    pace::Pace,
    plan::{Halt, Start, plan},
};
use super::{Acceptance, Error, Holding};
use crate::{
    mahjong::{Tile, Tiles},
    question::Progress,
};

/// Which chances to work out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Odds {
    /// How many tiles the player may still draw.
    pub draws: u32,
    /// How many exchanges that do not lower the shanten are allowed, after the discard being rated.
    pub detours: u32,
    /// Which discards get chances.
    #[serde(skip)]
    pub rate: Rate,
}

/// Which discards get chances.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
pub enum Rate {
    /// All up to 2-shanten; above that, those that keep the shanten
    #[default]
    Auto,
    /// Those that keep the shanten
    Keep,
    /// All, but losing a step uses up one of the detours
    Charge,
    /// All
    All,
}

/// The chances of a hand that is played to win within the draws asked for.
#[derive(Clone, Debug, PartialEq)]
pub struct Chances {
    /// The chance of winning within those draws.
    pub win: f64,
    /// The chance of being ready by then, or of having been.
    pub ready: f64,
    /// The chance that the same play has won within 1, 2, … draws.
    pub win_by_draw: Vec<f64>,
    /// The chance that it has been ready within 1, 2, … draws.
    pub ready_by_draw: Vec<f64>,
}

impl Odds {
    /// Refuses more draws than there are tiles.
    pub(super) fn check(&self, unseen: &Tiles) -> Result<(), Error> {
        let (draws, unseen) = (self.draws, unseen.len());
        match draws as usize <= unseen {
            true => Ok(()),
            false => Err(Error::TooManyDraws { draws, unseen }),
        }
    }
}

/// The chances of a hand of 3k+1 tiles.
pub(super) fn of_hand(
    hand: &Holding,
    unseen: &Tiles,
    odds: Odds,
    progress: Progress,
) -> Result<Chances, Error> {
    let start = Start::new(None, hand.shanten(), odds.detours);
    Ok(rate(hand, unseen, odds, &[start], progress)?.remove(0))
}

/// The chances after each of a hand's `discards`, or `None` for those that are not to be rated.
pub(super) fn of_discards(
    hand: &Holding,
    discards: &[(Tile, Acceptance)],
    unseen: &Tiles,
    odds: Odds,
    progress: Progress,
) -> Result<impl Iterator<Item = Option<Chances>>, Error> {
    let best = discards
        .iter()
        .fold(i8::MAX, |best, (_, after)| best.min(after.shanten));
    let is_rated = move |after: &Acceptance| match odds.rate {
        Rate::Auto => after.shanten == best || best <= 2,
        Rate::Keep => after.shanten == best,
        Rate::Charge | Rate::All => true,
    };
    let start = |&(tile, after): &(Tile, Acceptance)| {
        let charged = odds.rate == Rate::Charge && after.shanten > best;
        Start::new(
            Some(tile),
            after.shanten,
            odds.detours.saturating_sub(charged.into()),
        )
    };
    let starts: ArrayVec<Start, 14> = discards
        .iter()
        .filter(|(_, after)| is_rated(after))
        .map(start)
        .collect();
    let mut rated = rate(hand, unseen, odds, &starts, progress)?.into_iter();
    Ok(discards
        .iter()
        .map(move |(_, after)| is_rated(after).then(|| rated.next()).flatten()))
}

fn rate(
    hand: &Holding,
    unseen: &Tiles,
    odds: Odds,
    starts: &[Start],
    progress: Progress,
) -> Result<Vec<Chances>, Error> {
    odds.check(unseen)?;
    let refusal = |halt| match halt {
        Halt::Stopped => Error::Stopped,
        Halt::TooLarge => Error::TooLarge {
            detours: odds.detours,
            steps_back: starts
                .iter()
                .any(|start| start.missing != starts[0].missing),
        },
    };
    let mut pace = Pace::new(progress);
    let mut within = |draws| {
        let (_, plays) =
            plan(hand, unseen, Odds { draws, ..odds }, starts, &mut pace).map_err(refusal)?;
        Ok(plays.into_iter().map(|(_, chances)| chances))
    };
    let mut best: Vec<_> = within(odds.draws)?.collect();

    // When the draws take most of the wall, so many useful tiles are thrown away that detours are
    // badly chosen, and a play that aims to win sooner can be the better.
    if odds.detours > 0 {
        for draws in unseen.len() as u32 * 2 / 3..odds.draws {
            for (best, mut sooner) in best.iter_mut().zip(within(draws)?) {
                if sooner.win > best.win {
                    sooner.win_by_draw.resize(odds.draws as usize, sooner.win);
                    sooner
                        .ready_by_draw
                        .resize(odds.draws as usize, sooner.ready);
                    *best = sooner;
                }
            }
        }
    }
    Ok(best)
}
