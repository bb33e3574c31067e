//! Programs that do one thing in a resident runner and another in a fresh process.

use serde_json::{Value, json};

use crate::support::{Desk, has, right_c_after};

/// A right C program that first runs `prelude`, where `forked` says that it is in a runner: a fresh
/// process leads its own session.
fn write(desk: &Desk, prelude: &str) {
    desk.write("a.c", right_c_after(&format!("int forked=getsid(0)!=getpid();{prelude}")));
}

fn desk_with(prelude: &str) -> Desk {
    let desk = Desk::new();
    write(&desk, prelude);
    desk
}

fn cells_and_proof(case: &Value) -> Value {
    json!([case["cells"], case["proven_smallest"]])
}

#[test]
fn a_wrong_answer_that_no_fresh_process_repeats_is_a_warning_and_no_verdict() {
    if has(&["gcc"]) {
        let desk = desk_with("if(forked&&n==4&&m==5){puts(\"4321\");return 0;}");
        let done = desk.run("hunt delivery a.c --cases 60 --seed 1 --json").exits(0);
        let program = done.program();
        let warning = &program["warnings"][0];
        assert_eq!(
            json!([program["verdict"], warning["kind"], warning["got"]]),
            json!(["passed", "unrepeated", "4321"])
        );
        let input = warning["input"].as_str().unwrap();
        assert!(input.starts_with("4 5\n"), "{input}");
        assert_eq!(warning["expected"], desk.feed("solve delivery", input).out.trim());
        done.warns("once printed 4321").warns(input);
    }
}

#[test]
fn a_failure_that_the_runner_hides_is_found_late_in_the_run() {
    if has(&["gcc"]) {
        // Each run adds a byte to a file, and fresh processes fail from the 500th on.
        let desk = Desk::new();
        let runs = desk.path("runs").display().to_string();
        let count =
            format!("FILE*f=fopen(\"{runs}\",\"a\");fputc(0,f);long runs=ftell(f);fclose(f)");
        write(&desk, &format!("{count};if(!forked&&runs>500)return 5"));
        let done = desk.run("hunt delivery a.c --cases 900 --seed 1").exits(1);
        done.says("crash").warns("hid a failure");
    }
}

#[test]
fn proven_smallest_holds_in_fresh_processes() {
    if has(&["gcc"]) {
        let desk = desk_with("if(n*m>4||(!forked&&n==4))return 5");
        let case = desk.run("shrink delivery S../.CC --program a.c --json").exits(1).json();
        assert_eq!(cells_and_proof(&case), json!([4, true]));
        assert!(case["notes"][0].as_str().unwrap().contains("hid a failure"), "{case}");
    }
}

#[test]
fn a_failure_that_only_fresh_processes_show_is_shrunk_in_them() {
    if has(&["gcc"]) {
        let desk = desk_with("if(!forked&&n==1&&m>4)return 5");
        let case = desk.run("shrink delivery S.......C.C --program a.c --json").exits(1).json();
        assert_eq!(cells_and_proof(&case), json!([5, true]));
    }
}

#[test]
fn what_only_a_runner_has_cleared_is_said_to_be_that() {
    if has(&["gcc"]) {
        desk_with("if(n>3&&m>3)return 5")
            .run("shrink delivery S.../..C./..../...C --program a.c")
            .exits(1)
            .says("as tried in a resident runner");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn no_run_sees_the_memory_of_the_one_before() {
    if has(&["gcc"]) {
        // The second makes a system call that only the forking runner allows.
        for more in ["", "if(n==4)getppid()"] {
            let desk = Desk::new();
            let prelude = format!(
                "static int set=1,zero[1<<20];char*heap=malloc(9999);\
                 if(set++>1||zero[999999]++||heap[9000]++)return 1;{more}"
            );
            desk.write("a.c", right_c_after(&prelude));
            let found =
                desk.run("hunt delivery a.c --cases 200 --seed 1 --json").exits(0).program();
            let remarks = json!([found["resident"], found["warnings"], found["notes"]]);
            assert_eq!(remarks, json!([true, [], []]));
        }
    }
}
