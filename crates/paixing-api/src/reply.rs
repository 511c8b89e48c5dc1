//! Any question as a line of JSON, for `paixing serve` and the C library.

use std::panic::{self, AssertUnwindSafe};

use paixing::{Explain, Lang};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::{
    Error, Fields, Question, RequestError, Watch, decode, find, for_each_question, write_json,
};

/// An error as a reply shows it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct ErrorObject<'a> {
    /// The kind of fault, which later releases keep.
    pub code: &'static str,
    /// The key at fault, if one is.
    pub field: Option<&'a str>,
    /// The cause, for people.
    pub message: String,
}

impl<'a> ErrorObject<'a> {
    /// The error with its message in this language.
    pub fn new(error: &'a Error, lang: Lang) -> ErrorObject<'a> {
        ErrorObject {
            code: error.code(),
            field: error.field(),
            message: error.explain(lang),
        }
    }
}

/// Appends the reply to a request, without a newline. It never panics.
///
/// A request is a JSON object with `ask`, the question's name, and its argument and options. It may
/// have an `id`, which comes back as it was written, and a `lang`, which overrides the one given here.
///
/// ```
/// use paixing::Lang;
/// use paixing_api::{Watch, reply};
///
/// let (request, mut out) = (br#"{"id":7,"ask":"doudizhu.split","hand":""}"#, Vec::new());
/// reply(request, Lang::En, &mut Watch::default(), &mut out);
/// assert_eq!(out, br#"{"id":7,"answer":{"count":0,"plays":[]}}"#);
/// ```
pub fn reply(request: &[u8], mut lang: Lang, watch: &mut Watch, out: &mut Vec<u8>) {
    let request = decode(request).map(|request| request.trim_start_matches('\u{FEFF}'));
    let (start, text) = (out.len(), *request.as_ref().unwrap_or(&""));
    let answer = AssertUnwindSafe(|| {
        // A parsed id could come back changed, since JSON's numbers have no limit.
        let (mut fields, id) = Fields::from_json_apart(request?, Some("id"))?;
        fields.take::<()>("id")?;
        lang = fields.take("lang")?.unwrap_or(lang);
        let missing = || Error::at("ask")(RequestError::MissingKey("ask"));
        let name: String = fields.take("ask")?.ok_or_else(missing)?;
        begin(id, "answer", out);
        find(&for_each_question!(answerer), &name)?(fields, watch, out)
    });
    let outcome =
        panic::catch_unwind(answer).unwrap_or_else(|_| Err(Error::new(RequestError::Internal)));
    if let Err(error) = outcome {
        out.truncate(start);
        begin(id_of(text).unwrap_or(RawValue::NULL), "error", out);
        write_json(out, &ErrorObject::new(&error, lang));
    }
    out.push(b'}');
}

/// Writes a reply up to the value of its `key`.
#[inline]
fn begin(id: &RawValue, key: &str, out: &mut Vec<u8>) {
    for part in [r#"{"id":"#, id.get(), ",\"", key, "\":"] {
        out.extend_from_slice(part.as_bytes());
    }
}

/// The id of a request whose other values may be beyond reading.
fn id_of(request: &str) -> Option<&RawValue> {
    #[derive(Deserialize)]
    struct Envelope<'a> {
        #[serde(borrow)]
        id: &'a RawValue,
    }

    // Serde would read an array as the struct too.
    let envelope: Envelope = serde_json::from_str(request).ok()?;
    request.trim_start().starts_with('{').then_some(envelope.id)
}

fn answerer<Q: Question>() -> fn(Fields, &mut Watch, &mut Vec<u8>) -> Result<(), Error> {
    |fields, watch, out| {
        write_json(out, &Q::Record::from(fields.answer::<Q>(watch)?));
        Ok(())
    }
}
