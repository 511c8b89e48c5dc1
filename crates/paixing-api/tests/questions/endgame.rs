//! The question's options, its JSON and its refusals.

use paixing_api::{Error, doudizhu::Endgame};
use serde_json::{Value, json};

use crate::assert_refused;

/// Far too large to be decided by the first report of progress.
const HARD: &str = "344567788899QKKAAA2R / 36689TTTJJQQQK22B / 33445556779TJJKA2";

fn ask(request: Value) -> Result<Value, Error> {
    crate::ask::<Endgame>(request)
}

fn answer(request: Value) -> Value {
    ask(request).unwrap()
}

#[test]
fn one_text_may_hold_several_turns() {
    let after = |played| answer(json!({"hands": "9QQ / 339TTJA2", "played": played}));
    assert_eq!(after(json!("QQ/pass")), after(json!(["QQ", "pass"])));
}

#[test]
fn the_json_has_every_field() {
    let pair = json!({"seat": 1, "kind": "pair", "cards": "QQ", "body": "QQ"});
    assert_eq!(
        answer(json!({"hands": ["9QQ", "339TTJA2"], "played": ["q q"]})),
        json!({
            "wins": true,
            "winning_plays": [],
            "line": [
                {"seat": 2, "kind": "pass", "cards": "pass", "body": ""},
                {"seat": 1, "kind": "single", "cards": "9", "body": "9"},
            ],
            "advice": null,
            "turn": 2,
            "winner": null,
            "hands": ["9", "339TTJA2"],
            "after": pair,
            "played": [pair],
            "what_if": [],
            "complete": true,
        })
    );
}

#[test]
fn following_the_advice_ends_the_game() {
    let mut played = Vec::new();
    let end = loop {
        let now = answer(json!({"hands": "45569TKA2 / 4588TJKB", "played": played}));
        assert_eq!(now["wins"], true);
        match (&now["advice"], &now["line"][0]["cards"]) {
            (_, Value::Null) => break now,
            (Value::Null, turn) | (turn, _) => played.push(turn.clone()),
        }
    };
    assert_eq!((&end["turn"], &end["winner"]), (&Value::Null, &json!(1)));
    assert_eq!(end["played"].as_array().unwrap().len(), played.len());
}

#[test]
fn a_reading_can_be_picked() {
    for (turn, body) in [
        ("333444555666", "333444555666"),
        ("plane-singles:333444555666", "444555666"),
        ("333444555+666", "333444555"),
    ] {
        let request = json!({"hands": "333444555666K / 7", "rules": "douzero", "played": [turn]});
        assert_eq!(answer(request)["played"][0]["body"], body);
    }
}

#[test]
fn a_loss_is_diagnosed_only_on_request() {
    let hands = "3A / 44445K";
    assert_eq!(answer(json!({"hands": hands}))["what_if"], json!([]));
    let lost = answer(json!({"hands": "34 / 5556", "diagnose": true}));
    assert_eq!(
        lost["what_if"],
        json!([{"lead": 2, "wins": false}, {"forbid": "triple-single", "wins": false}])
    );
}

#[test]
fn an_early_stop_is_undecided() {
    for limit in ["time_limit", "budget"] {
        let answer = answer(json!({"hands": HARD, "all": true, "landlord": 1, limit: 0}));
        let found = ["wins", "advice", "winning_plays", "line", "complete"].map(|key| &answer[key]);
        assert_eq!(json!(found), json!([null, null, [], [], false]));
    }
}

#[test]
fn a_stop_in_the_diagnosis_keeps_the_loss() {
    let hands = "45567889TTJJQQAA22 / 33344456789JQKKKA2B";
    let within = |budget| answer(json!({"hands": hands, "diagnose": true, "budget": budget}));
    let budgets = (0..).map(|step| 1.1_f64.powi(step) as u64);
    let answer = budgets
        .map(within)
        .find(|answer| !answer["wins"].is_null())
        .unwrap();
    assert_eq!(
        json!([answer["wins"], answer["complete"]]),
        json!([false, false])
    );
    assert_eq!(
        answer["what_if"].as_array().unwrap().last().unwrap()["wins"],
        Value::Null
    );
}

#[test]
fn semicolons_part_hands_unless_slashes_do() {
    for hands in ["34；56；", "3;4 / 5；6"] {
        assert_eq!(
            answer(json!({"hands": hands}))["hands"],
            json!(["34", "56"])
        );
    }
}

#[test]
fn refusals_name_the_field_and_the_cause() {
    let cases = [
        (
            json!({"hands": "34 56"}),
            "hands",
            "two or three hands, not 1",
        ),
        (json!({"hands": "3/4/5/6"}), "hands", "not 4"),
        (json!({"hands": "3/"}), "hands", "seat 2 has no cards"),
        (json!({"hands": "3/4z"}), "hands", "'z' in"),
        (
            json!({"hands": "333/33/33", "landlord": 1}),
            "hands",
            "seven 3s",
        ),
        (
            json!({"hands": "R/4", "after": "R"}),
            "hands",
            "two big jokers",
        ),
        (
            json!({"hands": "♠3 4/♠3 5"}),
            "hands",
            "♠3 is in two places",
        ),
        (
            json!({"hands": "♠3 4/5", "after": "♠3"}),
            "hands",
            "♠3 is in two places",
        ),
        (json!({"hands": "♠3 ♠3/5"}), "hands", "twice"),
        (
            json!({"hands": "♠3 4/5", "played": ["♥3"]}),
            "played",
            "lacks ♥3",
        ),
        (json!({"hands": "3/4/5"}), "landlord", "need a landlord"),
        (
            json!({"hands": "3/4/5", "landlord": 0}),
            "landlord",
            "1 to 3",
        ),
        (
            json!({"hands": "3/4", "after": "56"}),
            "after",
            "not a play",
        ),
        (
            json!({"hands": "3/4", "after": "5", "after_seat": 1}),
            "after_seat",
            "from seat 2",
        ),
        (
            json!({"hands": "3/4", "after_seat": 2}),
            "after_seat",
            "no play",
        ),
        (
            json!({"hands": "3/4", "time_limit": -1}),
            "time_limit",
            "cannot be -1",
        ),
        (
            json!({"hands": "3/4", "memory": 0}),
            "memory",
            "cannot be 0",
        ),
        (json!({"hands": "3/4", "cores": 0}), "cores", "cannot be 0"),
        (
            json!({"hands": "3/4", "played": ["pass"]}),
            "played",
            "cannot pass",
        ),
        (
            json!({"hands": "3/4", "played": ["5"]}),
            "played",
            "lacks 5",
        ),
        (
            json!({"hands": "56/4", "played": ["5", "4"]}),
            "played",
            "turn 2, \"4\": seat 2",
        ),
        (
            json!({"hands": "3/4", "played": ["3", "4"]}),
            "played",
            "game is over",
        ),
        (
            json!({"hands": "3334/4", "played": ["4+333"]}),
            "played",
            "4+333 is not a play",
        ),
    ];
    for (request, field, cause) in cases {
        assert_refused::<Endgame>(request, field, cause);
    }
}
