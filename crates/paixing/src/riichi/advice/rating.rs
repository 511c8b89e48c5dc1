//! Rates each discard of one hand: searches them in rounds, and reads off their outlooks.

use arrayvec::ArrayVec;

use super::{
    aims::Aims,
    correction::{Choice, Describer, Traits},
    course::Course,
    flow::Flow,
    graph::{Id, Opening},
    held::Held,
    moves::Moves,
    reasons,
    report::Outlook,
    search::Search,
    start::Start,
    terms::Terms,
    tuning::Tuning,
};
use crate::{
    control::{Control, Stopped},
    mahjong::{
        Face, Hand,
        analysis::{Acceptance, Kinds},
    },
    riichi::{danger::Danger, sight::Sight},
};

/// A hand that is further than this is estimated.
const FARTHEST_SEARCHED: i8 = 3;
/// A hand that is further than this gets no detour by default.
const FARTHEST_WITH_DETOURS: i8 = 2;
/// By default a discard gets its detour if it would come first by gaining this share more than a
/// detour usually brings.
const MARGIN: f32 = 0.15;
/// The same for a discard that loses a step, which the correction seldom lets come first.
const MARGIN_OF_A_STEP_BACK: f32 = -0.1;

/// What one question's ratings share.
#[derive(Clone, Copy)]
pub struct Adviser<'a> {
    pub sight: &'a Sight,
    pub danger: &'a Danger,
    pub terms: Terms,
    pub tuning: &'a Tuning<'a>,
}

/// A hand to rate: the sight's own, or what a call leaves.
#[derive(Clone, Copy)]
pub struct Subject {
    pub hand: Hand,
    pub norths: u8,
    /// How many opponents draw before it does.
    pub lead: u8,
    /// The kinds that it may not discard.
    pub barred: Kinds,
}

/// A discard with riichi or without, or else a hand of 13 as it is.
pub struct Rating {
    pub discard: Option<Face>,
    pub riichi: bool,
    pub outlook: Outlook,
    pub traits: Traits,
}

/// The ratings of one hand, not yet corrected.
pub struct Ratings {
    pub all: Vec<Rating>,
    /// The most that any of them gains over a hand with no hope.
    pub stake: f32,
}

/// A hand of 13 that is being rated.
struct Root {
    discard: Option<Face>,
    held: Held,
    acceptance: Acceptance,
    /// The chance that the discard passes, and the points that it is expected to lose.
    passes: f32,
    loss: f32,
    /// Its node if it does not declare now, and if it does.
    silent: Option<Id>,
    declared: Option<Id>,
    detours: Option<u8>,
}

impl Adviser<'_> {
    pub fn rate(&self, subject: &Subject, control: &mut Control) -> Result<Ratings, Stopped> {
        let start = &Start::new(self.sight, subject.hand, subject.norths);
        let course = &Course::new(
            self.sight,
            self.danger,
            start,
            subject.lead,
            self.terms,
            self.tuning,
        );
        let (aims, tuning, full) = (&Aims::new(start), self.tuning, Held::new(start));
        let mut search = Search::new(
            Moves {
                start,
                course,
                aims,
                tuning,
            },
            self.terms,
            control,
        );
        let mut roots = self.roots(subject, start, &full);
        self.search(&mut search, &mut roots)?;

        let describer = self
            .terms
            .opponents
            .then(|| Describer::new(self.sight, self.danger, start, aims, &full));
        let (mut flow, mut all, mut stake) =
            (Flow::new(&search.graph), Vec::with_capacity(16), 0.0);
        for root in &roots {
            for id in [root.declared, root.silent].into_iter().flatten() {
                let riichi = root.silent.is_some() && root.declared == Some(id);
                let outlook = self.outlook(&search, &mut flow, root, id);
                let choice = Choice {
                    held: &root.held,
                    riichi,
                    loss: root.loss,
                    outlook: &outlook,
                };
                let traits = (describer.as_ref().zip(root.discard))
                    .map(|(describer, face)| describer.traits(face, &choice));
                stake = gain(&search, root, id).max(stake);
                all.push(Rating {
                    discard: root.discard,
                    riichi,
                    traits: traits.unwrap_or_default(),
                    outlook,
                });
            }
        }
        Ok(Ratings { all, stake })
    }

    fn roots(&self, subject: &Subject, start: &Start, full: &Held) -> ArrayVec<Root, 14> {
        let root = |discard: Option<Face>| {
            let held = discard.map_or(*full, |face| full.discard(start, face));
            let risky = discard.filter(|_| self.terms.opponents);
            Root {
                discard,
                acceptance: held.acceptance(),
                held,
                passes: risky.map_or(1.0, |face| 1.0 - self.danger.deal_in(face.tile())),
                loss: risky.map_or(0.0, |face| self.danger.loss(face)),
                silent: None,
                declared: None,
                detours: None,
            }
        };
        if !start.holding.must_discard() {
            return ArrayVec::from_iter([root(None)]);
        }
        let forced = self.sight.drawn.filter(|_| self.sight.own.in_riichi());
        let is_free = |face: &Face| {
            !subject.barred.contains(face.tile()) && forced.is_none_or(|drawn| drawn == *face)
        };
        let faces = ArrayVec::<Face, 14>::from_iter(start.hand.faces().filter(is_free));
        faces
            .chunk_by(Face::eq)
            .map(|alike| root(Some(alike[0])))
            .collect()
    }

    /// Gives each root its nodes.
    fn search(&self, search: &mut Search, roots: &mut [Root]) -> Result<(), Stopped> {
        let (sight, start) = (self.sight, search.moves.start);
        let nearest = roots
            .iter()
            .map(|root| root.acceptance.shanten)
            .min()
            .unwrap_or(0);
        let is_first_turn = sight.turn() == 1
            && !start.hand.has_melds()
            && (sight.opponents.iter().chain([&sight.own]))
                .all(|shown| shown.melds.is_empty() && shown.norths == 0);
        for root in roots.iter_mut().filter(|root| root.acceptance.shanten == 0) {
            if sight.own.in_riichi() {
                root.declared = Some(search.riichi(&root.held, 1, Opening::InRiichi));
                root.detours = Some(0);
            } else if start.can_riichi && root.discard.is_some() && !self.terms.free_riichi {
                let han = 1 + u8::from(is_first_turn);
                root.declared = Some(search.riichi(&root.held, han, Opening::Declares));
            }
        }

        let needs_yaku = search.moves.aims.needs_yaku;
        let usual = 1 + u8::from(needs_yaku && nearest <= 1);
        for detours in 0..=self.terms.detours.unwrap_or(usual).min(Terms::MOST_DETOURS) {
            let lead = roots
                .iter()
                .filter(|root| root.acceptance.shanten == nearest)
                .map(|root| self.hope(search, root, None))
                .fold(f32::MIN, f32::max);
            let is_due = |root: &Root| {
                let shanten = root.acceptance.shanten;
                let margin = if shanten > nearest {
                    MARGIN_OF_A_STEP_BACK
                } else {
                    MARGIN
                };
                let is_declared = sight.own.in_riichi() && root.declared.is_some();
                !is_declared
                    && shanten <= FARTHEST_SEARCHED
                    && match (detours, self.terms.detours) {
                        (0, _) | (_, Some(_)) => true,
                        _ if shanten > FARTHEST_WITH_DETOURS => false,
                        // A hand with no yaku may be worth nothing until it makes a detour.
                        (1, _) if needs_yaku || !self.terms.opponents => true,
                        _ => {
                            root.detours == Some(detours - 1)
                                && self.hope(search, root, Some(margin)) > lead
                        }
                    }
            };
            let due =
                ArrayVec::<usize, 14>::from_iter((0..roots.len()).filter(|&at| is_due(&roots[at])));
            let ids = due.iter().map(|&at| search.root(&roots[at].held, detours));
            match ids.collect::<Result<ArrayVec<Id, 14>, Stopped>>() {
                Ok(ids) => {
                    for (at, id) in due.into_iter().zip(ids) {
                        (roots[at].silent, roots[at].detours) = (Some(id), Some(detours));
                    }
                }
                // A round is dropped whole, so that no discard has more freedom for coming first.
                Err(Stopped::OutOfBudget) => break,
                Err(stopped) => return Err(stopped),
            }
        }
        for root in roots.iter_mut().filter(|root| root.detours.is_none()) {
            if root.acceptance.shanten == 0 {
                (root.silent, root.detours) = (Some(search.root(&root.held, 0)?), Some(0));
            } else {
                root.silent = Some(search.estimate(&root.held));
            }
        }
        Ok(())
    }

    /// A root's value so far, with the usual allowance for a detour. With a `margin`, it is the value
    /// without riichi, if it gained that share more.
    fn hope(&self, search: &Search, root: &Root, margin: Option<f32>) -> f32 {
        let value = |id: Id| root.passes * search.graph.node(id).now - root.loss;
        let share = self.allowance(search, root) + margin.unwrap_or(0.0);
        let silent = root
            .silent
            .map(|id| value(id) + share * gain(search, root, id));
        let declared = root.declared.filter(|_| margin.is_none()).map(value);
        silent.into_iter().chain(declared).fold(f32::MIN, f32::max)
    }

    /// The share that a detour would usually add to the gain of a root that has had none.
    fn allowance(&self, search: &Search, root: &Root) -> f32 {
        let per_draw = self.tuning.allowance.get(root.acceptance.shanten as usize);
        let is_owed =
            root.detours == Some(0) && self.terms.opponents && self.terms.detours.is_none();
        per_draw
            .filter(|_| is_owed)
            .map_or(0.0, |share| share * search.graph.course.draws as f32)
    }

    fn outlook(&self, search: &Search, flow: &mut Flow, root: &Root, id: Id) -> Outlook {
        let (graph, start, node) = (&search.graph, search.moves.start, search.graph.node(id));
        let (ends, is_declared) = (flow.follow(id, root.passes), root.declared == Some(id));
        let fold_change = root
            .discard
            .map_or(0.0, |face| graph.course.fold_change(face));
        let allowed =
            f32::from(!is_declared) * self.allowance(search, root) * gain(search, root, id);
        let share = |part: f32, whole: f32| if whole > 0.0 { part / whole } else { 0.0 };
        let mut outlook = Outlook {
            value: root.passes * node.now - root.loss
                + (ends.fold + ends.gives_up) * fold_change
                + allowed,
            correction: allowed,
            win: ends.win.min(1.0),
            points: share(ends.winnings, ends.win),
            ready: ends.ready.min(1.0),
            good_wait: share(ends.good_wait, ends.ready).min(1.0),
            riichi: ends.riichi.min(1.0),
            shanten: root.acceptance.shanten,
            accepts: root.acceptance.kinds,
            width: root.held.width(root.acceptance.kinds),
            detours: root.detours,
            folds: ends.fold_at_once > 0.5,
            no_yaku: start.is_open
                && root.detours.is_some()
                && ends.ready > 0.05
                && ends.win == 0.0,
            ..Outlook::default()
        };
        if let Some(prize) = node.prize.map(|at| &graph.prizes[at as usize]) {
            outlook.waits = reasons::waits(
                &search.prizes,
                prize,
                u8::from(is_declared) * prize.riichi_han,
            );
            outlook.no_yaku =
                !outlook.waits.is_empty() && outlook.waits.iter().all(|wait| wait.ron == 0);
            outlook.furiten = prize.is_furiten;
        }
        if self.terms.reasons {
            (outlook.finishes, outlook.yaku) =
                reasons::finishes(start, graph, &search.prizes, ends);
        }
        outlook
    }
}

/// What a root's node gains over a hand with no hope.
fn gain(search: &Search, root: &Root, id: Id) -> f32 {
    (root.passes * (search.graph.node(id).now - search.graph.course.hopeless())).max(0.0)
}
