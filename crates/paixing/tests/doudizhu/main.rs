//! Dou Dizhu: notation, legal plays and the fewest plays.

mod census;
#[path = "../common/mod.rs"]
mod common;
mod fewest;
mod game;
mod notation;
mod plays;
mod reference;
mod suits;
#[cfg(feature = "serde")]
mod values;
mod whole_games;

use paixing::doudizhu::{Cards, Claim, Play, Preset, Rule, Rules, Switch};
use proptest::prelude::*;

const PRESETS: [Rules; 4] = [
    Rules::CONTEST,
    Rules::STANDARD,
    Rules::DOUZERO,
    Rules::OPENSPIEL,
];

fn cards(text: &str) -> Cards {
    text.parse().unwrap()
}

fn play(text: &str, rules: Rules) -> Play {
    text.parse::<Claim>().unwrap().read(rules).unwrap()
}

/// Any preset, with every switch set at random and some kinds turned the other way.
fn any_rules() -> impl Strategy<Value = Rules> {
    let odds = prop::sample::select(vec![0.0, 0.1, 0.4]);
    (
        prop::sample::select(Preset::ALL.to_vec()),
        odds,
        prop::collection::vec(0.0..1.0, 20),
    )
        .prop_map(|(preset, odds, draws)| {
            Rule::all()
                .zip(draws)
                .skip(1)
                .fold(Rules::new(preset), |rules, (rule, draw)| {
                    let odds = if matches!(rule, Rule::Switch(_)) {
                        0.5
                    } else {
                        odds
                    };
                    match (draw < odds, rules.allows(rule)) {
                        (false, _) => rules,
                        (true, true) => rules.forbid(rule).unwrap(),
                        (true, false) => rules.allow(rule),
                    }
                })
        })
}

/// Up to `most` cards from a window of ranks and the jokers. Narrow windows crowd the hand.
fn any_hand(most: usize) -> impl Strategy<Value = Cards> {
    (3..=13_usize, 0..13_usize).prop_flat_map(move |(width, start)| {
        let start = start.min(13 - width);
        let window = start..start + width;
        let deck: Vec<_> = Cards::DECK
            .iter()
            .filter(|rank| rank.index() > 12 || window.contains(&rank.index()))
            .collect();
        let most = most.min(deck.len());
        prop::sample::subsequence(deck, most / 3..=most)
            .prop_map(|ranks| Cards::from_ranks(ranks).unwrap())
    })
}

fn joker_pair() -> Rules {
    Rules::CONTEST.allow(Switch::JokerPair)
}
