//! Reads a question from the command line, and decides where the bare words after an option belong.
//!
//! A hand may be given as several words, and so people give an option's cards that way too:
//! `plays 3444K --after 333 5`. The parser takes `333` for the option and `5` for the hand. Here
//! every way to share such words out is tried, and one is taken only if no other makes sense.

use std::ops::{ControlFlow, Range};

use clap::ArgMatches;
use paixing::{explain, text::quote};
use paixing_api::{Description, Error, Field, Fields, Kind, Notation, Question, Watch};
use serde_json::Value;

use crate::{flags, notation};

/// The parser's id for the words that follow no flag.
pub const BARE: &str = "bare words";
/// Its id for the words after `--`, which can belong to no option.
pub const ESCAPED: &str = "escaped words";

/// The bare words that directly follow a value of cards or tiles.
struct Run<'a> {
    key: &'a str,
    /// Which of the option's values, if it is repeated.
    occurrence: usize,
    /// Their places among all the bare words.
    words: Range<usize>,
}

fn runs<'a>(options: &'a [Field], matches: &ArgMatches) -> Vec<Run<'a>> {
    let places = |id| matches.indices_of(id).into_iter().flatten();
    let (bare, mut runs) = (Vec::from_iter(places(BARE)), Vec::new());
    for Field { key, .. } in options
        .iter()
        .filter(|option| matches!(option.kind, Kind::Text(_)))
    {
        for (occurrence, place) in places(key).enumerate() {
            if let Ok(first) = bare.binary_search(&(place + 1)) {
                let following = (place + 1..).zip(&bare[first..]);
                let words = first..first + following.take_while(|&(next, &at)| next == at).count();
                runs.push(Run {
                    key,
                    occurrence,
                    words,
                });
            }
        }
    }
    runs.sort_by_key(|run| run.words.start);
    runs
}

/// The options and the argument, each with the words that were meant for it.
pub fn question<Q: Question>(matches: &ArgMatches) -> Result<(Q, String), Error> {
    let notation = Q::ARGUMENT.notation;
    let (_, options) = Description::of::<Q>().argument_and_options();
    let strings = |id| {
        matches
            .get_many::<String>(id)
            .into_iter()
            .flatten()
            .map(String::as_str)
    };
    let (words, runs) = (Vec::from_iter(strings(BARE)), runs(options, matches));

    // Each option takes its whole run, except that the argument may begin at the word `split`.
    let reading = |split: Option<usize>| {
        let mut given = flags::given(options, matches);
        let mut left: Vec<_> = words.iter().copied().map(Some).collect();
        for run in &runs {
            let end = split
                .filter(|at| run.words.contains(at))
                .unwrap_or(run.words.end);
            let taken = left[run.words.start..end]
                .iter_mut()
                .filter_map(Option::take);
            let tail = String::from_iter(taken.flat_map(|word| [" ", word]));
            let value = match given.iter_mut().find(|(key, _)| *key == run.key) {
                Some((_, Value::Array(values))) => values.get_mut(run.occurrence),
                entry => entry.map(|(_, value)| value),
            };
            if let Some(Value::String(text)) = value {
                *text += &tail;
            }
        }
        let left = Vec::from_iter(left.into_iter().flatten().chain(strings(ESCAPED)));
        // Slashes typed between the hands, as in a batch, leave each free to be several words.
        let argument = left.join(if left.contains(&"/") {
            " "
        } else {
            notation.joiner()
        });
        Ok((Fields::from_iter(given).to_options::<Q>()?, argument))
    };

    let in_runs = runs.iter().flat_map(|run| run.words.clone());
    let is_given_elsewhere = in_runs.clone().count() < words.len() + strings(ESCAPED).count();
    // Nobody writes one hand on both sides of an option, but several hands may be.
    if runs.is_empty() || is_given_elsewhere && notation != Notation::Hands {
        return reading(None);
    }
    let ends_in_hand = notation::is_whole_hand(notation, words[words.len() - 1]);
    let needs_words = !is_given_elsewhere && (Q::ARGUMENT.is_required || ends_in_hand);
    let mut splits = (!needs_words)
        .then_some(None)
        .into_iter()
        .chain(in_runs.map(Some));
    let mut sensible = splits
        .clone()
        .filter(|&split| reading(split).and_then(try_out).is_ok());
    match (sensible.next(), sensible.next()) {
        (Some(one), Some(other)) => {
            let at = one.or(other).expect("the two differ");
            let run = runs
                .iter()
                .find(|run| run.words.contains(&at))
                .expect("a split is in a run");
            Err(Error::at(run.key)(AmbiguousWord {
                word: words[at].to_owned(),
                flag: run.key.replace('_', "-"),
            }))
        }
        // If none makes sense, the plainest gives the clearest error.
        (one, _) => reading(one.or(splits.next()).flatten()),
    }
}

/// Answers without searching, to see whether the question is refused.
fn try_out<Q: Question>((question, argument): (Q, String)) -> Result<Q::Brief, Error> {
    let stop = &mut |_| ControlFlow::Break(());
    Q::brief(&question.check()?, &argument, &mut Watch::new(stop))
}

#[derive(Debug)]
struct AmbiguousWord {
    word: String,
    flag: String,
}

explain! {
    AmbiguousWord in lang;

    Self { word, flag } => "ambiguous-word",
        "{word} could belong to --{flag} or to the hand; put the hand before the options, and quote a value that has spaces in it",
        "{word} 可能属于 --{flag}，也可能属于手牌；请把手牌写在选项之前，含空格的值请加引号",
        word = quote(word);
}
