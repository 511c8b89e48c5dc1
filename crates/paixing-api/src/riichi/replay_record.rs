//! The answer of `riichi.replay`, and its JSON.

use paixing::{
    Explain, Lang,
    riichi::{
        Limit, Yaku,
        round::{Scores, Seat, Standing, Win},
    },
};
use paixing_logs::{Difference, Ending, Fault, Log, ReplayedRound};
use schemars::JsonSchema;
use serde::Serialize;

use crate::record::each;

/// A log, and what its play comes to.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Replayed {
    /// The file that it came from, for a caller that has one to set.
    pub file: Option<String>,
    /// The log, with the rules that it was replayed under.
    pub log: Log,
    /// Its wins, scores and differences.
    pub replay: paixing_logs::Replay,
    /// The log as mjai, if that was asked for.
    pub mjai: Option<String>,
}

/// What the play of a log comes to. Seats are numbered from 0 as in the log, and a round is named
/// as `E1`, or as `S3-2` with two counters.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[serde(rename = "Replay")]
pub struct ReplayRecord {
    /// The file, for the command.
    #[serde(skip_serializing_if = "Option::is_none")]
    file: Option<String>,
    /// How many whole rounds it has.
    rounds: usize,
    /// Each win, in order.
    wins: Vec<WinRecord>,
    /// Each seat's score after the last whole round, by the payments that the play gives.
    scores: Vec<i32>,
    /// Where the file differs from what the rules give.
    differences: Vec<DifferenceRecord>,
    /// Each round that nobody won.
    draws: Vec<DrawRecord>,
    /// Where the file ends, if that is before the game does.
    cut_off: Option<CutOffRecord>,
    /// One of mjlog, tenhou6 and mjai.
    format: &'static str,
    /// The players' names, if the file gives them. They may hold any character.
    names: Vec<String>,
    /// The log as mjai, if that was asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    mjai: Option<String>,
}

impl From<Replayed> for ReplayRecord {
    fn from(replayed: Replayed) -> ReplayRecord {
        let cut_off = CutOffRecord::of(&replayed);
        let Replayed { log, replay, .. } = replayed;
        let players = log.players() as usize;
        let by_seat = |figures: Scores| figures[..players].to_vec();
        let (mut wins, mut draws) = (Vec::new(), Vec::new());
        for round in &replay.rounds {
            let Some(outcome) = &round.outcome else {
                continue;
            };
            wins.extend(
                outcome
                    .wins
                    .iter()
                    .map(|win| WinRecord::new(win, round, by_seat)),
            );
            draws.extend(outcome.draw.map(|kind| DrawRecord {
                round: round.standing.id(),
                kind: kind.id(),
                ready: outcome.ready.map(|ready| ready[..players].to_vec()),
                payments: outcome.payments.map(by_seat),
            }));
        }
        ReplayRecord {
            file: replayed.file,
            rounds: replay.rounds.len(),
            wins,
            scores: by_seat(replay.scores),
            differences: each(replay.differences),
            draws,
            cut_off,
            format: log.format.name(),
            names: log.names,
            mjai: replayed.mjai,
        }
    }
}

/// A win in a log. If the winner's hand is hidden, its value is not known.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[serde(rename = "ReplayedWin")]
struct WinRecord {
    /// Its han, dora included. A yakuman has none.
    han: Option<u8>,
    /// Its fu, where it has han.
    fu: Option<u8>,
    /// What it is paid in all, without counters and sticks.
    points: Option<u32>,
    /// How many yakuman it is paid as. A counted yakuman has 0.
    yakuman: u8,
    /// One of mangan, haneman, baiman, sanbaiman, kazoe-yakuman and yakuman, if it is.
    limit: Option<&'static str>,
    /// The names of its yaku.
    yaku: Vec<&'static str>,
    /// The han that come from dora of every sort.
    dora: u8,
    /// Its round.
    round: String,
    /// The turn of the seat whose tile it was.
    turn: u8,
    /// The winner.
    seat: usize,
    /// The seat that dealt in, unless it is a tsumo.
    discarder: Option<usize>,
    /// The seat that is liable for its yakuman.
    liable: Option<usize>,
    /// The hand, with the winning tile and the melds.
    hand: Option<String>,
    /// The winning tile.
    tile: Option<&'static str>,
    /// What each seat gains or loses by it, with counters and sticks.
    payments: Option<Vec<i32>>,
}

impl WinRecord {
    fn new(win: &Win, round: &ReplayedRound, by_seat: impl Fn(Scores) -> Vec<i32>) -> WinRecord {
        let score = win.value.map(|value| value.score);
        let counted = score.filter(|score| score.han() > 0);
        let yaku = score.iter().flat_map(|score| score.yaku().iter());
        WinRecord {
            han: counted.map(|score| score.han()),
            fu: counted.map(|score| score.fu()),
            points: score.map(|score| score.points()),
            yakuman: score.map_or(0, |score| score.yakuman()),
            limit: score.and_then(|score| score.limit()).map(Limit::name),
            yaku: yaku.map(Yaku::name).collect(),
            dora: score.map_or(0, |score| score.dora().total()),
            round: round.standing.id(),
            turn: round.turn,
            seat: win.seat.index(),
            discarder: (win.from != win.seat).then_some(win.from.index()),
            liable: win.liable.map(Seat::index),
            hand: win.value.map(|value| value.hand.to_string()),
            tile: win.value.map(|value| value.tile.name()),
            payments: win.payments.map(by_seat),
        }
    }
}

/// A round that nobody won.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[serde(rename = "DrawnRound")]
struct DrawRecord {
    /// The round.
    round: String,
    /// One of exhaustive, nagashi-mangan, nine-terminals, four-winds, four-riichi, four-kans and
    /// triple-ron.
    kind: &'static str,
    /// Whether each seat is ready, if the wall ran out and no hand is hidden.
    ready: Option<Vec<bool>>,
    /// What each seat gains or loses, unless that depends on a hidden hand.
    payments: Option<Vec<i32>>,
}

/// A place where a file differs from what the rules give.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[serde(rename = "Difference")]
pub(super) struct DifferenceRecord {
    /// The round.
    round: String,
    /// Its place among the file's rounds, from 0.
    index: usize,
    /// The turn of the seat that acts, from 1. It is 0 at the deal.
    turn: u8,
    /// The seat that it concerns, if it is one seat's.
    seat: Option<usize>,
    /// The kind of difference, which later releases keep.
    code: &'static str,
    /// All of that for people, in English.
    message: String,
    /// What the file has, if a figure differs.
    #[serde(skip_serializing_if = "Option::is_none")]
    stated: Option<String>,
    /// What the play gives for that figure.
    #[serde(skip_serializing_if = "Option::is_none")]
    expected: Option<String>,
}

impl From<Difference> for DifferenceRecord {
    fn from(difference: Difference) -> DifferenceRecord {
        let (code, message) = (difference.code(), difference.explain(Lang::En));
        let figures = match difference.fault {
            Fault::Figure {
                stated, expected, ..
            } => Some((stated, expected)),
            _ => None,
        };
        let (stated, expected) = figures.unzip();
        DifferenceRecord {
            round: difference.standing.id(),
            index: difference.index,
            turn: difference.turn,
            seat: difference.seat.map(Seat::index),
            code,
            message,
            stated,
            expected,
        }
    }
}

/// Where a file that is cut off ends.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[serde(rename = "CutOff")]
pub(super) struct CutOffRecord {
    /// The round in which, or after which, it ends.
    round: String,
    /// The turn in which it ends, unless that round is whole.
    turn: Option<u8>,
}

impl CutOffRecord {
    pub fn of(Replayed { log, replay, .. }: &Replayed) -> Option<CutOffRecord> {
        match log.ending {
            Ending::CutOff(Some((standing, turn))) => Some(CutOffRecord::new(standing, Some(turn))),
            Ending::CutOff(None) => {
                (replay.rounds.last()).map(|last| CutOffRecord::new(last.standing, None))
            }
            Ending::Finished(_) | Ending::Excerpt => None,
        }
    }

    fn new(standing: Standing, turn: Option<u8>) -> CutOffRecord {
        let round = standing.id();
        CutOffRecord { round, turn }
    }
}
