//! A user's files and runs outlast other runs, a full disk, a hang-up and a checkout.

use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::process::{Child, Stdio};
use std::time::Duration;

use crate::puzzle_files::started;
use crate::support::{Desk, Done, ROOT, has, names_in, quoted};

/// Starts gridiff with these arguments, from a shell that first runs `setup`.
fn start_after(desk: &Desk, setup: &str, arguments: &str) -> Child {
    let mut shell = desk.program("sh");
    shell.args(["-c", &format!("{setup}; exec \"$0\" {arguments}"), env!("CARGO_BIN_EXE_gridiff")]);
    shell.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

fn finish(child: Child) -> Done {
    Done::of(child.wait_with_output().unwrap())
}

/// A shell command that makes the file `waiting`, and goes on once there is a file `go`.
fn pause(desk: &Desk) -> String {
    let [waiting, go] = ["waiting", "go"].map(|name| quoted(desk.path(name).to_str().unwrap()));
    format!("touch {waiting}; until [ -e {go} ]; do sleep 0.05; done")
}

fn await_pause(desk: &Desk, child: &mut Child) {
    while !desk.path("waiting").exists() {
        assert_eq!(child.try_wait().unwrap(), None);
        std::thread::sleep(Duration::from_millis(10));
    }
}

#[test]
fn cases_added_at_once_are_all_kept() {
    let desk = Desk::new();
    desk.write("a.in", "CSC");
    let add = |number| start_after(&desk, ":", &format!("corpus add 1175 a.in --name at-{number}"));
    let adders: Vec<_> = (0..12).map(add).collect();
    for adder in adders {
        finish(adder).exits(0);
    }
    assert_eq!(desk.read("corpus/delivery/index.toml").matches("name = \"at-").count(), 12);
    assert_eq!(names_in(&desk.path("corpus")), ["delivery"]);
}

#[test]
fn a_case_added_during_a_regeneration_is_kept() {
    if has(&["python3"]) {
        let desk = started();
        let wait = format!("if len(grid[0]) > 50: __import__('os').system({:?})", pause(&desk));
        desk.edit("p/reference.py", "    cells =", &format!("    {wait}\n    cells ="));
        desk.edit("p/puzzle.toml", "seconds = 1", "seconds = 60");
        let mut regen = start_after(&desk, ":", "corpus regen p");
        await_pause(&desk, &mut regen);
        let added = desk.feed("corpus add p --name mine", "S#E");
        desk.write("go", "");
        finish(regen).exits(0);
        added.exits(0);
        desk.run("corpus list p").says("mine 1x3");
    }
}

#[test]
fn a_full_disk_leaves_the_old_page_and_no_part_of_a_new_one() {
    let desk = Desk::new();
    desk.write("old.html", "old");
    for command in [
        "inspect delivery S../.CC --html old.html",
        "inspect delivery S../.CC --svg old.html",
        "inspect delivery S../.CC --svg new.svg",
        "verify delivery --size 2x2 --html old.html",
        "corpus list delivery --html old.html",
    ] {
        let full = start_after(&desk, "trap '' XFSZ; ulimit -f 1", command);
        finish(full).exits(3).warns("cannot write");
        assert_eq!(desk.read("old.html"), "old");
        assert_eq!(names_in(&desk.path(".")), ["old.html"]);
    }
}

#[test]
fn a_picture_goes_through_a_link_or_a_pipe_and_keeps_the_permissions() {
    let desk = Desk::new();
    desk.write("real.svg", "old");
    fs::set_permissions(desk.path("real.svg"), PermissionsExt::from_mode(0o600)).unwrap();
    symlink("real.svg", desk.path("link.svg")).unwrap();
    desk.run("inspect delivery S../.CC --svg link.svg").exits(0);
    assert!(desk.path("link.svg").is_symlink() && desk.read("real.svg").contains("<svg"));
    assert_eq!(desk.path("real.svg").metadata().unwrap().permissions().mode() & 0o777, 0o600);

    symlink("/dev/stdout", desk.path("pipe.svg")).unwrap();
    desk.run("inspect delivery S../.CC --svg pipe.svg").exits(0).says("<svg");
}

#[test]
fn an_ignored_signal_stays_ignored() {
    for (signal, setup, code) in
        [("HUP", "trap '' HUP", 0), ("INT", "trap '' INT", 0), ("HUP", "trap '' INT", 130)]
    {
        let desk = Desk::new();
        let program = quoted(&format!("{}; echo 3", pause(&desk)));
        let inspect = format!("inspect delivery S../.CC --time-limit 60 -- sh -c {program}");
        let mut run = start_after(&desk, setup, &inspect);
        await_pause(&desk, &mut run);
        let kill = format!("kill -{signal} {}", run.id());
        assert!(desk.program("sh").args(["-c", &kill]).status().unwrap().success());
        desk.write("go", "");
        finish(run).exits(code);
    }
}

#[test]
fn a_corpus_of_the_release_survives_a_checkout_with_crlf() {
    let (desk, stored) = (Desk::new(), format!("{ROOT}/tests/released/fixtures/desk/stored"));
    for name in names_in(format!("{stored}/delivery").as_ref()) {
        let text = fs::read_to_string(format!("{stored}/delivery/{name}")).unwrap();
        desk.write(&format!("corpus/delivery/{name}"), text.replace('\n', "\r\n"));
    }
    desk.write("corpus/delivery/.gitattributes", "* -text\r\n");
    desk.run("corpus check delivery").exits(0);
    let original = desk.run(&format!("corpus list delivery --json --dir {}", quoted(&stored)));
    assert_eq!(desk.run("corpus list delivery --json").out, original.exits(0).out);
    desk.feed("corpus add delivery --name more", "CSC").exits(0);
    assert_eq!(desk.read("corpus/delivery/mine.in"), "3 4\nS..#\n.#C.\n..C.\n");
}

#[test]
fn the_project_is_checked_out_with_lf_whatever_git_is_set_to() {
    if has(&["git"]) {
        let desk = Desk::new();
        desk.write(".gitattributes", fs::read(format!("{ROOT}/.gitattributes")).unwrap());
        desk.write("corpus/delivery/a.in", "1 3\nCSC\n");
        let script =
            "git init && git add . && git -c core.autocrlf=true checkout-index -a --prefix=copy/";
        let mut shell = desk.program("sh");
        // A git hook that runs the tests sets these to the project's own repository.
        shell.env_remove("GIT_DIR").env_remove("GIT_INDEX_FILE").env_remove("GIT_WORK_TREE");
        Done::of(shell.args(["-c", script]).output().unwrap()).exits(0);
        assert_eq!(desk.read("copy/corpus/delivery/a.in"), "1 3\nCSC\n");
    }
}
