use super::Patch;
use super::edits::{self, Clues, Kind};
use super::source::code::Code;
use super::source::sites::{Form, Site};
use super::source::splice::Splice;
use crate::app::program::parsed;

fn with_code<T>(name: &str, text: &str, work: impl FnOnce(&Code) -> T) -> T {
    let (language, syntax) = parsed(name.as_ref(), text.as_bytes()).unwrap();
    work(&Code::new(&syntax, language.name).unwrap())
}

/// The source after each edit, the likeliest first.
fn edited(name: &str, text: &str, kind: Option<Kind>) -> Vec<String> {
    let clues =
        Clues { kind, side: 100, cells: 10_000, alphabet: vec!['#', '.'], ..Clues::default() };
    with_code(name, text, |code| {
        edits::all(code, &clues).iter().map(|edit| edit.apply(text)).collect()
    })
}

const SEARCH: &str = "\
n, m, g = read()
seen = [[False] * m for _ in range(n)]
seen[0][0] = True
q = deque([(0, 0)])
while q:
    x, y = q.popleft()
    if x == n - 1 and y == m - 1:
        break
    for dx, dy in (0, 1), (1, 0), (0, -1), (-1, 0):
        nx, ny = x + dx, y + dy
        if nx < 0 or nx >= n or ny < 0 or ny >= m:
            continue
        if g[nx][ny] != '#' and not seen[nx][ny]:
            seen[nx][ny] = True
            q.append((nx, ny))
    count += 1
print(count)
";

#[test]
fn each_usual_fault_is_undone_by_some_edit() {
    for (right, wrong) in [
        ("ny >= m", "ny > m"),
        ("nx >= n or ny < 0 or ny >= m", "nx > n or ny < 0 or ny > m"),
        ("nx >= n or ny < 0 or ny >= m", "nx >= m or ny < 0 or ny >= n"),
        ("n, m, g", "m, n, g"),
        ("y + dy", "x + dy"),
        ("popleft", "pop"),
        ("continue", "break"),
        ("(0, -1), (-1, 0)", "(0, -1), (0, 1)"),
        (", (-1, 0):", ":"),
        (" and y == m - 1", ""),
        (" and not seen[nx][ny]", ""),
        ("g[nx][ny] != '#' and not seen[nx][ny]:", "g[nx][ny] != '.' and not seen[nx][ny]:"),
        ("            seen[nx][ny] = True\n", ""),
        ("seen[0][0] = True\n", ""),
        ("    count += 1", "        count += 1"),
        ("            q.append", "        q.append"),
        ("print(count)", "print(count - 1)"),
    ] {
        let all = edited("a.py", &SEARCH.replacen(right, wrong, 1), None);
        let lines =
            |text: &str| text.lines().map(str::to_owned).collect::<std::collections::BTreeSet<_>>();
        assert!(all.iter().any(|it| lines(it) == lines(SEARCH)), "{wrong:?} for {right:?}");
    }
}

#[test]
fn a_clue_puts_its_kind_of_edit_first() {
    let code = "int a[100][100], best = 99;\nint main() { while (go()) { if (a[0][0] < best) best = 0; } }";
    assert!(edited("a.c", code, None)[0].contains("<= best"));
    let sized = edited("a.c", code, Some(Kind::Size));
    assert!(sized[..4].iter().any(|it| it.starts_with("int a[102][102]")), "{sized:?}");
    assert!(!sized.iter().any(|it| it.contains("best = 99;") && it.contains("a[99]")));
    assert!(
        edited("a.c", code, Some(Kind::Reset))[..4].iter().any(|it| it.contains("{ best = 99; if"))
    );
}

#[test]
fn only_what_the_compiler_need_not_know_is_switched() {
    let code = "const int N = 11, K = 12; const int INF = 13; int a[N], b[14];
        int main() { vector<int> v(15); if (f(16) && g()) h(17); }";
    let site = |name, number: &str| {
        let start = code.find(number).unwrap();
        let splice = Splice { range: start..start + 2, text: "0".into() };
        with_code(name, code, |it| Site::of(it, &splice)).map(|it| (&code[it.range], it.form))
    };
    assert_eq!([site("a.cpp", "11"), site("a.cpp", "14"), site("a.c", "13")], [None; 3]);
    assert_eq!(site("a.cpp", "13"), Some(("13", Form::Value)));
    assert_eq!(site("a.cpp", "15"), Some(("15", Form::Value)));
    assert_eq!(site("a.cpp", "16"), Some(("f(16)", Form::Value)));
    assert_eq!(site("a.cpp", "17"), Some(("h(17);", Form::Statement)));
}

#[test]
fn writing_files_and_starting_processes_are_hazards() {
    for (name, code, is_hazardous) in [
        ("a.py", "import os\nos.remove(name)", true),
        ("a.py", "open(name, mode='a')", true),
        ("a.py", "import subprocess", true),
        ("a.py", "cells.remove(x)  # no system\nopen(0, 'rb')", false),
        ("a.cpp", "int main() { remove(name); }", true),
        ("a.cpp", "int main() { freopen(name, \"w\", stdout); }", true),
        ("a.cpp", "int main() { remove(a, b, 0); freopen(\"in\", \"r\", stdin); }", false),
        ("A.java", "class A { void f() { new File(name).delete(); } }", true),
        ("A.java", "class A { void f() { new PrintWriter(System.out); } }", false),
        ("a.js", "require('node:child_process')", true),
    ] {
        assert!(with_code(name, code, |it| it.is_hazardous() == is_hazardous), "{code}");
    }
}

#[test]
fn a_patch_is_of_the_whole_file_as_it_was_saved() {
    let patch =
        Patch::new("a", "\u{feff}one\r\ntwo\r\nend".as_bytes(), "\ntwo\r\n", "\n2\r\nmore\r\n")
            .unwrap();
    let expected = "--- a\n+++ a\n@@ -1,3 +1,4 @@\n \u{feff}one\r\n-two\r\n+2\r\n+more\r\n end\n\\ No newline at end of file\n";
    assert_eq!((patch.text.as_str(), patch.numbers()), (expected, vec![2]));
    assert_eq!(patch.bytes.unwrap(), expected.as_bytes());
    assert!(Patch::new("a", b"\xff\xfe1\0", "1", "2").unwrap().bytes.is_none());
    assert!(Patch::new("a", b"saved anew", "1", "2").is_none());
}

#[test]
fn edits_of_the_examples_are_valid_syntax() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/solutions/wallbreak");
    for name in ["right.cpp", "Right.java", "right.py", "ring_queue.c", "single_cell.js"] {
        with_code(name, &std::fs::read_to_string(format!("{folder}/{name}")).unwrap(), |code| {
            let edits = edits::all(code, &Clues { side: 50, ..Clues::default() });
            let broken = edits.iter().step_by(5).find(|it| code.breaks_with(&it.splices));
            assert!(edits.len() > 300 && broken.is_none(), "{name}: {broken:?}");
        });
    }
}

#[test]
fn a_list_whose_first_item_is_taken_becomes_a_deque() {
    let text = "q = [0]\nwhile q:\n    x = q.pop(0)\n";
    let clues = Clues { line: Some(3), ..Clues::default() };
    let edited = with_code("a.py", text, |code| edits::for_speed(code, &clues)[0].apply(text));
    assert_eq!(
        edited,
        "from collections import deque\nq = deque([0])\nwhile q:\n    x = q.popleft()\n"
    );
}

#[test]
fn what_is_often_left_out_is_put_in() {
    for (wrong, right) in [
        ("d = 0\nfor r in g:\n    d = f(r)\n", "d = max(d, f(r))"),
        ("d = False\nfor r in g:\n    d = f(r)\n", "d = f(r) or d"),
        ("def go(i, j):\n    go(i + 1, j)\n", "go(i - 1, j)\n    go(i + 1, j)"),
        ("f = [-1]\nif f[0] <= t: pass\n", "if f[0] != -1 and f[0] <= t"),
        ("while 1:\n    if g[r][c] == 0:\n        f()\n    h()\n", "    g[r][c] = 0\n    h()"),
        ("if g[n - 1][n - 1] == 1: f()\n", "if g[0][0] == 1 or g[n - 1][n - 1] == 1"),
        ("g = f()\nq = [(0, 0, 0)]\nprint(g[1][1])\n", "(g[0][0], 0, 0)"),
    ] {
        assert!(edited("a.py", wrong, None).iter().any(|it| it.contains(right)), "{right}");
    }
}

#[test]
fn a_text_near_another_keeps_its_lines_and_differs_in_one_word() {
    let (text, random) = ("3 10\nab 7\n", &mut crate::generate::random_for(0, 0));
    let all: std::collections::BTreeSet<_> =
        (0..200).map(|_| super::inputs::with_a_word_changed(text, random)).collect();
    assert!(
        ["3 11\nab 7\n", "3 10\nbb 7\n", "7 10\nab 7\n"].iter().all(|it| all.contains(*it)),
        "{all:?}"
    );
    for other in all {
        let pairs = other.split([' ', '\n']).zip(text.split([' ', '\n']));
        assert!(
            other.lines().count() == 2 && pairs.filter(|(a, b)| a != b).count() <= 1,
            "{other}"
        );
    }
}
