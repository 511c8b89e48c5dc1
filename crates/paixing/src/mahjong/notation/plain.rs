//! The fast path for the notation that programs write.

use crate::mahjong::{Face, Hand, KINDS, Meld, MeldKind, RedFives, Suit, Tile, Tiles};

/// Reads `1`-`9`, `mpsz`, spaces and commas. Anything else is `None`, faults included, and is left
/// to the full reader.
///
/// Read backwards, a suit comes before its digits, so each byte adds to one count with no branch.
#[inline]
pub(super) fn plain_mpsz(text: &str) -> Option<Tiles> {
    /// What a byte means. A letter's value is the index of its suit's first tile, and a digit's is
    /// how far past that its tile is.
    #[derive(Clone, Copy)]
    struct Byte {
        digit: bool,
        letter: bool,
        value: u8,
    }
    /// The suit of digits that have none. They are counted past the 34 kinds, as are `8z` and `9z`.
    const NO_SUIT: u8 = 36;
    /// Where letters and gaps are counted, past all of those.
    const NOT_A_TILE: usize = 48;
    const OTHER: u8 = 255;
    const BYTES: [Byte; 256] = {
        let mut bytes = [Byte {
            digit: false,
            letter: false,
            value: OTHER,
        }; 256];
        bytes[b' ' as usize].value = NO_SUIT;
        bytes[b',' as usize].value = NO_SUIT;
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
    for byte in text.bytes().rev() {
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

/// As [`plain_mpsz`], for the text of game logs, which also has `0` for a red five.
pub(super) fn plain_mpsz_with_reds(text: &str) -> Option<(Tiles, RedFives)> {
    let mut buffer = [0; 64];
    let fives = buffer.get_mut(..text.len())?;
    fives.copy_from_slice(text.as_bytes());
    let mut reds = RedFives::NONE;
    for (at, _) in text.bytes().enumerate().filter(|&(_, byte)| byte == b'0') {
        fives[at] = b'5';
        let letter = fives[at..].iter().find(|byte| !byte.is_ascii_digit())?;
        reds = reds.plus(RedFives::in_suit(face(b'0', *letter)?.tile().suit(), 1));
    }
    if reds.is_empty() {
        return None;
    }
    Some((plain_mpsz(str::from_utf8(fives).ok()?)?, reds))
}

/// The tile that a digit and a suit's letter stand for.
#[inline]
fn face(digit: u8, letter: u8) -> Option<Face> {
    let suit = Suit::ALL[b"mpsz".iter().position(|&known| known == letter)?];
    match digit {
        b'0' => Face::red(Tile::new(suit, 5)?),
        _ => Tile::new(suit, digit.wrapping_sub(b'0')).map(Face::from),
    }
}

impl Face {
    /// Reads a digit and a letter, such as `0p`. Anything else is left to the full reader.
    #[inline]
    pub(crate) fn plain(text: &str) -> Option<Face> {
        let &[digit, letter] = text.as_bytes().try_into().ok()?;
        face(digit, letter)
    }
}

/// Reads melds such as `chi:340s ankan:1111z`, with their tiles in order and one space between them.
pub(super) fn plain_melds(text: &str) -> Option<Vec<Meld>> {
    let mut melds = Vec::with_capacity(4);
    for word in text.as_bytes().split(|&byte| byte == b' ') {
        let (kind, tiles) = match word {
            [b'c', b'h', b'i', b':', tiles @ ..] => (MeldKind::Chi, tiles),
            [b'p', b'o', b'n', b':', tiles @ ..] => (MeldKind::Pon, tiles),
            [b'k', b'a', b'n', b':', tiles @ ..] => (MeldKind::OpenKan, tiles),
            [b'a', b'n', b'k', b'a', b'n', b':', tiles @ ..] => (MeldKind::ClosedKan, tiles),
            _ => return None,
        };
        let (&letter, digits) = tiles
            .split_last()
            .filter(|(_, all)| all.len() == kind.size())?;
        let first = face(digits[0], letter)?.tile();
        let step = u8::from(kind == MeldKind::Chi);
        let mut reds = 0;
        for (place, &digit) in (0..).zip(digits) {
            let is_red = digit == b'0';
            if digit.wrapping_sub(b'0') + 5 * u8::from(is_red) != first.number() + step * place {
                return None;
            }
            reds += u8::from(is_red);
        }
        melds.push(Meld::new(kind, first)?.with_red_fives(reds)?);
    }
    Hand::default().add_melds(&melds).is_ok().then_some(melds)
}
