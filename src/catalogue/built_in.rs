//! One line of the list of built-in puzzles. Nothing is parsed or built until it is asked for.

use std::sync::OnceLock;

use super::builder::BuiltInFile;
use crate::input::{Format, ResultKind};
use crate::puzzle::{About, Puzzle, Stored};

pub(crate) struct BuiltIn {
    folder: &'static str,
    text: &'static str,
    records: &'static str,
    stored: Stored,
    build: fn(&'static BuiltInFile) -> Puzzle,
    file: OnceLock<BuiltInFile>,
    pub(super) puzzle: OnceLock<Puzzle>,
}

impl BuiltIn {
    pub(super) const fn new(
        folder: &'static str,
        [text, records]: [&'static str; 2],
        stored: Stored,
        build: fn(&'static BuiltInFile) -> Puzzle,
    ) -> Self {
        Self {
            folder,
            text,
            records,
            stored,
            build,
            file: OnceLock::new(),
            puzzle: OnceLock::new(),
        }
    }

    pub fn name(&self) -> String {
        self.folder.replace('_', "-")
    }

    fn file(&self) -> &BuiltInFile {
        let parse =
            || BuiltInFile::parse(self.text).unwrap_or_else(|why| panic!("{}: {why}", self.folder));
        self.file.get_or_init(parse)
    }

    pub fn about(&self) -> About {
        About::of(&self.file().description)
    }

    /// The public API gives each answer as one number, so it has only such puzzles.
    pub fn answers_with_a_number(&self) -> bool {
        self.file().description.output.result() == ResultKind::Number
    }

    /// The format as its file states it, without any guarantee that its code adds.
    pub fn stated_format(&self) -> &Format {
        &self.file().description.format
    }

    pub fn puzzle(&'static self) -> &'static Puzzle {
        self.puzzle.get_or_init(|| Puzzle {
            stored: self.stored,
            records: self.records,
            ..(self.build)(self.file())
        })
    }
}
