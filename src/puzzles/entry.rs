//! What the list of built-in puzzles knows of each before it is made.

use super::puzzle::Puzzle;

pub(crate) struct Entry {
    /// Its number on its judge.
    pub alias: &'static str,
    /// Its rule, in a sentence.
    pub summary: &'static str,
    pub(super) puzzle: fn() -> Puzzle,
}
