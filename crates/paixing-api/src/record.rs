//! What the records of several questions share.

/// The record of each item.
pub(crate) fn each<T, R: From<T>>(items: impl IntoIterator<Item = T>) -> Vec<R> {
    items.into_iter().map(R::from).collect()
}

/// Defines a record, with each field's value beside its type.
///
/// `struct Name from(answer: Answer) { … }` implements `From<Answer>`, and `struct Name new(…)` has
/// only a constructor with those arguments. Any `let` statements come before the fields, whose
/// values are worked out in order.
macro_rules! record {
    ($(#[$meta:meta])* $vis:vis struct $name:ident from($source:ident: $type:ty) $body:tt) => {
        $crate::record::record! { $(#[$meta])* $vis struct $name new($source: $type) $body }

        impl From<$type> for $name {
            #[inline]
            fn from($source: $type) -> $name {
                $name::new($source)
            }
        }
    };
    ($(#[$meta:meta])* $vis:vis struct $name:ident new($($argument:ident: $given:ty),+) {
        $(let $binding:pat = $bound:expr;)*
        $($(#[$field_meta:meta])+ $field:ident: $type:ty = $value:expr,)+
    }) => {
        #[derive(Clone, Debug, serde::Serialize, schemars::JsonSchema)]
        $(#[$meta])*
        $vis struct $name {
            $($(#[$field_meta])+ $field: $type,)+
        }

        impl $name {
            /// The record of what is given.
            #[inline]
            $vis fn new($($argument: $given),+) -> $name {
                $(let $binding = $bound;)*
                $name { $($field: $value),+ }
            }
        }
    };
}
pub(crate) use record;

/// A learned or fitted figure, without the digits that mean nothing.
pub(crate) fn rounded(figure: f32) -> f64 {
    in_parts(figure, 1e4)
}

/// Points to a tenth.
pub(crate) fn points(points: f32) -> f64 {
    in_parts(points, 10.0)
}

fn in_parts(figure: f32, parts: f64) -> f64 {
    // Adding zero turns -0 into 0.
    (f64::from(figure) * parts).round() / parts + 0.0
}
