//! Measures CPU time, of this process and of the programs that it runs, and prints rows.

use std::{
    fs::{self, File},
    hash::{BuildHasher, RandomState},
    hint::black_box,
    path::{Path, PathBuf},
    process::Command,
};

use paixing::doudizhu::Cards;
use rand::{SeedableRng, seq::SliceRandom};
use rand_pcg::Pcg64;
use tempfile::TempDir;

/// A measurement is the median of up to this many runs…
const MOST_RUNS: usize = 15;
/// …stopping early once they have taken this many seconds.
const ENOUGH_SECONDS: f64 = 1.5;

pub struct Bench {
    pub rng: Pcg64,
    baselines: Option<PathBuf>,
    release: Option<PathBuf>,
    scratch: TempDir,
}

impl Bench {
    pub fn new(baselines: Option<PathBuf>, release: Option<PathBuf>, seed: Option<u64>) -> Self {
        let seed = seed.unwrap_or_else(|| RandomState::new().hash_one(0));
        eprintln!("seed {seed}");
        // Cargo starts a benchmark in its crate, but people give paths from the workspace.
        let workspace = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
        Bench {
            rng: Pcg64::seed_from_u64(seed),
            baselines: baselines.map(|path| workspace.join(path)),
            release: release.map(|path| workspace.join(path)),
            scratch: TempDir::new().unwrap(),
        }
    }

    /// So many cards from a shuffled deck.
    pub fn cards(&mut self, size: usize) -> Cards {
        let mut deck = Vec::from_iter(Cards::DECK.iter());
        let (dealt, _) = deck.partial_shuffle(&mut self.rng, size);
        Cards::from_ranks(dealt.iter().copied()).unwrap()
    }

    /// The compiled baseline `doudizhu` or `mahjong`, if their folder was given.
    pub fn baseline(&self, name: &str) -> Option<Command> {
        let source = self.baselines.as_ref()?.join(name).with_extension("cpp");
        let program = self.scratch.path().join(name);
        if !program.exists() {
            let mut compiler = Command::new("g++");
            compiler
                .args(["-O2", "-std=c++14", "-w", "-o"])
                .args([&program, &source]);
            assert!(compiler.status().unwrap().success());
        }
        Some(Command::new(program))
    }

    /// The older `paixing` command with these arguments, if its path was given.
    pub fn release(&self, arguments: &str) -> Option<Command> {
        let mut command = Command::new(self.release.as_ref()?);
        command.args(arguments.split(' '));
        Some(command)
    }

    /// Seconds for a whole process that reads `input` from a file, and what it printed. Its warnings
    /// are shown only if it fails.
    pub fn process(&self, mut command: Command, input: &str) -> (f64, String) {
        let [stdin, stdout, stderr] =
            ["in", "out", "err"].map(|name| self.scratch.path().join(name));
        fs::write(&stdin, input).unwrap();
        let seconds = median(|| {
            command
                .stdin(File::open(&stdin).unwrap())
                .stdout(File::create(&stdout).unwrap())
                .stderr(File::create(&stderr).unwrap());
            let start = cpu_seconds(true);
            let status = command.status().unwrap();
            assert!(
                status.success(),
                "{command:?}: {}",
                fs::read_to_string(&stderr).unwrap()
            );
            cpu_seconds(true) - start
        });
        (seconds, fs::read_to_string(stdout).unwrap())
    }
}

/// Our command, with arguments separated by spaces.
pub fn paixing(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_paixing"));
    command.args(arguments.split(' '));
    command
}

/// Seconds for one call of `work`, which should last a few milliseconds or more.
pub fn time<T>(mut work: impl FnMut() -> T) -> f64 {
    median(|| time_once(&mut work).0)
}

/// Seconds for a single call, and its result.
pub fn time_once<T>(work: impl FnOnce() -> T) -> (f64, T) {
    let start = cpu_seconds(false);
    let result = black_box(work());
    (cpu_seconds(false) - start, result)
}

/// Mean seconds for `work` on one of `inputs`.
pub fn time_each<I, T>(inputs: &[I], mut work: impl FnMut(&I) -> T) -> f64 {
    let all = time(|| {
        for input in inputs {
            black_box(work(input));
        }
    });
    all / inputs.len() as f64
}

/// Begins a table.
pub fn heading(title: &str) {
    println!("\n### {title}\n");
    println!("| Work | paixing | Against | Its time | Ratio | Target |");
    println!("|---|--:|---|--:|--:|--:|");
}

/// Prints our seconds beside a peer's, if it was measured, and the least ratio that we accept.
pub fn row(work: &str, ours: f64, peer: &str, theirs: Option<f64>, target: Option<f64>) {
    let times = |ratio: f64| match ratio {
        10.0.. => format!("{ratio:.0}×"),
        _ => format!("{ratio:.2}×"),
    };
    let ratio = theirs.map(|theirs| theirs / ours);
    let missed = ratio
        .zip(target)
        .is_some_and(|(ratio, target)| ratio < target);
    println!(
        "| {work} | {} | {peer} | {} | {} | {}{} |",
        duration(ours),
        theirs.map(duration).unwrap_or_default(),
        ratio.map(times).unwrap_or_default(),
        target
            .map(|target| format!("{target}×"))
            .unwrap_or_default(),
        if missed { " (missed)" } else { "" },
    );
}

/// Prints our seconds, where there is nothing to set them beside.
pub fn lone_row(work: &str, ours: f64) {
    row(work, ours, "", None, None);
}

fn duration(seconds: f64) -> String {
    let (value, unit) = match seconds {
        1.0.. => (seconds, "s"),
        1e-3.. => (seconds * 1e3, "ms"),
        1e-6.. => (seconds * 1e6, "µs"),
        _ => (seconds * 1e9, "ns"),
    };
    let decimals = usize::from(value < 100.0) + usize::from(value < 10.0);
    format!("{value:.decimals$} {unit}")
}

fn median(mut run: impl FnMut() -> f64) -> f64 {
    let mut runs = Vec::new();
    while runs.len() < MOST_RUNS && runs.iter().sum::<f64>() < ENOUGH_SECONDS {
        runs.push(run());
    }
    runs.sort_by(f64::total_cmp);
    runs[runs.len() / 2]
}

/// User and system time so far, of finished children or of this process.
#[cfg(unix)]
fn cpu_seconds(children: bool) -> f64 {
    use nix::sys::{
        resource::{UsageWho, getrusage},
        time::TimeValLike,
    };
    let who = if children {
        UsageWho::RUSAGE_CHILDREN
    } else {
        UsageWho::RUSAGE_SELF
    };
    let usage = getrusage(who).unwrap();
    (usage.user_time() + usage.system_time()).num_microseconds() as f64 / 1e6
}

/// Elsewhere the wall clock stands in.
#[cfg(not(unix))]
fn cpu_seconds(_children: bool) -> f64 {
    static START: std::sync::OnceLock<std::time::Instant> = std::sync::OnceLock::new();
    START
        .get_or_init(std::time::Instant::now)
        .elapsed()
        .as_secs_f64()
}
