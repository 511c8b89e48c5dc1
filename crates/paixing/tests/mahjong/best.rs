//! The best score and the best hands, against the vectors and the reference.

use std::collections::HashSet;

use paixing::mahjong::{
    Case, Dora, Form, Meld, MeldKind, Players, Position, Tile, Tiles, best_hand, best_hands,
    best_score, best_scores, count_winning_hands, score,
};
use proptest::{array::uniform, collection::vec, prelude::*};

use crate::{common, reference, tiles};

/// Counts that are 0 for a share of the kinds that varies from case to case.
fn counts(share: std::ops::Range<f64>, most: u8) -> impl Strategy<Value = [u8; 34]> {
    (share, uniform((0.0..1.0, 1..=most)))
        .prop_map(|(share, kinds)| kinds.map(|(dice, count)| if dice < share { count } else { 0 }))
}

pub fn dora() -> impl Strategy<Value = Dora> {
    prop_oneof![counts(0.0..0.6, 1), counts(0.0..1.0, 4)]
        .prop_map(|counts| Dora::from_counts(counts).unwrap())
}

/// Any position with few enough tiles left to list every hand.
pub fn position() -> impl Strategy<Value = Position> {
    // One crowded suit makes hands that split in several ways.
    let one_suit = (0..3usize, uniform::<_, 9>(1..=4u8), counts(0.0..0.2, 4)).prop_map(
        |(suit, crowded, mut left)| {
            left[9 * suit..][..9].copy_from_slice(&crowded);
            left
        },
    );
    let orphans = counts(0.0..0.5, 4)
        .prop_map(|left| Tile::ALL.map(|tile| left[tile.index()].max(tile.is_orphan().into())));
    let left = prop_oneof![counts(0.1..0.7, 4), counts(0.5..1.0, 2), one_suit, orphans];
    let melds = prop_oneof![Just(vec![]), vec((0..3usize, 0..34usize), 0..8)];
    let held = prop_oneof![Just(vec![]), vec(0..34usize, 0..60)];
    let players = prop_oneof![4 => Just(Players::Four), 1 => Just(Players::Three)];
    (left, melds, held, players).prop_map(|(left, wanted, held, players)| {
        let mut melds = Vec::new();
        for (kind, first) in wanted {
            let kind = [MeldKind::Chi, MeldKind::Pon, MeldKind::OpenKan][kind];
            melds.extend(Meld::new(kind, Tile::ALL[first]));
            if Position::new(Tiles::EMPTY, &melds, Tiles::EMPTY, players).is_err() {
                melds.pop();
            }
        }
        let start = Position::new(Tiles::EMPTY, &melds, Tiles::EMPTY, players).unwrap();
        let seen = start.unseen().less(&Tiles::from_counts(left).unwrap());
        held.into_iter()
            .fold(start.seeing(&seen).unwrap(), |position, kind| {
                let tile = Tiles::from_tiles([Tile::ALL[kind]]).unwrap();
                position.holding(&tile).unwrap_or(position)
            })
    })
}

fn cases() -> impl Strategy<Value = Vec<Case>> {
    let case = (counts(0.0..1.3, 4), dora()).prop_map(|(seen, dora)| Case {
        seen: Tiles::from_counts(seen).unwrap(),
        dora,
    });
    vec(case, 0..50)
}

#[test]
fn the_vectors_match() {
    let (mut cases, mut expected) = (Vec::new(), Vec::new());
    for row in common::rows("mahjong-best.tsv") {
        let (held, seen, dora) = (tiles(&row[0]), tiles(&row[1]), row[2].parse().unwrap());
        let position = Position::new(held, &[], seen, Players::Four).unwrap();
        let scores: Vec<u128> = row[4]
            .split_whitespace()
            .map(|score| score.parse().unwrap())
            .collect();
        let hands = best_hands(&position, &dora, 10);
        assert_eq!(
            hands.iter().map(|hand| hand.score).collect::<Vec<_>>(),
            scores,
            "{row:?}"
        );
        for hand in &hands {
            assert_eq!(
                reference::rate(hand.tiles.counts(), &position, &dora),
                (row[3].parse().unwrap(), hand.score)
            );
            assert_eq!(
                score(&hand.tiles, &position, &dora).unwrap().score,
                hand.score
            );
        }
        let best = scores.first().copied().unwrap_or(0);
        assert_eq!(best_score(&position, &dora), best, "{row:?}");
        if held.is_empty() {
            cases.push(Case { seen, dora });
            expected.push(best);
        }
    }
    let mut scores = vec![0; cases.len()];
    best_scores(&cases, &mut scores);
    assert!(!cases.is_empty());
    assert_eq!(scores, expected);
}

#[test]
fn the_forms_give_the_known_counts_of_winning_hands() {
    let count = |forms: &[Form]| count_winning_hands(&Players::Four.tiles(), forms);
    assert_eq!(count(&[Form::Regular]), 11_498_658);
    assert_eq!(count(&[Form::SevenPairs]), 5_379_616, "C(34, 7)");
    assert_eq!(count(&[Form::ThirteenOrphans]), 13);
    assert_eq!(count(&Form::ALL), 16_873_619);
}

#[test]
fn the_top_ten_thousand_of_a_whole_box_are_in_order_though_nearly_all_tie() {
    let position = Position::default();
    assert!(
        best_hands(&position, &Dora::NONE, 10_000)
            == reference::best_hands(&position, &Dora::NONE, 10_000)
    );
}

#[test]
fn the_greatest_score_needs_87_bits() {
    let dora = Dora::from_counts([4; 34]).unwrap();
    let greatest = (13 * 6) << (2 * 12 + 4 * 14);
    let mut scores = [0];
    best_scores(
        &[Case {
            seen: Tiles::EMPTY,
            dora,
        }],
        &mut scores,
    );
    assert_eq!(
        [scores[0], best_score(&Position::default(), &dora)],
        [greatest; 2]
    );
    assert_eq!(greatest.ilog2() + 1, 87);
}

#[test]
fn a_won_hand_full_of_dora_is_its_own_only_target() {
    let position = Position::default()
        .holding(&tiles("11223344556677m"))
        .unwrap();
    let hands = best_hands(&position, &Dora::from_counts([4; 34]).unwrap(), 10);
    assert_eq!(hands.len(), 1);
    assert_eq!((hands[0].score, hands[0].form), (7 << 56, Form::SevenPairs));
}

proptest! {
    #![proptest_config(common::seeded(1000))]

    #[test]
    fn the_best_hands_are_those_of_the_reference(
        position in position(),
        dora in dora(),
        top in prop_oneof![0..12usize, 12..400usize],
    ) {
        let expected = reference::best_hands(&position, &dora, top.max(1));
        prop_assert_eq!(&best_hands(&position, &dora, top)[..], &expected[..top.min(expected.len())]);
        prop_assert_eq!(best_hand(&position, &dora), expected.first().copied());
        prop_assert_eq!(best_score(&position, &dora), expected.first().map_or(0, |hand| hand.score));
    }
}

proptest! {
    #![proptest_config(common::seeded(200))]

    #[test]
    fn a_batch_agrees_with_single_cases(cases in cases()) {
        let mut scores = vec![1; cases.len()];
        best_scores(&cases, &mut scores);
        for (case, best) in cases.iter().zip(scores) {
            let position = Position::default().seeing(&case.seen).unwrap();
            prop_assert_eq!(best_score(&position, &case.dora), best);
            let hand = best_hand(&position, &case.dora);
            let rescored = hand.map(|hand| score(&hand.tiles, &position, &case.dora).unwrap().score);
            prop_assert_eq!(rescored, Some(best).filter(|&best| best > 0));
        }
    }

    #[test]
    fn counting_agrees_with_listing(limit in counts(0.1..0.6, 4)) {
        let mut hands = HashSet::new();
        reference::each_hand(&limit, 0, false, &mut |hand| {
            hands.insert(*hand);
        });
        prop_assert_eq!(count_winning_hands(&Tiles::from_counts(limit).unwrap(), &Form::ALL), hands.len() as u64);
    }
}
