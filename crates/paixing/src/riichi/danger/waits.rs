//! Weighs each way in which a ready opponent may still wait.
//!
//! A shape, such as `45p` waiting on `3p` and `6p`, is ruled out if one of its waits is genbutsu
//! (which gives suji) or one of its tiles has no unseen copy (which gives kabe). Any other has as its
//! weight the number of ways to hold it, times fitted factors for what the discards suggest.

use super::{
    Clues, Stance,
    clues::{band, is_suji, suji_of},
};
use crate::{
    mahjong::{Face, Suit, Tile, analysis::Kinds},
    riichi::{
        neighbours::{from_edge, is_middle, joins_runs, near},
        rates::{Product, terms::*},
        sight::discards_since,
    },
};

/// How many discards count as early.
const EARLY: usize = 6;

// Where each shape starts in `SHAPE`.
const TWO_SIDED: usize = 0;
const CLOSED: usize = 3;
const EDGE: usize = 7;
const PAIR: usize = 8;
const SINGLE: usize = 15;

#[derive(Clone, Copy)]
enum Family {
    TwoSided,
    Closed,
    Pair,
}

/// What is worked out once for all of an opponent's shapes.
struct Reading<'a, P> {
    clues: &'a Clues<'a>,
    /// The kinds discarded early, later, and last from the hand.
    discards: [u64; 3],
    /// The kinds that others have discarded since its hand last changed.
    let_by: Kinds,
    /// The kinds that the discards it chose make suji.
    suji: Kinds,
    /// The factors that all of a suit's shapes share.
    suits: [P; 4],
    /// The middle tiles among its first discards.
    odd_start: usize,
}

impl Clues<'_> {
    /// Calls `visit` with each possible shape's waits, the ways to hold it, and its factors.
    pub fn shapes<P: Product>(&self, mut visit: impl FnMut(Kinds, f32, P)) {
        let reading = Reading::<P>::new(self);
        let (sight, safe, melds) = (self.sight, self.shown.safe_tiles(), self.shown.melds.len());
        let unseen = |tile: Tile| usize::from(sight.unseen()[tile]);
        let mut offer = |waits: Kinds, ways: usize, factors: P| {
            let is_let_by = !(waits & reading.let_by).is_empty();
            let let_by = P::when(is_let_by, LET_BY.at([self.is_open().into()]));
            visit(waits, ways as f32, factors * let_by);
        };
        for tile in Tile::ALL {
            let (copies, is_numbered) = (unseen(tile), joins_runs(tile, sight.rules.players));
            if copies == 0 {
                continue;
            }
            if !safe.contains(tile) {
                let shared = reading.around(Family::Pair, tile, tile.number() > 5, [tile; 2]);
                let place = if is_numbered {
                    from_edge(tile)
                } else {
                    5 + self.han_of(tile).min(1)
                };
                let factors = |shape, is_pair: bool| {
                    let by_copies =
                        PAIR_COPIES.at([(!is_numbered).into(), is_pair.into(), copies - 1]);
                    let by_gone =
                        NO_RUN_GONE.at([self.has_three().into(), is_pair.into(), self.gone(tile)]);
                    shared
                        * reading.shape(shape + place)
                        * P::of(by_copies)
                        * P::when(!is_numbered, by_gone)
                };
                let waits = Kinds::only(tile);
                offer(waits, copies, factors(SINGLE, false));
                if copies >= 2 && melds < 4 {
                    offer(waits, copies * (copies - 1) / 2, factors(PAIR, true));
                }
            }
            if !is_numbered || melds == 4 {
                continue;
            }
            let near = |steps| near(tile, steps);
            let mut part = |other: Option<Tile>, waits: [Option<Tile>; 2]| {
                let (other, kinds) = (other?, Kinds::from_iter(waits.into_iter().flatten()));
                let ways = copies * unseen(other);
                if ways == 0 || !(kinds & safe).is_empty() {
                    return None;
                }
                let by_copies = |copies: usize| P::of(RUN_COPIES.at([copies - 1]));
                let factors = reading.run([tile, other], waits)?;
                offer(
                    kinds,
                    ways,
                    factors * by_copies(copies) * by_copies(unseen(other)),
                );
                Some(())
            };
            part(near(1), [near(-1), near(2)]);
            part(near(2), [near(1), None]);
        }
        // Thirteen orphans holds all those kinds but its wait.
        if melds == 0 {
            let orphans = || Tile::ALL.into_iter().filter(|tile| tile.is_orphan());
            let gone = Kinds::from_iter(orphans().filter(|&tile| unseen(tile) == 0));
            for tile in orphans().filter(|&tile| !safe.contains(tile)) {
                let waits = Kinds::only(tile);
                if (gone - waits).is_empty() {
                    offer(waits, 1, P::of(ORPHANS.at([reading.odd_start])));
                }
            }
        }
    }

    /// The last factor of every tile's chance, for an opponent that is ready with this chance.
    pub fn when_chosen<P: Product>(&self, ready: f32) -> P {
        P::when(
            !self.is_unknown(),
            CHOSEN.at([self.stance as usize, band(ready)]),
        )
    }

    /// The factor that turns a tile's share of the shapes' weight into the chance of a ron on it.
    pub fn can_ron<P: Product>(&self) -> impl Fn(Tile) -> P {
        let is_simple = |face: Face| !face.tile().is_orphan();
        let plan = match self.stance {
            Stance::Riichi => 0,
            Stance::Silent => 1 + usize::from(self.is_unknown()),
            Stance::Open if self.melded_han() > 0 => 3,
            Stance::Open => {
                let mut faces = self.shown.melds.iter().flat_map(|meld| meld.faces());
                5 - usize::from(faces.all(is_simple) && self.sight.rules.open_tanyao)
            }
        };
        let shared = P::of(CAN_RON_PHASE.at([self.stance_or_unknown(), self.turn() / 6]));
        move |tile| {
            let category = match tile.suit() {
                Suit::Honours => 2 + self.han_of(tile),
                _ => tile.is_orphan().into(),
            };
            P::of(CAN_RON.at([plan, category]))
                * shared
                * P::when(
                    self.has_three(),
                    CAN_RON_WITH_THREE.at([self.stance as usize, category]),
                )
        }
    }
}

impl<'a, P: Product> Reading<'a, P> {
    fn new(clues: &'a Clues<'a>) -> Self {
        let (chosen, last_change) = (clues.chosen(), clues.last_change());
        let (mut discards, mut in_suit, mut odd_start) = ([0; 3], [0; 4], 0);
        for (at, discard) in chosen.iter().enumerate() {
            let tile = discard.tile.tile();
            let timing = if Some(at) == last_change {
                2
            } else {
                (at >= EARLY).into()
            };
            discards[timing] |= 1 << tile.index();
            in_suit[tile.suit() as usize] += 1;
            odd_start += usize::from(at < EARLY - 1 && is_middle(tile));
        }
        let suits = Suit::ALL.map(|suit| {
            let (open, is_long) = (clues.is_open().into(), chosen.len() > 8);
            let by_discards = SUIT_DISCARDS.at([open, is_long.into(), in_suit[suit as usize]]);
            let by_flush = clues.flush.map_or(P::ONE, |(flush, is_plain)| {
                let relation = if suit == Suit::Honours {
                    1
                } else {
                    2 * usize::from(suit != flush)
                };
                P::of(FLUSH.at([is_plain.into(), relation]))
            });
            P::when(suit != Suit::Honours && chosen.len() > 3, by_discards) * by_flush
        });
        let let_by = last_change.filter(|_| clues.stance != Stance::Riichi);
        let discarded = Kinds::from_iter(chosen.iter().map(|discard| discard.tile.tile()));
        let beside = discarded.iter().flat_map(suji_of);
        Reading {
            clues,
            suji: beside.filter(|&tile| is_suji(tile, discarded)).collect(),
            discards,
            let_by: let_by.map_or(Kinds::NONE, |at| {
                discards_since(clues.sight, clues.wind, at)
            }),
            suits,
            odd_start,
        }
    }

    #[inline]
    fn shape(&self, shape: usize) -> P {
        P::of(SHAPE.at([self.clues.stance as usize, shape]))
            * P::when(self.clues.has_three(), SHAPE_WITH_THREE.at([shape]))
    }

    /// The factors of two tiles of a run, the lower first, with their one or two waits.
    #[inline]
    fn run(&self, held: [Tile; 2], waits: [Option<Tile>; 2]) -> Option<P> {
        if let [Some(_), Some(_)] = waits {
            let is_high = held[0].number() >= 5;
            let inner = held[usize::from(!is_high)];
            let shape = self.shape(TWO_SIDED + from_edge(inner) - 2);
            return Some(shape * self.around(Family::TwoSided, inner, is_high, held));
        }
        let wait = waits[0].or(waits[1])?;
        let is_closed = held[0] < wait && wait < held[1];
        let shape = if is_closed {
            CLOSED + from_edge(wait) - 1
        } else {
            EDGE
        };
        let by_gone = WAIT_GONE.at([
            (self.clues.stance == Stance::Riichi).into(),
            self.clues.gone(wait),
        ]);
        Some(
            self.shape(shape)
                * P::of(by_gone)
                * self.around(Family::Closed, wait, wait.number() > 5, held),
        )
    }

    /// The factors for what surrounds a shape. `centre` is its tile or wait nearest the middle of the
    /// suit, and a shape that `is_high` is read as its mirror image.
    #[inline]
    fn around(&self, family: Family, centre: Tile, is_high: bool, held: [Tile; 2]) -> P {
        let (clues, suit, family) = (self.clues, centre.suit(), family as usize);
        let is_numbered = joins_runs(centre, clues.sight.rules.players);
        let has_dora = held.iter().any(|tile| clues.dora[tile.index()] > 0);
        let mut factors = self.suits[suit as usize]
            * P::of(ODD_START.at([self.odd_start, family + usize::from(!is_numbered)]))
            * P::when(
                !is_numbered,
                NO_RUN.at([clues.stance as usize, clues.has_three().into()]),
            )
            * P::when(has_dora, DORA_HELD.at([clues.is_open().into(), family]))
            * P::when(clues.has_only_triplets(), TRIPLETS.at([family]));
        if family != Family::TwoSided as usize && self.suji.contains(centre) {
            let in_riichi = clues.stance == Stance::Riichi;
            factors =
                factors * P::of(TRAP.at([in_riichi.into(), clues.has_three().into(), family - 1]));
        }
        for (timing, discards) in self.discards.into_iter().enumerate() {
            let mut numbers = (discards >> (9 * suit as usize)) as u16 & 0x1FF;
            if numbers == 0 || !is_numbered {
                continue;
            }
            if is_high {
                numbers = numbers.reverse_bits() >> 7;
            }
            let mut window = (numbers << 3 >> from_edge(centre)) as u8;
            while window != 0 {
                factors =
                    factors * P::of(NEAR.at([family, timing, window.trailing_zeros() as usize]));
                window &= window - 1;
            }
        }
        factors
    }
}
