//! A log as Python gives it: a path, bytes or text.

use std::{fs::File, path::PathBuf};

use paixing_api::Error;
use paixing_logs::unpack;
use pyo3::{
    prelude::*,
    pybacked::PyBackedBytes,
    types::{PyByteArray, PyBytes, PyString},
};

use crate::error::{os_error, refuse, wrong_type};

/// A log that can be read without the GIL.
pub enum Source {
    File(PathBuf),
    Bytes(PyBackedBytes),
    Text(String),
}

impl Source {
    /// A string is a path unless it has what every log has and no usual path does.
    pub fn new(object: &Bound<PyAny>) -> PyResult<Source> {
        if let Ok(text) = object.cast::<PyString>()
            && let Ok(text) = text.to_str()
            && (text.contains(['<', '"', '\n']) || text.contains("#json=") || text.contains("://"))
        {
            Ok(Source::Text(text.into()))
        } else if object.is_instance_of::<PyBytes>() || object.is_instance_of::<PyByteArray>() {
            Ok(Source::Bytes(object.extract()?))
        } else if let Ok(path) = object.extract() {
            Ok(Source::File(path))
        } else {
            let found = object.get_type().name()?;
            Err(wrong_type("a path, bytes or str", found))
        }
    }

    /// Whether `object` is one log, rather than several.
    pub fn is_one(object: &Bound<PyAny>) -> bool {
        Source::new(object).is_ok()
    }

    /// Reads and unpacks it.
    pub fn text(self) -> Result<String, Error> {
        let text = match self {
            Source::Text(text) => Ok(text),
            Source::Bytes(bytes) => unpack(&bytes[..]),
            Source::File(path) => {
                (File::open(path).map_err(paixing_logs::Error::Unreadable)).and_then(unpack)
            }
        };
        text.map_err(Error::at("log"))
    }

    /// The same for a single log. A file that will not open raises the `OSError` that `open` would.
    pub fn text_or_raise(self, py: Python) -> PyResult<String> {
        let path = match &self {
            Source::File(path) => Some(path.clone()),
            _ => None,
        };
        py.detach(|| self.text()).map_err(|error| {
            let raised = match error.cause().zip(path) {
                Some((paixing_logs::Error::Unreadable(cause), path)) => os_error(cause, path),
                _ => None,
            };
            raised.unwrap_or_else(|| refuse(error))
        })
    }
}
