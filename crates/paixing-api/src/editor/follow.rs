//! A real game as one seat follows it, whoever is to move.

use paixing::{
    doudizhu::{Cards, Claim, Position, Preset, Role, Seat},
    explain,
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{
    Error,
    doudizhu::{RuleOptions, TurnRecord},
    record::each,
};

/// One seat's cards as they were dealt, and every turn since the landlord's first.
#[derive(Clone, Debug, Deserialize)]
pub struct Follow {
    hand: String,
    /// It joins the hand of a landlord who has given only 17 cards.
    kitty: String,
    role: Role,
    played: Vec<String>,
    #[serde(flatten)]
    rules: RuleOptions,
}

/// What one seat knows of a real game. The landlord is seat 1.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Followed {
    /// The cards that it has left.
    hand: String,
    /// The cards of the other two seats together.
    unseen: String,
    /// How many cards each seat holds.
    holds: Vec<usize>,
    /// The seat to move, unless the game is over.
    turn: Option<usize>,
    /// The seat that has gone out.
    winner: Option<usize>,
    /// The turns taken so far.
    played: Vec<TurnRecord>,
    /// The play to beat.
    after: Option<TurnRecord>,
}

/// Referees the turns.
///
/// # Errors
///
/// If the hand is not a whole one, or no deal allows the turns.
pub fn follow(game: &Follow) -> Result<Followed, Error> {
    let rules = game.rules.check(Preset::Standard)?;
    let claims = game.played.iter().map(|text| text.parse());
    let claims: Result<Vec<Claim>, _> = claims.collect();
    let claims = claims.map_err(Error::at("played"))?;
    let hands = suppose(game.role, game.dealt()?, &claims).map_err(Error::at("played"))?;
    let mut position = Position::new(&hands, Some(Seat::FIRST), rules).map_err(Error::new)?;
    let played = claims.into_iter().map(|claim| position.try_claim(claim));
    let played: Result<Vec<_>, _> = played.collect();
    let played = played.map_err(Error::at("played"))?;
    let (hands, own) = (position.hands(), game.role as usize);
    let unseen = hands[(own + 1) % 3].checked_add(hands[(own + 2) % 3]);
    Ok(Followed {
        hand: hands[own].to_string(),
        unseen: unseen.expect("they are of one deck").to_string(),
        holds: hands.iter().map(|hand| hand.len()).collect(),
        turn: position.mover().map(Seat::number),
        winner: position.winner().map(Seat::number),
        played: each(played),
        after: position.table().map(Into::into),
    })
}

impl Follow {
    fn dealt(&self) -> Result<Cards, Error> {
        let mut hand: Cards = self.hand.parse().map_err(Error::at("hand"))?;
        let kitty: Cards = self.kitty.parse().map_err(Error::at("kitty"))?;
        let is_landlord = self.role == Role::Landlord;
        if !matches!(kitty.len(), 0 | 3) {
            return Err(Error::at("kitty")(Misfit::Kitty));
        }
        if is_landlord && hand.len() == Role::After.full_hand() {
            hand = hand.checked_add(kitty).map_err(Error::at("kitty"))?;
        }
        if hand.len() != self.role.full_hand() {
            return Err(Error::at("hand")(Misfit::Hand));
        }
        let others = Cards::DECK.missing_from(hand);
        if !(if is_landlord { hand } else { others }).contains(kitty) {
            return Err(Error::at("kitty")(Misfit::Kitty));
        }
        Ok(hand)
    }
}

/// A deal in which each hidden hand has the cards that it has played, and any others to fill it.
fn suppose(own: Role, hand: Cards, claims: &[Claim]) -> Result<[Cards; 3], Misfit> {
    let (mut hands, mut unseen) = ([const { Vec::new() }; 3], Cards::DECK.missing_from(hand));
    hands[own as usize].extend(hand.iter());
    for (role, claim) in Role::ALL.into_iter().cycle().zip(claims) {
        if role != own {
            unseen = unseen.checked_sub(claim.cards()).ok_or(Misfit::Seen)?;
            hands[role as usize].extend(claim.cards().iter());
        }
    }
    let mut rest = unseen.iter();
    for (role, hand) in Role::ALL.into_iter().zip(&mut hands) {
        let room = role.full_hand().checked_sub(hand.len());
        hand.extend(rest.by_ref().take(room.ok_or(Misfit::TooFewLeft)?));
    }
    Ok(hands.map(|hand| Cards::from_ranks(hand).expect("they are of one deck")))
}

/// Cards that no deal allows.
#[derive(Debug)]
enum Misfit {
    Hand,
    Kitty,
    Seen,
    TooFewLeft,
}

explain! {
    Misfit in lang;

    Self::Hand => "card-count",
        "a farmer starts with 17 cards, and the landlord with 20, the kitty included",
        "农民起手 17 张牌，地主连同底牌 20 张";
    Self::Kitty => "bad-kitty",
        "the kitty is three cards that the landlord can have taken",
        "底牌应是地主可能拿到的三张牌";
    Self::Seen => "too-many-copies",
        "those cards are not all among the unseen ones",
        "未见的牌里没有这些牌";
    Self::TooFewLeft => "too-few-left",
        "that player does not have so many cards left",
        "这一家没有这么多张牌";
}
