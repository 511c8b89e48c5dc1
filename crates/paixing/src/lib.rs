//! An exact and very fast hand solver for Dou Dizhu and Mahjong.

pub mod contest;
pub mod doudizhu;
mod lang;
pub mod mahjong;
pub mod question;
pub mod text;

pub use lang::{Explain, Lang};
