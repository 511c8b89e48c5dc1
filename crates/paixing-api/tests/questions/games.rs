//! Whole games, their reviews, and the computer's strengths.

use paixing::{
    Explain,
    control::Control,
    doudizhu::{
        self, CardPlay, Cards, Deal, Preset, Rules, Seat,
        endgame::{Solver, Wanted},
        player::{Goal, Network, Player},
    },
};
use paixing_api::doudizhu::{Game, Review, Strength};
use serde_json::{Value, json};

use crate::ask;

const HANDS: [&str; 3] = [
    "3456789TJQKA222BR",
    "33344455566677788",
    "8999TTTJJJQQQKKKA",
];

fn player() -> Player<'static> {
    Player::new(Network::built_in())
}

/// The seed's game from the start, with seat 1 as the landlord.
fn start(seed: u64, rules: Rules) -> doudizhu::Game {
    doudizhu::Game::without_bids(Deal::seeded(seed), Seat::FIRST, rules).unwrap()
}

fn finish(
    mut game: doudizhu::Game,
    player: Player,
    landlord: Strength,
    farmers: Strength,
) -> doudizhu::Game {
    while let Some(view) = game.mover_view() {
        let strength = if view.seat() == view.landlord() {
            landlord
        } else {
            farmers
        };
        game.try_play(strength.choose(player, &view).unwrap())
            .unwrap();
    }
    game
}

#[test]
fn a_server_can_play_a_game_by_ids_from_the_seats_views_alone() {
    for (seed, rules) in (0..12).zip(Preset::ALL.into_iter().cycle()) {
        let mut request =
            json!({"seed": seed, "rules": rules, "bids": [1, 0, 2], "played_ids": []});
        let end = loop {
            let state = ask::<Game>(request.clone()).unwrap();
            if state["phase"] == "over" {
                break state;
            }
            let mut asked = request.clone();
            asked["seat"] = state["turn"].clone();
            let view = ask::<Game>(asked).unwrap();
            assert_eq!(view["legal_turns"], state["legal_turns"]);
            let legal = view["ids"]["legal_turns"].as_array().unwrap();
            assert_eq!(legal.len(), view["legal_turns"].as_array().unwrap().len());
            let played = request["played_ids"].as_array_mut().unwrap();
            played.push(legal[played.len() * 7 % legal.len()].clone());
        };
        assert_eq!(end["ids"]["played"], request["played_ids"]);
        let points = |seat: usize| end["score"]["points"][seat].as_i64().unwrap();
        assert_eq!((points(0), points(2)), (points(1), -2 * points(1)));
        assert_eq!(end["stake"], points(0).abs());
    }
}

#[test]
fn a_seats_view_does_not_depend_on_the_hidden_hands() {
    let [first, second, third] = HANDS;
    let ids = |start: u64| Vec::from_iter(start..start + 17);
    for (key, deal, swapped) in [
        (
            "hands",
            json!([first, second, third]),
            json!([third, second, first]),
        ),
        (
            "hands",
            json!([first, second, third]),
            json!(["3456799TJQKA222BR", second, "8899TTTJJJQQQKKKA"]),
        ),
        (
            "hand_ids",
            json!([ids(0), ids(17), ids(34)]),
            json!([ids(34), ids(17), ids(0)]),
        ),
    ] {
        for bids in [
            json!([]),
            json!([0, 1]),
            json!([3]),
            json!([0, 3]),
            json!([0, 0, 0]),
        ] {
            let view = |deal: &Value, seat| {
                ask::<Game>(json!({key: deal, "bids": bids, "seat": seat})).unwrap()
            };
            assert_eq!(view(&deal, 2), view(&swapped, 2));
            assert_ne!(view(&deal, 1), view(&swapped, 1));
            assert_eq!(
                view(&deal, 2)["kitty"].is_null(),
                view(&deal, 2)["landlord"].is_null()
            );
        }
    }
}

#[test]
fn a_bad_game_gets_a_code_and_the_field_at_fault() {
    let with_kitty = ["3456789TJQKAAA2222BR", HANDS[1], HANDS[2]];
    for (request, code, field) in [
        (json!({}), "no-deal", "seed"),
        (json!({"seed": 1, "hands": HANDS}), "given-twice", "hands"),
        (json!({"hands": HANDS[..2]}), "hand-count", "hands"),
        (
            json!({"hands": HANDS, "kitty": "345"}),
            "bad-kitty",
            "kitty",
        ),
        (json!({"hand_ids": [[54], [], []]}), "bad-id", "hand_ids"),
        (json!({"seed": 1, "bids": [2, 1]}), "bad-bid", "bids"),
        (json!({"seed": 1, "bids": [-1]}), "bad-value", "bids"),
        (
            json!({"seed": 1, "bids": [3], "landlord": 2}),
            "bad-seat",
            "bids",
        ),
        (
            json!({"hands": with_kitty, "bids": [0, 3]}),
            "bad-seat",
            "bids",
        ),
        (json!({"seed": 1, "seat": 0}), "bad-seat", "seat"),
        (json!({"seed": 1, "played": "3"}), "still-bidding", "played"),
        (
            json!({"seed": 1, "bids": [0, 0, 0], "played": "3"}),
            "void-deal",
            "played",
        ),
        (
            json!({"hands": with_kitty, "played": "5/4"}),
            "does-not-beat",
            "played",
        ),
        (
            json!({"hands": with_kitty, "played_ids": [[]]}),
            "leader-passes",
            "played_ids",
        ),
        (
            json!({"hands": with_kitty, "played_ids": [[1]]}),
            "not-held",
            "played_ids",
        ),
        (
            json!({"hands": with_kitty, "played_ids": [[0, 0]]}),
            "repeated-card",
            "played_ids",
        ),
        (
            json!({"hands": with_kitty, "played": "3", "played_ids": [[0]]}),
            "given-twice",
            "played_ids",
        ),
    ] {
        let error = ask::<Game>(request.clone()).unwrap_err();
        assert_eq!(
            (error.code(), error.field()),
            (code, Some(field)),
            "{request}"
        );
    }
    assert_eq!(
        ask::<Review>(json!({"seed": 1, "bids": [3]}))
            .unwrap_err()
            .code(),
        "no-turns"
    );
}

#[test]
fn a_review_agrees_with_solving_each_position_alone() {
    let landlord_wins = |game: &doudizhu::Game| {
        let position = game.card_play().unwrap().position();
        let verdict = Solver::new(1 << 24).solve(position, Wanted::WinnerOnly, Control::new());
        verdict.unwrap().wins
    };
    let mut changes = 0;
    for seed in 0..12 {
        let mut game = start(seed, Rules::STANDARD);
        let finished = finish(game.clone(), player(), Strength::Easy, Strength::Normal);
        let played = Vec::from_iter(finished.turns().iter().map(|turn| turn.action));
        let request = json!({"seed": seed, "landlord": 1, "played": played, "budget": 5000});
        let review = ask::<Review>(request).unwrap();
        let mut last_change = Value::Null;
        for (turn, action) in review["turns"].as_array().unwrap().iter().zip(played) {
            let mut before = game.clone();
            let is_landlord = game.try_play(action).unwrap().seat == Seat::FIRST;
            assert!((0.0..=1.0).contains(&turn["cost"].as_f64().unwrap()));
            assert!(turn["best"] != turn["played"]["cards"] || turn["cost"] == 0.0);
            if !turn["landlord_wins"].is_null() {
                assert_eq!(turn["landlord_wins"], landlord_wins(&game));
            }
            if turn["changed"] == true {
                assert_eq!(
                    (landlord_wins(&before), landlord_wins(&game)),
                    (is_landlord, !is_landlord)
                );
                (changes, last_change) = (changes + 1, turn["number"].clone());
            }
            if let Some(winning) = turn["winning"].as_str() {
                before.try_claim(winning.parse().unwrap()).unwrap();
                assert_eq!(landlord_wins(&before), is_landlord);
            }
        }
        assert_eq!(review["turning_point"], last_change);
    }
    assert!(changes > 3);
}

#[test]
fn no_turn_is_illegal_under_any_preset() {
    for (seed, preset) in (0..80).zip(Preset::ALL.into_iter().cycle()) {
        let player = player().with_goal([Goal::Win, Goal::Points][seed as usize / 40]);
        let mut game = start(seed, Rules::new(preset));
        while let Some(view) = game.mover_view() {
            game.try_play(player.choose(&view).unwrap()).unwrap();
        }
        let game = finish(
            start(seed, Rules::new(preset)),
            player,
            Strength::Normal,
            Strength::Easy,
        );
        assert!(game.score().is_some());
    }
}

#[test]
fn shuffling_the_hidden_cards_changes_no_advice_and_no_bid() {
    let mut shuffles = 0;
    for seed in 0..6 {
        let mut game = start(seed, Rules::STANDARD);
        while let Some(view) = game.mover_view() {
            let choices = player().rank(&view);
            let lowest = view.unseen().iter().take(view.holds(view.seat().next()));
            if let Some(other) = CardPlay::supposing(&view, Cards::from_ranks(lowest).unwrap()) {
                assert_eq!(player().rank(&other.view(view.seat())), choices);
                shuffles += usize::from(Some(&other) != game.card_play());
            }
            game.try_play(choices[0].action).unwrap();
        }
        let [own, next, previous] = Seat::ALL.map(|seat| Deal::seeded(seed).hand(seat));
        let [one, other] = [[own, next, previous], [own, previous, next]].map(|hands| {
            let game = doudizhu::Game::new(
                Deal::from_ids(hands, None).unwrap(),
                Seat::FIRST,
                Rules::STANDARD,
            );
            player()
                .bid(game.hand(Seat::FIRST), game.bids(), game.rules())
                .unwrap()
        });
        assert_eq!(one, other);
    }
    assert!(shuffles > 50);
}

/// The share of games that `ours` wins over duplicate deals, and half its 95% interval.
fn duplicate_match(ours: Strength, theirs: Strength, deals: u64) -> (f64, f64) {
    let player = player().with_goal(Goal::Points);
    let landlord_wins = |seed, landlord, farmers| {
        let game = finish(start(seed, Rules::STANDARD), player, landlord, farmers);
        f64::from(game.score().unwrap().winner == Seat::FIRST)
    };
    let share =
        |seed| (landlord_wins(seed, ours, theirs) + 1.0 - landlord_wins(seed, theirs, ours)) / 2.0;
    let (shares, count) = (Vec::from_iter((0..deals).map(share)), deals as f64);
    let mean = shares.iter().sum::<f64>() / count;
    let variance = shares
        .iter()
        .map(|share| (share - mean).powi(2))
        .sum::<f64>()
        / (count - 1.0);
    let margin = 1.96 * (variance / count).sqrt();
    println!("{ours:?} against {theirs:?}, {deals} deals: {mean:.3} ±{margin:.3}");
    (mean, margin)
}

#[test]
fn normal_is_stronger_than_easy() {
    let (share, margin) = duplicate_match(Strength::Normal, Strength::Easy, 500);
    assert!(share - margin > 0.55);
}

#[test]
#[ignore = "searches for minutes"]
fn hard_is_stronger_than_normal() {
    let (share, margin) = duplicate_match(Strength::Hard, Strength::Normal, 100);
    assert!(share - margin > 0.5);
}
