//! Turns the search's yes or no into winning moves, a line of play and a diagnosis.

use std::num::NonZero;

use derive_more::Debug;

use super::{node::Node, team::Team};
use crate::{
    control::{Control, Stopped},
    doudizhu::{Kind, Play, Position, Rules, Seat, Turn, suits::SuitedSet},
};

/// How much to find out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Wanted {
    /// Just which side wins.
    WinnerOnly,
    /// Also a winning play and a line.
    OnePlay,
    /// Also every other winning play.
    EveryPlay,
}

/// What best play leads to, for the side of the first seat.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Verdict {
    /// Whether that side wins.
    pub wins: bool,
    /// The mover's turn: one that wins if any does, and otherwise the one that looks best.
    pub best: Option<Turn>,
    /// If that side is to move, its turns that win, beginning with `best`. Cards that win under two
    /// readings are here twice.
    pub winning_turns: Vec<Turn>,
    /// Legal turns from `best` to the end of the game, in which the winners never slip.
    pub line: Vec<Turn>,
    /// Whether all that was wanted is here. If the search was stopped, what is here is still
    /// proved, but `winning_turns` may lack some, and `best` and `line` may be empty.
    pub complete: bool,
    /// How many positions the search visited. On one thread, a solver in the same state gives the
    /// same verdict again with a budget of this many.
    pub positions: u64,
}

/// A way in which a puzzle is often entered wrongly.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Change {
    /// This kind is forbidden.
    Forbid(Kind),
    /// This seat leads.
    Lead(Seat),
}

/// A change, and what comes of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct WhatIf {
    /// The change.
    pub change: Change,
    /// Whether the first seat's side then wins, or `None` if the search was stopped.
    pub wins: Option<bool>,
}

/// An exact solver. It remembers what it has proved, so later positions of a game come quickly.
#[derive(Debug)]
pub struct Solver {
    #[debug(skip)]
    team: Team,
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
            team: Team::new(Rules::STANDARD, bytes, 1),
        }
    }

    /// Lets a long search run on this many threads, the caller's among them. Who wins stays the
    /// same, but of several winning plays another may be found first. A budget and the progress
    /// callback count only the caller's positions.
    #[must_use]
    pub fn with_threads(mut self, threads: NonZero<usize>) -> Solver {
        self.team.threads = threads.get();
        self
    }

    /// Solves a position. It returns `None` if `control` stops it before the winner is known, and a
    /// verdict that is not [`complete`](Verdict::complete) if the stop comes later.
    pub fn solve<'c>(
        &mut self,
        position: &Position,
        wanted: Wanted,
        control: impl Into<Control<'c>>,
    ) -> Option<Verdict> {
        let (team, control) = (&mut self.team, &mut control.into());
        let mut verdict = Verdict {
            wins: we_win(team, position, control).ok()?,
            ..Verdict::default()
        };
        verdict.complete = wanted == Wanted::WinnerOnly
            || add_turns(team, position, wanted, control, &mut verdict).is_ok();
        verdict.positions = control.visited();
        Some(verdict)
    }

    /// Solves the position with another seat to lead, and without each kind that carries kickers.
    /// One budget serves them all, and those that are left after a stop are undecided.
    pub fn what_if<'c>(
        &mut self,
        position: &Position,
        control: impl Into<Control<'c>>,
    ) -> Vec<WhatIf> {
        let (mut control, mut is_stopped) = (control.into(), false);
        let try_one = |(change, changed): (Change, Position)| {
            if is_stopped {
                return WhatIf { change, wins: None };
            }
            let wins = we_win(&mut self.team, &changed, &mut control).ok();
            is_stopped = wins.is_none();
            WhatIf { change, wins }
        };
        changes(position).into_iter().map(try_one).collect()
    }
}

/// The changes that could matter. The leads come first, because a change of rules empties the
/// transposition table.
fn changes(position: &Position) -> Vec<(Change, Position)> {
    if position.winner().is_some() {
        return Vec::new();
    }
    let led_by = |seat| position.led_by(seat).expect("the seat is at the table");
    let other_side = position
        .seats()
        .filter(|&seat| !position.is_same_side(seat, position.state.owner));
    let leads = other_side.map(|seat| (Change::Lead(seat), led_by(seat)));

    let all_leads = position.seats().flat_map(|seat| led_by(seat).legal_moves());
    let playable = Vec::from_iter(all_leads.filter_map(|lead| lead.play().map(Play::kind)));
    // The play to beat shows that its kind is allowed.
    let on_table = position.state.table.map(|body| body.kind);
    let matters =
        |kind: &Kind| kind.has_kickers() && playable.contains(kind) && Some(*kind) != on_table;
    let bans = Kind::ALL.into_iter().rev().filter(matters).map(|kind| {
        let mut changed = *position;
        changed.rules = position.rules.forbid(kind).expect("it is not the single");
        (Change::Forbid(kind), changed)
    });
    leads.chain(bans).collect()
}

/// Adds the line and the winning turns to `verdict` as they are found, so that a stop loses none.
fn add_turns(
    team: &mut Team,
    position: &Position,
    wanted: Wanted,
    control: &mut Control,
    verdict: &mut Verdict,
) -> Result<(), Stopped> {
    let (mut later, mut line) = (*position, Vec::new());
    while let Some(mover) = later.mover() {
        let node = Node::of(&later);
        let mover_wins = later.is_ours(mover) == verdict.wins;
        let action = team.run(position.rules, control, |search| {
            if mover_wins {
                search.winning_move(&node)
            } else {
                search.likeliest_move(&node)
            }
        })?;
        let turn = later.play_unchecked(action, SuitedSet::EMPTY);
        if line.is_empty() {
            verdict.best = Some(turn);
            verdict
                .winning_turns
                .extend((mover_wins && verdict.wins).then_some(turn));
        }
        line.push(turn);
    }
    verdict.line = line;
    if let (Wanted::EveryPlay, Some(&first)) = (wanted, verdict.winning_turns.first()) {
        for action in position.legal_moves() {
            let mut next = *position;
            let turn = next.play_unchecked(action, SuitedSet::EMPTY);
            if turn != first && we_win(team, &next, control)? {
                verdict.winning_turns.push(turn);
            }
        }
    }
    Ok(())
}

fn we_win(team: &mut Team, position: &Position, control: &mut Control) -> Result<bool, Stopped> {
    if let Some(winner) = position.winner() {
        return Ok(position.is_ours(winner));
    }
    let node = Node::of(position);
    let landlord_wins = team.run(position.rules, control, |search| {
        search.landlord_wins(&node)
    })?;
    Ok(landlord_wins == position.is_ours(position.landlord))
}
