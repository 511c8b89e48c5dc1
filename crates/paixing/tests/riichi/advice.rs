//! The advice in positions whose answer every player knows, and its soundness in any.

use paixing::{
    control::Control,
    mahjong::{Face, Hand, Meld, Players, Tile},
    riichi::{
        Rules, Situation, Wind, Yaku,
        advice::{Advice, CallKind, Outlook, Row, Terms, advise},
        score,
        sight::{Offer, Scene, Side, Sight, SightError},
    },
};
use rand::{RngExt, SeedableRng, seq::SliceRandom};
use rand_pcg::Pcg64;

fn scene(hand: &str) -> Scene {
    Scene {
        hand: hand.parse().unwrap(),
        seat: Wind::South,
        turn: Some(7),
        ..Scene::default()
    }
}

fn ask(scene: Scene) -> Advice {
    advise(
        &Sight::new(scene).unwrap(),
        Terms::default(),
        Control::new(),
    )
    .unwrap()
}

fn row<'a>(advice: &'a Advice, tile: &str) -> &'a Row {
    advice
        .discards
        .iter()
        .find(|row| row.tile.name() == tile)
        .unwrap()
}

fn offered(hand: &str, tile: &str, from: Side) -> Scene {
    let tile = tile.parse().unwrap();
    Scene {
        offer: Some(Offer { from, tile }),
        ..scene(hand)
    }
}

#[test]
fn the_last_draw_is_worth_what_the_scorer_pays() {
    let scene = Scene {
        wall: Some(4),
        points: Some(0),
        ..scene("234m23567p23499s1z")
    };
    let sight = Sight::new(scene.clone()).unwrap();
    let won = scene.hand.without("1z".parse().unwrap()).unwrap();
    let situation = Situation {
        tsumo: true,
        ..sight.situation()
    };
    let paid = ["1p", "4p"].map(|tile| {
        let tile: Tile = tile.parse().unwrap();
        score(
            &won.with(tile.into()).unwrap(),
            tile,
            &situation,
            &Rules::TENHOU,
        )
        .unwrap()
        .points()
    });
    let best = &advise(&sight, Terms::ALONE, Control::new())
        .unwrap()
        .discards[0];
    assert_eq!(
        (best.tile.name(), best.riichi, paid),
        ("1z", false, [1500, 5200])
    );
    assert!((best.outlook.value - 4.0 * 6700.0 / 122.0).abs() < 0.01);
    assert!((best.outlook.win - 8.0 / 122.0).abs() < 1e-6);
    let likeliest = best
        .outlook
        .finishes
        .iter()
        .find(|finish| finish.points == 5200)
        .unwrap();
    assert!(likeliest.yaku.contains(Yaku::SanshokuDoujun));
}

#[test]
fn a_red_five_has_a_row_of_its_own() {
    let advice = ask(scene("405m234p23456788s"));
    let (plain, red) = (&row(&advice, "5m").outlook, &row(&advice, "0m").outlook);
    assert!(plain.value > red.value && plain.points > red.points);
}

#[test]
fn a_cheap_good_wait_declares() {
    let best = &ask(scene("123789m2399p456s1z")).discards[0];
    assert!(best.riichi && best.other < Some(best.outlook.value));
    assert_eq!(
        best.outlook
            .waits
            .iter()
            .map(|wait| (wait.left, wait.ron))
            .collect::<Vec<_>>(),
        [(4, 2000); 2]
    );
}

#[test]
fn no_yaku_and_furiten_are_told() {
    let advice = ask(scene("456m2399p456s4z [789m]"));
    assert!(row(&advice, "4z").outlook.no_yaku);
    assert!(
        !row(&ask(scene("456m2399p456s4z [777z]")), "4z")
            .outlook
            .no_yaku
    );

    let mut furiten = scene("123789m2399p456s1z");
    furiten.own = "4p".parse().unwrap();
    let (free, furiten) = (ask(scene("123789m2399p456s1z")), ask(furiten));
    let (free, furiten) = (&row(&free, "1z").outlook, &row(&furiten, "1z").outlook);
    assert!(furiten.furiten && !free.furiten && furiten.win < 0.8 * free.win);
}

#[test]
fn an_open_hand_gives_up_a_ready_shape_for_a_yaku() {
    let advice = ask(scene("345m34588p299s [234s]"));
    assert_eq!(advice.discards[0].tile.name(), "9s");
    assert!(
        advice.discards[0]
            .outlook
            .yaku
            .iter()
            .any(|&(yaku, _)| yaku == Yaku::Tanyao)
    );
}

#[test]
fn a_poor_hand_folds_to_a_riichi_and_a_fine_one_does_not() {
    let threatened = |hand| {
        let mut scene = scene(hand);
        scene.indicators = "7s".parse().unwrap();
        scene.opponents[Side::Across as usize] = "19m 3z 2p 7z riichi:4s".parse().unwrap();
        ask(scene).discards.swap_remove(0)
    };
    let poor = threatened("3589m2267p1346s45z");
    assert!(
        poor.outlook.folds && poor.danger < 0.005 && ["2p", "4s", "9m"].contains(&poor.tile.name())
    );
    let fine = threatened("340m34678p345688s");
    assert!(!fine.outlook.folds && fine.outlook.shanten == 0 && fine.danger > 0.02);
}

#[test]
fn a_call_is_set_against_passing() {
    let advice = ask(offered("2346m45p3378s166z", "6z", Side::Across));
    assert_eq!(
        Vec::from_iter(advice.calls.iter().map(|call| call.kind)),
        [CallKind::Pon, CallKind::Pass]
    );
    // This one would leave no yaku.
    let advice = ask(offered("123m45p1378s99s44z", "4z", Side::Across));
    assert_eq!(advice.best_call().unwrap().kind, CallKind::Pass);

    let chis = |from| {
        let calls = ask(offered("2340m456p2378s66z", "1m", from)).calls;
        Vec::from_iter(calls.into_iter().filter(|call| call.kind == CallKind::Chi))
    };
    assert!(chis(Side::Right).is_empty());
    assert!(
        matches!(&chis(Side::Left)[..], [chi] if chi.discard.as_ref().unwrap().tile.name() != "4m")
    );
}

#[test]
fn a_win_is_taken_unless_it_is_furiten() {
    let mut scene = offered("234067m345p2278s", "9s", Side::Left);
    (scene.own, scene.indicators) = ("2m riichi:8m".parse().unwrap(), "9s4z3z1p".parse().unwrap());
    assert_eq!(ask(scene.clone()).best_call().unwrap().kind, CallKind::Ron);
    scene.own = "6s riichi:8m".parse().unwrap();
    assert_eq!(ask(scene).best_call().unwrap().kind, CallKind::Pass);
}

#[test]
fn a_win_is_furiten_if_the_same_tile_has_gone_by() {
    let can_ron = |own: &str, right: &str| {
        let mut scene = offered("234067m345p2278s", "9s", Side::Left);
        scene.own = own.parse().unwrap();
        scene.opponents[Side::Right as usize] = right.parse().unwrap();
        scene.opponents[Side::Left as usize] = "1z 9s".parse().unwrap();
        (ask(scene).calls.iter()).any(|call| call.kind == CallKind::Ron)
    };
    for own in ["2z", "riichi:2z"] {
        assert!(can_ron(own, "3z"), "{own}");
        assert!(!can_ron(own, "9s"), "{own}");
        assert!(!can_ron(&format!("{own} passed:9s"), "3z"), "{own}");
    }
}

#[test]
fn a_call_ends_the_furiten_of_a_tile_that_has_gone_by() {
    let after_pon = |own: &str| {
        let mut scene = offered("234m45p33789s166z", "6z", Side::Across);
        scene.own = own.parse().unwrap();
        let mut calls = ask(scene).calls.into_iter();
        let pon = calls.find(|call| call.kind == CallKind::Pon).unwrap();
        pon.discard.unwrap().outlook
    };
    let (passed, discarded) = (after_pon("9m passed:3p"), after_pon("3p"));
    assert!(passed.shanten == 0 && !passed.furiten);
    assert!(passed.win > 1.2 * discarded.win);
}

#[test]
fn three_players_set_a_north_aside() {
    let rules = Rules::TENHOU.with_players(Players::Three);
    let advice = ask(Scene {
        rules,
        ..scene("234678p2355789s4z")
    });
    assert_eq!(advice.best_call().unwrap().kind, CallKind::North);
}

#[test]
fn a_hand_in_riichi_discards_what_it_drew() {
    let mut scene = scene("123789m2399p456s");
    (scene.own, scene.drawn) = ("riichi:1z".parse().unwrap(), Some("5p".parse().unwrap()));
    let discards = ask(scene.clone()).discards;
    assert!(matches!(&discards[..], [row] if row.tile.name() == "5p" && !row.riichi));
    scene.barred = discards.iter().map(|row| row.tile.tile()).collect();
    assert_eq!(Sight::new(scene), Err(SightError::AllBarred));
}

#[test]
fn a_spent_budget_leaves_estimates() {
    let sight = Sight::new(scene("34589m2267p1345s7z")).unwrap();
    let advice = advise(&sight, Terms::default(), Control::new().with_budget(0)).unwrap();
    assert!(
        advice
            .discards
            .iter()
            .all(|row| row.outlook.detours.is_none() && row.outlook.win > 0.0)
    );
}

#[test]
fn a_discard_is_worth_the_hand_that_it_leaves() {
    let mut terms = Terms::ALONE;
    terms.detours = Some(1);
    let whole = Scene {
        wall: Some(40),
        points: Some(0),
        ..scene("3344558m24p34099s")
    };
    for row in advise(&Sight::new(whole.clone()).unwrap(), terms, Control::new())
        .unwrap()
        .discards
    {
        let hand = whole.hand.without(row.tile).unwrap();
        let left = Sight::new(Scene {
            hand,
            seen: vec![row.tile],
            wall: Some(37),
            ..whole.clone()
        })
        .unwrap();
        let alone = advise(&left, terms, Control::new())
            .unwrap()
            .outlook
            .unwrap();
        // The two searches pick the detours to try from different starts.
        let ratio = alone.value / row.outlook.value;
        assert!((ratio - 1.0).abs() < 0.06, "{}: {ratio}", row.tile);
    }
}

fn assert_sound(outlook: &Outlook) {
    let Outlook {
        win, ready, riichi, ..
    } = *outlook;
    assert!(outlook.value.abs() < 200_000.0, "{outlook:?}");
    assert!(
        0.0 <= win && win <= ready + 1e-4 && riichi <= ready + 1e-4,
        "{outlook:?}"
    );
    assert!(
        outlook
            .finishes
            .iter()
            .map(|finish| finish.chance)
            .sum::<f32>()
            <= win + 1e-4
    );
    for finish in outlook
        .finishes
        .iter()
        .filter(|finish| !finish.hand.has_melds() && !finish.has_called)
    {
        assert!(paixing::riichi::is_complete(finish.hand.concealed()) && finish.points > 0);
    }
}

#[test]
fn any_sight_gets_sound_advice() {
    let mut rng = Pcg64::seed_from_u64(0);
    for _ in 0..250 {
        let players = if rng.random_bool(0.3) {
            Players::Three
        } else {
            Players::Four
        };
        let mut wall = Vec::from_iter(players.tiles().iter().map(Face::from));
        wall.shuffle(&mut rng);
        // Hands of few kinds are near, and have calls and kans.
        let kinds = rng.random_range(12..=34);
        wall.sort_by_key(|face| face.tile().index() < 34 - kinds);
        let mut melds = Vec::new();
        for _ in 0..rng.random_range(0..8usize).saturating_sub(3) {
            let first = wall[0];
            let alike = Vec::from_iter(wall.extract_if(.., |face| *face == first));
            melds.extend(Meld::from_faces(&alike[..rng.random_range(3..=4)]));
        }
        let size = rng.random_range(13..=14) - 3 * melds.len();
        let (hand, rest) = wall.split_at(size);
        let offer = Offer {
            from: Side::Left,
            tile: rest[0],
        };
        let scene = Scene {
            rules: Rules::WRC_2022.with_players(players),
            hand: Hand::new(hand, &melds).unwrap(),
            offer: (size % 3 == 1).then_some(offer),
            seen: rest
                .iter()
                .rev()
                .take(rng.random_range(0..rest.len()))
                .copied()
                .collect(),
            turn: Some(rng.random_range(1..=20)),
            ..Scene::default()
        };
        let sight = Sight::new(scene).unwrap();
        let terms = if rng.random_bool(0.1) {
            Terms::ALONE
        } else {
            Terms::default()
        };
        let advice = advise(&sight, terms, Control::new()).unwrap();
        let held = Vec::from_iter(sight.hand.concealed().kinds()).len();
        assert_eq!(
            advice.discards.len(),
            held * usize::from(sight.must_discard())
        );
        assert!(
            advice
                .discards
                .is_sorted_by(|a, b| a.outlook.value >= b.outlook.value)
        );
        assert!(advice.calls.is_sorted_by(|a, b| a.value >= b.value));
        let of_calls = advice.calls.iter().filter_map(|call| call.outlook.as_ref());
        advice
            .discards
            .iter()
            .map(|row| &row.outlook)
            .chain(of_calls)
            .for_each(assert_sound);
    }
}
