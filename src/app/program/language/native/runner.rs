//! The resident runner that is linked into an executable, and the commands with and without it.

use std::path::{Path, PathBuf};

use crate::app::program::cache::Key;
use crate::app::program::error::Result;
use crate::app::program::language::job::Job;
use crate::app::program::language::prepared::{Isolation, Prepared, RunnerCommand};
use crate::app::program::process::CommandLine;
use crate::app::program::tool::{self, Tool};

pub(crate) const C_COMPILER: Tool = Tool {
    variable: "CC",
    names: &["gcc", "cc", "clang"],
    install: "a C compiler (`apt install gcc`, or `xcode-select --install` on macOS)",
};

pub(crate) const RUNNER_SOURCE: &str = concat!(include_str!("restore.c"), include_str!("fork.c"));
pub(crate) const EXECUTABLE: &str = "main";
/// Absent where the runner could not be linked in.
pub(crate) const RESIDENT: &str = "resident";

/// On macOS only the linker can give the main thread a stack over 64 MB.
pub(crate) const STACK_FLAG: Option<&str> =
    if cfg!(target_os = "macos") { Some("-Wl,-stack_size,0x20000000") } else { None };

/// The runner as an object file, if it is wanted and the compiler can make it.
pub(crate) fn runner_object(job: &Job, compiler: &CommandLine) -> Result<Option<PathBuf>> {
    const OBJECT: &str = "runner.o";
    if job.is_variant && job.options.fresh {
        return Ok(None);
    }
    let build =
        job.cache.get(&Key::of(&(tool::fingerprint(compiler), RUNNER_SOURCE)), |build| {
            let compiler = compiler.args(["-x", "c", "-O1", "-fPIC", "-c"]);
            let source = job.stage("runner.c", RUNNER_SOURCE)?;
            Ok(job.run(&compiler.arg(source).arg("-o").arg(build.join(OBJECT)))?.succeeded)
        })?;
    Ok(Some(build.join(OBJECT)).filter(|object| object.exists()))
}

/// The runner that restores memory, for a build that has runners.
pub(crate) fn restoring_runner(prepared: &Prepared) -> Option<RunnerCommand> {
    let line = &prepared.runners.first().filter(|_| cfg!(target_os = "linux"))?.line;
    Some(RunnerCommand { line: line.env("GRIDIFF_RESTORE", "1"), isolation: Isolation::Restore })
}

pub(crate) fn prepared(build: &Path, environment: &[(&'static str, String)]) -> Prepared {
    let command = |file: &str| {
        let plain = CommandLine::new(build.join(file));
        environment.iter().fold(plain, |command, (name, value)| command.env(name, value))
    };
    let mut prepared = Prepared::new(command(EXECUTABLE));
    prepared.build = Some(build.to_owned());
    prepared.sets_own_stack = STACK_FLAG.is_some();
    if build.join(RESIDENT).exists() {
        prepared
            .runners
            .push(RunnerCommand { line: command(RESIDENT), isolation: Isolation::Fork });
    } else {
        prepared.why_no_runner = Some("the resident runner could not be linked in".to_owned());
    }
    prepared
}
