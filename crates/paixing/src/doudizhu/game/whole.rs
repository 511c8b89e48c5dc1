//! A whole game, from the deal to the score.

use super::{
    bids::Bids,
    card_play::CardPlay,
    deal::Deal,
    error::GameError,
    history::History,
    ids::CardIds,
    score::{Score, Spring},
    seat::Seat,
    turn::Turn,
    view::View,
};
use crate::{
    doudizhu::{Cards, Claim, Move, Rules},
    named_enum,
};

named_enum! {
    /// How far a game has come.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
    #[cfg_attr(
        feature = "serde",
        derive(serde::Serialize, serde::Deserialize),
        serde(rename_all = "lowercase")
    )]
    pub enum Phase {
        /// A seat is to bid.
        Bidding = "bidding",
        /// A seat is to play or pass.
        Playing = "playing",
        /// A seat has gone out.
        Over = "over",
        /// All bid 0, so there is no game.
        Void = "void",
    }
}

/// A whole game, which only legal bids and turns can change.
///
/// ```
/// use paixing::doudizhu::{Deal, Game, Rules, Seat};
///
/// let mut game = Game::new(Deal::seeded(7), Seat::FIRST, Rules::STANDARD);
/// game.try_bid(3)?;
/// while let Some(view) = game.mover_view() {
///     game.try_play(view.legal_moves()[0])?;
/// }
/// let score = game.score().expect("a seat has gone out");
/// assert_eq!(score.points(Seat::FIRST), -2 * score.points(Seat::SECOND));
/// # Ok::<(), paixing::doudizhu::GameError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Game {
    deal: Deal,
    rules: Rules,
    first_bidder: Seat,
    bids: Bids,
    card_play: Option<CardPlay>,
    /// The ids that each seat holds now.
    hands: [CardIds; 3],
    /// The ids of each turn.
    turn_ids: Vec<CardIds>,
}

impl Game {
    /// A game in which `first_bidder` is to bid. If the deal has put the kitty in a hand already,
    /// the bids must make that seat the landlord.
    pub fn new(deal: Deal, first_bidder: Seat, rules: Rules) -> Game {
        Game {
            deal,
            rules,
            first_bidder,
            bids: Bids::default(),
            card_play: None,
            hands: Seat::ALL.map(|seat| deal.hand(seat)),
            turn_ids: Vec::new(),
        }
    }

    /// A game without bids, for a stake of 1, in which `landlord` is to lead.
    ///
    /// # Errors
    ///
    /// If the deal has put the kitty in another seat's hand.
    pub fn without_bids(deal: Deal, landlord: Seat, rules: Rules) -> Result<Game, GameError> {
        let mut game = Game::new(deal, landlord, rules);
        game.begin_play(landlord)?;
        Ok(game)
    }

    fn begin_play(&mut self, landlord: Seat) -> Result<(), GameError> {
        if let Some(holder) = self.deal.landlord().filter(|&seat| seat != landlord) {
            return Err(GameError::WrongLandlord { landlord, holder });
        }
        let (kitty, mut ids) = (self.deal.kitty().unwrap_or_default(), self.hands);
        ids[landlord.index()] = ids[landlord.index()].or(kitty);
        let hands = ids.map(|ids| self.deal.with_suits(ids));
        self.card_play = Some(CardPlay::new(hands, landlord, kitty.cards(), self.rules)?);
        self.hands = ids;
        Ok(())
    }

    /// The deal.
    pub fn deal(&self) -> &Deal {
        &self.deal
    }

    /// The rules.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// How far it has come.
    pub fn phase(&self) -> Phase {
        match &self.card_play {
            Some(play) if play.position().winner().is_some() => Phase::Over,
            Some(_) => Phase::Playing,
            None if self.bids.is_over() => Phase::Void,
            None => Phase::Bidding,
        }
    }

    /// The bids so far.
    pub fn bids(&self) -> Bids {
        self.bids
    }

    /// The seat that makes the bid at this place in the round, counting from 0.
    pub fn bidder(&self, place: usize) -> Seat {
        Seat::ALL[(self.first_bidder.index() + place % 3) % 3]
    }

    /// The seat to bid or to move, unless the game is over or void.
    pub fn mover(&self) -> Option<Seat> {
        match &self.card_play {
            Some(play) => play.position().mover(),
            None => (!self.bids.is_over()).then(|| self.bidder(self.bids.as_slice().len())),
        }
    }

    /// The landlord, once there is one.
    pub fn landlord(&self) -> Option<Seat> {
        self.card_play().map(CardPlay::landlord)
    }

    /// The card play, once there is a landlord.
    pub fn card_play(&self) -> Option<&CardPlay> {
        self.card_play.as_ref()
    }

    /// The cards that a seat holds now.
    pub fn hand(&self, seat: Seat) -> Cards {
        self.hand_ids(seat).cards()
    }

    /// Their ids.
    pub fn hand_ids(&self, seat: Seat) -> CardIds {
        self.hands[seat.index()]
    }

    /// Every turn since the landlord's first.
    pub fn turns(&self) -> &[Turn] {
        let history = self.card_play().and_then(CardPlay::history);
        history.map_or(&[], History::turns)
    }

    /// The ids that each of those turns played.
    pub fn turn_ids(&self) -> &[CardIds] {
        &self.turn_ids
    }

    /// What a seat knows, once there is a landlord. Before that it knows its hand and the bids.
    pub fn view(&self, seat: Seat) -> Option<View> {
        self.card_play().map(|play| play.view(seat))
    }

    /// What the seat to move knows, while the game is in play.
    pub fn mover_view(&self) -> Option<View> {
        self.card_play()?.mover_view()
    }

    /// The winning bid, once there is a landlord. It is 1 in a game without bids.
    pub fn bid(&self) -> Option<u8> {
        self.card_play().map(|_| self.bids.highest().max(1))
    }

    /// The winning bid, doubled for each bomb and rocket so far, and at the end for a spring.
    pub fn stake(&self) -> Option<i32> {
        let so_far = i32::from(self.bid()?) << self.card_play()?.bombs();
        Some(self.score().map_or(so_far, Score::stake))
    }

    /// The result, once a seat has gone out.
    pub fn score(&self) -> Option<Score> {
        let play = self.card_play()?;
        Some(Score {
            landlord: play.landlord(),
            winner: play.position().winner()?,
            bid: self.bid()?,
            bombs: play.bombs(),
            spring: Spring::of(play.history()?, play.landlord()),
        })
    }

    /// Makes a bid for the seat to bid. The last bid gives the landlord the kitty.
    ///
    /// # Errors
    ///
    /// If the bid is not legal or the bidding is over. The game is then as it was.
    pub fn try_bid(&mut self, bid: u64) -> Result<(), GameError> {
        if self.card_play.is_some() {
            return Err(GameError::BiddingOver);
        }
        let mut bids = self.bids;
        bids.try_bid(bid)?;
        if let Some(place) = bids.leader().filter(|_| bids.is_over()) {
            self.begin_play(self.bidder(place))?;
        }
        self.bids = bids;
        Ok(())
    }

    /// Makes a move for the seat to move, with the lowest ids that it holds of those ranks.
    ///
    /// # Errors
    ///
    /// If the move is not legal or the game is not in play. The game is then as it was.
    pub fn try_play(&mut self, action: Move) -> Result<Turn, GameError> {
        self.try_claim(action.into())
    }

    /// [`Game::try_play`] for the move that `claim` means here.
    ///
    /// # Errors
    ///
    /// As [`Game::try_play`].
    pub fn try_claim(&mut self, claim: Claim) -> Result<Turn, GameError> {
        let turn = self.in_play()?.try_claim(claim)?;
        let ids = self.hand_ids(turn.seat).pick(claim.cards);
        self.remove(turn.seat, ids.expect("the seat held those ranks"));
        Ok(turn)
    }

    /// [`Game::try_play`] for the very cards that have these ids. No ids are a pass.
    ///
    /// # Errors
    ///
    /// As [`Game::try_play`], and if the seat does not hold them all.
    pub fn try_ids(&mut self, ids: CardIds) -> Result<Turn, GameError> {
        if let Some(seat) = self.in_play()?.position().mover()
            && let Some(id) = ids.except(self.hand_ids(seat)).iter().next()
        {
            return Err(GameError::IdNotHeld { seat, id });
        }
        let claim = self.deal.with_suits(ids).into();
        let turn = self.in_play()?.try_claim(claim)?;
        self.remove(turn.seat, ids);
        Ok(turn)
    }

    fn in_play(&mut self) -> Result<&mut CardPlay, GameError> {
        let fault = match self.mover() {
            Some(seat) => GameError::StillBidding { seat },
            None => GameError::VoidDeal,
        };
        self.card_play.as_mut().ok_or(fault)
    }

    fn remove(&mut self, seat: Seat, ids: CardIds) {
        self.hands[seat.index()] = self.hand_ids(seat).except(ids);
        self.turn_ids.push(ids);
    }
}
