//! Programs that go wrong in other ways than by their answer, and Ctrl-C.

use std::io::{BufRead, BufReader};
use std::process::{Child, Stdio};
use std::time::Duration;

use serde_json::Value;

use crate::support::{Desk, Done, example_text, has, names_in, right_c_after};

fn write_c(desk: &Desk, prelude: &str) {
    desk.write("a.c", right_c_after(prelude));
}

/// A file on the desk, as a C string: programs run elsewhere.
fn literal(desk: &Desk, name: &str) -> String {
    format!("\"{}\"", desk.path(name).display())
}

fn verdict_on(prelude: &str, flags: &str) -> Value {
    let desk = Desk::new();
    write_c(&desk, prelude);
    let found =
        desk.run(&format!("hunt delivery a.c --json --cases 60 {flags}")).exits(1).program();
    assert_eq!(desk.leftovers(), [""; 0]);
    found
}

fn is_alive(pid: &str) -> bool {
    let state = std::process::Command::new("ps").args(["-o", "stat=", "-p", pid]).output().unwrap();
    state.stdout.trim_ascii().first().is_some_and(|&state| state != b'Z')
}

#[test]
#[ignore = "slow"]
fn each_accident_gets_its_verdict_on_the_smallest_grid() {
    if has(&["gcc"]) {
        for (prelude, flags, verdict) in [
            ("for(volatile int spin=n*m>3;spin;)", "--time-limit 0.2", "time-limit"),
            ("while(n*m>3)puts(\"flood flood flood flood flood\")", "", "output-limit"),
            (
                "while(n*m>3){char*volatile p=malloc(1<<20);memset(p,1,1<<20);}",
                "--memory-limit 32",
                "memory-limit",
            ),
            ("if(n*m>3)abort()", "", "crash"),
        ] {
            let found = verdict_on(prelude, flags);
            assert_eq!(
                (found["verdict"].as_str(), found["counterexample"]["cells"].as_u64()),
                (Some(verdict), Some(4))
            );
        }
    }
}

#[test]
fn shrinking_keeps_the_kind_of_failure() {
    if has(&["gcc"]) {
        let desk = Desk::new();
        write_c(&desk, "if(n*m>4)abort();puts(\"7\")");
        let case =
            desk.run("shrink delivery S..../..C../....C --program a.c --json").exits(1).json();
        assert_eq!((case["verdict"].as_str(), case["cells"].as_u64()), (Some("crash"), Some(5)));
    }
}

#[test]
fn a_crash_names_the_signal_and_shows_standard_error_as_text() {
    if has(&["gcc"]) {
        let desk = Desk::new();
        write_c(&desk, r#"fputs("\033[2Jlast words\xc2\x9b\n",stderr);*(volatile int*)0=0"#);
        let done = desk.run("hunt delivery a.c").exits(1).says("SIGSEGV").says("last words");
        let json = desk.run("hunt delivery a.c --json").out;
        assert!(!(done.out + &json).contains(['\u{1b}', '\u{9b}']));
    }
}

#[test]
fn a_program_that_never_reads_a_large_input_is_judged_on_its_output() {
    let desk = Desk::new();
    desk.write("big.in", desk.run("gen wallbreak --family open --size 1000x1000 --seed 1").out);
    desk.run("inspect wallbreak big.in -- echo 1999").exits(0).says("passed");
}

#[test]
fn a_failure_that_does_not_repeat_is_flaky() {
    if has(&["gcc"]) {
        let desk = Desk::new();
        let marker = literal(&desk, "ran-before");
        write_c(
            &desk,
            &format!("if(access({marker},F_OK)){{fclose(fopen({marker},\"w\"));return 1;}}"),
        );
        let found = desk.run("hunt delivery a.c --fresh --json --jobs 1").exits(1).program();
        assert_eq!(found["verdict"], "flaky");
        assert_eq!(found["counterexample"]["proven_smallest"], false);
    }
}

#[test]
fn just_over_the_time_limit_once_is_no_failure() {
    if has(&["gcc"]) {
        let desk = Desk::new();
        let marker = literal(&desk, "ran-before");
        let burn = format!(
            "double t=access({marker},F_OK)?9:.3;fclose(fopen({marker},\"w\"));while(clock()<t*CLOCKS_PER_SEC);"
        );
        write_c(&desk, &format!("if(n==50&&m==1){{{burn}}}"));
        desk.run("hunt delivery a.c --time-limit 0.5 --cases 60")
            .exits(0)
            .says("s of 0.5 s")
            .warns("it once ran past the time limit");
    }
}

#[test]
fn a_failure_that_only_a_resident_runner_shows_accuses_no_one() {
    if has(&["javac"]) {
        let desk = Desk::new();
        // Security properties outlive a class loader, so this counts the runs in one JVM.
        let stale = "static{String c=java.security.Security.getProperty(\"runs\")+\"x\";\
            java.security.Security.setProperty(\"runs\",c);if(c.length()>8)System.out.println(0);}";
        let right = example_text("solutions/delivery/Right.java");
        desk.write(
            "Right.java",
            format!("{}{stale}}}", right.trim_end().strip_suffix('}').unwrap()),
        );
        let done = desk
            .run("hunt delivery Right.java --cases 12 --jobs 1 --json")
            .exits(0)
            .warns("passes in a fresh process");
        assert_eq!(done.program()["resident"], false);
    }
}

#[test]
fn children_that_a_program_leaves_behind_are_ended() {
    if has(&["gcc", "ps"]) {
        let desk = Desk::new();
        let log = literal(&desk, "pids");
        write_c(
            &desk,
            &format!(
                "int p=fork();if(!p){{sleep(60);_exit(0);}}FILE*f=fopen({log},\"a\");fprintf(f,\"%d\\n\",p);fclose(f)"
            ),
        );
        desk.run("hunt delivery a.c --cases 6").exits(0);
        assert!(desk.read("pids").lines().count() >= 6);
        assert!(!desk.read("pids").lines().any(is_alive));
    }
}

fn start(desk: &Desk, args: &[&str]) -> Child {
    desk.command(args)
        .stdin(Stdio::null())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

fn interrupt(child: Child) -> Done {
    let sent = std::process::Command::new("sh")
        .args(["-c", "kill -INT $0", &child.id().to_string()])
        .status();
    assert!(sent.unwrap().success());
    Done::of(child.wait_with_output().unwrap()).exits(130)
}

fn wait_for(condition: impl Fn() -> bool) {
    let seen = (0..6000).any(|_| {
        std::thread::sleep(Duration::from_millis(10));
        condition()
    });
    assert!(seen, "it never happened");
}

#[test]
fn ctrl_c_ends_a_hung_program_and_leaves_nothing() {
    if has(&["gcc", "ps"]) {
        let desk = Desk::new();
        let log = literal(&desk, "pid");
        write_c(
            &desk,
            &format!(
                "if(n>8){{FILE*f=fopen({log},\"w\");fprintf(f,\"%d\",getpid());fclose(f);for(;;)pause();}}"
            ),
        );
        let child = start(
            &desk,
            &["hunt", "delivery", "a.c", "--time-limit", "100", "--json", "--jobs", "1"],
        );
        wait_for(|| desk.path("pid").metadata().is_ok_and(|file| file.len() > 0));
        let program = interrupt(child).program();
        assert!(program["interrupted"] == true && program["runs"].as_u64() > Some(0), "{program}");
        assert!(!is_alive(&desk.read("pid")));
        assert_eq!(desk.leftovers(), [""; 0]);
    }
}

#[test]
fn ctrl_c_while_shrinking_reports_and_saves_the_failure() {
    if has(&["gcc"]) {
        let desk = Desk::new();
        let [failed, waiting] = ["failed", "waiting"].map(|name| literal(&desk, name));
        let touch = |path| format!("fclose(fopen({path},\"w\"))");
        let prelude = format!(
            "if(n*m==20){{{};return 1;}}if(!access({failed},F_OK)){{{};for(;;)pause();}}",
            touch(&failed),
            touch(&waiting)
        );
        write_c(&desk, &prelude);
        let child =
            start(&desk, &["hunt", "delivery", "a.c", "--time-limit", "100", "--jobs", "1"]);
        wait_for(|| desk.path("waiting").exists());
        interrupt(child).says("crash");
        assert!(desk.read("gridiff-out/a-c.in").starts_with("4 5\n"));
    }
}

#[test]
fn an_interrupted_regeneration_leaves_the_corpus_whole() {
    let desk = crate::corpus::with_corpus();
    let before = (names_in(&desk.path("corpus/delivery")), desk.read("corpus/delivery/index.toml"));
    let mut child = start(&desk, &["corpus", "regen", "delivery"]);
    BufReader::new(child.stderr.as_mut().unwrap()).read_line(&mut String::new()).unwrap();
    interrupt(child);
    assert_eq!(
        (names_in(&desk.path("corpus/delivery")), desk.read("corpus/delivery/index.toml")),
        before
    );
}
