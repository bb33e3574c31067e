//! What is left after gridiff is killed with SIGKILL.

use std::process::Stdio;
use std::time::Duration;

use crate::support::{Desk, example_text, has, right_c_after};

fn wait_for(what: &str, condition: impl Fn() -> bool) {
    let seen = (0..6000).any(|_| {
        std::thread::sleep(Duration::from_millis(10));
        condition()
    });
    assert!(seen, "it never happened: {what}");
}

/// Kills a hunt once its program has written the numbers of some processes to `pids`, and waits
/// for those to end. They would sleep for longer than that wait.
fn kill_a_hunt(desk: &Desk, program: &[&str]) {
    let mut hunt = desk.command(&["hunt", "delivery", "--time-limit", "200", "--jobs", "1"]);
    hunt.args(["--cases", "100000"]).args(program).env("PIDS", desk.path("pids"));
    let mut hunt = hunt.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
    wait_for("a hang", || desk.path("pids").metadata().is_ok_and(|file| file.len() > 0));
    hunt.kill().unwrap();
    hunt.wait().unwrap();
    for pid in desk.read("pids").split_whitespace() {
        let stat = || std::fs::read_to_string(format!("/proc/{pid}/stat"));
        wait_for(pid, || stat().map_or(true, |stat| stat.contains(") Z ")));
    }
    std::fs::remove_file(desk.path("pids")).unwrap();
}

#[test]
fn nothing_outlives_a_killed_hunt() {
    if !has(&["gcc", "python3"]) {
        return;
    }
    let desk = Desk::new();
    // Each hangs only in a runner, and only after the runner has been checked on small grids.
    let c = "if (n > 4 && getsid(0) != getpid()) { int child = fork(); if (child) {\
        FILE *f = fopen(getenv(\"PIDS\"), \"w\"); fprintf(f, \"%d %d %d\", getppid(), getpid(), child);\
        fclose(f); } sleep(100); }";
    desk.write("a.c", right_c_after(c));
    let python = "import os, time\n\
        if int(os.pread(0, 9, 0).split()[0]) > 4 and os.getsid(0) != os.getpid():\n \
        print(os.getppid(), os.getpid(), file=open(os.environ['PIDS'], 'w'), flush=True)\n \
        time.sleep(100)\n";
    desk.write("a.py", format!("{python}{}", example_text("solutions/delivery/right.py")));
    kill_a_hunt(&desk, &["a.c"]);
    kill_a_hunt(&desk, &["a.py"]);
    let family = "sleep 100 & if [ $(wc -l) -gt 5 ]; then echo $$ $! > \"$PIDS\"; wait; fi <&0; \
        exec \"$0\" solve delivery /dev/stdin";
    kill_a_hunt(&desk, &["--", "sh", "-c", family, env!("CARGO_BIN_EXE_gridiff")]);
}

#[test]
fn a_later_run_clears_the_folder_of_a_killed_one() {
    let desk = Desk::new();
    kill_a_hunt(&desk, &["--", "sh", "-c", "echo $$ > \"$PIDS\"; exec sleep 100"]);
    assert_eq!(desk.leftovers().len(), 1);
    desk.run("inspect wallbreak 000/000 -- echo 4").exits(0);
    assert_eq!(desk.leftovers(), [""; 0]);
}
