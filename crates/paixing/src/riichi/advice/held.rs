//! A hand on the way from the start to a win, and the tiles that are left to draw there.

use super::start::Start;
use crate::{
    mahjong::{
        Face, Hand, KINDS, Tile, Tiles,
        analysis::{Acceptance, Kinds, Regular, Special},
        packed::PackedCounts,
    },
    riichi::{
        masks::{HONOURS, ONES, RUN_STARTS, bit},
        split::Concealed,
    },
};

/// All that tells two hands of one search apart. From the low end it has three bits for the copies
/// of each kind and for the red fives of each suit, and then the fields below.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Key(u128);

impl Key {
    const REDS: usize = 3 * KINDS;
    /// The last kind that was drawn after a copy from the start had been discarded, plus one. The
    /// counts alone would hide that it has left the wall, and that it is in the river.
    const REDRAWN: usize = Key::REDS + 9;
    /// Whether a hand that was closed at the start has called.
    const CALLED: usize = Key::REDRAWN + 6;
    const DETOURS: usize = Key::CALLED + 1;

    #[inline]
    fn of(face: Face) -> u128 {
        let (tile, red) = (face.tile(), u128::from(face.is_red()));
        (1 << (3 * tile.index())) + (red << (Key::REDS + 3 * (tile.index() / 9)))
    }

    #[inline]
    pub fn with(self, face: Face) -> Key {
        Key(self.0 + Key::of(face))
    }

    #[inline]
    pub fn without(self, face: Face) -> Key {
        Key(self.0 - Key::of(face))
    }

    /// The key of the same hand with this many detours left.
    #[inline]
    pub fn with_detours(self, detours: u8) -> Key {
        Key(self.0 | u128::from(detours) << Key::DETOURS)
    }

    /// The key with the tiles and whether they were called, but not the way to them.
    pub fn finished(self) -> Key {
        Key(self.0 & (((1 << Key::REDRAWN) - 1) | 1 << Key::CALLED))
    }

    #[inline]
    pub fn copies(self, tile: Tile) -> u8 {
        (self.0 >> (3 * tile.index())) as u8 & 7
    }

    #[inline]
    fn reds(self, suit: usize) -> u8 {
        (self.0 >> (Key::REDS + 3 * suit)) as u8 & 7
    }

    #[inline]
    pub fn has_called(self) -> bool {
        self.0 >> Key::CALLED & 1 == 1
    }

    /// Its tiles, beside the melds of the start.
    pub fn hand(self, start: &Start) -> Hand {
        let tiles = Tiles::from_counts(Tile::ALL.map(|tile| self.copies(tile)));
        let mut hand = Hand::from(tiles.expect("no fifth copy is drawn"));
        hand.set_red_fives([0, 1, 2].map(|suit| self.reds(suit)));
        for meld in start.hand.melds() {
            hand.add_melds(&[meld]).expect("no fifth copy is drawn");
        }
        hand
    }
}

/// Concealed tiles, in each of the forms that some step of the search reads quickly. Whatever the
/// way to them, hands with one key have the same tiles left to draw.
#[derive(Clone, Copy)]
pub struct Held {
    pub key: Key,
    pub concealed: Concealed,
    pub regular: Regular,
    pub special: Option<Special>,
    /// The kinds that the game is played with.
    game: Kinds,
    /// The copies of each kind that have not been seen.
    pub left: [u8; KINDS],
    /// The kinds that put a wait in furiten.
    pub thrown: Kinds,
    /// The han that the whole hand has for dora and red fives.
    pub dora: u8,
}

impl Held {
    pub fn new(start: &Start) -> Held {
        let (hand, forms) = (&start.hand, start.holding.forms());
        // A step back and a detour close the gap between two forms by no more than this.
        let is_in_reach = |shanten: Option<i8>| shanten.is_some_and(|own| own <= forms.regular + 2);
        let minds_special = is_in_reach(forms.seven_pairs) || is_in_reach(forms.thirteen_orphans);
        Held {
            key: hand.faces().fold(Key(0), Key::with),
            concealed: Concealed::new(hand.concealed()),
            regular: start.holding.regular,
            special: start.holding.special.filter(|_| minds_special),
            game: start.holding.game(),
            left: *start.unseen.counts(),
            thrown: start.river,
            dora: start.laid_dora + start.concealed_dora() + hand.reds().len() as u8,
        }
    }

    /// The kinds of which it has at least this many copies.
    #[inline]
    pub fn with_at_least(&self, copies: usize) -> Kinds {
        Kinds(self.concealed.at_least[copies - 1])
    }

    /// The kinds that could share a run with a held tile of another kind.
    #[inline]
    pub fn neighbours(&self) -> Kinds {
        let numbers = self.concealed.at_least[0] & !HONOURS;
        let (below_nine, below_eight) = (RUN_STARTS | ONES << 7, RUN_STARTS);
        let above = (numbers & below_nine) << 1 | (numbers & below_eight) << 2;
        Kinds(above | numbers >> 1 & below_nine | numbers >> 2 & below_eight)
    }

    /// How many unseen tiles are of these kinds.
    #[inline]
    pub fn width(&self, kinds: Kinds) -> u8 {
        PackedCounts::new(&self.left).sum_of(kinds.bits())
    }

    /// The faces of a kind that can be drawn, with the copies of each.
    #[inline]
    pub fn faces_left(
        &self,
        start: &Start,
        tile: Tile,
    ) -> impl Iterator<Item = (Face, u8)> + use<> {
        let left = self.left[tile.index()];
        let red = Face::red(tile).map(|red| {
            let suit = tile.index() / 9;
            let drawn = self.key.reds(suit).saturating_sub(start.hand.reds()[tile]);
            (red, start.unseen_reds[suit].saturating_sub(drawn).min(left))
        });
        let plain = (tile.into(), left - red.map_or(0, |(_, reds)| reds));
        [plain, red.unwrap_or((tile.into(), 0))]
            .into_iter()
            .filter(|&(_, copies)| copies > 0)
    }

    /// The copy of a held kind to discard: a plain one, if there is one.
    #[inline]
    pub fn plainest(&self, tile: Tile) -> Face {
        let are_all_red = |_: &Face| self.key.reds(tile.index() / 9) == self.key.copies(tile);
        Face::red(tile).filter(are_all_red).unwrap_or(tile.into())
    }

    #[inline]
    pub fn draw(&self, start: &Start, face: Face) -> Held {
        let tile = face.tile();
        let copies = self.key.copies(tile);
        let mut next = Held {
            key: self.key.with(face),
            concealed: self.concealed.with(tile),
            regular: self.regular.with(tile, 1),
            special: self.special.map(|special| special.with(tile, copies)),
            dora: self.dora + start.dora[tile.index()] + u8::from(face.is_red()),
            ..*self
        };
        next.left[tile.index()] -= 1;
        if copies < start.held(tile) {
            next.key.0 &= !(63 << Key::REDRAWN);
            next.key.0 |= (tile.index() as u128 + 1) << Key::REDRAWN;
        }
        next
    }

    #[inline]
    pub fn discard(&self, start: &Start, face: Face) -> Held {
        let tile = face.tile();
        let copies = self.key.copies(tile);
        let mut next = Held {
            key: self.key.without(face),
            concealed: self.concealed.without(tile),
            regular: self.regular.without(tile),
            special: self.special.map(|special| special.without(tile, copies)),
            dora: self.dora - start.dora[tile.index()] - u8::from(face.is_red()),
            ..*self
        };
        // The key does not remember a tile that was drawn and has gone again, so nothing may.
        let was_drawn = copies > start.held(tile);
        next.left[tile.index()] += u8::from(was_drawn);
        next.thrown |= Kinds::only(tile).when(!was_drawn);
        next
    }

    /// The same tiles once the last of them has come by a call. The set stays among them.
    pub fn called(&self) -> Held {
        Held {
            key: Key(self.key.0 | 1 << Key::CALLED),
            special: None,
            ..*self
        }
    }

    #[inline]
    pub fn acceptance(&self) -> Acceptance {
        self.accepts(self.regular, self.special, self.with_at_least(4))
    }

    /// The acceptance with one more copy of a kind.
    #[inline]
    pub fn acceptance_with(&self, tile: Tile) -> Acceptance {
        let copies = self.key.copies(tile);
        let special = self.special.map(|special| special.with(tile, copies));
        let fours = self.with_at_least(4) | Kinds::only(tile).when(copies == 3);
        self.accepts(self.regular.with(tile, 1), special, fours)
    }

    /// The acceptance with one copy fewer of a held kind.
    #[inline]
    pub fn acceptance_without(&self, tile: Tile) -> Acceptance {
        let special = (self.special).map(|special| special.without(tile, self.key.copies(tile)));
        let fours = self.with_at_least(4) - Kinds::only(tile);
        self.accepts(self.regular.without(tile), special, fours)
    }

    #[inline(always)]
    fn accepts(&self, regular: Regular, special: Option<Special>, fours: Kinds) -> Acceptance {
        let mut acceptance = regular.acceptance();
        acceptance.kinds = acceptance.kinds - fours;
        special.map_or(acceptance, |special| {
            (acceptance.or(special.seven_pairs(self.game))).or(special.thirteen_orphans())
        })
    }

    /// The kinds of which a copy can go without raising the hand's `shanten`.
    pub fn spares(&self, shanten: i8) -> Kinds {
        let held = self.with_at_least(1);
        let mut spares = self
            .regular
            .spares(held)
            .when(self.regular.shanten() == shanten);
        let is_as_near = |special: Special| {
            let pairs = special.seven_pairs(self.game).shanten;
            pairs.min(special.thirteen_orphans().shanten) == shanten
        };
        if let Some(special) = self.special.filter(|&special| is_as_near(special)) {
            let is_spare = |&tile: &Tile| is_as_near(special.without(tile, self.key.copies(tile)));
            spares |= held.iter().filter(is_spare).collect();
        }
        spares
    }

    /// The shanten for seven pairs, if the hand is near enough to make them.
    pub fn pairs_shanten(&self) -> Option<i8> {
        Some(self.special?.seven_pairs(self.game).shanten)
    }

    /// Whether melding a tile with these two held ones would bring the hand from `shanten` a step
    /// nearer.
    #[inline]
    pub fn gains_by_melding(&self, [one, other]: [Tile; 2], shanten: i8) -> bool {
        let copies = 1 + usize::from(one == other);
        let needed = bit(one) | bit(other);
        self.concealed.at_least[copies - 1] & needed == needed
            && (self.regular.without(one).without(other).less_a_set())
                .is_some_and(|rest| rest.shanten() < shanten)
    }
}
