//! What there is to say about a grid or a counterexample, and its text for a terminal.

pub(crate) mod brief;
pub(crate) mod diagnosis;
pub(crate) mod facts;
pub(crate) mod failure;
pub(crate) mod hint;
pub(crate) mod inspection;
pub(crate) mod strip;
pub(crate) mod terminal;
#[cfg(test)]
pub(crate) mod tests;
pub(crate) mod text;
pub(crate) mod view;
