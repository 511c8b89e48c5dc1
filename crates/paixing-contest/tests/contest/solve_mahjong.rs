//! Reading Mahjong contest files.

use std::fs;

use paixing::{
    mahjong::{Dora, KINDS, Position, Tile, Tiles, best_score},
    text::is_invisible,
};
use paixing_contest::Problem;
use proptest::{collection::vec, prelude::*, sample::select};

use crate::{common, outcome};

fn answers(file: impl AsRef<[u8]>) -> (String, Option<String>) {
    outcome(Problem::Mahjong, file)
}

/// Up to four of each kind, from hardly any tiles to nearly all.
fn any_tiles() -> impl Strategy<Value = Tiles> {
    let tiles = |(share, draws): (f64, Vec<f64>)| {
        let count = |kind: usize| {
            draws[4 * kind..][..4]
                .iter()
                .filter(|&&draw| draw < share)
                .count()
        };
        Tiles::from_counts(std::array::from_fn(|kind| count(kind) as u8)).unwrap()
    };
    (0.0..1.0, vec(0.0..1.0, 4 * KINDS)).prop_map(tiles)
}

fn check_sample(stem: &str) {
    let [input, output] =
        ["in", "out"].map(|ending| fs::read_to_string(format!("{stem}.{ending}")).unwrap());
    let (answers, fault) = answers(input);
    assert_eq!((answers.trim_end(), fault), (output.trim_end(), None));
}

#[test]
fn the_sample_matches() {
    check_sample(concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/../../samples/mahjong"
    ));
}

#[cfg(feature = "public-data")]
#[test]
#[ignore = "reads PAIXING_SHARED"]
fn the_public_sample_of_the_statement_matches() {
    let folder = std::env::var("PAIXING_SHARED").expect("set PAIXING_SHARED");
    check_sample(&(folder + "/public/mahjong-sample"));
}

#[test]
fn a_dora_counts_once_however_often_it_is_given() {
    for times in [1, 2, 5, 255, 256, 257, 512] {
        let file = format!("2\n0\n0\n0\n{}0\n", "Z ".repeat(times));
        assert_eq!(
            answers(file),
            ("1308622848\n5234491392\n".into(), None),
            "{times}"
        );
    }
}

#[test]
fn a_fifth_copy_is_refused_and_earlier_answers_are_kept() {
    for copies in [5, 256, 260] {
        let (answers, fault) = answers(format!("2\n0\n0\n{}0\n0\n", "B ".repeat(copies)));
        assert_eq!(answers, "1308622848\n");
        assert!(fault.unwrap().starts_with("line 4: a fifth B "));
    }
}

#[test]
fn only_the_tokens_of_the_format_are_read() {
    let known = |token: &[u8]| {
        matches!(
            token,
            [b'1'..=b'9', b'm' | b'p' | b's'] | [b'E' | b'S' | b'W' | b'N' | b'Z' | b'B' | b'F']
        )
    };
    let bytes = || (0..=255u8).filter(|byte| !matches!(byte, b' ' | b'\t'..=b'\r'));
    let pairs = bytes().flat_map(|first| bytes().map(move |second| vec![first, second]));
    let longer = ["11m", "E1m", "1m2m", "1m,", "100", "东"].map(Vec::from);
    for token in bytes().map(|byte| vec![byte]).chain(pairs).chain(longer) {
        // Unicode's two-byte spaces are white space, and its invisible marks are dropped.
        let is_blank = |text: &str| text.chars().all(|c| c.is_whitespace() || is_invisible(c));
        if token != b"0" && !str::from_utf8(&token).is_ok_and(is_blank) {
            let (_, fault) = answers([b"1\n0\n", &token[..], b" 0\n"].concat());
            assert_eq!(fault.is_none(), known(&token), "{token:?}");
        }
    }
}

#[test]
fn the_shortest_cases_fill_every_batch() {
    let file = format!("1000 {}", "0 0 ".repeat(1000));
    assert_eq!(
        answers(file.trim_end()),
        ("1308622848\n".repeat(1000), None)
    );
}

proptest! {
    #![proptest_config(common::seeded(300))]

    #[test]
    fn any_spacing_gives_the_answers_of_the_library(
        cases in vec((any_tiles(), any_tiles()), 0..50),
        gaps in vec(select(&[" ", " ", "\t", "\r\n", "  \n\n", "\x0B\x0C"][..]), 1..12),
        spoiled in any::<bool>(),
    ) {
        let token = |tile: Tile| tile.index().checked_sub(27).map_or(tile.name(), |honour| &"ESWNBFZ"[honour..=honour]);
        let (mut tokens, mut expected) = (Vec::new(), String::new());
        for (seen, dora) in &cases {
            for line in [seen, dora] {
                tokens.extend(line.iter().map(token).chain(["0"]));
            }
            let dora = Dora::from_counts(dora.counts().map(|times| times.min(1))).unwrap();
            expected += &format!("{}\n", best_score(&Position::default().seeing(seen).unwrap(), &dora));
        }
        // A bad last case takes all the others through the token-by-token reader.
        tokens.extend(["0", "8z", "0"].into_iter().filter(|_| spoiled));
        let body: String = gaps.iter().cycle().zip(tokens).flat_map(|(&gap, token)| [gap, token]).collect();
        let (answers, fault) = answers(format!("{}{body}", cases.len() + usize::from(spoiled)));
        prop_assert_eq!((answers, fault.is_some()), (expected, spoiled));
    }
}
