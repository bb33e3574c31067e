//! What surrounds a program: a fault of the machine is not the program's, nor does it hide one.

use std::io::Write;

use crate::support::{Desk, Done, has, quoted};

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
fn a_jvm_that_cannot_start_is_no_crash() {
    if has(&["javac"]) {
        let desk = Desk::new();
        desk.write("Main.java", FOUR_IN_JAVA);
        desk.write("run.sh", "exec java -Xmx1k Main.java");
        for (program, cause) in [
            ("--program Main.java --flags=-XX:+NoSuchOption", "NoSuchOption"),
            ("--program Main.java --flags=-Xmx1k", "heap"),
            ("-- sh run.sh", "heap"),
        ] {
            let done = desk.run(&format!("{INSPECT} {program}")).exits(3);
            assert_eq!(done.warns("the JVM cannot start").warns(cause).out, "");
        }
        desk.run("hunt wallbreak Main.java --flags=-Xmx1k").exits(3).warns("the JVM cannot start");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_missing_shared_library_is_no_crash() {
    if has(&["gcc"]) {
        let desk = Desk::new();
        desk.write("a.c", FOUR_IN_C);
        let build = "gcc -shared -fPIC a.c -o libgone.so; gcc -L. -lgone -o a; rm libgone.so";
        shell(&desk, &format!("{build}; gridiff {INSPECT} -- ./a")).exits(3).warns("libgone.so");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_crash_under_a_hard_stack_limit_comes_with_a_note() {
    const NOTE: &str = "the stack could not be raised above this machine's hard limit of 8192 KB";
    if !has(&["gcc", "node"]) {
        return;
    }
    let desk = Desk::new();
    let dive =
        "int dive(int n) { volatile char a[99]; a[0] = 0; return n ? dive(n - 1) + a[0] : 4; }";
    let main = "int main(void) { printf(\"%d\", dive(200000)); }";
    desk.write("deep.c", format!("#include <stdio.h>\n{dive}\n{main}"));
    desk.write("deep.js", "const dive = (n) => (n ? dive(n - 1) + 0 : 4); console.log(dive(2e5));");
    desk.write("three.c", "int main(void) { return 3; }");
    let under = |limit: &str, source: &str| {
        shell(&desk, &format!("ulimit {limit} 8192; gridiff {INSPECT} --program {source}"))
    };
    for source in ["deep.c", "deep.js"] {
        under("-s", source).exits(1).warns(NOTE);
        under("-Ss", source).exits(0);
    }
    assert!(!under("-s", "three.c").exits(1).err.contains("stack"));
}

#[cfg(target_os = "linux")]
#[test]
fn a_failure_under_an_address_space_limit_comes_with_a_note() {
    if has(&["python3"]) {
        let desk = Desk::new();
        desk.write("a.py", "untouched = bytes(3 << 30)\nprint(4)");
        let inspect = format!("gridiff --jobs 1 {INSPECT} --program a.py");
        shell(&desk, &format!("ulimit -v 2097152; {inspect}")).exits(1).warns("to 2048 MB");
    }
}

#[test]
#[ignore = "slow"]
fn memory_outside_the_heap_counts() {
    let desk = Desk::new();
    let inspect = |source: &str, megabytes: u32| {
        desk.write("a.js", format!("console.log(new Uint8Array({megabytes} << 20).fill(4)[9])"));
        let buffer = format!("java.nio.ByteBuffer.allocateDirect({megabytes} << 20).get(0) + 4");
        desk.write("Main.java", FOUR_IN_JAVA.replace('4', &buffer));
        desk.run(&format!("{INSPECT} --program {source} --memory-limit 128"))
    };
    for (tool, source, too_much) in [("node", "a.js", 260), ("javac", "Main.java", 150)] {
        if has(&[tool]) {
            inspect(source, 120).exits(0);
            inspect(source, too_much).exits(1).says("memory-limit");
        }
    }
}

#[test]
fn a_heap_and_a_stack_count_together() {
    if has(&["javac"]) {
        let desk = Desk::new();
        let code = "public class Main { static byte[] heap = new byte[240 << 20];
            static long dive(long n, long a, long b) { return n == 0 ? 4 : dive(n - 1, a, b) + a; }
            public static void main(String[] x) { System.out.println(dive(2000000, 0, 0)); } }";
        desk.write("Main.java", code);
        // Without the compiler, frames have one size.
        let inspect = format!("{INSPECT} --program Main.java --flags=-Xint --time-limit 60");
        desk.run(&format!("{inspect} --memory-limit 256")).exits(1).says("memory-limit");
        desk.run(&format!("{inspect} --memory-limit 512")).exits(0);
    }
}

/// The linker of macOS runs constructors in link order, and the runner's has to be first.
#[test]
fn the_runner_is_linked_before_the_program() {
    if has(&["gcc"]) {
        let desk = Desk::new();
        desk.write("a.c", FOUR_IN_C);
        desk.write("cc.sh", "echo \"$*\" >> calls; exec gcc \"$@\"");
        let variables = "CC='sh cc.sh' GRIDIFF_CACHE_DIR=cache";
        shell(&desk, &format!("{variables} gridiff {INSPECT} --program a.c")).exits(0);
        let calls = desk.read("calls");
        let link = calls.lines().find(|call| call.contains("/resident")).unwrap();
        assert!(link.find("runner.o").unwrap() < link.find("main.o").unwrap(), "{link}");
    }
}

#[test]
fn an_exercise_named_like_a_standard_module_does_not_hide_it() {
    if has(&["python3"]) {
        let desk = Desk::new();
        desk.write("heapq.py", "raise SystemExit('an exercise')");
        desk.write("main.py", "from heapq import nlargest\nfour = nlargest(1, [4, 2])[0]");
        desk.write("a.py", "import heapq\nfrom main import four\nprint(four)");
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
