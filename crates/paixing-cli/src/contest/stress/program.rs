//! Runs the user's program on one file, within limits.
//!
//! Its streams are files, as at a judge. With no pipes, nothing blocks if it never reads its input
//! or leaves a child holding its output.

use std::{
    ffi::{OsStr, OsString},
    fs::{self, File},
    io::{self, Read, Seek, SeekFrom},
    path::{self, Path, PathBuf},
    process::{Command, Stdio},
    thread,
    time::{Duration, Instant},
};

use derive_more::From;
use paixing::{Lang, explain, tr};
use paixing_contest::stress::{Ending, Run, Trial};
use tempfile::TempDir;

use super::process_tree::ProcessTree;
use crate::{
    contest::{
        errors::{at, refuse},
        interrupt,
    },
    failure::Failure,
};

/// How much of the end of standard error is reported.
const MESSAGE_BYTES: u64 = 1024;
/// The range of the pauses between looks at a running program.
const PAUSES: [Duration; 2] = [Duration::from_micros(50), Duration::from_millis(2)];

/// Why a test ended with no result.
#[derive(From)]
pub enum Stop {
    Interrupted,
    #[from]
    Failed(Failure),
}

pub struct Program {
    /// Its name, and then its arguments.
    command: Vec<OsString>,
    uses_files: bool,
    input: PathBuf,
    output: PathBuf,
    messages: PathBuf,
    scratch: TempDir,
}

impl Program {
    /// `file_io` names the files that it opens for itself, if it does.
    pub fn new(command: &[OsString], file_io: Option<&str>) -> Result<Program, Failure> {
        // The program is in a process group of its own, so Ctrl-C does not reach it.
        interrupt::listen();
        let scratch = TempDir::with_prefix("paixing-").map_err(at(&std::env::temp_dir()))?;
        let names =
            ["in", "out", "err"].map(|ending| format!("{}.{ending}", file_io.unwrap_or("case")));
        let relocate = |(place, word): (usize, &OsString)| match file_io {
            Some(_) if !names.iter().any(|name| word == name.as_str()) => {
                made_absolute(word, place == 0)
            }
            _ => word.clone(),
        };
        let command = command.iter().enumerate().map(relocate).collect();
        let [input, output, messages] = names.map(|name| scratch.path().join(name));
        Ok(Program {
            command,
            uses_files: file_io.is_some(),
            input,
            output,
            messages,
            scratch,
        })
    }

    pub fn run(&self, trial: Trial) -> Result<Run, Stop> {
        let in_scratch = || at(self.scratch.path());
        let command = self.prepare(trial.input).map_err(in_scratch())?;
        let mut processes = ProcessTree::start(command).map_err(|cause| {
            let name = self.command[0].clone().into();
            refuse(CannotRun { name, cause })
        })?;
        let start = Instant::now();
        let ending = self.wait(&mut processes, trial, start)?;
        let time = start.elapsed();
        drop(processes);

        let mut output = Vec::new();
        // A program that was to create its output, and did not, has written nothing.
        if let Ok(file) = File::open(&self.output) {
            (file.take(trial.output_limit).read_to_end(&mut output)).map_err(in_scratch())?;
        }
        Ok(Run {
            ending,
            output,
            messages: tail(&self.messages).unwrap_or_default(),
            time,
        })
    }

    fn prepare(&self, input: &[u8]) -> io::Result<Command> {
        // An earlier run's output must not be taken for this one's. New files are also quicker than
        // emptied ones, which some file systems write to the disk at once.
        for path in [&self.input, &self.output, &self.messages] {
            if path.exists() {
                fs::remove_file(path)?;
            }
        }
        fs::write(&self.input, input)?;
        let mut command = Command::new(&self.command[0]);
        let messages = File::options()
            .append(true)
            .create(true)
            .open(&self.messages)?;
        command.args(&self.command[1..]).stderr(messages);
        if self.uses_files {
            command
                .current_dir(&self.scratch)
                .stdin(Stdio::null())
                .stdout(Stdio::null());
        } else {
            command
                .stdin(File::open(&self.input)?)
                .stdout(File::create(&self.output)?);
        }
        Ok(command)
    }

    fn wait(
        &self,
        processes: &mut ProcessTree,
        trial: Trial,
        start: Instant,
    ) -> Result<Ending, Stop> {
        let is_too_large =
            |path| fs::metadata(path).is_ok_and(|file| file.len() > trial.output_limit);
        loop {
            // The clock is read first, so that our own delays never count against the program.
            let time = start.elapsed();
            let status = processes.status().map_err(at(self.command[0].as_ref()))?;
            match status {
                _ if interrupt::has_come() => return Err(Stop::Interrupted),
                _ if is_too_large(&self.output) => return Ok(Ending::TooMuchOutput),
                Some(status) if status.success() => return Ok(Ending::Finished),
                Some(status) => return Ok(Ending::Crashed(status.to_string())),
                None if time > trial.time_limit => return Ok(Ending::TimedOut),
                None => {}
            }
            // Judges ignore standard error, so a flood of it is no fault, but it must not fill the disk.
            if is_too_large(&self.messages) {
                let _ = File::create(&self.messages);
            }
            thread::sleep((time / 16).clamp(PAUSES[0], PAUSES[1]));
        }
    }
}

/// Makes a word of the command absolute if it is a path, so that it works from the scratch folder. A
/// bare program name is left for `PATH`. An argument is taken for a path if it exists and looks like
/// one, as `sol.py` and `.` do.
fn made_absolute(word: &OsStr, is_program: bool) -> OsString {
    let text = word.to_string_lossy();
    let has_folder = text.contains(path::is_separator);
    let is_path = if is_program {
        has_folder
    } else {
        (has_folder || text.contains('.')) && Path::new(word).exists()
    };
    match path::absolute(word) {
        Ok(path) if is_path => path.into(),
        _ => word.into(),
    }
}

/// The end of a file, as text.
fn tail(path: &Path) -> io::Result<String> {
    let (mut file, mut bytes) = (File::open(path)?, Vec::new());
    let size = file.metadata()?.len();
    file.seek(SeekFrom::Start(size.saturating_sub(MESSAGE_BYTES)))?;
    file.take(MESSAGE_BYTES).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).trim().into())
}

#[derive(Debug)]
struct CannotRun {
    name: PathBuf,
    cause: io::Error,
}

explain! {
    CannotRun in lang;

    error @ Self { name, cause } => "cannot-run",
        "cannot run {text:?}: {cause}{fix}",
        "无法运行 {text:?}：{cause}{fix}",
        text = name.display().to_string(),
        fix = error.fix(&text, lang);
}

impl CannotRun {
    /// The end of the message about the program that is written as `text`.
    fn fix(&self, text: &str, lang: Lang) -> String {
        match (self.name.is_file(), self.cause.kind()) {
            (true, io::ErrorKind::NotFound) if !text.contains(path::is_separator) => tr!(
                lang,
                "; write ./{text} for a program in this folder",
                "；当前文件夹里的程序请写作 ./{text}"
            ),
            (true, _) => tr!(
                lang,
                "; compile it first, or put its interpreter before it",
                "；请先编译，或在它前面写上解释器"
            ),
            (false, _) if text.contains(' ') => tr!(
                lang,
                "; no shell is used, so give the program and its arguments as separate words",
                "；命令不经过 shell，请把程序和各个参数分开写"
            ),
            (false, _) => String::new(),
        }
    }
}
