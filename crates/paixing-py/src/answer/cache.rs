//! The Python objects that answers share, since nothing can change them: names, short strings, and
//! small records of those, such as plays. Finding one takes a fraction of the time to make it.

use std::{collections::hash_map::Entry, hash::Hash};

use pyo3::{
    prelude::*,
    sync::PyOnceLock,
    types::{PyString, PyTuple},
};
use rustc_hash::FxHashMap;

/// The most strings, and the most records, that are kept. The short plays and hints of real hands
/// come to under 5,000 records.
const MOST: usize = 7000;

/// The cards of a triple with a pair.
const FEW: usize = 5;

/// The addresses of a record's class and of its values, with 0 for a field that is left out. The
/// record keeps those objects alive, so no others can come to have the addresses.
pub type Identity = [usize; 6];

/// Where a name lies in the program, which is quicker to hash than its letters.
type Place = (usize, usize);

fn place(name: &'static str) -> Place {
    (name.as_ptr().addr(), name.len())
}

#[derive(Default)]
pub struct Cache {
    /// Each class in a tuple of its own, as `object.__new__` takes it.
    classes: FxHashMap<Place, Py<PyTuple>>,
    fields: FxHashMap<Place, Py<PyString>>,
    /// By their bytes, after a byte of 1 that marks where they start.
    strings: FxHashMap<u128, Py<PyString>>,
    records: FxHashMap<Identity, Py<PyAny>>,
}

impl Cache {
    /// The class for the struct with this name, in a tuple.
    #[inline]
    pub fn class<'py>(
        &mut self,
        py: Python<'py>,
        name: &'static str,
    ) -> PyResult<Bound<'py, PyTuple>> {
        let class = match self.classes.entry(place(name)) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(new) => new.insert(PyTuple::new(py, [find_class(py, name)?])?.unbind()),
        };
        Ok(class.bind(py).clone())
    }

    /// The attribute for the field with this key.
    #[inline]
    pub fn attribute(&mut self, py: Python, key: &'static str) -> &Py<PyString> {
        let make = || PyString::intern(py, &key.replace('-', "_")).unbind();
        self.fields.entry(place(key)).or_insert_with(make)
    }

    /// The string, if it is likely to come again: a few cards or tiles, or a word such as a kind.
    /// Keeping rarer ones too would crowd those out of the processor's cache.
    #[inline]
    pub fn string<'py>(&mut self, py: Python<'py>, text: &str) -> Option<Bound<'py, PyString>> {
        let is_word = || text.len() < size_of::<u128>() && text.as_bytes()[0].is_ascii_lowercase();
        if text.len() > FEW && !is_word() {
            return None;
        }
        let key = text
            .bytes()
            .fold(1, |key, byte| key << 8 | u128::from(byte));
        if let Some(string) = self.strings.get(&key) {
            return Some(string.bind(py).clone());
        }
        let string = PyString::new(py, text);
        keep(&mut self.strings, key, string.clone().unbind());
        Some(string)
    }

    #[inline]
    pub fn record<'py>(&self, py: Python<'py>, identity: &Identity) -> Option<Bound<'py, PyAny>> {
        (self.records.get(identity)).map(|record| record.bind(py).clone())
    }

    pub fn keep_record(&mut self, identity: Identity, record: &Bound<PyAny>) {
        keep(&mut self.records, identity, record.clone().unbind());
    }
}

/// A full map starts afresh. What is common is soon back.
#[cold]
fn keep<K: Eq + Hash, V>(map: &mut FxHashMap<K, V>, key: K, value: V) {
    if map.len() >= MOST {
        map.clear();
    }
    map.insert(key, value);
}

/// The result class with this name.
pub fn find_class<'py>(py: Python<'py>, name: &str) -> PyResult<Bound<'py, PyAny>> {
    static CLASSES: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
    (CLASSES.import(py, "paixing._base", "CLASSES")?).get_item(name)
}
