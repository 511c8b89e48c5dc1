//! The games behind `paixing.doudizhu.match`.

use std::{ops::ControlFlow, sync::OnceLock};

use numpy::{PyArray1, prelude::*};
use paixing::{
    control::Control,
    doudizhu::{
        Claim, Deal, Duplicate, GameError, Move, Seat, View,
        player::{CHOICE_WORDS, Goal, Network, Player, Record, Think},
    },
    explain,
};
use paixing_api::doudizhu::Strength;
use pyo3::{
    prelude::*,
    types::{PyBool, PyDict},
};

use super::{agent::Agent, games, rules::PyRules};
use crate::{
    batch::Threads,
    error::{bad_option, refuse},
    input::{Argument, Given, Item},
    signals::Signals,
};

const MOST_DEALS: usize = 10_000_000;

/// A player, as the Python half gives it.
enum Side {
    Hints,
    Agent(Agent),
    Function(Py<PyAny>),
}

/// Why a game was not finished.
enum Stop {
    Raised(PyErr),
    Illegal(GameError),
}

impl From<GameError> for Stop {
    fn from(cause: GameError) -> Stop {
        Stop::Illegal(cause)
    }
}

impl Side {
    fn read(player: &Bound<PyAny>) -> PyResult<Side> {
        if player.is_none() {
            return Ok(Side::Hints);
        }
        if player.is_callable() {
            return Ok(Side::Function(player.clone().unbind()));
        }
        Agent::read(player).map(Side::Agent)
    }

    fn choose(&self, view: &View, seed: u64, control: Control) -> PyResult<Claim> {
        let moves = view.legal_moves();
        let action = match self {
            _ if moves.len() == 1 => Some(moves[0]),
            Side::Hints => Strength::Easy.choose(Player::new(Network::built_in()), view),
            Side::Agent(agent) if agent.think == 0.0 => agent.player().choose(view),
            Side::Agent(agent) => {
                let (player, seconds) = (agent.player(), agent.think);
                let advice = player.advise(view, Think { seconds, seed }, control);
                advice.map(|advice| advice.choices[0].action)
            }
            Side::Function(function) => {
                return Python::attach(|py| ask(function.bind(py), view, seed, &moves));
            }
        };
        Ok(action.expect("the seat is to move").into())
    }
}

/// The move that a Python function makes: a place in `moves`, or a play in any form.
fn ask(function: &Bound<PyAny>, view: &View, seed: u64, moves: &[Move]) -> PyResult<Claim> {
    let answer = function.call1((seat_view(function.py(), view, seed, moves)?,))?;
    if answer.is_none() {
        return Claim::from_none();
    }
    match answer.extract::<i128>() {
        Ok(place) if !answer.is_instance_of::<PyBool>() => {
            let action = usize::try_from(place).ok().and_then(|at| moves.get(at));
            let refusal = || bad_option("a player's choice", place, "0 … len(view.legal) - 1");
            action.map(|&action| action.into()).ok_or_else(refusal)
        }
        _ => Given::read_one(Some(&answer)),
    }
}

/// The fields of a `SeatView`.
fn seat_view<'py>(
    py: Python<'py>,
    view: &View,
    seed: u64,
    moves: &[Move],
) -> PyResult<Bound<'py, PyDict>> {
    let (record, fields) = (Record::of(view), PyDict::new(py));
    let inputs = record.inputs(view.hand());
    let turns = view.history().map_or(&[][..], |history| history.turns());
    let played = turns.iter().map(|turn| turn.action.to_string());
    let legal = moves.iter().map(|&action| view.name(action).to_string());
    let kitty = Deal::seeded(seed).kitty().expect("a seeded deal has one");
    let choices = moves.iter().flat_map(|&action| inputs.choice(action));
    let choices = PyArray1::from_iter(py, choices).reshape([moves.len(), CHOICE_WORDS])?;
    fields.set_item(
        "role",
        ["landlord", "after", "before"][view.role() as usize],
    )?;
    fields.set_item("hand", view.hand().to_string())?;
    fields.set_item("played", Vec::from_iter(played))?;
    fields.set_item("legal", Vec::from_iter(legal))?;
    fields.set_item("kitty", kitty.cards().to_string())?;
    fields.set_item("kitty_left", view.kitty_left().to_string())?;
    fields.set_item("unseen", view.unseen().to_string())?;
    fields.set_item("holds", Seat::ALL.map(|seat| view.holds(seat)))?;
    fields.set_item("bombs", view.bombs())?;
    fields.set_item("state", PyArray1::from_slice(py, &inputs.state(Goal::Win)))?;
    fields.set_item("choices", choices)?;
    Ok(fields)
}

/// The fields of a `Match`. A player is None for the hints, a function of a `SeatView`'s fields, or
/// an agent's settings.
#[pyfunction]
pub fn play_match<'py>(
    players: [Bound<'py, PyAny>; 2],
    deals: i128,
    seed: Argument,
    rules: &PyRules,
    threads: Option<isize>,
) -> PyResult<Bound<'py, PyAny>> {
    if !(1..=MOST_DEALS as i128).contains(&deals) {
        return Err(bad_option("deals", deals, "1, 2, … 10000000"));
    }
    let (py, seed) = (players[0].py(), games::seed(seed)?);
    let sides = [Side::read(&players[0])?, Side::read(&players[1])?];
    let mut threads = Threads::new(threads)?;
    // A function may keep state or draw random numbers, so it gets its turns in order.
    if sides.iter().any(|side| matches!(side, Side::Function(_))) {
        threads = Threads::ONE;
    }
    let seeds = Vec::from_iter(Duplicate::seeds(seed).take(deals as usize));
    let signal = OnceLock::new();
    let play = |seed: u64| {
        // One deal with a search can take minutes, so Ctrl-C must get through within it.
        let mut signals = Signals::default();
        let mut watch = |_| match signals.check().map_err(|raised| signal.set(raised)) {
            Ok(()) if signal.get().is_none() => ControlFlow::Continue(()),
            _ => ControlFlow::Break(()),
        };
        let mut mover = 0;
        let played = Duplicate::play(seed, rules.0, |player, view| {
            mover = player;
            let claim = sides[player].choose(view, seed, (&mut watch).into());
            let raised = signal
                .get()
                .map(|raised: &PyErr| Python::attach(|py| raised.clone_ref(py)));
            raised.map_or(claim, Err).map_err(Stop::Raised)
        });
        played.map_err(|stop| match stop {
            Stop::Raised(error) => error,
            Stop::Illegal(cause) => refuse(Forfeit { mover, seed, cause }),
        })
    };
    let deals = threads.map(py, seeds.iter().copied(), play)??;
    let estimates = [Duplicate::win_rate(&deals), Duplicate::mean_points(&deals)];
    let points = (deals.iter()).flat_map(|deal| [deal.as_landlord, deal.as_farmers]);
    let fields = (
        estimates.map(|estimate| (estimate.mean, estimate.margin)),
        seed,
        PyArray1::from_vec(py, seeds),
        PyArray1::from_iter(py, points).reshape([deals.len(), 2])?,
    );
    Ok(fields.into_pyobject(py)?.into_any())
}

/// A player's move that the referee refused.
#[derive(Debug)]
struct Forfeit {
    mover: usize,
    seed: u64,
    cause: GameError,
}

explain! {
    Forfeit in lang;

    Self { mover, seed, cause } => cause.code(),
        "player {number}, in the deal of seed {seed}: {cause}",
        "第 {number} 位选手，种子为 {seed} 的牌局：{cause}",
        number = mover + 1,
        cause = cause.explain(lang);
}
