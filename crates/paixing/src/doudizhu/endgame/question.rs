//! The `endgame` question.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Error, Position, Seat, Solver, Turn, Verdict, Wanted, WhatIf};
use crate::{
    doudizhu::{Cards, RuleOptions, Setting},
    question::{Progress, Question, Refusal, list},
    text::quote,
};

const USUAL_SECONDS: f64 = 60.0;
/// What is set aside from the cap for the program itself.
const RESERVED_MEGABYTES: u64 = 8;

/// Who wins an open-hand endgame, and how.
///
/// ```
/// use paixing::doudizhu::endgame::Endgame;
/// use paixing::question::Question;
///
/// let answer = Endgame::default().ask("9QQ / 339TTJA2")?;
/// assert_eq!((answer.wins, &answer.winning_plays[..]), (Some(true), &["QQ".to_owned()][..]));
///
/// let played = vec!["QQ".to_owned(), "pass".to_owned()];
/// let answer = Endgame { played, ..Endgame::default() }.ask("9QQ / 339TTJA2")?;
/// assert_eq!(answer.advice.as_deref(), Some("9"));
/// # Ok::<(), paixing::question::Refusal>(())
/// ```
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[serde(default)]
pub struct Endgame {
    /// The landlord's seat, counting from 1; three hands need it
    #[cfg_attr(feature = "clap", arg(long, value_name = "SEAT"))]
    pub landlord: Option<usize>,
    /// The play to beat [default: seat 1 leads]
    #[cfg_attr(feature = "clap", arg(long, value_name = "PLAY"))]
    pub after: Option<String>,
    /// The seat that made that play; any after it has passed [default: the last]
    #[cfg_attr(feature = "clap", arg(long, value_name = "SEAT"))]
    pub after_seat: Option<usize>,
    /// A turn taken since then, a play or "pass"; repeat it for each turn, in order
    #[cfg_attr(feature = "clap", arg(long, value_name = "TURN"))]
    #[serde(deserialize_with = "list")]
    pub played: Vec<String>,
    /// Find every winning play, not just one
    #[cfg_attr(feature = "clap", arg(long))]
    pub all: bool,
    /// If it is lost, also try it without each kicker kind and with another lead [default: for people only]
    #[cfg_attr(feature = "clap", arg(long))]
    pub diagnose: bool,
    /// Seconds to search before answering "undecided"
    #[cfg_attr(feature = "clap", arg(long, value_name = "S", default_value_t = USUAL_SECONDS, allow_negative_numbers = true))]
    pub time_limit: f64,
    /// The most memory to use; reaching it slows the search and changes no answer
    #[cfg_attr(feature = "clap", arg(long, value_name = "MB", default_value_t = Solver::USUAL_MEGABYTES))]
    pub memory: u64,
    /// The rules.
    #[cfg_attr(feature = "clap", command(flatten))]
    #[serde(flatten)]
    pub rules: RuleOptions,
}

impl Default for Endgame {
    fn default() -> Endgame {
        Endgame {
            landlord: None,
            after: None,
            after_seat: None,
            played: Vec::new(),
            all: false,
            diagnose: false,
            time_limit: USUAL_SECONDS,
            memory: Solver::USUAL_MEGABYTES,
            rules: RuleOptions::default(),
        }
    }
}

/// The checked options of an [`Endgame`].
#[derive(Clone, Debug)]
pub struct Setup {
    setting: Setting,
    options: Endgame,
}

impl Setup {
    /// How long to search. The library reads no clock, so the caller's progress callback must
    /// stop the search.
    pub fn time_limit(&self) -> Duration {
        Duration::try_from_secs_f64(self.options.time_limit).unwrap_or(Duration::MAX)
    }

    /// A solver that keeps the whole process under the memory cap.
    pub fn solver(&self) -> Solver {
        let megabytes = self.options.memory;
        let bytes = megabytes
            .saturating_sub(RESERVED_MEGABYTES)
            .max(1)
            .saturating_mul(1 << 20);
        Solver::new(bytes.try_into().unwrap_or(usize::MAX))
    }

    /// The position that `hands`, written `HAND / HAND`, have reached, and the turns that led there.
    pub fn position(&self, hands: &str) -> Result<(Position, Vec<Turn>), Refusal> {
        let mut position = self.start(hands).map_err(|error| match error {
            Error::NoLandlord | Error::Landlord { .. } => Refusal::at("landlord")(error),
            Error::AfterSeat { .. } => Refusal::at("after_seat")(error),
            _ => Refusal::at(Endgame::ARGUMENT)(error),
        })?;
        let turns = (1..).zip(&self.options.played).map(|(number, text)| {
            position.take_turn(text).map_err(|cause| Error::InTurn {
                number,
                text: quote(text),
                cause: Box::new(cause),
            })
        });
        let turns = turns.collect::<Result<_, _>>();
        Ok((position, turns.map_err(Refusal::at("played"))?))
    }

    fn start(&self, hands: &str) -> Result<Position, Error> {
        let hands = hands.split(['/', '／', '|', '｜']).map(str::parse);
        let hands = hands.collect::<Result<Vec<Cards>, _>>()?;
        let position = Position::new(&hands, self.options.landlord, self.setting.rules)?;
        match self.setting.table {
            Some(play) => position.after(play, self.options.after_seat),
            None => Ok(position),
        }
    }

    /// [`Wanted::EveryPlay`] if `all` is set.
    pub fn wanted(&self, otherwise: Wanted) -> Wanted {
        match self.options.all {
            true => Wanted::EveryPlay,
            false => otherwise,
        }
    }
}

/// The answer to [`Endgame`]. "We" are the first seat and its partner, whoever is to move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct EndgameAnswer {
    /// Whether we win with best play, or `None` if the search was stopped.
    pub wins: Option<bool>,
    /// If we are to move and win, one play that does or all of them, as `played` takes them.
    /// Each set of cards comes once.
    pub winning_plays: Vec<String>,
    /// Legal turns from here to the end, in which the winners never slip. Empty if undecided.
    pub line: Vec<Turn>,
    /// If we are to move, the first turn of `line` as `played` takes it, even in a lost position.
    pub advice: Option<String>,
    /// The seat to move, or `None` if the game is over.
    pub turn: Option<Seat>,
    /// The seat that has gone out.
    pub winner: Option<Seat>,
    /// The cards that each seat has left.
    pub hands: Vec<Cards>,
    /// The play to beat.
    pub after: Option<Turn>,
    /// The turns taken so far.
    pub played: Vec<Turn>,
    /// With `diagnose`, in a lost position: whether each change would make it a win.
    pub what_if: Vec<WhatIf>,
    /// The position that all this describes.
    #[serde(skip)]
    pub position: Position,
}

impl EndgameAnswer {
    fn new(position: Position, played: Vec<Turn>, verdict: Option<Verdict>) -> EndgameAnswer {
        let wins = verdict.as_ref().map(|verdict| verdict.wins);
        let Verdict {
            winning_turns,
            line,
            ..
        } = verdict.unwrap_or_default();
        let ours = line.first().filter(|turn| position.is_ours(turn.seat));
        EndgameAnswer {
            wins,
            winning_plays: names(&position, &winning_turns),
            advice: ours.map(|turn| position.name(turn.play)),
            line,
            turn: position.mover(),
            winner: position.winner(),
            hands: position.hands().to_vec(),
            after: position.table(),
            played,
            what_if: Vec::new(),
            position,
        }
    }
}

/// One name for each set of cards: the shortest, so the bare cards if their usual reading is there.
fn names(position: &Position, turns: &[Turn]) -> Vec<String> {
    let mut names: Vec<String> = Vec::new();
    let mut places = rustc_hash::FxHashMap::default();
    for turn in turns {
        let name = position.name(turn.play);
        let cards = turn.play.map(|play| play.cards());
        let place = *places.entry(cards).or_insert(names.len());
        match names.get_mut(place) {
            Some(earlier) if name.len() < earlier.len() => *earlier = name,
            Some(_) => {}
            None => names.push(name),
        }
    }
    names
}

impl Question for Endgame {
    type Checked = Setup;
    type Answer = EndgameAnswer;

    const ARGUMENT: &str = "hands";
    const JOINER: &str = " / ";

    fn check(&self) -> Result<Setup, Refusal> {
        let setting = Setting::new(&self.rules, self.after.as_deref())?;
        if self.after_seat.is_some() && setting.table.is_none() {
            return Err(Refusal::at("after_seat")(Error::AfterSeatAlone));
        }
        if !(0.0..f64::INFINITY).contains(&self.time_limit) {
            let seconds = self.time_limit.to_string();
            return Err(Refusal::at("time_limit")(Error::TimeLimit(seconds)));
        }
        if self.memory == 0 {
            return Err(Refusal::at("memory")(Error::NoMemory));
        }
        Ok(Setup {
            setting,
            options: self.clone(),
        })
    }

    fn answer(setup: &Setup, hands: &str, progress: Progress) -> Result<EndgameAnswer, Refusal> {
        let (position, played) = setup.position(hands)?;
        let mut solver = setup.solver();
        let verdict = solver.solve(&position, setup.wanted(Wanted::OnePlay), progress);
        let mut answer = EndgameAnswer::new(position, played, verdict);
        if setup.options.diagnose && answer.wins == Some(false) {
            answer.what_if = solver.what_if(&position, progress);
        }
        Ok(answer)
    }

    /// `wins`, `loses` or `undecided`, and with `all` the winning plays.
    fn answer_briefly(
        setup: &Setup,
        hands: &str,
        progress: Progress,
        out: &mut Vec<u8>,
    ) -> Result<(), Refusal> {
        let (position, _) = setup.position(hands)?;
        let wanted = setup.wanted(Wanted::WinnerOnly);
        let Some(verdict) = setup.solver().solve(&position, wanted, progress) else {
            out.extend_from_slice(b"undecided");
            return Ok(());
        };
        out.extend_from_slice(if verdict.wins { b"wins" } else { b"loses" });
        for name in names(&position, &verdict.winning_turns) {
            out.push(b' ');
            out.extend_from_slice(name.as_bytes());
        }
        Ok(())
    }
}
