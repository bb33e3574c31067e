//! Replays commands that were recorded with the release, each session in a copy of `fixtures/desk`.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use serde::Deserialize;
use serde_json::Value;

use crate::contract::breaches;
use crate::support::{Desk, Done, ROOT, has, names_in, quoted};

/// A line of a session.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Step {
    /// The arguments, with `@DESK` for the folder's full path.
    run: String,
    #[serde(default)]
    stdin: String,
    exit: i32,
    /// Recorded only where it is data.
    stdout: Option<String>,
    json: Option<Value>,
    /// The JSON fields whose values are promised too.
    #[serde(default)]
    same: Vec<String>,
    /// Files that the command leaves.
    #[serde(default)]
    files: Vec<String>,
}

fn fixture(name: &str) -> PathBuf {
    Path::new(ROOT).join("tests/released/fixtures").join(name)
}

fn copy_to(desk: &Desk, folder: &str) {
    for name in names_in(&fixture("desk").join(folder)) {
        let name = format!("{folder}/{name}");
        match fixture("desk").join(&name) {
            source if source.is_dir() => copy_to(desk, &name),
            source => desk.write(&name, fs::read(source).unwrap()),
        }
    }
}

fn replay(session: &str) {
    let desk = Desk::new();
    copy_to(&desk, ".");
    let folder = quoted(desk.path(".").to_str().unwrap());
    for line in fs::read_to_string(fixture(&format!("sessions/{session}.jsonl"))).unwrap().lines() {
        let Step { run, stdin, exit, stdout, json, same, files } =
            serde_json::from_str(line).unwrap();
        let done = desk.feed(&run.replace("@DESK", &folder), stdin);
        assert_eq!(done.code, Some(exit), "gridiff {run}\n{}\n{}", done.out, done.err);
        if let Some(stdout) = stdout {
            assert_eq!(done.out, stdout, "gridiff {run}");
        }
        if let Some(json) = json {
            let breaches = breaches(&json, &done.json(), &same);
            assert!(breaches.is_empty(), "gridiff {run}\n{}", breaches.join("\n"));
        }
        for file in files {
            assert!(desk.path(&file).is_file(), "gridiff {run}\nleaves no {file}");
        }
    }
}

macro_rules! sessions {
    ($($(#[$attribute:meta])* $session:ident: $tools:expr,)*) => {$(
        #[test]
        $(#[$attribute])*
        fn $session() {
            if has(&$tools) {
                replay(stringify!($session));
            }
        }
    )*};
}

sessions! {
    names: [],
    usage: [],
    solving: [],
    comparing: [],
    stored_corpus: [],
    inspecting: ["gcc"],
    shrinking: ["gcc"],
    #[ignore = "slow"] verdicts: ["gcc"],
    hunting: ["gcc"],
    sanitizers: ["gcc"],
    #[ignore = "slow"] recipes: ["python3"],
    #[ignore = "slow"] puzzle_file: ["python3"],
    #[ignore = "slow"] stored_corpus_of_a_file: ["python3"],
    #[ignore = "slow"] exporting: ["python3"],
}

#[test]
fn an_interrupted_hunt_reports_and_exits_with_130() {
    let desk = Desk::new();
    let started = desk.path("started");
    let script = format!("touch {}; sleep 60", quoted(started.to_str().unwrap()));
    let mut hunt =
        desk.command(&["hunt", "delivery", "--json", "--time-limit=60", "--", "sh", "-c", &script]);
    let mut hunt = hunt.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    while !started.exists() && hunt.try_wait().unwrap().is_none() {
        std::thread::sleep(Duration::from_millis(20));
    }
    Command::new("sh").args(["-c", "kill -INT $0", &hunt.id().to_string()]).status().unwrap();
    let program = Done::of(hunt.wait_with_output().unwrap()).exits(130).program();
    assert_eq!(program["verdict"], "passed");
    assert_eq!(program["interrupted"], true);
}
