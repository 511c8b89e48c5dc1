//! Proves that a seat wins a race, without looking at any move of the other side.
//!
//! The seat picks a floor. It answers every single that reaches it from below the floor, and
//! perhaps every such pair, and lets all else go. Its partner passes whenever it can. The other side may play
//! its chains and high cards in any order, but has to give the seat a number of openings before it
//! is out (`slack`). The seat wins if that many are enough to empty its hand.
//!
//! Only the seat's own choices are searched. The other side is taken to keep all its cards, except
//! that beating one of the seat's plays costs it the lowest card that could. So one proof stands
//! for every part of one opponent's hand combined with every part of the other's.

use super::{
    exposure::{ExposureCache, Floors},
    node::Node,
    plans::PlanCache,
    runout::any_runout,
    sets::{DEALT_CARDS, higher_than},
    slack,
    threats::Threats,
};
use crate::doudizhu::{Cards, Kind, Rank, Seat, play::Body, rank::Ranks};

/// The seat's plays that are tried for each floor. A proof that takes more is left to the search.
const MOST_PLAYS: u32 = 15;
/// The proof takes these to be plays.
const KINDS: [Kind; 5] = [
    Kind::Pair,
    Kind::Triple,
    Kind::TripleSingle,
    Kind::TriplePair,
    Kind::Bomb,
];

/// Whether `seat` is sure to win a `node` with nothing on the table. False only means that this proof
/// does not apply.
#[inline]
pub(super) fn wins_race(
    node: &Node,
    seat: Seat,
    plans: &mut PlanCache,
    exposures: &mut ExposureCache,
) -> bool {
    let (hand, rules) = (node.hands[seat.index()], plans.rules());
    // Larger hands have too many ways to take out their chains.
    let is_dealt = node.hands.iter().all(|hand| hand.len() <= DEALT_CARDS);
    if !is_dealt || !rules.allows_all(&KINDS) {
        return false;
    }
    let opponents = node.opponents_of(seat);
    let theirs = opponents.map(|hand| exposures.of(hand));
    let highest_pair = hand.at_least(2).last().unwrap_or(Rank(0));
    hand.at_least(1).any(|singles| {
        let pairs = highest_pair.min(singles);
        let floors = Floors { singles, pairs };
        let openings = |floors| slack::openings(node, seat, theirs, floors, rules);
        let passing_pairs = openings(Floors::for_singles(singles));
        let slack = Slack {
            passing_pairs,
            most: passing_pairs.max(openings(floors)),
        };
        if slack.most <= 0 {
            return false;
        }
        let mut race = Race {
            floors,
            plays_left: MOST_PLAYS,
            plans,
            exposures,
        };
        let threats = &Threats::new(opponents, rules);
        if node.mover == seat {
            race.wins_leading(hand, threats, slack)
        } else {
            race.wins_waiting(hand, threats, slack)
        }
    })
}

/// The openings that the other side can still give without being out.
#[derive(Clone, Copy)]
struct Slack {
    /// If the seat lets pairs go, from now on or from some later time.
    passing_pairs: i8,
    /// If it answers them too, or lets them go, whichever gives more.
    most: i8,
}

impl Slack {
    fn less_one(self) -> Slack {
        Slack {
            passing_pairs: self.passing_pairs - 1,
            most: self.most - 1,
        }
    }
}

struct Race<'a> {
    floors: Floors,
    plays_left: u32,
    plans: &'a mut PlanCache,
    exposures: &'a mut ExposureCache,
}

impl Race<'_> {
    /// Whether `hand` wins once another seat has taken the trick.
    fn wins_waiting(&mut self, hand: Cards, threats: &Threats, slack: Slack) -> bool {
        let Floors { singles, pairs } = self.floors;
        // Each set below the floor needs a lead, and each lead an opening.
        let low_sets = Floors {
            singles,
            pairs: singles,
        };
        if slack.most <= 0 || self.exposures.of(hand).under(low_sets) > slack.most {
            return false;
        }
        let mut answers = |kind, floor, slack: Slack| {
            let high_enough = Ranks::ALL.except(Ranks::below(floor));
            self.wins_playing(kind, high_enough, hand, threats, slack.less_one())
        };
        let most = slack.passing_pairs;
        most > 0 && answers(Kind::Single, singles, Slack { most, ..slack })
            || slack.most > slack.passing_pairs
                && answers(Kind::Pair, pairs, slack)
                && answers(Kind::Single, singles, slack)
    }

    /// Whether `hand` wins by playing a single or a pair at one of these ranks.
    fn wins_playing(
        &mut self,
        kind: Kind,
        ranks: Ranks,
        hand: Cards,
        threats: &Threats,
        slack: Slack,
    ) -> bool {
        hand.at_least(kind.pattern().width).and(ranks).any(|rank| {
            let body = Body::set(kind, rank);
            self.wins_after(body, hand.less(body.cards()), threats, slack)
        })
    }

    /// Whether the seat wins, having just played `body` and kept `hand`.
    fn wins_after(&mut self, body: Body, hand: Cards, threats: &Threats, slack: Slack) -> bool {
        if self.plays_left == 0 {
            return false;
        }
        self.plays_left -= 1;
        hand.is_empty()
            || self.runs_out(hand, Some(body), threats, slack)
            || self.survives_following(body, hand, threats, slack)
                && (threats.bombs == 0 || self.wins_waiting(hand, &threats.after_bombing(), slack))
                && self.wins_leading(hand, threats, slack)
    }

    /// Whether `hand` wins if the other side follows `body`, by beating that at once or by waiting.
    fn survives_following(
        &mut self,
        body: Body,
        hand: Cards,
        threats: &Threats,
        slack: Slack,
    ) -> bool {
        if !threats.can_follow(body) {
            return true;
        }
        let tops = threats.over(body).last().map_or(Ranks(0), higher_than);
        let threats = &threats.after_following(body);
        matches!(body.kind, Kind::Single | Kind::Pair)
            && slack.most > 0
            && self.wins_playing(body.kind, tops, hand, threats, slack.less_one())
            || self.wins_waiting(hand, threats, slack)
    }

    /// Whether `hand` wins with the lead. It tries its chains, or else its lowest sets.
    fn wins_leading(&mut self, hand: Cards, threats: &Threats, slack: Slack) -> bool {
        if self.runs_out(hand, None, threats, slack) {
            return true;
        }
        if slack.most <= 0 {
            return false;
        }
        let plan = self.plans.best(hand);
        if let Some(first) = plan.chains.first() {
            // They are played one after another, so only the last may be one that can be beaten.
            let mut weak = plan.chains.iter().filter(|&&chain| threats.may_beat(chain));
            let last = *weak.next().unwrap_or(first);
            return weak.next().is_none() && self.wins_after(last, plan.rest, threats, slack);
        }
        let lowest = |ranks: Ranks| Ranks(ranks.0 & ranks.0.wrapping_neg());
        let (singles, pairs) = (hand.exactly(1), hand.exactly(2));
        if let Some(rank) = hand.exactly(3).next() {
            let (body, kicker) = (Body::set(Kind::Triple, rank), Ranks(singles.0 | pairs.0));
            let rest = hand.less(body.cards()).except(lowest(kicker));
            return self.wins_after(body, rest, threats, slack);
        }
        self.wins_playing(Kind::Single, lowest(singles), hand, threats, slack)
            || self.wins_playing(Kind::Pair, lowest(pairs), hand, threats, slack)
    }

    /// Each play that has to be covered is an opening.
    fn runs_out(
        &mut self,
        hand: Cards,
        played: Option<Body>,
        threats: &Threats,
        slack: Slack,
    ) -> bool {
        any_runout(hand, played, threats, self.plans, |runout| {
            runout.covered as i8 <= slack.most
        })
    }
}
