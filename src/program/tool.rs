//! Finding and running compilers and interpreters.

use std::fs::Metadata;
use std::os::fd::AsFd;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use super::ProgramError;
use super::error::{Result, TryingTo};
use super::process::{self, Launch, Ration, Scope, Session, Setting, Status};

const TIME_LIMIT: Duration = Duration::from_mins(2);
const LINES_SHOWN: usize = 60;
const CHARACTERS_A_LINE: usize = 400;

pub(super) struct Tool {
    /// The environment variable that may name it, with arguments.
    pub variable: &'static str,
    pub names: &'static [&'static str],
    pub install: &'static str,
}

impl Tool {
    pub fn find(&self) -> Result<Launch> {
        self.find_as(std::env::var(self.variable).ok().as_deref())
    }

    pub fn is_named_by_user(&self) -> bool {
        std::env::var(self.variable).is_ok_and(|value| !value.trim().is_empty())
    }

    pub(super) fn find_as(&self, chosen: Option<&str>) -> Result<Launch> {
        let Some(chosen) = chosen.filter(|chosen| !chosen.trim().is_empty()) else {
            return self.names.iter().find_map(locate).map(Launch::new).ok_or_else(|| {
                ProgramError::MissingTool {
                    tool: self.names[0].to_owned(),
                    advice: format!("install {}, or name it in {}", self.install, self.variable),
                }
            });
        };
        let with_arguments = || {
            let words = shlex::split(chosen)?;
            Some(Launch::new(locate(words.first()?)?).args(&words[1..]))
        };
        locate(chosen).map(Launch::new).or_else(with_arguments).ok_or_else(|| {
            ProgramError::MissingTool {
                tool: chosen.to_owned(),
                advice: format!(
                    "{} names it; correct that, or unset it and install {}",
                    self.variable, self.install
                ),
            }
        })
    }
}

/// The absolute path of an executable. Links stay, since a virtual environment is one.
pub(super) fn locate(name: impl AsRef<Path>) -> Option<PathBuf> {
    std::path::absolute(which::which(name.as_ref()).ok()?).ok()
}

pub(super) const BARRED: &str = "its folder is mounted noexec";

/// Whether a file is marked as executable, and the system refuses to execute it all the same.
pub(super) fn is_barred(file: &Path) -> bool {
    let is_executable = |file: Metadata| file.is_file() && file.mode() & 0o100 != 0;
    file.metadata().is_ok_and(is_executable) && locate(file).is_none()
}

/// What changes when the file behind a tool's name is replaced.
pub(super) fn stamp(tool: &Launch) -> (String, Option<(u64, Option<SystemTime>)>) {
    (
        format!("{tool:?}"),
        tool.program.metadata().ok().map(|file| (file.len(), file.modified().ok())),
    )
}

/// What a tool printed, on either output.
pub(super) struct Said {
    pub succeeded: bool,
    pub words: String,
}

impl Said {
    /// The start of it, where a compiler's first error is.
    pub fn excerpt(&self) -> String {
        let shorten = |line: &str| line.chars().take(CHARACTERS_A_LINE).collect::<String>();
        let mut lines: Vec<_> =
            self.words.trim_end().lines().take(LINES_SHOWN).map(shorten).collect();
        let more = self.words.trim_end().lines().count() - lines.len();
        if more > 0 {
            lines.push(format!("... and {more} more lines"));
        }
        lines.join("\n")
    }
}

pub(super) fn run(launch: &Launch, temporary: &Path) -> Result<Said> {
    let mut session = Session::start(launch, &Setting::Tool { temporary })?;
    let exited = session.exit_notice().trying_to("wait for the compiler")?;
    let seen = process::watch(
        &mut session,
        exited.as_fd(),
        &Ration::for_tools(TIME_LIMIT),
        Scope::Everything,
    )?;
    let exit = session.end(&seen).trying_to("wait for the compiler")?;
    let mut words = String::from_utf8_lossy(&seen.stdout).into_owned();
    if seen.breach.is_some() {
        words.insert_str(0, "it was stopped for using too much time, memory or output\n");
    }
    Ok(Said { succeeded: exit.status == Status::Code(0) && seen.breach.is_none(), words })
}

/// Asks a tool about itself, which only a broken installation fails to answer.
pub(super) fn ask(launch: &Launch, temporary: &Path) -> Result<String> {
    let said = run(launch, temporary)?;
    if said.succeeded {
        Ok(said.words)
    } else {
        Err(ProgramError::BrokenTool {
            tool: launch.program.display().to_string(),
            words: said.excerpt(),
        })
    }
}

/// The value in a line `name = value` of a tool's answer.
pub(super) fn property<'a>(answer: &'a str, name: &str) -> Option<&'a str> {
    answer.lines().find_map(|line| line.trim_start().strip_prefix(name)?.strip_prefix(" = "))
}
