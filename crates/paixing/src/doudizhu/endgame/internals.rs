//! What the program that fits the guide needs, and the tests of the search's shortcuts.

use derive_more::Debug;

use super::{
    caches::{Caches, Tables},
    features::for_each_fact,
    guide::Guide,
    node::Node,
    pruning::for_each_undominated,
    search::Search,
    threats::Threats,
};
pub use super::{
    features::{FACTS, SITUATIONS},
    guide::{HEAD_ROWS, HIDDEN, ONE, WEIGHTS, WIDTH},
    ordering::{TERMS, Term},
};
use crate::{
    control::Control,
    doudizhu::{Play, Position, Rules},
};

const BYTES: usize = 1 << 24;

/// What the search concludes of a position without trying a move.
#[derive(Clone, Debug)]
pub struct Shortcuts {
    /// Whether a farmer is proved to win a race, and whether the landlord is.
    pub wins_race: [bool; 2],
    /// Whether the mover is proved to run out.
    pub runs_out: bool,
    /// The plays that are not dominated.
    pub undominated: Vec<Play>,
}

impl Shortcuts {
    /// Tries them all. A search tries only those that look likely, which would hide most faults.
    pub fn of(position: &Position) -> Shortcuts {
        let (node, rules) = (&Node::of(position), position.rules);
        let (mut caches, threats) = (
            Caches::new(rules, BYTES),
            &Threats::new(node.opponents(), rules),
        );
        let mut undominated = Vec::new();
        for_each_undominated(node, threats, rules, |play| undominated.push(play));
        Shortcuts {
            wins_race: [false, true].map(|is_landlord| caches.wins_race(node, is_landlord)),
            runs_out: node.table.is_none() && caches.runs_out(node, threats)
                || (undominated.iter()).any(|&play| caches.runs_out_after(play, node, threats)),
            undominated,
        }
    }
}

/// A position that a search has decided, as the guide sees it.
#[derive(Clone, Debug)]
pub struct Sample {
    /// The facts that hold of it.
    pub facts: Box<[u16]>,
    /// Its situation, which picks the head.
    pub situation: u8,
    /// Who wins.
    pub landlord_wins: bool,
    /// The positions that the proof took.
    pub positions: u32,
}

/// A solver for the standard rules, with a guide that is being fitted.
#[derive(Debug)]
#[debug("Trainee")]
pub struct Trainee<'a> {
    guide: Guide<'a>,
    tables: Tables,
    caches: Caches,
}

impl<'a> Trainee<'a> {
    /// Takes the network's [`WEIGHTS`] weights, and the move ordering's.
    pub fn new(weights: &'a [i8], terms: &'a [i8; TERMS]) -> Trainee<'a> {
        Trainee {
            guide: Guide::new(weights, terms),
            tables: Tables::new(BYTES),
            caches: Caches::new(Rules::STANDARD, BYTES),
        }
    }

    /// The logarithm of the odds on the landlord, to base 2.
    pub fn odds(&mut self, position: &Position) -> f32 {
        let node = Node::of(position).skip_forced_passes(Rules::STANDARD);
        self.caches.guess(&self.guide, &node).odds as f32 / ONE as f32
    }

    /// Solves `positions` in turn until the `budget` is spent, and gives the running total of the
    /// positions visited after each. It also gives a sample of each position that is decided on the
    /// way, if `is_wanted` says so of the positions that it took.
    pub fn solve(
        mut self,
        positions: &[Position],
        budget: u64,
        mut is_wanted: impl FnMut(u64) -> bool,
    ) -> (Vec<u64>, Vec<Sample>) {
        let mut decided = Vec::new();
        let mut observer = |node: &Node, landlord_wins, positions| {
            decided.extend(is_wanted(positions).then_some((*node, landlord_wins, positions)));
        };
        let mut control = Control::new().with_budget(budget);
        let mut search = Search::new(&self.tables, &mut self.caches, &mut control);
        search.guide = self.guide;
        search.observer = Some(&mut observer);
        let solve = |position| {
            search
                .landlord_wins(&Node::of(position))
                .ok()
                .map(|_| search.control.visited())
        };
        let totals = positions.iter().map_while(solve).collect();

        let describe = |(node, landlord_wins, positions): (Node, bool, u64)| {
            let (plans, mut facts) = (self.caches.best_plans(&node), Vec::new());
            let situation = for_each_fact(&node, plans, Rules::STANDARD, |fact| {
                facts.push(fact as u16)
            });
            Sample {
                facts: facts.into(),
                situation: situation as u8,
                landlord_wins,
                positions: positions as u32,
            }
        };
        (totals, decided.into_iter().map(describe).collect())
    }
}
