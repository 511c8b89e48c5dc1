//! Fits the correction of the network's chances to self-play, and checks the chances that are
//! stated.

use std::ops::Range;

use paixing::{
    control::Control,
    doudizhu::{
        Role, Seat, View,
        player::{Choice, Goal, Record, Think},
    },
};

use crate::games::{NETWORK, play, player};

/// The turns are told apart in this way, and in this order in the weights file.
const GROUPS: [&str; 4] = ["landlord", "landlord, forced", "farmer", "farmer, forced"];

/// Calls `each` for every turn of self-play, with its group, the move, and whether the mover won.
fn for_each_turn(seeds: Range<u64>, mut each: impl FnMut(usize, &View, Choice, bool)) {
    for seed in seeds {
        let mut turns = Vec::new();
        let score = play(seed, Seat::FIRST, |view| {
            let choices = player(Goal::Win)
                .advise(view, Think::NONE, Control::new())?
                .choices;
            let group =
                2 * usize::from(view.role() != Role::Landlord) + usize::from(choices.len() == 1);
            turns.push((group, view.clone(), choices[0]));
            Some(choices[0].action)
        });
        for (group, view, best) in turns {
            each(group, &view, best, score.points(view.seat()) > 0);
        }
    }
}

/// The network's own value for a move, without any correction.
fn raw_value(view: &View, choice: Choice) -> f64 {
    let (record, mut value) = (Record::of(view), 0.0);
    let inputs = record.inputs(view.hand());
    let reading = NETWORK.read(&inputs.state(Goal::Win));
    reading.for_each_output([inputs.choice(choice.action)], |output| {
        value = output.value
    });
    f64::from(value).clamp(-1.0, 1.0)
}

/// Prints each group's least-squares fit of `result = value + (1 - value²) × (shift + stretch ×
/// value)`.
pub fn fit(seeds: Range<u64>) {
    let mut equations = [[[0.0; 3]; 2]; GROUPS.len()];
    for_each_turn(seeds, |group, view, best, has_won| {
        if !best.is_certain {
            let (value, result) = (raw_value(view, best), if has_won { 1.0 } else { -1.0 });
            let doubt = 1.0 - value * value;
            let terms = [doubt, doubt * value, result - value];
            for (equation, factor) in equations[group].iter_mut().zip(terms) {
                equation
                    .iter_mut()
                    .zip(terms)
                    .for_each(|(sum, term)| *sum += factor * term);
            }
        }
    });
    for [[a, b, e], [c, d, f]] in equations {
        let determinant = a * d - b * c;
        println!(
            "{:.3} {:.3}",
            (e * d - b * f) / determinant,
            (a * f - e * c) / determinant
        );
    }
}

/// Prints, for each tenth of the stated chances, by how many points the results were higher.
pub fn check(seeds: Range<u64>) {
    let mut tables = [[(0_u32, 0.0); 10]; GROUPS.len() + 1];
    for_each_turn(seeds, |group, _, best, has_won| {
        for table in [group, GROUPS.len()] {
            let (turns, surplus) = &mut tables[table][((10.0 * best.worth) as usize).min(9)];
            *turns += 1;
            *surplus += f64::from(has_won) - f64::from(best.worth);
        }
    });
    for (name, table) in GROUPS.into_iter().chain(["all"]).zip(tables) {
        let points = table.map(|(turns, surplus)| 100.0 * surplus / f64::from(turns));
        let fewest = table
            .map(|(turns, _)| turns)
            .into_iter()
            .fold(u32::MAX, u32::min);
        println!("{name:16} {points:+.1?}, in {fewest} turns or more each");
    }
}
