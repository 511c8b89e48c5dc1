//! Shanten, acceptance and widening.

use paixing::mahjong::{
    Players, Tile, Tiles,
    analysis::{Forms, Holding, Turn},
};
use proptest::prelude::*;
use xiangting::{PlayerCount, calculate_necessary_tiles};

use crate::{
    common::{rows, seeded},
    deals::{analysis, discards, position, positions},
    reference::regular_shanten,
};

fn hand(tiles: &str, melds: &str) -> Holding {
    Holding::of(&position(tiles, melds, "")).unwrap()
}

fn agrees_with_xiangting(held: &Tiles, players: Players) {
    let theirs = |held: &Tiles| {
        let count = if players == Players::Three {
            PlayerCount::Three
        } else {
            PlayerCount::Four
        };
        let (missing, kinds) = calculate_necessary_tiles(held.counts(), count).unwrap();
        (missing as i8 - 1, kinds)
    };
    let hand = Holding::new(held, players).unwrap();
    let ours = hand.acceptance();
    assert_eq!((ours.shanten, ours.kinds.bits()), theirs(held), "{held}");
    assert_eq!(hand.shanten(), ours.shanten, "{held}");
    let discards = hand.discards();
    assert_eq!(
        discards.len(),
        if held.len() % 3 == 2 {
            held.kinds().count()
        } else {
            0
        }
    );
    for (tile, ours) in discards {
        let left = held.without(tile).unwrap();
        assert_eq!((ours.shanten, ours.kinds.bits()), theirs(&left), "{left}");
    }
}

#[test]
fn discards_match_the_vectors() {
    for row in rows("mahjong-discards.tsv") {
        let position = position(&row[0], "", &row[1]);
        assert_eq!(
            analysis(&position, None).shanten.to_string(),
            row[2],
            "{row:?}"
        );
        let discards = discards(&position, None);
        assert!(discards.is_sorted_by_key(|d| (d.shanten, u8::MAX - d.outlook.accepted)));
        let ours = discards
            .iter()
            .map(|d| format!("{}:{}:{}", d.tile, d.shanten, d.outlook.accepted));
        let theirs = row[4]
            .split(' ')
            .map(|cell| cell.split(':').take(3).collect::<Vec<_>>().join(":"));
        let [mut ours, mut theirs] = [Vec::from_iter(ours), Vec::from_iter(theirs)];
        ours.sort();
        theirs.sort();
        assert_eq!(ours, theirs, "{row:?}");
    }
}

#[test]
fn hands_that_other_tools_get_wrong() {
    for (tiles, melds, shanten) in [
        ("123456789m1111p", "", 1),
        ("1112223334444z", "", 1),
        ("5566m233799p4444z", "", 1),
        ("245568m245568p77s", "", 2),
        ("11223m55p1z", "", 0),
        ("19m19p19s12345z", "234m", 6),
        ("45z", "444z 111z 555z 777z", 1),
        ("1111m111122233z", "", 1),
        // The only tile that would finish the run is in the kong.
        ("12m11z", "3333m", 1),
        ("12m11z", "333m", 0),
    ] {
        assert_eq!(hand(tiles, melds).shanten(), shanten, "{tiles} {melds}");
    }
    let three = Holding::new(&"1111m111122233z".parse().unwrap(), Players::Three);
    assert_eq!(three.unwrap().shanten(), 2);
}

#[test]
fn the_special_forms_need_a_whole_hand() {
    let forms = |regular, seven_pairs, thirteen_orphans| Forms {
        regular,
        seven_pairs,
        thirteen_orphans,
    };
    assert_eq!(
        hand("19m19p19s1234567z", "").forms(),
        forms(8, Some(6), Some(0))
    );
    assert_eq!(
        hand("1111m22p33s445566z", "").forms(),
        forms(2, Some(1), Some(8))
    );
    assert_eq!(hand("11m22p33s4455z", "").forms(), forms(2, None, None));
}

#[test]
fn own_tiles_and_red_fives_are_not_unseen() {
    let Turn::Draw(outlook) = analysis(&position("34m406p11z", "456m", "0m2222m"), None).turn
    else {
        panic!("seven tiles draw next");
    };
    let accepts: Vec<_> = outlook
        .accepts
        .iter()
        .map(|(tile, copies)| (tile.name(), copies))
        .collect();
    assert_eq!((accepts, outlook.accepted), (vec![("2m", 0), ("5m", 2)], 2));
}

proptest! {
    #![proptest_config(seeded(20_000))]

    #[test]
    fn hands_agree_with_xiangting(position in positions(false)) {
        agrees_with_xiangting(position.held(), position.players());
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn no_target_uses_a_melded_tile(position in positions(true)) {
        prop_assume!(position.meld_count() > 0);
        let (held, hand) = (position.held(), Holding::of(&position).unwrap());
        let most = position.players().tiles().less(position.melded());
        let shanten = |tiles: &Tiles| regular_shanten(tiles, held.len() / 3, &most);
        let now = shanten(held);
        let lowers = |&tile: &Tile| held.with(tile).is_ok_and(|drawn| shanten(&drawn) < now);
        prop_assert_eq!((hand.shanten(), hand.acceptance().shanten), (now, now));
        prop_assert!(hand.acceptance().kinds.iter().eq(Tile::ALL.into_iter().filter(lowers)));
        for (tile, after) in hand.discards() {
            prop_assert_eq!(after, Holding::of(&position.discarding(tile).unwrap()).unwrap().acceptance());
        }
    }

    #[test]
    fn widening_lists_the_exchanges_that_accept_more(position in prop_oneof![positions(false), positions(true)]) {
        let Turn::Draw(now) = analysis(&position, None).with_widening().turn else { return Ok(()) };
        let shanten = analysis(&position, None).shanten;
        for (tile, copies) in position.unseen().kinds() {
            let drawn = position.holding(&Tiles::from_tiles([tile]).unwrap()).unwrap();
            let best = &discards(&drawn, None)[0];
            let widens = !now.accepts.kinds().contains(tile) && best.shanten == shanten && best.outlook.accepted > now.accepted;
            let listed = now.widening.iter().flatten().find(|widening| widening.draw == tile);
            prop_assert_eq!(
                listed.map(|widening| (widening.copies, widening.discard, widening.accepted)),
                widens.then_some((copies, best.tile, best.outlook.accepted))
            );
        }
    }
}

#[test]
#[ignore = "a sweep"]
fn every_one_suit_hand_agrees_with_xiangting() {
    let mut hands = 0;
    for (first, kinds) in [(0, 9), (9, 9), (18, 9), (27, 7)] {
        for number in 0..5u32.pow(kinds) {
            let mut counts = [0; 34];
            for rank in 0..kinds {
                counts[first + rank as usize] = (number / 5u32.pow(rank) % 5) as u8;
            }
            let held = Tiles::from_counts(counts).unwrap();
            if held.len() <= 14 && !held.len().is_multiple_of(3) {
                agrees_with_xiangting(&held, Players::Four);
                hands += usize::from(first == 0 && held.len() == 14);
            }
        }
    }
    assert_eq!(hands, 118_800);
}

#[cfg(feature = "public-data")]
#[test]
#[ignore = "reads PAIXING_SHARED"]
fn the_public_sets_match() {
    use std::{env, fs, path::PathBuf};

    let public =
        PathBuf::from(env::var_os("PAIXING_SHARED").expect("set PAIXING_SHARED")).join("public");
    for name in ["p_hon_10000.txt", "p_koku_10000.txt", "p_normal_10000.txt"] {
        let text = fs::read_to_string(public.join("ara").join(name)).unwrap();
        assert_eq!(text.lines().count(), 10_000);
        for line in text.lines() {
            let numbers: Vec<i8> = line
                .split_whitespace()
                .map(|n| n.parse().unwrap())
                .collect();
            let held = Tiles::from_tiles(numbers[..14].iter().map(|&n| Tile::ALL[n as usize]));
            let forms = Holding::new(&held.unwrap(), Players::Four).unwrap().forms();
            let ours = [
                Some(forms.regular),
                forms.thirteen_orphans,
                forms.seven_pairs,
            ];
            assert_eq!(ours.map(Option::unwrap), numbers[14..], "{line}");
        }
    }
    let text = fs::read_to_string(public.join("regular-form-edge-cases.tsv")).unwrap();
    assert!(text.lines().count() > 1);
    for (tiles, shanten) in text.lines().map(|line| line.split_once('\t').unwrap()) {
        let held: Tiles = tiles.parse().unwrap();
        let ours = Holding::new(&held, Players::Four).map(|hand| hand.forms().regular.to_string());
        // One of these hands has six tiles, which no player holds.
        assert_eq!(
            ours.ok().as_deref(),
            (!held.len().is_multiple_of(3)).then_some(shanten),
            "{tiles}"
        );
    }
}
