//! Reading and writing tiles.

use paixing::{
    Explain, Lang,
    mahjong::{Meld, Players, Tile, Tiles},
};
use proptest::{array::uniform, prelude::*};

use crate::{common, tiles};

#[test]
fn every_notation_reads_as_mpsz_does() {
    for (text, mpsz) in [
        ("", ""),
        (" 3m,1m\t2m、 7z ", "123m7z"),
        ("123M456P789S", "123m456p789s"),
        ("１２３ｍ，４５６Ｐ\u{3000}Ｅ", "123m456p1z"),
        ("406m0p0s", "456m5p5s"),
        ("5mr5pR 345sr", "5m5p345s"),
        ("🀇🀏🀙🀡🀐🀘🀀🀁🀂🀃🀆🀅🀄\u{FE0F}", "19m19p19s1234567z"),
        ("一万二萬三筒四饼五餅六条七條八索", "12m345p678s"),
        ("123万 七八九条 伍萬", "1235m789s"),
        ("东南西北白发中東發", "112345667z"),
        ("东风 北風 白板 发财 红中", "14567z"),
        ("ESWNBFZ", "1234567z"),
        ("eswnpfc", "1234567z"),
        ("5Z", "5z"),
        ("Z", "7z"),
        ("1sS 1pP 1zZ", "1p1s1257z"),
        ("\u{FEFF}1\u{200B}m", "1m"),
    ] {
        assert_eq!(tiles(text).to_string(), mpsz, "{text}");
    }
}

#[test]
fn a_refusal_names_the_text_and_the_cause() {
    let many = "1".repeat(256) + "m";
    for (text, words) in [
        ("123", r#""123" in "123" has no suit"#),
        ("1m23 p", r#""23" in "1m23 p" has no suit"#),
        ("1,2,3m", r#""1" in "1,2,3m" has no suit"#),
        ("3E", "has no suit"),
        ("一二三", "has no suit"),
        ("8z", "the honours are 1z to 7z"),
        ("19z", r#""9z" in "19z""#),
        ("0z", r#""0z" in"#),
        ("m", r#""m" in "m" is not a tile"#),
        ("1mm", r#""m" in "1mm" is not a tile"#),
        ("4mr", r#""r" in"#),
        ("5zr", r#""r" in"#),
        ("红", "is not a tile"),
        ("🀢", "is not a tile"),
        ("55505m", r#"5 copies of 5m in "55505m""#),
        (&many, "256 copies of 1m"),
    ] {
        let error = text.parse::<Tiles>().unwrap_err();
        assert!(error.to_string().contains(words), "{error}");
        assert_ne!(error.explain(Lang::Zh), error.to_string());
    }
}

#[test]
fn melds_are_read_however_they_are_spaced() {
    let read = |text| {
        Meld::parse_list(text).map(|melds| {
            melds
                .iter()
                .map(Meld::to_string)
                .collect::<Vec<_>>()
                .join(" ")
        })
    };
    for text in [
        "123m 555z 1111p",
        "312m555z1111p",
        " 1m2m3m，白白白, 1111筒",
        "1m 2m 3m B B B 1p 1p 1p 1p",
    ] {
        assert_eq!(read(text).unwrap(), "123m 555z 1111p");
    }
    assert_eq!(read("111123m").unwrap(), "111m 123m");
    for text in [
        "12m",
        "124m",
        "123z",
        "89m1p",
        "1234m",
        "12m 3m456p",
        "11z 11z",
        "1111m 123m",
    ] {
        assert!(read(text).is_err(), "{text}");
    }
}

#[test]
fn counts_over_four_are_refused_in_any_place() {
    for (tile, count) in Tile::ALL
        .into_iter()
        .flat_map(|tile| (0..=255).map(move |count| (tile, count)))
    {
        let mut counts = [4; 34];
        counts[tile.index()] = count;
        match Tiles::from_counts(counts) {
            Ok(all) => assert!(count <= 4 && all.kinds().count() == 33 + usize::from(count > 0)),
            Err(error) => assert!(
                count > 4
                    && error
                        .to_string()
                        .starts_with(&format!("{count} copies of {tile}"))
            ),
        }
    }
}

#[test]
fn ids_run_four_to_a_kind() {
    let name = |id| Tile::from_id(id).ok().map(Tile::name);
    assert_eq!(
        [-1, 0, 3, 4, 52, 135, 136].map(name),
        [
            None,
            Some("1m"),
            Some("1m"),
            Some("2m"),
            Some("5p"),
            Some("7z"),
            None
        ]
    );
}

#[test]
fn an_indicator_names_the_next_tile() {
    for (indicator, players, dora) in [
        ("1m", Players::Four, "2m"),
        ("1m", Players::Three, "9m"),
        ("9m", Players::Three, "1m"),
        ("1p", Players::Three, "2p"),
        ("9s", Players::Four, "1s"),
        ("4z", Players::Four, "1z"),
        ("5z", Players::Four, "6z"),
        ("7z", Players::Four, "5z"),
    ] {
        assert_eq!(players.dora_after(indicator.parse().unwrap()).name(), dora);
    }
}

proptest! {
    #![proptest_config(common::seeded(5000))]

    #[test]
    fn printing_and_parsing_round_trip(counts in uniform(0..=4u8)) {
        let all = Tiles::from_counts(counts).unwrap();
        prop_assert_eq!(tiles(&all.to_string()), all);
        prop_assert_eq!(tiles(&all.iter().map(Tile::name).collect::<Vec<_>>().join(", ")), all);
    }

    /// A comma at the end changes nothing, but takes the text off the fast path.
    #[test]
    fn plain_text_reads_the_same_by_both_paths(text in "([0-9]{0,3}[mpsz]{0,2} ?){0,4}") {
        prop_assert_eq!(text.parse::<Tiles>().ok(), format!("{text},").parse().ok());
    }

    #[test]
    fn whatever_reads_as_melds_reads_as_the_same_tiles(text in "(\\PC|[1-5]{1,4}[mz万]|[E 中红,r]){0,6}") {
        if let Ok(melds) = Meld::parse_list(&text) {
            let all = Tiles::from_tiles(melds.iter().flat_map(|meld| meld.tiles().iter()));
            prop_assert_eq!(all, text.parse());
        }
    }
}
