//! A Dou Dizhu hand with its suits, in the order of a file.

use arrayvec::ArrayVec;

use super::word::{Word, write_words};
use crate::{
    contest::doudizhu::rank,
    doudizhu::{Cards, Rank},
};

/// One of the 54 cards: four times its rank's index, and its suit from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::contest) struct Card(u8);

/// The line of each card.
static LINES: [Word; 54] = {
    let mut lines = [Word::new(b""); 54];
    let mut at = 0;
    while at < 14 * 4 {
        let (number, suit) = (at / 4, at % 4 + 1);
        if let Some(card) = Card::new(number, suit) {
            let line = [b'1', b'0' + number % 10, b' ', b'0' + suit, b'\n'];
            lines[card.index()] = Word::new(line.split_at((number < 10) as usize).1);
        }
        at += 1;
    }
    lines
};

/// Enough of a line to tell the cards apart, and the size that the line has if it is a card's.
#[inline]
const fn key(bytes: [u8; 8]) -> (usize, usize) {
    // Digits have this bit and a space does not, so the rank's width takes no branch to find.
    let is_wide = (bytes[1] >> 4 & 1) as usize;
    let last_digits = (u64::from_le_bytes(bytes) >> (8 * is_wide)) as usize;
    (
        is_wide << 7 | last_digits >> 12 & 0x70 | last_digits & 15,
        4 + is_wide,
    )
}

impl Card {
    pub const DECK: [Card; 54] = {
        let mut deck = [Card(0); 54];
        let mut index = 0;
        while index < 54 {
            deck[index] = Card(index as u8);
            index += 1;
        }
        deck
    };

    /// The card that a file writes as a number from 0 to 13 and a suit from 1, if there is one.
    const fn new(number: u8, suit: u8) -> Option<Card> {
        let suits = if number == 0 { 2 } else { 4 };
        if suit > suits {
            return None;
        }
        Some(Card(4 * rank(number).0 + suit - 1))
    }

    /// The card of this rank in a suit from 0 to 3, which a joker ignores.
    pub fn of(rank: Rank, suit: u8) -> Card {
        match rank {
            Rank::SMALL_JOKER => Card(52),
            Rank::BIG_JOKER => Card(53),
            _ => Card(4 * rank.0 + suit),
        }
    }

    /// The card whose exact line begins `text`, and the size of that line.
    #[inline]
    pub fn read(text: &[u8]) -> Option<(Card, usize)> {
        static GUESSES: [Card; 256] = {
            let mut guesses = [Card(0); 256];
            let mut at = 0;
            while at < LINES.len() {
                guesses[key(LINES[at].bytes).0] = Card::DECK[at];
                at += 1;
            }
            guesses
        };
        let bytes = Word::peek(text);
        let (key, size) = key(bytes);
        let card = GUESSES[key];
        LINES[card.index()].begins(bytes).then_some((card, size))
    }

    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    #[inline]
    pub fn rank(self) -> Rank {
        Rank(self.0 / 4 + u8::from(self.0 == 53))
    }

    /// The card of this suit in another rank.
    pub fn with_rank(self, rank: Rank) -> Card {
        Card::of(rank, self.0 % 4)
    }

    /// Its two numbers, such as `13 4`.
    pub fn name(self) -> &'static str {
        LINES[self.index()].spelling().trim_end()
    }
}

/// Distinct cards.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::contest) struct Deal(pub ArrayVec<Card, 54>);

impl Deal {
    /// These cards from low to high. Each rank takes suits in turn, from its `first_suit`.
    pub fn in_order(cards: Cards, mut first_suit: impl FnMut() -> u8) -> Deal {
        let mut deal = ArrayVec::new();
        for rank in cards.at_least(1) {
            let first = first_suit();
            deal.extend((0..cards.count(rank)).map(|copy| Card::of(rank, (first + copy) % 4)));
        }
        Deal(deal)
    }

    pub fn cards(&self) -> Cards {
        Cards(self.0.iter().map(|card| card.rank().bit()).sum())
    }

    pub fn write(&self, out: &mut Vec<u8>) {
        write_words(self.0.iter().map(|card| LINES[card.index()]), out);
    }
}
