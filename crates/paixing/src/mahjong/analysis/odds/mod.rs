//! The chance of winning by self-draw.
//!
//! The search takes a hand one suit at a time: `suits` has what each suit needs and spares, and
//! `hands` how the suits make up the nearest winning hands. `detours` values the hands that have
//! detours left, by trying their `exchanges`. `direct` values those that have none, and sees only
//! their `pieces`. The values go into a `graph`, and settle the play. `route` lays that play out,
//! and `thinning` and `flow` follow it forward, draw by draw, for its chances. `plan` runs all this
//! for a given number of detours, and `deepening` for as many as are quick.

mod breadth;
mod classes;
mod deepening;
mod detours;
mod direct;
mod exchanges;
mod flow;
mod goals;
mod graph;
mod hands;
mod limits;
mod near;
mod pieces;
mod plan;
mod ranks;
#[cfg(test)]
mod reference;
#[cfg(test)]
mod replay;
mod route;
mod shapes;
mod stock;
mod suits;
mod terms;
mod thinning;

use arrayvec::ArrayVec;

pub use self::terms::{Basis, Chances, Odds, Rate};
use self::{
    limits::{Halt, SECOND_DETOUR, Way},
    plan::{Plan, Start},
};
use super::{Acceptance, Error, Holding};
use crate::{
    control::Control,
    mahjong::{Tile, Tiles},
};

/// The chances of each hand that was to be rated, or `None` for one that was left unrated.
pub(super) type Ratings = ArrayVec<Option<Chances>, 14>;

/// Adds to `ratings` what each of a hand's `discards` leaves, in their order. A hand of 3k+1 tiles has
/// no discards, and gets the one rating.
pub(super) fn rate(
    hand: &Holding,
    discards: &[(Tile, Acceptance)],
    unseen: &Tiles,
    odds: Odds,
    control: &mut Control,
    ratings: &mut Ratings,
) -> Result<Basis, Error> {
    odds.check(unseen)?;
    let starts = Start::all(hand, discards);
    let mut within = |draws, ratings: &mut Ratings| {
        let odds = Odds { draws, ..odds };
        let keep =
            |plan: &mut Plan| ratings.extend(plan.plays.drain(..).map(|play| Some(play?.chances)));
        search(hand, unseen, &starts, odds, SECOND_DETOUR, control, keep).map_err(|halt| match halt
        {
            Halt::Stopped(cause) => Error::Stopped(cause),
            Halt::TooLarge => Error::TooLarge {
                detours: odds.detours.unwrap_or(0),
                steps_back: (starts.iter()).any(|start| start.loses_step && start.is_rated(odds)),
            },
        })
    };
    let detours = within(odds.draws, ratings)?;
    let basis = Basis {
        draws: odds.draws,
        detours: odds.detours.unwrap_or(detours.into()),
        exact: detours == 0,
        charges_lost_step: odds.detours.is_none() || odds.rate == Rate::Charge,
    };

    // When the draws take most of the wall, so many useful tiles are thrown away that detours are
    // badly chosen, and a play that aims to win sooner can be the better.
    let tries = match odds.detours {
        _ if basis.exact => 0,
        None => 1,
        Some(_) => usize::MAX,
    };
    for draws in (unseen.len() as u32 * 2 / 3..odds.draws).take(tries) {
        let mut hurried = Ratings::new();
        within(draws, &mut hurried)?;
        for (rating, sooner) in ratings.iter_mut().zip(hurried) {
            if let (Some(best), Some(sooner)) = (rating, sooner)
                && sooner.win > best.win
            {
                *best = sooner.level_until(odds.draws);
            }
        }
    }
    Ok(basis)
}

/// Makes a plan for the starts and hands it to `keep`. Gives the most detours that any could use.
/// A second detour is searched in the first of the `ways` that fits.
fn search(
    hand: &Holding,
    unseen: &Tiles,
    starts: &[Start],
    odds: Odds,
    mut ways: &[Way],
    control: &mut Control,
    keep: impl FnOnce(&mut Plan),
) -> Result<u8, Halt> {
    loop {
        let mut plan = Plan::new(hand, unseen, starts, odds.draws, control);
        let untried = ways.len();
        let detours = match odds.detours {
            Some(asked) => plan.as_asked(odds, asked, &mut ways),
            None => deepening::deepen(&mut plan, odds),
        };
        // A second detour that outgrows its forecast is begun again in a narrower way.
        let has_narrower_way = ways.len() < untried && !ways.is_empty();
        if !(matches!(detours, Err(Halt::TooLarge)) && has_narrower_way) {
            return detours.inspect(|_| keep(&mut plan));
        }
    }
}
