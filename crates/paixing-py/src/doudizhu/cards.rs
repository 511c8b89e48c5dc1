//! The forms that cards take: text, counts, and DouZero's integers and 54-wide rows.

use paixing::doudizhu::{Cards, Claim, Rank, SuitedCards};
use pyo3::prelude::*;

use crate::{
    batch::encode,
    error::{Misfit, refuse},
    input::{Given, Item},
};

pub const RANKS: usize = 15;
/// The width of DouZero's rows: a column for each card of the deck, rank by rank.
const PLANES: usize = 54;
/// DouZero's integer for each rank.
const INTEGERS: [u8; RANKS] = [3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 17, 20, 30];

impl Item for Cards {
    const WIDTHS: &[usize] = &[RANKS, PLANES];

    #[inline(always)]
    fn from_text(text: &str) -> PyResult<Cards> {
        text.parse().map_err(refuse)
    }

    #[inline(always)]
    fn from_row(row: &[u8]) -> PyResult<Cards> {
        let counts = row.try_into().or_else(|_| counts_of_planes(row))?;
        Cards::from_counts(counts).map_err(refuse)
    }

    fn from_play(text: &str) -> PyResult<Cards> {
        text.parse().map(Claim::cards).map_err(refuse)
    }

    fn is_single(&self) -> bool {
        self.len() == 1
    }

    /// Each seat of a game may be down to one card.
    fn may_be_batch(singles: &[Cards]) -> bool {
        singles.len() <= 3
    }

    /// No vector is a hand in two forms: DouZero's integers are all 3 or more, while a row ends in
    /// the jokers, of which there is at most one each.
    #[inline]
    fn from_vector(numbers: &[u8]) -> PyResult<Cards> {
        let is_row = Self::WIDTHS.contains(&numbers.len())
            && (numbers.iter().any(|&number| number < 3)
                || numbers.iter().all(|&count| count <= 4));
        if is_row {
            return Cards::from_row(numbers);
        }
        let mut counts = [0; RANKS];
        for &number in numbers {
            // Most ranks stand in their own order from 3, which spares the search.
            let rank = match number {
                3..=14 => Ok(usize::from(number - 3)),
                _ => INTEGERS.binary_search(&number),
            };
            let rank = rank.map_err(|_| refuse(Misfit::NotACard(number, numbers.len())))?;
            counts[rank] = u8::saturating_add(counts[rank], 1);
        }
        Cards::from_counts(counts).map_err(refuse)
    }
}

impl Item for SuitedCards {
    const WIDTHS: &[usize] = Cards::WIDTHS;

    fn from_text(text: &str) -> PyResult<SuitedCards> {
        text.parse().map_err(refuse)
    }

    fn from_row(row: &[u8]) -> PyResult<SuitedCards> {
        Cards::from_row(row).map(Into::into)
    }

    fn from_vector(numbers: &[u8]) -> PyResult<SuitedCards> {
        Cards::from_vector(numbers).map(Into::into)
    }

    fn is_single(&self) -> bool {
        self.cards().is_single()
    }
}

/// Any other pattern is refused, since it would be a deck laid out in some other order.
fn counts_of_planes(row: &[u8]) -> PyResult<[u8; RANKS]> {
    let (suited, jokers) = row.as_chunks();
    let mut counts = [0; RANKS];
    for (rank, &columns) in suited.iter().enumerate() {
        let columns = u32::from_le_bytes(columns);
        // The multiplication adds the four bytes up.
        let count = (columns.wrapping_mul(0x0101_0101) >> 24) as u8;
        if u32::from_le_bytes(ONES[usize::from(count.min(4))]) != columns {
            return Err(refuse(Misfit::NotPlanes(4 * rank)));
        }
        counts[rank] = count;
    }
    counts[suited.len()..].copy_from_slice(jokers);
    Ok(counts)
}

/// A rank's four columns, by its count.
const ONES: [[u8; 4]; 5] = [
    [0, 0, 0, 0],
    [1, 0, 0, 0],
    [1, 1, 0, 0],
    [1, 1, 1, 0],
    [1, 1, 1, 1],
];

fn planes(cards: Cards) -> [u8; PLANES] {
    let (counts, mut row) = (cards.counts(), [0; PLANES]);
    let (suited, jokers) = row.as_chunks_mut();
    jokers.copy_from_slice(&counts[suited.len()..]);
    for (columns, count) in suited.iter_mut().zip(counts) {
        *columns = ONES[usize::from(count)];
    }
    row
}

/// One hand, in any form, as text like "33344BR".
#[pyfunction]
pub fn card_text(hand: &Bound<PyAny>) -> PyResult<String> {
    Ok(Given::<Cards>::read_one(Some(hand))?.to_string())
}

/// One hand, in any form, as DouZero's sorted integers: 3-14, 17 for a 2, 20 and 30 for the jokers.
#[pyfunction]
pub fn douzero_cards(hand: &Bound<PyAny>) -> PyResult<Vec<u32>> {
    let cards = Given::<Cards>::read_one(Some(hand))?;
    let integer = |rank: Rank| INTEGERS[rank.index()].into();
    Ok(cards.iter().map(integer).collect())
}

/// A hand, an action or a batch as int8 counts: 15 for each, from 3 to the big joker.
#[pyfunction]
#[pyo3(signature = (hands, *, threads = None))]
pub fn card_counts<'py>(
    hands: &Bound<'py, PyAny>,
    threads: Option<isize>,
) -> PyResult<Bound<'py, PyAny>> {
    encode(hands, threads, |action: Claim| action.cards().counts())
}

/// A hand, an action or a batch in the 54-wide int8 encoding of DouZero and RLCard.
#[pyfunction]
#[pyo3(signature = (hands, *, threads = None))]
pub fn douzero_array<'py>(
    hands: &Bound<'py, PyAny>,
    threads: Option<isize>,
) -> PyResult<Bound<'py, PyAny>> {
    encode(hands, threads, |action: Claim| planes(action.cards()))
}
