//! The fewest plays and the split.

use paixing::doudizhu::{Cards, Kind, Rules, fewest_plays, fewest_plays_batch, split};
use proptest::prelude::*;

use crate::{PRESETS, any_hand, any_rules, cards, common::*, joker_pair, reference};

/// Checks that the split is `count` legal plays that make up the hand.
fn check_split(hand: Cards, rules: Rules, count: u8) {
    let plays = split(hand, rules);
    assert_eq!(plays.len(), usize::from(count), "{hand} {rules}: {plays:?}");
    let mut rest = hand;
    for play in plays {
        let reading = (play.kind(), play.body().counts(), play.cards().counts());
        assert!(
            reference::leads(reading.2, rules).contains(&reading),
            "{play:?} under {rules}"
        );
        rest = rest.checked_sub(play.cards()).unwrap();
    }
    assert!(rest.is_empty());
}

#[test]
fn vectors() {
    let rows = rows("doudizhu-fewest.tsv");
    let hands: Vec<_> = rows.iter().map(|row| cards(&row[0])).collect();
    let columns = [
        Rules::CONTEST,
        joker_pair(),
        Rules::STANDARD,
        Rules::DOUZERO,
        Rules::OPENSPIEL,
    ];
    for (column, rules) in columns.into_iter().enumerate() {
        let mut answers = vec![0; hands.len()];
        fewest_plays_batch(&hands, rules, &mut answers);
        for ((row, &hand), answer) in rows.iter().zip(&hands).zip(answers) {
            if let Ok(expected) = row[column + 1].parse::<u8>() {
                assert_eq!(answer, expected, "{hand} under {rules}");
            }
            check_split(hand, rules, answer);
        }
    }
}

#[test]
fn the_empty_hand_and_the_deck() {
    for rules in PRESETS {
        check_split(Cards::EMPTY, rules, 0);
        check_split(Cards::DECK, rules, fewest_plays(Cards::DECK, rules));
    }
    assert_eq!(
        fewest_plays(cards("333388889TJQQQKKAAAA"), Rules::STANDARD),
        3
    );
}

/// Each hand goes wrong if the shortcut, the search or `split` ignores the fact beside it.
#[test]
fn each_guard_is_needed() {
    let guards = "\
3333577                        | contest                | a four needs two kickers alike
333456778888                   | standard               | a chain may use up the only triple
6TTTTJ                         | contest                | just enough kickers are enough
33488889                       | openspiel              | a four may carry nothing
333344                         | contest -four-pairs    | a four may carry singles alone
3333449KK                      | contest -four-pairs    | and then a pair is no kicker of its own
555BR                          | contest +joker-pair    | the jokers may be a pair
44448888                       | contest                | a four may be two pairs
44448888                       | douzero                | and rules that say otherwise have another table
555666KB                       | standard               | a plane may find wings with none to spare
333444799                      | standard               | a plane needs wings alike
344455569                      | contest +plane-pairs   | only one kind of wings may be legal
333444555666                   | standard -plane        | a triple beside a plane is no wings
QQQKKKAAA222                   | standard               | twos are not beside a plane
33445566778899TTJJQQ           | standard               | a play may have 20 cards
33445566778899TTJJQQKK         | standard               | a pair chain may not have more
334556777888999TTTJJJQQKAA22B  | standard               | nor may a plane with pairs
3334445566778899TTJJQQKKAA2B   | standard               | wings take no room in the later plays
333444555566778899TTJJQQKKAA22 | standard               | nor do wings that are pairs
3344556677                     | contest -pair-chain    | a chain may come twice
33344555666                    | contest                | a chain may begin above another's start
77                             | contest -pair          | a pair may be forbidden
777                            | contest -triple        | a triple may be
3666                           | contest -triple-single | a triple with a single may be
33355                          | contest -triple-pair   | a triple with a pair may be
34566678                       | contest -straight      | a straight may be
BR                             | contest -rocket        | the rocket may be
566677                         | contest -pair          | the lowest kicker may not do
33444666                       | contest -triple        | nor may a whole pair";
    for line in guards.lines() {
        let [hand, rules, guard] = Vec::from_iter(line.split('|').map(str::trim))[..] else {
            panic!("{line}");
        };
        let (hand, rules) = (cards(hand), rules.parse().unwrap());
        let count = reference::fewest_plays(hand.counts(), rules);
        assert_eq!(fewest_plays(hand, rules), count, "{guard}");
        check_split(hand, rules, count);
    }
}

#[test]
fn long_planes_cost_less_than_nothing_and_still_take_plays() {
    // No play has more than 20 of these 49 cards.
    let hand = Cards::DECK.checked_sub(cards("2222B")).unwrap();
    check_split(hand, Rules::DOUZERO, 3);
}

#[test]
fn ties_go_as_a_player_would_have_them() {
    for (hand, expected) in [
        ("333BR", "[triple:333, rocket:BR]"),
        ("33334567", "[straight:34567, triple:333]"),
        ("3333444", "[triple:444, bomb:3333]"),
        ("3345678", "[straight:45678, pair:33]"),
        ("3456788", "[straight:34567, pair:88]"),
        ("333555", "[triple:333, triple:555]"),
        (
            "4599KKK2",
            "[triple-single:KKK+4, pair:99, single:5, single:2]",
        ),
        (
            "3557779992",
            "[triple-single:777+3, triple-pair:999+55, single:2]",
        ),
        ("799KKKK", "[four-singles:KKKK+99, single:7]"),
        (
            "33334555666688",
            "[four-singles:3333+45, four-pairs:6666+5588]",
        ),
        ("44KKK2", "[triple-pair:KKK+44, single:2]"),
        (
            "35777888K2",
            "[plane-singles:777888+35, single:K, single:2]",
        ),
    ] {
        assert_eq!(
            format!("{:?}", split(cards(hand), Rules::STANDARD)),
            expected
        );
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn agrees_with_the_reference(hand in any_hand(24), rules in any_rules()) {
        let count = reference::fewest_plays(hand.counts(), rules);
        prop_assert_eq!(fewest_plays(hand, rules), count);
        check_split(hand, rules, count);
    }

    #[test]
    fn keeps_any_bomb_that_costs_nothing(hand in any_hand(20), rules in any_rules()) {
        let plays = split(hand, rules);
        let kept = plays.iter().filter(|play| play.kind().is_bomb_or_rocket());
        let rest = kept.fold(hand, |rest, bomb| rest.checked_sub(bomb.cards()).unwrap());
        for (kind, _, bomb) in reference::leads(rest.counts(), rules) {
            if matches!(kind, Kind::Bomb | Kind::Rocket) {
                let without = rest.checked_sub(Cards::from_counts(bomb).unwrap()).unwrap();
                prop_assert!(fewest_plays(without, rules) >= fewest_plays(rest, rules));
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn agrees_with_the_reference_on_large_hands(hand in any_hand(36), rules in any_rules()) {
        check_split(hand, rules, reference::fewest_plays(hand.counts(), rules));
    }
}
