//! Reads a list of small integers by the addresses of its items.
//!
//! CPython keeps one object for each small integer. Through the stable ABI, asking for an item's
//! value takes several calls into the interpreter, which are most of the time of a call on a list.

use std::mem;

use pyo3::{
    prelude::*,
    sync::PyOnceLock,
    types::{PyList, PyTuple},
};

/// The highest tile id, which is above every count and card number.
const LARGEST: u8 = 135;
const SLOTS: usize = 512;

/// The address and value of each small integer, in its address's slot. One that loses its slot to
/// another is only slower to read.
struct SmallInts([(usize, u8); SLOTS]);

fn slot(address: usize) -> usize {
    address / 16 % SLOTS
}

impl SmallInts {
    fn get(py: Python<'_>) -> &SmallInts {
        static KNOWN: PyOnceLock<SmallInts> = PyOnceLock::new();
        KNOWN.get_or_init(py, || {
            let mut known = [(usize::MAX, 0); SLOTS];
            for value in (0..=LARGEST).rev() {
                let Ok(object) = value.into_pyobject(py);
                // The reference is never given up, so no other object can come to have this address.
                let address = object.into_ptr().addr();
                known[slot(address)] = (address, value);
            }
            SmallInts(known)
        })
    }

    /// The value of `object`, if it is one of them.
    #[inline]
    fn value(&self, object: &Bound<PyAny>) -> Option<u8> {
        let address = object.as_ptr().addr();
        let (known, value) = self.0[slot(address)];
        (address == known).then_some(value)
    }
}

/// The items of a list or a tuple, if they are all small integers and fit in `buffer`.
#[inline(always)]
pub fn read<'a>(object: &Bound<PyAny>, buffer: &'a mut [u8]) -> Option<&'a [u8]> {
    let known = SmallInts::get(object.py());
    if let Ok(list) = object.cast_exact::<PyList>() {
        let numbers = buffer.get_mut(..list.len())?;
        for (at, number) in numbers.iter_mut().enumerate() {
            // As a sequence, a list gives an item and counts the reference to it in one call.
            let item = list.as_sequence().get_item(at).ok()?;
            *number = known.value(&item)?;
            // Giving the reference up would take another call, and the object lives for ever
            // anyway. Python 3.12 stopped counting these, and before that 64 bits cannot overflow.
            if cfg!(target_pointer_width = "64") {
                mem::forget(item);
            }
        }
        return Some(numbers);
    }
    let items = object.cast_exact::<PyTuple>().ok()?.iter_borrowed();
    let numbers = buffer.get_mut(..items.len())?;
    for (number, item) in numbers.iter_mut().zip(items) {
        *number = known.value(&item)?;
    }
    Some(numbers)
}
