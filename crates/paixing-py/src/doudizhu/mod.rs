//! Dou Dizhu's calls that do not go through the table of questions.

mod action;
pub mod agent;
pub mod cards;
pub mod duplicate;
pub mod games;
pub mod network;
pub mod plays;
pub mod rules;
pub mod space;
