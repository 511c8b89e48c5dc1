//! `riichi replay` on files, folders and lists.

use std::fs;

use serde_json::json;
use tempfile::TempDir;

use crate::{answers, command, finish, objects, run};

const MJLOG: &str = include_str!("../../../../samples/game.mjlog");

#[test]
fn a_difference_exits_with_3() {
    let changed = MJLOG.replace("30,5800", "30,7700");
    let json = run("riichi replay - --json", &changed);
    let difference = &objects(&json.out)[0]["differences"][0];
    assert_eq!(
        (json.status, &difference["round"], &difference["turn"]),
        (3, &json!("E1"), &json!(4))
    );
    let converted = run("riichi replay - --to mjai", &changed);
    assert!(converted.status == 3 && converted.err.contains("the file has 7700"));
    assert_eq!(objects(&converted.out)[0]["type"], "start_game");
    assert_eq!(run("riichi replay - --forbid red-fives", MJLOG).status, 3);
}

#[test]
fn a_folder_is_replayed_in_order_and_a_bad_file_costs_only_itself() {
    let folder = TempDir::new().unwrap();
    fs::create_dir_all(folder.path().join("logs/sub")).unwrap();
    let names = Vec::from_iter((100..400).map(|number| format!("logs/sub/{number}.txt")));
    for name in &names {
        let text = if name.contains("200") {
            "no log"
        } else {
            MJLOG
        };
        fs::write(folder.path().join(name), text).unwrap();
    }
    fs::write(folder.path().join("logs/.hidden"), "").unwrap();
    let here = |arguments| {
        finish(
            command(arguments).current_dir(&folder).spawn().unwrap(),
            b"",
        )
    };

    let all = here("riichi replay logs --json");
    let lines = objects(&all.out);
    let files = lines
        .iter()
        .map(|line| line["file"].as_str().unwrap().replace('\\', "/"));
    assert_eq!((all.status, Vec::from_iter(files)), (1, names));
    assert_eq!(lines[100]["code"], "unknown-log-format");
    assert_eq!(lines.iter().filter(|line| line["rounds"] == 2).count(), 299);

    let converted = folder.path().join("out/sub/101.jsonl");
    here("riichi replay logs --to mjai --out out");
    assert_eq!(
        fs::read_to_string(&converted).unwrap(),
        answers("riichi replay - --to mjai", MJLOG)
    );
    fs::write(&converted, "mine").unwrap();
    assert_eq!(
        here("riichi replay logs/sub/101.txt --to mjai --out out/sub").status,
        1
    );
    assert_eq!(fs::read_to_string(&converted).unwrap(), "mine");
}

#[test]
fn a_list_and_serve_give_the_same_answer() {
    let list = format!(
        "samples/game.mjlog\r\n\n{}\n{}\n",
        json!({ "file": "samples/game.mjlog" }),
        json!({ "log": MJLOG })
    );
    let served = answers(
        "serve",
        json!({ "ask": "riichi.replay", "log": MJLOG }).to_string(),
    );
    let lines = objects(&answers("riichi replay --batch --json", list));
    assert_eq!(lines.len(), 3);
    for mut line in lines {
        line.as_object_mut().unwrap().remove("file").unwrap();
        assert_eq!(line, objects(&served)[0]["answer"]);
    }
}

#[test]
fn a_name_stays_text() {
    let hostile = MJLOG.replace("Ann", "%1B%5B2J%0A%C2%9B%E2%80%AE");
    let mut shown = command("riichi replay -");
    let shown = finish(
        shown.env("CLICOLOR_FORCE", "1").spawn().unwrap(),
        hostile.as_bytes(),
    );
    assert!(
        shown.out.contains(r#""\u{1b}[2J\n\u{9b}\u{202e}""#),
        "{}",
        shown.out
    );
}
