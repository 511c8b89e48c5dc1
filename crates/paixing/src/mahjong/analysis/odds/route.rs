//! The best play while detours are left, tile by tile.
//!
//! The search keeps only values, and does not tell mirror images apart. To follow the play forward
//! takes the real tiles, so each hand that the play reaches is laid out here, when it is first
//! reached, with the exchange to make for each draw and turn.

use std::{array, iter::zip, ops::Range};

use rustc_hash::FxHashMap;

use super::{
    detours::{Search, Valued},
    exchanges::Exchange,
    goals::each,
    graph::{Graph, Id, WON},
    limits::{Halt, ROOM, table_bytes},
    ranks,
    stock::Stock,
    suits::Hand,
};
use crate::mahjong::{
    Tile, Tiles,
    analysis::{Holding, Kinds, Regular},
};

/// Exchanges of equal value can fare differently on a thinned wall, so rounding must not choose
/// between them: one has to be better by this factor.
const CLEARLY: f64 = 1.0 + 1e-10;

/// The legs that are worth keeping from one start to the next.
const MOST_LEGS_KEPT: usize = 200_000;

/// Where the copies of each suit are.
pub type Stocks = [Stock; 4];

/// Where a play goes next.
#[derive(Clone, Copy)]
pub enum Next {
    /// To a hand with detours left, by its place among the stops.
    Stop(u32),
    /// To the node of a hand without.
    Direct(Id),
}

/// A hand with detours left that the play reaches.
pub struct Stop {
    stocks: Stocks,
    hand: Hand,
    /// The tiles missing from the nearest winning hand.
    pub missing: u8,
    pub detours: u8,
    /// Whether it is one of the hands being rated.
    is_start: bool,
    valued: Valued,
    /// Where its legs are listed, once they are known.
    legs: Option<Range<u32>>,
}

/// An exchange that the play makes. A draw that no leg keeps is thrown away.
pub struct Leg {
    pub draw: Tile,
    /// Its copies in the wall before any is thrown away.
    pub copies: u8,
    /// The turns at which this is the best way to keep it.
    pub turns: Range<u8>,
    /// Only the replay on real walls has a hand to take it from.
    #[cfg(test)]
    pub discard: Option<Tile>,
    pub next: Next,
    /// The kinds that the new hand accepts, if it has no detours left.
    pub accepts: Kinds,
}

pub struct Route {
    /// Says which kind each rank of each suit is.
    regular: Regular,
    pub stops: Vec<Stop>,
    legs: Vec<Leg>,
    known: FxHashMap<(Stocks, u8), u32>,
}

/// The stocks of a hand whose wall is `unseen`, after a discard if there is one.
pub fn stocks(hand: &Holding, unseen: &Tiles, discard: Option<Tile>) -> Stocks {
    let held = discard
        .and_then(|tile| hand.held.without(tile))
        .unwrap_or(hand.held);
    array::from_fn(|suit| {
        let copies = [&held, unseen, &hand.melded].map(|tiles| hand.regular.by_rank(suit, tiles));
        Stock::new(hand.regular.group(suit), copies)
    })
}

impl Route {
    pub fn new(hand: &Holding) -> Route {
        Route {
            regular: hand.regular,
            stops: Vec::new(),
            legs: Vec::new(),
            known: FxHashMap::default(),
        }
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&*self.stops) + size_of_val(&*self.legs) + table_bytes(&self.known)
    }

    /// Adds the stop of a hand that is being rated. The stops of the earlier ones are kept for it to
    /// share, unless they take much room.
    pub fn start(
        &mut self,
        stocks: Stocks,
        hand: Hand,
        missing: u8,
        detours: u8,
        valued: Valued,
    ) -> Next {
        // The replay needs every stop.
        if self.legs.len() > MOST_LEGS_KEPT && !cfg!(test) {
            self.stops.clear();
            self.legs.clear();
            self.known.clear();
        }
        if self.stops.capacity() == 0 {
            self.stops.reserve(ROOM / 8);
            self.legs.reserve(ROOM);
            self.known.reserve(ROOM / 8);
        }
        self.stops.push(Stop {
            stocks,
            hand,
            missing,
            detours,
            is_start: true,
            valued,
            legs: None,
        });
        Next::Stop(self.stops.len() as u32 - 1)
    }

    /// The legs of a stop, or none if it has not been laid out.
    #[inline]
    pub fn legs(&self, stop: u32) -> &[Leg] {
        let legs = self.stops[stop as usize].legs.clone().unwrap_or_default();
        &self.legs[legs.start as usize..legs.end as usize]
    }

    /// Finds the legs of a stop, unless they are known.
    #[inline]
    pub fn lay_out(&mut self, search: &mut Search, stop: u32) -> Result<(), Halt> {
        if self.stops[stop as usize].legs.is_none() {
            let first = self.legs.len() as u32;
            self.add_legs(search, stop)?;
            self.stops[stop as usize].legs = Some(first..self.legs.len() as u32);
        }
        Ok(())
    }

    fn add_legs(&mut self, search: &mut Search, stop: u32) -> Result<(), Halt> {
        let Stop {
            stocks,
            hand,
            detours,
            is_start,
            valued,
            ..
        } = self.stops[stop as usize];
        let nearest = search.direct.hands.nearest(hand);
        let stand = search.stand(hand, nearest, detours, valued.breadth, is_start);
        for suit in 0..4 {
            let ordered = search.direct.hands.suits[hand[suit]].stock;
            for real_rank in each(ordered.ranks_in(&stocks[suit], valued.keepable(hand, suit))) {
                let rank = stocks[suit].ranks_in(&ordered, 1 << real_rank).ilog2() as usize;
                let drawn = stand.drawing(&mut search.direct.hands, suit, rank);
                let Some(best) = search.best_exchange(&drawn)? else {
                    continue;
                };
                let staying = (!drawn.is_accepted()).then_some(valued.node);
                let mut end = 0;
                while let Some(turns) = next_turns(&search.direct.graph, best, staying, end) {
                    end = turns.end;
                    let mut leg = Leg {
                        draw: self.tile(suit, real_rank),
                        copies: search.direct.hands.suits[hand[suit]].wall[rank],
                        turns: turns.start as u8..turns.end as u8,
                        #[cfg(test)]
                        discard: None,
                        next: Next::Direct(WON),
                        accepts: Kinds::NONE,
                    };
                    if best != WON {
                        let is_best = |graph: &Graph, node| {
                            let mut both = zip(
                                &graph.values(node)[turns.clone()],
                                &graph.values(best)[turns.clone()],
                            );
                            node == best || both.all(|(value, best)| value * CLEARLY >= *best)
                        };
                        let (exchange, valued) = search.find_exchange(&drawn, is_best)?;
                        let mut left = stocks;
                        left[suit] = left[suit].drawing(real_rank);
                        let before = &search.direct.hands.suits[drawn.hand[exchange.suit]].stock;
                        let discard = before
                            .ranks_in(&left[exchange.suit], 1 << exchange.rank)
                            .ilog2() as usize;
                        left[exchange.suit] = left[exchange.suit].discarding(discard);
                        #[cfg(test)]
                        leg.discard.replace(self.tile(exchange.suit, discard));
                        if exchange.detours == 0 {
                            leg.next = Next::Direct(valued.node);
                            leg.accepts = self.accepts(search, &left, &exchange);
                        } else {
                            leg.next = self.stop(left, &exchange, valued);
                        }
                    }
                    self.legs.push(leg);
                }
            }
        }
        Ok(())
    }

    /// The stop of the hand with these stocks, which an exchange leaves.
    fn stop(&mut self, stocks: Stocks, exchange: &Exchange, valued: Valued) -> Next {
        let (missing, detours) = (exchange.nearest.missing, exchange.detours);
        Next::Stop(*self.known.entry((stocks, detours)).or_insert_with(|| {
            self.stops.push(Stop {
                stocks,
                hand: exchange.hand,
                missing,
                detours,
                is_start: false,
                valued,
                legs: None,
            });
            self.stops.len() as u32 - 1
        }))
    }

    /// The kinds in the wall that the hand with these stocks accepts, which an exchange leaves.
    fn accepts(&self, search: &Search, stocks: &Stocks, exchange: &Exchange) -> Kinds {
        let mut accepts = Kinds::NONE;
        for (at, stock) in stocks.iter().enumerate() {
            let suit = &search.direct.hands.suits[exchange.hand[at]];
            let ranks = ranks::with_any(&suit.needs, exchange.nearest.live[at]);
            accepts |= self.regular.kinds(at, suit.stock.ranks_in(stock, ranks));
        }
        accepts
    }

    #[inline]
    fn tile(&self, suit: usize, rank: usize) -> Tile {
        Tile::ALL[self.regular.kind(suit, rank)]
    }
}

/// The next run of turns, `from` this one on, at which a draw is kept with one and the same
/// exchange. `best` is the node of the best exchange, and `staying` that of the hand if it may
/// throw the draw away.
#[inline]
fn next_turns(graph: &Graph, best: Id, staying: Option<Id>, from: usize) -> Option<Range<usize>> {
    let (values, staying) = (graph.values(best), staying.map(|node| graph.values(node)));
    let is_kept =
        |turn: usize| staying.is_none_or(|staying| values[turn] > staying[turn] * CLEARLY);
    let first = (from..values.len()).find(|&turn| is_kept(turn))?;
    let chosen = if graph.node(best).is_choice {
        graph.values(graph.best_choice(best, first))
    } else {
        values
    };
    let end = (first..values.len()).find(|&turn| !is_kept(turn) || chosen[turn] < values[turn]);
    Some(first..end.unwrap_or(values.len()))
}
