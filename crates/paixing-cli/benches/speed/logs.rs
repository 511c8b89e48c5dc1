//! Riichi logs, on the real games in the folder that `PAIXING_SHARED` names.

use std::{
    env,
    fs::{self, File},
    path::PathBuf,
};

use paixing_logs::{Log, unpack};

use crate::harness::{Bench, lone_row, paixing, row, time_each};

pub fn run(bench: &mut Bench) {
    let Some(shared) = env::var_os("PAIXING_SHARED") else {
        return eprintln!("set PAIXING_SHARED to time the logs");
    };
    let folder = PathBuf::from(shared).join("public/riichi");
    let texts = |format| {
        let entries = fs::read_dir(folder.join(format)).unwrap();
        let paths = entries.map(|entry| entry.unwrap().path());
        let games = paths.map(|path| (unpack(File::open(&path).unwrap()).unwrap(), path));
        Vec::from_iter(games.filter(|(text, _)| text.parse::<Log>().is_ok()))
    };
    let replay = |(text, _): &(String, _)| text.parse::<Log>().unwrap().replay();

    let mut games = texts("mjlog");
    games.retain(|(text, _)| mjlog::parser::parse_mjlogs(text).is_ok());
    let theirs = time_each(&games, |(text, _)| mjlog::parser::parse_mjlogs(text));
    let (work, peer) = (
        "Read, replay and score an mjlog",
        "`mjlog`, which only reads it",
    );
    row(
        work,
        time_each(&games, replay),
        peer,
        Some(theirs),
        Some(1.0),
    );
    let reading = time_each(&games, |(text, _)| text.parse::<Log>());
    row("Only read it", reading, "The same", Some(theirs), None);
    for (format, work) in [("tenhou6", "tenhou.net/6"), ("mjai", "mjai")] {
        let work = format!("Read, replay and score a game of {work}");
        lone_row(&work, time_each(&texts(format), replay));
    }
    let list = String::from_iter(
        games
            .iter()
            .map(|(_, path)| format!("{}\n", path.display())),
    );
    for flags in ["--json", "--to mjai"] {
        let (seconds, _) = bench.process(paixing(&format!("riichi replay {flags} --batch")), &list);
        let work = format!("`riichi replay {flags}`, an mjlog file, most of them gzipped");
        lone_row(&work, seconds / games.len() as f64);
    }

    let whole = games
        .iter()
        .map(|(_, path)| format!("{}\n", path.display()));
    let mut whole = Vec::from_iter(whole.filter(|path| path.contains("houou-")));
    whole.sort();
    whole.truncate(10);
    let review = paixing("riichi review --seat 0 --json --threads 1 --batch");
    let seconds = bench.process(review, &whole.concat()).0 / whole.len() as f64;
    let work = "`riichi review`, one seat of a whole game, on one core";
    row(work, seconds, "A limit of 3 s", Some(3.0), Some(1.0));
}
