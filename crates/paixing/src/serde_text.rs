//! Serialises a value as the text that it prints, and deserialises it through its parser, so that
//! stored data passes the same checks as typed text.

/// Implements `Serialize` by `Display` and `Deserialize` by `FromStr`, with the `serde` feature.
/// `serde_as_text!(deserialize Cards)` gives `Deserialize` alone, for a type with a faster way out.
/// `serde_as_text!(by_name Kind)` serialises the type's `name()`: batches serialise millions of
/// these, and going through `Display` is slower.
macro_rules! serde_as_text {
    (by_name $type:ty) => {
        #[cfg(feature = "serde")]
        impl serde::Serialize for $type {
            #[inline(always)]
            fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
                to.serialize_str(self.name())
            }
        }

        $crate::serde_text::serde_as_text!(deserialize $type);
    };
    (deserialize $type:ty) => {
        #[cfg(feature = "serde")]
        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                String::deserialize(from)?.parse().map_err(serde::de::Error::custom)
            }
        }
    };
    ($($type:ty),+) => {$(
        #[cfg(feature = "serde")]
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
                to.collect_str(self)
            }
        }

        $crate::serde_text::serde_as_text!(deserialize $type);
    )+};
}
pub(crate) use serde_as_text;
