//! What is left of a suit once its hand has no detours left.
//!
//! Such a hand only ever moves towards its nearest winning hands, so a suit matters only through its
//! live goals, the draws that bring them nearer, and the discards that do not set them back. Those
//! make up a *piece*. Two pieces have the same *shape* if their moves match one for one and lead to
//! the same shapes again, as do those of `23m` and `78p`. Hands with the same four shapes have the
//! same future, and only one of them is searched.

use arrayvec::ArrayVec;
use rustc_hash::FxHashMap;

use super::{
    goals::{self, Base, Goals},
    limits::table_bytes,
    ranks,
    shapes::Shapes,
    stock::Stock,
    suits::{SuitId, Suits},
};
use crate::mahjong::analysis::layout::{GOALS, size};

/// A piece's place in [`Pieces`].
pub type PieceId = u32;

/// A suit with some goals live, and without its junk.
#[derive(Clone, Copy)]
pub struct Piece {
    /// One of the suits that it stands for.
    suit: SuitId,
    pub live: Goals,
    pub shape: u32,
    /// The [`Base`] of its live goals, from which its shape counts them.
    pub base: u8,
    /// The tiles in the wall that bring it nearer.
    pub accepted: u8,
    /// The goals that it was last narrowed to, and what that left.
    narrowed: (Goals, Trimmed),
    /// Where its moves are listed: first so many draws, and then so many discards.
    first_move: u32,
    draws: u8,
    discards: u8,
}

/// A piece, and how many tiles of junk were set aside to leave it.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Trimmed {
    pub piece: PieceId,
    pub junk: u8,
}

/// Some draws that have the same result, or some discards.
#[derive(Clone, Copy)]
pub struct Move {
    pub to: Trimmed,
    /// The goals that stay live.
    pub kept: Goals,
    /// The tiles in the wall that make this move, or 0 for a discard.
    pub copies: u8,
}

/// Every piece that a search has met.
#[derive(Default)]
pub struct Pieces {
    /// The tiles of a winning hand. A suit that has as many draws no more.
    full: u8,
    all: Vec<Piece>,
    moves: Vec<Move>,
    by_suit: FxHashMap<(SuitId, Goals), Trimmed>,
    /// For the suits without junk. Many differ only in tiles of the wall that they do not need.
    by_stock: FxHashMap<(Stock, Goals), PieceId>,
    by_shape: FxHashMap<(u32, Goals), PieceId>,
    shapes: Shapes,
    /// For each regular goal, the piece of the suits that have met it and have no other.
    finished: [Option<PieceId>; GOALS],
}

impl std::ops::Index<PieceId> for Pieces {
    type Output = Piece;

    #[inline]
    fn index(&self, id: PieceId) -> &Piece {
        &self.all[id as usize]
    }
}

impl Pieces {
    pub fn new(full: u8) -> Pieces {
        Pieces {
            full,
            ..Pieces::default()
        }
    }

    /// Makes room for so many more pieces.
    pub fn reserve(&mut self, pieces: usize) {
        self.all.reserve(pieces);
        self.moves.reserve(4 * pieces);
        self.by_suit.reserve(2 * pieces);
        self.by_stock.reserve(pieces);
        self.by_shape.reserve(pieces);
        self.shapes.reserve(pieces);
    }

    pub fn bytes(&self) -> usize {
        let lists = size_of_val(&*self.all) + size_of_val(&*self.moves);
        lists
            + table_bytes(&self.by_suit)
            + table_bytes(&self.by_stock)
            + table_bytes(&self.by_shape)
            + self.shapes.bytes()
    }

    /// The places of a piece's draws, or else of its discards.
    #[inline]
    pub fn moves(&self, id: PieceId, are_draws: bool) -> std::ops::Range<usize> {
        let (first, draws) = (self[id].first_move as usize, usize::from(self[id].draws));
        if are_draws {
            first..first + draws
        } else {
            first + draws..first + draws + usize::from(self[id].discards)
        }
    }

    #[inline]
    pub fn move_at(&self, place: usize) -> Move {
        self.moves[place]
    }

    /// What is left of a piece when only some of its goals stay `live`.
    #[inline]
    pub fn narrowed(&mut self, suits: &mut Suits, piece: PieceId, live: Goals) -> Trimmed {
        if self[piece].live == live {
            return Trimmed { piece, junk: 0 };
        }
        if self[piece].narrowed.0 != live {
            let trimmed = self.find(suits, self[piece].suit, live);
            self.all[piece as usize].narrowed = (live, trimmed);
        }
        self[piece].narrowed.1
    }

    /// The piece of a suit whose `live` goals are these.
    #[inline]
    pub fn find(&mut self, suits: &mut Suits, suit: SuitId, live: Goals) -> Trimmed {
        // A finished suit is quicker to work out again than to keep in the table.
        if let Some(finished) = self.finishing(suits, suit, live, 0) {
            return finished;
        }
        match self.by_suit.get(&(suit, live)) {
            Some(&known) => known,
            None => self.add(suits, suit, live),
        }
    }

    fn add(&mut self, suits: &mut Suits, id: SuitId, live: Goals) -> Trimmed {
        let found = match suits.less_junk(id, live) {
            Some(less) => {
                let Trimmed { piece, junk } = self.find(suits, less, live);
                Trimmed {
                    piece,
                    junk: junk + 1,
                }
            }
            None => {
                let key = (suits[id].stock_for(live), live);
                let piece = self.by_stock.get(&key).copied().unwrap_or_else(|| {
                    let piece = self.explore(suits, id, live);
                    self.by_stock.insert(key, piece);
                    piece
                });
                Trimmed { piece, junk: 0 }
            }
        };
        self.by_suit.insert((id, live), found);
        found
    }

    /// What is left of a suit, if its one `live` goal is regular and is met once it has `drawn` so
    /// many tiles for it. Most pieces end so, and then the tiles themselves no longer matter.
    #[inline]
    fn finishing(&mut self, suits: &Suits, id: SuitId, live: Goals, drawn: u8) -> Option<Trimmed> {
        let (suit, goal) = (&suits[id], live.trailing_zeros() as usize);
        if !(live.is_power_of_two() && goal < GOALS && suit.missing(goal) == drawn) {
            return None;
        }
        let piece = self.finished[goal].unwrap_or_else(|| self.piece(id, live, 0, &[]));
        self.finished[goal] = Some(piece);
        Some(Trimmed {
            piece,
            junk: suit.size + drawn - size(goal),
        })
    }

    /// Finds the piece of a suit that has no junk, after those of all the suits that it leads to.
    fn explore(&mut self, suits: &mut Suits, id: SuitId, live: Goals) -> PieceId {
        let mut moves = ArrayVec::<Move, 18>::new();
        let (needs, spares) = (suits[id].needs, suits[id].spares);
        let may_draw = suits[id].size < self.full;
        for rank in goals::each(ranks::with_any(&needs, live) * u32::from(may_draw)) {
            let (kept, copies) = (needs[rank] & live, suits[id].wall[rank]);
            let to = self.finishing(suits, id, kept, 1).unwrap_or_else(|| {
                let drawn = suits.drawing(id, rank);
                self.find(suits, drawn, kept)
            });
            match moves.iter_mut().find(|earlier| earlier.to == to) {
                Some(earlier) => earlier.copies += copies,
                None => moves.push(Move { to, kept, copies }),
            }
        }
        let draws = moves.len();
        for rank in goals::each(ranks::with_any(&spares, live)) {
            let (kept, less) = (spares[rank] & live, suits.discarding(id, rank));
            let to = self.find(suits, less, kept);
            if moves[draws..].iter().all(|earlier| earlier.to != to) {
                moves.push(Move {
                    to,
                    kept,
                    copies: 0,
                });
            }
        }
        let missing = goals::each(live).fold(0, |all, goal| {
            all << 4 | u128::from(suits[id].missing(goal))
        });
        self.piece(id, live, missing, &moves)
    }

    /// The piece with these goals and moves. `missing` has four bits for each goal, which count the
    /// tiles that it lacks.
    fn piece(&mut self, suit: SuitId, live: Goals, missing: u128, moves: &[Move]) -> PieceId {
        let base = Base::of(live);
        let head = missing << 32 | u128::from(base.taken_from(live));
        let mut description = [0; 20];
        (description[0], description[1]) = (head as u64, (head >> 64) as u64);
        // The goals that a move keeps are not described, since they follow from the tiles that the
        // piece after it lacks and spares.
        for (word, &Move { to, copies, .. }) in description[2..].iter_mut().zip(moves) {
            let shape = u64::from(self[to.piece].shape);
            *word = shape << 32 | u64::from(to.junk) << 8 | u64::from(copies);
        }
        let description = &mut description[..2 + moves.len()];
        description[2..].sort_unstable();
        let shape = self.shapes.number(description);

        *self.by_shape.entry((shape, live)).or_insert_with(|| {
            let draws = moves.iter().filter(|one| one.copies > 0).count();
            self.all.push(Piece {
                suit,
                live,
                shape,
                base: base.packed(),
                accepted: moves.iter().map(|one| one.copies).sum(),
                narrowed: Default::default(),
                first_move: self.moves.len() as u32,
                draws: draws as u8,
                discards: (moves.len() - draws) as u8,
            });
            self.moves.extend_from_slice(moves);
            self.all.len() as PieceId - 1
        })
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};
    use rand_pcg::Pcg64;

    use super::*;
    use crate::mahjong::analysis::layout::SUIT;

    /// A hand's key leaves out the tiles missing and the junk, since these follow from its shapes.
    /// The walls are thin, so that suits have few moves and are hard to tell apart.
    #[test]
    fn suits_of_one_shape_lack_spare_and_accept_as_many_for_each_goal() {
        let rng = &mut Pcg64::seed_from_u64(2019);
        let (mut suits, mut pieces) = (Suits::default(), Pieces::new(14));
        let mut by_shape = FxHashMap::default();
        for _ in 0..20_000 {
            let (mut held, mut wall) = ([0; 9], [0; 9]);
            for _ in 0..rng.random_range(0..8) {
                let copies = &mut held[rng.random_range(0..9)];
                *copies = u8::min(*copies + 1, 3);
            }
            for _ in 0..rng.random_range(0..4) {
                wall[rng.random_range(0..9)] = 1;
            }
            let id = suits.find(Stock::new(SUIT, [held, wall, [0; 9]]));
            let live = 1 << rng.random_range(0..6) | 1 << rng.random_range(0..6);
            let Trimmed { piece, junk } = pieces.find(&mut suits, id, live);
            let suit = &suits[id];
            let facts = Vec::from_iter(goals::each(live).map(|goal| {
                let spare = suit.size + suit.missing(goal) - size(goal) - junk;
                let counts = [suit.missing(goal), spare, suit.accepted(1 << goal)];
                (Base::of(live).taken_from(1 << goal), counts)
            }));
            let first = by_shape.entry(pieces[piece].shape).or_insert(facts.clone());
            assert_eq!(*first, facts, "{held:?} facing {wall:?}");
        }
    }
}
