//! Bidding, from the network's values for the landlord over the possible kitties.

use super::{
    inputs::{Goal, Record},
    network::Network,
    policy::Policy,
    worth::worth,
};
use crate::{
    doudizhu::{Bids, Cards, Move, Role, Rules, for_each_play, game::random::Random},
    explain,
};

/// How often the unseen cards are shuffled and cut into twelve kitties. Each card is then in about
/// as many kitties as any other, which is far steadier than drawing them one by one.
const SHUFFLES: usize = 2;

/// For each place in the round and each highest bid before it, the least value in stakes for which
/// to bid 1, 2 and 3. The highest bid that is reached is made, so one whose threshold is above the
/// next's never is. `doudizhu-trials fit-bids` fits them, and leaves 0 for bids that are not legal.
const THRESHOLDS: [[[f32; 3]; 3]; 3] = [
    [[-0.02, 0.04, 0.36], [0.0; 3], [0.0; 3]],
    [[-0.12, 1.16, 0.04], [0.0, 2.96, 0.26], [0.0, 0.0, 0.56]],
    [[0.47, 0.44, -0.12], [0.0, 3.0, 0.02], [0.0, 0.0, 0.4]],
];

/// A bid, and what the hand is worth to the landlord.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Bid {
    /// From 0 to 3.
    pub bid: u8,
    /// The chance of winning as the landlord, whatever the others have bid.
    pub win: f32,
    /// The points to expect as the landlord, for each point of the bid.
    pub points: f32,
}

impl Bid {
    pub(super) fn of(
        network: &Network,
        hand: Cards,
        bids: Bids,
        rules: Rules,
    ) -> Result<Bid, BidError> {
        if bids.is_over() {
            return Err(BidError::Over);
        }
        let worth = |goal| landlord_worth(Policy { network, goal }, hand, rules);
        let (win, stakes) = (worth(Goal::Win)?, worth(Goal::Points)?);
        let least = THRESHOLDS[bids.as_slice().len()][usize::from(bids.highest())];
        let is_worth = |&bid: &u8| bid == 0 || stakes >= least[usize::from(bid) - 1];
        let bid = bids.legal().filter(is_worth).max().unwrap_or(0);
        Ok(Bid {
            bid,
            win,
            points: 2.0 * stakes,
        })
    }
}

/// The worth of the landlord's best lead, on average over kitties.
pub(super) fn landlord_worth(policy: Policy, hand: Cards, rules: Rules) -> Result<f32, BidError> {
    if hand.len() != Role::After.full_hand() {
        return Err(BidError::HandSize(hand.len()));
    }
    let mut unseen = Vec::from_iter(Cards::DECK.less(hand).iter());
    let (mut random, mut leads, mut total) = (Random::new(hand.0), Vec::new(), 0.0);
    for _ in 0..SHUFFLES {
        random.shuffle(&mut unseen);
        for kitty in unseen.chunks_exact(3) {
            let kitty = Cards(kitty.iter().map(|rank| rank.bit()).sum());
            let hand = Cards(hand.0 + kitty.0);
            leads.clear();
            for_each_play(hand, None, rules, |play| leads.push(Move::Play(play)));
            let (_, best) = policy.rate_calibrated(&Record::new(kitty), hand, &leads).0[0];
            total += worth(best.value, policy.goal);
        }
    }
    Ok(total / (SHUFFLES * (unseen.len() / 3)) as f32)
}

/// Why no bid can be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum BidError {
    /// The hand has this many cards, and not 17.
    HandSize(usize),
    /// The round has ended.
    Over,
}

explain! {
    BidError in lang;

    Self::HandSize(size) => "card-count",
        "a bid is made on 17 cards, before the kitty is seen; this hand has {size}",
        "叫分时还没有底牌，手牌应是 17 张；这里有 {size} 张";
    Self::Over => "bidding-over",
        "the bidding is over: it ends with a 3 or with the third bid",
        "叫分已经结束：有人叫 3 分或三家都叫过即结束";
}
