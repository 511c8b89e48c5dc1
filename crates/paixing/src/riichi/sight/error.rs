//! Why a table cannot look as it is described.

use super::Side;
use crate::{
    Explain, Lang,
    lang::standard_error,
    mahjong::{self, Face, Tile},
    riichi::{Error, Impossible},
    text::quote,
    tr,
};

/// The part of a scene that is at fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Part {
    /// One's wind.
    Seat,
    /// One's own melds, river or norths.
    Own,
    /// What this opponent shows.
    Opponent(Side),
}

/// A table that cannot be read, or that no round can come to.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's comment names its fields")]
pub enum SightError {
    /// Some tiles cannot be read, or are not of this game.
    Tiles(Error),
    /// This text has a `'` or a `^` that follows no discard.
    MarkWithoutTile(String),
    /// This text does not say which discard declared its riichi.
    WhichRiichi(String),
    /// This text has no count from 0 to 4 after `norths:`.
    NotNorths(String),
    /// A seat has more discards or melds than a round allows.
    TooMuchShown,
    /// The hand has `size` concealed tiles beside this many `melds`, and is neither 13 nor 14.
    HandSize { size: usize, melds: usize },
    /// A tile is on offer to a hand that has still to discard.
    OfferToFullHand,
    /// The tile just drawn is not in the hand.
    DrawnNotHeld(Face),
    /// No tile of the hand may be discarded.
    AllBarred,
    /// One's own melds are written among one's discards.
    MeldInOwnRiver,
    /// A game of three has something for the seat across.
    NobodyAcross,
    /// A river has two riichi.
    SecondRiichi(Part),
    /// The rules forbid what a part has.
    Impossible(Part, Impossible),
    /// More than four `copies` of `tile` are in sight.
    TooManyCopies { tile: Tile, copies: usize },
    /// No round has this turn.
    Turn(u8),
    /// The `wall` is longer than the `most` that a deal leaves.
    Wall { wall: u8, most: u8 },
}

impl SightError {
    /// More turns than a seat can have, even if every call brings its turn round early.
    pub const MOST_TURNS: u8 = 36;
}

impl From<mahjong::Error> for SightError {
    fn from(error: mahjong::Error) -> SightError {
        SightError::Tiles(error.into())
    }
}

impl Explain for SightError {
    fn explain(&self, lang: Lang) -> String {
        let most_turns = SightError::MOST_TURNS;
        match self {
            SightError::Tiles(error) => error.explain(lang),
            SightError::Impossible(_, cause) => cause.explain(lang),
            SightError::MarkWithoutTile(text) => tr!(
                lang,
                "{} has a ' or a ^ that follows no discard; write 5p' for a tile just drawn, and 5p^ for one that was called",
                "{} 里的 ' 或 ^ 前面没有舍牌；摸切请写成 5p'，被鸣走的牌请写成 5p^",
                quote(text)
            ),
            SightError::WhichRiichi(text) => tr!(
                lang,
                "{} does not say which discard declared riichi; write that one as riichi:5p",
                "{} 没有说明立直宣言牌是哪一张；请把那张写成 riichi:5p 或 立直:5p",
                quote(text)
            ),
            SightError::NotNorths(text) => tr!(
                lang,
                "{} needs a count from 0 to 4 for its norths, as in norths:2",
                "{} 的拔北数应为 0 到 4，如 norths:2",
                quote(text)
            ),
            SightError::TooMuchShown => tr!(
                lang,
                "a seat has at most {most_turns} discards and four melds",
                "每家最多 {most_turns} 张舍牌、四组副露"
            ),
            SightError::HandSize { size, melds } => {
                let full = 14 - 3 * melds;
                let short = full - 1;
                tr!(
                    lang,
                    "the hand has {size} concealed tiles, but needs {full} to discard from, or {short} between turns; a kan goes among the melds, as ankan:1111m or kan:1111m",
                    "手牌有 {size} 张（不含副露），打牌前应有 {full} 张，打牌后应有 {short} 张；杠请写在副露里，如 ankan:1111m 或 kan:1111m"
                )
            }
            SightError::OfferToFullHand => tr!(
                lang,
                "a hand that may call has 13 tiles with its melds, but this one has 14; leave the tile on offer out of it",
                "能鸣牌的手牌连同副露应有 13 张，这里有 14 张；别家打出的那张不要写进手牌"
            ),
            SightError::DrawnNotHeld(face) => tr!(
                lang,
                "the drawn tile {face} is not among the hand's concealed tiles",
                "摸到的那张 {face} 不在手牌里"
            ),
            SightError::AllBarred => tr!(
                lang,
                "every tile of the hand is barred, so none could be discarded",
                "手里的牌都不能打，无牌可出"
            ),
            SightError::MeldInOwnRiver => tr!(
                lang,
                "your own melds go with the hand or under melds, not among your discards",
                "自己的副露请写在手牌或副露（melds）中，不要写在舍牌里"
            ),
            SightError::NobodyAcross => tr!(
                lang,
                "a three-player game has nobody across; the opponents are right and left",
                "三人麻将没有对家；对手是下家（right）和上家（left）"
            ),
            SightError::SecondRiichi(_) => tr!(
                lang,
                "two of one seat's discards declare riichi; mark only the first",
                "同一家有两张立直宣言牌；只需标出第一张"
            ),
            SightError::TooManyCopies { tile, copies } => tr!(
                lang,
                "{copies} copies of {tile} are in sight, and the game has four; a discard that is now in a meld is written {tile}^, or left out",
                "能看到 {copies} 张 {tile}，而每种牌只有四张；被鸣走的舍牌请写成 {tile}^，或者不写"
            ),
            SightError::Turn(turn) => tr!(
                lang,
                "there is no turn {turn}; your first discard is turn 1, and a round has about 18",
                "没有第 {turn} 巡；第一次打牌是第 1 巡，一局约有 18 巡"
            ),
            SightError::Wall { wall, most } => tr!(
                lang,
                "{wall} tiles cannot be left to draw, since the deal leaves {most}",
                "牌山不可能还剩 {wall} 张，配牌后只有 {most} 张"
            ),
        }
    }

    fn code(&self) -> &'static str {
        match self {
            SightError::Tiles(error) => error.code(),
            SightError::Impossible(_, cause) => cause.code(),
            SightError::MarkWithoutTile(_) | SightError::NotNorths(_) => "misplaced-mark",
            SightError::WhichRiichi(_) | SightError::SecondRiichi(_) => "unclear-riichi",
            SightError::TooMuchShown => "too-much-shown",
            SightError::HandSize { .. } | SightError::OfferToFullHand => "bad-hand-size",
            SightError::DrawnNotHeld(_) => "not-held",
            SightError::AllBarred => "all-barred",
            SightError::MeldInOwnRiver => "unwanted-meld",
            SightError::NobodyAcross => "not-with-three-players",
            SightError::TooManyCopies { .. } => "too-many-copies",
            SightError::Turn(_) => "bad-turn",
            SightError::Wall { .. } => "bad-wall",
        }
    }
}
standard_error!(SightError);
