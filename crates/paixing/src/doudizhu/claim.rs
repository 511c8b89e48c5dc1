//! A play as someone writes it, before the referee has seen it.

use std::{fmt, str::FromStr};

use super::{Cards, Error, Kind, Play, notation::tidy};
use crate::{Lang, text::quote};

/// Cards that are put forward as a play. `KIND:CARDS`, `BODY+KICKERS` or both pick among readings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Claim {
    pub(super) cards: Cards,
    pub(super) kind: Option<Kind>,
    /// A part of the cards.
    pub(super) body: Option<Cards>,
}

impl Claim {
    /// Parses a turn, which is `None` for a pass: no cards, `pass`, `过`, `不出` or `不要`.
    #[inline]
    pub fn parse_turn(text: &str) -> Result<Option<Claim>, Error> {
        if let Ok(cards) = text.parse::<Cards>() {
            return Ok((!cards.is_empty()).then_some(cards.into()));
        }
        match tidy(text).trim() {
            "PASS" | "过" | "過" | "不出" | "不要" => Ok(None),
            _ => text.parse().map(Some),
        }
    }

    /// All its cards.
    #[inline]
    pub fn cards(self) -> Cards {
        self.cards
    }

    /// Whether it is cards alone, which may stand for any of their readings.
    #[inline]
    pub fn is_bare(self) -> bool {
        self.kind.is_none() && self.body.is_none()
    }

    /// The claims that can mean `play`, from the shortest to the one that means nothing else.
    pub(super) fn all_of(play: Play) -> [Claim; 3] {
        let bare = Claim::from(play.cards());
        let named = Claim {
            kind: Some(play.kind()),
            ..bare
        };
        [
            bare,
            named,
            Claim {
                body: Some(play.body()),
                ..named
            },
        ]
    }

    /// Whether a reading of its cards is one that it can mean.
    #[inline]
    pub(super) fn admits(self, reading: Play) -> bool {
        self.kind.is_none_or(|kind| reading.kind() == kind)
            && self.body.is_none_or(|body| reading.body() == body)
    }
}

impl From<Cards> for Claim {
    #[inline]
    fn from(cards: Cards) -> Claim {
        Claim {
            cards,
            kind: None,
            body: None,
        }
    }
}

fn kind_named(name: &str) -> Result<Kind, Error> {
    let tidied = tidy(name);
    let is_named = |kind: &Kind| {
        [Lang::En, Lang::Zh]
            .iter()
            .any(|&lang| kind.label(lang).eq_ignore_ascii_case(tidied.trim()))
    };
    Kind::ALL
        .into_iter()
        .find(is_named)
        .ok_or_else(|| Error::UnknownKind(quote(name)))
}

impl FromStr for Claim {
    type Err = Error;

    fn from_str(text: &str) -> Result<Claim, Error> {
        let (kind, text) = match text.split_once([':', '：']) {
            Some((name, rest)) => (Some(kind_named(name)?), rest),
            None => (None, text),
        };
        // OpenSpiel writes a hyphen.
        let Some((body, kickers)) = text.split_once(['+', '＋', '-']) else {
            return Ok(Claim {
                kind,
                ..text.parse::<Cards>()?.into()
            });
        };
        let body: Cards = body.parse()?;
        Ok(Claim {
            cards: body.checked_add(kickers.parse()?)?,
            kind,
            body: Some(body),
        })
    }
}

impl fmt::Display for Claim {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Some(kind) = self.kind {
            write!(f, "{}:", kind.name())?;
        }
        match self.body {
            Some(body) => write!(f, "{body}+{}", self.cards.less(body)),
            None => write!(f, "{}", self.cards),
        }
    }
}
