//! Makes the Python value of an answer. Each struct becomes the dataclass of the same name, which
//! is generated from it.

use std::{fmt, sync::Mutex};

use derive_more::{Display, From};
use pyo3::{
    IntoPyObjectExt,
    exceptions::PyRuntimeError,
    intern,
    prelude::*,
    sync::{MutexExt, PyOnceLock},
    types::{PyDict, PyList, PyString},
};
use rustc_hash::FxHashMap;
use serde::{
    Serialize, Serializer,
    ser::{self, Impossible, SerializeMap, SerializeSeq, SerializeStruct},
};

pub fn to_python<'py>(py: Python<'py>, answer: &impl Serialize) -> PyResult<Bound<'py, PyAny>> {
    static NEW: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
    static CLASSES: PyOnceLock<Py<PyDict>> = PyOnceLock::new();
    let new = NEW.get_or_try_init(py, || {
        py.get_type::<PyAny>().getattr("__new__").map(Into::into)
    })?;
    let classes = CLASSES.import(py, "paixing._base", "RECORDS")?;
    let builder = Builder {
        new: new.bind(py),
        classes,
    };
    answer.serialize(builder).map_err(|Raised(error)| error)
}

/// The name of a struct or a field as a Python identifier, which is made once.
fn identifier<'py>(py: Python<'py>, name: &'static str) -> Bound<'py, PyString> {
    static MADE: Mutex<Option<FxHashMap<&str, Py<PyString>>>> = Mutex::new(None);
    let mut made = MADE.lock_py_attached(py).expect("nothing here panics");
    let make = || PyString::intern(py, &name.replace('-', "_")).unbind();
    made.get_or_insert_default()
        .entry(name)
        .or_insert_with(make)
        .bind(py)
        .clone()
}

#[derive(Clone, Copy)]
struct Builder<'a, 'py> {
    /// `object.__new__`, since a frozen class's `__init__` is many times slower.
    new: &'a Bound<'py, PyAny>,
    classes: &'a Bound<'py, PyDict>,
}

type Built<'py> = Result<Bound<'py, PyAny>, Raised>;

#[derive(Debug, Display, From)]
struct Raised(PyErr);

impl std::error::Error for Raised {}

impl ser::Error for Raised {
    fn custom<T: fmt::Display>(message: T) -> Raised {
        Raised(PyRuntimeError::new_err(message.to_string()))
    }
}

macro_rules! plain {
    ($($method:ident: $type:ty),+) => {$(
        fn $method(self, value: $type) -> Built<'py> {
            Ok(value.into_bound_py_any(self.new.py())?)
        }
    )+};
}

macro_rules! not_in_answers {
    ($($method:ident$(<$generic:ident>)?($($type:ty),*) -> $ok:ident;)+) => {$(
        fn $method$(<$generic: Serialize + ?Sized>)?(self, $(_: $type),*) -> Result<Self::$ok, Raised> {
            Err(ser::Error::custom(concat!("no answer should need ", stringify!($method))))
        }
    )+};
}

impl<'a, 'py> Serializer for Builder<'a, 'py> {
    type Ok = Bound<'py, PyAny>;
    type Error = Raised;
    type SerializeSeq = List<'a, 'py>;
    type SerializeMap = Entries<'a, 'py>;
    type SerializeStruct = Entries<'a, 'py>;
    type SerializeTuple = Impossible<Self::Ok, Raised>;
    type SerializeTupleStruct = Self::SerializeTuple;
    type SerializeTupleVariant = Self::SerializeTuple;
    type SerializeStructVariant = Self::SerializeTuple;

    plain!(serialize_bool: bool, serialize_f32: f32, serialize_f64: f64, serialize_u128: u128);
    plain!(serialize_i8: i8, serialize_i16: i16, serialize_i32: i32, serialize_i64: i64);
    plain!(serialize_u8: u8, serialize_u16: u16, serialize_u32: u32, serialize_u64: u64);
    plain!(serialize_char: char, serialize_str: &str, serialize_bytes: &[u8]);

    not_in_answers! {
        serialize_unit() -> Ok;
        serialize_unit_struct(&'static str) -> Ok;
        serialize_newtype_variant<T>(&'static str, u32, &'static str, &T) -> Ok;
        serialize_tuple(usize) -> SerializeTuple;
        serialize_tuple_struct(&'static str, usize) -> SerializeTupleStruct;
        serialize_tuple_variant(&'static str, u32, &'static str, usize) -> SerializeTupleVariant;
        serialize_struct_variant(&'static str, u32, &'static str, usize) -> SerializeStructVariant;
    }

    fn serialize_none(self) -> Built<'py> {
        Ok(self.new.py().None().into_bound(self.new.py()))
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

    fn serialize_seq(self, size: Option<usize>) -> Result<List<'a, 'py>, Raised> {
        Ok(List(self, Vec::with_capacity(size.unwrap_or(0))))
    }

    fn serialize_map(self, _: Option<usize>) -> Result<Entries<'a, 'py>, Raised> {
        let dict = PyDict::new(self.new.py());
        let (whole, key) = (dict.clone().into_any(), None);
        Ok(Entries {
            builder: self,
            whole,
            dict,
            key,
        })
    }

    fn serialize_struct(self, name: &'static str, _: usize) -> Result<Entries<'a, 'py>, Raised> {
        let py = self.new.py();
        let whole = self
            .new
            .call1((self.classes.as_any().get_item(identifier(py, name))?,))?;
        let dict = whole
            .getattr(intern!(py, "__dict__"))?
            .cast_into()
            .map_err(PyErr::from)?;
        Ok(Entries {
            builder: self,
            whole,
            dict,
            key: None,
        })
    }
}

struct List<'a, 'py>(Builder<'a, 'py>, Vec<Bound<'py, PyAny>>);

impl<'py> SerializeSeq for List<'_, 'py> {
    type Ok = Bound<'py, PyAny>;
    type Error = Raised;

    fn serialize_element<T: Serialize + ?Sized>(&mut self, item: &T) -> Result<(), Raised> {
        item.serialize(self.0).map(|item| self.1.push(item))
    }

    fn end(self) -> Built<'py> {
        Ok(PyList::new(self.0.new.py(), self.1)?.into_any())
    }
}

/// A dict that is being filled: the `whole` value, or the attributes of a record.
struct Entries<'a, 'py> {
    builder: Builder<'a, 'py>,
    whole: Bound<'py, PyAny>,
    dict: Bound<'py, PyDict>,
    key: Option<Bound<'py, PyAny>>,
}

impl<'py> SerializeMap for Entries<'_, 'py> {
    type Ok = Bound<'py, PyAny>;
    type Error = Raised;

    fn serialize_key<T: Serialize + ?Sized>(&mut self, key: &T) -> Result<(), Raised> {
        key.serialize(self.builder).map(|key| self.key = Some(key))
    }

    fn serialize_value<T: Serialize + ?Sized>(&mut self, value: &T) -> Result<(), Raised> {
        Ok(self
            .dict
            .set_item(self.key.take(), value.serialize(self.builder)?)?)
    }

    fn end(self) -> Built<'py> {
        Ok(self.whole)
    }
}

impl<'py> SerializeStruct for Entries<'_, 'py> {
    type Ok = Bound<'py, PyAny>;
    type Error = Raised;

    fn serialize_field<T: Serialize + ?Sized>(
        &mut self,
        key: &'static str,
        value: &T,
    ) -> Result<(), Raised> {
        let key = identifier(self.dict.py(), key);
        Ok(self.dict.set_item(key, value.serialize(self.builder)?)?)
    }

    fn end(self) -> Built<'py> {
        Ok(self.whole)
    }
}
