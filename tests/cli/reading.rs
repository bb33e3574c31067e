//! `solve`, `gen`, `inspect`, and how every command reads and writes.

use std::process::Stdio;

use serde_json::json;

use crate::support::{Desk, Done};

#[test]
fn solve_answers_from_standard_input_and_files_with_any_solver() {
    let desk = Desk::new();
    assert_eq!(desk.feed("solve 1175", "2 3\nS..\n.CC\n").exits(0).out, "3\n");
    desk.write("a.txt", "\u{feff}// 2 3\r\n// s . .\r\n// . c c\r\n\r\n// 1 3\r\n// CSC");
    assert_eq!(desk.run("solve delivery a.txt").exits(0).out, "3\n-1\n");
    assert_eq!(
        desk.run("solve delivery a.txt --solver legs --solver two-phase").out,
        "3 5\n-1 -1\n"
    );
    assert_eq!(desk.run("solve delivery a.txt --json").json(), json!({"answers": ["3", "-1"]}));
    desk.run("solve delivery a.txt --strict").refuses("a.txt: line 1, column");
}

#[test]
fn commands_that_hold_every_case_refuse_too_many() {
    let desk = Desk::new();
    desk.write("many.txt", "1 3\nSCC\n".repeat(5001));
    assert_eq!(desk.run("solve delivery many.txt").exits(0).out, "-1\n".repeat(5001));
    desk.run("corpus add delivery many.txt").refuses("5001 cases, but `corpus add` takes at most");
    desk.run("inspect delivery many.txt --json").exits(2).warns("at most 5000");
    desk.run("inspect delivery many.txt --html a.html").refuses("at most 5000");
}

#[test]
fn a_claimed_answer_is_never_believed() {
    let desk = Desk::new();
    let wrong = desk.feed("solve wallbreak", "2 2\n01\n10\n답: 7\n").exits(0).warns("gives 7");
    assert_eq!(wrong.out, "3\n");
    assert_eq!(desk.feed("solve wallbreak", "2 2\n01\n10\n답: 3\n").err, "");
}

#[test]
fn bad_input_and_usage_name_the_cause() {
    let desk = Desk::new();
    desk.feed("solve delivery", "2 3\nSCC\n.?.\n").refuses("line 3, column 2");
    desk.feed("inspect delivery", "3 2\nSCC\n...\n").refuses("swapped");
    desk.feed("solve wallbreak", "99999999999 99999999999\n0\n").refuses("line 1");
    desk.feed("solve wallbreak", vec![b'0'; (64 << 20) + 1]).refuses("64 MiB");
    desk.feed("solve wallbreak", "1001 1\n0\n").refuses("rows is 1001, but must be 1 to 1000");
    desk.run("solve delivery nowhere.in").refuses("nowhere.in");
    desk.run("solve wallbrake").refuses("did you mean `wallbreak`?");
    desk.run("solve delivery --solver djikstra").refuses("did you mean `dijkstra`?");
    desk.run("inspect delivery later-arival").refuses("did you mean `later-arrival`?");
    desk.run("gen delivery --family maz").refuses("did you mean `maze`?");
    desk.run("gen delivery --size 1x2").refuses("no valid grid has the size 1x2");
    desk.run("verify delivery --size 9x9").refuses("too many 9x9 grids");
    desk.run("verify delivery --max-cells 2").refuses("2 cells or fewer");
    desk.run("verify delivery --size 2x2 --shard 3/2").refuses("I at most N");
    desk.run("shrink delivery S../.CC").refuses("--solver NAME");
    desk.run("shrink delivery SCC/... --solver two-phase").refuses("nothing to shrink");
    desk.run("hunt delivery a.cpp --budget NaN").refuses("expected seconds");
}

#[test]
fn a_solver_that_declines_gives_no_answer() {
    let desk = Desk::new();
    let grid = desk.run("gen delivery --family largest --seed 1").out;
    let declined =
        desk.feed("solve delivery --solver brute-force", grid).exits(3).warns("declines");
    assert_eq!(declined.out, "");
}

#[test]
fn gen_prints_its_seed_and_repeats_it_in_strict_format() {
    let desk = Desk::new();
    let first = desk.run("gen wallbreak --family maze --size 9x15").exits(0);
    let seed = first.err.trim().strip_prefix("seed ").unwrap();
    assert_eq!(
        desk.run(&format!("gen wallbreak --family maze --size 9x15 --seed {seed}")).out,
        first.out
    );
    assert!(first.out.starts_with("9 15\n"));
    desk.feed("solve wallbreak --strict", first.out).exits(0);
}

#[test]
fn inspect_takes_rows_names_and_artifacts() {
    let desk = Desk::new();
    let seen = desk.run("inspect delivery S../.CC --json").exits(0).json();
    assert_eq!((&seen["input"], &seen["expected"]), (&json!("2 3\nS..\n.CC\n"), &json!("3")));
    assert_eq!(
        (&seen["walk"], &seen["pitfall"]),
        (&json!([[0, 0], [0, 1], [1, 1], [1, 2]]), &json!("tied-heading"))
    );
    let seen = desk.run("inspect delivery CSC --json").json();
    assert_eq!((&seen["walk"], &seen["pitfall"]), (&json!(null), &json!(null)));
    assert_eq!(
        desk.run("inspect delivery later-arrival --json").json()["pitfall"],
        "later-arrival"
    );

    // Two rows, three columns, S at the top left, and both C in the bottom row.
    let bytes = [0x20, 0, 0x40, 0, 0, 0, 0, 0, 0x80, 0, 0x60, 0, 0x80, 0, 0xc0, 0];
    let artifact = format!("crash-{}", "ab".repeat(20));
    desk.write(&artifact, bytes);
    assert_eq!(
        desk.run(&format!("inspect delivery {artifact} --json")).json()["input"],
        "2 3\nS..\n.CC\n"
    );
    assert_eq!(
        desk.run(&format!("shrink delivery {artifact} --solver two-phase --json")).json()["cells"],
        6
    );
    assert_eq!(desk.feed("solve delivery --artifact", bytes).out, "3\n");
}

#[test]
fn pictures_are_written_and_file_names_stay_text() {
    let desk = Desk::new();
    desk.write("<b>&.in", "2 3\nS..\n.CC\n");
    let done = desk.run("inspect delivery '<b>&.in' --svg a.svg --html a.html").exits(0);
    assert!(done.out.is_ascii() && !done.out.contains('\u{1b}'));
    assert!(desk.read("a.svg").contains("<svg"));
    assert!(desk.read("a.html").contains("&lt;b&gt;&amp;.in"));
    desk.run("inspect delivery S../.CC --html '<b>&.in'").refuses("that file exists");
    assert_eq!(desk.read("<b>&.in"), "2 3\nS..\n.CC\n");
    let hostile = desk.run("solve delivery '\u{1b}[2J.in'").exits(2);
    assert!(!hostile.err.contains('\u{1b}'), "{hostile:?}");
    desk.run("inspect delivery S../.CC --svg missing/a.svg").exits(3).warns("missing/a.svg");
}

#[test]
fn colour_needs_a_terminal_or_a_request_and_yields_to_no_color() {
    let desk = Desk::new();
    let coloured = |variables: &[(&str, &str)]| {
        let output =
            desk.command(&["list"]).env_remove("NO_COLOR").envs(variables.iter().copied()).output();
        Done::of(output.unwrap()).out.contains('\u{1b}')
    };
    assert!(!coloured(&[]));
    assert!(coloured(&[("CLICOLOR_FORCE", "1")]));
    assert!(!coloured(&[("CLICOLOR_FORCE", "1"), ("NO_COLOR", "1")]));
}

#[test]
fn a_closed_pipe_is_no_error() {
    let desk = Desk::new();
    let mut command = desk.command(&["gen", "wallbreak", "--family", "largest", "--seed", "1"]);
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    drop(child.stdout.take());
    assert_eq!(Done::of(child.wait_with_output().unwrap()).exits(0).err, "");
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_exit_3() {
    let full = std::fs::File::create("/dev/full").unwrap();
    Done::of(Desk::new().command(&["list"]).stdout(full).output().unwrap())
        .exits(3)
        .warns("No space");
}
