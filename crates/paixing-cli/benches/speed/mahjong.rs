//! The mahjong group.

pub fn run(_bench: &mut crate::harness::Bench) {}
