//! Writes any record as JSON, with the same bytes as `serde_json`.
//!
//! Records are mostly keys and words of a few letters, and `serde_json` scans and copies each in a
//! call of its own, which takes longer than finding most answers. Here they go into a small buffer,
//! and the place in it is passed by value, so that it stays in a register. `serde_json` is left with
//! the floats and with any text that is long or needs escapes.

use std::{fmt, io};

use derive_more::Display;
use serde::{
    Serialize, Serializer,
    ser::{
        self, Error as _, Impossible, SerializeMap, SerializeSeq, SerializeStruct, SerializeTuple,
    },
};

/// Appends the JSON of a record.
///
/// # Panics
///
/// If it has an enum with data, a tuple struct, or a map whose keys are not text.
pub fn write_json(out: &mut Vec<u8>, record: &impl Serialize) {
    let bytes = [0; BUFFER_BYTES];
    let buffer = &mut Buffer { bytes, out };
    let Ok(end) = record.serialize(Writer { buffer, end: 0 });
    buffer.flush(end);
}

/// Only a bug can make a record fail, so that panics, and no step has an error to test for.
#[derive(Debug, Display)]
enum Error {}

type Result<T> = std::result::Result<T, Error>;

impl std::error::Error for Error {}

impl ser::Error for Error {
    fn custom<T: fmt::Display>(cause: T) -> Error {
        panic!("records are plain data: {cause}")
    }
}

const BUFFER_BYTES: usize = 1024;
/// The longest text that is copied byte by byte, and more than any name and its punctuation.
const MOST_WORD_BYTES: usize = 64;

const NEEDS_ESCAPE: [bool; 256] = {
    let (mut needs, mut byte) = ([false; 256], 0);
    while byte < needs.len() {
        needs[byte] = matches!(byte as u8, ..b' ' | b'"' | b'\\');
        byte += 1;
    }
    needs
};

struct Buffer<'o> {
    bytes: [u8; BUFFER_BYTES],
    out: &'o mut Vec<u8>,
}

impl Buffer<'_> {
    #[cold]
    fn flush(&mut self, end: usize) {
        self.out.extend_from_slice(&self.bytes[..end]);
    }
}

/// Writes a value after the first `end` bytes of the buffer, and gives the new end.
struct Writer<'b, 'o> {
    buffer: &'b mut Buffer<'o>,
    end: usize,
}

impl<'o> Writer<'_, 'o> {
    /// The next `size` bytes of the buffer. The compiler drops the test where an earlier one has
    /// shown that there is room.
    #[inline(always)]
    fn room(&mut self, size: usize) -> &mut [u8] {
        if self.end > BUFFER_BYTES - size {
            self.buffer.flush(self.end);
            self.end = 0;
        }
        &mut self.buffer.bytes[self.end..][..size]
    }

    #[inline(always)]
    fn push(&mut self, text: &[u8]) -> usize {
        self.room(text.len()).copy_from_slice(text);
        self.end += text.len();
        self.end
    }

    /// Writes the name of a field or a variant, which is one of our own words and needs no escapes.
    #[inline(always)]
    fn name(&mut self, name: &str) -> usize {
        // A short value often follows, and then needs no test of its own.
        self.room(MOST_WORD_BYTES);
        self.push(b"\"");
        self.push(name.as_bytes());
        self.push(b"\"")
    }

    #[inline(always)]
    fn value(&mut self, value: &(impl Serialize + ?Sized)) -> Result<()> {
        let (buffer, end) = (&mut *self.buffer, self.end);
        self.end = value.serialize(Writer { buffer, end })?;
        Ok(())
    }

    /// Writes an item of a list or an object, and a comma in case more follow.
    #[inline(always)]
    fn item(&mut self, item: &(impl Serialize + ?Sized)) -> Result<()> {
        self.value(item).map(|()| _ = self.push(b","))
    }

    #[inline(always)]
    fn open(mut self, bracket: u8) -> Result<Self> {
        self.push(&[bracket]);
        Ok(self)
    }

    #[inline(always)]
    fn close(mut self, bracket: u8) -> Result<usize> {
        self.end -= usize::from(self.ends_with(b','));
        Ok(self.push(&[bracket]))
    }

    /// The last byte that was written is always still in the buffer.
    #[inline(always)]
    fn ends_with(&self, byte: u8) -> bool {
        self.buffer.bytes[self.end - 1] == byte
    }

    #[cold]
    #[inline(never)]
    fn by_serde_json(mut self, value: &(impl Serialize + ?Sized)) -> Result<usize> {
        serde_json::to_writer(&mut self, value).map_err(Error::custom)?;
        Ok(self.end)
    }
}

impl io::Write for Writer<'_, '_> {
    #[inline]
    fn write(&mut self, text: &[u8]) -> io::Result<usize> {
        let size = text.len().min(BUFFER_BYTES);
        self.push(&text[..size]);
        Ok(size)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Defines methods of [`Serializer`] that differ only in the types of their arguments.
macro_rules! methods {
    (|$writer:ident, $value:ident| $body:expr; $($method:ident: $type:ty),+) => {$(
        #[inline(always)]
        fn $method(self, $value: $type) -> Result<usize> {
            let $writer = self;
            $body
        }
    )+};
    (refused: $($method:ident$(<$generic:ident>)?($($type:ty),*) -> $ok:ident;)+) => {$(
        fn $method$(<$generic: Serialize + ?Sized>)?(self, $(_: $type),*) -> Result<Self::$ok> {
            panic!("no record should need {}", stringify!($method))
        }
    )+};
}

impl Serializer for Writer<'_, '_> {
    type Ok = usize;
    type Error = Error;
    type SerializeSeq = Self;
    type SerializeTuple = Self;
    type SerializeMap = Self;
    type SerializeStruct = Self;
    type SerializeTupleStruct = Impossible<usize, Error>;
    type SerializeTupleVariant = Impossible<usize, Error>;
    type SerializeStructVariant = Impossible<usize, Error>;

    methods! {
        |writer, number| match number {
            0..10 => Ok({ writer }.push(&[b'0' + number as u8])),
            _ => writer.by_serde_json(&{ number }),
        };
        serialize_i8: i8, serialize_i16: i16, serialize_i32: i32, serialize_i64: i64,
        serialize_u8: u8, serialize_u16: u16, serialize_u32: u32, serialize_u64: u64,
        serialize_u128: u128
    }
    methods! {
        |writer, value| writer.by_serde_json(&value);
        serialize_f32: f32, serialize_f64: f64, serialize_char: char, serialize_bytes: &[u8]
    }
    methods! {
        refused:
        serialize_unit_struct(&'static str) -> Ok;
        serialize_newtype_variant<T>(&'static str, u32, &'static str, &T) -> Ok;
        serialize_tuple_struct(&'static str, usize) -> SerializeTupleStruct;
        serialize_tuple_variant(&'static str, u32, &'static str, usize) -> SerializeTupleVariant;
        serialize_struct_variant(&'static str, u32, &'static str, usize) -> SerializeStructVariant;
    }

    #[inline(always)]
    fn serialize_bool(mut self, value: bool) -> Result<usize> {
        // Both words are copied as five bytes, which needs no branch.
        Ok(self.push(if value { b"true " } else { b"false" }) - usize::from(value))
    }

    #[inline(always)]
    fn serialize_str(mut self, text: &str) -> Result<usize> {
        if text.len() > MOST_WORD_BYTES {
            return self.by_serde_json(text);
        }
        let room = self.room(text.len() + 2);
        for (to, byte) in room[1..].iter_mut().zip(text.bytes()) {
            if NEEDS_ESCAPE[usize::from(byte)] {
                return self.by_serde_json(text);
            }
            *to = byte;
        }
        (room[0], room[text.len() + 1]) = (b'"', b'"');
        Ok(self.end + text.len() + 2)
    }

    #[inline]
    fn serialize_unit(mut self) -> Result<usize> {
        Ok(self.push(b"null"))
    }

    #[inline]
    fn serialize_none(self) -> Result<usize> {
        self.serialize_unit()
    }

    #[inline]
    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Result<usize> {
        value.serialize(self)
    }

    #[inline]
    fn serialize_newtype_struct<T: Serialize + ?Sized>(self, _: &str, value: &T) -> Result<usize> {
        value.serialize(self)
    }

    #[inline(always)]
    fn serialize_unit_variant(mut self, _: &str, _: u32, name: &str) -> Result<usize> {
        Ok(self.name(name))
    }

    #[inline]
    fn serialize_seq(self, _: Option<usize>) -> Result<Self> {
        self.open(b'[')
    }

    #[inline]
    fn serialize_tuple(self, _: usize) -> Result<Self> {
        self.open(b'[')
    }

    #[inline]
    fn serialize_map(self, _: Option<usize>) -> Result<Self> {
        self.open(b'{')
    }

    #[inline]
    fn serialize_struct(self, _: &str, _: usize) -> Result<Self> {
        self.open(b'{')
    }
}

macro_rules! lists {
    ($($list:ident),+) => {$(
        impl $list for Writer<'_, '_> {
            type Ok = usize;
            type Error = Error;

            #[inline(always)]
            fn serialize_element<T: Serialize + ?Sized>(&mut self, item: &T) -> Result<()> {
                self.item(item)
            }

            #[inline]
            fn end(self) -> Result<usize> {
                self.close(b']')
            }
        }
    )+};
}
lists!(SerializeSeq, SerializeTuple);

impl SerializeMap for Writer<'_, '_> {
    type Ok = usize;
    type Error = Error;

    #[inline(always)]
    fn serialize_key<T: Serialize + ?Sized>(&mut self, key: &T) -> Result<()> {
        self.value(key)?;
        assert!(self.ends_with(b'"'), "a key is not text");
        self.push(b":");
        Ok(())
    }

    /// The default would be a call for each entry.
    #[inline(always)]
    fn serialize_entry<K, V>(&mut self, key: &K, value: &V) -> Result<()>
    where
        K: Serialize + ?Sized,
        V: Serialize + ?Sized,
    {
        self.serialize_key(key).and_then(|()| self.item(value))
    }

    #[inline(always)]
    fn serialize_value<T: Serialize + ?Sized>(&mut self, value: &T) -> Result<()> {
        self.item(value)
    }

    #[inline]
    fn end(self) -> Result<usize> {
        self.close(b'}')
    }
}

impl SerializeStruct for Writer<'_, '_> {
    type Ok = usize;
    type Error = Error;

    #[inline(always)]
    fn serialize_field<T: Serialize + ?Sized>(&mut self, key: &str, value: &T) -> Result<()> {
        self.name(key);
        self.push(b":");
        self.item(value)
    }

    #[inline]
    fn end(self) -> Result<usize> {
        self.close(b'}')
    }
}
