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
/// have an `id`, which comes back as it was written, and a `lang` in place of `lang`.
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
    /// A parsed id could come back changed, since JSON's numbers have no limit.
    #[derive(Deserialize)]
    struct Envelope<'a> {
        #[serde(borrow)]
        id: Option<&'a RawValue>,
    }

    let request = decode(request).map(|request| request.trim_start_matches('\u{FEFF}'));
    let object = request
        .as_ref()
        .ok()
        .filter(|request| request.trim_start().starts_with('{'));
    let envelope = object.and_then(|request| serde_json::from_str::<Envelope>(request).ok());
    let id = envelope
        .and_then(|envelope| envelope.id)
        .unwrap_or(RawValue::NULL);
    out.extend_from_slice(br#"{"id":"#);
    out.extend_from_slice(id.get().as_bytes());

    let start = out.len();
    out.extend_from_slice(br#","answer":"#);
    let answer = AssertUnwindSafe(|| {
        let mut fields = Fields::from_json(request?)?;
        fields.take::<serde_json::Value>("id")?;
        lang = fields.take("lang")?.unwrap_or(lang);
        let missing = || Error::at("ask")(RequestError::MissingKey("ask"));
        let name: String = fields.take("ask")?.ok_or_else(missing)?;
        find(&for_each_question!(answerer), &name)?(fields, watch, out)
    });
    let outcome =
        panic::catch_unwind(answer).unwrap_or_else(|_| Err(Error::new(RequestError::Internal)));
    if let Err(error) = outcome {
        out.truncate(start);
        out.extend_from_slice(br#","error":"#);
        write_json(out, &ErrorObject::new(&error, lang));
    }
    out.push(b'}');
}

fn answerer<Q: Question>() -> fn(Fields, &mut Watch, &mut Vec<u8>) -> Result<(), Error> {
    |fields, watch, out| {
        write_json(out, &Q::Record::from(fields.answer::<Q>(watch)?));
        Ok(())
    }
}
