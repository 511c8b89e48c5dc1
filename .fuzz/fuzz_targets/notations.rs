//! The notations: whatever parses prints as text that parses to the same, and any error can be told.
#![no_main]

use std::{
    fmt::{Debug, Display},
    str::FromStr,
};

use paixing::{
    Explain, Lang,
    doudizhu::{Cards, Claim},
    mahjong::{Face, Hand, Meld, Tile, Tiles},
    riichi::sight::Shown,
};

fn round_trip<T: FromStr<Err: Explain> + Display + Debug + PartialEq>(text: &str) {
    match text.parse::<T>() {
        Ok(value) => assert_eq!(value.to_string().parse::<T>().unwrap(), value),
        Err(error) => {
            for lang in [Lang::En, Lang::Zh] {
                assert!(!error.explain(lang).contains(char::is_control));
            }
        }
    }
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    round_trip::<Cards>(text);
    round_trip::<Claim>(text);
    round_trip::<Tiles>(text);
    round_trip::<Tile>(text);
    round_trip::<Meld>(text);
    round_trip::<Face>(text);
    round_trip::<Hand>(text);
    round_trip::<Shown>(text);
});
