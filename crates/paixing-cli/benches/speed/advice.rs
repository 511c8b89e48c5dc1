//! Riichi's advice beside mahjong-cpp's times, on its real hands in the folder `PAIXING_SHARED` if
//! that is set, and otherwise on a few like them.

use std::{env, fs};

use paixing_api::{Question, riichi::Advise};
use serde_json::{Value, json};

use crate::{
    harness::{Bench, paixing, row, time_each},
    mahjong::baseline_seconds,
};

/// mahjong-cpp's mean seconds at each shanten, on a machine where the baseline takes `BASELINE`.
const PEER: [f64; 4] = [0.28e-3, 2.8e-3, 24e-3, 585e-3];
const BASELINE: f64 = 32e-6;

/// Two hands at each shanten.
const HANDS: [[&str; 2]; 4] = [
    ["234m23567p23499s1z", "345679m22p340678s"],
    ["34589m2267p1345s7z", "2346m45667p33788s"],
    ["2346m45p33789s166z", "1357m2246p235789s"],
    ["1368m2449p2357s16z", "248m13678p1257s55z"],
];

/// Each request at one shanten.
fn requests(shanten: usize) -> Vec<Value> {
    let Ok(folder) = env::var("PAIXING_SHARED") else {
        let request = |hand| json!({ "hand": hand, "seat": "S", "round": "E", "indicators": "4z", "turn": 7 });
        return HANDS[shanten].map(request).into();
    };
    let text = fs::read_to_string(folder + "/public/riichi/peer-values.jsonl").unwrap();
    let cases = text.lines().map(|line| line.parse::<Value>().unwrap());
    let request = |case: Value| {
        ["hand", "seat", "round", "indicators", "turn"].map(|key| (key, case[key].clone()))
    };
    Vec::from_iter(
        cases
            .filter(|case| case["shanten"] == shanten)
            .map(|case| Value::from_iter(request(case))),
    )
}

pub fn run(bench: &mut Bench) {
    let scale = baseline_seconds(bench).map(|seconds| seconds / BASELINE);
    for (shanten, seconds) in PEER.into_iter().enumerate() {
        let (requests, theirs) = (requests(shanten), scale.map(|scale| scale * seconds));
        let versus =
            |work: &str, ours, target| row(work, ours, "mahjong-cpp, scaled", theirs, target);
        let question = |request: &Value| {
            let options: Advise = serde_json::from_value(request.clone()).unwrap();
            (options, request["hand"].as_str().unwrap().to_owned())
        };
        let questions = Vec::from_iter(requests.iter().map(question));
        let ours = time_each(&questions, |(options, hand)| options.ask(hand).unwrap());
        versus(
            &format!("Advice at {shanten}-shanten with its reasons, library"),
            ours,
            Some(5.0),
        );

        let count = requests.len().max([1200, 240, 30, 60][shanten]);
        let lines = String::from_iter(
            requests
                .iter()
                .cycle()
                .take(count)
                .map(|request| format!("{request}\n")),
        );
        for flags in ["--batch", "--batch --json"] {
            let command = paixing(&format!("riichi advise {flags} --threads 1"));
            let ours = bench.process(command, &lines).0 / count as f64;
            versus(&format!("The same, `riichi advise {flags}`"), ours, None);
        }
    }
}
