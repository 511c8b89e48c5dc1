//! The fields and keypad of a Mahjong position.

use std::collections::BTreeMap;

use paixing::mahjong::{self, Dora, Face, Hand, Meld, MeldKind, Position, Tile, Tiles};
use serde::Deserialize;

use super::form::{Form, Key, Piece, Refusal};
use crate::{Error, TilesText, mahjong::TableOptions};

/// A hand and the options of its table.
#[derive(Clone, Debug, Deserialize)]
pub struct TileFields {
    hand: TilesText,
    #[serde(flatten)]
    table: TableOptions,
    target: Target,
}

/// What a tap adds: a tile to a field, or the meld that starts at the tile.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Target {
    Hand,
    Seen,
    Dora,
    Indicators,
    Run,
    Triplet,
    Kong,
}

/// The tiles in each field, and a key for each kind and each red five. A key may be tapped if the
/// position that it would make is a possible one.
pub fn read_tiles(fields: &TileFields) -> Form {
    let (mut form, table) = (Form::default(), &fields.table);
    form.add("hand", fields.hand.parse(), hand_pieces);
    for (name, text) in [
        ("seen", &table.seen),
        ("dora", &table.dora),
        ("indicators", &table.indicators),
    ] {
        form.add(name, heap(text), hand_pieces);
    }
    form.add("melds", Meld::parse_list(&table.melds), |melds| {
        meld_pieces(melds, spaced)
    });
    let mut position = None;
    if form.refusals.is_empty() {
        match fields.position() {
            Ok((sound, dora)) => {
                position = Some(sound);
                form.dora = Vec::from_iter(dora.tiles().kinds().map(|(tile, _)| tile.name()));
            }
            Err(error) => form.refusals.push(fields.blame(error)),
        }
    }
    let key = |face: Face| {
        let (text, others) = position.and_then(|_| fields.tap(face)).unzip();
        Key {
            face: face.to_string(),
            left: position.map(|position| position.unseen()[face.tile()]),
            text,
            others: others.unwrap_or_default(),
        }
    };
    let reds = Tile::ALL.into_iter().filter_map(Face::red);
    let faces = Tile::ALL.into_iter().map(Face::from).chain(reds);
    form.keys = faces.map(key).collect();
    form
}

impl TileFields {
    fn position(&self) -> Result<(Position, Dora), Error> {
        let table = self.table.check()?;
        Ok((crate::mahjong::position(&table, &self.hand)?, *table.dora()))
    }

    /// The name and text of the field that is being edited.
    fn edited(&mut self) -> (&'static str, &mut String) {
        let table = &mut self.table;
        match self.target {
            Target::Hand => ("hand", &mut self.hand.0),
            Target::Seen => ("seen", &mut table.seen.0),
            Target::Dora => ("dora", &mut table.dora.0),
            Target::Indicators => ("indicators", &mut table.indicators.0),
            Target::Run | Target::Triplet | Target::Kong => ("melds", &mut table.melds.0),
        }
    }

    /// Where the other fields fit together, the fault is in the one that is being edited.
    fn blame(&self, error: Error) -> Refusal {
        let (mut refusal, mut others) = (Refusal::from(error), self.clone());
        let (name, text) = others.edited();
        text.clear();
        if others.position().is_ok() {
            refusal.field = Some(name.into());
        }
        refusal
    }

    /// The edited field's text after a tap, and that of any other field which the tap changes.
    fn tap(&self, face: Face) -> Option<(String, BTreeMap<&'static str, String>)> {
        let kind = match self.target {
            Target::Run => MeldKind::Chi,
            Target::Triplet => MeldKind::Pon,
            Target::Kong => MeldKind::OpenKan,
            _ => return Some((self.clone().add_tile(face)?, BTreeMap::new())),
        };
        let meld = Meld::new(kind, face.tile())?.with_red_fives(face.is_red().into())?;
        if let Some(text) = self.clone().add_meld(meld) {
            return Some((text, BTreeMap::new()));
        }
        // There is no room for it beside the hand, so it must be a call made from the hand.
        let (hand, meld) = call(self.hand.parse().ok()?, meld)?;
        let mut called = self.clone();
        called.hand.0 = hand.to_string();
        let others = BTreeMap::from([("hand", hand.to_string())]);
        Some((called.add_meld(meld)?, others))
    }

    fn add_tile(mut self, face: Face) -> Option<String> {
        let tiles = match self.target {
            Target::Hand => self.hand.parse(),
            _ => heap(self.edited().1),
        };
        self.rewrite(tiles.ok()?.with(face).ok()?.to_string())
    }

    fn add_meld(self, meld: Meld) -> Option<String> {
        let melds = Meld::parse_list(&self.table.melds).ok()?;
        self.rewrite(spaced(&[melds, vec![meld]].concat()))
    }

    /// The text, if the position is a possible one with it in the edited field.
    fn rewrite(mut self, text: String) -> Option<String> {
        self.edited().1.clone_from(&text);
        self.position().ok().map(|_| text)
    }
}

/// The hand less the meld's tiles, and the meld with any red five among them. Only the tile that
/// was called may be missing from the hand.
fn call(mut hand: Hand, meld: Meld) -> Option<(Hand, Meld)> {
    let (mut faces, mut missing) = (Vec::from_iter(meld.faces()), 0);
    for face in &mut faces {
        let mut looks = [Some(*face), Face::red(face.tile())].into_iter().flatten();
        match looks.find_map(|look| Some((hand.without(look)?, look))) {
            Some(taken) => (hand, *face) = taken,
            None => missing += 1,
        }
    }
    (missing <= 1).then_some((hand, Meld::from_faces(&faces)?))
}

/// Tiles that lie on the table, loose and with their red fives, which [`Tiles`] would forget.
fn heap(text: &str) -> Result<Hand, mahjong::Error> {
    let tiles = Tiles::parse_seen(text)?;
    // A hand has at most four melds, and a table may have more.
    let Ok(written) = text.parse::<Hand>() else {
        return Ok(tiles.into());
    };
    let melded = written.melds().flat_map(Meld::faces);
    Hand::new(&Vec::from_iter(written.faces().chain(melded)), &[])
}

/// A red five comes after the plain ones, so that it is the last to be thrown.
fn hand_pieces(hand: &Hand) -> Vec<Piece> {
    let (mut faces, melds) = (Vec::from_iter(hand.faces()), Vec::from_iter(hand.melds()));
    (faces.chunk_by_mut(|one, next| one.tile() == next.tile())).for_each(<[Face]>::reverse);
    let piece = |&face: &Face| Piece {
        faces: vec![face.to_string()],
        without: hand.without(face).expect("it is there").to_string(),
    };
    let beside = |melds: &[Meld]| {
        Hand::new(&faces, melds)
            .expect("it only lacks a meld")
            .to_string()
    };
    faces
        .iter()
        .map(piece)
        .chain(meld_pieces(&melds, beside))
        .collect()
}

/// `text` writes the field that has these melds in it.
fn meld_pieces(melds: &[Meld], text: impl Fn(&[Meld]) -> String) -> Vec<Piece> {
    let piece = |(at, meld): (usize, &Meld)| Piece {
        faces: meld.faces().map(|face| face.to_string()).collect(),
        without: text(&[&melds[..at], &melds[at + 1..]].concat()),
    };
    melds.iter().enumerate().map(piece).collect()
}

fn spaced(melds: &[Meld]) -> String {
    Vec::from_iter(melds.iter().map(Meld::to_string)).join(" ")
}
