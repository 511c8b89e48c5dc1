//! Why a table cannot look as it is described.

use super::Side;
use crate::{
    explain,
    mahjong::{self, Face, Tile},
    riichi::{Error, Impossible},
    text::quote,
};

/// More turns than a seat can have, even if every call brings its turn round early.
pub(super) const MOST_TURNS: u8 = 36;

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

impl From<mahjong::Error> for SightError {
    fn from(error: mahjong::Error) -> SightError {
        SightError::Tiles(error.into())
    }
}

explain! {
    SightError in lang;

    Self::Tiles(error) => error.code(), error.explain(lang);
    Self::Impossible(_, cause) => cause.code(), cause.explain(lang);
    Self::MarkWithoutTile(text) => "misplaced-mark",
        "{text} has a ' or a ^ that follows no discard; write 5p' for a tile just drawn, and 5p^ for one that was called",
        "{text} 里的 ' 或 ^ 前面没有舍牌；摸切请写成 5p'，被鸣走的牌请写成 5p^",
        text = quote(text);
    Self::WhichRiichi(text) => "unclear-riichi",
        "{text} does not say which discard declared riichi; write that one as riichi:5p",
        "{text} 没有说明立直宣言牌是哪一张；请把那张写成 riichi:5p 或 立直:5p",
        text = quote(text);
    Self::NotNorths(text) => "misplaced-mark",
        "{text} needs a count from 0 to 4 for its norths, as in norths:2",
        "{text} 的拔北数应为 0 到 4，如 norths:2",
        text = quote(text);
    Self::TooMuchShown => "too-much-shown",
        "a seat has at most {MOST_TURNS} discards and four melds",
        "每家最多 {MOST_TURNS} 张舍牌、四组副露";
    Self::HandSize { size, melds } => "bad-hand-size",
        "the hand has {size} concealed tiles, but needs {full} to discard from, or {short} between turns; a kan goes among the melds, as ankan:1111m or kan:1111m",
        "手牌有 {size} 张（不含副露），打牌前应有 {full} 张，打牌后应有 {short} 张；杠请写在副露里，如 ankan:1111m 或 kan:1111m",
        full = 14usize.saturating_sub(3 * melds),
        short = full.saturating_sub(1);
    Self::OfferToFullHand => "bad-hand-size",
        "a hand that may call has 13 tiles with its melds, but this one has 14; leave the tile on offer out of it",
        "能鸣牌的手牌连同副露应有 13 张，这里有 14 张；别家打出的那张不要写进手牌";
    Self::DrawnNotHeld(face) => "not-held",
        "the drawn tile {face} is not among the hand's concealed tiles",
        "摸到的那张 {face} 不在手牌里";
    Self::AllBarred => "all-barred",
        "every tile that the hand could discard is barred",
        "手里的牌都不能打，无牌可出";
    Self::MeldInOwnRiver => "unwanted-meld",
        "your own melds go with the hand or under melds, not among your discards",
        "自己的副露请写在手牌或副露（melds）中，不要写在舍牌里";
    Self::NobodyAcross => "not-with-three-players",
        "a three-player game has nobody across; the opponents are right and left",
        "三人麻将没有对家；对手是下家（right）和上家（left）";
    Self::SecondRiichi(_) => "unclear-riichi",
        "two of one seat's discards declare riichi; mark only the first",
        "同一家有两张立直宣言牌；只需标出第一张";
    Self::TooManyCopies { tile, copies } => "too-many-copies",
        "{copies} copies of {tile} are in sight, and the game has four; a discard that is now in a meld is written {tile}^, or left out",
        "能看到 {copies} 张 {tile}，而每种牌只有四张；被鸣走的舍牌请写成 {tile}^，或者不写";
    Self::Turn(turn) => "bad-turn",
        "there is no turn {turn}; your first discard is turn 1, and a round has about 18",
        "没有第 {turn} 巡；第一次打牌是第 1 巡，一局约有 18 巡";
    Self::Wall { wall, most } => "bad-wall",
        "{wall} tiles cannot be left to draw, since the deal leaves {most}",
        "牌山不可能还剩 {wall} 张，配牌后只有 {most} 张";
}
