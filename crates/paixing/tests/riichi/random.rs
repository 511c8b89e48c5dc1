//! The scorer beside the plain one, on random wins under random switches.

use std::collections::HashSet;

use paixing::{
    mahjong::{Face, Hand, Meld, MeldKind, Players, Tile, Tiles, readings},
    riichi::{
        Breakdown, Error, Indicators, Riichi, Rules, Situation, Switch, Wind, Yaku, is_complete,
        waits,
    },
};
use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_pcg::Pcg64;

use crate::reference::values;

/// Kinds to build a hand from. The small sets make rare yaku and several readings common.
const POOLS: [&str; 10] = [
    "123456789m123456789p123456789s1234567z",
    "123456789m123456789p123456789s1234567z",
    "123456789p",
    "12345s",
    "123789m123789p123789s15z",
    "123456789s567z",
    "19m19p19s1234567z",
    "1234567z",
    "23468s6z",
    "234m234p234s",
];

fn tiles(text: &str) -> Vec<Tile> {
    text.parse::<Tiles>().unwrap().iter().collect()
}

/// The concealed tiles and the melds of a complete hand, which may have a fifth copy.
fn shape(rng: &mut Pcg64) -> (Vec<Tile>, Vec<Meld>) {
    let pool = tiles(POOLS.choose(rng).unwrap());
    let pick = |rng: &mut Pcg64| *pool.choose(rng).unwrap();
    let one_more = |rng: &mut Pcg64, text| {
        let all = tiles(text);
        [&all[..], &[*all.choose(rng).unwrap()]].concat()
    };
    match rng.random_range(0..40) {
        0 => return (one_more(rng, "19m19p19s1234567z"), Vec::new()),
        1 => return (one_more(rng, "1112345678999s"), Vec::new()),
        2..5 => {
            return (
                pool.sample(rng, 7).flat_map(|&tile| [tile; 2]).collect(),
                Vec::new(),
            );
        }
        _ => {}
    }
    let (mut concealed, mut melds) = (vec![pick(rng); 2], Vec::new());
    let [runs, calls] = [(); 2].map(|()| *[0.0, 0.5, 0.9].choose(rng).unwrap());
    for _ in 0..4 {
        let (first, is_melded) = (pick(rng), rng.random_bool(calls));
        let run = Meld::new(MeldKind::Chi, first).filter(|_| rng.random_bool(runs));
        let run = run.filter(|run| run.tiles().iter().all(|tile| pool.contains(&tile)));
        let kind = MeldKind::ALL[if is_melded { rng.random_range(1..4) } else { 1 }];
        let set = run.or(Meld::new(kind, first)).unwrap();
        if is_melded {
            melds.push(set.with_red_fives(rng.random_range(0..2)).unwrap_or(set));
        } else {
            concealed.extend(set.tiles().iter());
        }
    }
    (concealed, melds)
}

fn hand(rng: &mut Pcg64) -> Hand {
    loop {
        let (concealed, melds) = shape(rng);
        let face = |tile| {
            Face::red(tile)
                .filter(|_| rng.random_bool(0.2))
                .unwrap_or(tile.into())
        };
        let faces = Vec::from_iter(concealed.into_iter().map(face));
        if let Some(hand) = Hand::new(&faces, &melds)
            .ok()
            .filter(|hand| !readings(hand).is_empty())
        {
            return hand;
        }
    }
}

fn rules(rng: &mut Pcg64) -> Rules {
    let flip = |rules: Rules, switch| {
        let switch = [switch];
        let (allow, forbid) = switch.split_at(rng.random_range(0..2));
        rules.amend(allow, forbid).unwrap()
    };
    let rules = Switch::all().fold(Rules::TENHOU, flip);
    rules.with_players(if rng.random_bool(0.25) {
        Players::Three
    } else {
        Players::Four
    })
}

/// A situation, which often cannot happen.
fn situation(rng: &mut Pcg64, players: Players) -> Situation {
    let [
        tsumo,
        riichi,
        double,
        ippatsu,
        chankan,
        rinshan,
        last,
        first,
    ] = [0.5, 0.3, 0.05, 0.1, 0.05, 0.1, 0.1, 0.1].map(|chance| rng.random_bool(chance));
    let count = rng.random_range(0..=5);
    let wall = Vec::from_iter(players.tiles().iter());
    let mut indicators =
        |count| Indicators::new(wall.sample(rng, count).map(|&tile| tile.into())).unwrap();
    Situation {
        indicators: indicators(count),
        ura: indicators(if riichi { count } else { 0 }),
        norths: if players == Players::Three {
            rng.random_range(0..3)
        } else {
            0
        },
        seat: *Wind::ALL.choose(rng).unwrap(),
        round: *Wind::ALL.choose(rng).unwrap(),
        riichi: Riichi::declared(riichi, double),
        tsumo,
        ippatsu,
        chankan,
        rinshan,
        last,
        first,
    }
}

fn compare(cases: usize) {
    let (mut rng, mut met, mut scored) = (Pcg64::seed_from_u64(2015), HashSet::new(), 0);
    while scored < cases {
        let (hand, rules) = (hand(&mut rng), rules(&mut rng));
        let win = Vec::from_iter(hand.faces())
            .choose(&mut rng)
            .unwrap()
            .tile();
        let situation = situation(&mut rng, rules.players);
        let case = || format!("{hand} on {win}, {situation:?}, {rules:?}");
        let breakdown = match Breakdown::new(&hand, win, &situation, &rules) {
            Ok(breakdown) => breakdown,
            Err(
                Error::Impossible(_) | Error::TooManyCopies { .. } | Error::TooManyRedFives { .. },
            ) => continue,
            Err(Error::Tiles(paixing::mahjong::Error::NotWithThreePlayers(_))) => continue,
            Err(error) => panic!("{}: {error}", case()),
        };
        let score = breakdown.score;
        let mut yaku = Vec::from_iter(score.yaku().iter().map(Yaku::name));
        yaku.sort_unstable();
        let [yakuman, han, fu] = [score.yakuman(), score.han(), score.fu()].map(u32::from);
        let values = values(&hand, win, &situation, &rules);
        let best = values.last().unwrap();
        assert_eq!(
            (score.points(), yakuman, han),
            (best.points, best.yakuman, best.han),
            "{}",
            case()
        );
        // Readings may tie with different yaku, and renhou is worth the same with any fu.
        let plain = values
            .iter()
            .rfind(|value| value.yaku != ["renhou"])
            .unwrap();
        let is_best = |fu| fu == plain.fu || yaku == ["renhou"];
        let is_ours = |value: &crate::reference::Value| (value.fu, &value.yaku) == (fu, &yaku);
        assert!(
            is_best(fu) && values.iter().any(is_ours),
            "{}: {score:?}, {best:?}",
            case()
        );
        let itemised: u32 = breakdown.fu.iter().map(|item| u32::from(item.fu)).sum();
        assert!(
            itemised == fu || itemised.next_multiple_of(10) == fu,
            "{}",
            case()
        );
        met.extend(yaku);
        scored += 1;
    }
    assert_eq!(met.len(), Yaku::ALL.len(), "only {met:?} came up");
}

#[test]
fn the_plain_scorer_agrees_under_random_switches() {
    compare(30_000);
}

#[test]
#[ignore = "takes about a minute"]
fn the_plain_scorer_agrees_on_a_million_wins() {
    compare(1_000_000);
}

#[test]
fn the_waits_are_the_tiles_that_give_a_reading() {
    let mut rng = Pcg64::seed_from_u64(2015);
    for _ in 0..5000 {
        let mut concealed = *hand(&mut rng).concealed();
        let melds = (14 - concealed.len()) / 3;
        // Half of the hands have a tile changed, and most of those are not ready.
        for change in 0..rng.random_range(1..=2) {
            let thrown = *Vec::from_iter(concealed.iter()).choose(&mut rng).unwrap();
            concealed = concealed.without(thrown).unwrap();
            if change == 1 {
                let drawn = Tile::ALL.choose(&mut rng).unwrap();
                concealed = concealed.with(*drawn).or(concealed.with(thrown)).unwrap();
            }
        }
        let completes = |&tile: &Tile| {
            let Ok(all) = concealed.with(tile) else {
                return false;
            };
            // Any melds will do for the missing sets, so long as they leave no fifth copy.
            let free = Tile::ALL
                .into_iter()
                .filter(|&tile| all[tile] == 0)
                .take(melds);
            let melds = Vec::from_iter(free.filter_map(|tile| Meld::new(MeldKind::Pon, tile)));
            let mut hand = Hand::from(all);
            hand.add_melds(&melds).unwrap();
            let wins = !readings(&hand).is_empty();
            assert_eq!(is_complete(&all), wins, "{all}");
            wins
        };
        let expected = Vec::from_iter(Tile::ALL.into_iter().filter(completes));
        assert_eq!(Vec::from_iter(waits(&concealed)), expected, "{concealed}");
    }
}
