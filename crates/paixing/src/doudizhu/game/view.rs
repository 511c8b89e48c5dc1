//! What one seat knows.

use super::{
    deal::check_kitty,
    error::GameError,
    history::History,
    position::Position,
    present::{Hidden, Present},
    role::Role,
    seat::Seat,
    turn::{Turn, for_each_move},
};
use crate::doudizhu::{Cards, Claim, Error, Move, Rules, play::Body};

/// What one seat knows once play has begun. The other hands are not in it.
///
/// ```
/// use paixing::doudizhu::{Role, Rules, View};
///
/// let turns = ["33".parse()?, "pass".parse()?];
/// let view = View::from_turns("4456789TJQKAA222B".parse()?, turns, Rules::STANDARD)?;
/// assert_eq!(view.role(), Role::Before);
/// assert_eq!(view.holds(view.landlord()), 18);
/// assert_eq!(view.legal_moves().len(), 4);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct View {
    pub(super) rules: Rules,
    pub(super) seat: Seat,
    pub(super) landlord: Seat,
    pub(super) mover: Option<Seat>,
    pub(super) hand: Cards,
    pub(super) unseen: Cards,
    pub(super) sizes: [u8; 3],
    pub(super) table: Option<Turn>,
    pub(super) bombs: u8,
    pub(super) kitty_left: Cards,
    pub(super) history: Option<History>,
}

impl View {
    /// The view of the seat to move, which holds `hand`, after every turn since the landlord's
    /// first. The landlord is seat 1.
    ///
    /// # Errors
    ///
    /// If a turn is not legal, the game is over, or the hand is not what the turns can have left.
    pub fn from_turns(
        hand: Cards,
        turns: impl IntoIterator<Item = Claim>,
        rules: Rules,
    ) -> Result<View, GameError> {
        let landlord = Seat::FIRST;
        let mut position = Position::unchecked([Cards::DECK; 3], landlord, landlord, None, rules);
        let mut sizes = Role::ALL.map(|role| role.full_hand() as u8);
        let (mut history, mut gone, mut bombs) = (History::default(), Cards::EMPTY, 0);
        for (at, claim) in turns.into_iter().enumerate() {
            let in_turn = |cause: GameError| cause.in_turn(at + 1);
            let added = gone.checked_add(claim.cards());
            gone = added.map_err(|cause| in_turn(Error::from(cause).into()))?;
            let turn = position
                .try_claim(claim)
                .map_err(|cause| in_turn(cause.into()))?;
            let (holds, size) = (&mut sizes[turn.seat.index()], claim.cards().len() as u8);
            if size >= *holds {
                let (role, holds) = (Role::of(turn.seat, landlord), usize::from(*holds));
                return Err(in_turn(if usize::from(size) == holds {
                    Error::GameOver { winner: turn.seat }.into()
                } else {
                    GameError::TooFewLeft { role, holds }
                }));
            }
            *holds -= size;
            bombs += u8::from(turn.doubles());
            history.push(turn);
        }
        let seat = position.state.mover;
        let expected = usize::from(sizes[seat.index()]);
        if hand.len() != expected {
            return Err(GameError::HandSize {
                role: Role::of(seat, landlord),
                turns: history.turns().len(),
                expected,
                given: hand.len(),
            });
        }
        Ok(View {
            rules,
            seat,
            landlord,
            mover: Some(seat),
            hand,
            unseen: Cards::DECK.less(gone.checked_add(hand).map_err(Error::from)?),
            sizes,
            table: position.table(),
            bombs,
            kitty_left: Cards::EMPTY,
            history: Some(history),
        })
    }

    /// The view of the seat to move, without a history. The landlord is seat 1.
    ///
    /// # Errors
    ///
    /// If the cards do not fit one deck or do not add up, or the play to beat cannot be there.
    pub fn from_present(present: Present, rules: Rules) -> Result<View, GameError> {
        let Present { hand, role, .. } = present;
        let (landlord, [next, previous]) = (Seat::FIRST, present.others_hold);
        let seat = role.seat(landlord);
        let table = match present.table {
            Some((claim, _)) if claim.is_pass() => None,
            Some((_, owner)) if owner == role => return Err(GameError::OwnTable { role }),
            Some((claim, owner)) => Some(Turn {
                seat: owner.seat(landlord),
                action: claim.read(rules).map_err(Error::from)?.into(),
            }),
            None => None,
        };
        let on_table = table.map_or(Cards::EMPTY, |turn| turn.action.cards());
        let mut sizes = [0; 3];
        for (seat, holds) in [
            (seat, hand.len()),
            (seat.next(), next),
            (seat.previous(), previous),
        ] {
            let role = Role::of(seat, landlord);
            let is_owner = table.is_some_and(|turn| turn.seat == seat);
            let played = if is_owner { on_table.len() } else { 0 };
            let most = role.full_hand().saturating_sub(played);
            if !(1..=most).contains(&holds) {
                return Err(GameError::Holding { role, holds, most });
            }
            sizes[seat.index()] = holds as u8;
        }
        let add = |cards: Cards, more| cards.checked_add(more).map_err(Error::from);
        let unseen = match present.hidden {
            Hidden::Unseen(unseen) => unseen,
            Hidden::Gone(gone) => {
                let rest = Cards::DECK.less(add(hand, gone)?);
                let lacks_table = rest.len() == next + previous + on_table.len();
                let less_table = rest.checked_sub(on_table).filter(|_| lacks_table);
                less_table.unwrap_or(rest)
            }
        };
        if unseen.len() != next + previous {
            return Err(GameError::UnseenCount {
                unseen: unseen.len(),
                held: next + previous,
            });
        }
        add(add(hand, unseen)?, on_table)?;
        Ok(View {
            rules,
            seat,
            landlord,
            mover: Some(seat),
            hand,
            unseen,
            sizes,
            table,
            bombs: present.bombs.max(table.is_some_and(Turn::doubles).into()),
            kitty_left: Cards::EMPTY,
            history: None,
        })
    }

    /// This view, knowing the three cards of the kitty. Without a history, any card of it may have
    /// been played if one of its rank is gone.
    ///
    /// # Errors
    ///
    /// If they are not three cards, or the landlord cannot have had them.
    pub fn with_kitty(self, kitty: Cards) -> Result<View, GameError> {
        let gone = Cards::DECK.less(self.hand).less(self.unseen);
        let played = self
            .history()
            .map_or(gone, |history| history.played(self.landlord));
        let view = self.with_kitty_left(kitty.missing_from(played));
        check_kitty(kitty, view.is_ok())?;
        view
    }

    /// This view, knowing that the landlord still holds these cards of the kitty.
    ///
    /// # Errors
    ///
    /// If the landlord cannot hold them.
    pub fn with_kitty_left(self, kitty_left: Cards) -> Result<View, GameError> {
        let is_own = self.seat == self.landlord;
        let source = if is_own { self.hand } else { self.unseen };
        if source.contains(kitty_left) && kitty_left.len() <= self.holds(self.landlord).min(3) {
            Ok(View { kitty_left, ..self })
        } else {
            Err(GameError::KittyMisfit { kitty: kitty_left })
        }
    }

    /// The rules.
    #[inline]
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The seat whose view it is.
    #[inline]
    pub fn seat(&self) -> Seat {
        self.seat
    }

    /// That seat's role.
    #[inline]
    pub fn role(&self) -> Role {
        Role::of(self.seat, self.landlord)
    }

    /// The landlord.
    #[inline]
    pub fn landlord(&self) -> Seat {
        self.landlord
    }

    /// The seat to move, unless the game is over.
    #[inline]
    pub fn mover(&self) -> Option<Seat> {
        self.mover
    }

    /// The seat's own cards.
    #[inline]
    pub fn hand(&self) -> Cards {
        self.hand
    }

    /// The cards of the other two seats together.
    #[inline]
    pub fn unseen(&self) -> Cards {
        self.unseen
    }

    /// How many cards a seat holds.
    #[inline]
    pub fn holds(&self, seat: Seat) -> usize {
        self.sizes[seat.index()].into()
    }

    /// The play to beat, and who made it.
    #[inline]
    pub fn table(&self) -> Option<Turn> {
        self.table
    }

    /// How many cards each role holds.
    pub(in crate::doudizhu) fn holds_by_role(&self) -> [u8; 3] {
        Role::ALL.map(|role| self.sizes[role.seat(self.landlord).index()])
    }

    /// The role that made the play to beat, and that play without its kickers.
    pub(in crate::doudizhu) fn table_by_role(&self) -> Option<(Role, Body)> {
        let turn = self.table?;
        Some((Role::of(turn.seat, self.landlord), turn.play()?.body))
    }

    /// How many bombs and rockets have been played.
    #[inline]
    pub fn bombs(&self) -> u8 {
        self.bombs
    }

    /// The kitty less whatever the landlord has played, so the cards that the landlord is known to
    /// hold. It is empty if the kitty is not known.
    #[inline]
    pub fn kitty_left(&self) -> Cards {
        self.kitty_left
    }

    /// The turns so far, unless the view was made from the present state alone.
    #[inline]
    pub fn history(&self) -> Option<&History> {
        self.history.as_ref()
    }

    /// Visits every legal move, with the pass last. There is none unless this seat is to move.
    #[inline]
    pub fn for_each_move(&self, visit: impl FnMut(Move)) {
        if self.mover == Some(self.seat) {
            for_each_move(
                self.hand,
                self.table.and_then(Turn::play),
                self.rules,
                visit,
            );
        }
    }

    /// The moves of [`View::for_each_move`].
    pub fn legal_moves(&self) -> Vec<Move> {
        let mut moves = Vec::new();
        self.for_each_move(|action| moves.push(action));
        moves
    }

    /// The shortest claim that means this legal move here.
    pub fn name(&self, action: Move) -> Claim {
        let table = self.table.and_then(Turn::play);
        let shortest = |play| Claim::shortest(play, table, self.rules);
        action.play().map_or_else(Claim::default, shortest)
    }
}
