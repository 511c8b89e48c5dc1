//! Builds typed Python records from an answer's JSON, in one pass.

use std::fmt;

use pyo3::{
    IntoPyObjectExt,
    exceptions::PyRuntimeError,
    intern,
    prelude::*,
    types::{PyDict, PyInt, PyList, PyString, PyType},
};
use serde::{
    Deserialize, Deserializer,
    de::{self, DeserializeSeed, MapAccess, SeqAccess, Visitor},
};

/// What a part of the JSON becomes. Any of them may be `null`.
enum Shape {
    /// The plain Python value.
    Plain,
    /// An integer, which may be too wide for the parser to take unasked.
    Integer,
    List(Box<Shape>),
    Record(Py<PyType>, Vec<Field>),
}

struct Field {
    key: String,
    name: Py<PyString>,
    shape: Shape,
}

impl Shape {
    fn read(description: &Bound<PyAny>) -> PyResult<Shape> {
        let py = description.py();
        if description.is_none() {
            return Ok(Shape::Plain);
        }
        if description.is(py.get_type::<PyInt>()) {
            return Ok(Shape::Integer);
        }
        if let Ok(list) = description.cast::<PyList>() {
            return Ok(Shape::List(Box::new(Shape::read(&list.get_item(0)?)?)));
        }
        let (class, fields): (_, Vec<(String, String, Bound<PyAny>)>) = description.extract()?;
        let fields = fields.into_iter().map(|(key, name, shape)| {
            let (name, shape) = (PyString::intern(py, &name).unbind(), Shape::read(&shape)?);
            Ok(Field { key, name, shape })
        });
        Ok(Shape::Record(class, fields.collect::<PyResult<_>>()?))
    }
}

/// How to build one kind of record. A description is `None` for a plain value, `int`, `[item]`, or
/// `(class, [(JSON key, attribute, description), …])`.
#[pyclass(module = "paixing._native", frozen)]
pub struct Blueprint {
    shape: Shape,
    /// `object.__new__`, since a frozen class's `__init__` is many times slower.
    allocate: Py<PyAny>,
}

#[pymethods]
impl Blueprint {
    #[new]
    fn new(description: &Bound<PyAny>) -> PyResult<Blueprint> {
        let object = description.py().get_type::<PyAny>();
        Ok(Blueprint {
            shape: Shape::read(description)?,
            allocate: object.getattr("__new__")?.unbind(),
        })
    }

    /// The record for some JSON. A key that it has no field for is kept as a plain value.
    fn build<'py>(&self, py: Python<'py>, json: &str) -> PyResult<Bound<'py, PyAny>> {
        let builder = Builder {
            shape: &self.shape,
            allocate: self.allocate.bind(py),
        };
        (builder.deserialize(&mut serde_json::Deserializer::from_str(json)))
            .map_err(|cause| PyRuntimeError::new_err(cause.to_string()))
    }
}

#[derive(Clone, Copy)]
struct Builder<'a, 'py> {
    shape: &'a Shape,
    allocate: &'a Bound<'py, PyAny>,
}

impl<'a, 'py> Builder<'a, 'py> {
    fn of(self, shape: &'a Shape) -> Self {
        Builder { shape, ..self }
    }

    fn value<E: de::Error>(self, value: impl IntoPyObject<'py>) -> Result<Bound<'py, PyAny>, E> {
        (value.into_bound_py_any(self.allocate.py())).map_err(E::custom)
    }

    /// An empty record, and the dict of its attributes.
    fn blank(self, class: &Py<PyType>) -> PyResult<(Bound<'py, PyAny>, Bound<'py, PyDict>)> {
        let record = self.allocate.call1((class,))?;
        let attributes = record.getattr(intern!(record.py(), "__dict__"))?;
        Ok((record, attributes.cast_into()?))
    }
}

impl<'de, 'py> DeserializeSeed<'de> for Builder<'_, 'py> {
    type Value = Bound<'py, PyAny>;

    fn deserialize<D: Deserializer<'de>>(self, json: D) -> Result<Self::Value, D::Error> {
        let Shape::Integer = self.shape else {
            return json.deserialize_any(self);
        };
        let number = Option::<i128>::deserialize(json)?;
        match number.map(i64::try_from) {
            Some(Ok(small)) => self.value(small),
            _ => self.value(number),
        }
    }
}

impl<'de, 'py> Visitor<'de> for Builder<'_, 'py> {
    type Value = Bound<'py, PyAny>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an answer")
    }

    fn visit_unit<E: de::Error>(self) -> Result<Self::Value, E> {
        self.value(None::<bool>)
    }

    fn visit_bool<E: de::Error>(self, value: bool) -> Result<Self::Value, E> {
        self.value(value)
    }

    fn visit_u64<E: de::Error>(self, value: u64) -> Result<Self::Value, E> {
        self.value(value)
    }

    fn visit_i64<E: de::Error>(self, value: i64) -> Result<Self::Value, E> {
        self.value(value)
    }

    fn visit_f64<E: de::Error>(self, value: f64) -> Result<Self::Value, E> {
        self.value(value)
    }

    fn visit_str<E: de::Error>(self, value: &str) -> Result<Self::Value, E> {
        self.value(value)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut json: A) -> Result<Self::Value, A::Error> {
        let inner = match self.shape {
            Shape::List(inner) => self.of(inner),
            _ => self,
        };
        let list = PyList::empty(self.allocate.py());
        while let Some(item) = json.next_element_seed(inner)? {
            list.append(item).map_err(de::Error::custom)?;
        }
        Ok(list.into_any())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut json: A) -> Result<Self::Value, A::Error> {
        let Shape::Record(class, fields) = self.shape else {
            let dict = PyDict::new(self.allocate.py());
            while let Some((key, value)) = json.next_entry_seed(self, self)? {
                dict.set_item(key, value).map_err(de::Error::custom)?;
            }
            return Ok(dict.into_any());
        };
        let (record, attributes) = self.blank(class).map_err(de::Error::custom)?;
        while let Some(key) = json.next_key::<&str>()? {
            let stored = match fields.iter().find(|field| field.key == key) {
                Some(Field { name, shape, .. }) => {
                    attributes.set_item(name, json.next_value_seed(self.of(shape))?)
                }
                None => attributes.set_item(key, json.next_value_seed(self.of(&Shape::Plain))?),
            };
            stored.map_err(de::Error::custom)?;
        }
        Ok(record)
    }
}
