//! Values the hands that have detours left, depth first. Each move lowers the shanten or uses a
//! detour, and a hand that has used them all goes to the direct search.

use std::{array, cmp::Reverse};

use arrayvec::ArrayVec;
use rustc_hash::FxHashMap;

use super::{
    breadth::Breadth,
    direct::DirectSearch,
    exchanges::{Drawn, Exchange, Stand, is_thin},
    goals::{Goals, each},
    graph::{Draw, Edges, Graph, Id, WON},
    hands::Nearest,
    limits::{Halt, ROOM, table_bytes},
    ranks::{self, ALL_RANKS, Ranks},
    suits::{Hand, SuitId},
};

/// About how long one hand takes to value, beside the hands that it leads to.
const NANOSECONDS_A_HAND: u64 = 3000;

/// A greedy search gives up the detours of a hand that gets ready on this many tiles. It would
/// seldom find a wider wait, and such hands are many.
const GOOD_WAIT: u8 = 6;

/// The best exchanges of this many hands of 3k+2 tiles are kept. Any others are worked out again.
const MOST_DRAWN: usize = 200_000;

/// The part of a hand's chance without detours that a screened search wants from a detour that
/// keeps the shanten, and from one that loses a step.
const SCREEN: [f64; 2] = [0.99, 0.7];

/// A hand's node, and how it was searched.
#[derive(Clone, Copy)]
pub struct Valued {
    pub node: Id,
    pub breadth: Breadth,
    /// For a hand with detours left, the ranks whose draws had an exchange to try. The suits are
    /// in the order of the hand's key, since hands that have them in another order share it.
    keepable: [u16; 4],
}

impl Valued {
    /// The ranks of one suit of its hand that may be kept if they are drawn.
    #[inline]
    pub fn keepable(&self, hand: Hand, suit: usize) -> Ranks {
        self.keepable[place_in_key(hand, suit)].into()
    }
}

/// Where a suit stands in its hand's key. Suits that are the same get the same place.
#[inline]
fn place_in_key(hand: Hand, suit: usize) -> usize {
    let is_before = |other: &&SuitId| suit == 3 || **other < hand[suit];
    hand[..3].iter().filter(is_before).count()
}

/// A hand's suits, with the numbered ones in order, and beside them the rest that its value
/// depends on.
pub type Key = (u32, u32, u32, u32);

/// The memory runs out long before the suits outgrow 24 bits.
#[inline]
pub fn key([a, b, c, honours]: Hand, detours: u8) -> Key {
    let (low, high) = (a.min(b).min(c), a.max(b).max(c));
    (
        low << 8 | u32::from(detours),
        a ^ b ^ c ^ low ^ high,
        high,
        honours,
    )
}

pub struct Search<'a, 'c> {
    pub direct: DirectSearch<'a, 'c>,
    /// The breadth for the hands that are not known yet.
    pub breadth: Breadth,
    /// Whether a thin hand tries the exchanges that lose a step.
    pub may_step_back: bool,
    /// The transposition table.
    known: FxHashMap<Key, Valued>,
    /// The best exchange of each hand that an accepted draw has made.
    known_drawn: FxHashMap<Key, Id>,
    /// The widest discard of each hand that a greedy search has drawn to, and its width.
    known_widest: FxHashMap<Hand, ([u8; 2], u8)>,
    /// What each suit of these hands would use.
    would_use: FxHashMap<SuitId, [Goals; 9]>,
}

impl<'a, 'c> Search<'a, 'c> {
    #[inline]
    pub fn new(direct: DirectSearch<'a, 'c>) -> Self {
        Search {
            direct,
            breadth: Breadth::Full,
            may_step_back: true,
            known: FxHashMap::default(),
            known_drawn: FxHashMap::default(),
            known_widest: FxHashMap::default(),
            would_use: FxHashMap::default(),
        }
    }

    /// `is_start` says whether it is one of the hands being rated.
    #[inline]
    pub fn stand(
        &self,
        hand: Hand,
        nearest: Nearest,
        detours: u8,
        breadth: Breadth,
        is_start: bool,
    ) -> Stand {
        let accepted = self.direct.hands.accepted(hand, &nearest);
        let steps_back = self.may_step_back
            && breadth != Breadth::Greedy
            && is_thin(nearest.missing, accepted, is_start);
        Stand {
            hand,
            nearest,
            detours,
            accepted,
            breadth,
            steps_back,
        }
    }

    /// For each suit, the ranks that may be worth keeping if they are drawn.
    fn worth_keeping(&mut self, stand: &Stand) -> [Ranks; 4] {
        let (hands, hand) = (&mut self.direct.hands, stand.hand);
        // To keep junk is of use only if a later detour builds on it, or as a way to lose a step.
        if stand.steps_back || stand.detours > 1 && stand.breadth != Breadth::Greedy {
            return hand.map(|suit| ranks::with_at_least(1, &hands.suits[suit].wall));
        }
        // A draw is junk unless some winning hand that is then among the nearest uses it. That one
        // is now as near as any, or else one step further and needs the draw.
        let further = hands.within(1, hand).live;
        array::from_fn(|at| {
            let suit = &hands.suits[hand[at]];
            let would_use = (self.would_use.entry(hand[at])).or_insert_with(|| suit.would_use());
            ranks::with_any(&suit.needs, further[at])
                | ranks::with_any(would_use, stand.nearest.live[at])
        })
    }

    /// Values the hand that an exchange leaves.
    #[inline]
    fn value(&mut self, exchange: &Exchange) -> Result<Valued, Halt> {
        let breadth = self.breadth;
        if exchange.detours == 0 {
            let node = self.direct.node(exchange.hand, &exchange.nearest, false)?;
            return Ok(Valued {
                node,
                breadth,
                keepable: [0; 4],
            });
        }
        let key = key(exchange.hand, exchange.detours);
        if let Some(&known) = self.known.get(&key) {
            return Ok(known);
        }
        let stand = self.stand(
            exchange.hand,
            exchange.nearest,
            exchange.detours,
            breadth,
            false,
        );
        let valued = self.add(&stand)?;
        self.known.insert(key, valued);
        Ok(valued)
    }

    /// Adds the node of a hand.
    pub fn add(&mut self, stand: &Stand) -> Result<Valued, Halt> {
        if self.known.capacity() == 0 {
            self.known.reserve(ROOM / 8);
            self.known_drawn.reserve(ROOM / 8);
            self.would_use.reserve(ROOM / 8);
        }
        self.direct.meter.detour_bytes = table_bytes(&self.known)
            + table_bytes(&self.known_drawn)
            + table_bytes(&self.known_widest)
            + table_bytes(&self.would_use);
        self.direct.visit(NANOSECONDS_A_HAND)?;
        let (mut accepted, mut others, mut tiles) = (Edges::new(), Edges::new(), 0);
        let mut keepable = [0; 4];
        for (suit, ranks) in self.worth_keeping(stand).into_iter().enumerate() {
            let keepable = &mut keepable[place_in_key(stand.hand, suit)];
            let wall = self.direct.hands.suits[stand.hand[suit]].wall;
            tiles += ranks::copies_of(ALL_RANKS, &wall);
            for rank in each(ranks) {
                let drawn = stand.drawing(&mut self.direct.hands, suit, rank);
                if let Some(next) = self.best_exchange(&drawn)? {
                    let draws = if drawn.is_accepted() {
                        &mut accepted
                    } else {
                        &mut others
                    };
                    draws.push(Draw::to(next, wall[rank]));
                    *keepable |= 1 << rank;
                }
            }
        }
        let graph = &mut self.direct.graph;
        Ok(Valued {
            node: graph.add_with_detours(stand.nearest.missing, tiles, &accepted, &others),
            breadth: stand.breadth,
            keepable,
        })
    }

    /// The node of the best exchange that keeps a draw, if any is worth trying.
    #[inline]
    pub fn best_exchange(&mut self, drawn: &Drawn) -> Result<Option<Id>, Halt> {
        let stand = drawn.stand;
        if drawn.nearest.missing == 0 {
            return Ok(Some(WON));
        }
        if stand.breadth == Breadth::Greedy {
            let widest = self
                .greedy_exchange(drawn)
                .map(|widest| self.value(&widest));
            return Ok(widest.transpose()?.map(|valued| valued.node));
        }
        if !drawn.is_accepted() {
            if stand.detours > 1 || stand.steps_back {
                return self.try_exchanges(drawn);
            }
            // The last detour is simply the best of the discards that keep the shanten.
            let best = self.direct.node(drawn.hand, &drawn.nearest, true)?;
            // A ready hand can gain by it only if the wait gets wider.
            let is_no_wider = stand.nearest.missing == 1
                && self.direct.graph.node(best).accepted <= stand.accepted;
            return Ok((!is_no_wider).then_some(best));
        }
        // The same tiles come by several orders of the accepted draws.
        let key = key(drawn.hand, stand.detours);
        if let Some(&known) = self.known_drawn.get(&key) {
            return Ok(Some(known));
        }
        let best = self.try_exchanges(drawn)?;
        if self.known_drawn.len() >= MOST_DRAWN {
            self.known_drawn.clear();
        }
        self.known_drawn.extend(best.map(|best| (key, best)));
        Ok(best)
    }

    /// The exchange that leaves the most tiles accepted, unless it is a detour that widens nothing.
    fn greedy_exchange(&mut self, drawn: &Drawn) -> Option<Exchange> {
        let hands = &mut self.direct.hands;
        let least = if drawn.is_accepted() {
            0
        } else {
            drawn.stand.accepted + 1
        };
        // No discard that keeps the shanten leaves more accepted than there is before it.
        let most = hands.accepted(drawn.hand, &drawn.nearest);
        if most < least {
            return None;
        }
        if self.known_widest.len() >= MOST_DRAWN {
            self.known_widest.clear();
        }
        let ([suit, rank], width) = *self
            .known_widest
            .entry(drawn.hand)
            .or_insert_with(|| drawn.widest(hands, most));
        if width < least {
            return None;
        }
        let mut exchange = drawn.exchange(hands, (suit.into(), rank.into()));
        if exchange.nearest.missing == 1 && width >= GOOD_WAIT {
            exchange.detours = 0;
        }
        Some(exchange)
    }

    fn try_exchanges(&mut self, drawn: &Drawn) -> Result<Option<Id>, Halt> {
        let (mut discards, mut held_back) = (Edges::new(), ArrayVec::<_, 14>::new());
        for discard in drawn.discards(&self.direct.hands) {
            let exchange = drawn.exchange(&mut self.direct.hands, discard);
            let is_first_advance = exchange.detours > 1 && exchange.detours == drawn.stand.detours;
            if drawn.stand.breadth == Breadth::Screened && exchange.detours > 0 && !is_first_advance
            {
                held_back.push(exchange);
            } else {
                discards.push(Draw::to(self.value(&exchange)?.node, 0));
            }
        }
        // The exchanges that keep the shanten come first, and then those that lose a step.
        for alike in held_back.chunk_by(|a, b| a.nearest.missing == b.nearest.missing) {
            if let Some(best) = self.screen(drawn, alike)? {
                discards.push(Draw::to(self.value(best)?.node, 0));
            }
        }
        Ok((!discards.is_empty()).then(|| self.direct.graph.best_of(&discards)))
    }

    /// Of some exchanges that leave the same shanten, the one that does best without any further
    /// detour, unless it is a detour that does too poorly beside the hand before the draw.
    fn screen<'e>(
        &mut self,
        drawn: &Drawn,
        alike: &'e [Exchange],
    ) -> Result<Option<&'e Exchange>, Halt> {
        let stand = drawn.stand;
        // Detours are mostly made early, so the chances are compared a quarter of the way through.
        let turn = self
            .direct
            .graph
            .draws_allowed()
            .saturating_sub(stand.nearest.missing.into())
            / 4;
        let chance = |direct: &mut DirectSearch, hand, nearest: &Nearest| {
            let node = direct.node(hand, nearest, false)?;
            Ok::<_, Halt>(direct.graph.values(node)[turn])
        };
        let bar = match alike[0].nearest.missing.checked_sub(stand.nearest.missing) {
            Some(lost) => {
                SCREEN[usize::from(lost)] * chance(&mut self.direct, stand.hand, &stand.nearest)?
            }
            None => -1.0,
        };
        let mut best = (bar, Reverse(0), None);
        for exchange in alike {
            let promise = self.direct.hands.suits[drawn.hand[exchange.suit]].promise(exchange.rank);
            let found = (
                chance(&mut self.direct, exchange.hand, &exchange.nearest)?,
                Reverse(promise),
            );
            if found > (best.0, best.1) {
                best = (found.0, found.1, Some(exchange));
            }
        }
        Ok(best.2)
    }

    /// The first exchange, among those that were tried for a draw, whose node `is_best`.
    pub fn find_exchange(
        &mut self,
        drawn: &Drawn,
        is_best: impl Fn(&Graph, Id) -> bool,
    ) -> Result<(Exchange, Valued), Halt> {
        if drawn.stand.breadth == Breadth::Greedy {
            let widest = self.greedy_exchange(drawn).expect("the draw is kept");
            return Ok((widest, self.value(&widest)?));
        }
        for discard in drawn.discards(&self.direct.hands) {
            let exchange = drawn.exchange(&mut self.direct.hands, discard);
            if (exchange.detours == 0
                || self
                    .known
                    .contains_key(&key(exchange.hand, exchange.detours)))
                && let valued = self.value(&exchange)?
                && is_best(&self.direct.graph, valued.node)
            {
                return Ok((exchange, valued));
            }
        }
        unreachable!("the best of some exchanges is one of them")
    }
}
