//! A serialiser whose output is Python objects.

use std::{fmt, sync::Mutex};

use derive_more::Display;
use pyo3::{
    IntoPyObjectExt,
    exceptions::PyRuntimeError,
    intern,
    prelude::*,
    sync::PyOnceLock,
    types::{PyDict, PyList, PyString, PyTuple},
};
use serde::{
    Serialize, Serializer,
    ser::{self, Impossible, SerializeMap, SerializeSeq, SerializeStruct},
};
use smallvec::SmallVec;

use super::cache::{Cache, Identity};

pub type Built<'py> = Result<Bound<'py, PyAny>, Halt>;

/// A function that serialises a record, whatever its type.
pub type Source = dyn for<'py> Fn(&mut Builder<'_, 'py>) -> Built<'py> + Send + Sync;

/// Why serialising gave no object.
#[derive(Debug, Display)]
pub enum Halt {
    Raised(Box<PyErr>),
    /// The head of the record has ended at a list, a map or another record.
    Nested,
    /// The outermost record has ended, and only its fields were wanted.
    Ended,
}

impl std::error::Error for Halt {}

impl ser::Error for Halt {
    fn custom<T: fmt::Display>(message: T) -> Halt {
        PyRuntimeError::new_err(message.to_string()).into()
    }
}

impl From<PyErr> for Halt {
    fn from(error: PyErr) -> Halt {
        Halt::Raised(error.into())
    }
}

impl From<Halt> for PyErr {
    fn from(halt: Halt) -> PyErr {
        match halt {
            Halt::Raised(error) => *error,
            _ => PyRuntimeError::new_err("an answer is a struct"),
        }
    }
}

/// What is to be made of the outermost record.
#[derive(Clone, Copy, PartialEq)]
enum Part {
    /// The record itself.
    Whole,
    /// Its fields, up to the first that holds others.
    Head,
    /// Its fields, but for this many at the start.
    Tail(usize),
}

pub struct Builder<'a, 'py> {
    py: Python<'py>,
    cache: &'a mut Cache,
    part: Part,
    /// The name of the outermost record, once that has begun.
    outermost: Option<&'static str>,
    /// The values of the lists and records that have not ended, the fields with their keys.
    stack: SmallVec<[(&'static str, Bound<'py, PyAny>); 16]>,
    /// How many objects so far are not shared. A record that holds one cannot be shared either.
    unshared: usize,
}

/// A record's own dict, which `__dict__` would complete and copy.
pub fn attributes<'py>(record: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyDict>> {
    Ok((record.getattr(intern!(record.py(), "_attributes"))?).cast_into()?)
}

impl<'py> Builder<'_, 'py> {
    pub fn run<T>(py: Python<'py>, work: impl FnOnce(&mut Builder<'_, 'py>) -> T) -> T {
        static CACHE: Mutex<Option<Cache>> = Mutex::new(None);
        // A finaliser that asks a question while an answer is being made must not wait for it.
        let (mut shared, mut own) = (CACHE.try_lock(), None);
        work(&mut Builder {
            py,
            cache: (shared.as_deref_mut().unwrap_or(&mut own)).get_or_insert_default(),
            part: Part::Whole,
            outermost: None,
            stack: SmallVec::new(),
            unshared: 0,
        })
    }

    /// A record with its fields up to the first that holds others, its dict, and whether that is all.
    pub fn head(
        &mut self,
        record: &impl Serialize,
    ) -> PyResult<(Bound<'py, PyAny>, Bound<'py, PyDict>, bool)> {
        self.part = Part::Head;
        let (halt, name) = (record.serialize(&mut *self).err(), self.outermost);
        let is_whole = match halt {
            Some(Halt::Raised(error)) => return Err(*error),
            halt => matches!(halt, Some(Halt::Ended)),
        };
        let class = (self.cache).class(self.py, name.expect("an answer is a struct"))?;
        let (record, attributes) = self.new_record(&class, 0)?;
        Ok((record, attributes, is_whole))
    }

    /// Adds the fields of `source` to the `attributes` that hold the first `made` of them.
    pub fn tail(
        &mut self,
        source: &Source,
        made: usize,
        attributes: &Bound<PyDict>,
    ) -> PyResult<()> {
        self.part = Part::Tail(made);
        match source(self) {
            Err(Halt::Raised(error)) => Err(*error),
            _ => self.pop_fields(0, attributes),
        }
    }

    /// A record of the fields on the stack from `start` on, and its dict.
    fn new_record(
        &mut self,
        class: &Bound<'py, PyTuple>,
        start: usize,
    ) -> PyResult<(Bound<'py, PyAny>, Bound<'py, PyDict>)> {
        // A frozen class's `__init__` is many times slower than `object.__new__`.
        static NEW: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
        let find = || (self.py.get_type::<PyAny>().getattr("__new__")).map(Bound::unbind);
        let record = (NEW.get_or_try_init(self.py, find)?.bind(self.py)).call1(class)?;
        let attributes = attributes(&record)?;
        self.pop_fields(start, &attributes)?;
        Ok((record, attributes))
    }

    fn pop_fields(&mut self, start: usize, attributes: &Bound<PyDict>) -> PyResult<()> {
        for (key, value) in self.stack.drain(start..) {
            attributes.set_item(self.cache.attribute(self.py, key), value)?;
        }
        Ok(())
    }

    /// Begins something that holds other values.
    #[inline]
    fn nest(&self) -> Result<(), Halt> {
        if self.part == Part::Head {
            Err(Halt::Nested)
        } else {
            Ok(())
        }
    }

    /// Python has one object for each integer up to 256.
    #[inline]
    fn integer(&mut self, value: i64) -> Built<'py> {
        self.unshared += usize::from(!(-5..=256).contains(&value));
        Ok(value.into_bound_py_any(self.py)?)
    }

    #[inline]
    fn unshared(&mut self, value: impl IntoPyObject<'py>) -> Built<'py> {
        self.unshared += 1;
        Ok(value.into_bound_py_any(self.py)?)
    }
}

macro_rules! integers {
    ($($method:ident: $type:ty),+) => {$(
        #[inline]
        fn $method(self, value: $type) -> Built<'py> {
            // Python makes a wide number in several steps.
            match i64::try_from(value).ok() {
                Some(narrow) => self.integer(narrow),
                None => self.unshared(value),
            }
        }
    )+};
}

macro_rules! unshared {
    ($($method:ident: $type:ty),+) => {$(
        fn $method(self, value: $type) -> Built<'py> {
            self.unshared(value)
        }
    )+};
}

macro_rules! not_in_answers {
    ($($method:ident$(<$generic:ident>)?($($type:ty),*) -> $ok:ident;)+) => {$(
        fn $method$(<$generic: Serialize + ?Sized>)?(self, $(_: $type),*) -> Result<Self::$ok, Halt> {
            Err(ser::Error::custom(concat!("no answer should need ", stringify!($method))))
        }
    )+};
}

impl<'b, 'a, 'py> Serializer for &'b mut Builder<'a, 'py> {
    type Ok = Bound<'py, PyAny>;
    type Error = Halt;
    type SerializeSeq = List<'b, 'a, 'py>;
    type SerializeMap = Map<'b, 'a, 'py>;
    type SerializeStruct = Record<'b, 'a, 'py>;
    type SerializeTuple = Impossible<Self::Ok, Halt>;
    type SerializeTupleStruct = Self::SerializeTuple;
    type SerializeTupleVariant = Self::SerializeTuple;
    type SerializeStructVariant = Self::SerializeTuple;

    integers!(serialize_i8: i8, serialize_i16: i16, serialize_i32: i32, serialize_i64: i64);
    integers!(serialize_u8: u8, serialize_u16: u16, serialize_u32: u32, serialize_u64: u64);
    integers!(serialize_u128: u128);
    unshared!(serialize_f32: f32, serialize_f64: f64, serialize_char: char, serialize_bytes: &[u8]);

    not_in_answers! {
        serialize_unit() -> Ok;
        serialize_unit_struct(&'static str) -> Ok;
        serialize_newtype_variant<T>(&'static str, u32, &'static str, &T) -> Ok;
        serialize_tuple(usize) -> SerializeTuple;
        serialize_tuple_struct(&'static str, usize) -> SerializeTupleStruct;
        serialize_tuple_variant(&'static str, u32, &'static str, usize) -> SerializeTupleVariant;
        serialize_struct_variant(&'static str, u32, &'static str, usize) -> SerializeStructVariant;
    }

    fn serialize_bool(self, value: bool) -> Built<'py> {
        Ok(value.into_bound_py_any(self.py)?)
    }

    #[inline]
    fn serialize_str(self, text: &str) -> Built<'py> {
        match self.cache.string(self.py, text) {
            Some(shared) => Ok(shared.into_any()),
            None => self.unshared(PyString::new(self.py, text)),
        }
    }

    fn serialize_none(self) -> Built<'py> {
        Ok(self.py.None().into_bound(self.py))
    }

    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Built<'py> {
        value.serialize(self)
    }

    fn serialize_newtype_struct<T: Serialize + ?Sized>(self, _: &str, value: &T) -> Built<'py> {
        value.serialize(self)
    }

    fn serialize_unit_variant(self, _: &str, _: u32, name: &str) -> Built<'py> {
        self.serialize_str(name)
    }

    #[inline]
    fn serialize_seq(self, _: Option<usize>) -> Result<Self::SerializeSeq, Halt> {
        self.nest()?;
        Ok(List {
            start: self.stack.len(),
            builder: self,
        })
    }

    fn serialize_map(self, _: Option<usize>) -> Result<Self::SerializeMap, Halt> {
        self.nest()?;
        Ok(Map {
            dict: PyDict::new(self.py),
            key: None,
            builder: self,
        })
    }

    #[inline]
    fn serialize_struct(self, name: &'static str, _: usize) -> Result<Self::SerializeStruct, Halt> {
        let is_outermost = self.outermost.is_none();
        if is_outermost {
            self.outermost = Some(name);
        } else {
            self.nest()?;
        }
        Ok(Record {
            name: Some(name).filter(|_| !is_outermost || self.part == Part::Whole),
            start: self.stack.len(),
            unshared: self.unshared,
            identity: Identity::default(),
            fields: 0,
            builder: self,
        })
    }
}

pub struct List<'b, 'a, 'py> {
    builder: &'b mut Builder<'a, 'py>,
    start: usize,
}

impl<'py> SerializeSeq for List<'_, '_, 'py> {
    type Ok = Bound<'py, PyAny>;
    type Error = Halt;

    #[inline]
    fn serialize_element<T: Serialize + ?Sized>(&mut self, item: &T) -> Result<(), Halt> {
        let item = item.serialize(&mut *self.builder)?;
        self.builder.stack.push(("", item));
        Ok(())
    }

    fn end(self) -> Built<'py> {
        let items = self.builder.stack.drain(self.start..).map(|(_, item)| item);
        let list = PyList::new(self.builder.py, items)?;
        self.builder.unshared(list)
    }
}

pub struct Map<'b, 'a, 'py> {
    builder: &'b mut Builder<'a, 'py>,
    dict: Bound<'py, PyDict>,
    key: Option<Bound<'py, PyAny>>,
}

impl<'py> SerializeMap for Map<'_, '_, 'py> {
    type Ok = Bound<'py, PyAny>;
    type Error = Halt;

    #[inline]
    fn serialize_key<T: Serialize + ?Sized>(&mut self, key: &T) -> Result<(), Halt> {
        self.key = Some(key.serialize(&mut *self.builder)?);
        Ok(())
    }

    #[inline]
    fn serialize_value<T: Serialize + ?Sized>(&mut self, value: &T) -> Result<(), Halt> {
        let value = value.serialize(&mut *self.builder)?;
        Ok(self.dict.set_item(self.key.take(), value)?)
    }

    fn end(self) -> Built<'py> {
        self.builder.unshared(self.dict)
    }
}

pub struct Record<'b, 'a, 'py> {
    builder: &'b mut Builder<'a, 'py>,
    /// Its name, unless only its fields are wanted.
    name: Option<&'static str>,
    /// The length of the builder's stack when it began, and the builder's count of unshared objects.
    start: usize,
    unshared: usize,
    identity: Identity,
    /// How many fields it has had, those left out included.
    fields: usize,
}

impl Record<'_, '_, '_> {
    #[inline]
    fn note(&mut self, address: usize) {
        self.fields += 1;
        match self.identity.get_mut(self.fields) {
            Some(place) => *place = address,
            None => self.builder.unshared += 1,
        }
    }
}

impl<'py> SerializeStruct for Record<'_, '_, 'py> {
    type Ok = Bound<'py, PyAny>;
    type Error = Halt;

    #[inline]
    fn serialize_field<T: Serialize + ?Sized>(
        &mut self,
        key: &'static str,
        value: &T,
    ) -> Result<(), Halt> {
        if let Part::Tail(made @ 1..) = &mut self.builder.part {
            *made -= 1;
            return Ok(());
        }
        let value = value.serialize(&mut *self.builder)?;
        self.note(value.as_ptr().addr());
        self.builder.stack.push((key, value));
        Ok(())
    }

    #[inline]
    fn skip_field(&mut self, _: &'static str) -> Result<(), Halt> {
        self.note(0);
        Ok(())
    }

    fn end(mut self) -> Built<'py> {
        let builder = self.builder;
        let class = (builder.cache).class(builder.py, self.name.ok_or(Halt::Ended)?)?;
        if builder.unshared > self.unshared {
            return Ok(builder.new_record(&class, self.start)?.0);
        }
        self.identity[0] = class.as_ptr().addr();
        if let Some(shared) = builder.cache.record(builder.py, &self.identity) {
            builder.stack.truncate(self.start);
            return Ok(shared);
        }
        let (record, _) = builder.new_record(&class, self.start)?;
        builder.cache.keep_record(self.identity, &record);
        Ok(record)
    }
}
