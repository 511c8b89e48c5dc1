//! Searches the hands that each discard leaves, in rounds of more and more detours.

use arrayvec::ArrayVec;

use super::{
    graph::{Id, Opening},
    held::Held,
    search::Search,
    terms::Terms,
};
use crate::{
    control::Stopped,
    mahjong::{Face, analysis::Acceptance},
    riichi::sight::Sight,
};

/// A hand that is further than this is estimated.
const FARTHEST_SEARCHED: i8 = 3;
/// A hand that is further than this gets no detour by default.
const FARTHEST_WITH_DETOURS: i8 = 2;
/// A discard that keeps the shanten could come first if it would by gaining this share more.
const MARGIN: f32 = 0.15;
/// The most that a discard is credited with for a detour that it was not given, as a share.
const MOST_ALLOWED: f32 = 0.5;
/// The same for one that loses a step, whose wider hand has less to gain than its rivals.
const MOST_ALLOWED_A_STEP_BACK: f32 = 0.2;

/// A hand of 13 that is being rated.
pub struct Root {
    pub discard: Option<Face>,
    pub held: Held,
    pub acceptance: Acceptance,
    /// The chance that the discard passes, and the points that it is expected to lose.
    pub passes: f32,
    pub loss: f32,
    /// Its node if it does not declare now, and if it does.
    pub silent: Option<Id>,
    pub declared: Option<Id>,
    /// Its silent node without detours.
    pub direct: Option<Id>,
    /// The detours that its silent node may make, unless that is an estimate.
    pub detours: Option<u8>,
    /// What it is credited with for a detour that others had and it did not.
    pub allowance: f32,
}

impl Root {
    /// What one of its nodes gains over a hand with no hope.
    pub fn gain(&self, search: &Search, id: Id) -> f32 {
        (self.passes * (search.graph.node(id).now - search.graph.course.hopeless())).max(0.0)
    }

    /// What detours add to its silent node, whether searched or allowed for.
    pub fn by_detours(&self, search: &Search) -> f32 {
        let searched = self.silent.zip(self.direct);
        self.allowance
            + searched.map_or(0.0, |(id, direct)| {
                self.value(search, id) - self.value(search, direct)
            })
    }

    pub fn value(&self, search: &Search, id: Id) -> f32 {
        self.passes * search.graph.node(id).now - self.loss
    }

    /// Its value so far without riichi, if it gained a share more.
    fn hope(&self, search: &Search, margin: f32) -> f32 {
        let value = |id| self.value(search, id) + margin * self.gain(search, id);
        self.silent.map_or(f32::MIN, value)
    }
}

/// Gives each root its nodes. What the budget does not cover is estimated.
pub fn search(sight: &Sight, search: &mut Search, roots: &mut [Root]) -> Result<(), Stopped> {
    let (start, terms) = (search.moves.start, search.terms);
    let mut seats = sight.opponents.iter().chain([&sight.own]);
    let is_first_turn = sight.turn() == 1
        && !start.hand.has_melds()
        && seats.all(|shown| shown.melds.is_empty() && shown.norths == 0);
    for root in roots.iter_mut().filter(|root| root.acceptance.shanten == 0) {
        root.detours = Some(0);
        if sight.own.in_riichi() {
            root.declared = Some(search.riichi(&root.held, 1, Opening::InRiichi));
            continue;
        }
        root.silent = Some(search.root(&root.held, 0)?);
        root.direct = root.silent;
        if start.can_riichi && root.discard.is_some() && !terms.free_riichi {
            let han = 1 + u8::from(is_first_turn);
            root.declared = Some(search.riichi(&root.held, han, Opening::Declares));
        }
    }
    match deepen(search, roots) {
        Ok(()) | Err(Stopped::OutOfBudget) => {}
        Err(stopped) => return Err(stopped),
    }
    // Beside hands that are searched, and so miss much, an estimate must miss as much.
    let is_alone = roots.iter().all(|root| root.detours.is_none());
    let pace = if is_alone {
        search.moves.tuning.far_pace
    } else {
        1.0
    };
    for root in roots.iter_mut().filter(|root| root.detours.is_none()) {
        root.silent = Some(search.estimate(&root.held, pace));
    }
    if !terms.is_thorough() {
        allow(search, roots);
    }
    Ok(())
}

/// Credits each root that had no detour with the share that the others gained by theirs.
fn allow(search: &Search, roots: &mut [Root]) {
    let had_one = roots.iter().filter(|root| root.detours > Some(0));
    let shares = had_one
        .filter_map(|root| Some(root.by_detours(search) / (root.gain(search, root.direct?) + 1.0)));
    let share = shares.reduce(f32::min).unwrap_or(0.0);
    let nearest = roots.iter().map(|root| root.acceptance.shanten).min();
    for root in roots.iter_mut().filter(|root| root.detours == Some(0)) {
        let is_step_back = Some(root.acceptance.shanten) > nearest;
        let most = if is_step_back {
            MOST_ALLOWED_A_STEP_BACK
        } else {
            MOST_ALLOWED
        };
        let share = share.clamp(0.0, most);
        root.allowance = root.silent.map_or(0.0, |id| share * root.gain(search, id));
    }
}

fn deepen(search: &mut Search, roots: &mut [Root]) -> Result<(), Stopped> {
    let shanten = |root: &Root| root.acceptance.shanten;
    let (terms, needs_yaku) = (search.terms, search.moves.aims.needs_yaku);
    round(search, roots, 0, |_, root| {
        (1..=FARTHEST_SEARCHED).contains(&shanten(root))
    })?;
    if let Some(most) = terms.detours {
        return (1..=most.min(Terms::MOST_DETOURS))
            .try_for_each(|detours| round(search, roots, detours, |_, _| true));
    }
    let nearest = roots.iter().map(shanten).min().unwrap_or(0);
    for detours in 1..=1 + u8::from(needs_yaku && nearest <= 1) {
        // A hand with no yaku may be worth nothing until it makes a detour.
        let is_for_all = detours == 1 && (needs_yaku || terms.is_thorough());
        // Those that lose a step take far longer, so they must beat what the others have found.
        for (steps_back, margin) in [(0, MARGIN), (1, 0.0)] {
            let keepers = roots.iter().filter(|root| shanten(root) == nearest);
            let declared =
                |root: &Root| root.declared.map_or(f32::MIN, |id| root.value(search, id));
            let lead = keepers.map(|root| root.hope(search, 0.0).max(declared(root)));
            let lead = lead.fold(f32::MIN, f32::max);
            // A hand that loses only a lone tile keeps the most to gain by a detour.
            let is_easy = |root: &Root| {
                let is_lone = |face: Face| {
                    !(root.held.with_at_least(1) | root.held.neighbours()).contains(face.tile())
                };
                steps_back == 0 && detours == 1 && root.discard.is_some_and(is_lone)
            };
            round(search, roots, detours, |search, root| {
                shanten(root) == nearest + steps_back
                    && shanten(root) <= FARTHEST_WITH_DETOURS
                    && (is_for_all || is_easy(root) || root.hope(search, margin) > lead)
            })?;
        }
    }
    Ok(())
}

/// Searches the roots that are due and have had one detour fewer. A round that is stopped is dropped
/// whole, so that no discard has more freedom for coming first.
fn round(
    search: &mut Search,
    roots: &mut [Root],
    detours: u8,
    is_due: impl Fn(&Search, &Root) -> bool,
) -> Result<(), Stopped> {
    let is_next = |root: &Root| {
        root.detours == detours.checked_sub(1) && root.silent.is_some() == (detours > 0)
    };
    let due = roots
        .iter_mut()
        .filter(|root| is_next(root) && is_due(search, root));
    let due = ArrayVec::<_, 14>::from_iter(due);
    let ids = due.iter().map(|root| search.root(&root.held, detours));
    let ids = ids.collect::<Result<ArrayVec<Id, 14>, Stopped>>()?;
    for (root, id) in due.into_iter().zip(ids) {
        (root.silent, root.detours) = (Some(id), Some(detours));
        root.direct.get_or_insert(id);
    }
    Ok(())
}
