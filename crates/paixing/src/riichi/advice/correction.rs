//! A correction for what the search leaves out, fitted to what strong players choose.
//!
//! The search sees one detour, no threat that is yet to come, and little of a far hand. So each
//! choice is described by a few *traits*, and each trait has a weight. Players are taken to pick a
//! choice with a chance in proportion to `exp(value / temperature + weights)`, and the choices are
//! ranked by that.

use arrayvec::ArrayVec;

use super::{
    aims::Aims,
    held::Held,
    report::{CallKind, Outlook},
    start::Start,
};
use crate::{
    mahjong::{Face, Tile, analysis::Kinds},
    riichi::{
        masks::{HONOURS, ORPHANS},
        neighbours::{from_edge, joins_runs, near},
        rates::{Term, groups},
        sight::Sight,
    },
};

// A *stage* is the hand's shanten up to 4 with nobody in riichi, and then a hand up to 1-shanten and
// any other against a riichi.
groups! {
    /// The logarithm of the temperature of a discard. Stage; whether the hand is tight.
    TEMPERATURE[7, 2],
    /// That of a call. Whether against a riichi.
    CALL_TEMPERATURE[2],
    /// What the logarithm of the stake adds to either. Whether it is a call; whether against a riichi.
    STAKE[2, 2],
    /// A numbered tile. The hand is up to 2-shanten, further, or against a riichi; how far from the
    /// edge; whether it has a twin; a bit for each of the four neighbours that is held, from the
    /// edge inwards.
    SHAPE[3, 5, 2, 16],
    /// A numbered tile with no neighbour. Stage; how far from the edge.
    LONE[7, 5],
    /// The same, when the tile three nearer the middle is held. How far from the edge.
    OVERLAP[5],
    /// A single honour. Stage; whether it is valued; its unseen copies.
    HONOUR[7, 2, 4],
    /// One of several like honours. Whether it is valued; whether there are three; its unseen copies.
    HONOURS_ALIKE[2, 2, 3],
    /// A single honour. The wind of the next seat, of the one across and of the one before; one's
    /// own, the round's, and both; each dragon.
    WHOSE[9],
    /// A discard that breaks a pair. Stage; the pairs that are left, up to 4.
    PAIRS_LEFT[7, 5],
    /// Stage; each amount of `Describer::measures`.
    MEASURE[7, 32],
    /// A riichi. Whether against another; each amount of `Describer::riichi_measures`.
    RIICHI[2, 9],
    /// Each kind of call; whether against a riichi.
    CALL[6, 2],
    /// A chi or a pon. Whether the hand was open; the shanten that it leaves; whether that is lower.
    CALL_STEP[2, 5, 2],
    /// The same. Whether the hand was open; each of the measures in `call_traits`.
    CALL_MEASURE[2, 12],
}

/// The terms that hold of a choice, each with how much.
pub type Traits = ArrayVec<(Term, f32), 48>;

/// The sum of the weights of some traits.
pub fn weigh(traits: &[(Term, f32)], weights: &[f32]) -> f32 {
    traits
        .iter()
        .map(|&(term, amount)| weights[term.index()] * amount)
        .sum()
}

/// What sort of decision a hand has.
#[derive(Clone, Copy)]
pub struct Setting {
    stage: usize,
    /// Whether each of its tiles could join another, so that no discard is an easy one.
    pub is_tight: bool,
    is_threatened: bool,
}

impl Setting {
    pub fn new(sight: &Sight, start: &Start, full: &Held) -> Setting {
        let shanten = start.holding.shanten().clamp(0, 4) as usize;
        let is_threatened = sight.is_threatened();
        Setting {
            stage: if is_threatened {
                5 + usize::from(shanten > 1)
            } else {
                shanten
            },
            is_tight: (full.with_at_least(1) - full.with_at_least(2) - full.neighbours())
                .is_empty(),
            is_threatened,
        }
    }

    /// The terms of the logarithm of the temperature, for choices that stand to gain this `stake`.
    pub fn temperature(self, is_call: bool, stake: f32) -> [(Term, f32); 2] {
        let threat = self.is_threatened.into();
        let constant = if is_call {
            CALL_TEMPERATURE.at([threat])
        } else {
            TEMPERATURE.at([self.stage, self.is_tight.into()])
        };
        [
            (constant, 1.0),
            (
                STAKE.at([is_call.into(), threat]),
                (0.1 + stake / 1000.0).ln(),
            ),
        ]
    }
}

/// A discard, and what the search has found of it.
pub struct Choice<'a> {
    /// What it leaves.
    pub held: &'a Held,
    pub riichi: bool,
    pub loss: f32,
    pub danger: f32,
    pub outlook: &'a Outlook,
}

/// Finds the traits of one hand's discards.
pub struct Describer<'a> {
    sight: &'a Sight,
    start: &'a Start,
    aims: &'a Aims,
    full: &'a Held,
    shanten: i8,
    stage: usize,
    /// The kinds in each opponent's river.
    rivers: ArrayVec<Kinds, 3>,
    /// The kinds that are dora.
    dora: Kinds,
}

impl<'a> Describer<'a> {
    pub fn new(sight: &'a Sight, start: &'a Start, aims: &'a Aims, full: &'a Held) -> Self {
        let shanten = start.holding.shanten().max(0);
        Describer {
            sight,
            start,
            aims,
            full,
            shanten,
            stage: Setting::new(sight, start, full).stage,
            rivers: (sight.opponents().map(|(.., shown)| shown.discarded())).collect(),
            dora: Tile::ALL
                .into_iter()
                .filter(|tile| start.dora[tile.index()] > 0)
                .collect(),
        }
    }

    pub fn traits(&self, face: Face, choice: &Choice) -> Traits {
        let (tile, mut traits) = (face.tile(), Traits::new());
        let mut add = |term, amount: f32| traits.extend((amount != 0.0).then_some((term, amount)));
        let copies = self.full.key.copies(tile);
        let left = usize::from(self.full.left[tile.index()]);
        let is_lone = copies == 1 && !self.full.neighbours().contains(tile);
        if !joins_runs(tile, self.start.rules.players) {
            let valued = self.start.valued.contains(tile).into();
            if copies == 1 {
                add(HONOUR.at([self.stage, valued, left]), 1.0);
                add(
                    WHOSE.at([self.whose(tile)]),
                    f32::from(Kinds(HONOURS).contains(tile)),
                );
            } else {
                add(HONOURS_ALIKE.at([valued, (copies > 2).into(), left]), 1.0);
            }
        } else {
            let holds =
                |step| inward(tile, step).is_some_and(|other| self.full.key.copies(other) > 0);
            let around = [-2, -1, 1, 2]
                .into_iter()
                .fold(0, |bits, step| 2 * bits + usize::from(holds(step)));
            let (row, has_twin) = ([0, 0, 0, 1, 1, 2, 2][self.stage], (copies > 1).into());
            add(SHAPE.at([row, from_edge(tile), has_twin, around]), 1.0);
            add(LONE.at([self.stage, from_edge(tile)]), is_lone.into());
            add(OVERLAP.at([from_edge(tile)]), (is_lone && holds(3)).into());
        }
        let pairs = choice.held.with_at_least(2).len();
        add(PAIRS_LEFT.at([self.stage, pairs]), (copies == 2).into());
        for (at, amount) in self.measures(face, is_lone, choice).into_iter().enumerate() {
            add(MEASURE.at([self.stage, at]), amount);
        }
        if choice.riichi {
            for (at, amount) in self.riichi_measures(choice.outlook).into_iter().enumerate() {
                add(RIICHI.at([self.sight.is_threatened().into(), at]), amount);
            }
        }
        traits
    }

    /// An honour's place in [`WHOSE`].
    fn whose(&self, tile: Tile) -> usize {
        match (
            tile == self.sight.seat.tile(),
            tile == self.sight.round.tile(),
        ) {
            (true, true) => 5,
            (false, true) => 4,
            (true, false) => 3,
            _ if tile.number() > 4 => usize::from(tile.number()) + 1,
            _ => (usize::from(tile.number()) + 2 - self.sight.seat as usize) % 4,
        }
    }

    fn measures(&self, face: Face, is_lone: bool, choice: &Choice) -> [f32; 32] {
        let (tile, aims, full, outlook) = (face.tile(), self.aims, self.full, choice.outlook);
        let (is_honour, lone) = (Kinds(HONOURS).contains(tile), f32::from(is_lone));
        let is_single = f32::from(full.key.copies(tile) == 1);
        let turn = f32::from(self.sight.turn().min(12)) / 6.0 - 1.0;
        let ln = |count: u8| (f32::from(count) + 2.0).ln();
        let near = |steps: [i8; 2]| steps.into_iter().filter_map(|step| inward(tile, step));
        let is_near =
            |steps, kinds: Kinds| f32::from(near(steps).any(|other| kinds.contains(other)));
        let gone = |steps| {
            near(steps)
                .map(|other| f32::from(4 - full.left[other.index()]))
                .sum::<f32>()
                / 4.0
        };
        // The hand's best sets alone, which tell how quickly its next few come.
        let fewer = choice
            .held
            .regular
            .less_a_set()
            .map(|fewer| fewer.acceptance());
        let rivers = self.rivers.iter().filter(|river| river.contains(tile));
        let reserve = if is_honour {
            1.0 - f32::from(full.left[tile.index()]) / 3.0
        } else {
            rivers.count() as f32 / 3.0
        };
        let pairs_shanten = choice.held.pairs_shanten().unwrap_or(4).min(4);
        let orphans = (full.with_at_least(1) & Kinds(ORPHANS))
            .len()
            .saturating_sub(7)
            .min(4);
        let urgency = if aims.needs_yaku { 2.0 } else { 1.0 };
        [
            // What the search finds.
            f32::from(outlook.shanten > self.shanten),
            ln(outlook.width) * f32::from(outlook.shanten == self.shanten),
            ln(outlook.width) * f32::from(outlook.shanten > self.shanten),
            (outlook.win + 0.01).ln(),
            3.0 * outlook.ready,
            outlook.good_wait,
            f32::from(outlook.no_yaku),
            f32::from(choice.held.width(outlook.accepts & choice.held.thrown))
                / (f32::from(outlook.width) + 1.0),
            // The shape that is left.
            f32::from(choice.held.regular.shanten() - full.regular.shanten()),
            fewer.map_or(0.0, |fewer| fewer.shanten.into()),
            fewer.map_or(0.0, |fewer| ln(choice.held.width(fewer.kinds))),
            f32::from(4 - pairs_shanten).powi(2) / 4.0,
            lone * (gone([-1, 1]) + gone([-2, 2]) / 2.0),
            is_single * f32::from(self.start.river.contains(tile)),
            lone * is_near([-1, 1], self.start.river),
            // Value.
            lone * f32::from(self.start.dora[tile.index()] + u8::from(face.is_red())),
            (1.0 - lone) * f32::from(self.start.dora[tile.index()] + u8::from(face.is_red())),
            is_single * is_near([-1, 1], self.dora),
            is_single * is_near([-2, 2], self.dora),
            urgency * aims.simples.of(tile),
            urgency * aims.flush.of(tile),
            urgency * aims.flush.nearness * f32::from(is_honour),
            urgency * aims.outside.of(tile),
            urgency * is_single * aims.triple_run.of(tile).max(aims.straight.of(tile)),
            f32::from(aims.needs_yaku && self.start.valued.contains(tile)),
            orphans as f32 * f32::from(!tile.is_orphan()),
            // Safety, now and later.
            choice.loss / 200.0,
            (choice.danger + 0.002).ln(),
            reserve,
            reserve * turn,
            lone * turn * f32::from(is_honour),
            lone * turn * f32::from(!tile.is_orphan()),
        ]
    }

    fn riichi_measures(&self, outlook: &Outlook) -> [f32; 9] {
        let mangan = if self.start.situation.is_dealer() {
            12_000
        } else {
            8000
        };
        let least = outlook.waits.iter().map(|wait| wait.ron).min().unwrap_or(0);
        [
            1.0,
            f32::from(self.sight.turn()) / 6.0,
            f32::from(outlook.width.min(8)) / 4.0,
            outlook.good_wait,
            3.0 * outlook.win,
            f32::from(least >= mangan * 9 / 10),
            f32::from(least <= mangan / 5),
            f32::from(self.start.situation.is_dealer()),
            f32::from(outlook.furiten),
        ]
    }
}

/// The tile that is so many steps nearer the middle of the suit.
fn inward(tile: Tile, steps: i8) -> Option<Tile> {
    near(tile, if tile.number() > 5 { -steps } else { steps })
}

/// The traits of a call on `tile` that leaves the hand of `start` with this outlook, as against
/// the outlook without it.
pub fn call_traits(
    sight: &Sight,
    kind: CallKind,
    tile: Tile,
    start: &Start,
    [with, without]: [&Outlook; 2],
) -> Traits {
    let mut traits = Traits::new();
    traits.push((CALL.at([kind as usize, sight.is_threatened().into()]), 1.0));
    if matches!(kind, CallKind::Chi | CallKind::Pon) {
        let was_open = sight.hand.melds().any(|meld| meld.kind().is_open()).into();
        let aims = Aims::new(start);
        let is_step = with.shanten < without.shanten;
        traits.push((
            CALL_STEP.at([was_open, with.shanten as usize, is_step.into()]),
            1.0,
        ));
        let lacks = f32::from(aims.needs_yaku);
        let valued_pairs = Kinds::with_at_least(2, start.hand.concealed()) & start.valued;
        let measures = [
            f32::from(start.valued.contains(tile)),
            lacks,
            lacks * aims.simples.nearness,
            aims.flush.nearness,
            lacks * aims.triple_run.nearness.max(aims.straight.nearness),
            lacks * f32::from(!valued_pairs.is_empty()),
            f32::from(sight.turn()) / 6.0,
            f32::from(start.situation.is_dealer()),
            ((with.win + 0.01) / (without.win + 0.01)).ln(),
            3.0 * (with.ready - without.ready),
            f32::from(sight.unseen()[tile]) / 2.0,
            f32::from(
                (start.laid_dora + start.concealed_dora() + start.hand.reds().len() as u8).min(3),
            ),
        ];
        let terms = (0..).map(|at| CALL_MEASURE.at([was_open, at]));
        traits.extend(terms.zip(measures));
    }
    traits
}
