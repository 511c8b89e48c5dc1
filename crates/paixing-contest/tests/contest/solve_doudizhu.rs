//! Reading Dou Dizhu contest files.

use paixing::doudizhu::{Cards, Rank, Rules, fewest_plays};
use paixing_contest::Cutter;
use proptest::prelude::*;

use crate::{DOUDIZHU, common::seeded, outcome};

/// The answers and the message of any fault, with the file arriving `step` bytes at a time.
fn outcome_in_steps(file: &[u8], step: usize) -> (String, Option<String>) {
    let (mut cutter, mut text, mut answers) = (Cutter::new(DOUDIZHU), Vec::new(), Vec::new());
    let fault = file.chunks(step).chain([&[][..]]).try_for_each(|chunk| {
        text.extend(chunk);
        while let Some(block) = cutter.cut(&mut text, chunk.is_empty()) {
            let taken: Vec<_> = text.drain(..block.size()).collect();
            block
                .solve(&taken, &mut answers)
                .map_err(|fault| fault.to_string())?;
        }
        Ok(())
    });
    (String::from_utf8(answers).unwrap(), fault.err())
}

/// The answers up to the first fault, and whether there is one.
fn read_plainly(file: &str) -> (String, bool) {
    let mut numbers = file
        .split_whitespace()
        .map(|token| token.parse::<usize>().ok());
    let mut answers = String::new();
    let mut read = || {
        let (cases, size) = (numbers.next()??, numbers.next()??);
        for _ in 0..cases {
            let mut ranks = Vec::new();
            for _ in 0..size {
                let rank = match (numbers.next()??, numbers.next()??) {
                    (0, 1..=2) => 13 + usize::from(ranks.contains(&Rank::SMALL_JOKER)),
                    (value @ 1..=2, 1..=4) => value + 10,
                    (value @ 3..=13, 1..=4) => value - 3,
                    _ => return None,
                };
                ranks.push(Rank::all().nth(rank)?);
            }
            answers += &format!(
                "{}\n",
                fewest_plays(Cards::from_ranks(ranks).ok()?, Rules::CONTEST)
            );
        }
        numbers.next().is_none().then_some(())
    };
    let is_faulty = read().is_none();
    (answers, is_faulty)
}

#[test]
fn faults_name_their_line_and_cause() {
    let long = format!("1 2\n3 1{}", " ".repeat(2 << 20));
    for (file, answers, message) in [
        (&b""[..], "", "line 1: the file ends before its first line"),
        (
            b"\n\n1 55\n",
            "",
            "line 3: the number of cards in a hand is 55",
        ),
        (b"-1 5", "", "line 1: the number of cases is \"-1\""),
        (b"2 1\n3 1\n14 1\n", "1\n", "line 3: the rank is 14"),
        (b"1 1\n3 5\n", "", "line 2: the suit is 5"),
        (b"1 1\n3 1\x021\n", "", "the suit"),
        (b"1 1\n0 3\n", "", "the joker's suit"),
        (b"1 1\n3,1\n", "", "separate values with spaces"),
        (b"1 1\n\xFF 1\n", "", "not UTF-8"),
        (b"1\0 \x001\0", "", "not UTF-8"),
        (
            b"1 5\n7 1\n7 1\n7 1\n7 1\n7 1\n",
            "",
            "line 6: a fifth card of rank 7",
        ),
        (b"1 3\n0 1\n0 1\n0 2\n", "", "line 4: a third joker"),
        (
            b"99999999999999 1\n3 1\n4\n\n",
            "1\n",
            "line 3: the file is cut short: it ends after 1 of",
        ),
        (b"1 1\n3 1\n\n4 1\n", "1\n", "line 4: \"4\" is left over"),
        (long.as_bytes(), "", "line 2"),
    ] {
        let (ours, fault) = outcome(DOUDIZHU, file);
        assert_eq!(ours, answers);
        assert!(
            fault.as_ref().is_some_and(|fault| fault.contains(message)),
            "{fault:?} lacks {message}"
        );
    }
    assert!(
        outcome_in_steps(long.as_bytes(), 1 << 16)
            .1
            .unwrap()
            .contains("longer than 1 MiB")
    );
}

#[test]
fn what_judges_let_pass() {
    for (file, answers) in [
        ("0 5", ""),
        ("3 0", "0\n0\n0\n"),
        ("1 2 0 1 0 1", "1\n"),
        ("1 2\n03 1 3 01", "1\n"),
    ] {
        assert_eq!(outcome(DOUDIZHU, file.as_bytes()), (answers.into(), None));
    }
}

fn any_file() -> impl Strategy<Value = String> {
    let deck: Vec<_> = (0..54)
        .map(|card| ((card / 4 + 1) % 14, card % 4 + 1))
        .collect();
    let gaps = prop::collection::vec(
        prop::sample::select(&[" ", "\n", "\r\n", "\t", "  \n\n", "\u{3000}"][..]),
        1..8,
    );
    // Only a file with a card on each line goes to the vector reader.
    let lines = prop::sample::select(&["\n", "\r\n", " \n"][..]).prop_map(|end| vec![" ", end]);
    let gaps = prop_oneof![gaps, lines];
    (1..=54_usize, 1..30_usize, gaps).prop_flat_map(move |(size, cases, gaps)| {
        prop::collection::vec(
            prop::sample::subsequence(deck.clone(), size).prop_shuffle(),
            cases,
        )
        .prop_map(move |hands| {
            let numbers = [(cases, size)]
                .into_iter()
                .chain(hands.concat())
                .flat_map(<[usize; 2]>::from);
            numbers
                .zip(gaps.iter().cycle())
                .map(|(number, gap)| format!("{number}{gap}"))
                .collect()
        })
    })
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn agrees_with_a_plain_reader_on_sound_and_damaged_files(
        file in any_file(),
        damage in prop::collection::vec((any::<prop::sample::Index>(), "[0-59 \nx]{0,2}"), 0..3),
        step in 1..500_usize,
    ) {
        let mut file = file;
        for (place, text) in damage {
            // The header is spared, so that the number of cases stays small.
            let places: Vec<_> = file.char_indices().skip_while(|place| place.0 < 12).collect();
            if !places.is_empty() {
                let &(at, old) = place.get(&places);
                file.replace_range(at..at + old.len_utf8(), &text);
            }
        }
        let (answers, fault) = outcome(DOUDIZHU, file.as_bytes());
        prop_assert_eq!((answers.clone(), fault.is_some()), read_plainly(&file));
        let in_steps = outcome_in_steps(file.as_bytes(), step);
        prop_assert_eq!((in_steps.0, in_steps.1.is_some()), (answers, fault.is_some()));
    }
}
