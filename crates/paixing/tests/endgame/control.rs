//! Budgets and threads, and what a stopped search still knows.

use std::collections::HashSet;

use paixing::{
    control::Control,
    doudizhu::{
        Position, Rules, Seat,
        endgame::{Solver, Verdict, Wanted},
    },
};
use rand::SeedableRng;
use rand_pcg::Pcg64;

use crate::deal::Dealer;

fn position(hands: &str) -> Position {
    let hands: Vec<_> = hands.split(' ').map(|hand| hand.parse().unwrap()).collect();
    Position::new(&hands, Some(Seat::FIRST), Rules::STANDARD).unwrap()
}

fn solve(position: &Position, wanted: Wanted, budget: u64) -> Option<Verdict> {
    Solver::default().solve(position, wanted, Control::new().with_budget(budget))
}

#[test]
fn a_verdict_outlives_an_unfinished_list() {
    let position = position("335789TTJJQQQKAAA22R 344556778899TTKA2 3445666789JJQKK2B");
    let one = solve(&position, Wanted::OnePlay, u64::MAX).unwrap();
    let budget = one.positions + 1000;
    let some = solve(&position, Wanted::EveryPlay, budget).unwrap();
    assert_eq!(
        (some.wins, some.complete, some.positions),
        (true, false, budget)
    );
    assert_eq!(
        (some.winning_turns[0], &some.line),
        (one.winning_turns[0], &one.line)
    );
    assert_eq!(solve(&position, Wanted::EveryPlay, budget), Some(some));
}

#[test]
fn every_budget_gives_a_part_of_the_whole_answer() {
    let mut stops_in_line = 0;
    let mut dealer = Dealer::new(Pcg64::seed_from_u64(1));
    for position in (0..100).map(|_| dealer.position(&[&[9, 9], &[6, 5, 5]])) {
        let whole = solve(&position, Wanted::EveryPlay, u64::MAX).unwrap();
        let needed = solve(&position, Wanted::WinnerOnly, u64::MAX)
            .unwrap()
            .positions;
        assert_eq!(solve(&position, Wanted::EveryPlay, needed - 1), None);
        for budget in needed..whole.positions {
            let part = solve(&position, Wanted::EveryPlay, budget).unwrap();
            assert_eq!((part.wins, part.complete), (whole.wins, false));
            assert!(whole.winning_turns.starts_with(&part.winning_turns));
            assert!(part.best.is_none() || part.best == whole.best);
            assert!(part.line.is_empty() || part.line == whole.line);
            stops_in_line += usize::from(part.line.is_empty() && !part.winning_turns.is_empty());
        }
        assert_eq!(
            solve(&position, Wanted::EveryPlay, whole.positions),
            Some(whole)
        );
    }
    assert!(stops_in_line > 0);
}

#[test]
fn one_budget_serves_the_whole_diagnosis() {
    let position = position("6889T 333567JK2");
    let outcomes = |budget| {
        let changes = Solver::default().what_if(&position, Control::new().with_budget(budget));
        Vec::from_iter(changes.iter().map(|change| change.wins))
    };
    let mut seen = Vec::from_iter((0..300).map(outcomes));
    seen.dedup();
    assert_eq!(
        seen,
        [[None, None], [Some(false), None], [Some(false), Some(true)]]
    );
}

#[test]
fn threads_change_no_winning_play() {
    let position = position("334457889TTJKKKAA22B 3455677889TTJQKA2 345666799JJQQQA2R");
    let plays = |threads: usize| {
        let mut solver = Solver::default().with_threads(threads.try_into().unwrap());
        let verdict = crate::solve(&mut solver, &position, Wanted::EveryPlay);
        // A shorter search would not start the other threads.
        assert!(verdict.positions > 20_000);
        HashSet::<_>::from_iter(verdict.winning_turns)
    };
    assert_eq!(plays(4), plays(1));
}
