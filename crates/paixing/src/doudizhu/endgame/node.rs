//! A position as the search holds it.

use super::{Position, Seat, sets::higher_than, threats::Threats};
use crate::doudizhu::{Cards, Play, Rules, cards::Ranks, play::Body};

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

    /// The hands of the other side. The second may be empty.
    #[inline]
    pub fn foes(&self) -> [Cards; 2] {
        match self.loner_moves() {
            true => [self.hands[1], self.hands[2]],
            false => [self.hands[LONER], Cards::EMPTY],
        }
    }

    /// The hand of the mover's partner, which is empty if there is none.
    #[inline]
    pub fn partner(&self) -> Cards {
        match self.loner_moves() {
            true => Cards::EMPTY,
            false => self.hands[3 - usize::from(self.mover)],
        }
    }

    /// For the loner and then for the others, the ranks above the table at which a seat that is
    /// yet to answer has a set as large as the table's.
    #[inline]
    pub fn replies(&self) -> [Ranks; 2] {
        let mut replies = [Ranks(0); 2];
        let Some(table) = self.table else {
            return replies;
        };
        let mut seat = self.mover;
        while seat != self.owner {
            let sets = self.hands[usize::from(seat)].at_least(table.kind.pattern().width);
            replies[usize::from(seat).min(1)].0 |= sets.and(higher_than(table.lowest)).0;
            seat = self.next(seat);
        }
        replies
    }

    #[inline]
    fn next(&self, seat: u8) -> u8 {
        if seat + 1 == self.seats { 0 } else { seat + 1 }
    }

    /// The node after a play or a pass.
    #[inline]
    pub fn after(mut self, play: Option<Play>) -> Node {
        if let Some(play) = play {
            self.hands[usize::from(self.mover)] = self.hand().less(play.cards);
            (self.owner, self.table) = (self.mover, Some(play.body));
        }
        self.mover = self.next(self.mover);
        if self.mover == self.owner {
            self.table = None;
        }
        self
    }

    /// The node after every pass that is forced.
    #[inline]
    pub fn settled(mut self, rules: Rules) -> Node {
        while let Some(table) = self.table
            && !Threats::new([self.hand(), Cards::EMPTY], rules).may_beat(table)
        {
            self = self.after(None);
        }
        self
    }
}
