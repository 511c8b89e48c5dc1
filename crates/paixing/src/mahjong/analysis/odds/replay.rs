//! Plays the advised discards on shuffled walls, and counts the wins.
//!
//! While detours are left the advice is read from the route. After that it is the best discard of
//! a fresh analysis that sees every tile drawn so far. xiangting judges each move.

use std::collections::HashMap;

use rand::{SeedableRng, seq::SliceRandom};
use rand_pcg::Pcg64;
use xiangting::{PlayerCount, calculate_necessary_tiles};

use super::{
    Odds, Rate,
    limits::SECOND_DETOUR,
    plan::{Plan, Play, Start},
    route::{Next, Route},
    search,
};
use crate::{
    control::Control,
    mahjong::{
        Dora, Position, Tile, Tiles,
        analysis::{Discard, Holding, Kinds, Turn, analyze},
    },
};

/// The tiles missing from a win, and the kinds that bring it nearer.
fn judge(held: &Tiles) -> (u8, Kinds) {
    let (missing, kinds) = calculate_necessary_tiles(held.counts(), PlayerCount::Four).unwrap();
    (missing, Kinds(kinds))
}

fn best_discard(position: &Position, odds: Odds) -> Discard {
    let analysis = analyze(position, &Dora::NONE, Some(odds), Control::new()).unwrap();
    match analysis.turn {
        Turn::Discard { mut discards } => discards.remove(0),
        Turn::Draw(_) => panic!("{} has no discards", position.held()),
    }
}

struct Player<'a> {
    start: Position,
    draws: u32,
    route: &'a Route,
    first: Next,
    /// The best discard by hand, draws left and the unseen tiles that it can still use.
    advice: HashMap<(Tiles, u32, Tiles), Tile>,
}

impl Player<'_> {
    /// After how many of these draws the hand is first ready, and after how many it wins.
    fn play(&mut self, wall: &[Tile]) -> [Option<usize>; 2] {
        let (mut position, mut next, route) = (self.start, self.first, self.route);
        let detours_at = |next| match next {
            Next::Stop(stop) => route.stops[stop as usize].detours,
            Next::Direct(_) => 0,
        };
        let mut detours = detours_at(next);
        let (mut missing, mut accepts) = judge(position.held());
        let mut ready = (missing == 1).then_some(0);
        for (draw, &tile) in wall.iter().enumerate() {
            position = position.holding(&Tiles::EMPTY.with(tile).unwrap()).unwrap();
            let is_accepted = accepts.contains(tile);
            if is_accepted && missing == 1 {
                return [ready, Some(draw + 1)];
            }
            // A hand with too few draws left even to get ready has no advice.
            if usize::from(missing) > wall.len() - draw + 1 {
                break;
            }
            let discard = if let Next::Stop(stop) = next {
                let mut legs = route.legs(stop).iter();
                let leg = legs.find(|leg| leg.draw == tile && leg.turns.contains(&(draw as u8)));
                assert!(leg.is_some() || !is_accepted);
                next = leg.map_or(next, |leg| leg.next);
                leg.map_or(tile, |leg| leg.discard.unwrap())
            } else if is_accepted {
                self.advise(&position, self.draws - 1 - draw as u32)
            } else {
                tile
            };
            position = position.discarding(discard).unwrap();
            if is_accepted || discard != tile {
                let before = missing;
                (missing, accepts) = judge(position.held());
                detours = detours
                    .checked_sub(u8::from(missing >= before))
                    .expect("a detour is left")
                    // The default play gives up its detours on a good wait.
                    .min(detours_at(next));
                assert_eq!(detours, detours_at(next));
                ready = ready.or((missing == 1).then_some(draw + 1));
            }
        }
        [ready, None]
    }

    fn advise(&mut self, position: &Position, draws: u32) -> Tile {
        let (_, useful) = judge(position.held());
        let unseen = position
            .unseen()
            .iter()
            .filter(|&tile| useful.contains(tile));
        let key = (*position.held(), draws, Tiles::from_tiles(unseen).unwrap());
        *self.advice.entry(key).or_insert_with(|| {
            let odds = Odds {
                draws,
                detours: Some(0),
                rate: Rate::Keep,
            };
            best_discard(position, odds).tile
        })
    }
}

/// Plays a hand's best discard in `games` games. Every chance reported, of being ready and of
/// winning halfway and at the end, must hold to within `tolerance` beyond four standard errors.
/// Gives how much more often it won than was reported.
fn replay(
    position: &Position,
    draws: u32,
    detours: Option<u32>,
    games: u32,
    tolerance: f64,
    rng: &mut Pcg64,
) -> f64 {
    let odds = Odds {
        draws,
        detours,
        rate: Rate::Auto,
    };
    let best = best_discard(position, odds);
    let reported = best.outlook.chances.unwrap();
    let hand = Holding::of(position).unwrap();
    let starts = Start::all(&hand, &hand.discards());
    let half = draws as usize / 2;
    let mut counts = [0; 4];
    let play_games = |plan: &mut Plan| {
        // Of the discards that share a play, the first is the one whose tiles it has.
        let mut plays = starts.iter().zip(&plan.plays);
        let is_best = |play: &Play| (play.chances.win - reported.win).abs() <= 1e-3 * reported.win;
        let (start, play) = plays
            .find(|(_, play)| play.as_ref().is_some_and(is_best))
            .unwrap();
        let start = position.discarding(start.discard.unwrap()).unwrap();
        let mut player = Player {
            start,
            draws,
            route: &plan.route,
            first: play.as_ref().unwrap().first,
            advice: HashMap::new(),
        };
        let mut wall: Vec<Tile> = start.unseen().iter().collect();
        for _ in 0..games {
            let (drawn, _) = wall.partial_shuffle(rng, draws as usize);
            let outcomes = player.play(drawn);
            let outcomes =
                [half, drawn.len()].map(|by| outcomes.map(|at| at.is_some_and(|at| at <= by)));
            for (count, &held) in counts.iter_mut().zip(outcomes.as_flattened()) {
                *count += u32::from(held);
            }
        }
    };
    search(
        &hand,
        position.unseen(),
        &starts,
        odds,
        SECOND_DETOUR,
        &mut Control::new(),
        play_games,
    )
    .unwrap();

    let chances = [
        reported.ready_by_draw[half - 1],
        reported.win_by_draw[half - 1],
        reported.ready,
        reported.win,
    ];
    let rates = counts.map(|count| f64::from(count) / f64::from(games));
    let what = format!(
        "{} less {}, {draws} draws, {detours:?} detours",
        position.held(),
        best.tile
    );
    println!("{what}: reported {chances:.4?}, played {rates:.4?}");
    for (chance, rate) in chances.into_iter().zip(rates) {
        let error = (chance * (1.0 - chance) / f64::from(games)).sqrt();
        assert!(
            (rate - chance).abs() <= tolerance + 4.0 * error,
            "{what}: {chance} against {rate}"
        );
    }
    rates[3] - chances[3]
}

fn holding(hand: &str) -> Position {
    Position::default().holding(&hand.parse().unwrap()).unwrap()
}

/// A random hand of this shanten, with some other tiles seen.
fn deal(shanten: i8, seen: usize, rng: &mut Pcg64) -> Position {
    let mut wall: Vec<Tile> = Position::default().unseen().iter().collect();
    loop {
        let (dealt, _) = wall.partial_shuffle(rng, 14 + seen);
        let [held, seen] = [&dealt[..14], &dealt[14..]]
            .map(|tiles| Tiles::from_tiles(tiles.iter().copied()).unwrap());
        let position = Position::default().holding(&held).unwrap();
        if Holding::of(&position).unwrap().shanten() == shanten {
            return position.seeing(&seen).unwrap();
        }
    }
}

#[test]
fn a_few_hands_win_as_often_as_reported() {
    let rng = &mut Pcg64::seed_from_u64(2019);
    for (hand, draws) in [
        ("456678m23357p556s", 17),
        ("89m789p234567s144z", 17),
        ("12246889m445789p", 12),
    ] {
        replay(&holding(hand), draws, Some(0), 20_000, 0.0, rng);
        replay(&holding(hand), draws, Some(1), 20_000, 0.003, rng);
        replay(&holding(hand), draws, None, 20_000, 0.003, rng);
    }
    replay(&holding("123m57p11s2z"), 12, Some(2), 20_000, 0.003, rng);
}

/// One set hand and 32 random ones from 0- to 3-shanten, half of them late in a game.
fn replay_many(detours: Option<u32>, games: u32, tolerance: f64) {
    let rng = &mut Pcg64::seed_from_u64(2019);
    let mut positions = vec![holding("456678m23357p556s")];
    positions.extend((0..32).map(|hand| deal(hand as i8 % 4, [0, 0, 25, 50][hand / 4 % 4], rng)));
    let mut gaps = Vec::new();
    for position in &positions {
        gaps.extend(
            [6, 12, 17].map(|draws| replay(position, draws, detours, games, tolerance, rng)),
        );
    }
    let mean = gaps.iter().sum::<f64>() / gaps.len() as f64;
    let widest = gaps.iter().fold(0.0, |widest, gap| gap.abs().max(widest));
    println!("played less reported: {mean:+.5} on average, {widest:.5} at most");
    assert!(mean.abs() < 0.001 + tolerance / 4.0);
}

#[test]
#[ignore = "plays millions of games"]
fn many_hands_win_as_often_as_reported_without_detours() {
    replay_many(Some(0), 100_000, 0.0);
}

#[test]
#[ignore = "plays millions of games"]
fn many_hands_win_as_often_as_reported_with_a_detour() {
    replay_many(Some(1), 50_000, 0.005);
}

#[test]
#[ignore = "plays millions of games"]
fn many_hands_win_as_often_as_reported_by_default() {
    replay_many(None, 50_000, 0.005);
}
