//! A position as the search holds it.

use derive_more::Deref;

use super::{sets::higher_than, threats::Threats};
use crate::doudizhu::{Cards, Move, Position, Rules, Seat, game::state::State, rank::Ranks};

/// The landlord's seat in a [`Node`]. Of two seats, the first counts as the landlord.
pub(super) const LANDLORD: Seat = Seat::FIRST;

/// The state of a game, with the seats renumbered so that the landlord's is first.
#[derive(Clone, Copy, Deref)]
pub(super) struct Node(State);

impl Node {
    pub fn of(position: &Position) -> Node {
        let (mut state, landlord) = (position.state, position.landlord);
        state.hands[..state.seats.into()].rotate_left(landlord.index());
        for seat in [&mut state.mover, &mut state.owner] {
            seat.0 = (seat.0 + position.state.seats - landlord.0) % position.state.seats;
        }
        Node(state)
    }

    #[inline]
    pub fn landlord_moves(&self) -> bool {
        self.mover == LANDLORD
    }

    /// The hands of the side that is not the mover's. The second may be empty.
    #[inline]
    pub fn opponents(&self) -> [Cards; 2] {
        self.opponents_of(self.mover)
    }

    #[inline]
    pub fn opponents_of(&self, seat: Seat) -> [Cards; 2] {
        let [landlord, second, third] = self.hands;
        if seat == LANDLORD {
            [second, third]
        } else {
            [landlord, Cards::EMPTY]
        }
    }

    /// The hand of the mover's partner, which is empty if there is none.
    #[inline]
    pub fn partner(&self) -> Cards {
        if self.landlord_moves() {
            Cards::EMPTY
        } else {
            self.hands[3 - self.mover.index()]
        }
    }

    /// The ranks that could follow the play on the table: the landlord's, and then the farmers'.
    /// Only seats that are yet to answer count, and only sets as large as those of the play's body.
    #[inline]
    pub fn replies(&self) -> [Ranks; 2] {
        let mut replies = [Ranks(0); 2];
        let Some(table) = self.table else {
            return replies;
        };
        let mut seat = self.mover;
        while seat != self.owner {
            let sets = self.hands[seat.index()].at_least(table.kind.pattern().width);
            replies[seat.index().min(1)].0 |= sets.and(higher_than(table.lowest)).0;
            seat = self.next(seat);
        }
        replies
    }

    /// The node after a legal move.
    #[inline]
    pub fn child(self, action: Move) -> Node {
        Node(self.after(action))
    }

    /// The game of two seats that is left if the mover's partner never plays again, unless there is
    /// no partner or it owns the trick. A mover who wins that game wins this one.
    #[inline]
    pub fn without_partner(&self) -> Option<Node> {
        let owner = if self.owner == LANDLORD {
            LANDLORD
        } else {
            Seat::SECOND
        };
        let is_possible =
            !self.partner().is_empty() && [LANDLORD, self.mover].contains(&self.owner);
        is_possible.then_some(Node(State {
            hands: [self.hands[0], self.hand(), Cards::EMPTY],
            seats: 2,
            mover: Seat::SECOND,
            owner,
            table: self.table,
        }))
    }

    /// The node after every pass that is forced.
    #[inline]
    pub fn skip_forced_passes(mut self, rules: Rules) -> Node {
        while let Some(table) = self.table
            && !Threats::new([self.hand(), Cards::EMPTY], rules).may_beat(table)
        {
            self = self.child(Move::Pass);
        }
        self
    }
}
