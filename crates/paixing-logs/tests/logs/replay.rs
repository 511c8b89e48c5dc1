//! What a replay works out, and what it reports.

use paixing::{
    Explain,
    riichi::{Rules, round::Event},
};
use serde_json::{Value, json};

use crate::{MJLOG, TENHOU6, assert_legal, mjai, read};

const SCORES: [i32; 4] = [30_000, 26_800, 24_500, 18_700];

/// The round, the turn and the code of each difference, once `from` has become `to`.
fn differences(text: &str, from: &str, to: &str) -> Vec<String> {
    assert!(text.contains(from), "{from}");
    let replay = read(&text.replacen(from, to, 1)).replay();
    assert_eq!(replay.scores, SCORES, "{to}");
    let places = replay.differences.iter();
    (places.map(|one| format!("{} {} {}", one.standing.id(), one.turn, one.code()))).collect()
}

#[test]
fn wins_and_scores_come_from_the_play() {
    let replay = read(MJLOG).replay();
    let values = replay.rounds.iter().map(|round| {
        let score = round.outcome.as_ref().unwrap().wins[0].value.unwrap().score;
        (score.han(), score.fu(), score.points())
    });
    assert_eq!(Vec::from_iter(values), [(3, 30, 5800), (1, 40, 1500)]);
    assert_eq!((replay.scores, replay.differences), (SCORES, vec![]));
}

#[test]
fn a_change_is_reported_once_with_its_round_and_turn() {
    let mjai = mjai();
    for (text, from, to, expected) in [
        (MJLOG, "30,5800", "30,7700", "E1 4 points"),
        (MJLOG, "30,5800", "40,5800", "E1 4 fu"),
        (MJLOG, "54,1", "54,2", "E1 4 han"),
        (MJLOG, "240,68", "240,78", "E1 4 payments"),
        (MJLOG, "240,68", "250,68", "E1 4 scores"),
        (MJLOG, "ten=\"240,", "ten=\"230,", "E1 2 scores"),
        (MJLOG, "ten=\"308,", "ten=\"318,", "E1-1 0 scores"),
        (MJLOG, "owari=\"300", "owari=\"310", "E1-1 2 final-scores"),
        (MJLOG, "<F69/>", "<F70/><F69/>", "E1 1 out-of-turn"),
        (MJLOG, "<E112/>", "<E80/>", "E1 2 not-held"),
        (MJLOG, "hai=\"4,8,12", "hai=\"1,8,12", "E1 4 other-hand"),
        (TENHOU6, "5800点", "7700点", "E1 4 points"),
        (TENHOU6, "400-700", "400-800", "E1-1 2 points"),
        (TENHOU6, "[41,42]", "[41,33]", "E1 2 not-held"),
        (TENHOU6, "[28],[43]", "[28,11],[43]", "E1-1 2 stray-tiles"),
        (&mjai, "6800", "6900", "E1 4 payments"),
        (
            &mjai,
            r#""target":0,"pai":"2m""#,
            r#""target":3,"pai":"2m""#,
            "E1 1 not-offered",
        ),
        (
            &mjai,
            r#""pai":"9p","tsumogiri":false"#,
            r#""pai":"9p","tsumogiri":true"#,
            "E1 1 not-drawn",
        ),
    ] {
        assert_eq!(differences(text, from, to), [expected], "{to}");
    }
    let unfinished = read(&mjai.replacen("\"hora\"", "\"none\"", 1)).replay();
    assert_eq!(unfinished.differences[0].code(), "unfinished-round");
    let skipped = read(&MJLOG.replace("seed=\"0,1,0", "seed=\"1,1,0")).replay();
    assert_eq!(skipped.differences[0].code(), "round");
}

/// The game as seat 0 saw it, with or without the hands that are shown to win.
fn view(shows_hands: bool) -> String {
    let hide = |line: &str| {
        let mut event: Value = serde_json::from_str(line).unwrap();
        match event["type"].as_str().unwrap() {
            "start_kyoku" => (1..4).for_each(|seat| event["tehais"][seat] = json!(vec!["?"; 13])),
            "tsumo" if event["actor"] != 0 => event["pai"] = "?".into(),
            "hora" if !shows_hands => event["hora_tehais"] = Value::Null,
            _ => {}
        }
        format!("{event}\n")
    };
    mjai().lines().map(hide).collect()
}

#[test]
fn a_seats_view_replays_as_far_as_it_can_be_known() {
    for shows_hands in [true, false] {
        let log = read(&view(shows_hands));
        let replay = log.replay();
        let known = (replay.rounds.iter())
            .map(|round| round.outcome.as_ref().unwrap().wins[0].value.is_some());
        assert_eq!(Vec::from_iter(known), [true, shows_hands]);
        assert_eq!((replay.scores, &replay.differences), (SCORES, &vec![]));
        assert_eq!(read(&log.to_mjai(&replay)).replay(), replay);
        log.decisions(|decision| assert_eq!(decision.seat.index(), 0));
    }
    // Seat 0 holds the red 5m, so no hidden hand can.
    let discard = r#""actor":1,"pai":"E","#;
    assert_eq!(
        differences(&view(false), discard, r#""actor":1,"pai":"5mr","#),
        ["E1 1 no-copy-left"]
    );
}

#[test]
fn mjai_is_written_as_other_programs_read_it() {
    let mjai = mjai();
    for lines in [
        r#"{"type":"chi","actor":1,"target":0,"pai":"2m","consumed":["1m","3m"]}"#,
        r#"{"type":"ankan","actor":2,"consumed":["8p","8p","8p","8p"]}
{"type":"dora","dora_marker":"N"}"#,
        r#"{"type":"daiminkan","actor":2,"target":3,"pai":"C","consumed":["C","C","C"]}"#,
        r#"{"type":"kakan","actor":2,"pai":"P","consumed":["P","P","P"]}"#,
        r#"{"type":"reach","actor":0}
{"type":"dahai","actor":0,"pai":"8m","tsumogiri":true}
{"type":"reach_accepted","actor":0}
{"type":"tsumo","actor":1,"pai":"7m"}"#,
        r#""deltas":[6800,0,0,-5800],"ura_markers":["F","S","E","7p"]"#,
    ] {
        assert!(mjai.contains(lines), "{lines}");
    }
}

#[test]
fn decisions_are_the_choices_that_were_open() {
    let mut made = Vec::new();
    read(MJLOG).decisions(|decision| {
        assert_legal(decision);
        let letter = match decision.made {
            Some(Event::Discard { .. }) => 'd',
            Some(Event::Riichi(_)) => 'r',
            Some(Event::Win { .. }) => 'w',
            Some(_) => 'm',
            None => 'p',
        };
        made.extend((decision.index == 0).then(|| format!("{}{letter}", decision.seat)));
    });
    assert_eq!(
        made.join(" "),
        "0d 1m 1d 2m 2d 3d 2m 2d 3d 2m 2d 3d 0r 0d 1d 2m 2d 1p 3d 0w"
    );
}

/// For each decision on a discard that all three others can win on, its seat and whether it was a ron.
fn rons(rules: Rules, end: Value) -> Vec<(usize, bool)> {
    let ready = "2m 3m 4m 5m 6m 7m 3p 4p 5p 7s 8s";
    let hands = ["E E E S S S W W W N N N P".into(), format!("{ready} 2s 2s")];
    let hands = hands
        .into_iter()
        .chain(["3s 3s", "4s 4s"].map(|pair| format!("{ready} {pair}")));
    let hands = Vec::from_iter(hands.map(|hand| json!(Vec::from_iter(hand.split(' ')))));
    let events = json!([
        {"type": "start_kyoku", "bakaze": "E", "kyoku": 1, "honba": 0, "oya": 0, "dora_marker": "C",
            "tehais": hands},
        {"type": "tsumo", "actor": 0, "pai": "9s"},
        {"type": "dahai", "actor": 0, "pai": "9s", "tsumogiri": true},
        end,
    ]);
    let (mut log, mut rons) = (read(&events.to_string()), Vec::new());
    log.rules = rules;
    assert_eq!(log.replay().differences, []);
    log.decisions(|decision| {
        let is_ron = matches!(decision.made, Some(Event::Win { .. }));
        rons.extend((decision.seat.index() > 0).then_some((decision.seat.index(), is_ron)));
    });
    rons
}

#[test]
fn a_ron_that_the_log_cannot_show_is_not_taken_for_a_pass() {
    let draw = json!({"type": "ryukyoku"});
    let win = json!({"type": "hora", "actor": 2, "target": 0});
    assert_eq!(rons(Rules::TENHOU, draw), [(1, true), (2, true), (3, true)]);
    // Seat 1 could have called chi, so it has no decision that the log can tell.
    assert_eq!(rons(Rules::TENHOU, win.clone()), [(2, true), (3, false)]);
    assert_eq!(rons(Rules::M_LEAGUE, win), [(2, true)]);
}
