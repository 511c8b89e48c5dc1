//! A scene that one box of tiles and the rules allow.

use std::ops::Deref;

use super::{Part, Scene, Shown, Side, SightError, discards_since, error::MOST_TURNS};
use crate::{
    mahjong::{self, Face, KINDS, Meld, MeldKind, Players, Suit, Tile, Tiles, analysis::Kinds},
    riichi::{
        Error, Impossible, Riichi, Situation, Wind,
        round::{Round, STICK, Seat, full_wall},
    },
};

/// What one seat can see, checked. It reads as its [`Scene`], in which the tile on offer has joined
/// its river, and each seat's `passed` has what the order of the rivers proves.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Sight {
    scene: Scene,
    unseen: Tiles,
    unseen_reds: [u8; 3],
    turn: u8,
    wall: u8,
}

impl Sight {
    /// Checks a scene, and works out what it leaves unsaid.
    ///
    /// # Errors
    ///
    /// If no round can look so.
    pub fn new(mut scene: Scene) -> Result<Sight, SightError> {
        if let Some(drawn) = scene.drawn {
            if scene.hand.concealed().len() % 3 == 1 {
                scene.hand = scene.hand.with(drawn)?;
            } else if !scene.hand.faces().any(|face| face == drawn) {
                return Err(SightError::DrawnNotHeld(drawn));
            }
        }
        check_hand(&scene)?;
        if let Some(offer) = scene.offer {
            let river = &mut scene.opponents[offer.from as usize].river;
            if (river.last()).is_none_or(|last| last.tile != offer.tile || last.is_called) {
                river.push(offer.tile.into());
            }
        }
        check_seats(&scene)?;
        let (unseen, unseen_reds) = count_unseen(&scene)?;
        let (turn, wall) = time_of(&scene)?;
        add_passed(&mut scene);
        Ok(Sight {
            scene,
            unseen,
            unseen_reds,
            turn,
            wall: wall.min(unseen.len() as u8),
        })
    }

    /// What a seat can see of a round, if its own hand is known.
    pub fn of(round: &Round, seat: Seat) -> Option<Sight> {
        Sight::new(Scene::of(round, seat)?).ok()
    }

    /// The tiles that may be in the wall or in an opponent's hand, with red fives as fives.
    pub fn unseen(&self) -> &Tiles {
        &self.unseen
    }

    /// How many of the unseen `5m`, `5p` and `5s` are red.
    pub fn unseen_reds(&self) -> [u8; 3] {
        self.unseen_reds
    }

    /// How many times each kind is dora.
    #[inline]
    pub(crate) fn dora(&self) -> [u8; KINDS] {
        let mut dora = [0; KINDS];
        for indicator in self.indicators.iter() {
            dora[self.rules.players.dora_after(indicator.tile()).index()] += 1;
        }
        dora
    }

    /// Which of one's discards comes next, from 1.
    pub fn turn(&self) -> u8 {
        self.turn
    }

    /// How many tiles are left to draw.
    pub fn wall(&self) -> u8 {
        self.wall
    }

    /// How many of those one will draw, if nobody calls.
    pub fn draws(&self) -> u8 {
        let players = u8::from(self.rules.players);
        (self.wall + players - self.draws_until_own()) / players
    }

    /// Whether the rules allow a riichi now, if the hand is ready.
    pub fn can_riichi(&self) -> bool {
        let can_pay = (self.points).is_none_or(|points| points >= STICK.unsigned_abs());
        self.hand.melds().all(|meld| !meld.kind().is_open())
            && !self.own.in_riichi()
            && (can_pay || self.rules.riichi_in_debt)
            && self.wall >= self.rules.least_wall_for_riichi()
    }

    /// The situation of a plain ron by this seat.
    pub fn situation(&self) -> Situation {
        Situation {
            seat: self.seat,
            round: self.round,
            riichi: Riichi::declared(self.own.in_riichi(), false),
            indicators: self.indicators,
            norths: self.own.norths,
            ..Situation::default()
        }
    }
}

impl Deref for Sight {
    type Target = Scene;

    fn deref(&self) -> &Scene {
        &self.scene
    }
}

fn check_hand(scene: &Scene) -> Result<(), SightError> {
    let (size, melds) = (scene.hand.concealed().len(), scene.hand.melds().count());
    match size + 3 * melds {
        14 if scene.offer.is_some() => Err(SightError::OfferToFullHand),
        14 if !scene
            .hand
            .faces()
            .any(|face| scene.may_discard(face, scene.barred)) =>
        {
            Err(SightError::AllBarred)
        }
        13 | 14 if scene.own.melds.is_empty() => Ok(()),
        13 | 14 => Err(SightError::MeldInOwnRiver),
        _ => Err(SightError::HandSize { size, melds }),
    }
}

fn check_seats(scene: &Scene) -> Result<(), SightError> {
    let three = scene.rules.players == Players::Three;
    if three && scene.seat == Wind::North {
        return Err(SightError::Impossible(
            Part::Seat,
            Impossible::NorthWithThree,
        ));
    }
    if three && scene.opponents[Side::Across as usize] != Shown::default() {
        return Err(SightError::NobodyAcross);
    }
    let check = |part, shown: &Shown, melds: &[Meld]| {
        let has = |kind: fn(MeldKind) -> bool| melds.iter().any(|meld| kind(meld.kind()));
        let riichis = shown.river.iter().filter(|discard| discard.is_riichi);
        let impossible = |cause| Err(SightError::Impossible(part, cause));
        match riichis.count() {
            _ if shown.is_too_much() => Err(SightError::TooMuchShown),
            2.. => Err(SightError::SecondRiichi(part)),
            1 if has(MeldKind::is_open) => impossible(Impossible::OpenRiichi),
            _ if three && has(|kind| kind == MeldKind::Chi) => impossible(Impossible::ChiWithThree),
            _ if !three && shown.norths > 0 => impossible(Impossible::NorthsWithFour),
            _ => Ok(()),
        }
    };
    check(Part::Own, &scene.own, &Vec::from_iter(scene.hand.melds()))?;
    (scene.opponents())
        .try_for_each(|(side, _, shown)| check(Part::Opponent(side), shown, &shown.melds))
}

/// The copies of each kind, and then the red ones of each suit.
fn tally(faces: impl Iterator<Item = Face>) -> [usize; KINDS + 3] {
    let mut counts = [0; KINDS + 3];
    for face in faces {
        counts[face.tile().index()] += 1;
        if face.is_red() {
            counts[KINDS + face.tile().suit() as usize] += 1;
        }
    }
    counts
}

fn count_unseen(scene: &Scene) -> Result<(Tiles, [u8; 3]), SightError> {
    let seats = || scene.opponents.iter().chain([&scene.own]);
    let melds = seats().flat_map(|shown| shown.melds.iter().copied());
    let melded = tally(melds.chain(scene.hand.melds()).flat_map(Meld::faces));
    let discards = |is_called| {
        let all = seats().flat_map(|shown| &shown.river);
        all.filter_map(move |discard| (discard.is_called == is_called).then_some(discard.tile))
    };
    let called = tally(discards(true));
    let others = scene.indicators.iter().chain(&scene.seen).copied();
    let mut seen = tally(scene.hand.faces().chain(others).chain(discards(false)));
    let norths = seats().map(|shown| usize::from(shown.norths));
    seen[Wind::North.tile().index()] += norths.sum::<usize>();
    // A called discard is in a meld, but that meld may not have been given.
    for (at, seen) in seen.iter_mut().enumerate() {
        *seen += melded[at].max(called[at]);
    }
    let mut unseen = *scene.rules.players.tiles().counts();
    for (tile, left) in Tile::ALL.into_iter().zip(&mut unseen) {
        match seen[tile.index()] {
            copies @ 5.. => return Err(SightError::TooManyCopies { tile, copies }),
            1.. if *left == 0 => return Err(mahjong::Error::NotWithThreePlayers(tile).into()),
            copies => *left -= copies as u8,
        }
    }
    let mut reds = scene.rules.red_fives;
    for (suit, left) in Suit::ALL.into_iter().zip(&mut reds) {
        let (copies, most) = (seen[KINDS + suit as usize] as u8, *left);
        if copies > most {
            return Err(SightError::Tiles(Error::too_many_reds(suit, copies, most)));
        }
        let fives = Tile::new(suit, 5).map_or(0, |five| unseen[five.index()]);
        *left = (most - copies).min(fives);
    }
    Ok((Tiles::from_counts(unseen)?, reds))
}

/// The turn and the tiles left to draw, each worked out from the other or the rivers if need be.
fn time_of(scene: &Scene) -> Result<(u8, u8), SightError> {
    let players = u8::from(scene.rules.players);
    let full = full_wall(scene.rules.players);
    if let Some(turn) = (scene.turn).filter(|turn| !(1..=MOST_TURNS).contains(turn)) {
        return Err(SightError::Turn(turn));
    }
    if let Some(wall) = scene.wall.filter(|&wall| wall > full) {
        return Err(SightError::Wall { wall, most: full });
    }
    // The draws up to and with one's own of this turn, less those that are still to come.
    let to_come = scene.draws_until_own() % players;
    let drawn_by = |turn: u8| (players * (turn - 1) + scene.seat as u8 + 1).saturating_sub(to_come);
    let by_rivers = (scene.opponents())
        .map(|(_, wind, shown)| shown.river.len() + usize::from(wind > scene.seat))
        .fold(scene.own.river.len() + 1, usize::max) as u8;
    let by_wall = (scene.wall).map(|wall| (full - wall + to_come).div_ceil(players).max(1));
    let turn = scene.turn.or(by_wall).unwrap_or(by_rivers);
    let wall = (scene.wall).unwrap_or_else(|| full.saturating_sub(drawn_by(turn)));
    Ok((turn, wall))
}

/// Adds to each seat's `passed` what the rivers prove, and drops from it what its own river has.
fn add_passed(scene: &mut Scene) {
    let offered = Kinds::from_iter(scene.offer.map(|offer| offer.tile.tile()));
    let passed = |wind, shown: &Shown| {
        let since = shown.riichi_at().or(shown.river.len().checked_sub(1));
        let proved = since.map_or(Kinds::NONE, |index| discards_since(scene, wind, index));
        (shown.passed | proved) - shown.discarded()
    };
    let mut theirs = [Kinds::NONE; 3];
    for (side, wind, shown) in scene.opponents() {
        // Whatever is decided about the tile on offer counts only if nobody wins on it.
        theirs[side as usize] = passed(wind, shown) | (offered - shown.discarded());
    }
    // Without a riichi, what one has let pass is forgotten with the next discard.
    scene.own.passed = if scene.own.in_riichi() || !scene.must_discard() {
        passed(scene.seat, &scene.own)
    } else {
        Kinds::NONE
    };
    for (shown, passed) in scene.opponents.iter_mut().zip(theirs) {
        shown.passed = passed;
    }
}
