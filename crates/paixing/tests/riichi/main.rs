//! Riichi's scorer: beside the vectors, and beside a plain reference.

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
