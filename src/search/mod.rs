//! The campaigns: built-in solvers against each other, and programs against the reference.

#[cfg(feature = "cli")]
pub(crate) mod comparison;
pub(crate) mod diagnose;
#[cfg(feature = "cli")]
pub(crate) mod hunt;
#[cfg(feature = "cli")]
mod investigate;
pub(crate) mod plan;
#[cfg(feature = "cli")]
mod pypy;
#[cfg(feature = "cli")]
mod spot_check;
#[cfg(feature = "cli")]
pub(crate) mod subject;
#[cfg(feature = "cli")]
pub(crate) mod suite;
#[cfg(feature = "cli")]
pub(crate) mod tally;
#[cfg(all(test, feature = "cli"))]
mod tests;
#[cfg(feature = "cli")]
pub(crate) mod warning;

/// Told of each stretch of grids that has been done.
pub(crate) type Progress<'a> = &'a (dyn Fn(u64) + Sync);
