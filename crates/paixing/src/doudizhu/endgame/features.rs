//! What the guide sees of a position: a list of facts, each of which picks a row of its weights.
//!
//! The facts say how cards compare and not what they are, so that what is learned of one deal holds
//! for others. A hand is seen as its best plan: some chains, and the sets that those leave.

use super::{
    node::{LANDLORD, Node},
    plans::Plan,
    sets::{chained, count_above, count_below, higher_than, nibble},
    threats::Threats,
};
use crate::doudizhu::{Cards, Kind, Rules, Seat, play::Body, rank::Ranks};

/// A group of rows, with one for each combination of a few small numbers.
#[derive(Clone, Copy)]
struct Group<const N: usize> {
    start: usize,
    sizes: [u8; N],
}

impl<const N: usize> Group<N> {
    const fn then<const M: usize>(self, sizes: [u8; M]) -> Group<M> {
        let (mut rows, mut at) = (1, 0);
        while at < N {
            rows *= self.sizes[at] as usize;
            at += 1;
        }
        let start = self.start + rows;
        Group { start, sizes }
    }

    /// A number that is too large counts as the largest.
    #[inline(always)]
    fn row(self, numbers: [u8; N]) -> usize {
        let mut row = 0;
        for (size, number) in self.sizes.into_iter().zip(numbers) {
            row = row * usize::from(size) + usize::from(number.min(size - 1));
        }
        self.start + row
    }
}

/// For each rank: how the plan uses it, the other side's cards above it, and their sets above it.
const HEIGHT: Group<3> = Group {
    start: 0,
    sizes: [8, 8, 4],
};
/// For each rank: the cards that the plan leaves, the other side's sets below it, the third hand's
/// sets that bear on it, and whether any chain could use it.
const DEPTH: Group<4> = HEIGHT.then([4, 4, 3, 2]);
/// For each chain: its width, and whether it can be followed.
const CHAIN: Group<2> = DEPTH.then([3, 2]);
/// The plays in the plan, and whether the hand has the rocket.
const PLAYS: Group<2> = CHAIN.then([12, 2]);
const CARDS: Group<1> = PLAYS.then([16]);
/// The weak singles that no triple carries, and the top cards.
const SINGLES: Group<2> = CARDS.then([6, 4]);
/// The weak pairs that no triple carries, and the strong ones.
const PAIRS: Group<2> = SINGLES.then([4, 3]);
/// The partner's singles and pairs that this hand could lead up to.
const FEEDS: Group<2> = PAIRS.then([3, 3]);
/// For a seat that is yet to answer: the kind of play, the replies in its plan, and all its replies.
const REPLIES: Group<3> = FEEDS.then([4, 4, 4]);
const ROWS_A_SEAT: usize = REPLIES.then([]).start;

/// The ways in which two or three seats can be to move and to own the trick.
pub const SITUATIONS: usize = 3 * 3 + 2 * 2;
/// How many facts there are. The last are the situations.
pub const FACTS: usize = 3 * ROWS_A_SEAT + SITUATIONS;

/// For each count of the other side's cards above a rank, its grade. Grade 1 is for a tie at the top.
const GRADES: [u8; 13] = [0, 2, 3, 4, 4, 5, 5, 5, 6, 6, 6, 6, 7];

/// Visits the facts that hold of `node`, and returns its situation. `plans` has the best of each hand.
#[inline(always)]
pub(super) fn for_each_fact(
    node: &Node,
    plans: &[Plan; 3],
    rules: Rules,
    mut visit: impl FnMut(usize),
) -> usize {
    for seat in (0..node.seats).map(Seat) {
        let mut visit = |row| visit(seat.index() * ROWS_A_SEAT + row);
        let threats = Threats::new(node.opponents_of(seat), rules);
        let (hand, plan) = (node.hands[seat.index()], &plans[seat.index()]);
        rank_facts(node, seat, plans, &threats, &mut visit);
        plan_facts(hand, plan, &threats, &mut visit);
        if seat != LANDLORD && node.seats == 3 {
            let partner = plans[3 - seat.index()].rest;
            let feeds = |size| {
                let fed = hand.at_least(size).next().map_or(Ranks(0), higher_than);
                partner.exactly(size).and(fed).size()
            };
            visit(FEEDS.row([feeds(1), feeds(2)]));
        }
        if let Some(table) = node.table
            && seat != node.owner
            && [node.mover, node.next(node.mover)].contains(&seat)
        {
            visit(REPLIES.row(replies(hand, plan, table, rules)));
        }
    }
    let earlier = if node.seats == 3 { 0 } else { 9 };
    let situation = usize::from(earlier + node.seats * node.mover.0 + node.owner.0);
    visit(3 * ROWS_A_SEAT + situation);
    situation
}

#[inline(always)]
fn rank_facts(
    node: &Node,
    seat: Seat,
    plans: &[Plan; 3],
    threats: &Threats,
    visit: &mut impl FnMut(usize),
) {
    let (hand, rest) = (node.hands[seat.index()], plans[seat.index()].rest);
    let [first, second] = if seat == LANDLORD {
        [plans[1].rest, plans[2].rest]
    } else {
        [plans[0].rest, Cards::EMPTY]
    };
    // Each word has a nibble for each rank, and counts sets as large as the plan leaves there.
    let (mut above, mut below, mut third) = (0, 0, 0);
    for size in 1..=3 {
        let ranks = match size {
            1 => Ranks::ALL.except(rest.at_least(2)),
            _ => rest.exactly(size),
        };
        let (mask, theirs) = (
            ranks.0 * 15,
            Ranks(first.exactly(size).0 | second.exactly(size).0),
        );
        // A larger set can be broken to follow a pair or a triple.
        let by_breaking = threats.weak(size).0 * u64::from(size > 1);
        above |= (count_above(theirs) + by_breaking) & mask;
        below |= count_below(theirs) & mask;
        third |= mask
            & if seat == LANDLORD {
                count_above(node.hands[2].at_least(size))
            } else {
                count_below(node.hands[3 - seat.index()].at_least(size))
            };
    }
    let (theirs, links) = (
        Cards(threats.hands[0].0 + threats.hands[1].0),
        chained(hand),
    );
    let ties_top = threats.sets(1).except(threats.weak(1));
    for rank in hand.at_least(1) {
        let (left, at) = (rest.count(rank), |word| nibble(word, rank) as u8);
        let usage = left + 3 * u8::from(left == hand.count(rank));
        let cards_above = theirs.only(higher_than(rank)).len().min(GRADES.len() - 1);
        visit(HEIGHT.row([usage, GRADES[cards_above] + at(ties_top.0), at(above)]));
        visit(DEPTH.row([left, at(below), at(third), at(links.0)]));
    }
}

#[inline(always)]
fn plan_facts(hand: Cards, plan: &Plan, threats: &Threats, visit: &mut impl FnMut(usize)) {
    for &chain in &plan.chains {
        visit(CHAIN.row([
            chain.kind.pattern().width - 1,
            threats.can_follow(chain).into(),
        ]));
    }
    let rest = plan.rest;
    let (triples, small) = (
        rest.exactly(3).size(),
        rest.at_least(1).except(rest.at_least(3)).size(),
    );
    let plays = plan.chains.len() as u8 + small.max(triples);
    visit(PLAYS.row([plays, hand.contains(Cards::JOKERS).into()]));
    visit(CARDS.row([hand.len() as u8]));

    let weak = |size| rest.exactly(size).and(threats.weak(size)).size();
    let tops = rest.only(threats.above(1)).len() as u8;
    visit(SINGLES.row([weak(1).saturating_sub(triples), tops]));
    let strong = rest.at_least(2).except(threats.weak(2)).size();
    visit(PAIRS.row([
        weak(2).saturating_sub(triples.saturating_sub(weak(1))),
        strong,
    ]));
}

#[inline(always)]
fn replies(hand: Cards, plan: &Plan, table: Body, rules: Rules) -> [u8; 3] {
    let width = table.kind.pattern().width;
    if table.links == 1 && width < Kind::Bomb.pattern().width {
        let over = |sets: Ranks| sets.and(higher_than(table.lowest)).size();
        return [
            width - 1,
            over(plan.rest.exactly(width)),
            over(hand.at_least(width)),
        ];
    }
    let is_planned = plan.chains.iter().any(|chain| chain.beats(table));
    let can_follow = Threats::new([hand, Cards::EMPTY], rules).can_follow(table);
    let is_bomb = table.kind.is_bomb_or_rocket();
    [
        3,
        is_planned.into(),
        u8::from(can_follow) + 2 * u8::from(is_bomb),
    ]
}
