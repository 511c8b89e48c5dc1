//! The default odds: iterative deepening on the number of detours, within a budget of positions.
//!
//! A discard that loses a step may afterwards reshape the hand, just as a detour does. So each round
//! allows one more detour than the last, and a lost step counts as one of them. A round counts only
//! if it is finished for every discard that is in the running, so that they are compared on equal
//! terms.

use super::{
    breadth::Breadth,
    limits::Halt,
    plan::{Plan, Start},
    terms::{Odds, Rate},
};
use crate::control::Stopped;

/// The positions that the rounds with detours may search, which is about a third of a second.
const BUDGET: u64 = 120_000;

/// The rounds with detours: how many each allows, the furthest hand that it is tried for, in tiles
/// missing, and the most positions that the earlier rounds may have taken. Beyond those it would
/// seldom fit the budget. A third detour would add little to the chances, for ten times the work.
const ROUNDS: [(u8, u8, u64); 2] = [(1, 6, BUDGET / 20), (2, 4, BUDGET / 3)];

/// Up to this many tiles missing a search is so quick that the first detour is searched in full, and
/// every discard gets the second.
const NEAR: u8 = 2;

/// The part of the best chance that a discard needs to stay in the running for the second round.
const IN_THE_RUNNING: f64 = 0.8;

/// The same for a discard that keeps a hand 3-shanten. That round is costly there, and such a discard
/// has had one detour already, so it stands to gain less than one that loses a step.
const IN_THE_RUNNING_FAR: f64 = 0.9;

/// Plans with as many detours as are quick to search, and gives the most that any start could use.
pub fn deepen(plan: &mut Plan, odds: Odds) -> Result<u8, Halt> {
    let before = plan.visited();
    let missing = (plan.starts.iter()).fold(u8::MAX, |least, start| least.min(start.missing()));
    plan.round(Breadth::Greedy, |start, _| (!start.loses_step).then_some(0))?;

    let mut finished = 0;
    plan.search.direct.meter.most_positions = before + BUDGET;
    for (detours, furthest, most_before) in ROUNDS {
        if missing > furthest || plan.visited() - before > most_before {
            break;
        }
        let wins = plan.plays.iter().flatten().map(|play| play.chances.win);
        let best = wins.fold(0.0, f64::max);
        let given = |start: &Start, win: f64| {
            let is_far = missing > 3 && !start.loses_step;
            let bar = if is_far {
                IN_THE_RUNNING_FAR
            } else {
                IN_THE_RUNNING
            };
            let is_wanted = !start.loses_step || odds.rate != Rate::Keep;
            let is_in_the_running = detours == 1 || missing <= NEAR || win >= bar * best;
            let left = detours - u8::from(start.loses_step);
            (is_wanted && is_in_the_running).then(|| start.detours_within(left.into(), odds.draws))
        };
        let breadth = if detours == 1 && missing <= NEAR {
            Breadth::Full
        } else {
            Breadth::Greedy
        };
        match plan.round(breadth, given) {
            Ok(()) => finished = detours,
            Err(Halt::TooLarge | Halt::Stopped(Stopped::OutOfBudget)) => break,
            Err(halt) => return Err(halt),
        }
    }
    if finished == 0 && matches!(odds.rate, Rate::Charge | Rate::All) {
        plan.search.direct.meter.most_positions = u64::MAX;
        plan.round(Breadth::Greedy, |start, _| start.loses_step.then_some(0))?;
    }
    Ok(finished.min(odds.draws.saturating_sub(missing.into()) as u8))
}
