//! Search on top of the network: find the deals that best explain the play so far, and play them
//! out.
//!
//! Deals are drawn from the network's beliefs. Each is weighted by how likely the network would
//! have been to make the other seats' last turns with those hands. Most deals fail that test at
//! once, so it is made a turn at a time, always on the deal that is ahead. A deal that passes is
//! played to the end after each candidate move, with the network in every seat and each seat seeing
//! only its own hand. So no line is credited with knowledge that its player would not have.

use std::{cmp::Reverse, collections::BinaryHeap};

use super::{
    beliefs::Beliefs,
    exp::exp,
    inputs::{Goal, Record},
    policy::{Policy, Rated},
};
use crate::{
    control::{Control, Stopped},
    doudizhu::{Cards, Move, Role, Rules, View, game::random::Random},
};

/// The network's work on a state, where its work on one choice is 1.
const STATE_WORK: u64 = 12;
/// Its work on a usual position, which is a state and four choices.
const POSITION_WORK: u64 = 16;
/// One deal is drawn for this many positions of the budget, up to a limit.
const POSITIONS_A_DRAW: u64 = 6;
const MOST_DRAWS: u64 = 1 << 20;
/// How many of the other seats' turns are tested. The beliefs have taken in the earlier ones.
const TURNS_TESTED: usize = 8;
/// The other seats are taken to follow the network only loosely, with its logits divided by this…
const TEMPERATURE: f32 = 1.5;
/// …and this share of their turns made at random.
const RANDOM_SHARE: f32 = 0.1;

/// The candidates are the network's best few moves, within this many logits of the first.
const MOST_CANDIDATES: usize = 4;
const WIDEST_GAP: f32 = 24.0;
/// A game that the network rates beyond this is not searched.
const DECIDED_VALUE: f32 = 0.98;
/// With more cards than this in play, a search of fewer positions than this finds only noise.
const EARLY_CARDS: usize = 44;
const EARLY_POSITIONS: u64 = 8192;
/// The results are trusted as far as the deals drawn cover the beliefs. Playing out this many deals
/// halves the distrust that is left.
const HALF_TRUSTED: f32 = 40.0;
/// A whole win in the results counts as this many logits.
const LOGITS_A_VALUE: f32 = 250.0;
/// The network's own choice starts this much of a win ahead.
const MARGIN: f32 = 0.015;

/// How much to search.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Think {
    /// About the most seconds to take on one core. It sets an amount of work and no clock is read,
    /// so the advice is the same on every machine.
    pub seconds: f64,
    /// The seed of the deals that are drawn.
    pub seed: u64,
}

impl Think {
    /// No search.
    pub const NONE: Think = Think {
        seconds: 0.0,
        seed: 0,
    };
    /// More seconds than this count as this many.
    pub const MOST_SECONDS: f64 = 600.0;
    /// How many positions a second stands for. The network reads each once.
    pub const POSITIONS_A_SECOND: f64 = 32_768.0;

    pub(super) fn positions(self) -> u64 {
        (self.seconds.clamp(0.0, Think::MOST_SECONDS) * Think::POSITIONS_A_SECOND) as u64
    }
}

/// What the deals that were played out came to.
#[derive(Default)]
struct Findings {
    /// For each candidate, the weighted sum of its results, in the units of the network's values.
    results: [f32; MOST_CANDIDATES],
    weight: f32,
    /// The squares of small weights would vanish in an `f32`.
    squared_weight: f64,
    deals: usize,
}

/// Searches the best of `rated`, puts them in their new order with new values, and tells how many
/// deals were played out.
pub(super) fn improve(
    policy: Policy,
    view: &View,
    beliefs: &Beliefs,
    rated: &mut [Rated],
    think: Think,
    control: Control,
) -> usize {
    let (best, positions) = (rated[0].1, think.positions());
    let is_near = |(_, output): &&Rated| output.logit > best.logit - WIDEST_GAP;
    let count = rated.iter().take(MOST_CANDIDATES).filter(is_near).count();
    let is_decided = policy.goal == Goal::Win && best.value.abs() > DECIDED_VALUE;
    let is_early = view.hand().len() + view.unseen().len() > EARLY_CARDS;
    if count < 2 || is_decided || positions < if is_early { EARLY_POSITIONS } else { 1 } {
        return 0;
    }
    let candidates = &mut rated[..count];
    let draws = (positions / POSITIONS_A_DRAW).min(MOST_DRAWS) as usize;
    let (deals, coverage) = draw(view, beliefs, draws, think.seed);
    let mut search = Search {
        policy,
        rules: view.rules(),
        work_left: positions * POSITION_WORK,
        control,
        moves: Vec::new(),
        findings: Findings::default(),
    };
    // A search that is stopped keeps the deals that it has finished.
    let _ = search.run(view, deals, draws, candidates);
    let Findings {
        results,
        weight,
        squared_weight,
        deals,
    } = search.findings;
    if deals > 0 {
        // The results deserve trust if the true deal was probably drawn, or if they are many.
        let samples = (f64::from(weight) * f64::from(weight) / squared_weight) as f32;
        let trust = 1.0 - (1.0 - 0.9 * coverage.sqrt()) * HALF_TRUSTED / (HALF_TRUSTED + samples);
        for (at, ((_, output), sum)) in candidates.iter_mut().zip(results).enumerate() {
            let (result, margin) = (sum / weight, if at == 0 { MARGIN } else { 0.0 });
            output.value += trust * (result - output.value);
            output.logit += (trust * result + margin) * LOGITS_A_VALUE;
        }
        candidates.sort_by(|(_, a), (_, b)| b.logit.total_cmp(&a.logit));
    }
    deals
}

/// One way in which the cards may lie. Deals are ordered by weight.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Deal {
    /// The bits of a positive float, which are in the same order as the floats.
    weight: u32,
    /// How many turns it has been tested on.
    tested: usize,
    /// When it was first drawn. It settles ties without favouring any cards.
    drawn: Reverse<usize>,
    /// By role.
    hands: [Cards; 3],
}

/// A turn that another seat took.
struct Evidence {
    record: Record,
    action: Move,
    /// What the seat has played since it began that turn.
    played: Cards,
}

struct Search<'a, 'c> {
    policy: Policy<'a>,
    rules: Rules,
    work_left: u64,
    control: Control<'c>,
    moves: Vec<Move>,
    findings: Findings,
}

impl Search<'_, '_> {
    /// Tests the deals and plays them out, the heaviest first.
    fn run(
        &mut self,
        view: &View,
        mut deals: BinaryHeap<Deal>,
        draws: usize,
        candidates: &[Rated],
    ) -> Result<(), Stopped> {
        let (record, evidence) = (Record::of(view), evidence(view));
        while let Some(mut deal) = deals.pop() {
            let weight = f32::from_bits(deal.weight);
            // Weights only fall, so each deal that is left would count for less than one draw does.
            if weight * (draws as f32) < self.findings.weight {
                break;
            }
            if let Some(turn) = evidence.get(deal.tested) {
                deal.weight = (weight * self.likelihood(turn, deal.hands)?).to_bits();
                deal.tested += 1;
                deals.push(deal);
                continue;
            }
            let mut results = self.findings.results;
            for (sum, &(action, _)) in results.iter_mut().zip(candidates) {
                *sum += weight * self.play_out(record, deal.hands, action)?;
            }
            self.findings = Findings {
                results,
                weight: self.findings.weight + weight,
                squared_weight: self.findings.squared_weight
                    + f64::from(weight) * f64::from(weight),
                deals: self.findings.deals + 1,
            };
        }
        Ok(())
    }

    /// Rates the legal moves of the mover, who holds `hand`. There is nothing to rate, and `moves`
    /// has just one, if the move is forced.
    fn rate(&mut self, record: &Record, hand: Cards) -> Result<Vec<Rated>, Stopped> {
        self.moves.clear();
        record.for_each_move(hand, self.rules, |action| self.moves.push(action));
        if self.moves.len() == 1 {
            return Ok(Vec::new());
        }
        let work = STATE_WORK + self.moves.len() as u64;
        self.work_left = self
            .work_left
            .checked_sub(work)
            .ok_or(Stopped::OutOfBudget)?;
        self.control.visit()?;
        self.control
            .work(work * (1e9 / Think::POSITIONS_A_SECOND) as u64 / POSITION_WORK)?;
        Ok(self.policy.rate(record, hand, &self.moves).0)
    }

    /// The chance that a seat would have taken this turn, if the hands are now these.
    fn likelihood(&mut self, turn: &Evidence, hands: [Cards; 3]) -> Result<f32, Stopped> {
        let hand = Cards(hands[turn.record.mover() as usize].0 + turn.played.0);
        let rated = self.rate(&turn.record, hand)?;
        let Some(&(_, best)) = rated.first() else {
            return Ok(1.0);
        };
        let (mut taken, mut all) = (0.0, 0.0);
        for (action, output) in &rated {
            let share = exp((output.logit - best.logit) / TEMPERATURE);
            all += share;
            if action.cards() == turn.action.cards() {
                taken += share;
            }
        }
        Ok((1.0 - RANDOM_SHARE) * taken / all + RANDOM_SHARE / rated.len() as f32)
    }

    /// The mover's result if it makes `action`, and the network makes every move after that.
    fn play_out(
        &mut self,
        mut record: Record,
        mut hands: [Cards; 3],
        mut action: Move,
    ) -> Result<f32, Stopped> {
        let (is_landlord, bombs) = (record.mover() == Role::Landlord, record.bombs());
        loop {
            let mover = record.mover();
            let hand = &mut hands[mover as usize];
            *hand = hand.less(action.cards());
            record.push(action);
            if hand.is_empty() {
                let stakes = match self.policy.goal {
                    Goal::Win => 1.0,
                    Goal::Points => f32::from(1_u16 << (record.bombs() - bombs)),
                };
                return Ok(if (mover == Role::Landlord) == is_landlord {
                    stakes
                } else {
                    -stakes
                });
            }
            let rated = self.rate(&record, hands[record.mover() as usize])?;
            action = rated.first().map_or(self.moves[0], |&(best, _)| best);
        }
    }
}

/// Deals drawn from `beliefs`, each weighted by how often it came, and their share of the beliefs.
fn draw(view: &View, beliefs: &Beliefs, draws: usize, seed: u64) -> (BinaryHeap<Deal>, f32) {
    let mut random = Random::new(seed);
    let mut drawn = Vec::from_iter((0..draws).map(|at| (beliefs.draw(&mut random), at)));
    drawn.sort_unstable();
    let mut coverage = 0.0;
    let deals = drawn.chunk_by(|a, b| a.0 == b.0).map(|same| {
        let (next, at) = same[0];
        coverage += beliefs.chance(next);
        let mut hands = [view.hand(), next, view.unseen().less(next)];
        hands.rotate_right(view.role() as usize);
        Deal {
            weight: (same.len() as f32).to_bits(),
            tested: 0,
            drawn: Reverse(at),
            hands,
        }
    });
    (deals.collect(), coverage as f32)
}

/// The other seats' last turns, newest first.
fn evidence(view: &View) -> Vec<Evidence> {
    let turns = view.history().map_or(&[][..], |history| history.turns());
    let (mut record, mut evidence) = (Record::new(Cards::EMPTY), Vec::new());
    for turn in turns {
        if turn.seat != view.seat() {
            // A view forgets the kitty's cards once they are played, so those that are left stand
            // in.
            let (record, action) = (record.with_kitty_left(view.kitty_left()), turn.action);
            evidence.push(Evidence {
                record,
                action,
                played: Cards::EMPTY,
            });
        }
        record.push(turn.action);
    }
    evidence.reverse();
    evidence.truncate(TURNS_TESTED);
    let mut played = [Cards::EMPTY; 3];
    for turn in &mut evidence {
        let since = &mut played[turn.record.mover() as usize];
        since.0 += turn.action.cards().0;
        turn.played = *since;
    }
    evidence
}
