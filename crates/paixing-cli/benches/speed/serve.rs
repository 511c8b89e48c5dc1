//! Every question through `serve`, beside the library's time for the same answer.
//!
//! The library's time has the parsing of the hand in it, but no options and no JSON. Both sides repeat
//! one request, which flatters both.

use paixing_api::{Fields, Question, Watch, for_each_question};
use serde_json::{Map, Value};

use crate::harness::{Bench, paixing, row, time_each, time_once};

/// A small and a large request for each question. Its id says which.
const REQUESTS: &str = include_str!("requests.jsonl");
/// The game that a request with an empty log is given.
const LOG: &str = include_str!("../../../../samples/game.mjlog");

/// A request is repeated for about this many seconds.
const SECONDS: f64 = 0.05;

pub fn run(bench: &mut Bench) {
    fn timer<Q: Question>() -> fn(&Bench, f64) {
        time_question::<Q>
    }
    let (start_up, _) = bench.process(paixing("serve"), "");
    for (_, time) in for_each_question!(timer) {
        time(bench, start_up);
    }
}

fn time_question<Q: Question>(bench: &Bench, start_up: f64) {
    let all = REQUESTS
        .lines()
        .map(|line| line.parse::<Map<String, Value>>().unwrap());
    let requests = Vec::from_iter(all.filter(|request| request["ask"] == Q::NAME));
    assert!(!requests.is_empty(), "no request asks {}", Q::NAME);
    for mut request in requests {
        request.entry("log").and_modify(|log| *log = LOG.into());
        let line = format!("{}\n", Value::from(request.clone()));
        let [_, size] = ["ask", "id"].map(|key| request.remove(key).unwrap());
        let (question, argument) = Fields::from_iter(request).into_question::<Q>().unwrap();
        let options = question.check().unwrap();
        let answer = |_: &()| Q::answer(&options, &argument, &mut Watch::default()).unwrap();

        let once = time_once(|| answer(&())).0.min(time_once(|| answer(&())).0);
        let count = (SECONDS / once.max(2e-6)).ceil() as usize;
        let library = time_each(&vec![(); count], answer);
        let (seconds, replies) = bench.process(paixing("serve"), &line.repeat(count));
        assert_eq!(replies.matches(r#","answer":{"#).count(), count);
        let work = format!("`{}`, {}", Q::NAME, size.as_str().unwrap());
        let ours = (seconds - start_up) / count as f64;
        row(&work, ours, "the library", Some(library), None);
    }
}
