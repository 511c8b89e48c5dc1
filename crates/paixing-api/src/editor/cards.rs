//! The fields and keypad of a Dou Dizhu position.

use std::collections::BTreeMap;

use paixing::doudizhu::{Cards, Claim, Rank};
use serde::Deserialize;

use super::form::{Form, Key, Piece};

/// Some fields of cards from one deck.
#[derive(Clone, Debug, Deserialize)]
pub struct CardFields {
    /// The text of each. The one named `after` is a turn, and the others are hands.
    texts: BTreeMap<String, String>,
    /// The field that a tap adds to.
    target: String,
}

/// The cards in each field, and a key for each rank.
pub fn read_cards(CardFields { texts, target }: &CardFields) -> Form {
    let (mut form, mut deck, mut held) = (Form::default(), Cards::DECK, None);
    for (name, text) in texts {
        let cards = if name == "after" {
            text.parse().map(Claim::cards)
        } else {
            text.parse()
        };
        let cards = form.add(name, cards, pieces);
        deck = deck.missing_from(cards.unwrap_or_default());
        if name == target {
            held = cards;
        }
    }
    let key = |rank: Rank| Key {
        face: rank.to_string(),
        left: Some(deck.count(rank)),
        text: held
            .filter(|_| deck.count(rank) > 0)
            .and_then(|cards| cards.checked_add(rank.into()).ok())
            .map(|cards| cards.to_string()),
        others: BTreeMap::new(),
    };
    form.keys = Rank::all().map(key).collect();
    form
}

fn pieces(cards: &Cards) -> Vec<Piece> {
    let piece = |rank: Rank| Piece {
        faces: vec![rank.to_string()],
        without: cards.missing_from(rank.into()).to_string(),
    };
    cards.iter().map(piece).collect()
}
