//! `paixing serve`.

use serde_json::Value;

use crate::{answers, converse};

const HARD: &str = r#""ask":"doudizhu.endgame","landlord":1,"hands":"344567788899QKKAAA2R/36689TTTJJQQQK22B/33445556779TJJKA2""#;

#[test]
fn a_caller_may_send_one_request_and_wait() {
    converse(
        "serve",
        &[
            (
                "{\"id\":\"a\",\"ask\":\"doudizhu.split\",\"hand\":\"\"}\n",
                r#"{"id":"a","answer":{"count":0,"plays":[]}}"#,
            ),
            (
                "\n{\"id\":8}\r\n",
                r#"{"id":8,"error":{"code":"missing-key","field":"ask","message":"the key \"ask\" is missing"}}"#,
            ),
        ],
    );
}

#[test]
fn an_answer_is_the_commands_json() {
    for (line, request) in [
        (
            "ddz split 333BR --rules contest",
            r#""doudizhu.split","hand":"333BR","rules":"contest""#,
        ),
        (
            "ddz endgame 9QQ 339TTJA2 --all",
            r#""doudizhu.endgame","hands":["9QQ","339TTJA2"],"all":true"#,
        ),
        (
            "mj analyze 123456789m34677s --draws 3",
            r#""mahjong.analyze","hand":"123456789m34677s","draws":3"#,
        ),
    ] {
        let answer = answers(&format!("{line} --json"), "");
        let expected = format!("{{\"id\":null,\"answer\":{}}}\n", answer.trim_end());
        assert_eq!(answers("serve", format!("{{\"ask\":{request}}}")), expected);
    }
}

#[test]
fn a_bad_or_slow_request_costs_only_itself() {
    let good = |id| format!("{{\"id\":{id},\"ask\":\"doudizhu.split\",\"hand\":\"35\"}}\n");
    let slow = format!("{{\"id\":2,{HARD},\"time_limit\":0.05}}\n");
    let requests = [
        good(1),
        slow,
        "3 ".repeat(1 << 20),
        "\n{\"id\n".into(),
        good(3),
    ]
    .concat();
    for arguments in ["serve", "serve --threads 2"] {
        let replies = answers(arguments, &requests);
        let brief = |line| {
            let reply: Value = serde_json::from_str(line).unwrap();
            format!(
                "{} {} {}",
                reply["id"], reply["answer"]["complete"], reply["error"]["code"]
            )
        };
        assert_eq!(
            Vec::from_iter(replies.lines().map(brief)),
            [
                "1 null null",
                "2 false null",
                "null null \"too-long\"",
                "null null \"bad-json\"",
                "3 null null"
            ]
        );
    }
}
