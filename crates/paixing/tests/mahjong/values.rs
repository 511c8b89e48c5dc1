//! Every value type prints, parses and deserialises, and only through its checks.

use std::{
    fmt::{Debug, Display},
    str::FromStr,
};

use paixing::{
    Explain,
    mahjong::{
        Dora, Error, Face, Form, GroupKind, Hand, Meld, MeldKind, Players, Position, RedFives,
        Suit, TablePart, TableState, Tile, Tiles,
    },
};
use proptest::{collection::vec, prelude::*, sample::select};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::{from_value, json, to_value};

use crate::{common, tiles};

fn round_trip<T>(value: T)
where
    T: FromStr<Err = Error> + Display + Serialize + DeserializeOwned + Debug + PartialEq,
{
    assert_eq!(value.to_string().parse::<T>().unwrap(), value);
    assert_eq!(from_value::<T>(to_value(&value).unwrap()).unwrap(), value);
}

fn faces() -> Vec<Face> {
    let reds = Tile::ALL.into_iter().filter_map(Face::red);
    reds.chain(Tile::ALL.map(Face::from)).collect()
}

/// Every meld, with every number of red fives.
fn melds() -> Vec<Meld> {
    let mut all = Vec::new();
    for (kind, first) in MeldKind::ALL
        .into_iter()
        .flat_map(|kind| Tile::ALL.map(|tile| (kind, tile)))
    {
        let Some(plain) = Meld::new(kind, first) else {
            continue;
        };
        all.push(plain);
        let mut faces = Vec::from_iter(plain.faces());
        for at in 0..faces.len() {
            if let Some(red) = Face::red(faces[at].tile()) {
                faces[at] = red;
                all.push(Meld::from_faces(&faces).unwrap().with_kind(kind).unwrap());
            }
        }
    }
    all
}

#[test]
fn the_small_types_round_trip() {
    Suit::ALL.into_iter().for_each(round_trip);
    Tile::ALL.into_iter().for_each(round_trip);
    Form::ALL.into_iter().for_each(round_trip);
    GroupKind::ALL.into_iter().for_each(round_trip);
    MeldKind::ALL.into_iter().for_each(round_trip);
    [Players::Three, Players::Four]
        .into_iter()
        .for_each(round_trip);
    assert_eq!(
        (faces().len(), melds().len()),
        (37, 21 + 9 + 3 * 34 + 3 * (3 + 4 + 4))
    );
    faces().into_iter().for_each(round_trip);
    melds().into_iter().for_each(round_trip);
}

#[test]
fn no_bad_value_deserialises() {
    fn refuses<T: DeserializeOwned + Debug>(value: serde_json::Value, words: &str) {
        let error = from_value::<T>(value).unwrap_err().to_string();
        assert!(error.contains(words), "{error}");
    }
    refuses::<Suit>(json!("q"), "not one of m, p, s, z");
    refuses::<Tile>(json!("8z"), "1z to 7z");
    refuses::<Face>(json!("00m"), "not a single tile");
    refuses::<RedFives>(json!("5m"), "not one of 0m");
    refuses::<RedFives>(json!("00000m"), "5 copies");
    refuses::<Tiles>(json!("11111m"), "5 copies");
    refuses::<Hand>(json!("11m [111m]"), "5 copies");
    refuses::<Hand>(json!("# 111m 222m 333m 444m 555m"), "5 melds");
    refuses::<Meld>(json!("891m"), "not a run");
    refuses::<Meld>(json!("ankan:111m"), "not followed by such a meld");
    refuses::<MeldKind>(json!("ron"), "not one of chi");
    refuses::<Dora>(json!("11111m"), "dora 5 times");
    refuses::<Players>(json!(5), "3 or 4");
    refuses::<Form>(json!("pairs"), "not one of regular");
}

#[test]
fn a_position_keeps_the_red_fives_held() {
    let hand = "089m147p40567s [406p]".parse().unwrap();
    let position = Position::default().with_hand(&hand).unwrap();
    assert_eq!(position.reds().to_string(), "0m0s");
    assert_eq!(position.melds().next().unwrap().reds().to_string(), "0p");

    let five: Tile = "5s".parse().unwrap();
    let once = position.discarding(five).unwrap();
    let twice = once.discarding(five).unwrap();
    assert_eq!([once, twice].map(|position| position.reds()[five]), [1, 0]);
}

#[test]
fn a_table_blames_the_first_part_that_does_not_fit() {
    let fault = |[melds, seen, dora, indicators, hand]: [&str; 5]| {
        let (melds, dora) = (Meld::parse_list(melds).unwrap(), dora.parse().unwrap());
        let error = TableState::new(
            Players::Three,
            &melds,
            &tiles(seen),
            &dora,
            &tiles(indicators),
        )
        .and_then(|table| table.position(&hand.parse().unwrap()))
        .unwrap_err();
        (error.part, error.code())
    };
    for (parts, part, code) in [
        (
            ["123m", "", "", "", ""],
            TablePart::Melds,
            "not-with-three-players",
        ),
        (
            ["111z", "11z", "", "", ""],
            TablePart::Seen,
            "too-many-copies",
        ),
        (
            ["", "", "2m", "", ""],
            TablePart::Dora,
            "not-with-three-players",
        ),
        (
            ["", "", "9999m", "1m", ""],
            TablePart::Indicators,
            "too-many-dora",
        ),
        (
            ["111z", "", "", "", "[111z]"],
            TablePart::Hand,
            "too-many-copies",
        ),
        (
            ["111z 222z 333z", "", "", "", "# 444z 555z"],
            TablePart::Hand,
            "too-many-melds",
        ),
        (
            ["111z", "", "", "", "123456789p [222z]"],
            TablePart::Hand,
            "too-many-tiles",
        ),
    ] {
        assert_eq!(fault(parts), (part, code), "{parts:?}");
    }
}

proptest! {
    #![proptest_config(common::seeded(1000))]

    #[test]
    fn hands_round_trip(mut faces in vec(select(faces()), 0..15), melds in vec(select(melds()), 0..5)) {
        if let Ok(hand) = Hand::new(&faces, &melds) {
            round_trip(hand);
            round_trip(hand.reds());
            round_trip(*hand.concealed());
            round_trip(Dora::from(*hand.concealed()));
            for &face in &faces {
                prop_assert_eq!(hand.without(face).unwrap().with(face), Ok(hand));
            }
            let mut kept = Vec::from_iter(hand.faces());
            kept.sort();
            faces.sort();
            prop_assert_eq!((kept, Vec::from_iter(hand.melds())), (faces, melds));
        }
    }
}

#[test]
fn values_keep_to_a_width_and_debug_as_their_text() {
    let (tile, face) = (Tile::ALL[4], "0m".parse::<Face>().unwrap());
    let hand: Hand = "05m [555z]".parse().unwrap();
    let (held, reds) = (hand.concealed(), hand.reds());
    let dora = Dora::from(*held);
    assert_eq!(
        format!(
            "{tile:>3}|{face:>3}|{held:>4}|{reds:>3}|{dora:>4}|{:>2}",
            tile.suit()
        ),
        " 5m| 0m| 55m| 0m| 55m| m"
    );
    assert_eq!(
        format!("{tile:?} {face:?} {held:?} {reds:?} {hand:?}"),
        r#"5m 0m "55m" [0m] "05m [555z]""#
    );
}
