//! Batch files, through the whole command. The first byte picks the question.
#![no_main]

use std::{env, ffi::OsString, fs, process};

const QUESTIONS: [&str; 11] = [
    "ddz split",
    "ddz plays",
    "ddz classify",
    "ddz endgame --time-limit 0.01",
    "ddz game",
    "ddz bid",
    "mj best",
    "mj score",
    "mj analyze",
    "riichi score",
    "riichi advise --budget 1000",
];

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let Some((&choice, file)) = input.split_first() else {
        return;
    };
    let path = env::temp_dir().join(format!("paixing-fuzz-{}", process::id()));
    fs::write(&path, file).unwrap();
    let question = QUESTIONS[usize::from(choice / 2) % QUESTIONS.len()];
    let format = ["--json", "--lang=zh"][usize::from(choice % 2)];
    let command = format!("paixing {question} {format} --threads 1 --batch");
    let arguments = command
        .split(' ')
        .map(OsString::from)
        .chain([path.clone().into()]);
    assert!(paixing_cli::run(arguments) <= 1);
    fs::remove_file(path).unwrap();
});
