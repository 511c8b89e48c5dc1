//! Gathers the samples of every model from the fitting games, and writes the table.

use paixing::{
    mahjong::analysis::Kinds,
    riichi::{
        danger::{Clues, Prospects, Stance},
        rates::{self, GROUPS, Product},
        sight::Sight,
    },
};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use crate::{
    corpus::{Split, games},
    factors::{self, groups_of},
    moments::{Course, Moment, Truth, walk},
    samples::{Amount, Happened, Terms, Waits, product},
};

/// The source of the table.
pub fn fit() -> String {
    let (games, mut rng) = (games(Split::Fit), Pcg64::seed_from_u64(0));
    let size = groups_of(GROUPS).map(|(_, places, _)| places.len()).sum();
    let mut factors = vec![1.0; size];

    let mut now = Present::default();
    (games.iter()).for_each(|log| walk(log, |course| now.gather(course, &mut rng)));
    factors::fit(&mut factors, &now.waits, 256, 30.0);
    factors::fit(&mut factors, &now.ready, 4096, 5.0);
    factors::fit(&mut factors, &now.costs, 2048, 8.0);
    factors::fit(&mut factors, &now.rates, 4096, 1.0);
    drop(now);

    // The other models start from those chances, which so had to be fitted first.
    let (mut later, mut chosen) = (Vec::new(), Vec::new());
    for log in &games {
        walk(log, |course| {
            gather_later(course, &factors, &mut rng, &mut later);
            gather_chosen(course, &factors, &mut rng, &mut chosen);
        });
    }
    factors::fit(&mut factors, &later, 4096, 6.0);
    factors::fit(&mut factors, &chosen, 8192, 10.0);
    source(&factors, games.len())
}

/// A moment's sight, at times with as little in it as players type, so that the table suits them too.
fn as_given(moment: &Moment, rng: &mut Pcg64) -> Sight {
    match rng.random_range(0..8) {
        0 => moment.unmarked(),
        1 if !moment.sight.is_threatened() => moment.blind(),
        _ => moment.sight.clone(),
    }
}

/// The samples that need no fitted figure.
#[derive(Default)]
struct Present {
    waits: Vec<Waits>,
    ready: Vec<Happened>,
    costs: Vec<Amount>,
    rates: Vec<Amount>,
}

impl Present {
    fn gather(&mut self, course: &Course, rng: &mut Pcg64) {
        for (at, moment) in course.moments.iter().enumerate() {
            for clues in Clues::all(&as_given(moment, rng)) {
                let truth = moment.opponents[clues.side() as usize];
                if !truth.in_riichi {
                    (self.ready).push(Happened(clues.ready_odds(), truth.is_ready));
                }
                if truth.is_ready && !moment.sight.own.in_riichi() {
                    let (held, played) = (moment.held(), moment.played.tile());
                    (self.waits).push(Waits::new(&clues, held, played, truth.rons));
                }
            }
            self.gather_wins(course, at);
            self.gather_own_ron(course, at);
        }
        if let Some(last) = course.moments.last() {
            self.gather_costs(course, &last.sight);
            if !last.sight.is_threatened() {
                self.gather_costs(course, &last.blind());
            }
        }
    }

    fn gather_wins(&mut self, course: &Course, at: usize) {
        let (moment, unseen) = (&course.moments[at], course.moments[at].sight.unseen());
        for clues in Clues::all(&moment.sight) {
            let (side, prospects) = (clues.side(), Prospects::new(&clues, 0.0));
            let truth = moment.opponents[side as usize];
            let win = course.win_after(at, Some(side));
            if truth.in_riichi {
                self.rates.push(Amount {
                    terms: prospects.push(),
                    exposure: 1.0,
                    amount: f32::from(truth.rons.copies_in(unseen)) / unseen.len() as f32,
                });
            }
            // A hand that gets ready and wins within one go-around is put down to those that were ready.
            if course.is_left_to_opponents(at) && (truth.is_ready || win.is_some()) {
                let at_end = course.at_end[side as usize];
                let Truth { in_riichi, .. } = if truth.is_ready { truth } else { at_end };
                self.rates.extend([false, true].map(|by_tsumo| Amount {
                    terms: prospects.wins(0, by_tsumo, in_riichi),
                    exposure: truth.is_ready.into(),
                    amount: (win.is_some_and(|win| (win.seat == win.from) == by_tsumo)).into(),
                }));
            }
        }
    }

    fn gather_own_ron(&mut self, course: &Course, at: usize) {
        let (Moment { sight, own, .. }, win) = (&course.moments[at], course.win_after(at, None));
        if at + 1 == course.moments.len() && win.is_none() {
            return;
        }
        let ron = win
            .filter(|win| win.from != win.seat)
            .and_then(|win| win.value);
        self.rates.extend(own.rons.iter().map(|tile| Amount {
            terms: rates::ron(sight.rules.players, tile, own.in_riichi),
            exposure: f32::from(sight.unseen()[tile]) / sight.unseen().len() as f32,
            amount: ron.is_some_and(|ron| ron.tile.tile() == tile).into(),
        }));
    }

    /// What the seat pays for a win that follows its last discard, which it made with this sight.
    fn gather_costs(&mut self, course: &Course, sight: &Sight) {
        for clues in Clues::all(sight) {
            let win = course.win_after(course.moments.len() - 1, Some(clues.side()));
            let Some((win, value)) = win.and_then(|win| Some((win, win.value?))) else {
                continue;
            };
            let stance = if value.situation.in_riichi() {
                Stance::Riichi
            } else {
                clues.stance()
            };
            let (cost, due) = (clues.cost::<Terms>(stance), value.score.payments(0));
            let (terms, points) = if win.from == course.seat {
                let of_dora = (clues.dora_in(value.tile) > 0).then(|| clues.cost_of_dora());
                (
                    cost * clues.cost_at_once() * of_dora.unwrap_or(Terms::ONE),
                    due.discarder,
                )
            } else if win.from != win.seat {
                continue;
            } else if sight.situation().is_dealer() {
                (cost * clues.tsumo_share(), due.dealer)
            } else {
                (cost * clues.tsumo_share(), due.non_dealer)
            };
            self.costs.push(Amount {
                terms,
                exposure: 1.0,
                amount: points as f32 / 1000.0,
            });
        }
    }
}

/// The chance that an opponent is ready, by the factors so far.
fn ready(clues: &Clues, factors: &[f32]) -> f32 {
    let odds = product(clues.ready_odds::<Terms>().places(), factors);
    if clues.stance() == Stance::Riichi {
        1.0
    } else {
        odds / (1.0 + odds)
    }
}

/// The deal-ins that are foreseen for the tiles that were played, and those that happened.
fn gather_chosen(course: &Course, factors: &[f32], rng: &mut Pcg64, samples: &mut Vec<Amount>) {
    /// Foreseeing is slow and adds little noise, so it is done for one discard in so many.
    const ONE_IN: u8 = 4;
    let free =
        (course.moments.iter().enumerate()).filter(|(_, moment)| !moment.sight.own.in_riichi());
    for (at, moment) in free {
        let (played, is_foreseen) = (moment.played.tile(), rng.random_range(0..ONE_IN) == 0);
        for clues in Clues::all(&as_given(moment, rng)) {
            let win = course.win_after(at, Some(clues.side()));
            let has_dealt_in = win.is_some_and(|win| win.from == course.seat);
            if !is_foreseen && !has_dealt_in {
                continue;
            }
            let (ready, only) = (ready(&clues, factors), Kinds::from_iter([played]));
            let chance = ready * Waits::new(&clues, only, played, Kinds::NONE).chance(factors);
            samples.push(Amount {
                terms: clues.when_chosen(ready),
                exposure: chance * f32::from(ONE_IN * u8::from(is_foreseen)),
                amount: has_dealt_in.into(),
            });
        }
    }
}

fn gather_later(course: &Course, factors: &[f32], rng: &mut Pcg64, samples: &mut Vec<Happened>) {
    for (at, moment) in course.moments.iter().enumerate() {
        // Moments that follow each other say much the same, and each gives many samples.
        if rng.random_range(0..4) > 0 {
            continue;
        }
        let sight = as_given(moment, rng);
        for clues in Clues::all(&sight).filter(|clues| clues.stance() != Stance::Riichi) {
            let prospects = Prospects::new(&clues, ready(&clues, factors));
            for (ahead, truths) in (1..).zip(course.later(at)) {
                let truth = truths[clues.side() as usize];
                samples.push(Happened(prospects.ready_odds(ahead), truth.is_ready));
                if truth.is_ready && clues.stance() == Stance::Silent {
                    samples.push(Happened(prospects.riichi_odds(ahead), truth.in_riichi));
                }
            }
        }
    }
}

fn source(factors: &[f32], games: usize) -> String {
    let mut text = format!(
        "//! The factor of each term, fitted to {games} games of Tenhou's top room.\n\
         //!\n\
         //! `riichi-fit rates`, in `training/riichi`, writes this file. `terms.rs` explains the groups.\n\n\
         #[rustfmt::skip]\n\
         #[allow(clippy::approx_constant, reason = \"any likeness is chance\")]\n\
         pub static FACTORS: [f32; {}] = [\n",
        factors.len()
    );
    for (name, places, last) in groups_of(GROUPS) {
        text += &format!("    // {name}\n");
        for row in factors[places].chunks(last).flat_map(|row| row.chunks(11)) {
            // Three significant digits.
            let digits = |factor: f32| (2.0 - factor.log10().floor()).max(1.0) as usize;
            let row = row
                .iter()
                .map(|&factor| format!(" {factor:.*},", digits(factor)));
            text += &format!("   {}\n", String::from_iter(row));
        }
    }
    text + "];\n"
}
