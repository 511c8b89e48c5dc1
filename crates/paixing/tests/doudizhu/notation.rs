//! Reading and printing cards.

use paixing::{
    Explain, Lang,
    doudizhu::{Cards, Claim},
};
use proptest::prelude::*;

use crate::{any_hand, cards, common::*};

#[test]
fn reads_what_people_type() {
    for (text, expected) in [
        ("", ""),
        ("r2akqjt3b", "3TJQKA2BR"),
        ("10 10,J、Q", "TTJQ"),
        ("8910JQ", "89TJQ"),
        (" 890JQ, ", "89TJQ"),
        ("3XD", "3BR"),
        ("3 x d", "3BR"),
        ("小王 大王", "BR"),
        ("♠3 ♥️10 A♦ 4♣5♣", "345TA"),
        ("３３　１０，Ｊｑ", "33TJQ"),
        ("J B", "JB"),
        ("3BJ", "3JB"),
        ("30", "3T"),
    ] {
        assert_eq!(cards(text).to_string(), expected, "{text}");
    }
}

#[test]
fn refuses_what_could_be_misread() {
    for (text, cause) in [
        ("77777K", "five 7s in \"77777K\"; the deck has four"),
        ("777777", "six 7s"),
        (&"3".repeat(16), "16 3s"),
        (&"3".repeat(257), "257 3s"),
        ("BX", "two small jokers"),
        ("1 2 3", "lone 1"),
        ("BJ", "joker or two cards"),
        ("3 rj", "joker or two cards"),
        ("3D 4S", "letter as a suit"),
        ("3D 4D", "letter as a suit"),
        ("3h4s", "letter as a suit"),
        ("3,3,20,30", "DouZero"),
        ("3 14", "DouZero"),
        ("9 0 J", "write T or 10"),
        ("3♠♥", "no rank"),
        ("3.34456E+11", "'.'"),
        ("hand", "not a card"),
        ("王", "not a card"),
    ] {
        let error = text.parse::<Cards>().unwrap_err();
        assert!(error.to_string().contains(cause), "{text}: {error}");
        assert!(!error.explain(Lang::Zh).is_ascii());
    }
    assert!(
        "pairs:33"
            .parse::<Claim>()
            .unwrap_err()
            .to_string()
            .contains("unknown kind")
    );
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn printing_and_parsing_round_trip(hand in any_hand(54)) {
        prop_assert_eq!(cards(&hand.to_string()), hand);
        let spaced: Vec<_> = hand.iter().map(|rank| rank.to_string()).collect();
        prop_assert_eq!(cards(&spaced.join(" ")), hand);
    }

    #[test]
    fn counts_are_checked(hand in any_hand(54), rank in 0..15_usize, count: u8) {
        let mut counts = hand.counts();
        counts[rank] = count;
        let fits = count <= Cards::DECK.counts()[rank];
        prop_assert_eq!(Cards::from_counts(counts).ok().map(Cards::counts), fits.then_some(counts));
    }
}
