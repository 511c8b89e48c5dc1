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
    let room = if table.is_some() { 16 } else { 192 };
    let mut plays = Vec::with_capacity(room);
    for_each_play(hand, table, rules, |play| plays.push(play));

    // One number sorts much faster than a tuple. It ends in the play's place, which keeps each
    // body's kickers from low to high, as they were generated.
    const LATENESS: u64 = 1 << 56;
    const LEFT: u64 = 1 << 48;
    const RANK: u64 = 1 << 40;
    const SHORTNESS: u64 = 1 << 32;
    let mut keys: Vec<u64> = (0..)
        .zip(&plays)
        .map(|(place, play)| {
            let shortness = u8::MAX - play.body.links * play.kind().pattern().width;
            u64::from(play.rank().0) * RANK + u64::from(shortness) * SHORTNESS + place
        })
        .collect();
    for (key, play) in keys.iter_mut().zip(&plays) {
        *key += u64::from(fewest_plays(hand.less(play.cards()), rules)) * LEFT;
    }
    let bombs = bomb_ranks(hand, rules);
    if !bombs.is_empty() {
        for (key, play) in keys.iter_mut().zip(&plays) {
            let is_held_back = (play.cards() != hand) & !play.cards().only(bombs).is_empty();
            let spoils_a_bomb = is_held_back & !play.kind().is_bomb_or_rocket();
            *key += (u64::from(is_held_back) + u64::from(spoils_a_bomb)) * LATENESS;
        }
    }
    keys.sort_unstable();
    let hint = |&key: &u64| Hint {
        play: plays[(key % SHORTNESS) as usize],
        left: (key / LEFT) as u8,
    };
    keys.iter().map(hint).collect()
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
