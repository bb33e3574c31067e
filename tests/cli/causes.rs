//! Reports that point at the cause of a failure.

use crate::support::{Desk, Done, has, right_c_after};

fn inspect(name: &str, source: &str, flags: &str) -> Done {
    let desk = Desk::new();
    desk.write(name, source);
    desk.run(&format!("inspect delivery S../.CC --program {name} {flags}"))
}

#[test]
fn a_wrong_answer_shows_standard_error() {
    if has(&["python3"]) {
        let source = "import sys\nprint('queue: 12', file=sys.stderr)\nprint(0)";
        inspect("a.py", source, "").exits(1).says("wrong-answer").says("queue: 12");
    }
}

#[test]
#[ignore = "slow"]
fn a_crash_shows_its_error_and_the_users_own_line() {
    let overflow = "#include <stdio.h>\nchar row[2];\nint main(){\nscanf(\"%*d %*d %s\",row);\n}";
    let java = "import java.util.*;\npublic class Main{public static void main(String[] a){\n\
                new ArrayList<Integer>().get(0);\n}}";
    for (tool, name, source, flags, error, line) in [
        ("python3", "a.py", "import json\njson.loads('?')", "", "JSONDecodeError", 2),
        ("node", "a.js", "let a;\nrequire('no-such');", "", "Cannot find module", 2),
        ("javac", "a.java", java, "", "IndexOutOfBoundsException", 3),
        ("gcc", "a.c", overflow, "--sanitize", "global-buffer-overflow", 4),
    ] {
        if has(&[tool]) {
            let text = source.lines().nth(line - 1).unwrap();
            let done = inspect(name, source, flags).exits(1).says(error);
            done.says(&format!("at line {line} of its source: {text}"));
        }
    }
}

#[test]
fn a_c_file_that_is_cpp_is_told_so() {
    if has(&["gcc"]) {
        inspect("a.c", "#include <iostream>\nint main(){}", "").exits(3).warns("looks like C++");
        assert!(!inspect("a.c", "int main(){?}", "").exits(3).err.contains("C++"));
    }
}

#[test]
fn a_time_limit_tells_an_endless_loop_from_a_slow_method() {
    if has(&["gcc"]) {
        let desk = Desk::new();
        desk.write("loop.c", right_c_after("while(n*m>4)asm(\"\")"));
        let hunt = "hunt delivery loop.c --time-limit 0.3";
        desk.run(hunt).exits(1).says("never ends on a grid of only 5 cells");

        // No count sees a loop in a macro, so the clock has to tell.
        let slow = right_c_after("WAIT(1e-7*n*m*n*m)");
        desk.write("slow.c", format!("#define WAIT(t) while(clock()<t*CLOCKS_PER_SEC)\n{slow}"));
        desk.write("big.in", desk.run("gen delivery --size 50x50 --seed 1").out);
        let slow = desk.run("inspect delivery big.in --program slow.c --time-limit 0.3").exits(1);
        let (_, power) = slow.out.split_once("power").expect(&slow.out);
        let power: f64 = power.trim_start()[..3].parse().unwrap();
        assert!((1.7..2.3).contains(&power), "{}", slow.out);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn the_replay_command_works_for_a_name_that_is_not_utf_8() {
    use std::os::unix::ffi::OsStrExt;
    if has(&["python3", "bash"]) {
        let (desk, name) = (Desk::new(), std::ffi::OsStr::from_bytes(b"\xb9\xe8 \xb4'.py"));
        std::fs::write(desk.path("").join(name), "print(0)").unwrap();
        let hunt = desk.command(&["hunt", "delivery"]).arg(name).output().unwrap();
        let replay = format!("\"$0\" {}", Done::of(hunt).exits(1).offered("Replay and inspect"));
        let mut shell = desk.program("bash");
        shell.args(["-c", &replay, env!("CARGO_BIN_EXE_gridiff")]);
        Done::of(shell.output().unwrap()).exits(1).says("wrong-answer");
    }
}
