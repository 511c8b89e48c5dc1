//! A reviewed game, and its sums by seat and by round.

use paixing::{
    Lang,
    riichi::round::{Outcome, Seat, Standing},
};
use paixing_logs::ReplayedRound;

use super::Verdict;
use crate::riichi::Replayed;

/// A log with each decision judged.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Reviewed {
    /// The log, its file and what its play comes to.
    pub game: Replayed,
    /// The seats that are reviewed.
    pub seats: Vec<Seat>,
    /// Their decisions, in the order of play.
    pub verdicts: Vec<Verdict>,
}

/// Some decisions together, each with its place among all of a review's.
#[derive(Clone, Debug)]
pub struct Tally<'a>(pub Vec<(usize, &'a Verdict)>);

/// One seat's round.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct RoundSummary<'a> {
    /// How the round starts.
    pub standing: Standing,
    /// How it ends for the seat.
    pub fate: Fate,
    /// What the seat gains or loses at the end, unless a hidden hand decides that.
    pub payment: Option<i32>,
    /// The seat's decisions.
    pub tally: Tally<'a>,
}

/// How a round ends for a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    /// It wins.
    Won,
    /// It deals in.
    DealtIn,
    /// Another seat wins, but not on its tile.
    OtherWon,
    /// Nobody wins.
    Drawn,
    /// The log breaks a rule, and the review stops there.
    Unfinished,
}

impl Reviewed {
    /// A seat's name in the log, which may be empty and may hold any character.
    pub fn name(&self, seat: Seat) -> &str {
        let name = self.game.log.names.get(seat.index());
        name.map_or("", String::as_str)
    }

    /// The start of the round that a decision is in.
    pub fn standing(&self, verdict: &Verdict) -> Standing {
        self.game.replay.rounds[verdict.position.index].standing
    }

    /// The decisions of one seat, or of all that are reviewed.
    pub fn tally(&self, seat: Option<Seat>) -> Tally<'_> {
        let all = self.verdicts.iter().enumerate();
        Tally(
            (all.filter(|(_, verdict)| seat.is_none_or(|seat| seat == verdict.position.seat)))
                .collect(),
        )
    }

    /// Each of the log's rounds, as one seat played it.
    pub fn rounds(&self, seat: Seat) -> Vec<RoundSummary<'_>> {
        let summary = |ReplayedRound {
                           standing, outcome, ..
                       }: &ReplayedRound| RoundSummary {
            standing: *standing,
            fate: (outcome.as_ref()).map_or(Fate::Unfinished, |outcome| Fate::of(outcome, seat)),
            payment: (outcome.as_ref()).and_then(|outcome| Some(outcome.payments?[seat.index()])),
            tally: Tally(Vec::new()),
        };
        let mut rounds = Vec::from_iter(self.game.replay.rounds.iter().map(summary));
        for (at, verdict) in self.tally(Some(seat)).0 {
            rounds[verdict.position.index].tally.0.push((at, verdict));
        }
        rounds
    }
}

impl<'a> Tally<'a> {
    /// How many were as good as the advice.
    pub fn agreed(&self) -> usize {
        self.0
            .iter()
            .filter(|(_, verdict)| verdict.agrees())
            .count()
    }

    /// The expected points that they gave up, to a tenth.
    pub fn loss(&self) -> f64 {
        let tenths = self
            .0
            .iter()
            .map(|(_, verdict)| (10.0 * verdict.loss()).round());
        tenths.fold(0.0, |sum, tenths| sum + tenths) / 10.0
    }

    /// Those that lost points, the worst first.
    pub fn worst(&self) -> Vec<(usize, &'a Verdict)> {
        let mut worst = Vec::from_iter(
            self.0
                .iter()
                .copied()
                .filter(|(_, verdict)| !verdict.agrees()),
        );
        worst.sort_by(|(_, one), (_, other)| other.loss().total_cmp(&one.loss()));
        worst
    }
}

impl Fate {
    fn of(outcome: &Outcome, seat: Seat) -> Fate {
        match &outcome.wins[..] {
            [] => Fate::Drawn,
            wins if wins.iter().any(|win| win.seat == seat) => Fate::Won,
            [win, ..] if win.from == seat => Fate::DealtIn,
            _ => Fate::OtherWon,
        }
    }

    /// Its name for programs.
    pub const fn id(self) -> &'static str {
        ["won", "dealt-in", "other-won", "drawn", "unfinished"][self as usize]
    }

    /// Its name for people.
    pub fn name(self, lang: Lang) -> &'static str {
        let names = lang.pick(
            [
                "won",
                "dealt in",
                "another won",
                "drawn",
                "not replayed to its end",
            ],
            ["和牌", "放铳", "别家和牌", "流局", "未能复盘到结束"],
        );
        names[self as usize]
    }
}
