//! Hands in requests, and plays and turns in records.

use paixing::doudizhu::{Cards, Kind, Move, Play, Seat, Turn};

use crate::{Argument, Notation, record::record};

pub(super) const HAND: Argument = Argument {
    key: "hand",
    notation: Notation::Cards,
    help: "Cards, such as 33344TJQ2BR or 3 3 10 J 小王 (T is ten; B and R are the jokers)",
    is_required: true,
};

record! {
    /// One reading of some cards as a play.
    #[serde(rename = "Play")]
    pub struct PlayRecord from(play: Play) {
        /// Its kind, such as triple-single.
        #[schemars(with = "String")]
        kind: Kind = play.kind(),
        /// All its cards.
        #[schemars(with = "String")]
        cards: Cards = play.cards(),
        /// Its cards less the kickers.
        #[schemars(with = "String")]
        body: Cards = play.body(),
    }
}

record! {
    /// One seat's play or pass.
    #[serde(rename = "Turn")]
    #[schemars(extend("extends" = "Play"))]
    pub struct TurnRecord from(turn: Turn) {
        let (kind, cards, body) = match turn.action {
            Move::Play(play) => (play.kind().name(), play.to_string(), play.body()),
            Move::Pass => ("pass", turn.action.to_string(), Cards::EMPTY),
        };

        /// Who takes it, counting from 1.
        #[schemars(with = "u8")]
        seat: Seat = turn.seat,
        /// The kind of the play, or pass.
        kind: &'static str = kind,
        /// All its cards, or pass.
        cards: String = cards,
        /// Its cards less the kickers.
        #[schemars(with = "String")]
        body: Cards = body,
    }
}
