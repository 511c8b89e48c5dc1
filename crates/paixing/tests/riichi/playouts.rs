//! The advice's values for one player who only draws: beside play on shuffled walls, which the
//! scorer pays, and beside mahjong-cpp's.

use paixing::{
    control::Control,
    mahjong::{Face, Tile, analysis::Holding},
    riichi::{
        Indicators, Riichi, Situation,
        advice::{Row, Terms, advise},
        is_complete, score,
        sight::{Scene, Sight},
    },
};
use rand::{SeedableRng, seq::SliceRandom};
use rand_pcg::Pcg64;

fn scene(hand: &str, indicators: &str, draws: u8) -> Scene {
    Scene {
        hand: hand.parse().unwrap(),
        indicators: indicators.parse().unwrap(),
        turn: Some(2),
        wall: Some(4 * draws),
        ..Scene::default()
    }
}

/// The best of the discards that `may_go`, with so many detours.
fn best(
    scene: &Scene,
    mut terms: Terms,
    detours: u8,
    may_go: impl Fn(Face) -> bool,
) -> Option<Row> {
    let free = Vec::from_iter(scene.hand.faces().filter(|&face| may_go(face)));
    let is_barred = |&tile: &Tile| free.iter().all(|face| face.tile() != tile);
    let barred = Tile::ALL.into_iter().filter(is_barred).collect();
    let sight = Sight::new(Scene {
        barred,
        ..scene.clone()
    })
    .ok()?;
    (terms.detours, terms.reasons) = (Some(detours), false);
    let advice = advise(&sight, terms, Control::new()).unwrap();
    advice.discards.into_iter().find(|row| may_go(row.tile))
}

/// Plays a row out on one wall. It gives the points, and whether the hand won and was ready.
fn play(mut scene: Scene, mut row: Row, mut detours: u8, mut wall: Vec<Face>) -> [f64; 3] {
    let ura = Indicators::new(wall.pop()).unwrap();
    let (mut turns_in_riichi, mut was_ready) = (None, false);
    loop {
        scene.hand = scene.hand.without(row.tile).unwrap();
        scene.seen.push(row.tile);
        was_ready |= row.outlook.shanten == 0;
        turns_in_riichi = turns_in_riichi
            .map(|turns| turns + 1)
            .or(row.riichi.then_some(0));
        let Some(left) = scene.wall.unwrap().checked_sub(4) else {
            return [
                -1000.0 * f64::from(turns_in_riichi.is_some()),
                0.0,
                was_ready.into(),
            ];
        };
        let drawn = wall.pop().unwrap();
        (scene.hand, scene.wall) = (scene.hand.with(drawn).unwrap(), Some(left));
        if is_complete(scene.hand.concealed()) {
            let situation = Situation {
                seat: scene.seat,
                round: scene.round,
                indicators: scene.indicators,
                tsumo: true,
                riichi: Riichi::declared(turns_in_riichi.is_some(), false),
                ippatsu: turns_in_riichi == Some(0),
                ura: if turns_in_riichi.is_some() {
                    ura
                } else {
                    Indicators::default()
                },
                ..Situation::default()
            };
            let points = score(&scene.hand, drawn.tile(), &situation, &scene.rules)
                .unwrap()
                .points();
            return [points.into(), 1.0, 1.0];
        }
        let shanten_without = |face: Face| {
            let kept = scene.hand.concealed().without(face.tile()).unwrap();
            Holding::new(&kept, scene.rules.players).unwrap().shanten()
        };
        let (shanten, ask) = (row.outlook.shanten, Terms::ALONE);
        row.tile = drawn;
        if turns_in_riichi.is_some() {
            continue;
        }
        if let Some(step) = best(&scene, ask, detours, |face| shanten_without(face) < shanten) {
            row = step;
        } else if shanten == 0 || detours > 0 {
            row = best(&scene, ask, detours, |face| face == drawn).unwrap();
            let is_swap = |face| face != drawn && shanten_without(face) == shanten;
            let swap = detours
                .checked_sub(1)
                .and_then(|fewer| best(&scene, ask, fewer, is_swap));
            if let Some(swap) = swap.filter(|swap| swap.outlook.value > row.outlook.value) {
                (row, detours) = (swap, detours - 1);
            }
        }
    }
}

/// The value, the chance of winning and that of being ready, summed over some hands: as foreseen,
/// as played, and the variance of the latter.
#[derive(Default, Debug)]
struct Sums([[f64; 3]; 3]);

impl Sums {
    fn add(&mut self, scene: &Scene, row: &Row, detours: u8, walls: usize, rng: &mut Pcg64) {
        let sight = Sight::new(scene.clone()).unwrap();
        let mut wall = Vec::from_iter(sight.unseen().iter().map(Face::from));
        for (five, reds) in [4, 13, 22]
            .map(|at| Tile::ALL[at])
            .into_iter()
            .zip(sight.unseen_reds())
        {
            let fives = wall.iter_mut().filter(|face| face.tile() == five);
            fives
                .take(reds.into())
                .for_each(|face| *face = Face::red(five).unwrap());
        }
        let ends = Vec::from_iter((0..walls).map(|_| {
            wall.shuffle(rng);
            play(scene.clone(), row.clone(), detours, wall.clone())
        }));
        let foreseen = [row.outlook.value, row.outlook.win, row.outlook.ready];
        for (at, sums) in self.0.iter_mut().enumerate() {
            let mean = ends.iter().map(|end| end[at]).sum::<f64>() / walls as f64;
            let squares: f64 = ends.iter().map(|end| (end[at] - mean).powi(2)).sum();
            let figures = [
                foreseen[at].into(),
                mean,
                squares / (walls * (walls - 1)) as f64,
            ];
            *sums = [0, 1, 2].map(|at| sums[at] + figures[at]);
        }
    }

    /// The played figures must be within 3.5 standard errors and this share of the foreseen ones.
    fn check(&self, name: &str, slack: f64) {
        for (figure, [foreseen, played, variance]) in
            ["value", "win", "ready"].into_iter().zip(self.0)
        {
            let (ratio, error) = (played / foreseen, variance.sqrt() / foreseen);
            println!(
                "{name}, {figure}: played / foreseen = {ratio:.3} ± {:.3}",
                1.96 * error
            );
            assert!(
                (ratio - 1.0).abs() <= 3.5 * error + slack,
                "{name}: {self:?}"
            );
        }
    }
}

#[test]
fn values_hold_on_shuffled_walls() {
    let mut rng = Pcg64::seed_from_u64(1);
    for (hand, indicator, draws, discard, detours, walls) in [
        ("56799m4445p23406s", "8m", 8, "5p", 0, 6000),
        // It waits on a tile that it has just thrown away.
        ("3344558m24p34099s", "2s", 10, "9s", 0, 1500),
        ("33556m12233p5566s", "8p", 9, "3m", 0, 1500),
        ("13m226p455667888s", "0p", 7, "6p", 1, 400),
    ] {
        let (scene, mut sums) = (scene(hand, indicator, draws), Sums::default());
        let row = best(&scene, Terms::ALONE, detours, |face| face.name() == discard).unwrap();
        sums.add(&scene, &row, detours, walls, &mut rng);
        sums.check(hand, 1e-4);
    }
}

#[cfg(feature = "public-data")]
mod public {
    use std::{env, fs};

    use serde_json::Value;

    use super::*;

    /// Each hand of mahjong-cpp's, with its shanten and its values.
    fn peer() -> Vec<(Scene, Value)> {
        let folder = env::var("PAIXING_SHARED").expect("set PAIXING_SHARED");
        let text = fs::read_to_string(folder + "/public/riichi/peer-values.jsonl").unwrap();
        Vec::from_iter(text.lines().map(|line| {
            let case: Value = serde_json::from_str(line).unwrap();
            let text = |key: &str| case[key].as_str().unwrap();
            let scene = Scene {
                seat: text("seat").parse().unwrap(),
                round: text("round").parse().unwrap(),
                ..scene(
                    text("hand"),
                    text("indicators"),
                    18u8.saturating_sub(case["turn"].as_u64().unwrap() as u8),
                )
            };
            (scene, case)
        }))
    }

    #[test]
    #[ignore = "reads PAIXING_SHARED, and takes a minute"]
    fn values_of_real_hands_hold_on_shuffled_walls() {
        let (mut rng, cases) = (Pcg64::seed_from_u64(2), peer());
        for (detours, farthest, walls, slack) in [(0, 2, 300, 1e-4), (1, 1, 40, 0.02)] {
            let mut sums = Sums::default();
            for (scene, _) in cases
                .iter()
                .filter(|(_, case)| case["shanten"].as_i64() <= Some(farthest))
            {
                let row = best(scene, Terms::ALONE, detours, |_| true).unwrap();
                sums.add(scene, &row, detours, walls, &mut rng);
            }
            sums.check(&format!("{detours} detours"), slack);
        }
    }

    /// mahjong-cpp's riichi is forced and free, a step back uses up its one detour, its discard goes back
    /// into the wall, and it divides by a wall that is smaller by the turn. Once those are matched, its
    /// values are near ours. Where one is far above, one more detour of ours makes that up: it counts the
    /// tiles that a hand has gained since the start, so it may exchange one of those again for nothing.
    #[test]
    #[ignore = "reads PAIXING_SHARED"]
    fn differences_from_mahjong_cpp_are_explained() {
        let (mut terms, mut ratios, mut same_first) = (Terms::ALONE, Vec::new(), [0, 0]);
        terms.free_riichi = true;
        let mut unexplained = 0;
        for (scene, case) in peer()
            .into_iter()
            .filter(|(_, case)| case["shanten"].as_i64() <= Some(2))
        {
            let shanten = case["shanten"].as_i64().unwrap() as i8;
            let turn = case["turn"].as_u64().unwrap() as u8;
            let values = case["values"].as_object().unwrap();
            let theirs = |face: Face| values[face.name()][0].as_f64().unwrap();
            let most = scene.hand.faces().map(theirs).fold(0.0, f64::max);
            let real = Sight::new(Scene {
                turn: Some(turn),
                wall: None,
                ..scene.clone()
            })
            .unwrap();
            let first = advise(&real, Terms::default(), Control::new())
                .unwrap()
                .discards[0]
                .tile;
            same_first = [
                same_first[0] + usize::from(theirs(first) >= 0.999 * most),
                same_first[1] + 1,
            ];

            // Honours that the hand has none of stand in for the tiles that it takes off the wall.
            let idle = Vec::from_iter(
                (real.unseen().iter())
                    .filter(|&tile| tile.index() >= 27 && scene.hand.concealed()[tile] == 0),
            );
            for face in values.keys().map(|name| name.parse().unwrap()) {
                let hand = scene.hand.without(face).unwrap();
                let wall = scene.wall.map(|wall| wall.saturating_sub(3));
                let kept = Holding::new(hand.concealed(), scene.rules.players).unwrap();
                terms.detours = Some((kept.shanten() == shanten).into());
                // The discard goes back into the wall, so one more honour leaves it.
                let seen = idle
                    .iter()
                    .take(usize::from(turn) + 1)
                    .map(|&tile| tile.into())
                    .collect();
                let sight = Sight::new(Scene {
                    hand,
                    wall,
                    seen,
                    ..scene.clone()
                })
                .unwrap();
                let outlook = advise(&sight, terms, Control::new())
                    .unwrap()
                    .outlook
                    .unwrap();
                let (ours, theirs) = (f64::from(outlook.value), theirs(face));
                // A row that is worth next to nothing has no ratio to speak of.
                if theirs > 0.2 * most {
                    ratios.push(ours / theirs);
                    if (ours / theirs - 1.0).abs() > 0.15 {
                        terms.detours = terms.detours.map(|detours| detours + 1);
                        let freer = advise(&sight, terms, Control::new())
                            .unwrap()
                            .outlook
                            .unwrap();
                        let freer = f64::from(freer.value);
                        println!(
                            "{hand} turn {turn}: {theirs:.0}, against {ours:.0} and {freer:.0}"
                        );
                        unexplained += usize::from(ours > theirs || theirs > 1.15 * freer);
                    }
                }
            }
        }
        ratios.sort_by(f64::total_cmp);
        let at = |share: f64| ratios[(share * (ratios.len() - 1) as f64) as usize];
        println!(
            "{} rows; ours / theirs at 1, 5, 50, 95 and 99%: {:.3?}",
            ratios.len(),
            [0.01, 0.05, 0.5, 0.95, 0.99].map(at)
        );
        println!("The real advice has its first discard in {same_first:?} hands");
        // It may also pass up a step or break a ready hand later on, which our forced riichi cannot.
        println!("{unexplained} rows are still far apart");
        assert!(unexplained < ratios.len() / 100);
        assert!((at(0.5) - 1.0).abs() < 0.05);
    }
}
