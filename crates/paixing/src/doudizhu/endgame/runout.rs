//! Proves, without search, that a seat can hold every lead until it has gone out.
//!
//! Call a play *weak* if the other side can follow it. The seat first leads each weak play for
//! which it has a *cover*, a reply that nothing can follow, and so gets the lead back whether or
//! not it is overtaken. Then it plays all that cannot be followed, with weak sets as the kickers of
//! its triples, and goes out with one last play, weak or not. It answers every bomb with a higher
//! one, and a partner just passes. That wins, unless one of the others can go out on the way.

use super::{
    plans::{Plan, PlanCache},
    sets::{bombs, higher_than, joker_pair},
    threats::Threats,
};
use crate::doudizhu::{Cards, Kind, Rules, play::Body, rank::Ranks};

/// Whether the seat that holds `hand` is sure to win once it has the lead or, if it has just
/// `played`, from there on. False only means that this proof does not apply.
#[inline]
pub(super) fn runs_out(
    hand: Cards,
    played: Option<Body>,
    threats: &Threats,
    plans: &mut PlanCache,
) -> bool {
    any_runout(hand, played, threats, plans, |runout| {
        (threats.hands.iter()).all(|&hand| cannot_go_out(hand, runout.shed, runout.exposed))
    })
}

/// A way to hold every lead, with what the others get to play meanwhile.
pub(super) struct Runout {
    /// The plays that have to be covered. Each of the others may follow each of them once.
    pub covered: u8,
    /// The ranks at which those may be.
    exposed: Ranks,
    /// The most cards that one of the others can get rid of.
    shed: u8,
}

/// Whether some plan of `hand` holds every lead, in a way that `is_quick_enough`.
#[inline]
pub(super) fn any_runout(
    hand: Cards,
    played: Option<Body>,
    threats: &Threats,
    plans: &mut PlanCache,
    is_quick_enough: impl Fn(Runout) -> bool,
) -> bool {
    let rules = plans.rules();
    // The proof takes every set to be a play, so it does not apply under rules that forbid one.
    rules.allows_all(&[Kind::Pair, Kind::Triple, Kind::Bomb])
        && bombs(hand, rules).size() >= threats.bombs
        && plans.with(hand, |plans| {
            (plans.iter())
                .any(|plan| runout(plan, played, threats, rules).is_some_and(&is_quick_enough))
        })
}

/// The runout with the chains of this plan, if there is one.
#[inline]
fn runout(plan: &Plan, played: Option<Body>, threats: &Threats, rules: Rules) -> Option<Runout> {
    let mut covers = Covers::new(plan.rest, threats, rules)?;
    let weak = |size| plan.rest.exactly(size).and(threats.weak(size));
    let carriers = if rules.allows_all(&[Kind::TripleSingle, Kind::TriplePair]) {
        plan.rest.exactly(3).size()
    } else {
        0
    };
    let (singles, pairs) = (weak(1).size(), weak(2).size());
    let mut runout = Runout {
        covered: 0,
        exposed: Ranks(weak(1).0 | weak(2).0),
        shed: 4 * threats.bombs,
    };
    if let Some(body) = played.filter(|&body| threats.can_follow(body)) {
        covers.take_one_for(body.kind)?;
        runout.covered += 1;
        runout.exposed.0 |= body.ranks().0;
        runout.shed += body.kind.pattern().width;
    }

    // A weak triple or chain has to be the last play.
    let uncovered = covers.uncovered(singles, pairs) + weak(3).size();
    if uncovered > carriers + 1 {
        return None;
    }
    let weak_chains = plan
        .chains
        .iter()
        .filter(|&&chain| threats.can_follow(chain))
        .count() as u8;
    if uncovered + weak_chains > carriers + 1 || weak(3).size() + weak_chains > 1 {
        return None;
    }

    // Kickers and the last play give the others no chance to shed cards. The weak sets that are led
    // do.
    let sheltered = carriers + 1 - weak(3).size() - weak_chains;
    let led = (singles + pairs).saturating_sub(sheltered);
    runout.covered += led;
    runout.shed += led + led.min(pairs);
    Some(runout)
}

/// Whether `hand` cannot be emptied by bombs and by following the singles and pairs at the ranks
/// `exposed`, which together let it shed at most `shed` cards.
#[inline]
fn cannot_go_out(hand: Cards, shed: u8, mut exposed: Ranks) -> bool {
    let playable = exposed.next().map_or(Ranks(0), higher_than);
    let not_bombs = hand.at_least(1).except(hand.at_least(4)).and(Ranks::SUITED);
    hand.is_empty() || hand.len() > shed.into() || !not_bombs.except(playable).is_empty()
}

/// The replies that nothing can follow, by what they cover.
struct Covers {
    /// Those that cover a single.
    singles: u8,
    /// Those that cover a pair.
    pairs: u8,
    /// Those that cover a pair or two singles.
    either: u8,
    /// Those that cover a pair or one single.
    bombs: u8,
}

impl Covers {
    /// What `hand` has left once a higher bomb is kept for each of theirs, if it has that many.
    #[inline]
    fn new(hand: Cards, threats: &Threats, rules: Rules) -> Option<Covers> {
        let unbeaten = bombs(hand, rules).except(threats.outbombed());
        let spare = unbeaten.size().checked_sub(threats.bombs)?;
        let rocket = if rules.allows(Kind::Rocket) {
            joker_pair(hand)
        } else {
            Ranks(0)
        };
        let (top, pairs) = (threats.above(1), hand.exactly(2));
        let mut covers = Covers {
            singles: hand.exactly(1).and(top).except(rocket).size(),
            pairs: pairs.and(threats.above(2)).except(top).size(),
            either: pairs.and(top).size(),
            bombs: spare,
        };
        // Under these rules a spare bomb is worth two singles: a four can carry them as kickers,
        // and the rocket can be split to cover one with each joker.
        if rules.allows(Kind::FourSingles) {
            covers.either += std::mem::take(&mut covers.bombs);
        }
        Some(covers)
    }

    /// Sets aside a cover for one play of this kind, if there is one.
    #[inline]
    fn take_one_for(&mut self, kind: Kind) -> Option<()> {
        let own = match kind {
            Kind::Single => &mut self.singles,
            Kind::Pair => &mut self.pairs,
            _ => return None,
        };
        let cover = [own, &mut self.bombs, &mut self.either]
            .into_iter()
            .find(|count| **count > 0);
        cover.map(|count| *count -= 1)
    }

    /// How many of these weak sets stay without a cover.
    #[inline]
    fn uncovered(&self, singles: u8, pairs: u8) -> u8 {
        let singles = singles.saturating_sub(self.singles);
        let pairs = pairs.saturating_sub(self.pairs);
        let doubled = (singles / 2).min(self.either);
        (singles + pairs).saturating_sub(self.either + doubled + self.bombs)
    }
}
