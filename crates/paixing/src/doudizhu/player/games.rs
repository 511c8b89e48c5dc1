//! Thousands of games that take their turns together, for training a player.

use std::iter;

use super::{
    dealer::{OpenGame, Variety},
    inputs::{ChoiceWords, OpenWords, StateWords, open_words},
};
use crate::{
    doudizhu::{Move, Rules, Score, Seat, game::random::Random},
    explain,
};

/// The games of one job. Their moves lie together, and stay within the cache.
const GROUP: usize = 64;

/// Games without bids, each waiting for a seat that has more than one legal move.
///
/// The caller chooses the threads, so observing and stepping give jobs, which may be run in any
/// order and on any of them. Each game has random numbers of its own, so neither that nor the
/// number of games changes what a seed gives.
///
/// ```
/// use paixing::doudizhu::Rules;
/// use paixing::doudizhu::player::{Games, Observation, Outcome, Variety};
///
/// let mut games = Games::new(2, 7, Rules::STANDARD, Variety::default());
/// let mut choices = vec![[0; 3]; games.choice_counts().sum()];
/// let (states, open_hands) = (&mut [[0; 20]; 2], None);
/// games.observe(Observation { states, choices: &mut choices, open_hands }).for_each(|job| job());
///
/// let mut outcomes = [Outcome::default(); 2];
/// games.step(&[0, 3], &mut outcomes)?.for_each(|job| job());
/// assert_eq!(outcomes[0].points, 0);
/// # Ok::<(), paixing::doudizhu::player::StepError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Games {
    rules: Rules,
    variety: Variety,
    groups: Vec<Group>,
}

#[derive(Clone, Debug, Default)]
struct Group {
    games: Vec<(OpenGame, Random)>,
    /// How many legal moves each game has.
    counts: Vec<u16>,
    /// Those moves, game after game.
    moves: Vec<Move>,
}

/// Where [`Games::observe`] writes.
#[derive(Debug)]
pub struct Observation<'a> {
    /// A row for each game: what its mover knows.
    pub states: &'a mut [StateWords],
    /// A row for each legal move, game after game, with the pass last.
    pub choices: &'a mut [ChoiceWords],
    /// A row for each game, if they are wanted: what its mover cannot see.
    pub open_hands: Option<&'a mut [OpenWords]>,
}

/// What a step did in one game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Outcome {
    /// The landlord's points if the game has ended, for a bid of 1 and without springs, or else 0.
    pub points: i32,
    /// The bombs and rockets of the game so far.
    pub bombs: u8,
    /// Whether the choice was one of them.
    pub doubled: bool,
    /// The turns taken: the choice, and the forced ones after it.
    pub turns: u8,
}

impl Games {
    /// Deals `count` games.
    pub fn new(count: usize, seed: u64, rules: Rules, variety: Variety) -> Games {
        let mut seeds = Random::new(seed);
        let deal_group = |first: usize| {
            let mut group = Group::default();
            for _ in first..count.min(first + GROUP) {
                let mut random = Random::new(seeds.next_u64());
                let game = variety.deal(&mut random);
                group.counts.push(game.list_moves(rules, &mut group.moves));
                group.games.push((game, random));
            }
            group
        };
        Games {
            rules,
            variety,
            groups: (0..count).step_by(GROUP).map(deal_group).collect(),
        }
    }

    /// How many games there are.
    pub fn count(&self) -> usize {
        self.groups.iter().map(|group| group.games.len()).sum()
    }

    /// How many legal moves each game's mover has.
    pub fn choice_counts(&self) -> impl Iterator<Item = usize> {
        let counts = self.groups.iter().flat_map(|group| &group.counts);
        counts.map(|&count| count.into())
    }

    /// The jobs that write the network's inputs for every game.
    ///
    /// # Panics
    ///
    /// If `out` has too few rows.
    #[must_use = "nothing is written until the jobs are run"]
    pub fn observe(
        &self,
        mut out: Observation<'_>,
    ) -> impl Iterator<Item = impl FnOnce() + Send> + Send {
        self.groups.iter().map(move |group| {
            let games = group.games.len();
            let part = Observation {
                states: take_rows(&mut out.states, games),
                choices: take_rows(&mut out.choices, group.moves.len()),
                open_hands: (out.open_hands.as_mut()).map(|rows| take_rows(rows, games)),
            };
            move || group.observe(part)
        })
    }

    /// The jobs that make a move in every game, given its place in that game's list. They take the
    /// forced turns that follow, and deal again where a game has ended.
    ///
    /// # Errors
    ///
    /// If there is not one choice for each game, or one is out of range. Nothing has changed then.
    ///
    /// # Panics
    ///
    /// If there are fewer `outcomes` than games.
    pub fn step(
        &mut self,
        choices: &[i64],
        mut outcomes: &mut [Outcome],
    ) -> Result<impl Iterator<Item = impl FnOnce() + Send> + Send, StepError> {
        let (given, games) = (choices.len(), self.count());
        if given != games {
            return Err(StepError::Count { given, games });
        }
        for (game, (count, &choice)) in self.choice_counts().zip(choices).enumerate() {
            if !(0..count as i64).contains(&choice) {
                return Err(StepError::Range {
                    game,
                    choice,
                    count,
                });
            }
        }
        let (rules, variety) = (self.rules, self.variety);
        let groups = self.groups.iter_mut().zip(choices.chunks(GROUP));
        Ok(groups.map(move |(group, choices)| {
            let outcomes = take_rows(&mut outcomes, choices.len());
            move || group.step(choices, outcomes, rules, variety)
        }))
    }
}

fn take_rows<'a, T>(rows: &mut &'a mut [T], count: usize) -> &'a mut [T] {
    rows.split_off_mut(..count).expect("there are enough rows")
}

impl Group {
    fn observe(&self, out: Observation) {
        let mut rows = self.moves.iter().zip(out.choices);
        for (((game, _), &count), state) in self.games.iter().zip(&self.counts).zip(out.states) {
            let inputs = game.record.inputs(game.hands[game.record.mover() as usize]);
            *state = inputs.state(game.goal);
            for (&action, row) in rows.by_ref().take(count.into()) {
                *row = inputs.choice(action);
            }
        }
        for ((game, _), row) in iter::zip(&self.games, out.open_hands.unwrap_or_default()) {
            let others = [1, 2].map(|step| game.hands[(game.record.mover() as usize + step) % 3]);
            *row = open_words(others);
        }
    }

    fn step(&mut self, choices: &[i64], outcomes: &mut [Outcome], rules: Rules, variety: Variety) {
        let (mut chosen, mut start) = ([Move::Pass; GROUP], 0);
        for ((action, &choice), &count) in chosen.iter_mut().zip(choices).zip(&self.counts) {
            *action = self.moves[start + choice as usize];
            start += usize::from(count);
        }
        self.moves.clear();
        let games = self.games.iter_mut().zip(&mut self.counts);
        for (((game, random), count), (mut action, outcome)) in
            games.zip(chosen.into_iter().zip(outcomes))
        {
            let (bombs_before, mut turns) = (game.record.bombs(), 0);
            *outcome = loop {
                let (points, bombs) = (game.play(action), game.record.bombs());
                turns += 1;
                if points != 0 {
                    *game = variety.deal(random);
                }
                *count = game.list_moves(rules, &mut self.moves);
                // A new game never starts with a forced turn, since 20 cards have several singles.
                if *count > 1 {
                    break Outcome {
                        points,
                        bombs,
                        doubled: bombs > bombs_before,
                        turns,
                    };
                }
                action = self.moves.pop().expect("a seat can always lead or pass");
            };
        }
    }
}

impl OpenGame {
    /// Adds the mover's legal moves to `moves`, and says how many they are.
    #[inline]
    fn list_moves(&self, rules: Rules, moves: &mut Vec<Move>) -> u16 {
        let (hand, before) = (self.hands[self.record.mover() as usize], moves.len());
        (self.record).for_each_move(hand, rules, |action| moves.push(action));
        (moves.len() - before) as u16
    }

    /// Makes a legal move. It gives the landlord's points if that ends the game, or else 0.
    #[inline]
    fn play(&mut self, action: Move) -> i32 {
        let mover = self.record.mover();
        let hand = &mut self.hands[mover as usize];
        *hand = hand.less(action.cards());
        self.record.push(action);
        if !hand.is_empty() {
            return 0;
        }
        let score = Score {
            landlord: Seat::FIRST,
            winner: mover.seat(Seat::FIRST),
            bid: 1,
            bombs: self.record.bombs(),
            spring: None,
        };
        score.points(Seat::FIRST)
    }
}

/// Why [`Games::step`] refused its choices.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum StepError {
    /// There is not one for each game.
    Count {
        /// The choices.
        given: usize,
        /// The games.
        games: usize,
    },
    /// One is no place in its game's list.
    Range {
        /// The first game at fault, from 0.
        game: usize,
        /// Its choice.
        choice: i64,
        /// How many legal moves it has.
        count: usize,
    },
}

explain! {
    StepError in lang;

    Self::Count { given, games } => "bad-shape",
        "{given} choices for {games} games; give one for each game",
        "{games} 局牌给了 {given} 个选择；每局应给一个";
    Self::Range { choice, count, .. } => "bad-choice",
        "the choice is {choice}, but the places in this game's own list are 0 to {last}",
        "选择是 {choice}，但这一局自己的列表中只有 0 到 {last}",
        last = count - 1;
}
