//! The decision behind `paixing.doudizhu.Agent`.

use std::sync::Arc;

use paixing::{
    control::Control,
    doudizhu::{
        Cards, Claim, View,
        player::{Goal, Network, Player, Think},
    },
};
use pyo3::prelude::*;

use super::{network::PyNetwork, rules::PyRules};
use crate::{error::refuse, input::Given};

/// An `Agent`, which the Python half gives as its network, whether it plays for points, and its
/// seconds to think.
pub struct Agent {
    network: Arc<Network>,
    goal: Goal,
    pub think: f64,
}

impl Agent {
    pub fn read(settings: &Bound<PyAny>) -> PyResult<Agent> {
        let (network, for_points, think): (PyRef<PyNetwork>, bool, f64) = settings.extract()?;
        Ok(Agent {
            network: network.0.clone(),
            goal: if for_points { Goal::Points } else { Goal::Win },
            think,
        })
    }

    pub fn player(&self) -> Player<'_> {
        Player::new(&self.network).with_goal(self.goal)
    }
}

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
    agent: &Bound<PyAny>,
) -> PyResult<usize> {
    let agent = Agent::read(agent)?;
    let (turns, actions) = (each_cards(turns)?, each_cards(actions)?);
    let view = View::from_foreign_turns(Given::read_one(Some(hand))?, &turns, rules.0);
    let kitty_left = Given::read_one(Some(kitty_left))?;
    let view = view
        .and_then(|view| view.with_kitty_left(kitty_left))
        .map_err(refuse)?;
    let choices = hand.py().detach(|| {
        let (player, seconds) = (agent.player(), agent.think);
        if seconds == 0.0 {
            return player.rank(&view);
        }
        let advice = player.advise(&view, Think { seconds, seed: 0 }, Control::new());
        advice.expect("the seat is to move").choices
    });
    let place = |cards: Cards| actions.iter().position(|&action| action == cards);
    let mut places = choices
        .iter()
        .filter_map(|choice| place(choice.action.cards()));
    Ok(places.next().unwrap_or(0))
}

fn each_cards(actions: &Bound<PyAny>) -> PyResult<Vec<Cards>> {
    let cards = |action: PyResult<Bound<PyAny>>| Given::read_one(Some(&action?)).map(Claim::cards);
    actions.try_iter()?.map(cards).collect()
}
