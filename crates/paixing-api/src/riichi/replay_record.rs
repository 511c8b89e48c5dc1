//! The answer of `riichi.replay`, and its JSON.

use paixing::{
    Explain, Lang,
    riichi::{
        Limit, Yaku,
        round::{DrawKind, Outcome, Seat, Standing, Win},
    },
};
use paixing_logs::{Difference, Ending, Fault, Log, ReplayedRound};

use crate::record::{each, record};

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

record! {
    /// What the play of a log comes to. Seats are numbered from 0 as in the log, and a round is named
    /// as `E1`, or as `S3-2` with two counters.
    #[serde(rename = "Replay")]
    pub struct ReplayRecord from(replayed: Replayed) {
        let cut_off = CutOffRecord::of(&replayed);
        let Replayed { file, log, replay, mjai } = replayed;
        let players = log.players() as usize;
        let ends = replay.rounds.iter().filter_map(|round| Some((round, round.outcome.as_ref()?)));
        let wins = ends.clone().flat_map(|(round, outcome)| {
            outcome.wins.iter().map(move |win| WinRecord::new(win, round, players))
        });
        let draws = ends.filter_map(|(round, outcome)| {
            Some(DrawRecord::new(outcome.draw?, outcome, round, players))
        });

        /// The file, for the command.
        #[serde(skip_serializing_if = "Option::is_none")]
        file: Option<String> = file,
        /// How many whole rounds it has.
        rounds: usize = replay.rounds.len(),
        /// Each win, in order.
        wins: Vec<WinRecord> = wins.collect(),
        /// Each seat's score after the last whole round, by the payments that the play gives.
        scores: Vec<i32> = replay.scores[..players].to_vec(),
        /// Where the file differs from what the rules give.
        differences: Vec<DifferenceRecord> = each(&replay.differences),
        /// Each round that nobody won.
        draws: Vec<DrawRecord> = draws.collect(),
        /// Where the file ends, if that is before the game does.
        cut_off: Option<CutOffRecord> = cut_off,
        /// One of mjlog, tenhou6 and mjai.
        format: &'static str = log.format.name(),
        /// The players' names, if the file gives them. They may hold any character.
        names: Vec<String> = log.names,
        /// The log as mjai, if that was asked for.
        #[serde(skip_serializing_if = "Option::is_none")]
        mjai: Option<String> = mjai,
    }
}

record! {
    /// A win in a log. If the winner's hand is hidden, its value is not known.
    #[serde(rename = "ReplayedWin")]
    struct WinRecord new(win: &Win, round: &ReplayedRound, players: usize) {
        let score = win.value.map(|value| value.score);
        let counted = score.filter(|score| score.han() > 0);
        let yaku = score.iter().flat_map(|score| score.yaku().iter());

        /// Its han, dora included. A yakuman has none.
        han: Option<u8> = counted.map(|score| score.han()),
        /// Its fu, where it has han.
        fu: Option<u8> = counted.map(|score| score.fu()),
        /// What it is paid in all, without counters and sticks.
        points: Option<u32> = score.map(|score| score.points()),
        /// How many yakuman it is paid as. A counted yakuman has 0.
        yakuman: u8 = score.map_or(0, |score| score.yakuman()),
        /// One of mangan, haneman, baiman, sanbaiman, kazoe-yakuman and yakuman, if it is.
        limit: Option<&'static str> = score.and_then(|score| score.limit()).map(Limit::name),
        /// The names of its yaku.
        yaku: Vec<&'static str> = yaku.map(Yaku::name).collect(),
        /// The han that come from dora of every sort.
        dora: u8 = score.map_or(0, |score| score.dora().total()),
        /// Its round.
        round: String = round.standing.id(),
        /// The turn of the seat whose tile it was.
        turn: u8 = round.turn,
        /// The winner.
        seat: usize = win.seat.index(),
        /// The seat that dealt in, unless it is a tsumo.
        discarder: Option<usize> = (win.from != win.seat).then_some(win.from.index()),
        /// The seat that is liable for its yakuman.
        liable: Option<usize> = win.liable.map(Seat::index),
        /// The hand, with the winning tile and the melds.
        hand: Option<String> = win.value.map(|value| value.hand.to_string()),
        /// The winning tile.
        tile: Option<&'static str> = win.value.map(|value| value.tile.name()),
        /// What each seat gains or loses by it, with counters and sticks.
        payments: Option<Vec<i32>> = win.payments.map(|payments| payments[..players].to_vec()),
    }
}

record! {
    /// A round that nobody won.
    #[serde(rename = "DrawnRound")]
    struct DrawRecord new(kind: DrawKind, outcome: &Outcome, round: &ReplayedRound, players: usize) {
        /// The round.
        round: String = round.standing.id(),
        /// One of exhaustive, nagashi-mangan, nine-terminals, four-winds, four-riichi, four-kans and
        /// triple-ron.
        kind: &'static str = kind.id(),
        /// Whether each seat is ready, if the wall ran out and no hand is hidden.
        ready: Option<Vec<bool>> = outcome.ready.map(|ready| ready[..players].to_vec()),
        /// What each seat gains or loses, unless that depends on a hidden hand.
        payments: Option<Vec<i32>> = outcome.payments.map(|payments| payments[..players].to_vec()),
    }
}

record! {
    /// A place where a file differs from what the rules give.
    #[serde(rename = "Difference")]
    pub(super) struct DifferenceRecord from(difference: &Difference) {
        let (stated, expected) = match &difference.fault {
            Fault::Figure { stated, expected, .. } => (Some(stated), Some(expected)),
            _ => (None, None),
        };

        /// The round.
        round: String = difference.standing.id(),
        /// Its place among the file's rounds, from 0.
        index: usize = difference.index,
        /// The turn of the seat that acts, from 1. It is 0 at the deal.
        turn: u8 = difference.turn,
        /// The seat that it concerns, if it is one seat's.
        seat: Option<usize> = difference.seat.map(Seat::index),
        /// The kind of difference, which later releases keep.
        code: &'static str = difference.code(),
        /// All of that for people, in English.
        message: String = difference.explain(Lang::En),
        /// What the file has, if a figure differs.
        #[serde(skip_serializing_if = "Option::is_none")]
        stated: Option<String> = stated.cloned(),
        /// What the play gives for that figure.
        #[serde(skip_serializing_if = "Option::is_none")]
        expected: Option<String> = expected.cloned(),
    }
}

record! {
    /// Where a file that is cut off ends.
    #[serde(rename = "CutOff")]
    pub(super) struct CutOffRecord new(standing: Standing, turn: Option<u8>) {
        /// The round in which, or after which, it ends.
        round: String = standing.id(),
        /// The turn in which it ends, unless that round is whole.
        turn: Option<u8> = turn,
    }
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
}
