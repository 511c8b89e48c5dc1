//! Rates each discard of one hand: sets up its search, and reads off the outlooks.

use arrayvec::ArrayVec;

use super::{
    aims::Aims,
    correction::{Choice, Describer, Setting, Traits},
    course::Course,
    flow::Flow,
    graph::Id,
    held::Held,
    moves::Moves,
    reasons,
    report::Outlook,
    roots::{self, Root},
    search::Search,
    start::Start,
    terms::Terms,
    tuning::Tuning,
};
use crate::{
    control::{Control, Stopped},
    mahjong::{Face, Hand, analysis::Kinds},
    riichi::{danger::Danger, sight::Sight},
};

/// A discard that loses a step gets its reasons only if it is among this many of the best.
const LEADING: usize = 3;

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
    pub loss: f32,
    /// The part of the value that does not count towards its rank. A step back with a detour makes
    /// one exchange more than its rivals, and any hand would gain by that.
    pub surplus: f32,
    pub outlook: Outlook,
    pub traits: Traits,
}

/// The ratings of one hand, not yet corrected.
pub struct Ratings {
    pub all: Vec<Rating>,
    /// The most that any of them gains over a hand with no hope.
    pub stake: f32,
    pub setting: Setting,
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
        let mut roots = self.roots(subject, start, course, &full);
        roots::search(self.sight, &mut search, &mut roots)?;

        let describer = self
            .terms
            .opponents
            .then(|| Describer::new(self.sight, start, aims, &full));
        let (mut flow, mut all, mut stake) =
            (Flow::new(&search.graph), Vec::with_capacity(16), 0.0);
        let nearest = roots.iter().map(|root| root.acceptance.shanten).min();
        let value = |root: &Root| root.silent.map_or(0.0, |id| root.value(&search, id));
        let is_explained = |root: &Root| {
            let is_leading = || {
                roots
                    .iter()
                    .filter(|other| value(other) > value(root))
                    .count()
                    < LEADING
            };
            self.terms.reasons
                && (self.terms.is_thorough()
                    || Some(root.acceptance.shanten) == nearest
                    || is_leading())
        };
        for root in &roots {
            for id in [root.declared, root.silent].into_iter().flatten() {
                let riichi = root.silent.is_some() && root.declared == Some(id);
                let outlook = self.outlook(&search, &mut flow, root, id, is_explained(root));
                let choice = Choice {
                    held: &root.held,
                    riichi,
                    loss: root.loss,
                    danger: 1.0 - root.passes,
                    outlook: &outlook,
                };
                let traits = (describer.as_ref().zip(root.discard))
                    .map(|(describer, face)| describer.traits(face, &choice));
                let is_step_back = Some(root.acceptance.shanten) > nearest;
                stake = root.gain(&search, id).max(stake);
                all.push(Rating {
                    discard: root.discard,
                    riichi,
                    loss: root.loss,
                    surplus: f32::from(is_step_back && self.terms.opponents)
                        * root.by_detours(&search),
                    traits: traits.unwrap_or_default(),
                    outlook,
                });
            }
        }
        let setting = Setting::new(self.sight, start, &full);
        Ok(Ratings {
            all,
            stake,
            setting,
        })
    }

    fn roots(
        &self,
        subject: &Subject,
        start: &Start,
        course: &Course,
        full: &Held,
    ) -> ArrayVec<Root, 14> {
        let root = |discard: Option<Face>| {
            let held = discard.map_or(*full, |face| full.discard(start, face));
            let (chance, loss) =
                discard.map_or((0.0, 0.0), |face| course.risk_of(face, self.danger));
            Root {
                discard,
                acceptance: held.acceptance(),
                held,
                passes: 1.0 - chance,
                loss,
                silent: None,
                declared: None,
                direct: None,
                allowance: 0.0,
                detours: None,
            }
        };
        if !start.holding.must_discard() {
            return ArrayVec::from_iter([root(None)]);
        }
        let is_free = |&face: &Face| self.sight.may_discard(face, subject.barred);
        let faces = ArrayVec::<Face, 14>::from_iter(start.hand.faces().filter(is_free));
        faces
            .chunk_by(Face::eq)
            .map(|alike| root(Some(alike[0])))
            .collect()
    }

    fn outlook(
        &self,
        search: &Search,
        flow: &mut Flow,
        root: &Root,
        id: Id,
        is_explained: bool,
    ) -> Outlook {
        let (graph, start, node) = (&search.graph, search.moves.start, search.graph.node(id));
        let (ends, is_declared) = (flow.follow(id, root.passes), root.declared == Some(id));
        let fold_change = root
            .discard
            .map_or(0.0, |face| graph.course.fold_change(face));
        let allowed = f32::from(!is_declared) * root.allowance;
        let share = |part: f32, whole: f32| if whole > 0.0 { part / whole } else { 0.0 };
        let mut outlook = Outlook {
            value: root.value(search, id) + (ends.fold + ends.gives_up) * fold_change + allowed,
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
        if is_explained {
            (outlook.finishes, outlook.yaku) =
                reasons::finishes(start, graph, &search.prizes, ends);
        }
        outlook
    }
}
