//! A table as one seat sees it, in the form that a drawing needs.

use paixing::{
    mahjong::{Face, Meld},
    riichi::{
        Wind,
        round::{Discard, Seat},
        sight::{Shown, Side},
    },
};

use super::Position;
use crate::record::{each, record};

/// One seat's part of the table.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Place<'a> {
    /// Where it sits, unless it is the seat that chooses.
    pub side: Option<Side>,
    /// Its number in the log.
    pub seat: Seat,
    /// Its wind.
    pub wind: Wind,
    /// Its score.
    pub score: i32,
    /// Its discards and norths.
    pub shown: &'a Shown,
    /// Its melds.
    pub melds: Vec<Meld>,
}

impl Position {
    /// The seat that chooses, and then the others in the order of play.
    pub fn places(&self) -> impl Iterator<Item = Place<'_>> {
        let (sight, players) = (&self.sight, self.sight.rules.players);
        let place = move |side: Option<Side>, wind, shown, melds| {
            let seat = side.map_or(self.seat, |side| side.seat(self.seat, players));
            Place {
                side,
                seat,
                wind,
                score: self.scores[seat.index()],
                shown,
                melds,
            }
        };
        let own = place(None, sight.seat, &sight.own, sight.hand.melds().collect());
        let others = (sight.opponents())
            .map(move |(side, wind, shown)| place(Some(side), wind, shown, shown.melds.clone()));
        [own].into_iter().chain(others)
    }

    /// The concealed tiles in order, without the one just drawn.
    pub fn held(&self) -> Vec<Face> {
        let hand = self.sight.hand;
        let rest = self.sight.drawn.and_then(|drawn| hand.without(drawn));
        rest.unwrap_or(hand).faces().collect()
    }
}

record! {
    /// What one seat can see at a decision.
    #[serde(rename = "ReviewedTable")]
    pub(super) struct TableRecord from(position: &Position) {
        let (sight, players) = (&position.sight, position.sight.rules.players);
        let offerer = sight.offer.map(|offer| offer.from.seat(position.seat, players));
        /// Its concealed tiles in order, without the one just drawn.
        hand: Vec<&'static str> = names(position.held()),
        /// The tile that it has just drawn.
        drawn: Option<&'static str> = sight.drawn.map(Face::name),
        /// The seat whose last discard it may claim.
        offered_by: Option<usize> = offerer.map(Seat::index),
        /// The dora indicators.
        indicators: Vec<&'static str> = names(sight.indicators.iter().copied()),
        /// How many tiles are left to draw.
        wall: u8 = sight.wall(),
        /// The counters.
        honba: u8 = sight.honba,
        /// The riichi sticks.
        sticks: u8 = sight.sticks,
        /// That seat, and then the others in the order of play.
        places: Vec<PlaceRecord> = each(position.places()),
    }
}

record! {
    /// What lies before one seat.
    #[serde(rename = "ReviewedPlace")]
    struct PlaceRecord from(place: Place<'_>) {
        let river = &place.shown.river;
        let those = |is: fn(&Discard) -> bool| (0..river.len()).filter(move |&at| is(&river[at]));
        /// Its number in the log.
        seat: usize = place.seat.index(),
        /// One of self, right, across and left.
        side: &'static str = place.side.map_or("self", Side::id),
        /// One of E, S, W and N.
        wind: String = place.wind.to_string(),
        /// Its score.
        score: i32 = place.score,
        /// Its discards in order, with those that were called.
        river: Vec<&'static str> = names(river.iter().map(|discard| discard.tile)),
        /// The places in `river` of the tiles that had just been drawn.
        tsumogiri: Vec<usize> = those(|discard| discard.is_drawn).collect(),
        /// The places of those that were called.
        called: Vec<usize> = those(|discard| discard.is_called).collect(),
        /// The place of the one that declared riichi.
        riichi: Option<usize> = place.shown.riichi_at(),
        /// Its melds.
        melds: Vec<MeldRecord> = each(place.melds),
        /// How many norths it has set aside.
        norths: u8 = place.shown.norths,
    }
}

record! {
    /// A meld on the table.
    #[serde(rename = "ReviewedMeld")]
    struct MeldRecord from(meld: Meld) {
        /// One of chi, pon, kan and ankan.
        kind: String = meld.kind().to_string(),
        /// Its tiles.
        tiles: Vec<&'static str> = names(meld.faces()),
    }
}

fn names(faces: impl IntoIterator<Item = Face>) -> Vec<&'static str> {
    faces.into_iter().map(Face::name).collect()
}
