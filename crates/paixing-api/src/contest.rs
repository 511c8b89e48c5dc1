//! The records of `contest validate` and `contest stress`, which work on files and programs and so
//! are not questions.

use paixing::{Explain, Lang};
use paixing_contest::{
    FileError, Summary,
    stress::{Proof, Report, Subject},
};

use crate::{
    doudizhu::PlayRecord,
    mahjong::WinningHandRecord,
    record::{each, record},
};

/// Defines a record whose JSON leaves out each of the `optional` fields that is `None`.
macro_rules! sparse_record {
    (
        $(#[$meta:meta])* $name:ident new $arguments:tt { $($required:tt)* }
        optional { $($(#[$doc:meta])+ $field:ident: $type:ty = $value:expr,)* }
    ) => {
        record! {
            $(#[$meta])*
            pub struct $name new $arguments {
                $($required)*
                $(
                    $(#[$doc])+
                    #[serde(skip_serializing_if = "Option::is_none")]
                    $field: Option<$type> = $value,
                )*
            }
        }
    };
}

sparse_record! {
    /// The verdict on one contest file.
    #[serde(rename = "Validation")]
    #[schemars(extend("truth" = "valid"))]
    ValidationRecord new(file: Option<&str>, checked: &Result<Summary, FileError>, lang: Lang) {
        let (summary, fault) = (checked.as_ref().ok(), checked.as_ref().err());

        /// Its name, if the command read it.
        #[serde(skip_serializing_if = "Option::is_none")]
        file: Option<String> = file.map(Into::into),
        /// Whether it is fit for a judge.
        valid: bool = checked.is_ok(),
    } optional {
        /// The cases of a valid file.
        cases: u64 = summary.map(|summary| summary.cases),
        /// The cards in each of its hands.
        cards: usize = summary.and_then(|summary| summary.cards),
        /// The first fault of any other.
        error: String = fault.map(|fault| fault.cause.explain(lang)),
        /// The line of that fault.
        line: u64 = fault.map(|fault| fault.line),
    }
}

sparse_record! {
    /// The result of a stress test.
    #[serde(rename = "Report")]
    ReportRecord new(report: &Report, saved: &[String]) {
        let finding = report.finding.as_ref();
        let case = finding.and_then(|finding| finding.failing_case.as_ref());
        let (hand, seen, dora) = match case.map(|case| case.subject) {
            Some(Subject::Doudizhu { hand }) => (Some(hand.to_string()), None, None),
            Some(Subject::Mahjong { seen, dora }) => {
                (None, Some(seen.to_string()), Some(dora.to_string()))
            }
            None => (None, None, None),
        };
        let (plays, best) = match case.map(|case| &case.proof) {
            Some(Proof::Plays(plays)) => (Some(each(plays.iter().copied())), None),
            Some(Proof::Best(hand)) => (None, Some(hand.map(Into::into))),
            None => (None, None),
        };

        /// Whether there was a failure. The fields after cases describe it.
        found: bool = finding.is_some(),
        /// The seed that repeats the test.
        seed: u64 = report.seed,
        /// The files that were tried.
        files: u32 = report.files,
        /// The cases in them.
        cases: u64 = report.cases,
    } optional {
        /// One of wrong-answer, crash, time-out and output-limit.
        verdict: &'static str = finding.map(|finding| finding.verdict.name()),
        /// Whether it takes one-case or several-cases, or shows only sometimes.
        scope: &'static str = finding.map(|finding| finding.scope.name()),
        /// The case to blame, counting from 1.
        case: usize = case.map(|case| case.case),
        /// Its cards.
        hand: String = hand,
        /// Its discarded tiles.
        seen: String = seen,
        /// Its dora.
        dora: String = dora,
        /// The right answer.
        expected: u128 = case.map(|case| case.expected),
        /// The program's answer, if it gave one.
        got: Option<String> = case.map(|case| case.got.clone()),
        /// The plays that prove the right answer.
        plays: Vec<PlayRecord> = plays,
        /// The winning hand that proves it, if any is left.
        best: Option<WinningHandRecord> = best,
        /// The changes of one rule that would make the program's answer right.
        explained_by: Vec<String> =
            case.map(|case| case.explained_by.iter().map(ToString::to_string).collect()),
        /// Whether the right answer needs more than 32 bits, and the program's does not.
        overflow: bool = case.map(|case| case.overflow),
        /// The exit status, signal or exception of a crash.
        crash: String = finding.and_then(|finding| finding.crash.clone()),
        /// The end of the program's standard error.
        stderr: String =
            finding.map(|finding| finding.stderr.clone()).filter(|text| !text.is_empty()),
        /// Whether every simpler file that is a step away passed.
        minimal: bool = finding.map(|finding| finding.minimal),
        /// The shrunken file.
        input: String = finding.map(|finding| finding.input.clone()),
        /// The paths of the files that the command saved.
        saved: Vec<String> = finding.map(|_| saved.to_vec()).filter(|paths| !paths.is_empty()),
    }
}
