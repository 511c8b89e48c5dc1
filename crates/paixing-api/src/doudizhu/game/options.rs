//! A game as a request gives it: a deal, the bids and the turns.

use paixing::{
    doudizhu::{self, CardIds, Deal, GameError, Preset, Rules, Seat, SuitedCards},
    explain,
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{
    Argument, CardsText, Error, Notation, RequestError, TurnsText,
    doudizhu::{endgame::split_hands, rules::RuleOptions},
};

pub(in crate::doudizhu) const HANDS: Argument = Argument {
    key: "hands",
    notation: Notation::Hands,
    help: "The three hands as they were dealt, apart or with / between them, unless a seed or ids give the deal; the landlord's may have the kitty in it",
    is_required: false,
};

/// The options that say how a game has gone.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct GameOptions {
    /// Deal from this seed; the deal is the same on every platform and in every release
    #[schemars(title = "N")]
    pub seed: Option<u64>,
    /// The kitty; by default, what three hands of 17 leave
    #[schemars(title = "CARDS")]
    pub kitty: CardsText,
    /// The three hands as card ids from 0 to 53, a list for each
    #[schemars(title = "ID,...")]
    pub hand_ids: Vec<Vec<u64>>,
    /// The kitty as card ids
    #[schemars(title = "ID,...")]
    pub kitty_ids: Vec<u64>,
    /// The seat that bids first; by default 1
    #[schemars(title = "SEAT")]
    pub first_bidder: Option<usize>,
    /// The bids so far, in order, with 0 for a pass
    #[schemars(title = "N,...")]
    pub bids: Vec<u64>,
    /// The landlord's seat, in a game without bids
    #[schemars(title = "SEAT")]
    pub landlord: Option<usize>,
    /// Every turn since the landlord's first, each a play or "pass"; / may stand between turns
    #[schemars(title = "TURN")]
    pub played: TurnsText,
    /// Those turns as card ids instead, a list for each; an empty list is a pass
    #[schemars(title = "ID,...")]
    pub played_ids: Vec<Vec<u64>>,
    /// The rules.
    #[serde(flatten)]
    pub rules: RuleOptions,
}

/// A seat's number, as the option with this key gives it.
pub(in crate::doudizhu) fn seat(number: Option<usize>, key: &str) -> Result<Option<Seat>, Error> {
    number
        .map(Seat::try_from)
        .transpose()
        .map_err(Error::at(key))
}

impl GameOptions {
    /// The game that these options have reached, from `hands` unless they give the deal themselves.
    ///
    /// # Errors
    ///
    /// If there is not just one deal, it is bad, or a bid or a turn is not legal.
    pub fn game(&self, hands: &str) -> Result<doudizhu::Game, Error> {
        let rules = self.rules.check(Preset::Standard)?;
        let mut game = self.after_bids(self.deal(hands)?, rules)?;
        if !self.played.is_empty() && !self.played_ids.is_empty() {
            return Err(Error::at("played_ids")(RequestError::Both(
                "played",
                "played_ids",
            )));
        }
        for (number, text) in (1..).zip(self.played.turns()) {
            let claim = text.parse().map_err(doudizhu::Error::from);
            let turn = claim
                .map_err(Into::into)
                .and_then(|claim| game.try_claim(claim));
            turn.map_err(|cause| Error::at("played")(cause.in_turn(number)))?;
        }
        for (number, ids) in (1..).zip(&self.played_ids) {
            let turn = id_set(ids).and_then(|ids| game.try_ids(ids));
            turn.map_err(|cause| Error::at("played_ids")(cause.in_turn(number)))?;
        }
        Ok(game)
    }

    fn after_bids(&self, deal: Deal, rules: Rules) -> Result<doudizhu::Game, Error> {
        let first_bidder = seat(self.first_bidder, "first_bidder")?;
        let landlord = seat(self.landlord, "landlord")?;
        if self.bids.is_empty()
            && let Some(landlord) = landlord.or(deal.landlord())
        {
            return doudizhu::Game::without_bids(deal, landlord, rules)
                .map_err(Error::at("landlord"));
        }
        let mut game = doudizhu::Game::new(deal, first_bidder.unwrap_or(Seat::FIRST), rules);
        for &bid in &self.bids {
            game.try_bid(bid).map_err(Error::at("bids"))?;
        }
        match landlord.or(deal.landlord()) {
            Some(seat) if game.landlord() != Some(seat) => {
                Err(Error::at("bids")(GameOptionsError::NotLandlord(seat)))
            }
            _ => Ok(game),
        }
    }

    fn deal(&self, hands: &str) -> Result<Deal, Error> {
        let has = |text: &str| !text.trim().is_empty();
        let by_seed = [("seed", self.seed.is_some())];
        let by_ranks = [("hands", has(hands)), ("kitty", has(&self.kitty))];
        let by_ids = [
            ("hand_ids", !self.hand_ids.is_empty()),
            ("kitty_ids", !self.kitty_ids.is_empty()),
        ];
        let first_given = |keys: &[(&'static str, bool)]| {
            keys.iter()
                .find(|(_, is_given)| *is_given)
                .map(|&(key, _)| key)
        };
        let ways = [&by_seed[..], &by_ranks, &by_ids];
        if let [one, other, ..] = Vec::from_iter(ways.into_iter().filter_map(first_given))[..] {
            return Err(Error::at(other)(RequestError::Both(one, other)));
        }
        if let Some(seed) = self.seed {
            Ok(Deal::seeded(seed))
        } else if has(hands) {
            let hands = split_hands(hands).map(|hand| hand.parse().map_err(Error::at("hands")));
            let kitty = has(&self.kitty).then(|| self.kitty.parse::<SuitedCards>());
            let kitty = kitty.transpose().map_err(Error::at("kitty"))?;
            Deal::new(three(hands, "hands")?, kitty).map_err(blame("hands", "kitty"))
        } else if !self.hand_ids.is_empty() {
            let hands = self.hand_ids.iter();
            let hands = hands.map(|ids| id_set(ids).map_err(Error::at("hand_ids")));
            let kitty = (!self.kitty_ids.is_empty()).then(|| id_set(&self.kitty_ids));
            let kitty = kitty.transpose().map_err(Error::at("kitty_ids"))?;
            Deal::from_ids(three(hands, "hand_ids")?, kitty).map_err(blame("hand_ids", "kitty_ids"))
        } else {
            Err(Error::at("seed")(GameOptionsError::NoDeal))
        }
    }
}

fn id_set(ids: &[u64]) -> Result<CardIds, GameError> {
    CardIds::new(ids.iter().copied())
}

fn three<T>(hands: impl Iterator<Item = Result<T, Error>>, key: &str) -> Result<[T; 3], Error> {
    let hands: Vec<T> = hands.collect::<Result<_, _>>()?;
    let count = GameOptionsError::HandCount(hands.len());
    hands.try_into().or(Err(Error::at(key)(count)))
}

/// Lays a deal's fault at the key of the hands or at that of the kitty.
fn blame(hands: &'static str, kitty: &'static str) -> impl Fn(GameError) -> Error {
    move |cause| match cause {
        GameError::KittySize { .. } | GameError::KittyMisfit { .. } => Error::at(kitty)(cause),
        _ => Error::at(hands)(cause),
    }
}

/// What can be wrong with a game's options, apart from the game itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum GameOptionsError {
    /// Nothing gives the deal.
    NoDeal,
    /// This many hands, and not three.
    HandCount(usize),
    /// This seat is given as the landlord, and the bids do not make it so.
    NotLandlord(Seat),
    /// A review is asked of a game that has no turns.
    NoTurns,
}

explain! {
    GameOptionsError in lang;

    Self::NoDeal => "no-deal",
        "a game needs a deal; give a seed, three hands, or their card ids",
        "牌局需要先发牌；请给出 seed、三家手牌或它们的编号";
    Self::HandCount(count) => "hand-count",
        "a deal has three hands, not {count}",
        "一局需要三家手牌，这里有 {count} 家";
    Self::NotLandlord(seat) => "bad-seat",
        "seat {seat} is given as the landlord, but the bids do not make it so; give every bid, or none",
        "指定了 {seat} 号位是地主，但叫分的结果不是这样；请给出全部叫分，或都不给";
    Self::NoTurns => "no-turns",
        "there are no turns to review; give them as played",
        "没有可复盘的出牌；请用 played 给出";
}
