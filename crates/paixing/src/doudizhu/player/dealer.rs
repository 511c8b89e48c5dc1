//! Deals games for training, of the kinds that a player must learn.

use super::inputs::{Goal, Record};
use crate::doudizhu::{Cards, Deal, Rules, Seat, fewest_plays, game::random::Random};

/// The share of the games, from 0 to 1, that has each variation. By default none has any.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Variety {
    /// The seats are told to play for points, not to win.
    pub for_points: f64,
    /// A strong hand takes the kitty, as it would after bids.
    pub strong_landlord: f64,
    /// The seats are told only the present state.
    pub without_history: f64,
    /// The seats are not told the kitty.
    pub without_kitty: f64,
}

/// A game in progress, with every hand.
#[derive(Clone, Copy, Debug)]
pub(super) struct OpenGame {
    /// By role.
    pub hands: [Cards; 3],
    pub record: Record,
    pub goal: Goal,
}

impl Variety {
    /// A new game. It draws as many numbers whatever the shares are, so they do not change the cards.
    pub(super) fn deal(self, random: &mut Random) -> OpenGame {
        let deal = Deal::seeded(random.next_u64());
        let mut hands = Seat::ALL.map(|seat| deal.hand(seat).cards());
        let kitty = deal.kitty().expect("a seeded deal has one").cards();
        let whims = [(); 3].map(|()| random.unit());
        let mut has = |share: f64| random.unit() < share;
        if has(self.strong_landlord) {
            let keenness = [0, 1, 2].map(|at| strength(hands[at]) + 6.0 * whims[at]);
            let keenest = (0..3).max_by(|&a, &b| keenness[a].total_cmp(&keenness[b]));
            hands.rotate_left(keenest.expect("there are three"));
        }
        hands[0].0 += kitty.0;
        let mut record = Record::new(kitty);
        if has(self.without_kitty) {
            record = record.with_kitty_left(Cards::EMPTY);
        }
        if has(self.without_history) {
            record = record.without_history();
        }
        let goal = [Goal::Win, Goal::Points][usize::from(has(self.for_points))];
        OpenGame {
            hands,
            record,
            goal,
        }
    }
}

/// How good a bidder thinks 17 cards are: high cards and bombs count for them, and plays against.
fn strength(hand: Cards) -> f64 {
    let [.., aces, twos, small_joker, big_joker] = hand.counts();
    let high = aces + 2 * twos + 3 * small_joker + 4 * big_joker + 4 * hand.at_least(4).size();
    f64::from(high) - 1.5 * f64::from(fewest_plays(hand, Rules::STANDARD))
}
