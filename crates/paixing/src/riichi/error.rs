//! Why a win was refused.

use derive_more::From;

use super::Impossible;
use crate::{
    explain,
    mahjong::{self, Face, Suit, Tile},
    text::quote,
};

/// A win that cannot be read, or cannot happen.
#[derive(Clone, Debug, PartialEq, Eq, Hash, From)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's comment names its fields")]
pub enum Error {
    /// The tiles do not win, or are not of this game.
    #[from]
    Tiles(mahjong::Error),
    /// The situation contradicts itself or the hand.
    #[from]
    Impossible(Impossible),
    /// The hand has `size` concealed tiles beside this many `melds`, which is not a winning hand's.
    WrongSize { size: usize, melds: usize },
    /// The winning tile is not among the concealed tiles.
    WinNotHeld(Face),
    /// More than four `copies` of `tile` across hand, melds, norths and indicators.
    TooManyCopies { tile: Tile, copies: usize },
    /// More `copies` of a red `five` than the `most` that the rules have.
    TooManyRedFives { five: Face, copies: u8, most: u8 },
    /// More than five indicators of one sort.
    TooManyIndicators,
    /// The text names no wind.
    NotAWind(String),
    /// `name` is none of the `known` presets.
    UnknownPreset {
        name: String,
        known: Vec<&'static str>,
    },
    /// `name` is none of the `known` switches.
    UnknownSwitch {
        name: String,
        known: Vec<&'static str>,
    },
    /// The switch of this name is allowed, but it or one that it needs is forbidden.
    ContradictoryRules(&'static str),
}

impl Error {
    /// The error for more `copies` of a numbered suit's red five than the `most` that the rules have.
    #[cold]
    pub(super) fn too_many_reds(suit: Suit, copies: u8, most: u8) -> Error {
        let five = Tile::new(suit, 5).and_then(Face::red);
        let five = five.expect("each numbered suit has a five");
        Error::TooManyRedFives { five, copies, most }
    }
}

explain! {
    Error in lang;

    Self::Tiles(error) => error.code(), error.explain(lang);
    Self::Impossible(cause) => cause.code(), cause.explain(lang);
    Self::WrongSize { size, melds: 0 } => "bad-hand-size",
        "the hand has {size} tiles, but needs 14 with the winning tile; a kan goes among the melds, as ankan:1111m or kan:1111m",
        "手牌有 {size} 张，连同和的那张应有 14 张；杠请写在副露里，如 ankan:1111m 或 kan:1111m";
    Self::WrongSize { size, melds } => "bad-hand-size",
        "the hand has {size} tiles, but beside its melds it needs {wanted} with the winning tile; leave melded tiles out of it",
        "手牌有 {size} 张，除去副露，连同和的那张应有 {wanted} 张；副露的牌不要写进手牌",
        wanted = 14usize.saturating_sub(3 * melds);
    Self::WinNotHeld(face) => "win-not-held",
        "the winning tile {face} is not among the hand's concealed tiles",
        "和的那张 {face} 不在手牌里";
    Self::TooManyCopies { tile, copies } => "too-many-copies",
        "{copies} copies of {tile} across the hand, melds, norths and indicators; the game has four",
        "手牌、副露、拔北和指示牌中共有 {copies} 张 {tile}；每种牌只有四张";
    Self::TooManyRedFives { five, most: 0, .. } => "too-many-red-fives",
        "{five} is a red five, which these rules do not have; write {plain}",
        "{five} 是赤五，而这套规则没有这张赤五；请写成 {plain}",
        plain = five.tile();
    Self::TooManyRedFives { five, copies, most } => "too-many-red-fives",
        "{copies} copies of the red five {five} across the hand, melds and indicators; these rules have {most}",
        "手牌、副露和指示牌中共有 {copies} 张赤五 {five}；这套规则只有 {most} 张";
    Self::TooManyIndicators => "too-many-indicators",
        "more than five indicators; a round has one, and one more for each of at most four kans",
        "指示牌超过五张；开局一张，每个杠再加一张，而杠最多四个";
    Self::NotAWind(text) => "not-a-wind",
        "{text} is not a wind; write E, S, W or N",
        "{text} 不是风位；请写 E、S、W、N 或东、南、西、北",
        text = quote(text);
    Self::UnknownPreset { name, known } => "unknown-preset",
        "unknown riichi rules {name}; the presets are {known}",
        "未知的日麻规则 {name}；可选 {known}",
        name = quote(name),
        known = known.join(", ");
    Self::UnknownSwitch { name, known } => "unknown-rule",
        "{name} is no switch of the riichi rules; the names are {known}",
        "{name} 不是日麻规则的开关；可选 {known}",
        name = quote(name),
        known = known.join(", ");
    Self::ContradictoryRules(name) => "contradictory-rules",
        "{name} is allowed, but it or a switch that it needs is forbidden",
        "{name} 被允许，但它或它依赖的开关又被禁止";
}
