//! What the test programs share.
#![allow(dead_code, reason = "each test program uses a part")]

use proptest::test_runner::{Config, RngSeed};

/// The rows of a table in `vectors/`, without the header and with `-` as the empty text.
pub fn rows(name: &str) -> Vec<Vec<String>> {
    let path = format!("{}/../../vectors/{name}", env!("CARGO_MANIFEST_DIR"));
    let cell = |cell: &str| if cell == "-" { "" } else { cell }.to_owned();
    let text = std::fs::read_to_string(path).unwrap();
    let rows: Vec<_> = text
        .lines()
        .skip(1)
        .map(|line| line.split('\t').map(cell).collect())
        .collect();
    assert!(!rows.is_empty());
    rows
}

/// A seeded property test. `PROPTEST_CASES` and `PROPTEST_RNG_SEED` run it longer or otherwise.
pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(2015),
        failure_persistence: None,
        ..Config::default()
    }
}
