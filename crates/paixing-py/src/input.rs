//! Reads an argument that is one hand or a batch: text, a vector, a list of either, or an array.

use std::{borrow::Cow, ops::Range};

use numpy::{PyUntypedArray, prelude::*};
use pyo3::{
    intern,
    prelude::*,
    types::{PyInt, PyList, PySequence, PyString, PyTuple},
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

    /// Whether it is one card or tile, so that a list of such names may be meant as one hand.
    fn is_single(&self) -> bool {
        false
    }

    /// Whether a real program might mean these single cards or tiles as a batch.
    fn may_be_batch(_singles: &[Self]) -> bool {
        false
    }

    /// Reads the exact text of a play, which may name its kind and body.
    fn from_play(text: &str) -> PyResult<Self> {
        Self::from_text(text)
    }

    /// What `None` means in a list.
    fn from_none() -> PyResult<Self> {
        Err(wrong_type(FORMS, "None"))
    }

    fn check_width(width: usize) -> PyResult<()> {
        if Self::WIDTHS.contains(&width) {
            Ok(())
        } else {
            Err(refuse(Misfit::Width(width, Self::WIDTHS)))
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
    /// A list of names such as `["2m", "5m"]`, as a batch and as one text, until it is settled
    /// which was meant.
    Names(Vec<T>, String),
    Array(Box<dyn Loan + 'py>, Vec<usize>),
}

impl<'py, T: Item> Given<'py, T> {
    /// Reads the one argument of a call that may be a batch.
    #[inline(always)]
    pub fn read(object: &Bound<'py, PyAny>) -> PyResult<Self> {
        if let Some(item) = read_plain(object) {
            return item.map(Given::One);
        }
        let mut given = Given::read_any(object)?;
        if let Given::Names(..) = given {
            settle(&mut [&mut given])?;
        }
        Ok(given)
    }

    /// Reads one of several such arguments, which must then be [`settle`]d together. `None`, or
    /// leaving it out, is the same as no text.
    #[inline]
    pub fn read_unsettled(object: Argument<'_, 'py>) -> PyResult<Self> {
        let Some(object) = object else {
            return T::from_text("").map(Given::One);
        };
        read_plain(object).map_or_else(|| Given::read_any(object), |item| item.map(Given::One))
    }

    /// Reads an argument for which a batch will not do.
    #[inline]
    pub fn read_one(object: Argument<'_, 'py>) -> PyResult<T> {
        match Given::read_unsettled(object)? {
            Given::One(item) => Ok(item),
            Given::Names(_, text) => T::from_text(&text),
            _ => Err(wrong_type("one hand", "a batch")),
        }
    }

    #[inline(never)]
    fn read_any(object: &Bound<'py, PyAny>) -> PyResult<Self> {
        if let Ok(list) = object.cast::<PyList>() {
            return Given::read_sequence(list.iter(), object);
        }
        if let Ok(tuple) = object.cast::<PyTuple>() {
            return Given::read_sequence(tuple.iter(), object);
        }
        if let Ok(text) = object.cast::<PyString>() {
            return T::from_text(text.to_str()?).map(Given::One);
        }
        if let Some(text) = play_text(object)? {
            return T::from_play(&text).map(Given::One);
        }
        let array = array::as_array(object)?;
        match (array.shape(), array.dtype().kind()) {
            ([], _) => Err(wrong_type(FORMS, object.get_type().name()?)),
            ([_], b'O' | b'U' | b'T') | (_, b'O') => {
                Given::read_any(&array.call_method0("tolist")?)
            }
            ([_], _) => T::from_vector(&array::vector(&array)?).map(Given::One),
            (shape @ [.., width], _) => {
                T::check_width(*width)?;
                Ok(Given::Array(array::borrow(&array)?, shape.to_vec()))
            }
        }
    }

    /// A sequence that starts with a number is one vector, and any other is a batch or names.
    fn read_sequence(
        items: impl ExactSizeIterator<Item = Bound<'py, PyAny>>,
        sequence: &Bound<'py, PyAny>,
    ) -> PyResult<Self> {
        let mut items = items.peekable();
        if items.peek().is_none_or(is_number) {
            return read_vector(sequence).map(Given::One);
        }
        let rows = read_each(sequence.py(), items, Given::read_flat)?;
        let may_be_names = rows.len() <= MOST_NUMBERS && rows.iter().all(T::is_single);
        Ok(match may_be_names.then(|| joined(sequence)) {
            Some(Ok(text)) => Given::Names(rows, text),
            _ => Given::List(rows),
        })
    }

    /// Reads one item of a batch.
    fn read_flat(item: &Bound<'py, PyAny>) -> PyResult<T> {
        if let Some(plain) = read_plain(item) {
            return plain;
        }
        if let Ok(text) = item.cast::<PyString>() {
            return T::from_text(text.to_str()?);
        }
        if item.is_none() {
            return T::from_none();
        }
        if item.is_instance_of::<PyList>() || item.is_instance_of::<PyTuple>() {
            return match item.cast::<PySequence>()?.get_item(0) {
                Ok(first) if !is_number(&first) => T::from_text(&joined(item)?),
                _ => read_vector(item),
            };
        }
        if let Some(text) = play_text(item)? {
            return T::from_play(&text);
        }
        let array = array::as_array(item)?;
        match array.ndim() {
            1 => T::from_vector(&array::vector(&array)?),
            _ => Err(wrong_type(FORMS, item.get_type().name()?)),
        }
    }

    /// Settles names that may be a batch as one, for an argument that is mostly given batches.
    pub fn or_batch(self) -> Self {
        match self {
            Given::Names(singles, _) if T::may_be_batch(&singles) => Given::List(singles),
            other => other,
        }
    }

    pub fn rows(&self) -> Rows<'_, T> {
        match self {
            Given::One(item) => Rows::Same(*item),
            Given::List(items) | Given::Names(items, _) => Rows::List(items),
            Given::Array(loan, shape) => Rows::Array(loan.matrix(), shape[shape.len() - 1]),
        }
    }

    /// Reads a collection that is never a single value, though it may be empty.
    pub fn read_many(object: &Bound<'py, PyAny>) -> PyResult<Self> {
        match Given::read_any(object)? {
            Given::One(_)
                if object.len().is_ok_and(|size| size == 0)
                    && !object.is_instance_of::<PyString>() =>
            {
                Ok(Given::List(Vec::new()))
            }
            Given::One(_) => Err(wrong_type("a list of actions", "one action")),
            Given::Names(rows, _) => Ok(Given::List(rows)),
            many => Ok(many),
        }
    }
}

/// Reads the two forms that loops mostly give: a string, and a list or a tuple of small integers.
#[inline(always)]
fn read_plain<T: Item>(object: &Bound<PyAny>) -> Option<PyResult<T>> {
    match object.cast_exact::<PyString>() {
        Ok(text) => Some(text.to_str().and_then(T::from_text)),
        Err(_) => small_ints::read(object, &mut [0; MOST_NUMBERS]).map(T::from_vector),
    }
}

/// An argument, whatever its items are.
pub trait Column {
    /// The shape of its batch. It is empty for one value, and for names that are not yet settled.
    fn shape(&self) -> Vec<usize>;

    /// How many names it has that are not yet settled.
    fn names(&self) -> usize {
        0
    }

    /// Makes its names one hand or a batch, given the `shape` of the other arguments' batch and
    /// the `most_names` that any argument has.
    fn settle(&mut self, _shape: &[usize], _most_names: usize) -> PyResult<()> {
        Ok(())
    }
}

/// The shape of the batch that `arguments` make, which is empty if each is one value.
///
/// A list of names is one hand, as it is in the calls that take no batch, unless it has a name for
/// each row of another argument.
pub fn settle(arguments: &mut [&mut dyn Column]) -> PyResult<Vec<usize>> {
    let shapes = arguments.iter().map(|argument| argument.shape());
    let mut shapes = shapes.filter(|shape| !shape.is_empty());
    let shape = shapes.next().unwrap_or_default();
    if let Some(other) = shapes.find(|other| *other != shape) {
        return Err(refuse(Misfit::Shapes(shape, other)));
    }
    let most_names = arguments.iter().map(|argument| argument.names()).max();
    let Some(most_names @ 1..) = most_names else {
        return Ok(shape);
    };
    for argument in arguments.iter_mut() {
        argument.settle(&shape, most_names)?;
    }
    settle(arguments)
}

impl<T: Item> Column for Given<'_, T> {
    fn shape(&self) -> Vec<usize> {
        match self {
            Given::One(_) | Given::Names(..) => Vec::new(),
            Given::List(items) => vec![items.len()],
            Given::Array(_, shape) => shape[..shape.len() - 1].to_vec(),
        }
    }

    fn names(&self) -> usize {
        if let Given::Names(singles, _) = self {
            singles.len()
        } else {
            0
        }
    }

    fn settle(&mut self, shape: &[usize], most_names: usize) -> PyResult<()> {
        let Given::Names(singles, text) = self else {
            return Ok(());
        };
        let is_batch = match shape {
            [] if most_names == 1 => true,
            [] if singles.len() > 1 && T::may_be_batch(singles) => {
                return Err(refuse(Misfit::Names(std::mem::take(text))));
            }
            [] => false,
            _ => shape == [singles.len()] || T::may_be_batch(singles),
        };
        *self = if is_batch {
            Given::List(std::mem::take(singles))
        } else {
            Given::One(T::from_text(text)?)
        };
        Ok(())
    }
}

/// A sequence of strings as one text.
pub fn joined(names: &Bound<PyAny>) -> PyResult<String> {
    Ok(names.extract::<Vec<String>>()?.join(" "))
}

/// One of our own records of a play, such as a `Hint`, as the text that means just that reading.
fn play_text(object: &Bound<PyAny>) -> PyResult<Option<String>> {
    if object.is_instance_of::<PyUntypedArray>() {
        return Ok(None);
    }
    let Some(body) = object.getattr_opt(intern!(object.py(), "body"))? else {
        return Ok(None);
    };
    let field = |name| object.getattr(name)?.extract::<String>();
    let (kind, cards, body) = (field("kind")?, field("cards")?, body.extract::<String>()?);
    let kickers = String::from_iter(cards.chars().filter(|&card| !body.contains(card)));
    Ok(Some(match kind.as_str() {
        "pass" => kind,
        _ if kickers.is_empty() => format!("{kind}:{cards}"),
        _ => format!("{kind}:{body}+{kickers}"),
    }))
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
    item.is_exact_instance_of::<PyInt>()
        || item.len().is_err()
            && item
                .hasattr(intern!(item.py(), "__float__"))
                .unwrap_or(false)
}

fn read_vector<T: Item>(sequence: &Bound<PyAny>) -> PyResult<T> {
    let size = sequence.len()?;
    if size > MOST_NUMBERS {
        return Err(refuse(Misfit::Width(size, T::WIDTHS)));
    }
    let numbers = sequence.try_iter()?.map(|item| whole_number(&item?));
    T::from_vector(&numbers.collect::<PyResult<Vec<_>>>()?)
}

/// Takes a float that is whole, and says what is wrong with anything else that is no byte.
fn whole_number(item: &Bound<PyAny>) -> PyResult<u8> {
    let byte = if item.is_instance_of::<PyInt>() {
        item.extract().ok()
    } else {
        array::as_byte(item.extract()?)
    };
    byte.ok_or_else(|| refuse(Misfit::Number(item.to_string())))
}

/// Names, given as one string or as several.
pub fn strings(object: Argument) -> PyResult<Vec<String>> {
    match object {
        None => Ok(Vec::new()),
        Some(text) if text.is_instance_of::<PyString>() => Ok(vec![text.extract()?]),
        Some(texts) => texts.try_iter()?.map(|text| text?.extract()).collect(),
    }
}
