//! Every question that paixing answers, as the command, Python, JavaScript and C ask it.
//!
//! A [`Question`] is a struct of options, an argument such as a hand, a typed answer, and a record
//! of that answer which is the command's JSON. [`for_each_question!`] is the one table of them all, and
//! every interface is built from it.
//!
//! ```
//! use paixing_api::{Question, doudizhu::Split};
//!
//! assert_eq!(Split::default().ask("333BR")?.len(), 2);
//! # Ok::<(), paixing_api::Error>(())
//! ```

pub mod contest;
mod description;
pub mod doudizhu;
pub mod editor;
mod error;
mod fields;
mod json;
mod limits;
pub mod mahjong;
mod notation;
mod question;
mod record;
mod reply;
mod request_error;
pub mod riichi;
mod table;

pub use description::{Description, Field, Kind};
pub use error::Error;
pub use fields::{Fields, decode};
pub use json::write_json;
pub use limits::{CORES, Limits, LimitsError, Watch};
pub use notation::{
    CardsText, MeldsText, Notation, RiverText, TilesText, TurnText, TurnsText, WindText,
};
pub use question::{Argument, Question};
pub use reply::{ErrorObject, reply};
pub use request_error::{MOST_REQUEST_BYTES, RequestError};
pub use table::find;
