//! Guesses which turns are best. A bad guess costs time, and changes no verdict.
//!
//! A guess is the burden of the cards that a turn leaves, plus a term for the turn itself; lower is
//! better. The weights were fitted to make searches of random deals small, so they favour wins that
//! are quick to prove. A set is *weak* if the other side can follow it.

use super::{
    node::{LONER, Node},
    plans::{Plan, Plans},
    threats::Threats,
};
use crate::doudizhu::{Cards, Kind, Play, cards::Ranks};

// The burden of a hand.
const WEAK_SINGLE: i32 = 44;
const WEAK_PAIR: i32 = 69;
const SET_OVER_SINGLE: i32 = 19;
const SET_OVER_PAIR: i32 = 30;
const UNCOVERED_SINGLE: i32 = 31;
const STRONG_CARD: i32 = -76;
const TOP_CARD: i32 = -19;
const TRIPLE: i32 = 21;
const WEAK_TRIPLE: i32 = 124;
const BOMB: i32 = -72;
const ROCKET: i32 = -37;
const CHAIN: i32 = 44;
const WEAK_CHAIN: i32 = 93;

// A lead.
const STRONG_LEAD: i32 = -117;
const SINGLE_LEAD: i32 = 29;
const CARD_LED: i32 = -14;
const RANK_LED: i32 = 9;
const SET_OVER_LEAD: i32 = 20;

// A reply.
const TRUMP_REPLY: i32 = -52;
const STRONG_REPLY: i32 = -94;
const COVERED_REPLY: i32 = -55;
const REPLY_BEFORE_LONER: i32 = -53;

// A pass.
const PASS_TO_PARTNER: i32 = -85;
const PASS_TO_FOE: i32 = 90;
const CARD_OF_THAT_FOE: i32 = 15;

const HABIT: i32 = -82;

/// One node as its mover sees it.
pub(super) struct Outlook<'a> {
    node: &'a Node,
    threats: &'a Threats,
    /// For singles and for pairs, a nibble a rank: at how many higher ranks the other side has one.
    sets_over: [u64; 2],
}

fn count(ranks: Ranks) -> i32 {
    ranks.size().into()
}

impl<'a> Outlook<'a> {
    #[inline]
    pub fn new(node: &'a Node, threats: &'a Threats) -> Self {
        let over = |sets: Ranks| {
            let up_to_here = sets.0.wrapping_mul(Ranks::ALL.0) & (Ranks::ALL.0 * 15);
            Ranks::ALL.0 * u64::from(sets.size()) - up_to_here
        };
        Outlook {
            node,
            threats,
            sets_over: [over(threats.sets(1)), over(threats.sets(2))],
        }
    }

    #[inline]
    pub fn guess(&self, turn: Option<Play>, is_habit: bool, plans: &mut Plans) -> i32 {
        let hand = self.node.hand();
        let rest = turn.map_or(hand, |play| hand.less(play.cards));
        let burden = plans.with(rest, |plans| {
            plans
                .iter()
                .fold(i32::MAX, |least, plan| least.min(self.burden(plan)))
        });
        let own = match (turn, self.node.table) {
            (Some(play), None) => self.lead(play),
            (Some(play), Some(_)) => self.reply(play, rest),
            (None, _) => self.pass(),
        };
        burden + own + HABIT * i32::from(is_habit)
    }

    #[inline]
    fn burden(&self, plan: &Plan) -> i32 {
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
                WEAK_CHAIN
            } else {
                CHAIN
            }
        };

        WEAK_SINGLE * count(singles)
            + WEAK_PAIR * count(pairs)
            + SET_OVER_SINGLE * sum(self.sets_over[0], singles)
            + SET_OVER_PAIR * sum(self.sets_over[1], pairs)
            + UNCOVERED_SINGLE * (count(singles) - top_cards).max(0)
            + STRONG_CARD * rest.except(threats.weak(1)).len() as i32
            + TOP_CARD * top_cards
            + TRIPLE * count(triples)
            + WEAK_TRIPLE * count(weak(3))
            + BOMB * count(rest.at_least(4))
            + ROCKET * i32::from(rest.contains(Cards::JOKERS))
            + plan.chains.iter().map(chain).sum::<i32>()
    }

    #[inline]
    fn lead(&self, play: Play) -> i32 {
        let strength = match self.threats.can_follow(play.body) {
            true => SET_OVER_LEAD * count(self.threats.over(play.body)),
            false => STRONG_LEAD * i32::from(!play.kind().is_trump()),
        };
        strength
            + SINGLE_LEAD * i32::from(play.kind() == Kind::Single)
            + CARD_LED * play.cards.len() as i32
            + RANK_LED * i32::from(play.rank().0)
    }

    #[inline]
    fn reply(&self, play: Play, rest: Cards) -> i32 {
        if play.kind().is_trump() {
            return TRUMP_REPLY;
        }
        if !self.threats.can_follow(play.body) {
            return STRONG_REPLY;
        }
        let width = play.kind().pattern().width;
        let is_covered = play.body.links == 1
            && !rest
                .at_least(width)
                .and(self.threats.above(width))
                .is_empty();
        COVERED_REPLY * i32::from(is_covered) + REPLY_BEFORE_LONER * i32::from(self.node.mover == 2)
    }

    #[inline]
    fn pass(&self) -> i32 {
        let owner = usize::from(self.node.owner);
        match self.node.loner_moves() || owner == LONER {
            true => PASS_TO_FOE + CARD_OF_THAT_FOE * self.node.hands[owner].len() as i32,
            false => PASS_TO_PARTNER,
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
