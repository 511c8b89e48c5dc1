//! Why tiles were refused.

use super::Tile;
use crate::{Explain, Lang, lang::standard_error, text::quote, tr};

/// Tiles that cannot be read, or cannot be where they are said to be.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's comment names its fields")]
pub enum Error {
    /// `part` of `text` names no tile.
    Unknown { part: String, text: String },
    /// The text was to name a single tile.
    NotOneTile(String),
    /// The text is not a run, a triplet or a kong.
    NotAMeld(String),
    /// A physical tile's number is outside 0 to 135.
    BadId(i64),
    /// A game has neither three nor four players.
    BadPlayers(u8),
    /// More than four `copies` of `tile` in one collection, read from `text` if from any.
    TooManyCopies {
        tile: Tile,
        copies: usize,
        text: Option<String>,
    },
    /// More than four `copies` of `tile` across hand, melds, seen tiles and indicators.
    TooManyInAll { tile: Tile, copies: usize },
    /// `tile` is dora more than four `times`.
    TooManyDora { tile: Tile, times: usize },
    /// More tiles are `held` than fit beside this many `melds`.
    TooManyHeld { held: usize, melds: usize },
    /// More than four melds.
    TooManyMelds(usize),
    /// One of `2m` to `8m` in a game of three.
    NotWithThreePlayers(Tile),
}

impl Error {
    /// The same fault, met in a list of dora.
    pub(super) fn of_dora(self) -> Error {
        match self {
            Error::TooManyCopies { tile, copies, .. } => Error::TooManyDora {
                tile,
                times: copies,
            },
            other => other,
        }
    }

    /// The same fault, met in adding up a position.
    pub(super) fn in_all(self) -> Error {
        match self {
            Error::TooManyCopies { tile, copies, .. } => Error::TooManyInAll { tile, copies },
            other => other,
        }
    }
}

impl Explain for Error {
    fn explain(&self, lang: Lang) -> String {
        match self {
            Error::Unknown { part, text } => {
                let (part, text) = (quote(part), quote(text));
                tr!(
                    lang,
                    "{part} in {text} is not a tile; write tiles like 123m456p789s1234567z",
                    "{text} 中的 {part} 不是麻将牌；请写成 123m456p789s1234567z 或 123万东南西北"
                )
            }
            Error::NotOneTile(text) => tr!(
                lang,
                "{} is not a single tile",
                "{} 不是一张牌",
                quote(text)
            ),
            Error::NotAMeld(text) => tr!(
                lang,
                "{} is not a run, a triplet or a kong; write melds like \"123m 555z 1111p\"",
                "{} 不是顺子、刻子或杠；副露请写成 \"123m 555z 1111p\"",
                quote(text)
            ),
            Error::BadId(id) => tr!(
                lang,
                "{id} is not a tile id; ids run from 0 to 135",
                "{id} 不是牌的编号；编号为 0 到 135"
            ),
            Error::BadPlayers(players) => tr!(
                lang,
                "a game has 3 or 4 players, not {players}",
                "人数只能是 3 或 4，不能是 {players}"
            ),
            Error::TooManyCopies { tile, copies, text } => {
                let place = text.as_ref().map_or_else(String::new, |text| {
                    tr!(lang, " in {}", "{} 中", quote(text))
                });
                tr!(
                    lang,
                    "{copies} copies of {tile}{place}; the game has four",
                    "{place}有 {copies} 张 {tile}；每种牌只有四张"
                )
            }
            Error::TooManyInAll { tile, copies } => tr!(
                lang,
                "{copies} copies of {tile} across the hand, melds, seen tiles and indicators; the game has four, so list each tile in one place only",
                "手牌、副露、已见的牌和指示牌中共有 {copies} 张 {tile}；每种牌只有四张，同一张牌只写在一处"
            ),
            Error::TooManyDora { tile, times } => tr!(
                lang,
                "{tile} is dora {times} times; the most is four",
                "{tile} 作了 {times} 次宝牌；最多四次"
            ),
            Error::TooManyHeld { held, melds: 0 } => tr!(
                lang,
                "{held} tiles in the hand; the most is 14",
                "手牌有 {held} 张；最多 14 张"
            ),
            Error::TooManyHeld { held, melds } => {
                let most = 14usize.saturating_sub(3 * melds);
                tr!(
                    lang,
                    "{held} tiles in the hand; the melds leave room for {most}, so leave melded tiles out of it",
                    "手牌有 {held} 张；除去副露最多 {most} 张，副露的牌不要写进手牌"
                )
            }
            Error::TooManyMelds(melds) => tr!(
                lang,
                "{melds} melds; the most is four",
                "副露有 {melds} 组；最多四组"
            ),
            Error::NotWithThreePlayers(tile) => tr!(
                lang,
                "{tile} is not in a three-player game, which has no 2m to 8m",
                "三人麻将没有 {tile}（不用 2m 到 8m）"
            ),
        }
    }
}
standard_error!(Error);
