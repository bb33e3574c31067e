//! Any other program, as a command line that was written for the user's working directory.

use std::collections::BTreeSet;
use std::env;
use std::ffi::OsString;
use std::path::{Component, Path, PathBuf};

use super::{Allowance, Prepared, java, javascript, python};
use crate::program::error::{Result, TryingTo};
use crate::program::process::Launch;
use crate::program::verdict::Referee;
use crate::program::{Options, ProgramError, tool};

pub(super) fn prepare(
    words: &[OsString],
    options: &Options,
    workspace: &Path,
) -> Result<(Referee, Prepared)> {
    let (name, arguments) = words
        .split_first()
        .filter(|(name, _)| !name.is_empty())
        .ok_or(ProgramError::EmptyCommand)?;
    let here = env::current_dir().trying_to("find the working directory")?;
    let mut launch = Launch::new(executable(Path::new(name))?);
    let texts: Vec<_> = arguments.iter().map(|word| word.to_string_lossy().into_owned()).collect();

    // A runtime that is known by its name gets its language's allowances.
    let runtime = launch.program.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let runtime = runtime.trim_end_matches(|c: char| c.is_ascii_digit() || c == '.');
    let language = match runtime {
        "java" => Some(&java::JAVA),
        "node" | "nodejs" => Some(&javascript::JAVASCRIPT),
        "python" | "pypy" => Some(&python::PYTHON),
        _ => None,
    };
    let limits = language.map_or(Allowance::NONE, |language| language.allowance).limits(options);
    match runtime {
        "java" => {
            let log = java::log_flags(&launch, workspace)?;
            launch = launch.arg(java::OUTPUT_TO_STDERR).args(log);
            launch = launch.args(java::memory_flags(limits.memory_mb, &texts));
        }
        "node" | "nodejs" => launch = launch.args(javascript::memory_flags(limits.memory_mb)),
        _ => {}
    }
    if env::var_os("CLASSPATH").is_none() {
        launch = launch.env("CLASSPATH", &here);
    }

    let mut links = BTreeSet::new();
    for (word, text) in arguments.iter().zip(&texts) {
        // A bare word may only happen to be the name of a file, so it is passed as it is.
        if text.contains(['.', '/']) && here.join(word).exists() {
            launch = launch.arg(here.join(word));
        } else {
            launch = launch.arg(word);
            links.extend(mentioned_entries(text, &here));
        }
    }
    let mut prepared = Prepared::new(launch.env("PYTHONDONTWRITEBYTECODE", "1"));
    prepared.links = links.into_iter().collect();
    if matches!(runtime, "python" | "pypy")
        && let Some(script) =
            arguments.iter().map(|word| here.join(word)).find(|path| path.is_file())
    {
        prepared.notes = python::notes_on_script(&launch, &script, workspace)?;
    }
    if options.flags.is_some() {
        prepared.notes.push("flags apply only to source files, so they were ignored".to_owned());
    }
    let managed = language.is_some_and(|language| language.managed);
    Ok((Referee { limits, managed, sanitized: false, alias: None }, prepared))
}

fn executable(name: &Path) -> Result<PathBuf> {
    tool::locate(name).ok_or_else(|| {
        let not_executable = |reason| ProgramError::NotExecutable { path: name.to_owned(), reason };
        match (name.components().count() > 1, name.exists()) {
            (true, true) if tool::is_barred(name) => not_executable(tool::BARRED),
            (true, true) => not_executable("it is not an executable file"),
            (true, false) => not_executable("there is no such file"),
            (false, true) => {
                not_executable("it is not on PATH; write ./ before a file in this directory")
            }
            (false, false) => ProgramError::MissingTool {
                tool: name.display().to_string(),
                advice: "install it, or give its path".to_owned(),
            },
        }
    })
}

/// The entries of `here` that an argument names inside itself: `-cp out:lib`, `-c './a.out | cat'`,
/// `--script=sol.rb`, `-m sol`.
fn mentioned_entries(argument: &str, here: &Path) -> Vec<PathBuf> {
    let pieces = argument.split(|c: char| c.is_whitespace() || "=:;,<>|&()'\"".contains(c));
    let firsts = pieces.filter_map(|piece| {
        match Path::new(piece).components().find(|part| *part != Component::CurDir) {
            Some(Component::Normal(first)) => Some(here.join(first)),
            _ => None,
        }
    });
    firsts
        .flat_map(|entry| [entry.with_added_extension("py"), entry])
        .filter(|entry| entry.exists())
        .collect()
}
