//! The hint button: each legal play with the fewest plays left after it.

use std::cmp::Reverse;

use serde::Serialize;

use super::{Cards, Claim, Error, Play, Rules, fewest_plays, for_each_play, judge};

/// A legal play and what it leaves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Hint {
    /// The play.
    #[serde(flatten)]
    pub play: Play,
    /// The fewest plays that empty the rest of the hand.
    pub left: u8,
}

/// Every legal lead, or reply to `table`, in the order that a player would try them: fewest plays
/// left, then lowest, with bombs and the rocket last unless they empty the hand.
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
    // The sort is stable, and each body's kickers were generated from low to high.
    hints.sort_by_key(|&Hint { play, left }| {
        let is_held_back = play.kind().is_trump() && left > 0;
        (is_held_back, left, play.rank(), Reverse(play.body().len()))
    });
    hints
}

/// The fewest plays left once `action` is taken from `hand`. No cards is a pass; any others must
/// be held and be a play.
pub fn left_after(hand: Cards, action: Cards, rules: Rules) -> Result<u8, Error> {
    if !action.is_empty() {
        judge(Claim::from(action), Some(hand), None, rules).map_err(Error::Foul)?;
    }
    Ok(fewest_plays(hand.less(action), rules))
}
