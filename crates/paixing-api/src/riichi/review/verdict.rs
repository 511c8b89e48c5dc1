//! Sets what was played beside the advice.

use paixing::{
    mahjong::Face,
    riichi::{
        advice::{Advice, Call, CallKind, Outlook, Row},
        danger::Safety,
        sight::Side,
    },
};

use super::{Move, Position};
use crate::record::points;

/// What sort of choice a decision was.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    /// Which tile to discard, and whether with riichi.
    Discard,
    /// Whether to claim another seat's discard.
    Call,
    /// Whether to win, make a kan or set a north aside on one's own turn.
    Declare,
}

impl Choice {
    /// Its name for programs.
    pub const fn id(self) -> &'static str {
        ["discard", "call", "declare"][self as usize]
    }
}

/// One move, and what the advice makes of it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Weighed {
    /// The move.
    pub choice: Move,
    /// The points that it is expected to gain by the end of the round.
    pub value: f32,
    /// How the hand then stands, if the advice has worked that out.
    pub outlook: Option<Outlook>,
    /// The discard that it is, or that is best after it.
    pub risk: Option<Risk>,
}

/// The danger of a discard.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Risk {
    /// The tile.
    pub tile: Face,
    /// The chance that it deals in.
    pub chance: f32,
    /// The points that it is expected to lose so.
    pub loss: f32,
    /// The opponent that threatens it most.
    pub side: Side,
    /// How it stands against that one.
    pub safety: Safety,
}

/// A decision, judged.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Verdict {
    /// Where it was made.
    pub position: Position,
    /// What sort of choice it was.
    pub kind: Choice,
    /// The hand's shanten.
    pub shanten: i8,
    /// Every move that could be made, best first.
    pub options: Vec<Weighed>,
    /// Which of them was played.
    pub rank: usize,
}

impl Verdict {
    /// The decisions that a position holds. A discard may be two, since making no kan is one too.
    pub(super) fn all(position: &Position, advice: &Advice) -> impl Iterator<Item = Verdict> {
        let (played, danger) = (position.played, &advice.danger);
        let risk = |tile| {
            let threat = danger.worst(tile);
            Risk {
                tile,
                chance: danger.deal_in(tile.tile()),
                loss: danger.loss(tile),
                side: threat.side,
                safety: threat.safety(tile.tile()),
            }
        };
        let of_row = |choice, value, row: Option<&Row>| Weighed {
            choice,
            value,
            outlook: row.map(|row| row.outlook.clone()),
            risk: row.map(|row| risk(row.tile)),
        };
        let mut calls = Vec::from_iter(advice.calls.iter().filter_map(|call| {
            Some(Weighed {
                outlook: call.outlook.clone(),
                ..of_row(move_of(call)?, call.value, call.discard.as_ref())
            })
        }));
        let mut discards = Vec::new();
        for row in &advice.discards {
            discards.push(of_row(
                Move::Discard(row.tile, row.riichi),
                row.outlook.value,
                Some(row),
            ));
            discards.extend(row.other.map(|value| Weighed {
                risk: Some(risk(row.tile)),
                ..of_row(Move::Discard(row.tile, !row.riichi), value, None)
            }));
        }
        let kind = match advice.discards.first() {
            Some(row) => {
                // A call must be better than the best discard to be advised, so that comes first.
                calls.insert(0, of_row(Move::Pass, row.outlook.value, Some(row)));
                Choice::Declare
            }
            None => Choice::Call,
        };
        let judge = |kind, mut options: Vec<Weighed>, played| {
            options.sort_by(|one, other| other.value.total_cmp(&one.value));
            let rank = options.iter().position(|option| option.choice == played)?;
            let position = Position {
                played,
                dealt_in: position.dealt_in && kind == Choice::Discard,
                ..position.clone()
            };
            (options.len() > 1).then_some(Verdict {
                position,
                kind,
                shanten: advice.shanten,
                options,
                rank,
            })
        };
        let call = if played.discard().is_some() {
            Move::Pass
        } else {
            played
        };
        let verdicts = [
            judge(kind, calls, call),
            judge(Choice::Discard, discards, played),
        ];
        verdicts.into_iter().flatten()
    }

    /// The move that the advice would make.
    pub fn best(&self) -> &Weighed {
        &self.options[0]
    }

    /// The move that was made.
    pub fn played(&self) -> &Weighed {
        &self.options[self.rank]
    }

    /// The expected points that it gave up, to a tenth.
    pub fn loss(&self) -> f64 {
        points(self.best().value - self.played().value)
    }

    /// Whether it was as good as the advice.
    pub fn agrees(&self) -> bool {
        self.loss() == 0.0
    }

    /// The chance that the tile played would deal in, which is 0 unless it is a discard.
    pub fn danger(&self) -> f32 {
        let risk = self.played().risk.filter(|_| self.kind == Choice::Discard);
        risk.map_or(0.0, |risk| risk.chance)
    }
}

fn move_of(call: &Call) -> Option<Move> {
    match call.kind {
        CallKind::Pass => Some(Move::Pass),
        CallKind::Ron => Some(Move::Ron),
        CallKind::Tsumo => Some(Move::Tsumo),
        CallKind::North => Some(Move::North),
        _ => call.meld.map(Move::Meld),
    }
}
