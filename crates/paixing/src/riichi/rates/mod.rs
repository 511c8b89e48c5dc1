//! The rates that no rule gives, fitted to real games by the program in `training/riichi`.
//!
//! Every model here is a product of factors, one for each [`Term`] that holds in a position. The
//! code that picks the terms is generic in a [`Product`]: with `f32` it multiplies the fitted factors,
//! and the fitting program gives it a type that lists the terms instead.

mod fitted;
mod group;
pub(super) mod terms;

use std::ops::Mul;

pub use group::Term;
pub(super) use group::{Group, groups};
pub use terms::GROUPS;

use super::neighbours::{from_edge, joins_runs};
use crate::mahjong::{Players, Tile};

/// Something that terms can be multiplied into.
pub trait Product: Copy + Mul<Output = Self> {
    /// The product of no terms.
    const ONE: Self;

    /// The product of one term.
    fn of(term: Term) -> Self;

    /// The product of this term if it holds, and otherwise of none.
    #[inline]
    fn when(holds: bool, term: Term) -> Self {
        if holds { Self::of(term) } else { Self::ONE }
    }
}

impl Product for f32 {
    const ONE: f32 = 1.0;

    #[inline]
    fn of(term: Term) -> f32 {
        fitted::FACTORS[term.index()]
    }
}

/// How often a ready hand wins by ron on one unseen copy of a wait, in a go-around that nobody else
/// ends, as a multiple of its chance of drawing that copy.
#[inline]
pub fn ron<P: Product>(players: Players, tile: Tile, in_riichi: bool) -> P {
    let class = usize::from(joins_runs(tile, players)) * (from_edge(tile).min(3) + 1);
    let three = usize::from(players == Players::Three);
    P::of(terms::RON.at([in_riichi.into(), class]))
        * P::of(terms::RON_PLAYERS.at([in_riichi.into(), three]))
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_table_was_fitted_for_these_terms() {
        let terms: usize = super::GROUPS
            .iter()
            .map(|(_, sizes)| sizes.iter().product::<usize>())
            .sum();
        assert_eq!(super::fitted::FACTORS.len(), terms);
    }
}
