//! Mahjong shanten, acceptance, discards and odds.

#[path = "../common/mod.rs"]
mod common;
mod deals;
mod odds;
mod question;
mod reference;
mod shanten;
