//! Mahjong.

pub mod analysis;
