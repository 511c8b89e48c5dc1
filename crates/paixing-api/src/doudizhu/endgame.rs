//! `doudizhu.endgame`.

use std::num::NonZero;

use paixing::{
    doudizhu::{
        self, Cards, Claim, Position, Rules, Seat, SuitedCards, Turn,
        endgame::{Change, Solver, Verdict, Wanted, WhatIf},
    },
    explain,
    text::quote,
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{RuleOptions, TurnRecord};
use crate::{
    Argument, CORES, Error, Limits, LimitsError, Notation, Question, TurnText, TurnsText, Watch,
    record::{each, record},
};

/// What is set aside from the memory cap for the program itself.
const RESERVED_MEGABYTES: u64 = 10;

/// Asks who wins an open-hand endgame.
///
/// ```
/// use paixing_api::{Question, TurnsText, doudizhu::Endgame};
///
/// let played = TurnsText(vec!["QQ".into(), "pass".into()]);
/// let answer = Endgame { played, ..Endgame::default() }.ask("9QQ / 339TTJA2")?;
/// assert!(answer.verdict.is_some_and(|verdict| verdict.wins));
/// # Ok::<(), paixing_api::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Endgame {
    /// The landlord's seat, counting from 1; three hands need it
    #[schemars(title = "SEAT")]
    pub landlord: Option<usize>,
    /// The play to beat; without one, seat 1 leads
    #[schemars(title = "PLAY")]
    pub after: TurnText,
    /// The seat that made that play, by default the last; any after it has passed
    #[schemars(title = "SEAT")]
    pub after_seat: Option<usize>,
    /// The turns taken since then, in order, each a play or "pass"
    #[schemars(title = "TURN")]
    pub played: TurnsText,
    /// Find every winning play, not just one
    pub all: bool,
    /// If it is lost, also try it without each kicker kind and with another lead, as output for
    /// people always does
    pub diagnose: bool,
    /// How long to search.
    #[serde(flatten)]
    pub limits: Limits,
    /// The most megabytes to use; reaching it slows the search and changes no answer
    #[schemars(title = "MB")]
    pub memory: u64,
    /// The most cores for a long search, by default all; with a budget it uses one
    #[schemars(title = "N")]
    pub cores: Option<usize>,
    /// The rules.
    #[serde(flatten)]
    pub rules: RuleOptions,
}

impl Default for Endgame {
    fn default() -> Endgame {
        Endgame {
            landlord: None,
            after: TurnText::default(),
            after_seat: None,
            played: TurnsText::default(),
            all: false,
            diagnose: false,
            limits: Limits::default(),
            memory: Solver::USUAL_MEGABYTES,
            cores: None,
            rules: RuleOptions::default(),
        }
    }
}

/// The checked options of an [`Endgame`], with the steps of its answer for a caller who wants to
/// take them one at a time.
#[derive(Clone, Debug)]
pub struct Setup {
    rules: Rules,
    table: Claim,
    options: Endgame,
}

/// What a search found out about an endgame.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct EndgameAnswer {
    /// The position that was searched.
    pub position: Position,
    /// The turns that led there.
    pub played: Vec<Turn>,
    /// What was to be found.
    pub wanted: Wanted,
    /// What best play leads to, unless the search was stopped before it knew.
    pub verdict: Option<Verdict>,
    /// If a lost position was diagnosed, whether each change would make it a win.
    pub what_if: Vec<WhatIf>,
}

impl Question for Endgame {
    const NAME: &str = "doudizhu.endgame";
    const ABOUT: &str = "Who wins with every hand open (残局), and by which play";
    const ARGUMENT: Argument = Argument {
        key: "hands",
        notation: Notation::Hands,
        help: "Two or three hands in turn order, apart or with / between them; the first is to move",
        is_required: true,
    };

    type Checked = Setup;
    type Answer = EndgameAnswer;
    type Record = EndgameRecord;
    type Brief = EndgameAnswer;

    fn check(&self) -> Result<Setup, Error> {
        let (referee, table) = self.rules.referee(&self.after)?;
        if self.after_seat.is_some() && table.is_pass() {
            return Err(Error::at("after_seat")(EndgameError::SeatWithoutPlay));
        }
        if self.memory == 0 {
            return Err(Error::at("memory")(LimitsError::NoMemory));
        }
        if self.cores == Some(0) {
            return Err(Error::at("cores")(LimitsError::NoCores));
        }
        self.limits.check()?;
        let (rules, options) = (referee.rules(), self.clone());
        Ok(Setup {
            rules,
            table,
            options,
        })
    }

    fn answer(setup: &Setup, hands: &str, watch: &mut Watch) -> Result<EndgameAnswer, Error> {
        let (start, mut solver) = (setup.position(hands)?, setup.solver());
        let mut answer = setup.solve(start, Wanted::OnePlay, &mut solver, watch);
        if setup.options.diagnose {
            setup.diagnose(&mut answer, &mut solver, watch);
        }
        Ok(answer)
    }

    fn brief(setup: &Setup, hands: &str, watch: &mut Watch) -> Result<EndgameAnswer, Error> {
        let (start, mut solver) = (setup.position(hands)?, setup.solver());
        Ok(setup.solve(start, Wanted::WinnerOnly, &mut solver, watch))
    }
}

impl Setup {
    /// A solver that keeps the whole process under the memory cap.
    pub fn solver(&self) -> Solver {
        let megabytes = self.options.memory.saturating_sub(RESERVED_MEGABYTES);
        let bytes = megabytes.max(1).saturating_mul(1 << 20);
        // Only on one thread does a budget stop every run at the same place.
        let cores = self
            .options
            .limits
            .budget
            .map_or(self.options.cores, |_| Some(1));
        let threads = cores
            .and_then(NonZero::new)
            .map_or(*CORES, |cores| cores.min(*CORES));
        Solver::new(bytes.try_into().unwrap_or(usize::MAX)).with_threads(threads)
    }

    /// The position that `hands`, written `HAND / HAND`, have reached, and the turns that led there.
    ///
    /// # Errors
    ///
    /// If the hands are bad, or do not fit the options.
    pub fn position(&self, hands: &str) -> Result<(Position, Vec<Turn>), Error> {
        let mut position = self.start(hands).map_err(|error| match error {
            doudizhu::Error::NoLandlord | doudizhu::Error::LandlordSeat { .. } => {
                Error::at("landlord")(error)
            }
            doudizhu::Error::TableSeat { .. } => Error::at("after_seat")(error),
            _ => Error::at("hands")(error),
        })?;
        let turns = (1..)
            .zip(self.options.played.turns())
            .map(|(number, text)| {
                let in_turn = |cause| EndgameError::InTurn {
                    number,
                    text: text.to_owned(),
                    cause,
                };
                position
                    .take_turn(text)
                    .map_err(in_turn)
                    .map_err(Error::at("played"))
            });
        let turns = turns.collect::<Result<_, _>>()?;
        Ok((position, turns))
    }

    fn start(&self, hands: &str) -> Result<Position, doudizhu::Error> {
        let hands = split_hands(hands)
            .map(str::parse)
            .collect::<Result<Vec<SuitedCards>, _>>()?;
        let (seats, mover) = (hands.len(), Seat::FIRST);
        let landlord = self.options.landlord.map(|number| {
            Seat::try_from(number).or(Err(doudizhu::Error::LandlordSeat { number, seats }))
        });
        let position = Position::with_suits(&hands, landlord.transpose()?, self.rules)?;
        if self.table.is_pass() {
            return Ok(position);
        }
        let owner = self.options.after_seat.map(|number| {
            Seat::try_from(number).or(Err(doudizhu::Error::TableSeat {
                number,
                mover,
                seats,
            }))
        });
        position.after(self.table, owner.transpose()?)
    }

    /// Searches for what is `wanted`, or for every winning play if `all` is set.
    pub fn solve(
        &self,
        (position, played): (Position, Vec<Turn>),
        wanted: Wanted,
        solver: &mut Solver,
        watch: &mut Watch,
    ) -> EndgameAnswer {
        let wanted = if self.options.all {
            Wanted::EveryPlay
        } else {
            wanted
        };
        let verdict = watch.search(self.options.limits, |control| {
            solver.solve(&position, wanted, control)
        });
        EndgameAnswer {
            position,
            played,
            wanted,
            verdict,
            what_if: Vec::new(),
        }
    }

    /// Fills in `what_if` if the position is lost, within what is left of the limits.
    pub fn diagnose(&self, answer: &mut EndgameAnswer, solver: &mut Solver, watch: &mut Watch) {
        if let Some(verdict) = answer.verdict.as_ref().filter(|verdict| !verdict.wins) {
            let limits = (self.options.limits).after(verdict.complete.then_some(verdict.positions));
            answer.what_if =
                watch.search(limits, |control| solver.what_if(&answer.position, control));
        }
    }
}

/// The texts of an endgame's hands. Semicolons stand between cards, unless nothing else stands
/// between the hands.
pub fn split_hands(hands: &str) -> impl Iterator<Item = &str> {
    const SLASHES: &[char] = &['/', '／', '|', '｜'];
    const SEMICOLONS: &[char] = &[';', '；'];
    if hands.contains(SLASHES) {
        hands.split(SLASHES)
    } else {
        hands.trim_end_matches(SEMICOLONS).split(SEMICOLONS)
    }
}

impl EndgameAnswer {
    /// Whether the search found all that was asked for before it was stopped.
    pub fn is_complete(&self) -> bool {
        self.verdict
            .as_ref()
            .is_some_and(|verdict| verdict.complete)
            && self.what_if.iter().all(|change| change.wins.is_some())
    }

    /// Whether every winning play was wanted, and there may be more than those found.
    pub fn lacks_plays(&self) -> bool {
        let is_ours = self
            .position
            .mover()
            .is_some_and(|seat| self.position.is_ours(seat));
        let is_unfinished = |verdict: &Verdict| verdict.wins && !verdict.complete;
        self.wanted == Wanted::EveryPlay
            && is_ours
            && self.verdict.as_ref().is_some_and(is_unfinished)
    }

    /// The winning plays as `played` takes them, with each set of cards once.
    pub fn winning_plays(&self) -> Vec<Claim> {
        let turns = self
            .verdict
            .iter()
            .flat_map(|verdict| &verdict.winning_turns);
        self.position.names(turns.map(|turn| turn.action))
    }
}

record! {
    /// The verdict for the first seat and its partner, whoever is to move.
    #[serde(rename = "Endgame")]
    pub struct EndgameRecord from(answer: EndgameAnswer) {
        let (position, verdict) = (answer.position, answer.verdict.as_ref());
        let best = verdict.and_then(|verdict| verdict.best);
        let ours = best.filter(|turn| position.is_ours(turn.seat));

        /// Whether they win with best play, unless the search was stopped before it knew.
        wins: Option<bool> = verdict.map(|verdict| verdict.wins),
        /// If they are to move, one play that wins, or all. A pass can be among them.
        winning_plays: Vec<String> = answer.winning_plays().iter().map(Claim::to_string).collect(),
        /// Legal turns to the end of the game, in which the winners never slip.
        line: Vec<TurnRecord> = each(verdict.iter().flat_map(|verdict| &verdict.line).copied()),
        /// If they are to move, their best turn, even in a lost position.
        advice: Option<String> = ours.map(|turn| position.name(turn.action).to_string()),
        /// The seat to move, unless the game is over.
        turn: Option<usize> = position.mover().map(Seat::number),
        /// The seat that has gone out.
        winner: Option<usize> = position.winner().map(Seat::number),
        /// The cards that each seat has left.
        #[schemars(with = "Vec<String>")]
        hands: Vec<Cards> = position.hands().to_vec(),
        /// The play to beat.
        after: Option<TurnRecord> = position.table().map(Into::into),
        /// The turns taken so far.
        played: Vec<TurnRecord> = each(answer.played.iter().copied()),
        /// With diagnose, in a lost position, the changes that were tried.
        what_if: Vec<WhatIfRecord> = each(answer.what_if.iter().copied()),
        /// Whether the search found all that was asked for. If not, what is here is still proved.
        complete: bool = answer.is_complete(),
    }
}

record! {
    /// A change to a lost position, and what comes of it.
    #[serde(rename = "WhatIf")]
    struct WhatIfRecord from(what_if: WhatIf) {
        let (kind, seat) = match what_if.change {
            Change::Forbid(kind) => (Some(kind.name()), None),
            Change::Lead(seat) => (None, Some(seat.number())),
        };

        /// The kind that is forbidden, if that is the change.
        #[serde(skip_serializing_if = "Option::is_none")]
        forbid: Option<&'static str> = kind,
        /// The seat that leads, if that is the change.
        #[serde(skip_serializing_if = "Option::is_none")]
        lead: Option<usize> = seat,
        /// Whether the position is then won, unless the search was stopped.
        wins: Option<bool> = what_if.wins,
    }
}

/// What can be wrong with an endgame's options, apart from the position.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum EndgameError {
    /// There is a seat for the play to beat, but no such play.
    SeatWithoutPlay,
    /// One of the turns `played` is bad.
    InTurn {
        /// Which, counting from 1.
        number: usize,
        /// What it says.
        text: String,
        /// What is wrong with it.
        cause: doudizhu::Error,
    },
}

explain! {
    EndgameError in lang;

    Self::SeatWithoutPlay => "seat-without-play",
        "a seat is given for the play to beat, but no play; set after as well",
        "指定了要压的牌出自哪个座位，却没有给出那手牌；请同时设置 after";
    Self::InTurn { number, text, cause } => cause.code(),
        "turn {number}, {text}: {cause}",
        "第 {number} 手 {text}：{cause}",
        text = quote(text),
        cause = cause.explain(lang);
}
