//! The campaigns: built-in solvers against each other, and a function or a program against the
//! reference.

#[cfg(feature = "cli")]
pub(crate) mod comparison;
pub(crate) mod diagnosis;
pub(crate) mod function;
pub(crate) mod hunt;
pub(crate) mod investigate;
pub(crate) mod plan;
mod spot_check;
pub(crate) mod subject;
#[cfg(feature = "cli")]
pub(crate) mod submission;
#[cfg(feature = "cli")]
pub(crate) mod tally;
#[cfg(all(test, feature = "cli"))]
mod tests;
