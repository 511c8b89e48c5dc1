//! Danger: what is exact in it, and that the fitted figures point the right way.

use paixing::{
    mahjong::{Hand, Players, Tile},
    riichi::{
        danger::{Danger, Safety, Stance, Threat},
        round::Round,
        sight::{Scene, Sight},
    },
};
use rand::SeedableRng;
use rand_pcg::Pcg64;

use crate::{round::random_round, sight::scene};

const HAND: &str = "1478m2559p346s117z";

fn tile(name: &str) -> Tile {
    name.parse().unwrap()
}

/// The next player, who shows this, when these other tiles are out of play.
fn threat(shown: &str, seen: &str) -> Threat {
    let mut scene = scene(HAND, ["", shown, "", ""]);
    scene.seen = Hand::parse_in_order(seen).unwrap().0;
    scene.turn = Some(9);
    Danger::new(&Sight::new(scene).unwrap()).threats()[0].clone()
}

#[test]
fn each_tile_has_its_reason() {
    let threat = threat(
        "4m 9s 3z 2s riichi:8p passed:7z",
        "333p 7777s 1z 5z 666z 2222z",
    );
    for (name, safety) in [
        ("4m", Safety::Genbutsu),
        ("7z", Safety::Genbutsu),
        ("1m", Safety::Suji),
        ("7m", Safety::Suji),
        ("8m", Safety::NonSuji),
        ("9p", Safety::NonSuji),
        ("5p", Safety::OneChance),
        ("2p", Safety::OneChance),
        ("6s", Safety::HalfSuji),
        ("8s", Safety::Kabe),
        ("5s", Safety::Kabe),
        ("4z", Safety::Live),
        ("5z", Safety::Seen),
        ("1z", Safety::SingleWaitOnly),
        ("2z", Safety::AllSeen),
    ] {
        assert_eq!(threat.safety(tile(name)), safety, "{name}");
        assert_eq!(
            threat.deal_in(tile(name)) == 0.0,
            safety == Safety::Genbutsu,
            "{name}"
        );
    }
    let ladder = ["2z", "1z", "1m", "7m", "8m"].map(|name| threat.deal_in(tile(name)));
    assert!(ladder.is_sorted(), "{ladder:?}");
}

#[test]
fn a_second_dead_orphan_rules_out_thirteen_orphans() {
    assert_eq!(threat("riichi:8p", "2222z 9999s").deal_in(tile("2z")), 0.0);
}

#[test]
fn melds_make_an_opponent_likelier_to_be_ready() {
    let river = "1z 9m 3z 1p 9s 2m 8p 3m";
    let melds = [
        "",
        "[666z]",
        "[666z] [678s]",
        "[666z] [678s] [123p]",
        "[666z] [678s] [123p] [999p]",
    ];
    let threats = melds.map(|melds| threat(&format!("{river} {melds}"), ""));
    assert!(threats.is_sorted_by(|one, next| one.ready < next.ready));
    assert_eq!(
        (threats[0].stance, threats[1].stance),
        (Stance::Silent, Stance::Open)
    );
    // With four melds it waits on a single tile, of which it must hold a copy.
    assert_eq!(threats[4].ready, 1.0);
    assert_eq!(threats[4].safety(tile("6m")), Safety::SingleWaitOnly);
    assert_eq!(
        threat(&format!("{river} {}", melds[4]), "44s 4s").deal_in(tile("4s")),
        0.0
    );
}

#[test]
fn dora_and_counters_cost_more() {
    let loss = |indicator: &str, honba| {
        let scene = Scene {
            indicators: indicator.parse().unwrap(),
            honba,
            ..scene(HAND, ["", "1z 9m riichi:8p", "", ""])
        };
        let danger = Danger::new(&Sight::new(scene).unwrap());
        danger.threats()[0].cost_of(tile("4s").into())
    };
    assert!(loss("3s", 0) > 1.2 * loss("3z", 0));
    assert!((loss("3z", 2) - loss("3z", 0) - 600.0).abs() < 0.01);
}

/// Sets each seat's view beside the hands that the others really hold, and counts their waits.
fn check_views(round: &Round, waits: &mut usize) {
    let (seat, players) = (round.active(), round.rules().players);
    let sight = Sight::of(round, seat).unwrap();
    if !sight.must_discard() {
        return;
    }
    let danger = Danger::new(&sight);
    for threat in danger.threats() {
        let player = round.player(threat.side.seat(seat, players));
        assert_eq!(
            sight.opponents[threat.side as usize].safe_tiles(),
            player.safe_tiles()
        );
        for tile in player
            .waits()
            .unwrap()
            .iter()
            .filter(|_| !player.is_furiten())
        {
            assert!(threat.deal_in(tile) > 0.0, "{tile} in {sight:?}");
            *waits += 1;
        }
    }
    let ahead = danger.ahead(usize::from(sight.draws()));
    let chances = Tile::ALL.map(|tile| danger.deal_in(tile)).into_iter();
    let mut chances = chances.chain([ahead.ends, ahead.push]).chain(ahead.ready);
    assert!(chances.all(|chance| (0.0..=1.0).contains(&chance)));
}

#[test]
fn no_real_wait_is_ever_called_safe() {
    let (mut rng, mut waits) = (Pcg64::seed_from_u64(2), 0);
    for players in [Players::Three, Players::Four].repeat(100) {
        random_round(&mut rng, players, |round| check_views(round, &mut waits));
    }
    assert!(waits > 1000, "{waits}");
}
