//! A game as a file gives it, whatever its format.

use paixing::{
    mahjong::{Face, Players},
    riichi::{
        Rules,
        round::{Deal, Event, Scores, Seat, Standing, add_scores},
    },
};

use crate::Format;

/// One game. Reading it checks its form alone; [`Log::replay`] checks its play.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Log {
    /// The format that it came in.
    pub format: Format,
    /// The players' names by seat, as far as the file gives them. They may hold any character.
    pub names: Vec<String>,
    /// The rules that the file states or implies. Set them to replay under others.
    pub rules: Rules,
    /// The whole rounds.
    pub rounds: Vec<LoggedRound>,
    /// How the file ends.
    pub ending: Ending,
}

/// How a file ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// With the end of the game, and the final scores if it gives them.
    Finished(Option<Scores>),
    /// It is a choice of whole rounds, which need not follow each other or end the game.
    Excerpt,
    /// Before the game does: in this round and turn, or else after its last whole round.
    CutOff(Option<(Standing, u8)>),
}

/// One whole round.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LoggedRound {
    /// How it starts.
    pub deal: Deal,
    /// What happens in it, in order.
    pub events: Vec<Event>,
    pub(crate) claims: Claims,
}

/// What a file says of a round beyond its play. A replay checks whichever of it is there.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Claims {
    /// One for each `Win` event, in the same order.
    pub wins: Vec<WinClaim>,
    /// What each seat gains or loses at the end, in all.
    pub payments: Option<Scores>,
    /// The scores after that.
    pub scores: Option<Scores>,
    /// Who is ready when the wall runs out.
    pub ready: Option<[bool; 4]>,
    /// The concealed tiles that are shown at the end. A tsumo's tile is last; a ron's is left out.
    pub hands: Vec<(Seat, Vec<Face>)>,
    /// The scores once a riichi's stick is paid, each with the index of the event that pays it.
    pub stakes: Vec<(usize, Scores)>,
    /// Whether the file lists draws or discards that fit no order of play.
    pub has_strays: bool,
}

/// What a file says of a win.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct WinClaim {
    pub han: Option<u32>,
    pub fu: Option<u32>,
    /// Without counters and sticks.
    pub points: Option<u32>,
    pub payments: Option<Scores>,
}

impl Log {
    pub(crate) fn new(format: Format) -> Log {
        Log {
            format,
            names: Vec::new(),
            rules: Rules::TENHOU,
            rounds: Vec::new(),
            ending: Ending::CutOff(None),
        }
    }

    /// How many play.
    pub fn players(&self) -> Players {
        let first = self.rounds.first();
        first.map_or(Players::Four, |round| round.deal.players)
    }

    /// Keeps a round that has ended. Of one that has not, it keeps only where it stops.
    pub(crate) fn close(&mut self, round: LoggedRound) {
        if round.has_ended() {
            return self.rounds.push(round);
        }
        // A turn is counted by the discards of the seat that acted last.
        let last = round.events.iter().rfind(|event| event.seat().is_some());
        let seat = last.and_then(|event| event.seat());
        let is_discard = |event: &&Event| matches!(event, Event::Discard { .. });
        let discards = round.events.iter().filter(is_discard);
        let turn = discards.filter(|event| event.seat() == seat).count()
            + usize::from(last.is_some_and(|event| !is_discard(&event)));
        let turn = turn.try_into().unwrap_or(u8::MAX);
        self.ending = Ending::CutOff(Some((round.deal.standing, turn)));
    }
}

impl LoggedRound {
    pub(crate) fn new(deal: Deal) -> LoggedRound {
        LoggedRound {
            deal,
            // Enough for a round that runs the wall out.
            events: Vec::with_capacity(176),
            claims: Claims::default(),
        }
    }

    /// Whether its last event is a win or a draw.
    pub(crate) fn has_ended(&self) -> bool {
        self.events.last().is_some_and(|event| event.is_end())
    }
}

impl Claims {
    /// Adds one of the round's payments, of which each winner has its own.
    pub fn add_payments(&mut self, payments: Scores) {
        self.payments = Some(add_scores(self.payments.unwrap_or_default(), payments));
    }
}

/// The figures of three or four seats.
pub(crate) fn by_seat<T: Copy + Default>(figures: &[T]) -> Option<[T; 4]> {
    match *figures {
        [a, b, c] => Some([a, b, c, T::default()]),
        _ => figures.try_into().ok(),
    }
}

/// The same items in order, so that the formats, which each have their own order, agree.
pub(crate) fn sorted<T: Ord, const N: usize>(mut items: [T; N]) -> [T; N] {
    items.sort_unstable();
    items
}
