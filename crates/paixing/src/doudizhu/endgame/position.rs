//! A game in progress, which only legal turns can change.

use arrayvec::ArrayVec;

use super::{Error, Seat, Turn, turn::PASS};
use crate::doudizhu::{Cards, Claim, Play, Rules, for_each_play, judge};

/// Open hands from one deck, the seat to move, and the play that it must beat.
///
/// ```
/// use paixing::doudizhu::{Rules, endgame::Position};
///
/// let hands = ["34".parse()?, "5".parse()?];
/// let mut position = Position::new(&hands, None, Rules::STANDARD)?;
/// assert!(position.take_turn("pass").is_err());
/// position.take_turn("3")?;
/// position.take_turn("5")?;
/// assert_eq!(position.winner().map(|seat| seat.number()), Some(2));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub(super) rules: Rules,
    hands: [Cards; 3],
    seats: u8,
    /// The seat without a partner. Of two seats, the first stands in.
    pub(super) loner: Seat,
    pub(super) mover: Seat,
    pub(super) table: Option<(Seat, Play)>,
}

impl Position {
    /// Two or three hands in turn order, with the first to lead. Three need the number of the
    /// `landlord`'s seat, counting from 1.
    pub fn new(hands: &[Cards], landlord: Option<usize>, rules: Rules) -> Result<Position, Error> {
        let seats = hands.len();
        if !(2..=3).contains(&seats) {
            return Err(Error::HandCount(seats));
        }
        if let Some(empty) = hands.iter().position(|hand| hand.is_empty()) {
            return Err(Error::EmptyHand(Seat(empty as u8)));
        }
        fit_one_deck(hands.iter().copied())?;
        let loner = match landlord {
            Some(number) if !(1..=seats).contains(&number) => {
                return Err(Error::Landlord { number, seats });
            }
            _ if seats == 2 => Seat::FIRST,
            Some(number) => Seat(number as u8 - 1),
            None => return Err(Error::NoLandlord),
        };
        Ok(Position {
            rules,
            hands: std::array::from_fn(|at| hands.get(at).copied().unwrap_or_default()),
            seats: seats as u8,
            loner,
            mover: Seat::FIRST,
            table: None,
        })
    }

    /// These hands with the first seat to answer `play`. It came from the seat with this number,
    /// by default the last, and any seat after that one has passed.
    pub fn after(self, play: Play, seat: Option<usize>) -> Result<Position, Error> {
        let seats = self.hands().len();
        let number = seat.unwrap_or(seats);
        if !(2..=seats).contains(&number) {
            return Err(Error::AfterSeat { number, seats });
        }
        fit_one_deck(self.hands.into_iter().chain([play.cards()]))?;
        Ok(Position {
            mover: Seat::FIRST,
            table: Some((Seat(number as u8 - 1), play)),
            ..self
        })
    }

    /// The rules.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The cards that are left, seat by seat.
    pub fn hands(&self) -> &[Cards] {
        &self.hands[..self.seats.into()]
    }

    /// The seats in turn order.
    pub fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        (0..self.seats).map(Seat)
    }

    /// The landlord, if there are three seats.
    pub fn landlord(&self) -> Option<Seat> {
        (self.seats == 3).then_some(self.loner)
    }

    /// Whether `seat` is the first seat or its partner.
    pub fn is_ours(&self, seat: Seat) -> bool {
        (seat == self.loner) == (Seat::FIRST == self.loner)
    }

    /// The seat to move, unless the game is over.
    pub fn mover(&self) -> Option<Seat> {
        self.winner().is_none().then_some(self.mover)
    }

    /// The play to beat, and who made it.
    pub fn table(&self) -> Option<Turn> {
        self.table.map(|(seat, play)| Turn {
            seat,
            play: Some(play),
        })
    }

    /// The seat that has gone out, if one has.
    pub fn winner(&self) -> Option<Seat> {
        self.seats()
            .find(|seat| self.hands[seat.index()].is_empty())
    }

    /// Takes the turn of the seat to move, if it is legal. `text` is a pass or a play as
    /// [`Claim::parse_turn`] reads them.
    pub fn take_turn(&mut self, text: &str) -> Result<Turn, Error> {
        let play = self.read(text)?;
        Ok(self.advance(play))
    }

    /// The shortest text that [`Position::take_turn`] reads as this legal play, or as a pass.
    pub fn name(&self, play: Option<Play>) -> String {
        let Some(play) = play else {
            return PASS.to_owned();
        };
        let [shorter @ .., exact] = Claim::all_of(play);
        let means_play =
            |&claim: &Claim| judge(claim, None, self.play_to_beat(), self.rules) == Ok(play);
        shorter
            .into_iter()
            .find(means_play)
            .unwrap_or(exact)
            .to_string()
    }

    fn read(&self, text: &str) -> Result<Option<Play>, Error> {
        if let Some(winner) = self.winner() {
            return Err(Error::GameOver(winner));
        }
        let hand = self.hands[self.mover.index()];
        match Claim::parse_turn(text)? {
            Some(claim) => judge(claim, Some(hand), self.play_to_beat(), self.rules)
                .map(Some)
                .map_err(|foul| Error::Foul(self.mover, foul)),
            None if self.table.is_some() => Ok(None),
            None => Err(Error::LeaderPasses(self.mover)),
        }
    }

    pub(super) fn play_to_beat(&self) -> Option<Play> {
        self.table.map(|(_, play)| play)
    }

    /// Every legal turn of the seat to move, with the pass last. There is none once the game is over.
    pub fn choices(&self) -> Vec<Option<Play>> {
        let mut choices = Vec::new();
        let Some(mover) = self.mover() else {
            return choices;
        };
        let hand = self.hands[mover.index()];
        for_each_play(hand, self.play_to_beat(), self.rules, |play| {
            choices.push(Some(play));
        });
        choices.extend(self.table.map(|_| None));
        choices
    }

    /// Takes a turn that is known to be legal.
    pub(super) fn advance(&mut self, play: Option<Play>) -> Turn {
        let seat = self.mover;
        if let Some(play) = play {
            self.hands[seat.index()] = self.hands[seat.index()].less(play.cards());
            self.table = Some((seat, play));
        }
        self.mover = Seat((seat.0 + 1) % self.seats);
        self.table.take_if(|(owner, _)| *owner == self.mover);
        Turn { seat, play }
    }
}

fn fit_one_deck(parts: impl Iterator<Item = Cards>) -> Result<(), Error> {
    let counts: ArrayVec<_, 4> = parts.map(Cards::counts).collect();
    let total = std::array::from_fn(|rank| counts.iter().map(|part| part[rank]).sum());
    Cards::from_counts(total).map(drop).map_err(Error::OverDeck)
}
