//! Why tiles were refused.

use std::ops::Range;

use super::{NotationFault, Tile};
use crate::{explain, text::quote, tr};

/// Tiles that cannot be read, or cannot be where they are said to be.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's comment names its fields")]
pub enum Error {
    /// `part` of `text` cannot be read, because of this `fault`.
    Notation {
        fault: NotationFault,
        part: String,
        text: String,
    },
    /// The hand before a `#` can be read, but what follows it is not melds that fit.
    AfterHash(Box<Error>),
    /// `text` is none of the `known` names of a suit, a form or the like.
    NotOneOf {
        text: String,
        known: &'static [&'static str],
    },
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
    /// A `hand`, in mpsz, is of a size to win beside this many `melds`, but does not.
    NotWinning { hand: String, melds: usize },
    /// A `hand`, in mpsz, has `size` tiles, and no hand of that size wins beside this many `melds`.
    NotWinningSize {
        hand: String,
        size: usize,
        melds: usize,
    },
}

impl Error {
    /// A fault in some bytes of `text`.
    pub(super) fn notation(text: &str, (fault, span): (NotationFault, Range<usize>)) -> Error {
        let (part, text) = (text[span].into(), text.into());
        Error::Notation { fault, part, text }
    }

    pub(super) fn not_one_of(text: &str, known: &'static [&'static str]) -> Error {
        let text = text.into();
        Error::NotOneOf { text, known }
    }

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

explain! {
    Error in lang;

    Self::Notation { fault, part, text } => fault.code(),
        "{part} in {text} {fault}",
        "{text} 中的 {part} {fault}",
        part = quote(part),
        text = quote(text),
        fault = fault.explain(lang);
    Self::AfterHash(error) => error.code(),
        "what follows # is read as melds, but {error}",
        "# 之后的内容按副露读取，但{error}",
        error = error.explain(lang);
    Self::NotOneOf { text, known } => "unknown-name",
        "{text} is not one of {known}",
        "{text} 不是 {known} 之一",
        text = quote(text),
        known = known.join(lang.pick(", ", "、"));
    Self::NotWinning { hand, melds: 0 } => "not-winning",
        "{hand:?} is not a winning hand: not four sets and a pair, seven different pairs or thirteen orphans",
        "{hand:?} 不能和牌：既不是四组面子加一对雀头，也不是七对子或国士无双";
    Self::NotWinning { hand, .. } => "not-winning",
        "{hand:?} is not a winning hand: with the melds it does not make four sets and a pair",
        "{hand:?} 不能和牌：加上副露也凑不成四组面子加一对雀头";
    Self::NotWinningSize { hand, size, melds: 0 } => "not-winning",
        "a winning hand has 14 tiles and one more for each kong, but {hand} has {size}",
        "和牌应有 14 张，每个杠再多一张，而 {hand} 有 {size} 张",
        hand = quote(hand);
    Self::NotWinningSize { hand, size, melds } => "not-winning",
        "beside these melds a winning hand has {least} tiles and one more for each kong, but {hand} has {size}",
        "除去副露，和牌应有 {least} 张，每个杠再多一张，而 {hand} 有 {size} 张",
        hand = quote(hand),
        least = 14usize.saturating_sub(3 * melds);
    Self::NotOneTile(text) => "not-one-tile",
        "{text} is not a single tile",
        "{text} 不是一张牌",
        text = quote(text);
    Self::NotAMeld(text) => "not-a-meld",
        "{text} is not a run, a triplet or a kong; write melds like \"123m 555z 1111p\"",
        "{text} 不是顺子、刻子或杠；副露请写成 \"123m 555z 1111p\"",
        text = quote(text);
    Self::BadId(id) => "bad-tile-id",
        "{id} is not a tile id; ids run from 0 to 135",
        "{id} 不是牌的编号；编号为 0 到 135";
    Self::BadPlayers(players) => "bad-players",
        "a game has 3 or 4 players, not {players}",
        "人数只能是 3 或 4，不能是 {players}";
    Self::TooManyCopies { tile, copies, text } => "too-many-copies",
        "{copies} copies of {tile}{place}; the game has four",
        "{place}有 {copies} 张 {tile}；每种牌只有四张",
        place = text.as_ref().map_or_else(String::new, |text| {
            tr!(lang, " in {}", "{} 中", quote(text))
        });
    Self::TooManyInAll { tile, copies } => "too-many-copies",
        "{copies} copies of {tile} across the hand, melds, seen tiles and indicators; the game has four, so list each tile in one place only",
        "手牌、副露、已见的牌和指示牌中共有 {copies} 张 {tile}；每种牌只有四张，同一张牌只写在一处";
    Self::TooManyDora { tile, times } => "too-many-dora",
        "{tile} is dora {times} times; the most is four",
        "{tile} 作了 {times} 次宝牌；最多四次";
    Self::TooManyHeld { held, melds: 0 } => "too-many-tiles",
        "{held} tiles in the hand; the most is 14",
        "手牌有 {held} 张；最多 14 张";
    Self::TooManyHeld { held, melds } => "too-many-tiles",
        "{held} tiles in the hand; the melds leave room for {most}, so leave melded tiles out of it",
        "手牌有 {held} 张；除去副露最多 {most} 张，副露的牌不要写进手牌",
        most = 14usize.saturating_sub(3 * melds);
    Self::TooManyMelds(melds) => "too-many-melds",
        "{melds} melds; the most is four",
        "副露有 {melds} 组；最多四组";
    Self::NotWithThreePlayers(tile) => "not-with-three-players",
        "{tile} is not in a three-player game, which has no 2m to 8m",
        "三人麻将没有 {tile}（不用 2m 到 8m）";
}
