//! Puzzles and their solvers, and a folder for each built-in one.

mod answer;
mod entry;
mod fault;
mod limits;
mod mistake;
mod outcome;
mod puzzle;
mod solver;
#[cfg(test)]
mod tests;

use std::sync::{Arc, LazyLock};

pub(crate) use answer::Answer;
pub(crate) use entry::Entry;
pub(crate) use fault::Fault;
pub(crate) use limits::Limits;
pub(crate) use mistake::Mistake;
pub(crate) use outcome::{Outcome, contain};
pub use puzzle::Puzzle;
pub(crate) use puzzle::Source;
pub use solver::Solver;

use crate::names::{UnknownName, find_named};

/// Declares each folder as a module, and lists its entry.
macro_rules! built_in {
    ($($folder:ident,)*) => {
        $(mod $folder;)*
        static ENTRIES: &[Entry] = &[$($folder::ENTRY),*];
    };
}

built_in! {
    delivery,
    wallbreak,
    boj_1194,
    boj_1261,
    boj_3055,
}

static CATALOGUE: LazyLock<Vec<Puzzle>> =
    LazyLock::new(|| ENTRIES.iter().map(|entry| (entry.puzzle)()).collect());

impl Puzzle {
    /// Baekjoon 1175: the fewest moves from `S` that visit both `C`, never moving in the same
    /// direction twice running.
    pub fn delivery() -> &'static Self {
        &CATALOGUE[0]
    }

    /// Baekjoon 2206: the fewest cells from corner to corner, breaking at most one wall.
    pub fn wallbreak() -> &'static Self {
        &CATALOGUE[1]
    }

    /// The two puzzles that have a stored corpus, and that `gridiff compare` runs by default.
    /// [`catalogue`](Self::catalogue) has the others too.
    pub fn built_in() -> &'static [Self] {
        &CATALOGUE[..2]
    }

    /// Every puzzle that gridiff knows by name. Later releases add to it.
    pub fn catalogue() -> impl Iterator<Item = &'static Self> {
        CATALOGUE.iter()
    }

    /// The puzzle of the catalogue with this name, or this number on its judge.
    ///
    /// # Errors
    /// If there is none; the error suggests the nearest name.
    pub fn named(name: &str) -> Result<&'static Self, UnknownName> {
        match Self::entries().find(|(entry, _)| entry.alias == name) {
            Some((_, puzzle)) => Ok(puzzle),
            None => find_named("puzzle", name, CATALOGUE.iter(), |puzzle| puzzle.name()),
        }
    }

    /// Whether it is one of [`built_in`](Self::built_in), and not just of the same name.
    pub(crate) fn has_stored_corpus(&self) -> bool {
        let same =
            |other: &Self| self.model().zip(other.model()).is_some_and(|(a, b)| Arc::ptr_eq(a, b));
        Self::built_in().iter().any(same)
    }

    pub(crate) fn entries() -> impl Iterator<Item = (&'static Entry, &'static Self)> {
        ENTRIES.iter().zip(CATALOGUE.iter())
    }
}
