//! Decides who wins, by a depth-first proof-number search with a transposition table.
//!
//! The mover wins if some move leads to a win. Each move has a guess of the work that it would take
//! to prove it and to refute it (`guide`, `work`). The search follows the move that looks cheapest,
//! corrects the guesses by what it finds, and leaves a move that has come to look much dearer than
//! another. So one wrong guess cannot take all the time.
//!
//! The rest of the speed is in the files beside this: a result carries over to equivalent and to
//! stronger positions (`key`, `transpositions`), many wins need no search (`runout`, `race`), and
//! dominated plays are never tried (`pruning`).

use super::{
    caches::{Caches, Tables},
    guide::Guide,
    key::Key,
    killers::KillerKey,
    node::Node,
    ordering::MoveOrdering,
    pruning::for_each_undominated,
    sets::DEALT_CARDS,
    threats::Threats,
    work::{BusyPositions, NodeHash, Work, power_of_two},
};
use crate::{
    control::{Control, Stopped},
    doudizhu::Move,
};

/// Roughly the search's time for each move. It only spaces the reports of progress.
const NANOSECONDS_A_MOVE: u64 = 400;
/// A position with less work than this is too quickly decided to be worth weighing with care.
const LITTLE_WORK: f32 = 80.0;
/// A position with more work than this is too seldom won by a race to be worth trying that.
const MOST_FOR_A_RACE: f32 = 400.0;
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

/// Hears of each position that the search decides: whether the landlord wins, and the positions
/// that it took.
pub(super) type Observer<'a> = &'a mut dyn FnMut(&Node, bool, u64);

/// Why a search left off in the middle.
#[derive(Clone, Copy)]
pub(super) enum Halt {
    Stopped(Stopped),
    /// It has reached [`Search::pause_at`].
    Paused,
    /// Another thread has decided the position at this depth of the path.
    Overtaken {
        depth: usize,
        landlord_wins: bool,
    },
}

impl From<Stopped> for Halt {
    fn from(stopped: Stopped) -> Halt {
        Halt::Stopped(stopped)
    }
}

#[derive(Clone, Copy)]
enum Outcome {
    Decided {
        landlord_wins: bool,
    },
    /// The work has passed its limit, and this much is left.
    Open(Work),
}

/// A move that is not yet refuted.
#[derive(Clone, Copy)]
struct Candidate {
    action: Move,
    /// The move ordering's score, which is lower for moves that look better.
    score: i32,
    /// That score as a factor on the work of proving the move. It is 1 for the best.
    handicap: f32,
    /// The work after the move, once it has been guessed.
    work: Option<Work>,
}

/// One thread's search.
pub(super) struct Search<'a, 'c> {
    pub tables: &'a Tables,
    pub caches: &'a mut Caches,
    pub control: &'a mut Control<'c>,
    pub guide: Guide<'a>,
    pub observer: Option<Observer<'a>>,
    /// The count of positions after which it pauses.
    pub pause_at: u64,
    /// Where the threads are, if there are others.
    pub busy: Option<&'a BusyPositions>,
    /// The candidates of each node from the root down.
    stack: Vec<Candidate>,
    /// The key of each node from the root down.
    path: Vec<Key>,
}

impl<'a, 'c> Search<'a, 'c> {
    pub fn new(tables: &'a Tables, caches: &'a mut Caches, control: &'a mut Control<'c>) -> Self {
        Search {
            tables,
            caches,
            control,
            guide: Guide::built_in(),
            observer: None,
            pause_at: u64::MAX,
            busy: None,
            stack: Vec::with_capacity(128),
            path: Vec::with_capacity(32),
        }
    }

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
        let rules = self.caches.rules();
        // A move that is proved already spares us from refuting those before it.
        let is_proved = |&action: &Move| {
            let key = Key::of(&node.child(action).skip_forced_passes(rules));
            self.tables.results.get(&key) == Some(node.landlord_moves())
        };
        let outright = (plays().find(|play| play.cards == node.hand()))
            .or_else(|| plays().find(|&play| self.caches.runs_out_after(play, node, &threats)));
        if let Some(action) = outright.map(Move::Play).or_else(|| moves().find(is_proved)) {
            return Ok(action);
        }
        let work = self.guess(node);
        self.try_moves(node, 0, work, Work::UNLIMITED)?;
        Ok(self.stack.last().expect("the mover wins").action)
    }

    /// The move that looks best, without search.
    pub fn likeliest_move(&mut self, node: &Node) -> Result<Move, Halt> {
        self.list_root(node)?;
        Ok(self.stack[0].action)
    }

    /// Leaves just the candidates of `node` on the stack, the likeliest first.
    fn list_root(&mut self, node: &Node) -> Result<Threats, Halt> {
        let threats = Threats::new(node.opponents(), self.caches.rules());
        self.stack.clear();
        self.push_candidates(node, &threats);
        self.sort(node, &threats, 0)?;
        Ok(threats)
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

        let positions = self.control.visited() - start;
        match outcome {
            Ok(Outcome::Decided { landlord_wins }) => {
                self.tables.results.insert(&key, landlord_wins, positions);
                if let Some(observer) = &mut self.observer {
                    observer(node, landlord_wins, positions);
                }
            }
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
        if node.table.is_none() && self.caches.runs_out(node, threats) {
            return mover_wins;
        }
        let base = self.stack.len();
        self.push_candidates(node, threats);
        let mut plays = self.stack[base..]
            .iter()
            .filter_map(|candidate| candidate.action.play());
        // A leader that cannot run out seldom can after one of its leads, so those are not tried.
        if plays.any(|play| {
            play.cards == node.hand()
                || node.table.is_some() && self.caches.runs_out_after(play, node, threats)
        }) {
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

    #[inline]
    fn push_candidates(&mut self, node: &Node, threats: &Threats) {
        let mut push = |action| {
            self.stack.push(Candidate {
                action,
                score: 0,
                handicap: 1.0,
                work: None,
            })
        };
        for_each_undominated(node, threats, self.caches.rules(), |play| {
            push(Move::Play(play))
        });
        if node.table.is_some() {
            push(Move::Pass);
        }
    }

    /// Scores the candidates from `base` up, and puts the likeliest first.
    #[inline]
    fn sort(&mut self, node: &Node, threats: &Threats, base: usize) -> Result<(), Halt> {
        let (ordering, killer_key) = (
            MoveOrdering::new(self.guide.terms, node, threats),
            KillerKey::of(node),
        );
        // A hand larger than any that is dealt has many more ways to take out its chains.
        let extra_cards = node.hand().len().saturating_sub(DEALT_CARDS) as u64;
        for at in base..self.stack.len() {
            let Candidate { score, action, .. } = &mut self.stack[at];
            let is_killer = self.caches.killers.contains(killer_key, *action);
            *score = ordering.score(*action, is_killer, &mut self.caches.plans);
            if self
                .control
                .work(NANOSECONDS_A_MOVE * (1 + 2 * extra_cards))?
            {
                self.look_up()?;
            }
        }
        let candidates = &mut self.stack[base..];
        candidates.sort_by_key(|candidate| candidate.score);
        let best = candidates[0].score;
        for candidate in candidates {
            candidate.handicap = power_of_two(candidate.score - best);
        }
        Ok(())
    }

    /// Checks, about once a millisecond, whether there is reason to leave off.
    #[cold]
    fn look_up(&self) -> Result<(), Halt> {
        if self.control.visited() >= self.pause_at {
            return Err(Halt::Paused);
        }
        for (depth, key) in self.path.iter().enumerate().filter(|_| self.busy.is_some()) {
            if let Some(landlord_wins) = self.tables.results.get(key) {
                return Err(Halt::Overtaken {
                    depth,
                    landlord_wins,
                });
            }
        }
        Ok(())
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
        let start = self.control.visited();
        let [proof_limit, refutation_limit] = limit.for_mover(node);
        let is_hopeless = work.favours_landlord() != node.landlord_moves();
        let mut is_careful = work.least() >= LITTLE_WORK;
        while self.stack.len() > base {
            let effort = (self.control.visited() - start) as f32 * GROWTH_A_POSITION;
            let (at, limits) = if is_hopeless && !is_careful {
                (base, [proof_limit, refutation_limit])
            } else {
                let choice = self.choose(node, base, is_careful, is_hopeless);
                let [proof, refutation] = choice.work.for_mover(node);
                if is_careful && (proof >= proof_limit || choice.refutations >= refutation_limit) {
                    return Ok(Outcome::Open(Work::of_mover(
                        node,
                        [proof, choice.refutations],
                    )));
                }
                let others = choice.refutations - refutation;
                let limits = [
                    proof_limit
                        .min(choice.next_best * PATIENCE + LEEWAY)
                        .max(proof * LEAST_GROWTH),
                    (refutation_limit - others).max(refutation * LEAST_GROWTH),
                ];
                (choice.at, limits)
            };

            let Candidate { action, work, .. } = self.stack[at];
            let (child, limit) = (
                &self.child(node, action),
                Work::of_mover(node, limits.map(|limit| limit + effort)),
            );
            let mark = self.busy.map(|busy| busy.mark(NodeHash::of(child)));
            let outcome = self.visit(child, work, limit)?;
            drop(mark);
            match outcome {
                Outcome::Decided { landlord_wins } if landlord_wins == node.landlord_moves() => {
                    self.caches.killers.insert(KillerKey::of(node), action);
                    self.stack.truncate(at + 1);
                    return Ok(outcome);
                }
                Outcome::Decided { .. } => drop(self.stack.remove(at)),
                Outcome::Open(work) => (self.stack[at].work, is_careful) = (Some(work), true),
            }
        }
        Ok(Outcome::Decided {
            landlord_wins: !node.landlord_moves(),
        })
    }

    /// Finds the candidate that looks cheapest to prove. Unless it `is_careful`, it makes no guess
    /// for a move whose handicap alone rules it out.
    #[inline]
    fn choose(&mut self, node: &Node, base: usize, is_careful: bool, is_hopeless: bool) -> Choice {
        let (mut chosen, mut best, mut next_best) = (None, f32::INFINITY, f32::INFINITY);
        let (mut total, mut largest) = (0.0, 0.0_f32);
        for at in base..self.stack.len() {
            let Candidate {
                action,
                handicap,
                work,
                ..
            } = self.stack[at];
            if !is_careful && handicap >= best {
                next_best = next_best.min(handicap);
                break;
            }
            let work = work.unwrap_or_else(|| {
                let child = &self.child(node, action);
                if is_careful {
                    self.recall_or_guess(child)
                } else {
                    self.guess(child)
                }
            });
            self.stack[at].work = Some(work);
            let [proof, refutation] = work.for_mover(node);
            (total, largest) = (total + refutation, largest.max(refutation));

            // Every move of a side that loses has to be refuted, so threads take one each.
            let is_taken =
                |busy: &BusyPositions| busy.contains(NodeHash::of(&self.child(node, action)));
            let mut price = proof * handicap;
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
            next_best: next_best / self.stack[at].handicap,
            refutations: largest + UNSHARED * (total - largest),
        }
    }

    #[inline]
    fn child(&self, node: &Node, action: Move) -> Node {
        node.child(action).skip_forced_passes(self.caches.rules())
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
