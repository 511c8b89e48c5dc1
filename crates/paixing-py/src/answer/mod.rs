//! Makes the Python value of an answer. Each struct becomes the dataclass of the same name, which
//! is generated from it.
//!
//! Python's objects take longer to make than most answers take to find, and many callers read only
//! the number that an answer begins with. So the fields from the first list, map or record on are
//! made when one of them is first read. Until then the record holds a [`Rest`] in their place.

mod builder;
mod cache;

use pyo3::{
    exceptions::PyAttributeError,
    intern,
    prelude::*,
    types::{PyDict, PyString},
};
use serde::Serialize;

use builder::{Builder, Source};
pub use cache::find_class;

/// A record with all its fields made.
pub fn to_python<'py>(py: Python<'py>, record: &impl Serialize) -> PyResult<Bound<'py, PyAny>> {
    Builder::run(py, |builder| Ok(record.serialize(builder)?))
}

/// The answer to a question, with its first fields made.
pub fn lazily<'py>(
    py: Python<'py>,
    record: impl Serialize + Send + Sync + 'static,
) -> PyResult<Bound<'py, PyAny>> {
    let (answer, attributes, is_whole) = Builder::run(py, |builder| builder.head(&record))?;
    if !is_whole {
        defer(&attributes, Box::new(move |to| record.serialize(to)))?;
    }
    Ok(answer)
}

/// The same for a record that is itself slow to make. `head` has its name and its first fields.
pub fn lazily_after<'py, R: Serialize>(
    py: Python<'py>,
    head: &impl Serialize,
    record: impl Fn() -> R + Send + Sync + 'static,
) -> PyResult<Bound<'py, PyAny>> {
    let (answer, attributes, _) = Builder::run(py, |builder| builder.head(head))?;
    defer(&attributes, Box::new(move |to| record().serialize(to)))?;
    Ok(answer)
}

/// The fields of an answer that are still to be made.
#[pyclass(frozen, module = "paixing._native")]
struct Rest {
    source: Box<Source>,
    /// How many come before them.
    made: usize,
}

fn rest_key(py: Python<'_>) -> &Bound<'_, PyString> {
    intern!(py, "_rest")
}

fn defer(attributes: &Bound<PyDict>, source: Box<Source>) -> PyResult<()> {
    let made = attributes.len();
    attributes.set_item(rest_key(attributes.py()), Rest { source, made })
}

/// The dict of a record's attributes, once they are all made.
#[pyfunction]
pub fn completed<'py>(record: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyDict>> {
    let (attributes, key) = (builder::attributes(record)?, rest_key(record.py()));
    if let Some(rest) = attributes.get_item(key)? {
        let Rest { source, made } = rest.cast::<Rest>()?.get();
        Builder::run(record.py(), |builder| {
            builder.tail(source, *made, &attributes)
        })?;
        // The collector may let another thread read the record meanwhile. So the key goes last,
        // and that thread may have removed it.
        attributes.del_item(key).ok();
    }
    Ok(attributes)
}

/// Decorates the dataclass of an answer, so that its fields can be made when they are read.
#[pyfunction]
pub fn lazy(answer: Bound<PyAny>) -> PyResult<Bound<PyAny>> {
    for name in answer.getattr("__dataclass_fields__")?.try_iter()? {
        let name = name?.cast_into::<PyString>()?;
        let field = LazyField {
            name: name.clone().unbind(),
            default: answer.getattr_opt(&name)?.map(Bound::unbind),
        };
        answer.setattr(name, field)?;
    }
    Ok(answer)
}

/// A field of an answer's class. Python asks it only for an attribute that the record lacks.
#[pyclass(frozen, module = "paixing._native")]
struct LazyField {
    name: Py<PyString>,
    /// Its value where the JSON leaves it out.
    default: Option<Py<PyAny>>,
}

#[pymethods]
impl LazyField {
    fn __get__(
        &self,
        py: Python,
        record: &Bound<PyAny>,
        _owner: &Bound<PyAny>,
    ) -> PyResult<Py<PyAny>> {
        if !record.is_none()
            && let Some(value) = completed(record)?.get_item(&self.name)?
        {
            return Ok(value.unbind());
        }
        let default = self.default.as_ref().map(|default| default.clone_ref(py));
        default.ok_or_else(|| PyAttributeError::new_err(self.name.clone_ref(py)))
    }
}
