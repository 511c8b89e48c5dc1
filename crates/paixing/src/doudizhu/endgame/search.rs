//! Decides who wins, by a depth-first search that remembers.
//!
//! The mover wins if some turn leads to a win. What makes that quick is in the files beside this:
//! results carry over to like and better positions (`key`), some wins need no search (`runout`),
//! some plays need no trying (`moves`), and good turns are tried first (`outlook`, `habits`).

use std::ops::Range;

use super::{
    habits::{Habits, Situation},
    key::Key,
    memo::Memo,
    moves::for_each_worthwhile,
    node::Node,
    outlook::Outlook,
    plans::Plans,
    runout::runs_out,
    threats::Threats,
};
use crate::{
    doudizhu::{Play, Rules},
    question::Progress,
};

/// The progress callback ended the search.
pub(super) struct Stopped;

/// About a millisecond's work, in turns weighed.
const EFFORT_A_REPORT: usize = 6000;
/// The largest hand of a real deal.
const DEALT_CARDS: usize = 20;

/// What outlasts a search.
pub(super) struct Knowledge {
    memo: Memo,
    plans: Plans,
    habits: Habits,
    visited: u64,
}

impl Knowledge {
    pub fn new(bytes: usize) -> Knowledge {
        let for_plans = bytes / 16;
        Knowledge {
            memo: Memo::new(bytes - for_plans),
            plans: Plans::new(Rules::STANDARD, for_plans),
            habits: Habits::new(),
            visited: 0,
        }
    }
}

/// A play or a pass, with a guess that is lower for better turns.
#[derive(Clone, Copy)]
struct Candidate {
    guess: i32,
    turn: Option<Play>,
}

pub(super) struct Search<'a> {
    rules: Rules,
    known: &'a mut Knowledge,
    progress: Progress<'a>,
    effort: usize,
    /// The candidates of each node from the root down.
    stack: Vec<Candidate>,
}

impl<'a> Search<'a> {
    pub fn new(rules: Rules, known: &'a mut Knowledge, progress: Progress<'a>) -> Self {
        if known.plans.rules() != rules {
            known.plans.restart(rules);
            known.memo.clear();
        }
        Search {
            rules,
            known,
            progress,
            effort: 0,
            stack: Vec::with_capacity(128),
        }
    }

    pub fn loner_wins(&mut self, node: &Node) -> Result<bool, Stopped> {
        let node = &node.settled(self.rules);
        let key = Key::of(node);
        if let Some(loner_wins) = self.known.memo.get(&key) {
            return Ok(loner_wins);
        }
        self.known.visited += 1;
        let (start, base) = (self.known.visited, self.stack.len());
        let threats = Threats::new(node.foes(), self.rules);
        // Wins without search are quicker to find again than to remember.
        if node.table.is_none() && runs_out(node.hand(), None, &threats, &mut self.known.plans) {
            return Ok(node.loner_moves());
        }
        let candidates = self.push_candidates(node, &threats);
        // Proving each lead in turn would add little to the proof above.
        if self.stack[base..].iter().any(|candidate| {
            candidate.turn.is_some_and(|play| match node.table {
                None => play.cards == node.hand(),
                Some(_) => wins_outright(play, node, &threats, &mut self.known.plans),
            })
        }) {
            self.stack.truncate(base);
            return Ok(node.loner_moves());
        }
        let mover_wins = self.first_to_win(node, &threats, candidates)?.is_some();
        self.stack.truncate(base);
        let loner_wins = mover_wins == node.loner_moves();
        self.known
            .memo
            .insert(&key, loner_wins, self.known.visited - start);
        Ok(loner_wins)
    }

    /// A winning turn for a mover who is known to have one.
    pub fn winning_turn(&mut self, node: &Node) -> Result<Option<Play>, Stopped> {
        let threats = Threats::new(node.foes(), self.rules);
        self.stack.clear();
        let candidates = self.push_candidates(node, &threats);
        self.sort(node, &threats, candidates.clone())?;
        // A turn that is proved already spares us from refuting those before it.
        let Knowledge { memo, plans, .. } = self.known;
        let turns = || self.stack.iter().map(|candidate| candidate.turn);
        let is_proved = |&turn: &Option<Play>| {
            memo.get(&Key::of(&node.after(turn).settled(self.rules))) == Some(node.loner_moves())
        };
        let last = turns().flatten().find(|play| play.cards == node.hand());
        let outright = last.or_else(|| {
            turns()
                .flatten()
                .find(|&play| wins_outright(play, node, &threats, plans))
        });
        match outright.map(Some).or_else(|| turns().find(is_proved)) {
            Some(turn) => Ok(turn),
            None => Ok(self
                .first_to_win(node, &threats, candidates)?
                .expect("the mover wins")
                .turn),
        }
    }

    /// The turn that looks best, without search.
    pub fn likeliest_turn(&mut self, node: &Node) -> Result<Option<Play>, Stopped> {
        let threats = Threats::new(node.foes(), self.rules);
        self.stack.clear();
        let candidates = self.push_candidates(node, &threats);
        self.sort(node, &threats, candidates)?;
        Ok(self.stack[0].turn)
    }

    #[inline]
    fn push_candidates(&mut self, node: &Node, threats: &Threats) -> Range<usize> {
        let base = self.stack.len();
        let mut push = |turn| self.stack.push(Candidate { guess: 0, turn });
        for_each_worthwhile(node, threats, self.rules, |play| push(Some(play)));
        if node.table.is_some() {
            push(None);
        }
        base..self.stack.len()
    }

    #[inline]
    fn sort(
        &mut self,
        node: &Node,
        threats: &Threats,
        candidates: Range<usize>,
    ) -> Result<(), Stopped> {
        let (outlook, situation) = (Outlook::new(node, threats), Situation::of(node));
        // An outsize hand has many plans to look through.
        let effort = 1 + 4 * node.hand().len().saturating_sub(DEALT_CARDS);
        for at in candidates.clone() {
            let Candidate { guess, turn } = &mut self.stack[at];
            let is_habit = self.known.habits.has(situation, *turn);
            *guess = outlook.guess(*turn, is_habit, &mut self.known.plans);
            self.spend(effort)?;
        }
        self.stack[candidates].sort_unstable_by_key(|candidate| candidate.guess);
        Ok(())
    }

    /// Searches the candidates, of which none may empty the hand, from the likeliest down.
    #[inline]
    fn first_to_win(
        &mut self,
        node: &Node,
        threats: &Threats,
        candidates: Range<usize>,
    ) -> Result<Option<Candidate>, Stopped> {
        self.sort(node, threats, candidates.clone())?;
        for at in candidates {
            let candidate = self.stack[at];
            if self.loner_wins(&node.after(candidate.turn))? == node.loner_moves() {
                self.known.habits.learn(Situation::of(node), candidate.turn);
                return Ok(Some(candidate));
            }
        }
        Ok(None)
    }

    #[inline]
    fn spend(&mut self, effort: usize) -> Result<(), Stopped> {
        self.effort += effort;
        if self.effort >= EFFORT_A_REPORT {
            self.effort = 0;
            if (self.progress)(self.known.visited).is_break() {
                return Err(Stopped);
            }
        }
        Ok(())
    }
}

/// Whether `play` is sure to win, without search.
#[inline]
fn wins_outright(play: Play, node: &Node, threats: &Threats, plans: &mut Plans) -> bool {
    let rest = node.hand().less(play.cards);
    rest.is_empty() || runs_out(rest, Some(play.body), threats, plans)
}
