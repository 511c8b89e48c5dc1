//! Riichi: the scorer, the referee of a round, what a seat sees, the danger and the advice.

mod advice;
#[path = "../common/mod.rs"]
mod common;
mod danger;
mod playouts;
mod random;
mod reference;
mod round;
mod sight;
mod vectors;
mod wins;
