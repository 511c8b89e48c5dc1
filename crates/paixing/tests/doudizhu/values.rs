//! Every value type parses, prints and deserialises, through its checks.

use std::{
    fmt::{Debug, Display},
    str::FromStr,
};

use paixing::doudizhu::{
    Cards, Claim, Kind, Move, Play, Preset, Rank, Rule, Rules, RulesError, Seat, Suit, SuitedCard,
    SuitedCards, Switch, for_each_play,
};
use proptest::prelude::*;
use serde::{Serialize, de::DeserializeOwned};
use serde_json::{from_value, json};

use crate::{PRESETS, any_hand, any_rules, common::seeded};

fn round_trip<T>(value: T)
where
    T: FromStr<Err: Debug> + Display + Serialize + DeserializeOwned + PartialEq + Debug,
{
    assert_eq!(value.to_string().parse::<T>().unwrap(), value);
    assert_eq!(from_value::<T>(json!(value)).unwrap(), value);
}

fn is_refused<T: FromStr + DeserializeOwned>(text: &str) -> bool {
    text.parse::<T>().is_err() && from_value::<T>(json!(text)).is_err()
}

#[test]
fn small_values_round_trip() {
    Rank::all().for_each(round_trip);
    Kind::ALL.into_iter().for_each(round_trip);
    Rule::all().for_each(round_trip);
    Preset::ALL.into_iter().for_each(round_trip);
    [Seat::FIRST, Seat::SECOND, Seat::THIRD]
        .into_iter()
        .for_each(round_trip);
    let cards = Rank::all().flat_map(|rank| Suit::ALL.map(|suit| SuitedCard::new(rank, suit)));
    assert_eq!(
        cards.flatten().inspect(|&card| round_trip(card)).count(),
        52
    );
    round_trip("3 ♠4 ♥4 B".parse::<SuitedCards>().unwrap());
    round_trip(Switch::JokerPair);
    round_trip(Move::Pass);
    round_trip(Claim::from(Move::Pass));
    assert_eq!(json!([Move::Pass]), json!(["pass"]));
    assert_eq!(json!(Seat::SECOND), json!(2));
}

#[test]
fn every_play_round_trips() {
    for rules in [PRESETS[2], crate::joker_pair()] {
        for_each_play(Cards::DECK, None, rules, |play| {
            let exact = format!("{play:#}");
            assert_eq!(from_value::<Play>(json!(exact)).unwrap(), play);
            assert_eq!(format!("{:#}", Move::Play(play)), exact);
            round_trip(Move::Play(play));
            round_trip(Claim::from(play));
        });
    }
}

#[test]
fn bad_values_are_refused() {
    assert!(is_refused::<Rank>("33") && is_refused::<Rank>(""));
    assert!(is_refused::<Cards>("33333") && is_refused::<SuitedCards>("♠3♠3"));
    assert!(is_refused::<SuitedCard>("3") && is_refused::<Kind>("pairs"));
    assert!(is_refused::<Play>("34") && is_refused::<Play>("pass") && is_refused::<Move>("pair:3"));
    assert!(is_refused::<Rules>("standard -single") && is_refused::<Rules>("standard pair"));
    assert!(is_refused::<Switch>("pair"));
    assert!(is_refused::<Seat>("0") && from_value::<Seat>(json!(4)).is_err());
}

#[test]
fn rlcard_is_the_standard_preset() {
    assert_eq!("rlcard".parse(), Ok(Rules::STANDARD));
    assert_eq!(
        from_value::<Preset>(json!("RLCard")).unwrap(),
        Preset::Standard
    );
}

#[test]
fn rules_are_amended_by_lists() {
    let (allow, forbid) = (
        [Switch::JokerPair.into()],
        Rule::parse_list("pair, bomb,").unwrap(),
    );
    let rules = Rules::CONTEST.amend(&allow, &forbid).unwrap();
    assert_eq!(rules.to_string(), "contest +joker-pair -pair -bomb");
    assert_eq!(rules.amend(&forbid, &allow), Ok(Rules::CONTEST));
    assert_eq!(
        rules.amend(&allow, &allow),
        Err(RulesError::Contradiction { rule: allow[0] })
    );
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn hands_and_rules_round_trip(hand in any_hand(54), rules in any_rules()) {
        round_trip(hand);
        round_trip(rules);
    }
}

#[test]
fn values_keep_to_a_width_and_debug_as_their_text() {
    let (rank, rule, seat) = (Rank::TEN, Rule::from(Kind::Bomb), Seat::SECOND);
    assert_eq!(
        format!("{rank:>2}|{rule:>5}|{seat:>2}|{:>2}", Suit::Hearts),
        " T| bomb| 2| ♥"
    );
    assert_eq!(
        format!("{rank:?} {:?} {:?}", Cards::JOKERS, Rules::CONTEST),
        "Rank(T) Cards(BR) Rules(contest)"
    );
}
