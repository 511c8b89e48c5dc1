//! A position as the search holds it.

use super::{Position, Seat};
use crate::doudizhu::{Cards, Play, play::Body};

/// The seat that has no partner: the landlord, or the first of two.
pub(super) const LONER: usize = 0;

/// A position with the seats turned so that the loner's is first.
#[derive(Clone, Copy)]
pub(super) struct Node {
    /// With two seats, the third hand is empty.
    pub hands: [Cards; 3],
    pub seats: u8,
    pub mover: u8,
    /// Who made the play on the table. It is the mover if the mover leads.
    pub owner: u8,
    pub table: Option<Body>,
}

impl Node {
    pub fn of(position: &Position) -> Node {
        let seats = position.hands().len() as u8;
        let turned = |seat: Seat| (seat.0 + seats - position.loner.0) % seats;
        let mut hands = [Cards::EMPTY; 3];
        for (seat, &hand) in position.seats().zip(position.hands()) {
            hands[usize::from(turned(seat))] = hand;
        }
        Node {
            hands,
            seats,
            mover: turned(position.mover),
            owner: turned(position.table.map_or(position.mover, |(owner, _)| owner)),
            table: position.play_to_beat().map(|play| play.body),
        }
    }

    #[inline]
    pub fn hand(&self) -> Cards {
        self.hands[usize::from(self.mover)]
    }

    #[inline]
    pub fn loner_moves(&self) -> bool {
        usize::from(self.mover) == LONER
    }

    /// The node after a play or a pass.
    #[inline]
    pub fn after(mut self, play: Option<Play>) -> Node {
        if let Some(play) = play {
            self.hands[usize::from(self.mover)] = self.hand().less(play.cards);
            (self.owner, self.table) = (self.mover, Some(play.body));
        }
        self.mover = if self.mover + 1 == self.seats {
            0
        } else {
            self.mover + 1
        };
        if self.mover == self.owner {
            self.table = None;
        }
        self
    }
}
