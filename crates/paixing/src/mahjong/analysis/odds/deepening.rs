//! The default odds: iterative deepening on the number of detours, within a budget of positions.
//!
//! A discard that loses a step may afterwards reshape the hand, just as a detour does. So each round
//! allows one more detour than the last, and a lost step counts as one of them. A round counts only
//! if it is finished for every discard that is in the running, so that they are compared on equal
//! terms.

use arrayvec::ArrayVec;

use super::{
    detours::{Breadth, Search},
    direct::DirectSearch,
    graph::Graph,
    limits::Halt,
    plan::{Plan, Play, Start},
    state::{Reach, State},
    terms::{Odds, Rate},
    thinning::Follower,
};
use crate::{
    control::{Control, Stopped},
    mahjong::{Suit, Tiles, analysis::Holding},
};

/// The positions that the rounds with detours may search, which is about a third of a second.
const BUDGET: u64 = 120_000;

/// The rounds with detours: how many each allows, the furthest hand that it is tried for, in tiles
/// missing, and the most positions that the earlier rounds may have taken. Beyond those it would
/// seldom fit the budget. A third detour would add little to the chances, for ten times the work.
const ROUNDS: [(u8, u8, u64); 2] = [(1, 6, BUDGET / 20), (2, 4, BUDGET / 3)];

/// Up to this many tiles missing a search is so quick that the first detour is searched in full, and
/// every discard gets the second.
const NEAR: u8 = 2;

/// The part of the best chance that a discard needs to stay in the running for the second round.
const IN_THE_RUNNING: f64 = 0.8;

/// The same for a discard that keeps a hand 3-shanten. That round is costly there, and such a discard
/// has had one detour already, so it stands to gain less than one that loses a step.
const IN_THE_RUNNING_FAR: f64 = 0.9;

struct Rounds<'a, 'c> {
    search: Search<'a, 'c>,
    follower: Follower,
    state: State<'a>,
    starts: &'a [Start],
    draws: u32,
    /// The tiles missing from the starts that lose no step.
    missing: u8,
    /// For each start, its best play in the rounds that were finished.
    plays: Vec<Option<Play>>,
}

/// Plans with as many detours as are quick to search.
pub fn plan(
    hand: &Holding,
    unseen: &Tiles,
    odds: Odds,
    starts: &[Start],
    control: &mut Control,
) -> Result<Plan, Halt> {
    let graph = Graph::new(unseen.len(), odds.draws as usize);
    let before = control.visited();
    let missing = (starts.iter()).fold(u8::MAX, |least, start| least.min(start.missing));
    let mut rounds = Rounds {
        search: Search::new(hand, DirectSearch::new(graph, control), Breadth::Greedy),
        follower: Follower::default(),
        state: State::new(&hand.held, unseen),
        starts,
        draws: odds.draws,
        missing,
        plays: vec![None; starts.len()],
    };
    rounds.play(0, |start, _| !start.loses_step)?;

    let mut finished = 0;
    rounds.search.direct.most_positions = before + BUDGET;
    for (detours, furthest, most_before) in ROUNDS {
        if missing > furthest || rounds.search.direct.control.visited() - before > most_before {
            break;
        }
        let wins = rounds.plays.iter().flatten().map(|play| play.chances.win);
        let best = wins.fold(0.0, f64::max);
        let takes_part = |start: &Start, win: f64| {
            let is_far = missing > 3 && !start.loses_step;
            let bar = if is_far {
                IN_THE_RUNNING_FAR
            } else {
                IN_THE_RUNNING
            };
            let is_wanted = !start.loses_step || odds.rate != Rate::Keep;
            is_wanted && (detours == 1 || missing <= NEAR || win >= bar * best)
        };
        match rounds.play(detours, takes_part) {
            Ok(()) => finished = detours,
            Err(Halt::TooLarge | Halt::Stopped(Stopped::OutOfBudget)) => break,
            Err(halt) => return Err(halt),
        }
    }
    if finished == 0 && matches!(odds.rate, Rate::Charge | Rate::All) {
        rounds.search.direct.most_positions = u64::MAX;
        rounds.play(1, |start, _| start.loses_step)?;
    }
    Ok(Plan {
        plays: rounds.plays,
        detours: finished.min(odds.draws.saturating_sub(missing.into()) as u8),
        #[cfg(test)]
        graph: rounds.search.into_graph(),
    })
}

impl Rounds<'_, '_> {
    /// Rates the starts that `takes_part` picks, given each one's chance of winning so far. If the
    /// round is not finished, the plays stay as they were.
    fn play(&mut self, detours: u8, takes_part: impl Fn(&Start, f64) -> bool) -> Result<(), Halt> {
        self.search.breadth = if detours == 1 && self.missing <= NEAR {
            Breadth::StepsBack
        } else {
            Breadth::Greedy
        };
        let list = self.search.push_targets(self.missing + detours)?;
        let mut found = ArrayVec::<_, 14>::new();
        for (at, (start, so_far)) in self.starts.iter().zip(&self.plays).enumerate() {
            if self.twin(at).is_none()
                && takes_part(start, so_far.as_ref().map_or(0.0, |play| play.chances.win))
            {
                let left = detours - u8::from(start.loses_step);
                let reach = Reach {
                    missing: start.missing,
                    detours: start.detours_within(left.into(), self.draws),
                };
                let node = (self.search).start(&self.state, &list, start.discard, reach)?;
                found.push((at, node));
            }
        }
        self.search.direct.targets.pop_near(list);

        let DirectSearch { graph, control, .. } = &mut self.search.direct;
        for (at, node) in found {
            let chances = (self.follower).chances(graph, node, &self.state.wall, control)?;
            Play { node, chances }.challenge(&mut self.plays[at]);
        }
        for at in 0..self.starts.len() {
            if let Some(twin) = self.twin(at) {
                self.plays[at] = self.plays[twin].clone();
            }
        }
        Ok(())
    }

    /// An earlier start that is sure to have the same chances as this one, since they discard
    /// honours with as many copies held and unseen.
    fn twin(&self, at: usize) -> Option<usize> {
        let copies = |start: &Start| {
            let honour = start.discard.filter(|tile| tile.suit() == Suit::Honours)?;
            Some((self.state.held[honour], self.state.wall[honour]))
        };
        let own = copies(&self.starts[at])?;
        (self.starts[..at].iter()).position(|start| copies(start) == Some(own))
    }
}
