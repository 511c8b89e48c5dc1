//! Suits. No play depends on them, but where people give them they say which cards are meant.

use std::fmt;

use derive_more::Display;

use super::{Cards, Rank, rank::Ranks};

/// A suit. It prints as its sign.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Display)]
#[display("{}", ["♠", "♥", "♣", "♦"][*self as usize])]
pub enum Suit {
    /// `♠`
    Spades,
    /// `♥`
    Hearts,
    /// `♣`
    Clubs,
    /// `♦`
    Diamonds,
}

impl Suit {
    /// Every suit.
    pub const ALL: [Suit; 4] = [Suit::Spades, Suit::Hearts, Suit::Clubs, Suit::Diamonds];
}

/// One of the 52 cards that have a suit. It parses from, and prints as, text like `♠3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Display)]
#[display("{suit}{rank}")]
pub struct SuitedCard {
    rank: Rank,
    suit: Suit,
}

impl SuitedCard {
    /// The card of this rank and suit, unless the rank is a joker's.
    pub fn new(rank: Rank, suit: Suit) -> Option<SuitedCard> {
        (!rank.is_joker()).then_some(SuitedCard { rank, suit })
    }

    /// Its rank.
    pub const fn rank(self) -> Rank {
        self.rank
    }

    /// Its suit.
    pub const fn suit(self) -> Suit {
        self.suit
    }
}

/// A set of suited cards: a nibble for each rank, and in it a bit for each suit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct SuitedSet(u64);

impl SuitedSet {
    pub const EMPTY: SuitedSet = SuitedSet(0);

    pub fn of(card: SuitedCard) -> SuitedSet {
        SuitedSet(card.rank.bit() << card.suit as u8)
    }

    pub fn and(self, other: SuitedSet) -> SuitedSet {
        SuitedSet(self.0 & other.0)
    }

    pub fn or(self, other: SuitedSet) -> SuitedSet {
        SuitedSet(self.0 | other.0)
    }

    pub fn except(self, other: SuitedSet) -> SuitedSet {
        SuitedSet(self.0 & !other.0)
    }

    /// Its members without their suits.
    pub fn cards(self) -> Cards {
        Cards((0..4).map(|suit| self.0 >> suit & Ranks::ALL.0).sum())
    }
}

/// From low to high.
impl Iterator for SuitedSet {
    type Item = SuitedCard;

    #[inline]
    fn next(&mut self) -> Option<SuitedCard> {
        (self.0 != 0).then(|| {
            let bit = self.0.trailing_zeros() as u8;
            self.0 &= self.0 - 1;
            SuitedCard {
                rank: Rank(bit / 4),
                suit: Suit::ALL[usize::from(bit % 4)],
            }
        })
    }
}

/// Cards from one deck, with the suits of those that were given one.
///
/// It parses from the same text as [`Cards`], and prints with the suited cards first: `♠3♥345`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct SuitedCards {
    pub(super) cards: Cards,
    /// Those of `cards` whose suits are known.
    pub(super) suited: SuitedSet,
}

impl SuitedCards {
    /// All the cards, suits ignored.
    #[inline]
    pub const fn cards(self) -> Cards {
        self.cards
    }

    /// Those whose suits are known, from low to high.
    pub fn suited(self) -> impl Iterator<Item = SuitedCard> + Clone {
        self.suited
    }

    /// Those whose suits are not known, and the jokers.
    pub fn unsuited(self) -> Cards {
        self.cards.less(self.suited.cards())
    }
}

/// Cards of which no suit is known.
impl From<Cards> for SuitedCards {
    #[inline]
    fn from(cards: Cards) -> SuitedCards {
        SuitedCards {
            cards,
            suited: SuitedSet::EMPTY,
        }
    }
}

impl fmt::Display for SuitedCards {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.suited().try_for_each(|card| write!(f, "{card}"))?;
        write!(f, "{}", self.unsuited())
    }
}

/// What is known of the suits in a hand as it is played out. A card that is played without its
/// suit could have been any of its rank, so it rules none of them out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct HeldSuits {
    /// The cards that the hand was given with suits, less those that were played with theirs.
    suited: SuitedSet,
    /// How many cards of each rank may yet turn out to be of any suit that is not known elsewhere.
    unsuited: Cards,
}

impl HeldSuits {
    pub fn of(hand: SuitedCards) -> HeldSuits {
        HeldSuits {
            suited: hand.suited,
            unsuited: hand.unsuited(),
        }
    }

    /// A card of `wanted` that the hand cannot hold, given all the cards whose suits are `known`.
    pub fn lacks(self, wanted: SuitedSet, known: SuitedSet) -> Option<SuitedCard> {
        let mut others = wanted.except(self.suited);
        let needed = others.cards();
        let is_short = |card: &SuitedCard| needed.count(card.rank) > self.unsuited.count(card.rank);
        others.and(known).next().or_else(|| others.find(is_short))
    }

    /// Takes out a play that has the suited cards `played`, and that leaves `rest`.
    pub fn remove(&mut self, played: SuitedSet, rest: Cards) {
        let unsuited = self.unsuited.less(played.except(self.suited).cards());
        self.unsuited = unsuited.less(unsuited.missing_from(rest));
        self.suited = self.suited.except(played);
    }
}
