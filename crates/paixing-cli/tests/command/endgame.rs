//! `paixing doudizhu endgame` as its users run it. The manual's examples show the usual output.

use std::{
    io::{BufRead, BufReader, Write},
    process::Child,
};

use crate::{Run, answers, command, finish, run};

const PUZZLE: &str = "45569TKA2 4588TJKB";
/// Takes far longer than any test waits.
const HARD: &str = "344567788899QKKAAA2R/36689TTTJJQQQK22B/33445556779TJJKA2";
/// Won at once, but the other leads take far longer to decide than any test waits.
const LONG_LIST: &str = "335789TTJJQQQKAAA22R/344556778899TTKA2/3445666789JJQKK2B";

fn start(arguments: &str) -> Child {
    command(&endgame(arguments)).spawn().unwrap()
}

fn endgame(arguments: &str) -> String {
    format!("ddz endgame {arguments}")
}

fn send(child: &mut Child, input: &str) {
    child
        .stdin
        .as_mut()
        .unwrap()
        .write_all(input.as_bytes())
        .unwrap();
}

fn answer(arguments: &str, input: &str) -> String {
    answers(&endgame(arguments), input)
}

/// Reads output, with the input still open, up to a line that starts with `wanted`.
fn await_line(child: &mut Child, wanted: &str) {
    let mut lines = BufReader::new(child.stdout.as_mut().unwrap()).lines();
    assert!(lines.any(|line| line.unwrap().starts_with(wanted)));
}

#[test]
fn hands_may_be_parted_by_slashes() {
    let plain = answer("9QQ 339TTJA2", "");
    assert_eq!(answer("9QQ/339TTJA2", ""), plain);
    assert_eq!(answer("9 Q Q / 3 3 9 10 10 J A 2", ""), plain);
}

#[test]
fn a_batch_answers_each_line() {
    let lines = "9QQ / 339TTJA2\n3/4/5\n{\"hands\":[\"3\",\"4\"],\"after\":\"5\"}\n";
    let Run { status, out, err } = run(&endgame("--batch"), lines);
    assert_eq!((status, out.as_str()), (1, "wins\nerror\nloses\n"));
    assert!(err.starts_with("<stdin>:2: three hands need a landlord"));
    assert_eq!(
        answer("--batch --all --threads 2", "9QK / 4458TQ\n3/4")
            .lines()
            .last(),
        Some("wins 3")
    );
}

#[test]
fn bad_input_is_told_from_bad_usage() {
    for (arguments, status) in [
        ("34", 1),
        ("3 4 5", 1),
        ("333 33", 1),
        ("3 4 --after 5 --after-seat 1", 1),
        ("3 4 --time-limit nan", 1),
        ("3 4 --memory 0", 1),
        ("3 4 --cores 0", 1),
        ("3 4 --played 4 --play", 1),
        ("3 4 --play --json", 2),
        ("--play", 2),
    ] {
        let Run {
            status: found, out, ..
        } = run(&endgame(arguments), "");
        assert_eq!((found, out.as_str()), (status, ""), "{arguments}");
    }
}

#[test]
fn the_time_limit_leaves_it_undecided() {
    let options = "--landlord 1 --time-limit 0.05";
    assert!(answer(&format!("{HARD} {options}"), "").contains("undecided"));
    let json = answer(&format!("{HARD} {options} --all --json"), "");
    assert!(json.starts_with(r#"{"wins":null,"winning_plays":[],"line":[]"#));
    let lines = format!("{HARD}\n3/4/5\n");
    assert_eq!(
        answer(&format!("--batch {options}"), &lines),
        "undecided\nwins\n"
    );
}

#[test]
fn the_time_limit_keeps_what_is_proved() {
    let options = "--landlord 1 --all --time-limit 1";
    let out = answer(&format!("{LONG_LIST} {options}"), "");
    assert!(out.starts_with("Seat 1, the landlord, wins"), "{out}");
    for part in [
        "found so far:",
        "One way that it goes:",
        "winning plays is unfinished",
    ] {
        assert!(out.contains(part), "{out}");
    }
    let json = answer(&format!("{LONG_LIST} {options} --json"), "");
    assert!(
        json.starts_with(r#"{"wins":true,"winning_plays":[""#),
        "{json}"
    );
    assert!(json.contains(r#""line":[{"#) && json.contains(r#""complete":false"#));
    let bare = answer(
        &format!("--batch {options}"),
        &format!("{LONG_LIST}\n3/4/5\n"),
    );
    assert!(
        bare.starts_with("wins ") && bare.ends_with(" unfinished\nwins 3\n"),
        "{bare}"
    );
}

#[cfg(unix)]
#[test]
fn ctrl_c_keeps_what_is_proved() {
    let child = start(&format!("{LONG_LIST} --landlord 1 --all"));
    std::thread::sleep(std::time::Duration::from_secs(2));
    crate::signal(&child, nix::sys::signal::SIGINT);
    let Run { status, out, .. } = finish(child, b"");
    assert_eq!(status, 0);
    assert!(
        out.contains("found so far:") && out.contains("Stopped: the verdict is proved"),
        "{out}"
    );
}

#[test]
fn play_follows_a_game_to_its_end() {
    let out = answer("9QQ 339TTJA2 --play", "\u{FEFF}\r\n不出\r\n");
    assert!(out.contains("Seat 1: play QQ\n"));
    assert!(out.ends_with("Seat 1: play 9\nSeat 1 has gone out\n"));
}

#[test]
fn play_survives_slips_and_takes_turns_back() {
    let arguments = format!("{PUZZLE} --play");
    let Run { status, out, err } = run(
        &endgame(&arguments),
        "undo\n7\n4\nhello\n8\nundo\nB\nquit\n4\n",
    );
    assert_eq!((status, err.lines().count()), (0, 4), "{err}");
    assert!(err.contains("lacks 7") && err.contains("4 does not beat 5"));
    let direct = answer(&arguments, "B\n");
    assert_eq!(out.lines().last(), direct.lines().last());
}

#[test]
fn play_notices_when_our_own_turn_was_changed() {
    let out = answer(&format!("{PUZZLE} --play"), "back\n4\n");
    assert!(out.contains("Seat 1 played 4\nSeat 1 loses"), "{out}");
}

#[test]
fn play_answers_before_more_is_typed() {
    let mut child = start(&format!("{PUZZLE} --play"));
    await_line(&mut child, "→ Seat 1: play 5");
    send(&mut child, "B\n");
    await_line(&mut child, "→ Seat 1: pass");
    assert_eq!(finish(child, b"").status, 0);
}

#[cfg(unix)]
#[test]
fn ctrl_c_leaves_it_undecided() {
    // The first line of `--play` shows that the handler is set and the search is about to start.
    let mut child = start(&format!("{HARD} --landlord 1 --play"));
    await_line(&mut child, "Type");
    std::thread::sleep(std::time::Duration::from_millis(500));
    crate::signal(&child, nix::sys::signal::SIGINT);
    let Run { status, out, .. } = finish(child, b"");
    assert_eq!(status, 0);
    assert!(out.starts_with("Stopped: undecided"), "{out}");
}

#[cfg(target_os = "linux")]
#[test]
fn memory_caps_the_process() {
    let mut child = start("--batch --landlord 1 --memory 16 --time-limit 2");
    let status = format!("/proc/{}/status", child.id());
    let peak_kilobytes = || -> u64 {
        let status = std::fs::read_to_string(&status).unwrap();
        let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
        peak.unwrap().trim_end_matches("kB").trim().parse().unwrap()
    };
    // A debug build's own code takes more than the 10 MB that are set aside for the program, so
    // this counts only what the search adds: 6 MB at most, and some more of that code.
    send(&mut child, "3 / 4 / 5\n");
    await_line(&mut child, "win");
    let before = peak_kilobytes();
    send(&mut child, &format!("{HARD}\n"));
    await_line(&mut child, "undecided");
    let added = peak_kilobytes() - before;
    assert!(added <= 8 << 10, "{added} kB");
    assert_eq!(finish(child, b"").status, 0);
}
