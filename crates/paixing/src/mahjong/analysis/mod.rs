//! Shanten, acceptance, discards and odds.
