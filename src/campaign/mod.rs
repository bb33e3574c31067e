//! Runs built-in solvers against each other, and a function or a program against the reference.

pub(crate) mod budget;
mod climb;
#[cfg(feature = "cli")]
pub(crate) mod comparison;
pub(crate) mod diagnosis;
#[cfg(feature = "cli")]
pub(crate) mod every;
pub(crate) mod function;
pub(crate) mod hunt;
pub(crate) mod investigate;
mod lookahead;
pub(crate) mod plan;
pub(crate) mod schedule;
mod spot_check;
pub(crate) mod subject;
#[cfg(feature = "cli")]
pub(crate) mod submission;
#[cfg(feature = "cli")]
pub(crate) mod tally;
#[cfg(all(test, feature = "cli"))]
mod tests;
pub(crate) mod workers;
