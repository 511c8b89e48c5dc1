//! What a seat did at each of its decisions, and what it could see then.

use std::fmt;

use paixing::{
    Lang,
    mahjong::{Face, Meld, MeldKind},
    riichi::{
        round::{DrawKind, Event, Scores, Seat},
        sight::Sight,
    },
    tr,
};
use paixing_logs::{Decision, Log};

/// Something that a seat can choose to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// Discards this tile, and declares riichi with it if the flag is set.
    Discard(Face, bool),
    /// Lets a tile go by, or on its own turn declares nothing.
    Pass,
    /// Wins on a discard.
    Ron,
    /// Wins on its own draw.
    Tsumo,
    /// Makes this meld, by a call or from its hand.
    Meld(Meld),
    /// Sets a north aside.
    North,
}

impl Move {
    /// The meld that some tiles make: those from the hand, and the one on offer if there is one.
    /// A lone tile is added to its pon.
    fn meld(tiles: &[Face], sight: &Sight) -> Option<Move> {
        let mut faces = tiles.to_vec();
        faces.extend(sight.offer.map(|offer| offer.tile));
        if let [added] = faces[..] {
            let is_pon = |meld: &Meld| meld.kind() == MeldKind::Pon && meld.first() == added.tile();
            faces.extend(sight.hand.melds().find(is_pon)?.faces());
        }
        let meld = Meld::from_faces(&faces)?;
        let closed = meld
            .with_kind(MeldKind::ClosedKan)
            .filter(|_| tiles.len() == 4);
        Some(Move::Meld(closed.unwrap_or(meld)))
    }

    /// The move that an event is, if it is one that advice weighs.
    fn of(event: Event, sight: &Sight) -> Option<Move> {
        match event {
            Event::Discard { tile, .. } => Some(Move::Discard(tile, false)),
            Event::Call { call, .. } => Move::meld(call.tiles(), sight),
            Event::AddedKan { tile, .. } => Move::meld(&[tile], sight),
            Event::ClosedKan { tiles, .. } => Move::meld(&tiles, sight),
            Event::North(_) => Some(Move::North),
            Event::Win { seat, from, .. } if seat == from => Some(Move::Tsumo),
            Event::Win { .. } => Some(Move::Ron),
            _ => None,
        }
    }

    /// The tile, if it is a discard.
    pub fn discard(self) -> Option<Face> {
        match self {
            Move::Discard(tile, _) => Some(tile),
            _ => None,
        }
    }

    /// Whether it declares riichi.
    pub fn is_riichi(self) -> bool {
        matches!(self, Move::Discard(_, true))
    }

    /// The tiles that it puts on the table.
    pub fn tiles(self) -> Vec<Face> {
        match self {
            Move::Meld(meld) => meld.faces().collect(),
            _ => Vec::from_iter(self.discard()),
        }
    }

    /// What is said with it, which for a plain discard is nothing.
    pub fn word(self, lang: Lang) -> &'static str {
        match self {
            Move::Discard(_, false) => "",
            Move::Discard(_, true) => lang.pick("riichi", "立直"),
            Move::Pass => lang.pick("pass", "跳过"),
            Move::Ron => lang.pick("ron", "荣和"),
            Move::Tsumo => lang.pick("tsumo", "自摸"),
            Move::North => lang.pick("north", "拔北"),
            Move::Meld(meld) => match meld.kind() {
                MeldKind::Chi => lang.pick("chi", "吃"),
                MeldKind::Pon => lang.pick("pon", "碰"),
                MeldKind::OpenKan => lang.pick("kan", "杠"),
                MeldKind::ClosedKan => lang.pick("ankan", "暗杠"),
            },
        }
    }

    /// Its name for people, such as `5p`, `riichi 5p` or `chi 345m`.
    pub fn name(self, lang: Lang) -> String {
        let word = self.word(lang);
        match self {
            Move::Discard(tile, false) => tile.to_string(),
            Move::Discard(tile, true) => tr!(lang, "{word} {tile}", "{tile} {word}"),
            Move::Meld(meld) => format!("{word} {}", meld.to_string().trim_start_matches("ankan:")),
            _ => word.into(),
        }
    }
}

/// Its name for programs, such as `5p`, `pass` or `chi:345m`. That of a riichi is its tile's.
impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Move::Discard(tile, _) => tile.fmt(f),
            Move::Meld(meld) => meld.labelled().fmt(f),
            _ => self.word(Lang::En).fmt(f),
        }
    }
}

/// A point at which a seat chose, before it is judged.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Position {
    /// Which of the log's rounds, from 0.
    pub index: usize,
    /// Who chose.
    pub seat: Seat,
    /// What it could see, which is all that the advice is told.
    pub sight: Sight,
    /// Each seat's score.
    pub scores: Scores,
    /// What it did.
    pub played: Move,
    /// Whether somebody won on the tile that it discarded.
    pub dealt_in: bool,
}

impl Position {
    /// Those of some seats, in the order of play.
    pub(super) fn all(log: &Log, seats: &[Seat]) -> Vec<Position> {
        let mut positions = Vec::new();
        log.decisions(|decision| {
            // The discard that goes with a riichi is taken together with the declaration.
            if seats.contains(&decision.seat) && !decision.round.is_declaring() {
                positions.extend(Position::of(decision));
            }
        });
        positions
    }

    fn of(decision: Decision) -> Option<Position> {
        let Decision {
            index, round, seat, ..
        } = decision;
        // Advice has no way to be told of a kan or a north that may be robbed.
        let sight =
            Sight::of(round, seat).filter(|sight| sight.must_discard() || sight.offer.is_some())?;
        let following = decision.following.iter().copied();
        let mut moves =
            following.filter(|event| !matches!(event, Event::Indicator(_) | Event::Riichi(_)));
        let first = moves.next();
        let played = match decision.made {
            None => Move::Pass,
            Some(Event::Riichi(_)) => Move::Discard(Move::of(first?, &sight)?.discard()?, true),
            Some(event) => Move::of(event, &sight)?,
        };
        let is_ron = match moves.next() {
            Some(Event::Win { from, .. }) => from == seat,
            next => next == Some(Event::NoWinner(Some(DrawKind::TripleRon))),
        };
        Some(Position {
            index,
            seat,
            sight,
            scores: round.standing().scores,
            played,
            dealt_in: is_ron && played.discard().is_some(),
        })
    }
}
