//! Move ordering: a score for each move. A bad order costs time, and changes no verdict.
//!
//! A move's score is that of the cards that it leaves, plus a term for the move itself; lower is
//! better. `training/doudizhu` fits the weights to make searches of random deals small, so they
//! favour wins that are quick to prove. A set is *weak* if the other side can follow it, and
//! *strong* if not. A *top* card beats all of theirs, and *covers* a weak single by winning the lead
//! back after it.

use Term::*;

use super::{
    node::{LANDLORD, Node},
    plans::{Plan, PlanCache},
    sets::count_above,
    threats::Threats,
};
use crate::doudizhu::{Cards, Kind, Move, Play, Seat, rank::Ranks};

/// The terms of a score.
#[derive(Clone, Copy, Debug)]
#[expect(missing_docs, reason = "the functions that score a move define them")]
pub enum Term {
    // The cards that are left.
    WeakSingle,
    WeakPair,
    SetOverSingle,
    SetOverPair,
    UncoveredSingle,
    StrongCard,
    TopCard,
    Triple,
    WeakTriple,
    Bomb,
    Rocket,
    Chain,
    WeakChain,

    // A lead.
    StrongLead,
    SingleLead,
    CardLed,
    RankLed,
    SetOverLead,

    // A reply.
    BombReply,
    StrongReply,
    CoveredReply,
    ReplyBeforeLandlord,

    // A pass.
    PassToPartner,
    PassToOpponent,
    CardOfThatOpponent,

    KillerMove,
}

/// How many terms there are.
pub const TERMS: usize = KillerMove as usize + 1;

/// Scores the moves of one node.
pub(super) struct MoveOrdering<'a> {
    weights: &'a [i8; TERMS],
    node: &'a Node,
    threats: &'a Threats,
    /// For singles and for pairs, in each rank's nibble: the other side's sets that beat it.
    sets_over: [u64; 2],
}

fn count(ranks: Ranks) -> i32 {
    ranks.size().into()
}

impl<'a> MoveOrdering<'a> {
    #[inline]
    pub fn new(weights: &'a [i8; TERMS], node: &'a Node, threats: &'a Threats) -> Self {
        MoveOrdering {
            weights,
            node,
            threats,
            sets_over: [1, 2].map(|size| count_above(threats.sets(size))),
        }
    }

    #[inline]
    fn weight(&self, term: Term) -> i32 {
        self.weights[term as usize].into()
    }

    #[inline]
    pub fn score(&self, action: Move, is_killer: bool, plans: &mut PlanCache) -> i32 {
        let hand = self.node.hand();
        let rest = hand.less(action.cards());
        let left = plans.with(rest, |plans| {
            plans
                .iter()
                .fold(i32::MAX, |least, plan| least.min(self.score_plan(plan)))
        });
        let own = match (action, self.node.table) {
            (Move::Play(play), None) => self.lead(play),
            (Move::Play(play), Some(_)) => self.reply(play, rest),
            (Move::Pass, _) => self.pass(),
        };
        left + own + self.weight(KillerMove) * i32::from(is_killer)
    }

    #[inline]
    fn score_plan(&self, plan: &Plan) -> i32 {
        let (rest, threats) = (plan.rest, self.threats);
        let triples = rest.exactly(3);
        let weak = |size| rest.exactly(size).and(threats.weak(size));
        // Each triple carries off the lowest weak single or pair.
        let mut stranded = Ranks(weak(1).0 | weak(2).0);
        for _ in triples {
            stranded.next();
        }
        let (singles, pairs) = (weak(1).and(stranded), weak(2).and(stranded));
        let top_cards = rest.only(threats.above(1)).len() as i32;
        let chain = |&chain| {
            if threats.can_follow(chain) {
                self.weight(WeakChain)
            } else {
                self.weight(Chain)
            }
        };

        self.weight(WeakSingle) * count(singles)
            + self.weight(WeakPair) * count(pairs)
            + self.weight(SetOverSingle) * sum(self.sets_over[0], singles)
            + self.weight(SetOverPair) * sum(self.sets_over[1], pairs)
            + self.weight(UncoveredSingle) * (count(singles) - top_cards).max(0)
            + self.weight(StrongCard) * rest.except(threats.weak(1)).len() as i32
            + self.weight(TopCard) * top_cards
            + self.weight(Triple) * count(triples)
            + self.weight(WeakTriple) * count(weak(3))
            + self.weight(Bomb) * count(rest.at_least(4))
            + self.weight(Rocket) * i32::from(rest.contains(Cards::JOKERS))
            + plan.chains.iter().map(chain).sum::<i32>()
    }

    #[inline]
    fn lead(&self, play: Play) -> i32 {
        let control = if self.threats.can_follow(play.body) {
            self.weight(SetOverLead) * count(self.threats.over(play.body))
        } else {
            self.weight(StrongLead) * i32::from(!play.kind().is_bomb_or_rocket())
        };
        control
            + self.weight(SingleLead) * i32::from(play.kind() == Kind::Single)
            + self.weight(CardLed) * play.cards.len() as i32
            + self.weight(RankLed) * i32::from(play.rank().0)
    }

    #[inline]
    fn reply(&self, play: Play, rest: Cards) -> i32 {
        if play.kind().is_bomb_or_rocket() {
            return self.weight(BombReply);
        }
        if !self.threats.can_follow(play.body) {
            return self.weight(StrongReply);
        }
        let width = play.kind().pattern().width;
        let is_covered = play.body.links == 1
            && !rest
                .at_least(width)
                .and(self.threats.above(width))
                .is_empty();
        self.weight(CoveredReply) * i32::from(is_covered)
            + self.weight(ReplyBeforeLandlord) * i32::from(self.node.mover == Seat::THIRD)
    }

    #[inline]
    fn pass(&self) -> i32 {
        let owner = self.node.owner;
        if self.node.landlord_moves() || owner == LANDLORD {
            self.weight(PassToOpponent)
                + self.weight(CardOfThatOpponent) * self.node.hands[owner.index()].len() as i32
        } else {
            self.weight(PassToPartner)
        }
    }
}

/// The total of the nibbles at these ranks.
#[inline]
fn sum(nibbles: u64, ranks: Ranks) -> i32 {
    const EVEN: u64 = 0x0F0F_0F0F_0F0F_0F0F;
    let kept = nibbles & (ranks.0 * 15);
    (((kept & EVEN) + (kept >> 4 & EVEN)).wrapping_mul(0x0101_0101_0101_0101) >> 56) as i32
}
