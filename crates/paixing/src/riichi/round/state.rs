//! The table in the course of a round, and what can be read off it.

use arrayvec::ArrayVec;

use super::{Deal, DrawKind, Foul, Player, Scores, Seat, Standing, concealed::Unseen};
use crate::{
    mahjong::{Face, Hand, Players, analysis::Kinds},
    riichi::{Indicators, Rules, Score, Situation, Wind},
};

/// What a riichi costs.
pub const STICK: i32 = 1000;

/// How many tiles there are to draw after the deal: what the hands and a dead wall of 14 leave.
pub const fn full_wall(players: Players) -> u8 {
    match players {
        Players::Three => 108 - 3 * 13 - 14,
        Players::Four => 136 - 4 * 13 - 14,
    }
}

/// One round of riichi, from the deal to its end. Playing it allocates nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    pub(super) rules: Rules,
    /// Where the game stands, with the sticks of this round paid.
    pub(super) standing: Standing,
    pub(super) players: [Player; 4],
    pub(super) unseen: Unseen,
    pub(super) indicators: Indicators,
    /// How many kans have their dora in force. Logs differ on just when they show the indicator,
    /// so the rules decide this and not the events.
    pub(super) kan_dora: u8,
    /// How many kans have been made, counting one that may still be robbed.
    pub(super) kans: u8,
    /// How many tiles are left to draw.
    pub(super) wall: u8,
    /// Whether there has been a call, a kan or a north, any of which ends the first go-around.
    pub(super) is_interrupted: bool,
    /// The seat whose turn it is, or whose tile is on offer.
    pub(super) active: Seat,
    /// It stays as it was when the round ends, since a second ron needs it.
    pub(super) phase: Phase,
    pub(super) wins: ArrayVec<Win, 3>,
    pub(super) drawn: Option<DrawKind>,
}

/// What the active seat has just done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Phase {
    /// Nothing: it is the dealer, and draws first.
    Dealt,
    /// Drawn a tile.
    Drew {
        tile: Option<Face>,
        is_replacement: bool,
        has_declared: bool,
    },
    /// Called chi or pon, and may not discard these kinds.
    Called(Kinds),
    /// Called an open kan.
    CalledKan,
    /// Put out a tile on which others may win.
    Offered(Face, Offer),
}

/// How a tile was put out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Offer {
    Discard,
    RiichiDiscard,
    AddedKan,
    ClosedKan,
    North,
}

/// A win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Win {
    /// The winner.
    pub seat: Seat,
    /// Whose tile it was: the winner itself for a tsumo.
    pub from: Seat,
    /// What it is worth, unless the hand is hidden.
    pub value: Option<Value>,
    /// The seat that is liable for its yakuman.
    pub liable: Option<Seat>,
    /// What each seat gains or loses by it, with counters and sticks, unless the hand is hidden.
    pub payments: Option<Scores>,
}

/// A winning hand and its score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Value {
    /// The hand, with the winning tile.
    pub hand: Hand,
    /// The winning tile.
    pub tile: Face,
    /// How it was won.
    pub situation: Situation,
    /// Its yaku, han, fu and points.
    pub score: Score,
}

impl Round {
    /// The round that starts so, under these rules for the deal's number of players.
    ///
    /// # Errors
    ///
    /// If the deal has a tile that the game has not, or its dealer is the empty seat.
    pub fn new(deal: &Deal, rules: Rules) -> Result<Round, Foul> {
        let rules = rules.with_players(deal.players);
        let mut round = Round {
            rules,
            standing: deal.standing,
            players: [const { Player::new() }; 4],
            unseen: Unseen::all(&rules),
            indicators: Indicators::new([deal.indicator]).expect("one is not too many"),
            kan_dora: 0,
            kans: 0,
            wall: full_wall(deal.players),
            is_interrupted: false,
            active: deal.standing.dealer,
            phase: Phase::Dealt,
            wins: ArrayVec::new(),
            drawn: None,
        };
        round.check_seat(round.active)?;
        round.unseen.see(deal.indicator)?;
        for seat in round.seats() {
            for tile in deal.hands[seat.index()] {
                tile.map_or(Ok(()), |tile| round.unseen.see(tile))?;
                round.players[seat.index()].concealed.add(tile);
            }
        }
        Ok(round)
    }

    /// The rules.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The seats that are taken.
    #[inline]
    pub fn seats(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        Seat::all(self.rules.players)
    }

    /// Where the game stands, with this round's sticks paid but not its end.
    pub fn standing(&self) -> &Standing {
        &self.standing
    }

    /// One seat's tiles and declarations.
    #[inline]
    pub fn player(&self, seat: Seat) -> &Player {
        &self.players[seat.index()]
    }

    /// A seat's wind.
    pub fn wind(&self, seat: Seat) -> Wind {
        Wind::ALL[seat.places_after(self.standing.dealer, self.rules.players)]
    }

    /// The dora indicators that have been turned over.
    pub fn indicators(&self) -> Indicators {
        self.indicators
    }

    /// How many tiles are left to draw.
    pub fn wall(&self) -> u8 {
        self.wall
    }

    /// The seat whose turn it is, or whose tile the others may claim.
    pub fn active(&self) -> Seat {
        self.active
    }

    /// Which of its turns the active seat is in, counted from 1 by its discards.
    pub fn turn(&self) -> u8 {
        self.player(self.active).river.len() as u8 + u8::from(!self.has_discarded())
    }

    /// The tile that the active seat has just drawn, if it is known.
    pub fn drawn_tile(&self) -> Option<Face> {
        match self.phase {
            Phase::Drew { tile, .. } => tile,
            _ => None,
        }
    }

    /// The tile that the active seat has just discarded, put in a kan or set aside.
    pub fn offered_tile(&self) -> Option<Face> {
        match self.phase {
            Phase::Offered(tile, _) => Some(tile),
            _ => None,
        }
    }

    /// Whether the active seat has declared riichi, and has still to discard.
    pub fn is_declaring(&self) -> bool {
        matches!(self.phase, Phase::Drew { has_declared, .. } if has_declared)
    }

    /// The kinds that the active seat may not discard, because of the call that it has just made.
    pub fn barred(&self) -> Kinds {
        match self.phase {
            Phase::Called(barred) => barred,
            _ => Kinds::NONE,
        }
    }

    /// Whether somebody has won, or the round is drawn.
    #[inline]
    pub fn is_over(&self) -> bool {
        !self.wins.is_empty() || self.drawn.is_some()
    }

    /// Whether a seat has not yet discarded, and nothing has broken the first go-around.
    pub fn is_first_turn(&self, seat: Seat) -> bool {
        !self.is_interrupted && self.player(seat).river.is_empty()
    }

    /// Whether the active seat has discarded, and that tile is still on offer.
    #[inline]
    pub fn has_discarded(&self) -> bool {
        matches!(
            self.phase,
            Phase::Offered(_, Offer::Discard | Offer::RiichiDiscard)
        )
    }

    #[inline]
    pub(super) fn has_three(&self) -> bool {
        self.rules.players == Players::Three
    }

    pub(super) fn check_seat(&self, seat: Seat) -> Result<(), Foul> {
        let is_taken = seat.index() < self.rules.players as usize;
        is_taken.then_some(()).ok_or(Foul::EmptySeat)
    }
}
