//! A request as keys and values, from whichever interface, and the step from those to a question.

use std::{borrow::Cow, fmt};

use derive_more::From;
use serde::{
    Deserialize, Deserializer, Serialize,
    de::{
        DeserializeOwned, MapAccess, Visitor,
        value::{BorrowedStrDeserializer, MapDeserializer},
    },
};
use serde_json::{Value, value::RawValue};

use crate::{
    Description, Error, MOST_REQUEST_BYTES, Question, RequestError, Watch, notation::Parts,
};

/// A request or a line as text.
///
/// # Errors
///
/// If it is longer than [`MOST_REQUEST_BYTES`], or is not UTF-8.
#[inline]
pub fn decode(bytes: &[u8]) -> Result<&str, Error> {
    if bytes.len() > MOST_REQUEST_BYTES {
        return Err(Error::new(RequestError::TooLong));
    }
    str::from_utf8(bytes).map_err(|_| Error::new(RequestError::NotUtf8))
}

/// The keys and values of a request. A `null` is the same as a key that is left out. A repeated
/// key is kept, where a map would drop all but one, so that it can be refused.
#[derive(Clone, Debug, Default, From)]
pub struct Fields<'a>(Vec<(Cow<'a, str>, Value)>);

impl<'a> Fields<'a> {
    /// The entries of a JSON object.
    ///
    /// # Errors
    ///
    /// If the text is anything else.
    pub fn from_json(json: &'a str) -> Result<Fields<'a>, Error> {
        Ok(Fields::from_json_apart(json, None)?.0)
    }

    /// The same, with the value of one key set apart as it was written. A `null` takes its place.
    pub(crate) fn from_json_apart(
        json: &'a str,
        key: Option<&'static str>,
    ) -> Result<(Fields<'a>, &'a RawValue), Error> {
        let mut reader = serde_json::Deserializer::from_str(json);
        let read = reader.deserialize_map(Object { apart: key });
        read.and_then(|read| reader.end().map(|()| read))
            .map_err(|cause| Error::new(RequestError::BadJson(cause)))
    }

    /// The fields in which a struct of options differs from its default.
    ///
    /// # Panics
    ///
    /// If it does not serialise as an object.
    pub fn of<T: Serialize + Default>(options: &T) -> Fields<'static> {
        let entries = |options: &T| match serde_json::to_value(options) {
            Ok(Value::Object(entries)) => entries,
            _ => panic!("options are a struct of plain data"),
        };
        let (given, usual) = (entries(options).into_iter(), entries(&T::default()));
        given.filter(|(key, value)| usual[key] != *value).collect()
    }

    /// Each key with its value.
    pub(crate) fn into_entries(self) -> impl Iterator<Item = (String, Value)> {
        self.0.into_iter().map(|(key, value)| (key.into(), value))
    }

    /// The text under `key`, if that is all that there is.
    pub fn only(&self, key: &str) -> Option<&str> {
        match &self.0[..] {
            [(only, Value::String(text))] if only == key => Some(text),
            _ => None,
        }
    }

    fn get(&self, key: &str) -> Option<&Value> {
        let mut entries = self
            .0
            .iter()
            .filter(|(other, value)| other == key && !value.is_null());
        entries.next().map(|(_, value)| value)
    }

    /// Takes a key out, and reads its value.
    ///
    /// # Errors
    ///
    /// If the value is not a `T`, or the key is there twice.
    pub fn take<T: DeserializeOwned>(&mut self, key: &str) -> Result<Option<T>, Error> {
        let mut values = self
            .0
            .extract_if(.., |(other, _)| other == key)
            .map(|(_, value)| value);
        let value = values.next().filter(|value| !value.is_null());
        if values.next().is_some() {
            return Err(Error::at(key)(RequestError::RepeatedKey(key.to_owned())));
        }
        let bad_value = |cause| Error::at(key)(RequestError::BadValue(key.to_owned(), cause));
        value.map(T::deserialize).transpose().map_err(bad_value)
    }

    /// These fields, and those of `defaults` that they leave out.
    #[must_use]
    pub fn or(mut self, defaults: &'a Fields) -> Fields<'a> {
        for (key, value) in &defaults.0 {
            if self.get(key).is_none() {
                self.0.retain(|(other, _)| other != key);
                self.0.push((Cow::Borrowed(key), value.clone()));
            }
        }
        self
    }

    /// The options of a question, and its argument.
    ///
    /// # Errors
    ///
    /// If a key is unknown, repeated or missing, or its value is of the wrong type.
    pub fn into_question<Q: Question>(self) -> Result<(Q, String), Error> {
        let description = Description::of::<Q>();
        for (at, (key, _)) in self.0.iter().enumerate() {
            if description.field(key).is_none() {
                let known = Vec::from_iter(description.fields.iter().map(|field| &*field.key));
                let unknown = RequestError::UnknownKey {
                    key: key.to_string(),
                    known,
                };
                return Err(Error::at(key)(unknown));
            }
            if self.0[..at].iter().any(|(earlier, _)| earlier == key) {
                return Err(Error::at(key)(RequestError::RepeatedKey(key.to_string())));
            }
        }
        self.into_question_loosely()
    }

    /// The same, but it passes over unknown keys, and so needs no schema.
    ///
    /// # Errors
    ///
    /// If the argument is missing, or a value is of the wrong type.
    pub fn into_question_loosely<Q: Question>(mut self) -> Result<(Q, String), Error> {
        let key = Q::ARGUMENT.key;
        let (argument, options) = (self.take::<Parts>(key)?, self.to_options()?);
        match argument {
            Some(parts) => Ok((options, parts.join(Q::ARGUMENT.notation.joiner()))),
            None if Q::ARGUMENT.is_required => Err(Error::at(key)(RequestError::MissingKey(key))),
            None => Ok((options, String::new())),
        }
    }

    /// The answer to the question that they ask.
    ///
    /// # Errors
    ///
    /// If a field is bad, or the question refuses it.
    pub fn answer<Q: Question>(self, watch: &mut Watch) -> Result<Q::Answer, Error> {
        let (question, argument) = self.into_question::<Q>()?;
        Q::answer(&question.check()?, &argument, watch)
    }

    /// Reads a struct of options, and passes over any other keys.
    ///
    /// # Errors
    ///
    /// If a value is of the wrong type.
    pub fn to_options<T: DeserializeOwned>(&self) -> Result<T, Error> {
        let read = |entries: &[(Cow<str>, Value)]| {
            let given = entries.iter().filter(|(_, value)| !value.is_null());
            // A struct with flattened parts would copy every key that it may not borrow.
            let given = given.map(|(key, value)| (BorrowedStrDeserializer::new(key), value));
            T::deserialize(MapDeserializer::new(given))
        };
        read(&self.0).map_err(|cause| {
            // Serde does not say which value it refused, so try them singly.
            let culprit = self.0.chunks(1).find(|one| read(one).is_err());
            let key = culprit.map_or("", |one| &one[0].0);
            Error::at(key)(RequestError::BadValue(key.to_owned(), cause))
        })
    }
}

impl<'a, K: Into<Cow<'a, str>>> FromIterator<(K, Value)> for Fields<'a> {
    fn from_iter<I: IntoIterator<Item = (K, Value)>>(entries: I) -> Self {
        Fields(
            entries
                .into_iter()
                .map(|(key, value)| (key.into(), value))
                .collect(),
        )
    }
}

/// Reads a JSON object.
struct Object {
    /// The key whose value is not parsed.
    apart: Option<&'static str>,
}

impl<'de> Visitor<'de> for Object {
    type Value = (Fields<'de>, &'de RawValue);

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
        #[derive(Deserialize)]
        struct Key<'a>(#[serde(borrow)] Cow<'a, str>);

        let (mut entries, mut written) = (Vec::with_capacity(8), RawValue::NULL);
        while let Some(Key(key)) = map.next_key()? {
            let value = if self.apart == Some(&key) {
                written = map.next_value()?;
                Value::Null
            } else {
                map.next_value()?
            };
            entries.push((key, value));
        }
        Ok((Fields(entries), written))
    }
}
