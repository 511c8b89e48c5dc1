//! Writes the advice's numbers as Rust.

use paixing::riichi::advice::fitting::{GROUPS, Tuning};

use crate::factors::groups_of;

pub fn of(tuning: &Tuning) -> String {
    let Tuning {
        give_up,
        heed,
        care_building,
        care_silent,
        riichi_deters,
        ippatsu,
        pon,
        chi,
        fold_use,
        far_pace,
        widths,
        weights,
    } = tuning;
    let mut rows = String::new();
    for (name, places, last) in groups_of(GROUPS) {
        rows += &format!("        // {name}\n");
        for row in weights[places]
            .chunks(last.max(8) / last * last)
            .flat_map(|row| row.chunks(16))
        {
            let row = String::from_iter(row.iter().map(|weight| format!(" {weight:.2},")));
            rows += &format!("       {}\n", row.replace("-0.00", "0.00"));
        }
    }
    format!(
        "\
//! The advice's own numbers, fitted to games of Tenhou's top room.
//!
//! `riichi-fit advice`, in `training/riichi`, writes this file. `tuning.rs` explains the rates, and
//! `correction.rs` the weights.

use super::tuning::Tuning;

/// The numbers that advice uses.
#[rustfmt::skip]
#[allow(clippy::approx_constant, reason = \"any likeness is chance\")]
pub static FITTED: Tuning = Tuning {{
    give_up: {give_up:.3},
    heed: {heed:.3},
    care_building: {care_building:.3},
    care_silent: {care_silent:.3},
    riichi_deters: {riichi_deters:.3},
    ippatsu: {ippatsu:.3},
    pon: {pon:.3},
    chi: {chi:.3},
    fold_use: {fold_use:.3},
    far_pace: {far_pace:.3},
    widths: {widths:.1?},
    weights: &[
{rows}    ],
}};
"
    )
}
