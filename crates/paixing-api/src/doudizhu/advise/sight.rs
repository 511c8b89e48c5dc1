//! The options that say what a seat has seen: every turn so far, or the present state alone.

use paixing::doudizhu::{
    self, Cards, Claim, GameError, Hidden, Present, Referee, Role, Rules, SuitedCards, View,
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::error::AdviseError;
use crate::{CardsText, Error, RequestError, TurnText, TurnsText, description::choices};

/// A bomb for each of the 13 ranks, and the rocket.
const MOST_BOMBS: u64 = 14;

/// What the seat to move has seen of a game.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Sight {
    /// Every turn since the landlord's first, each a play or "pass"; / may stand between turns
    #[schemars(title = "TURN")]
    pub played: TurnsText,
    /// The three cards that the landlord took, if you know them
    #[schemars(title = "CARDS")]
    pub kitty: CardsText,
    /// Your role; it is needed only without played
    #[schemars(schema_with = "roles")]
    pub role: Option<Role>,
    /// Without played: how many cards the next seat holds, and how many the previous seat holds
    #[schemars(title = "N,N")]
    pub holds: Vec<u64>,
    /// Without played: the cards of the other two seats together
    #[schemars(title = "CARDS")]
    pub unseen: Option<CardsText>,
    /// Instead of unseen: all the cards that have been played
    #[schemars(title = "CARDS")]
    pub gone: Option<CardsText>,
    /// Without played: the play to beat; without one, you lead
    #[schemars(title = "PLAY")]
    pub after: TurnText,
    /// The role that made that play, by default the previous seat's
    #[schemars(title = "ROLE", schema_with = "roles")]
    pub after_role: Option<Role>,
    /// Without played: how many bombs and rockets have been played
    #[schemars(title = "N")]
    pub bombs: Option<u64>,
}

choices! {
    fn roles {
        "landlord" => "The landlord (地主)",
        "after" => "The farmer who plays just after the landlord (地主下家)",
        "before" => "The farmer who plays just before the landlord (地主上家)",
    }
}

fn cards(text: &str, key: &str) -> Result<Cards, Error> {
    text.parse().map(SuitedCards::cards).map_err(Error::at(key))
}

impl Sight {
    /// The view of the seat to move, which holds `hand`.
    ///
    /// # Errors
    ///
    /// If the options do not fit together, or no game can have come to this.
    pub fn view(&self, hand: &str, rules: Rules) -> Result<View, Error> {
        let hand = hand.parse().map_err(Error::at("hand"))?;
        let table: Claim = self.after.parse().map_err(Error::at("after"))?;
        let of_present = [
            ("holds", !self.holds.is_empty()),
            ("unseen", self.unseen.is_some()),
            ("gone", self.gone.is_some()),
            ("after", !table.is_pass()),
            ("after_role", self.after_role.is_some()),
            ("bombs", self.bombs.is_some()),
        ];
        let view = match of_present.into_iter().find(|&(_, is_given)| is_given) {
            None => self.after_turns(hand, rules)?,
            Some(_) if self.played.is_empty() => self.at_present(hand, table, rules)?,
            Some((key, _)) => return Err(Error::at(key)(RequestError::Both("played", key))),
        };
        match cards(&self.kitty, "kitty")? {
            Cards::EMPTY => Ok(view),
            kitty => view.with_kitty(kitty).map_err(Error::at("kitty")),
        }
    }

    fn after_turns(&self, hand: SuitedCards, rules: Rules) -> Result<View, Error> {
        let mut claims = Vec::new();
        for (number, text) in (1..).zip(self.played.turns()) {
            let in_turn = |cause| Error::at("played")(GameError::Cards(cause).in_turn(number));
            let claim: Claim = text.parse().map_err(Into::into).map_err(in_turn)?;
            claims.push(claim);
            // Any other fault of the turn is explained better by the view.
            if let Err(cause @ doudizhu::Error::SharedCard { .. }) = beside(hand, claim, rules) {
                return Err(in_turn(cause));
            }
        }
        let (turns, mover) = (claims.len(), Role::ALL[claims.len() % 3]);
        if let Some(role) = self.role.filter(|&role| role != mover) {
            return Err(Error::at("role")(AdviseError::NotToMove {
                role,
                mover,
                turns,
            }));
        }
        View::from_turns(hand.cards(), claims, rules).map_err(|cause| match cause {
            GameError::InTurn { .. } => Error::at("played")(cause),
            _ => Error::at("hand")(cause),
        })
    }

    fn at_present(&self, hand: SuitedCards, table: Claim, rules: Rules) -> Result<View, Error> {
        let lacks = |key| Error::at(key)(AdviseError::Lacks(key));
        let role = self.role.ok_or_else(|| lacks("role"))?;
        let [next, previous] = self.holds[..] else {
            return Err(lacks("holds"));
        };
        let (key, hidden) = match (&self.unseen, &self.gone) {
            (Some(text), None) => ("unseen", Hidden::Unseen(cards(text, "unseen")?)),
            (None, Some(text)) => ("gone", Hidden::Gone(cards(text, "gone")?)),
            (None, None) => return Err(lacks("unseen")),
            _ => return Err(Error::at("gone")(RequestError::Both("unseen", "gone"))),
        };
        if self.after_role.is_some() && table.is_pass() {
            return Err(Error::at("after_role")(AdviseError::RoleWithoutPlay));
        }
        beside(hand, table, rules).map_err(Error::at("after"))?;
        let bombs = self.bombs.unwrap_or(0);
        let owner = self
            .after_role
            .unwrap_or(Role::ALL[(role as usize + 2) % 3]);
        let present = Present {
            hand: hand.cards(),
            role,
            others_hold: [next, previous].map(|size| size.try_into().unwrap_or(usize::MAX)),
            hidden,
            table: Some((table, owner)),
            bombs: bombs.min(MOST_BOMBS) as u8,
        };
        let view = View::from_present(present, rules).map_err(|cause| {
            Error::at(match cause {
                GameError::OwnTable { .. } => "after_role",
                GameError::Holding { role: holder, .. } if holder == role => "hand",
                GameError::Holding { .. } => "holds",
                _ => key,
            })(cause)
        })?;
        let in_play = view.hand().checked_add(view.unseen());
        let gone = Cards::DECK.missing_from(in_play.expect("a view's cards fit one deck"));
        let fours = gone
            .counts()
            .into_iter()
            .filter(|&count| count == 4)
            .count();
        let most = fours as u64 + u64::from(gone.contains(Cards::JOKERS));
        if bombs > most {
            return Err(Error::at("bombs")(AdviseError::TooManyBombs {
                bombs,
                most,
            }));
        }
        Ok(view)
    }
}

/// Checks that a play can lie on the table while `hand` is held.
fn beside(hand: SuitedCards, play: Claim, rules: Rules) -> Result<(), doudizhu::Error> {
    Referee::new(rules).after(play)?.holding(hand).map(drop)
}
