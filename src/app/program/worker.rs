//! Runs one input at a time, with its own scratch directory, input file and runner.

use std::fs::{self, File};
use std::io::{self, Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use tempfile::TempDir;

use super::error::{Result, TryingTo};
use super::language::RunnerCommand;
use super::policy::Policy;
use super::process::{self, CommandLine, Role, RunLimits, Scope, Session};
use super::resident::{Runner, Served};
use super::run::{Ending, Run};

pub(super) struct Worker {
    runner: Option<Runner>,
    /// A regular file as on the judge, so that `fstat`, `mmap` and `/dev/stdin` work and a program
    /// that never reads blocks no one. Children share its offset.
    input: File,
    scratch: TempDir,
    links: Vec<PathBuf>,
}

impl Worker {
    /// Makes a scratch directory in `workspace` with a link to each of `targets`.
    pub fn new(workspace: &Path, targets: &[PathBuf]) -> io::Result<Self> {
        let scratch = tempfile::Builder::new().prefix("run-").tempdir_in(workspace)?;
        let mut links = Vec::new();
        // Many accepted solutions open `dev/stdin`, without the first slash.
        let devices = PathBuf::from("/dev");
        let devices = targets.iter().all(|target| !target.ends_with("dev")).then_some(&devices);
        for target in targets.iter().chain(devices) {
            let link = scratch.path().join(target.file_name().unwrap_or_default());
            process::symlink(target, &link)?;
            links.push(link);
        }
        Ok(Self { runner: None, input: process::anonymous_file(workspace)?, scratch, links })
    }

    pub fn load(&mut self, input: &str) -> io::Result<()> {
        self.input.rewind()?;
        self.input.write_all(input.as_bytes())?;
        self.input.set_len(input.len() as u64)?;
        self.input.rewind()
    }

    /// Removes what the program wrote.
    pub fn tidy(&self) -> io::Result<()> {
        for entry in fs::read_dir(self.scratch.path())? {
            let entry = entry?;
            if entry.file_type()?.is_dir() {
                fs::remove_dir_all(entry.path())?;
            } else if !self.links.contains(&entry.path()) {
                fs::remove_file(entry.path())?;
            }
        }
        Ok(())
    }

    /// With `overtime`, a run that uses up its CPU time goes on for a while.
    pub fn run_fresh(
        &self,
        command: &CommandLine,
        policy: &Policy,
        limits: &RunLimits,
        overtime: Option<Duration>,
    ) -> Result<Run> {
        let mut session = Session::start(command, &self.role(policy))?;
        let mut watch = |limits| process::watch(&mut session, None, limits, Scope::Everything);
        let last_limits = overtime.map_or(*limits, |at_most| policy.overtime_limits(at_most));
        let mut observed = watch(limits)?;
        let goes_on = overtime.is_some()
            && observed.exceeded == Some(Ending::TimeLimit)
            && observed.cpu > limits.cpu;
        let at_limit = goes_on.then_some(observed.cpu);
        if goes_on {
            let before = std::mem::replace(&mut observed, watch(&last_limits)?);
            observed.stdout.splice(..0, before.stdout);
            observed.stderr.splice(..0, before.stderr);
            observed.cpu = observed.cpu.max(before.cpu);
            observed.peak_kb = observed.peak_kb.max(before.peak_kb);
        }
        let exit = session.end(observed.exceeded.is_some()).trying_to("wait for the program")?;
        if let Some(name) = policy.limits.judge.profile().answer_file
            && observed.stdout.is_empty()
            && let Ok(file) = File::open(self.scratch.path().join(name))
        {
            let mut file = file.take(limits.output_bytes as u64);
            file.read_to_end(&mut observed.stdout).trying_to("read the program's answers")?;
        }
        let run = policy.classify(observed, &exit, &last_limits, true);
        Ok(Run { overtime: policy.overtime(run.cpu, at_limit), ..run })
    }

    /// Runs in this worker's runner, which is started if there is none.
    pub fn serve(
        &mut self,
        command: &RunnerCommand,
        input: &str,
        policy: &Policy,
        limits: &RunLimits,
        patience: Duration,
    ) -> Result<Served> {
        let runner = match self.runner.take().filter(|runner| runner.isolation == command.isolation)
        {
            Some(runner) => runner,
            None => match Runner::start(command, self.role(policy))? {
                Ok(runner) => runner,
                Err(reason) => return Ok(Served::Declined(reason)),
            },
        };
        let (served, survivor) = runner.serve(input, policy, limits, patience)?;
        self.runner = survivor;
        Ok(served)
    }

    fn role(&self, policy: &Policy) -> Role<'_> {
        Role::Program {
            scratch: self.scratch.path(),
            input: &self.input,
            kernel_limits: policy.kernel_limits(),
            control: None,
            is_function: policy.is_function,
        }
    }
}
