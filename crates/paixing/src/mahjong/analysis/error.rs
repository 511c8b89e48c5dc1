//! Why a hand was not analysed.

use crate::{control::Stopped, explain, mahjong, tr};

/// A hand that cannot be analysed, or odds that cannot be given.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's comment names its fields")]
pub enum Error {
    /// The tiles are not a hand at all.
    Tiles(mahjong::Error),
    /// The hand has this many tiles, a multiple of three.
    BadSize(usize),
    /// More `draws` than there are `unseen` tiles.
    TooManyDraws { draws: u32, unseen: usize },
    /// Detours were asked for without a number of draws.
    DetoursWithoutDraws,
    /// The odds would not fit in memory with this many `detours`. `steps_back` is whether discards
    /// that lose a step were to be rated.
    TooLarge { detours: u32, steps_back: bool },
    /// The control stopped the search.
    Stopped(Stopped),
}

explain! {
    Error in lang;

    Self::Tiles(error) => error.code(), error.explain(lang);
    Self::BadSize(0) => "bad-hand-size",
        "the hand is empty; write one like 123m456p789s1122z",
        "手牌为空；请写成 123m456p789s1122z";
    Self::BadSize(size) => "bad-hand-size",
        "{size} tiles in the hand; it needs 3k+1 before a draw or 3k+2 after one, such as {before} or {after}",
        "手牌有 {size} 张；摸牌前应为 3k+1 张，摸牌后为 3k+2 张，如 {before} 或 {after} 张",
        before = size + 1,
        after = size - 1;
    Self::TooManyDraws { draws, unseen } => "too-many-draws",
        "{draws} draws from only {unseen} unseen tiles; lower the draws",
        "要摸 {draws} 次，但未见的牌只有 {unseen} 张；请减少摸牌次数（draws）";
    Self::DetoursWithoutDraws => "detours-without-draws",
        "detours belong to the odds; give the number of draws as well",
        "改良次数（detours）只用于概率；请同时给出摸牌次数（draws）";
    Self::TooLarge { detours, steps_back } => "too-large",
        "these odds are too large for the 512 MB of memory allowed; {what}{or}",
        "计算这些概率所需的内存超过 512 MB；{what}{or}",
        what = match detours {
            0 => tr!(lang, "lower the draws", "请减少摸牌次数（draws）"),
            _ => tr!(lang, "lower the detours from {detours}", "请减少改良次数（detours，现为 {detours}）"),
        },
        or = if *steps_back {
            lang.pick(", or set rate to keep", "，或将 rate 设为 keep")
        } else {
            ""
        };
    Self::Stopped(_) => "stopped", "stopped before the end", "计算已中止";
}
