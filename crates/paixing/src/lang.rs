//! The two languages of every message.

use std::fmt::Debug;

/// A language for people to read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "lowercase")
)]
pub enum Lang {
    /// English
    #[default]
    En,
    /// Simplified Chinese (简体中文)
    Zh,
}

impl Lang {
    /// The one of two alternatives that is in this language.
    pub fn pick<T>(self, en: T, zh: T) -> T {
        match self {
            Lang::En => en,
            Lang::Zh => zh,
        }
    }
}

/// Something that can be said in either language. Every error is; its `Display` is the English.
pub trait Explain: Debug + Send + Sync {
    /// The offending text, the cause, and the fix where there is one.
    fn explain(&self, lang: Lang) -> String;

    /// A name for this kind of fault, such as `too-many-copies`, that later releases keep.
    fn code(&self) -> &'static str;
}

/// Formats the English or the Chinese: `tr!(lang, "{n} cards", "{n} 张")`.
#[doc(hidden)]
#[macro_export]
macro_rules! tr {
    ($lang:expr, $en:literal, $zh:literal $(, $($arguments:tt)*)?) => {
        match $lang {
            $crate::Lang::En => format!($en $(, $($arguments)*)?),
            $crate::Lang::Zh => format!($zh $(, $($arguments)*)?),
        }
    };
}

/// Makes a type that implements [`Explain`] a standard error.
#[doc(hidden)]
#[macro_export]
macro_rules! standard_error {
    ($error:ty) => {
        impl std::fmt::Display for $error {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.write_str(&$crate::Explain::explain(self, $crate::Lang::En))
            }
        }

        impl std::error::Error for $error {}
    };
}

/// Implements [`Explain`] and the standard error traits from a table, which is read like a `match`.
///
/// A row has a pattern, the code, the English and the Chinese, and then any values that those
/// name, which are bound in order. One expression for the message may replace the two texts.
///
/// ```
/// use paixing::{Explain, Lang, explain, mahjong};
///
/// #[derive(Debug)]
/// enum WallError {
///     Short { tiles: usize },
///     Tiles(mahjong::Error),
/// }
///
/// explain! {
///     WallError in lang;
///
///     Self::Short { tiles } => "short-wall",
///         "the wall lacks {missing} tiles",
///         "牌山少了 {missing} 张",
///         missing = 136 - tiles;
///     Self::Tiles(cause) => cause.code(), cause.explain(lang);
/// }
///
/// let error = WallError::Short { tiles: 130 };
/// assert_eq!(error.code(), "short-wall");
/// assert_eq!(error.to_string(), "the wall lacks 6 tiles");
/// assert_eq!(error.explain(Lang::Zh), "牌山少了 6 张");
/// ```
#[doc(hidden)]
#[macro_export]
macro_rules! explain {
    (@message $lang:ident, $message:expr) => { $message };
    (@message $lang:ident, $en:literal, $zh:literal) => { $crate::tr!($lang, $en, $zh) };
    ($error:ident in $lang:ident; $(
        $case:pat $(if $guard:expr)? => $code:expr,
        $message:expr $(, $zh:literal $(, $name:ident = $value:expr)*)?;
    )+) => {
        impl $crate::Explain for $error {
            fn explain(&self, $lang: $crate::Lang) -> String {
                match self {
                    $($case $(if $guard)? => {
                        $($(let $name = $value;)*)?
                        $crate::explain!(@message $lang, $message $(, $zh)?)
                    })+
                }
            }

            #[allow(unused_variables, reason = "the patterns bind what the messages need")]
            fn code(&self) -> &'static str {
                match self {
                    $($case $(if $guard)? => $code,)+
                }
            }
        }
        $crate::standard_error!($error);
    };
}
