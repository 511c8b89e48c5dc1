//! The solver against a minimax that prunes nothing, under random rules, seats and plays to beat.

use std::collections::{HashMap, HashSet};

use paixing::doudizhu::{
    Cards, Play, Rules,
    endgame::{Position, Solver, Wanted},
};
use proptest::prelude::*;
use rand::SeedableRng;
use rand_pcg::Pcg64;

use crate::{
    common::seeded,
    deal::{Dealer, plays},
    solve,
};

/// The hands, the seat to move, and the play to beat with its seat.
type State = ([Cards; 3], usize, Option<(usize, Play)>);

struct Minimax {
    rules: Rules,
    /// For each seat, whether it is on the first seat's side.
    ours: Vec<bool>,
    known: HashMap<State, bool>,
}

impl Minimax {
    fn turns(&self, (hands, mover, table): State) -> Vec<Option<Play>> {
        let plays = plays(hands[mover], table.map(|(_, play)| play), self.rules);
        plays
            .into_iter()
            .rev()
            .map(Some)
            .chain(table.map(|_| None))
            .collect()
    }

    fn we_win_after(&mut self, (mut hands, mover, mut table): State, turn: Option<Play>) -> bool {
        if let Some(play) = turn {
            hands[mover] = hands[mover].checked_sub(play.cards()).unwrap();
            table = Some((mover, play));
        }
        if hands[mover].is_empty() {
            return self.ours[mover];
        }
        let next = (mover + 1) % self.ours.len();
        let state = (hands, next, table.filter(|&(owner, _)| owner != next));
        if let Some(&known) = self.known.get(&state) {
            return known;
        }
        let goal = self.ours[next];
        let is_reached = self
            .turns(state)
            .into_iter()
            .any(|turn| self.we_win_after(state, turn) == goal);
        self.known.insert(state, is_reached == goal);
        is_reached == goal
    }
}

/// Whether the first seat's side wins, and if it is to move, the turns with which it does.
pub fn winning_plays(position: &Position) -> (bool, HashSet<Option<Play>>) {
    let is_landlord =
        |seat: usize| position.landlord().map_or(0, |landlord| landlord.index()) == seat;
    let seats = position.hands().len();
    let mut minimax = Minimax {
        rules: position.rules(),
        ours: (0..seats)
            .map(|seat| is_landlord(seat) == is_landlord(0))
            .collect(),
        known: HashMap::new(),
    };
    let hands = std::array::from_fn(|seat| position.hands().get(seat).copied().unwrap_or_default());
    let mover = position.mover().unwrap().index();
    let start = (
        hands,
        mover,
        position
            .table()
            .map(|turn| (turn.seat.index(), turn.play().unwrap())),
    );
    let mut turns = minimax.turns(start).into_iter();
    if !minimax.ours[mover] {
        return (
            turns.all(|turn| minimax.we_win_after(start, turn)),
            HashSet::new(),
        );
    }
    let winning: HashSet<_> = turns
        .filter(|&turn| minimax.we_win_after(start, turn))
        .collect();
    (!winning.is_empty(), winning)
}

fn compare(solver: &mut Solver, position: &Position) -> Result<(), TestCaseError> {
    let verdict = solve(solver, position, Wanted::EveryPlay);
    let found: HashSet<_> = verdict
        .winning_turns
        .iter()
        .map(|turn| turn.play())
        .collect();
    prop_assert_eq!(
        (verdict.wins, found),
        winning_plays(position),
        "{:?}",
        position
    );
    Ok(())
}

/// One solver serves all the deals, so that what it carries over between positions is tested too.
fn check(seed: u64, bytes: usize, sizes: &[&[usize]], deals: usize) -> Result<(), TestCaseError> {
    let mut dealer = Dealer::new(Pcg64::seed_from_u64(seed));
    let mut solver = Solver::new(bytes);
    for position in (0..deals).map(|_| dealer.position(sizes)) {
        compare(&mut solver, &position)?;
    }
    Ok(())
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 0, ..seeded(150) })]

    #[test]
    fn larger_hands_agree(seed: u64, bytes in prop::sample::select(vec![0, 1 << 26])) {
        let sizes: [&[usize]; 6] = [&[10, 10], &[13, 7], &[17, 4], &[7, 7, 7], &[10, 5, 5], &[14, 3, 3]];
        check(seed, bytes, &sizes, 4)?;
    }

    #[test]
    fn many_small_hands_agree(seed: u64) {
        check(seed, 1 << 26, &[&[6, 6], &[9, 4], &[4, 4, 4], &[7, 3, 2]], 150)?;
    }
}
