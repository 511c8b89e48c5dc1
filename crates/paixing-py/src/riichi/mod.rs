//! Riichi's calls that do not go through the table of questions.

pub mod batch;
mod columns;
pub mod quick;
pub mod rules;
