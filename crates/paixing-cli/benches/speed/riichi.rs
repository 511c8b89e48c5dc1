//! Riichi's scorer beside riichienv-core, on the real wins in the folder `PAIXING_SHARED` if that
//! is set, and otherwise on the generated ones in `vectors/`.

#[path = "../../../paixing/tests/riichi/wins.rs"]
mod wins;

use std::{env, fs};

use paixing::{
    mahjong::{Face, Hand, Meld, Players},
    riichi::{Breakdown, Riichi, Score, score, wait_values},
};
use riichienv_core::{
    hand_evaluator::HandEvaluator,
    hand_evaluator_3p::HandEvaluator3P,
    types::{self, Conditions, MeldType, WinResult},
};
use wins::Win;

use crate::harness::{Bench, lone_row, paixing, row, time_each};

const PEER: &str = "riichienv-core";

pub fn run(bench: &mut Bench) {
    let vectors = concat!(env!("CARGO_MANIFEST_DIR"), "/../../vectors/riichi-wins.tsv");
    let (sort, path) = match env::var("PAIXING_SHARED") {
        Ok(folder) => ("real", folder + "/public/riichi/wins.tsv"),
        Err(_) => ("generated", vectors.into()),
    };
    let table = fs::read_to_string(path).unwrap();
    let wins = Vec::from_iter(table.lines().skip(1).map(Win::new));
    let cases = Vec::from_iter(wins.iter().map(Case::new));
    assert!(
        cases
            .iter()
            .all(|case| case.ours().points() == case.win.expected[3])
    );
    // The peer has other rules for a few wins, but it must be doing the same work.
    let agrees = |case: &&Case| case.theirs(&case.evaluator()).han == case.win.expected[0];
    assert!(cases.iter().filter(agrees).count() > cases.len() * 3 / 4);

    let theirs = time_each(&cases, |case| case.theirs(&case.evaluator()));
    let work = format!("Score a {sort} win, from its tiles");
    row(
        &work,
        time_each(&cases, Case::ours),
        PEER,
        Some(theirs),
        Some(5.0),
    );

    let built = Vec::from_iter(cases.iter().map(|case| (case, case.evaluator())));
    let theirs = time_each(&built, |(case, evaluator)| case.theirs(evaluator));
    let ours = time_each(&wins, |win| {
        score(&win.hand, win.tile, &win.situation, &win.rules)
    });
    row(
        "The same, from a checked hand",
        ours,
        PEER,
        Some(theirs),
        Some(5.0),
    );

    let explain = |win: &Win| Breakdown::new(&win.hand, win.tile, &win.situation, &win.rules);
    lone_row("The same, with its sets and fu", time_each(&wins, explain));
    let ready = |win: &Win| Some((win.hand.without(win.tile.into())?, win.situation, win.rules));
    let ready = Vec::from_iter(wins.iter().filter_map(ready));
    let ours = time_each(&ready, |(hand, situation, rules)| {
        wait_values(hand, situation, rules)
    });
    lone_row("Each wait of a ready hand", ours);

    for flags in ["--batch", "--batch --json"] {
        let command = paixing(&format!("riichi score --threads 1 {flags}"));
        let (seconds, answers) = bench.process(command, &table);
        assert_eq!(answers.lines().count(), wins.len());
        let work = format!("`riichi score {flags}`, a row");
        lone_row(&work, seconds / wins.len() as f64);
    }
}

/// A win as lists of tiles, in each side's own types.
struct Case<'a> {
    win: &'a Win,
    faces: Vec<Face>,
    melds: Vec<Meld>,
    their_tiles: Vec<u8>,
    their_melds: Vec<types::Meld>,
    their_indicators: [Vec<u8>; 2],
    conditions: Conditions,
}

enum Evaluator {
    Three(HandEvaluator3P),
    Four(HandEvaluator),
}

/// An id among the 136 tiles. The peer looks only at its kind, and at whether it is a red five's.
fn id(face: Face) -> u8 {
    4 * face.tile().index() as u8 + u8::from(!face.is_red())
}

impl Case<'_> {
    fn new(win: &Win) -> Case<'_> {
        let meld = |meld: Meld| {
            let kinds = [
                MeldType::Chi,
                MeldType::Pon,
                MeldType::Daiminkan,
                MeldType::Ankan,
            ];
            let (kind, tiles) = (meld.kind(), meld.faces().map(id).collect());
            types::Meld::new(kinds[kind as usize], tiles, kind.is_open(), -1, None)
        };
        let situation = &win.situation;
        let ids = |faces: &[Face]| faces.iter().copied().map(id).collect();
        Case {
            win,
            faces: win.hand.faces().collect(),
            melds: win.hand.melds().collect(),
            their_tiles: win.hand.faces().map(id).collect(),
            their_melds: win.hand.melds().map(meld).collect(),
            their_indicators: [ids(&situation.indicators), ids(&situation.ura)],
            conditions: Conditions {
                tsumo: situation.tsumo,
                riichi: situation.riichi == Riichi::Single,
                double_riichi: situation.riichi == Riichi::Double,
                ippatsu: situation.ippatsu,
                haitei: situation.last && situation.tsumo,
                houtei: situation.last && !situation.tsumo,
                rinshan: situation.rinshan,
                chankan: situation.chankan,
                tsumo_first_turn: situation.first,
                player_wind: (situation.seat as u8).into(),
                round_wind: (situation.round as u8).into(),
                kita_count: situation.norths,
                is_sanma: win.rules.players == Players::Three,
                num_players: win.rules.players.into(),
                ..Conditions::default()
            },
        }
    }

    fn ours(&self) -> Score {
        let (hand, win) = (Hand::new(&self.faces, &self.melds).unwrap(), self.win);
        score(&hand, win.tile, &win.situation, &win.rules).unwrap()
    }

    /// The peer takes its lists by value, so a caller who keeps them must clone them.
    fn evaluator(&self) -> Evaluator {
        let (tiles, melds) = (self.their_tiles.clone(), self.their_melds.clone());
        match self.win.rules.players {
            Players::Three => Evaluator::Three(HandEvaluator3P::new(tiles, melds)),
            Players::Four => Evaluator::Four(HandEvaluator::new(tiles, melds)),
        }
    }

    fn theirs(&self, evaluator: &Evaluator) -> WinResult {
        let (tile, [dora, ura]) = (id(self.win.tile.into()), self.their_indicators.clone());
        let conditions = Some(self.conditions.clone());
        match evaluator {
            Evaluator::Three(three) => three.calc(tile, dora, ura, conditions),
            Evaluator::Four(four) => four.calc(tile, dora, ura, conditions),
        }
    }
}
