//! Dou Dizhu endgames: the vectors, a plain minimax, and the question's options.

#[path = "../common/mod.rs"]
mod common;
mod deal;
mod minimax;
mod question;
mod vectors;

use std::ops::ControlFlow;

use paixing::doudizhu::endgame::{Position, Solver, Verdict, Wanted};

/// Solves a position, and checks that the line replays legally to the stated winner.
fn solve(solver: &mut Solver, position: &Position, wanted: Wanted) -> Verdict {
    let verdict = solver
        .solve(position, wanted, &mut |_| ControlFlow::Continue(()))
        .unwrap();
    let mut end = *position;
    for turn in &verdict.line {
        assert_eq!(end.take_turn(&end.name(turn.play)).as_ref(), Ok(turn));
    }
    assert_eq!(
        end.is_ours(end.winner().unwrap()),
        verdict.wins,
        "{position:?}"
    );
    assert_eq!(
        verdict.winning_turns.first(),
        verdict.line.first().filter(|_| verdict.wins)
    );
    verdict
}
