//! What a seat does on its turn, as any framework writes it.

use std::fmt;

use paixing::doudizhu::{Cards, Claim, Play, Rules};
use pyo3::prelude::*;

use super::cards::plain_jokers;
use crate::{
    error::{Misfit, refuse},
    input::Item,
};

/// Cards that are put forward as a play, or a pass, which is no cards.
#[derive(Clone, Copy, PartialEq)]
pub struct Action {
    claim: Claim,
    /// The cards that are not kickers, if it was written `BODY+KICKERS` or `BODY-KICKERS`.
    body: Option<Cards>,
}

impl Action {
    pub fn cards(self) -> Cards {
        self.claim.cards
    }

    #[inline]
    pub fn is_pass(self) -> bool {
        self.cards().is_empty() && self.is_bare()
    }

    /// Whether it is cards alone, which may stand for any of their readings.
    #[inline]
    pub fn is_bare(self) -> bool {
        self.claim.kind.is_none() && self.body.is_none()
    }

    /// The plays that it can mean, the usual one first. Only a pass has none.
    pub fn readings(self, rules: Rules) -> PyResult<Vec<Play>> {
        let mut readings = self.claim.readings(rules);
        readings.retain(|play| self.body.is_none_or(|body| play.body() == body));
        if readings.is_empty() && !self.is_pass() {
            self.claim.read(rules).map_err(refuse)?;
            return Err(refuse(Misfit::WrongBody(self.to_string())));
        }
        Ok(readings)
    }

    /// The play that it leaves to be beaten, if any.
    #[inline]
    pub fn table(self, rules: Rules) -> PyResult<Option<Play>> {
        match self.is_pass() {
            true => Ok(None),
            false => Ok(self.readings(rules)?.first().copied()),
        }
    }

    #[cold]
    fn from_parts(text: &str) -> PyResult<Action> {
        let text = plain_jokers(text);
        let Some((body, kickers)) = text.split_once(['+', '-']) else {
            return text.parse().map(Action::from_claim).map_err(refuse);
        };
        let body: Claim = body.parse().map_err(refuse)?;
        let cards = (body.cards.checked_add(Cards::from_text(kickers)?)).map_err(refuse)?;
        Ok(Action {
            claim: Claim { cards, ..body },
            body: Some(body.cards),
        })
    }

    fn from_claim(claim: Claim) -> Action {
        Action { claim, body: None }
    }

    fn from_cards(cards: Cards) -> Action {
        Action::from_claim(cards.into())
    }
}

impl Item for Action {
    const WIDTHS: &[usize] = Cards::WIDTHS;

    #[inline]
    fn from_text(text: &str) -> PyResult<Action> {
        match Claim::parse_turn(text) {
            Ok(Some(claim)) => Ok(Action::from_claim(claim)),
            Ok(None) => Action::from_none(),
            Err(_) => Action::from_parts(text),
        }
    }

    fn from_row(row: &[u8]) -> PyResult<Action> {
        Cards::from_row(row).map(Action::from_cards)
    }

    fn from_vector(numbers: &[u8]) -> PyResult<Action> {
        Cards::from_vector(numbers).map(Action::from_cards)
    }

    fn from_none() -> PyResult<Action> {
        Ok(Action::from_cards(Cards::EMPTY))
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.body {
            _ if self.is_pass() => f.write_str("pass"),
            None => self.claim.fmt(f),
            Some(cards) => {
                let body = Claim {
                    cards,
                    ..self.claim
                };
                write!(f, "{body}+{}", self.cards().missing_from(cards))
            }
        }
    }
}
