//! What can happen in a round.

use super::Seat;
use crate::{
    Lang,
    mahjong::{Face, Tile, analysis::Kinds},
    riichi::{Indicators, Rules},
};

/// One step of a round. A riichi's stick needs none: it is paid once its discard has passed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Event {
    /// A seat takes a tile from the wall, or a replacement after a kan or a north.
    Draw {
        /// Who draws.
        seat: Seat,
        /// The tile, unless it is hidden from us.
        tile: Option<Face>,
    },
    /// A seat discards.
    Discard {
        /// Who discards.
        seat: Seat,
        /// The tile.
        tile: Face,
        /// Whether it is the very tile that was just drawn (tsumogiri).
        is_drawn: bool,
    },
    /// A seat takes a discard to make a meld.
    Call {
        /// Who calls.
        seat: Seat,
        /// Who discarded.
        from: Seat,
        /// The discard.
        tile: Face,
        /// The kind of call, with the tiles that the hand gives.
        call: Call,
    },
    /// A seat adds the fourth tile to its pon.
    AddedKan {
        /// Whose pon it is.
        seat: Seat,
        /// The tile added.
        tile: Face,
    },
    /// A seat lays down four concealed tiles.
    ClosedKan {
        /// Whose tiles they are.
        seat: Seat,
        /// The tiles.
        tiles: [Face; 4],
    },
    /// In a game of three, this seat sets a north aside.
    North(Seat),
    /// This seat declares riichi. Its discard comes next.
    Riichi(Seat),
    /// A kan's dora indicator is turned over.
    Indicator(Face),
    /// A seat wins. Several ron on one tile are an event each.
    Win {
        /// The winner.
        seat: Seat,
        /// Whose tile it was: the winner itself for a tsumo.
        from: Seat,
        /// The ura dora indicators, for a winner in riichi.
        ura: Indicators,
    },
    /// The round ends in a draw: of this kind, or of whichever kind the play has led to.
    NoWinner(Option<DrawKind>),
}

impl Event {
    /// The seat that acts, if one does.
    #[inline]
    pub fn seat(self) -> Option<Seat> {
        match self {
            Event::Draw { seat, .. }
            | Event::Discard { seat, .. }
            | Event::Call { seat, .. }
            | Event::AddedKan { seat, .. }
            | Event::ClosedKan { seat, .. }
            | Event::North(seat)
            | Event::Riichi(seat)
            | Event::Win { seat, .. } => Some(seat),
            Event::Indicator(_) | Event::NoWinner(_) => None,
        }
    }

    /// Whether it ends the round.
    #[inline]
    pub fn is_end(self) -> bool {
        matches!(self, Event::Win { .. } | Event::NoWinner(_))
    }
}

/// A call on a discard, with the tiles that the hand gives to the meld.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Call {
    /// A run.
    Chi([Face; 2]),
    /// A triplet.
    Pon([Face; 2]),
    /// An open kan.
    Kan([Face; 3]),
}

impl Call {
    /// The tiles that the hand gives.
    #[inline]
    pub fn tiles(&self) -> &[Face] {
        match self {
            Call::Chi(tiles) | Call::Pon(tiles) => tiles,
            Call::Kan(tiles) => tiles,
        }
    }

    /// The kinds that would have made the same call on `tile`, and so may not be discarded straight
    /// after it.
    pub(crate) fn bars(&self, tile: Tile, rules: &Rules) -> Kinds {
        let (one, other) = (self.tiles()[0].tile(), self.tiles()[1].tile());
        let low = one.number().min(other.number());
        let high = one.number().max(other.number());
        let ends = [low - 1, high + 1].into_iter().filter(|_| high == low + 1);
        let ends = ends.filter_map(|number| Tile::new(tile.suit(), number));
        let barred = ends.chain([tile]).filter(|_| !rules.swap_calling);
        barred.collect()
    }

    /// The same call with its tiles in order, so that equal calls compare equal.
    #[must_use]
    pub fn sorted(mut self) -> Call {
        match &mut self {
            Call::Chi(tiles) | Call::Pon(tiles) => tiles.sort_unstable(),
            Call::Kan(tiles) => tiles.sort_unstable(),
        }
        self
    }
}

/// The ways in which a round ends with no winner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum DrawKind {
    /// The wall has run out.
    Exhaustive,
    /// The wall has run out, and a seat has discarded only terminals and honours, none called.
    NagashiMangan,
    /// A seat shows nine kinds of terminal and honour on its first turn.
    NineTerminals,
    /// All four first discards are the same wind.
    FourWinds,
    /// All four seats are in riichi.
    FourRiichi,
    /// Four kans have been made, not all by one seat.
    FourKans,
    /// Three seats call ron on one tile.
    TripleRon,
}

impl DrawKind {
    /// Its name for programs, such as `four-winds`.
    pub const fn id(self) -> &'static str {
        self.names().0
    }

    /// Its name for people.
    pub fn name(self, lang: Lang) -> &'static str {
        let (_, en, zh) = self.names();
        lang.pick(en, zh)
    }

    /// Whether the round is cut short, so that nobody pays and the dealer stays.
    pub const fn is_abortive(self) -> bool {
        !matches!(self, DrawKind::Exhaustive | DrawKind::NagashiMangan)
    }

    const fn names(self) -> (&'static str, &'static str, &'static str) {
        match self {
            DrawKind::Exhaustive => ("exhaustive", "an empty wall", "荒牌流局"),
            DrawKind::NagashiMangan => ("nagashi-mangan", "nagashi mangan", "流局满贯"),
            DrawKind::NineTerminals => ("nine-terminals", "nine terminals", "九种九牌"),
            DrawKind::FourWinds => ("four-winds", "four winds", "四风连打"),
            DrawKind::FourRiichi => ("four-riichi", "four riichi", "四家立直"),
            DrawKind::FourKans => ("four-kans", "four kans", "四杠散了"),
            DrawKind::TripleRon => ("triple-ron", "triple ron", "三家和了"),
        }
    }
}
