//! Random deals. The caller supplies the seed.

use paixing::{
    doudizhu::Cards,
    mahjong::{Players, Tiles},
};
use rand::{SeedableRng, seq::SliceRandom};
use rand_pcg::Pcg64;
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

/// Hands of these sizes from one deck.
#[wasm_bindgen(js_name = dealCards)]
pub fn deal_cards(seed: u32, sizes: &[u8]) -> Result<Vec<String>, JsError> {
    let hands = deal(Cards::DECK.iter(), seed, sizes);
    hands
        .map(|hand| Ok(Cards::from_ranks(hand)?.to_string()))
        .collect()
}

/// Groups of these sizes from the tiles of one game.
#[wasm_bindgen(js_name = dealTiles)]
pub fn deal_tiles(seed: u32, sizes: &[u8], players: u8) -> Result<Vec<String>, JsError> {
    let groups = deal(Players::try_from(players)?.tiles().iter(), seed, sizes);
    groups
        .map(|group| Ok(Tiles::from_tiles(group)?.to_string()))
        .collect()
}

fn deal<T>(all: impl Iterator<Item = T>, seed: u32, sizes: &[u8]) -> impl Iterator<Item = Vec<T>> {
    let mut all = Vec::from_iter(all);
    all.shuffle(&mut Pcg64::seed_from_u64(seed.into()));
    let mut rest = all.into_iter();
    sizes
        .iter()
        .map(move |&size| rest.by_ref().take(size.into()).collect())
}
