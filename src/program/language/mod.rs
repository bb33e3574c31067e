//! From a source to the recipe that runs it. Each language is one file and one entry here.

mod c;
pub(super) mod c_compat;
mod command;
mod java;
mod java_outline;
mod javascript;
mod native;
mod python;
mod rust;

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::cache::Cache;
use super::error::{Result, TryingTo};
use super::process::Launch;
use super::resident::Runner;
use super::tool::{self, Said};
use super::verdict::Referee;
use super::{Options, ProgramError, Source};
use crate::puzzle::Limits;

const LANGUAGES: [&Language; 6] =
    [&c::C, &c::CPP, &java::JAVA, &python::PYTHON, &javascript::JAVASCRIPT, &rust::RUST];

struct Language {
    name: &'static str,
    extensions: &'static [&'static str],
    allowance: Allowance,
    /// See [`Referee::managed`].
    managed: bool,
    can_sanitize: bool,
    prepare: fn(&Job) -> Result<Prepared>,
}

/// A factor and an extra, on seconds and on megabytes.
#[derive(Clone, Copy)]
struct Allowance {
    time: (u32, u64),
    memory: (u64, u64),
}

impl Allowance {
    const NONE: Self = Self { time: (1, 0), memory: (1, 0) };
    const SANITIZED: Self = Self { time: (5, 1), memory: (4, 256) };

    fn limits(self, options: &Options) -> Limits {
        let Limits { time, memory_mb } = options.limits;
        let time =
            time.saturating_mul(self.time.0).saturating_add(Duration::from_secs(self.time.1));
        let memory_mb = memory_mb.saturating_mul(self.memory.0).saturating_add(self.memory.1);
        Limits {
            time: options.time_limit.unwrap_or(time),
            memory_mb: options.memory_limit_mb.unwrap_or(memory_mb),
        }
    }
}

/// How to run a built program.
pub(super) struct Prepared {
    pub language: &'static str,
    pub fresh: Launch,
    pub runner: Option<Runner>,
    pub why_no_runner: Option<String>,
    pub notes: Vec<String>,
    pub input_file: Option<String>,
    /// The user's files that every scratch directory links to.
    pub links: Vec<PathBuf>,
    /// The copy of the source that runs in its place.
    copy: Option<PathBuf>,
}

impl Prepared {
    fn new(fresh: Launch) -> Self {
        Self {
            language: "command",
            fresh,
            runner: None,
            why_no_runner: None,
            notes: Vec::new(),
            input_file: None,
            links: Vec::new(),
            copy: None,
        }
    }
}

/// One source file to build.
struct Job<'a> {
    /// As the user wrote it.
    name: &'a Path,
    path: PathBuf,
    bytes: Vec<u8>,
    options: &'a Options,
    limits: Limits,
    workspace: &'a Path,
    cache: Cache<'a>,
}

impl Job<'_> {
    fn flags(&self, judges: &[&str]) -> Vec<String> {
        self.options
            .flags
            .clone()
            .unwrap_or_else(|| judges.iter().map(ToString::to_string).collect())
    }

    fn folder(&self) -> &Path {
        self.path.parent().unwrap_or(&self.path)
    }

    /// Writes a file in the workspace.
    fn stage(&self, name: impl AsRef<Path>, content: impl AsRef<[u8]>) -> Result<PathBuf> {
        let path = self.workspace.join(name);
        fs::create_dir_all(path.parent().unwrap_or(self.workspace))
            .and_then(|()| fs::write(&path, content))
            .trying_to("write a temporary file")?;
        Ok(path)
    }

    fn run(&self, launch: &Launch) -> Result<Said> {
        tool::run(launch, self.workspace)
    }

    /// Runs a compiler on `source`, which is the user's file or a copy of it.
    fn compile(&self, launch: &Launch, source: &Path) -> Result<()> {
        self.verdict_of(&self.run(launch)?, source)
    }

    fn verdict_of(&self, said: &Said, source: &Path) -> Result<()> {
        if said.succeeded {
            return Ok(());
        }
        let words =
            said.excerpt().replace(&*source.to_string_lossy(), &self.name.to_string_lossy());
        Err(ProgramError::Compile { path: self.name.to_owned(), words })
    }
}

pub(super) fn prepare(
    source: &Source,
    options: &Options,
    workspace: &Path,
) -> Result<(Referee, Prepared)> {
    let (referee, mut prepared) = match source {
        Source::File(name) => prepare_file(name, options, workspace)?,
        Source::Command(words) => command::prepare(words, options, workspace)?,
    };
    if options.sanitize && !referee.sanitized {
        prepared
            .notes
            .push("--sanitize applies only to C and C++ sources, so it was ignored".to_owned());
    }
    Ok((referee, prepared))
}

fn prepare_file(name: &Path, options: &Options, workspace: &Path) -> Result<(Referee, Prepared)> {
    let unreadable = |cause| ProgramError::Unreadable { path: name.to_owned(), cause };
    if !fs::metadata(name).map_err(unreadable)?.is_file() {
        return Err(unreadable(std::io::Error::other("it is not a regular file")));
    }
    let language = language_of(name)?;
    let sanitized = options.sanitize && language.can_sanitize;
    let limits = if sanitized { Allowance::SANITIZED } else { language.allowance }.limits(options);
    let job = Job {
        name,
        path: std::path::absolute(name).map_err(unreadable)?,
        bytes: fs::read(name).map_err(unreadable)?,
        options,
        limits,
        workspace,
        cache: Cache::new(workspace),
    };
    let mut prepared = Prepared { language: language.name, ..(language.prepare)(&job)? };
    prepared.notes.extend(job.cache.note());
    let copy = prepared.copy.as_ref().unwrap_or(&job.path);
    let alias = Some((copy.display().to_string(), name.display().to_string()));
    Ok((Referee { limits, managed: language.managed, sanitized, alias }, prepared))
}

fn language_of(path: &Path) -> Result<&'static Language> {
    let extension = path.extension().unwrap_or_default().to_string_lossy();
    // By custom a capital `.C` is C++.
    let extension =
        if extension == "C" { "cpp".to_owned() } else { extension.to_ascii_lowercase() };
    LANGUAGES
        .into_iter()
        .find(|language| language.extensions.contains(&extension.as_str()))
        .ok_or_else(|| {
            let known: Vec<_> = LANGUAGES
                .iter()
                .flat_map(|language| language.extensions)
                .map(|e| format!(".{e}"))
                .collect();
            ProgramError::UnknownLanguage { path: path.to_owned(), known: known.join(" ") }
        })
}
