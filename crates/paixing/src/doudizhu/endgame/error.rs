//! What can be wrong with an endgame.

use super::Seat;
use crate::{
    Explain, Lang,
    doudizhu::{self, Foul},
    lang::standard_error,
    tr,
};

/// A bad position, option or turn. A `String` is the offending text, quoted for a message.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// Text that is not cards.
    Notation(doudizhu::Error),
    /// This many hands, and not two or three.
    HandCount(usize),
    /// A hand without cards.
    EmptyHand(Seat),
    /// The hands and the play to beat do not come from one deck.
    OverDeck(doudizhu::Error),
    /// Three hands, and nothing to say which is the landlord's.
    NoLandlord,
    /// A landlord who is not at the table.
    Landlord {
        /// The number given.
        number: usize,
        /// How many seats there are.
        seats: usize,
    },
    /// The play to beat comes from the first seat, or from one that is not at the table.
    AfterSeat {
        /// The number given.
        number: usize,
        /// How many seats there are.
        seats: usize,
    },
    /// A seat for the play to beat, but no such play.
    AfterSeatAlone,
    /// A time limit that is negative or no finite number, as it prints.
    TimeLimit(String),
    /// A memory cap of nothing.
    NoMemory,
    /// A play that this seat may not make.
    Foul(Seat, Foul),
    /// A pass by the seat that leads.
    LeaderPasses(Seat),
    /// A turn after this seat has gone out.
    GameOver(Seat),
    /// A fault in a list of turns.
    InTurn {
        /// Which turn, counting from 1.
        number: usize,
        /// Its text.
        text: String,
        /// What is wrong with it.
        cause: Box<Error>,
    },
}

impl From<doudizhu::Error> for Error {
    fn from(cause: doudizhu::Error) -> Error {
        Error::Notation(cause)
    }
}

impl Explain for Error {
    fn explain(&self, lang: Lang) -> String {
        match self {
            Error::Notation(cause) => cause.explain(lang),
            Error::HandCount(count) => tr!(
                lang,
                "an endgame has two or three hands, not {count}; write them as HAND / HAND",
                "残局需要两家或三家手牌，这里有 {count} 家；请写成“手牌 / 手牌”"
            ),
            Error::EmptyHand(seat) => tr!(
                lang,
                "seat {seat} has no cards, so the game is already over",
                "{seat} 号位没有牌，牌局已经结束"
            ),
            Error::OverDeck(cause) => tr!(
                lang,
                "the cards together do not fit one deck: {}",
                "这些牌合起来超出了一副牌：{}",
                cause.explain(lang)
            ),
            Error::NoLandlord => tr!(
                lang,
                "three hands need a landlord; set landlord to 1, 2 or 3",
                "三家残局需要指定地主；请把 landlord 设为 1、2 或 3"
            ),
            Error::Landlord { number, seats } => tr!(
                lang,
                "the landlord cannot be seat {number}; the seats are 1 to {seats}",
                "地主不能是 {number} 号位；座位是 1 到 {seats}"
            ),
            Error::AfterSeat { number, seats } => tr!(
                lang,
                "the play to beat cannot come from seat {number}; seat 1 is to move, so it is from seat {}",
                "要压的牌不能出自 {number} 号位；现在轮到 1 号位，它只能出自 {} 号位",
                if *seats == 2 {
                    "2"
                } else {
                    lang.pick("2 or 3", "2 或 3")
                }
            ),
            Error::AfterSeatAlone => tr!(
                lang,
                "a seat is given for the play to beat, but no play; set after as well",
                "指定了要压的牌出自哪个座位，却没有给出那手牌；请同时设置 after"
            ),
            Error::TimeLimit(seconds) => tr!(
                lang,
                "the time limit cannot be {seconds}; give a number of seconds, 0 or more",
                "时限不能是 {seconds}；请给出不小于 0 的秒数"
            ),
            Error::NoMemory => tr!(
                lang,
                "the memory cap cannot be 0; give a number of megabytes",
                "内存上限不能是 0；请给出 MB 数"
            ),
            Error::Foul(seat, foul) => tr!(
                lang,
                "seat {seat} cannot play that: {}",
                "{seat} 号位不能这样出：{}",
                foul.explain(lang)
            ),
            Error::LeaderPasses(seat) => tr!(
                lang,
                "seat {seat} has the lead and cannot pass",
                "轮到 {seat} 号位领出，不能不出"
            ),
            Error::GameOver(seat) => tr!(
                lang,
                "the game is over: seat {seat} has gone out",
                "牌局已经结束：{seat} 号位已出完"
            ),
            Error::InTurn {
                number,
                text,
                cause,
            } => tr!(
                lang,
                "turn {number}, {text}: {}",
                "第 {number} 手 {text}：{}",
                cause.explain(lang)
            ),
        }
    }
}
standard_error!(Error);
