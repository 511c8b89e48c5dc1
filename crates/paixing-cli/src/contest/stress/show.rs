//! A stress test's result for people.

use std::time::Duration;

use paixing::{Lang, tr};
use paixing_api::{TilesText, doudizhu::Split, mahjong::Best};
use paixing_contest::{
    Problem,
    stress::{FailingCase, Finding, Report, Scope, Subject, Verdict},
};

use crate::{
    doudizhu::rules_text,
    failure::Failure,
    render::answer_and_render,
    screen::{Align::Left, BAD, GOOD, STRONG, Screen, faint, paint, plural},
};

/// No more of a file's cases, or of the lines of standard error, are listed.
const MOST_LISTED: usize = 5;
/// A longer file is not printed.
const MOST_INPUT_LINES: usize = 24;

/// How the test was run.
pub struct Conditions<'a> {
    pub problem: Problem,
    pub time_limit: Duration,
    pub file_io: Option<&'a str>,
    /// The program's stack in bytes, if that was less than a judge's.
    pub small_stack: Option<u64>,
    pub saved: &'a [String],
}

impl Conditions<'_> {
    pub fn show(&self, report: &Report, lang: Lang) -> Result<(), Failure> {
        let Report {
            seed, files, cases, ..
        } = report;
        let mut screen = Screen::new(lang);
        let Some(finding) = &report.finding else {
            let verdict = paint(GOOD, lang.pick("No failure", "没有发现错误"));
            let rules = match self.problem {
                Problem::Doudizhu(rules) => rules_text(rules, lang),
                Problem::Mahjong => String::new(),
            };
            let [s, files_s] = [*cases, (*files).into()].map(plural);
            screen.line(tr!(
                lang,
                "{verdict} in {files} file{files_s}, {cases} case{s}, with seed {seed} {rules}",
                "{verdict}：{files} 个文件，{cases} 组数据，种子 {seed}{rules}"
            ));
            return screen.flush();
        };

        let verdict = paint(BAD, self.verdict(finding, lang));
        screen.line(tr!(
            lang,
            "{verdict}, found in file {files} with seed {seed}",
            "{verdict}（第 {files} 个文件，种子 {seed}）"
        ));
        let rows = rows(finding, lang).into_iter();
        screen.table([Left, Left], rows.map(|[label, text]| [faint(label), text]));
        if let Some(failing) = &finding.failing_case {
            self.prove(failing.subject, &mut screen)?;
        }
        self.notes(finding, *files, lang)
            .for_each(|note| screen.line(note));
        screen.line(self.input(finding, lang));
        screen.flush()
    }

    fn verdict(&self, finding: &Finding, lang: Lang) -> String {
        let status = finding.crash.as_deref().unwrap_or("");
        let limit = self.time_limit.as_secs_f64();
        match finding.verdict {
            Verdict::WrongAnswer => tr!(lang, "Wrong answer", "答案错误"),
            Verdict::Crash => tr!(lang, "Crash ({status})", "运行错误：{status}"),
            Verdict::TimeOut => tr!(lang, "Time-out (over {limit} s)", "超过时限 {limit} 秒"),
            Verdict::OutputLimit => tr!(lang, "Too much output", "输出超限"),
        }
    }

    /// Our answer, as `doudizhu split` or `mahjong best` would show it.
    fn prove(&self, subject: Subject, screen: &mut Screen) -> Result<(), Failure> {
        match (subject, self.problem) {
            (Subject::Doudizhu { hand }, Problem::Doudizhu(rules)) => {
                let rules = rules.into();
                answer_and_render(&Split { rules }, &hand.to_string(), screen)
            }
            (Subject::Mahjong { seen, dora }, _) => {
                let mut best = Best::default();
                best.table.seen = TilesText(seen.to_string());
                best.table.dora = TilesText(dora.to_string());
                answer_and_render(&best, "", screen)
            }
            (Subject::Doudizhu { .. }, Problem::Mahjong) => unreachable!("Mahjong has no cards"),
        }
    }

    /// Where the file is, or the file itself, ready to paste.
    fn input(&self, finding: &Finding, lang: Lang) -> String {
        if !self.saved.is_empty() {
            let paths = self.saved.join(lang.pick(", ", "、"));
            tr!(lang, "Saved {paths}", "已保存 {paths}")
        } else if finding.input.lines().count() <= MOST_INPUT_LINES {
            faint(lang.pick("The file:", "输入文件：")) + "\n" + &finding.input
        } else {
            tr!(
                lang,
                "To save the file, run again with this seed and --out DIR.",
                "要保存输入文件，请用同一个种子并加上 --out DIR 再运行一次。"
            )
        }
    }

    /// What may be behind the failure.
    fn notes(&self, finding: &Finding, file: u32, lang: Lang) -> impl Iterator<Item = String> {
        let scope = match (finding.scope, finding.verdict) {
            (Scope::OneCase, _) => None,
            (Scope::SeveralCases, Verdict::TimeOut) => Some(tr!(
                lang,
                "Each half of this file passes: the program is too slow in total, or does not reset its state between cases.",
                "这个文件的前后两半单独都能通过：程序总体太慢，或者多组数据之间没有清空状态。"
            )),
            (Scope::SeveralCases, _) => Some(tr!(
                lang,
                "It fails only with several cases in a file. Is some state not reset between them?",
                "只在一个文件有多组数据时出错。是不是多测没有清空？"
            )),
            (Scope::Sometimes, _) => Some(tr!(
                lang,
                "The same file passed when run again. Look for uninitialised memory, randomness, or a time near the limit.",
                "同一个文件再次运行却通过了。请检查未初始化的内存、随机数，或者用时是否接近时限。"
            )),
        };
        let failing = finding.failing_case.as_ref();
        let is_silent =
            finding.output.is_empty() && (file == 1 || finding.verdict == Verdict::WrongAnswer);
        let silence = is_silent.then(|| match self.file_io {
            Some(name) => tr!(
                lang,
                "The program wrote nothing to {name}.out. If it uses standard input and output, drop --file-io.",
                "程序没有向 {name}.out 写入任何内容。如果它使用标准输入输出，请去掉 --file-io。"
            ),
            None => tr!(
                lang,
                "The program printed nothing. If it opens NAME.in and NAME.out, pass --file-io NAME.",
                "程序没有任何输出。如果它读写 NAME.in 和 NAME.out，请加上 --file-io NAME。"
            ),
        });
        let cause = failing.and_then(|failing| cause(failing, lang));
        let small_stack = self
            .small_stack
            .filter(|_| finding.verdict == Verdict::Crash);
        let stack = small_stack.map(|bytes| bytes >> 20).map(|size| {
            tr!(
                lang,
                "This system allows a stack of only {size} MiB (ulimit -Hs). A program that needs more may still pass at a judge.",
                "本系统最多只允许 {size} MiB 的栈（ulimit -Hs）。需要更大栈的程序在评测机上仍可能通过。"
            )
        });
        [scope, cause, stack, silence].into_iter().flatten()
    }
}

/// The likely cause of a wrong answer, if the numbers point to one.
fn cause(failing: &FailingCase, lang: Lang) -> Option<String> {
    if failing.overflow {
        return Some(tr!(
            lang,
            "The right answer does not fit a signed 32-bit integer.",
            "正确答案超出了 32 位有符号整数的范围。"
        ));
    }
    let changes = failing
        .explained_by
        .iter()
        .map(|change| paint(STRONG, change));
    let changes = changes.collect::<Vec<_>>().join(lang.pick(" or ", " 或 "));
    (!changes.is_empty()).then(|| {
        tr!(
            lang,
            "The program's answer would be right with {changes}.",
            "如果加上 {changes}，程序的答案就是对的。"
        )
    })
}

/// A label and a text for the cases, both answers, and the end of standard error.
fn rows(finding: &Finding, lang: Lang) -> Vec<[String; 2]> {
    let mut rows = Vec::new();
    let (count, failing) = (finding.subjects.len(), finding.failing_case.as_ref());
    if count > MOST_LISTED {
        rows.push([tr!(lang, "cases", "组数"), count.to_string()]);
    }
    for (number, subject) in (1..).zip(&finding.subjects) {
        if count > MOST_LISTED && failing.is_none_or(|failing| failing.case != number) {
            continue;
        }
        let parts = match subject {
            Subject::Doudizhu { hand } => vec![(lang.pick("hand", "手牌"), hand.to_string())],
            Subject::Mahjong { seen, dora } => vec![
                (lang.pick("seen", "已打出"), seen.to_string()),
                (lang.pick("dora", "宝牌"), dora.tiles().to_string()),
            ],
        };
        rows.extend(parts.into_iter().map(|(label, text)| {
            let label = if count == 1 {
                label.into()
            } else {
                format!("{label} {number}")
            };
            [
                label,
                paint(STRONG, if text.is_empty() { "-" } else { &text }),
            ]
        }));
    }

    if let Some(failing) = failing {
        let (case, expected) = (failing.case, failing.expected);
        let place = match count {
            1 => String::new(),
            _ => faint(tr!(lang, " (case {case})", "（第 {case} 组）")),
        };
        rows.push([
            tr!(lang, "expected", "正确答案"),
            paint(GOOD, expected) + &place,
        ]);
        let got = match &failing.got {
            Some(got) if got.parse::<i128>().is_ok() => got.clone(),
            Some(got) => format!("{got:?}"),
            None => tr!(lang, "nothing", "无"),
        };
        rows.push([tr!(lang, "got", "程序输出"), paint(BAD, got)]);
    }

    // The program's text must not reach the terminal as control codes.
    let lines: Vec<_> = finding
        .stderr
        .lines()
        .filter(|line| !line.is_empty())
        .collect();
    for (at, line) in lines[lines.len().saturating_sub(MOST_LISTED)..]
        .iter()
        .enumerate()
    {
        let label = if at == 0 {
            lang.pick("stderr", "标准错误")
        } else {
            ""
        };
        rows.push([label.into(), line.replace(char::is_control, " ")]);
    }
    rows
}
