//! What goes back to the page.

use std::io;

use paixing::{Explain, Lang, question::Refusal};
use serde::Serialize;
use serde_json::{Serializer, ser::Formatter};

/// A refusal in both languages, so that the page can switch without asking again.
#[derive(Serialize)]
pub struct Message {
    field: Option<&'static str>,
    en: String,
    zh: String,
}

impl From<Refusal> for Message {
    fn from(refusal: Refusal) -> Message {
        Message {
            field: refusal.field(),
            en: refusal.explain(Lang::En),
            zh: refusal.explain(Lang::Zh),
        }
    }
}

/// `{"answer":…}` or `{"refusal":…}`.
pub fn reply(result: Result<impl Serialize, Refusal>) -> String {
    #[derive(Serialize)]
    #[serde(rename_all = "lowercase")]
    enum Reply<A> {
        Answer(A),
        Refusal(Message),
    }

    to_json(&match result {
        Ok(answer) => Reply::Answer(answer),
        Err(refusal) => Reply::Refusal(refusal.into()),
    })
}

/// JSON in which a score is a string, since `JSON.parse` would round its 87 bits to 53.
pub fn to_json(value: &impl Serialize) -> String {
    struct QuotedScores;

    impl Formatter for QuotedScores {
        fn write_u128<W: io::Write + ?Sized>(&mut self, out: &mut W, n: u128) -> io::Result<()> {
            write!(out, "\"{n}\"")
        }
    }

    let mut json = Vec::new();
    value
        .serialize(&mut Serializer::with_formatter(&mut json, QuotedScores))
        .expect("every key is a string");
    String::from_utf8(json).expect("JSON is UTF-8")
}
