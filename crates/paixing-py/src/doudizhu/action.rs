//! What a seat does on its turn, as any framework writes it.

use derive_more::Display;
use paixing::doudizhu::{Cards, Claim, Play, Referee, Rules, SuitedCards};
use pyo3::prelude::*;

use crate::{error::refuse, input::Item};

/// Cards that are put forward as a play, or a pass, which is no cards.
#[derive(Clone, Copy, PartialEq, Display)]
pub struct Action(Claim);

impl Action {
    pub fn claim(self) -> Claim {
        self.0
    }

    pub fn cards(self) -> Cards {
        self.0.cards()
    }

    #[inline]
    pub fn is_pass(self) -> bool {
        self.0.is_pass()
    }

    /// Whether it is cards alone, which may stand for any of their readings.
    #[inline]
    pub fn is_bare(self) -> bool {
        self.0.is_bare()
    }

    /// The plays that it can mean, the usual one first. Only a pass has none.
    pub fn readings(self, rules: Rules) -> PyResult<Vec<Play>> {
        self.table(rules)?;
        Ok(self.0.readings(rules))
    }

    /// Has the referee look at it, if it names suits, a kind or a body.
    #[inline]
    pub fn check_details(self, hand: SuitedCards, rules: Rules) -> PyResult<()> {
        if self != Action::from_cards(self.cards()) {
            let referee = Referee::new(rules).holding(hand).map_err(refuse)?;
            referee.judge(self.0).map_err(refuse)?;
        }
        Ok(())
    }

    /// The play that it leaves to be beaten, if any.
    #[inline]
    pub fn table(self, rules: Rules) -> PyResult<Option<Play>> {
        if self.is_pass() {
            Ok(None)
        } else {
            self.0.read(rules).map(Some).map_err(refuse)
        }
    }

    fn from_cards(cards: Cards) -> Action {
        Action(cards.into())
    }
}

impl Item for Action {
    const WIDTHS: &[usize] = Cards::WIDTHS;

    #[inline]
    fn from_text(text: &str) -> PyResult<Action> {
        text.parse().map(Action).map_err(refuse)
    }

    fn from_row(row: &[u8]) -> PyResult<Action> {
        Cards::from_row(row).map(Action::from_cards)
    }

    fn from_vector(numbers: &[u8]) -> PyResult<Action> {
        Cards::from_vector(numbers).map(Action::from_cards)
    }

    fn is_single(&self) -> bool {
        self.cards().is_single()
    }

    /// A list of legal actions may be all singles, but it has none twice.
    fn may_be_batch(singles: &[Action]) -> bool {
        (1..singles.len()).all(|at| !singles[..at].contains(&singles[at]))
    }

    fn from_none() -> PyResult<Action> {
        Ok(Action::from_cards(Cards::EMPTY))
    }
}
