//! Whatever can be wrong with Dou Dizhu input.

use derive_more::From;

use super::{
    Fault, Foul, NotationError, RulesError, Seat, SuitedCard, SuitedCards, TooManyCopies,
    UnknownKind, suits::SuitedSet,
};
use crate::explain;

/// Bad cards, rules, positions or moves. The module's narrower errors all convert to this one.
#[derive(Clone, Debug, PartialEq, Eq, Hash, From)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant says what its fields are")]
pub enum Error {
    /// Text that is not cards.
    #[from]
    Notation(NotationError),
    /// Rules that cannot be.
    #[from]
    Rules(RulesError),
    /// Cards that had to be a legal play, and are not.
    #[from]
    Foul(Foul),
    /// Cards that together do not fit one deck.
    #[from]
    OverDeck(TooManyCopies),
    /// This card is in two hands, or in a hand and on the table.
    SharedCard { card: SuitedCard },
    /// This many hands, and not two or three.
    HandCount { count: usize },
    /// This seat starts without cards.
    EmptyHand { seat: Seat },
    /// Three hands, and nothing to say which is the landlord's.
    NoLandlord,
    /// The landlord's seat has this number, at a table of so many seats.
    LandlordSeat { number: usize, seats: usize },
    /// The seat to move has this number, at a table of so many seats.
    MoverSeat { number: usize, seats: usize },
    /// The play to beat comes from the seat with this number, which is the mover's or is not there.
    TableSeat {
        number: usize,
        mover: Seat,
        seats: usize,
    },
    /// A move that this seat may not make.
    IllegalMove { seat: Seat, foul: Foul },
    /// A move after this seat has gone out.
    GameOver { winner: Seat },
}

impl Error {
    /// The suited cards `known` and those of `more`, or the error for a card that is among both.
    #[inline]
    pub(super) fn unless_shared(known: SuitedSet, more: SuitedCards) -> Result<SuitedSet, Error> {
        match known.and(more.suited).next() {
            Some(card) => Err(Error::SharedCard { card }),
            None => Ok(known.or(more.suited)),
        }
    }
}

impl From<UnknownKind> for Error {
    fn from(cause: UnknownKind) -> Error {
        Error::Notation(NotationError::UnknownKind(cause))
    }
}

explain! {
    Error in lang;

    Self::Notation(cause) => cause.code(), cause.explain(lang);
    Self::Rules(cause) => cause.code(), cause.explain(lang);
    Self::Foul(foul) => foul.code(), foul.explain(lang);
    Self::OverDeck(cause) => cause.code(),
        "the cards together do not fit one deck: {cause}",
        "这些牌合起来超出了一副牌：{cause}",
        cause = cause.explain(lang);
    Self::SharedCard { card } => "repeated-card",
        "the cards together do not fit one deck: {card} is in two places",
        "这些牌合起来超出了一副牌：{card} 出现在两处";
    Self::HandCount { count } => "hand-count",
        "an endgame has two or three hands, not {count}; write them as HAND / HAND",
        "残局需要两家或三家手牌，这里有 {count} 家；请写成“手牌 / 手牌”";
    Self::EmptyHand { seat } => "empty-hand",
        "seat {seat} has no cards, so the game is already over",
        "{seat} 号位没有牌，牌局已经结束";
    Self::NoLandlord => "no-landlord",
        "three hands need a landlord; set landlord to 1, 2 or 3",
        "三家残局需要指定地主；请把 landlord 设为 1、2 或 3";
    Self::LandlordSeat { number, seats } => "bad-seat",
        "the landlord cannot be seat {number}; the seats are 1 to {seats}",
        "地主不能是 {number} 号位；座位是 1 到 {seats}";
    Self::MoverSeat { number, seats } => "bad-seat",
        "seat {number} cannot be to move; the seats are 1 to {seats}",
        "不能轮到 {number} 号位；座位是 1 到 {seats}";
    Self::TableSeat { number, mover, seats } => "bad-seat",
        "the play to beat cannot come from seat {number}; seat {mover} is to move, so it is from seat {others}",
        "要压的牌不能出自 {number} 号位；现在轮到 {mover} 号位，它只能出自 {others} 号位",
        others = (1..=*seats).filter(|&other| other != mover.number()),
        others = Vec::from_iter(others.map(|other| other.to_string()))
            .join(lang.pick(" or ", " 或 "));
    Self::IllegalMove { seat, foul } if foul.fault() == Fault::LeaderPasses => foul.code(),
        "seat {seat} has the lead and cannot pass",
        "轮到 {seat} 号位领出，不能不出";
    Self::IllegalMove { seat, foul } => foul.code(),
        "seat {seat} cannot play that: {foul}",
        "{seat} 号位不能这样出：{foul}",
        foul = foul.explain(lang);
    Self::GameOver { winner } => "game-over",
        "the game is over: seat {winner} has gone out",
        "牌局已经结束：{winner} 号位已出完";
}
