//! The fields and keypad of a Mahjong position.

use paixing::mahjong::{Face, Hand, Meld, MeldKind, Position, Tile, Tiles};
use serde::Deserialize;

use super::form::{Form, Key, Piece};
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

/// The tiles in each field, and a key for each kind. A key may be tapped if the position that it
/// would make is a possible one.
pub fn read_tiles(fields: &TileFields) -> Form {
    let (mut form, table) = (Form::default(), &fields.table);
    form.add("hand", fields.hand.parse(), hand_pieces);
    for (name, text) in [
        ("seen", &table.seen),
        ("dora", &table.dora),
        ("indicators", &table.indicators),
    ] {
        form.add(name, Tiles::parse_seen(text), tile_pieces);
    }
    form.add("melds", Meld::parse_list(&table.melds), |melds| {
        meld_pieces(melds, spaced)
    });
    let position = if form.refusals.is_empty() {
        form.accept(fields.position())
    } else {
        None
    };
    let key = |tile: Tile| Key {
        face: tile.to_string(),
        left: position.map(|position| position.unseen()[tile]),
        text: position.and_then(|_| fields.clone().tap(tile)),
    };
    form.keys = Tile::ALL.map(key).into();
    form
}

impl TileFields {
    fn position(&self) -> Result<Position, Error> {
        crate::mahjong::position(&self.table.check()?, &self.hand)
    }

    fn tap(mut self, tile: Tile) -> Option<String> {
        let with_tile =
            |text: &str| Some(Tiles::parse_seen(text).ok()?.with(tile).ok()?.to_string());
        let with_meld = |text: &str, kind| {
            let melds = Meld::parse_list(text).ok()?;
            Some(spaced(&[melds, vec![Meld::new(kind, tile)?]].concat()))
        };
        let table = &mut self.table;
        let (text, field) = match self.target {
            Target::Hand => (
                self.hand
                    .parse::<Hand>()
                    .ok()?
                    .with(tile.into())
                    .ok()?
                    .to_string(),
                &mut self.hand.0,
            ),
            Target::Seen => (with_tile(&table.seen)?, &mut table.seen.0),
            Target::Dora => (with_tile(&table.dora)?, &mut table.dora.0),
            Target::Indicators => (with_tile(&table.indicators)?, &mut table.indicators.0),
            Target::Run => (with_meld(&table.melds, MeldKind::Chi)?, &mut table.melds.0),
            Target::Triplet => (with_meld(&table.melds, MeldKind::Pon)?, &mut table.melds.0),
            Target::Kong => (
                with_meld(&table.melds, MeldKind::OpenKan)?,
                &mut table.melds.0,
            ),
        };
        field.clone_from(&text);
        self.position().ok().map(|_| text)
    }
}

/// A red five looks like any other, and comes after them so that it is the last to be thrown.
fn hand_pieces(hand: &Hand) -> Vec<Piece> {
    let (mut faces, melds) = (Vec::from_iter(hand.faces()), Vec::from_iter(hand.melds()));
    faces.sort_by_key(|face| (face.tile(), face.is_red()));
    let piece = |&face: &Face| Piece {
        faces: vec![face.tile().to_string()],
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

fn tile_pieces(tiles: &Tiles) -> Vec<Piece> {
    let piece = |tile: Tile| Piece {
        faces: vec![tile.to_string()],
        without: tiles.without(tile).expect("it is there").to_string(),
    };
    tiles.iter().map(piece).collect()
}

/// `text` writes the field that has these melds in it.
fn meld_pieces(melds: &[Meld], text: impl Fn(&[Meld]) -> String) -> Vec<Piece> {
    let piece = |(at, meld): (usize, &Meld)| Piece {
        faces: meld.tiles().iter().map(|tile| tile.to_string()).collect(),
        without: text(&[&melds[..at], &melds[at + 1..]].concat()),
    };
    melds.iter().enumerate().map(piece).collect()
}

fn spaced(melds: &[Meld]) -> String {
    Vec::from_iter(melds.iter().map(Meld::to_string)).join(" ")
}
