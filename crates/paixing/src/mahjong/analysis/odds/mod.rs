//! The chance of winning by self-draw.
//!
//! `targets` lists the winning hands within reach, `search` builds the `graph` of hands on the way
//! to them and values each, which settles the play; `thinning` and `flow` then follow that play
//! forward, draw by draw.

mod flow;
mod graph;
mod search;
mod spot;
mod targets;
mod thinning;
mod waits;

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use self::{
    flow::{Flow, Tally},
    graph::{Graph, Id},
    search::Search,
    spot::Spot,
};
use super::{Acceptance, Error, Holding};
use crate::{
    mahjong::{Tile, Tiles},
    question::Progress,
};

/// What the search may hold, which leaves room within 512 MB to follow the play.
const MOST_BYTES: usize = 400 << 20;

/// Which chances to work out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Odds {
    /// How many tiles the player may still draw.
    pub draws: u32,
    /// How many exchanges that do not lower the shanten are allowed, after the discard being rated.
    pub detours: u32,
    /// Which discards get chances.
    #[serde(skip)]
    pub rate: Rate,
}

/// Which discards get chances.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
pub enum Rate {
    /// All up to 2-shanten; above that, those that keep the shanten
    #[default]
    Auto,
    /// Those that keep the shanten
    Keep,
    /// All, but losing a step uses up one of the detours
    Charge,
    /// All
    All,
}

/// The chances of a hand that is played to win within the draws asked for.
#[derive(Clone, Debug, PartialEq)]
pub struct Chances {
    /// The chance of winning within those draws.
    pub win: f64,
    /// The chance of being ready by then, or of having been.
    pub ready: f64,
    /// The chance that the same play has won within 1, 2, … draws.
    pub win_by_draw: Vec<f64>,
    /// The chance that it has been ready within 1, 2, … draws.
    pub ready_by_draw: Vec<f64>,
}

impl Chances {
    fn of(Tally { ready, won }: Tally) -> Chances {
        let add_up = |mut chances: Vec<f64>| {
            let mut sum = 0.0;
            for chance in &mut chances {
                sum += chance.max(0.0);
                // Dropping the last bits makes equal chances compare equal, and certainty be 1.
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
}

impl Odds {
    /// Refuses more draws than there are tiles.
    pub(super) fn check(&self, unseen: &Tiles) -> Result<(), Error> {
        let (draws, unseen) = (self.draws, unseen.len());
        match draws as usize <= unseen {
            true => Ok(()),
            false => Err(Error::TooManyDraws { draws, unseen }),
        }
    }

    /// The detours that there is time for: each takes a draw, and so does each missing tile.
    fn usable_detours(&self, missing: u8) -> u8 {
        self.detours.min(self.draws.saturating_sub(missing.into())) as u8
    }
}

/// Why a search ended early.
#[derive(Debug)]
enum Halt {
    TooLarge,
    Stopped,
}

/// A hand of 3k+1 tiles to rate: the one given, or what a discard leaves of it.
#[derive(Clone, Copy)]
struct Start {
    discard: Option<Tile>,
    missing: u8,
    detours: u8,
}

/// The chances of a hand of 3k+1 tiles.
pub(super) fn of_hand(
    hand: &Holding,
    unseen: &Tiles,
    odds: Odds,
    progress: Progress,
) -> Result<Chances, Error> {
    let missing = (hand.shanten() + 1) as u8;
    let start = Start {
        discard: None,
        missing,
        detours: odds.usable_detours(missing),
    };
    Ok(rate(hand, unseen, odds, &[start], progress)?.remove(0))
}

/// The chances after each of a hand's `discards`, or `None` for those that are not to be rated.
pub(super) fn of_discards(
    hand: &Holding,
    discards: &[(Tile, Acceptance)],
    unseen: &Tiles,
    odds: Odds,
    progress: Progress,
) -> Result<impl Iterator<Item = Option<Chances>>, Error> {
    let best = discards
        .iter()
        .fold(i8::MAX, |best, (_, after)| best.min(after.shanten));
    let is_rated = move |after: &Acceptance| match odds.rate {
        Rate::Auto => after.shanten == best || best <= 2,
        Rate::Keep => after.shanten == best,
        Rate::Charge | Rate::All => true,
    };
    let start = |&(tile, after): &(Tile, Acceptance)| {
        let charged = odds.rate == Rate::Charge && after.shanten > best;
        let odds = Odds {
            detours: odds.detours.saturating_sub(charged.into()),
            ..odds
        };
        let missing = (after.shanten + 1) as u8;
        Start {
            discard: Some(tile),
            missing,
            detours: odds.usable_detours(missing),
        }
    };
    let starts: ArrayVec<Start, 14> = discards
        .iter()
        .filter(|(_, after)| is_rated(after))
        .map(start)
        .collect();
    let mut rated = rate(hand, unseen, odds, &starts, progress)?.into_iter();
    Ok(discards
        .iter()
        .map(move |(_, after)| is_rated(after).then(|| rated.next()).flatten()))
}

fn rate(
    hand: &Holding,
    unseen: &Tiles,
    odds: Odds,
    starts: &[Start],
    progress: Progress,
) -> Result<Vec<Chances>, Error> {
    odds.check(unseen)?;
    search_and_follow(hand, unseen, odds.draws as usize, starts, progress).map_err(
        |halt| match halt {
            Halt::Stopped => Error::Stopped,
            Halt::TooLarge => Error::TooLarge {
                detours: odds.detours,
                steps_back: starts
                    .iter()
                    .any(|start| start.missing != starts[0].missing),
            },
        },
    )
}

fn search_and_follow(
    hand: &Holding,
    unseen: &Tiles,
    draws: usize,
    starts: &[Start],
    progress: Progress,
) -> Result<Vec<Chances>, Halt> {
    let limit = starts
        .iter()
        .fold(0, |limit, start| limit.max(start.missing + start.detours));
    let mut search = Search::new(hand, Graph::new(unseen.len(), draws), progress);
    let list = search
        .targets
        .push_near(hand, limit)
        .ok_or(Halt::TooLarge)?;
    let spot = Spot::new(&hand.held, unseen);
    let mut ids = ArrayVec::<Id, 14>::new();
    for &Start {
        discard,
        missing,
        detours,
    } in starts
    {
        ids.push(match discard {
            Some(tile) => {
                search
                    .after_discard(&spot, &list, tile, missing, detours)?
                    .0
            }
            None => search.node(&spot, &list, missing, detours)?.0,
        });
    }
    let graph = &search.graph;
    let mut flow = Flow::<1>::new(graph);
    let follow = |id| {
        let mut tally = Tally {
            ready: vec![0.0; draws + 1],
            won: vec![0.0; draws + 1],
        };
        if graph.node(id).detours == 0 {
            flow.at(id)[0] = [1.0];
            flow.drain(&mut tally);
        } else {
            thinning::follow(graph, id, unseen, &mut tally, |_| Ok(()))?;
        }
        Ok(Chances::of(tally))
    };
    ids.into_iter().map(follow).collect()
}

fn bytes<T>(items: &[T]) -> usize {
    size_of_val(items)
}
