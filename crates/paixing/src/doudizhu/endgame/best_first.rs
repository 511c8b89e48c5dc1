//! Decides who wins, by a depth-first proof-number search with a transposition table.
//!
//! The mover wins if some move leads to a win. Each move has a guess of the work that it would take
//! to prove it and to refute it (`guide`, `work`). The search follows the move that looks cheapest,
//! corrects the guesses by what it finds, and leaves a move that has come to look much dearer than
//! another. So one wrong guess cannot take all the time.
//!
//! Guesses take longer than small proofs do, so a position that looks easy is left to the plain
//! search (`search`).

use super::{
    key::Key,
    node::Node,
    search::{Candidate, Halt, Plain, Search},
    threats::Threats,
    work::{BusyPositions, NodeHash, Work, power_of_two},
};
use crate::doudizhu::Move;

/// A position with less work than this goes to the plain search first, for `PLAIN_POSITIONS`.
const PLAIN_WORK: f32 = 400.0;
const PLAIN_POSITIONS: u64 = 400;
/// A position with more work than this is too seldom won by a race to be worth trying that.
const MOST_FOR_A_RACE: f32 = 2000.0;
/// A position with no more work than this is decided before playing alone could gain anything.
const LEAST_FOR_PLAYING_ALONE: f32 = 3.0;
/// A move is left once it looks this many times as dear as the next best, plus `LEEWAY`.
const PATIENCE: f32 = 2.0;
const LEEWAY: f32 = 30.0;
/// A move that is taken up may grow by this much, whatever the limits above it.
const LEAST_GROWTH: f32 = 1.5;
/// The refutations of a position's moves have much in common, so all but the largest count for
/// this share of their work.
const UNSHARED: f32 = 0.3;
/// Each position that a node has visited raises its limits by this much, so the search ends even if
/// its tables keep nothing.
const GROWTH_A_POSITION: f32 = 0.1;
/// How much dearer a move looks while another thread is refuting it.
const TAKEN: f32 = 1e9;

#[derive(Clone, Copy)]
enum Outcome {
    Decided {
        landlord_wins: bool,
    },
    /// The work has passed its limit, and this much is left.
    Open(Work),
}

impl Search<'_, '_> {
    pub fn landlord_wins(&mut self, node: &Node) -> Result<bool, Halt> {
        let node = &node.skip_forced_passes(self.caches.rules());
        match self.visit(node, None, Work::UNLIMITED)? {
            Outcome::Decided { landlord_wins } => Ok(landlord_wins),
            Outcome::Open(_) => unreachable!("work is finite"),
        }
    }

    /// A winning move for a mover who is known to have one.
    pub fn winning_move(&mut self, node: &Node) -> Result<Move, Halt> {
        let threats = self.list_root(node)?;
        let moves = || self.stack.iter().map(|candidate| candidate.action);
        let plays = || moves().filter_map(Move::play);
        let outright = (plays().find(|play| play.cards == node.hand()))
            .or_else(|| plays().find(|&play| self.caches.runs_out_after(play, node, &threats)));
        // A move that is proved already spares us from refuting those before it.
        let is_proved = |&action: &Move| {
            let key = Key::of(&self.child(node, action));
            self.tables.results.get(&key) == Some(node.landlord_moves())
        };
        if let Some(action) = outright.map(Move::Play).or_else(|| moves().find(is_proved)) {
            return Ok(action);
        }
        let work = self.guess(node);
        self.try_moves(node, 0, work, Work::UNLIMITED)?;
        Ok(self.stack.last().expect("the mover wins").action)
    }

    /// Searches a node until it is decided or passes a `limit`. `work` is its guess, if one has been
    /// made.
    fn visit(&mut self, node: &Node, work: Option<Work>, limit: Work) -> Result<Outcome, Halt> {
        let key = Key::of(node);
        if let Some(landlord_wins) = self.tables.results.get(&key) {
            return Ok(Outcome::Decided { landlord_wins });
        }
        let (start, base, depth) = (self.control.visited(), self.stack.len(), self.path.len());
        self.control.visit()?;
        self.path.push(key);
        let outcome = self.expand(node, work, limit);
        self.stack.truncate(base);
        self.path.truncate(depth);

        match outcome {
            Ok(Outcome::Decided { landlord_wins }) => self.record(node, &key, landlord_wins, start),
            Ok(Outcome::Open(work)) => self.tables.open.insert(NodeHash::of(node), work),
            Err(Halt::Overtaken {
                depth: at,
                landlord_wins,
            }) if at == depth => {
                return Ok(Outcome::Decided { landlord_wins });
            }
            Err(_) => {}
        }
        outcome
    }

    #[inline]
    fn expand(&mut self, node: &Node, work: Option<Work>, limit: Work) -> Result<Outcome, Halt> {
        let mover_wins = Ok(Outcome::Decided {
            landlord_wins: node.landlord_moves(),
        });
        let threats = &Threats::new(node.opponents(), self.caches.rules());
        let base = self.stack.len();
        if self.wins_outright(node, threats) {
            return mover_wins;
        }
        let work = work.unwrap_or_else(|| self.guess(node));
        let landlord_wins = work.favours_landlord();
        if work.least() < MOST_FOR_A_RACE && self.caches.wins_race(node, landlord_wins) {
            return Ok(Outcome::Decided { landlord_wins });
        }
        if !landlord_wins && self.wins_alone(node, work)? {
            return mover_wins;
        }
        self.sort(node, threats, base)?;
        self.try_moves(node, base, work, limit)
    }

    /// Whether a farmer on turn is proved to win with no help. That is tried when it looks no
    /// dearer than `work`, since the result holds whatever the partner's hand is.
    #[inline]
    fn wins_alone(&mut self, node: &Node, work: Work) -> Result<bool, Halt> {
        let Some(alone) = node
            .without_partner()
            .filter(|_| work.least() > LEAST_FOR_PLAYING_ALONE)
        else {
            return Ok(false);
        };
        let guess = self.recall_or_guess(&alone);
        if guess.favours_landlord() || guess.least() > work.least() {
            return Ok(false);
        }
        let limit = Work::of_mover(&alone, [work.least() * PATIENCE * PATIENCE, f32::INFINITY]);
        let outcome = self.visit(&alone, Some(guess), limit)?;
        Ok(matches!(
            outcome,
            Outcome::Decided {
                landlord_wins: false
            }
        ))
    }

    /// Searches the candidates from `base` up, of which none may empty the hand. A winning one is
    /// left on top of the stack.
    fn try_moves(
        &mut self,
        node: &Node,
        base: usize,
        work: Work,
        limit: Work,
    ) -> Result<Outcome, Halt> {
        let (start, best_score) = (self.control.visited(), self.stack[base].score);
        if work.least() < PLAIN_WORK {
            let plain = Plain {
                until: start + PLAIN_POSITIONS,
                favours_landlord: work.favours_landlord(),
            };
            if let Some(landlord_wins) = self.try_in_order(node, base, plain)? {
                return Ok(Outcome::Decided { landlord_wins });
            }
        }
        let [proof_limit, refutation_limit] = limit.for_mover(node);
        let is_hopeless = work.favours_landlord() != node.landlord_moves();
        while self.stack.len() > base {
            let Choice {
                at,
                work,
                next_best,
                refutations,
            } = self.choose(node, base, best_score, is_hopeless);
            let [proof, refutation] = work.for_mover(node);
            if proof >= proof_limit || refutations >= refutation_limit {
                return Ok(Outcome::Open(Work::of_mover(node, [proof, refutations])));
            }
            let limits = [
                proof_limit
                    .min(next_best * PATIENCE + LEEWAY)
                    .max(proof * LEAST_GROWTH),
                (refutation_limit - (refutations - refutation)).max(refutation * LEAST_GROWTH),
            ];
            let growth = (self.control.visited() - start) as f32 * GROWTH_A_POSITION;
            let limit = Work::of_mover(node, limits.map(|limit| limit + growth));
            let child = &self.child(node, self.stack[at].action);
            let mark = self.busy.map(|busy| busy.mark(NodeHash::of(child)));
            let outcome = self.visit(child, Some(work), limit)?;
            drop(mark);
            match outcome {
                Outcome::Decided { landlord_wins } if landlord_wins == node.landlord_moves() => {
                    self.note_winner(node, at);
                    return Ok(outcome);
                }
                Outcome::Decided { .. } => drop(self.stack.remove(at)),
                Outcome::Open(work) => self.stack[at].work = Some(work),
            }
        }
        Ok(Outcome::Decided {
            landlord_wins: !node.landlord_moves(),
        })
    }

    /// Finds the candidate that looks cheapest to prove. `best_score` is the lowest that any had.
    #[inline]
    fn choose(&mut self, node: &Node, base: usize, best_score: i32, is_hopeless: bool) -> Choice {
        // The move ordering's score is a factor on the work of proving a move.
        let handicap = |score: i32| power_of_two(score - best_score);
        let (mut chosen, mut best, mut next_best) = (None, f32::INFINITY, f32::INFINITY);
        let (mut total, mut largest) = (0.0, 0.0_f32);
        for at in base..self.stack.len() {
            let Candidate {
                action,
                score,
                work,
            } = self.stack[at];
            let work = work.unwrap_or_else(|| self.recall_or_guess(&self.child(node, action)));
            self.stack[at].work = Some(work);
            let [proof, refutation] = work.for_mover(node);
            (total, largest) = (total + refutation, largest.max(refutation));

            // Every move of a side that loses has to be refuted, so threads take one each.
            let is_taken =
                |busy: &BusyPositions| busy.contains(NodeHash::of(&self.child(node, action)));
            let mut price = proof * handicap(score);
            if is_hopeless && price < best && self.busy.is_some_and(is_taken) {
                price *= TAKEN;
            }
            next_best = next_best.min(price.max(best));
            if price < best || chosen.is_none() {
                (chosen, best) = (Some((at, work)), price);
            }
        }
        let (at, work) = chosen.expect("there is a candidate");
        Choice {
            at,
            work,
            next_best: next_best / handicap(self.stack[at].score),
            refutations: largest + UNSHARED * (total - largest),
        }
    }

    #[inline]
    fn guess(&mut self, node: &Node) -> Work {
        self.caches.guess(&self.guide, node).into()
    }

    #[inline]
    fn recall_or_guess(&mut self, node: &Node) -> Work {
        let known = self.tables.open.get(NodeHash::of(node));
        known.unwrap_or_else(|| self.guess(node))
    }
}

/// The candidate to search next.
struct Choice {
    at: usize,
    work: Work,
    /// The work of proving it at which the next best would look as good.
    next_best: f32,
    /// The work of refuting them all.
    refutations: f32,
}
