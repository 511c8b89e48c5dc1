//! Plays a log under the rules, and sets what that gives against what the file says.
//!
//! Each round is played from the start that the file gives it, so that one fault costs one round.
//! What merely follows from a difference is not reported again.

use std::fmt::Display;

use paixing::riichi::{
    Rules,
    round::{Event, Foul, Outcome, Round, STICK, Scores, Seat, Standing, add_scores},
};

use crate::{Difference, Ending, Fault, Figure, Log, LoggedRound};

/// What the play of a log comes to.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Replay {
    /// One for each of the log's rounds.
    pub rounds: Vec<ReplayedRound>,
    /// The scores after the last of them. The payments are worked out from the play, and are the
    /// file's only for a round that has a hidden hand or a foul. Once the game is finished, the
    /// leader has any sticks that were left.
    pub scores: Scores,
    /// Where the file differs, in order.
    pub differences: Vec<Difference>,
}

/// What the play of one round comes to.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReplayedRound {
    /// How the file starts it.
    pub standing: Standing,
    /// The turn that it gets to.
    pub turn: u8,
    /// How it ends, unless a foul comes first.
    pub outcome: Option<Outcome>,
}

impl Log {
    /// Works out every win, draw and payment from the play alone.
    pub fn replay(&self) -> Replay {
        let mut audit = Audit {
            players: self.players() as usize,
            index: 0,
            standing: Standing::first([0; 4]),
            turn: 0,
            lacks_ura: false,
            differences: Vec::new(),
        };
        let mut rounds = Vec::with_capacity(self.rounds.len());
        // What the last round leads to, and how far our scores have come to differ from the file's.
        let (mut next, mut drift) = (None::<Standing>, [0; 4]);
        let (mut scores, mut sticks) = ([0; 4], 0);
        for (index, logged) in self.rounds.iter().enumerate() {
            let (standing, was_sound) = (logged.deal.standing, audit.is_sound());
            (audit.index, audit.standing, audit.turn) = (index, standing, 0);
            let is_gap =
                |next: &Standing| self.ending == Ending::Excerpt && next.id() != standing.id();
            if let Some(next) = next.filter(|next| !is_gap(next)) {
                drift = add_scores(drift, less(next.scores, standing.scores));
                if was_sound {
                    audit.check_start(&next);
                }
            }
            let (outcome, before_end) = audit.play(logged, self.rules);
            next = outcome.as_ref().and_then(|outcome| outcome.next);
            let stated =
                (logged.claims.payments).map(|payments| add_scores(before_end.scores, payments));
            let stated = logged.claims.scores.or(stated);
            scores = next
                .map(|next| next.scores)
                .or(stated)
                .unwrap_or(before_end.scores);
            let is_won = matches!(logged.events.last(), Some(Event::Win { .. }));
            sticks = before_end.sticks * u8::from(!is_won);
            let turn = audit.turn;
            rounds.push(ReplayedRound {
                standing,
                turn,
                outcome,
            });
        }
        let mut total = add_scores(scores, drift);
        if let Ending::Finished(stated) = self.ending {
            // Under some rules nobody takes the sticks that are left, and the file then shows that.
            let sticks = sticks * u8::from(stated != Some(scores));
            if next.is_some() && audit.is_sound() {
                audit.compare_scores(
                    Figure::FinalScores,
                    stated,
                    audit.with_leftovers(scores, sticks),
                );
            }
            total = match stated {
                Some(stated) if next.is_none() => add_scores(stated, drift),
                _ => audit.with_leftovers(total, sticks),
            };
        }
        Replay {
            rounds,
            scores: total,
            differences: audit.differences,
        }
    }
}

fn less(one: Scores, other: Scores) -> Scores {
    add_scores(one, other.map(i32::saturating_neg))
}

impl LoggedRound {
    /// Plays the event with this index, after showing the hands that the file shows for it.
    #[inline]
    pub(crate) fn advance(&self, round: &mut Round, index: usize) -> Result<(), Foul> {
        let event = self.events[index];
        if event.is_end() {
            for (seat, hand) in &self.claims.hands {
                if event.seat().is_none_or(|winner| winner == *seat)
                    && let Err(foul) = round.reveal(*seat, hand)
                {
                    // An illegal end is the likelier cause of a wrong hand, and the clearer one.
                    return round.check(event).and(Err(foul));
                }
            }
        }
        round.apply(event)
    }
}

/// The differences so far, and the place that has been reached.
struct Audit {
    players: usize,
    index: usize,
    standing: Standing,
    turn: u8,
    /// Whether a winner in riichi has no ura indicators in this round.
    lacks_ura: bool,
    differences: Vec<Difference>,
}

impl Audit {
    /// Whether this round has no difference so far.
    fn is_sound(&self) -> bool {
        (self.differences.last()).is_none_or(|last| last.index != self.index)
    }

    #[cold]
    fn report(&mut self, seat: Option<Seat>, fault: Fault) {
        self.differences.push(Difference {
            index: self.index,
            standing: self.standing,
            turn: self.turn,
            seat,
            fault,
        });
    }

    fn compare<T: PartialEq + Display>(
        &mut self,
        figure: Figure,
        seat: Option<Seat>,
        stated: Option<T>,
        expected: T,
    ) {
        if let Some(stated) = stated.filter(|stated| *stated != expected) {
            let fault = Fault::Figure {
                figure,
                stated: stated.to_string(),
                expected: expected.to_string(),
                lacks_ura: self.lacks_ura,
            };
            self.report(seat, fault);
        }
    }

    fn compare_scores(&mut self, figure: Figure, stated: Option<Scores>, expected: Scores) {
        if stated.is_some_and(|stated| stated != expected) {
            let text = |scores: Scores| format!("{:?}", &scores[..self.players]);
            self.compare(figure, None, stated.map(text), text(expected));
        }
    }

    fn check_start(&mut self, expected: &Standing) {
        let stated = self.standing;
        self.lacks_ura = false;
        if stated != *expected {
            self.compare(Figure::Round, None, Some(stated.id()), expected.id());
            self.compare(Figure::Dealer, None, Some(stated.dealer), expected.dealer);
            self.compare(Figure::Sticks, None, Some(stated.sticks), expected.sticks);
            self.compare_scores(Figure::Scores, Some(stated.scores), expected.scores);
        }
    }

    /// The outcome of a round, and the standing just before it.
    fn play(&mut self, logged: &LoggedRound, rules: Rules) -> (Option<Outcome>, Standing) {
        self.lacks_ura = false;
        let mut round = match Round::new(&logged.deal, rules) {
            Ok(round) => round,
            Err(foul) => {
                self.report(None, Fault::Foul(foul));
                return (None, logged.deal.standing);
            }
        };
        let mut stakes = &logged.claims.stakes[..];
        for (index, event) in logged.events.iter().enumerate() {
            if let Err(foul) = logged.advance(&mut round, index) {
                self.turn = round.turn();
                self.report(event.seat(), Fault::Foul(foul));
                return (None, *round.standing());
            }
            if let [(at, scores), rest @ ..] = stakes
                && *at <= index
                && !matches!(event, Event::Indicator(_))
            {
                (stakes, self.turn) = (rest, round.turn());
                if self.is_sound() {
                    self.compare_scores(Figure::Scores, Some(*scores), round.standing().scores);
                }
            }
        }
        self.turn = round.turn();
        let outcome = round.outcome();
        match &outcome {
            None => self.report(None, Fault::Unfinished),
            Some(_) if logged.claims.has_strays => self.report(None, Fault::Strays),
            Some(outcome) => self.check_end(logged, outcome),
        }
        (outcome, *round.standing())
    }

    fn check_end(&mut self, logged: &LoggedRound, outcome: &Outcome) {
        let (claims, earlier) = (&logged.claims, self.differences.len());
        for (win, claim) in outcome.wins.iter().zip(&claims.wins) {
            let (Some(value), seat) = (win.value, Some(win.seat)) else {
                continue;
            };
            self.lacks_ura |= value.situation.in_riichi() && value.situation.ura.is_empty();
            // Logs have no common way to give a yakuman's han and fu.
            if value.score.yakuman() == 0 {
                self.compare(Figure::Han, seat, claim.han, value.score.han().into());
                self.compare(Figure::Fu, seat, claim.fu, value.score.fu().into());
            }
            self.compare(Figure::Points, seat, claim.points, value.score.points());
        }
        if let Some(ready) = outcome.ready.filter(|&ready| Some(ready) != claims.ready) {
            let seats = |ready: [bool; 4]| {
                format!("{:?}", Vec::from_iter((0..4).filter(|&seat| ready[seat])))
            };
            self.compare(Figure::Ready, None, claims.ready.map(seats), seats(ready));
        }
        if let Some(payments) = outcome
            .payments
            .filter(|_| self.differences.len() == earlier)
        {
            self.compare_scores(Figure::Payments, claims.payments, payments);
        }
        if let Some(next) = outcome.next.filter(|_| self.is_sound()) {
            self.compare_scores(Figure::Scores, claims.scores, next.scores);
        }
    }

    /// The sticks that are left go to the leader, who of equals is the first by seat.
    fn with_leftovers(&self, mut scores: Scores, sticks: u8) -> Scores {
        let leader = (0..self.players).rev().max_by_key(|&seat| scores[seat]);
        let leader = &mut scores[leader.unwrap_or_default()];
        *leader = leader.saturating_add(STICK * i32::from(sticks));
        scores
    }
}
