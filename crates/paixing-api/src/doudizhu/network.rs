//! The network that the player's questions use, and the option that sets its goal.

use std::sync::OnceLock;

use paixing::{
    doudizhu::{
        Role, View,
        player::{Goal, Network, WeightsError},
    },
    explain,
};
use schemars::{Schema, SchemaGenerator};

use crate::{Error, description::choice};

static LOADED: OnceLock<Network> = OnceLock::new();

/// Gives the questions their network, in a build without the `weights` feature. The first one that
/// is loaded stays.
///
/// # Errors
///
/// If `file` is not a weights file.
pub fn load_network(file: Vec<u8>) -> Result<(), WeightsError> {
    let network = Network::from_bytes(file)?;
    LOADED.get_or_init(|| network);
    Ok(())
}

/// The network that has been loaded, or else the built-in one.
///
/// # Errors
///
/// If there is neither.
pub fn network() -> Result<&'static Network, Error> {
    let network = LOADED.get();
    #[cfg(feature = "weights")]
    let network = network.or(Some(Network::built_in()));
    network.ok_or_else(|| Error::new(NoWeights))
}

/// The schema of an option that is a goal.
pub fn goals(_: &mut SchemaGenerator) -> Schema {
    choice([
        ("win", "The best chance of winning"),
        ("points", "The most points on average; bombs double them"),
    ])
}

/// A question needs the network, and none is built in or loaded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NoWeights;

explain! {
    NoWeights in lang;

    Self => "no-weights",
        "the player's weights are not loaded; in a browser, await loadPlayer() first",
        "还没有载入出牌网络的权重；在浏览器中请先 await loadPlayer()";
}

/// One of the network's figures, without the digits that mean nothing.
pub(super) fn rounded(figure: f32) -> f64 {
    // Adding zero turns -0 into 0.
    (f64::from(figure) * 1e4).round() / 1e4 + 0.0
}

/// What turns the network's worth into the figure that users see: 1 for a chance, and for points
/// what the seat now has at stake.
pub(super) fn scale(goal: Goal, view: &View, bid: u8) -> f32 {
    let doublings = view.bombs() + u8::from(view.role() == Role::Landlord);
    match goal {
        Goal::Win => 1.0,
        Goal::Points => (u32::from(bid) << doublings) as f32,
    }
}
