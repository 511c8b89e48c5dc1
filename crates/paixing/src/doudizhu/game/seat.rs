//! A place at the table.

use std::str::FromStr;

use derive_more::Display;

use crate::{explain, text::quote};

/// A place at the table. As text and in JSON it is its number, counting from 1 in turn order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Display)]
#[display("{}", self.number())]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(into = "usize", try_from = "usize")
)]
pub struct Seat(pub(in crate::doudizhu) u8);

impl Seat {
    /// Seat 1, which holds the first hand.
    pub const FIRST: Seat = Seat(0);
    /// Seat 2.
    pub const SECOND: Seat = Seat(1);
    /// Seat 3, which a game of two lacks.
    pub const THIRD: Seat = Seat(2);
    /// The seats of a game of three, in turn order.
    pub const ALL: [Seat; 3] = [Seat::FIRST, Seat::SECOND, Seat::THIRD];

    /// The seat that plays just after it in a game of three.
    #[inline]
    #[must_use]
    pub const fn next(self) -> Seat {
        Seat((self.0 + 1) % 3)
    }

    /// The seat that plays just before it in a game of three.
    #[inline]
    #[must_use]
    pub const fn previous(self) -> Seat {
        self.next().next()
    }

    /// Its number, counting from 1.
    pub const fn number(self) -> usize {
        self.index() + 1
    }

    /// The place of its hand in a list of hands.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// The seat with this number, counting from 1.
impl TryFrom<usize> for Seat {
    type Error = UnknownSeat;

    fn try_from(number: usize) -> Result<Seat, UnknownSeat> {
        match number {
            1..=3 => Ok(Seat(number as u8 - 1)),
            _ => Err(UnknownSeat {
                text: number.to_string(),
            }),
        }
    }
}

/// Its number, counting from 1.
impl From<Seat> for usize {
    fn from(seat: Seat) -> usize {
        seat.number()
    }
}

impl FromStr for Seat {
    type Err = UnknownSeat;

    fn from_str(text: &str) -> Result<Seat, UnknownSeat> {
        let number: usize = text
            .parse()
            .map_err(|_| UnknownSeat { text: text.into() })?;
        number.try_into()
    }
}

/// Something other than 1, 2 or 3 where a seat was expected.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct UnknownSeat {
    /// What was given.
    pub text: String,
}

explain! {
    UnknownSeat in lang;

    Self { text } => "bad-seat",
        "{text} is not a seat; the seats are 1 to 3",
        "{text} 不是座位；座位是 1 到 3",
        text = quote(text);
}
