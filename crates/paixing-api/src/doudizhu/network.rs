//! The network that the player's questions use, and the option that sets its goal.

use std::{
    cell::RefCell,
    sync::{Arc, PoisonError, RwLock},
};

use paixing::{
    doudizhu::{
        Role, View,
        player::{Goal, Network, WeightsError},
    },
    explain,
};

use crate::{Error, description::choices};

/// The names of the questions that use the network.
pub const PLAYER_QUESTIONS: [&str; 3] = ["doudizhu.advise", "doudizhu.bid", "doudizhu.review"];

static LOADED: RwLock<Option<Arc<Network>>> = RwLock::new(None);

thread_local! {
    static LENT: RefCell<Option<Arc<Network>>> = const { RefCell::new(None) };
}

/// Has the questions use this network from now on, on every thread.
pub fn set_network(network: Network) {
    *LOADED.write().unwrap_or_else(PoisonError::into_inner) = Some(Arc::new(network));
}

/// [`set_network`] for the bytes of a weights file. A build without the `weights` feature has no
/// network until one is set.
///
/// # Errors
///
/// If `file` is not a weights file. The network is then as it was.
pub fn load_network(file: Vec<u8>) -> Result<(), WeightsError> {
    Network::from_bytes(file).map(set_network)
}

/// Has the questions that `work` asks on this thread use `network`, or the usual one if it is none.
pub fn with_network<T>(network: Option<Arc<Network>>, work: impl FnOnce() -> T) -> T {
    /// Puts back the network that was lent before, even if `work` panics.
    struct Restore(Option<Arc<Network>>);

    impl Drop for Restore {
        fn drop(&mut self) {
            LENT.set(self.0.take());
        }
    }

    let _restore = Restore(LENT.replace(network));
    work()
}

/// The network of [`with_network`], or else that of [`set_network`], or else the built-in one.
///
/// # Errors
///
/// If there is none of them.
pub fn network() -> Result<Arc<Network>, Error> {
    let loaded = || {
        LOADED
            .read()
            .unwrap_or_else(PoisonError::into_inner)
            .clone()
    };
    let network = LENT.with_borrow(Clone::clone).or_else(loaded);
    // The built-in network only points at its weights, so this copies none.
    #[cfg(feature = "weights")]
    let network = network.or_else(|| Some(Arc::new(Network::built_in().clone())));
    network.ok_or_else(|| Error::new(NoWeights))
}

choices! {
    pub(super) fn goals {
        "win" => "The best chance of winning",
        "points" => "The most points on average; bombs double them",
    }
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

/// What turns the network's worth into the figure that users see: 1 for a chance, and for points
/// what the seat now has at stake.
pub(super) fn scale(goal: Goal, view: &View, bid: u8) -> f32 {
    let doublings = view.bombs() + u8::from(view.role() == Role::Landlord);
    match goal {
        Goal::Win => 1.0,
        Goal::Points => (u32::from(bid) << doublings) as f32,
    }
}
