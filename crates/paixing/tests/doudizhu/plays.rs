//! Generation, classification, the referee and hints.

use std::{
    cmp::Reverse,
    collections::{BTreeSet, HashSet},
};

use paixing::doudizhu::{
    Cards, Claim, Fault, Hint, Kind, Move, Play, Referee, Rule, Rules, Switch, classify,
    fewest_plays, for_each_play, hints, judge, left_after,
};
use proptest::prelude::*;

use crate::{PRESETS, any_hand, any_rules, cards, common::*, play, reference};

fn all_plays(hand: Cards, table: Option<Play>, rules: Rules) -> Vec<Play> {
    let mut plays = Vec::new();
    for_each_play(hand, table, rules, |play| plays.push(play));
    plays
}

fn reading(play: Play) -> reference::Reading {
    (play.kind(), play.body().counts(), play.cards().counts())
}

fn sorted(readings: impl IntoIterator<Item = reference::Reading>) -> Vec<reference::Reading> {
    let mut readings: Vec<_> = readings.into_iter().collect();
    readings.sort();
    readings
}

#[test]
fn the_deck_holds_the_known_plays_and_they_classify_back() {
    for (rules, expected) in PRESETS.into_iter().zip([2825, 27471, 29984, 25661]) {
        let plays = all_plays(Cards::DECK, None, rules);
        assert_eq!(plays.iter().collect::<HashSet<_>>().len(), plays.len());
        let sets: HashSet<_> = plays.iter().map(|play| play.cards()).collect();
        assert_eq!(sets.len(), expected);
        for play in plays {
            assert!(classify(play.cards(), rules).contains(&play));
        }
        for counts in (0..=7).flat_map(|size| reference::parts(Cards::DECK.counts(), size)) {
            let cards = Cards::from_counts(counts).unwrap();
            assert_eq!(!classify(cards, rules).is_empty(), sets.contains(&cards));
        }
    }
}

#[test]
fn vectors() {
    for row in rows("doudizhu-plays.tsv") {
        let table = (!row[1].is_empty()).then(|| play(&row[1], Rules::STANDARD));
        let hints = hints(cards(&row[0]), table, Rules::STANDARD);
        let mut ours: Vec<_> = hints
            .iter()
            .map(|hint| format!("{}:{}", hint.play, hint.left))
            .collect();
        ours.sort();
        assert_eq!(
            ours,
            Vec::from_iter(row[2].split_whitespace().collect::<BTreeSet<_>>())
        );
    }
}

#[test]
fn faults_of_other_engines() {
    for text in ["34445555", "33334444", "99923"] {
        assert_eq!(classify(cards(text), Rules::STANDARD), []);
    }
    assert_eq!(classify(cards("555666777888"), Rules::STANDARD).len(), 1);
    assert_eq!(
        PRESETS.map(|rules| classify(cards("666777BR"), rules).len()),
        [0, 0, 1, 0]
    );
    for rules in [Rules::STANDARD, Rules::DOUZERO] {
        let beats = |ours, theirs| play(ours, rules).beats(play(theirs, rules));
        assert_eq!(play("555666777888", rules).kind(), Kind::Plane);
        assert!(!beats("333444555AAA", "666777888345"));
        assert!(beats("777888999TTTJQKA", "333444555666222B"));
        assert!(!beats("2222", "BR"));
    }
    let four = play("7777BR", Rules::DOUZERO);
    assert_eq!(four.kind(), Kind::FourSingles);
    assert!(!four.beats(play("3", Rules::DOUZERO)));
}

#[test]
fn bare_cards_take_the_reading_that_fits() {
    let rules = Rules::DOUZERO;
    let table = play("333444555789", rules);
    let reply = judge(cards("666777888999").into(), None, Some(table), rules).unwrap();
    assert_eq!(format!("{reply:?}"), "plane-singles:777888999+666");
    assert_eq!(play("飞机带单：666777888999", rules), reply);
    assert_eq!(play("666777888+999", rules).body(), cards("666777888"));
    let wrong_body = "4+333".parse::<Claim>().unwrap().read(rules).unwrap_err();
    assert!(wrong_body.to_string().starts_with("4+333 is not a play"));
    assert_eq!(play("33335555", Rules::CONTEST).body(), cards("5555"));
}

#[test]
fn the_referee_says_why_and_what_would_allow_it() {
    let foul = |text, hand: Option<&str>, table: Option<&str>, rules| {
        let table = table.map(|table| play(table, rules));
        judge(cards(text).into(), hand.map(cards), table, rules).unwrap_err()
    };
    let needs = |text, rules| foul(text, None, None, rules).needs().collect::<Vec<Rule>>();
    assert_eq!(needs("333BR", Rules::STANDARD), [Switch::JokerPair.into()]);
    assert_eq!(
        needs("33344456", Rules::CONTEST),
        [Kind::PlaneSingles.into()]
    );
    assert_eq!(
        needs("3333BR", Rules::OPENSPIEL),
        [Kind::FourSingles.into(), Switch::RocketKickers.into()]
    );
    assert_eq!(needs("3456", Rules::STANDARD), []);
    assert_eq!(
        foul("3334", Some("335"), None, Rules::STANDARD).fault(),
        Fault::NotHeld(cards("34"))
    );
    for (text, table, cause) in [
        ("44", "55", "44 is not higher than 55"),
        ("456789", "34567", "must be 5 cards"),
        ("KK", "3", "a pair cannot follow a single"),
        ("666777888999", "333444555TJQ", "allowing adjacent-wings"),
    ] {
        let message = foul(text, None, Some(table), Rules::STANDARD).to_string();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn only_the_leader_may_not_pass() {
    let (referee, pass) = (Referee::default(), "不要".parse().unwrap());
    assert_eq!(
        referee.judge(pass).unwrap_err().fault(),
        Fault::LeaderPasses
    );
    assert_eq!(
        referee.after("3".parse().unwrap()).unwrap().judge(pass),
        Ok(Move::Pass)
    );
}

#[test]
fn a_ruling_begins_with_the_reading_that_is_played() {
    let referee = Referee::new(Rules::DOUZERO).after("333444555789".parse().unwrap());
    let ruling = referee.unwrap().ruling("666777888999".parse().unwrap());
    assert_eq!(ruling.outcome, Ok(ruling.readings[0].into()));
    assert_eq!(
        format!("{:?}", ruling.readings),
        "[plane-singles:777888999+666, plane:666777888999, plane-singles:666777888+999]"
    );
}

#[test]
fn hints_hold_back_bombs_and_what_would_spoil_them_unless_they_win() {
    let order = |hand, table: &str, rules| {
        let hints = hints(cards(hand), table.parse().ok(), rules);
        Vec::from_iter(hints.iter().map(|hint| hint.play.to_string())).join(" ")
    };
    assert_eq!(order("JBR", "2", Rules::STANDARD), "BR B R");
    assert_eq!(order("BR", "3", Rules::STANDARD), "BR B R");
    assert_eq!(order("45555K", "4", Rules::STANDARD), "K 5555 5");
    assert!(order("455556", "", Rules::STANDARD).starts_with("455556 "));
    assert!(
        !order("888899TTJQQAAR", "", Rules::STANDARD)
            .split(' ')
            .next()
            .unwrap()
            .contains('8')
    );
    let no_bombs = Rules::STANDARD.forbid(Kind::Bomb).unwrap();
    assert!(order("3444456789", "", no_bombs).starts_with("3456789 "));
}

#[test]
fn left_after_takes_passes_and_refuses_fouls() {
    let left = |action| left_after(cards("334567"), cards(action), Rules::STANDARD).ok();
    assert_eq!(
        ["", "3", "33", "34", "8"].map(left),
        [Some(2), Some(1), Some(4), None, None]
    );
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn leads_and_replies_agree_with_the_reference(
        hand in any_hand(26), other in any_hand(20), pick: prop::sample::Index, rules in any_rules(),
    ) {
        let leads = reference::leads(hand.counts(), rules);
        let ours = |table| sorted(all_plays(hand, table, rules).into_iter().map(reading));
        prop_assert_eq!(ours(None), sorted(leads.clone()));
        let table = *pick.get(&all_plays(other, None, rules));
        let replies = leads.into_iter().filter(|&lead| reference::beats(lead, reading(table)));
        prop_assert_eq!(ours(Some(table)), sorted(replies));
    }

    #[test]
    fn hints_come_in_the_stated_order(hand in any_hand(20), rules in any_rules()) {
        let plays = all_plays(hand, None, rules);
        let bombs = Vec::from_iter(plays.iter().filter(|play| play.kind().is_bomb_or_rocket()));
        let left = |play: Play| fewest_plays(hand.checked_sub(play.cards()).unwrap(), rules);
        let mut expected = Vec::from_iter(plays.iter().map(|&play| Hint { play, left: left(play) }));
        expected.sort_by_cached_key(|&Hint { play, left }| {
            let is_in_bomb = |rank| bombs.iter().any(|bomb| bomb.cards().count(rank) > 0);
            let is_held_back = left > 0 && play.cards().iter().any(is_in_bomb);
            let spoils_a_bomb = is_held_back && !play.kind().is_bomb_or_rocket();
            (is_held_back, spoils_a_bomb, left, play.rank(), Reverse(play.body().len()))
        });
        prop_assert_eq!(hints(hand, None, rules), expected);
    }

    #[test]
    fn a_ruling_has_every_reading(hand in any_hand(20), rules in any_rules()) {
        for play in all_plays(hand, None, rules) {
            let ruling = Referee::new(rules).ruling(play.cards().into());
            prop_assert_eq!(ruling.readings, classify(play.cards(), rules));
        }
    }

    #[test]
    fn only_plays_classify(cards in any_hand(20), rules in any_rules()) {
        let whole = reference::leads(cards.counts(), rules).into_iter().filter(|lead| lead.2 == cards.counts());
        prop_assert_eq!(sorted(classify(cards, rules).into_iter().map(reading)), sorted(whole));
    }
}
