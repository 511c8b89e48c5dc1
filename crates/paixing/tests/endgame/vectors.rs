//! The tables in `vectors/`.

use paixing::{
    doudizhu::endgame::{Endgame, Solver, Wanted},
    question::Question,
};

use crate::{common::rows, solve};

fn check_winning_plays(options: Endgame, hands: &str, expected: &str) {
    let hands = hands.replace(' ', "/");
    let answer = Endgame {
        all: true,
        ..options
    }
    .ask(&hands)
    .unwrap();
    let mut found = answer.winning_plays;
    let mut expected: Vec<_> = expected.split_whitespace().collect();
    found.sort();
    expected.sort();
    assert_eq!(found, expected, "{hands}");
    assert_eq!(answer.wins, Some(!expected.is_empty()));
    let verdict = solve(&mut Solver::default(), &answer.position, Wanted::OnePlay);
    assert_eq!(Some(verdict.wins), answer.wins);
}

#[test]
fn endgames_match() {
    for row in rows("doudizhu-endgames.tsv") {
        let options = Endgame {
            landlord: row[1].parse().ok(),
            after: Some(row[2].clone()),
            ..Endgame::default()
        };
        check_winning_plays(options, &row[0], &row[3]);
    }
}

#[test]
fn puzzles_match() {
    for row in rows("doudizhu-puzzles.tsv") {
        check_winning_plays(Endgame::default(), &row[0], &row[1]);
    }
}

#[test]
fn large_deals_match() {
    let setup = Endgame::default().check().unwrap();
    for row in rows("doudizhu-deals.tsv") {
        let (position, _) = setup.position(&row[0].replace(' ', "/")).unwrap();
        let verdict = solve(&mut setup.solver(), &position, Wanted::OnePlay);
        // The table has no verdict for two of them.
        assert_ne!(
            row[1],
            if verdict.wins { "loses" } else { "wins" },
            "{}",
            row[0]
        );
    }
}

#[test]
fn scarce_memory_changes_no_verdict() {
    let setup = Endgame::default().check().unwrap();
    for row in &rows("doudizhu-deals.tsv")[..12] {
        let (position, _) = setup.position(&row[0].replace(' ', "/")).unwrap();
        let verdict = solve(&mut Solver::new(0), &position, Wanted::OnePlay);
        assert_eq!(verdict.wins, row[1] == "wins", "{}", row[0]);
    }
}
