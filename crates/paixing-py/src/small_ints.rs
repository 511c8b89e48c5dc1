//! Reads a list of counts by the addresses of its items.
//!
//! CPython keeps one object for each small integer. Through the stable ABI, reading an item takes
//! four calls into the interpreter, which were most of the time of a call on a list; this takes one.

use pyo3::{ffi, prelude::*, sync::PyOnceLock, types::PyList};

/// DouZero's big joker, above every count.
const LARGEST: u8 = 30;
const SLOTS: usize = 128;

/// The address and value of each small integer, in its address's slot. One that loses its slot to
/// another is only slower to read.
type Known = [(usize, u8); SLOTS];

fn slot(address: usize) -> usize {
    address / 16 % SLOTS
}

fn known(py: Python<'_>) -> &Known {
    static KNOWN: PyOnceLock<Known> = PyOnceLock::new();
    KNOWN.get_or_init(py, || {
        let mut known = [(usize::MAX, 0); SLOTS];
        for value in (0..=LARGEST).rev() {
            let Ok(object) = value.into_pyobject(py);
            // The reference is never given up, so no other object can come to have this address.
            let address = object.into_ptr().addr();
            known[slot(address)] = (address, value);
        }
        known
    })
}

/// The items of `list`, if they are all small integers and fit in `buffer`.
#[inline]
#[expect(unsafe_code)]
pub fn read<'a>(list: &Bound<PyList>, buffer: &'a mut [u8]) -> Option<&'a [u8]> {
    let known = known(list.py());
    let numbers = buffer.get_mut(..list.len())?;
    for (at, number) in (0..).zip(numbers.iter_mut()) {
        // SAFETY: `list` is a live list and the GIL is held. No Python code runs in this loop, so
        // the place is in range, and the borrowed pointer is only compared, never followed.
        let address = unsafe { ffi::PyList_GetItem(list.as_ptr(), at) }.addr();
        let (expected, value) = known[slot(address)];
        *number = (address == expected).then_some(value)?;
    }
    Some(numbers)
}
