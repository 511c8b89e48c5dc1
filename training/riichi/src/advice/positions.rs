//! Samples the decisions of real games.

use paixing::{
    mahjong::{Face, analysis::Kinds},
    riichi::{Wind, advice::CallKind, round::Event, sight::Sight},
};
use paixing_logs::Log;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use crate::moments::walk;

/// About how many free discards a game has, and how many chances to call.
const DISCARDS_A_GAME: f64 = 420.0;
const CALLS_A_GAME: f64 = 120.0;

/// A discard by a player who was not in riichi.
pub struct Discard {
    /// Which game it is from.
    pub game: usize,
    pub sight: Sight,
    /// The same with nothing of the opponents or the river, as a book gives a hand.
    pub blind: Option<Sight>,
    pub played: Face,
    pub declared: bool,
    pub won: bool,
    /// The kinds on which an opponent in riichi would have won.
    pub riichi_waits: Kinds,
}

/// A chance to call, to make a kan or to set a north aside, but not to win.
pub struct Chance {
    pub game: usize,
    pub sight: Sight,
    /// A discard counts as a pass.
    pub kind: CallKind,
    /// The tiles that it took from the hand, in order.
    pub tiles: Vec<Face>,
}

/// The games to read for as many decisions as so many `whole` games have, and the share of their
/// decisions to take. Reading takes time, so a small sample leaves some games out.
fn some(games: &[Log], whole: f64) -> (impl Iterator<Item = &Log>, f64) {
    let games = (games.iter()).step_by((games.len() as f64 / whole / 5.0).max(1.0) as usize);
    let share = (whole / games.len() as f64).min(1.0);
    (games, share)
}

/// About `count` discards from all over the games.
pub fn discards(games: &[Log], count: usize, seed: u64) -> Vec<Discard> {
    let (games, share) = some(games, count as f64 / DISCARDS_A_GAME);
    let (mut rng, mut all) = (Pcg64::seed_from_u64(seed), Vec::new());
    for (game, log) in games.enumerate() {
        walk(log, |course| {
            let won = (course.outcome.wins.iter()).any(|win| win.seat == course.seat);
            let free = (course.moments.iter()).filter(|moment| !moment.sight.own.in_riichi());
            all.extend(free.filter(|_| rng.random_bool(share)).map(|moment| {
                let in_riichi = moment.opponents.iter().filter(|truth| truth.in_riichi);
                Discard {
                    game,
                    sight: moment.sight.clone(),
                    blind: (!moment.sight.is_threatened()).then(|| moment.blind()),
                    played: moment.played,
                    declared: moment.own.in_riichi,
                    won,
                    riichi_waits: in_riichi.fold(Kinds::NONE, |all, truth| all | truth.rons),
                }
            }));
        });
    }
    all
}

/// About `count` chances to call from all over the games.
pub fn chances(games: &[Log], count: usize, seed: u64) -> Vec<Chance> {
    let (games, share) = some(games, count as f64 / CALLS_A_GAME);
    let (mut rng, mut all) = (Pcg64::seed_from_u64(seed), Vec::new());
    for (game, log) in games.enumerate() {
        log.decisions(|decision| {
            let choices = decision.choices;
            let can_win = choices
                .iter()
                .any(|choice| matches!(choice, Event::Win { .. }));
            let can_call = choices.iter().any(|&choice| call_of(choice).is_some());
            if can_call && !can_win && rng.random_bool(share) {
                let made = decision.made.and_then(call_of);
                let (kind, mut tiles) = made.unwrap_or((CallKind::Pass, Vec::new()));
                tiles.sort();
                let sight = Sight::of(decision.round, decision.seat);
                let sight = sight.expect("these logs hide no hand");
                all.push(Chance {
                    game,
                    sight,
                    kind,
                    tiles,
                });
            }
        });
    }
    all
}

fn call_of(event: Event) -> Option<(CallKind, Vec<Face>)> {
    Some(match event {
        Event::Call { call, .. } => (call.into(), call.tiles().to_vec()),
        Event::ClosedKan { tiles, .. } => (CallKind::ClosedKan, tiles.to_vec()),
        Event::AddedKan { tile, .. } => (CallKind::AddedKan, vec![tile]),
        Event::North(_) => (CallKind::North, vec![Wind::North.tile().into()]),
        _ => return None,
    })
}

impl Chance {
    /// Whether the player made this call.
    pub fn made(&self, kind: CallKind, tiles: &[Face]) -> bool {
        let mut tiles = tiles.to_vec();
        tiles.sort();
        kind == self.kind && tiles == self.tiles
    }
}
