//! `riichi review`: what it may know, how it agrees with `advise`, and its page.

use std::fs;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::{answers, objects, run};

const MJLOG: &str = include_str!("../../../../samples/game.mjlog");

fn review(options: &str, log: &str) -> Value {
    objects(&answers(&format!("riichi review - --json{options}"), log)).remove(0)
}

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

/// An mjai log as one seat saw it.
fn view(mjai: &str, seat: usize) -> String {
    let hide = |mut event: Value| {
        match event["type"].as_str().unwrap() {
            "start_kyoku" => {
                let hands = event["tehais"]
                    .as_array_mut()
                    .unwrap()
                    .iter_mut()
                    .enumerate();
                (hands.filter(|&(other, _)| other != seat))
                    .for_each(|(_, hand)| *hand = json!(vec!["?"; 13]));
            }
            "tsumo" if event["actor"] != seat => event["pai"] = "?".into(),
            "hora" => event["hora_tehais"] = Value::Null,
            _ => {}
        }
        format!("{event}\n")
    };
    objects(mjai).into_iter().map(hide).collect()
}

fn assert_needs_no_hidden_tile(mjai: &str, seat: usize) {
    let (open, hidden) = (
        review(&format!(" --seat {seat}"), mjai),
        review("", &view(mjai, seat)),
    );
    assert!(!list(&open["decisions"]).is_empty());
    assert_eq!(open["decisions"], hidden["decisions"]);
}

/// Asks each decision's question again, and compares the value of every move.
fn assert_advise_agrees(decisions: &[Value]) {
    let questions = String::from_iter(
        decisions
            .iter()
            .map(|decision| format!("{}\n", decision["question"])),
    );
    let advice = objects(&answers("riichi advise --batch --json", questions));
    assert_eq!(advice.len(), decisions.len());
    for (decision, advice) in decisions.iter().zip(&advice) {
        let is_discard = decision["kind"] == "discard";
        for row in list(&advice[if is_discard { "discards" } else { "calls" }]) {
            let is_same = |option: &Value| {
                let gap = option["value"].as_f64().unwrap() - row["value"].as_f64().unwrap();
                gap.abs() < 0.11 && (!is_discard || option["action"] == row["tile"])
            };
            assert!(
                list(&decision["options"]).iter().any(is_same),
                "{row} in {decision}"
            );
        }
        if is_discard {
            let first = &advice["discards"][0];
            assert_eq!(
                [&decision["best"], &decision["best_riichi"]],
                [&first["tile"], &first["riichi"]]
            );
            assert_eq!(decision["shanten"], advice["shanten"]);
        }
    }
}

#[test]
fn every_choice_of_the_game_is_there() {
    let review = review("", MJLOG);
    let decisions = list(&review["decisions"]);
    let moves = |seat: usize| {
        let own = decisions.iter().filter(|decision| decision["seat"] == seat);
        let marked = own.map(|decision| {
            let mark = |key, mark| if decision[key] == true { mark } else { "" };
            let marks = [
                mark("riichi", "*"),
                mark("threatened", "?"),
                mark("dealt_in", "!"),
            ];
            format!("{}{}", decision["played"].as_str().unwrap(), marks.concat())
        });
        Vec::from_iter(marked).join(" ")
    };
    assert_eq!(moves(0), "2m 8m* ron 4z 3z");
    assert_eq!(moves(3), "5z 7z 1p 9s?! 3z");
    assert_eq!(
        moves(2),
        "ankan:8888p 9p pon:555z 1m kan:7777z 1s kan:5555z? 9m? 2z"
    );

    let loss = |at: &Value| {
        decisions[at.as_u64().unwrap() as usize]["loss"]
            .as_f64()
            .unwrap()
    };
    let worst = Vec::from_iter(list(&review["worst"]).iter().map(loss));
    assert!(worst.is_sorted_by(|one, next| one >= next));
    for part in ["seats", "rounds"] {
        let sum: f64 = list(&review[part])
            .iter()
            .map(|part| part["loss"].as_f64().unwrap())
            .sum();
        assert!((sum - worst.iter().sum::<f64>()).abs() < 0.01, "{part}");
    }
    for decision in decisions {
        assert_eq!(
            decision["loss"] == 0.0,
            list(&decision["reasons"]).is_empty()
        );
    }
    assert_advise_agrees(decisions);
}

#[test]
fn a_question_keeps_the_players_and_the_rules() {
    let three = r#"{"log":[[[2,0,0],[35000,35000,35000,0],[11],[],
        [11,19,21,23,25,27,29,31,33,35,41,42,43],[],[],
        [11,19,21,23,25,27,29,31,33,35,41,42,43],[],[],
        [22,23,24,25,26,27,32,32,33,34,35,37,38],[44,36],["f44"],[],[],[],
        ["和了",[-4000,-4000,8000,0],[2,2,2,"満貫4000点∀"]]]]}"#;
    let review = review(" --rules mahjong-soul --allow kiriage-mangan", three);
    let decisions = list(&review["decisions"]);
    let question = &decisions[0]["question"];
    assert_eq!(
        json!([question["players"], question["rules"], question["allow"]]),
        json!([3, "mahjong-soul", ["kiriage-mangan"]])
    );
    assert_advise_agrees(decisions);
    assert!(
        run("riichi review - --seat 3", three)
            .err
            .contains("the seats are 0 to 2")
    );
}

#[test]
fn only_what_the_seat_could_see_is_used() {
    let mjai = answers("riichi replay - --to mjai", MJLOG);
    (0..4).for_each(|seat| assert_needs_no_hidden_tile(&mjai, seat));
    let hidden = run("riichi review - --seat 1 --json", view(&mjai, 0));
    assert_eq!(
        (hidden.status, &objects(&hidden.out)[0]["code"]),
        (1, &json!("hidden-hand"))
    );
}

#[test]
fn the_page_stands_alone_and_keeps_names_as_text() {
    let folder = TempDir::new().unwrap();
    let (path, log) = (
        folder.path().join("page.html"),
        folder.path().join("game.mjlog"),
    );
    let named = MJLOG.replace("Ann", "%3Cscript%3Ealert(1)%3C/script%3E%22");
    for (lang, word) in [("en", "Round by round"), ("zh", "逐局")] {
        answers(
            &format!("riichi review - --lang {lang} --html {}", path.display()),
            &named,
        );
        let page = fs::read_to_string(&path).unwrap();
        assert!(
            page.contains(word) && page.contains("alert(1)") && page.contains("data-t=\"0m\">")
        );
        for outside in ["<script", "src=", "<link", "@import", "url(\"http"] {
            assert!(!page.contains(outside), "{outside}");
        }
    }
    fs::write(&log, MJLOG).unwrap();
    let refused = run(
        &format!("riichi review --html {} samples/game.json", log.display()),
        "",
    );
    assert_eq!(
        (refused.status, fs::read_to_string(&log).unwrap().as_str()),
        (1, MJLOG)
    );
    let several = format!(
        "riichi review samples/game.json samples/game.mjlog --html {}",
        path.display()
    );
    assert!(run(&several, "").err.contains("one game"));
}

#[test]
fn a_round_that_breaks_a_rule_is_not_left_out_in_silence() {
    let broken = run(
        "riichi review - --json",
        MJLOG.replace("<E108/>", "<E135/>"),
    );
    assert!(broken.err.contains("only that far"), "{}", broken.err);
    assert_eq!(objects(&broken.out)[0]["rounds"][0]["result"], "unfinished");
}

#[test]
fn a_bad_file_costs_only_itself() {
    let list = "no-such-file\n{\"file\":\"samples/game.json\",\"seat\":3}\n";
    let batch = run("riichi review --batch --json", list);
    let lines = objects(&batch.out);
    assert_eq!(
        (batch.status, &lines[0]["code"]),
        (1, &json!("unreadable-log"))
    );
    assert_eq!(lines[1]["seats"][0]["seat"], 3);
}

#[cfg(feature = "public-data")]
#[test]
#[ignore = "reads PAIXING_SHARED"]
fn public_games_are_reviewed_whole() {
    let folder =
        std::env::var("PAIXING_SHARED").expect("set PAIXING_SHARED") + "/public/riichi/mjai";
    let mut files = Vec::from_iter(
        fs::read_dir(folder)
            .unwrap()
            .map(|entry| entry.unwrap().path()),
    );
    files.sort();
    for (seat, file) in (0..3).cycle().zip(&files[3..11]) {
        let mjai = answers(&format!("riichi replay --to mjai {}", file.display()), "");
        assert_needs_no_hidden_tile(&mjai, seat);
        assert_advise_agrees(list(
            &review(&format!(" --seat {seat}"), &mjai)["decisions"],
        ));
    }
}
