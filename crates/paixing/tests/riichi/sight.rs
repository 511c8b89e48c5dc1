//! What one seat sees: the text of a river, and what a scene leaves unsaid.

use paixing::{
    Explain,
    mahjong::{Players, Tile},
    riichi::{
        Rules, Wind,
        sight::{Offer, Scene, Shown, Side, Sight},
    },
};

/// The dealer's scene, with its own river and then those of right, across and left.
pub fn scene(hand: &str, [own, right, across, left]: [&str; 4]) -> Scene {
    Scene {
        hand: hand.parse().unwrap(),
        own: own.parse().unwrap(),
        opponents: [right, across, left].map(|river| river.parse().unwrap()),
        ..Scene::default()
    }
}

const HAND: &str = "34589m2267p1345s7z";

#[test]
fn a_river_is_read_in_order_however_it_is_typed() {
    for (typed, clean) in [
        ("91m3z0p", "9m 1m 3z 0p"),
        ("9万，东，立直：五筒’ ２ｓ", "9m 1z riichi:5p' 2s"),
        ("9m Riichi: 52p", "9m riichi:5p 2p"),
        ("9m 立直5p 2p", "9m riichi:5p 2p"),
        ("9m 5p'riichi 2p", "9m riichi:5p' 2p"),
        ("9m 5p riichi", "9m riichi:5p"),
        ("[555z] 9m^' chi:406s 1p", "9m'^ 1p pon:555z chi:406s"),
        ("passed:3m 7p norths:2 1s", "1s norths:2 passed:3m7p"),
        ("", ""),
    ] {
        let shown: Shown = typed.parse().unwrap();
        assert_eq!(shown.to_string(), clean, "{typed}");
        assert_eq!(clean.parse(), Ok(shown));
    }
    for (typed, code) in [
        ("9m riichi 5p", "unclear-riichi"),
        ("riichi", "unclear-riichi"),
        ("9m riichi:", "unclear-riichi"),
        ("'9m", "misplaced-mark"),
        ("1m passed:9m'", "misplaced-mark"),
        ("norths:5", "misplaced-mark"),
        ("19'm", "no-suit"),
        (&"1m' ".repeat(100), "too-much-shown"),
    ] {
        assert_eq!(typed.parse::<Shown>().unwrap_err().code(), code, "{typed}");
    }
}

#[test]
fn the_turn_tells_the_draws() {
    for (seat, players, turn, wall, draws) in [
        (Wind::East, Players::Four, 1, 69, 17),
        (Wind::South, Players::Four, 6, 48, 12),
        (Wind::West, Players::Four, 6, 47, 11),
        (Wind::North, Players::Four, 19, 0, 0),
        (Wind::East, Players::Three, 1, 54, 18),
    ] {
        let scene = Scene {
            seat,
            rules: Rules::TENHOU.with_players(players),
            turn: Some(turn),
            ..scene("19m22567p134588s7z", [""; 4])
        };
        let sight = Sight::new(scene).unwrap();
        assert_eq!((sight.wall(), sight.draws()), (wall, draws));
    }
}

#[test]
fn a_tile_on_offer_joins_its_river_once() {
    for across in ["1z", "1z 2p"] {
        let tile = "2p".parse().unwrap();
        let from = Side::Across;
        let sight = Sight::new(Scene {
            offer: Some(Offer { from, tile }),
            ..scene("34589m2267p1345s", ["9s 9s", "", across, ""])
        });
        let sight = sight.unwrap();
        assert_eq!(sight.opponents[1].river.len(), 2);
        assert_eq!(sight.unseen()[tile.tile()], 1);
        assert_eq!((sight.turn(), sight.wall(), sight.draws()), (3, 63, 16));
    }
}

#[test]
fn the_order_of_the_rivers_tells_what_has_passed_a_riichi() {
    let passed = |rivers| {
        let sight = Sight::new(scene(HAND, rivers)).unwrap();
        String::from_iter(sight.opponents[1].passed.iter().map(Tile::name))
    };
    assert_eq!(
        passed(["123p", "456p", "1z riichi:23z", "789s"]),
        "3p6p8s9s"
    );
    // A river that is given in part proves nothing, and calls leave the nearest tiles in doubt.
    assert_eq!(passed(["1234p", "", "riichi:2z", ""]), "");
    let calls = "456p [111m] [666z]";
    assert_eq!(passed(["123p", calls, "1z riichi:23z", "789s"]), "9s");
}

#[test]
fn a_called_discard_is_counted_once() {
    let white: Tile = "5z".parse().unwrap();
    for (right, left) in [("pon:555z", 1), ("", 3)] {
        let sight = Sight::new(scene(HAND, ["5z^", right, "", ""])).unwrap();
        assert_eq!(sight.unseen()[white], left);
    }
}

#[test]
fn a_table_that_cannot_be_is_refused() {
    for (hand, rivers, code) in [
        ("123m", [""; 4], "bad-hand-size"),
        (HAND, ["22p", "2p", "", ""], "too-many-copies"),
        (HAND, ["0p", "0p", "", ""], "too-many-red-fives"),
        (HAND, ["[555z]", "", "", ""], "unwanted-meld"),
        (HAND, ["", "riichi:1p riichi:9p", "", ""], "unclear-riichi"),
        (
            HAND,
            ["", "riichi:1p [555z]", "", ""],
            "riichi-with-open-meld",
        ),
        (HAND, ["", "norths:1", "", ""], "norths-with-four-players"),
    ] {
        let error = Sight::new(scene(hand, rivers)).unwrap_err();
        assert_eq!(error.code(), code, "{rivers:?}");
    }
}
