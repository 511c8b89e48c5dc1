//! A game's state as JSON, Python and JavaScript have it.

use paixing::doudizhu::{CardIds, Cards, Claim, Phase, Score, Seat, Spring};

use super::answer::GameAnswer;
use crate::{
    doudizhu::play::TurnRecord,
    record::{each, record},
};

record! {
    /// The state of a game. In a seat's view, whatever that seat may not see is null or empty.
    #[serde(rename = "Game")]
    pub struct GameRecord from(answer: GameAnswer) {
        let (game, legal_turns) = (&answer.game, answer.legal_turns());
        let bid = |(place, &bid)| GameBidRecord::new(game.bidder(place), bid);
        let position = game.card_play().map(|play| play.position());
        let table = position.and_then(|position| position.mover().and(position.table()));

        /// One of bidding, playing, over and void.
        #[schemars(with = "String")]
        phase: Phase = game.phase(),
        /// The seat to bid or to move, unless the game is over or void.
        turn: Option<usize> = game.mover().map(Seat::number),
        /// The bids so far.
        bids: Vec<GameBidRecord> = game.bids().as_slice().iter().enumerate().map(bid).collect(),
        /// The landlord's seat, once there is one.
        landlord: Option<usize> = game.landlord().map(Seat::number),
        /// The cards that each seat holds.
        #[schemars(with = "Vec<Option<String>>")]
        hands: Vec<Option<Cards>> =
            Seat::ALL.map(|seat| answer.hand(seat).map(CardIds::cards)).into(),
        /// How many cards each seat holds.
        holds: Vec<usize> = Seat::ALL.map(|seat| game.hand(seat).len()).into(),
        /// The kitty, unless it is face down or not known.
        #[schemars(with = "Option<String>")]
        kitty: Option<Cards> = answer.kitty().map(CardIds::cards),
        /// The turns taken so far.
        played: Vec<TurnRecord> = each(game.turns().iter().copied()),
        /// The play to beat.
        after: Option<TurnRecord> = table.map(Into::into),
        /// How many bombs and rockets have been played.
        bombs: u8 = game.card_play().map_or(0, |play| play.bombs()),
        /// The winning bid, doubled for each of those and at the end for a spring.
        stake: Option<i32> = game.stake(),
        /// The bids that the seat to bid may make.
        legal_bids: Vec<u8> = answer.legal_bids(),
        /// The turns that the seat to move may take, with the pass last.
        legal_turns: Vec<String> = legal_turns.iter().map(Claim::to_string).collect(),
        /// The result, once a seat has gone out.
        score: Option<GameScoreRecord> = game.score().map(Into::into),
        /// The same cards as ids. A seat's view of a deal that was given by ranks has none.
        ids: Option<GameIdsRecord> =
            answer.shows_ids().then(|| GameIdsRecord::new(&answer, &legal_turns)),
    }
}

record! {
    /// One seat's bid.
    #[serde(rename = "GameBid")]
    struct GameBidRecord new(seat: Seat, bid: u8) {
        /// Who made it, counting from 1.
        seat: usize = seat.number(),
        /// From 1 to 3, or 0 for a pass.
        bid: u8 = bid,
    }
}

record! {
    /// The result of a game.
    #[serde(rename = "GameScore")]
    struct GameScoreRecord from(score: Score) {
        /// The seat that went out.
        winner: usize = score.winner.number(),
        /// "spring" if the farmers never played, and "reverse" if the landlord played only once.
        #[schemars(with = "Option<String>")]
        spring: Option<Spring> = score.spring,
        /// What each seat wins, or loses if it is negative.
        points: Vec<i32> = Seat::ALL.map(|seat| score.points(seat)).into(),
    }
}

record! {
    /// A game's cards as ids from 0 to 53.
    #[serde(rename = "GameIds")]
    struct GameIdsRecord new(answer: &GameAnswer, legal_turns: &[Claim]) {
        let list = |ids: CardIds| Vec::from_iter(ids.iter());
        let held = answer.game.mover().and_then(|mover| answer.hand(mover));
        let picked = legal_turns.iter().filter_map(|turn| held?.pick(turn.cards()));

        /// The cards that each seat holds.
        hands: Vec<Option<Vec<u8>>> = Seat::ALL.map(|seat| answer.hand(seat).map(list)).into(),
        /// The kitty, unless it is face down or not known.
        kitty: Option<Vec<u8>> = answer.kitty().map(list),
        /// The cards of each turn so far.
        played: Vec<Vec<u8>> = answer.game.turn_ids().iter().copied().map(list).collect(),
        /// For each legal turn, the lowest ids that make it. Others of the same ranks do as well.
        legal_turns: Vec<Vec<u8>> = picked.map(list).collect(),
    }
}
