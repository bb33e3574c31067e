//! What a hunt takes its inputs from.

use crate::input::Input;
use crate::support::error::Error;

/// Where an input comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Stage {
    /// A counterexample to an earlier version of the program.
    Saved,
    /// A counterexample to any program, from the cache.
    Remembered,
    Corpus,
    /// A stored grid on which some quantity is greatest for its size.
    Record,
    /// From the puzzle's own program.
    Generator,
    /// Near the samples of a guessed format.
    LikeSamples,
    Tiniest,
    Fragile,
    /// From a built-in puzzle.
    Borrowed,
    /// A mutant of an input with a rare answer.
    Mutant,
    Family,
    Extreme,
    Exhaustive,
}

impl Stage {
    pub fn name(self) -> &'static str {
        match self {
            Self::Saved => "saved",
            Self::Remembered => "remembered",
            Self::Corpus => "corpus",
            Self::Record => "records",
            Self::Generator => "generator",
            Self::LikeSamples => "like the samples",
            Self::Tiniest => "tiniest",
            Self::Fragile => "fragile",
            Self::Borrowed => "borrowed",
            Self::Mutant => "mutants",
            Self::Family => "families",
            Self::Extreme => "extremes",
            Self::Exhaustive => "exhaustive",
        }
    }
}

/// The inputs never depend on the answers of the program under test.
pub(crate) trait Schedule: Iterator<Item = (Stage, Input)> + Send {
    const IS_ENDLESS: bool;

    fn owes_extremes(&self) -> bool {
        false
    }

    /// Brings forward the extremes that are still owed, for a hunt whose time is running out.
    fn hurry(&mut self) {}

    /// How many of the corpus's cases have not been handed out.
    fn corpus_left(&self) -> usize {
        0
    }

    /// Why it has ended, if that was for an error.
    fn trouble(&self) -> Option<Error> {
        None
    }
}
