//! Enums whose variants have names in options and in JSON.

/// Defines an enum from its variants and their names, with `ALL`, `name` and `Display`.
///
/// ```
/// paixing::named_enum! {
///     /// How a hand is won.
///     #[derive(Clone, Copy)]
///     pub enum Win {
///         /// On a discard.
///         Ron = "ron",
///         /// On one's own draw.
///         SelfDraw = "self-draw",
///     }
/// }
///
/// assert_eq!(Win::ALL.map(Win::name), ["ron", "self-draw"]);
/// assert_eq!(format!("{:>4}", Win::Ron), " ron");
/// ```
#[doc(hidden)]
#[macro_export]
macro_rules! named_enum {
    (
        $(#[$meta:meta])*
        pub enum $type:ident {
            $($(#[$variant_meta:meta])* $variant:ident = $name:literal,)+
        }
    ) => {
        $(#[$meta])*
        pub enum $type {
            $($(#[$variant_meta])* $variant,)+
        }

        impl $type {
            /// Every one, in order.
            pub const ALL: [$type; $type::NAMES.len()] = [$($type::$variant),+];

            pub(crate) const NAMES: &[&str] = &[$($name),+];

            /// Its name in options and in JSON, which is also how it prints.
            #[inline]
            pub const fn name(self) -> &'static str {
                $type::NAMES[self as usize]
            }
        }

        impl std::fmt::Display for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                f.pad(self.name())
            }
        }
    };
}
