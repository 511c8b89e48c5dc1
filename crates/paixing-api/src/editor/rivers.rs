//! Fields of riichi discards, which keep their order and their marks.

use std::collections::BTreeMap;

use paixing::riichi::sight::Shown;

use super::form::{Form, Piece};

/// The discards and then the melds in each field. A discard's face has its marks, as in
/// `riichi:5p'`. There are no keys, since a tap only adds a word to the text.
pub fn read_rivers(texts: &BTreeMap<String, String>) -> Form {
    let mut form = Form::default();
    for (name, text) in texts {
        form.add(name, text.parse(), pieces);
    }
    form
}

fn pieces(shown: &Shown) -> Vec<Piece> {
    let discards = (0..shown.river.len()).map(|at| {
        let (mut rest, mut alone) = (shown.clone(), Shown::default());
        alone.river.push(rest.river.remove(at));
        (vec![alone.to_string()], rest)
    });
    let melds = (0..shown.melds.len()).map(|at| {
        let mut rest = shown.clone();
        let faces = rest.melds.remove(at).faces().map(|face| face.to_string());
        (faces.collect(), rest)
    });
    let piece = |(faces, rest): (_, Shown)| Piece {
        faces,
        without: rest.to_string(),
    };
    discards.chain(melds).map(piece).collect()
}
