//! Sets what the shipped table foresees against what happens in games that it was not fitted to.

use std::collections::BTreeMap;

use paixing::{
    mahjong::Tile,
    riichi::{
        danger::{Danger, Stance},
        sight::Sight,
    },
};

use crate::{
    corpus::{Split, games},
    moments::{Course, Moment, walk},
};

/// Where the bands of a deal-in's chance start, in percent.
const DANGER: [f32; 7] = [0.0, 0.5, 1.0, 2.0, 5.0, 10.0, 15.0];
/// The same for the chance of being ready.
const READY: [f32; 5] = [0.0, 5.0, 20.0, 40.0, 70.0];

/// With fewer real cases than this, chance alone is too likely to put a band off by a fifth.
const ENOUGH: f64 = 100.0;
/// A held tile is counted at every turn and for each seat that holds it, so one wait is many cases.
const CASES_OF_A_WAIT: f64 = 10.0;

#[derive(Default)]
struct Tally {
    cases: u64,
    foreseen: f64,
    real: f64,
}

/// The players, the subject, and a row: the start of its band in tenths of a percent, or its name.
type Key = (u8, &'static str, usize, &'static str);

#[derive(Default)]
struct Tables(BTreeMap<Key, Tally>);

/// Prints the tables, and says whether each row with enough cases is within a fifth.
pub fn check(split: Split) -> bool {
    let mut tables = Tables::default();
    for log in games(split) {
        walk(&log, |course| tables.add_course(course));
    }
    println!("players\tsubject\trow\tcases\tforeseen\treal\tratio");
    let mut is_sound = true;
    for ((players, subject, band, name), tally) in tables.0 {
        let (cases, foreseen, real) = (tally.cases, tally.foreseen, tally.real);
        let is_held = subject.starts_with("held");
        let enough = ENOUGH * if is_held { CASES_OF_A_WAIT } else { 1.0 };
        let is_off = real.min(cases as f64) >= enough && (foreseen - real).abs() > real / 5.0;
        let (ratio, verdict) = (foreseen / real, if is_off { "\toff" } else { "" });
        let row = if name.is_empty() {
            format!("from {}%", band as f32 / 10.0)
        } else {
            name.into()
        };
        println!(
            "{players}\t{subject}\t{row}\t{cases}\t{foreseen:.0}\t{real:.0}\t{ratio:.2}{verdict}"
        );
        is_sound &= !is_off;
    }
    is_sound
}

impl Tables {
    fn add(&mut self, key: Key, foreseen: f32, real: impl Into<f64>) {
        let tally = self.0.entry(key).or_default();
        tally.cases += 1;
        tally.foreseen += f64::from(foreseen);
        tally.real += real.into();
    }

    fn add_in_band(
        &mut self,
        players: u8,
        subject: &'static str,
        bands: &[f32],
        chance: f32,
        real: bool,
    ) {
        let band = bands[bands.partition_point(|&start| start <= 100.0 * chance) - 1];
        self.add((players, subject, (10.0 * band) as usize, ""), chance, real);
    }

    fn add_course(&mut self, course: &Course) {
        for (at, moment) in course.moments.iter().enumerate() {
            let (sight, played) = (&moment.sight, moment.played);
            // A seat in riichi has no choice to be advised on.
            if sight.own.in_riichi() {
                continue;
            }
            let (players, danger) = (sight.rules.players.into(), Danger::new(sight));
            let mut has_dealt_in = false;
            for threat in danger.threats() {
                let (truth, stance) = (moment.opponents[threat.side as usize], threat.stance.id());
                let win = course.win_after(at, Some(threat.side));
                let ron = win
                    .filter(|win| win.from == course.seat)
                    .and_then(|win| win.value);
                has_dealt_in |= ron.is_some();
                self.add(
                    (players, "played, by stance", 0, stance),
                    threat.deal_in(played.tile()),
                    ron.is_some(),
                );
                if let Some(ron) = ron {
                    let paid =
                        ron.score.points() + 100 * u32::from(sight.honba) * u32::from(players - 1);
                    self.add(
                        (players, "points of a deal-in", 0, stance),
                        threat.cost_of(played),
                        paid,
                    );
                }
                if threat.stance == Stance::Riichi {
                    for tile in moment.held().iter() {
                        let key = (
                            players,
                            "held, against a riichi",
                            0,
                            threat.safety(tile).id(),
                        );
                        self.add(key, threat.deal_in(tile), truth.rons.contains(tile));
                    }
                } else {
                    self.add_in_band(players, "ready", &READY, threat.ready, truth.is_ready);
                }
            }
            let chance = danger.deal_in(played.tile());
            self.add_in_band(players, "played", &DANGER, chance, has_dealt_in);
            if sight.is_threatened() {
                self.add_in_band(
                    players,
                    "played, against a riichi",
                    &DANGER,
                    chance,
                    has_dealt_in,
                );
            } else {
                self.add_held("held, opponents unknown", moment, &moment.blind());
            }
            self.add_held("held", moment, sight);
            self.add_held("held, as typed", moment, &moment.unmarked());
            self.add_ahead(course, at, &danger);
        }
    }

    fn add_held(&mut self, subject: &'static str, moment: &Moment, sight: &Sight) {
        let (players, danger) = (sight.rules.players.into(), Danger::new(sight));
        let deals_in = |tile: Tile| {
            moment
                .opponents
                .iter()
                .any(|truth| truth.rons.contains(tile))
        };
        for tile in moment.held().iter() {
            let (chance, real) = (danger.deal_in(tile), deals_in(tile));
            self.add_in_band(players, subject, &DANGER, chance, real);
            if chance == 0.0 {
                self.add((players, subject, 0, "none"), chance, real);
            }
        }
    }

    fn add_ahead(&mut self, course: &Course, at: usize, danger: &Danger) {
        let players = course.moments[at].sight.rules.players.into();
        for (ahead, name) in [(0, "0 ahead"), (3, "3 ahead"), (8, "8 ahead")] {
            let (then, foreseen) = (at + ahead, danger.ahead(ahead));
            if then < course.moments.len() && course.is_left_to_opponents(then) {
                let mut threats = danger.threats().iter();
                let ends =
                    threats.any(|threat| course.win_after(then, Some(threat.side)).is_some());
                self.add((players, "an opponent wins", 0, name), foreseen.ends, ends);
            }
            if let Some(truths) = course.later(at).nth(ahead) {
                let ready = truths.iter().filter(|truth| truth.is_ready).count() as u32;
                self.add(
                    (players, "opponents ready", 0, name),
                    foreseen.ready.iter().sum(),
                    ready,
                );
            }
        }
    }
}
