//! `doudizhu.bid`.

use paixing::doudizhu::{
    Bids, Preset, Rules, SuitedCards,
    player::{self, BidError, Player},
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{RuleOptions, network, play::HAND};
use crate::{
    Argument, Error, Question, Watch,
    record::{record, rounded},
};

/// Asks what to bid on 17 cards.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Bid {
    /// The bids before yours, in order, each from 0 to 3
    #[schemars(title = "N,...")]
    pub bids: Vec<u64>,
    /// The rules.
    #[serde(flatten)]
    pub rules: RuleOptions,
}

impl Question for Bid {
    const NAME: &str = "doudizhu.bid";
    const ABOUT: &str = "What to bid on 17 cards (learned, not exact)";
    const ARGUMENT: Argument = HAND;
    const POSITIONAL: &[&str] = &["bids"];

    type Checked = (Bids, Rules);
    type Answer = player::Bid;
    type Record = BidRecord;
    type Brief = player::Bid;

    fn check(&self) -> Result<(Bids, Rules), Error> {
        let bids = Bids::new(self.bids.iter().copied()).map_err(Error::at("bids"))?;
        Ok((bids, self.rules.check(Preset::Standard)?))
    }

    fn answer(
        &(bids, rules): &(Bids, Rules),
        hand: &str,
        _: &mut Watch,
    ) -> Result<player::Bid, Error> {
        let hand: SuitedCards = hand.parse().map_err(Error::at("hand"))?;
        let bid = Player::new(&*network()?).bid(hand.cards(), bids, rules);
        bid.map_err(|cause| {
            let is_over = cause == BidError::Over;
            Error::at(if is_over { "bids" } else { "hand" })(cause)
        })
    }

    fn brief(options: &(Bids, Rules), hand: &str, watch: &mut Watch) -> Result<player::Bid, Error> {
        Bid::answer(options, hand, watch)
    }
}

record! {
    /// A bid, and what the hand is worth to the landlord. The figures are learned estimates.
    #[serde(rename = "Bid")]
    pub struct BidRecord from(bid: player::Bid) {
        /// From 0, which is no bid, to 3.
        bid: u8 = bid.bid,
        /// The chance of winning as the landlord, whatever the others have bid.
        win: f64 = rounded(bid.win),
        /// The points to expect as the landlord, for each point of the bid.
        points: f64 = rounded(bid.points),
    }
}
