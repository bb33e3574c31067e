//! Which program to build, and how to run it.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use crate::puzzles::Limits;

/// Where a program comes from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Source {
    /// A source file, whose extension names its language.
    File(PathBuf),
    /// A program and its arguments, started without a shell.
    Command(Vec<OsString>),
}

/// How to build and run a program.
#[derive(Clone, Debug)]
pub(crate) struct Options {
    /// The puzzle's limits, before the language's allowances.
    pub limits: Limits,
    /// The time limit itself, with no allowance.
    pub time_limit: Option<Duration>,
    /// The memory limit itself, with no allowance.
    pub memory_limit_mb: Option<u64>,
    /// Replaces the judge's flags for the compiler, or for the interpreter or JVM.
    pub flags: Option<Vec<String>>,
    pub sanitize: bool,
    /// Never use a resident runner.
    pub fresh: bool,
    /// Run a Python source with `pypy3`.
    pub pypy: bool,
}

impl Options {
    pub fn new(limits: Limits) -> Self {
        Self {
            limits,
            time_limit: None,
            memory_limit_mb: None,
            flags: None,
            sanitize: false,
            fresh: false,
            pypy: false,
        }
    }

    /// The time in which a right answer passes. This machine is not the judge's, so only a limit
    /// that the user gave is exact.
    pub fn tolerated_time(&self, limit: Duration) -> Duration {
        self.time_limit.unwrap_or(limit.saturating_add(limit / 2))
    }
}
