//! Python.

use std::fs;
use std::os::unix::fs::symlink;
use std::path::Path;

use super::{Allowance, Job, Language, Prepared};
use crate::program::error::Result;
use crate::program::input_file;
use crate::program::process::Launch;
use crate::program::resident::Runner;
use crate::program::text::{self, Comments};
use crate::program::tool::{self, Tool};

pub(super) const PYTHON: Language = Language {
    name: "Python",
    extensions: &["py"],
    allowance: Allowance { time: (3, 2), memory: (2, 32) },
    managed: false,
    can_sanitize: false,
    prepare,
};

const INTERPRETER: Tool = Tool {
    variable: "PYTHON",
    names: &["python3", "python", "pypy3"],
    install: "Python 3 (`apt install python3`, or `brew install python`)",
};

const PYPY: Tool = Tool { variable: "PYPY", names: &["pypy3"], install: "PyPy 3" };

const RUNNER_SOURCE: &str = include_str!("../runner/fork.py");
/// Standard modules whose import neither reads nor writes, so that it can be done once for all runs.
const PLAIN_MODULES: &str = "__future__ array atexit bisect collections copy dataclasses decimal enum \
    fractions functools heapq io itertools math operator os pprint queue random re string sys \
    threading time typing";
const SAY_EXECUTABLE: &str = "import sys; print('executable = ' + sys.executable)";
const CHECK_SYNTAX: &str = "import sys; sys.tracebacklimit = 0; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')";

fn prepare(job: &Job) -> Result<Prepared> {
    let code = text::decode(&job.bytes);
    // A copy runs, so that a file called `queue.py` does not hide the standard module from itself.
    let source = job.stage(
        "source/main.py",
        if declares_encoding(&code) { &job.bytes } else { code.as_bytes() },
    )?;

    let mut python = real_interpreter(job)?.args(job.flags(&[]));
    for (name, value) in [
        ("PYTHONDONTWRITEBYTECODE", "1"),
        ("PYTHONHASHSEED", "0"),
        ("PYTHONIOENCODING", "utf-8"),
        ("PYTHONUTF8", "1"),
    ] {
        python = python.env(name, value);
    }
    job.compile(&python.args(["-I", "-S", "-Xutf8", "-c", CHECK_SYNTAX]).arg(&source), &source)?;

    link_imported_neighbours(job, &code, &source);
    let mut prepared = Prepared::new(python.arg(&source));
    prepared.runner = Some(runner(job, &python, &code, &source)?);
    prepared.input_file = input_file::find(&text::tokens(&code, Comments::Hash));
    prepared.copy = Some(source);
    Ok(prepared)
}

fn runner(job: &Job, python: &Launch, code: &str, source: &Path) -> Result<Runner> {
    let is_plain = |module: &&str| {
        PLAIN_MODULES.split_whitespace().any(|plain| plain == *module)
            && !source.with_file_name(format!("{module}.py")).exists()
    };
    let (plain, others): (Vec<_>, Vec<_>) = imported_modules(code).partition(is_plain);
    // Site packages can double the cost of a fork, so they are left out where none is imported.
    let python = python.args(others.is_empty().then_some("-S"));
    let launch = python.arg(job.stage("runner/fork.py", RUNNER_SOURCE)?).arg(source).args(plain);
    Ok(Runner { launch, forks: true })
}

/// Looks behind a version manager's shim, which is slow and chooses by the working directory.
fn real_interpreter(job: &Job) -> Result<Launch> {
    let found = if job.options.pypy { PYPY } else { INTERPRETER }.find()?;
    let answer = tool::ask(
        &found.args(["-B", "-c", SAY_EXECUTABLE]).env("PYTHONSAFEPATH", "1"),
        job.workspace,
    )?;
    Ok(tool::property(&answer, "executable").and_then(tool::locate).map_or(found, Launch::new))
}

fn declares_encoding(code: &str) -> bool {
    code.lines()
        .take(2)
        .any(|line| line.starts_with('#') && (line.contains("coding:") || line.contains("coding=")))
        && !code.lines().take(2).any(|line| line.to_ascii_lowercase().contains("utf"))
}

/// Puts the modules and packages that the code imports from the source's folder, and those that
/// they import in turn, beside the copy.
fn link_imported_neighbours(job: &Job, code: &str, copy: &Path) {
    for module in imported_modules(code) {
        for neighbour in
            [job.folder().join(format!("{module}.py")), job.folder().join(module).join("")]
        {
            let link = copy.with_file_name(neighbour.file_name().unwrap_or_default());
            // Linking fails for a module that is already there, which ends a cycle of imports.
            if neighbour != job.path && neighbour.exists() && symlink(&neighbour, link).is_ok() {
                link_imported_neighbours(
                    job,
                    &text::decode(&fs::read(neighbour).unwrap_or_default()),
                    copy,
                );
            }
        }
    }
}

fn imported_modules(code: &str) -> impl Iterator<Item = &str> {
    let lists = code.split(['\n', ';']).map(str::trim).filter_map(|statement| {
        statement
            .strip_prefix("import ")
            .or_else(|| statement.strip_prefix("from ")?.split(' ').next())
    });
    let names = lists.flat_map(|list| list.split(','));
    names
        .filter_map(|name| name.trim().split([' ', '.', '#', '/']).next())
        .filter(|name| !name.is_empty())
}
