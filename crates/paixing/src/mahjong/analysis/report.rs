//! All there is to say about a position. Serialised, it is the command's JSON.

use std::cmp::Reverse;

use arrayvec::ArrayVec;
use serde::{Serialize, Serializer, ser::SerializeMap};

use super::{Acceptance, Chances, Error, Forms, Holding, Kinds, Odds, Widening, odds, widening};
use crate::{
    mahjong::{Position, Tile, Tiles},
    question::Progress,
};

/// The analysis of a position.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Analysis {
    /// One less than the tiles missing from the nearest winning hand: -1 has won, 0 is ready.
    pub shanten: i8,
    /// What the hand accepts, or its discards.
    #[serde(flatten)]
    pub turn: Turn,
    /// The shanten for each form.
    pub forms: Forms,
    /// The tiles in hand.
    pub hand: Tiles,
    /// How many tiles are unseen.
    pub unseen: usize,
    /// The odds that were asked for.
    #[serde(flatten)]
    pub odds: Option<Odds>,
    #[serde(skip)]
    holding: Holding,
}

/// What the player does next.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Turn {
    /// The hand has 3k+1 tiles.
    Draw(Outlook),
    /// The hand has 3k+2 tiles.
    Discard {
        /// One for each kind held, best first.
        discards: Vec<Discard>,
    },
}

/// A discard, and the hand that it leaves.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Discard {
    /// The tile thrown.
    pub tile: Tile,
    /// The shanten of the tiles left.
    pub shanten: i8,
    /// What they accept.
    #[serde(flatten)]
    pub outlook: Outlook,
}

/// What a hand of 3k+1 tiles can hope for.
#[derive(Clone, Debug, PartialEq)]
pub struct Outlook {
    /// The kinds that lower its shanten.
    pub accepts: Accepts,
    /// The unseen copies of those kinds, in all.
    pub accepted: u8,
    /// Its chances, if odds were asked for and it was rated.
    pub chances: Option<Chances>,
    /// Filled in by [`Analysis::with_widening`].
    pub widening: Option<Vec<Widening>>,
    odds_asked: bool,
}

/// Accepted kinds with their unseen copies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Accepts {
    kinds: Kinds,
    unseen: Tiles,
}

impl Accepts {
    /// Each kind, in order, with its unseen copies, even 0.
    pub fn iter(&self) -> impl Iterator<Item = (Tile, u8)> {
        self.kinds.iter().map(|tile| (tile, self.unseen[tile]))
    }

    /// The kinds alone.
    pub fn kinds(&self) -> Kinds {
        self.kinds
    }
}

/// Analyses a position, with the chances of winning if `odds` are given.
///
/// Discards are ranked by their chance of winning, then of being ready, then by shanten, then by
/// tiles accepted, and last in tile order.
///
/// ```
/// use std::ops::ControlFlow;
/// use paixing::mahjong::{Position, analysis::{Odds, Turn, analyze}};
///
/// let position = Position::default().holding(&"123456789m34677s".parse()?)?;
/// let odds = Odds { draws: 10, ..Odds::default() };
/// let analysis = analyze(&position, Some(odds), &mut |_| ControlFlow::Continue(()))?;
/// let Turn::Discard { discards } = analysis.turn else { unreachable!() };
/// assert_eq!(discards[0].tile.name(), "6s");
/// assert_eq!(discards[0].outlook.chances.as_ref().unwrap().ready, 1.0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn analyze(
    position: &Position,
    odds: Option<Odds>,
    progress: Progress,
) -> Result<Analysis, Error> {
    let (hand, unseen) = (Holding::of(position)?, position.unseen());
    let outlook = |kinds, accepted, chances| Outlook {
        accepts: Accepts {
            kinds,
            unseen: *unseen,
        },
        accepted,
        chances,
        widening: None,
        odds_asked: odds.is_some(),
    };
    let turn = if hand.must_discard() {
        let after = hand.discards();
        let mut rated = ArrayVec::<Option<Chances>, 14>::new();
        match odds {
            Some(odds) => rated.extend(odds::of_discards(&hand, &after, unseen, odds, progress)?),
            None => rated.extend(after.iter().map(|_| None)),
        }
        // A discard is large, so each is made in its place.
        let key = |(at, (_, after)): (usize, &(Tile, Acceptance))| {
            (
                best_first(
                    rated[at].as_ref(),
                    after.shanten,
                    after.kinds.copies_in(unseen),
                ),
                at,
            )
        };
        let mut order: ArrayVec<_, 14> = after.iter().enumerate().map(key).collect();
        order.sort_unstable();
        let discards = Vec::from_iter(order.iter().map(|&((.., Reverse(accepted)), at)| {
            let (tile, after) = after[at];
            Discard {
                tile,
                shanten: after.shanten,
                outlook: outlook(after.kinds, accepted, rated[at].take()),
            }
        }));
        Turn::Discard { discards }
    } else {
        let chances = odds.map(|odds| odds::of_hand(&hand, unseen, odds, progress));
        let kinds = hand.acceptance().kinds;
        Turn::Draw(outlook(
            kinds,
            kinds.copies_in(unseen),
            chances.transpose()?,
        ))
    };
    Ok(Analysis {
        shanten: hand.shanten(),
        turn,
        forms: hand.forms(),
        hand: *position.held(),
        unseen: unseen.len(),
        odds,
        holding: hand,
    })
}

/// The bits of a float that is not negative are in the same order as its value. Unrated
/// discards come last.
fn best_first(
    chances: Option<&Chances>,
    shanten: i8,
    accepted: u8,
) -> (Reverse<[u64; 2]>, i8, Reverse<u8>) {
    let bits = |chances: &Chances| [chances.win.to_bits() + 1, chances.ready.to_bits()];
    (
        Reverse(chances.map_or([0; 2], bits)),
        shanten,
        Reverse(accepted),
    )
}

impl Analysis {
    /// Adds the draws that widen the acceptance, of the hand or after each discard. This costs
    /// some thirty times as much as the acceptance itself.
    pub fn with_widening(mut self) -> Analysis {
        let fill = |hand: Holding, outlook: &mut Outlook| {
            outlook.widening = Some(widening::list(&hand, &outlook.accepts.unseen));
        };
        match &mut self.turn {
            Turn::Draw(outlook) => fill(self.holding, outlook),
            Turn::Discard { discards } => {
                for discard in discards {
                    fill(self.holding.without(discard.tile), &mut discard.outlook);
                }
            }
        }
        self
    }
}

impl Serialize for Accepts {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.iter())
    }
}

/// The chances are left out if no odds were asked for, and `null` for a discard left unrated.
impl Serialize for Outlook {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("accepts", &self.accepts)?;
        map.serialize_entry("accepted", &self.accepted)?;
        if self.odds_asked {
            let chances = self.chances.as_ref();
            map.serialize_entry("win", &chances.map(|c| c.win))?;
            map.serialize_entry("ready", &chances.map(|c| c.ready))?;
            map.serialize_entry("win_by_draw", &chances.map(|c| &c.win_by_draw))?;
            map.serialize_entry("ready_by_draw", &chances.map(|c| &c.ready_by_draw))?;
        }
        if let Some(widening) = &self.widening {
            map.serialize_entry("widening", widening)?;
        }
        map.end()
    }
}
