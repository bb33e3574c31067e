//! Prepares a Python source to run.

use std::collections::BTreeSet;
use std::fs;

use super::imports::{self, Neighbours};
use super::installation::Installation;
use super::{function, python2};
use crate::app::program::error::{ProgramError, Result};
use crate::app::program::language::function::Function;
use crate::app::program::language::job::Job;
use crate::app::program::language::prepared::{Isolation, Prepared, RunnerCommand};
use crate::app::program::process::CommandLine;
use crate::support::encoding::decode;

const HOSTING: &str = include_str!("hosting.py");
const FORK: &str = include_str!("fork.py");
const RESTORE: &str = include_str!("restore.py");
/// Standard modules whose import neither reads nor writes, so that it can be done once for all runs.
const PLAIN_MODULES: &str = "__future__ array atexit bisect collections copy dataclasses decimal enum \
    fractions functools gc heapq io itertools json math operator os pprint queue random re \
    datetime statistics string sys threading time typing";
const CHECK_SYNTAX: &str = "import sys; sys.tracebacklimit = 0; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')";

pub(super) fn prepare(job: &Job, function: Option<&Function>) -> Result<Prepared> {
    let code = &job.syntax.code;
    // A copy runs, so that a file called `queue.py` does not hide the standard module from itself.
    let source = job.stage(
        "source/__main__.py",
        if declares_encoding(code) { &job.bytes } else { code.as_bytes() },
    )?;

    let installation = Installation::find(job)?;
    let mut python = installation.interpreter.args(job.flags(""));
    if let Some(path) = installation.ahead_of_pythonpath() {
        python = python.env("PYTHONPATH", path);
    }
    for (name, value) in [
        ("PYTHONDONTWRITEBYTECODE", "1"),
        ("PYTHONHASHSEED", "0"),
        ("PYTHONIOENCODING", "utf-8"),
        ("PYTHONUTF8", "1"),
    ] {
        python = python.env(name, value);
    }
    let mut checked =
        job.compile(&python.args(["-I", "-S", "-Xutf8", "-c", CHECK_SYNTAX]).arg(&source), &source);
    let mut prepared = installation.prepared(job, python);
    if let Err(ProgramError::Compile { message, .. }) = &mut checked {
        let runtime = prepared.runtime.as_deref().unwrap_or_default();
        *message = format!("{message}\nThat is under {runtime}.");
        if python2::looks_like_it(&job.syntax) {
            *message += " It looks like Python 2, which gridiff does not run.";
        }
    }
    checked?;

    let mut neighbours = Neighbours::default();
    neighbours.link(job, &installation, &job.syntax, &source);
    neighbours.used.first().inspect(|name| prepared.needs_neighbour(name));
    prepared.notes.extend(neighbours.left_out.iter().map(|name| {
        format!("{name} beside the source was not used: it would hide a standard module")
    }));
    let (script, supplied) = match function {
        Some(function) => function::wrap(job, function, &source, &mut prepared)?,
        None => (source.clone(), String::new()),
    };

    let supplied = job.syntax.of(supplied);
    let is_plain = |module: &&str| PLAIN_MODULES.split_whitespace().any(|plain| plain == *module);
    let (plain, others): (Vec<_>, Vec<_>) =
        imports::modules(&supplied).chain(imports::modules(&job.syntax)).partition(is_plain);
    // Site packages can double the cost of a fork, so they are left out where none is imported.
    let runner =
        prepared.fresh.args((others.is_empty() && !job.syntax.has_errors()).then_some("-S"));
    job.stage("runner/hosting.py", HOSTING)?;
    let restore = installation.can_restore().then_some(("restore", RESTORE, Isolation::Restore));
    for (name, code, isolation) in [("fork", FORK, Isolation::Fork)].into_iter().chain(restore) {
        let line = runner.arg(job.stage(format!("runner/{name}.py"), code)?);
        prepared.runners.push(RunnerCommand { line: line.arg(&script).args(&plain), isolation });
    }
    Ok(Prepared { fresh: prepared.fresh.arg(script), copy: Some(source), ..prepared })
}

/// A command runs its script where it is, so a file beside that can hide a standard module.
pub(super) fn adapt_command(job: &Job, python: &CommandLine) -> Result<Prepared> {
    let installation = Installation::of(job, python)?;
    let mut prepared = installation.prepared(job, python.clone());
    if let Some(script) =
        job.flags("").iter().map(|word| job.path.join(word)).find(|path| path.is_file())
    {
        let syntax = job.syntax.of(decode(&fs::read(&script).unwrap_or_default()));
        let is_hidden = |module: &&str| {
            script.with_file_name(format!("{module}.py")).exists()
                && installation.has_module(module)
        };
        let hidden: BTreeSet<_> = imports::modules(&syntax).filter(is_hidden).collect();
        let note =
            |module| format!("{module}.py beside the script hides a standard module: rename it");
        prepared.notes.extend(hidden.into_iter().map(note));
    }
    Ok(prepared)
}

fn declares_encoding(code: &str) -> bool {
    code.lines()
        .take(2)
        .any(|line| line.starts_with('#') && (line.contains("coding:") || line.contains("coding=")))
        && !code.lines().take(2).any(|line| line.to_ascii_lowercase().contains("utf"))
}
