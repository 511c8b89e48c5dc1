//! `write_json` against `serde_json`. Every answer in the other tests is held to it too, by `ask`.

use paixing_api::write_json;
use serde::Serialize;
use serde_json::{Value, json};

pub fn assert_same_json(value: &impl Serialize) {
    let mut ours = b"[1,".to_vec();
    write_json(&mut ours, value);
    let theirs = format!("[1,{}", serde_json::to_string(value).unwrap());
    assert_eq!(String::from_utf8(ours).unwrap(), theirs);
}

#[test]
fn every_character_is_escaped_as_serde_json_does() {
    for sign in ('\0'..'\u{100}').chain(['东', '🀄', '\u{2028}']) {
        let text = format!("a{sign}");
        assert_same_json(&json!({ text.clone(): [text, sign] }));
    }
}

#[test]
fn empty_nested_and_extreme_values_are_written_as_serde_json_does() {
    assert_same_json(&json!([[], {}, "", ",", [[null]], {"a": {}}, 1e-7, 0.1, -0.0, i64::MIN]));
    assert_same_json(&(u128::MAX, f64::NAN, 0.1_f32, [true; 3], None::<u8>));
}

#[test]
fn a_value_may_fall_anywhere_in_the_writers_buffer() {
    #[derive(Serialize)]
    struct Record {
        filler: Vec<u8>,
        text: String,
        values: Value,
    }

    let values = json!([[], {"1m": 4, "东": [true, false]}, null, 10, -3, 0.5, "a\"b", {}]);
    for (before, size) in (0..1100).zip([0, 1, 7, 64, 65, 3000].into_iter().cycle()) {
        for shift in 0..2 {
            let (filler, text) = (vec![7; before], "x".repeat(size + shift));
            let values = values.clone();
            assert_same_json(&Record {
                filler,
                text,
                values,
            });
        }
    }
}

#[test]
#[should_panic = "a key is not text"]
fn a_key_that_json_cannot_have_is_not_written() {
    write_json(&mut Vec::new(), &std::collections::BTreeMap::from([(1, 2)]));
}
