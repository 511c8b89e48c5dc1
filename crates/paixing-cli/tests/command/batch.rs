//! `--batch` and `--json`.

use std::io::{BufRead, BufReader, Write};

use serde_json::{Value, json};

use crate::{answers, as_saved, command, converse, run};

const SPLIT: &str = "ddz split --batch";

#[test]
fn lists_as_people_save_them() {
    let clean = "3 3 3 4\n33 44 55 10 J\nBR\n";
    for file in as_saved(clean) {
        assert_eq!(answers(SPLIT, &file), "1\n3\n1\n", "{file:?}");
    }
    let sheet = "# hands\n\"3,3,3,4\",,\n,,\n\"33\",\"44\",\"55\",\"10\",\"J\";\nBR # jokers\n\"{\"\"hand\"\":\"\"34\"\"}\"\n";
    assert_eq!(answers(SPLIT, sheet), "1\n3\n1\n2\n");
}

#[test]
fn lines_override_the_command_line() {
    let lines = r#"33344456
{"hand":"33344456","rules":"standard"}
{"hand":"333BR","allow":["joker-pair"]}
{"hand":"333BR","allow":"bomb-wings,joker-pair","rules":null}
{"hand":""}"#;
    assert_eq!(
        answers("ddz split --rules contest --batch -", lines),
        "2\n1\n1\n1\n0\n"
    );
    assert_eq!(
        answers(
            "ddz plays --after 55 --batch",
            "44\n66KK\n{\"hand\":\"44\",\"after\":\"pass\"}"
        ),
        "\n66:1 KK:1\n44:0 4:1\n"
    );
    assert_eq!(
        answers(
            "ddz classify --batch",
            "3334\n{\"play\":\"33\",\"after\":\"44\"}"
        ),
        "triple-single\nillegal\n"
    );
}

#[test]
fn a_bad_line_costs_only_that_line() {
    let long = "3 ".repeat(1 << 20);
    let bad: [(&[u8], &str); 9] = [
        (b"777777", "six 7s"),
        (br#"{"hand":"3","rule":"contest"}"#, "unknown key \"rule\""),
        (br#"{"hand":"3","hand":"4"}"#, "twice"),
        (br#"{"rules":"contest"}"#, "\"hand\" is missing"),
        (br#"{"hand":345}"#, "bad value for \"hand\""),
        (
            br#"{"hand":"3","rules":"house"}"#,
            "bad value for \"rules\"",
        ),
        (br#"{"hand":"3"} x"#, "not valid JSON"),
        (b"\xB4\xF3\xCD\xF5", "not UTF-8"),
        (long.as_bytes(), "longer than 1 MiB"),
    ];
    for (line, cause) in bad {
        let file = [b"34\r\n\r\n", line, b"\r\n345\r\n1\r\n"].concat();
        let plain = run(SPLIT, &file);
        assert_eq!(
            (plain.status, plain.out.as_str()),
            (1, "2\nerror\n3\nerror\n")
        );
        assert!(
            plain.err.starts_with("<stdin>:3: ") && plain.err.contains(cause),
            "{}",
            plain.err
        );
        assert!(plain.err.contains("\n<stdin>:5: "), "{}", plain.err);
        let objects = run("ddz split --json --batch", &file).out;
        let error: Value = serde_json::from_str(objects.lines().nth(1).unwrap()).unwrap();
        assert!(error["line"] == 3 && error["error"].as_str().unwrap().contains(cause));
    }
}

#[test]
fn a_caller_may_write_one_line_and_wait() {
    converse(
        SPLIT,
        &[
            ("3\n", "1"),
            ("\n# no answer\n35\r\n", "2"),
            ("1\n", "error"),
            ("357\n", "3"),
        ],
    );
}

#[test]
fn long_files_keep_their_order_and_line_numbers() {
    let hands = [
        "3",
        "35",
        "357",
        "3579",
        "3579J",
        "1",
        "333444555666777888999TTT",
    ];
    let picks: Vec<usize> = (0..200_000_usize)
        .map(|at| (at * 7 / 3 + at / 1000) % hands.len())
        .collect();
    let file: String = picks
        .iter()
        .map(|&pick| format!("{}\r\n", hands[pick]))
        .collect();
    let expected: String = picks
        .iter()
        .map(|&pick| ["1\n", "2\n", "3\n", "4\n", "5\n", "error\n", "2\n"][pick])
        .collect();
    let bad_lines: Vec<_> = (1..)
        .zip(&picks)
        .filter(|line| *line.1 == 5)
        .map(|line| line.0.to_string())
        .collect();
    for threads in [1, 4] {
        let run = run(&format!("{SPLIT} --threads {threads}"), &file);
        assert!(run.out == expected);
        assert!(
            run.err
                .lines()
                .map(|message| message.split(':').nth(1).unwrap())
                .eq(&bad_lines)
        );
    }
}

#[test]
fn batches_write_the_same_json_as_single_calls() {
    for question in ["split", "plays", "plays --after 2222", "classify"] {
        let hands = ["3", "33344456", "334455667899992BR"];
        let singly = hands
            .map(|hand| answers(&format!("ddz {question} {hand} --json"), ""))
            .concat();
        assert_eq!(
            answers(&format!("ddz {question} --json --batch"), hands.join("\n")),
            singly
        );
    }
    let answer: Value = serde_json::from_str(&answers("ddz split 3334 --json", "")).unwrap();
    assert_eq!(
        answer,
        json!({"count": 1, "plays": [{"kind": "triple-single", "cards": "3334", "body": "333"}]})
    );
}

#[test]
fn a_hash_swallows_no_data() {
    for cell in [
        "#N/A",
        "#REF!",
        "#DIV/0!",
        "#Name?",
        "#ЗНАЧ!",
        "####",
        "\"#N/A\",,",
        "3344#55",
        "#2 3344",
    ] {
        let run = run(SPLIT, format!("3\n{cell}\n35\n"));
        assert_eq!(
            (run.status, run.out.as_str()),
            (1, "1\nerror\n2\n"),
            "{cell}"
        );
    }
    let comments =
        "#\n# one, \"two\n## three\n#four\n#注释\n35 # 2, or 3\n357 #three\n\"3 # one\"\n";
    assert_eq!(answers(SPLIT, comments), "2\n3\n1\n");

    let analyze = "mj analyze --json --batch";
    let melded = answers(analyze, r#"{"hand":"234688m 34s","melds":"555s 234p"}"#);
    assert_eq!(answers(analyze, "234688m 34s # 555s 234p"), melded);
    assert_eq!(answers(analyze, "234688m 34s # 555s 234p # open"), melded);
    assert_eq!(
        answers("mj analyze --batch", "123456789m3477s # 2s or 5s"),
        "0\n"
    );
    assert_eq!(run(analyze, "234688m 34s # 555s 23p").status, 1);
}

#[test]
fn a_quick_line_does_not_wait_for_a_later_slow_one() {
    let slow = "344567788899QKKAAA2R / 36689TTTJJQQQK22B / 33445556779TJJKA2";
    let file = format!("{}{slow}\n", "3 / 4 / 5\n".repeat(200));
    let arguments = "ddz endgame --batch --landlord 1 --time-limit 600";
    let mut child = command(arguments).spawn().unwrap();
    child
        .stdin
        .take()
        .unwrap()
        .write_all(file.as_bytes())
        .unwrap();
    let lines = BufReader::new(child.stdout.take().unwrap()).lines();
    assert!(lines.take(200).all(|line| line.unwrap() == "wins"));
    assert!(
        child.try_wait().unwrap().is_none(),
        "the slow line has ended"
    );
    child.kill().unwrap();
    child.wait().unwrap();
}
