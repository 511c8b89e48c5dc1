//! `paixing.doudizhu.Games`: many games at once, as arrays.

use std::hash::{BuildHasher, RandomState};

use numpy::{PyArray1, prelude::*};
use paixing::doudizhu::player::{
    CHOICE_WORDS, Games, OPEN_WORDS, Observation, Outcome, STATE_WORDS, StepError, Variety,
};
use pyo3::prelude::*;

use super::rules;
use crate::{
    answer::find_class,
    array::{Output, as_array, offsets},
    batch::Threads,
    error::{bad_option, in_row, refuse, wrong_type},
    input::Argument,
};

/// They take about 1.5 GB, and a step of theirs is still short enough to wait for after Ctrl-C.
const MOST_GAMES: usize = 1 << 20;
/// Fewer games take about as long as starting a thread does.
const WORTH_SHARING: usize = 1024;

/// The argument `seed`, or a fresh one.
pub fn seed(seed: Argument) -> PyResult<u64> {
    let Some(seed) = seed else {
        return Ok(RandomState::new().hash_one(()));
    };
    let refusal = |_| bad_option("seed", seed, "None, 0, 1, … 2**64 - 1");
    seed.extract().map_err(refusal)
}

/// `count` Dou Dizhu games without bids that take their turns together, for training a player.
///
/// A seed gives the same games on any number of `threads`. The last four options are the shares
/// of the games in which the seats play for points, a strong hand takes the kitty, the seats are
/// told no history, and they are not told the kitty.
#[pyclass(name = "Games", module = "paixing.doudizhu")]
pub struct PyGames {
    games: Games,
    threads: Threads,
    /// The seed that was given, or else the one that was drawn.
    #[pyo3(get)]
    seed: u64,
}

#[pymethods]
impl PyGames {
    #[new]
    #[pyo3(signature = (
        count, seed = None, threads = None, rules = None, *, allow = None, forbid = None,
        for_points = 0.0, strong_landlord = 0.0, without_history = 0.0, without_kitty = 0.0,
    ))]
    #[expect(clippy::too_many_arguments, reason = "they are Python's keywords")]
    fn new(
        py: Python,
        count: i128,
        seed: Argument,
        threads: Option<isize>,
        rules: Argument,
        allow: Argument,
        forbid: Argument,
        for_points: f64,
        strong_landlord: f64,
        without_history: f64,
        without_kitty: f64,
    ) -> PyResult<Self> {
        if !(1..=MOST_GAMES as i128).contains(&count) {
            return Err(bad_option("count", count, "1, 2, … 1048576"));
        }
        let share = |name, share: f64| {
            let checked = Some(share).filter(|share| (0.0..=1.0).contains(share));
            checked.ok_or_else(|| bad_option(name, share, "0 … 1"))
        };
        let variety = Variety {
            for_points: share("for_points", for_points)?,
            strong_landlord: share("strong_landlord", strong_landlord)?,
            without_history: share("without_history", without_history)?,
            without_kitty: share("without_kitty", without_kitty)?,
        };
        let (count, mut threads) = (count as usize, Threads::new(threads)?);
        if count < WORTH_SHARING {
            threads = Threads::ONE;
        }
        let (seed, rules) = (self::seed(seed)?, rules::read(rules, allow, forbid)?);
        Ok(PyGames {
            games: py.detach(|| Games::new(count, seed, rules, variety)),
            threads,
            seed,
        })
    }

    /// Each mover's inputs and legal choices, as an `Observation` of new arrays.
    ///
    /// It has the hands that the movers cannot see only if `open_hands` is true.
    #[pyo3(signature = (*, open_hands = false))]
    fn observe<'py>(&self, py: Python<'py>, open_hands: bool) -> PyResult<Bound<'py, PyAny>> {
        let (games, count) = (&self.games, self.games.count());
        let mut states = Output::empty(py, &[count, STATE_WORDS])?;
        let mut choices = Output::empty(py, &[games.choice_counts().sum(), CHOICE_WORDS])?;
        let open_hands = open_hands.then(|| Output::empty(py, &[count, OPEN_WORDS]));
        let mut open_hands = open_hands.transpose()?;
        let jobs = games.observe(Observation {
            states: states.cells().as_chunks_mut().0,
            choices: choices.cells().as_chunks_mut().0,
            open_hands: (open_hands.as_mut()).map(|hands| hands.cells().as_chunks_mut().0),
        });
        self.threads.run(py, jobs);
        let arrays = (
            states.finish(),
            choices.finish(),
            offsets(py, games.choice_counts()),
            open_hands.map(Output::finish),
        );
        find_class(py, "Observation")?.call1(arrays)
    }

    /// Makes a move in every game, given its place in that game's own list, and gives `Outcomes`.
    ///
    /// It takes the forced turns that follow, and deals again where a game has ended. A bad choice
    /// raises, and no game has changed then.
    fn step<'py>(&mut self, choices: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
        let (py, choices) = (choices.py(), places(choices)?);
        let mut outcomes = vec![Outcome::default(); self.games.count()];
        let jobs = (self.games.step(&choices, &mut outcomes)).map_err(|cause| match cause {
            StepError::Range { game, .. } => in_row(py, refuse(cause), game),
            _ => refuse(cause),
        })?;
        self.threads.run(py, jobs);
        let each = || outcomes.iter();
        let arrays = (
            PyArray1::from_iter(py, each().map(|outcome| outcome.points != 0)),
            PyArray1::from_iter(py, each().map(|outcome| outcome.points)),
            PyArray1::from_iter(py, each().map(|outcome| i32::from(outcome.bombs))),
            PyArray1::from_iter(py, each().map(|outcome| outcome.doubled)),
            PyArray1::from_iter(py, each().map(|outcome| i32::from(outcome.turns))),
        );
        find_class(py, "Outcomes")?.call1(arrays)
    }

    fn __len__(&self) -> usize {
        self.games.count()
    }

    fn __repr__(&self) -> String {
        format!("<{} Games of seed {}>", self.games.count(), self.seed)
    }
}

/// A copy of a vector of integers, which no other thread can change once it has been checked.
fn places(choices: &Bound<PyAny>) -> PyResult<Vec<i64>> {
    let array = as_array(choices)?;
    let dtype = array.dtype();
    // Floats and bools are more likely to be logits or a mask than places.
    if array.ndim() != 1 || !(matches!(dtype.kind(), b'i' | b'u') || array.is_empty()) {
        let found = format!("{dtype} {}", array.getattr("shape")?);
        return Err(wrong_type("a vector of integers", found));
    }
    let wide = array.call_method1("astype", ("int64",))?;
    Ok(wide.cast::<PyArray1<i64>>()?.to_vec()?)
}
