//! The protocol of `paixing serve` and the C library, and what holds for every question.

use paixing::Lang;
use paixing_api::{Description, Fields, Kind, Question, Watch, for_each_question, reply};
use serde_json::{Value, json};

fn reply_to(request: &[u8]) -> String {
    let mut out = Vec::new();
    reply(request, Lang::En, &mut Watch::default(), &mut out);
    String::from_utf8(out).unwrap()
}

#[test]
fn an_id_comes_back_as_it_was_written() {
    for id in [
        "7",
        "null",
        "1e400",
        "1.10",
        "123456789012345678901234567890",
        r#""\u0041""#,
        r#"{"b":[1, 2],"a":0}"#,
    ] {
        let good = format!(r#"{{"ask":"doudizhu.split","hand":"","id":{id}}}"#);
        assert_eq!(
            reply_to(good.as_bytes()),
            format!(r#"{{"id":{id},"answer":{{"count":0,"plays":[]}}}}"#)
        );
        let bad = format!(r#"{{"id":{id},"ask":"doudizhu.split","hand":"1"}}"#);
        assert!(
            reply_to(bad.as_bytes())
                .starts_with(&format!(r#"{{"id":{id},"error":{{"code":"lone-one""#))
        );
    }
}

#[test]
fn an_id_comes_back_after_a_value_that_cannot_be_read() {
    let reply = reply_to(br#"{"ask":"mahjong.best","top":1e400,"id":7}"#);
    assert!(
        reply.starts_with(r#"{"id":7,"error":{"code":"bad-json""#),
        "{reply}"
    );
}

#[test]
fn a_bad_request_gets_a_code_and_the_field_at_fault() {
    let deep = format!(r#"{{"ask":"doudizhu.split","hand":{}"#, "[".repeat(100_000));
    let long = " ".repeat(2 << 20);
    let cases: [(&[u8], &str, Option<&str>); 14] = [
        (b"33344", "bad-json", None),
        (b"[7]", "bad-json", None),
        (deep.as_bytes(), "bad-json", None),
        (long.as_bytes(), "too-long", None),
        (b"\xB4\xF3", "not-utf8", None),
        (br#"{"hand":"3"}"#, "missing-key", Some("ask")),
        (br#"{"ask":"doudizhu.sprint"}"#, "unknown-question", Some("ask")),
        (br#"{"ask":"doudizhu.split"}"#, "missing-key", Some("hand")),
        (br#"{"ask":"doudizhu.split","hand":"3","top":null}"#, "unknown-key", Some("top")),
        (br#"{"ask":"doudizhu.split","hand":"3","hand":"4"}"#, "repeated-key", Some("hand")),
        (br#"{"id":1,"ask":"mahjong.best","id":2}"#, "repeated-key", Some("id")),
        (br#"{"ask":"mahjong.best","top":-1}"#, "bad-value", Some("top")),
        (br#"{"ask":"mahjong.best","seen":"11111m"}"#, "too-many-copies", Some("seen")),
        (br#"{"ask":"mahjong.analyze","hand":"23578m159p49s1367z","draws":17,"detours":1,"time_limit":0}"#, "stopped", Some("time_limit")),
    ];
    for (request, code, field) in cases {
        let reply: Value = serde_json::from_str(&reply_to(request)).unwrap();
        assert_eq!(
            json!([reply["error"]["code"], reply["error"]["field"]]),
            json!([code, field])
        );
    }
    assert!(reply_to(br#"{"ask":"doudizhu.split","hand":"77777","lang":"zh"}"#).contains('张'));
}

#[test]
fn every_option_is_described_as_it_is_read() {
    fn check<Q: Question>() {
        for field in Description::of::<Q>().argument_and_options().1 {
            let values = match &field.kind {
                Kind::Choice(choices) => choices.iter().map(|(value, _)| value.clone()).collect(),
                kind => vec![kind.parse("1").unwrap()],
            };
            for value in values {
                let read = Fields::from_iter([(&field.key, value)]).to_options::<Q>();
                assert!(
                    read.is_ok() && !field.help.is_empty(),
                    "{} of {}",
                    field.key,
                    Q::NAME
                );
            }
        }
    }
    for_each_question!(check);
}
