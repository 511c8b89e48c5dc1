//! The tiles that lie near one another in a suit.

use crate::mahjong::{Players, Suit, Tile};

/// The tile that is so many `steps` higher in its suit. An honour has no neighbours.
#[inline]
pub(super) fn near(tile: Tile, steps: i8) -> Option<Tile> {
    let number = tile.number().wrapping_add_signed(steps);
    Tile::new(tile.suit(), number).filter(|_| tile.suit() != Suit::Honours)
}

/// The two other tiles of each run that has this one.
#[inline]
pub(super) fn runs_with(tile: Tile) -> impl Iterator<Item = [Tile; 2]> {
    let steps = [(-2, -1), (-1, 1), (1, 2)].into_iter();
    steps.filter_map(move |(low, high)| Some([near(tile, low)?, near(tile, high)?]))
}

/// Whether a tile can be in a run, which an honour cannot, nor `1m` or `9m` in a game of three.
#[inline]
pub(super) fn joins_runs(tile: Tile, players: Players) -> bool {
    match tile.suit() {
        Suit::Characters => players == Players::Four,
        suit => suit != Suit::Honours,
    }
}

/// How far a numbered tile is from the nearer end of its suit, 0 to 4.
#[inline]
pub(super) fn from_edge(tile: Tile) -> usize {
    (tile.number() - 1).min(9 - tile.number()).into()
}

/// Whether a tile is a 3 to a 7.
#[inline]
pub(super) fn is_middle(tile: Tile) -> bool {
    tile.suit() != Suit::Honours && from_edge(tile) >= 2
}
