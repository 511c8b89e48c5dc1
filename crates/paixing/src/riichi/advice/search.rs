//! Builds the graph of the hands that draws, calls and discards lead to.

use rustc_hash::FxHashMap;

use super::{
    graph::{Edge, Graph, Id, Opening},
    held::{Held, Key},
    moves::{Moves, WIDE_WAIT},
    prize::{Prize, Prizes},
    terms::Terms,
};
use crate::{
    control::{Control, Stopped},
    mahjong::{Face, analysis::Kinds},
};

/// A search stops at this many nodes, which take about 80 MB.
const MOST_NODES: usize = 200_000;
/// What a node is guessed to take, in nanoseconds.
const NODE_WORK: u64 = 500;

pub struct Search<'a, 'c> {
    pub moves: Moves<'a>,
    pub graph: Graph<'a>,
    pub prizes: Prizes<'a>,
    pub terms: Terms,
    control: &'a mut Control<'c>,
    known: FxHashMap<Key, Id>,
    /// The edges of the nodes that are being searched, the deepest last.
    pending: Vec<Edge>,
}

impl<'a, 'c> Search<'a, 'c> {
    pub fn new(moves: Moves<'a>, terms: Terms, control: &'a mut Control<'c>) -> Self {
        Search {
            graph: Graph::new(moves.course),
            prizes: Prizes::new(moves.start, moves.course),
            moves,
            terms,
            control,
            known: FxHashMap::with_capacity_and_hasher(200, Default::default()),
            pending: Vec::with_capacity(128),
        }
    }

    /// The node of a hand that is held now, with this many detours.
    pub fn root(&mut self, held: &Held, detours: u8) -> Result<Id, Stopped> {
        self.pending.clear();
        self.expand(held, detours, true)
    }

    /// The node of a ready hand that declares a riichi of so many han now, or has declared it.
    pub fn riichi(&mut self, held: &Held, han: u8, opening: Opening) -> Id {
        let prize = self.prizes.of(held, held.acceptance().kinds, han);
        self.graph.add(&[], Some(prize), opening, false)
    }

    /// A stand-in for a hand that is too far to search: a chain of hands, each `pace` times as wide
    /// as is usual at its shanten, that ends in a typical ready hand with the same dora.
    pub fn estimate(&mut self, held: &Held, pace: f32) -> Id {
        let (tuning, now) = (self.moves.tuning, held.acceptance());
        let usual = |shanten: i8| tuning.widths[(shanten as usize).min(tuning.widths.len() - 1)];
        let prize = self.prizes.typical(held, usual(0), self.riichi_han(held));
        let ready = self.graph.add(&[], Some(prize), Opening::Silent, false);
        (1..=now.shanten).fold(ready, |to, shanten| {
            let own = f32::from(held.width(now.kinds));
            let edge = Edge {
                to,
                relief: 0.0,
                copies: if shanten == now.shanten {
                    own
                } else {
                    usual(shanten) * pace
                },
                draw: 0,
                is_optional: false,
            };
            self.graph.add(&[edge], None, Opening::Silent, false)
        })
    }

    fn riichi_han(&self, held: &Held) -> u8 {
        u8::from(self.moves.start.can_riichi && !held.key.has_called())
    }

    fn prize(&mut self, held: &Held, waits: Kinds) -> Prize {
        let mut prize = self.prizes.of(held, waits, self.riichi_han(held));
        if self.terms.free_riichi && prize.riichi_han > 0 {
            prize.silent = prize.riichi;
        }
        prize
    }

    fn expand(&mut self, held: &Held, mut detours: u8, is_first: bool) -> Result<Id, Stopped> {
        if !is_first {
            self.control.visit()?;
            self.control.work(NODE_WORK)?;
            if self.graph.nodes.len() >= MOST_NODES {
                return Err(Stopped::OutOfBudget);
            }
        }
        let (now, first_edge) = (held.acceptance(), self.pending.len());
        let is_open = self.moves.start.is_open || held.key.has_called();
        let has_fine_wait =
            || held.width(now.kinds) >= WIDE_WAIT && (now.kinds & held.thrown).is_empty();
        let is_settled = || self.terms.free_riichi || !is_first && has_fine_wait();
        if now.shanten == 0 && detours > 0 && !is_open && is_settled() {
            if let Some(&id) = self.known.get(&held.key) {
                return Ok(id);
            }
            detours = 0;
        }
        if now.shanten > 0 {
            self.add_steps(held, now.kinds, now.shanten, detours, is_open)?;
        }
        if detours > 0 {
            let is_thorough = self.terms.is_thorough();
            for (face, copies, discards) in self.moves.detours(held, now, is_first, is_thorough) {
                let (full, draw) = (held.draw(self.moves.start, face), label(face, false));
                self.add_draw(&full, draw, copies.into(), discards, detours - 1, true)?;
            }
        }
        let prize = (now.shanten == 0).then(|| self.prize(held, now.kinds));
        let edges = &self.pending[first_edge..];
        // A step may take an open hand away from its only yaku.
        let may_decline = is_open && self.terms.ron || edges.iter().any(|edge| edge.is_optional);
        let id = self.graph.add(edges, prize, Opening::Silent, may_decline);
        self.pending.truncate(first_edge);
        self.known.insert(held.key.with_detours(detours), id);
        Ok(id)
    }

    /// Adds the draws and the calls that bring a hand a step nearer.
    fn add_steps(
        &mut self,
        held: &Held,
        accepted: Kinds,
        shanten: i8,
        detours: u8,
        is_open: bool,
    ) -> Result<(), Stopped> {
        let (start, is_broad) = (self.moves.start, detours > 0 || self.terms.is_thorough());
        for tile in accepted.iter() {
            let may_call = self.moves.course.has_calls
                && (is_open || self.moves.aims.may_open(start, held, tile));
            let calls = if may_call {
                self.moves.call_rate(held, tile, shanten)
            } else {
                0.0
            };
            let mut discards = None;
            for (face, copies) in held.faces_left(start, tile) {
                let (full, copies) = (held.draw(start, face), f32::from(copies));
                let discards = *discards.get_or_insert_with(|| {
                    self.moves.after_step(&full, shanten - 1, detours, is_broad)
                });
                let chances = copies * if is_open { 1.0 + calls } else { 1.0 };
                self.add_draw(&full, label(face, false), chances, discards, detours, false)?;
                if calls > 0.0 && !is_open {
                    let full = full.called();
                    let discards = self.moves.after_step(&full, shanten - 1, 0, false);
                    self.add_draw(&full, label(face, true), copies * calls, discards, 0, true)?;
                }
            }
        }
        Ok(())
    }

    #[inline]
    fn add_draw(
        &mut self,
        full: &Held,
        draw: u8,
        copies: f32,
        discards: Kinds,
        detours: u8,
        is_optional: bool,
    ) -> Result<(), Stopped> {
        for tile in discards.iter() {
            let face = full.plainest(tile);
            let key = full.key.without(face).with_detours(detours);
            let to = match self.known.get(&key) {
                Some(&id) => id,
                None => self.expand(&full.discard(self.moves.start, face), detours, false)?,
            };
            let relief = self.moves.course.relief[tile.index()];
            self.pending.push(Edge {
                to,
                relief,
                copies,
                draw,
                is_optional,
            });
        }
        Ok(())
    }
}

/// A number for each way in which a tile can come.
fn label(face: Face, is_called: bool) -> u8 {
    4 * face.tile().index() as u8 + 2 * u8::from(face.is_red()) + u8::from(is_called)
}
