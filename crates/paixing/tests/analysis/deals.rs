//! Positions to test on.

use paixing::{
    control::Control,
    mahjong::{
        Dora, Meld, MeldKind, Players, Position, Tile, Tiles,
        analysis::{Analysis, Discard, Holding, Odds, Turn, analyze},
    },
};
use proptest::prelude::*;
use rand::{
    RngExt, SeedableRng,
    seq::{IndexedRandom, SliceRandom},
};
use rand_pcg::Pcg64;

pub fn position(hand: &str, melds: &str, seen: &str) -> Position {
    let (melds, seen) = (Meld::parse_list(melds).unwrap(), seen.parse().unwrap());
    let table = Position::new(Tiles::EMPTY, &melds, seen, Players::Four).unwrap();
    table.with_hand(&hand.parse().unwrap()).unwrap()
}

pub fn analysis(position: &Position, odds: Option<Odds>) -> Analysis {
    analyze(position, &Dora::NONE, odds, Control::new()).unwrap()
}

pub fn discards(position: &Position, odds: Option<Odds>) -> Vec<Discard> {
    match analysis(position, odds).turn {
        Turn::Discard { discards } => discards,
        Turn::Draw(_) => panic!("{} has no discards", position.held()),
    }
}

/// A random hand of 14 tiles with this shanten, and some other tiles seen.
pub fn random_hand(shanten: i8, seen: usize, rng: &mut Pcg64) -> Position {
    let mut wall: Vec<Tile> = Position::default().unseen().iter().collect();
    loop {
        let (dealt, _) = wall.partial_shuffle(rng, 14 + seen);
        let tiles = |tiles: &[Tile]| Tiles::from_tiles(tiles.iter().copied()).unwrap();
        let position = Position::default().holding(&tiles(&dealt[..14])).unwrap();
        if Holding::of(&position).unwrap().shanten() == shanten {
            return position.seeing(&tiles(&dealt[14..])).unwrap();
        }
    }
}

/// Hands of every size for three and four players: random, of one suit, or of a few kinds and so
/// heavy with fours. Melds come from the same kinds, so that they get in the hand's way.
pub fn positions(with_melds: bool) -> impl Strategy<Value = Position> {
    any::<u64>().prop_map(move |seed| deal(&mut Pcg64::seed_from_u64(seed), with_melds))
}

fn deal(rng: &mut Pcg64, with_melds: bool) -> Position {
    let players = *[Players::Four, Players::Four, Players::Three]
        .choose(rng)
        .unwrap();
    let mut kinds: Vec<Tile> = players.tiles().kinds().map(|(tile, _)| tile).collect();
    match rng.random_range(0..5) {
        0 => {}
        1 => kinds.retain(|tile| tile.is_orphan()),
        2 => kinds.retain(|tile| (9..18).contains(&tile.index())),
        3 => kinds = kinds[rng.random_range(0..kinds.len() - 5)..][..6].to_vec(),
        _ => kinds = kinds.sample(rng, 5).copied().collect(),
    }

    let mut melds = Vec::new();
    for _ in 0..if with_melds {
        rng.random_range(1..=4)
    } else {
        0
    } {
        let kind = *[MeldKind::Chi, MeldKind::Pon, MeldKind::OpenKan]
            .choose(rng)
            .unwrap();
        melds.extend(Meld::new(kind, *kinds.choose(rng).unwrap()));
        if Position::new(Tiles::EMPTY, &melds, Tiles::EMPTY, players).is_err() {
            melds.pop();
        }
    }
    let position = Position::new(Tiles::EMPTY, &melds, Tiles::EMPTY, players).unwrap();
    let sets = rng.random_range(0..8).min(4 - melds.len());
    let size = 3 * sets + rng.random_range(1..=2);
    let mut wall: Vec<Tile> = position
        .unseen()
        .iter()
        .filter(|tile| kinds.contains(tile))
        .collect();
    wall.shuffle(rng);
    position
        .holding(&Tiles::from_tiles(wall[..size].iter().copied()).unwrap())
        .unwrap()
}

/// The position with all but `left` of its unseen tiles seen. Those left are mostly near the hand.
pub fn late(position: &Position, left: usize, seed: u64) -> Position {
    let mut wall: Vec<Tile> = position.unseen().iter().collect();
    wall.shuffle(&mut Pcg64::seed_from_u64(seed));
    let is_near = |tile: &Tile| {
        position
            .held()
            .iter()
            .any(|held| held.index().abs_diff(tile.index()) < 3)
    };
    wall[2..].sort_by_key(|tile| !is_near(tile));
    position
        .seeing(&Tiles::from_tiles(wall.split_off(left)).unwrap())
        .unwrap()
}
