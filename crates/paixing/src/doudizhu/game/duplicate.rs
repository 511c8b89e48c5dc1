//! Duplicate matches. Each deal is played twice, with the sides changed, so its luck cancels out.

use std::fmt;

use super::{
    deal::Deal, error::GameError, random::Random, role::Role, score::Score, seat::Seat, view::View,
    whole::Game,
};
use crate::doudizhu::{Claim, Rules};

/// Plays the deal of `seed` for a bid of 1, with `choose` making every seat's moves.
///
/// # Errors
///
/// If `choose` fails, or makes a move that is not legal.
pub fn play_deal<E: From<GameError>>(
    seed: u64,
    landlord: Seat,
    rules: Rules,
    mut choose: impl FnMut(&View) -> Result<Claim, E>,
) -> Result<Score, E> {
    let mut game = Game::without_bids(Deal::seeded(seed), landlord, rules)?;
    while let Some(view) = game.mover_view() {
        game.try_claim(choose(&view)?)?;
    }
    Ok(game.score().expect("no seat is to move"))
}

/// The first player's points in the two games of a deal. A win is 2 and each bomb doubles it;
/// springs are not counted, as they are not in DouZero's published matches.
///
/// ```
/// use paixing::doudizhu::{Duplicate, GameError, Rules};
///
/// // The first player makes the first legal move, and the second the last, which is often a pass.
/// let play = |seed| {
///     Duplicate::play(seed, Rules::STANDARD, |player, view| {
///         let moves = view.legal_moves();
///         Ok::<_, GameError>(moves[player * (moves.len() - 1)].into())
///     })
/// };
/// let deals: Vec<_> = Duplicate::seeds(1).take(100).map(play).collect::<Result<_, _>>()?;
/// let wins = Duplicate::win_rate(&deals);
/// assert!(wins.mean - wins.margin > 0.5);
/// # Ok::<(), GameError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Duplicate {
    /// When it was the landlord.
    pub as_landlord: i32,
    /// When it was both farmers.
    pub as_farmers: i32,
}

impl Duplicate {
    /// The seeds of a match's deals. Matches whose own seeds are close still have different deals.
    pub fn seeds(seed: u64) -> impl Iterator<Item = u64> {
        let mut random = Random::new(seed);
        std::iter::repeat_with(move || random.next_u64())
    }

    /// Plays the deal of `seed` twice, with the first seat as the landlord. `choose` is told whose
    /// move it is to make: 0 for the first player, and 1 for the second.
    ///
    /// # Errors
    ///
    /// If `choose` fails, or makes a move that is not legal.
    pub fn play<E: From<GameError>>(
        seed: u64,
        rules: Rules,
        mut choose: impl FnMut(usize, &View) -> Result<Claim, E>,
    ) -> Result<Duplicate, E> {
        let mut landlord_points = |landlord: usize| {
            let player = |view: &View| landlord ^ usize::from(view.role() != Role::Landlord);
            let mut score = play_deal(seed, Seat::FIRST, rules, |view| choose(player(view), view))?;
            score.spring = None;
            Ok::<_, E>(score.points(Seat::FIRST))
        };
        Ok(Duplicate {
            as_landlord: landlord_points(0)?,
            as_farmers: -landlord_points(1)?,
        })
    }

    /// The share of the two games that the first player won.
    pub fn wins(self) -> f64 {
        f64::from(u8::from(self.as_landlord > 0) + u8::from(self.as_farmers > 0)) / 2.0
    }

    /// Its mean points in the two games.
    pub fn points(self) -> f64 {
        f64::from(self.as_landlord + self.as_farmers) / 2.0
    }

    /// The share of a match's games that the first player won.
    pub fn win_rate(deals: &[Duplicate]) -> Estimate {
        deals.iter().map(|deal| deal.wins()).collect()
    }

    /// Its points a game in a match.
    pub fn mean_points(deals: &[Duplicate]) -> Estimate {
        deals.iter().map(|deal| deal.points()).collect()
    }
}

/// The mean of independent samples, from which it is collected, and its 95% interval.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Estimate {
    /// The mean.
    pub mean: f64,
    /// Half the interval's width, which is 1.96 standard errors. One sample makes it infinite.
    pub margin: f64,
}

impl FromIterator<f64> for Estimate {
    fn from_iter<I: IntoIterator<Item = f64>>(samples: I) -> Estimate {
        let samples = Vec::from_iter(samples);
        let count = samples.len() as f64;
        let mean = samples.iter().sum::<f64>() / count;
        let squares: f64 = samples.iter().map(|sample| (sample - mean).powi(2)).sum();
        let margin = match samples.len() {
            0 | 1 => f64::INFINITY,
            _ => 1.96 * (squares / (count - 1.0) / count).sqrt(),
        };
        Estimate { mean, margin }
    }
}

impl fmt::Display for Estimate {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:.4} ± {:.4}", self.mean, self.margin)
    }
}
