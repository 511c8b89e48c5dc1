//! The score of one hand, factor by factor.

use serde::Serialize;

use super::{Dora, Error, Form, Group, Position, Tile, Tiles, groups};

/// A winning hand with the reasons for its score, which is `ways` × 2^`dora` × `bonus`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct ScoredHand {
    /// The contest's measure of it, which is not riichi points.
    pub score: u128,
    /// Its form; seven pairs if it is regular too.
    pub form: Form,
    /// Its tiles, without the melds.
    pub tiles: Tiles,
    /// The ways to take the tiles that it needs from the unseen ones.
    pub ways: u32,
    /// How many times dora double it, in the melds too.
    pub dora: u32,
    /// The bonus of its form.
    pub bonus: u8,
    /// Its sets and then its pair, or its pairs and singles, and last the melds.
    pub sets: Vec<Group>,
    /// What each of its kinds brings to the score, melded kinds too, in tile order.
    pub factors: Vec<Factor>,
}

/// What one kind brings to a score.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Factor {
    /// The kind.
    pub tile: Tile,
    /// Its copies that can still be drawn.
    pub unseen: u8,
    /// Its copies that the hand needs and the player does not have.
    pub needed: u8,
    /// C(`unseen`, `needed`).
    pub ways: u8,
    /// How many times its copies in the hand and the melds double the score.
    pub dora: u8,
}

/// Scores a winning hand, given without the position's melds. It may have kongs, and whatever the
/// position does not hold of it is drawn from the unseen tiles; if they cannot supply it, it
/// scores 0.
///
/// ```
/// use paixing::mahjong::{Position, score};
///
/// let position = Position::default().seeing(&"122334455667788m".parse()?)?;
/// let hand = score(&"11123455678999m".parse()?, &position, &"9m".parse()?)?;
/// assert_eq!((hand.score, hand.ways, hand.dora, hand.bonus), (2048, 256, 3, 1));
/// # Ok::<(), paixing::mahjong::Error>(())
/// ```
pub fn score(tiles: &Tiles, position: &Position, dora: &Dora) -> Result<ScoredHand, Error> {
    position.players().check(tiles)?;
    let whole = tiles.plus(position.melded()).map_err(Error::in_all)?;
    let melds = position.meld_count();
    let (form, groups) = groups::of_any(tiles, melds).ok_or(Error::NotWinning {
        tiles: *tiles,
        melds,
    })?;

    let needed = tiles.less(position.held());
    let mut factors = Vec::with_capacity(14);
    factors.extend(whole.kinds().map(|(tile, copies)| {
        let (unseen, needed) = (position.unseen()[tile], needed[tile]);
        Factor {
            tile,
            unseen,
            needed,
            ways: choose(unseen, needed),
            dora: copies * dora[tile],
        }
    }));
    let ways = factors
        .iter()
        .map(|factor| u32::from(factor.ways))
        .product();
    let (dora, bonus) = (dora.count_in(&whole), form.bonus());
    Ok(ScoredHand {
        score: (u128::from(ways) * u128::from(bonus)) << dora,
        form,
        tiles: *tiles,
        ways,
        dora,
        bonus,
        sets: groups
            .into_iter()
            .chain(position.melds().map(Group::from))
            .collect(),
        factors,
    })
}

/// The ways to take `needed` of `unseen` copies, both at most four.
pub(super) const fn choose(unseen: u8, needed: u8) -> u8 {
    const PASCAL: [[u8; 5]; 5] = [
        [1, 0, 0, 0, 0],
        [1, 1, 0, 0, 0],
        [1, 2, 1, 0, 0],
        [1, 3, 3, 1, 0],
        [1, 4, 6, 4, 1],
    ];
    PASCAL[unseen as usize][needed as usize]
}
