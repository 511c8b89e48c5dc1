//! What of a game may be shown.

use paixing::doudizhu::{CardIds, Claim, Game, Phase, Seat};

/// A game, and whose view of it is wanted. Its methods give only what that seat may see.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameAnswer {
    /// The whole game, with every hand.
    pub game: Game,
    /// The seat whose view is wanted, or none for the referee's.
    pub seat: Option<Seat>,
}

impl GameAnswer {
    /// The cards that a seat holds, unless they are hidden.
    pub fn hand(&self, seat: Seat) -> Option<CardIds> {
        self.sees(seat).then(|| self.game.hand_ids(seat))
    }

    /// The kitty, unless it is face down or not known.
    pub fn kitty(&self) -> Option<CardIds> {
        let is_seen = self.seat.is_none() || self.game.landlord().is_some();
        self.game.deal().kitty().filter(|_| is_seen)
    }

    /// The bids that the seat to bid may make.
    pub fn legal_bids(&self) -> Vec<u8> {
        let is_bidding = self.game.phase() == Phase::Bidding;
        self.game.bids().legal().filter(|_| is_bidding).collect()
    }

    /// The turns that the seat to move may take, with each set of cards once, unless its hand is
    /// hidden.
    pub fn legal_turns(&self) -> Vec<Claim> {
        let is_seen = self.game.mover().is_some_and(|mover| self.sees(mover));
        let position = self
            .game
            .card_play()
            .filter(|_| is_seen)
            .map(|play| play.position());
        position.map_or_else(Vec::new, |position| position.names(position.legal_moves()))
    }

    /// Whether ids may be shown. Those of a deal that was given by ranks were handed out seat by
    /// seat, so a seat's own would tell it what the seats before it hold.
    pub(super) fn shows_ids(&self) -> bool {
        self.seat.is_none() || self.game.deal().has_own_ids()
    }

    fn sees(&self, seat: Seat) -> bool {
        self.seat.is_none_or(|viewer| viewer == seat)
    }
}
