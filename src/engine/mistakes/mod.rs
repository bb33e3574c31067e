//! Mistakes, derived from the names and kinds in a puzzle's rules.

pub(crate) mod change;
pub(super) mod changed;
pub(super) mod derive;
mod legs;
mod needs;
pub(super) mod setup;
mod slips;
pub(super) mod survey;
pub(super) mod vocabulary;
mod words;
