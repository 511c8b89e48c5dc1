//! The native half of the Python package. It translates, and holds no game logic.
//!
//! The calls that training code makes by the million go straight to the library's typed functions.
//! The rest go through [`ask`], and [`answer`] turns their records into the Python half's classes.

mod answer;
mod array;
mod ask;
mod batch;
mod contest;
mod doudizhu;
mod error;
mod input;
mod mahjong;
mod replay;
mod riichi;
mod signals;
mod small_ints;

use std::{
    ffi::OsString,
    io::{self, Write},
};

use pyo3::prelude::*;

/// Runs the command, given its name and arguments, and returns its exit status.
#[pyfunction]
fn run_command(py: Python, arguments: Vec<OsString>) -> u8 {
    py.detach(|| {
        let status = paixing_cli::run(arguments);
        // Only a Rust `main` flushes by itself. The command has reported any failed write.
        let _ = io::stdout().flush();
        status
    })
}

#[pymodule(gil_used = true)]
mod _native {
    #[pymodule_export]
    use super::{
        answer::{completed, lazy},
        ask::ask,
        contest::{generate_file, solve_file, stress_test, validate_file},
        doudizhu::{
            agent::best_action,
            cards::{card_counts, card_text, douzero_array, douzero_cards},
            duplicate::play_match,
            games::PyGames,
            network::PyNetwork,
            plays::{fewest_plays, kind_names, left_after, plays_batch},
            rules::PyRules,
            space::ActionSpace,
        },
        error::set_lang,
        mahjong::{
            analysis::{acceptance_batch, discards_batch, shanten},
            best::{best_score, count_winning_hands},
            tiles::{from_tile_ids, tile_counts, tile_names, tile_text},
        },
        replay::{action_names, decision_arrays, replay_batch},
        riichi::{
            batch::{score_batch, yaku_names},
            quick::QuickScore,
        },
        run_command,
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
