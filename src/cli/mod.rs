//! Arguments to calls, and results to exit codes.

mod args;
mod compare;
mod console;
mod corpus;
mod export;
mod hunt;
mod input;
mod inspect;
mod programs;
mod shrink;
mod simple;

use std::process::ExitCode;

use args::{Cli, Command};
use clap::Parser;
use console::Console;

use crate::error::{Error, Result};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Exit {
    Clean = 0,
    Finding = 1,
    BadInput = 2,
    CannotRun = 3,
    Interrupted = 130,
}

impl Exit {
    fn finding_if(found: bool) -> Self {
        if found { Self::Finding } else { Self::Clean }
    }

    fn of(error: &Error) -> Self {
        match error {
            Error::Input(_) => Self::BadInput,
            Error::CannotRun(_) => Self::CannotRun,
            Error::Interrupted => Self::Interrupted,
        }
    }
}

/// The whole of the `gridiff` binary.
pub fn main() -> ExitCode {
    let cli = Cli::parse();
    let console = Console::new(&cli.global);
    let exit = run(cli, &console).unwrap_or_else(|error| {
        console.error(&error);
        Exit::of(&error)
    });
    ExitCode::from(if crate::interrupt::requested() { Exit::Interrupted } else { exit } as u8)
}

fn run(cli: Cli, console: &Console) -> Result<Exit> {
    if let Some(jobs) = cli.global.jobs {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(jobs.into()).build_global();
        pool.map_err(|error| Error::CannotRun(format!("cannot start {jobs} threads: {error}")))?;
    }
    match cli.command {
        Command::List => simple::list(console),
        Command::Solve(args) => simple::solve(&args, console),
        Command::Gen(args) => simple::generate(&args, console),
        Command::Init(args) => simple::init(&args, console),
        Command::Completions(args) => simple::completions(&args, console),
        Command::Compare(args) => compare::compare(&args, console),
        Command::Verify(args) => compare::verify(&args, console),
        Command::Inspect(args) => inspect::run(&args, console),
        Command::Shrink(args) => shrink::run(&args, console),
        Command::Hunt(args) => hunt::run(&args, console),
        Command::Corpus(args) => corpus::run(&args, console),
    }
}

/// From here on Ctrl-C asks the work to stop, so that it can clean up and report. Until then it ends
/// the process as usual, which is what a wait for standard input needs. A signal that gridiff
/// was started to ignore, as under `nohup`, stays ignored.
fn catch_interrupts() -> Result<()> {
    use signal_hook::consts::{SIGINT, SIGTERM};
    #[cfg(unix)]
    let signals = [SIGINT, SIGTERM, signal_hook::consts::SIGHUP]
        .into_iter()
        .filter(|&signal| !is_ignored(signal));
    #[cfg(not(unix))]
    let signals = [SIGINT, SIGTERM];
    signals.into_iter().try_for_each(|signal| {
        let registered = signal_hook::flag::register(signal, crate::interrupt::flag());
        registered
            .map(drop)
            .map_err(|error| Error::CannotRun(format!("cannot catch signals: {error}")))
    })
}

#[cfg(unix)]
#[expect(unsafe_code, reason = "only `sigaction` tells how a signal is handled")]
fn is_ignored(signal: libc::c_int) -> bool {
    // SAFETY: `sigaction` is plain data, and with no new action the call only fills `current` in.
    unsafe {
        let mut current: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &raw mut current) == 0
            && current.sa_sigaction == libc::SIG_IGN
    }
}
