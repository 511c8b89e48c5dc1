//! Walks a game, and pairs what a seat could see at each discard with what was really so.

use paixing::{
    mahjong::{Face, Tile, analysis::Kinds},
    riichi::{
        Situation,
        round::{Event, Outcome, Round, Seat, Win},
        score,
        sight::{Scene, Shown, Side, Sight},
    },
};
use paixing_logs::Log;

/// What is true of a hand that has no tile to discard.
#[derive(Clone, Copy, Default)]
pub struct Truth {
    pub is_ready: bool,
    pub in_riichi: bool,
    /// The kinds on which it may call ron.
    pub rons: Kinds,
}

/// One discard.
pub struct Moment {
    pub sight: Sight,
    pub played: Face,
    /// Each opponent before the discard, by side.
    pub opponents: [Truth; 3],
    /// The seat's own hand after it.
    pub own: Truth,
}

/// One seat's course through a round.
pub struct Course<'a> {
    pub seat: Seat,
    pub moments: Vec<Moment>,
    pub outcome: &'a Outcome,
    /// Each opponent at the end, by side.
    pub at_end: [Truth; 3],
}

impl Truth {
    fn of(round: &Round, seat: Seat) -> Truth {
        let player = round.player(seat);
        let waits = player.waits().expect("these logs hide no hand");
        let has_yaku = |&tile: &Tile| {
            let situation = Situation {
                seat: round.wind(seat),
                round: round.standing().wind(),
                last: round.wall() == 0,
                ..Situation::default()
            };
            let hand = player.hand().and_then(|hand| hand.with(tile.into()).ok());
            let score = hand.and_then(|hand| score(&hand, tile, &situation, round.rules()).ok());
            score.is_some_and(|score| score.points() > 0)
        };
        let can_ron = |tile: &Tile| !player.is_furiten() && (player.in_riichi() || has_yaku(tile));
        Truth {
            is_ready: !waits.is_empty(),
            in_riichi: player.in_riichi(),
            rons: waits.iter().filter(can_ron).collect(),
        }
    }

    fn of_opponents(round: &Round, seat: Seat) -> [Truth; 3] {
        let (players, mut truths) = (round.rules().players, [Truth::default(); 3]);
        for side in Side::all(players) {
            truths[side as usize] = Truth::of(round, side.seat(seat, players));
        }
        truths
    }
}

impl Moment {
    /// The kinds in the hand.
    pub fn held(&self) -> Kinds {
        self.sight.hand.concealed().iter().collect()
    }

    /// The sight as a player would type it, with no drawn tile marked and no passed tile listed.
    pub fn unmarked(&self) -> Sight {
        let mut scene = Scene::clone(&self.sight);
        for shown in &mut scene.opponents {
            shown.passed = Kinds::NONE;
            (shown.river.iter_mut()).for_each(|discard| discard.is_drawn = false);
        }
        Sight::new(scene).expect("it says less than a sound scene")
    }

    /// The sight with nothing of the opponents.
    pub fn blind(&self) -> Sight {
        let mut scene = Scene::clone(&self.sight);
        (scene.own.river, scene.opponents) = (Vec::new(), <[Shown; 3]>::default());
        Sight::new(scene).expect("it says less than a sound scene")
    }
}

impl Course<'_> {
    /// The win that follows this moment before the seat's next discard, by the opponent on that side
    /// or else by the seat itself.
    pub fn win_after(&self, at: usize, side: Option<Side>) -> Option<&Win> {
        let players = self.moments[at].sight.rules.players;
        let winner = side.map_or(self.seat, |side| side.seat(self.seat, players));
        let mut wins = self.outcome.wins.iter();
        wins.find(|win| win.seat == winner && at + 1 == self.moments.len())
    }

    /// Whether the go-around after this moment is whole or ends in an opponent's win, and so is not
    /// cut short by a ron of the seat's own, its deal-in or a draw.
    pub fn is_left_to_opponents(&self, at: usize) -> bool {
        let has_no_part = |win: &Win| (win.seat == self.seat) == (win.from == self.seat);
        let wins = &self.outcome.wins;
        at + 1 < self.moments.len() || !wins.is_empty() && wins.iter().all(has_no_part)
    }

    /// Each opponent at every later moment, and at the end if the wall runs out.
    pub fn later(&self, at: usize) -> impl Iterator<Item = [Truth; 3]> {
        let moments = self.moments[at + 1..].iter().map(|moment| moment.opponents);
        moments.chain(self.outcome.ready.map(|_| self.at_end))
    }
}

/// Calls `visit` for each seat of each round.
pub fn walk(log: &Log, mut visit: impl FnMut(&Course)) {
    const SOUND: &str = "these logs follow the rules";
    for logged in &log.rounds {
        let mut round = Round::new(&logged.deal, log.rules).expect(SOUND);
        let mut moments: [Vec<Moment>; 4] = Default::default();
        for &event in &logged.events {
            let Event::Discard { seat, tile, .. } = event else {
                round.apply(event).expect(SOUND);
                continue;
            };
            let sight = Sight::of(&round, seat).expect(SOUND);
            let opponents = Truth::of_opponents(&round, seat);
            round.apply(event).expect(SOUND);
            moments[seat.index()].push(Moment {
                sight,
                played: tile,
                opponents,
                own: Truth::of(&round, seat),
            });
        }
        let outcome = &round.outcome().expect(SOUND);
        for (seat, moments) in round.seats().zip(moments) {
            let at_end = Truth::of_opponents(&round, seat);
            visit(&Course {
                seat,
                moments,
                outcome,
                at_end,
            });
        }
    }
}
