//! The question, in steps that a caller may spread over threads.

use paixing::{
    control::Stopped,
    explain,
    mahjong::analysis,
    riichi::{
        Rules,
        advice::{Terms, advise},
        round::Seat,
    },
};
use paixing_logs::Log;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Position, ReviewRecord, Reviewed, Verdict};
use crate::{
    Argument, Error, Limits, Question, Watch,
    riichi::{Replay, RuleOptions},
};

/// Reviews a log. The rules are the log's own, unless the options say otherwise.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Review {
    /// The seat to review, from 0, the first dealer; by default every seat whose hand is known
    #[schemars(title = "N")]
    pub seat: Option<u64>,
    /// The rules.
    #[serde(flatten)]
    pub rules: RuleOptions,
}

impl Review {
    /// Reads a log, and gives a review with no verdicts yet, and the positions to [`judge`](Self::judge).
    ///
    /// # Errors
    ///
    /// If the text is no log, or does not have the seat's hand.
    pub fn begin(&self, text: &str) -> Result<(Reviewed, Vec<Position>), Error> {
        let rules = self.rules.clone();
        let game = Replay { to: None, rules }.ask(text)?;
        let seats = self.seats(&game.log).map_err(Error::at("seat"))?;
        let (positions, verdicts) = (Position::all(&game.log, &seats), Vec::new());
        Ok((
            Reviewed {
                game,
                seats,
                verdicts,
            },
            positions,
        ))
    }

    /// Asks for the advice at a position, and judges what was played there.
    ///
    /// # Errors
    ///
    /// If the search is stopped.
    pub fn judge(position: &Position, watch: &mut Watch) -> Result<Vec<Verdict>, Error> {
        let mut terms = Terms::default();
        terms.reasons = false;
        let advice = if watch.report(0).is_break() {
            Err(Stopped::Interrupted)
        } else {
            watch.search(Limits::NONE, |control| {
                advise(&position.sight, terms, control)
            })
        };
        let advice = advice.map_err(analysis::Error::Stopped)?;
        Ok(Verdict::all(position, &advice).collect())
    }

    fn seats(&self, log: &Log) -> Result<Vec<Seat>, SeatError> {
        let players = u8::from(log.players());
        let is_known = |seat: &Seat| {
            let mut hands = log
                .rounds
                .iter()
                .map(|round| round.deal.hands[seat.index()]);
            log.rounds.is_empty() || hands.any(|hand| !hand.contains(&None))
        };
        let known = Vec::from_iter(Seat::all(log.players()).filter(is_known));
        let Some(number) = self.seat else {
            return if known.is_empty() {
                Err(SeatError::AllHidden)
            } else {
                Ok(known)
            };
        };
        match known.iter().find(|seat| seat.index() as u64 == number) {
            Some(&seat) => Ok(vec![seat]),
            None if number >= players.into() => Err(SeatError::NoSuch { number, players }),
            None if known.is_empty() => Err(SeatError::AllHidden),
            None => Err(SeatError::Hidden { number, known }),
        }
    }
}

impl Question for Review {
    const NAME: &str = "riichi.review";
    const ABOUT: &str =
        "Review a log: each decision beside the advice, with the points lost and why";
    const ARGUMENT: Argument = Replay::ARGUMENT;

    type Checked = Review;
    type Answer = Reviewed;
    type Record = ReviewRecord;
    type Brief = Reviewed;

    fn check(&self) -> Result<Review, Error> {
        if let Some(number @ 4..) = self.seat {
            return Err(Error::at("seat")(SeatError::NoSuch { number, players: 4 }));
        }
        self.rules.check(Rules::default()).map(|_| self.clone())
    }

    fn answer(options: &Review, text: &str, watch: &mut Watch) -> Result<Reviewed, Error> {
        let (mut reviewed, positions) = options.begin(text)?;
        for position in &positions {
            reviewed.verdicts.extend(Review::judge(position, watch)?);
        }
        Ok(reviewed)
    }

    fn brief(options: &Review, text: &str, watch: &mut Watch) -> Result<Reviewed, Error> {
        Self::answer(options, text, watch)
    }
}

/// Why a seat cannot be reviewed.
#[derive(Debug)]
enum SeatError {
    NoSuch { number: u64, players: u8 },
    Hidden { number: u64, known: Vec<Seat> },
    AllHidden,
}

explain! {
    SeatError in lang;

    Self::NoSuch { number, players } => "bad-seat",
        "there is no seat {number}; the seats are 0 to {last}, and 0 is the first dealer",
        "没有座位 {number}；座位是 0 到 {last}，0 是起家",
        last = players - 1;
    Self::Hidden { number, known } => "hidden-hand",
        "the log hides the hand of seat {number}; it shows that of seat {known}",
        "牌谱里看不到座位 {number} 的手牌；能看到的是座位 {known}",
        known = Vec::from_iter(known.iter().map(Seat::to_string)).join(", ");
    Self::AllHidden => "hidden-hand",
        "the log hides every hand, so it has no decision to review",
        "牌谱里所有手牌都不可见，没有可以检讨的选择";
}
