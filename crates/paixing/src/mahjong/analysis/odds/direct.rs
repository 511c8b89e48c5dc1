//! Searches the hands that have no detours left, depth first, into the graph. Such a hand keeps
//! each draw that lowers its shanten and no other, so the search is only as deep as the shanten.

use std::{array, ops::Range};

use rustc_hash::FxHashMap;

use super::{
    goals::Goals,
    graph::{Draw, Edges, Graph, Id},
    hands::{Hands, Nearest, Split},
    limits::{Halt, Meter, ROOM, table_bytes},
    pieces::{Move, PieceId, Pieces, Trimmed},
    suits::{Hand, SuitId},
};
use crate::mahjong::analysis::{Holding, layout::size};

/// About how long one hand takes to search.
const NANOSECONDS_A_HAND: u64 = 500;

/// A hand without detours.
#[derive(Clone, Copy)]
struct State {
    pieces: [PieceId; 4],
    /// For each suit, its live goals.
    live: Split,
    /// How many tiles no nearest winning hand uses. One is as good a discard as another.
    junk: u8,
    /// The tiles missing from the nearest winning hand.
    missing: u8,
    must_discard: bool,
}

impl State {
    /// The state after its discard, if that can only be junk. A hand of 3k+2 tiles spares as many
    /// as it lacks, so that is so when it has as many of junk.
    #[inline(always)]
    fn settled(mut self) -> State {
        let is_forced = self.must_discard & (self.junk == self.missing);
        self.junk -= u8::from(is_forced);
        self.must_discard &= !is_forced;
        self
    }
}

/// All that a state's future depends on: its four shapes in order of their numbers, the sum of
/// their bases, and whether it must discard. It is not a hash, so two keys never collide.
///
/// The shapes and the bases fix the splits, and so the tiles missing. The junk is then whatever the
/// pieces leave of the hand's size.
type Key = (u32, u32, u32, u32);

pub struct DirectSearch<'a, 'c> {
    pub graph: Graph,
    pub hands: Hands,
    pub meter: Meter<'a, 'c>,
    pieces: Pieces,
    /// For each suit, the piece that was last asked for.
    last: [((SuitId, Goals), Trimmed); 4],
    /// The nearest splits of each hand on the way to the one being searched.
    stack: Vec<Split>,
    /// The transposition table.
    known: FxHashMap<Key, Id>,
}

impl<'a, 'c> DirectSearch<'a, 'c> {
    #[inline]
    pub fn new(hand: &Holding, graph: Graph, meter: Meter<'a, 'c>) -> Self {
        DirectSearch {
            graph,
            hands: Hands::new(hand),
            meter,
            pieces: Pieces::new(size(hand.regular.goal)),
            last: Default::default(),
            stack: Vec::new(),
            known: FxHashMap::default(),
        }
    }

    /// Counts a new hand that takes about this long to search, and checks every limit.
    #[inline]
    pub fn visit(&mut self, nanoseconds: u64) -> Result<(), Halt> {
        if self.meter.visit(nanoseconds)? {
            let suits = self.hands.suits.bytes() + self.pieces.bytes();
            self.meter.direct_bytes = self.graph.bytes() + suits + table_bytes(&self.known);
        }
        Ok(())
    }

    /// The node of a hand. For one that `must_discard`, that is the best of the discards that keep
    /// its shanten.
    #[inline]
    pub fn node(&mut self, hand: Hand, nearest: &Nearest, must_discard: bool) -> Result<Id, Halt> {
        if nearest.missing == 1 && !must_discard {
            return Ok(self.graph.ready(self.hands.accepted(hand, nearest)));
        }
        if self.known.capacity() == 0 {
            self.known.reserve(ROOM);
            self.stack.reserve(ROOM / 4);
            self.graph.reserve(ROOM);
            self.pieces.reserve(ROOM);
        }
        let mut state = State {
            pieces: [0; 4],
            live: nearest.live,
            junk: 0,
            missing: nearest.missing,
            must_discard,
        };
        for (suit, id) in hand.into_iter().enumerate() {
            // From one call to the next, most suits stay as they are.
            let (asked, trimmed) = &mut self.last[suit];
            if *asked != (id, nearest.live[suit]) {
                *asked = (id, nearest.live[suit]);
                *trimmed = self
                    .pieces
                    .find(&mut self.hands.suits, id, nearest.live[suit]);
            }
            state.pieces[suit] = trimmed.piece;
            state.junk += trimmed.junk;
        }
        let state = state.settled();
        if let Some(ready) = self.ready(&state) {
            return Ok(ready);
        }
        let key = self.key(&state);
        if let Some(&id) = self.known.get(&key) {
            return Ok(id);
        }
        self.stack.clear();
        self.hands.list_splits(hand, nearest, &mut self.stack);
        self.add(&state, key, 0..self.stack.len())
    }

    #[inline]
    fn key(&self, state: &State) -> Key {
        let [a, b, c, d] = array::from_fn(|suit| &self.pieces[state.pieces[suit]]);
        let sorted = |a: u32, b: u32| (a.min(b), a.max(b));
        let (ab, cd) = (sorted(a.shape, b.shape), sorted(c.shape, d.shape));
        let (low, high) = (sorted(ab.0, cd.0), sorted(ab.1, cd.1));
        let middle = sorted(low.1, high.0);
        // The memory runs out long before the shapes outgrow 24 bits.
        (
            low.0 << 8 | u32::from(a.base + b.base + c.base + d.base),
            middle.0 << 8 | u32::from(state.must_discard),
            middle.1,
            high.1,
        )
    }

    /// Adds the node of a new state, whose splits are among those at these places in the stack.
    fn add(&mut self, state: &State, key: Key, among: Range<usize>) -> Result<Id, Halt> {
        self.visit(NANOSECONDS_A_HAND)?;
        let first = self.stack.len();
        for at in among {
            let split = self.stack[at];
            if (0..4).all(|suit| split[suit] & state.live[suit] != 0) {
                self.stack.push(split);
            }
        }
        let splits = first..self.stack.len();

        let before = State {
            missing: state.missing - u8::from(!state.must_discard),
            must_discard: !state.must_discard,
            ..*state
        };
        let mut edges = Edges::new();
        if state.must_discard && state.junk > 0 {
            let after = State {
                junk: state.junk - 1,
                ..before
            };
            edges.push(Draw::to(self.find(&after, &splits)?, 0));
        }
        for suit in 0..4 {
            for place in self.pieces.moves(state.pieces[suit], !state.must_discard) {
                let one = self.pieces.move_at(place);
                let after = self.moving(before, &splits, suit, one);
                edges.push(Draw::to(self.find(&after, &splits)?, one.copies));
            }
        }
        self.stack.truncate(first);

        let id = if state.must_discard {
            self.graph.best_of(&edges)
        } else {
            self.graph.direct(state.missing, &mut edges)
        };
        self.known.insert(key, id);
        Ok(id)
    }

    /// The state after a move in one suit. The splits that the move rules out may have been the
    /// last to give some goals to the other suits.
    #[inline(always)]
    fn moving(&mut self, mut state: State, splits: &Range<usize>, suit: usize, one: Move) -> State {
        state.pieces[suit] = one.to.piece;
        state.junk += one.to.junk;
        if one.kept != state.live[suit] {
            state.live = [0; 4];
            for split in &self.stack[splits.clone()] {
                let is_kept = u32::from(split[suit] & one.kept != 0).wrapping_neg();
                state.live = array::from_fn(|at| state.live[at] | split[at] & is_kept);
            }
            for (piece, live) in state.pieces.iter_mut().zip(state.live) {
                let trimmed = self.pieces.narrowed(&mut self.hands.suits, *piece, live);
                *piece = trimmed.piece;
                state.junk += trimmed.junk;
            }
        }
        state
    }

    /// The node of a state that is ready, for which only the width of its wait counts.
    #[inline(always)]
    fn ready(&mut self, state: &State) -> Option<Id> {
        let accepted = (state.pieces.iter()).map(|&piece| self.pieces[piece].accepted);
        (state.missing == 1 && !state.must_discard).then(|| self.graph.ready(accepted.sum()))
    }

    #[inline(always)]
    fn find(&mut self, state: &State, among: &Range<usize>) -> Result<Id, Halt> {
        let state = &state.settled();
        if let Some(ready) = self.ready(state) {
            return Ok(ready);
        }
        let key = self.key(state);
        match self.known.get(&key) {
            Some(&id) => Ok(id),
            None => self.add(state, key, among.clone()),
        }
    }
}
