//! The odds with a given number of detours.

use std::ops::ControlFlow;

use paixing::{
    control::Stopped,
    mahjong::{
        Dora, Position,
        analysis::{Chances, Error, Holding, Odds, Rate, Turn, analyze},
    },
};
use proptest::prelude::*;
use rand::SeedableRng;
use rand_pcg::Pcg64;

use crate::{
    common::{rows, seeded},
    deals::{analysis, discards, late, position, positions, random_hand},
    reference::BestPlay,
};

fn odds(draws: u32, detours: u32) -> Option<Odds> {
    Some(Odds {
        draws,
        detours: Some(detours),
        rate: Rate::All,
    })
}

/// Each hand of 3k+1 tiles that the position is or leaves, in tile order, with its chances.
fn rated(position: &Position, odds: Option<Odds>) -> Vec<(Position, Chances)> {
    match analysis(position, odds).turn {
        Turn::Draw(outlook) => vec![(*position, outlook.chances.unwrap())],
        Turn::Discard { mut discards } => {
            assert!(discards.is_sorted_by_key(|d| -d.outlook.chances.as_ref().unwrap().win));
            discards.sort_by_key(|discard| discard.tile);
            let after = |tile| position.discarding(tile).unwrap();
            discards
                .into_iter()
                .map(|d| (after(d.tile), d.outlook.chances.unwrap()))
                .collect()
        }
    }
}

fn near(most_shanten: i8) -> impl Strategy<Value = Position> {
    prop_oneof![positions(false), positions(true)].prop_filter("too far", move |position| {
        Holding::of(position).unwrap().shanten() <= most_shanten
    })
}

#[test]
fn chances_match_the_vectors() {
    let mut compared = 0;
    for row in rows("mahjong-discards.tsv")
        .iter()
        .filter(|row| !row[3].is_empty())
    {
        let odds = Odds {
            draws: row[3].parse().unwrap(),
            detours: Some(0),
            rate: Rate::Auto,
        };
        let discards = discards(&position(&row[0], "", &row[1]), Some(odds));
        for cell in row[4].split(' ') {
            let discard = discards
                .iter()
                .find(|d| cell.starts_with(d.tile.name()))
                .unwrap();
            let ours = discard.outlook.chances.as_ref().unwrap().win;
            let theirs: f64 = cell.split(':').nth(3).unwrap().parse().unwrap();
            assert!(
                (ours - theirs).abs() <= 1e-8 * theirs,
                "{row:?} {cell}: {ours}"
            );
            compared += 1;
        }
    }
    assert!(compared > 1000);
}

#[test]
fn a_ready_hand_matches_the_closed_form() {
    for (hand, seen, wait) in [
        ("123456789m3477s", "", 8.0),
        ("19m19p19s1234567z", "", 39.0),
        ("1122m3344p5566s7z", "77z", 1.0),
        ("12m11z", "3333m", 0.0),
    ] {
        let position = position(hand, "", seen);
        let unseen = position.unseen().len();
        let (mut all_miss, mut expected) = (1.0, Vec::new());
        for draws in 1..=unseen {
            all_miss *= f64::max(0.0, 1.0 - wait / (unseen + 1 - draws) as f64);
            expected.push(1.0 - all_miss);
            let (_, chances) = rated(&position, odds(draws as u32, 0)).remove(0);
            assert_eq!(
                (chances.ready, chances.win),
                (1.0, chances.win_by_draw[draws - 1])
            );
            for (ours, expected) in chances.win_by_draw.iter().zip(&expected) {
                assert!((ours - expected).abs() < 1e-12, "{hand} in {draws}: {ours}");
            }
        }
    }
}

#[test]
fn a_discard_that_leaves_a_ready_hand_is_ready_with_certainty() {
    for (draws, detours) in [(0, 0), (1, 0), (17, 0), (17, 1), (17, 2)] {
        let odds = Odds {
            draws,
            detours: Some(detours),
            rate: Rate::Keep,
        };
        let best = discards(&position("123456789m34677s", "", ""), Some(odds)).remove(0);
        let chances = best.outlook.chances.unwrap();
        assert_eq!((best.tile.name(), chances.ready), ("6s", 1.0));
        assert_eq!(chances.ready_by_draw, vec![1.0; draws as usize]);
    }
}

#[test]
fn a_hand_one_step_away_gets_ready_with_its_first_accepted_tile() {
    let (_, chances) = rated(&position("123456m2378p55s1z", "", ""), odds(10, 0)).remove(0);
    let all_miss: f64 = (0..10)
        .map(|drawn| 1.0 - 16.0 / f64::from(123 - drawn))
        .product();
    assert!((chances.ready - (1.0 - all_miss)).abs() < 1e-12);
}

/// Every way to win without a detour needs `2p`, of which none is left.
/// The play reaches hands that are each other with two suits swapped, and that share a value.
#[test]
fn a_detour_pays_when_the_suits_are_alike() {
    let position = position("5m5p5s11z", "", "");
    let [plain, detour] = [0, 1].map(|detours| rated(&position, odds(12, detours))[0].1.win);
    assert!(detour > plain + 0.01, "{plain} then {detour}");
}

#[test]
fn a_detour_is_used_as_soon_as_there_is_time_for_it() {
    let position = position("123456m13p79s11z5z", "", "2222p");
    let chances = |draws, detours| rated(&position, odds(draws, detours)).remove(0).1;
    assert_eq!((chances(2, 1).win, chances(3, 0).win), (0.0, 0.0));
    assert!(chances(3, 1).win > 0.0);
    let [plain, detour] = [0, 1].map(|detours| chances(3, detours).ready_by_draw);
    assert!(detour[2] > detour[1] && detour[2] > plain[2], "{detour:?}");
}

#[test]
fn discards_that_lose_a_step_are_rated_as_asked() {
    let unrated = |hand, rate| {
        let discards = discards(
            &position(hand, "", ""),
            Some(Odds {
                draws: 8,
                detours: Some(0),
                rate,
            }),
        );
        assert!(discards.is_sorted_by_key(|d| d.outlook.chances.is_none()));
        let unrated = discards.iter().filter(|d| d.outlook.chances.is_none());
        unrated.map(|discard| discard.shanten).max()
    };
    assert_eq!(unrated("245568m245568p77s", Rate::Auto), None);
    assert_eq!(unrated("245568m245568p77s", Rate::Keep), Some(3));
    assert_eq!(unrated("123m159p79s113567z", Rate::Auto), Some(4));
    assert_eq!(unrated("123m159p79s113567z", Rate::All), None);
}

#[test]
fn the_callback_stops_a_long_search() {
    let mut calls = 0;
    let stopped = analyze(
        &position("245568m245568p77s", "", ""),
        &Dora::NONE,
        odds(17, 1),
        &mut |_| {
            calls += 1;
            if calls < 3 {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            }
        },
    );
    assert_eq!(
        (stopped, calls),
        (Err(Error::Stopped(Stopped::Interrupted)), 3)
    );
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn without_detours_the_chance_is_exact(position in near(3), left in 6..12usize, seed: u64, draws in 1..=6u32) {
        let mut reference = BestPlay::default();
        for (position, chances) in rated(&late(&position, left, seed), odds(draws, 0)) {
            let exact = reference.win(&position, draws, 0);
            prop_assert!((chances.win - exact).abs() < 1e-12, "{position:?}: {} against {exact}", chances.win);
        }
    }

    #[test]
    fn chances_never_fall_with_more_draws_or_detours(position in near(1), left in prop_oneof![8..20usize, 20..100usize], seed: u64, draws in 0..18u32) {
        let draws = draws.min(left as u32 - 1);
        let position = late(&position, left.min(position.unseen().len()), seed);
        let chances = |draws, detours| rated(&position, Some(Odds { draws, detours: Some(detours), rate: Rate::Charge }));
        let [plain, longer, detour, both] = [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(more, detours)| chances(draws + more, detours));
        for (fewer, more) in [(&plain, &longer), (&plain, &detour), (&longer, &both), (&detour, &both)] {
            for ((_, fewer), (_, more)) in fewer.iter().zip(more) {
                prop_assert!(fewer.win <= more.win, "{} then {}", fewer.win, more.win);
            }
        }
        for (_, Chances { win_by_draw, ready_by_draw, .. }) in plain.iter().chain(&both) {
            prop_assert!(win_by_draw.is_sorted() && ready_by_draw.is_sorted());
            for (win, ready) in win_by_draw.iter().zip(ready_by_draw) {
                prop_assert!(0.0 <= *win && *win <= ready + 1e-12 && *ready <= 1.0);
            }
        }
    }
}

/// The seen tiles make the honours unlike each other, and the graph large enough to share nodes.
#[test]
fn far_hands_are_exact_too() {
    for (seed, hand) in [
        (1, "1589m1p19s1234567z"),
        (2, "11m28p558s1123456z"),
        (3, "1358m2p12z"),
        (4, "12m11z [3333m]"),
    ] {
        let position = late(&position(hand, "", ""), 13, seed);
        let mut reference = BestPlay::default();
        for (position, chances) in rated(&position, odds(9, 0)) {
            assert!(
                (chances.win - reference.win(&position, 9, 0)).abs() < 1e-12,
                "{position:?}"
            );
        }
    }
}

#[test]
fn six_shanten_is_answered_for_any_number_of_draws() {
    let answer = analysis(
        &position("289m348p36s123567z", "", ""),
        Some(Odds::within(122)),
    );
    let Turn::Discard { discards } = answer.turn else {
        panic!("fourteen tiles discard next")
    };
    assert_eq!(answer.shanten, 6);
    assert!(discards[0].outlook.chances.as_ref().unwrap().win > 0.99);
}

#[test]
fn what_cannot_fit_is_refused_before_most_of_the_search() {
    for (hand, detours) in [("23578m159p49s1367z", 3), ("3445689m667p189s1z", 9)] {
        let odds = Odds {
            draws: 17,
            detours: Some(detours),
            rate: Rate::Keep,
        };
        let refused = analyze(
            &position(hand, "", ""),
            &Dora::NONE,
            Some(odds),
            &mut |visited| {
                assert!(visited < 100_000, "{hand}");
                ControlFlow::Continue(())
            },
        );
        assert_eq!(
            refused,
            Err(Error::TooLarge {
                detours,
                steps_back: false
            })
        );
    }
}

/// Checks that a second detour is answered for every discard, and never makes one worse.
fn compare_two_detours_with_one(position: &Position) {
    let [one, two] = [1, 2].map(|detours| rated(position, odds(17, detours)));
    let gains = Vec::from_iter(
        one.iter()
            .zip(&two)
            .map(|((_, one), (_, two))| two.win - one.win),
    );
    assert!(
        gains.iter().all(|gain| (-1e-9..0.2).contains(gain)),
        "{gains:?}"
    );
    assert!(gains.iter().any(|&gain| gain > 1e-6), "{gains:?}");
}

#[test]
fn two_detours_are_answered_for_every_discard_at_two_shanten() {
    compare_two_detours_with_one(&position("7m33788p1169s2677z", "", ""));
}

#[test]
#[ignore = "searches for some minutes"]
fn two_detours_are_answered_for_many_hands() {
    let rng = &mut Pcg64::seed_from_u64(21);
    for shanten in (0..=3).cycle().take(40) {
        compare_two_detours_with_one(&random_hand(shanten, 0, rng));
    }
}

/// The reference sees every tile drawn and tries every exchange, so it bounds any real play.
#[test]
fn a_detour_comes_close_to_the_best_play() {
    let mut gaps = Vec::new();
    for (seed, hand) in (0..).zip([
        "1m",
        "13m55p",
        "89m11z",
        "2468m",
        "147m1p",
        "11m57p789s",
        "1357m11z5p",
    ]) {
        let position = late(&position(hand, "", ""), 24, seed);
        let (_, chances) = rated(&position, odds(4, 1)).remove(0);
        gaps.push(BestPlay::default().win(&position, 4, 1) - chances.win);
    }

    assert!(gaps.iter().all(|gap| gap.abs() < 0.001), "{gaps:?}");
}

proptest! {
    #![proptest_config(seeded(20))]

    /// The discards share one search, in which alike hands are merged.
    #[test]
    fn a_discard_has_the_chance_of_the_hand_that_it_leaves(position in near(2), seed: u64, draws in 4..13u32, detours in 0..=1u32) {
        for (left, chances) in rated(&late(&position, 50, seed), odds(draws, detours)) {
            let (_, alone) = rated(&left, odds(draws, detours)).remove(0);
            prop_assert!((chances.win - alone.win).abs() < [1e-12, 1e-4][detours as usize], "{} against {}", chances.win, alone.win);
        }
    }
}
