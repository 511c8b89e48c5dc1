//! Why a file could not be read.

use std::io;

use paixing::{explain, text::quote, tr};

use crate::Format;

/// The most bytes that a log may have, packed or unpacked. A long game has a hundredth of that.
pub const MOST_BYTES: usize = 8 << 20;

/// The deepest that a log's JSON or XML may nest.
pub const MOST_DEPTH: usize = 32;

/// The most events that a round may have. The rules allow about 200.
pub const MOST_EVENTS: usize = 1000;

/// Why a file could not be read. Play that breaks the rules is no error, but a
/// [`Difference`](crate::Difference).
#[derive(Debug)]
#[non_exhaustive]
pub enum Error {
    /// Its bytes could not be had, or its gzip is damaged.
    Unreadable(io::Error),
    /// It has more than [`MOST_BYTES`].
    TooLarge,
    /// It nests deeper than [`MOST_DEPTH`].
    TooDeep,
    /// A round has more than [`MOST_EVENTS`].
    RoundTooLong,
    /// It is in none of the formats.
    UnknownFormat,
    /// It is the address of a game on a site, and not the game.
    OnlyAddress,
    /// It holds more than one game.
    SeveralGames,
    /// It has no round at all, nor the start of one.
    NoRound,
    /// A round has no dora indicator, so it is some other kind of Mahjong.
    NotRiichi,
    /// A part of it is not what its format has there.
    Malformed {
        /// The format.
        format: Format,
        /// Where the part is.
        place: Place,
        /// The part, or the parser's word on it.
        part: String,
    },
}

/// Where in a file something is. Each is counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// At this byte of the unpacked text.
    Byte(usize),
    /// On this line.
    Line(usize),
    /// In this one of the file's rounds.
    Round(usize),
}

explain! {
    Error in lang;

    Self::Unreadable(cause) => "unreadable-log", "cannot be read: {cause}", "无法读取：{cause}";
    Self::TooLarge => "log-too-large",
        "the log is larger than {megabytes} MiB, packed or unpacked; give each game a file of its own",
        "牌谱在解压前或解压后超过了 {megabytes} MiB；每个文件只放一场对局",
        megabytes = MOST_BYTES >> 20;
    Self::TooDeep => "log-too-deep",
        "the log nests more than {MOST_DEPTH} deep",
        "牌谱的嵌套超过了 {MOST_DEPTH} 层";
    Self::RoundTooLong => "round-too-long",
        "a round has more than {MOST_EVENTS} events",
        "有一局的事件超过了 {MOST_EVENTS} 个";
    Self::UnknownFormat => "unknown-log-format",
        "this is not an mjlog, tenhou.net/6 or mjai log",
        "这不是 mjlog、tenhou.net/6 或 mjai 格式的牌谱";
    Self::OnlyAddress => "only-an-address",
        "this is only the address of a game, and paixing fetches nothing; download the log and give that",
        "这只是对局的网址，而 paixing 不会联网；请先下载牌谱";
    Self::SeveralGames => "several-games",
        "the file holds more than one game; give each a file of its own",
        "文件里不止一场对局；每个文件只放一场";
    Self::NoRound => "no-round", "the log ends before its first round", "牌谱在第一局之前就结束了";
    Self::NotRiichi => "not-riichi",
        "a round starts with no dora indicator, so this is not a game of riichi",
        "开局时没有宝牌指示牌，这不是立直麻将的牌谱";
    Self::Malformed { format, place, part } => "malformed-log",
        "not valid {format} {place}: {part}",
        "{place}不是合法的 {format}：{part}",
        place = match place {
            Place::Byte(at) => tr!(lang, "at byte {at}", "第 {at} 字节"),
            Place::Line(at) => tr!(lang, "on line {at}", "第 {at} 行"),
            Place::Round(at) => tr!(lang, "in round {at} of the file", "文件中的第 {at} 局"),
        },
        part = quote(part);
}
