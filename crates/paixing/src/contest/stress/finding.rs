//! What a shrunken failure shows.

use std::fmt;

use serde::{Serialize, Serializer};

use super::{
    Ending, Verdict,
    judge::{Failed, file, lines},
    shrink::Shrunk,
};
use crate::{
    contest::case::{Case, position},
    doudizhu::{Cards, Play, Rule, Rules, fewest_plays, split},
    mahjong::{self, Dora, Hand, Tiles, best_hand},
};

/// The most bytes of a wrong answer that are kept.
const MOST_QUOTED: usize = 64;

/// A file that the program fails on.
#[derive(Clone, Debug, Serialize)]
pub struct Finding {
    /// How it fails.
    pub verdict: Verdict,
    /// What that takes.
    pub scope: Scope,
    /// The case to blame. There is none if the program does not finish a file of several.
    #[serde(flatten)]
    pub culprit: Option<Culprit>,
    /// The exit status or signal of a crash.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub crash: Option<String>,
    /// The end of the program's standard error.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub stderr: String,
    /// Whether every simpler file that is a step away was tried, and passed.
    pub minimal: bool,
    /// The file.
    pub input: String,
    /// Its cases.
    #[serde(skip)]
    pub subjects: Vec<Subject>,
    /// Their right answers, one a line.
    #[serde(skip)]
    pub answers: Vec<u8>,
    /// What the program wrote.
    #[serde(skip)]
    pub output: Vec<u8>,
}

/// What it takes for a program to fail.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Scope {
    /// One case, alone in a file.
    OneCase,
    /// Several cases in a file: state is not reset, or together they are too much.
    SeveralCases,
    /// Chance: the same file has both failed and passed.
    Sometimes,
}

/// A case, with the program's answer and ours.
#[derive(Clone, Debug, Serialize)]
pub struct Culprit {
    /// Its place in the file, from 1.
    pub case: usize,
    /// The case itself.
    #[serde(flatten)]
    pub subject: Subject,
    /// The right answer.
    pub expected: u128,
    /// The program's line for it, with any that follow the last case's.
    pub got: Option<String>,
    /// How the right answer is reached.
    #[serde(flatten)]
    pub proof: Proof,
    /// The changes of one rule that would make the program's answer right.
    pub explained_by: Vec<RuleChange>,
    /// Whether the right answer needs more than 32 bits, and the program's does not.
    pub overflow: bool,
}

/// A case without its suits and order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub enum Subject {
    /// In Dou Dizhu.
    Hand {
        /// The cards.
        hand: Cards,
    },
    /// In Mahjong.
    Board {
        /// The discards.
        seen: Tiles,
        /// The dora.
        dora: Dora,
    },
}

/// How an answer is reached.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Proof {
    /// The fewest plays.
    Plays(Vec<Play>),
    /// The best winning hand, if any is left.
    Best(Option<Hand>),
}

/// One rule turned on or off. It prints as the option that does so.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RuleChange {
    /// Turned on.
    Allow(Rule),
    /// Turned off.
    Forbid(Rule),
}

impl fmt::Display for RuleChange {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            RuleChange::Allow(rule) => write!(f, "--allow {rule}"),
            RuleChange::Forbid(rule) => write!(f, "--forbid {rule}"),
        }
    }
}

impl Serialize for RuleChange {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl Finding {
    pub(super) fn new(shrunk: Shrunk) -> Finding {
        let failed = shrunk.failed;
        let has_culprit = failed.cases.len() == 1 || failed.verdict == Verdict::WrongAnswer;
        let mut answers = Vec::new();
        (failed.cases.iter()).for_each(|case| case.write_answer(&mut answers));
        Finding {
            verdict: failed.verdict,
            scope: shrunk.scope,
            culprit: has_culprit.then(|| Culprit::new(&failed, shrunk.scope)),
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
        Case::Doudizhu(deal, _) => Subject::Hand { hand: deal.cards() },
        Case::Mahjong(board) => {
            let mahjong::Case { seen, dora } = board.counted();
            Subject::Board { seen, dora }
        }
    }
}

impl Culprit {
    fn new(failed: &Failed, scope: Scope) -> Culprit {
        let case = &failed.cases[failed.suspect];
        let (expected, got) = (case.answer(), got(failed));
        // Only a steady wrong answer to one case says anything about the program's arithmetic.
        let is_telling = failed.verdict == Verdict::WrongAnswer && scope == Scope::OneCase;
        let number = (got.as_ref().filter(|_| is_telling)).and_then(|got| got.parse::<i64>().ok());
        let (proof, explained_by) = match case {
            Case::Doudizhu(deal, rules) => (
                Proof::Plays(split(deal.cards(), *rules)),
                number.map(|number| explanations(deal.cards(), *rules, number)),
            ),
            Case::Mahjong(board) => {
                let case = board.counted();
                (Proof::Best(best_hand(&position(&case), &case.dora)), None)
            }
        };
        let in_32_bits = i64::from(i32::MIN)..=u32::MAX.into();
        Culprit {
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
        let (change, rules) = match rules.allows(rule) {
            true => (RuleChange::Forbid(rule), rules.forbid(rule).ok()?),
            false => (RuleChange::Allow(rule), rules.allow(rule)),
        };
        (i64::from(fewest_plays(hand, rules)) == plays).then_some(change)
    };
    Rule::all().rev().filter_map(explaining).collect()
}
