//! Finds the best play from each hand to be rated, and its chances.

use super::{
    Chances, Odds, Rate,
    flow::{Flow, Tally},
    graph::{Graph, Id},
    memory,
    pace::Pace,
    search::Search,
    spot::{Reach, Spot},
    thinning,
};
use crate::mahjong::{KINDS, Tile, Tiles, analysis::Holding};

/// Why a search ended early.
#[derive(Debug)]
pub enum Halt {
    TooLarge,
    Stopped,
}

/// A hand of 3k+1 tiles to rate: the one given, or what a discard leaves of it.
#[derive(Clone, Copy)]
pub struct Start {
    discard: Option<Tile>,
    pub missing: u8,
    detours: u32,
}

impl Start {
    pub fn new(discard: Option<Tile>, shanten: i8, detours: u32) -> Start {
        Start {
            discard,
            missing: (shanten + 1) as u8,
            detours,
        }
    }

    /// The detours that there is time for: each takes a draw, as each missing tile does.
    fn detours_within(&self, draws: u32) -> u8 {
        self.detours.min(draws.saturating_sub(self.missing.into())) as u8
    }
}

/// The graph, and for each start the node of its best play, with the chances.
pub fn plan(
    hand: &Holding,
    unseen: &Tiles,
    odds: Odds,
    starts: &[Start],
    pace: &mut Pace,
) -> Result<(Graph, Vec<(Id, Chances)>), Halt> {
    let graph = Graph::new(unseen.len(), odds.draws as usize);
    let mut search = Search::new(hand, graph, odds.rate != Rate::Charge, pace);
    let plays = search_all(
        &mut search,
        &Spot::new(&hand.held, unseen),
        starts,
        odds.draws,
    )?;
    let graph = search.into_graph();

    let mut flow = Flow::<1>::new(&graph);
    let mut best = Vec::<(Id, Chances)>::with_capacity(starts.len());
    for (start, id) in plays {
        let mut tally = Tally::new(&graph);
        if graph.node(id).detours == 0 {
            flow.at(id)[0] = [1.0];
            flow.drain(&mut tally);
        } else {
            thinning::follow(&graph, id, unseen, &mut tally, pace)?;
        }
        let play = (id, chances(tally));
        match best.get_mut(start) {
            None => best.push(play),
            Some(best) if play.1.win > best.1.win => *best = play,
            Some(_) => {}
        }
    }
    Ok((graph, best))
}

/// The node of each start with no detours, then with one, and so on. Detours are chosen on
/// estimates, so a play with fewer is now and then the better.
fn search_all(
    search: &mut Search,
    spot: &Spot,
    starts: &[Start],
    draws: u32,
) -> Result<Vec<(usize, Id)>, Halt> {
    let most = starts
        .iter()
        .fold(0, |most, start| start.detours_within(draws).max(most));
    let mut plays = Vec::with_capacity(starts.len());
    let near = |search: &mut Search, detours| {
        let starts = starts
            .iter()
            .filter(|start| start.detours_within(draws) >= detours);
        let missing = starts.fold(0, |most, start| start.missing.max(most));
        let list = search.targets.push_near(search.hand, missing + detours);
        Ok((list.ok_or(Halt::TooLarge)?, missing))
    };
    if most > 0 {
        let (list, missing) = near(search, 1)?;
        let share = spot.wall.kinds().count() as f64 / KINDS as f64;
        let first = memory::forecast_first_detour(list.len(), missing, share);
        memory::check(memory::forecast_more_detours(first, most - 1))?;
        search.targets.pop_near(list);
    }
    for detours in 0..=most {
        let (list, _) = near(search, detours)?;
        for (at, start) in starts
            .iter()
            .enumerate()
            .filter(|(_, start)| start.detours_within(draws) >= detours)
        {
            let reach = Reach {
                missing: start.missing,
                detours,
            };
            plays.push((at, search.start(spot, &list, start.discard, reach)?));
        }
        search.targets.pop_near(list);
        if detours > 0 {
            memory::check(memory::forecast_more_detours(
                search.bytes(),
                most - detours,
            ))?;
        }
    }
    Ok(plays)
}

fn chances(Tally { ready, won }: Tally) -> Chances {
    let add_up = |mut chances: Vec<f64>| {
        let mut sum = 0.0;
        for chance in &mut chances {
            sum += chance.max(0.0);
            // Rounding off the last bits makes equal chances compare equal, and certainty be 1.
            *chance = f64::from_bits((sum.to_bits() + 0x200) & !0x3FF).min(1.0);
        }
        let last = chances[chances.len() - 1];
        chances.remove(0);
        (last, chances)
    };
    let ((win, win_by_draw), (ready, ready_by_draw)) = (add_up(won), add_up(ready));
    Chances {
        win,
        ready,
        win_by_draw,
        ready_by_draw,
    }
}
