//! Finds the best play from each hand to be rated, and its chances, in rounds that each allow one
//! more detour.

use std::iter;

use arrayvec::ArrayVec;

use super::{
    breadth::Breadth,
    detours::{self, Search},
    direct::DirectSearch,
    graph::Graph,
    limits::{self, Halt, Meter, Way},
    near,
    route::{self, Next, Route},
    terms::{Chances, Odds, Rate},
    thinning::Follower,
};
use crate::{
    control::Control,
    mahjong::{
        Tile, Tiles,
        analysis::{Acceptance, Holding},
    },
};

/// A hand of 3k+1 tiles that could be rated: the one given, or what a discard leaves of it.
#[derive(Clone, Copy)]
pub struct Start {
    pub discard: Option<Tile>,
    acceptance: Acceptance,
    /// Whether another discard leaves fewer tiles missing.
    pub loses_step: bool,
}

impl Start {
    /// One for each discard, or if there are none, one for the hand itself.
    pub fn all(hand: &Holding, discards: &[(Tile, Acceptance)]) -> ArrayVec<Start, 14> {
        let least = discards.iter().map(|(_, after)| after.shanten).min();
        let start = |discard, acceptance: Acceptance| Start {
            discard,
            acceptance,
            loses_step: least.is_some_and(|least| acceptance.shanten > least),
        };
        let after_discards = (discards.iter()).map(|&(tile, after)| start(Some(tile), after));
        let itself = least.is_none().then(|| start(None, hand.acceptance()));
        after_discards.chain(itself).collect()
    }

    /// The tiles missing from the nearest winning hand.
    pub fn missing(&self) -> u8 {
        (self.acceptance.shanten + 1) as u8
    }

    /// Whether the odds call for its chances, however long they take.
    pub fn is_rated(&self, odds: Odds) -> bool {
        match odds.rate {
            // A lost step leaves four tiles missing from a hand that was 2-shanten.
            Rate::Auto => !self.loses_step || self.missing() <= 4,
            Rate::Keep => !self.loses_step,
            Rate::Charge | Rate::All => true,
        }
    }

    /// As many of these detours as there is time for: each takes a draw, as each missing tile does.
    pub fn detours_within(&self, detours: u32, draws: u32) -> u8 {
        detours.min(draws.saturating_sub(self.missing().into())) as u8
    }
}

/// A way to play a hand, and its chances.
#[derive(Clone)]
pub struct Play {
    #[cfg_attr(not(test), allow(dead_code, reason = "the replay starts from it"))]
    pub first: Next,
    pub chances: Chances,
}

/// The search for the starts of one hand, and the best plays that it has found so far.
pub struct Plan<'a, 'c> {
    hand: &'a Holding,
    unseen: &'a Tiles,
    pub starts: &'a [Start],
    /// For each start its play, or `None` if it is unrated.
    pub plays: ArrayVec<Option<Play>, 14>,
    pub search: Search<'a, 'c>,
    pub route: Route,
    follower: Follower,
}

impl<'a, 'c> Plan<'a, 'c> {
    #[inline]
    pub fn new(
        hand: &'a Holding,
        unseen: &'a Tiles,
        starts: &'a [Start],
        draws: u32,
        control: &'a mut Control<'c>,
    ) -> Self {
        let graph = Graph::new(unseen.len(), draws as usize);
        Plan {
            hand,
            unseen,
            starts,
            plays: starts.iter().map(|_| None).collect(),
            search: Search::new(DirectSearch::new(hand, graph, Meter::new(control))),
            route: Route::new(hand),
            follower: Follower::default(),
        }
    }

    /// The positions that the control has counted.
    pub fn visited(&self) -> u64 {
        self.search.direct.meter.control.visited()
    }

    /// Plans with the detours that are `asked` for, and gives the most that any start could use.
    /// If that is two, the second is searched in one of the `ways` left, which it then uses up.
    pub fn as_asked(&mut self, odds: Odds, asked: u32, ways: &mut &[Way]) -> Result<u8, Halt> {
        let is_charged = odds.rate == Rate::Charge;
        let allowed = |start: &Start| {
            let asked = asked.saturating_sub(u32::from(is_charged && start.loses_step));
            (start.is_rated(odds)).then(|| start.detours_within(asked, odds.draws))
        };
        let most = self.starts.iter().filter_map(allowed).max().unwrap_or(0);
        let before = self.visited();
        self.search.may_step_back = !is_charged;
        for detours in 0..=most {
            let mut breadth = Breadth::Full;
            if (detours, most) == (2, 2) {
                let positions = self.visited() - before;
                let should_fit =
                    |way: &&Way| positions * way.bytes_a_position <= way.most_bytes as u64;
                let way = iter::from_fn(|| ways.split_off_first())
                    .find(should_fit)
                    .ok_or(Halt::TooLarge)?;
                (breadth, self.search.direct.meter.most_bytes) = (way.breadth, way.most_bytes);
            }
            self.round(breadth, |start, _| {
                (allowed(start) >= Some(detours)).then_some(detours)
            })?;
            // The second of two detours has its own forecast, for each way.
            let more = if most == 2 {
                u8::from(detours == 0)
            } else {
                most - detours
            };
            limits::forecast(self.visited() - before, more)?;
        }
        Ok(most)
    }

    /// Rates each start to which `detours` gives a number of them, knowing its chance of winning so
    /// far. If the round is not finished, the plays stay as they were.
    pub fn round(
        &mut self,
        breadth: Breadth,
        detours: impl Fn(&Start, f64) -> Option<u8>,
    ) -> Result<(), Halt> {
        self.search.breadth = breadth;
        let mut found = ArrayVec::<(usize, Option<detours::Key>, Play), 14>::new();
        for (at, start) in self.starts.iter().enumerate() {
            let so_far = self.plays[at].as_ref().map_or(0.0, |play| play.chances.win);
            let Some(detours) = detours(start, so_far) else {
                continue;
            };
            if detours == 0 && start.missing() <= 2 {
                let graph = &mut self.search.direct.graph;
                let node = near::node(
                    graph,
                    self.hand,
                    start.discard,
                    start.acceptance,
                    self.unseen,
                );
                found.push((at, None, self.follow(Next::Direct(node))?));
                continue;
            }
            let stocks = route::stocks(self.hand, self.unseen, start.discard);
            let hand = stocks.map(|stock| self.search.direct.hands.suits.find(stock));
            let nearest = self.search.direct.hands.nearest(hand);
            let key = Some(detours::key(hand, detours));
            // Mirror images, and honours with as many copies held and unseen, share one play.
            let play = if let Some((.., twin)) = found.iter().find(|(_, other, _)| *other == key) {
                twin.clone()
            } else if detours == 0 {
                let node = self.search.direct.node(hand, &nearest, false)?;
                self.follow(Next::Direct(node))?
            } else {
                let stand = self.search.stand(hand, nearest, detours, breadth, true);
                let valued = self.search.add(&stand)?;
                let first = self
                    .route
                    .start(stocks, hand, nearest.missing, detours, valued);
                self.follow(first)?
            };
            found.push((at, key, play));
        }
        // Detours are chosen on estimates, so a play with fewer is now and then the better.
        for (at, _, play) in found.drain(..) {
            let best = &mut self.plays[at];
            if best
                .as_ref()
                .is_none_or(|best| play.chances.win > best.chances.win)
            {
                *best = Some(play);
            }
        }
        Ok(())
    }

    fn follow(&mut self, first: Next) -> Result<Play, Halt> {
        let chances =
            (self.follower).chances(&mut self.search, &mut self.route, first, self.unseen)?;
        Ok(Play { first, chances })
    }
}
