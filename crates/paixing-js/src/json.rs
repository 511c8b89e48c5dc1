//! Answers as JavaScript can read them.

use std::io;

use serde::Serialize;
use serde_json::{Serializer, ser::Formatter};

/// JSON in which a wide number is `{"bigint":"…"}`, since `JSON.parse` would round it to 53 bits.
pub fn to_json(value: &impl Serialize) -> String {
    struct WideNumbers;

    impl Formatter for WideNumbers {
        fn write_u128<W: io::Write + ?Sized>(&mut self, out: &mut W, n: u128) -> io::Result<()> {
            write!(out, r#"{{"bigint":"{n}"}}"#)
        }
    }

    let mut json = Vec::new();
    let mut serializer = Serializer::with_formatter(&mut json, WideNumbers);
    value
        .serialize(&mut serializer)
        .expect("records are plain data");
    String::from_utf8(json).expect("JSON is UTF-8")
}
