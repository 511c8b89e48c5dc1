//! The choices that the seats made in a log.

use paixing::riichi::{
    SeveralRon,
    round::{Call, DrawKind, Event, Round, Seat},
};

use crate::Log;

/// A point at which a seat had a choice.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Decision<'a> {
    /// Which of the log's rounds, from 0.
    pub index: usize,
    /// The table just before the choice. It holds the other seats' tiles too, if the log does.
    pub round: &'a Round,
    /// Who chose.
    pub seat: Seat,
    /// What the rules allowed, as [`Round::choices`] gives it.
    pub choices: &'a [Event],
    /// What the seat did, or `None` if it let another's tile pass.
    pub made: Option<Event>,
    /// What the log has after the choice, beginning with it unless it was to pass.
    pub following: &'a [Event],
}

impl Log {
    /// Calls `visit` with each decision of each seat whose hand is known, in order, up to any foul
    /// in its round. A move that is forced is no decision. Nor is a chance to call that another
    /// seat's claim overrode, since the log cannot tell what was chosen.
    pub fn decisions(&self, mut visit: impl FnMut(Decision)) {
        for (index, logged) in self.rounds.iter().enumerate() {
            let Ok(mut round) = Round::new(&logged.deal, self.rules) else {
                continue;
            };
            for at in 0..logged.events.len() {
                // The table is shown as it was before any indicator that the move itself turns.
                let following = &logged.events[at..];
                let is_fresh = at == 0 || !matches!(logged.events[at - 1], Event::Indicator(_));
                let turned = following
                    .iter()
                    .take_while(|event| matches!(event, Event::Indicator(_)));
                let following = &following[turned.count()..];
                for seat in round.seats().filter(|_| is_fresh && !round.is_over()) {
                    let choices = round.choices(seat);
                    if let Some(made) = choice_made(&round, seat, &choices, following) {
                        visit(Decision {
                            index,
                            round: &round,
                            seat,
                            choices: &choices,
                            made,
                            following,
                        });
                    }
                }
                if logged.advance(&mut round, at).is_err() {
                    break;
                }
            }
        }
    }
}

/// What a seat did among its choices, with `Some(None)` for a pass, if it had a decision.
fn choice_made(
    round: &Round,
    seat: Seat,
    choices: &[Event],
    following: &[Event],
) -> Option<Option<Event>> {
    let next = *following.first()?;
    if seat == round.active() {
        let made = match next {
            Event::NoWinner(_) => Event::NoWinner(Some(DrawKind::NineTerminals)),
            _ => next,
        };
        return (choices.len() > 1 && round.check(made).is_ok()).then_some(Some(made));
    }
    let best = *choices.iter().max_by_key(|&&choice| priority(choice))?;
    if is_triple_ron(round, next) {
        return Some(Some(best));
    }
    // Several ron follow one another.
    let ends = following.iter().take_while(|event| event.is_end());
    let mut claims = ends.chain([&next]).filter(|&&event| priority(event) > 0);
    if let Some(&made) = claims.find(|event| event.seat() == Some(seat)) {
        return round.check(made).is_ok().then_some(Some(made));
    }
    let is_outranked = |&choice: &Event| priority(choice) < priority(next);
    let may_be_overridden = choices.iter().any(is_outranked) || is_bumped(round, seat, next);
    (!may_be_overridden).then_some(None)
}

/// Whether an event ends the round because three call ron. Many logs do not name the kind of a draw.
fn is_triple_ron(round: &Round, event: Event) -> bool {
    if !matches!(event, Event::NoWinner(_)) {
        return false;
    }
    let mut round = round.clone();
    let outcome = round.apply(event).ok().and_then(|()| round.outcome());
    outcome.is_some_and(|outcome| outcome.draw == Some(DrawKind::TripleRon))
}

/// Whether an event is a ron that leaves no room for one by `seat` on the same tile (head bump).
fn is_bumped(round: &Round, seat: Seat, event: Event) -> bool {
    let places = |seat: Seat| seat.places_after(round.active(), round.rules().players);
    round.rules().several_ron == SeveralRon::Nearest
        && matches!(event, Event::Win { seat: winner, .. } if places(winner) < places(seat))
}

/// Of several claims on one tile, the highest prevails. Any other event has 0.
fn priority(event: Event) -> u8 {
    match event {
        Event::Win { .. } => 3,
        Event::Call {
            call: Call::Chi(_), ..
        } => 1,
        Event::Call { .. } => 2,
        _ => 0,
    }
}
