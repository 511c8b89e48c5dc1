//! What lies face up before one seat, and the text that it is written as.

use std::{fmt, str::FromStr};

use super::{SightError, error::MOST_TURNS};
use crate::{
    mahjong::{Hand, Meld, Tiles, analysis::Kinds},
    riichi::round::Discard,
    serde_text::serde_as_text,
    text::{fold, is_invisible, is_separator},
};

/// One seat's discards, melds and norths, as far as they are known.
///
/// Its text is the discards in order, in any notation of tiles, with these marks.
///
/// | Mark | Means |
/// |---|---|
/// | `5p'` | It had just been drawn (tsumogiri) |
/// | `5p^` | Another seat took it for a meld |
/// | `riichi:5p` | It declared riichi |
/// | `pon:555z`, `[123m]` | A meld, anywhere in the text |
/// | `norths:2` | The norths set aside |
/// | `passed:36m` | Other seats' tiles that it has let pass, up to the next mark or the end |
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Shown {
    /// Its discards in order.
    pub river: Vec<Discard>,
    /// Its melds.
    pub melds: Vec<Meld>,
    /// How many norths it has set aside.
    pub norths: u8,
    /// The kinds that have gone by since its riichi, or else since its last discard.
    pub passed: Kinds,
}

impl Shown {
    /// Which of its discards declared riichi, from 0.
    pub fn riichi_at(&self) -> Option<usize> {
        self.river.iter().position(|discard| discard.is_riichi)
    }

    /// Whether it has declared riichi.
    pub fn in_riichi(&self) -> bool {
        self.riichi_at().is_some()
    }

    /// The melds that have a tile of another seat's.
    pub(crate) fn open_melds(&self) -> impl Iterator<Item = Meld> + Clone {
        (self.melds.iter().copied()).filter(|meld| meld.kind().is_open())
    }

    /// The kinds in its river.
    pub(crate) fn discarded(&self) -> Kinds {
        (self.river.iter().map(|discard| discard.tile.tile())).collect()
    }

    /// The kinds on which it cannot now call ron, whatever it holds (genbutsu).
    pub fn safe_tiles(&self) -> Kinds {
        self.discarded() | self.passed
    }

    /// Whether it has more discards or melds than a round allows.
    pub(super) fn is_too_much(&self) -> bool {
        self.river.len() > MOST_TURNS.into() || self.melds.len() > 4
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mark {
    Drawn,
    Called,
    Riichi,
    Norths,
    Passed,
}

/// Every spelling, in lower case.
const MARKS: [(Mark, &[&str]); 5] = [
    (Mark::Drawn, &["'", "’", "′", "↓"]),
    (Mark::Called, &["^"]),
    (Mark::Riichi, &["riichi", "reach", "立直", "リーチ"]),
    (Mark::Norths, &["norths:", "kita:", "拔北:"]),
    (Mark::Passed, &["passed:", "通过:"]),
];

/// The text before the first mark, and that mark with the text after it.
fn split_at_mark(text: &str) -> (&str, Option<(Mark, &str)>) {
    for (at, _) in text.char_indices() {
        for (mark, spellings) in MARKS {
            for spelling in spellings {
                let word = text.get(at..at + spelling.len());
                if word.is_some_and(|word| word.eq_ignore_ascii_case(spelling)) {
                    return (&text[..at], Some((mark, &text[at + spelling.len()..])));
                }
            }
        }
    }
    (text, None)
}

impl FromStr for Shown {
    type Err = SightError;

    fn from_str(text: &str) -> Result<Shown, SightError> {
        let folded = String::from_iter(text.chars().filter(|&c| !is_invisible(c)).map(fold));
        let (mut shown, mut rest, mut opener) = (Shown::default(), folded.as_str(), None);
        loop {
            let (tiles, next) = split_at_mark(rest);
            shown.read(tiles, opener, text)?;
            if shown.is_too_much() {
                return Err(SightError::TooMuchShown);
            }
            let Some((mark, after)) = next else {
                return Ok(shown);
            };
            let is_attached = |sign: Option<char>| sign.is_some_and(|sign| !is_separator(sign));
            // A riichi with no colon belongs to the tile that it touches, before or after it.
            let mut before = folded[..folded.len() - rest.len() + tiles.len()].chars();
            let follows = is_attached(before.next_back());
            let leads = is_attached(after.chars().next());
            let last = (shown.river.last_mut()).filter(|_| opener != Some(Mark::Passed));
            (rest, opener) = (after, None);
            match (mark, last) {
                (Mark::Drawn, Some(last)) => last.is_drawn = true,
                (Mark::Called, Some(last)) => last.is_called = true,
                (Mark::Drawn | Mark::Called, None) => {
                    return Err(SightError::MarkWithoutTile(text.into()));
                }
                (Mark::Riichi, _) if after.starts_with(':') || leads && !follows => {
                    (rest, opener) = (after.strip_prefix(':').unwrap_or(after), Some(mark));
                }
                (Mark::Riichi, Some(last)) if follows && !leads || after.trim().is_empty() => {
                    last.is_riichi = true;
                }
                (Mark::Riichi, _) => return Err(SightError::WhichRiichi(text.into())),
                (Mark::Norths, _) => {
                    let after = after.trim_start();
                    let (count, others) = after.split_once(is_separator).unwrap_or((after, ""));
                    let count = count.parse().ok().filter(|&count| count <= 4);
                    shown.norths = count.ok_or_else(|| SightError::NotNorths(text.into()))?;
                    rest = others;
                }
                (Mark::Passed, _) => opener = Some(mark),
            }
        }
    }
}

impl Shown {
    /// Adds the tiles between two marks of `text`. `opener` is the mark before them, if it
    /// says what they are.
    fn read(&mut self, tiles: &str, opener: Option<Mark>, text: &str) -> Result<(), SightError> {
        let (faces, melds) = Hand::parse_in_order(tiles)?;
        self.melds.extend(melds);
        if opener == Some(Mark::Passed) {
            self.passed |= faces.iter().map(|face| face.tile()).collect();
            return Ok(());
        }
        let first = self.river.len();
        self.river.extend(faces.into_iter().map(Discard::from));
        if opener == Some(Mark::Riichi) {
            let unclear = || SightError::WhichRiichi(text.into());
            self.river.get_mut(first).ok_or_else(unclear)?.is_riichi = true;
        }
        Ok(())
    }
}

impl fmt::Display for Shown {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let when = |holds, mark| if holds { mark } else { "" };
        let mut words = Vec::from_iter(self.river.iter().map(|discard| {
            let (riichi, tile) = (when(discard.is_riichi, "riichi:"), discard.tile);
            let (drawn, called) = (when(discard.is_drawn, "'"), when(discard.is_called, "^"));
            format!("{riichi}{tile}{drawn}{called}")
        }));
        words.extend(self.melds.iter().map(|meld| meld.labelled()));
        words.extend((self.norths > 0).then(|| format!("norths:{}", self.norths)));
        let passed = Tiles::from_tiles(self.passed.iter()).unwrap_or_default();
        words.extend((!passed.is_empty()).then(|| format!("passed:{passed}")));
        f.pad(&words.join(" "))
    }
}

serde_as_text!(Shown);
