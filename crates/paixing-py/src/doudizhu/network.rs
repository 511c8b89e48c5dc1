//! A network of the user's own, as a class and as the argument `weights`.

use std::{array, convert::Infallible, path::PathBuf, sync::Arc};

use numpy::{
    AllowTypeChange, PyArray1, PyArrayLike1, PyReadonlyArray2, ndarray::ArrayView1, prelude::*,
};
use paixing::doudizhu::player::{CHOICE_WORDS, Network, STATE_WORDS};
use paixing_api::doudizhu::{WeightsFileError, network, read_network};
use pyo3::{
    prelude::*,
    types::{PyByteArray, PyBytes},
};

use crate::{
    batch::Threads,
    error::{Misfit, bad_option, os_error, refuse, wrong_type},
    input::Argument,
};

/// The states that a thread takes at a time, which is a millisecond's work or less.
const PIECE: usize = 16;

/// The network that the argument `weights` gives.
pub fn read(weights: &Bound<PyAny>) -> PyResult<Arc<Network>> {
    if let Ok(loaded) = weights.cast::<PyNetwork>() {
        return Ok(loaded.get().0.clone());
    }
    if weights.is_instance_of::<PyBytes>() || weights.is_instance_of::<PyByteArray>() {
        let network = Network::from_bytes(weights.extract::<Vec<u8>>()?);
        return network.map(Arc::new).map_err(refuse);
    }
    let Ok(path) = weights.extract::<PathBuf>() else {
        let found = weights.get_type().name()?;
        return Err(wrong_type("a path, bytes or a Network", found));
    };
    let network = weights.py().detach(|| read_network(&path));
    network.map(Arc::new).map_err(|error| {
        let raised = match &error {
            WeightsFileError::Unreadable(_, cause) => os_error(cause, path),
            _ => None,
        };
        raised.unwrap_or_else(|| refuse(error))
    })
}

/// A trained Dou Dizhu network, from a weights file's path or bytes; by default the built-in one.
///
/// Any `weights` argument takes it, which spares reading and checking the file for each call.
#[pyclass(name = "Network", module = "paixing.doudizhu", frozen, eq, hash)]
#[derive(PartialEq, Hash)]
pub struct PyNetwork(pub Arc<Network>);

#[pymethods]
impl PyNetwork {
    #[new]
    #[pyo3(signature = (weights = None))]
    fn new(weights: Argument) -> PyResult<Self> {
        let network = weights.map_or_else(|| network().map_err(refuse), read);
        network.map(PyNetwork)
    }

    /// The units of each layer of the trunk, which reads the state.
    #[getter]
    fn width(&self) -> usize {
        self.0.sizes().width
    }

    /// The trunk's residual blocks.
    #[getter]
    fn depth(&self) -> usize {
        self.0.sizes().depth
    }

    /// The units of each layer of the head, which reads a choice.
    #[getter]
    fn head(&self) -> usize {
        self.0.sizes().head
    }

    /// The logit and the value of every choice of an `Observation`, as two float32 arrays.
    #[pyo3(signature = (observation, *, threads = None))]
    fn evaluate<'py>(
        &self,
        observation: &Bound<'py, PyAny>,
        threads: Option<isize>,
    ) -> PyResult<(Bound<'py, PyAny>, Bound<'py, PyAny>)> {
        let py = observation.py();
        let states = rows::<STATE_WORDS>(&observation.getattr("states")?)?;
        let choices = rows::<CHOICE_WORDS>(&observation.getattr("choices")?)?;
        let offsets: PyArrayLike1<usize, AllowTypeChange> =
            observation.getattr("offsets")?.extract()?;
        let offsets = offsets.as_array().to_vec();
        let fits = offsets.len() == states.len() + 1
            && offsets.is_sorted()
            && (offsets[0], offsets[states.len()]) == (0, choices.len());
        if !fits {
            let wanted = "where each state's choices start, and where the last end";
            return Err(bad_option("offsets", "these", wanted));
        }
        let pieces = (0..states.len()).step_by(PIECE);
        let Ok(parts) = Threads::new(threads)?.map(py, pieces, |first| {
            let mut outputs = Vec::new();
            for at in first..states.len().min(first + PIECE) {
                let choices = choices[offsets[at]..offsets[at + 1]].iter().copied();
                (self.0.read(&states[at])).for_each_output(choices, |output| outputs.push(output));
            }
            Ok::<_, Infallible>(outputs)
        })?;
        let outputs = || parts.iter().flatten();
        let logits = PyArray1::from_iter(py, outputs().map(|output| output.logit));
        let values = PyArray1::from_iter(py, outputs().map(|output| output.value));
        Ok((logits.into_any(), values.into_any()))
    }

    /// Its weights file.
    fn __bytes__(&self) -> &[u8] {
        self.0.as_bytes()
    }

    fn __getnewargs__(&self) -> (&[u8],) {
        (self.0.as_bytes(),)
    }

    fn __repr__(&self) -> String {
        let (width, depth, head) = (self.width(), self.depth(), self.head());
        format!("<Network of width {width}, depth {depth} and head {head}>")
    }
}

/// The rows of an array of input words.
fn rows<const WIDTH: usize>(words: &Bound<PyAny>) -> PyResult<Vec<[u64; WIDTH]>> {
    let Ok(words) = words.extract::<PyReadonlyArray2<u64>>() else {
        return Err(wrong_type("rows of uint64", words.get_type().name()?));
    };
    if words.shape()[1] != WIDTH {
        let wanted = vec![words.shape()[0], WIDTH];
        return Err(refuse(Misfit::Shapes(words.shape().into(), wanted)));
    }
    let words = words.as_array();
    let row = |row: ArrayView1<u64>| array::from_fn(|at| row[at]);
    Ok(words.rows().into_iter().map(row).collect())
}
