//! The three winning forms.

use std::str::FromStr;

use super::Error;
use crate::{named_enum, serde_text::serde_as_text};

named_enum! {
    /// A way to win. They are in order from the smallest bonus to the largest.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
    pub enum Form {
        /// Four sets and a pair.
        Regular = "regular",
        /// Seven pairs of different kinds.
        SevenPairs = "seven-pairs",
        /// Every 1, 9 and honour, one of them twice.
        ThirteenOrphans = "thirteen-orphans",
    }
}

impl Form {
    /// What it multiplies a score by.
    pub const fn bonus(self) -> u8 {
        match self {
            Form::Regular => 1,
            Form::SevenPairs => 7,
            Form::ThirteenOrphans => 13,
        }
    }
}

impl FromStr for Form {
    type Err = Error;

    fn from_str(text: &str) -> Result<Form, Error> {
        let form = Form::ALL.into_iter().find(|form| form.name() == text);
        form.ok_or_else(|| Error::not_one_of(text, Form::NAMES))
    }
}

serde_as_text!(by_name Form);
