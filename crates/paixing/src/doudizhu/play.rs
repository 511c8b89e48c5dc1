//! A play, and what it beats.

use std::fmt;

use serde::{Serialize, Serializer, ser::SerializeStruct};

use super::{Cards, Kind, Rank, cards::Ranks};

/// A play less its kickers: all that decides what it beats.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Body {
    pub kind: Kind,
    pub lowest: Rank,
    pub links: u8,
}

impl Body {
    /// The shortest body of a kind, which is the only one unless the kind is a chain.
    #[inline]
    pub const fn set(kind: Kind, rank: Rank) -> Body {
        Body {
            kind,
            lowest: rank,
            links: kind.pattern().links,
        }
    }

    #[inline]
    pub const fn ranks(self) -> Ranks {
        Ranks::run(self.lowest, self.links)
    }

    #[inline]
    pub const fn cards(self) -> Cards {
        Cards(self.ranks().0 * self.kind.pattern().width as u64)
    }

    #[inline]
    pub const fn with(self, kickers: Cards) -> Play {
        Play {
            body: self,
            cards: Cards(self.cards().0 + kickers.0),
        }
    }

    #[inline]
    pub fn beats(self, table: Body) -> bool {
        if self.kind == table.kind {
            self.links == table.links && self.lowest > table.lowest
        } else {
            self.kind.is_trump() && table.kind != Kind::Rocket
        }
    }
}

/// One reading of some cards as a play: a kind, a body and its kickers.
///
/// Plays come from [`for_each_play`](super::for_each_play), [`classify`](super::classify) or
/// [`Claim::read`](super::Claim::read), so each is well formed. One prints as its cards.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Play {
    pub(crate) body: Body,
    pub(crate) cards: Cards,
}

impl Play {
    /// Its kind.
    #[inline]
    pub const fn kind(self) -> Kind {
        self.body.kind
    }

    /// All its cards.
    #[inline]
    pub const fn cards(self) -> Cards {
        self.cards
    }

    /// Its cards less the kickers.
    #[inline]
    pub const fn body(self) -> Cards {
        self.body.cards()
    }

    /// Its kickers.
    #[inline]
    pub const fn kickers(self) -> Cards {
        self.cards.less(self.body())
    }

    /// The lowest rank of its body.
    #[inline]
    pub const fn rank(self) -> Rank {
        self.body.lowest
    }

    /// Whether it may be played on `table`.
    #[inline]
    pub fn beats(self, table: Play) -> bool {
        self.body.beats(table.body)
    }
}

impl fmt::Display for Play {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.cards.fmt(f)
    }
}

impl fmt::Debug for Play {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}:{}", self.kind().name(), self.body())?;
        if self.kind().has_kickers() {
            write!(f, "+{}", self.kickers())?;
        }
        Ok(())
    }
}

impl Serialize for Play {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_struct("Play", 3)?;
        object.serialize_field("kind", &self.kind())?;
        object.serialize_field("cards", &self.cards)?;
        object.serialize_field("body", &self.body())?;
        object.end()
    }
}
