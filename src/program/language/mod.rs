//! Builds a source in its language. Each language is one file and one entry here.

mod c;
pub(super) mod c_compat;
mod command;
mod definition;
mod java;
mod java_outline;
mod javascript;
mod job;
mod native;
mod prepared;
mod python;
mod rust;

use std::fs;
use std::path::Path;

use self::definition::{Allowance, Language};
use self::job::Job;
pub(super) use self::prepared::Prepared;
use super::cache::Cache;
use super::error::{ProgramError, Result};
use super::options::{Options, Source};
use super::policy::Policy;

const LANGUAGES: [&Language; 6] =
    [&c::C, &c::CPP, &java::JAVA, &python::PYTHON, &javascript::JAVASCRIPT, &rust::RUST];

pub(super) fn prepare(
    source: &Source,
    options: &Options,
    workspace: &Path,
) -> Result<(Policy, Prepared)> {
    let (policy, mut prepared) = match source {
        Source::File(name) => prepare_file(name, options, workspace)?,
        Source::Command(words) => command::prepare(words, options, workspace)?,
    };
    if options.sanitize && !policy.sanitized {
        prepared
            .notes
            .push("--sanitize applies only to C and C++ sources, so it was ignored".to_owned());
    }
    Ok((policy, prepared))
}

fn prepare_file(name: &Path, options: &Options, workspace: &Path) -> Result<(Policy, Prepared)> {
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
    Ok((Policy { limits, managed: language.managed, sanitized, alias }, prepared))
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
