//! The riichi questions.

mod advise;
mod advise_record;
mod replay;
mod replay_record;
pub mod review;
mod rules;
mod score;
mod score_answer;
mod score_record;
mod sight;
mod situation;

pub use advise::{Advise, CheckedAdvise};
pub use advise_record::{AdviceRecord, AdviseAnswer};
pub use replay::{Replay, Target};
pub use replay_record::{ReplayRecord, Replayed};
pub use review::Review;
pub use rules::RuleOptions;
pub use score::Score;
pub use score_answer::{Brief, CheckedScore, ScoreAnswer, Win};
pub use score_record::ScoreRecord;
pub use sight::SightOptions;
pub use situation::{SituationOptions, or_none};
