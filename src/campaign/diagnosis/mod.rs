//! Says what is wrong with a subject, as far as further runs of it support.
//!
//! A wrong name is worse than none, so every guess is put to grids that could refute it.

mod conclusion;
mod evidence;
mod features;
mod matching;
mod separating;
#[cfg(test)]
mod tests;

pub(crate) use conclusion::Diagnosis;
pub(super) use evidence::Evidence;
pub(crate) use matching::{Match, Reply};
pub(crate) use separating::Separation;
