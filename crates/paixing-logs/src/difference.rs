//! Where a file differs from what the rules give.

use paixing::{
    explain,
    riichi::round::{Foul, Seat, Standing},
    tr,
};

/// A place where a file differs from what the rules give.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Difference {
    /// Which of the log's rounds, from 0.
    pub index: usize,
    /// How the file starts that round.
    pub standing: Standing,
    /// The turn of the seat that acts, from 1. It is 0 before the first draw.
    pub turn: u8,
    /// The seat that it concerns, if it is one seat's.
    pub seat: Option<Seat>,
    /// What differs.
    pub fault: Fault,
}

/// What differs.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fault {
    /// The rules forbid an event. The rest of the round is not replayed.
    Foul(Foul),
    /// The round stops with no win or draw, and yet the file goes on.
    Unfinished,
    /// The file lists draws or discards that fit no order of play.
    Strays,
    /// The file states a figure that the play does not give.
    Figure {
        /// Which figure.
        figure: Figure,
        /// What the file has, as text.
        stated: String,
        /// What the rules give.
        expected: String,
        /// Whether a winner in riichi has no ura indicators in the file, which may be why.
        lacks_ura: bool,
    },
}

/// A figure that a file may state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Figure {
    /// Which round comes next, with its counters.
    Round,
    /// Who deals it.
    Dealer,
    /// The riichi sticks on the table when it starts.
    Sticks,
    /// The scores: at the start, after a riichi or at the end.
    Scores,
    /// A win's han.
    Han,
    /// A win's fu.
    Fu,
    /// A win's points.
    Points,
    /// The seats that are ready when the wall runs out.
    Ready,
    /// What each seat gains or loses.
    Payments,
    /// The scores at the end of the game.
    FinalScores,
}

impl Figure {
    /// Its code, and its name in each language.
    const fn names(self) -> [&'static str; 3] {
        match self {
            Figure::Round => ["round", "round", "局次"],
            Figure::Dealer => ["dealer", "dealer", "庄家"],
            Figure::Sticks => ["sticks", "sticks", "立直棒"],
            Figure::Scores => ["scores", "scores", "分数"],
            Figure::Han => ["han", "han", "番数"],
            Figure::Fu => ["fu", "fu", "符数"],
            Figure::Points => ["points", "points", "点数"],
            Figure::Ready => ["ready", "ready seats", "听牌的座位"],
            Figure::Payments => ["payments", "payments", "收支"],
            Figure::FinalScores => ["final-scores", "final scores", "终局分数"],
        }
    }
}

explain! {
    Fault in lang;

    Self::Foul(foul) => foul.code(), foul.explain(lang);
    Self::Unfinished => "unfinished-round",
        "the round stops with no win or draw",
        "这一局没有和牌或流局就中断了";
    Self::Strays => "stray-tiles",
        "the file lists draws or discards that fit no order of play",
        "文件中有些摸牌或打牌排不进任何顺序";
    Self::Figure { figure, stated, expected, lacks_ura } => figure.names()[0],
        "{name}: the file has {stated}, but the play gives {expected}{ura}",
        "{name}：文件是 {stated}，按牌局应为 {expected}{ura}",
        name = figure.names()[lang.pick(1, 2)],
        ura = if *lacks_ura {
            lang.pick(" without ura dora, which the file leaves out", "（文件没有给出里宝牌，未计入）")
        } else {
            ""
        };
}

explain! {
    Difference in lang;

    Self { standing, turn, seat, fault, .. } => fault.code(),
        "{round}, {turn}{seat}: {fault}",
        "{round}{turn}{seat}：{fault}",
        round = standing.name(lang),
        turn = match turn {
            0 => tr!(lang, "at the deal", "开局时"),
            turn => tr!(lang, "turn {turn}", "第 {turn} 巡"),
        },
        seat = seat.map_or_else(String::new, |seat| tr!(lang, ", seat {seat}", "，座位 {seat}")),
        fault = fault.explain(lang);
}
