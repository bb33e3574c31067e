//! Building and running other people's programs. `docs/programs.md` describes the behaviour.
//!
//! `language` prepares a source to run, `process` starts, watches and ends processes, a
//! `station` is where one input runs at a time, and `resident` talks to the `runner` sources.

#[cfg(unix)]
mod built;
#[cfg(unix)]
mod cache;
mod error;
#[cfg(unix)]
mod input_file;
#[cfg(unix)]
mod language;
mod options;
#[cfg(unix)]
mod process;
#[cfg(unix)]
mod resident;
mod run;
#[cfg(unix)]
mod station;
#[cfg(all(test, unix))]
mod tests;
#[cfg(unix)]
mod text;
#[cfg(unix)]
mod tool;
#[cfg(not(unix))]
mod unsupported;
#[cfg(unix)]
mod verdict;

#[cfg(unix)]
pub(crate) use built::Program;
pub(crate) use error::ProgramError;
pub(crate) use options::{Options, Source};
pub(crate) use run::{Ending, Run};
#[cfg(not(unix))]
pub(crate) use unsupported::Program;
