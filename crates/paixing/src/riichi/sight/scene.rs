//! A table as somebody describes it, before it is checked.

use super::{Shown, Side};
use crate::{
    mahjong::{Face, Hand, analysis::Kinds},
    riichi::{
        Indicators, Rules, Wind,
        round::{Round, Seat},
    },
};

/// What is known of a table from one seat. All but the hand may be left at its default.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Scene {
    /// The rules, with the number of players.
    pub rules: Rules,
    /// One's tiles and melds: 14 to discard from, or else 13.
    pub hand: Hand,
    /// The tile that one has just drawn. It is added to a hand of 13.
    pub drawn: Option<Face>,
    /// One's wind. East is the dealer.
    pub seat: Wind,
    /// The wind of the round.
    pub round: Wind,
    /// The dora indicators.
    pub indicators: Indicators,
    /// The counters on the table.
    pub honba: u8,
    /// The riichi sticks on the table, with those of this round.
    pub sticks: u8,
    /// One's own discards and norths. One's melds are in the hand.
    pub own: Shown,
    /// What each opponent shows, by [`Side`].
    pub opponents: [Shown; 3],
    /// Any other tiles that are out of play.
    pub seen: Vec<Face>,
    /// Which of one's discards comes next, from 1. By default the wall or the rivers tell.
    pub turn: Option<u8>,
    /// How many tiles are left to draw. By default it is as if nobody had called.
    pub wall: Option<u8>,
    /// One's score. By default it is enough for a riichi.
    pub points: Option<u32>,
    /// The kinds that one may not discard, because of a call just made (kuikae).
    pub barred: Kinds,
    /// The discard that one may call.
    pub offer: Option<Offer>,
}

/// An opponent's discard that is still to be called or passed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Offer {
    /// Who discarded it.
    pub from: Side,
    /// The tile. It is added to that river, unless the river already ends with such a tile.
    pub tile: Face,
}

impl Scene {
    /// What a seat can see of a round, if its own hand is known.
    pub fn of(round: &Round, seat: Seat) -> Option<Scene> {
        let (players, standing) = (round.rules().players, round.standing());
        let shown = |seat| {
            let player = round.player(seat);
            Shown {
                river: player.river().to_vec(),
                melds: player.melds().to_vec(),
                norths: player.norths(),
                passed: player.safe_tiles(),
            }
        };
        let mut scene = Scene {
            rules: *round.rules(),
            hand: round.player(seat).hand()?,
            seat: round.wind(seat),
            round: standing.wind(),
            indicators: round.indicators(),
            honba: standing.honba,
            sticks: standing.sticks,
            own: Shown {
                melds: Vec::new(),
                ..shown(seat)
            },
            turn: Some(round.player(seat).river().len() as u8 + 1),
            wall: Some(round.wall()),
            points: Some(standing.scores[seat.index()].try_into().unwrap_or(0)),
            ..Scene::default()
        };
        if seat == round.active() {
            (scene.drawn, scene.barred) = (round.drawn_tile(), round.barred());
        }
        for side in Side::all(players) {
            let other = side.seat(seat, players);
            let shown = shown(other);
            let is_offering = other == round.active() && round.has_discarded();
            if let Some(last) = shown.river.last().filter(|_| is_offering) {
                let (from, tile) = (side, last.tile);
                scene.offer = Some(Offer { from, tile });
                // Unless somebody wins on the tile, a riichi that it declared stands.
                scene.sticks = scene.sticks.saturating_add(last.is_riichi.into());
            }
            scene.opponents[side as usize] = shown;
        }
        Some(scene)
    }

    /// Each opponent in the order of play, with its wind and what it shows.
    pub fn opponents(&self) -> impl Iterator<Item = (Side, Wind, &Shown)> + Clone {
        let players = self.rules.players;
        Side::all(players).map(move |side| {
            let wind = (self.seat as usize + side.places(players)) % players as usize;
            (side, Wind::ALL[wind], &self.opponents[side as usize])
        })
    }

    /// Whether an opponent is in riichi.
    pub fn is_threatened(&self) -> bool {
        self.opponents.iter().any(Shown::in_riichi)
    }

    /// Whether one holds a tile too many, and so must discard.
    pub fn must_discard(&self) -> bool {
        self.hand.concealed().len() % 3 == 2
    }

    /// Whether one may discard a tile that one holds, while these kinds are `barred`. In riichi only
    /// the tile just drawn may go.
    pub(crate) fn may_discard(&self, face: Face, barred: Kinds) -> bool {
        let is_locked = self.own.in_riichi() && self.drawn.is_some_and(|drawn| drawn != face);
        !is_locked && !barred.contains(face.tile())
    }

    /// How many draws of the others' come before one's next, and that one, if nobody calls.
    pub(crate) fn draws_until_own(&self) -> u8 {
        let players = self.rules.players;
        match self.offer {
            _ if self.must_discard() => players.into(),
            Some(offer) => u8::from(players) - offer.from.places(players) as u8,
            None => 1,
        }
    }
}
