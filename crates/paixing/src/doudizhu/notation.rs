//! Cards as text: the one way that we print them, and the many ways that people write them.

use std::{fmt, str::FromStr};

use serde::{Serialize, Serializer};

use super::{Cards, Error, Rank};
use crate::text::{fold, is_invisible, is_separator, quote};

pub(super) const LETTERS: &[u8; 15] = b"3456789TJQKA2BR";

/// The [`Rank::bit`] of each byte that is a card wherever it stands, and 0 for the others.
const BITS: [u64; 256] = {
    let mut bits = [0; 256];
    let mut index = 0;
    while index < LETTERS.len() {
        bits[LETTERS[index] as usize] = Rank(index as u8).bit();
        bits[LETTERS[index].to_ascii_lowercase() as usize] = Rank(index as u8).bit();
        index += 1;
    }
    bits[b'X' as usize] = Rank::SMALL_JOKER.bit();
    bits[b'D' as usize] = Rank::BIG_JOKER.bit();
    bits
};

const TEN: Rank = Rank(7);

impl FromStr for Cards {
    type Err = Error;

    #[inline]
    fn from_str(text: &str) -> Result<Cards, Error> {
        // Most hands are one letter a card. Any other byte adds nothing and leaves the sum short.
        let sum = text.bytes().fold(0, |sum: u64, byte| {
            sum.wrapping_add(BITS[usize::from(byte)])
        });
        match Cards::from_sum(sum, text.len()) {
            Some(cards) if !is_joker_or_two_cards(text) => Ok(cards),
            _ => read_freely(text),
        }
    }
}

fn is_joker_or_two_cards(token: &str) -> bool {
    token.eq_ignore_ascii_case("BJ") || token.eq_ignore_ascii_case("RJ")
}

/// Text with what does not matter taken out: width, case and invisible marks.
pub(super) fn tidy(text: &str) -> String {
    text.chars()
        .filter(|&c| !is_invisible(c))
        .map(|c| fold(c).to_ascii_uppercase())
        .collect()
}

fn read_freely(text: &str) -> Result<Cards, Error> {
    let tidied = tidy(text);
    let tidied = tidied.trim_matches(is_separator);
    let mut reader = Reader {
        text,
        has_separators: tidied.contains(is_separator),
        counts: [0; 15],
        suit: Suit::Settled,
    };
    for token in tidied.split(is_separator).filter(|token| !token.is_empty()) {
        reader.refuse_ambiguous(token)?;
        reader.read_token(token)?;
    }
    if reader.suit == Suit::AwaitsRank {
        return Err(Error::StraySuit(quote(text)));
    }
    Cards::from_counts(reader.counts.map(|count| count.min(5) as u8))
        .map_err(|_| Error::excess(reader.counts, Some(text)))
}

/// Suits never matter, but one without a rank may stand for a card that we would miss.
#[derive(PartialEq)]
enum Suit {
    Settled,
    MayFollow,
    AwaitsRank,
}

struct Reader<'a> {
    text: &'a str,
    has_separators: bool,
    counts: [usize; 15],
    suit: Suit,
}

impl Reader<'_> {
    fn refuse_ambiguous(&self, token: &str) -> Result<(), Error> {
        let is_suited = |rank: &str| {
            matches!(
                rank.as_bytes(),
                b"10" | [b'2'..=b'9' | b'T' | b'J' | b'Q' | b'K' | b'A']
            )
        };
        let beside_d = token.strip_suffix('D').or(token.strip_prefix('D'));
        Err(match token {
            _ if is_joker_or_two_cards(token) => Error::JokerOrTwoCards(quote(token)),
            "11" | "12" | "13" | "14" | "17" => Error::CardInteger(quote(token)),
            "20" | "30" if self.has_separators => Error::CardInteger(quote(token)),
            _ if self.has_separators && beside_d.is_some_and(is_suited) => {
                Error::SuitLetter(quote(token))
            }
            _ => return Ok(()),
        })
    }

    fn read_token(&mut self, token: &str) -> Result<(), Error> {
        let whole = || quote(self.text);
        let mut chars = token.chars().peekable();
        while let Some(c) = chars.next() {
            let rank = match c {
                '1' if chars.next_if_eq(&'0').is_some() => TEN,
                '1' => return Err(Error::LoneOne(whole())),
                '0' if self.has_separators => return Err(Error::LoneZero(whole())),
                '0' => TEN,
                '小' if chars.next_if_eq(&'王').is_some() => Rank::SMALL_JOKER,
                '大' if chars.next_if_eq(&'王').is_some() => Rank::BIG_JOKER,
                '♠'..='♧' => {
                    self.suit = match self.suit {
                        Suit::Settled => Suit::AwaitsRank,
                        Suit::MayFollow => Suit::Settled,
                        Suit::AwaitsRank => return Err(Error::StraySuit(whole())),
                    };
                    continue;
                }
                'S' | 'H' | 'C' if self.has_suit_letters(token) => {
                    return Err(Error::SuitLetter(quote(token)));
                }
                _ => letter(c).ok_or_else(|| Error::UnknownCard(c, whole()))?,
            };
            self.counts[rank.index()] += 1;
            let is_settled = self.suit == Suit::AwaitsRank || rank > Rank::TWO;
            self.suit = if is_settled {
                Suit::Settled
            } else {
                Suit::MayFollow
            };
        }
        Ok(())
    }

    /// Tells `4S` from a word, such as the heading `HAND`.
    fn has_suit_letters(&self, token: &str) -> bool {
        let is_suit = |c| matches!(c, 'S' | 'H' | 'C');
        token
            .chars()
            .all(|c| is_suit(c) || c.is_ascii_digit() || letter(c).is_some())
    }
}

fn letter(c: char) -> Option<Rank> {
    let bit = *BITS.get(c as usize).filter(|&&bit| bit != 0)?;
    Some(Rank(bit.trailing_zeros() as u8 / 4))
}

impl Cards {
    /// The room that [`Cards::write_text`] needs beyond the text.
    pub(crate) const TEXT_SLACK: usize = 4;

    /// Writes their letters at the front of `out`, and returns how many. Batches print millions,
    /// and four letters copy faster than one to four.
    #[inline(always)]
    pub(crate) fn write_text(self, out: &mut [u8]) -> usize {
        self.at_least(1).fold(0, |size, rank| {
            out[size..size + Cards::TEXT_SLACK].fill(LETTERS[rank.index()]);
            size + usize::from(self.count(rank))
        })
    }

    #[inline]
    fn with_text<T>(self, take: impl FnOnce(&str) -> T) -> T {
        let mut letters = [0; 54 + Cards::TEXT_SLACK];
        let size = self.write_text(&mut letters);
        take(str::from_utf8(&letters[..size]).expect("the letters are ASCII"))
    }
}

impl fmt::Display for Cards {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.with_text(|text| f.pad(text))
    }
}

impl fmt::Debug for Cards {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Cards({self})")
    }
}

impl Serialize for Cards {
    #[inline]
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.with_text(|text| serializer.serialize_str(text))
    }
}

impl fmt::Display for Rank {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        Cards(self.bit()).fmt(f)
    }
}

impl fmt::Debug for Rank {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Rank({self})")
    }
}
