//! The hands that a search has met, and the value of each in every go-around.
//!
//! A node is a hand that lacks one tile. Its value in go-around `t` is the points expected from
//! the discard that leaves it on, if that discard is a tile of mean danger.

use std::ops::Range;

use super::{
    course::{Course, Stance},
    lanes::{LANES, Lanes, NEVER, lanes, larger},
    prize::{Prize, Take},
};

/// A node's place in the graph. It comes after every node that it leads to.
pub type Id = u32;

/// A discard after a draw or a call.
#[derive(Clone, Copy)]
pub struct Edge {
    pub to: Id,
    /// What the discard costs less than a mean one.
    pub relief: f32,
    /// How many chances of the draw a go-around has, in copies.
    pub copies: f32,
    /// Tells the draws of one node apart. The edges of each come together.
    pub draw: u8,
    /// Whether it is a detour or opens the hand, so that it often is better declined.
    pub is_optional: bool,
}

pub struct Node {
    /// Its value in the go-around after each one.
    pub next: Lanes,
    /// Its value in go-around 0.
    pub now: f32,
    /// A bit for each go-around in which it declares riichi.
    pub declares: u32,
    pub edges: Range<u32>,
    /// Where [`Graph::floors`] has the value that a draw must beat to be kept.
    pub floor: u32,
    /// Where [`Graph::prizes`] has its prize, if it is ready.
    pub prize: Option<u32>,
}

/// Whether a ready hand declares with the first discard. Later it does as is best.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Opening {
    Silent,
    Declares,
    /// It has declared already, so there is no stick to pay and no ippatsu.
    InRiichi,
}

pub struct Graph<'a> {
    pub course: &'a Course,
    pub nodes: Vec<Node>,
    pub edges: Vec<Edge>,
    pub floors: Vec<Lanes>,
    pub prizes: Vec<Prize>,
}

/// The chances within each go-around, for one copy of a tile.
pub struct Chances {
    /// Of a ron on it.
    pub ron: Lanes,
    /// Of drawing it.
    pub draw: Lanes,
}

impl Chances {
    /// For a hand that wins by these takes, and keeps `taken` other copies if it draws them.
    #[inline(always)]
    pub fn new(course: &Course, [ron, tsumo]: &[Take; 2], taken: &Lanes) -> Chances {
        // Calls and rons count some copies several times, so the sum could pass a certainty.
        let capped = |one: f32, copies: f32| one / larger(one * copies, 1.0);
        Chances {
            ron: lanes(|t| capped(course.discarded[t], ron.copies)),
            draw: lanes(|t| capped(course.draw[t], tsumo.copies + taken[t])),
        }
    }
}

/// The draws that a hand keeps in each go-around.
pub struct Kept {
    pub copies: Lanes,
    /// The sum of the values that those copies lead to.
    values: Lanes,
}

const NOTHING: Kept = Kept {
    copies: [0.0; LANES],
    values: [0.0; LANES],
};

/// A hand's value in each go-around is `fixed`, and `missed` times the value of a useless draw.
struct Recurrence {
    fixed: Lanes,
    missed: Lanes,
}

impl<'a> Graph<'a> {
    pub fn new(course: &'a Course) -> Graph<'a> {
        Graph {
            course,
            nodes: Vec::with_capacity(128),
            edges: Vec::with_capacity(256),
            floors: vec![course.fold],
            prizes: Vec::with_capacity(128),
        }
    }

    #[inline]
    pub fn node(&self, id: Id) -> &Node {
        &self.nodes[id as usize]
    }

    /// Adds the node with these edges, and works out its values.
    pub fn add(
        &mut self,
        edges: &[Edge],
        prize: Option<Prize>,
        opening: Opening,
        may_decline: bool,
    ) -> Id {
        let declared = (prize.as_ref()).filter(|prize| prize.riichi_han > 0);
        let declared = declared.map_or([NEVER; LANES], |prize| self.declared(prize, opening));
        let solve = |kept: &Kept| self.solve(prize.as_ref(), kept, &declared, opening);
        // Whether to keep a draw depends on the value without it, which depends on later choices.
        // Policy iteration settles that a whole row at a time, and two rounds come very near.
        let mut node = solve(&self.kept(edges, &self.course.fold, false));
        if may_decline && !edges.is_empty() {
            let mut floor = [0.0; LANES];
            for _ in 0..2 {
                floor = lanes(|t| self.course.miss(t, node.next[t]));
                node = solve(&self.kept(edges, &floor, true));
            }
            node.floor = self.floors.len() as u32;
            self.floors.push(floor);
        }
        node.edges = self.edges.len() as u32..(self.edges.len() + edges.len()) as u32;
        self.edges.extend_from_slice(edges);
        node.prize = prize.is_some().then_some(self.prizes.len() as u32);
        self.prizes.extend(prize);
        self.nodes.push(node);
        self.nodes.len() as Id - 1
    }

    /// The value of the best of one draw's discards.
    #[inline(always)]
    pub fn best(&self, discards: &[Edge]) -> Lanes {
        discards.iter().fold([NEVER; LANES], |best, edge| {
            let next = &self.node(edge.to).next;
            lanes(|t| larger(best[t], next[t] + edge.relief))
        })
    }

    /// The draws that lead to more than `floor`.
    #[inline]
    pub fn kept(&self, edges: &[Edge], floor: &Lanes, with_optional: bool) -> Kept {
        let mut kept = NOTHING;
        for discards in draws(edges).filter(|discards| with_optional || !discards[0].is_optional) {
            let (best, copies) = (self.best(discards), discards[0].copies);
            for t in 0..LANES {
                let copies = if best[t] > floor[t] { copies } else { 0.0 };
                kept.copies[t] += copies;
                kept.values[t] += copies * best[t];
            }
        }
        kept
    }

    /// `bonus` is what any win gains beside its points.
    #[inline(always)]
    fn recurrence(
        &self,
        stance: Stance,
        takes: &[Take; 2],
        bonus: f32,
        kept: &Kept,
    ) -> (Recurrence, Chances) {
        let risks = self.course.risks(stance);
        let chances = Chances::new(self.course, takes, &kept.copies);
        let paid = |take: &Take| take.points + bonus * take.copies;
        let (ron, tsumo) = (paid(&takes[0]), paid(&takes[1]));
        let goes_on: Lanes = lanes(|t| risks.safe[t] * (1.0 - chances.ron[t] * takes[0].copies));
        let recurrence = Recurrence {
            fixed: lanes(|t| {
                let drawn = chances.draw[t] * (tsumo + kept.values[t]);
                risks.safe[t] * chances.ron[t] * ron
                    + goes_on[t] * (risks.toll[t] + risks.stay[t] * drawn)
                    - risks.cost[t]
            }),
            missed: lanes(|t| {
                goes_on[t]
                    * risks.stay[t]
                    * (1.0 - chances.draw[t] * (takes[1].copies + kept.copies[t]))
            }),
        };
        (recurrence, chances)
    }

    /// The value of declaring riichi in each go-around.
    #[inline]
    fn declared(&self, prize: &Prize, opening: Opening) -> Lanes {
        let (course, is_new) = (self.course, f32::from(opening != Opening::InRiichi));
        let (risks, stick) = (course.risks(Stance::Riichi), is_new * course.stick);
        let (locked, chances) = self.recurrence(
            Stance::Riichi,
            &prize.riichi,
            course.bonus + stick,
            &NOTHING,
        );
        let (mut values, mut later) = ([0.0; LANES], risks.at_draw);
        for t in (0..=course.draws.min(LANES - 1)).rev() {
            later = locked.fixed[t] + locked.missed[t] * later;
            values[t] = later;
        }
        lanes(|t| {
            let tsumo =
                (1.0 - chances.ron[t] * prize.riichi[0].copies) * risks.stay[t] * chances.draw[t];
            let ippatsu = chances.ron[t] * prize.ippatsu[0] + tsumo * prize.ippatsu[1];
            values[t] + risks.safe[t] * (is_new * ippatsu - stick)
        })
    }

    #[inline]
    fn solve(
        &self,
        prize: Option<&Prize>,
        kept: &Kept,
        declared: &Lanes,
        opening: Opening,
    ) -> Node {
        let course = self.course;
        let (stance, takes) = prize.map_or((Stance::Building, Default::default()), |prize| {
            (Stance::Silent, prize.silent)
        });
        let (Recurrence { fixed, missed }, _) = self.recurrence(stance, &takes, course.bonus, kept);
        let last = course.draws.min(LANES - 1);
        let mut node = Node {
            next: [NEVER; LANES],
            now: fixed[last] + missed[last] * course.risks(stance).at_draw,
            declares: 0,
            edges: 0..0,
            floor: 0,
            prize: None,
        };
        for t in (0..last).rev() {
            node.next[t] = node.now;
            node.now = fixed[t] + missed[t] * course.miss(t, node.now);
            if t > 0 {
                node.declares |= u32::from(declared[t] > node.now) << t;
                node.now = larger(node.now, declared[t]);
            }
        }
        if opening != Opening::Silent {
            (node.now, node.declares) = (declared[0], 1);
        }
        node
    }
}

/// The edges of each draw.
#[inline(always)]
pub fn draws(edges: &[Edge]) -> impl Iterator<Item = &[Edge]> {
    edges.chunk_by(|a, b| a.draw == b.draw)
}
