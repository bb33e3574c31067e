//! Mistakes, derived from the names and kinds in a puzzle's rules.

mod by_count;
pub(crate) mod change;
pub(super) mod changed;
pub(super) mod derive;
mod field_updates;
mod greedy;
mod hazard_times;
pub(super) mod relaxing;
pub(super) mod setup;
pub(super) mod survey;
pub(super) mod vocabulary;
mod words;
