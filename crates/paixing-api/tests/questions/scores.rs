//! `best` and `score` as the command, Python and the page ask them.

use paixing_api::{
    Question, Watch,
    mahjong::{Analyze, Best, Score},
};
use serde_json::json;

use crate::{ask, assert_refused};

#[test]
fn the_best_of_a_whole_box_is_thirteen_orphans() {
    let answer = ask::<Best>(json!({})).unwrap();
    assert_eq!(answer["missing"], 14);
    let [hand] = &answer["hands"].as_array().unwrap()[..] else {
        panic!("{answer}")
    };
    assert_eq!(hand["score"], 1_308_622_848);
    assert_eq!(hand["form"], "thirteen-orphans");
    assert_eq!(hand["tiles"], "119m19p19s1234567z");
}

#[test]
fn a_target_says_what_to_draw_and_discard() {
    let question = json!({"hand": "13m55p9s", "melds": ["777z", "1111s", "789p"], "indicators": "6z", "seen": "2m"});
    let answer = ask::<Best>(question).unwrap();
    let hand = &answer["hands"][0];
    assert_eq!(answer["missing"], 1);
    assert_eq!(
        (&hand["score"], &hand["tiles"]),
        (&json!(24), &json!("123m55p"))
    );
    assert_eq!(
        (&hand["draw"], &hand["discard"]),
        (&json!(["2m"]), &json!(["9s"]))
    );
    assert_eq!(
        hand["sets"][0],
        json!({"kind": "run", "tiles": ["1m", "2m", "3m"]})
    );
    assert_eq!(
        hand["sets"][2],
        json!({"kind": "triplet", "tiles": ["7z", "7z", "7z"], "melded": true})
    );
    assert_eq!(
        hand["factors"],
        json!({
            "tiles": ["1m", "2m", "3m", "5p", "7p", "8p", "9p", "1s", "7z"],
            "unseen": [3, 3, 3, 2, 3, 3, 3, 0, 1],
            "needed": [0, 1, 0, 0, 0, 0, 0, 0, 0],
            "ways": [1, 3, 1, 1, 1, 1, 1, 1, 1],
            "dora": [0, 0, 0, 0, 0, 0, 0, 0, 3],
        })
    );
}

#[test]
fn melds_in_the_hand_are_the_same_as_melds_on_the_table() {
    fn check<Q: Question>(concealed: &str) {
        let apart = ask::<Q>(json!({"hand": concealed, "melds": "555s 234p"})).unwrap();
        for question in [
            json!({"hand": format!("{concealed} # 555s 234p")}),
            json!({"hand": format!("{concealed} [555s] [234p]")}),
            json!({"hand": format!("{concealed} [234p]"), "melds": "[555s]"}),
        ] {
            assert_eq!(ask::<Q>(question).unwrap(), apart);
        }
    }
    check::<Best>("234688m 34s");
    check::<Analyze>("234688m 34s");
    check::<Score>("23488m 345s");
}

#[test]
fn no_hand_left_is_an_answer() {
    let seen = "1111999m111122223333444455556666777788889999p111122223333444455556666777788889999s11112222333344445555z";
    let answer = ask::<Best>(json!({"seen": seen, "players": 3})).unwrap();
    assert_eq!(answer, json!({"missing": null, "hands": []}));
}

#[test]
fn a_given_hand_is_drawn_from_the_unseen_tiles() {
    let score = |question| ask::<Score>(question).unwrap()["score"].clone();
    assert_eq!(
        score(json!({"hand": "11123455678999m", "seen": "122334455667788m", "dora": "9m"})),
        2048
    );
    assert_eq!(score(json!({"hand": "11123455678999m", "seen": "11m"})), 0);
    assert_eq!(
        score(json!({"hand": "1111p22z", "melds": "123m 456m 9999s", "dora": "1p9s"})),
        6 << 8
    );
}

#[test]
fn the_brief_answer_is_the_scores() {
    for (top, expected) in [(1, vec![]), (5, vec![3])] {
        let options = Best {
            top,
            ..Best::default()
        }
        .check()
        .unwrap();
        let brief = Best::brief(&options, "123456789m1112p", &mut Watch::default());
        assert_eq!(brief.unwrap(), (4, expected));
    }
}

#[test]
fn a_refusal_blames_its_field() {
    for (question, field, words) in [
        (
            json!({"hand": "11m", "seen": "1m", "melds": "123m", "indicators": "1m"}),
            "hand",
            "5 copies of 1m across",
        ),
        (
            json!({"hand": "055p", "seen": "55p"}),
            "hand",
            "5 copies of 5p",
        ),
        (
            json!({"seen": "11z", "melds": "111z"}),
            "seen",
            "5 copies of 1z",
        ),
        (
            json!({"seen": "1111z", "indicators": "1z"}),
            "indicators",
            "5 copies of 1z",
        ),
        (
            json!({"dora": "2222z", "indicators": "1z"}),
            "indicators",
            "2z is dora 5 times",
        ),
        (json!({"dora": "22222z"}), "dora", "2z is dora 5 times"),
        (
            json!({"dora": "2m", "players": 3}),
            "dora",
            "2m is not in a three-player game",
        ),
        (
            json!({"hand": "8m", "players": 3}),
            "hand",
            "8m is not in a three-player game",
        ),
        (
            json!({"melds": "123m", "players": 3}),
            "melds",
            "2m is not in a three-player game",
        ),
        (
            json!({"melds": "123m 123m 123p 123p 123s"}),
            "melds",
            "5 melds",
        ),
        (json!({"hand": "123456789m123456p"}), "hand", "15 tiles"),
        (
            json!({"hand": "123456789m123p", "melds": "111z"}),
            "hand",
            "room for 11",
        ),
        (json!({"top": 0}), "top", "from 1 to 10000"),
        (json!({"top": 10_001}), "top", "from 1 to 10000"),
    ] {
        assert_refused::<Best>(question, field, words);
    }
    assert_refused::<Best>(json!({"players": 5}), "players", "3 or 4");
    let refusal = ask::<Score>(json!({"hand": "11m", "melds": "111m 111p 111s 111z"})).unwrap_err();
    assert!(refusal.to_string().contains("5 copies of 1m"), "{refusal}");
}
