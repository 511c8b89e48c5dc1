//! An exact and very fast hand solver for Dou Dizhu and Mahjong.
//!
//! ```
//! use paixing::{doudizhu, mahjong};
//!
//! let cards = "33344456789TJJ2BR".parse()?;
//! assert_eq!(doudizhu::fewest_plays(cards, doudizhu::Rules::STANDARD), 3);
//!
//! let position = mahjong::Position::default().seeing(&"1111m".parse()?)?;
//! assert_eq!(mahjong::best_score(&position, &"5p".parse()?), 402_653_184);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Text becomes a checked value once, and the solvers in [`doudizhu`], [`mahjong`] and [`riichi`]
//! take those. [`control`] limits a long search. The `serde` feature lets the values be stored. The
//! library reads no clock, opens no files and starts no threads unless it is told to, so it runs in
//! WebAssembly as it is.

pub mod control;
pub mod doudizhu;
mod lang;
pub mod mahjong;
mod named_enum;
pub mod riichi;
mod serde_text;
#[doc(hidden)]
pub mod text;

pub use lang::{Explain, Lang};

#[cfg(doctest)]
#[doc = include_str!("../../../README.md")]
#[doc = include_str!("../../../docs/doudizhu.md")]
#[doc = include_str!("../../../docs/endgames.md")]
#[doc = include_str!("../../../docs/game.md")]
struct ManualExamples;
