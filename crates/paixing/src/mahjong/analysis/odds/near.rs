//! Hands without detours that are ready or 1-shanten. All that counts for such a hand is the widest
//! wait that each draw can give. The shanten tables tell that sooner than a search can be set up.

use super::graph::{Draw, Edges, Graph, Id};
use crate::mahjong::{
    Tile, Tiles,
    analysis::{Acceptance, Holding, Kinds},
};

/// The node of a hand, or of what a discard leaves of it, which has this acceptance. The tables may
/// offer a wait on a melded tile, but that has no copies in the wall and so changes nothing.
pub fn node(
    graph: &mut Graph,
    hand: &Holding,
    discard: Option<Tile>,
    now: Acceptance,
    wall: &Tiles,
) -> Id {
    if now.shanten == 0 {
        return graph.ready(now.kinds.copies_in(wall));
    }
    let (mut held, mut outline) = (hand.held, hand.outline());
    if let Some(tile) = discard {
        outline = outline.without(tile, held[tile]);
        held.0[tile.index()] -= 1;
    }
    // A winning hand that is nearest after an accepted draw is so now, and spares the discard.
    let outline = outline.with_forms_at(1);
    let mut spares = Kinds::NONE;
    for tile in Kinds::with_at_least(1, &held).iter() {
        spares |= Kinds::only(tile).when(outline.without(tile, held[tile]).shanten() == 1);
    }
    let mut draws = Edges::new();
    for draw in (now.kinds & Kinds::with_at_least(1, wall)).iter() {
        let (drawn, mut widest) = (outline.with(draw, held[draw]), 0);
        for tile in (spares - Kinds::only(draw)).iter() {
            let left = drawn.without(tile, held[tile]);
            if left.shanten() == 0 {
                let waits = left.acceptance().kinds;
                widest = widest.max(waits.copies_in(wall) - u8::from(waits.contains(draw)));
            }
        }
        draws.push(Draw::to(graph.ready(widest), wall[draw]));
    }
    graph.direct(2, &mut draws)
}
