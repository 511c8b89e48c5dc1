//! `generate` and `validate`.

use crate::Desk;

#[test]
fn a_fresh_seed_is_printed_and_repeats_the_file() {
    let desk = Desk::new();
    let (_, file, seed) = desk.run("generate mahjong --style hard");
    let again = desk.run(&format!("generate mahjong --style hard --{seed}"));
    assert_eq!(again, (0, file, String::new()));
}

#[test]
fn a_folder_gets_valid_pairs_with_answers_under_the_rules_given() {
    let desk = Desk::new();
    let generate = "generate doudizhu --style hard --allow joker-pair --seed 1";
    assert_eq!(desk.run(&format!("{generate} --out a/b --files 2")).0, 0);
    assert_eq!(
        desk.list("a/b"),
        ["case001.in", "case001.out", "case002.in", "case002.out"]
    );
    assert_eq!(desk.read("a/b/case001.in"), desk.run(generate).1);
    assert_ne!(desk.read("a/b/case001.in"), desk.read("a/b/case002.in"));
    let (_, answers, _) = desk.run("solve doudizhu --allow joker-pair a/b/case002.in");
    assert_eq!(desk.read("a/b/case002.out"), answers);
    assert_eq!(
        desk.run("validate doudizhu a/b/case001.in a/b/case002.in")
            .0,
        0
    );
}

#[test]
fn nothing_is_written_if_a_name_is_taken() {
    let desk = Desk::new();
    desk.write("case002.out", "mine");
    let (status, _, message) = desk.run("generate doudizhu --out . --files 3");
    assert!(
        status == 1 && message.contains("case002.out exists"),
        "{message}"
    );
    assert_eq!(desk.list("."), ["case002.out"]);
    assert_eq!(desk.run("generate doudizhu --out . --first 3").0, 0);
    assert_eq!(desk.list("."), ["case002.out", "case003.in", "case003.out"]);
    assert_eq!(desk.read("case002.out"), "mine");
}

#[test]
fn an_endless_file_stops_when_its_reader_leaves() {
    let desk = Desk::new();
    let mut command = desk.command("generate doudizhu --seed 1 --cases 18446744073709551615");
    let mut child = command
        .stdout(std::process::Stdio::piped())
        .spawn()
        .unwrap();
    drop(child.stdout.take());
    assert!(child.wait().unwrap().success());
}

#[test]
fn every_file_is_judged_and_any_invalid_one_gives_3() {
    let desk = Desk::new();
    desk.write("marked.in", "\u{FEFF}1\n0\n0\n");
    desk.write("good.in", "1\n0\n0\n");
    let (status, out, message) = desk.run("validate mahjong marked.in good.in");
    assert_eq!((status, out.as_str()), (3, "good.in: valid (T = 1)\n"));
    assert!(message.starts_with("marked.in:1: ") && message.contains("byte-order mark"));
    assert_eq!(desk.run("validate mahjong absent.in").0, 1);

    let (_, out, _) = desk.run("validate mahjong good.in - --json");
    let lines = [
        r#"{"file":"good.in","valid":true,"cases":1}"#,
        r#"{"file":"<stdin>","valid":false,"error":"the file is empty","line":1}"#,
    ];
    assert!(out.lines().eq(lines), "{out}");
}

#[test]
fn limits_are_lifted_on_request() {
    let desk = Desk::new();
    desk.run("generate doudizhu --cards 54 --cases 2000 --out .");
    assert_eq!(desk.run("validate doudizhu case001.in").0, 3);
    assert_eq!(desk.run("validate doudizhu case001.in --no-limits").0, 0);
}
