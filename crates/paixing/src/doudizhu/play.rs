//! A play, what it beats, and a move: a play or a pass.

use std::fmt;

use derive_more::{Debug, From};

use super::{Cards, Kind, Rank, rank::Ranks};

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
            self.kind.is_bomb_or_rocket() && table.kind != Kind::Rocket
        }
    }
}

/// One reading of some cards as a play: a kind, a body and its kickers.
///
/// Plays come from [`for_each_play`](super::for_each_play), [`classify`](super::classify) or
/// [`Claim::read`](super::Claim::read), so each is well formed.
///
/// With `{}` it prints as its cards. With `{:#}` it prints as `KIND:BODY+KICKERS`, which parses
/// back to this very reading. Parsing takes whatever is a play under some rules.
///
/// ```
/// use paixing::doudizhu::Play;
///
/// let play: Play = "444555666+333".parse()?;
/// assert_eq!(format!("{play}"), "333444555666");
/// assert_eq!(format!("{play:#}"), "plane-singles:444555666+333");
/// # Ok::<(), paixing::doudizhu::Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[debug("{self:#}")]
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
        if !f.alternate() {
            self.cards.fmt(f)
        } else if self.kind().has_kickers() {
            write!(f, "{}:{}+{}", self.kind(), self.body(), self.kickers())
        } else {
            write!(f, "{}:{}", self.kind(), self.cards)
        }
    }
}

/// What a seat does on its turn.
///
/// It parses from the text of a [`Claim`](super::Claim), and prints as the shortest text that
/// parses back to it, which is nearly always `pass` or its cards. With `{:#}` a play prints in
/// full.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, From)]
pub enum Move {
    /// No cards.
    Pass,
    /// A lead or a reply.
    #[from]
    Play(Play),
}

impl Move {
    /// The play, unless it is a pass.
    #[inline]
    pub const fn play(self) -> Option<Play> {
        match self {
            Move::Pass => None,
            Move::Play(play) => Some(play),
        }
    }

    /// The cards that it takes from the hand.
    #[inline]
    pub const fn cards(self) -> Cards {
        match self {
            Move::Pass => Cards::EMPTY,
            Move::Play(play) => play.cards,
        }
    }
}
