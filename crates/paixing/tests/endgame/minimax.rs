//! The solver against a minimax that prunes nothing, under random rules, seats and plays to beat.

use std::collections::{HashMap, HashSet};

use paixing::doudizhu::{
    Cards, Play, Preset, Rule, Rules,
    endgame::{Position, Solver, Wanted},
    for_each_play,
};
use proptest::prelude::*;
use rand::{
    RngExt, SeedableRng,
    seq::{IndexedRandom, SliceRandom},
};
use rand_pcg::Pcg64;

use crate::{common::seeded, solve};

/// The hands, the seat to move, and the play to beat with its seat.
type State = ([Cards; 3], usize, Option<(usize, Play)>);

struct Minimax {
    rules: Rules,
    /// For each seat, whether it is on the first seat's side.
    ours: Vec<bool>,
    known: HashMap<State, bool>,
}

fn plays(hand: Cards, table: Option<Play>, rules: Rules) -> Vec<Play> {
    let mut plays = Vec::new();
    for_each_play(hand, table, rules, |play| plays.push(play));
    plays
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

/// Any preset, with every switch set at random and some kinds turned the other way.
fn random_rules(rng: &mut Pcg64) -> Rules {
    let preset = Rules::new(*Preset::ALL.choose(rng).unwrap());
    let odds = *[0.0, 0.1, 0.4].choose(rng).unwrap();
    Rule::all().skip(1).fold(preset, |rules, rule| {
        let odds = if matches!(rule, Rule::Switch(_)) {
            0.5
        } else {
            odds
        };
        match (rng.random_bool(odds), rules.allows(rule)) {
            (false, _) => rules,
            (true, true) => rules.forbid(rule).unwrap(),
            (true, false) => rules.allow(rule),
        }
    })
}

/// Up to `most` cards from `deck`. Whole plays and whole ranks are dealt as well as odd cards, or
/// small hands would seldom hold chains, planes and bombs.
fn random_hand(deck: &mut Cards, most: usize, rng: &mut Pcg64) -> Cards {
    let size = rng.random_range(1..=most).max(rng.random_range(1..=most));
    let clumping = *[0.0, 0.3, 0.8].choose(rng).unwrap();
    let mut hand = Cards::EMPTY;
    while hand.len() < size && deck.len() > 3 || hand.is_empty() {
        let mut ranks: Vec<_> = deck.iter().collect();
        ranks.shuffle(rng);
        let mut part = Cards::from_ranks([ranks[0]]).unwrap();
        if rng.random_bool(clumping) {
            let mut bodies = plays(*deck, None, Rules::CONTEST);
            bodies.retain(|play| {
                !play.kind().has_kickers()
                    && hand.len() + play.cards().len() <= size
                    && play.cards().len() + 3 <= deck.len()
            });
            part = random_play(&bodies, rng).map_or(part, Play::cards);
        }
        hand = hand.checked_add(part).unwrap();
        *deck = deck.checked_sub(part).unwrap();
    }
    hand
}

/// Each kind is as likely as any other.
fn random_play(plays: &[Play], rng: &mut Pcg64) -> Option<Play> {
    let mut kinds: Vec<_> = plays.iter().map(|play| play.kind()).collect();
    kinds.dedup();
    let kind = *kinds.choose(rng)?;
    let alike: Vec<_> = plays.iter().filter(|play| play.kind() == kind).collect();
    alike.choose(rng).map(|&&play| play)
}

fn random_position(rng: &mut Pcg64) -> Position {
    let rules = random_rules(rng);
    // A narrow window of ranks crowds the hands.
    let width = rng.random_range(5..=13);
    let lowest = rng.random_range(0..=13 - width);
    let has_jokers = rng.random_bool(0.6);
    let in_deck =
        |index: usize| (lowest..lowest + width).contains(&index) || index > 12 && has_jokers;
    let mut deck =
        Cards::from_ranks(Cards::DECK.iter().filter(|rank| in_deck(rank.index()))).unwrap();

    let sizes: [&[usize]; 6] = [
        &[10, 10],
        &[13, 7],
        &[17, 4],
        &[7, 7, 7],
        &[10, 5, 5],
        &[14, 3, 3],
    ];
    let sizes = sizes.choose(rng).unwrap();
    let mut hands: Vec<_> = sizes
        .iter()
        .map(|&most| random_hand(&mut deck, most, rng))
        .collect();
    hands.shuffle(rng);
    let landlord = rng.random_range(1..=hands.len());
    let position = Position::new(&hands, Some(landlord), rules).unwrap();
    if rng.random_bool(0.6) {
        return position;
    }
    let spare = Cards::from_ranks(deck.iter().filter(|_| rng.random_bool(0.5))).unwrap();
    match random_play(&plays(spare, None, rules), rng) {
        Some(play) => position
            .after(play, Some(rng.random_range(2..=hands.len())))
            .unwrap(),
        None => position,
    }
}

fn winning_plays(position: &Position) -> HashSet<Option<Play>> {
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
    let start = (
        hands,
        0,
        position
            .table()
            .map(|turn| (turn.seat.index(), turn.play.unwrap())),
    );
    let turns = minimax.turns(start).into_iter();
    turns
        .filter(|&turn| minimax.we_win_after(start, turn))
        .collect()
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 0, ..seeded(300) })]

    #[test]
    fn every_winning_play_agrees(seed: u64, bytes in prop::sample::select(vec![1 << 20, 1 << 26])) {
        let position = random_position(&mut Pcg64::seed_from_u64(seed));
        let verdict = solve(&mut Solver::new(bytes), &position, Wanted::EveryPlay);
        let found: HashSet<_> = verdict.winning_turns.iter().map(|turn| turn.play).collect();
        let expected = winning_plays(&position);
        prop_assert_eq!(verdict.wins, !expected.is_empty(), "{:?}", position);
        prop_assert_eq!(found, expected, "{:?}", position);
    }
}
