//! Wins whose values come from other scorers and from Tenhou's server.

use std::fs;

use paixing::riichi::Breakdown;

use crate::wins::Win;

fn check_table(path: &str) {
    let text = fs::read_to_string(path).unwrap();
    let fault = |line: &str| {
        let win = Win::new(line);
        let found = match Breakdown::new(&win.hand, win.tile, &win.situation, &win.rules) {
            Ok(found) => found,
            Err(error) => return Some(format!("{line}: {error}")),
        };
        let score = found.score;
        let [han, fu, yakuman] = [score.han(), score.fu(), score.yakuman()].map(u32::from);
        let itemised: u32 = found.fu.iter().map(|item| u32::from(item.fu)).sum();
        let agrees = [han, fu, yakuman, score.points()] == win.expected
            && (itemised == fu || itemised.next_multiple_of(10) == fu);
        (!agrees).then(|| format!("{line}: {found:?}"))
    };
    assert!(text.lines().count() > 10);
    let faults = Vec::from_iter(text.lines().skip(1).filter_map(fault));
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn generated_wins_match() {
    check_table(concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/../../vectors/riichi-wins.tsv"
    ));
}

#[test]
fn faults_of_other_scorers_are_avoided() {
    check_table(concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/../../vectors/riichi-traps.tsv"
    ));
}

#[cfg(feature = "public-data")]
#[test]
#[ignore = "reads PAIXING_SHARED"]
fn public_wins_match_the_server() {
    let folder = std::env::var("PAIXING_SHARED").expect("set PAIXING_SHARED");
    check_table(&(folder + "/public/riichi/wins.tsv"));
}
