//! What a seat does on its turn, as any framework writes it: a play, or a pass, which is no cards.

use paixing::doudizhu::{Cards, Claim, Play, Rules};
use pyo3::prelude::*;

use crate::{error::refuse, input::Item};

/// The play that `action` leaves to be beaten, if any.
#[inline]
pub fn table(action: Claim, rules: Rules) -> PyResult<Option<Play>> {
    let play = (!action.is_pass()).then(|| action.read(rules));
    play.transpose().map_err(refuse)
}

impl Item for Claim {
    const WIDTHS: &[usize] = Cards::WIDTHS;

    #[inline]
    fn from_text(text: &str) -> PyResult<Claim> {
        text.parse().map_err(refuse)
    }

    fn from_row(row: &[u8]) -> PyResult<Claim> {
        Cards::from_row(row).map(Claim::from)
    }

    #[inline]
    fn from_vector(numbers: &[u8]) -> PyResult<Claim> {
        Cards::from_vector(numbers).map(Claim::from)
    }

    fn is_single(&self) -> bool {
        self.cards().is_single()
    }

    /// A list of legal actions may be all singles, but it has none twice.
    fn may_be_batch(singles: &[Claim]) -> bool {
        (1..singles.len()).all(|at| !singles[..at].contains(&singles[at]))
    }

    fn from_none() -> PyResult<Claim> {
        Ok(Cards::EMPTY.into())
    }
}
