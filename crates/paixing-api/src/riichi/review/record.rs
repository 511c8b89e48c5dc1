//! The JSON of `riichi.review`.

use paixing::{
    Explain, Lang,
    mahjong::Hand,
    riichi::{
        round::{Seat, Standing},
        sight::Sight,
    },
};
use serde_json::{Map, Value};

use super::{Reason, Reviewed, RoundSummary, Verdict, Weighed, table::TableRecord};
use crate::{
    Fields,
    record::{each, points, record, rounded},
    riichi::{
        SightOptions,
        replay_record::{CutOffRecord, DifferenceRecord},
    },
};

record! {
    /// Each decision of a logged game beside the advice. Points are expected points to the end of the
    /// round. Seats are numbered from 0 as in the log, and a round is named as `E1` or `S3-2`.
    #[serde(rename = "RiichiReview")]
    pub struct ReviewRecord from(reviewed: Reviewed) {
        let (game, seats) = (&reviewed.game, reviewed.seats.iter().copied());
        let decision = |verdict| DecisionRecord::new(verdict, reviewed.standing(verdict));
        let rounds_of = |seat| (0..).zip(reviewed.rounds(seat)).map(move |(index, round)| {
            RoundRecord::new(&round, index, seat)
        });
        /// The file, for the command.
        #[serde(skip_serializing_if = "Option::is_none")]
        file: Option<String> = game.file.clone(),
        /// Each decision, in the order of play.
        decisions: Vec<DecisionRecord> = reviewed.verdicts.iter().map(decision).collect(),
        /// The places in `decisions` of those that lost points, the worst first.
        worst: Vec<usize> = reviewed.tally(None).worst().iter().map(|&(at, _)| at).collect(),
        /// Each seat that is reviewed.
        seats: Vec<SeatRecord> = seats.clone().map(|seat| SeatRecord::new(&reviewed, seat)).collect(),
        /// Each round of each of those seats.
        rounds: Vec<RoundRecord> = seats.flat_map(rounds_of).collect(),
        /// The players' names, if the file gives them. They may hold any character.
        names: Vec<String> = game.log.names.clone(),
        /// Where the file differs from what the rules give. A round is reviewed up to its first foul.
        differences: Vec<DifferenceRecord> = each(&game.replay.differences),
        /// Where the file ends, if that is before the game does.
        cut_off: Option<CutOffRecord> = CutOffRecord::of(game),
    }
}

record! {
    /// One seat's game.
    #[serde(rename = "ReviewedSeat")]
    struct SeatRecord new(reviewed: &Reviewed, seat: Seat) {
        let tally = reviewed.tally(Some(seat));
        /// The seat.
        seat: usize = seat.index(),
        /// How many decisions it made.
        decisions: usize = tally.0.len(),
        /// How many of them were as good as the advice.
        agreed: usize = tally.agreed(),
        /// The points that the others lost.
        loss: f64 = tally.loss(),
    }
}

record! {
    /// One seat's round.
    #[serde(rename = "ReviewedRound")]
    struct RoundRecord new(round: &RoundSummary, place: usize, seat: Seat) {
        /// The round.
        round: String = round.standing.id(),
        /// Its place in the file, from 0.
        index: usize = place,
        /// The seat.
        seat: usize = seat.index(),
        /// How many decisions it made.
        decisions: usize = round.tally.0.len(),
        /// How many of them were as good as the advice.
        agreed: usize = round.tally.agreed(),
        /// The points that the others lost.
        loss: f64 = round.tally.loss(),
        /// The place in the review's `decisions` of the worst, if any lost points.
        worst: Option<usize> = round.tally.worst().first().map(|&(at, _)| at),
        /// One of won, dealt-in, other-won, drawn and unfinished.
        result: &'static str = round.fate.id(),
        /// What the seat gained or lost at the end, unless a hidden hand decides that.
        payment: Option<i32> = round.payment,
    }
}

record! {
    /// One decision. A move is a tile, a meld such as `chi:345m`, or one of pass, ron, tsumo and north.
    #[serde(rename = "ReviewedDecision")]
    struct DecisionRecord new(verdict: &Verdict, standing: Standing) {
        let (position, best) = (&verdict.position, verdict.best().choice);
        /// discard, with or without riichi; call, on another's discard; or declare, for a tsumo, a kan
        /// or a north on one's own turn.
        kind: &'static str = verdict.kind.id(),
        /// The hand and the options with which `riichi.advise` gives the same advice.
        question: Map<String, Value> = question(&position.sight),
        /// The move that was made.
        played: String = position.played.to_string(),
        /// The move that the advice would make.
        best: String = best.to_string(),
        /// The points that were lost.
        loss: f64 = verdict.loss(),
        /// The hand's shanten.
        shanten: i8 = verdict.shanten,
        /// Whether an opponent is in riichi.
        threatened: bool = position.sight.is_threatened(),
        /// The chance that the tile played would deal in. It is 0 for any other move.
        danger: f64 = rounded(verdict.danger()),
        /// Whether it did.
        dealt_in: bool = position.dealt_in,
        /// Whether the discard that was made declared riichi.
        riichi: bool = position.played.is_riichi(),
        /// Whether the best one would.
        best_riichi: bool = best.is_riichi(),
        /// Why the best move is better, the weightiest reason first.
        reasons: Vec<ReasonRecord> = each(verdict.reasons()),
        /// The round.
        round: String = standing.id(),
        /// Its place in the file, from 0.
        index: usize = position.index,
        /// Which of the seat's discards this is, or comes next.
        turn: u8 = position.sight.turn(),
        /// Who chose.
        seat: usize = position.seat.index(),
        /// Every move that could be made, best first.
        options: Vec<OptionRecord> = each(&verdict.options),
        /// The place in `options` of the move that was made.
        rank: usize = verdict.rank,
        /// What the seat could see, ready to be drawn.
        table: TableRecord = position.into(),
    }
}

record! {
    /// One way in which a move falls short.
    #[serde(rename = "ReviewReason")]
    struct ReasonRecord from(reason: Reason) {
        /// Its name, such as danger or acceptance.
        code: &'static str = reason.code(),
        /// It in English, with its figures.
        en: String = reason.explain(Lang::En),
        /// The same in Chinese.
        zh: String = reason.explain(Lang::Zh),
    }
}

record! {
    /// A move that could be made. A figure is null if the advice does not work it out for that move.
    #[serde(rename = "ReviewedOption")]
    struct OptionRecord from(option: &Weighed) {
        let (outlook, risk) = (option.outlook.as_ref(), option.risk);
        /// The move.
        action: String = option.choice.to_string(),
        /// Whether it declares riichi.
        riichi: bool = option.choice.is_riichi(),
        /// Its expected points.
        value: f64 = points(option.value),
        /// The chance of winning the round.
        win: Option<f64> = outlook.map(|outlook| rounded(outlook.win)),
        /// The shanten that it leaves.
        shanten: Option<i8> = outlook.map(|outlook| outlook.shanten),
        /// The unseen copies of the tiles that then advance the hand.
        accepts: Option<u8> = outlook.map(|outlook| outlook.width),
        /// The tile that it discards, or that is best discarded after it.
        discard: Option<&'static str> = risk.map(|risk| risk.tile.name()),
        /// The chance that this tile deals in.
        danger: Option<f64> = risk.map(|risk| rounded(risk.chance)),
        /// How it stands against the opponent that threatens it most, such as genbutsu or suji.
        safety: Option<&'static str> = risk.map(|risk| risk.safety.id()),
    }
}

/// The request that describes a sight, without the options that are at their defaults.
fn question(sight: &Sight) -> Map<String, Value> {
    let mut hand = Hand::from(*sight.hand.concealed());
    hand.set_red_fives(sight.hand.reds().counts());
    let given = Fields::of(&SightOptions::of(sight)).into_entries();
    [("hand".into(), hand.to_string().into())]
        .into_iter()
        .chain(given)
        .collect()
}
