//! Reads tiles as people write them: mpsz, honour letters, Chinese and the Unicode tiles.

use std::str::FromStr;

use super::{Error, KINDS, Meld, Suit, Tile, Tiles};
use crate::text::{fold, is_invisible, is_separator};

impl FromStr for Tiles {
    type Err = Error;

    #[inline]
    fn from_str(text: &str) -> Result<Tiles, Error> {
        plain_mpsz(text.as_bytes()).map_or_else(|| any_notation(text), Ok)
    }
}

impl FromStr for Tile {
    type Err = Error;

    fn from_str(text: &str) -> Result<Tile, Error> {
        match read(text)?[..] {
            [tile] => Ok(tile),
            _ => Err(Error::NotOneTile(text.into())),
        }
    }
}

impl FromStr for Meld {
    type Err = Error;

    fn from_str(text: &str) -> Result<Meld, Error> {
        Meld::from_tiles(&text.parse()?).ok_or_else(|| Error::NotAMeld(text.into()))
    }
}

impl Meld {
    /// Reads several melds, such as `123m 555z 1111p`. They may also be written without gaps, or
    /// with a gap after every tile.
    pub fn parse_list(text: &str) -> Result<Vec<Meld>, Error> {
        // This names a fifth copy, and leaves at most 136 tiles to cut.
        text.parse::<Tiles>()?;
        let mut words = Vec::new();
        for word in text.split(|c| is_separator(fold(c))) {
            words.extend(Some((word, read(word)?)).filter(|(_, tiles)| !tiles.is_empty()));
        }
        let mut melds = Vec::new();
        for piece in words.chunk_by(|(_, a), (_, b)| a.len() == 1 && b.len() == 1) {
            let (words, tiles): (Vec<&str>, Vec<Vec<Tile>>) = piece.iter().cloned().unzip();
            melds.extend(cut(&tiles.concat()).ok_or_else(|| Error::NotAMeld(words.join(" ")))?);
        }
        Ok(melds)
    }
}

/// Cuts tiles into melds without reordering them.
fn cut(tiles: &[Tile]) -> Option<Vec<Meld>> {
    if tiles.is_empty() {
        return Some(Vec::new());
    }
    [3, 4].into_iter().find_map(|size| {
        let (first, rest) = tiles.split_at_checked(size)?;
        let meld = Meld::from_tiles(&Tiles::from_tiles(first.iter().copied()).ok()?)?;
        Some([vec![meld], cut(rest)?].concat())
    })
}

/// The notation that programs write: `1`-`9`, `mpsz` and spaces. `None` leaves everything else,
/// faults included, to [`any_notation`].
///
/// Read backwards, a suit comes before its digits, so each byte is one count and no branch.
#[inline]
fn plain_mpsz(text: &[u8]) -> Option<Tiles> {
    /// Where a byte is counted: a digit at its value past the last suit's start.
    #[derive(Clone, Copy)]
    struct Byte {
        digit: bool,
        letter: bool,
        value: u8,
    }
    /// Counts from the 34th up to `NOT_A_TILE` are faults: `8z`, `9z`, and digits with no suit.
    const NO_SUIT: u8 = 36;
    const NOT_A_TILE: usize = 48;
    const OTHER: u8 = 255;
    const BYTES: [Byte; 256] = {
        let mut bytes = [Byte {
            digit: false,
            letter: false,
            value: OTHER,
        }; 256];
        bytes[b' ' as usize].value = NO_SUIT;
        let mut at = 0;
        while at < 9 {
            bytes[b'1' as usize + at] = Byte {
                digit: true,
                letter: false,
                value: at as u8,
            };
            if at < 4 {
                bytes[Suit::ALL[at].letter() as usize] = Byte {
                    digit: false,
                    letter: true,
                    value: 9 * at as u8,
                };
            }
            at += 1;
        }
        bytes
    };

    // No count can wrap in so short a text.
    if text.len() > 255 {
        return None;
    }
    let mut counts = [0u8; 64];
    let (mut suit, mut wants_digit, mut fault) = (NO_SUIT, false, false);
    for &byte in text.iter().rev() {
        let Byte {
            digit,
            letter,
            value,
        } = BYTES[usize::from(byte)];
        fault |= (value == OTHER) | (wants_digit & !digit);
        wants_digit = letter;
        let slot =
            std::hint::select_unpredictable(digit, suit.wrapping_add(value), NOT_A_TILE as u8);
        suit = std::hint::select_unpredictable(digit, suit, value);
        counts[usize::from(slot) % 64] += 1;
    }
    if fault || wants_digit || counts[KINDS..NOT_A_TILE] != [0; NOT_A_TILE - KINDS] {
        return None;
    }
    Tiles::from_counts(*counts.first_chunk()?).ok()
}

fn any_notation(text: &str) -> Result<Tiles, Error> {
    let mut counts = [0usize; KINDS];
    for tile in read(text)? {
        counts[tile.index()] += 1;
    }
    match Tile::ALL.into_iter().find(|tile| counts[tile.index()] > 4) {
        Some(tile) => Err(Error::TooManyCopies {
            tile,
            copies: counts[tile.index()],
            text: Some(text.into()),
        }),
        None => Ok(Tiles(counts.map(|count| count as u8))),
    }
}

/// The tiles in the order written.
fn read(text: &str) -> Result<Vec<Tile>, Error> {
    let mut chars = text
        .chars()
        .filter(|&c| !is_invisible(c))
        .map(fold)
        .peekable();
    let mut tiles = Vec::new();
    let unknown = |part: String| Error::Unknown {
        part,
        text: text.into(),
    };
    let mut digits = String::new();
    while let Some(c) = chars.next() {
        if number(c).is_some() {
            digits.clear();
            digits.push(c);
            digits.extend(std::iter::from_fn(|| {
                chars.next_if(|&c| number(c).is_some())
            }));
            let next = chars.next();
            let Some((letter, suit)) = next.and_then(|c| Some((c, suit(c)?))) else {
                return Err(Error::NoSuit {
                    digits,
                    text: text.into(),
                });
            };
            for digit in digits.chars() {
                // A red five is written 0.
                let number = number(digit).map(|n| {
                    if n == 0 && suit != Suit::Honours {
                        5
                    } else {
                        n
                    }
                });
                let tile = number.and_then(|number| Tile::new(suit, number));
                tiles.push(tile.ok_or_else(|| Error::NoSuchHonour {
                    part: format!("{digit}{letter}"),
                    text: text.into(),
                })?);
            }
            if digits.ends_with('5') && suit != Suit::Honours {
                chars.next_if(|c| c.eq_ignore_ascii_case(&'r'));
            }
        } else if let Some(tile) = single(c) {
            tiles.push(tile);
            // The second half of a full name: 东风, 白板, 发财.
            chars.next_if(|&next| {
                matches!(
                    (c, next),
                    ('东' | '東' | '南' | '西' | '北', '风' | '風')
                        | ('白', '板')
                        | ('发' | '發', '财' | '財')
                )
            });
        } else if !(is_separator(c) || matches!(c, '红' | '紅') && chars.peek() == Some(&'中')) {
            return Err(unknown(c.into()));
        }
    }
    Ok(tiles)
}

fn number(c: char) -> Option<u8> {
    let place = |numerals: &str| numerals.chars().position(|numeral| numeral == c);
    match c {
        '0'..='9' => Some(c as u8 - b'0'),
        _ if c.is_ascii() => None,
        _ => (place("一二三四五六七八九")
            .or_else(|| place("壹贰叁肆伍陆柒捌玖"))
            .or_else(|| place("壹貳參肆伍陸柒捌玖")))
        .map(|at| at as u8 + 1),
    }
}

/// What a character means straight after digits.
fn suit(c: char) -> Option<Suit> {
    match c.to_ascii_lowercase() {
        'm' | '万' | '萬' => Some(Suit::Characters),
        'p' | '筒' | '饼' | '餅' => Some(Suit::Dots),
        's' | '条' | '條' | '索' => Some(Suit::Bamboo),
        'z' => Some(Suit::Honours),
        _ => None,
    }
}

/// The tile that a character names by itself.
fn single(c: char) -> Option<Tile> {
    let from = |one: char| (c as u32 - one as u32 + 1) as u8;
    let (suit, number) = match c.to_ascii_uppercase() {
        'E' | '东' | '東' | '🀀' => (Suit::Honours, 1),
        'S' | '南' | '🀁' => (Suit::Honours, 2),
        'W' | '西' | '🀂' => (Suit::Honours, 3),
        'N' | '北' | '🀃' => (Suit::Honours, 4),
        'B' | 'P' | '白' | '🀆' => (Suit::Honours, 5),
        'F' | '发' | '發' | '発' | '🀅' => (Suit::Honours, 6),
        'Z' | 'C' | '中' | '🀄' => (Suit::Honours, 7),
        '🀇'..='🀏' => (Suit::Characters, from('🀇')),
        '🀐'..='🀘' => (Suit::Bamboo, from('🀐')),
        '🀙'..='🀡' => (Suit::Dots, from('🀙')),
        _ => return None,
    };
    Tile::new(suit, number)
}
