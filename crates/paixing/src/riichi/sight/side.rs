//! Where an opponent sits.

use std::fmt;

use crate::{Lang, mahjong::Players, riichi::round::Seat};

/// An opponent's place, seen from one's own. A game of three has nobody across.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "lowercase")
)]
pub enum Side {
    /// The next to play (shimocha).
    Right,
    /// The one opposite (toimen).
    Across,
    /// The one who plays just before, and whose discards can be taken for a chi (kamicha).
    Left,
}

impl Side {
    /// Every side, in the order of play.
    pub const ALL: [Side; 3] = [Side::Right, Side::Across, Side::Left];

    /// The sides that are taken, in the order of play.
    pub fn all(players: Players) -> impl Iterator<Item = Side> + Clone {
        let is_taken = move |&side: &Side| side != Side::Across || players == Players::Four;
        Side::ALL.into_iter().filter(is_taken)
    }

    /// How many places it comes after one's own in the order of play.
    pub const fn places(self, players: Players) -> usize {
        match self {
            Side::Right => 1,
            Side::Across => 2,
            Side::Left => players as usize - 1,
        }
    }

    /// The seat that is on this side of `own`.
    pub fn seat(self, own: Seat, players: Players) -> Seat {
        Seat::ALL[(own.index() + self.places(players)) % players as usize]
    }

    /// Its name for programs: `right`, `across` or `left`.
    pub const fn id(self) -> &'static str {
        ["right", "across", "left"][self as usize]
    }

    /// Its name for people.
    pub fn name(self, lang: Lang) -> &'static str {
        lang.pick(self.id(), ["下家", "对家", "上家"][self as usize])
    }
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.id())
    }
}
