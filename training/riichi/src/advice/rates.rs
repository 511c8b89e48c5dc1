//! Fits the few rates that the search itself uses.

use paixing::{
    mahjong::analysis::Holding,
    riichi::advice::fitting::{self, FITTED, Tuning},
};

use super::{
    positions::{self, Discard},
    weights::{self, Sample},
};
use crate::corpus::{Split, games};

/// How much foreseeing who wins counts, beside foreseeing what is discarded.
const OUTCOMES: f32 = 4.0;
/// The factors by which each sweep tries to change each rate.
const SWEEPS: [f32; 2] = [1.6, 1.25];

type Rate = (
    &'static str,
    f32,
    for<'a> fn(&'a mut Tuning<'static>) -> &'a mut f32,
);

/// The rates that are searched for, each with the most that it can be.
const RATES: [Rate; 9] = [
    ("heed", 1.0, |tuning| &mut tuning.heed),
    ("give_up", 1.5, |tuning| &mut tuning.give_up),
    ("care_building", 1.0, |tuning| &mut tuning.care_building),
    ("care_silent", 1.0, |tuning| &mut tuning.care_silent),
    ("riichi_deters", 1.0, |tuning| &mut tuning.riichi_deters),
    ("ippatsu", 1.0, |tuning| &mut tuning.ippatsu),
    ("pon", 1.5, |tuning| &mut tuning.pon),
    ("chi", 1.0, |tuning| &mut tuning.chi),
    ("fold_use", 1.0, |tuning| &mut tuning.fold_use),
];

pub fn fit(count: usize) -> Tuning<'static> {
    let (games, mut tuning) = (games(Split::Fit), FITTED);
    let discards = positions::discards(&games, 8 * count, 2);
    tuning.widths = widths(&discards);
    let (near, far): (Vec<_>, Vec<_>) = discards.iter().partition(|discard| shanten(discard) <= 1);
    let near = Vec::from_iter(near.iter().copied().step_by(near.len().div_ceil(count)));
    let mut best = merit(&near, &tuning);
    for factor in SWEEPS {
        for (name, most, rate) in RATES {
            for factor in [factor, 1.0 / factor] {
                let mut trial = tuning;
                *rate(&mut trial) = (*rate(&mut trial) * factor).min(most);
                let merit = merit(&near, &trial);
                if merit > best {
                    (tuning, best) = (trial, merit);
                    break;
                }
            }
            println!("{name} {:.3}: {best:.4}", rate(&mut tuning));
        }
    }
    tuning.far_pace = far_pace(&far, tuning);
    tuning
}

fn shanten(discard: &Discard) -> i8 {
    let (hand, players) = (discard.sight.hand.concealed(), discard.sight.rules.players);
    Holding::new(hand, players)
        .expect("it is a real hand")
        .shanten()
}

/// How well the search alone foresees the players' discards, and whether they then won.
fn merit(discards: &[&Discard], tuning: &Tuning) -> f32 {
    let (mut samples, mut outcomes) = (Vec::new(), 0.0);
    for discard in discards {
        let decision = fitting::discards(&discard.sight, tuning);
        let made = (discard.played, discard.declared);
        if let Some((_, outlook, _)) = decision.choices.iter().find(|choice| choice.0 == made) {
            // A hand that the search gives up is still played on at times.
            let win = 0.01 + 0.98 * outlook.win;
            outcomes += if discard.won { win } else { 1.0 - win }.ln();
        }
        samples.extend(Sample::new(decision, |&choice| choice == made).map(Sample::by_value_alone));
    }
    let mut temperatures = weights::zeros();
    weights::descend(&mut temperatures, &samples, 150);
    let choices: f32 = samples
        .iter()
        .map(|sample| sample.log_likelihood(&temperatures))
        .sum();
    (choices + OUTCOMES * outcomes) / samples.len() as f32
}

/// The mean width of the closed hands that players kept, by shanten.
fn widths(discards: &[Discard]) -> [f32; 7] {
    let mut sums = [(0.0, 0.0); 7];
    for Discard { sight, played, .. } in discards
        .iter()
        .filter(|discard| !discard.sight.hand.has_melds())
    {
        let kept = sight
            .hand
            .concealed()
            .without(played.tile())
            .expect("it was held");
        let acceptance = Holding::new(&kept, sight.rules.players)
            .expect("it is a real hand")
            .acceptance();
        let (width, hands) = &mut sums[(acceptance.shanten as usize).min(6)];
        *width += f32::from(acceptance.kinds.copies_in(sight.unseen()));
        *hands += 1.0;
    }
    sums.map(|(width, hands)| width / hands)
}

/// The pace at which the hands that are only estimated win as often as they really did.
fn far_pace(discards: &[&Discard], mut tuning: Tuning) -> f32 {
    let discards = Vec::from_iter(discards.iter().filter(|discard| shanten(discard) >= 4));
    let won = discards.iter().filter(|discard| discard.won).count() as f32;
    let (mut low, mut high) = (0.5, 3.0);
    for _ in 0..7 {
        tuning.far_pace = (low + high) / 2.0;
        let foreseen = discards.iter().filter_map(|discard| {
            let mut choices = fitting::discards(&discard.sight, &tuning)
                .choices
                .into_iter();
            Some(choices.find(|choice| choice.0.0 == discard.played)?.1.win)
        });
        if foreseen.sum::<f32>() < won {
            low = tuning.far_pace;
        } else {
            high = tuning.far_pace;
        }
    }
    tuning.far_pace
}
