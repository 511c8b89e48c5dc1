//! The analysis group.

pub fn run(_bench: &mut crate::harness::Bench) {}
