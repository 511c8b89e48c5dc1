//! The command as its users run it: contest files, batches, and the manual's examples.

mod batch;
mod contest;
mod endgame;
mod games;
mod manual;
mod replay;
mod review;
mod serve;
mod sheets;
mod words;

use std::{
    io::{BufRead, BufReader, Write},
    process::{Child, Command, Stdio},
    sync::mpsc,
    thread,
    time::Duration,
};

use serde_json::Value;

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");

#[derive(Debug)]
struct Run {
    status: i32,
    out: String,
    err: String,
}

fn command(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_paixing"));
    command.args(arguments.split(' ')).current_dir(ROOT);
    command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command
}

fn finish(mut child: Child, input: &[u8]) -> Run {
    let mut stdin = child.stdin.take().unwrap();
    let output = thread::scope(|scope| {
        // A run that fails early stops reading.
        scope.spawn(move || stdin.write_all(input).ok());
        child.wait_with_output().unwrap()
    });
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Run {
        status: output.status.code().unwrap(),
        out,
        err,
    }
}

fn run(arguments: &str, input: impl AsRef<[u8]>) -> Run {
    finish(command(arguments).spawn().unwrap(), input.as_ref())
}

#[cfg(unix)]
fn signal(child: &Child, signal: nix::sys::signal::Signal) {
    nix::sys::signal::kill(nix::unistd::Pid::from_raw(child.id() as i32), signal).unwrap();
}

/// What a successful run prints.
fn answers(arguments: &str, input: impl AsRef<[u8]>) -> String {
    let run = run(arguments, input);
    assert_eq!((run.status, run.err.as_str()), (0, ""));
    run.out
}

/// Each line as JSON.
fn objects(lines: &str) -> Vec<Value> {
    lines.lines().map(|line| line.parse().unwrap()).collect()
}

/// The same text as editors and spreadsheets save it.
fn as_saved(text: &str) -> Vec<Vec<u8>> {
    let utf16 = |bytes: fn(u16) -> [u8; 2]| {
        format!("\u{FEFF}{text}")
            .encode_utf16()
            .flat_map(bytes)
            .collect()
    };
    let full_width = |c: char| match c {
        '!'..='~' => char::from_u32(c as u32 + 0xFEE0).unwrap(),
        ' ' => '\u{3000}',
        _ => c,
    };
    let texts = [
        format!("\u{FEFF}{text}"),
        text.replace('\n', "\r\n"),
        text.replace('\n', "\r"),
        text.replace('\n', " \t\n\n"),
        text.replace(' ', "\t"),
        text.replace(' ', "\u{A0}"),
        text.trim_end().to_owned(),
        text.chars().map(full_width).collect(),
    ];
    texts
        .map(String::into_bytes)
        .into_iter()
        .chain([utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)])
        .collect()
}

/// Writes each question and waits for its answer, with the input still open.
fn converse(arguments: &str, exchanges: &[(&str, &str)]) {
    let mut child = command(arguments).spawn().unwrap();
    let (mut stdin, stdout) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    let (sender, lines) = mpsc::channel();
    thread::spawn(move || {
        BufReader::new(stdout)
            .lines()
            .try_for_each(|line| sender.send(line.unwrap()))
    });
    for (question, answer) in exchanges {
        stdin.write_all(question.as_bytes()).unwrap();
        assert_eq!(
            lines.recv_timeout(Duration::from_secs(60)).unwrap(),
            *answer
        );
    }
    drop(stdin);
    child.wait().unwrap();
}

#[test]
fn bad_usage_is_told_from_bad_input() {
    for arguments in [
        "ddz",
        "ddz split",
        "ddz split 3 --rules house",
        "ddz split 3 --batch -",
        "contest solve go",
    ] {
        assert_eq!(run(arguments, "").status, 2, "{arguments}");
    }
    for arguments in [
        "ddz split 77777",
        "ddz split --batch no-such-file",
        "ddz split 3 --forbid single",
        "mj best 8z",
    ] {
        let run = run(arguments, "");
        assert_eq!(
            (run.status, run.out.as_str(), run.err.lines().count()),
            (1, "", 1),
            "{arguments}"
        );
    }
}

#[test]
fn colour_is_for_terminals() {
    assert!(!answers("ddz split 333BR", "").contains('\x1B'));
    let forced = command("ddz split 333BR")
        .env("CLICOLOR_FORCE", "1")
        .env_remove("NO_COLOR")
        .spawn();
    assert!(finish(forced.unwrap(), b"").out.contains('\x1B'));
}

#[test]
fn analyze_shows_a_red_five_as_red() {
    let out = answers("mj analyze 05m0p11s", "");
    assert!(out.starts_with("05m0p11s: "), "{out}");
    let thrown = |tile| out.contains(&format!("\n  {tile} "));
    assert_eq!(
        ["5m", "0m", "5p", "0p"].map(thrown),
        [true, false, false, true]
    );
}

#[test]
fn completions_know_the_commands() {
    for shell in ["bash", "zsh", "fish", "powershell"] {
        assert!(answers(&format!("completions {shell}"), "").contains("classify"));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error() {
    for arguments in [
        "ddz split 3",
        "ddz split 3 --json",
        "ddz split --batch",
        "contest solve mahjong samples/mahjong.in",
        "--help",
    ] {
        let full = std::fs::File::create("/dev/full").unwrap();
        let run = finish(command(arguments).stdout(full).spawn().unwrap(), b"3\n");
        assert_eq!(run.status, 1, "{arguments}");
        assert!(run.err.contains("cannot write"), "{}", run.err);
    }
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let mut child = command("ddz split --batch").spawn().unwrap();
    drop(child.stdout.take());
    let run = finish(child, "334455\n".repeat(500_000).as_bytes());
    assert_eq!((run.status, run.err.as_str()), (0, ""));
}
