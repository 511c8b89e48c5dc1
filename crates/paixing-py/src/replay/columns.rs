//! Each decision in a log as a row of numbers, with only what the deciding seat could see.

use paixing::{
    mahjong::{Face, KINDS},
    riichi::round::{Call, Event, Seat},
};
use paixing_logs::Decision;
use pyo3::{prelude::*, types::PyDict};

use crate::array::join;

/// The 34 kinds, then the three red fives.
const FACES: usize = KINDS + 3;
/// What can be chosen beside the discard of each face, in order.
pub const OTHER_ACTIONS: [&str; 10] = [
    "riichi",
    "chi-low",
    "chi-middle",
    "chi-high",
    "pon",
    "kan",
    "win",
    "nine-terminals",
    "pass",
    "north",
];
const ACTIONS: usize = FACES + OTHER_ACTIONS.len();
/// How many of each seat's discards a row has room for. No real river is longer.
const RIVER: usize = 32;

fn code(face: Face) -> usize {
    if face.is_red() {
        KINDS + face.tile().suit() as usize
    } else {
        face.tile().index()
    }
}

/// The number of an action. A chi is named for where the called tile lies in its run.
fn action(event: Option<Event>) -> usize {
    FACES
        + match event {
            Some(Event::Discard { tile, .. }) => return code(tile),
            Some(Event::Riichi(_)) => 0,
            Some(Event::Call { tile, call, .. }) => match call {
                Call::Chi(others) => 1 + others.iter().filter(|&&other| other < tile).count(),
                Call::Pon(_) => 4,
                Call::Kan(_) => 5,
            },
            Some(Event::AddedKan { .. } | Event::ClosedKan { .. }) => 5,
            Some(Event::Win { .. }) => 6,
            Some(Event::NoWinner(_)) => 7,
            None | Some(Event::Draw { .. } | Event::Indicator(_)) => 8,
            Some(Event::North(_)) => 9,
        }
}

fn counts(faces: impl Iterator<Item = Face>) -> [i8; FACES] {
    let mut counts = [0; FACES];
    faces.for_each(|face| counts[code(face)] += 1);
    counts
}

/// Some values, then `filler` up to the length `N`.
fn padded<T: Copy, const N: usize>(mut values: impl Iterator<Item = T>, filler: T) -> [T; N] {
    std::array::from_fn(|_| values.next().unwrap_or(filler))
}

macro_rules! columns {
    ($($name:ident: $type:ty, $shape:expr;)+) => {
        /// The rows of one log.
        #[derive(Default)]
        pub struct Columns {
            $($name: Vec<$type>,)+
        }

        impl Columns {
            /// The rows of several logs, as an array for each column.
            pub fn join<'py>(py: Python<'py>, parts: &[Columns]) -> PyResult<Bound<'py, PyDict>> {
                let arrays = PyDict::new(py);
                $(arrays.set_item(stringify!($name), join(py, parts, &$shape, |part| &part.$name)?)?;)+
                Ok(arrays)
            }
        }
    };
}

columns! {
    game: i32, [];
    index: i32, [];
    seat: i8, [];
    action: i8, [];
    legal: bool, [ACTIONS];
    tile: i8, [];
    active: i8, [];
    hand: i8, [FACES];
    melds: i8, [4, FACES];
    rivers: i8, [4, RIVER];
    tsumogiri: bool, [4, RIVER];
    riichi: i8, [4];
    norths: i8, [4];
    scores: i32, [4];
    indicators: i8, [5];
    round: i16, [];
    wind: i8, [];
    honba: i16, [];
    sticks: i16, [];
    wall: i8, [];
}

impl Columns {
    /// Adds a decision of the log with this number.
    pub fn push(&mut self, game: usize, decision: &Decision) {
        let Decision { round, seat, .. } = *decision;
        let (standing, players) = (round.standing(), round.rules().players);
        let is_claim = seat != round.active();
        let mut legal = [false; ACTIONS];
        let choices = decision.choices.iter().copied().map(Some);
        (choices.chain(is_claim.then_some(None))).for_each(|choice| legal[action(choice)] = true);
        let tile = round.offered_tile().or(round.drawn_tile());
        let hand = round.player(seat).hand().unwrap_or_default();

        self.game.push(game as i32);
        self.index.push(decision.index as i32);
        self.seat.push(seat.index() as i8);
        self.action.push(action(decision.made) as i8);
        self.legal.extend(legal);
        self.tile.push(tile.map_or(-1, |tile| code(tile) as i8));
        self.active
            .push(round.active().places_after(seat, players) as i8);
        self.hand.extend(counts(hand.faces()));
        let indicators = round.indicators();
        let indicators = indicators.iter().map(|&tile| code(tile) as i8);
        self.indicators.extend(padded::<_, 5>(indicators, -1));
        self.round.push(standing.number.into());
        self.wind.push(round.wind(seat) as i8);
        self.honba.push(standing.honba.into());
        self.sticks.push(standing.sticks.into());
        self.wall.push(round.wall() as i8);

        // The deciding seat comes first, and the empty seat of a game of three last.
        let in_order = std::iter::successors(Some(seat), |seat| Some(seat.next(players)));
        for other in padded::<_, 4>(in_order.take(players as usize), Seat::ALL[3]) {
            let player = round.player(other);
            let river = || player.river().iter();
            let melded = player.melds().iter().flat_map(|meld| meld.faces());
            self.melds.extend(counts(melded));
            let tiles = river().map(|discard| code(discard.tile) as i8);
            self.rivers.extend(padded::<_, RIVER>(tiles, -1));
            let drawn = river().map(|discard| discard.is_drawn);
            self.tsumogiri.extend(padded::<_, RIVER>(drawn, false));
            let declared = river().position(|discard| discard.is_riichi);
            self.riichi.push(declared.map_or(-1, |at| at as i8));
            self.norths.push(player.norths() as i8);
            self.scores.push(standing.scores[other.index()]);
        }
    }
}
