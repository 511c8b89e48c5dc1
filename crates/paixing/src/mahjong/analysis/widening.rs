//! The draws that leave the shanten as it is, but let the hand accept more tiles.

use std::cmp::Reverse;

use serde::Serialize;

use super::{Holding, Kinds};
use crate::mahjong::{Tile, Tiles};

/// A draw that does not lower the shanten but, with the right discard, widens the acceptance.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Widening {
    /// The kind drawn.
    pub draw: Tile,
    /// Its unseen copies.
    pub copies: u8,
    /// The discard that widens the most; the first in tile order if several do.
    pub discard: Tile,
    /// The unseen tiles that the hand then accepts.
    pub accepted: u8,
}

/// Every such draw for a hand of 3k+1 tiles, widest first.
pub(super) fn list(hand: &Holding, unseen: &Tiles) -> Vec<Widening> {
    let now = hand.acceptance();
    let accepted_now = now.kinds.copies_in(unseen);
    let widest = |draw| {
        let discards = hand.with(draw).discards().into_iter();
        let level = discards.filter(|(_, after)| after.shanten == now.shanten);
        let exchanges = level.map(|(discard, after)| Widening {
            draw,
            copies: unseen[draw],
            discard,
            accepted: after.kinds.copies_in(unseen) - u8::from(after.kinds.contains(draw)),
        });
        exchanges.min_by_key(|exchange| Reverse(exchange.accepted))
    };
    let draws = Kinds::with_at_least(1, unseen) - now.kinds;
    let mut list: Vec<_> = draws.iter().filter_map(widest).collect();
    list.retain(|widening| widening.accepted > accepted_now);
    list.sort_by_key(|widening| Reverse(widening.accepted));
    list
}
