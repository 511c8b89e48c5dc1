//! Why tiles were refused.

use super::{Best, Tile, Tiles};
use crate::{Explain, Lang, lang::standard_error, text::quote, tr};

/// Tiles that cannot be read, or cannot be where they are said to be.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's comment names its fields")]
pub enum Error {
    /// `part` of `text` names no tile.
    Unknown { part: String, text: String },
    /// `digits` in `text` are not followed at once by a suit.
    NoSuit { digits: String, text: String },
    /// `part` of `text` is `0z`, `8z` or `9z`.
    NoSuchHonour { part: String, text: String },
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
    /// `tiles` do not win beside this many `melds`.
    NotWinning { tiles: Box<Tiles>, melds: usize },
    /// A number of hands that cannot be asked for.
    BadTop(usize),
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
            Error::NoSuit { digits, text } => {
                let (digits, text) = (quote(digits), quote(text));
                tr!(
                    lang,
                    "{digits} in {text} has no suit; put m, p, s or z straight after the digits",
                    "{text} 中的 {digits} 没有花色；请紧接数字写上 m、p、s、z 或万、筒、条"
                )
            }
            Error::NoSuchHonour { part, text } => {
                let (part, text) = (quote(part), quote(text));
                tr!(
                    lang,
                    "{part} in {text} is not a tile; the honours are 1z to 7z",
                    "{text} 中的 {part} 不是麻将牌；字牌是 1z 到 7z"
                )
            }
            Error::NotWinning { tiles, melds } => {
                let (hand, size, least) = (
                    quote(&tiles.to_string()),
                    tiles.len(),
                    14usize.saturating_sub(3 * melds),
                );
                let fours = tiles.kinds().filter(|&(_, copies)| copies == 4).count();
                match ((least..=least + fours).contains(&size), melds) {
                    (true, 0) => tr!(
                        lang,
                        "{hand} is not a winning hand: not four sets and a pair, seven different pairs or thirteen orphans",
                        "{hand} 不能和牌：既不是四组面子加一对雀头，也不是七对子或国士无双"
                    ),
                    (true, _) => tr!(
                        lang,
                        "{hand} is not a winning hand: with the melds it does not make four sets and a pair",
                        "{hand} 不能和牌：加上副露也凑不成四组面子加一对雀头"
                    ),
                    (false, 0) => tr!(
                        lang,
                        "a winning hand has 14 tiles and one more for each kong, but {hand} has {size}",
                        "和牌应有 14 张，每个杠再多一张，而 {hand} 有 {size} 张"
                    ),
                    (false, _) => tr!(
                        lang,
                        "beside these melds a winning hand has {least} tiles and one more for each kong, but {hand} has {size}",
                        "除去副露，和牌应有 {least} 张，每个杠再多一张，而 {hand} 有 {size} 张"
                    ),
                }
            }
            Error::BadTop(top) => tr!(
                lang,
                "top is {top}; it must be from 1 to {}",
                "top 为 {top}；应在 1 到 {} 之间",
                Best::MOST_HANDS
            ),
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
