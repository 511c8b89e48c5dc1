//! Writes any record as JSON, with the same bytes as `serde_json`.
//!
//! Records are mostly keys and words of a few letters, and `serde_json` scans and copies each in a
//! call of its own, which takes longer than finding most answers. Here they are written in line,
//! and `serde_json` is left with the floats and with any text that needs escapes.

use paixing::text::push_number;
use serde::{
    Serialize, Serializer,
    ser::{Error as _, Impossible, SerializeMap, SerializeSeq, SerializeStruct, SerializeTuple},
};
use serde_json::{Error, Result, to_writer};

/// Appends the JSON of a record.
///
/// # Panics
///
/// If it has an enum with data, a tuple struct, or a map whose keys are not text.
#[inline]
pub fn write_json(out: &mut Vec<u8>, record: &impl Serialize) {
    (record.serialize(Writer(out))).expect("records are plain data");
}

const NEEDS_ESCAPE: [bool; 256] = {
    let (mut needs, mut byte) = ([false; 256], 0);
    while byte < needs.len() {
        needs[byte] = matches!(byte as u8, ..b' ' | b'"' | b'\\');
        byte += 1;
    }
    needs
};

struct Writer<'a>(&'a mut Vec<u8>);

impl Writer<'_> {
    #[inline(always)]
    fn push(self, byte: u8) -> Result<Self> {
        self.0.push(byte);
        Ok(self)
    }

    /// Writes an item of a list or an object, and a comma in case more follow.
    #[inline(always)]
    fn item(&mut self, item: &(impl Serialize + ?Sized)) -> Result<()> {
        item.serialize(Writer(self.0)).map(|()| self.0.push(b','))
    }

    #[inline(always)]
    fn close(self, bracket: u8) -> Result<()> {
        self.0.pop_if(|last| *last == b',');
        self.push(bracket).map(drop)
    }
}

/// Defines methods of [`Serializer`] that differ only in the types of their arguments.
macro_rules! methods {
    (|$out:ident, $value:ident| $body:expr; $($method:ident: $type:ty),+) => {$(
        #[inline]
        fn $method(self, $value: $type) -> Result<()> {
            let $out = self.0;
            $body
        }
    )+};
    (refused: $($method:ident$(<$generic:ident>)?($($type:ty),*) -> $ok:ident;)+) => {$(
        fn $method$(<$generic: Serialize + ?Sized>)?(self, $(_: $type),*) -> Result<Self::$ok> {
            Err(Error::custom(stringify!($method)))
        }
    )+};
}

impl Serializer for Writer<'_> {
    type Ok = ();
    type Error = Error;
    type SerializeSeq = Self;
    type SerializeTuple = Self;
    type SerializeMap = Self;
    type SerializeStruct = Self;
    type SerializeTupleStruct = Impossible<(), Error>;
    type SerializeTupleVariant = Impossible<(), Error>;
    type SerializeStructVariant = Impossible<(), Error>;

    methods! {
        |out, number| { push_number(out, number); Ok(()) };
        serialize_i8: i8, serialize_i16: i16, serialize_i32: i32, serialize_i64: i64,
        serialize_u8: u8, serialize_u16: u16, serialize_u32: u32, serialize_u64: u64,
        serialize_u128: u128
    }
    methods! {
        |out, value| to_writer(out, &value);
        serialize_bool: bool, serialize_f32: f32, serialize_f64: f64, serialize_char: char,
        serialize_bytes: &[u8]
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
    fn serialize_str(self, text: &str) -> Result<()> {
        if text.bytes().any(|byte| NEEDS_ESCAPE[usize::from(byte)]) {
            return to_writer(self.0, text);
        }
        self.0.push(b'"');
        self.0.extend_from_slice(text.as_bytes());
        self.push(b'"').map(drop)
    }

    #[inline]
    fn serialize_unit(self) -> Result<()> {
        to_writer(self.0, &())
    }

    #[inline]
    fn serialize_none(self) -> Result<()> {
        self.serialize_unit()
    }

    #[inline]
    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Result<()> {
        value.serialize(self)
    }

    #[inline]
    fn serialize_newtype_struct<T: Serialize + ?Sized>(self, _: &str, value: &T) -> Result<()> {
        value.serialize(self)
    }

    #[inline]
    fn serialize_unit_variant(self, _: &str, _: u32, name: &str) -> Result<()> {
        self.serialize_str(name)
    }

    #[inline]
    fn serialize_seq(self, _: Option<usize>) -> Result<Self> {
        self.push(b'[')
    }

    #[inline]
    fn serialize_tuple(self, _: usize) -> Result<Self> {
        self.push(b'[')
    }

    #[inline]
    fn serialize_map(self, _: Option<usize>) -> Result<Self> {
        self.push(b'{')
    }

    #[inline]
    fn serialize_struct(self, _: &str, _: usize) -> Result<Self> {
        self.push(b'{')
    }
}

macro_rules! lists {
    ($($list:ident),+) => {$(
        impl $list for Writer<'_> {
            type Ok = ();
            type Error = Error;

            #[inline(always)]
            fn serialize_element<T: Serialize + ?Sized>(&mut self, item: &T) -> Result<()> {
                self.item(item)
            }

            #[inline]
            fn end(self) -> Result<()> {
                self.close(b']')
            }
        }
    )+};
}
lists!(SerializeSeq, SerializeTuple);

impl SerializeMap for Writer<'_> {
    type Ok = ();
    type Error = Error;

    #[inline(always)]
    fn serialize_key<T: Serialize + ?Sized>(&mut self, key: &T) -> Result<()> {
        key.serialize(Writer(self.0))?;
        if !self.0.ends_with(b"\"") {
            return Err(Error::custom("a key is not text"));
        }
        Writer(self.0).push(b':').map(drop)
    }

    #[inline(always)]
    fn serialize_value<T: Serialize + ?Sized>(&mut self, value: &T) -> Result<()> {
        self.item(value)
    }

    #[inline]
    fn end(self) -> Result<()> {
        self.close(b'}')
    }
}

impl SerializeStruct for Writer<'_> {
    type Ok = ();
    type Error = Error;

    /// The name of a field is one of our own words, and needs no escapes.
    #[inline(always)]
    fn serialize_field<T: Serialize + ?Sized>(&mut self, key: &str, value: &T) -> Result<()> {
        for part in ["\"", key, "\":"] {
            self.0.extend_from_slice(part.as_bytes());
        }
        self.item(value)
    }

    #[inline]
    fn end(self) -> Result<()> {
        self.close(b'}')
    }
}
