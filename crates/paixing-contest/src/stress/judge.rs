//! Gives a program one file, and judges what it does.

use std::time::Duration;

use paixing::named_enum;

use crate::case::Case;

/// One run that the caller is asked to make.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Trial<'a> {
    /// The file.
    pub input: &'a [u8],
    /// Stop the program once it has taken this long.
    pub time_limit: Duration,
    /// Stop it once it has written more bytes than this, which is far more than the answers take.
    pub output_limit: u64,
    /// Whether a failure has been found already.
    pub is_shrinking: bool,
}

/// What the program did.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Run {
    /// How it ended.
    pub ending: Ending,
    /// Its answers.
    pub output: Vec<u8>,
    /// The end of its standard error.
    pub messages: String,
    /// How long it took.
    pub time: Duration,
}

/// How a program ended.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Ending {
    /// By itself, with success.
    #[default]
    Finished,
    /// By itself, with this exit status or signal.
    Crashed(String),
    /// At the time limit.
    TimedOut,
    /// At the output limit.
    TooMuchOutput,
}

named_enum! {
    /// A way to fail.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
    pub enum Verdict {
        /// An answer is wrong or missing, or something follows the last.
        WrongAnswer = "wrong-answer",
        /// The program was killed by a signal, or its exit status is not 0.
        Crash = "crash",
        /// It did not end in time.
        TimeOut = "time-out",
        /// It wrote far too much.
        OutputLimit = "output-limit",
    }
}

/// A file, and a run that failed on it.
#[derive(Clone, Debug)]
pub struct Failed {
    pub cases: Vec<Case>,
    pub run: Run,
    pub verdict: Verdict,
    /// The first case without its right answer, or else the last.
    pub suspect: usize,
}

pub struct Judge<'a, E> {
    program: &'a mut dyn FnMut(Trial) -> Result<Run, E>,
    pub time_limit: Duration,
    pub is_shrinking: bool,
    /// The program's time in all.
    pub spent: Duration,
}

impl<'a, E> Judge<'a, E> {
    pub fn new(program: &'a mut dyn FnMut(Trial) -> Result<Run, E>, time_limit: Duration) -> Self {
        Judge {
            program,
            time_limit,
            is_shrinking: false,
            spent: Duration::ZERO,
        }
    }

    /// Runs the program on a file of these cases, of which there is at least one.
    pub fn test(&mut self, cases: Vec<Case>) -> Result<Option<Failed>, E> {
        let run = (self.program)(Trial {
            input: &file(&cases),
            time_limit: self.time_limit,
            output_limit: (1 << 20) + 32 * cases.len() as u64,
            is_shrinking: self.is_shrinking,
        })?;
        self.spent = self.spent.saturating_add(run.time);

        let mut lines = lines(&run.output);
        let is_right = |case: &Case, line| line == Some(case.answer().to_string().as_bytes());
        let wrong = cases.iter().position(|case| !is_right(case, lines.next()));
        let is_all_right = wrong.is_none() && lines.next().is_none();
        drop(lines);
        let verdict = match run.ending {
            Ending::Finished if is_all_right => return Ok(None),
            Ending::Finished => Verdict::WrongAnswer,
            Ending::Crashed(_) => Verdict::Crash,
            Ending::TimedOut => Verdict::TimeOut,
            Ending::TooMuchOutput => Verdict::OutputLimit,
        };
        Ok(Some(Failed {
            suspect: wrong.unwrap_or(cases.len() - 1),
            cases,
            run,
            verdict,
        }))
    }
}

/// The text of a file of these cases.
pub fn file(cases: &[Case]) -> Vec<u8> {
    let mut file = Vec::new();
    cases[0].write_header(cases.len() as u64, &mut file);
    cases.iter().for_each(|case| case.write(&mut file));
    file
}

/// An output's lines as judges compare them: white space that ends a line, or the whole, is ignored.
pub fn lines(output: &[u8]) -> impl Iterator<Item = &[u8]> {
    let lines = output
        .trim_ascii_end()
        .split_inclusive(|&byte| byte == b'\n');
    lines.map(<[u8]>::trim_ascii_end)
}
