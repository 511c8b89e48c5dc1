//! What a solver keeps from one search to the next.

use super::{
    exposure::ExposureCache,
    guide::{Guess, Guide},
    killers::KillerMoves,
    node::{LANDLORD, Node},
    plans::{Plan, PlanCache},
    race::wins_race,
    runout::runs_out,
    threats::Threats,
    transpositions::TranspositionTable,
    work::OpenPositions,
};
use crate::doudizhu::{Cards, Play, Rules, Seat};

/// What is known of positions under one set of rules. All threads share it.
pub(super) struct Tables {
    pub results: TranspositionTable,
    pub open: OpenPositions,
}

impl Tables {
    pub fn new(bytes: usize) -> Tables {
        let for_open = bytes / 16;
        Tables {
            results: TranspositionTable::new(bytes - for_open),
            open: OpenPositions::new(for_open),
        }
    }
}

/// What one thread knows of hands under one set of rules, with the proofs and guesses that use it.
pub(super) struct Caches {
    pub plans: PlanCache,
    pub killers: KillerMoves,
    exposures: ExposureCache,
    /// The hands of the last guess, and their best plans. The next guess shares most of them.
    last_hands: [Cards; 3],
    last_plans: [Plan; 3],
}

impl Caches {
    pub fn new(rules: Rules, bytes: usize) -> Caches {
        let for_exposures = bytes / 4;
        Caches {
            plans: PlanCache::new(rules, bytes - for_exposures),
            killers: KillerMoves::new(),
            exposures: ExposureCache::new(for_exposures),
            last_hands: [Cards::EMPTY; 3],
            last_plans: [Cards::EMPTY; 3].map(Plan::chainless),
        }
    }

    #[inline]
    pub fn rules(&self) -> Rules {
        self.plans.rules()
    }

    #[inline]
    pub fn best_plans(&mut self, node: &Node) -> &[Plan; 3] {
        for (seat, &hand) in node.hands.iter().enumerate() {
            if std::mem::replace(&mut self.last_hands[seat], hand) != hand {
                self.last_plans[seat] = self.plans.best(hand);
            }
        }
        &self.last_plans
    }

    #[inline]
    pub fn guess(&mut self, guide: &Guide, node: &Node) -> Guess {
        let rules = self.rules();
        guide.guess(node, self.best_plans(node), rules)
    }

    /// Whether the leader can hold every lead until it is out.
    #[inline]
    pub fn runs_out(&mut self, node: &Node, threats: &Threats) -> bool {
        runs_out(node.hand(), None, threats, &mut self.plans)
    }

    /// Whether the mover can do so from `play` on.
    #[inline]
    pub fn runs_out_after(&mut self, play: Play, node: &Node, threats: &Threats) -> bool {
        runs_out(
            node.hand().less(play.cards),
            Some(play.body),
            threats,
            &mut self.plans,
        )
    }

    /// Whether the landlord wins a race or, if `is_landlord` is false, whether a farmer does.
    /// It is tried only at a lead, since every trick soon ends in one.
    #[inline]
    pub fn wins_race(&mut self, node: &Node, is_landlord: bool) -> bool {
        node.table.is_none()
            && (0..node.seats)
                .map(Seat)
                .filter(|&seat| (seat == LANDLORD) == is_landlord)
                .any(|seat| wins_race(node, seat, &mut self.plans, &mut self.exposures))
    }
}
