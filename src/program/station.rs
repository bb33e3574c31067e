//! Where one input runs at a time: a scratch directory, an input file and perhaps a runner.

use std::fs::{self, File};
use std::io::{self, Seek};
use std::os::fd::AsFd;
use std::os::unix::fs::{FileExt, symlink};
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use super::error::{Result, TryingTo};
use super::process::{self, Launch, Ration, Scope, Session, Setting};
use super::resident::{Resident, Runner, Served};
use super::verdict::Referee;
use super::{Ending, Run};

pub(super) struct Station {
    resident: Option<Resident>,
    /// A regular file as on the judge, so that `fstat`, `mmap` and `/dev/stdin` work and a program
    /// that never reads blocks no one. Children share its offset.
    input: File,
    scratch: TempDir,
    links: Vec<PathBuf>,
}

impl Station {
    /// Makes a scratch directory in `workspace` with a link to each of `targets`.
    pub fn new(workspace: &Path, targets: &[PathBuf]) -> io::Result<Self> {
        let scratch = tempfile::Builder::new().prefix("run-").tempdir_in(workspace)?;
        let mut links = Vec::new();
        // Many accepted solutions open `dev/stdin`, without the first slash.
        let devices = PathBuf::from("/dev");
        let devices = targets.iter().all(|target| !target.ends_with("dev")).then_some(&devices);
        for target in targets.iter().chain(devices) {
            let link = scratch.path().join(target.file_name().unwrap_or_default());
            symlink(target, &link)?;
            links.push(link);
        }
        Ok(Self { resident: None, input: process::anonymous_file(workspace)?, scratch, links })
    }

    pub fn load(&mut self, input: &str) -> io::Result<()> {
        self.input.write_all_at(input.as_bytes(), 0)?;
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

    /// With `overtime`, a run that uses up the ration's CPU time goes on for a while.
    pub fn run_fresh(
        &self,
        launch: &Launch,
        referee: &Referee,
        ration: &Ration,
        overtime: bool,
    ) -> Result<Run> {
        let mut session = Session::start(launch, &self.setting(referee))?;
        let exited = session.exit_notice().trying_to("wait for the program")?;
        let mut watch =
            |ration| process::watch(&mut session, exited.as_fd(), ration, Scope::Everything);
        let last_ration = if overtime { referee.overtime_ration() } else { *ration };
        let mut seen = watch(ration)?;
        let goes_on = overtime && seen.breach == Some(Ending::TimeLimit) && seen.cpu > ration.cpu;
        let at_limit = goes_on.then_some(seen.cpu);
        if goes_on {
            let before = std::mem::replace(&mut seen, watch(&last_ration)?);
            seen.stdout.splice(..0, before.stdout);
            seen.stderr.splice(..0, before.stderr);
            seen.cpu = seen.cpu.max(before.cpu);
            seen.peak_kb = seen.peak_kb.max(before.peak_kb);
        }
        let exit = session.end(&seen).trying_to("wait for the program")?;
        let run = referee.rule_on(seen, &exit, &last_ration, true);
        Ok(Run { overtime: referee.overtime(run.cpu, at_limit), ..run })
    }

    /// Runs in this station's runner, which is started if there is none.
    pub fn serve(&mut self, runner: &Runner, referee: &Referee, ration: &Ration) -> Result<Served> {
        let resident = match self.resident.take() {
            Some(resident) => resident,
            None => match Resident::start(runner, self.setting(referee))? {
                Ok(resident) => resident,
                Err(reason) => return Ok(Served::Declined(reason)),
            },
        };
        let (served, survivor) = resident.serve(referee, ration)?;
        self.resident = survivor;
        Ok(served)
    }

    fn setting(&self, referee: &Referee) -> Setting<'_> {
        Setting::Program {
            scratch: self.scratch.path(),
            input: &self.input,
            confinement: referee.confinement(),
            control: None,
        }
    }
}
