//! Turns the search's yes or no into winning plays, a line of play and a diagnosis.

use std::cmp::Reverse;

use serde::Serialize;

use super::{
    Position, Seat, Turn,
    node::Node,
    search::{Knowledge, Search, Stopped},
};
use crate::{
    doudizhu::{Kind, Play},
    question::Progress,
};

/// How much to find out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wanted {
    /// Just which side wins.
    WinnerOnly,
    /// Also a winning play and a line.
    OnePlay,
    /// Also every other winning play.
    EveryPlay,
}

/// What best play leads to, for the side of the first seat.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Verdict {
    /// Whether that side wins.
    pub wins: bool,
    /// If that side is to move, its turns that win, each reading apart. The first begins `line`.
    pub winning_turns: Vec<Turn>,
    /// Legal turns to the end of the game, in which the winners never slip.
    pub line: Vec<Turn>,
}

/// A way in which a puzzle is often entered wrongly.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Change {
    /// This kind is forbidden.
    Forbid(Kind),
    /// This seat leads.
    Lead(Seat),
}

/// A change, and what comes of it. It serialises as `{"forbid":"four-pairs","wins":true}` or
/// `{"lead":2,"wins":false}`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct WhatIf {
    /// The change.
    #[serde(flatten)]
    pub change: Change,
    /// Whether the first seat's side then wins, or `None` if the search was stopped.
    pub wins: Option<bool>,
}

/// An exact solver. It remembers what it has proved, so later positions of a game come quickly.
pub struct Solver {
    knowledge: Knowledge,
}

impl Default for Solver {
    fn default() -> Solver {
        Solver::new((Solver::USUAL_MEGABYTES as usize) << 20)
    }
}

impl Solver {
    /// The memory cap of [`Solver::default`].
    pub const USUAL_MEGABYTES: u64 = 512;

    /// A solver whose memory grows, as it is needed, to about `bytes` at most. Less
    /// memory makes it slower, and changes no verdict.
    pub fn new(bytes: usize) -> Solver {
        Solver {
            knowledge: Knowledge::new(bytes),
        }
    }

    /// Solves a position, or returns `None` if `progress` stops it before all that is `wanted` is known.
    pub fn solve(
        &mut self,
        position: &Position,
        wanted: Wanted,
        progress: Progress,
    ) -> Option<Verdict> {
        let mut search = Search::new(position.rules, &mut self.knowledge, progress);
        verdict(&mut search, position, wanted).ok()
    }

    /// Solves the position with another seat to lead, and without each kind that carries kickers.
    pub fn what_if(&mut self, position: &Position, progress: Progress) -> Vec<WhatIf> {
        let mut is_stopped = false;
        let try_one = |(change, changed)| {
            let verdict = match is_stopped {
                true => None,
                false => self.solve(&changed, Wanted::WinnerOnly, progress),
            };
            is_stopped = verdict.is_none();
            WhatIf {
                change,
                wins: verdict.map(|verdict| verdict.wins),
            }
        };
        changes(position).into_iter().map(try_one).collect()
    }
}

/// The changes that could matter. The leads come first, because what is known still holds for them.
fn changes(position: &Position) -> Vec<(Change, Position)> {
    let Some(mover) = position.mover() else {
        return Vec::new();
    };
    let led_by = |seat| {
        let mut changed = *position;
        (changed.mover, changed.table) = (seat, None);
        changed
    };
    let holder = position.table.map_or(mover, |(owner, _)| owner);
    let other_side = position
        .seats()
        .filter(|&seat| position.is_ours(seat) != position.is_ours(holder));
    let leads = other_side.map(|seat| (Change::Lead(seat), led_by(seat)));

    let all_leads = position.seats().flat_map(|seat| led_by(seat).choices());
    let mut kinds: Vec<_> = all_leads.flatten().map(Play::kind).collect();
    // The play to beat shows that its kind is allowed.
    kinds.retain(|&kind| {
        kind.has_kickers() && Some(kind) != position.play_to_beat().map(Play::kind)
    });
    kinds.sort_by_key(|&kind| Reverse(kind));
    kinds.dedup();
    let bans = kinds.into_iter().map(|kind| {
        let mut changed = *position;
        changed.rules = position.rules.forbid(kind).expect("it is not the single");
        (Change::Forbid(kind), changed)
    });
    leads.chain(bans).collect()
}

fn verdict(search: &mut Search, position: &Position, wanted: Wanted) -> Result<Verdict, Stopped> {
    let mut verdict = Verdict {
        wins: we_win(search, position)?,
        ..Verdict::default()
    };
    if wanted == Wanted::WinnerOnly {
        return Ok(verdict);
    }
    let mut later = *position;
    while let Some(mover) = later.mover() {
        let node = Node::of(&later);
        let play = match later.is_ours(mover) == verdict.wins {
            true => search.winning_turn(&node)?,
            false => search.likeliest_turn(&node)?,
        };
        verdict.line.push(later.advance(play));
    }
    let first = verdict
        .line
        .first()
        .filter(|turn| verdict.wins && position.is_ours(turn.seat));
    let Some(&first) = first else {
        return Ok(verdict);
    };
    verdict.winning_turns.push(first);
    if wanted == Wanted::EveryPlay {
        for play in position
            .choices()
            .into_iter()
            .filter(|&play| play != first.play)
        {
            let mut next = *position;
            let turn = next.advance(play);
            if we_win(search, &next)? {
                verdict.winning_turns.push(turn);
            }
        }
    }
    Ok(verdict)
}

fn we_win(search: &mut Search, position: &Position) -> Result<bool, Stopped> {
    match position.winner() {
        Some(winner) => Ok(position.is_ours(winner)),
        None => Ok(search.loner_wins(&Node::of(position))? == position.is_ours(position.loner)),
    }
}
