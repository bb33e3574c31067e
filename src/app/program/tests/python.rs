//! Python programs, in fresh processes and in the runner.

use super::*;

const HABITS: &str = r#"# @@
import atexit, collections, sys, threading, time
from queue import Queue
collections.runs = getattr(collections, "runs", 0) + 1
def dive(depth): return depth and dive(depth - 1) + 1
def main():
    global out
    what = sys.stdin.readline().strip()
    print(collections.runs, end="")
    if what == "exit": exit(3)
    if what == "quit": quit()
    if what == "message": sys.exit("gave up")
    if what == "atexit": atexit.register(print, " atexit")
    if what == "thread": threading.Thread(target=lambda: (time.sleep(0.03), print(" late"))).start()
    if what == "close": sys.stdout.close()
    if what == "unclosed":
        sys.stdout.flush()
        sys.stdout = open(1, "w", closefd=False)
        print(" kept")
    if what == "shallow": print("", dive(990))
    if what == "recursion": dive(2000)
    if what == "deep":
        sys.setrecursionlimit(10**6)
        print("", dive(50000))
    if what == "huge": bytes(1 << 60)
    while what == "hang": pass
if __name__ == "__main__":
    main()
"#;

#[test]
fn habits() {
    if !has("python3") {
        return;
    }
    let folder = Folder::new();
    let program = folder.resident("queue.py", saved_on_windows(HABITS), &options());
    assert_eq!(program.limits(), Limits::new(8, 288));
    for (input, code, stdout) in [
        ("exit", 3, "1"),
        ("quit", 0, "1"),
        ("message", 1, "1"),
        ("atexit", 0, "1 atexit"),
        ("thread", 0, "1 late"),
        ("close", 0, "1"),
        ("unclosed", 0, "1 kept"),
        ("shallow", 0, "1 990"),
        ("deep", 0, "1 50000"),
    ] {
        assert_both_ways(&program, input, &Ending::Exited(code), stdout);
    }
    let tail = assert_both_ways(&program, "recursion", &Ending::Exited(1), "1").stderr_tail;
    assert!(tail.contains("RecursionError") && tail.contains("queue.py"), "{tail}");
    assert_both_ways(&program, "huge", &Ending::MemoryLimit, "1");
    assert_recovers_from_hang(&program, "hang", "1");
}

#[test]
fn every_way_to_read_standard_input_works() {
    if !has("python3") {
        return;
    }
    let folder = Folder::new();
    for reader in [
        "input()",
        "open(0).read()",
        "open('/dev/stdin').read()",
        "os.read(0, os.fstat(0).st_size).decode()",
    ] {
        let program = folder.resident(
            &format!("{AWKWARD_STEM}.py"),
            format!("import os\nprint({reader})"),
            &options(),
        );
        assert_run(&program.run("배달\n").unwrap(), &Ending::Exited(0), "배달");
        assert_eq!(program.input_file(), None);
    }
}

#[test]
fn neighbouring_modules_are_imported_and_the_folder_stays_clean() {
    if !has("python3") {
        return;
    }
    let folder = Folder::new();
    folder.write("first.py", "from second import word\nprint(input(), word)");
    folder.write("second.py", "word = 'there'");
    let program = folder.resident("a.py", "import sys, first", &options());
    assert_both_ways(&program, "hello", &Ending::Exited(0), "hello there");
    assert_eq!(folder.file_count(), 3);
}

#[test]
fn a_syntax_error_is_a_compile_error_and_an_input_file_is_named() {
    if !has("python3") {
        return;
    }
    let folder = Folder::new();
    folder.refuses("a.py", "print 1", "SyntaxError");
    folder.write("input.txt", "1");
    let program = folder.build("a.py", "print(open('input.txt').read())", &options());
    assert_eq!(program.input_file().as_deref(), Some("input.txt"));
    assert_run(&program.run("").unwrap(), &Ending::Exited(1), "");
}

#[test]
fn the_runner_makes_no_missing_import_work() {
    if !has("python3") {
        return;
    }
    let folder = Folder::new();
    // Site packages may import anything, so a fresh process goes without them too.
    let options = Options { flags: Some(vec!["-S".to_owned()]), ..options() };
    for code in [
        "import sys\nsys.modules['gc']",
        "import importlib\nimportlib.machinery",
        "import collections\ndef unused():\n import typing\ncollections.abc",
        "import sys\ndef unused():\n import heapq\nsys.modules['heapq']",
    ] {
        let program = folder.build("a.py", code, &options);
        program.start_resident(&[]).unwrap();
        assert_both_ways(&program, "", &Ending::Exited(1), "");
    }
}

/// Says all that an earlier run could have changed, and then runs its first line of input.
const WITNESS: &str = r#"
import atexit, builtins, collections, decimal, gc, io, os, random, sys, threading, typing
def depth(n):
    try: return depth(n + 1)
    except RecursionError: return n
print(depth(0), gc.isenabled(), threading.stack_size(), decimal.getcontext().prec, sys.argv[1:])
print(random.random() == random.Random(1).random(), len(dir(builtins)), len(dir(collections.Counter)))
print(hasattr(collections, "left"), len(sys.path) - len(set(sys.path)), "left" in os.environ, flush=True)
exec(os.read(0, 200).decode())
"#;

/// Only a process of its own has a peak of memory to report.
fn shared_a_process(run: &Run) -> bool {
    !run.fresh && run.peak_memory_kb == 0
}

/// `habit` is a line for the witness, and `7 8` is left for it to read.
#[track_caller]
fn assert_leaves_no_trace(program: &Program, habit: &str, shares_a_process: bool) {
    let input = format!("{habit:200}7 8\n");
    let (fresh, idle) = (program.run_fresh(&input).unwrap(), program.run_fresh("").unwrap());
    for (input, fresh) in [(&*input, &fresh), ("", &idle), (&input, &fresh)] {
        let run = program.run(input).unwrap();
        assert_eq!((&run.ending, &run.stdout), (&fresh.ending, &fresh.stdout), "{habit}: {run:?}");
        assert_eq!(shared_a_process(&run), shares_a_process, "{habit}: {run:?}");
    }
}

#[test]
fn usual_habits_share_a_process_and_leave_no_trace() {
    if !has("python3") {
        return;
    }
    let folder = Folder::new();
    let program = folder.build("a.py", WITNESS, &options());
    program.start_resident(&[]).unwrap();
    for habit in [
        "print(sys.stdin.read(1)); sys.stdout = io.StringIO(); sys.stdin = open(0)",
        "builtins.input = sys.stdin.buffer.readline; builtins.left = print(input()); exit(2)",
        "print(open(0).read()); out = open(1, 'w'); out.write('late'); sys.excepthook = depth",
        "os.write(1, os.read(0, 9)); os.close(1); atexit.register(os.close, 0)",
        "random.seed(1); gc.disable(); decimal.getcontext().prec = 3; sys.argv.append('x'); 1 / 0",
        "sys.setrecursionlimit(10**4); threading.stack_size(1 << 27); threading.Timer(0.01, print, [5]).start()",
        "out = open(1, 'w'); out.write('kept')\nclass A: f = depth\ntyping.List[A]; collections.Counter().most_common(1)",
    ] {
        assert_leaves_no_trace(&program, habit, true);
    }
}

#[test]
fn what_cannot_be_undone_moves_to_a_fork() {
    if !has("python3") {
        return;
    }
    let folder = Folder::new();
    for habit in [
        "collections.left = 1",
        "collections.Counter.left = 1",
        "sys.path.append(sys.path[0])",
        "os.environ['left'] = '1'",
        "import signal",
        "os.dup(0)",
        "print(1, flush=True); os._exit(0)",
        "threading.Thread(target=threading.Event().wait, daemon=True).start()",
    ] {
        let program = folder.build("a.py", WITNESS, &options());
        program.start_resident(&[]).unwrap();
        assert_leaves_no_trace(&program, habit, false);
    }
}

#[test]
fn a_loop_is_stopped_without_a_new_runner_and_memory_still_counts() {
    if !has("python3") {
        return;
    }
    let folder = Folder::new();
    // The cache of `re` is out of the runner's sight, and shows whether the process is the same.
    let code = "import re\nprint(len(re._compile.__globals__['_cache']), end='')\nre.compile('a')\nexec(input())";
    let program = folder.build("a.py", code, &with_memory(64));
    program.start_resident(&[]).unwrap();
    assert_run(&program.run("pass").unwrap(), &Ending::Exited(0), "0");
    let looped = program.run_within("while True: pass", Duration::from_millis(2)).unwrap();
    assert!(looped.ending == Ending::TimeLimit && !looped.finished, "{looped:?}");
    assert_run(&program.run("pass").unwrap(), &Ending::Exited(0), "1");
    assert_eq!(program.run("b'x' * (80 << 20)").unwrap().ending, Ending::MemoryLimit);
    assert_run(&program.run("pass").unwrap(), &Ending::Exited(0), "0");
}
