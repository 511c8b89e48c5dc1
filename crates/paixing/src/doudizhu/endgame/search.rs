//! One thread's search, and its plain form, which tries a position's moves in order.
//!
//! Most of the speed is in the files beside this: a result carries over to equivalent and to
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
    work::{BusyPositions, Work},
};
use crate::{
    control::{Control, Stopped},
    doudizhu::Move,
};

/// Roughly the search's time for each move. It only spaces the reports of progress.
const NANOSECONDS_A_MOVE: u64 = 400;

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

/// A move that is not yet refuted.
#[derive(Clone, Copy)]
pub(super) struct Candidate {
    pub action: Move,
    /// The move ordering's score, which is lower for moves that look better.
    pub score: i32,
    /// The work after the move, once it has been guessed.
    pub work: Option<Work>,
}

/// What a plain search is given.
#[derive(Clone, Copy)]
pub(super) struct Plain {
    /// The count of positions at which it gives up.
    pub until: u64,
    /// Which side's races are tried.
    pub favours_landlord: bool,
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
    pub stack: Vec<Candidate>,
    /// The key of each node from the root down.
    pub path: Vec<Key>,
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

    /// The move that looks best, without search.
    pub fn likeliest_move(&mut self, node: &Node) -> Result<Move, Halt> {
        self.list_root(node)?;
        Ok(self.stack[0].action)
    }

    /// Leaves just the candidates of `node` on the stack, the likeliest first.
    pub fn list_root(&mut self, node: &Node) -> Result<Threats, Halt> {
        let threats = Threats::new(node.opponents(), self.caches.rules());
        self.stack.clear();
        self.push_candidates(node, &threats);
        self.sort(node, &threats, 0)?;
        Ok(threats)
    }

    #[inline]
    fn push_candidates(&mut self, node: &Node, threats: &Threats) {
        let mut push = |action| {
            self.stack.push(Candidate {
                action,
                score: 0,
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
    pub fn sort(&mut self, node: &Node, threats: &Threats, base: usize) -> Result<(), Halt> {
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
        self.stack[base..].sort_by_key(|candidate| candidate.score);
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

    #[inline]
    pub fn child(&self, node: &Node, action: Move) -> Node {
        node.child(action).skip_forced_passes(self.caches.rules())
    }

    /// Lists the candidates of `node` above those on the stack, unless the mover wins outright.
    #[inline]
    pub fn wins_outright(&mut self, node: &Node, threats: &Threats) -> bool {
        if node.table.is_none() && self.caches.runs_out(node, threats) {
            return true;
        }
        let base = self.stack.len();
        self.push_candidates(node, threats);
        let mut plays = self.stack[base..]
            .iter()
            .filter_map(|candidate| candidate.action.play());
        // A leader that cannot run out seldom can after one of its leads, so those are not tried.
        plays.any(|play| {
            play.cards == node.hand()
                || node.table.is_some() && self.caches.runs_out_after(play, node, threats)
        })
    }

    /// Searches the candidates from `base` up in turn, and says whether the landlord wins. A winning
    /// one is left on top of the stack. If it gives up, those that are not refuted are left there.
    pub fn try_in_order(
        &mut self,
        node: &Node,
        base: usize,
        plain: Plain,
    ) -> Result<Option<bool>, Halt> {
        for at in base..self.stack.len() {
            let Some(landlord_wins) =
                self.visit_plainly(&self.child(node, self.stack[at].action), plain)?
            else {
                self.stack.drain(base..at);
                return Ok(None);
            };
            if landlord_wins == node.landlord_moves() {
                self.note_winner(node, at);
                return Ok(Some(landlord_wins));
            }
        }
        Ok(Some(!node.landlord_moves()))
    }

    #[inline]
    fn visit_plainly(&mut self, node: &Node, plain: Plain) -> Result<Option<bool>, Halt> {
        let (key, start, base) = (Key::of(node), self.control.visited(), self.stack.len());
        let known = self.tables.results.get(&key);
        if known.is_some() || start >= plain.until {
            return Ok(known);
        }
        self.control.visit()?;
        let threats = &Threats::new(node.opponents(), self.caches.rules());
        // Such a win is quicker to find again than to store.
        if self.wins_outright(node, threats) {
            self.stack.truncate(base);
            self.observe(node, node.landlord_moves(), 1);
            return Ok(Some(node.landlord_moves()));
        }
        let found = if self.caches.wins_race(node, plain.favours_landlord) {
            Some(plain.favours_landlord)
        } else {
            self.sort(node, threats, base)?;
            self.try_in_order(node, base, plain)?
        };
        self.stack.truncate(base);
        if let Some(landlord_wins) = found {
            self.record(node, &key, landlord_wins, start);
        }
        Ok(found)
    }

    /// Stores the result of a node whose search began at the count `start`.
    #[inline]
    pub fn record(&mut self, node: &Node, key: &Key, landlord_wins: bool, start: u64) {
        let positions = self.control.visited() - start;
        self.tables.results.insert(key, landlord_wins, positions);
        self.observe(node, landlord_wins, positions);
    }

    #[inline]
    fn observe(&mut self, node: &Node, landlord_wins: bool, positions: u64) {
        if let Some(observer) = &mut self.observer {
            observer(node, landlord_wins, positions);
        }
    }

    /// Leaves the candidate that wins on top of the stack, and makes it the killer move.
    #[inline]
    pub fn note_winner(&mut self, node: &Node, at: usize) {
        self.caches
            .killers
            .insert(KillerKey::of(node), self.stack[at].action);
        self.stack.truncate(at + 1);
    }
}
