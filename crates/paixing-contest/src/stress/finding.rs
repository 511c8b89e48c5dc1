//! What a shrunken failure shows.

use derive_more::Display;
use paixing::{
    doudizhu::{Cards, Play, Rule, Rules, fewest_plays, split},
    mahjong::{self, BestHand, Dora, Tiles, best_hand},
};

use super::{
    judge::{Ending, Failed, Verdict, file, lines},
    shrink::{Scope, Shrunk},
};
use crate::case::{Case, position};

/// The most bytes of a wrong answer that are kept.
const MOST_QUOTED: usize = 64;

/// A file that the program fails on.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Finding {
    /// How it fails.
    pub verdict: Verdict,
    /// What that takes.
    pub scope: Scope,
    /// The case to blame. There is none if the program does not finish a file of several.
    pub failing_case: Option<FailingCase>,
    /// The exit status or signal of a crash.
    pub crash: Option<String>,
    /// The end of the program's standard error.
    pub stderr: String,
    /// Whether every simpler file that is a step away was tried, and passed.
    pub minimal: bool,
    /// The file.
    pub input: String,
    /// Its cases.
    pub subjects: Vec<Subject>,
    /// Their right answers, one a line.
    pub answers: Vec<u8>,
    /// What the program wrote.
    pub output: Vec<u8>,
}

/// A case, with the program's answer and ours.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FailingCase {
    /// Its place in the file, from 1.
    pub case: usize,
    /// The case itself.
    pub subject: Subject,
    /// The right answer.
    pub expected: u128,
    /// The program's line for it, with any that follow the last case's.
    pub got: Option<String>,
    /// How the right answer is reached.
    pub proof: Proof,
    /// The changes of one rule that would make the program's answer right.
    pub explained_by: Vec<RuleChange>,
    /// Whether the right answer needs more than 32 bits, and the program's does not.
    pub overflow: bool,
}

/// A case without its suits and order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    /// In Dou Dizhu.
    Doudizhu {
        /// The cards.
        hand: Cards,
    },
    /// In Mahjong.
    Mahjong {
        /// The discards.
        seen: Tiles,
        /// The dora.
        dora: Dora,
    },
}

/// How an answer is reached.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Proof {
    /// The fewest plays.
    Plays(Vec<Play>),
    /// The best winning hand, if any is left.
    Best(Option<BestHand>),
}

/// One rule turned on or off. It prints as the option that does so.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display)]
pub enum RuleChange {
    /// Turned on.
    #[display("--allow {_0}")]
    Allow(Rule),
    /// Turned off.
    #[display("--forbid {_0}")]
    Forbid(Rule),
}

impl Finding {
    pub(super) fn new(shrunk: Shrunk) -> Finding {
        let failed = shrunk.failed;
        let is_one_to_blame = failed.cases.len() == 1 || failed.verdict == Verdict::WrongAnswer;
        let mut answers = Vec::new();
        (failed.cases.iter()).for_each(|case| case.write_answer(&mut answers));
        Finding {
            verdict: failed.verdict,
            scope: shrunk.scope,
            failing_case: is_one_to_blame.then(|| FailingCase::new(&failed, shrunk.scope)),
            crash: match failed.run.ending {
                Ending::Crashed(status) => Some(status),
                _ => None,
            },
            stderr: failed.run.messages,
            minimal: shrunk.is_minimal,
            input: String::from_utf8_lossy(&file(&failed.cases)).into(),
            subjects: failed.cases.iter().map(subject).collect(),
            answers,
            output: failed.run.output,
        }
    }
}

fn subject(case: &Case) -> Subject {
    match case {
        Case::Doudizhu(hand, _) => Subject::Doudizhu { hand: hand.cards() },
        Case::Mahjong(tiles) => {
            let mahjong::Case { seen, dora } = tiles.counted();
            Subject::Mahjong { seen, dora }
        }
    }
}

impl FailingCase {
    fn new(failed: &Failed, scope: Scope) -> FailingCase {
        let case = &failed.cases[failed.suspect];
        let (expected, got) = (case.answer(), got(failed));
        // Only a repeatable wrong answer to one case says anything about the program's arithmetic.
        let is_telling = failed.verdict == Verdict::WrongAnswer && scope == Scope::OneCase;
        let number = (got.as_ref().filter(|_| is_telling)).and_then(|got| got.parse::<i64>().ok());
        let (proof, explained_by) = match case {
            Case::Doudizhu(hand, rules) => (
                Proof::Plays(split(hand.cards(), *rules)),
                number.map(|number| explanations(hand.cards(), *rules, number)),
            ),
            Case::Mahjong(tiles) => {
                let case = tiles.counted();
                (Proof::Best(best_hand(&position(&case), &case.dora)), None)
            }
        };
        let in_32_bits = i64::from(i32::MIN)..=u32::MAX.into();
        FailingCase {
            case: failed.suspect + 1,
            subject: subject(case),
            expected,
            got,
            proof,
            explained_by: explained_by.unwrap_or_default(),
            overflow: expected > i32::MAX as u128
                && number.is_some_and(|n| in_32_bits.contains(&n)),
        }
    }
}

/// The program's line for the suspect case, and for the last case all that follows it, cut short.
fn got(failed: &Failed) -> Option<String> {
    let is_last = failed.suspect + 1 == failed.cases.len();
    let lines = lines(&failed.run.output).skip(failed.suspect);
    let lines: Vec<_> = lines.take(if is_last { MOST_QUOTED } else { 1 }).collect();
    let text = lines.join(&b'\n');
    let quoted = String::from_utf8_lossy(&text[..text.len().min(MOST_QUOTED)]);
    let more = if text.len() > MOST_QUOTED { "…" } else { "" };
    (!lines.is_empty()).then(|| format!("{quoted}{more}"))
}

/// The changes of one rule under which `hand` takes `plays`, with switches before whole kinds.
fn explanations(hand: Cards, rules: Rules, plays: i64) -> Vec<RuleChange> {
    let explaining = |rule| {
        let (change, rules) = if rules.allows(rule) {
            (RuleChange::Forbid(rule), rules.forbid(rule).ok()?)
        } else {
            (RuleChange::Allow(rule), rules.allow(rule))
        };
        (i64::from(fewest_plays(hand, rules)) == plays).then_some(change)
    };
    Rule::all().rev().filter_map(explaining).collect()
}
