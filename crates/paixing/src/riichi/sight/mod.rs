//! What one seat can see of a round, which is all that advice may use.
//!
//! A [`Scene`] holds as much or as little as somebody has typed, and [`Sight::new`] checks it and
//! works out the rest. [`Sight::of`] takes it from the state of a round.
//!
//! ```
//! use paixing::riichi::sight::{Scene, Side, Sight};
//!
//! let mut scene = Scene {
//!     hand: "34589m2267p1345s7z".parse()?,
//!     ..Scene::default()
//! };
//! scene.opponents[Side::Left as usize] = "19m 3z' riichi:4s".parse()?;
//! let sight = Sight::new(scene)?;
//! assert!(sight.is_threatened());
//! assert_eq!((sight.turn(), sight.draws()), (5, 13));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod checked;
mod error;
mod order;
mod scene;
mod shown;
mod side;

pub use checked::Sight;
pub use error::{Part, SightError};
pub(super) use order::discards_since;
pub use scene::{Offer, Scene};
pub use shown::Shown;
pub use side::Side;
