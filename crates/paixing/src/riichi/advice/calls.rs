//! What the rules let a seat do beside discarding.

use super::{course::bonus, rating::Subject, report::CallKind};
use crate::{
    mahjong::{Face, Hand, Meld, MeldKind, Players, Tile, analysis::Kinds},
    riichi::{
        Indicators, Situation, Wind, is_complete,
        neighbours::runs_with,
        round::Call,
        score,
        sight::{Offer, Side, Sight},
        waits,
    },
};

/// A call, a kan or a north that may be made.
pub struct Candidate {
    pub kind: CallKind,
    /// The tile on offer, or else that of the kan or the north.
    pub tile: Tile,
    /// The tiles that it takes from the hand.
    pub tiles: Vec<Face>,
    pub meld: Option<Meld>,
    /// The hand that it leaves.
    pub leaves: Subject,
}

/// The seat's own hand, as it is.
pub fn own_hand(sight: &Sight) -> Subject {
    Subject {
        hand: sight.hand,
        norths: sight.own.norths,
        lead: sight.draws_until_own() - 1,
        barred: sight.barred,
    }
}

/// What a win now would take, if the hand may win. If the tile drawn is not known, it is the one
/// that pays least.
pub fn win(sight: &Sight) -> Option<(CallKind, f32)> {
    let (hand, concealed) = (&sight.hand, sight.hand.concealed());
    let (kind, points) = match sight.offer {
        Some(Offer { tile, .. }) => {
            let waits = Kinds::from_iter(waits(concealed));
            let may_ron =
                waits.contains(tile.tile()) && (waits & sight.own.safe_tiles()).is_empty();
            let hand = hand.with(tile).ok().filter(|_| may_ron)?;
            (CallKind::Ron, mean_points(sight, &hand, tile.tile(), false))
        }
        None if has_drawn(sight) && is_complete(concealed) => {
            let tiles = hand
                .faces()
                .filter(|&face| sight.drawn.is_none_or(|drawn| drawn == face));
            let points = tiles.map(|face| mean_points(sight, hand, face.tile(), true));
            (CallKind::Tsumo, points.reduce(f32::min)?)
        }
        None => return None,
    };
    (points > 0.0).then(|| (kind, points + bonus(sight)))
}

/// The points of a win now, without ippatsu. In riichi each ura indicator adds what a first one
/// would on average.
fn mean_points(sight: &Sight, hand: &Hand, tile: Tile, tsumo: bool) -> f32 {
    let points = |ura: Option<Tile>| {
        let situation = Situation {
            tsumo,
            last: sight.wall() == 0,
            ura: Indicators::new(ura.map(Face::from)).unwrap_or_default(),
            ..sight.situation()
        };
        score(hand, tile, &situation, &sight.rules).map_or(0.0, |score| score.points() as f32)
    };
    let (plain, unseen) = (points(None), sight.unseen());
    let uras = unseen.kinds().filter(|_| sight.own.in_riichi());
    let added: f32 = uras
        .map(|(ura, copies)| f32::from(copies) * (points(Some(ura)) - plain))
        .sum();
    plain + added * sight.indicators.len().max(1) as f32 / unseen.len().max(1) as f32
}

/// Whether the hand's last tile came from the wall, as far as the sight tells.
fn has_drawn(sight: &Sight) -> bool {
    sight.must_discard() && sight.barred.is_empty()
}

/// Each call, kan and north that may be made.
pub fn candidates(sight: &Sight) -> Vec<Candidate> {
    let mut all = match sight.offer {
        _ if sight.wall() == 0 => Vec::new(),
        Some(offer) if !sight.own.in_riichi() => on_discard(sight, offer),
        None if has_drawn(sight) => on_own_turn(sight),
        _ => Vec::new(),
    };
    let is_kan = |meld: &Meld| meld.kind().size() == 4;
    let melds = (sight.opponents.iter()).flat_map(|shown| shown.melds.iter().copied());
    if !all.is_empty() && melds.chain(sight.hand.melds()).filter(is_kan).count() >= 4 {
        all.retain(|call| !call.meld.as_ref().is_some_and(is_kan));
    }
    all
}

fn on_discard(sight: &Sight, Offer { from, tile }: Offer) -> Vec<Candidate> {
    let copies = |kind: Tile| sight.hand.faces().filter(move |face| face.tile() == kind);
    let same = Vec::from_iter(copies(tile.tile()));
    let mut calls = Vec::from_iter(same.windows(2).map(|two| Call::Pon([two[0], two[1]])));
    calls.extend(same.as_slice().try_into().map(Call::Kan));
    if from == Side::Left && sight.rules.players == Players::Four {
        for [low, high] in runs_with(tile.tile()) {
            copies(low)
                .for_each(|low| calls.extend(copies(high).map(|high| Call::Chi([low, high]))));
        }
    }
    let mut all: Vec<Candidate> = Vec::new();
    for call in calls {
        let kind = CallKind::from(call);
        let meld = Meld::from_faces(&[call.tiles(), &[tile]].concat());
        let mut candidate = Candidate::new(sight, kind, tile.tile(), call.tiles(), meld);
        if kind != CallKind::Kan {
            candidate.leaves.lead = u8::from(sight.rules.players) - 1;
            candidate.leaves.barred = call.bars(tile.tile(), &sight.rules);
        }
        let can_discard = (candidate.leaves.hand.faces())
            .any(|face| !candidate.leaves.barred.contains(face.tile()));
        if can_discard && all.iter().all(|other| other.tiles != candidate.tiles) {
            all.push(candidate);
        }
    }
    all
}

fn on_own_turn(sight: &Sight) -> Vec<Candidate> {
    let (hand, mut all) = (&sight.hand, Vec::new());
    for (tile, copies) in hand.concealed().kinds() {
        let faces = || hand.faces().filter(|face| face.tile() == tile);
        // In riichi, only the tile that was drawn may go.
        if sight.own.in_riichi() && sight.drawn.is_some_and(|drawn| drawn.tile() != tile) {
            continue;
        }
        if sight.rules.players == Players::Three && tile == Wind::North.tile() {
            let mut north = Candidate::new(sight, CallKind::North, tile, &[tile.into()], None);
            north.leaves.norths += 1;
            all.push(north);
        }
        let is_its_pon = |meld: &Meld| meld.kind() == MeldKind::Pon && meld.first() == tile;
        if let Some(pon) = hand.melds().find(is_its_pon) {
            let added = Vec::from_iter(faces());
            let meld = Meld::from_faces(&Vec::from_iter(pon.faces().chain(faces())));
            all.push(Candidate::new(
                sight,
                CallKind::AddedKan,
                tile,
                &added,
                meld,
            ));
        }
        if copies == 4 {
            let faces = Vec::from_iter(faces());
            let meld =
                Meld::from_faces(&faces).and_then(|meld| meld.with_kind(MeldKind::ClosedKan));
            let kan = Candidate::new(sight, CallKind::ClosedKan, tile, &faces, meld);
            let before = hand.concealed().without(tile).expect("it is held");
            let keeps_waits = waits(&before).eq(waits(kan.leaves.hand.concealed()));
            all.extend((keeps_waits || !sight.own.in_riichi()).then_some(kan));
        }
    }
    all
}

impl Candidate {
    /// The call that takes these tiles from the hand, and is followed by a replacement tile.
    fn new(
        sight: &Sight,
        kind: CallKind,
        tile: Tile,
        tiles: &[Face],
        meld: Option<Meld>,
    ) -> Candidate {
        let rest = (tiles.iter()).try_fold(sight.hand, |hand, &face| hand.without(face));
        let faces = Vec::from_iter(rest.expect("the tiles are held").faces());
        let is_replaced = |old: &Meld| {
            kind == CallKind::AddedKan && old.kind() == MeldKind::Pon && old.first() == tile
        };
        let kept = sight.hand.melds().filter(|old| !is_replaced(old));
        let melds = Vec::from_iter(kept.chain(meld));
        Candidate {
            kind,
            tile,
            tiles: tiles.to_vec(),
            meld,
            leaves: Subject {
                hand: Hand::new(&faces, &melds).expect("the tiles fit the sight's box"),
                norths: sight.own.norths,
                lead: 0,
                barred: Kinds::NONE,
            },
        }
    }
}
