//! What an opponent's melds and discards give away, which all the fitted models share.

use crate::{
    Lang,
    mahjong::{Face, KINDS, MeldKind, Players, Suit, Tile, analysis::Kinds},
    riichi::{
        Wind,
        neighbours::near,
        round::{Discard, full_wall},
        sight::{Shown, Side, Sight},
    },
};

/// How an opponent stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Stance {
    /// It has declared riichi.
    Riichi,
    /// It has called a tile.
    Open,
    /// It has done neither, as far as is known.
    Silent,
}

impl Stance {
    /// Its name for programs: `riichi`, `open` or `silent`.
    pub const fn id(self) -> &'static str {
        ["riichi", "open", "silent"][self as usize]
    }

    /// Its name for people.
    pub fn name(self, lang: Lang) -> &'static str {
        lang.pick(self.id(), ["立直", "副露", "门清"][self as usize])
    }
}

/// One opponent as a seat sees it. Its methods pick the terms of each fitted model.
#[derive(Clone, Copy, Debug)]
pub struct Clues<'a> {
    pub(super) sight: &'a Sight,
    pub(super) side: Side,
    pub(super) wind: Wind,
    pub(super) shown: &'a Shown,
    pub(super) stance: Stance,
    /// How many times each kind is dora.
    pub(super) dora: [u8; KINDS],
    /// The suit of the flush that it seems to make, and whether that is plain to see.
    pub(super) flush: Option<(Suit, bool)>,
}

impl<'a> Clues<'a> {
    /// Those of each opponent, in the order of play.
    pub fn all(sight: &'a Sight) -> impl Iterator<Item = Clues<'a>> {
        let dora = sight.dora();
        sight.opponents().map(move |(side, wind, shown)| Clues {
            sight,
            side,
            wind,
            shown,
            stance: if shown.in_riichi() {
                Stance::Riichi
            } else if shown.open_melds().next().is_some() {
                Stance::Open
            } else {
                Stance::Silent
            },
            dora,
            flush: flush(shown),
        })
    }

    /// Where it sits.
    pub fn side(&self) -> Side {
        self.side
    }

    /// How it stands.
    pub fn stance(&self) -> Stance {
        self.stance
    }

    pub(super) fn is_open(&self) -> bool {
        self.stance == Stance::Open
    }

    pub(super) fn has_three(&self) -> bool {
        self.sight.rules.players == Players::Three
    }

    /// How many go-arounds the round has had.
    pub(super) fn turn(&self) -> usize {
        let players = self.sight.rules.players;
        usize::from((full_wall(players) - self.sight.wall()) / u8::from(players))
    }

    /// Whether it has no riichi or call, and too few of its discards are given to read anything.
    pub fn is_unknown(&self) -> bool {
        let given = self.shown.river.len();
        self.stance == Stance::Silent && (2 * given + 1 < self.turn() || given == 0)
    }

    /// Its stance as an index, or 3 if it is unknown.
    pub(super) fn stance_or_unknown(&self) -> usize {
        if self.is_unknown() {
            3
        } else {
            self.stance as usize
        }
    }

    /// Whether the rivers tell drawn tiles from those out of the hand.
    pub(super) fn has_marks(&self) -> bool {
        let mut discards = (self.sight.opponents.iter()).flat_map(|shown| &shown.river);
        discards.any(|discard| discard.is_drawn)
    }

    /// The discards that it chose, which those after a riichi are not.
    pub(super) fn chosen(&self) -> &'a [Discard] {
        let river = &self.shown.river[..];
        self.shown.riichi_at().map_or(river, |at| &river[..=at])
    }

    /// Which discard was the last to change its hand.
    pub(super) fn last_change(&self) -> Option<usize> {
        self.chosen().iter().rposition(|discard| !discard.is_drawn)
    }

    /// The han that a tile is worth as a dora.
    pub fn dora_in(&self, face: Face) -> usize {
        usize::from(self.dora[face.tile().index()]) + usize::from(face.is_red())
    }

    /// The han of a triplet of this kind. An unknown opponent's own wind is left out, so that all
    /// such opponents come to the same.
    pub(super) fn han_of(&self, tile: Tile) -> usize {
        let is_own = tile == self.wind.tile() && !self.is_unknown();
        let is_dragon = tile > Wind::North.tile();
        usize::from(is_own) + usize::from(tile == self.sight.round.tile()) + usize::from(is_dragon)
    }

    /// The copies of a kind that all can see.
    pub(super) fn gone(&self, tile: Tile) -> usize {
        (4 - self.sight.unseen()[tile] - self.sight.hand.concealed()[tile]).into()
    }

    /// The han of its melds of honours.
    pub(super) fn melded_han(&self) -> usize {
        let melds = self.shown.melds.iter();
        melds.map(|meld| self.han_of(meld.first())).sum()
    }

    /// Whether it has two or more melds, and none is a run.
    pub(super) fn has_only_triplets(&self) -> bool {
        let melds = &self.shown.melds;
        melds.len() >= 2 && melds.iter().all(|meld| meld.kind() != MeldKind::Chi)
    }
}

/// Which of six bands a chance of being ready is in.
pub(super) fn band(ready: f32) -> usize {
    [0.03, 0.1, 0.25, 0.5, 0.75].partition_point(|&limit| limit < ready)
}

/// The one or two tiles that share a two-sided wait with this one. An honour has none.
pub(super) fn suji_of(tile: Tile) -> impl Iterator<Item = Tile> {
    [-3, 3]
        .into_iter()
        .filter_map(move |steps| near(tile, steps))
}

/// Whether these discards leave no two-sided wait on a tile that is not furiten.
pub(super) fn is_suji(tile: Tile, discarded: Kinds) -> bool {
    suji_of(tile).all(|other| discarded.contains(other))
}

/// The suit of an open hand whose melds fit a flush and whose first discards avoid that suit.
fn flush(shown: &Shown) -> Option<(Suit, bool)> {
    shown.open_melds().next()?;
    let start = &shown.river[..shown.river.len().min(8)];
    let discards = |suit| {
        let suits = start.iter().map(|discard| discard.tile.tile().suit());
        suits.filter(|&other| other == suit).count()
    };
    let suits = shown.melds.iter().map(|meld| meld.first().suit());
    let mut suits = suits.filter(|&suit| suit != Suit::Honours);
    let melded = suits.next();
    let suit = melded.or_else(|| {
        let rarest = [Suit::Dots, Suit::Bamboo, Suit::Characters].into_iter();
        rarest.min_by_key(|&suit| discards(suit))
    })?;
    let others = start.len() - discards(suit) - discards(Suit::Honours);
    let fits = suits.all(|other| other == suit) && discards(suit) <= 1 && others >= 4;
    fits.then_some((suit, melded.is_some() && discards(suit) == 0 && others >= 5))
}
