//! Who wins each position of a game with every hand open.

use paixing::doudizhu::{
    Position,
    endgame::{Solver, Verdict, Wanted},
};

use super::answer::ReviewedTurn;
use crate::{Limits, Watch};

/// Fills in the exact part of `turns`, which lead from each of `positions` to the next. It returns
/// whether the landlord wins the first position, if it got that far.
///
/// It works back from the end with one solver, so the easy positions come first, and what they
/// prove serves the harder ones.
pub(super) fn solve(
    positions: &[Position],
    turns: &mut [ReviewedTurn],
    mut limits: Limits,
    watch: &mut Watch,
) -> Option<bool> {
    let mut solver = Solver::default();
    let mut solve = |position: &Position, wanted| {
        let verdict = watch.search(limits, |control| solver.solve(position, wanted, control));
        let finished = verdict.as_ref().filter(|verdict| verdict.complete);
        limits = limits.after(finished.map(|verdict| verdict.positions));
        verdict
    };
    let (last, earlier) = positions.split_last()?;
    let landlord = last.landlord()?;
    let landlord_wins = |verdict: Verdict| verdict.wins == last.is_ours(landlord);
    let mut wins = landlord_wins(solve(last, Wanted::WinnerOnly)?);
    for (before, turn) in earlier.iter().zip(turns).rev() {
        turn.landlord_wins = Some(wins);
        // A side that wins after its own turn was winning before it, which needs no search.
        let mover_wins = wins == (turn.turn.seat == landlord);
        if !mover_wins && landlord_wins(solve(before, Wanted::WinnerOnly)?) != wins {
            let winning = solve(before, Wanted::OnePlay).and_then(|verdict| verdict.best);
            turn.winning = winning.map(|winning| before.name(winning.action));
            (turn.changed, wins) = (true, !wins);
        }
    }
    Some(wins)
}
