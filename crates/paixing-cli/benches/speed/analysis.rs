//! Mahjong's shanten, acceptance and discards beside xiangting, and its odds beside the best figures
//! published for other calculators.

use std::hint::black_box;

use paixing::{
    control::Control,
    mahjong::{
        Dora, KINDS, Players, Position, Tiles,
        analysis::{Acceptance, Holding, Odds, Rate, Turn, analyze},
    },
};
use rand::seq::SliceRandom;
use xiangting::{PlayerCount, calculate_necessary_tiles, calculate_replacement_number};

use crate::harness::{Bench, paixing, row, time_each, time_once};

type Counts = [u8; KINDS];

const HANDS: usize = 100_000;
const PEER: &str = "xiangting";

/// The best public median milliseconds for 17 draws at 1- to 4-shanten, without and with a detour…
const PUBLIC_ODDS: [[f64; 4]; 2] = [[0.023, 0.14, 2.4, 30.0], [2.3, 19.5, 615.0, 9900.0]];
/// …taken on a machine where xiangting's shanten takes this many seconds.
const PUBLIC_YARDSTICK: f64 = 113e-9;

pub fn run(bench: &mut Bench) {
    let yardstick = shanten_and_acceptance(bench, "random", KINDS);
    shanten_and_acceptance(bench, "one-suit", 9);
    whole_analysis(bench);
    command(bench, yardstick);
    odds(bench, yardstick / PUBLIC_YARDSTICK);
    two_detours(bench);
    default_odds(bench);
}

/// Some tiles from the first few kinds.
fn deal(bench: &mut Bench, tiles: usize, kinds: usize) -> Counts {
    let mut wall: Vec<usize> = (0..4 * kinds).collect();
    let (dealt, _) = wall.partial_shuffle(&mut bench.rng, tiles);
    let mut counts = [0; KINDS];
    dealt.iter().for_each(|tile| counts[tile / 4] += 1);
    counts
}

fn deal_many(bench: &mut Bench, tiles: usize, kinds: usize) -> Vec<Counts> {
    (0..HANDS).map(|_| deal(bench, tiles, kinds)).collect()
}

/// Both sides start from bare counts, and check them.
#[inline(always)]
fn holding(counts: &Counts) -> Holding {
    Holding::from_counts(counts, Players::Four).unwrap()
}

fn their_shanten(counts: &Counts) -> i8 {
    calculate_replacement_number(counts, PlayerCount::Four).unwrap() as i8 - 1
}

fn their_acceptance(counts: &Counts) -> (i8, u64) {
    let (missing, kinds) = calculate_necessary_tiles(counts, PlayerCount::Four).unwrap();
    (missing as i8 - 1, kinds)
}

fn their_discards(counts: &Counts) -> impl Iterator<Item = (i8, u64)> {
    (0..KINDS).filter(|&kind| counts[kind] > 0).map(|kind| {
        let mut left = *counts;
        left[kind] -= 1;
        their_acceptance(&left)
    })
}

/// Gives xiangting's seconds for shanten.
fn shanten_and_acceptance(bench: &mut Bench, sort: &str, kinds: usize) -> f64 {
    let (drawing, discarding) = (deal_many(bench, 13, kinds), deal_many(bench, 14, kinds));
    let plain = |acceptance: Acceptance| (acceptance.shanten, acceptance.kinds.bits());
    for (before, after) in drawing.iter().zip(&discarding) {
        assert_eq!(holding(after).shanten(), their_shanten(after));
        assert_eq!(
            plain(holding(before).acceptance()),
            their_acceptance(before)
        );
        let discards = holding(after).discards().into_iter();
        assert!(
            discards
                .map(|(_, left)| plain(left))
                .eq(their_discards(after))
        );
    }
    let versus = |work, ours, theirs, target| {
        row(
            &format!("Mahjong {work}, {sort} hands"),
            ours,
            PEER,
            Some(theirs),
            Some(target),
        );
    };

    let yardstick = time_each(&discarding, their_shanten);
    let ours = time_each(&discarding, |counts| holding(counts).shanten());
    versus("shanten", ours, yardstick, 3.0);

    let ours = time_each(&drawing, |counts| holding(counts).acceptance());
    versus(
        "shanten with acceptance",
        ours,
        time_each(&drawing, their_acceptance),
        4.0,
    );

    let ours = time_each(&discarding, |counts| holding(counts).discards());
    let theirs = time_each(&discarding, |counts| {
        their_discards(counts).map(black_box).count()
    });
    versus("discards with acceptance", ours, theirs, 5.0);
    yardstick
}

fn whole_analysis(bench: &mut Bench) {
    let position = |counts| Position::default().holding(&Tiles::from_counts(counts).unwrap());
    let hands = deal_many(bench, 14, KINDS).into_iter();
    let positions = Vec::from_iter(hands.map(|counts| position(counts).unwrap()));
    let ours = time_each(&positions, |position| {
        analyze(position, &Dora::NONE, None, Control::new()).unwrap()
    });
    row(
        "Mahjong discards in order, with ties broken",
        ours,
        "",
        None,
        None,
    );
}

fn command(bench: &mut Bench, yardstick: f64) {
    let (ours, output) = bench.process(paixing("mahjong analyze 456678m23357p556s"), "");
    assert!(output.contains("1-shanten"));
    let (bare, _) = bench.process(paixing("--version"), "");
    row(
        "`mahjong analyze`, one hand, whole process",
        ours,
        "`paixing --version`",
        Some(bare),
        Some(0.5),
    );

    let hands = deal_many(bench, 14, KINDS);
    let text = |counts: &Counts| format!("{}\n", Tiles::from_counts(*counts).unwrap());
    let input: String = hands.iter().map(text).collect();
    for (flag, before) in [("", ""), (" --json", "{\"shanten\":")] {
        let arguments = format!("mahjong analyze --batch{flag}");
        let (seconds, output) = bench.process(paixing(&format!("{arguments} --threads 1")), &input);
        let shanten = |line: &str| line.strip_prefix(before)?.split(',').next()?.parse().ok();
        assert!(
            output
                .lines()
                .map(shanten)
                .eq(hands.iter().map(|hand| Some(their_shanten(hand))))
        );
        let (work, ours) = (
            format!("`{arguments}`, whole process, a line"),
            seconds / HANDS as f64,
        );
        match flag {
            "" => row(
                &work,
                ours,
                "xiangting, without reading or writing",
                Some(yardstick),
                None,
            ),
            _ => row(&work, ours, "", None, None),
        }
    }
}

/// `scale` is how much slower this machine is than that of the public figures.
fn odds(bench: &mut Bench, scale: f64) {
    // The public figures rate the discards that keep the shanten, and with a detour let the others
    // spend it on the step that they lose.
    for (detours, name, rate) in [
        (0, "no detour", Rate::Keep),
        (1, "one detour", Rate::Charge),
    ] {
        let sizes = [[501, 501, 201, 51], [201, 101, 61, 9]][detours as usize];
        for (shanten, (hands, public)) in
            (1..).zip(sizes.into_iter().zip(PUBLIC_ODDS[detours as usize]))
        {
            let positions: Vec<_> = (0..hands).map(|_| position_at(bench, shanten)).collect();
            let work = format!("Mahjong odds, {shanten}-shanten, {name}");
            let odds = Odds {
                draws: 17,
                detours: Some(detours),
                rate,
            };
            let ours = median_odds(&positions, odds).expect("equal work always fits");
            row(
                &work,
                ours,
                "best public figure, scaled",
                Some(public * 1e-3 * scale),
                Some(5.0),
            );

            let all = Odds {
                rate: Rate::All,
                ..odds
            };
            let work = format!("{work}, every discard in full");
            match median_odds(&positions[..(hands / 4) | 1], all) {
                Some(ours) => row(&work, ours, "", None, None),
                None => println!("| {work} | mostly refused | | | | |"),
            }
        }
    }
}

fn two_detours(bench: &mut Bench) {
    let odds = Odds {
        draws: 17,
        detours: Some(2),
        rate: Rate::All,
    };
    for (shanten, hands) in (0..).zip([9, 5, 5, 3]) {
        let positions: Vec<_> = (0..hands).map(|_| position_at(bench, shanten)).collect();
        let ours = median_odds(&positions, odds).expect("two detours fit up to 3-shanten");
        let work = format!("Mahjong odds, {shanten}-shanten, two detours, every discard");
        row(&work, ours, "", None, None);
    }
}

/// Up to 2-shanten the default is to take no more than a blink.
fn default_odds(bench: &mut Bench) {
    const BLINK: f64 = 20e-3;
    for (shanten, hands) in (0..).zip([101, 101, 101, 31, 15, 9]) {
        let positions: Vec<_> = (0..hands).map(|_| position_at(bench, shanten)).collect();
        let ours = median_odds(&positions, Odds::within(17)).expect("the default is never refused");
        let work = format!("Mahjong odds, {shanten}-shanten, by default");
        if shanten <= 2 {
            row(&work, ours, "a blink", Some(BLINK), Some(1.0));
        } else {
            row(&work, ours, "", None, None);
        }
    }
}

fn position_at(bench: &mut Bench, shanten: i8) -> Position {
    loop {
        let counts = deal(bench, 14, KINDS);
        if holding(&counts).shanten() == shanten {
            return Position::default()
                .holding(&Tiles::from_counts(counts).unwrap())
                .unwrap();
        }
    }
}

/// The median seconds, or `None` if most of the positions are refused as too large.
fn median_odds(positions: &[Position], odds: Odds) -> Option<f64> {
    let rate = |position| analyze(position, &Dora::NONE, Some(odds), Control::new());
    let seconds = |position| {
        let (once, Ok(analysis)) = time_once(|| rate(position)) else {
            return f64::INFINITY;
        };
        let Turn::Discard { discards } = analysis.turn else {
            panic!("fourteen tiles discard next")
        };
        let best = discards[0].outlook.chances.as_ref().unwrap();
        assert!(0.0 < best.win && best.win <= best.ready && best.ready <= 1.0);
        // The clock counts microseconds, so a quick call is repeated.
        match (2e-4 / once.max(1e-6)) as usize {
            0 | 1 => once,
            times => {
                time_once(|| (0..times).for_each(|_| drop(black_box(rate(position))))).0
                    / times as f64
            }
        }
    };
    let mut all: Vec<f64> = positions.iter().map(seconds).collect();
    all.sort_by(f64::total_cmp);
    Some(all[all.len() / 2]).filter(|median| median.is_finite())
}
