//! Finds the puzzle that a user names.

use std::path::Path;

use super::authority::Judge;
use super::{file, starter};
use crate::error::{Error, Result};
use crate::puzzles::Puzzle;

/// A built-in puzzle, or a puzzle file that has been read but whose programs are not yet built.
pub(crate) enum Named {
    BuiltIn(&'static Puzzle),
    File(Box<file::PuzzleFile>),
}

impl Named {
    /// Takes a name, a number on a judge, a puzzle file, or a folder that holds `puzzle.toml`.
    pub fn find(name: &Path) -> Result<Self> {
        let path = if name.is_dir() { name.join(starter::PUZZLE_FILE) } else { name.to_owned() };
        let is_toml = path.extension().is_some_and(|extension| extension == "toml");
        let own = || file::read(&path).map(|file| Self::File(Box::new(file)));
        match Puzzle::named(&name.to_string_lossy()) {
            Ok(puzzle) if !path.is_file() || Puzzle::is_reserved(&name.to_string_lossy()) => {
                Ok(Self::BuiltIn(puzzle))
            }
            // A file without the extension is more likely a compiled solution.
            Ok(puzzle) if !is_toml => own().or(Ok(Self::BuiltIn(puzzle))),
            Err(unknown) if !is_toml => Err(Error::Input(format!(
                "{unknown}. `gridiff list` shows the puzzles, `gridiff init` starts one of your own, and a puzzle file's name ends in .toml"
            ))),
            _ => own(),
        }
    }

    pub fn puzzle(&self) -> &Puzzle {
        match self {
            Self::BuiltIn(puzzle) => puzzle,
            Self::File(file) => &file.puzzle,
        }
    }

    /// What a puzzle file says that is probably not meant.
    pub fn warnings(&self) -> &[String] {
        match self {
            Self::BuiltIn(_) => &[],
            Self::File(file) => &file.warnings,
        }
    }

    pub fn has_validator(&self) -> bool {
        matches!(self, Self::File(file) if file.validator.is_some())
    }

    pub fn into_judge(self) -> Result<Judge> {
        match self {
            Self::BuiltIn(puzzle) => Ok(Judge::built_in(puzzle)),
            Self::File(file) => Judge::from_file(*file),
        }
    }
}
