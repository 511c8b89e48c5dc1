//! Botzone's requests, in the game with bids and in the older one without.

use paixing::{
    doudizhu::{Bids, CardIds, Cards, GameError},
    explain,
};
use paixing_api::Error;
use serde::Deserialize;

/// Every request so far, and our response to each but the last.
#[derive(Deserialize)]
pub struct Message {
    requests: Vec<Request>,
    #[serde(default)]
    responses: Vec<Response>,
}

#[derive(Deserialize)]
struct Request {
    #[serde(default)]
    own: Vec<u64>,
    /// The earlier bids, in a request for a bid.
    bid: Option<Vec<u64>>,
    /// The kitty. The older game calls it `public`.
    #[serde(default, alias = "public")]
    publiccard: Vec<u64>,
    /// The last two turns, older first. Before a seat's first turn, passes fill it up at the front.
    history: Option<[Vec<u64>; 2]>,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "a bid or a list of card ids")]
enum Response {
    Turn(Vec<u64>),
    Bid(#[allow(dead_code, reason = "the number is only told from a list")] u64),
}

/// What the last request asks for.
pub enum Situation {
    Bidding {
        hand: Cards,
        bids: Bids,
    },
    Playing {
        /// The cards that are held now.
        hand: CardIds,
        /// It is empty if no request gives it.
        kitty: Cards,
        /// Every turn since the landlord's first.
        turns: Vec<Cards>,
    },
}

fn ids(list: &[u64]) -> Result<CardIds, Error> {
    CardIds::new(list.iter().copied()).map_err(Error::new)
}

impl Message {
    pub fn situation(&self) -> Result<Situation, Error> {
        let Message {
            requests,
            responses,
        } = self;
        if requests.len() != responses.len() + 1 {
            return Err(Error::new(ProtocolError::Unpaired));
        }
        let first_given = |list: fn(&Request) -> &[u64]| {
            ids(requests
                .iter()
                .map(list)
                .find(|list| !list.is_empty())
                .unwrap_or_default())
        };
        let own = first_given(|request| &request.own)?;
        let kitty = first_given(|request| &request.publiccard)?;
        if let [
            Request {
                bid: Some(bids),
                history: None,
                ..
            },
        ] = &requests[..]
        {
            let bids = Bids::new(bids.iter().copied()).map_err(Error::new)?;
            return Ok(Situation::Bidding {
                hand: own.cards(),
                bids,
            });
        }
        let turns = self.turns()?;
        let is_landlord = turns.len().is_multiple_of(3);
        // In the game with bids, `own` lacks the kitty.
        let taken = if is_landlord {
            kitty.except(own)
        } else {
            CardIds::EMPTY
        };
        let mut hand = own.checked_add(taken).map_err(Error::new)?;
        let mut seen = hand;
        for (place, &turn) in turns.iter().enumerate() {
            if place % 3 != turns.len() % 3 {
                let added = seen.checked_add(turn);
                seen = added.map_err(|cause: GameError| Error::new(cause.in_turn(place + 1)))?;
            } else if let Some(id) = turn.except(hand).iter().next() {
                return Err(Error::new(ProtocolError::NotHeld(id)));
            }
            hand = hand.except(turn);
        }
        let turns = turns.into_iter().map(CardIds::cards).collect();
        Ok(Situation::Playing {
            hand,
            kitty: kitty.cards(),
            turns,
        })
    }

    /// Every turn since the landlord's first.
    fn turns(&self) -> Result<Vec<CardIds>, Error> {
        let mut turns = Vec::new();
        for (place, request) in self.requests.iter().enumerate() {
            match (&request.history, self.responses.get(place)) {
                (None, Some(Response::Bid(_))) if place == 0 => {}
                (Some(history), Some(Response::Turn(ours))) => {
                    turns.extend(history.iter().chain([ours]))
                }
                (Some(history), None) => turns.extend(history),
                _ => return Err(Error::new(ProtocolError::Unexpected(place + 1))),
            }
        }
        let padding = turns
            .iter()
            .take(2)
            .take_while(|turn| turn.is_empty())
            .count();
        turns[padding..].iter().map(|turn| ids(turn)).collect()
    }
}

#[derive(Debug)]
enum ProtocolError {
    /// There is not just one more request than there are responses.
    Unpaired,
    /// The request with this number is of no known form, or has the wrong kind of response.
    Unexpected(usize),
    /// An earlier response plays this id, which the hand lacked.
    NotHeld(u8),
}

explain! {
    ProtocolError in lang;

    Self::Unpaired => "bad-request",
        "every request but the last needs its response; give them all, as Botzone does",
        "除最后一个外，每个 request 都要有对应的 response；请像 Botzone 那样全部给出";
    Self::Unexpected(number) => "bad-request",
        "request {number} does not fit: the first may have bid and be answered with a number, and the rest have history and are answered with card ids",
        "第 {number} 个 request 不符合协议：第一个可以带 bid 并以分数作答，其余都要带 history 并以牌的编号作答";
    Self::NotHeld(id) => "not-held",
        "an earlier response plays card id {id}, which the hand lacked",
        "之前的 response 出了编号为 {id} 的牌，但手牌里没有";
}
