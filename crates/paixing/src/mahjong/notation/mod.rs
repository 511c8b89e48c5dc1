//! Reads tiles as people write them: mpsz, honour letters, Chinese, Japanese and Unicode tiles.
//!
//! `plain` is the fast path for what programs write. Any other text goes through `tokens`, `suits`,
//! `reds` and `melds`, in that order.

mod melds;
mod plain;
mod reds;
mod suits;
mod tokens;

use std::str::FromStr;

use super::{Error, Face, Hand, KINDS, Meld, MeldKind, NotationFault, RedFives, Suit, Tile, Tiles};
use melds::{Unmarked, Written};
use plain::{plain_melds, plain_mpsz, plain_mpsz_with_reds};
use tokens::{Symbol, Token, tokens};

impl FromStr for Hand {
    type Err = Error;

    #[inline]
    fn from_str(text: &str) -> Result<Hand, Error> {
        #[inline(never)]
        fn any_notation(text: &str) -> Result<Hand, Error> {
            if let Some((tiles, reds)) = plain_mpsz_with_reds(text) {
                return Ok(Hand::with_reds(tiles, reds));
            }
            let Written { concealed, melds } = read(text, Wanted::Hand)?.1;
            Hand::new(&concealed, &melds)
        }
        plain_mpsz(text).map_or_else(|| any_notation(text), |tiles| Ok(tiles.into()))
    }
}

impl Hand {
    /// The tiles of a text that are not melded, in the order written, and its melds.
    ///
    /// # Errors
    ///
    /// If the text is not tiles and melds, or has a fifth copy.
    pub fn parse_in_order(text: &str) -> Result<(Vec<Face>, Vec<Meld>), Error> {
        let Written { concealed, melds } = read(text, Wanted::Hand)?.1;
        Ok((concealed, melds))
    }
}

/// Reads red fives as fives, and refuses melds. A [`Hand`] keeps both.
impl FromStr for Tiles {
    type Err = Error;

    #[inline]
    fn from_str(text: &str) -> Result<Tiles, Error> {
        plain_mpsz(text).map_or_else(|| read_tiles(text, Wanted::Tiles), Ok)
    }
}

impl Tiles {
    /// Reads tiles that are out of play. Other players' melds may be among them, written as in a
    /// hand, and count as their tiles.
    ///
    /// # Errors
    ///
    /// If the text is not tiles and melds, or has a fifth copy.
    #[inline]
    pub fn parse_seen(text: &str) -> Result<Tiles, Error> {
        plain_mpsz(text).map_or_else(|| read_tiles(text, Wanted::Seen), Ok)
    }
}

impl Meld {
    /// Reads several melds, such as `123m [555z] ankan:1111p`. They may also be written without
    /// gaps, or with a gap after every tile.
    ///
    /// # Errors
    ///
    /// If the text is not melds, or has a fifth copy.
    pub fn parse_list(text: &str) -> Result<Vec<Meld>, Error> {
        if text.is_empty() {
            return Ok(Vec::new());
        }
        if let Some(melds) = plain_melds(text) {
            return Ok(melds);
        }
        Ok(read(text, Wanted::Melds)?.1.melds)
    }
}

impl FromStr for Meld {
    type Err = Error;

    fn from_str(text: &str) -> Result<Meld, Error> {
        only(&Meld::parse_list(text)?).ok_or_else(|| Error::NotAMeld(text.into()))
    }
}

impl FromStr for Face {
    type Err = Error;

    fn from_str(text: &str) -> Result<Face, Error> {
        if let Some(face) = Face::plain(text) {
            return Ok(face);
        }
        only(&read(text, Wanted::Tiles)?.1.concealed).ok_or_else(|| Error::NotOneTile(text.into()))
    }
}

/// Reads a red five as a five.
impl FromStr for Tile {
    type Err = Error;

    fn from_str(text: &str) -> Result<Tile, Error> {
        text.parse().map(Face::tile)
    }
}

impl FromStr for RedFives {
    type Err = Error;

    fn from_str(text: &str) -> Result<RedFives, Error> {
        let hand: Hand = text.parse()?;
        if hand.has_melds() || !hand.faces().all(Face::is_red) {
            return Err(Error::not_one_of(text, &["0m", "0p", "0s"]));
        }
        Ok(hand.reds())
    }
}

impl FromStr for Suit {
    type Err = Error;

    fn from_str(text: &str) -> Result<Suit, Error> {
        match only_symbol(text) {
            Some(Symbol::Suit(suit) | Symbol::SuitOrHonour(suit, _)) => Ok(suit),
            _ => Err(Error::not_one_of(text, &["m", "p", "s", "z"])),
        }
    }
}

impl FromStr for MeldKind {
    type Err = Error;

    fn from_str(text: &str) -> Result<MeldKind, Error> {
        match only_symbol(text) {
            Some(Symbol::Call(kind)) => Ok(kind),
            _ => Err(Error::not_one_of(text, MeldKind::NAMES)),
        }
    }
}

impl Tile {
    /// The kind of a physical tile numbered 0 to 135, four to a kind, as Tenhou's logs have them.
    ///
    /// # Errors
    ///
    /// If the number is outside that range.
    pub fn from_id(id: i64) -> Result<Tile, Error> {
        let kind = usize::try_from(id)
            .ok()
            .and_then(|id| Tile::ALL.get(id / 4));
        kind.copied().ok_or(Error::BadId(id))
    }
}

fn only<T: Copy>(list: &[T]) -> Option<T> {
    list.first().copied().filter(|_| list.len() == 1)
}

fn only_symbol(text: &str) -> Option<Symbol> {
    only(&Vec::from_iter(
        tokens(text).iter().map(|token| token.symbol),
    ))
}

/// What a text is meant to be.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Wanted {
    Tiles,
    Seen,
    Hand,
    Melds,
}

/// The tiles of a text that is not plain mpsz.
fn read_tiles(text: &str, wanted: Wanted) -> Result<Tiles, Error> {
    match plain_mpsz_with_reds(text) {
        Some((tiles, _)) => Ok(tiles),
        None => Ok(read(text, wanted)?.0),
    }
}

/// All the tiles of a text, melded or not, and how they are arranged.
fn read(text: &str, wanted: Wanted) -> Result<(Tiles, Written), Error> {
    let tokens = tokens(text);
    let starts_meld =
        |token: &&Token| matches!(token.symbol, Symbol::Hash | Symbol::Open | Symbol::Call(_));
    if let (Wanted::Tiles, Some(token)) = (wanted, tokens.iter().find(starts_meld)) {
        let fault = (NotationFault::UnwantedMeld, token.span.clone());
        return Err(Error::notation(text, fault));
    }
    read_tokens(text, &tokens, wanted).map_err(|error| {
        // Someone who meant `#` to start a comment needs to hear why the words were read at all.
        let Some(hash) = tokens.iter().position(|token| token.symbol == Symbol::Hash) else {
            return error;
        };
        let before = read_tokens(text, &tokens[..hash], wanted);
        before
            .err()
            .unwrap_or_else(|| Error::AfterHash(Box::new(error)))
    })
}

fn read_tokens(text: &str, tokens: &[Token], wanted: Wanted) -> Result<(Tiles, Written), Error> {
    let refuse = |fault| Error::notation(text, fault);
    let mut items = suits::items(text, tokens).map_err(refuse)?;
    let doubt = reds::apply_red_marks(text, &mut items).map_err(refuse)?;
    if let (Some(doubt), Wanted::Hand | Wanted::Melds) = (doubt, wanted) {
        return Err(refuse(doubt));
    }

    let mut counts = [0usize; KINDS];
    for face in items.iter().filter_map(suits::Item::face) {
        counts[face.tile().index()] += 1;
    }
    if let Some(tile) = Tile::ALL.into_iter().find(|tile| counts[tile.index()] > 4) {
        return Err(Error::TooManyCopies {
            tile,
            copies: counts[tile.index()],
            text: Some(text.into()),
        });
    }
    let unmarked = match wanted {
        Wanted::Melds => Unmarked::Melded,
        _ => Unmarked::Concealed,
    };
    let all = Tiles(counts.map(|count| count as u8));
    Ok((all, melds::arrange(text, &items, unmarked)?))
}
