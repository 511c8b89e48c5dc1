//! Dou Dizhu endgames: the vectors, a plain minimax, the search's shortcuts, budgets and threads.

#[path = "../common/mod.rs"]
mod common;
mod control;
mod deal;
mod minimax;
mod shortcuts;
mod vectors;

use paixing::{
    control::Control,
    doudizhu::{
        Claim, Rules, Seat,
        endgame::{Position, Solver, Verdict, Wanted},
    },
};

/// Hands with spaces or slashes between them, and the play to beat if there is one.
fn position(hands: &str, landlord: Option<usize>, after: &str) -> Position {
    let hands = Vec::from_iter(
        hands
            .split([' ', '/'])
            .filter(|hand| !hand.is_empty())
            .map(|hand| hand.parse().unwrap()),
    );
    let landlord = landlord.map(|number| Seat::try_from(number).unwrap());
    let position = Position::new(&hands, landlord, Rules::STANDARD).unwrap();
    match after.parse::<Claim>().unwrap() {
        claim if claim.is_pass() => position,
        claim => position.after(claim, None).unwrap(),
    }
}

/// Solves a position, and checks that the line replays legally to the stated winner.
fn solve(solver: &mut Solver, position: &Position, wanted: Wanted) -> Verdict {
    let verdict = solver.solve(position, wanted, Control::new()).unwrap();
    let mut end = *position;
    for turn in &verdict.line {
        let mut by_name = end;
        by_name
            .take_turn(&end.name(turn.action).to_string())
            .unwrap();
        assert_eq!(end.try_play(turn.action).as_ref(), Ok(turn));
        assert_eq!(end, by_name);
    }
    assert_eq!(
        end.is_ours(end.winner().unwrap()),
        verdict.wins,
        "{position:?}"
    );
    assert_eq!(
        verdict.winning_turns.first(),
        verdict
            .line
            .first()
            .filter(|turn| verdict.wins && position.is_ours(turn.seat))
    );
    assert_eq!(
        (verdict.best.as_ref(), verdict.complete),
        (verdict.line.first(), true)
    );
    verdict
}
