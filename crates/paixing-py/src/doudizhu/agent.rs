//! The decision behind `paixing.doudizhu.Agent`.

use paixing::{
    control::Control,
    doudizhu::{
        Cards, View,
        player::{Goal, Player, Think},
    },
};
use pyo3::prelude::*;

use super::{action::Action, network::PyNetwork, rules::PyRules};
use crate::{error::refuse, input::Given};

/// The place of the best of `actions`, for the seat that holds `hand` after `turns`.
///
/// The framework is the referee, so only what it lists is chosen, and it may have allowed turns
/// that `rules` would not. `kitty_left` is what the landlord is known to hold still.
#[pyfunction]
pub fn best_action(
    hand: &Bound<PyAny>,
    turns: &Bound<PyAny>,
    kitty_left: &Bound<PyAny>,
    actions: &Bound<PyAny>,
    rules: &PyRules,
    agent: (PyRef<PyNetwork>, bool, f64),
) -> PyResult<usize> {
    let (network, for_points, think) = agent;
    let (turns, actions) = (each_cards(turns)?, each_cards(actions)?);
    let view = View::from_foreign_turns(Given::read_one(Some(hand))?, &turns, rules.0);
    let kitty_left = Given::read_one(Some(kitty_left))?;
    let view = view
        .and_then(|view| view.with_kitty_left(kitty_left))
        .map_err(refuse)?;
    let goal = if for_points { Goal::Points } else { Goal::Win };
    let player = Player::new(&network.0).with_goal(goal);
    let choices = hand.py().detach(|| {
        if think == 0.0 {
            return player.rank(&view);
        }
        let advice = player.advise(
            &view,
            Think {
                seconds: think,
                seed: 0,
            },
            Control::new(),
        );
        advice.expect("the seat is to move").choices
    });
    let place = |cards: Cards| actions.iter().position(|&action| action == cards);
    let mut places = choices
        .iter()
        .filter_map(|choice| place(choice.action.cards()));
    Ok(places.next().unwrap_or(0))
}

fn each_cards(actions: &Bound<PyAny>) -> PyResult<Vec<Cards>> {
    let cards = |action: PyResult<Bound<PyAny>>| Given::read_one(Some(&action?)).map(Action::cards);
    actions.try_iter()?.map(cards).collect()
}
