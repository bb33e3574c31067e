//! Puzzles: their formats, their rules and their solvers.

pub(crate) mod delivery;
mod limits;
pub(crate) mod wallbreak;

pub(crate) use limits::Limits;
