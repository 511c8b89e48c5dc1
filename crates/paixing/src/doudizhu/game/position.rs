//! A game in progress, which only legal moves can change.

use rustc_hash::FxHashMap;

use super::{
    seat::Seat,
    state::State,
    turn::{Turn, for_each_move},
};
use crate::doudizhu::{
    Cards, Claim, Error, Move, Play, Referee, Rules, SuitedCards, TooManyCopies,
    suits::{HeldSuits, SuitedSet},
};

/// Hands from one deck, the seat to move, and the play that it must beat.
///
/// ```
/// use paixing::doudizhu::{Move, Position, Rules, Seat};
///
/// let hands = ["34".parse()?, "56".parse()?];
/// let mut position = Position::new(&hands, None, Rules::STANDARD)?.led_by(Seat::SECOND)?;
/// assert!(position.try_play(Move::Pass).is_err());
/// position.try_play("5".parse()?)?;
/// assert_eq!(position.legal_moves(), [Move::Pass]);
/// position.try_play(Move::Pass)?;
/// position.take_turn("6")?;
/// assert_eq!(position.winner(), Some(Seat::SECOND));
/// # Ok::<(), paixing::doudizhu::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub(in crate::doudizhu) rules: Rules,
    pub(in crate::doudizhu) state: State,
    /// The seat without a partner. Of two seats, the first stands in.
    pub(in crate::doudizhu) landlord: Seat,
    /// The kickers of the play on the table, which `state` does without.
    table_kickers: Cards,
    suits: [HeldSuits; 3],
    /// Every card that has been given with its suit, whether it is held or played.
    known: SuitedSet,
}

impl Position {
    /// Two or three hands in turn order, with the first seat to lead. Three need a `landlord`.
    ///
    /// # Errors
    ///
    /// If there are not two or three hands, one is empty, they do not fit one deck, or the landlord
    /// is missing or is not at the table.
    pub fn new(hands: &[Cards], landlord: Option<Seat>, rules: Rules) -> Result<Position, Error> {
        let hands = Vec::from_iter(hands.iter().copied().map(SuitedCards::from));
        Position::with_suits(&hands, landlord, rules)
    }

    /// [`Position::new`] for hands that may have suits. A move that gives suits must then match
    /// them.
    ///
    /// # Errors
    ///
    /// As [`Position::new`], and if two hands have the same suited card.
    pub fn with_suits(
        hands: &[SuitedCards],
        landlord: Option<Seat>,
        rules: Rules,
    ) -> Result<Position, Error> {
        let seats = hands.len();
        if !(2..=3).contains(&seats) {
            return Err(Error::HandCount { count: seats });
        }
        if let Some(empty) = hands.iter().position(|hand| hand.cards().is_empty()) {
            return Err(Error::EmptyHand {
                seat: Seat(empty as u8),
            });
        }
        let hands: [_; 3] = std::array::from_fn(|at| hands.get(at).copied().unwrap_or_default());
        fit_one_deck(&hands.map(SuitedCards::cards))?;
        let known = hands
            .into_iter()
            .try_fold(SuitedSet::EMPTY, Error::unless_shared)?;
        let landlord = match landlord {
            Some(seat) if seat.number() > seats => {
                return Err(Error::LandlordSeat {
                    number: seat.number(),
                    seats,
                });
            }
            _ if seats == 2 => Seat::FIRST,
            _ => landlord.ok_or(Error::NoLandlord)?,
        };
        Ok(Position {
            rules,
            state: State {
                hands: hands.map(SuitedCards::cards),
                seats: seats as u8,
                mover: Seat::FIRST,
                owner: Seat::FIRST,
                table: None,
            },
            landlord,
            table_kickers: Cards::EMPTY,
            suits: hands.map(HeldSuits::of),
            known,
        })
    }

    /// Three hands that are taken on trust, with `mover` to beat `table`. They need not fit one
    /// deck, so a hand that is hidden can stand in as the whole deck.
    pub(super) fn unchecked(
        hands: [Cards; 3],
        landlord: Seat,
        mover: Seat,
        table: Option<Turn>,
        rules: Rules,
    ) -> Position {
        let play = table.and_then(Turn::play);
        Position {
            rules,
            state: State {
                hands,
                seats: 3,
                mover,
                owner: table.map_or(mover, |turn| turn.seat),
                table: play.map(|play| play.body),
            },
            landlord,
            table_kickers: play.map_or(Cards::EMPTY, Play::kickers),
            suits: hands.map(|hand| HeldSuits::of(hand.into())),
            known: SuitedSet::EMPTY,
        }
    }

    /// These hands with `seat` to move, and nothing on the table.
    ///
    /// # Errors
    ///
    /// If there is no such seat.
    pub fn led_by(mut self, seat: Seat) -> Result<Position, Error> {
        let (number, seats) = (seat.number(), self.hands().len());
        if number > seats {
            return Err(Error::MoverSeat { number, seats });
        }
        self.state = State {
            mover: seat,
            owner: seat,
            table: None,
            ..self.state
        };
        self.table_kickers = Cards::EMPTY;
        Ok(self)
    }

    /// This position with `play` for the seat to move to beat. It came from `seat`, by default the
    /// one just before the mover, and any seat between them has passed.
    ///
    /// # Errors
    ///
    /// If it is no play, does not fit one deck with the hands, or comes from the mover or from a
    /// seat that is not there.
    pub fn after(mut self, play: impl Into<Claim>, seat: Option<Seat>) -> Result<Position, Error> {
        let claim: Claim = play.into();
        let play = claim.read(self.rules)?;
        let State {
            hands: [first, second, third],
            seats,
            mover,
            ..
        } = self.state;
        let owner = seat.unwrap_or(Seat((mover.0 + seats - 1) % seats));
        if owner == mover || owner.0 >= seats {
            return Err(Error::TableSeat {
                number: owner.number(),
                mover,
                seats: seats.into(),
            });
        }
        fit_one_deck(&[first, second, third, play.cards()])?;
        self.known = Error::unless_shared(self.known, claim.cards)?;
        (self.state.owner, self.state.table) = (owner, Some(play.body));
        self.table_kickers = play.kickers();
        Ok(self)
    }

    /// The rules.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The cards that are left, seat by seat.
    pub fn hands(&self) -> &[Cards] {
        &self.state.hands[..self.state.seats.into()]
    }

    /// The seats in turn order.
    pub fn seats(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        (0..self.state.seats).map(Seat)
    }

    /// The landlord, if there are three seats.
    pub fn landlord(&self) -> Option<Seat> {
        (self.state.seats == 3).then_some(self.landlord)
    }

    /// Whether two seats win together.
    pub fn is_same_side(&self, seat: Seat, other: Seat) -> bool {
        (seat == self.landlord) == (other == self.landlord)
    }

    /// Whether `seat` is on the first seat's side, for which an endgame's verdict is given.
    pub fn is_ours(&self, seat: Seat) -> bool {
        self.is_same_side(seat, Seat::FIRST)
    }

    /// The seat to move, unless the game is over.
    pub fn mover(&self) -> Option<Seat> {
        self.winner().is_none().then_some(self.state.mover)
    }

    /// The play to beat, and who made it.
    pub fn table(&self) -> Option<Turn> {
        self.play_to_beat().map(|play| Turn {
            seat: self.state.owner,
            action: play.into(),
        })
    }

    fn play_to_beat(&self) -> Option<Play> {
        self.state.table.map(|body| body.with(self.table_kickers))
    }

    /// The seat that has gone out, if one has.
    pub fn winner(&self) -> Option<Seat> {
        self.seats()
            .find(|seat| self.state.hands[seat.index()].is_empty())
    }

    /// Every legal move of the seat to move, with the pass last. There is none once the game is
    /// over.
    pub fn legal_moves(&self) -> Vec<Move> {
        let mut moves = Vec::new();
        if self.winner().is_none() {
            let (hand, table) = (self.state.hand(), self.play_to_beat());
            for_each_move(hand, table, self.rules, |action| moves.push(action));
        }
        moves
    }

    /// Makes a move for the seat to move.
    ///
    /// # Errors
    ///
    /// If the move is not legal or the game is over. The position is then as it was.
    pub fn try_play(&mut self, action: Move) -> Result<Turn, Error> {
        self.try_claim(action.into())
    }

    /// [`Position::try_play`] for the move that `claim` means here. Cards with several readings
    /// take one that beats the table, and any suits must be ones that the seat can hold.
    ///
    /// # Errors
    ///
    /// As [`Position::try_play`].
    pub fn try_claim(&mut self, claim: Claim) -> Result<Turn, Error> {
        if let Some(winner) = self.winner() {
            return Err(Error::GameOver { winner });
        }
        let seat = self.state.mover;
        let referee = Referee {
            rules: self.rules,
            table: self.play_to_beat(),
            hand: Some((self.state.hand(), self.suits[seat.index()])),
            known: self.known,
        };
        let action = referee
            .judge(claim)
            .map_err(|foul| Error::IllegalMove { seat, foul })?;
        Ok(self.play_unchecked(action, claim.cards.suited))
    }

    /// [`Position::try_claim`] for text.
    ///
    /// # Errors
    ///
    /// As [`Position::try_play`], and if the text is no claim.
    pub fn take_turn(&mut self, text: &str) -> Result<Turn, Error> {
        self.try_claim(text.parse()?)
    }

    /// Makes a move that is known to be legal, and that has these suited cards.
    pub(in crate::doudizhu) fn play_unchecked(&mut self, action: Move, suited: SuitedSet) -> Turn {
        let seat = self.state.mover;
        self.state = self.state.after(action);
        if let Move::Play(play) = action {
            self.table_kickers = play.kickers();
            self.suits[seat.index()].remove(suited, self.state.hands[seat.index()]);
            self.known = self.known.or(suited);
        } else if self.state.table.is_none() {
            self.table_kickers = Cards::EMPTY;
        }
        Turn { seat, action }
    }

    /// The shortest claim that means this legal move here. It is the bare cards, unless those would
    /// be read as another play.
    pub fn name(&self, action: Move) -> Claim {
        match action {
            Move::Pass => action.into(),
            Move::Play(play) => Claim::shortest(play, self.play_to_beat(), self.rules),
        }
    }

    /// The names of some legal moves, with each set of cards once, under the shortest of its names.
    pub fn names(&self, moves: impl IntoIterator<Item = Move>) -> Vec<Claim> {
        let (mut names, mut places) = (Vec::<Claim>::new(), FxHashMap::default());
        for name in moves.into_iter().map(|action| self.name(action)) {
            let place = *places.entry(name.cards()).or_insert(names.len());
            match names.get_mut(place) {
                Some(earlier) if name.to_string().len() < earlier.to_string().len() => {
                    *earlier = name
                }
                Some(_) => {}
                None => names.push(name),
            }
        }
        names
    }
}

fn fit_one_deck(parts: &[Cards]) -> Result<(), TooManyCopies> {
    Cards::from_ranks(parts.iter().flat_map(|part| part.iter())).map(drop)
}
