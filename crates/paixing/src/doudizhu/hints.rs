//! The hint button: each legal play with the fewest plays left after it.

use super::{
    Cards, Claim, Foul, Kind, Play, Rules, fewest_plays, for_each_play, generate::Bodies, judge,
    rank::Ranks,
};

/// A legal play and what it leaves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Hint {
    /// The play.
    pub play: Play,
    /// The fewest plays that empty the rest of the hand.
    pub left: u8,
}

/// Every legal lead, or reply to `table`, in the order that a player would try them: fewest plays
/// left, then lowest. Bombs and the rocket are held back until after the other plays, and plays
/// that would spoil one come last, unless they empty the hand.
///
/// ```
/// use paixing::doudizhu::{Rules, hints};
///
/// let best = hints("345677".parse()?, None, Rules::STANDARD)[0];
/// assert_eq!((best.play.to_string().as_str(), best.left), ("34567", 1));
/// # Ok::<(), paixing::doudizhu::Error>(())
/// ```
pub fn hints(hand: Cards, table: Option<Play>, rules: Rules) -> Vec<Hint> {
    let mut hints = Vec::with_capacity(if table.is_some() { 16 } else { 128 });
    for_each_play(hand, table, rules, |play| {
        hints.push(Hint {
            play,
            left: fewest_plays(hand.less(play.cards()), rules),
        });
    });
    let bombs = bomb_ranks(hand, rules);
    // The sort is stable, and each body's kickers were generated from low to high.
    hints.sort_by_cached_key(|&Hint { play, left }| {
        let is_held_back = left > 0 && !play.cards().only(bombs).is_empty();
        let spoils_a_bomb = is_held_back && !play.kind().is_bomb_or_rocket();
        let lateness = u8::from(is_held_back) + u8::from(spoils_a_bomb);
        let shortness = u8::MAX - play.body().len() as u8;
        // One number compares much faster than a tuple.
        u32::from_be_bytes([lateness, left, play.rank().index() as u8, shortness])
    });
    hints
}

/// The ranks of the cards in `hand` that make a bomb or the rocket.
fn bomb_ranks(hand: Cards, rules: Rules) -> Ranks {
    let bombs = Bodies::new(hand, Kind::Bomb, rules).starts();
    let rocket = Bodies::new(hand, Kind::Rocket, rules).starts();
    Ranks(bombs.0 | rocket.0 | rocket.0 << 4)
}

/// The fewest plays left once `action` is taken from `hand`. No cards is a pass.
///
/// # Errors
///
/// If the cards are not held, or are no play.
pub fn left_after(hand: Cards, action: Cards, rules: Rules) -> Result<u8, Foul> {
    if !action.is_empty() {
        judge(Claim::from(action), Some(hand), None, rules)?;
    }
    Ok(fewest_plays(hand.less(action), rules))
}
