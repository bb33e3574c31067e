//! Finds the puzzle that a user names.

use std::borrow::Cow;
use std::path::Path;

use super::answers::Judge;
use super::{file, starter, testcase_ac};
use crate::input::{Format, Size};
use crate::puzzle::Puzzle;
use crate::support::error::{Error, Result};

/// A built-in puzzle, or a puzzle file that has been read but whose programs are not yet built.
#[expect(clippy::large_enum_variant, reason = "a command has one or two")]
pub(crate) enum Named {
    BuiltIn(Cow<'static, Puzzle>),
    File(Box<file::PuzzleFile>),
}

impl Named {
    /// Takes a name, a number on a judge, a puzzle file, a folder that holds `puzzle.toml`, or the
    /// folder of a testcase.ac problem.
    pub fn find(name: &Path) -> Result<Self> {
        let path = if name.is_dir() { name.join(starter::PUZZLE_FILE) } else { name.to_owned() };
        let is_toml =
            path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("toml"));
        let own = || file::read(&path).map(|file| Self::File(Box::new(file)));
        let found = Puzzle::find(&name.to_string_lossy());
        // People keep their own work on a built-in puzzle in a folder of its name.
        let is_problem = match found {
            Ok(_) if Puzzle::is_reserved(&name.to_string_lossy()) => false,
            Ok(_) => testcase_ac::is_surely_one(name),
            Err(_) => testcase_ac::may_be_one(name),
        };
        if is_problem && !path.is_file() {
            return Ok(Self::File(Box::new(testcase_ac::read(name)?)));
        }
        match found {
            Ok(puzzle) if !path.is_file() || Puzzle::is_reserved(&name.to_string_lossy()) => {
                Ok(Self::BuiltIn(Cow::Borrowed(puzzle)))
            }
            // A file without the extension is more likely a compiled solution.
            Ok(puzzle) if !is_toml => own().or(Ok(Self::BuiltIn(Cow::Borrowed(puzzle)))),
            Err(unknown) if !is_toml => Err(Error::Input(format!(
                "{unknown}. `gridiff list` shows the puzzles, `gridiff init` starts one of your own, and a puzzle file's name ends in .toml"
            ))),
            _ => own(),
        }
    }

    /// Leaves out the grids with a longer side than `most`, samples included.
    pub fn cap(&mut self, most: Size) -> Result<()> {
        let format = self.described_format("--max-size")?;
        let capped = format.capped(most).ok_or_else(|| {
            let least = format.fit(Size::new(1, 1));
            Error::input(format!("--max-size {most} leaves no valid grid; the smallest is {least}"))
        })?;
        match self {
            Self::BuiltIn(puzzle) => puzzle.to_mut().format = capped,
            Self::File(file) => {
                file.samples.retain(|sample| capped.allows_input(&sample.input));
                file.puzzle.format = capped;
            }
        }
        Ok(())
    }

    pub fn puzzle(&self) -> &Puzzle {
        match self {
            Self::BuiltIn(puzzle) => puzzle,
            Self::File(file) => &file.puzzle,
        }
    }

    /// Its format, for an option or a command that works only on grids.
    pub fn described_format(&self, wanted_by: &str) -> Result<&Format> {
        Some(self.puzzle().format()).filter(|format| !format.is_verbatim).ok_or_else(|| {
            Error::input(format!(
                "{wanted_by} is for grids, but this puzzle has no `[input]`: its inputs are any text"
            ))
        })
    }

    /// What a puzzle file says that is probably not meant.
    pub fn warnings(&self) -> &[String] {
        match self {
            Self::BuiltIn(_) => &[],
            Self::File(file) => &file.warnings,
        }
    }

    /// Whether a validator, a bound on the answer or a second reference rules out some inputs.
    pub fn refuses_some(&self) -> bool {
        self.puzzle().output.at_most.is_some()
            || matches!(self, Self::File(file) if file.validator.is_some() || file.references.len() > 1)
    }

    pub fn into_judge(self) -> Result<Judge> {
        match self {
            Self::BuiltIn(puzzle) => Ok(Judge::built_in(&puzzle)),
            Self::File(file) => Judge::from_file(&file),
        }
    }
}
