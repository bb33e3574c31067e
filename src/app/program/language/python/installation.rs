//! Finds an interpreter, and asks it what it is.

use std::ffi::OsString;
use std::path::PathBuf;
use std::{env, fs};

use crate::app::program::error::Result;
use crate::app::program::language::job::Job;
use crate::app::program::language::prepared::{Faster, Prepared};
use crate::app::program::options::Allowance;
use crate::app::program::process::CommandLine;
use crate::app::program::tool::{self, Tool};
use crate::support::online_judge::OnlineJudge::{
    self, AtCoder, Baekjoon, Codeforces, Cses, LeetCode, Swea,
};

const INTERPRETER: Tool = Tool {
    variable: "PYTHON",
    names: &["python3", "python", "pypy3"],
    install: "Python 3 (`apt install python3`, or `brew install python`)",
};

const PYPY: Tool = Tool { variable: "PYPY", names: &["pypy3"], install: "PyPy 3" };

const FASTER: Faster = Faster { name: "PyPy", offered_as: "PyPy3", command: "pypy3" };
const OFFER_PYPY: [OnlineJudge; 4] = [AtCoder, Baekjoon, Codeforces, Cses];

const GENEROUS: Allowance = Allowance { time: (3, 2), memory: (2, 32) };
const MORE_MEMORY: Allowance = Allowance { memory: (2, 128), ..GENEROUS };
const ON_SWEA: Allowance = Allowance { time: (3, 0), ..Allowance::NONE };
pub(super) const ALLOWANCES: &[(OnlineJudge, Allowance)] =
    &[(Baekjoon, GENEROUS), (LeetCode, GENEROUS), (Swea, ON_SWEA)];
const PYPY_ALLOWANCES: &[(OnlineJudge, Allowance)] =
    &[(Baekjoon, MORE_MEMORY), (LeetCode, MORE_MEMORY), (Swea, ON_SWEA)];

/// Without `site` and `PYTHONPATH`, modules are searched for in the standard library alone.
const QUESTION: &str = "import sys; print('executable = ' + sys.executable); \
    print('library = ' + ':'.join(filter(None, sys.path))); \
    print('version = %d.%d.%d' % sys.version_info[:3]); print('pypy = %s' % ('PyPy' in sys.version))";

pub(super) struct Installation {
    pub interpreter: CommandLine,
    /// The folders of the standard modules.
    library: Vec<PathBuf>,
    version: String,
    is_pypy: bool,
}

impl Installation {
    pub fn find(job: &Job) -> Result<Self> {
        Self::of(job, &if job.options.faster_runtime { PYPY } else { INTERPRETER }.find()?)
    }

    /// Looks behind a version manager's shim, which is slow and chooses by the working directory.
    pub fn of(job: &Job, found: &CommandLine) -> Result<Self> {
        let question = found.args(["-B", "-S", "-c", QUESTION]).env("PYTHONPATH", "");
        let answer = tool::ask(&question, job.workspace)?;
        let property = |name| tool::property(&answer, name).unwrap_or_default();
        Ok(Self {
            interpreter: tool::locate(property("executable"))
                .map_or(found.clone(), CommandLine::new),
            library: env::split_paths(property("library")).collect(),
            version: property("version").to_owned(),
            is_pypy: property("pypy") == "True",
        })
    }

    /// A program that this command runs under it.
    pub fn prepared(&self, job: &Job, command: CommandLine) -> Prepared {
        Prepared {
            runtime: Some(format!(
                "{} {}",
                if self.is_pypy { "PyPy for Python" } else { "Python" },
                self.version
            )),
            allowances: self.is_pypy.then_some(PYPY_ALLOWANCES),
            faster: (!self.is_pypy && OFFER_PYPY.contains(&job.judge())).then_some(&FASTER),
            ..Prepared::new(command)
        }
    }

    /// Whether runs can share a process. That needs the audit events and the quick collector of `CPython`.
    pub fn can_restore(&self) -> bool {
        !self.is_pypy
    }

    pub fn has_module(&self, module: &str) -> bool {
        let mut entries = self.library.iter().flat_map(fs::read_dir).flatten().flatten();
        entries.any(|entry| entry.path().file_prefix().is_some_and(|name| name == module))
    }

    /// The user's `PYTHONPATH`, if there is one, in an order in which it hides no standard module.
    pub fn ahead_of_pythonpath(&self) -> Option<OsString> {
        let users = env::var_os("PYTHONPATH")?;
        env::join_paths(self.library.iter().cloned().chain(env::split_paths(&users))).ok()
    }
}
