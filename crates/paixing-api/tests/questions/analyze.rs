//! `mahjong.analyze`.

use paixing_api::{Error, Question, Watch, mahjong::Analyze};
use serde_json::{Value, json};

use crate::assert_refused;

fn ask(request: Value) -> Result<Value, Error> {
    crate::ask::<Analyze>(request)
}

#[test]
fn a_hand_about_to_draw() {
    assert_eq!(
        ask(json!({"hand": "123456789m3477s", "indicators": "0s"})).unwrap(),
        json!({
            "shanten": 0, "accepts": {"2s": 4, "5s": 3}, "accepted": 7,
            "forms": {"regular": 0, "seven-pairs": 5, "thirteen-orphans": 11},
            "hand": "123456789m3477s", "unseen": 122,
        })
    );
}

#[test]
fn a_hand_about_to_discard() {
    let request =
        json!({"hand": "19m", "players": 3, "draws": 1, "seen": "9m123456789p", "widening": true});
    let answer = ask(request).unwrap();
    assert_eq!(
        (&answer["draws"], &answer["detours"], &answer["exact"]),
        (&json!(1), &json!(0), &json!(true))
    );
    assert_eq!(
        answer["discards"][0],
        json!({
            "tile": "9m", "shanten": 0, "accepts": {"1m": 3}, "accepted": 3, "widening": [], "tied": false,
            "win": 3.0 / 96.0, "ready": 1.0, "win_by_draw": [3.0 / 96.0], "ready_by_draw": [1.0],
        })
    );
}

#[test]
fn an_unrated_discard_has_null_chances() {
    let answer = ask(json!({"hand": "123m11z", "draws": 0})).unwrap();
    assert_eq!(
        (&answer["shanten"], &answer["discards"][0]["win"]),
        (&json!(-1), &json!(0.0))
    );
    let answer = ask(json!({"hand": "123m12z", "draws": 3, "rate": "keep"})).unwrap();
    assert_eq!(answer["discards"][4].get("win"), Some(&Value::Null));
}

#[test]
fn dora_and_indicators_break_ties() {
    for (options, first) in [("seen", "1z"), ("dora", "2z"), ("indicators", "2z")] {
        let tile = if options == "dora" { "1z" } else { "4z" };
        let answer = ask(json!({"hand": "123m12z", options: tile})).unwrap();
        assert_eq!(answer["discards"][0]["tile"], first, "{options}");
    }
}

#[test]
fn the_brief_answer_is_the_shanten() {
    let options = Analyze::default().check().unwrap();
    assert_eq!(
        Analyze::brief(&options, "123m11z", &mut Watch::default()).unwrap(),
        -1
    );
}

#[test]
fn refusals_name_the_field_and_the_cause() {
    for (request, field, cause) in [
        (json!({"hand": ""}), "hand", "empty"),
        (json!({"hand": "123456789m123p"}), "hand", "12 tiles"),
        (
            json!({"hand": "5p", "melds": "555p", "seen": "0p"}),
            "hand",
            "5 copies of 5p",
        ),
        (json!({"hand": "5m", "players": 3}), "hand", "5m"),
        (
            json!({"hand": "5m", "draws": 136}),
            "draws",
            "only 135 unseen",
        ),
        (
            json!({"hand": "5m", "draws": u32::MAX}),
            "draws",
            "only 135 unseen",
        ),
        (
            json!({"hand": "5m", "detours": 1}),
            "draws",
            "number of draws",
        ),
        (
            json!({"hand": "147m147p147s12345z", "draws": 17, "detours": u32::MAX}),
            "detours",
            "lower the detours",
        ),
    ] {
        assert_refused::<Analyze>(request, field, cause);
    }
}
