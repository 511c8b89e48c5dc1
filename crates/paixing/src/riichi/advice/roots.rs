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
/// A discard that keeps the shanten could come first if it would by gaining this share more than a
/// detour usually brings.
const MARGIN: f32 = 0.15;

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
    /// Those of its silent node, unless that is an estimate.
    pub detours: Option<u8>,
}

impl Root {
    /// What one of its nodes gains over a hand with no hope.
    pub fn gain(&self, search: &Search, id: Id) -> f32 {
        (self.passes * (search.graph.node(id).now - search.graph.course.hopeless())).max(0.0)
    }

    /// What a detour would usually add to its silent node, if it has been passed over for one.
    pub fn allowance(&self, search: &Search) -> f32 {
        let per_draw = search
            .moves
            .tuning
            .allowance
            .get(self.acceptance.shanten as usize);
        match (per_draw, self.silent, self.detours) {
            (Some(share), Some(id), Some(0)) if !search.terms.is_thorough() => {
                share * search.graph.course.draws as f32 * self.gain(search, id)
            }
            _ => 0.0,
        }
    }

    pub fn value(&self, search: &Search, id: Id) -> f32 {
        self.passes * search.graph.node(id).now - self.loss
    }

    /// Its value so far without riichi, if it gained a share more.
    fn hope(&self, search: &Search, margin: f32) -> f32 {
        let value = |id| self.value(search, id) + margin * self.gain(search, id);
        self.silent.map_or(f32::MIN, value) + self.allowance(search)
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
        if start.can_riichi && root.discard.is_some() && !terms.free_riichi {
            let han = 1 + u8::from(is_first_turn);
            root.declared = Some(search.riichi(&root.held, han, Opening::Declares));
        }
    }
    match deepen(search, roots) {
        Ok(()) | Err(Stopped::OutOfBudget) => {}
        Err(stopped) => return Err(stopped),
    }
    for root in roots.iter_mut().filter(|root| root.detours.is_none()) {
        root.silent = Some(search.estimate(&root.held));
    }
    Ok(())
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
            round(search, roots, detours, |search, root| {
                shanten(root) == nearest + steps_back
                    && shanten(root) <= FARTHEST_WITH_DETOURS
                    && (is_for_all || root.hope(search, margin) > lead)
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
    }
    Ok(())
}
