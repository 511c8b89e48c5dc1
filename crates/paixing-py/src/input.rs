//! Reads an argument that is one hand or a batch: text, a vector, a list of either, or an array.

use std::{borrow::Cow, ops::Range};

use numpy::prelude::*;
use pyo3::{
    exceptions::PyOverflowError,
    prelude::*,
    types::{PyInt, PyList, PyString, PyTuple},
};

use crate::{
    array::{self, Loan, Matrix},
    error::{Misfit, in_row, refuse, wrong_type},
    small_ints,
};

/// The longest vector that can mean anything: an id for every Mahjong tile.
const MOST_NUMBERS: usize = 136;

const FORMS: &str = "a string, a sequence of integers or an array";

/// An argument that may be left out or be `None`.
pub type Argument<'a, 'py> = Option<&'a Bound<'py, PyAny>>;

/// Something that is written as text or as small numbers.
pub trait Item: Copy + Send + Sync {
    /// The widths that an array's rows may have.
    const WIDTHS: &[usize];

    fn from_text(text: &str) -> PyResult<Self>;

    /// Reads a row that has passed [`Item::check_width`].
    fn from_row(row: &[u8]) -> PyResult<Self>;

    /// What `None` means in a list.
    fn from_none() -> PyResult<Self> {
        Err(wrong_type(FORMS, "None"))
    }

    fn check_width(width: usize) -> PyResult<()> {
        match Self::WIDTHS.contains(&width) {
            true => Ok(()),
            false => Err(refuse(Misfit::Width(width, Self::WIDTHS))),
        }
    }

    /// Reads a vector of any length. An empty one is the same as no text.
    #[inline]
    fn from_vector(numbers: &[u8]) -> PyResult<Self> {
        if numbers.is_empty() {
            return Self::from_text("");
        }
        Self::check_width(numbers.len())?;
        Self::from_row(numbers)
    }

    /// Reads rows that lie one after another.
    fn from_rows(bytes: &[u8], width: usize) -> PyResult<Cow<'_, [Self]>> {
        let mut items = Vec::with_capacity(bytes.len() / width);
        for row in bytes.chunks_exact(width) {
            items.push(Self::from_row(row)?);
        }
        Ok(items.into())
    }
}

/// An argument as it was given.
pub enum Given<'py, T> {
    One(T),
    List(Vec<T>),
    Array(Box<dyn Loan + 'py>, Vec<usize>),
}

impl<'py, T: Item> Given<'py, T> {
    #[inline(always)]
    pub fn read(object: &Bound<'py, PyAny>) -> PyResult<Self> {
        match object.cast_exact::<PyString>() {
            Ok(text) => T::from_text(text.to_str()?).map(Given::One),
            Err(_) => Given::read_any(object),
        }
    }

    /// `None`, or leaving the argument out, is the same as no text.
    #[inline]
    pub fn read_optional(object: Argument<'_, 'py>) -> PyResult<Self> {
        match object {
            Some(object) => Given::read(object),
            None => T::from_text("").map(Given::One),
        }
    }

    #[inline(never)]
    fn read_any(object: &Bound<'py, PyAny>) -> PyResult<Self> {
        if let Ok(list) = object.cast::<PyList>() {
            return match small_ints::read(list, &mut [0; MOST_NUMBERS]) {
                Some(numbers) => T::from_vector(numbers).map(Given::One),
                None => Given::read_sequence(list.get_item(0).ok(), list.iter()),
            };
        }
        if let Ok(tuple) = object.cast::<PyTuple>() {
            return Given::read_sequence(tuple.get_item(0).ok(), tuple.iter());
        }
        if let Ok(text) = object.cast::<PyString>() {
            return T::from_text(text.to_str()?).map(Given::One);
        }
        let array = array::as_array(object)?;
        match (array.shape(), array.dtype().kind()) {
            ([], _) => Err(wrong_type(FORMS, object.get_type().name()?)),
            ([_], b'O' | b'U' | b'T') | (_, b'O') => Given::read(&array.call_method0("tolist")?),
            ([_], _) => T::from_vector(&array::vector(&array)?).map(Given::One),
            (shape @ [.., width], _) => {
                T::check_width(*width)?;
                Ok(Given::Array(array::borrow(&array)?, shape.to_vec()))
            }
        }
    }

    /// A sequence that starts with a number is one vector, and any other is a batch.
    fn read_sequence(
        first: Option<Bound<'py, PyAny>>,
        items: impl ExactSizeIterator<Item = Bound<'py, PyAny>>,
    ) -> PyResult<Self> {
        if let Some(first) = first.filter(|first| !is_number(first)) {
            return read_each(first.py(), items, Given::read_flat).map(Given::List);
        }
        read_vector(items).map(Given::One)
    }

    /// Reads one item of a batch.
    fn read_flat(item: &Bound<'py, PyAny>) -> PyResult<T> {
        if let Ok(list) = item.cast::<PyList>() {
            return small_ints::read(list, &mut [0; MOST_NUMBERS])
                .map_or_else(|| read_vector(list.iter()), T::from_vector);
        }
        if let Ok(tuple) = item.cast::<PyTuple>() {
            return read_vector(tuple.iter());
        }
        if let Ok(text) = item.cast::<PyString>() {
            return T::from_text(text.to_str()?);
        }
        if item.is_none() {
            return T::from_none();
        }
        let array = array::as_array(item)?;
        match array.ndim() {
            1 => T::from_vector(&array::vector(&array)?),
            _ => Err(wrong_type(FORMS, item.get_type().name()?)),
        }
    }

    /// The one value, where a batch will not do.
    #[inline]
    pub fn one(self) -> PyResult<T> {
        match self {
            Given::One(item) => Ok(item),
            _ => Err(wrong_type("one hand", "a batch")),
        }
    }

    /// The shape of the batch, which is empty for one value.
    pub fn shape(&self) -> Vec<usize> {
        match self {
            Given::One(_) => Vec::new(),
            Given::List(items) => vec![items.len()],
            Given::Array(_, shape) => shape[..shape.len() - 1].to_vec(),
        }
    }

    pub fn rows(&self) -> Rows<'_, T> {
        match self {
            Given::One(item) => Rows::Same(*item),
            Given::List(items) => Rows::List(items),
            Given::Array(loan, shape) => Rows::Array(loan.matrix(), shape[shape.len() - 1]),
        }
    }

    /// Reads a collection that is never a single value, though it may be empty.
    pub fn read_many(object: &Bound<'py, PyAny>) -> PyResult<Self> {
        match Given::read(object)? {
            Given::One(_) if object.len()? == 0 && !object.is_instance_of::<PyString>() => {
                Ok(Given::List(Vec::new()))
            }
            Given::One(_) => Err(wrong_type("a list of actions", "one action")),
            many => Ok(many),
        }
    }
}

/// An argument's rows, for threads that do not hold the GIL.
pub enum Rows<'a, T> {
    Same(T),
    List(&'a [T]),
    Array(Box<dyn Matrix + 'a>, usize),
}

impl<T: Item> Rows<'_, T> {
    pub fn get(&self, rows: Range<usize>) -> PyResult<Cow<'_, [T]>> {
        match self {
            Rows::Same(item) => Ok(vec![*item; rows.len()].into()),
            Rows::List(items) => Ok(items[rows].into()),
            Rows::Array(_, 0) => Ok(vec![T::from_row(&[])?; rows.len()].into()),
            Rows::Array(matrix, width) => match matrix.bytes(rows)? {
                Cow::Borrowed(bytes) => T::from_rows(bytes, *width),
                Cow::Owned(bytes) => Ok(T::from_rows(&bytes, *width)?.into_owned().into()),
            },
        }
    }
}

/// Reads every item with the GIL held. An error names its row.
fn read_each<'py, T>(
    py: Python<'py>,
    items: impl ExactSizeIterator<Item = Bound<'py, PyAny>>,
    read: impl Fn(&Bound<'py, PyAny>) -> PyResult<T>,
) -> PyResult<Vec<T>> {
    let mut all = Vec::with_capacity(items.len());
    for (row, item) in items.enumerate() {
        if row % 4096 == 4095 {
            py.check_signals()?;
        }
        all.push(read(&item).map_err(|error| in_row(py, error, row))?);
    }
    Ok(all)
}

#[inline]
fn is_number(item: &Bound<PyAny>) -> bool {
    item.is_exact_instance_of::<PyInt>() || (!item.is_none() && item.len().is_err())
}

fn read_vector<'py, T: Item>(
    items: impl ExactSizeIterator<Item = Bound<'py, PyAny>>,
) -> PyResult<T> {
    let mut buffer = [0; MOST_NUMBERS];
    let Some(numbers) = buffer.get_mut(..items.len()) else {
        return Err(refuse(Misfit::Width(items.len(), T::WIDTHS)));
    };
    for (number, item) in numbers.iter_mut().zip(items) {
        *number = item.extract().map_err(|error| no_byte(&item, error))?;
    }
    T::from_vector(numbers)
}

#[cold]
fn no_byte(item: &Bound<PyAny>, error: PyErr) -> PyErr {
    match error.is_instance_of::<PyOverflowError>(item.py()) {
        true => refuse(Misfit::Number(item.to_string())),
        false => error,
    }
}

/// Names, given as one string or as several.
pub fn strings(object: Argument) -> PyResult<Vec<String>> {
    match object {
        None => Ok(Vec::new()),
        Some(text) if text.is_instance_of::<PyString>() => Ok(vec![text.extract()?]),
        Some(texts) => texts.try_iter()?.map(|text| text?.extract()).collect(),
    }
}
