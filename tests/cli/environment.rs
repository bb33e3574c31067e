//! What surrounds a program: a fault of the machine is not the program's, nor does it hide one.

use std::io::Write;
use std::process::Stdio;
use std::time::Duration;

use crate::support::{Desk, Done, example_text, has, quoted, right_c_after};

const GRIDIFF: &str = env!("CARGO_BIN_EXE_gridiff");
/// Runs the program that follows on a grid whose answer is 4.
const INSPECT: &str = "inspect wallbreak 000/000";

/// Runs a shell script in which `gridiff` is the binary under test.
fn script(desk: &Desk, shell: &[&str], script: &str) -> Done {
    let script = format!("gridiff() {{ {} \"$@\"; }}\nset -e\n{script}", quoted(GRIDIFF));
    Done::of(desk.program(shell[0]).args(&shell[1..]).args(["-c", &script]).output().unwrap())
}

fn shell(desk: &Desk, line: &str) -> Done {
    script(desk, &["sh"], line)
}

/// As [`shell`], with a folder `$NOEXEC` that only this script sees mounted so. `None` where the
/// system does not allow that.
fn with_noexec(desk: &Desk, line: &str) -> Option<Done> {
    let mount = "mkdir -p noexec; mount -t tmpfs -o noexec none noexec; NOEXEC=$PWD/noexec";
    let run = |line: &str| script(desk, &["unshare", "-rm", "sh"], &format!("{mount}\n{line}"));
    if which::which("unshare").is_err() || run("").code != Some(0) {
        std::io::stderr().write_all(b"skipped a test of noexec: cannot mount here\n").unwrap();
        return None;
    }
    Some(run(line))
}

const FOUR_IN_C: &str = "#include <stdio.h>\nint main(void) { puts(\"4\"); }";
const FOUR_IN_JAVA: &str =
    "public class Main { public static void main(String[] a) { System.out.println(4); } }";

#[test]
fn the_jvms_own_messages_are_no_part_of_the_answer() {
    if has(&["javac"]) {
        let desk = Desk::new();
        desk.write("Main.java", FOUR_IN_JAVA);
        let flags = "--flags='-XX:+UseLargePages -verbose:gc'";
        desk.run(&format!("{INSPECT} --program Main.java {flags}")).exits(0);
        desk.run(&format!("{INSPECT} -- java -XX:+UseLargePages Main.java")).exits(0);
    }
}

#[test]
fn an_exercise_named_like_a_standard_module_does_not_hide_it() {
    if has(&["python3"]) {
        let desk = Desk::new();
        desk.write("heapq.py", "raise SystemExit('an exercise')");
        desk.write("helper.py", "from heapq import nlargest\nfour = nlargest(1, [4, 2])[0]");
        desk.write("a.py", "import heapq\nfrom helper import four\nprint(four)");
        desk.run(&format!("{INSPECT} --program a.py")).exits(0).warns("heapq.py beside the source");
        desk.run(&format!("{INSPECT} -- python3 a.py")).exits(1).warns("hides a standard module");

        desk.write("elsewhere/b.py", desk.read("a.py"));
        shell(&desk, &format!("PYTHONPATH=$PWD gridiff {INSPECT} --program elsewhere/b.py"))
            .exits(0);
    }
}

#[test]
fn a_noexec_folder_is_avoided_or_named() {
    let desk = Desk::new();
    desk.write("a.c", FOUR_IN_C);
    let inspect = format!("gridiff {INSPECT} --program a.c");
    let in_cache = format!("export GRIDIFF_CACHE_DIR=$NOEXEC; {inspect}; {inspect}");
    let Some(done) = has(&["gcc"]).then(|| with_noexec(&desk, &in_cache)).flatten() else { return };
    done.exits(0).warns("mounted noexec");

    let run = |line: &str| with_noexec(&desk, line).unwrap();
    run(&format!("TMPDIR=$NOEXEC GRIDIFF_CACHE_DIR=cache {inspect}")).exits(0);
    run(&format!("TMPDIR=$NOEXEC GRIDIFF_CACHE_DIR=$NOEXEC {inspect}"))
        .exits(3)
        .warns("mounted noexec; set TMPDIR");
    run(&format!("gcc a.c -o noexec/a; gridiff {INSPECT} -- noexec/a")).refuses("mounted noexec");
}

#[test]
fn c_that_newer_compilers_refuse_builds_as_on_the_judge() {
    if has(&["gcc"]) {
        let desk = Desk::new();
        let code = "#include <stdio.h>\nint row[2][2];\nnothing() { return; }\n\
            main() { int *p = row; long n = p; memset(p, 0, 4); nothing(); printf(\"%d\", 4 + !n); }";
        desk.write("a.c", code);
        // What GCC 14 does by itself, under any version.
        let strict = "CC='gcc -Werror=implicit-function-declaration -Werror=implicit-int \
            -Werror=int-conversion -Werror=incompatible-pointer-types -Werror=return-type'";
        shell(&desk, &format!("{strict} gridiff {INSPECT} --program a.c")).exits(0);

        desk.write("b.c", "int main(void) { return undeclared; }");
        let refused = desk.run(&format!("{INSPECT} --program b.c")).exits(3).warns("undeclared");
        assert!(!refused.err.contains("-Wno-"), "{}", refused.err);
    }
}

#[test]
fn variables_that_change_a_runtime_are_removed_and_others_kept() {
    let desk = Desk::new();
    let removed = "PYTHONUNBUFFERED PYTHONINTMAXSTRDIGITS PYPY_GC_MAX NODE_DEBUG JDK_JAVAC_OPTIONS \
        _JAVA_LAUNCHER_DEBUG MALLOC_PERTURB_ GLIBC_TUNABLES RUST_MIN_STACK DEPENDENCIES_OUTPUT";
    let mut command = desk.command(&["inspect", "wallbreak", "000/000", "--", "sh", "-c"]);
    command.arg("env | grep -c '=7$'");
    let kept = ["PYTHON_SKILL", "NODE_ENV", "LD_LIBRARY_PATH", "PYTHONHOME"];
    command.env_clear().env("PATH", std::env::var_os("PATH").unwrap());
    command.envs(removed.split_whitespace().chain(kept).map(|name| (name, "7")));
    Done::of(command.output().unwrap()).exits(0);

    if has(&["python3"]) {
        desk.write("a.py", "import os\nprint(4)\nos._exit(0)");
        shell(&desk, &format!("PYTHONUNBUFFERED=1 gridiff {INSPECT} --program a.py"))
            .exits(1)
            .says("wrong-answer");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_global_named_read_breaks_input_as_in_the_judges_static_build() {
    if has(&["g++"]) {
        let desk = Desk::new();
        let main = "int main() { std::ios::sync_with_stdio(0); std::cin >> read; std::cout << 4; }";
        desk.write("a.cpp", format!("#include <iostream>\nint read;\n{main}"));
        desk.run("hunt wallbreak a.cpp").exits(1).says("crash");
        desk.run(&format!("{INSPECT} --program a.cpp --flags=-O2")).exits(0);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_system_that_cannot_link_statically_gets_a_note() {
    if has(&["gcc"]) {
        let desk = Desk::new();
        desk.write("a.c", FOUR_IN_C);
        let refusal = "case \" $* \" in *' -static '*) echo 'cannot find -lc'; exit 1;; esac";
        desk.write("cc.sh", format!("{refusal}\nexec gcc \"$@\""));
        let inspect =
            format!("CC='sh cc.sh' GRIDIFF_CACHE_DIR=cache gridiff {INSPECT} --program a.c");
        for _built_then_cached in 0..2 {
            shell(&desk, &inspect).exits(0).warns("-static, which failed here: cannot find -lc");
        }
    }
}

#[cfg(target_os = "linux")]
fn wait_for(what: &str, condition: impl Fn() -> bool) {
    let seen = (0..6000).any(|_| {
        std::thread::sleep(Duration::from_millis(10));
        condition()
    });
    assert!(seen, "it never happened: {what}");
}

/// Kills a hunt once its program has written the numbers of some processes to `pids`, and waits
/// for those to end. They would sleep for longer than that wait.
#[cfg(target_os = "linux")]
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

#[cfg(target_os = "linux")]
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
    kill_a_hunt(&desk, &["--", "sh", "-c", family, GRIDIFF]);
}
