//! Reads NumPy arrays of whole numbers, of any type and layout, as bytes, and makes the arrays of answers.

use std::{borrow::Cow, fmt::Display, iter, ops::Range};

use num_traits::{AsPrimitive, PrimInt};
use numpy::{
    Element, PyArray1, PyArray2, PyArrayDyn, PyReadonlyArray2, PyReadwriteArrayDyn, PyUntypedArray,
    ndarray::{ArrayView2, ArrayViewMut2, Zip, s},
    prelude::*,
};
use pyo3::{prelude::*, sync::PyOnceLock};

use crate::error::{Misfit, in_row, refuse, wrong_type};

trait Integer: Element + PrimInt + AsPrimitive<u8> + Display + bytemuck::Pod {}
impl<T: Element + PrimInt + AsPrimitive<u8> + Display + bytemuck::Pod> Integer for T {}

/// Calls a generic function for the element type of an array that [`integers`] gave.
macro_rules! for_element {
    ($function:ident($array:expr)) => {{
        let dtype = $array.dtype();
        match (dtype.kind(), dtype.itemsize()) {
            (b'i', 1) => $function::<i8>($array),
            (b'i', 2) => $function::<i16>($array),
            (b'i', 4) => $function::<i32>($array),
            (b'i', _) => $function::<i64>($array),
            (_, 1) => $function::<u8>($array),
            (_, 2) => $function::<u16>($array),
            (_, 4) => $function::<u32>($array),
            (_, _) => $function::<u64>($array),
        }
    }};
}

/// `numpy.asarray`, which takes tensors and data frames too.
pub fn as_array<'py>(object: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyUntypedArray>> {
    static AS_ARRAY: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
    if let Ok(array) = object.cast_exact::<PyUntypedArray>() {
        return Ok(array.clone());
    }
    let as_array = AS_ARRAY.import(object.py(), "numpy", "asarray")?;
    Ok(as_array.call1((object,))?.cast_into()?)
}

/// An array as integers that Rust can read in place. Only odd ones are copied.
fn integers<'py>(array: &Bound<'py, PyUntypedArray>) -> PyResult<Bound<'py, PyUntypedArray>> {
    let dtype = array.dtype();
    let converted = match dtype.kind() {
        b'i' | b'u' if dtype.is_native_byteorder() != Some(false) && array.is_aligned() => {
            return Ok(array.clone());
        }
        b'i' | b'u' => array.call_method1("astype", (dtype.call_method1("newbyteorder", ("=",))?,)),
        b'b' => array.call_method1("view", ("uint8",)),
        b'f' if dtype.itemsize() <= 4 => return whole_numbers::<f32>(array),
        b'f' => return whole_numbers::<f64>(array),
        _ => return Err(wrong_type("an array of numbers", dtype)),
    };
    Ok(converted?.cast_into()?)
}

/// An array of floats as bytes, if each is whole. DouZero keeps its rows as floats.
fn whole_numbers<'py, F: Element + Copy + Into<f64>>(
    array: &Bound<'py, PyUntypedArray>,
) -> PyResult<Bound<'py, PyUntypedArray>> {
    static REQUIRE: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
    let py = array.py();
    let floats =
        (REQUIRE.import(py, "numpy", "require")?).call1((array, F::get_dtype(py), "CA"))?;
    let floats = floats.cast::<PyArrayDyn<F>>()?.try_readonly()?;
    let (mut bytes, shape) = (Output::empty(py, array.shape())?, array.shape());
    let (floats, mut are_bytes) = (floats.as_slice()?, true);
    for (&float, byte) in floats.iter().zip(bytes.cells()) {
        *byte = low_byte(float.into());
        are_bytes &= f64::from(*byte) == float.into();
    }
    if !are_bytes {
        let at = (floats.iter()).position(|&float| as_byte(float.into()).is_none());
        let at = at.expect("one is no byte");
        let error = refuse(Misfit::Number(floats[at].into().to_string()));
        return Err(match shape {
            [_, .., width] => in_row(py, error, at / width),
            _ => error,
        });
    }
    Ok(bytes.finish().cast_into()?)
}

/// The number, if it is a byte, and otherwise any. Adding 2^52 moves a whole number into the lowest
/// bits, and unlike a cast it can be done to several at once.
#[inline]
fn low_byte(number: f64) -> u8 {
    (number + (1_u64 << 52) as f64).to_bits() as u8
}

pub fn as_byte(number: f64) -> Option<u8> {
    Some(low_byte(number)).filter(|&byte| f64::from(byte) == number)
}

/// The numbers of an array with one axis.
pub fn vector(array: &Bound<PyUntypedArray>) -> PyResult<Vec<u8>> {
    fn read<T: Integer>(array: &Bound<PyUntypedArray>) -> PyResult<Vec<u8>> {
        let array = array.cast::<PyArray1<T>>()?;
        let numbers = (array.to_vec()).unwrap_or_else(|_| array.to_owned_array().to_vec());
        check_range(
            numbers.iter().fold(T::zero(), |bits, &one| bits | one),
            &numbers,
        )?;
        Ok(numbers.into_iter().map(AsPrimitive::as_).collect())
    }
    let array = integers(array)?;
    for_element!(read(&array))
}

/// Borrows an array with two axes or more as rows of its last.
pub fn borrow<'py>(array: &Bound<'py, PyUntypedArray>) -> PyResult<Box<dyn Loan + 'py>> {
    fn lend<'py, T: Integer>(array: &Bound<'py, PyUntypedArray>) -> PyResult<Box<dyn Loan + 'py>> {
        Ok(Box::new(array.cast::<PyArray2<T>>()?.try_readonly()?))
    }
    let mut array = integers(array)?;
    if let [leading @ .., width] = array.shape()
        && leading.len() > 1
    {
        let shape = (leading.iter().product::<usize>(), *width);
        array = array.call_method1("reshape", shape)?.cast_into()?;
    }
    for_element!(lend(&array))
}

/// A borrowed array, which stays with the thread that holds the GIL.
pub trait Loan {
    fn matrix(&self) -> Box<dyn Matrix + '_>;
}

impl<T: Integer> Loan for PyReadonlyArray2<'_, T> {
    fn matrix(&self) -> Box<dyn Matrix + '_> {
        Box::new(self.as_array())
    }
}

/// The numbers of a borrowed array, which any thread may read.
pub trait Matrix: Sync {
    /// Some rows, one after another. A number that is no byte is refused, never wrapped round.
    fn bytes(&self, rows: Range<usize>) -> PyResult<Cow<'_, [u8]>>;
}

impl<T: Integer> Matrix for ArrayView2<'_, T> {
    fn bytes(&self, rows: Range<usize>) -> PyResult<Cow<'_, [u8]>> {
        let numbers = self.slice(s![rows, ..]);
        if let Some(numbers) = numbers.to_slice() {
            return narrow(numbers);
        }
        let mut bytes = vec![0; numbers.len()];
        let grid = ArrayViewMut2::from_shape(numbers.dim(), &mut bytes).expect("the sizes agree");
        let bits = Zip::from(grid).and(numbers).fold(T::zero(), copy_low_byte);
        check_range(bits, numbers).map(|()| bytes.into())
    }
}

fn narrow<T: Integer>(numbers: &[T]) -> PyResult<Cow<'_, [u8]>> {
    if size_of::<T>() == 1 {
        let bits = numbers
            .iter()
            .fold(T::zero(), |bits, &number| bits | number);
        return check_range(bits, numbers).map(|()| bytemuck::cast_slice(numbers).into());
    }
    let mut bytes = vec![0; numbers.len()];
    let pairs = bytes.iter_mut().zip(numbers);
    let bits = pairs.fold(T::zero(), |bits, (to, from)| copy_low_byte(bits, to, from));
    check_range(bits, numbers).map(|()| bytes.into())
}

#[inline(always)]
fn copy_low_byte<T: Integer>(bits: T, byte: &mut u8, number: &T) -> T {
    *byte = number.as_();
    bits | *number
}

/// `bits` is the union of all the numbers' bits, which is a byte only if each of them is.
#[inline(always)]
fn check_range<'a, T: Integer>(bits: T, numbers: impl IntoIterator<Item = &'a T>) -> PyResult<()> {
    if bits.to_u8().is_some() {
        return Ok(());
    }
    let culprit = numbers.into_iter().find(|number| number.to_u8().is_none());
    Err(refuse(Misfit::Number(culprit.unwrap_or(&bits).to_string())))
}

/// A new array for an answer.
pub struct Output<'py, T: Element>(PyReadwriteArrayDyn<'py, T>);

impl<'py, T: Element> Output<'py, T> {
    /// It asks Python for the array, so that one too large is a `MemoryError`.
    pub fn zeros(py: Python<'py>, shape: &[usize]) -> PyResult<Self> {
        static ZEROS: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
        let array = (ZEROS.import(py, "numpy", "zeros")?).call1((shape, T::get_dtype(py)))?;
        Ok(Output(array.cast::<PyArrayDyn<T>>()?.try_readwrite()?))
    }

    /// The same for an answer whose every cell will be written, which spares clearing them.
    pub fn empty(py: Python<'py>, shape: &[usize]) -> PyResult<Self>
    where
        T: bytemuck::Pod,
    {
        static EMPTY: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
        let array = (EMPTY.import(py, "numpy", "empty")?).call1((shape, T::get_dtype(py)))?;
        Ok(Output(array.cast::<PyArrayDyn<T>>()?.try_readwrite()?))
    }

    pub fn cells(&mut self) -> &mut [T] {
        self.0.as_slice_mut().expect("a new array is contiguous")
    }

    pub fn finish(self) -> Bound<'py, PyAny> {
        self.0.as_any().clone()
    }
}

/// One column of the `parts` of an answer, joined into an array whose rows have `row_shape`.
pub fn join<'py, P, T: Element + Copy>(
    py: Python<'py>,
    parts: &[P],
    row_shape: &[usize],
    column: impl Fn(&P) -> &[T],
) -> PyResult<Bound<'py, PyAny>> {
    let cells: usize = parts.iter().map(|part| column(part).len()).sum();
    let rows = cells / row_shape.iter().product::<usize>();
    let mut joined = Output::zeros(py, &[&[rows], row_shape].concat())?;
    let mut rest = joined.cells();
    for part in parts.iter().map(column) {
        let front = rest.split_off_mut(..part.len()).expect("they were counted");
        front.copy_from_slice(part);
    }
    Ok(joined.finish())
}

/// Where each of some lists starts once they are joined, and where the last ends.
pub fn offsets(py: Python<'_>, lengths: impl Iterator<Item = usize>) -> Bound<'_, PyArray1<i64>> {
    let ends = lengths.scan(0, |end, length| {
        *end += length as i64;
        Some(*end)
    });
    PyArray1::from_iter(py, iter::once(0).chain(ends))
}
